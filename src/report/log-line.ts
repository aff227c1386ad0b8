// The report gets its traffic in `post`, after the last step that could upload it. The log is what outlives the job.
import { escape, unescape } from 'node:querystring';
import { formatEndpoint } from '../endpoints/endpoint.js';
import { parseEndpoint } from '../endpoints/grammar.js';
import { Rejection } from '../endpoints/rejection.js';
import type { Env } from '../host/env.js';
import type { Report } from '../protocol/report.js';
import { foldedInLog } from './log.js';
import { NEEDS } from './suggest.js';
import { counted } from './text.js';

export const INCOMPLETE =
  'is from a job that had calls blocked, or more destinations than the filter records';

// At the start of a line, or after the runner's timestamp or act's bar, so that text quoted within a line does not count.
const LINE = /(?:^|\dZ |\] +\| )jobguard ([a-z-]+) \((\d+)(, incomplete)?\):(.*)/gm;

/** One line that `jobguard suggest` finds again. It is not JSON, since a secret in JSON makes the runner mask braces. */
export function logLine(name: string, entries: readonly string[], isComplete = true): string {
  const words = entries.map((entry) => entry.replace(/[\s%#\p{Cc}\p{Cf}]/gu, escape));
  return [`jobguard ${name} (${entries.length}${isComplete ? '' : ', incomplete'}):`, ...words].join(' ');
}

/** Tells `suggest --write` which job this was, what `enforce` would have refused, and what the job lacks. */
export function logAudit(env: Env, report: Report): void {
  if (report.mode !== 'audit' && report.egress?.policy !== 'audit') return;
  const workflow = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
  const lines = Object.entries({
    job: workflow && env.GITHUB_JOB ? [`${workflow}:${env.GITHUB_JOB}`] : [],
    tier: [report.trustTier],
    refusals: report.findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])),
    ...Object.fromEntries(Object.entries(NEEDS).map(([name, of]) => [name, of(report)])),
  }).map(([name, entries]) => logLine(name, entries));
  console.log(foldedInLog('For `jobguard suggest --write`', lines).join('\n'));
}

function endpointIn(word: string): string[] {
  // The runner prints a secret as `***`, which must not be taken for a wildcard.
  const entry = word.includes('***') ? undefined : parseEndpoint(word);
  return !entry || entry instanceof Rejection ? [] : [formatEndpoint(entry)];
}

export interface Logged {
  /** The entries of all lines, by the name that starts them. */
  lines: Map<string, string[]>;
  /** Why they may be too few. */
  gaps: string[];
}

export function readLog(log: string): Logged {
  const lines: Logged['lines'] = new Map();
  const gaps = new Set<string>();
  for (const [, name = '', count, incomplete, list = ''] of log.matchAll(LINE)) {
    const entries = (list.match(/\S+/g) ?? []).flatMap((word) =>
      name.endsWith('endpoints') ? endpointIn(word) : unescape(word),
    );
    const lost = Number(count) - entries.length;
    if (lost > 0) gaps.add(`lacks ${counted(lost, 'entry', 'entries')}, masked as a secret or cut off`);
    if (incomplete) gaps.add(INCOMPLETE);
    lines.set(name, [...new Set([...(lines.get(name) ?? []), ...entries])]);
  }
  return { lines, gaps: [...gaps] };
}

/** Splits a log of several jobs. `gh run view --log` starts a line with the job and a tab, and act with `[job]`. */
export function logsByJob(log: string): Map<string, string> {
  const jobs = new Map<string, string>();
  for (const line of log.split('\n').filter((each) => /jobguard [a-z-]+ \(\d/.test(each))) {
    const [, tabbed, bracketed] = /^(?:([^\t]+)\t[^\t]*\t|\[(.+?)\] +\| )/.exec(line) ?? [];
    const job = (tabbed ?? bracketed ?? '').trim();
    jobs.set(job, `${jobs.get(job) ?? ''}${line}\n`);
  }
  return jobs;
}
