// Luxon, on Node's zone data.

import { DateTime, Duration, FixedOffsetZone, Settings } from 'luxon';

import {
  WEEKDAYS,
  durationMilliseconds,
  fields,
  milliseconds,
  offsetSeconds,
  showDate,
  showDateTime,
  showExactUnits,
  showIsoWeek,
  showOffset,
} from '../values.js';

// A JavaScript date holds parts of the years on either side, too.
export const GREETING = { years: [-271820, 275759], precision: 'ms' };

// Luxon settles a repeated local time by the zone's present offset. A fixed clock makes a run
// alike in every season.
Settings.now = () => Date.UTC(2025, 0, 15);

const fixed = (seconds) => FixedOffsetZone.instance(seconds / 60);
const seen = (zone, instant) => DateTime.fromMillis(milliseconds(instant), { zone });
const at = (text) => seen(fixed(fields(text).offset ?? 0), text);
const duration = (text) => Duration.fromMillis(durationMilliseconds(text));

function local({ zone, datetime }) {
  const { nanosecond, offset, ...rest } = fields(datetime);
  return DateTime.fromObject({ ...rest, millisecond: nanosecond / 1e6 }, { zone });
}

function valid(value) {
  if (!value.isValid) throw new RangeError(value.invalidReason);
  return value;
}

function wallClock(value) {
  const { year, month, day, hour, minute, second, millisecond } = valid(value);
  return { year, month, day, hour, minute, second, nanosecond: millisecond * 1e6 };
}

export function show(value) {
  if (Duration.isDuration(value)) return showExactUnits(valid(value).toObject());
  if (!DateTime.isDateTime(value)) return String(value);
  return showDateTime({ ...wallClock(value), offset: Math.round(value.offset * 60) });
}

const asDate = (value) => showDate(wallClock(value));
const fromUnits = (units) => asDate(DateTime.fromObject(units, { zone: 'utc' }));
const parse = (text) => DateTime.fromISO(text, { zone: 'utc' });
const start = ({ zone, instant }) => seen(zone, instant);
const lastSecond = (args, unit) =>
  showDateTime({ ...fields(show(start(args).endOf(unit))), nanosecond: 0 });

function between({ zone, instant, other }, units) {
  return valid(seen(zone, other).diff(seen(zone, instant), [...units, 'milliseconds']));
}

export const OPS = {
  'date.from_ymd_opt': fromUnits,
  'date.from_yo_opt': fromUnits,
  'date.from_isoywd_opt': ({ year, week, weekday }) =>
    fromUnits({ weekYear: year, weekNumber: week, weekday: WEEKDAYS.indexOf(weekday) + 1 }),
  'date.ordinal': ({ date }) => at(date).ordinal,
  'date.weekday': ({ date }) => WEEKDAYS[at(date).weekday - 1],
  'date.iso_week': ({ date }) => showIsoWeek(at(date).weekYear, at(date).weekNumber),
  'date.quarter': ({ date }) => at(date).quarter,
  'date.leap_year': ({ date }) => at(date).isInLeapYear,
  'date.num_days_in_month': ({ date }) => at(date).daysInMonth,
  'date.checked_add_days': ({ date, days }) => asDate(at(date).plus({ days: +days })),
  'date.checked_add_months': ({ date, months }) => asDate(at(date).plus({ months })),
  'date.checked_sub_months': ({ date, months }) => asDate(at(date).minus({ months })),
  'date.years_since': ({ date, base }) => at(date).diff(at(base), ['years', 'days']).years,
  'date.to_string': ({ date }) => at(date).toISODate(),

  'offset.with_timezone': ({ stamp, offset }) => at(stamp).setZone(fixed(offsetSeconds(offset))),
  'offset.checked_add_months': ({ stamp, months }) => at(stamp).plus({ months }),
  'offset.checked_add_signed': ({ stamp, delta }) => at(stamp).plus(duration(delta)),

  'format.to_rfc2822': ({ stamp }) => at(stamp).toRFC2822(),
  'format.to_rfc3339': ({ stamp }) => at(stamp).toISO({ suppressMilliseconds: true }),
  'parse.parse_from_rfc2822': ({ text }) => DateTime.fromRFC2822(text, { setZone: true }),
  'parse.parse_from_rfc3339': ({ text }) => DateTime.fromISO(text, { setZone: true }),

  'zone.offset_at': (args) => showOffset(Math.round(valid(start(args)).offset * 60)),
  'zone.from_utc_datetime': start,
  'zone.from_local_datetime':
    DateTime.prototype.getPossibleOffsets && ((args) => local(args).getPossibleOffsets()),

  'zoned.add_days': (args) => start(args).plus({ days: args.days }),
  'zoned.add_months': (args) => start(args).plus({ months: args.months }),
  'zoned.add_hours': (args) => start(args).plus({ hours: args.hours }),
  'zoned.add_duration': (args) => start(args).plus(valid(Duration.fromISO(args.text))),
  'zoned.with_hour': (args) => start(args).set({ hour: args.hour }),
  'zoned.days_between': (args) => between(args, ['days']).days,
  'zoned.months_between': (args) => between(args, ['months']).months,
  'zoned.difference': (args) => {
    const { months, days, milliseconds } = between(args, ['months', 'days']);
    return [months, days, showExactUnits({ milliseconds })];
  },
  'zoned.start_of_day': (args) => start(args).startOf('day'),
  'zoned.start_of_week': (args) => start(args).startOf('week'),
  'zoned.start_of_month': (args) => start(args).startOf('month'),
  'zoned.end_of_day': (args) => lastSecond(args, 'day'),
  'zoned.end_of_week': (args) => lastSecond(args, 'week'),
  'zoned.end_of_month': (args) => lastSecond(args, 'month'),
  'zoned.from_local': local,
  'zoned.to_string': (args) =>
    valid(start(args)).toISO({ extendedZone: true, suppressMilliseconds: true }),
  'zoned.from_str': ({ zone, text }) => DateTime.fromISO(`${text}[${zone}]`, { setZone: true }),

  'iso.duration': ({ text }) => {
    const parsed = valid(Duration.fromISO(text));
    return [parsed.years * 12 + parsed.months, parsed];
  },
  'iso.duration_round_trip': ({ delta }) => Duration.fromISO(duration(delta).toISO()),
  'iso.date': ({ text }) => asDate(parse(text)),
  'iso.stamp': ({ text }) => parse(text),
};
