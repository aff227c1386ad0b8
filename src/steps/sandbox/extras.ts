// What the launcher needs only for a new `--allow`, for a glob in `--env`, or to explain a failure. It takes as long to
// load as Node does to start, so it is a bundle of its own.
import { createRequire } from 'node:module';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { FindingError } from '../../protocol/finding.js';
import type * as Allow from './allow.js';
import { markOf } from './command-files.js';
import type * as EnvGlobs from './env-globs.js';
import type * as Explain from './explain.js';
import { cached, type Site } from './site.js';
import type { Named } from './variables.js';

type Extras = typeof Allow & typeof EnvGlobs & typeof Explain;

export function extras(): Extras {
  const own = process.argv[1] ?? '';
  return createRequire(own)(own.replace(/\.cjs$/, '-extras.cjs')) as Extras;
}

/** A list is read once for as long as the job's own stays the same. */
export function allowedBy(entries: string[], site: Site): Endpoint[] {
  if (entries.length === 0) return [];
  return cached(site, JSON.stringify([entries, markOf(JSON.stringify(site.job.limits))]), () => {
    const { endpoints, refusal } = extras().readAllow(entries, site.env, site.job);
    if (refusal) throw new FindingError(refusal);
    return endpoints;
  });
}

export function namedBy(patterns: string[] = [], load: () => typeof EnvGlobs = extras): Named {
  return patterns.every((pattern) => /^[\w.-]+$/.test(pattern))
    ? (name) => patterns.includes(name)
    : load().matcherOf(patterns);
}
