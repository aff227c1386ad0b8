// The rules about the steps that follow the guard.
import type { Guard } from '../guard.js';
import type { GuardedJob } from '../rule.js';
import { unfilterable } from '../runs-on.js';
import { rootNeedsOf, stepsIn } from '../steps.js';
import { at, textIn } from '../tree.js';
import { formatUses, parseUses, usesOf } from '../uses.js';

const LOCKDOWN = 'disable-sudo-and-containers';
const SWITCHES = ['disable-sudo', LOCKDOWN] as const;
const BY_POLICY = "The policy takes it away. Ask the policy's owner for a tier that keeps it, or do without.";

/** What the guard itself takes away. Under `block` that is both, unless the step or the policy chooses. */
function takenBy(guard: Guard, canFilter: boolean): string[] {
  const isKnown = !guard.policyUnseen && !guard.leavesToRun(...SWITCHES, 'egress-policy');
  const takesBoth = guard.outlooks.every(({ settings, sources }) =>
    sources[LOCKDOWN] === 'default'
      ? isKnown && canFilter && settings['egress-policy'] === 'block' && !settings['disable-sudo']
      : settings[LOCKDOWN],
  );
  if (takesBoth) return ['sudo', 'Docker'];
  return guard.always('disable-sudo', true) ? ['sudo'] : [];
}

export function rootAfterLockdown(job: GuardedJob): void {
  const { id, value, guard, report } = job;
  let gone = takenBy(guard, !unfilterable(value));
  const isImposed = guard.outlooks.every(({ imposed }) => SWITCHES.some((key) => imposed[key]));
  let fix = isImposed ? BY_POLICY : undefined;
  for (const step of guard.stepsHeld(job)) {
    if (guard.siblingIn(step) === 'lock' && /^(true|yes|on)?$/i.test(textIn(step, 'with', LOCKDOWN))) {
      if (!gone.length) fix = 'Move the `lock` step below this one.';
      gone = ['sudo', 'Docker'];
    }
    const lacked = rootNeedsOf(step).find((need) => gone.includes(need));
    if (lacked)
      report('lint-root-after-lockdown', step, `Job "${id}" uses ${lacked} after it was taken away.`, {
        fix,
      });
  }
}

export function guardRepeated({ id, value, guard, report }: GuardedJob): void {
  let afterOthers = false;
  for (const step of stepsIn(value).slice(guard.index + 1)) {
    const uses = parseUses(usesOf(step));
    if (!uses || guard.siblingIn(step) !== '') afterOthers = true;
    else if (afterOthers) {
      const fix = `To tighten the job from here on, write \`uses: ${formatUses({ ...uses, path: 'lock' })}\`. It takes \`${LOCKDOWN}\` and \`allowed-endpoints\`.`;
      report('lint-guard-repeated', step, `Job "${id}" has a second guard after other steps.`, { fix });
    }
  }
}

export function stepBackground(job: GuardedJob): void {
  const { id, value, guard, report } = job;
  for (const step of guard.stepsHeld(job)) {
    const action = guard.siblingIn(step);
    if (action !== 'lock' && action !== 'verify') continue;
    if (!at(value, 'steps')?.list?.includes(step))
      report('lint-step-background', step, `Job "${id}" runs \`${action}\` under \`parallel:\`.`);
    else if ((at(step, 'background')?.text ?? 'false') !== 'false')
      report('lint-step-background', step, `Job "${id}" runs \`${action}\` in the background.`);
  }
}
