// The environment in which the decider sees a job.
import { join } from 'node:path';
import { proxiesIn, type Env } from '../host/env.js';
import { jobVariables } from '../protocol/helper.js';
import type { InstalledRunner } from '../protocol/installed.js';

/** The token goes only where `install` said, whatever the caller claims. */
export function trustedEnv(runner: InstalledRunner, claimed: object): Env {
  return {
    ...jobVariables(claimed),
    ...proxiesIn(new Map(Object.entries(process.env))),
    GITHUB_API_URL: runner.apiUrl,
    GITHUB_SERVER_URL: runner.serverUrl,
    RUNNER_ENVIRONMENT: 'self-hosted',
  };
}

/** The runner names the workspace through `_work`, which an admin may have linked to another disk. */
export function workspaceOf({ dir, registration, workFolder }: InstalledRunner, claimed = ''): string {
  const named = registration?.workFolder ?? join(dir, '_work');
  return claimed.startsWith(`${named}/`) ? workFolder + claimed.slice(named.length) : claimed;
}
