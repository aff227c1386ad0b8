import { isDynamic } from '../expressions.js';
import type { Guard } from '../guard.js';
import type { Rule } from '../rule.js';
import { unfilterable } from '../runs-on.js';
import { companionOf, rootNeedsOf, stepsUnder } from '../steps.js';
import { at } from '../tree.js';

const LOCKDOWN = 'disable-sudo-and-containers';
const SWITCHES = ['disable-sudo', LOCKDOWN] as const;
const BY_POLICY = "The policy takes it away. Ask the policy's owner for a tier that keeps it, or do without.";

/** What the guard itself takes away. Under `block` that is both, unless the step or the policy chooses. */
function takenBy({ outlooks, given, policyUnseen }: Guard, canFilter: boolean): string[] {
  const isKnown = !policyUnseen && ![...SWITCHES, 'egress-policy'].some((name) => isDynamic(given.get(name)));
  const takesBoth = outlooks.every(({ settings, sources }) =>
    sources[LOCKDOWN] === 'default'
      ? isKnown && canFilter && settings['egress-policy'] === 'block' && !settings['disable-sudo']
      : settings[LOCKDOWN],
  );
  if (takesBoth) return ['sudo', 'Docker'];
  return outlooks.every(({ settings }) => settings['disable-sudo']) ? ['sudo'] : [];
}

export const rootAfterLockdown: Rule = {
  id: 'lint-root-after-lockdown',
  check({ id, value, guard, known }) {
    if (!guard) return [];
    let gone = takenBy(guard, !unfilterable(value));
    const isImposed = guard.outlooks.every(({ tier }) =>
      SWITCHES.some((key) => guard.policy?.tiers[tier]?.[key]),
    );
    let detail = isImposed ? { fix: BY_POLICY } : {};
    return stepsUnder(value, guard, known).flatMap((step) => {
      if (
        companionOf(step, guard) === 'lock' &&
        /^(true|yes|on)?$/i.test(at(step, 'with', LOCKDOWN)?.text ?? '')
      ) {
        if (!gone.length) detail = { fix: 'Move the `lock` step below this one.' };
        gone = ['sudo', 'Docker'];
      }
      const lacked = rootNeedsOf(step).find((need) => gone.includes(need));
      return lacked
        ? { line: step.line, seen: `Job "${id}" uses ${lacked} after it was taken away.`, ...detail }
        : [];
    });
  },
};
