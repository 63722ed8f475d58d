// The protocol's values: read from arguments, and written from their fields.

// Never a runtime's own Temporal, so that the greeting names what answers.
import { Temporal } from 'temporal-polyfill/implementation';

export const { Duration, Instant, PlainDate, PlainDateTime, PlainTime, ZonedDateTime } = Temporal;

// Values are built from their fields. Temporal's parsers would turn a leap second into second 59.

export function day(text) {
  return new PlainDate(...text.match(/^(.+)-(..)-(..)$/).slice(1).map(Number));
}

export function clock(text) {
  const [, hour, minute, second, decimals = '', leap] = text.match(/(..):(..):(..)\.?(\d+)?(\()?/);
  return new PlainTime(+hour, +minute, leap ? 60 : +second, ...thousandths(decimals));
}

export function moment(text) {
  const [date, time] = text.split('T');
  return day(date).toPlainDateTime(clock(time));
}

export function zoned(text) {
  return moment(text).toZonedDateTime(text.match(/[+-][\d:]+$/)?.[0] ?? 'UTC');
}

export function duration(text) {
  const [, minus, seconds, decimals = ''] = text.match(/(-?)PT(\d+)\.?(\d+)?S/);
  const size = new Duration(0, 0, 0, 0, 0, 0, +seconds, ...thousandths(decimals));
  return minus ? size.negated() : size;
}

function thousandths(decimals) {
  return decimals.padEnd(9, '0').match(/.../g).map(Number);
}

export function padded(number, width) {
  return (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(width, '0');
}

export function subsecond({ millisecond, microsecond, nanosecond }) {
  return millisecond * 1e6 + microsecond * 1e3 + nanosecond;
}

export function show(value) {
  if (Array.isArray(value)) return value.map(show).join(' ');
  if (value instanceof PlainDate) return showDate(value);
  if (value instanceof PlainTime) return showTime(value);
  if (value instanceof PlainDateTime) return `${showDate(value)}T${showTime(value)}`;
  if (value instanceof ZonedDateTime) return show(value.toPlainDateTime()) + value.offset;
  if (value instanceof Duration) return showDuration(value);
  return String(value);
}

function showDate({ year, month, day }) {
  return `${year > 9999 ? '+' : ''}${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`;
}

function showTime(time) {
  const fields = [time.hour, time.minute, time.second].map((field) => padded(field, 2));
  return fields.join(':') + fraction(subsecond(time));
}

function showDuration(delta) {
  const { days, hours, minutes, seconds, milliseconds, microseconds, nanoseconds } = delta.abs();
  const allMinutes = (BigInt(days) * 24n + BigInt(hours)) * 60n + BigInt(minutes);
  const whole = allMinutes * 60n + BigInt(seconds);
  const micros = (whole * 1000n + BigInt(milliseconds)) * 1000n + BigInt(microseconds);
  const [nanos, second] = [micros * 1000n + BigInt(nanoseconds), 1_000_000_000n];
  return `${delta.sign < 0 ? '-' : ''}PT${nanos / second}${fraction(Number(nanos % second))}S`;
}

function fraction(nanos) {
  return nanos ? `.${padded(nanos, 9).replace(/(000)+$/, '')}` : '';
}
