// The rules about self-hosted runners.
import { checkRunner } from '../../../decide/checks/runner.js';
import type { Tier } from '../../../protocol/tier.js';
import { grants } from '../authority.js';
import { isDynamic, parseJson } from '../expressions.js';
import type { Guard, Outlook } from '../guard.js';
import type { Rule, WorkflowJob } from '../rule.js';
import { readRunsOn, type RunsOn } from '../runs-on.js';
import { at } from '../tree.js';
import { parseUses } from '../uses.js';

function acceptsAny({ settings }: Outlook): boolean {
  return settings['runner-labels'].includes('*') && !settings['runner-groups'].length;
}

/** Asks the guard's own check, less the rules that only the run can settle. Undefined if it would pass. */
function refusal(
  guard: Guard,
  { tier, settings }: Outlook,
  { labels, group, complete }: RunsOn,
): string | undefined {
  const isSettled =
    !guard.policyUnseen &&
    !['runner-labels', 'runner-groups'].some((name) => isDynamic(guard.given.get(name)));
  const pool = (of: Tier): string[] => guard.policy?.tiers[of]?.['runner-labels'] ?? [];
  const { findings } = checkRunner(
    { hosted: false, hostTier: undefined, job: { labels, group } },
    {
      tier,
      lowered: false,
      labels: isSettled && complete ? settings['runner-labels'] : [],
      groups: group ? settings['runner-groups'] : [],
      pools: { untrusted: pool('untrusted'), trusted: pool('trusted'), privileged: pool('privileged') },
    },
  );
  return findings[0]?.seen;
}

export const runnerTier: Rule = {
  id: 'lint-runner-tier',
  check({ id, value, guard }) {
    const given = at(value, 'runs-on');
    const runsOn = readRunsOn(given);
    if (!guard || !given || runsOn.kind === 'hosted') return [];
    const refusals = guard.outlooks.map((outlook) =>
      acceptsAny(outlook) ? undefined : refusal(guard, outlook, runsOn),
    );
    if (refusals.includes(undefined)) return [];
    const isOneTier = new Set(guard.outlooks.map(({ tier }) => tier)).size === 1;
    const seen = [
      `Job "${id}" would be refused${runsOn.kind === 'self-hosted' ? '' : ' if its runner is self-hosted'}:`,
      refusals.at(-1),
      ...(isOneTier ? [] : ['Its other possible tiers do not fit either.']),
    ].join(' ');
    return [{ line: given.line, seen, severity: runsOn.kind === 'self-hosted' ? 'error' : 'warning' }];
  },
};

/** Where the job's guard will look its runner up with the job's own token. */
function runnerToLookUp({ value, guard }: WorkflowJob): RunsOn | undefined {
  if (!guard) {
    const callsGuardedJob = parseUses(at(value, 'uses')?.text)?.path.endsWith('/jobguard-job.yml');
    const given = at(value, 'with', 'runs-on');
    return callsGuardedJob ? readRunsOn(parseJson(given) ?? given) : undefined;
  }
  const token = guard.given.get('token');
  const hasOtherToken = isDynamic(token) && !/github\.token|secrets\.github_token/i.test(token?.text ?? '');
  return hasOtherToken || guard.outlooks.every(acceptsAny) ? undefined : readRunsOn(at(value, 'runs-on'));
}

export const actionsRead: Rule = {
  id: 'lint-actions-read',
  check(job) {
    const { id, value, permissions } = job;
    const kind = runnerToLookUp(job)?.kind ?? 'hosted';
    if (kind === 'hosted' || permissions === 'caller' || grants(permissions, 'actions', 'read')) return [];
    const lack =
      permissions === 'default'
        ? 'sets no `permissions`, and the restricted default lacks `actions: read`'
        : 'its token lacks `actions: read`';
    const isSure = kind === 'self-hosted';
    const { line } = at(value, 'permissions') ?? value;
    const seen = `Job "${id}" ${isSure ? 'runs' : 'may run'} on a self-hosted runner, and ${lack}.`;
    return [{ line, seen, severity: isSure ? 'error' : 'warning' }];
  },
};
