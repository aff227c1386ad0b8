import { checkEvent } from '../../../decide/checks/event.js';
import { checkNoCode } from '../../../decide/checks/fork.js';
import { checkRefName } from '../../../decide/checks/ref.js';
import { lineToPaste } from '../../../decide/checks/ruling.js';
import { triggerOf } from '../../../decide/facts/triggers.js';
import type { Finding } from '../../../protocol/finding.js';
import { isDynamic } from '../expressions.js';
import { eventsOf } from '../files.js';
import type { Guard, Outlook } from '../guard.js';
import { forkModeFor, mayRun, strangersOf, type Triggered } from '../ordinary.js';
import type { Rule, Seen } from '../rule.js';
import { unfilterable } from '../runs-on.js';

type Refusal = Pick<Finding, 'seen' | 'fix'>;

const FORK_FIXES = {
  'no-secrets': 'Set `forks: no-secrets`.',
  'no-code':
    "Set `forks: no-code` and `allowed-endpoints: '@github-api'`, with any other host that the job calls.",
  approved: "Set `forks: approved`, and check out the guard's `head-sha`.",
  allow: "Set `forks: allow` if no step runs the fork's code or artifacts, and `forks: approved` otherwise.",
};

const NO_FILTER_FIX =
  "`forks: no-code` needs the filter, which this runner cannot have. Run the job on `ubuntu-latest`, or set `forks: allow` if no step fetches the fork's code.";

/** Only what is refused whichever tier the repository has. `inputs` are those that the answer depends on. */
function inEveryTier(
  guard: Guard,
  inputs: string[],
  refusal: (outlook: Outlook) => Refusal | undefined,
): Refusal[] {
  const refusals = guard.outlooks.map(refusal);
  const isKnown = !inputs.some((name) => isDynamic(guard.given.get(name)));
  const [first] = refusals;
  if (!isKnown || !first || refusals.includes(undefined)) return [];
  const held = inputs.find((name) =>
    guard.outlooks.some(({ tier }) => name in (guard.policy?.tiers[tier] ?? {})),
  );
  const where = held ? ` The policy sets \`${held}\`, and an input cannot widen it: change it there.` : '';
  return [{ ...first, fix: first.fix + where }];
}

function byEvent(guard: Guard, event: string): Refusal[] {
  return inEveryTier(guard, ['allowed-events', 'allowed-refs'], ({ tier, settings }) => {
    const refused = checkEvent(event, tier, settings['allowed-events']).findings.find(
      ({ severity }) => severity === 'error',
    );
    if (refused) return { seen: `its ${event} runs`, fix: refused.fix };
    const refs = settings['allowed-refs'];
    if (!triggerOf(event)?.secretless || !checkRefName('refs/pull/1/merge', false, refs).findings.length)
      return undefined;
    const line = lineToPaste('allowed-refs', [
      ...(Array.isArray(refs) ? refs : ['@default']),
      'refs/pull/*/merge',
    ]);
    return {
      seen: `its ${event} runs, whose ref is not allowed`,
      fix: `Remove the trigger, or set ${line}.`,
    };
  });
}

function byFork(guard: Guard, triggered: Triggered, events: string[]): Refusal[] {
  const hasNoFilter = unfilterable(triggered.job) !== undefined;
  return inEveryTier(guard, ['forks', 'allowed-endpoints', 'egress-policy'], ({ settings, sources }) => {
    const { forks } = settings;
    const [fault] = forks === 'no-code' ? checkNoCode(settings) : [];
    if (fault)
      return {
        seen: `a fork's pull request under ${events.join(', ')}. ${fault.seen.slice(0, -1)}`,
        fix: hasNoFilter ? NO_FILTER_FIX : fault.fix,
      };
    // Whoever wrote `deny` means it.
    if (forks !== 'no-secrets' && (forks !== 'deny' || sources.forks !== 'default')) return undefined;
    const refused = events.filter((event) => forks === 'deny' || !triggerOf(event)?.secretless);
    if (!refused.length) return undefined;
    const mode = forkModeFor(triggered, events);
    return {
      seen: `a fork's pull request under ${refused.join(', ')}`,
      fix: hasNoFilter && mode === 'no-code' ? NO_FILTER_FIX : FORK_FIXES[mode],
    };
  });
}

function byOutsider(guard: Guard, events: string[]): Refusal[] {
  return inEveryTier(guard, ['allowed-actors'], ({ sources }) =>
    sources['allowed-actors'] === 'default'
      ? {
          seen: `${events.join(', ')} where the author has no write access`,
          fix: "Set `allowed-actors: '@default *'` to serve everyone, or `allowed-actors: '@default'` if refusing them is meant.",
        }
      : undefined,
  );
}

export const triggerRefused: Rule = {
  id: 'lint-trigger-refused',
  check({ id, value, workflow, guard, started, conditions, upstream }, { visibility = 'public' }) {
    if (!guard || guard.policyUnseen) return [];
    const triggered = { started, root: workflow.root, job: value, conditions };
    const events = eventsOf(started).filter((event) => event !== 'workflow_call' && mayRun(triggered, event));
    const strangers = visibility === 'public' ? strangersOf(triggered, upstream) : [];
    const [forks = [], outsiders = []] = ['fork', 'outsider'].map((kind) =>
      strangers.flatMap(([event, who]) => (who === kind ? event : [])),
    );
    return [
      ...events.flatMap((event) => byEvent(guard, event)),
      ...(forks.length ? byFork(guard, triggered, forks) : []),
      ...(outsiders.length ? byOutsider(guard, outsiders) : []),
    ].map(({ seen, fix }): Seen => ({
      line: guard.step.line,
      seen: `Job "${id}" would refuse ${seen}.`,
      fix,
    }));
  },
};
