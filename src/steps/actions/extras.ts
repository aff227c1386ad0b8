// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '../../host/env.js';
import { loadBundle } from '../../host/load.js';
import type * as Narrowing from '../../policy/narrowing.js';
import type * as Explain from './explain.js';
import type * as Observe from './observe.js';

type Extras = typeof Explain & typeof Observe & typeof Narrowing;

export const actionExtras = (): Extras => loadBundle('action-extras') as Extras;

export const actionsFolder = (env: Env): string => join(dirname(env.RUNNER_TEMP ?? ''), '_actions');
export const STUBS = '_jobguard';
export const stubsFolder = (env: Env): string => join(actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
export const hasStubs = (env: Env): boolean => existsSync(stubsFolder(env));
