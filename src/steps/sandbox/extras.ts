// What the launcher needs only for a new `--allow`, for a glob in `--env`, or to explain a failure. It takes as long to
// load as Node does to start, so it is a bundle of its own.
import { createRequire } from 'node:module';
import type { Endpoint } from '../../endpoints/endpoint.js';
import type { Env } from '../../host/env.js';
import { FindingError } from '../../protocol/finding.js';
import type { JobView } from '../../protocol/requests.js';
import type * as Allow from './allow.js';
import { markOf } from './command-files.js';
import type * as EnvGlobs from './env-globs.js';
import type * as Explain from './explain.js';
import { addToHistory, readHistory } from './history.js';
import type { Named } from './variables.js';

type Extras = typeof Allow & typeof EnvGlobs & typeof Explain;

export function extras(): Extras {
  const own = process.argv[1] ?? '';
  return createRequire(own)(own.replace(/\.cjs$/, '-extras.cjs')) as Extras;
}

/** A list is read once for as long as the job's own stays the same. */
export function allowedBy(entries: string[], env: Env, record: JobView, history: string): Endpoint[] {
  if (entries.length === 0) return [];
  const key = JSON.stringify([entries, markOf(JSON.stringify(record.limits))]);
  const known = new Map(readHistory(history).lists).get(key);
  if (known) return known;
  const { endpoints, refusal } = extras().readAllow(entries, env, record);
  if (refusal) throw new FindingError(refusal);
  addToHistory(history, { lists: [[key, endpoints]] });
  return endpoints;
}

export function namedBy(patterns: string[] = []): Named {
  return patterns.every((pattern) => /^\w+$/.test(pattern))
    ? (name) => patterns.includes(name)
    : extras().matcherOf(patterns);
}
