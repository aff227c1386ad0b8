// Starts the supervisor, and only then reads the guard's own code, so that the two load side by side.
import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { loadBundle } from '../host/load.js';
import { launchEarly } from '../client/launch.js';
import type * as Guard from './guard.js';

// `startJob` ends the process itself. If it never gets that far, the step must not pass.
process.exitCode = 1;
const supervisor = launchEarly(process.env);

// `main` loads this bundle when the runner gave the action no `pre`.
const script = realpathSync(process.argv[1] ?? '');
const stage = basename(dirname(script)) === 'main' ? 'main' : 'pre';
const { startJob } = loadBundle('guard') as typeof Guard;
void startJob(process.env, { stage, script, supervisor });
