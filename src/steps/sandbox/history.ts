// What one sandboxed step leaves for the next. The file lies where no sandbox sees it, and steps that run at once
// each append a line.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Endpoint } from '../../endpoints/endpoint.js';

export interface HistoryEntry {
  /** Real paths that a sandbox could write, and so may hold its symlinks. */
  written?: string[];
  checkouts?: string[];
  /** When a sandboxed step began and ended. */
  times?: [number, number][];
  /** The entries of an `--allow`, and what they stand for. */
  lists?: [string, Endpoint[]][];
  /** From GITHUB_ENV: the name, the value, and a hash of what the variable then was outside. */
  variables?: [string, string, string][];
  /** From GITHUB_PATH, in the order of adding. */
  path?: string[];
}

export function addToHistory(folder: string, entry: HistoryEntry): void {
  appendFileSync(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}

export function readHistory(folder: string): Required<HistoryEntry> {
  const lines = existsSync(`${folder}/history`) ? readFileSync(`${folder}/history`, 'utf8').split('\n') : [];
  const entries = lines.filter(Boolean).map((line) => JSON.parse(line) as HistoryEntry);
  return {
    written: [...new Set(entries.flatMap(({ written = [] }) => written))],
    checkouts: [...new Set(entries.flatMap(({ checkouts = [] }) => checkouts))],
    times: entries.flatMap(({ times = [] }) => times),
    lists: entries.flatMap(({ lists = [] }) => lists),
    variables: entries.flatMap(({ variables = [] }) => variables),
    path: entries.flatMap(({ path = [] }) => path),
  };
}
