// What `jobguard suggest` reads: a JSON report, a job's log, and an installed runner's log.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import * as z from 'zod/mini';
import { formatEndpoint } from '../endpoints/endpoint.js';
import { decodeText } from '../host/text.js';
import { messageOf, tryTo, type FindingId } from '../protocol/errors.js';
import { FindingError, TIERS, type Report } from '../protocol/finding.js';
import { WIPE_SCOPES } from '../protocol/limits.js';
import { policyFinding } from './findings/policy.js';
import { isComplete, validEndpoints, type Egress } from './suggest.js';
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

function unreadable(file: string, cause: string): FindingError {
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

const INCOMPLETE = 'is from a job that had calls blocked, or more destinations than the filter records';

// At the start of a line, or after the runner's timestamp or act's bar, so that text quoted within a line does not count.
const LINE = /(?:^|\dZ |\] +\| )jobguard ([a-z-]+) \((\d+)(, incomplete)?\):(.*)/gm;

function endpointIn(word: string): string[] {
  // The runner prints a secret as `***`, which must not be taken for a wildcard.
  return word.includes('***') ? [] : validEndpoints([word]).map(formatEndpoint);
}

export type Logged = Required<Pick<Source, 'lines' | 'gaps'>>;

function readLog(log: string): Logged {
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
function logsByJob(log: string): Map<string, string> {
  const jobs = new Map<string, string>();
  for (const line of log.split('\n').filter((each) => /jobguard [a-z-]+ \(\d/.test(each))) {
    const [, tabbed, bracketed] = /^(?:([^\t]+)\t[^\t]*\t|\[(.+?)\] +\| )/.exec(line) ?? [];
    const job = (tabbed ?? bracketed ?? '').trim();
    jobs.set(job, `${jobs.get(job) ?? ''}${line}\n`);
  }
  return jobs;
}

/** A rotated or shipped part may begin in the middle of a line. */
function isHostLog(text: string): boolean {
  return (
    /^\{.*"type": ?"(verdict|blocked|clean-up|install|uninstall|accept)"/m.test(text) && /"time":/.test(text)
  );
}

function emptyFilter(policy: Egress['policy']): Egress {
  return { policy, scope: 'job', traffic: [], unlisted: 0, restarts: 0, tampering: [], allowedEndpoints: [] };
}

const ONLY_BLOCKED =
  "A runner's log has only the calls that its list lacked. Add these entries to that list.";

/** One source for each repository, or '' where the log does not say, and each policy that was in force. */
function hostSources(file: string, text: string): Source[] {
  const calls = new Map<string, Egress[]>();
  let damagedLines = 0;
  // An earlier release names the repository only in the verdict that the same worker got.
  const repositories = new Map<number | undefined, string | undefined>();
  for (const line of text.split(/\r?\n/).filter((each) => each.trim())) {
    const entry = HOST_LINE.safeParse(jsonIn(line)).data;
    if (entry?.type === 'verdict') repositories.set(entry.worker, entry.job?.repository);
    if (entry && entry.type !== 'blocked') continue;
    const { data } = BLOCKED.safeParse(entry);
    if (!entry || !data) {
      damagedLines++;
      continue;
    }
    const { policy, ...row } = data;
    const repository = entry.repository ?? repositories.get(entry.worker) ?? '';
    const filters = calls.get(repository) ?? [];
    const filter = filters.find((each) => each.policy === policy) ?? emptyFilter(policy);
    if (!filters.includes(filter)) calls.set(repository, [...filters, filter]);
    filter.traffic.push({ ...row, outcome: 'blocked' });
  }
  const gaps = damagedLines ? [`has ${counted(damagedLines, 'line')} that cannot be read`] : [];
  const sources = [...calls].flatMap(([job, filters]) =>
    filters.map((egress) => ({ ...filterSource(file, egress, gaps), job })),
  );
  return (sources.length ? sources : [{ file, gaps }]).map((source) => ({ ...source, note: ONLY_BLOCKED }));
}

export interface Source extends Pick<Report, 'egress'> {
  file: string;
  /** As a log of several jobs names it. */
  job?: string;
  /** The entries of all of a log's lines, by the name that starts them. */
  lines?: Map<string, string[]>;
  /** Why this file may lack endpoints that its job needs. */
  gaps: string[];
  note?: string;
}

/** Downloaded artifacts and logs arrive as a folder for each job, with other files beside them. */
export function sourcesAt(path: string): Source[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const files = isFolder
    ? readdirSync(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => /\.(json|log|txt|jsonl(\.\d+)?)$/i.test(name))
        .sort()
        .map((name) => join(path, name))
    : [path];
  const sources = files.flatMap((file) => sourcesIn(file, isFolder));
  if (sources.length) return sources;
  throw unreadable(path, 'holds neither a JSON report nor the log of a job that jobguard filtered');
}

function sourcesIn(file: string, amongOthers = false): Source[] {
  const text = readText(file);
  if (isHostLog(text)) return hostSources(file, text);
  if (!/\.json$/i.test(file) && !/^\s*\{/.test(text)) {
    return [...logsByJob(text)].flatMap(([job, log]) => {
      const found = readLog(log);
      return found.lines.size ? { ...found, file, job } : [];
    });
  }
  // By its fields and not by parsing, so that a report that was cut short is still an error.
  const isReport = /"version"\s*:/.test(text) && /"trustTier"\s*:/.test(text);
  return amongOthers && !isReport ? [] : [filterSource(file, parseReport(text, file).egress)];
}

const NO_TRAFFIC = "has no traffic, which is added only at the job's end: pass the job's log instead";

function filterSource(file: string, egress: Source['egress'], gaps: string[] = []): Source {
  const lacking = (gap: string): Source => ({ file, egress, gaps: [gap, ...gaps] });
  if (!egress) return lacking('is from a job that raised no filter');
  if (!egress.traffic.length) return lacking(NO_TRAFFIC);
  return isComplete(egress) ? { file, egress, gaps } : lacking(INCOMPLETE);
}
