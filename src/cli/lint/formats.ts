import { createHash } from 'node:crypto';
import type { Severity } from '../../protocol/fact.js';
import type { Finding } from '../../protocol/finding.js';
import { lintFinding } from '../../report/findings/lint.js';
import { findingsAsLog, placeOf } from '../../report/log.js';
import { clip, counted, plain } from '../../report/text.js';
import type { LintResult } from './lint.js';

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
export function asText(result: LintResult): string {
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

export function asAnnotations(result: LintResult): string {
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

function resultOf({ id, severity, seen, fix, location }: Finding): object {
  const uri = location?.file.split('/').map(encodeURIComponent).join('/');
  const region = { startLine: location?.line ?? 1 };
  return {
    ruleId: id,
    ruleIndex: rules.findIndex((rule) => rule.id === id),
    level: LEVELS[severity],
    message: { text: literal(`${seen} ${fix}`) },
    locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } }],
  };
}

/** Excused findings are left out, since code scanning ignores `suppressions`. */
export function asSarif({ findings }: LintResult): string {
  const counts = new Map<string, number>();
  const results = findings.map((finding) => {
    // Without the line, so that an alert survives an edit above it.
    const identity = JSON.stringify([finding.id, finding.location?.file, finding.seen]);
    const hash = createHash('sha256').update(identity).digest('hex').slice(0, 16);
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    return { ...resultOf(finding), partialFingerprints: { primaryLocationLineHash: `${hash}:${count}` } };
  });
  const run = { tool: { driver: { name: 'jobguard', rules } }, results };
  const schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return JSON.stringify({ $schema: schema, version: '2.1.0', runs: [run] }, null, 2);
}
