import { lineToPaste } from '../../../decide/checks/paste.js';
import { Allowlist } from '../../../endpoints/allowlist.js';
import { formatEndpoint } from '../../../endpoints/endpoint.js';
import { TLS_PORT } from '../../../endpoints/relayed.js';
import { isDynamic } from '../expressions.js';
import type { Rule } from '../rule.js';
import { unfilterable } from '../runs-on.js';
import { needsGitHub, stepsUnder } from '../steps.js';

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
    return [
      { line: checkout.line, seen: `Job "${id}" checks out code, and its list does not open GitHub.`, fix },
    ];
  },
};
