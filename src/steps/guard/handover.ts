// What `post` needs travels as step state, which the worker keeps in memory. A file could be changed or deleted by the
// very steps that `post` reports on.
import { deflateSync, inflateSync } from 'node:zlib';
import type { Env } from '../../host/env.js';
import type { Settings } from '../../policy/settings.js';
import type { Report } from '../../protocol/finding.js';

export interface Handover {
  report: Report;
  reportPath: string;
  settings: Settings;
  /** Names the job to its supervisor. */
  jobId: string;
}

/** State comes back as environment variables, and Windows allows one 32,767 characters. */
const MAX_PART = 30_000;

/** The parts are of one length, since masking a short last one would garble the log. */
function split(text: string): string[] {
  const size = Math.ceil(text.length / Math.ceil(text.length / MAX_PART));
  return text.match(new RegExp(`.{1,${size}}`, 'g')) ?? [];
}

export function handoverState(handover: Handover | undefined): Record<string, string> {
  const parts = handover ? split(deflateSync(JSON.stringify(handover)).toString('base64')) : [];
  return {
    // Saved even when it is 0: a workflow's `env` can supply any state that is not.
    handover_parts: String(parts.length),
    ...Object.fromEntries(parts.map((part, index) => [`handover_${index}`, part])),
  };
}

/** Undefined when no filter was raised. */
export function savedHandover(env: Env): Handover | undefined {
  const length = Number(env.STATE_handover_parts ?? 0);
  if (length === 0) return undefined;
  const packed = Array.from({ length }, (_, index) => env[`STATE_handover_${index}`]).join('');
  return JSON.parse(inflateSync(Buffer.from(packed, 'base64')).toString()) as Handover;
}
