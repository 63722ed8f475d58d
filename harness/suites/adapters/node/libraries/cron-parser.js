// cron-parser, asked as a crontab.

import library from 'cron-parser';

import { atMost } from '../patience.js';
import { Unsupported, localFields, milliseconds, showDateTime, withOffset } from '../values.js';

// Release 5 renamed the parser.
const parse = library.parseExpression ?? library.CronExpressionParser.parse;

export const GREETING = { years: [1, 9999], precision: 'ms', choices: { dialect: ['crontab'] } };

/** It throws a plain `Error` for a bad expression, and for a search that finds nothing. */
export const isRejection = (error) => error.constructor === Error;

const DEFAULTS = { day_or: true, max_years_between_matches: 50, expand_from_start_time: false };
// `15W`, `W15`, `LW`, `L-2`, `25-L`, `L5`, `1-5#2` and `@midnight`.
const EXTENSION = /[\dL]W|W\d|\bL-|-L\b|\bL\d|-\w+#|@MIDNIGHT/;
const WEEKDAYS = 'SUN MON TUE WED THU FRI SAT'.split(' ');
const MONTHS = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');

/** Whether a range runs past the end of its field, as `22-2` does. */
function wraps(expr) {
  const number = (word) =>
    WEEKDAYS.includes(word) ? WEEKDAYS.indexOf(word) : MONTHS.indexOf(word) + 1 || Number(word);
  return [...expr.matchAll(/(\w+)-(\w+)/g)].some(([, first, last]) => number(first) > number(last));
}

/** As cron-parser spells it: `L` in upper case, an `@` word in lower case, and the second first. */
function inDialect(expr) {
  const text = expr.trim().toUpperCase();
  const fields = text.split(/\s+/);
  if (fields.length > 6 || EXTENSION.test(text) || wraps(text)) {
    throw new Unsupported('cron-parser lacks this extension of a crontab');
  }
  if (/(?<![A-Z])[HR](?![A-Z])/.test(text)) throw new Unsupported('this value is drawn at random');
  if (text.startsWith('@')) return text.toLowerCase();
  return fields.length === 6 ? [fields[5], ...fields.slice(0, 5)].join(' ') : text;
}

function fires(direction, { expr, zone, start, count, ...options }) {
  if (Object.keys(DEFAULTS).some((name) => options[name] !== DEFAULTS[name])) {
    throw new Unsupported('cron-parser lacks this option');
  }
  if (zone === 'Factory' || /^<|,|^[A-Z]+[-+]?\d/.test(zone)) {
    throw new Unsupported("Node's zone data lacks this zone");
  }
  // With a `?`, six fields are Quartz's, whose weekdays have other numbers.
  if (expr.includes('?') && expr.trim().split(/\s+/).length === 6) {
    throw new Unsupported('this is no crontab');
  }
  const [text, currentDate] = [inDialect(expr), new Date(milliseconds(start))];
  try {
    // A search that finds nothing takes it seconds.
    return atMost(120 + count, () => {
      const schedule = parse(text, { currentDate, tz: zone });
      return Array.from({ length: count }, () => schedule[direction]());
    });
  } catch (error) {
    // Only the message tells one rejection from another.
    if (isRejection(error)) error.name = error.message;
    throw error;
  }
}

// Only recent releases give the offset.
export const show = (fire) => showDateTime(withOffset(localFields(fire), fire));

export const OPS = {
  'cron.next': (args) => fires('next', args),
  'cron.previous': (args) => fires('prev', args),
};
