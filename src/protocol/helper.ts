// The hook's one request to /opt/jobguard/helper, on its standard input, and the answer on its standard output.
import type { Readable } from 'node:stream';
import { FactError, messageOf, refusal, type Fact } from './errors.js';
import { readMessage } from './messages.js';

export const HELPER_VERSION = 1;

/** GitHub caps an event's payload at 25 MB. */
const MAX_BYTES = 32 * 1024 * 1024;

export interface HelperAnswer<T> {
  reply?: T;
  failed: Fact[];
}

export function replyOf<T>({ reply, failed }: HelperAnswer<T>): T {
  if (!reply) throw new FactError(failed);
  return reply;
}

/** Never in root: the request holds the event. */
export async function readHelperRequest(input: Readable): Promise<Record<string, unknown>> {
  const request = await readMessage(input, MAX_BYTES).catch((error: unknown) => {
    throw refusal(`The request cannot be read: ${messageOf(error)}.`);
  });
  if (request.version === HELPER_VERSION) return request;
  throw refusal(
    "The request's version is not valid. The action and the installed jobguard may be of different versions.",
  );
}

/** What describes the job. No URL, no path but the workspace, and nothing that describes the machine. */
const JOB_VARIABLE =
  /^(RUNNER_NAME|GITHUB_(EVENT_NAME|REPOSITORY(_ID|_OWNER(_ID)?)?|REF(_NAME|_TYPE|_PROTECTED)?|SHA|(HEAD|BASE)_REF|(TRIGGERING_)?ACTOR(_ID)?|RUN_(ID|ATTEMPT|NUMBER)|JOB|WORKFLOW(_REF|_SHA)?|WORKSPACE))$/;

export function jobVariables(env: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => JOB_VARIABLE.test(name) && typeof value === 'string'),
  );
}
