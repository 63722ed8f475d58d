// Day.js with its own plugins, on Node's zone data.

import dayjs from 'dayjs';

import { commonOps } from '../moment-api.js';
import { durationMilliseconds, milliseconds, showExactUnits } from '../values.js';

export { show } from '../moment-api.js';

const PLUGINS = ['utc', 'timezone', 'duration', 'isoWeek', 'dayOfYear', 'isLeapYear'];
for (const plugin of PLUGINS) dayjs.extend((await import(`dayjs/plugin/${plugin}.js`)).default);

// Day.js passes its own dates through `Date.UTC`, which puts the years under 100 in the 1900s.
export const GREETING = { years: [100, 275759], precision: 'ms' };

// Day.js settles a repeated local time by the zone's present offset. A fixed clock makes a run
// alike in every season.
const NOW = Date.UTC(2025, 0, 15);
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args) => (args.length ? new RealDate(...args) : new RealDate(NOW)),
});

// `tz` calls this each time, and Node builds a new formatter for each call. Keeping them gives the
// same text several times faster.
const formatters = new Map();
const { toLocaleString } = Date.prototype;
Date.prototype.toLocaleString = function (locale, options = {}) {
  if (Object.keys(options).join() !== 'timeZone' || Number.isNaN(this.getTime())) {
    return toLocaleString.call(this, locale, options);
  }
  const key = `${locale} ${options.timeZone}`;
  if (!formatters.has(key)) {
    const units = ['year', 'month', 'day', 'hour', 'minute', 'second'];
    const numeric = Object.fromEntries(units.map((unit) => [unit, 'numeric']));
    formatters.set(key, new Intl.DateTimeFormat(locale, { ...numeric, ...options }));
  }
  return formatters.get(key).format(this);
};

const day = (text) => dayjs.utc(milliseconds(text));
const start = ({ zone, instant }) => dayjs(milliseconds(instant)).tz(zone);

export const OPS = {
  ...commonOps(day, start),

  'zoned.add_duration': (args) => start(args).add(dayjs.duration(args.text)),
  // Only text is read as a local time in the zone.
  'zoned.from_local': ({ zone, datetime }) => dayjs.tz(datetime, zone),

  // `weeks()` gives the whole length in weeks, so the parsed units are read from `$d`.
  'iso.duration': ({ text }) => {
    const { years = 0, months = 0, ...rest } = dayjs.duration(text).$d;
    return [years * 12 + months, showExactUnits(rest)];
  },
  'iso.duration_round_trip': ({ delta }) => {
    const text = dayjs.duration(durationMilliseconds(delta)).toISOString();
    return showExactUnits({ milliseconds: dayjs.duration(text).asMilliseconds() });
  },
};
