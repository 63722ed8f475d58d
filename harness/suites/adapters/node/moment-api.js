// The calls that Day.js has in common with Moment.

import {
  Unsupported,
  WEEKDAYS,
  fields,
  offsetSeconds,
  showDate,
  showDateTime,
  showIsoWeek,
  showOffset,
} from './values.js';

export function valid(value) {
  if (!value.isValid()) throw new RangeError('invalid');
  return value;
}

function read(value) {
  return {
    year: valid(value).year(),
    month: value.month() + 1,
    day: value.date(),
    hour: value.hour(),
    minute: value.minute(),
    second: value.second(),
    nanosecond: value.millisecond() * 1e6,
    offset: Math.round(value.utcOffset() * 60),
  };
}

export const show = (value) => (value.isValid ? showDateTime(read(value)) : String(value));
export const asDate = (value) => showDate(read(value));

/** `day` gives the library's value for text, in UTC, and `start` for a case's zone and instant. */
export function commonOps(day, start) {
  function atOffset(text, seconds = fields(text).offset) {
    if (seconds % 60) throw new Unsupported('an offset with seconds');
    // A number up to 16 is read as hours, so such an offset goes as text.
    return day(text).utcOffset(Math.abs(seconds) > 16 * 60 ? seconds / 60 : showOffset(seconds));
  }
  const between = (args, unit) => start({ ...args, instant: args.other }).diff(start(args), unit);
  const lastSecond = (args, unit) =>
    showDateTime({ ...read(start(args).endOf(unit)), nanosecond: 0 });

  return {
    'date.ordinal': ({ date }) => day(date).dayOfYear(),
    'date.weekday': ({ date }) => WEEKDAYS[day(date).isoWeekday() - 1],
    'date.iso_week': ({ date }) => showIsoWeek(day(date).isoWeekYear(), day(date).isoWeek()),
    'date.leap_year': ({ date }) => day(date).isLeapYear(),
    'date.num_days_in_month': ({ date }) => day(date).daysInMonth(),
    'date.checked_add_days': ({ date, days }) => asDate(day(date).add(+days, 'day')),
    'date.checked_add_months': ({ date, months }) => asDate(day(date).add(months, 'month')),
    'date.checked_sub_months': ({ date, months }) => asDate(day(date).subtract(months, 'month')),
    'date.years_since': ({ date, base }) => day(date).diff(day(base), 'year'),
    'date.to_string': ({ date }) => day(date).format('YYYY-MM-DD'),

    'offset.with_timezone': ({ stamp, offset }) => atOffset(stamp, offsetSeconds(offset)),
    'offset.checked_add_months': ({ stamp, months }) => atOffset(stamp).add(months, 'month'),

    'zone.offset_at': (args) => showOffset(read(start(args)).offset),
    'zone.from_utc_datetime': start,

    'zoned.add_days': (args) => start(args).add(args.days, 'day'),
    'zoned.add_months': (args) => start(args).add(args.months, 'month'),
    'zoned.add_hours': (args) => start(args).add(args.hours, 'hour'),
    'zoned.with_hour': (args) => start(args).hour(args.hour),
    'zoned.days_between': (args) => between(args, 'day'),
    'zoned.months_between': (args) => between(args, 'month'),
    'zoned.start_of_day': (args) => start(args).startOf('day'),
    'zoned.start_of_week': (args) => start(args).startOf('isoWeek'),
    'zoned.start_of_month': (args) => start(args).startOf('month'),
    'zoned.end_of_day': (args) => lastSecond(args, 'day'),
    'zoned.end_of_week': (args) => lastSecond(args, 'isoWeek'),
    'zoned.end_of_month': (args) => lastSecond(args, 'month'),
  };
}
