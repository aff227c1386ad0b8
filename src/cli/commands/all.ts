import { doctor } from './doctor.js';
import { explain } from './explain.js';
import { init } from './init.js';
import { accept, install, recover, uninstall } from './install.js';
import { lint } from './lint.js';
import { suggest } from './suggest.js';

/** In the order of the help. */
export const COMMANDS = [explain, lint, init, suggest, doctor, install, uninstall, accept, recover];
