// The guard step's wipe on a runner that has no hook.
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { launchSupervisor } from '../../client/launch.js';
import { wipePlanOf } from '../../decide/order.js';
import { realPathOf } from '../../host/deletion/folder.js';
import { isHosted, type Env } from '../../host/env.js';
import { converse } from '../../host/run.js';
import { environmentOf, type Worker } from '../../host/worker.js';
import type { Settings } from '../../policy/settings.js';
import type { Bounds, Sweep, Swept, WipeRequest, WipeResult } from '../../protocol/wipe.js';
import { wipe } from '../wipe/wipe.js';

/** A workflow can set HOME for its steps, but not for the worker. */
export function homeOf(env: Env, worker: Worker | undefined): string {
  return (worker && environmentOf(worker.pid)?.get('HOME')) ?? env.HOME ?? homedir();
}

export function wipeRequestFrom(
  env: Env,
  settings: Pick<Settings, 'wipe' | 'wipe-keep' | 'mode'>,
  worker: Worker | undefined,
): WipeRequest {
  return {
    ...wipePlanOf(settings),
    workspace: env.GITHUB_WORKSPACE ?? '',
    // The runner reads the workspace's path from a file that jobs can write, but not this one's.
    workFolder: env.RUNNER_TEMP ? dirname(env.RUNNER_TEMP) : '',
    toolCache: env.RUNNER_TOOL_CACHE ?? '',
    home: homeOf(env, worker),
    uid: process.getuid?.() ?? -1,
    worker,
    hosted: isHosted(env),
    moment: 'start',
  };
}

export function wipeWithSudo(request: WipeRequest): Promise<WipeResult> {
  async function sweep(sweep: Sweep): Promise<Swept> {
    // Root follows none of the user's links, not even a `_work` that leads to another disk.
    const [workFolder = '', toolCache = '', home = ''] = [
      request.workFolder,
      request.toolCache,
      request.home,
    ].map(realPathOf);
    const bounds: Bounds = { workFolder, toolCache, home, uid: request.uid };
    return converse(launchSupervisor('remove'))('remove', { sweep, bounds });
  }
  return wipe({ ...request, sweep });
}
