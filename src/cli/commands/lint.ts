import { verdictOf } from '../../protocol/finding.js';
import { asAnnotations, asSarif, asText } from '../lint/formats.js';
import { lintWorkflows, type LintResult } from '../lint/lint.js';
import type { LintOptions } from '../lint/options.js';
import {
  choice,
  listOption,
  stringOption,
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

const asData = (result: LintResult): object => ({
  version: 1,
  verdict: verdictOf(result.findings),
  ...result,
});

const FORMATS = {
  text: asText,
  annotations: asAnnotations,
  json: (result: LintResult) => JSON.stringify(asData(result), null, 2),
  sarif: asSarif,
};

function workflowPattern(text: string): string {
  if (/^[^/@\s]+\/[^/@\s]+\/[^@\s]+(@\S+)?$/.test(text)) return text;
  throw new UsageError(`--trust-workflow is "${text}", not OWNER/REPO/PATH@REF.`);
}

function optionsOf(args: Arguments): LintOptions {
  return {
    approved: listOption(args, 'uses').map(approvedAction),
    trustedWorkflows: listOption(args, 'trust-workflow').map(workflowPattern),
    requiredPolicy: policyReferenceOption(args, 'require-policy'),
    policy: policyOption(args),
    repository: repositoryOption(args),
    visibility: visibilityOption(args),
    allowAudit: args.values['allow-audit'] === true,
    allowExceptions: args.values['no-exceptions'] !== true,
  };
}

function check(args: Arguments): CommandResult {
  const given = stringOption(args, 'format') ?? (args.values.json ? 'json' : 'text');
  const format = choice('format', given, ['text', 'annotations', 'json', 'sarif']);
  if (format !== 'json' && args.values.json)
    throw new UsageError(`Give --json or --format ${format}, not both.`);
  const result = lintWorkflows(
    workflowsAt(args.positionals[0], args.values['allow-empty'] === true),
    optionsOf(args),
  );
  return {
    exitCode: verdictOf(result.findings) === 'pass' ? 0 : 1,
    text: FORMATS[format](result),
    json: asData(result),
  };
}

export const lint: Command = {
  name: 'lint',
  summary: "Check that every job in a repository's workflows is guarded",
  usage: 'jobguard lint [DIR | FILE] [OPTIONS]',
  example:
    'jobguard lint\njobguard lint ../widgets --uses example-org/jobguard --format sarif > jobguard.sarif',
  maxPositionals: 1,
  options: {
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
  },
  run: check,
};
