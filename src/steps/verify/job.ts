// What the files do not show: what the job's supervisor has held and seen, and what its sandboxed steps have done.
import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { reportOf } from '../../client/own-job.js';
import type { Env } from '../../host/env.js';
import { isAlive } from '../../host/proc.js';
import type { Finding } from '../../protocol/finding.js';
import { idOf, isWithin } from '../../protocol/places.js';
import { egressFinding } from '../../report/findings/egress.js';
import { verifyFinding } from '../../report/findings/verify.js';
import { trafficFindings } from '../guard/reading.js';
import { guardSettings } from '../later.js';
import { historyIn, readHistory, type History } from '../sandbox/site.js';
import type { Change } from './source/source.js';
import type { Checked } from './verify.js';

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

export async function checkMeasures(step: Checked): Promise<Finding[]> {
  const { env, job, terms } = step;
  if (!job) return [withoutSupervisor(env)];
  const { findings, status, egress } = await reportOf(idOf(job.owner));
  step.status = status;
  step.traffic = egress?.traffic;
  const settings = {
    // In `mode: audit` the filter only records, whatever the workflow asked for.
    'egress-policy': status.enforce ? status.policy : (guardSettings(env)?.egressPolicy ?? status.policy),
    'fail-on-blocked': true,
    'ignore-blocked': terms.ignored,
  };
  const judged = (egress ? trafficFindings(egress, settings) : []).map((finding): Finding => {
    if (finding.id === 'egress-tampered') return { ...finding, severity: 'error' };
    return finding.id === 'egress-blocked' && job.hook ? { ...finding, fix: UNDER_HOOK } : finding;
  });
  return [...findings, ...judged];
}

const historyOf = ({ RUNNER_TEMP: temp = '' }: Env): History =>
  readHistory(existsSync(temp) ? historyIn(temp) : '');

/** The tracked files of a checkout that were changed in a layer, where a build may have used them. */
export function changedInLayers(env: Env, checkout: string): Change[] {
  const root = existsSync(checkout) ? realpathSync.native(checkout) : checkout;
  const changes = new Map(historyOf(env).changed.map((change) => [change.path, change]));
  return [...changes.values()].flatMap(({ path, ...rest }) =>
    isWithin(root, path) ? { ...rest, path: relative(root, path) } : [],
  );
}

/** Gives a function for the end of the checks, which names the steps that could export files meanwhile or later. */
export function watchWriters(env: Env): () => Finding[] {
  const ended = historyOf(env).runs.map(({ launcher }) => !isAlive(launcher));
  return () =>
    historyOf(env).runs.flatMap(({ step, writes }, index) =>
      writes.length > 0 && !ended[index]
        ? verifyFinding(
            'verify-sandbox-running',
            `The sandboxed step ${step} has \`--write\`, and had not ended.`,
          )
        : [],
    );
}
