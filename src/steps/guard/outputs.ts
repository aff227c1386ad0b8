// `main` runs in every job and must start as fast as Node itself, so this file imports no package.
import { appendFileSync, existsSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Env } from '../../host/env.js';

/** What `pre` hands to `main`. */
export interface PreResult {
  refused: boolean;
  outputs: Record<'verdict' | 'trust-tier' | 'origin' | 'head-sha' | 'report', string>;
}

/** As @actions/core would, whose import takes as long as Node's own start. */
export function setOutputs(env: Env, values: Record<string, string>): void {
  const path = env.GITHUB_OUTPUT;
  if (!path)
    throw new Error(
      'GITHUB_OUTPUT is not set. jobguard needs a GitHub Actions runner of version 2.297 or later.',
    );
  const lines = Object.entries(values).map(([name, value]) => {
    // A line break would start a second assignment.
    if (/[\r\n]/.test(value)) throw new Error(`The value of ${name} holds a line break.`);
    // The toolkit's form, with a delimiter that is too long to be the value.
    const end = '_'.repeat(value.length + 1);
    return `${name}<<${end}\n${value}\n${end}\n`;
  });
  appendFileSync(path, lines.join(''));
}

/** A new place for this step's report, under a name that no workflow can know beforehand. */
export function newReportPath(env: Env): string {
  if (!env.RUNNER_TEMP) throw new Error('RUNNER_TEMP is not set. jobguard runs only as a step of a job.');
  return join(mkdtempSync(resolve(env.RUNNER_TEMP, 'jobguard-')), 'report.json');
}

/**
 * Undefined when `pre` did not run. A workflow's `env` can then supply any STATE_ variable, and so claim a pass.
 * It cannot make a file, so the claim counts only with the report that `pre` left in this job's temporary folder.
 */
export function savedOutcome(env: Env): PreResult | undefined {
  try {
    const outcome = JSON.parse(env.STATE_outcome ?? '') as PreResult;
    const folder = basename(dirname(outcome.outputs.report));
    const report = resolve(env.RUNNER_TEMP ?? '', folder, 'report.json');
    return folder.startsWith('jobguard-') && outcome.outputs.report === report && existsSync(report)
      ? outcome
      : undefined;
  } catch {
    return undefined;
  }
}
