import { checkEvent } from '../../../decide/checks/event.js';
import { checkNoCode } from '../../../decide/checks/fork.js';
import { checkRefName } from '../../../decide/checks/ref.js';
import { lineToPaste } from '../../../decide/checks/ruling.js';
import { triggerOf } from '../../../decide/facts/triggers.js';
import { eventsOf } from '../files.js';
import type { Outlook } from '../guard.js';
import { eventsOpenTo, forkModeFor, mayRun } from '../ordinary.js';
import type { GuardedJob } from '../rule.js';
import { unfilterable } from '../runs-on.js';

type Refusal = [runs: string, fix: string] | undefined;

const FORK_FIXES = {
  'no-secrets': 'Set `forks: no-secrets`.',
  'no-code':
    "Set `forks: no-code` and `allowed-endpoints: '@github-api'`, with any other host that the job calls.",
  approved: "Set `forks: approved`, and check out the guard's `head-sha`.",
  allow: "Set `forks: allow` if no step runs the fork's code or artifacts, and `forks: approved` otherwise.",
};

const NO_FILTER_FIX =
  "`forks: no-code` needs the filter, which this runner cannot have. Run the job on `ubuntu-latest`, or set `forks: allow` if no step fetches the fork's code.";

/** Reports only what is refused whichever tier the repository has. `inputs` are those that the answer depends on. */
function inEveryTier(job: GuardedJob, inputs: string[], refusal: (outlook: Outlook) => Refusal): void {
  const { id, guard, report } = job;
  const [first, ...others] = guard.outlooks.map(refusal);
  if (!first || others.includes(undefined) || guard.leavesToRun(...inputs)) return;
  const [runs, fix] = first;
  const held = inputs.find((name) => guard.outlooks.some(({ imposed }) => name in imposed));
  const where = held ? ` The policy sets \`${held}\`, and an input cannot widen it: change it there.` : '';
  report('lint-trigger-refused', guard.step, `Job "${id}" would refuse ${runs}.`, { fix: fix + where });
}

function byEvent(event: string, { tier, settings }: Outlook): Refusal {
  const { findings } = checkEvent(event, tier, settings['allowed-events']);
  const refused = findings.find(({ severity }) => severity === 'error');
  if (refused) return [`its ${event} runs`, refused.fix];
  const refs = settings['allowed-refs'];
  const { findings: onMerge } = checkRefName('refs/pull/1/merge', false, refs);
  if (!triggerOf(event)?.secretless || !onMerge.length) return undefined;
  const listed = Array.isArray(refs) ? refs : ['@default'];
  const line = lineToPaste('allowed-refs', [...listed, 'refs/pull/*/merge']);
  return [`its ${event} runs, whose ref is not allowed`, `Remove the trigger, or set ${line}.`];
}

function byFork(job: GuardedJob, events: string[], { settings, sources }: Outlook): Refusal {
  const { forks } = settings;
  const under = (names: string[]): string => `a fork's pull request under ${names.join(', ')}`;
  const noFilterFix = unfilterable(job.value) && NO_FILTER_FIX;
  const [fault] = forks === 'no-code' ? checkNoCode(settings) : [];
  if (fault) return [`${under(events)}. ${fault.seen.slice(0, -1)}`, noFilterFix ?? fault.fix];
  // Whoever wrote `deny` means it.
  if (forks !== 'no-secrets' && (forks !== 'deny' || sources.forks !== 'default')) return undefined;
  const refused = events.filter((event) => forks === 'deny' || !triggerOf(event)?.secretless);
  if (!refused.length) return undefined;
  const mode = forkModeFor(job, events);
  return [under(refused), mode === 'no-code' && noFilterFix ? noFilterFix : FORK_FIXES[mode]];
}

function byOutsider(events: string[], { sources }: Outlook): Refusal {
  if (sources['allowed-actors'] !== 'default') return undefined;
  return [
    `${events.join(', ')} where the author has no write access`,
    "Set `allowed-actors: '@default *'` to serve everyone, or `allowed-actors: '@default'` if refusing them is meant.",
  ];
}

export function triggerRefused(job: GuardedJob): void {
  if (job.guard.policyUnseen) return;
  for (const event of eventsOf(job.started).filter((name) => name !== 'workflow_call' && mayRun(job, name)))
    inEveryTier(job, ['allowed-events', 'allowed-refs'], (outlook) => byEvent(event, outlook));
  if ((job.options.visibility ?? 'public') !== 'public') return;
  const [forks, outsiders] = [eventsOpenTo('fork', job), eventsOpenTo('outsider', job)];
  if (forks.length)
    inEveryTier(job, ['forks', 'allowed-endpoints', 'egress-policy'], (outlook) =>
      byFork(job, forks, outlook),
    );
  if (outsiders.length) inEveryTier(job, ['allowed-actors'], (outlook) => byOutsider(outsiders, outlook));
}
