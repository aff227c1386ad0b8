// `main` runs in every job and must start as fast as Node itself, so this file imports no package.
import { appendFileSync, existsSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Env } from '../../host/env.js';
import { tryTo } from '../../protocol/errors.js';

/** What `pre` hands to `main`. */
export interface PreResult {
  refused: boolean;
  outputs: Record<'verdict' | 'trust-tier' | 'origin' | 'head-sha' | 'report', string>;
}

/** Adds to one of the runner's command files. Neither the name nor the value can start another assignment. */
export function assign(file: string | undefined, name: string, value: string): void {
  let end = 'END';
  while (value.includes(end)) end += `_${end}`;
  if (file && /^[^=<\r\n]+$/.test(name)) appendFileSync(file, `${name}<<${end}\n${value}\n${end}\n`);
}

/** As @actions/core would, whose import takes as long as Node's own start. */
export function setOutputs({ GITHUB_OUTPUT }: Env, values: Record<string, string>): void {
  if (!GITHUB_OUTPUT)
    throw new Error(
      'GITHUB_OUTPUT is not set. jobguard needs a GitHub Actions runner of version 2.297 or later.',
    );
  for (const [name, value] of Object.entries(values)) {
    // A workflow may put an output into a script.
    if (/[\r\n]/.test(value)) throw new Error(`The value of ${name} holds a line break.`);
    assign(GITHUB_OUTPUT, name, value);
  }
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
  return tryTo(() => {
    const outcome = JSON.parse(env.STATE_outcome ?? '') as PreResult;
    const folder = basename(dirname(outcome.outputs.report));
    const report = resolve(env.RUNNER_TEMP ?? '', folder, 'report.json');
    const isLeft = folder.startsWith('jobguard-') && outcome.outputs.report === report && existsSync(report);
    return isLeft ? outcome : undefined;
  });
}
