// The rules that predict the guard's own checks: of the runner, the trigger and the cache.
import { restoresCaches, savesCaches } from '../../../decide/checks/cache.js';
import { checkNoCode } from '../../../decide/checks/fork.js';
import { lineToPaste } from '../../../decide/checks/ruling.js';
import { checkRunsOn } from '../../../decide/checks/runner.js';
import { checkEvent, checkRefName } from '../../../decide/checks/trigger.js';
import { triggerOf } from '../../../decide/facts/triggers.js';
import { cacheFinding } from '../../../report/findings/cache.js';
import { acceptsAnyRunner, type Guard, type GuardedJob, type Outlook } from '../guard.js';
import type { RunsOn } from '../runs-on.js';
import { eventsOpenTo, forkModeFor, mayRun } from '../strangers.js';
import { at, textIn } from '../workflow.js';

/** Asks the guard's own check, less the rules that only the run can settle. Undefined if it would pass. */
function byRunner(guard: Guard, outlook: Outlook, { labels, group, complete }: RunsOn): string | undefined {
  if (acceptsAnyRunner(outlook)) return undefined;
  const { tier, settings } = outlook;
  const isSettled = !guard.policyUnseen && !guard.leavesToRun('runner-labels', 'runner-groups');
  const rules = {
    tier,
    lowered: false,
    labels: isSettled && complete ? settings['runner-labels'] : [],
    groups: group ? settings['runner-groups'] : [],
    policies: guard.policy ? [guard.policy] : [],
  };
  return checkRunsOn({ labels, group }, rules).findings[0]?.seen;
}

export function runnerTier({ id, value, runsOn, guard, report }: GuardedJob): void {
  const given = at(value, 'runs-on');
  if (!given || runsOn.kind === 'hosted') return;
  const refusals = guard.outlooks.map((outlook) => byRunner(guard, outlook, runsOn));
  if (refusals.includes(undefined)) return;
  const isSure = runsOn.kind === 'self-hosted';
  const condition = isSure ? '' : ' if its runner is self-hosted';
  let seen = `Job "${id}" would be refused${condition}: ${refusals.at(-1) ?? ''}`;
  if (new Set(guard.outlooks.map(({ tier }) => tier)).size > 1)
    seen += ' Its other possible tiers do not fit either.';
  report('lint-runner-tier', given, seen, { severity: isSure ? 'error' : 'warning' });
}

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
  const noFilterFix = job.noFilter && NO_FILTER_FIX;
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
  for (const event of job.started.events.filter((name) => name !== 'workflow_call' && mayRun(job, name)))
    inEveryTier(job, ['allowed-events', 'allowed-refs'], (outlook) => byEvent(event, outlook));
  if ((job.options.visibility ?? 'public') !== 'public') return;
  const forks = eventsOpenTo('fork', job);
  const outsiders = eventsOpenTo('outsider', job);
  const forkInputs = ['forks', 'allowed-endpoints', 'egress-policy'];
  if (forks.length) inEveryTier(job, forkInputs, (outlook) => byFork(job, forks, outlook));
  if (outsiders.length) inEveryTier(job, ['allowed-actors'], (outlook) => byOutsider(outsiders, outlook));
}

/** The events that have no secrets for a fork are those that run on the pull request's own ref. */
function admitsStranger(event: string, { tier, settings }: Outlook): boolean {
  const trigger = triggerOf(event);
  if (!trigger || trigger.secretless || tier === 'privileged') return false;
  const bringsCode = ['pull-request', 'issue', 'upstream-run', 'commit'].includes(trigger.code.from);
  // An id may be that of the repository's own bot.
  const admitsOutsider = settings['allowed-actors'].some((actor) => !/^(\d+|@default)$/.test(actor));
  return (
    (bringsCode && ['approved', 'allow'].includes(settings.forks)) ||
    (trigger.causedBy === 'anyone' && admitsOutsider)
  );
}

export function cacheMode({ id, value, workflow, guard, report }: GuardedJob): void {
  const declared = at(value, 'cache-mode') ?? at(workflow.root, 'cache-mode');
  const has = declared ? `has \`cache-mode: ${textIn(declared)}\`` : 'sets no `cache-mode`';
  // Every event's default can restore, but a caller can grant less.
  const restores = declared ? restoresCaches(declared.text) : workflow.events.join() !== 'workflow_call';
  if (restores && guard.outlooks.every(({ tier }) => tier === 'privileged')) {
    const seen = `Job "${id}" is privileged and ${has}, so it can restore caches.`;
    report('lint-cache-mode', declared ?? value, seen, { fix: cacheFinding.types['cache-restorable'].fix });
  }
  // By default, GitHub lets the events that strangers can cause only read.
  const event = workflow.events.find((name) => guard.outlooks.some((one) => admitsStranger(name, one)));
  if (event && savesCaches(declared?.text)) {
    const seen = `Job "${id}" admits a fork or an outsider under ${event} and ${has}, so it can write the default branch's caches.`;
    report('lint-cache-mode', declared ?? value, seen, { fix: cacheFinding.types['cache-writable'].fix });
  }
}
