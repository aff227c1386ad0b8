// Takes policies and inputs as a user writes them through the same steps as a job.
import { stringify } from 'yaml';
import { formatEndpoint } from '../../src/endpoints/endpoint.js';
import { parsePolicy } from '../../src/policy/file.js';
import { parseInputs } from '../../src/policy/inputs.js';
import { resolveSettings } from '../../src/policy/layers.js';
import { repositoryTier } from '../../src/policy/tier.js';

export const APP = { name: 'acme/app', visibility: 'private', properties: {} };

function policyOf(document, kind = 'repository') {
  const file = kind === 'host' ? 'host.yml' : 'policy.yml';
  return document && parsePolicy(Buffer.from(stringify({ version: 1, ...document })), file, kind);
}

export function resolve({ host, policy, inputs = {}, repository = APP, lowered = false }) {
  const parsed = parseInputs(inputs);
  const layers = {
    hostPolicy: policyOf(host, 'host'),
    policy: policyOf(policy),
    inputs: parsed.inputs,
    repository,
  };
  const { tier, source, findings: ofTier } = repositoryTier(layers);
  const resolved = resolveSettings({ ...layers, repositoryTier: tier, tier: lowered ? 'untrusted' : tier });
  const findings = [...parsed.findings, ...ofTier, ...resolved.findings];
  return {
    ...resolved,
    tier,
    source,
    findings,
    errors: findings.filter(({ severity }) => severity === 'error').map(({ id }) => id),
    endpoints: resolved.settings['allowed-endpoints'].map(
      (entry) => formatEndpoint(entry) + (entry.publicOnly ? ' public' : ''),
    ),
  };
}
