// The systemd drop-in that gives a runner a mount namespace of its own.
import { existsSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { listenersOf } from '../../host/installed/registrations.js';
import { boundPaths } from '../../host/installed/throwaway.js';
import { cgroupOf } from '../../host/proc.js';
import { mustRun, runProgram } from '../../host/programs.js';
import { makeFolder, writeWhole } from '../../host/stored.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { readAs } from './survey.js';

const UNIT = /^\w[\w:.@\\-]*\.service$/;

export const dropInOf = (unit: string): string => `/etc/systemd/system/${unit}.d/jobguard.conf`;

/** svc.sh leaves the unit's name in `.service`. A job can write that file, so systemd has the last word. */
export async function unitOf({ dir, account }: InstalledRunner, known?: string): Promise<string | undefined> {
  const running = listenersOf(account).flatMap((listener) =>
    listener.dir === dir ? (cgroupOf(listener.pid)?.split('/') ?? []) : [],
  );
  const noted = existsSync(`${dir}/.service`)
    ? readAs(account, `${dir}/.service`, 4096).toString().trim()
    : '';
  for (const unit of [...running, basename(noted), known ?? ''].filter((name) => UNIT.test(name))) {
    const { stdout } = await runProgram('systemctl', [
      'show',
      '--property=User,ExecStart,WorkingDirectory',
      unit,
    ]);
    const lines = stdout.split('\n');
    const isUsers = [account.name, account.uid].some((user) => lines.includes(`User=${user}`));
    if (isUsers && (stdout.includes(`path=${dir}/`) || lines.includes(`WorkingDirectory=${dir}`)))
      return unit;
  }
  return undefined;
}

export function dropInText(runner: InstalledRunner): string {
  const paths = boundPaths(runner);
  const odd = paths.find((path) => /["\\\p{Cc}]/u.test(path));
  if (odd)
    throw new Error(`The path ${odd} cannot be written in a systemd unit. Give the folder a plainer name.`);
  // With the dash, a missing folder has the hook refuse jobs and say why. Without it, the service would not start.
  const lines = [
    '# Written by `jobguard install`, for `host.throwaway`.',
    '[Service]',
    'PrivateMounts=yes',
    'PrivateIPC=yes',
    `WorkingDirectory=${runner.dir}`,
    ...paths.map((path) => `BindPaths="-${path}"`),
  ];
  return `${lines.join('\n').replaceAll('%', '%%')}\n`;
}

export function hasDropIn(runner: InstalledRunner, unit: string): boolean {
  return existsSync(dropInOf(unit)) && readFileSync(dropInOf(unit), 'utf8') === dropInText(runner);
}

export async function writeDropIn(runner: InstalledRunner, unit: string): Promise<void> {
  if (hasDropIn(runner, unit)) return;
  makeFolder(dirname(dropInOf(unit)));
  writeWhole(dropInOf(unit), dropInText(runner), 0o644);
  await mustRun('systemctl', ['daemon-reload']);
}

export async function removeDropIn(unit: string): Promise<void> {
  rmSync(dropInOf(unit), { force: true });
  try {
    rmdirSync(dirname(dropInOf(unit)));
  } catch {
    // It is not there, or holds an admin's drop-ins.
  }
  // A systemd that is not running has nothing to forget.
  await runProgram('systemctl', ['daemon-reload']);
}
