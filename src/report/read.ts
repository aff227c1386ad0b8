// What `jobguard suggest` reads: a JSON report, a job's log, and an installed runner's log.
import { readFileSync } from 'node:fs';
import { unescape } from 'node:querystring';
import * as z from 'zod/mini';
import { formatEndpoint } from '../endpoints/endpoint.js';
import { decodeText } from '../host/text.js';
import { messageOf, tryTo } from '../protocol/errors.js';
import type { FindingId } from '../protocol/fact.js';
import { FindingError, TIERS, type Report } from '../protocol/finding.js';
import { WIPE_SCOPES } from '../protocol/limits.js';
import { policyFinding } from './findings/policy.js';
import { validEndpoints, type Egress } from './suggest.js';
import { counted } from './text.js';

const text = z.string();
const count = z.int().check(z.minimum(0));

const TRAFFIC = z.object({
  host: text,
  protocol: text,
  port: count,
  outcome: z.enum(['allowed', 'blocked']),
  count,
  reason: z.optional(text),
  platform: z.optional(z.literal(true)),
  process: z.optional(text),
  container: z.optional(text),
});

const finding = z.object({
  // A later jobguard may have ids that this one lacks.
  id: z.custom<FindingId>((id) => typeof id === 'string'),
  severity: z.enum(['error', 'warning', 'notice']),
  kind: z.enum(['refused', 'unverified', 'invalid', 'advice']),
  title: text,
  seen: text,
  why: text,
  fix: text,
  location: z.optional(z.object({ file: text, line: z.optional(count) })),
});

// Unknown fields are dropped, not refused: a later jobguard may add some within the same version.
const REPORT: z.ZodMiniType<Report> = z.object({
  version: z.literal(1),
  verdict: z.enum(['pass', 'fail']),
  mode: z.enum(['enforce', 'audit']),
  trustTier: z.enum(TIERS),
  origin: z.enum(['same-repo', 'fork', 'unknown', 'none']),
  headSha: text,
  job: z.object({ repository: text, event: text, ref: text, actor: text, runId: text, runner: text }),
  findings: z.array(finding),
  wiped: z.array(z.object({ scope: z.enum(WIPE_SCOPES), removed: count })),
  lockdown: z.optional(z.enum(['sudo', 'sudo-and-containers'])),
  lockAfter: z.optional(text),
  usedRoot: z.optional(z.array(text)),
  egress: z.optional(
    z.object({
      policy: z.enum(['block', 'audit']),
      scope: z.enum(['machine', 'job']),
      traffic: z.array(TRAFFIC),
      unlisted: count,
      incomplete: z.optional(z.literal(true)),
      restarts: count,
      tampering: z.array(text),
      allowedEndpoints: z.array(text),
    }),
  ),
});

const HOST_LINE = z.looseObject({
  version: z.literal(1),
  type: z.string(),
  worker: z.optional(z.number()),
  repository: z.optional(z.string()),
  job: z.optional(z.object({ repository: z.string() })),
});
const BLOCKED = z.extend(z.omit(TRAFFIC, { outcome: true }), { policy: z.enum(['block', 'audit']) });

export function unreadable(file: string, cause: string): FindingError {
  return new FindingError([policyFinding('report-unreadable', `${file} ${cause}.`, { location: { file } })]);
}

export function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw unreadable(path, `cannot be opened: ${messageOf(error)}`);
  }
}

/** Undefined for other text. The parser's message is dropped, since it quotes the file, which may be anything. */
const jsonIn = (text: string): unknown => tryTo((): unknown => JSON.parse(text));

export function parseReport(text: string, file: string): Report {
  const json = jsonIn(text);
  if (json === undefined) throw unreadable(file, 'is not JSON, or is cut short');
  const parsed = REPORT.safeParse(json);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  const detail = field ? `: \`${field}\` is missing or wrong` : '';
  throw unreadable(file, `is not a version 1 report of jobguard${detail}`);
}

export const INCOMPLETE =
  'is from a job that had calls blocked, or more destinations than the filter records';

// At the start of a line, or after the runner's timestamp or act's bar, so that text quoted within a line does not count.
const LINE = /(?:^|\dZ |\] +\| )jobguard ([a-z-]+) \((\d+)(, incomplete)?\):(.*)/gm;

function endpointIn(word: string): string[] {
  // The runner prints a secret as `***`, which must not be taken for a wildcard.
  return word.includes('***') ? [] : validEndpoints([word]).map(formatEndpoint);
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

export interface HostLog {
  /** By repository, or '' where the log does not say, and then by the policy that was in force. */
  calls: Map<string, Egress[]>;
  damagedLines: number;
}

/** A rotated or shipped part may begin in the middle of a line. */
export function isHostLog(text: string): boolean {
  return (
    /^\{.*"type": ?"(verdict|blocked|clean-up|install|uninstall|accept)"/m.test(text) && /"time":/.test(text)
  );
}

function emptyFilter(policy: Egress['policy']): Egress {
  return { policy, scope: 'job', traffic: [], unlisted: 0, restarts: 0, tampering: [], allowedEndpoints: [] };
}

export function readHostLog(text: string): HostLog {
  const log: HostLog = { calls: new Map(), damagedLines: 0 };
  // An earlier release names the repository only in the verdict that the same worker got.
  const repositories = new Map<number | undefined, string | undefined>();
  for (const line of text.split(/\r?\n/).filter((each) => each.trim())) {
    const entry = HOST_LINE.safeParse(jsonIn(line)).data;
    if (entry?.type === 'verdict') repositories.set(entry.worker, entry.job?.repository);
    if (entry && entry.type !== 'blocked') continue;
    const { data } = BLOCKED.safeParse(entry);
    if (!entry || !data) {
      log.damagedLines++;
      continue;
    }
    const { policy, ...row } = data;
    const repository = entry.repository ?? repositories.get(entry.worker) ?? '';
    const filters = log.calls.get(repository) ?? [];
    const filter = filters.find((each) => each.policy === policy) ?? emptyFilter(policy);
    if (!filters.includes(filter)) log.calls.set(repository, [...filters, filter]);
    filter.traffic.push({ ...row, outcome: 'blocked' });
  }
  return log;
}
