// All that `install` writes but `.env` and the log, as one value: equal before and after, it has changed nothing.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { COMMAND_LINK, filesOf, NODE, PROGRAM_DIR, SUDOERS } from '../../host/installed/layout.js';
import { installedRunner } from '../../host/installed/registry.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { dropInOf } from './throwaway.js';

function printsOf(path: string): unknown[] {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  if (!stat) return [];
  const own = [path, stat.mode, stat.uid];
  const names = stat.isDirectory() ? readdirSync(path).sort() : undefined;
  if (names) return [own, ...names.flatMap((name) => printsOf(`${path}/${name}`))];
  // Node is large, and is replaced only by another.
  if (!stat.isFile() || path === NODE) return [own, stat.ino];
  return [own, createHash('sha256').update(readFileSync(path)).digest('hex')];
}

export function footprintOf({ id, dir, throwaway }: InstalledRunner): string {
  const { policy, network, token, baseline } = filesOf(id);
  const dropIn = throwaway?.unit ? [dropInOf(throwaway.unit)] : [];
  return JSON.stringify([
    [PROGRAM_DIR, COMMAND_LINK, SUDOERS, policy, network, token, ...dropIn].flatMap(printsOf),
    // A restart of the runner is not this command's change.
    { ...installedRunner(dir), listenersWithoutHook: undefined },
    existsSync(baseline),
  ]);
}
