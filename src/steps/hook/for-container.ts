// What the hook leaves for a guard step in the job's container, which sees neither /etc/jobguard nor /run. Any step
// can write such a file, so it counts only while a supervisor answers beside it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../../host/env.js';
import { tryTo } from '../../protocol/errors.js';
import type { ForContainer } from '../../protocol/installed.js';

const pathIn = (env: Env): string => join(env.RUNNER_TEMP ?? '/nonexistent', '.jobguard-hook.json');

export function leaveForContainer(env: Env, forContainer: ForContainer): void {
  // Most jobs have no container. In one that has, the step says that it cannot filter without this.
  tryTo(writeFileSync.bind(null, pathIn(env), JSON.stringify(forContainer)));
}

export function leftForContainer(env: Env): ForContainer | undefined {
  return tryTo(() => JSON.parse(readFileSync(pathIn(env), 'utf8')) as ForContainer);
}
