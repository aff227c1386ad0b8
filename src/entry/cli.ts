#!/usr/bin/env node
import { COMMANDS } from '../commands/all.js';
import { dispatch } from '../commands/dispatch.js';
import { codeOf } from '../findings/errors.js';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

const { exitCode, stdout, stderr } = await dispatch(COMMANDS, process.argv.slice(2));
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode = exitCode;
