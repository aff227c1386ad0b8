// The user's side of the root helper: one request on standard input, one reply on standard output.
import { FindingError, type Finding } from '../findings/finding.js';
import { hostFinding } from '../findings/host.js';
import type { Env } from '../host/env.js';
import { asRoot, runProgram } from '../host/programs.js';
import type { Report, Wiped } from '../report/report.js';
import type { WipePlan } from './jobs.js';
import { HELPER } from './layout.js';

export const PROTOCOL = 1;

/** A hook has no time limit of its own, and a large wipe is slow. */
const TIMEOUT_MS = 15 * 60_000;

interface Replies {
  start: { report: Report; reasons: string[] };
  wipe: { findings: Finding[]; wiped: Wiped[] };
}

export type Request = { ask: 'start'; env: Env; event?: unknown } | ({ ask: 'wipe' } & WipePlan);

export type Reply<Ask extends keyof Replies = keyof Replies> = Replies[Ask];

/** Throws a `FindingError` unless the helper has served the request. */
export async function callHelper<Asked extends Request>(request: Asked): Promise<Reply<Asked['ask']>> {
  const [program, ...args] = asRoot([HELPER]) ?? ['sudo'];
  const input = JSON.stringify({ version: PROTOCOL, ...request });
  const { code, stdout, stderr } = await runProgram(program, args, { input, timeoutMs: TIMEOUT_MS });
  if (code !== 0 || !stdout) {
    const cause = stderr.trim().slice(-1000) || `it ended with code ${code}`;
    throw new FindingError([hostFinding('host-unverified', `The root helper ${HELPER} failed: ${cause}`)]);
  }
  const { reply, failed } = JSON.parse(stdout) as { reply?: Reply<Asked['ask']>; failed: Finding[] };
  if (!reply) throw new FindingError(failed);
  return reply;
}
