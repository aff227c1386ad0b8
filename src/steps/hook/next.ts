import { extname } from 'node:path';
import { exec } from '@actions/exec';
import { endStep } from '../../host/abort.js';
import { findProgram } from '../../host/programs.js';
import { messageOf } from '../../protocol/errors.js';
import { plain } from '../../report/text.js';

/** As long as the runner waits for the output of a process that a hook leaves behind. */
const PIPES_MS = 5000;

/** The toolkit's own way to show the output would print the command first. */
const listeners = {
  stdout: (data: Buffer) => process.stdout.write(data),
  stderr: (data: Buffer) => process.stderr.write(data),
};

function commandFor(script: string): [string, ...string[]] {
  const type = extname(script);
  if (type === '.sh') return [findProgram('bash') ?? 'sh', '-e', script];
  if (type === '.js') return [process.execPath, script];
  if (type === '.ps1') return ['pwsh', '-command', `. '${script.replaceAll("'", "''")}'`];
  throw new Error('a hook must be a .sh, .js or .ps1 file');
}

/** Runs the hook that the runner had before, if any. As before, its failure fails this step. */
export async function endWithNextHook(script: string | undefined): Promise<never> {
  if (!script) return endStep(0);
  try {
    const [program, ...args] = commandFor(script);
    // The toolkit splits its first argument at spaces, unless it is quoted.
    await exec(`"${program}"`, args, { delay: PIPES_MS, silent: true, listeners });
  } catch (error) {
    console.log(plain(`The hook ${script} failed: ${messageOf(error)}.`));
    return endStep(1);
  }
  return endStep(0);
}
