// The rules about self-hosted runners.
import { checkRunner } from '../../../decide/checks/runner.js';
import type { Tier } from '../../../protocol/tier.js';
import { isDynamic, parseJson } from '../expressions.js';
import type { Guard, Outlook } from '../guard.js';
import type { GuardedJob, WorkflowJob } from '../rule.js';
import { readRunsOn, type RunsOn } from '../runs-on.js';
import { at, textIn } from '../tree.js';
import { parseUses, usesOf } from '../uses.js';
import { grants } from '../walk.js';

function acceptsAny({ settings }: Outlook): boolean {
  return settings['runner-labels'].includes('*') && !settings['runner-groups'].length;
}

/** Asks the guard's own check, less the rules that only the run can settle. Undefined if it would pass. */
function refusal(guard: Guard, outlook: Outlook, { labels, group, complete }: RunsOn): string | undefined {
  if (acceptsAny(outlook)) return undefined;
  const { tier, settings } = outlook;
  const isSettled = !guard.policyUnseen && !guard.leavesToRun('runner-labels', 'runner-groups');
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

export function runnerTier({ id, value, guard, report }: GuardedJob): void {
  const given = at(value, 'runs-on');
  const runsOn = readRunsOn(given);
  if (!given || runsOn.kind === 'hosted') return;
  const refusals = guard.outlooks.map((outlook) => refusal(guard, outlook, runsOn));
  if (refusals.includes(undefined)) return;
  const isSure = runsOn.kind === 'self-hosted';
  const seen = [
    `Job "${id}" would be refused${isSure ? '' : ' if its runner is self-hosted'}:`,
    refusals.at(-1),
  ];
  if (new Set(guard.outlooks.map(({ tier }) => tier)).size > 1)
    seen.push('Its other possible tiers do not fit either.');
  report('lint-runner-tier', given, seen.join(' '), { severity: isSure ? 'error' : 'warning' });
}

/** Where the job's guard will look its runner up with the job's own token. */
function runnerToLookUp({ value, guard }: WorkflowJob): RunsOn | undefined {
  if (!guard) {
    const callsGuardedJob = parseUses(usesOf(value))?.path.endsWith('/jobguard-job.yml');
    const given = at(value, 'with', 'runs-on');
    return callsGuardedJob ? readRunsOn(parseJson(given) ?? given) : undefined;
  }
  const token = guard.given.get('token');
  const hasOtherToken = isDynamic(token) && !/github\.token|secrets\.github_token/i.test(textIn(token));
  return hasOtherToken || guard.outlooks.every(acceptsAny) ? undefined : readRunsOn(at(value, 'runs-on'));
}

export function actionsRead(job: WorkflowJob): void {
  const { id, value, permissions, report } = job;
  const kind = runnerToLookUp(job)?.kind ?? 'hosted';
  if (kind === 'hosted' || permissions === 'caller' || grants(job, 'actions', 'read')) return;
  const lack =
    permissions === 'default'
      ? 'sets no `permissions`, and the restricted default lacks `actions: read`'
      : 'its token lacks `actions: read`';
  const isSure = kind === 'self-hosted';
  const seen = `Job "${id}" ${isSure ? 'runs' : 'may run'} on a self-hosted runner, and ${lack}.`;
  const severity = isSure ? 'error' : 'warning';
  report('lint-actions-read', at(value, 'permissions') ?? value, seen, { severity });
}
