// What the runner would have started for a stage.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import type { Env } from '../../host/env.js';
import { DIRECTORY, SHELL, type Stage } from './stage.js';

export interface Command {
  command: string[];
  cwd: string;
  /** Files that the command expects in the given folder. */
  files: Record<string, string>;
}

const POWERSHELL: [string, string] = [`-command ". '{0}'"`, '.ps1'];
/** The runner's own arguments for each, and the ending of its script's name. */
const SHELLS = new Map<string, [string, string]>([
  ['bash', ['--noprofile --norc -e -o pipefail {0}', '.sh']],
  ['sh', ['-e {0}', '.sh']],
  ['python', ['{0}', '.py']],
  ['pwsh', POWERSHELL],
  ['powershell', POWERSHELL],
]);

const forPowerShell = (script: string): string =>
  `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`;

export function commandOf({ entry }: Stage, env: Env, folder: string): Command {
  const workspace = env.GITHUB_WORKSPACE ?? '';
  if (entry) return { command: [process.execPath, entry], cwd: workspace, files: {} };
  const [program = '', ...given] = (env[SHELL] ?? '').replace(/^$/, 'bash -e {0}').split(' ');
  const [usual = '', ending = ''] = SHELLS.get(program.toLowerCase()) ?? [];
  const format = given.join(' ').trim() || usual;
  if (!format.includes('{0}')) throw new Error(`its \`shell: ${program}\` lacks \`{0}\``);
  const name = `script-${process.pid}${ending}`;
  const words = (format.match(/(?:\\"|"(?:\\"|[^"])*"?|[^ \t"])+/g) ?? []).map((word) =>
    word.replace(
      /\\(")|"|(\{)\{|(\})\}|(\{0\})/g,
      (_, quote?: string, open?: string, close?: string, file?: string) =>
        file ? `${folder}/${name}` : (quote ?? open ?? close ?? ''),
    ),
  );
  const script = readFileSync(process.argv[2] ?? '', 'utf8');
  return {
    command: [program, ...words],
    cwd: resolve(workspace, env[DIRECTORY] ?? ''),
    files: { [name]: ending === '.ps1' ? forPowerShell(script) : script },
  };
}

/** For a trusted use of an action, and for audit. Gives the exit code. */
export async function runOutside(
  { command: [program = '', ...args], cwd }: Command,
  env: Env,
): Promise<number> {
  const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}
