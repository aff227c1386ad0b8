import { verdictOf } from '../../protocol/finding.js';
import { asAnnotations, asSarif, asText } from '../lint/formats.js';
import { lintWorkflows } from '../lint/lint.js';
import {
  assertMatches,
  choice,
  UsageError,
  type Arguments,
  type Command,
  type CommandResult,
} from './command.js';
import {
  approvedAction,
  policyOption,
  policyReferenceOption,
  repositoryOption,
  visibilityOption,
  workflowsAt,
} from './workflow-arguments.js';

const OPTIONS = {
  format: { value: 'FORMAT', help: 'text (the default), annotations, json or sarif' },
  uses: {
    multiple: true,
    value: 'OWNER/REPO[@SHA]',
    help: 'The only action that counts as the guard. Repeat for more',
  },
  'trust-workflow': {
    multiple: true,
    value: 'PATTERN',
    help: 'A guarded workflow elsewhere, as OWNER/REPO/PATH@REF with *. Repeat for more',
  },
  'require-policy': { value: 'REFERENCE', help: "What every guard's policy-file must be" },
  policy: { value: 'FILE', help: 'A copy of the policy that the guards name, to check them against' },
  repository: { value: 'OWNER/NAME', help: 'To find its tier in the policy' },
  visibility: { value: 'WORD', help: 'public, private or internal, to find its tier' },
  'allow-audit': { help: 'Report audit mode as a notice, not an error' },
  'allow-empty': { help: 'Pass a repository that has no workflows' },
  'no-exceptions': { help: 'Let no `# jobguard: ignore` comment excuse a finding' },
} as const;

const FORMATS = { text: asText, annotations: asAnnotations, sarif: asSarif };

function run({ values, positionals }: Arguments<typeof OPTIONS>): CommandResult {
  const { format: given = values.json ? 'json' : 'text', 'trust-workflow': trustedWorkflows = [] } = values;
  const format = choice('format', given, ['text', 'annotations', 'json', 'sarif']);
  if (format !== 'json' && values.json) throw new UsageError(`Give --json or --format ${format}, not both.`);
  for (const pattern of trustedWorkflows)
    assertMatches('trust-workflow', pattern, /^[^/@\s]+\/[^/@\s]+\/[^@\s]+(@\S+)?$/, 'OWNER/REPO/PATH@REF');
  const result = lintWorkflows(workflowsAt(positionals[0], values['allow-empty']), {
    approved: (values.uses ?? []).map(approvedAction),
    trustedWorkflows,
    requiredPolicy: policyReferenceOption('require-policy', values['require-policy']),
    policy: policyOption(values.policy, 'repository'),
    repository: repositoryOption(values.repository),
    visibility: visibilityOption(values.visibility),
    allowAudit: values['allow-audit'] === true,
    allowExceptions: !values['no-exceptions'],
  });
  const json = { version: 1, verdict: verdictOf(result.findings), ...result };
  const text = format === 'json' ? JSON.stringify(json, null, 2) : FORMATS[format](result);
  return { exitCode: json.verdict === 'pass' ? 0 : 1, text, json };
}

export const lint: Command = {
  name: 'lint',
  summary: "Check that every job in a repository's workflows is guarded",
  usage: 'jobguard lint [DIR | FILE] [OPTIONS]',
  example:
    'jobguard lint\njobguard lint ../widgets --uses example-org/jobguard --format sarif > jobguard.sarif',
  maxPositionals: 1,
  options: OPTIONS,
  run,
};
