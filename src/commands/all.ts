import type { Command } from './command.js';
import { explain } from './explain.js';
import { suggest } from './suggest.js';

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [explain, suggest];
