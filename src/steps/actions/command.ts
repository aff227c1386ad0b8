// What the runner would have started for a stage.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import type { Env } from '../../host/env.js';
import type { Run } from '../sandbox/run.js';
import { DIRECTORY, type Stage } from './stage.js';

/** The runner's own arguments for each, and the ending of its script's name. */
const SHELLS = new Map<string, [string[], string]>([
  ['bash', [['--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}'], '.sh']],
  ['sh', [['-e', '{0}'], '.sh']],
  ['python', [['{0}'], '.py']],
  ['pwsh', [['-command', ". '{0}'"], '.ps1']],
  ['powershell', [['-command', ". '{0}'"], '.ps1']],
]);

const forPowerShell = (script: string): string =>
  `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`;

/** The command expects its `files` in `folder`. A `run:` step's stub gets the script, and then the words of `shell:`. */
export function commandOf(
  { entry }: Stage,
  env: Env,
  folder: string,
): Pick<Run, 'command' | 'cwd' | 'files'> {
  const workspace = env.GITHUB_WORKSPACE ?? '';
  if (entry) return { command: [process.execPath, entry], cwd: workspace };
  const [script = '', ...shell] = process.argv.slice(2);
  const [program = '', ...given] = shell.length ? shell : ['bash', '-e', script];
  const [usual = [], ending = ''] = SHELLS.get(program.toLowerCase()) ?? [];
  const words = given.length ? given : usual.map((word) => word.replace('{0}', () => script));
  if (!words.join().includes(script)) throw new Error(`its \`shell: ${program}\` lacks \`{0}\``);
  const name = `script-${process.pid}${ending}`;
  const text = readFileSync(script, 'utf8');
  return {
    command: [program, ...words.map((word) => word.replaceAll(script, () => `${folder}/${name}`))],
    cwd: resolve(workspace, env[DIRECTORY] ?? ''),
    files: { [name]: ending === '.ps1' ? forPowerShell(text) : text },
  };
}

/** For a trusted use of an action, and for audit. Gives the exit code. */
export async function runOutside(stage: Stage, env: Env, nodeFlags: string[] = []): Promise<number> {
  const temp = env.RUNNER_TEMP ?? '';
  const { command, cwd, files = {} } = commandOf(stage, env, temp);
  for (const [name, text] of Object.entries(files)) writeFileSync(`${temp}/${name}`, text);
  const [program = '', ...args] = command;
  const child = spawn(program, stage.entry ? [...nodeFlags, ...args] : args, { cwd, env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}
