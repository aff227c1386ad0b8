import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { decodeText } from '../host/text.js';
import { messageOf } from '../protocol/errors.js';
import type { FindingId } from '../protocol/fact.js';
import { FindingError } from '../protocol/finding.js';
import { WIPE_SCOPES } from '../protocol/limits.js';
import type { Report } from '../protocol/report.js';
import { TIERS } from '../protocol/tier.js';
import { policyFinding } from './findings/policy.js';

const text = z.string();
const count = z.int().check(z.minimum(0));

export const TRAFFIC = z.object({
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

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message quotes the file, which may be anything.
    throw unreadable(file, 'is not JSON, or is cut short');
  }
}

export function parseReport(text: string, file: string): Report {
  const parsed = REPORT.safeParse(parseJson(text, file));
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  throw unreadable(
    file,
    `is not a version 1 report of jobguard${field ? `: \`${field}\` is missing or wrong` : ''}`,
  );
}
