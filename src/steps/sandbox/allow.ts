import { fitEndpoints } from '../../endpoints/ceiling.js';
import type { Endpoint } from '../../endpoints/endpoint.js';
import type { Env } from '../../host/env.js';
import { verdictOf, type Finding } from '../../protocol/finding.js';
import type { JobView } from '../../protocol/requests.js';
import { someOf } from '../../report/text.js';
import { readEndpoints } from '../later.js';
import { wrongFlag } from './flags.js';

/** The supervisor cuts the list down to the job's whatever this finds. A step that would then fail oddly fails here. */
export function readAllow(
  entries: string[],
  env: Env,
  record: JobView,
): { endpoints: Endpoint[]; refusal?: Finding[] } {
  const { endpoints, findings } = readEndpoints('--allow', entries.join('\n'), env, record);
  if (verdictOf(findings) === 'fail') return { endpoints, refusal: findings };
  const { excess } = fitEndpoints(record.limits.endpoints, endpoints);
  if (record.limits.policy !== 'block' || excess.length === 0) return { endpoints };
  const { findings: refusal } = wrongFlag(
    `\`--allow\` is wider than the job's list: ${someOf(excess)}.`,
    "Add these to the guard's `allowed-endpoints`, and to that of any `lock` before this step.",
  );
  return { endpoints, refusal };
}
