// The `lint` command, and the forms in which it prints its findings.
import { createHash } from 'node:crypto';
import type { Severity } from '../../protocol/errors.js';
import { verdictOf, type Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { findingsAsLog, placeOf } from '../../report/log.js';
import { clip, counted, plain } from '../../report/text.js';
import { lintWorkflows, type LintResult } from '../lint/lint.js';
import {
  approvedAction,
  matching,
  policyOption,
  policyReferenceOption,
  repositoryOption,
  visibilityOption,
  workflowsAt,
} from './arguments.js';
import { choice, UsageError, type Arguments, type Command } from './command.js';

/** Under `--allow-audit` nearly every job has such a notice, so reports for people give them one line. */
function isAuditNotice({ id, severity }: Finding): boolean {
  return severity === 'notice' && (id === 'lint-guard-audit' || id === 'lint-egress-open');
}

function lineOf({ id, location }: Finding, label: string, text: string): string {
  return `${location ? placeOf(location) : ''}: ${label}[${id}]: ${text}`;
}

/** The last lines of a report for people: what was excused and why, then the counts. */
function tally({ workflows, jobs, findings, excused }: LintResult): string[] {
  const count = (severity: Severity): string =>
    counted(findings.filter((finding) => finding.severity === severity).length, severity);
  const counts = [count('error'), count('warning'), count('notice'), `${excused.length} excused`];
  const audits = findings.filter(isAuditNotice);
  const ending = '`jobguard suggest --write --enforce LOGS` ends an audit.';
  return [
    ...(audits.length ? [`${counted(audits.length, 'setting')} still in audit. ${ending}`] : []),
    ...excused.map((finding) => plain(lineOf(finding, 'excused', finding.reason))),
    `Checked ${counted(jobs, 'job')} in ${counted(workflows, 'workflow')}: ${counts.join(', ')}.`,
  ];
}

/** Findings that share their advice stand together, so that a hundred unguarded jobs get it once. */
function asText(result: LintResult): string {
  const groups = new Map<string, string[]>();
  for (const finding of result.findings.filter((each) => !isAuditNotice(each))) {
    const advice = `  ${plain(`Why: ${finding.why}`)}\n  ${plain(`Fix: ${finding.fix}`)}`;
    const lines = groups.get(advice) ?? [];
    lines.push(plain(clip(lineOf(finding, finding.severity, finding.seen), 2000)));
    groups.set(advice, lines);
  }
  const blocks = [...groups].map(([advice, lines]) => [...lines, advice]);
  return [...blocks, tally(result)].map((lines) => lines.join('\n')).join('\n\n');
}

function asAnnotations(result: LintResult): string {
  const shown = result.findings.filter((finding) => !isAuditNotice(finding));
  return [...findingsAsLog(shown, 'enforce'), ...tally(result)].join('\n');
}

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

// Code scanning shows these as high, medium and low.
const SECURITY_SEVERITIES = { error: '7.0', warning: '4.0', notice: '1.0' };

const rules = Object.entries(lintFinding.types).map(([id, { severity, title, why, fix }]) => ({
  id,
  shortDescription: { text: title },
  fullDescription: { text: why },
  help: { text: fix },
  defaultConfiguration: { level: LEVELS[severity] },
  properties: { tags: ['security'], 'security-severity': SECURITY_SEVERITIES[severity] },
}));

// In a SARIF message, brackets make links and braces make placeholders.
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

/** Excused findings are left out, since code scanning ignores `suppressions`. */
function asSarif({ findings }: LintResult): string {
  const counts = new Map<string, number>();
  const results = findings.map(({ id, severity, seen, fix, location }) => {
    // Without the line, so that an alert survives an edit above it.
    const identity = JSON.stringify([id, location?.file, seen]);
    const hash = createHash('sha256').update(identity).digest('hex').slice(0, 16);
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    const uri = location?.file.split('/').map(encodeURIComponent).join('/');
    const region = { startLine: location?.line ?? 1 };
    return {
      ruleId: id,
      ruleIndex: rules.findIndex((rule) => rule.id === id),
      level: LEVELS[severity],
      message: { text: literal(`${seen} ${fix}`) },
      locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } }],
      partialFingerprints: { primaryLocationLineHash: `${hash}:${count}` },
    };
  });
  const run = { tool: { driver: { name: 'jobguard', rules } }, results };
  const schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return JSON.stringify({ $schema: schema, version: '2.1.0', runs: [run] }, null, 2);
}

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

export const lint: Command = {
  name: 'lint',
  summary: "Check that every job in a repository's workflows is guarded",
  usage: 'jobguard lint [DIR | FILE] [OPTIONS]',
  example:
    'jobguard lint\njobguard lint ../widgets --uses example-org/jobguard --format sarif > jobguard.sarif',
  maxPositionals: 1,
  options: OPTIONS,
  run({ values, positionals }: Arguments<typeof OPTIONS>) {
    const { format: given = values.json ? 'json' : 'text', 'trust-workflow': trustedWorkflows = [] } = values;
    const format = choice('format', given, ['text', 'annotations', 'json', 'sarif']);
    if (format !== 'json' && values.json)
      throw new UsageError(`Give --json or --format ${format}, not both.`);
    for (const pattern of trustedWorkflows)
      matching('trust-workflow', pattern, /^[^/@\s]+\/[^/@\s]+\/[^@\s]+(@\S+)?$/, 'OWNER/REPO/PATH@REF');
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
    const formats = { text: asText, annotations: asAnnotations, sarif: asSarif };
    const text = format === 'json' ? JSON.stringify(json, null, 2) : formats[format](result);
    return { exitCode: json.verdict === 'pass' ? 0 : 1, text, json };
  },
};
