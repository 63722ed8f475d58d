// date-fns, on Node's zone data: with @date-fns/tz from version 4, and with date-fns-tz before.

import { createRequire } from 'node:module';

import {
  WEEKDAYS,
  fields,
  localFields,
  milliseconds,
  showDate,
  showDateTime,
  showExactUnits,
  showIsoWeek,
  showOffset,
  withOffset,
} from '../values.js';

// Version 2 cannot be imported by name as an ES module.
const require = createRequire(import.meta.url);
const fns = require('date-fns');
const hasZonedDates = parseInt(require('date-fns/package.json').version) >= 4;

// A JavaScript date holds parts of the years on either side, too.
export const GREETING = { years: [-271820, 275759], precision: 'ms' };

/** A date without a zone is in the process's, which is UTC. */
const plain = (text) => new Date(milliseconds(text));

function wallClock(date) {
  if (!fns.isValid(date)) throw new RangeError('invalid');
  return localFields(date);
}

const ownFields = (date) => withOffset(wallClock(date), date);

// Each companion gives `enter` (an instant as a date whose getters show the zone's wall clock),
// `leave` (the fields of such a date), `local` (such a date from a wall clock), and `at` and
// `offset` (the fields and the offset at an instant).

function zonedDates() {
  const { TZDate, tzOffset } = require('@date-fns/tz');
  return {
    enter: (instant, zone) => new TZDate(instant, zone),
    leave: ownFields,
    local: (text, zone) => {
      const { year, month, day, hour, minute, second, nanosecond } = fields(text);
      return new TZDate(year, month - 1, day, hour, minute, second, nanosecond / 1e6, zone);
    },
    offset: (instant, zone) => Math.round(tzOffset(zone, instant) * 60),
    at: (instant, zone) => withOffset(wallClock(new TZDate(instant, zone)), instant),
  };
}

function shiftedDates() {
  const tz = require('date-fns-tz');
  const enter = tz.toZonedTime ?? tz.utcToZonedTime;
  const toInstant = tz.fromZonedTime ?? tz.zonedTimeToUtc;
  const at = (instant, zone) => withOffset(wallClock(enter(instant, zone)), instant);
  return {
    enter,
    leave: (date, zone) => at(toInstant(date, zone), zone),
    local: plain,
    offset: (instant, zone) => at(instant, zone).offset,
    at,
  };
}

const zones = hasZonedDates ? zonedDates() : shiftedDates();

export function show(value) {
  return typeof value === 'object' ? showDateTime(value) : String(value);
}

const asDate = (date) => showDate(wallClock(date));
const start = ({ zone, instant }) => zones.enter(plain(instant), zone);
const end = ({ zone, other }) => zones.enter(plain(other), zone);
const move = (args, call, ...rest) => zones.leave(call(start(args), ...rest), args.zone);
const lastSecond = (args, call) => ({ ...move(args, call), nanosecond: 0 });

function number(value) {
  if (Number.isNaN(value)) throw new RangeError('invalid');
  return value;
}

function difference(args) {
  const interval = { start: start(args), end: end(args) };
  const { years = 0, months = 0, days = 0, ...rest } = fns.intervalToDuration(interval);
  return [years * 12 + months, days, showExactUnits(rest)];
}

export const OPS = {
  'date.ordinal': ({ date }) => fns.getDayOfYear(plain(date)),
  'date.weekday': ({ date }) => WEEKDAYS[fns.getISODay(plain(date)) - 1],
  'date.iso_week': ({ date }) =>
    showIsoWeek(fns.getISOWeekYear(plain(date)), fns.getISOWeek(plain(date))),
  'date.quarter': ({ date }) => fns.getQuarter(plain(date)),
  'date.leap_year': ({ date }) => fns.isLeapYear(plain(date)),
  'date.num_days_in_month': ({ date }) => fns.getDaysInMonth(plain(date)),
  'date.checked_add_days': ({ date, days }) => asDate(fns.addDays(plain(date), +days)),
  'date.checked_add_months': ({ date, months }) => asDate(fns.addMonths(plain(date), months)),
  'date.checked_sub_months': ({ date, months }) => asDate(fns.subMonths(plain(date), months)),
  'date.signed_duration_since': ({ date, other }) =>
    showExactUnits({ days: fns.differenceInCalendarDays(plain(date), plain(other)) }),
  'date.years_since': ({ date, base }) => fns.differenceInYears(plain(date), plain(base)),
  'date.to_string': ({ date }) => fns.formatISO(plain(date), { representation: 'date' }),

  'zone.offset_at': ({ zone, instant }) => showOffset(number(zones.offset(plain(instant), zone))),
  'zone.from_utc_datetime': ({ zone, instant }) => zones.at(plain(instant), zone),

  'zoned.add_days': (args) => move(args, fns.addDays, args.days),
  'zoned.add_months': (args) => move(args, fns.addMonths, args.months),
  // A date from date-fns-tz is not the instant, so exact time cannot be added to it.
  'zoned.add_hours': hasZonedDates ? (args) => move(args, fns.addHours, args.hours) : undefined,
  'zoned.with_hour': (args) => move(args, fns.setHours, args.hour),
  'zoned.days_between': (args) => number(fns.differenceInDays(end(args), start(args))),
  'zoned.months_between': (args) => number(fns.differenceInMonths(end(args), start(args))),
  'zoned.difference': hasZonedDates ? difference : undefined,
  'zoned.start_of_day': (args) => move(args, fns.startOfDay),
  'zoned.start_of_week': (args) => move(args, fns.startOfISOWeek),
  'zoned.start_of_month': (args) => move(args, fns.startOfMonth),
  'zoned.end_of_day': (args) => lastSecond(args, fns.endOfDay),
  'zoned.end_of_week': (args) => lastSecond(args, fns.endOfISOWeek),
  'zoned.end_of_month': (args) => lastSecond(args, fns.endOfMonth),
  'zoned.from_local': ({ zone, datetime }) => zones.leave(zones.local(datetime, zone), zone),

  'iso.date': ({ text }) => asDate(fns.parseISO(text)),
  'iso.stamp': ({ text }) => ownFields(fns.parseISO(text)),
};
