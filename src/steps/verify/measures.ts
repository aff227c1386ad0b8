// What the supervisor has held and seen so far.
import { reportOf } from '../../client/own-job.js';
import type { Env } from '../../host/env.js';
import type { Finding } from '../../protocol/finding.js';
import { idOf } from '../../protocol/places.js';
import type { JobView, Status } from '../../protocol/requests.js';
import type { Traffic } from '../../protocol/traffic.js';
import { egressFinding } from '../../report/findings/egress.js';
import { verifyFinding } from '../../report/findings/verify.js';
import { trafficFindings } from '../guard/reading.js';
import { guardSettings, verifyTerms } from '../later.js';

export interface Held {
  findings: Finding[];
  status?: Status;
  traffic?: Traffic[];
}

const UNDER_HOOK = `${egressFinding.types['egress-blocked'].fix} On an installed runner, \`verify\` takes \`ignore-blocked\` from the host policy alone.`;

function withoutSupervisor(env: Env): Finding {
  const saved = guardSettings(env);
  if (saved?.mode === 'enforce' && saved.egressPolicy === 'block')
    return egressFinding(
      'egress-agent-lost',
      'The guard was to block egress, and the job has no supervisor.',
    );
  return verifyFinding(
    'verify-unsupervised',
    saved ? 'The guard could start none.' : 'No guard ran before this step.',
  );
}

export async function readMeasures(env: Env, record: JobView | undefined): Promise<Held> {
  if (!record) return { findings: [withoutSupervisor(env)] };
  const { findings, status, egress } = await reportOf(idOf(record.owner));
  const settings = {
    // In `mode: audit` the filter only records, whatever the workflow asked for.
    'egress-policy': status.enforce ? status.policy : (guardSettings(env)?.egressPolicy ?? status.policy),
    'fail-on-blocked': true,
    'ignore-blocked': verifyTerms(env, record).ignored,
  };
  const judged = (egress ? trafficFindings(egress, settings) : []).map((finding): Finding => {
    if (finding.id === 'egress-tampered') return { ...finding, severity: 'error' };
    return finding.id === 'egress-blocked' && record.hook ? { ...finding, fix: UNDER_HOOK } : finding;
  });
  return { findings: [...findings, ...judged], status, traffic: egress?.traffic };
}
