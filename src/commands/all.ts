import type { Command } from './command.js';
import { explain } from './explain.js';
import { init } from './init.js';
import { lint } from './lint.js';
import { suggest } from './suggest.js';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [explain, lint, init, suggest];
