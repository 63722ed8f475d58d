// Moment with Moment Timezone, on the zone data that the package holds.

import moment from 'moment-timezone';

import { asDate, commonOps, valid } from '../moment-api.js';
import { durationMilliseconds, fields, milliseconds, showExactUnits } from '../values.js';

export { show } from '../moment-api.js';

// A JavaScript date holds parts of the years on either side, too.
export const GREETING = { years: [-271820, 275759], precision: 'ms', tzdb: moment.tz.dataVersion };

const { moveAmbiguousForward, moveInvalidForward } = moment.tz;
const DEFAULT_POLICY = { moveAmbiguousForward, moveInvalidForward };

const day = (text) => moment.utc(milliseconds(text));
const start = ({ zone, instant }) => moment.tz(milliseconds(instant), known(zone));

// Moment would only log an unknown name, and go on in UTC.
function known(zone) {
  if (!moment.tz.zone(zone)) throw new RangeError('an unknown zone');
  return zone;
}

// The policy is a global setting, so it is put back for the other operations.
function local({ zone, datetime }, policy) {
  const { year, month, day, hour, minute, second, nanosecond } = fields(datetime);
  Object.assign(moment.tz, policy);
  try {
    return moment.tz([year, month - 1, day, hour, minute, second, nanosecond / 1e6], known(zone));
  } finally {
    Object.assign(moment.tz, DEFAULT_POLICY);
  }
}

// The getters carry days into months. These fields are what `add` and `toISOString` use.
function monthsAndRest(duration) {
  const { _months: months, _days: days, _milliseconds: milliseconds } = valid(duration);
  return [months, showExactUnits({ days, milliseconds })];
}

const parse = (text) => moment.utc(text, moment.ISO_8601, true);

export const OPS = {
  ...commonOps(day, start),

  'date.from_ymd_opt': ({ year, month, day }) => asDate(moment.utc([year, month - 1, day])),
  'date.quarter': ({ date }) => day(date).quarter(),

  'parse.parse_from_rfc2822': ({ text }) => moment.parseZone(text, moment.RFC_2822, true),
  'parse.parse_from_rfc3339': ({ text }) => moment.parseZone(text, moment.ISO_8601, true),

  'zoned.add_duration': (args) => start(args).add(valid(moment.duration(args.text))),
  'zoned.from_local': (args) => local(args, DEFAULT_POLICY),
  'zoned.from_local_earlier': (args) =>
    local(args, { moveAmbiguousForward: false, moveInvalidForward: false }),
  'zoned.from_local_later': (args) =>
    local(args, { moveAmbiguousForward: true, moveInvalidForward: true }),

  'iso.duration': ({ text }) => monthsAndRest(moment.duration(text)),
  'iso.duration_round_trip': ({ delta }) => {
    const text = moment.duration(durationMilliseconds(delta)).toISOString();
    return showExactUnits({ milliseconds: valid(moment.duration(text)).asMilliseconds() });
  },
  'iso.date': ({ text }) => asDate(parse(text)),
  'iso.stamp': ({ text }) => parse(text),
};
