import { decide } from '../../decide/decide.js';
import type { Decision } from '../../decide/decision.js';
import { RULE_KEYS } from '../../policy/rules.js';
import type { Settings } from '../../policy/settings.js';
import { formatEntry } from '../../policy/stack.js';
import { verdictOf } from '../../protocol/finding.js';
import { findingsAsText } from '../../report/present.js';
import { plain } from '../../report/text.js';
import type { Arguments, Command, CommandResult } from './command.js';
import { requestFrom } from './explain-request.js';

type Written = string | boolean | string[];

function written(value: Settings[keyof Settings]): Written {
  return Array.isArray(value) ? value.map(formatEntry) : value;
}

/** Rows of two short columns and a last one of any length. */
function table(title: string, rows: [string, string, string][]): string {
  const width = (column: 0 | 1): number => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map(([first, second, last]) =>
    plain(`  ${first.padEnd(width(0))}  ${second.padEnd(width(1))}  ${last}`),
  );
  return rows.length ? [title, ...lines].join('\n') : '';
}

function asText({ job, reasons, settings, sources, findings, tier, origin, headSha }: Decision): string {
  const verdict = verdictOf(findings);
  const audit =
    verdict === 'fail' && settings.mode === 'audit' ? ' (mode is audit, so the job would go on)' : '';
  const shown = (value: Written): string =>
    Array.isArray(value) ? value.join(', ') || '(empty)' : String(value);
  return [
    plain(`${job.event} in ${job.repository}${job.ref && ` on ${job.ref}`}`),
    table(
      'Decisions',
      reasons.map(({ check, passed, text }) => [check, passed ? 'pass' : 'FAIL', text]),
    ),
    table(
      'Rules, and the layer that set each',
      RULE_KEYS.map((key) => [key, sources[key], shown(written(settings[key]))]),
    ),
    findingsAsText(findings),
    `Verdict: ${verdict}${audit}. trust-tier: ${tier}, origin: ${origin}${headSha && `, head-sha: ${headSha}`}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function run(args: Arguments): Promise<CommandResult> {
  const decision = await decide(requestFrom(args));
  const { findings, settings, sources, tier, origin, headSha, reasons, repositoryTier, job } = decision;
  const verdict = verdictOf(findings);
  const rules = Object.fromEntries(
    RULE_KEYS.map((key) => [key, { value: written(settings[key]), layer: sources[key] }]),
  );
  const json = { verdict, trustTier: tier, origin, headSha, reasons, repositoryTier, job, rules, findings };

  // No job was judged: the arguments were wrong, or left out a fact.
  const unusable = findings.filter(
    ({ id, kind, severity }) => id === 'fact-not-given' || (kind === 'invalid' && severity === 'error'),
  );
  if (unusable.length) return { exitCode: 2, text: findingsAsText(unusable), json };
  return { exitCode: verdict === 'pass' ? 0 : 1, text: asText(decision), json };
}

export const explain: Command = {
  name: 'explain',
  summary: 'Show, offline, how an event would be judged and which layer sets each rule',
  usage: 'jobguard explain EVENT PAYLOAD.json [OPTION...]',
  example: [
    'jobguard explain push event.json --policy jobguard.yml --runs-on self-hosted,tier-trusted',
    'jobguard explain pull_request_target event.json --input forks=approved --approved-by octocat --role octocat=write',
  ].join('\n'),
  maxPositionals: 2,
  options: {
    policy: { value: 'FILE', help: 'The policy that policy-file would name' },
    'host-policy': { value: 'FILE', help: "A self-hosted runner's own policy" },
    input: { multiple: true, value: 'NAME=VALUE', help: 'An input of the step' },
    repository: { value: 'OWNER/NAME', help: "In place of the payload's" },
    'server-url': { value: 'URL', help: "GITHUB_SERVER_URL, in place of the variable or the payload's" },
    visibility: { value: 'KIND', help: "public, private or internal, in place of the payload's" },
    property: { multiple: true, value: 'NAME=VALUE', help: 'A custom property of the repository' },
    ref: { value: 'REF', help: 'GITHUB_REF, in place of what the payload implies' },
    protected: { help: 'The ref is protected' },
    role: { multiple: true, value: 'LOGIN=ROLE', help: "Someone's role, such as write, read or none" },
    'rerun-by': { value: 'LOGIN', help: 'Who re-ran the job' },
    head: { value: 'WHERE', help: "For a comment, the pull request's head: same-repo, fork or deleted" },
    'head-sha': { value: 'SHA', help: "For a comment, the pull request's commit" },
    'approved-by': { multiple: true, value: 'LOGIN', help: 'Who approved the commit in a review' },
    'pushed-by': { multiple: true, value: 'LOGIN', help: "Who pushed the branch of a bot's pull request" },
    'on-branch': { value: 'NAME', help: 'The branch that holds the commit of a check, status or deployment' },
    'on-no-branch': { help: 'No branch holds that commit' },
    'runs-on': { value: 'LABELS', help: 'The labels of a self-hosted job; by default it is GitHub-hosted' },
    'runner-group': { value: 'NAME', help: "The self-hosted runner's group" },
  },
  run,
};
