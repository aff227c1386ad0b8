import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { startJob } from '../guard/start.js';

// `main` loads this bundle when the runner gave the action no `pre`.
const script = realpathSync(process.argv[1] ?? '');
await startJob(process.env, { stage: basename(dirname(script)) === 'main' ? 'main' : 'pre', script });
