import { decide, type DecisionRequest } from '../../decide/decide.js';
import type { Decision } from '../../decide/decision.js';
import { envFor } from '../../decide/facts/event.js';
import { idAt, isRecord, shaAt, textAt, type Head } from '../../decide/facts/fields.js';
import type { ApiJob, Lookups } from '../../decide/facts/lookups.js';
import { machineGroups } from '../../decide/facts/machine-groups.js';
import { serverOf } from '../../endpoints/server.js';
import { decodeText } from '../../host/text.js';
import { formatEntry } from '../../policy/layers.js';
import { RULE_KEYS } from '../../policy/rules.js';
import type { Settings } from '../../policy/settings.js';
import { FindingError, verdictOf } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { findingsAsText } from '../../report/log.js';
import { plain } from '../../report/text.js';
import { bytesOf, orUsageError, policyOption, repositoryOption, visibilityOption } from './arguments.js';
import { choice, table, UsageError, type Arguments, type Command } from './command.js';

const OPTIONS = {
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
} as const;

type Values = Arguments<typeof OPTIONS>['values'];

function payloadIn(path: string): Record<string, unknown> {
  const text = decodeText(bytesOf(path));
  const payload = orUsageError(`${path} is not JSON`, () => JSON.parse(text) as unknown);
  if (!isRecord(payload)) throw new UsageError(`${path} does not hold a JSON object.`);
  return payload;
}

function serverUrlOf(given: string | undefined, event: unknown): string | undefined {
  if (given === undefined) return process.env.GITHUB_SERVER_URL ?? textAt(event, 'repository.html_url');
  const url = given.includes('://') ? given : `https://${given}`;
  if (serverOf(url)) return url;
  throw new UsageError('--server-url takes a URL, such as https://github.example.com.');
}

function pairs(option: string, given: string[] = []): [name: string, value: string][] {
  return given.map((pair) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UsageError(`--${option} takes NAME=VALUE.`);
    return [name.toLowerCase(), value];
  });
}

function headOf(given: string, event: unknown, sha: string): Head {
  const where = choice('head', given, ['same-repo', 'fork', 'deleted']);
  if (where === 'deleted') return { sha, repository: null };
  const id = (idAt(event, 'repository.id') ?? 0) + (where === 'fork' ? 1 : 0);
  return { sha, repository: { id, name: 'named by --head' }, branch: 'the head branch' };
}

const WRITE_ROLES = ['admin', 'maintain', 'write'];
const ROLES = [...WRITE_ROLES, 'triage', 'read', 'none'];

function notGiven(what: string, flag: string): never {
  const detail = { fix: `Pass ${flag}.` };
  throw new FindingError([trustFinding('fact-not-given', `A job would ask GitHub for ${what}.`, detail)]);
}

function jobIn({ 'runs-on': runsOn, 'runner-group': group }: Values): ApiJob | undefined {
  const labels = runsOn?.match(/[^\s,[\]]+/g);
  return labels || group ? { labels: labels ?? [], group } : undefined;
}

/** The options answer in place of the API. */
function lookupsIn(values: Values, event: unknown): Lookups {
  const headSha = values['head-sha']?.toLowerCase() ?? '0'.repeat(40);
  if (!shaAt({ headSha }, 'headSha')) throw new UsageError('--head-sha takes a full commit id.');
  const roles = new Map(
    pairs('role', values.role).map(([login, name]) => [login, choice('role', name, ROLES)]),
  );
  const properties = values.property && Object.fromEntries(pairs('property', values.property));
  const head = values.head === undefined ? undefined : headOf(values.head, event, headSha);
  const sha = shaAt(event, 'pull_request.head.sha') ?? shaAt(event, 'workflow_run.head_sha') ?? headSha;
  return {
    repository: () =>
      notGiven("the repository's id, visibility or default branch", 'a payload with a whole `repository`'),
    properties: () =>
      properties ??
      notGiven('the custom properties', '`--property NAME=VALUE`, with no value if it is not set'),
    file: ({ path }) => notGiven(`the policy ${path}`, 'a copy of it as `--policy FILE`'),
    access(login) {
      const flag = `\`--role ${login}=write\`, or another role`;
      const role = roles.get(login.toLowerCase()) ?? notGiven(`the access of ${login}`, flag);
      return { write: WRITE_ROLES.includes(role), role, person: undefined };
    },
    head: (pull) =>
      head ?? notGiven(`the head of pull request #${pull}`, '`--head same-repo`, `fork` or `deleted`'),
    pullsFrom: () => [0],
    // Negative ids are nobody's.
    reviews: () =>
      (values['approved-by'] ?? []).map((login, at) => ({
        person: { id: -1 - at, login, type: 'User' },
        state: 'APPROVED',
        sha,
      })),
    comments: () => [],
    branchWith(commit) {
      if (values['on-no-branch']) return undefined;
      const flag = '`--on-branch NAME` or `--on-no-branch`';
      return values['on-branch'] ?? notGiven(`a branch that holds ${commit}`, flag);
    },
    hasPushed({ login }, name) {
      const flag = `\`--pushed-by '${login}'\`, or \`--pushed-by nobody\``;
      const pushers = values['pushed-by'] ?? notGiven(`who pushed ${name}`, flag);
      return pushers.some((pusher) => pusher.toLowerCase() === login.toLowerCase());
    },
    job: () =>
      jobIn(values) ??
      notGiven('the runner that it asked for', '`--runs-on LABELS` or `--runner-group NAME`'),
  };
}

/** One payload can so stand for any of an organisation's repositories. */
function withRepository(values: Values, payload: Record<string, unknown>): Record<string, unknown> {
  const name = repositoryOption(values.repository);
  const visibility = visibilityOption(values.visibility);
  const repository = isRecord(payload.repository) ? { ...payload.repository } : {};
  if (name) repository.full_name = name;
  if (!repository.full_name)
    throw new UsageError('The payload names no repository. Pass --repository OWNER/NAME.');
  if (visibility) repository.visibility = visibility;
  // Properties that are given count instead of the payload's, and only an organisation's repository has any.
  if (values.property) Object.assign(repository, { custom_properties: undefined, owner: undefined });
  return { ...payload, repository };
}

/** The request that a job would make. */
function requestFrom({ values, positionals: [name, path] }: Arguments<typeof OPTIONS>): DecisionRequest {
  if (!name || !path)
    throw new UsageError('Name the event and the file that holds its payload, as in "push event.json".');
  const { ref, 'rerun-by': rerunBy, 'host-policy': hostFile } = values;
  const event = withRepository(values, payloadIn(path));
  const lookups = lookupsIn(values, event);
  const machine = {
    GITHUB_SERVER_URL: serverUrlOf(values['server-url'], event),
    RUNNER_ENVIRONMENT: jobIn(values) || hostFile ? 'self-hosted' : 'github-hosted',
  };
  if (ref !== undefined && !ref.startsWith('refs/'))
    throw new UsageError('--ref takes a full ref, such as refs/heads/main.');
  return {
    caller: 'explain',
    env: {
      ...envFor(name.toLowerCase(), event),
      ...machine,
      ...(ref && { GITHUB_REF: ref }),
      ...(rerunBy && { GITHUB_TRIGGERING_ACTOR: rerunBy, GITHUB_RUN_ATTEMPT: '2' }),
      GITHUB_REF_PROTECTED: String(values.protected === true),
    },
    event,
    rawInputs: Object.fromEntries(pairs('input', values.input)),
    hostPolicy: policyOption(hostFile, 'host', machineGroups(machine)),
    policy: policyOption(values.policy, 'repository', machineGroups(machine)),
    lookups,
  };
}

type Written = string | boolean | string[];

function written(value: Settings[keyof Settings]): Written {
  return Array.isArray(value) ? value.map(formatEntry) : value;
}

function asText({ job, reasons, settings, sources, findings, tier, origin, headSha }: Decision): string {
  const verdict = verdictOf(findings);
  const audit =
    verdict === 'fail' && settings.mode === 'audit' ? ' (mode is audit, so the job would go on)' : '';
  const shown = (value: Written): string =>
    Array.isArray(value) ? value.join(', ') || '(empty)' : String(value);
  const decisions = reasons.map(({ check, passed, text }) => [check, passed ? 'pass' : 'FAIL', text]);
  const rules = RULE_KEYS.map((key) => [key, sources[key], shown(written(settings[key]))]);
  return [
    plain(`${job.event} in ${job.repository}${job.ref && ` on ${job.ref}`}`),
    decisions.length ? table('Decisions', decisions) : '',
    table('Rules, and the layer that set each', rules),
    findingsAsText(findings),
    `Verdict: ${verdict}${audit}. trust-tier: ${tier}, origin: ${origin}${headSha && `, head-sha: ${headSha}`}`,
  ]
    .filter(Boolean)
    .join('\n\n');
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
  options: OPTIONS,
  async run(args: Arguments<typeof OPTIONS>) {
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
  },
};
