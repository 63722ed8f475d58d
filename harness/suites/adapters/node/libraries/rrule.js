// rrule.js. The process's zone is UTC, so the dates that it gives are true instants.

import library from 'rrule';

import { atMost } from '../patience.js';
import { Unsupported, localFields, milliseconds, offsetSeconds, showDateTime } from '../values.js';

const { RRuleSet, rrulestr } = library;

export const GREETING = { years: [1, 9999], precision: 'ms' };

/** It throws a plain `Error` for most bad text. */
export const isRejection = (error) => [Error, SyntaxError].includes(error.constructor);

// It searches up to year 9999 for an instance. A usual case takes about a millisecond.
const MILLISECONDS_FOR_A_CASE = 25;
const MILLISECONDS_FOR_AN_INSTANCE = 0.5;

const linesOf = (text) => text.replace(/\r?\n /g, '').toUpperCase().split(/\s+/);

/** Whether each value of a line is a date, a floating time or an instant. */
function forms(line) {
  return [...line.matchAll(/(?:UNTIL=|[:,])\d{8}(T\d{6})?(Z)?/g)].map(([, time, utc]) => {
    if (!time) return 'date';
    return utc || line.includes(';TZID=') ? 'instant' : 'floating';
  });
}

function declineIfNotOffered({ text, gap, floating }) {
  const lines = linesOf(text);
  const used = new Set(lines.flatMap(forms));
  if (lines.some((line) => line.includes('BEGIN:'))) {
    throw new Unsupported('rrule.js reads properties, not components');
  }
  if (!lines.some((line) => line.startsWith('DTSTART'))) {
    throw new Unsupported('rrule.js would start at the present');
  }
  if (lines.some((line) => /^DTSTART.*;VALUE=/.test(line))) {
    throw new Unsupported('rrule.js passes over a DTSTART with a VALUE, and starts at the present');
  }
  if (used.size > 1) {
    throw new Unsupported('RFC 5545 does not say how dates, local times and instants mix');
  }
  if (!used.has('instant') && floating !== 'UTC') {
    throw new Unsupported('rrule.js gives a floating start no zone');
  }
  if (gap !== 'shift' && lines.some((line) => line.includes(';TZID='))) {
    throw new Unsupported('rrule.js has no gap policy');
  }
}

function first(rules, limit) {
  if (!(rules instanceof RRuleSet)) return rules.all((_, index) => index < limit);
  // A set gives `all` one rule after another, so its first dates need not be the earliest.
  const dates = [];
  for (let last = new Date(-8.64e15); dates.length < limit; dates.push(last)) {
    last = rules.after(last);
    if (!last) break;
  }
  return dates;
}

/** Whether a rule whose instances have run out was ended by year 9999, not by its own parts. */
function outlastsTheCalendar(rules) {
  return (rules instanceof RRuleSet ? rules.rrules() : [rules]).some((rule) => {
    const { until, count } = rule.options;
    return !until && (count === null || rule.count() < count);
  });
}

function expand({ text, limit }) {
  const rules = rrulestr(text, { unfold: true });
  const dates = first(rules, limit);
  if (dates.length < limit && outlastsTheCalendar(rules)) {
    throw new Unsupported('rrule.js stops after year 9999');
  }
  return dates;
}

function between({ text, start, end, limit }) {
  const rules = rrulestr(text, { unfold: true });
  const window = [new Date(milliseconds(start) - 1), new Date(milliseconds(end)), false];
  if (rules instanceof RRuleSet) return rules.between(...window).slice(0, limit);
  return rules.between(...window, (_, index) => index < limit);
}

const offsetFormats = new Map();

function offsetAt(date, timeZone) {
  if (!offsetFormats.has(timeZone)) {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    offsetFormats.set(timeZone, format);
  }
  return offsetSeconds(offsetFormats.get(timeZone).format(date).split('GMT')[1]);
}

/** Answers in the start's zone, since a `Date` has none. */
function answering(search) {
  return (args) => {
    declineIfNotOffered(args);
    const unfolded = args.text.replace(/\r?\n /g, '');
    const zone = unfolded.match(/DTSTART\S*;TZID="?([^":;]+)/i)?.[1] ?? 'UTC';
    const allowed = MILLISECONDS_FOR_A_CASE + MILLISECONDS_FOR_AN_INSTANCE * args.limit;
    return atMost(allowed, () => search(args)).map((date) => ({ date, zone }));
  };
}

export function show({ date, zone }) {
  if (Number.isNaN(date.getTime())) return 'invalid';
  const offset = offsetAt(date, zone);
  const wall = new Date(date.getTime() + offset * 1000);
  return showDateTime({ ...localFields(wall), offset });
}

// The loading of Node's zone data must not use a case's time.
expand({ text: 'DTSTART;TZID=Europe/Paris:20240101T090000\nRRULE:FREQ=DAILY', limit: 3 });

export const OPS = { 'rrule.between': answering(between), 'rrule.expand': answering(expand) };
