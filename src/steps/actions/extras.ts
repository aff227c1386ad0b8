// `sandbox-actions` for the guard, the hook and the launcher. Most of it is a bundle that few jobs need to load.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { siblingBundle } from '../../host/bundles.js';
import type { Env } from '../../host/env.js';
import type * as EnvGlobs from '../sandbox/env-globs.js';
import type * as Contain from './contain.js';
import type * as Explain from './explain.js';
import type * as Observe from './observe.js';
import type * as Report from './report.js';

type Extras = typeof EnvGlobs & typeof Explain & typeof Observe & typeof Report & typeof Contain;

export function actionExtras(): Extras {
  const path = siblingBundle('action-extras');
  return createRequire(path)(path) as Extras;
}

export const actionsFolder = (env: Env): string => join(dirname(env.RUNNER_TEMP ?? ''), '_actions');
export const stubsFolder = (env: Env): string => join(actionsFolder(env), '_jobguard');
/** Whether the hook or a guard has rewritten this job's manifests. */
export const hasStubs = (env: Env): boolean => existsSync(stubsFolder(env));
