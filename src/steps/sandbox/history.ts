// What sandboxed steps leave for later ones, and for `verify`. It lies where no sandbox sees it.
import { appendFileSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { ProcessId } from '../../protocol/process.js';

export interface History {
  /** Each run, noted before it starts. `writes` are real paths, which may then hold a sandbox's symlinks. */
  runs: { launcher: ProcessId; step: string; layer: string; writes: string[] }[];
  /** Tracked files that a step changed or deleted in its layer, and that stayed as they were outside. */
  changed: { path: string; change: 'changed' | 'deleted' | 'mode' | 'type'; step: string }[];
  /** What steps exported straight into a hidden folder. It is theirs to see again. */
  revealed: string[];
  /** From GITHUB_ENV: the layer, the name, the value, and a hash of what the variable then was outside. */
  variables: [string, string, string, string][];
  /** From GITHUB_PATH, in the order of adding, each after its layer. */
  path: [string, string][];
  /** The reflog lines that have been reported. */
  commits: string[];
  /** Answers that are slow to work out, each after its question. */
  cache: [string, unknown][];
}

export const historyIn = (temp: string): string => join(realpathSync.native(temp), 'jobguard-sandbox');

/** Steps that run at once each append a line. */
export function addToHistory(folder: string, entry: Partial<History>): void {
  appendFileSync(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}

export function readHistory(folder: string): History {
  const text = existsSync(`${folder}/history`) ? readFileSync(`${folder}/history`, 'utf8') : '';
  const history = { runs: [], changed: [], revealed: [], variables: [], path: [], commits: [], cache: [] };
  for (const line of text.split('\n').filter(Boolean))
    for (const [key, items] of Object.entries(JSON.parse(line) as Record<string, never[]>))
      history[key as keyof History] = history[key as keyof History].concat(items);
  return history;
}

/** FNV-1a. It only tells whether a value has changed, without keeping it. */
export function markOf(value = ''): string {
  return String(Buffer.from(value).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5));
}

/** The other launchers' runs in a layer. */
export function othersIn({ runs }: History, layer: string): History['runs'] {
  return runs.filter((run) => run.layer === layer && run.launcher.pid !== process.pid);
}
