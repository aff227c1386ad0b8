// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { siblingBundle } from '../../host/bundles.js';
import type { Env } from '../../host/env.js';
import type * as Narrowing from '../../policy/narrowing.js';
import type { Finding } from '../../protocol/finding.js';
import type { matcherOf } from '../sandbox/explain.js';
import type * as Contain from './contain.js';
import type * as Explain from './explain.js';
import type * as Observe from './observe.js';

type Extras = typeof Explain & typeof Observe & typeof Narrowing & { matcherOf: typeof matcherOf };

/** Gives the job its limits, with the `sealed` folders read-only. `onSent` may say that root has begun. */
export type Raise = (
  sealed?: string[],
  onSent?: () => void,
) => Promise<{ findings: Finding[]; jobId?: string }>;

const load = (path: string): unknown => createRequire(path)(path);
export const actionExtras = (): Extras => load(siblingBundle('action-extras')) as Extras;
export const actionRewriter = (): typeof Contain => load(siblingBundle('action-rewrite')) as typeof Contain;

export const actionsFolder = (env: Env): string => join(dirname(env.RUNNER_TEMP ?? ''), '_actions');
export const STUBS = '_jobguard';
export const stubsFolder = (env: Env): string => join(actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
export const hasStubs = (env: Env): boolean => existsSync(stubsFolder(env));
