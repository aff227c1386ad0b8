import { renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Report } from '../protocol/finding.js';

/** Replaces the file in one step, so that a reader never sees half of it and a link at `path` is not followed. */
export function writeReport(path: string, report: Report): void {
  const draft = `${path}.${process.pid}-${Date.now()}`;
  try {
    writeFileSync(draft, `${JSON.stringify(report, undefined, 2)}\n`, { flag: 'wx' });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
