// What the commands that work on a runner's directory share.
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installedRunner, installedRunners } from '../../host/installed/registry.js';
import { isRoot } from '../../host/programs.js';
import { isLinux } from '../../host/system.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { UsageError, type Arguments } from './command.js';

export type RunnerArguments = Arguments<{ 'runner-dir': { value: string }; wait: object }>;

export function requireRoot(command: string): void {
  if (!isLinux) throw new UsageError(`${command} works only on Linux.`);
  if (!isRoot()) throw new UsageError(`${command} needs root: run it with sudo.`);
}

export function isRunnerDir(dir: string): boolean {
  return ['Runner.Worker', 'Runner.Worker.exe'].some((name) => existsSync(join(dir, 'bin', name)));
}

export function runnerDirAt(path: string): string {
  if (!existsSync(path)) throw new UsageError(`${path} does not exist.`);
  if (isRunnerDir(path)) return realpathSync(path);
  const advice = "--runner-dir is the folder that holds the runner's config.sh.";
  throw new UsageError(`${path} has no bin/Runner.Worker. ${advice}`);
}

/** The directory itself may be gone by now. */
export function installedAt(path: string): InstalledRunner | undefined {
  return installedRunner(existsSync(path) ? realpathSync(path) : resolve(path));
}

export function notInstalled(path: string | undefined): string {
  const others = installedRunners().map(({ dir }) => dir);
  return `jobguard is not installed for ${path ?? 'any runner'}.${others.length ? ` It is for: ${others.join(', ')}.` : ''}`;
}

export function sizeText(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(bytes || 1) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${['B', 'kB', 'MB', 'GB', 'TB'][power] ?? ''}`;
}
