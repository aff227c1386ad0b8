// The rules about the egress filter and the lockdown, and the steps that they or `forks: no-code` would stop.
import { lineToPaste } from '../../../decide/checks/ruling.js';
import { Allowlist } from '../../../endpoints/allowlist.js';
import { formatEndpoint, TLS_PORT } from '../../../endpoints/endpoint.js';
import { LOCKDOWN, ROOT_SWITCHES, type Guard, type GuardedJob, type Outlook } from '../guard.js';
import { checkoutsIn, checksOutHead, needsGitHub, rootNeedsOf } from '../steps.js';
import { isDynamic, textIn } from '../workflow.js';

/** For a job that cannot always be filtered, the one setting that passes both rules. */
function fixFor({ unfiltered, guard }: GuardedJob): string | undefined {
  if (!unfiltered) return undefined;
  const move = 'Run the job on a full Linux machine, such as `ubuntu-latest`, with `egress-policy: block`.';
  if (guard.inputs.forks === 'no-code') return `${move} \`forks: no-code\` needs the filter.`;
  if (guard.outlooks.every(({ imposed }) => imposed['allowed-endpoints']))
    return `${move} The policy requires the filter.`;
  const excuse = `, under the comment \`# jobguard: ignore[lint-egress-open] No filter can run ${unfiltered.where}\``;
  return `Set \`egress-policy: ${unfiltered.policy}\`${unfiltered.policy === 'off' ? excuse : ''}.`;
}

export function egressOpen(job: GuardedJob): void {
  const { id, noFilter, guard, options, report } = job;
  const given = guard.given.get('egress-policy');
  const policy = guard.inputs['egress-policy'];
  if (!given || (!isDynamic(given) && policy !== 'audit' && policy !== 'off')) return;
  // "Block on Linux, off elsewhere": the rows that can filter are judged by themselves.
  if ((given.computed ? policy === 'off' : !policy) && noFilter) return;
  const seen = policy
    ? `Job "${id}" has \`egress-policy: ${policy}\`.`
    : `The egress policy of job "${id}" is an expression, so it may not be block.`;
  const severity = options.allowAudit && policy === 'audit' ? 'notice' : 'error';
  report('lint-egress-open', given, seen, { severity, fix: fixFor(job) });
}

function blocks(guard: Guard): boolean {
  return !guard.leavesToRun('egress-policy') && guard.always('egress-policy', 'block');
}

export function egressUnsupported(job: GuardedJob): void {
  const { id, noFilter, guard, report } = job;
  if (!noFilter || !blocks(guard)) return;
  const seen = `Job "${id}" blocks egress, and runs ${noFilter}.`;
  report('lint-egress-unsupported', guard.step, seen, { fix: fixFor(job) });
}

function opensGitHub({ settings }: Outlook): boolean {
  return new Allowlist(settings['allowed-endpoints']).entriesForTcp('github.com', TLS_PORT).length > 0;
}

export function checkoutBlocked(job: GuardedJob): void {
  const { id, noFilter, guard, report } = job;
  const checkout = guard.stepsHeld(job).find(needsGitHub);
  if (!checkout || !blocks(guard) || noFilter || guard.inputs.forks === 'no-code') return;
  if (guard.policyUnseen || guard.leavesToRun('allowed-endpoints') || guard.outlooks.some(opensGitHub))
    return;
  const listed = (guard.inputs['allowed-endpoints'] ?? []).map((entry) =>
    'group' in entry ? `@${entry.group}` : formatEndpoint(entry),
  );
  const fix = guard.policy
    ? "Add `@github` to the `allowed-endpoints` of the policy's tier, and to the step's if it has any."
    : `Set ${lineToPaste('allowed-endpoints', ['@github', ...listed])}.`;
  const seen = `Job "${id}" checks out code, and its list does not open GitHub.`;
  report('lint-checkout-blocked', checkout, seen, { fix });
}

export function noCodeCheckout({ id, value, guard, report }: GuardedJob): void {
  if (!guard.always('forks', 'no-code')) return;
  const seen = `Job "${id}" has \`forks: no-code\`, and checks out`;
  const fix =
    "Remove the checkout. If the job needs the base branch and runs nothing of the fork's, set `forks: allow`.";
  for (const step of checkoutsIn(value)) {
    if (checksOutHead(step)) report('lint-no-code-checkout', step, `${seen} the pull request's head.`);
    else report('lint-no-code-checkout', step, `${seen} code.`, { severity: 'warning', fix });
  }
}

const BY_POLICY = "The policy takes it away. Ask the policy's owner for a tier that keeps it, or do without.";

/** What the guard itself takes away. Under `block` that is both, unless the step or the policy chooses. */
function takenBy(guard: Guard, canFilter: boolean): string[] {
  const isKnown = !guard.policyUnseen && !guard.leavesToRun(...ROOT_SWITCHES, 'egress-policy');
  const takesBoth = guard.outlooks.every(
    ({ settings, sources }) =>
      settings[LOCKDOWN] && (sources[LOCKDOWN] !== 'default' || (isKnown && canFilter)),
  );
  if (takesBoth) return ['sudo', 'Docker'];
  return guard.always('disable-sudo', true) ? ['sudo'] : [];
}

export function rootAfterLockdown(job: GuardedJob): void {
  const { id, noFilter, guard, report } = job;
  let gone = takenBy(guard, !noFilter);
  const isImposed = guard.outlooks.every(({ imposed }) => ROOT_SWITCHES.some((key) => imposed[key]));
  let fix = isImposed ? BY_POLICY : undefined;
  for (const step of guard.stepsHeld(job)) {
    if (guard.siblingIn(step) === 'lock' && /^(true|yes|on)?$/i.test(textIn(step, 'with', LOCKDOWN))) {
      if (!gone.length) fix = 'Move the `lock` step below this one.';
      gone = ['sudo', 'Docker'];
    }
    const lacked = rootNeedsOf(step).find((need) => gone.includes(need));
    const seen = `Job "${id}" uses ${lacked ?? ''} after it was taken away.`;
    if (lacked) report('lint-root-after-lockdown', step, seen, { fix });
  }
}
