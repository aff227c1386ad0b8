// The hook's one request to /opt/jobguard/helper, on its standard input, and the answer on its standard output.
import type { Readable } from 'node:stream';
import { PROTOCOL, readMessage } from './channel.js';
import { messageOf, refusal } from './errors.js';
import type { HookAnswer } from './installed.js';

/** GitHub caps an event's payload at 25 MB. */
const MAX_BYTES = 32 * 1024 * 1024;

interface HookRequest {
  env: Record<string, string>;
  event: unknown;
}

export interface HelperCalls {
  start(request: HookRequest): HookAnswer;
}

/** Never in root: the request holds the event. */
export async function readHookRequest(input: Readable): Promise<HookRequest> {
  const { version, call, value } = await readMessage(input, MAX_BYTES).catch((error: unknown) => {
    throw refusal(`The request cannot be read: ${messageOf(error)}.`);
  });
  if (version !== PROTOCOL) throw refusal('The caller and the installed jobguard are of different versions.');
  if (call !== 'start') throw refusal('The helper has no such call.');
  return value as HookRequest;
}

/** What describes the job. No URL, no path but the workspace, and nothing that describes the machine. */
const JOB_VARIABLE =
  /^(RUNNER_NAME|GITHUB_(EVENT_NAME|REPOSITORY(_ID|_OWNER(_ID)?)?|REF(_NAME|_TYPE|_PROTECTED)?|SHA|(HEAD|BASE)_REF|(TRIGGERING_)?ACTOR(_ID)?|RUN_(ID|ATTEMPT|NUMBER)|JOB|WORKFLOW(_REF|_SHA)?|WORKSPACE))$/;

export function jobVariables(env: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => JOB_VARIABLE.test(name) && typeof value === 'string'),
  );
}
