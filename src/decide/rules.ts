// The first half of a decision: which rules hold for this repository.
import { parsePolicy, type Policy } from '../policy/file.js';
import { resolveSettings, type Resolved } from '../policy/layers.js';
import { assignedTier, policiesOf, repositoryTier, type Layers, type TierChoice } from '../policy/tier.js';
import { FindingError, verdictOf, type Finding } from '../protocol/finding.js';
import { trustFinding } from '../report/findings/trust.js';
import { isRecord, required, textAt, valueAt } from './facts/fields.js';
import { answerOf, defaultBranch, personalOwner, visibility, type Evidence } from './facts/lookups.js';
import { triggerOf } from './facts/triggers.js';

export interface RepositoryRules extends TierChoice {
  layers: Layers;
  /** The settings for a job of that tier. */
  own: Resolved;
  /** If one is an error, these are not the rules that were meant, and no job can be judged by them. */
  findings: Finding[];
}

// The payload fields that describe the pull request behind a run.
const OWN_PULL = {
  shas: ['pull_request.head.sha', 'pull_request.merge_commit_sha'],
  branch: 'pull_request.head.ref',
  repository: 'pull_request.head.repo',
};
const UPSTREAM_PULL = {
  shas: ['workflow_run.head_sha'],
  branch: 'workflow_run.head_branch',
  repository: 'workflow_run.head_repository',
};

/** Catches `@${{ github.sha }}`, `@${{ github.head_ref }}` and the like, which hand the policy to the author. */
async function isPullRef(evidence: Evidence, repository: string, ref: string): Promise<boolean> {
  const { run, event } = evidence;
  if (/^(refs\/)?pull\/\d+\/(head|merge)$/i.test(ref)) return true;
  const isUpstream = run.event === 'workflow_run';
  const cause = isUpstream ? textAt(event, 'workflow_run.event') : run.event;
  if (triggerOf(cause ?? '')?.code.from !== 'pull-request') return false;
  const fields = isUpstream ? UPSTREAM_PULL : OWN_PULL;

  const shas = fields.shas.map((path) => textAt(event, path));
  if (run.ref.startsWith('refs/pull/')) shas.push(run.sha);
  if (/^[0-9a-f]{7,}$/i.test(ref) && shas.some((sha) => sha?.startsWith(ref.toLowerCase()))) return true;

  const branch = ref.replace(/^(refs\/)?heads\//, '');
  if (branch !== required(valueAt, event, fields.branch)) return false;
  const is = (name: string): boolean => name.toLowerCase() === repository.toLowerCase();
  // A fork's branch is often called `main` too, which does not make this repository's `main` the fork's.
  if (is(run.repository)) return branch !== (await defaultBranch(evidence));
  if (valueAt(event, fields.repository) === null) return false;
  return is(required(textAt, event, `${fields.repository}.full_name`));
}

/** `reference` is the validated `policy-file` input. */
async function policyBytes(evidence: Evidence, reference: string): Promise<Uint8Array> {
  const { run, lookups } = evidence;
  const [, repository, path, ref] = /^([^/@]+\/[^/@]+)\/([^@]+)@(.+)$/.exec(reference) ?? [];
  if (!repository || !path || !ref) return lookups.file({ repository: run.repository, path: reference });
  if (await isPullRef(evidence, repository, ref)) {
    const seen = `policy-file is ${reference}, and that ref is a pull request's.`;
    throw new FindingError([trustFinding('policy-ref-refused', seen)]);
  }
  return lookups.file({ repository, path, ref });
}

async function customProperties(evidence: Evidence, names: string[]): Promise<Record<string, unknown>> {
  if (names.length === 0 || personalOwner(evidence)) return {};
  const inPayload = valueAt(evidence.event, 'repository.custom_properties');
  // A re-run's payload is as old as the first attempt, and the repository may have changed tier since.
  const usable = evidence.run.firstAttempt && isRecord(inPayload);
  return usable && names.every((name) => Object.hasOwn(inPayload, name))
    ? inPayload
    : evidence.lookups.properties();
}

export async function rulesOf(
  evidence: Evidence,
  given: Omit<Layers, 'repository'>,
): Promise<RepositoryRules> {
  const findings: Finding[] = [];
  const known = async <T>(ask: () => Promise<T>): Promise<T | undefined> => {
    const answer = await answerOf(ask);
    if (!(answer instanceof FindingError)) return answer;
    findings.push(...answer.findings);
    return undefined;
  };

  const reference = given.inputs['policy-file'];
  let { policy } = given;
  if (!policy && reference) {
    policy = await known(async () => {
      const bytes = await policyBytes(evidence, reference);
      return parsePolicy(bytes, reference, 'repository', given.builtIn);
    });
  }
  const layers: Layers = { ...given, policy, repository: { name: evidence.run.repository } };
  const policies = policiesOf(layers).map(([, each]) => each);
  const assigns = (each: Policy): boolean => typeof assignedTier(each, layers.repository) === 'string';

  const wanted = policies.filter((each) => !assigns(each)).flatMap((each) => each['tier-property'] ?? []);
  layers.repository.properties = await known(() => customProperties(evidence, wanted));
  if (policies[0] ? !assigns(policies[0]) : !given.inputs['trust-tier']) {
    layers.repository.visibility = await known(() => visibility(evidence));
  }

  const { tier, source, findings: ofTier } = repositoryTier(layers);
  // A failed look-up has already said why the tier is unknown, and how to fix that.
  if (verdictOf(findings) === 'pass') findings.push(...ofTier);
  const own = resolveSettings({ ...layers, repositoryTier: tier, tier });
  return { layers, tier, source, own, findings };
}
