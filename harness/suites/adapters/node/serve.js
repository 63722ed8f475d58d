// Answers timeproof's line protocol for Temporal.

import { readFileSync } from 'node:fs';

import { OPS } from './operations.js';
import { show } from './values.js';

function answer({ op, args }) {
  try {
    const value = OPS[op](args);
    return value === null ? { rejected: 'None' } : { ok: show(value) };
  } catch (error) {
    return error instanceof RangeError ? { rejected: error.name } : { panic: String(error) };
  }
}

// A rejection is common, and its stack is never read.
Error.stackTraceLimit = 0;

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url)));
const greeting = {
  protocol: 1,
  name: 'temporal-polyfill',
  version: dependencies['temporal-polyfill'],
  // Temporal holds parts of the years on either side, too.
  years: [-271820, 275759],
  precision: 'ns',
  tzdb: process.versions.tz,
  ops: Object.keys(OPS),
};
console.log(JSON.stringify(greeting));

let unread = '';
for await (const chunk of process.stdin.setEncoding('utf8')) {
  const lines = (unread + chunk).split('\n');
  unread = lines.pop();
  const requests = lines.map((line) => JSON.parse(line));
  const replies = requests.map((request) => JSON.stringify({ id: request.id, ...answer(request) }));
  process.stdout.write(replies.map((reply) => `${reply}\n`).join(''));
}
