// A job starts the launcher many times, and compiling it is a tenth of each start. So the first leaves V8's code cache.
// That lies with the job's history, which no sandbox sees. A plain step that changes it could change later scripts too.
import { readFileSync, statSync } from 'node:fs';
import { siblingBundle } from '../../host/bundles.js';
import { readBundle } from '../../host/load.js';
import { writeWhole } from '../../host/stored.js';
import { tryTo } from '../../protocol/errors.js';
import type * as Stage from '../actions/launch.js';
import type * as Step from './launch.js';

export function loadLauncher(): typeof Stage & typeof Step {
  const { ino, ctimeMs } = statSync(siblingBundle('launcher'));
  const cache = `${process.env.RUNNER_TEMP ?? ''}/jobguard-sandbox/code-${process.version}-${ino}-${ctimeMs}`;
  const cachedData = tryTo(() => readFileSync(cache));
  const { exports, script } = readBundle('launcher')(cachedData);
  if (!cachedData) process.on('exit', () => tryTo(writeWhole.bind(null, cache, script.createCachedData())));
  return exports as typeof Stage & typeof Step;
}
