import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Env } from '../../host/env.js';
import { tryTo } from '../../protocol/errors.js';
import { stepsBelow } from '../../protocol/places.js';

function workspaceHolds({ GITHUB_WORKSPACE: workspace }: Env, file: string): boolean {
  return !!workspace && !!tryTo(() => stepsBelow(realpathSync(workspace), realpathSync(file)));
}

/** For a guard that had no `pre`: why a wipe would now delete this job's own files, if it would. */
export function whyNotWipe(env: Env, script: string): string | undefined {
  if (workspaceHolds(env, script)) return 'The workspace holds this action.';
  if (env.STATE_outcome) return 'The `pre` step seems to have run, but its report is gone from RUNNER_TEMP.';
  // Inside a composite action there is a `pre` too, unless the chain of actions began with a local one.
  return env.GITHUB_ACTION_PATH ? 'The workspace holds the composite action that uses this one.' : undefined;
}

/** The action's folder, by the path that the runner uses. One in the workspace is the job's to change. */
export function actionFolder(env: Env): string | undefined {
  const folder = dirname(dirname(dirname(process.argv[1] ?? '')));
  return workspaceHolds(env, folder) ? undefined : folder;
}
