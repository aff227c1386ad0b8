// Runs a command in the test's own process, for tests that are not about the built program.
import { join } from 'node:path';
import { dispatch } from '../../src/cli/commands/dispatch.js';
import { ROOT } from './cli.js';

// The templates are found beside the program.
process.argv[1] = join(ROOT, 'dist/cli/index.js');

/** Gives an asynchronous stand-in for `jobguard` of cli.js, which knows only `commands`. */
export const inProcess =
  (...commands) =>
  async (args, cwd) => {
    const before = process.cwd();
    process.chdir(cwd);
    try {
      const { exitCode, ...output } = await dispatch(commands, args);
      return { status: exitCode, ...output };
    } finally {
      process.chdir(before);
    }
  };
