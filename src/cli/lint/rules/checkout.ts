import { lineToPaste } from '../../../decide/checks/ruling.js';
import { Allowlist } from '../../../endpoints/allowlist.js';
import { formatEndpoint, TLS_PORT } from '../../../endpoints/endpoint.js';
import { isDynamic } from '../expressions.js';
import type { Rule } from '../rule.js';
import { unfilterable } from '../runs-on.js';
import { checkoutsIn, checksOutHead, needsGitHub, stepsUnder } from '../steps.js';

export const checkoutBlocked: Rule = {
  id: 'lint-checkout-blocked',
  check({ id, value, guard, known }) {
    if (!guard) return [];
    const checkout = stepsUnder(value, guard, known).find(needsGitHub);
    if (!checkout || guard.policyUnseen || unfilterable(value) || guard.inputs.forks === 'no-code') return [];
    if (['allowed-endpoints', 'egress-policy'].some((name) => isDynamic(guard.given.get(name)))) return [];
    const blocked = guard.outlooks.every(
      ({ settings }) =>
        settings['egress-policy'] === 'block' &&
        !new Allowlist(settings['allowed-endpoints']).entriesForTcp('github.com', TLS_PORT).length,
    );
    if (!blocked) return [];
    const listed = (guard.inputs['allowed-endpoints'] ?? []).map((entry) =>
      'group' in entry ? `@${entry.group}` : formatEndpoint(entry),
    );
    const fix = guard.policy
      ? "Add `@github` to the `allowed-endpoints` of the policy's tier, and to the step's if it has any."
      : `Set ${lineToPaste('allowed-endpoints', ['@github', ...listed])}.`;
    const seen = `Job "${id}" checks out code, and its list does not open GitHub.`;
    return [{ line: checkout.line, seen, fix }];
  },
};

export const noCodeCheckout: Rule = {
  id: 'lint-no-code-checkout',
  check({ id, value, guard }) {
    if (!guard?.outlooks.every(({ settings }) => settings.forks === 'no-code')) return [];
    const seen = `Job "${id}" has \`forks: no-code\`, and checks out`;
    const fix =
      "Remove the checkout. If the job needs the base branch and runs nothing of the fork's, set `forks: allow`.";
    return checkoutsIn(value).map((step) =>
      checksOutHead(step)
        ? { line: step.line, seen: `${seen} the pull request's head.` }
        : { line: step.line, seen: `${seen} code.`, severity: 'warning', fix },
    );
  },
};
