// The protocol's values: read from arguments, and written from their fields.

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** Declines a case, which is then counted apart. */
export class Unsupported extends Error {}

/** The numbers in a date, or a date and time. `offset` is in seconds east, if there is one. */
export function fields(text) {
  const [, year, month, day, rest] = text.match(/^(.+?)-(..)-(..)(.*)$/);
  const [, hour = 0, minute = 0, second = 0, decimals = '', leap, offset] =
    rest.match(/^T(..):(..):(..)\.?(\d+)?(\(leap\))?(.+)?$/) ?? [];
  return {
    year: +year,
    month: +month,
    day: +day,
    hour: +hour,
    minute: +minute,
    second: leap ? 60 : +second,
    nanosecond: +decimals.padEnd(9, '0'),
    offset: offset && offsetSeconds(offset),
  };
}

export function offsetSeconds(text) {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d+/g) ?? [];
  return (text[0] === '-' ? -1 : 1) * (hours * 3600 + minutes * 60 + +seconds);
}

/** Unix milliseconds. With no offset, the text is read in UTC. */
export function milliseconds(text) {
  const { year, month, day, hour, minute, second, nanosecond, offset = 0 } = fields(text);
  if (second === 60) throw new RangeError('a leap second');
  // `Date.UTC` would put the years 0 to 99 in the 1900s.
  const midnight = new Date(0).setUTCFullYear(year, month - 1, day);
  const seconds = hour * 3600 + minute * 60 + second - offset;
  return midnight + seconds * 1000 + Math.floor(nanosecond / 1e6);
}

/** The same fields, from the local getters of a `Date` or of a value that imitates one. */
export function localFields(date) {
  return {
    year: date.getFullYear(),
    month: date.getMonth() + 1,
    day: date.getDate(),
    hour: date.getHours(),
    minute: date.getMinutes(),
    second: date.getSeconds(),
    nanosecond: date.getMilliseconds() * 1e6,
  };
}

/** Adds the offset at which `instant` shows that wall clock. `getTimezoneOffset` drops seconds. */
export function withOffset(clock, instant) {
  return { ...clock, offset: (milliseconds(showDateTime(clock)) - instant.getTime()) / 1000 };
}

export function padded(number, width) {
  return (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(width, '0');
}

export function showDate({ year, month, day }) {
  return `${year > 9999 ? '+' : ''}${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`;
}

export function showTime({ hour, minute, second, nanosecond }) {
  return [hour, minute, second].map((field) => padded(field, 2)).join(':') + fraction(nanosecond);
}

export function showOffset(seconds) {
  const size = Math.abs(seconds);
  const parts = [Math.floor(size / 3600), Math.floor(size / 60) % 60, size % 60];
  const shown = parts.slice(0, parts[2] ? 3 : 2).map((part) => padded(part, 2));
  return (seconds < 0 ? '-' : '+') + shown.join(':');
}

/** From what `fields` gives. */
export function showDateTime(at) {
  return `${showDate(at)}T${showTime(at)}${at.offset === undefined ? '' : showOffset(at.offset)}`;
}

/** From a BigInt. */
export function showDuration(nanos) {
  const [size, second] = [nanos < 0n ? -nanos : nanos, 1_000_000_000n];
  return `${nanos < 0n ? '-' : ''}PT${size / second}${fraction(Number(size % second))}S`;
}

function fraction(nanos) {
  return nanos ? `.${padded(nanos, 9).replace(/(000)+$/, '')}` : '';
}

/** The signed milliseconds in a duration such as `-PT1.500S`. */
export function durationMilliseconds(text) {
  const [, minus, seconds, decimals = ''] = text.match(/(-?)PT(\d+)\.?(\d+)?S/);
  const size = seconds * 1000 + Number(decimals.padEnd(3, '0').slice(0, 3));
  if (!Number.isSafeInteger(size)) throw new Unsupported('more milliseconds than a Number holds');
  return minus ? -size : size;
}

/** The sum of a duration's units from weeks down, with a day as 24 hours. */
export function showExactUnits(units) {
  const sizes = { weeks: 6048e5, days: 864e5, hours: 36e5, minutes: 6e4, seconds: 1e3 };
  let sum = BigInt(Math.round(units.milliseconds ?? 0));
  for (const [unit, size] of Object.entries(sizes)) {
    const amount = units[unit] ?? 0;
    // The whole part is multiplied as a BigInt, so that a large one stays exact.
    sum += BigInt(Math.trunc(amount)) * BigInt(size) + BigInt(Math.round((amount % 1) * size));
  }
  return showDuration(sum * 1_000_000n);
}

export function showIsoWeek(year, week) {
  return `${padded(year, 4)}-W${padded(week, 2)}`;
}
