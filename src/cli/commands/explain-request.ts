// Turns the arguments of `explain` into the request that a job would make.
import type { DecisionRequest } from '../../decide/decide.js';
import { envFor } from '../../decide/facts/event.js';
import { idAt, isRecord, shaAt, textAt, valueAt, type Head } from '../../decide/facts/fields.js';
import { givenLookups, ROLES, type Given } from '../../decide/facts/given-lookups.js';
import { machineGroups } from '../../decide/facts/machine-groups.js';
import { serverOf } from '../../endpoints/server.js';
import { decodeText } from '../../host/text.js';
import { messageOf } from '../../protocol/errors.js';
import { plain } from '../../report/text.js';
import { bytesOf, choice, listOption, stringOption, UsageError, type Arguments } from './command.js';
import { policyOption, repositoryOption, visibilityOption } from './workflow-arguments.js';

function payloadIn(path: string): Record<string, unknown> {
  const text = decodeText(bytesOf(path));
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch (error) {
    throw new UsageError(plain(`${path} is not JSON: ${messageOf(error)}`));
  }
  if (!isRecord(payload)) throw new UsageError(`${path} does not hold a JSON object.`);
  return payload;
}

function serverUrlOf(args: Arguments, event: unknown): string | undefined {
  const given = stringOption(args, 'server-url');
  if (given === undefined) return process.env.GITHUB_SERVER_URL ?? textAt(event, 'repository.html_url');
  const url = given.includes('://') ? given : `https://${given}`;
  if (serverOf(url)) return url;
  throw new UsageError('--server-url takes a URL, such as https://github.example.com.');
}

function pairs(args: Arguments, option: string): [name: string, value: string][] {
  return listOption(args, option).map((pair) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UsageError(`--${option} takes NAME=VALUE.`);
    return [name.toLowerCase(), value];
  });
}

function headOf(args: Arguments, event: unknown, sha: string): Head | undefined {
  const given = stringOption(args, 'head');
  if (given === undefined) return undefined;
  const where = choice('head', given, ['same-repo', 'fork', 'deleted']);
  const own = idAt(event, 'repository.id') ?? 0;
  if (where === 'deleted') return { sha, repository: null };
  return {
    sha,
    repository: { id: where === 'fork' ? own + 1 : own, name: 'named by --head' },
    branch: 'the head branch',
  };
}

function givenIn(args: Arguments, event: unknown): Given {
  const headSha = stringOption(args, 'head-sha')?.toLowerCase() ?? '0'.repeat(40);
  if (!shaAt({ headSha }, 'headSha')) throw new UsageError('--head-sha takes a full commit id.');
  const properties = pairs(args, 'property');
  const labels = stringOption(args, 'runs-on')?.match(/[^\s,[\]]+/g) ?? undefined;
  const pushers = listOption(args, 'pushed-by').map((login) => login.toLowerCase());
  const group = stringOption(args, 'runner-group');
  return {
    roles: new Map(pairs(args, 'role').map(([login, role]) => [login, choice('role', role, ROLES)])),
    properties: properties.length ? Object.fromEntries(properties) : undefined,
    head: headOf(args, event, headSha),
    approvers: listOption(args, 'approved-by'),
    sha: shaAt(event, 'pull_request.head.sha') ?? shaAt(event, 'workflow_run.head_sha') ?? headSha,
    branch: args.values['on-no-branch'] ? null : stringOption(args, 'on-branch'),
    pushers: pushers.length ? pushers : undefined,
    job: labels || group ? { labels: labels ?? [], group } : undefined,
  };
}

/** One payload can so stand for any of an organisation's repositories. */
function withRepository(args: Arguments, payload: Record<string, unknown>): Record<string, unknown> {
  const [name, visibility] = [repositoryOption(args), visibilityOption(args)];
  const inPayload = valueAt(payload, 'repository');
  const repository = isRecord(inPayload) ? { ...inPayload } : {};
  if (name) repository.full_name = name;
  if (!repository.full_name)
    throw new UsageError('The payload names no repository. Pass --repository OWNER/NAME.');
  if (visibility) repository.visibility = visibility;
  // Properties that are given count instead of the payload's, and only an organisation's repository has any.
  if (listOption(args, 'property').length)
    Object.assign(repository, { custom_properties: undefined, owner: undefined });
  return { ...payload, repository };
}

export function requestFrom(args: Arguments): DecisionRequest {
  const [name, path] = args.positionals;
  if (!name || !path)
    throw new UsageError('Name the event and the file that holds its payload, as in "push event.json".');
  const event = withRepository(args, payloadIn(path));
  const given = givenIn(args, event);
  const hostFile = stringOption(args, 'host-policy');
  const machine = {
    GITHUB_SERVER_URL: serverUrlOf(args, event),
    RUNNER_ENVIRONMENT: given.job || hostFile ? 'self-hosted' : 'github-hosted',
  };
  const builtIn = machineGroups(machine);
  const hostPolicy = policyOption(args, 'host', builtIn);
  const [ref, rerunBy] = [stringOption(args, 'ref'), stringOption(args, 'rerun-by')];
  if (ref !== undefined && !ref.startsWith('refs/'))
    throw new UsageError('--ref takes a full ref, such as refs/heads/main.');
  return {
    caller: 'explain',
    env: {
      ...envFor(name.toLowerCase(), event),
      ...machine,
      ...(ref && { GITHUB_REF: ref }),
      ...(rerunBy && { GITHUB_TRIGGERING_ACTOR: rerunBy, GITHUB_RUN_ATTEMPT: '2' }),
      GITHUB_REF_PROTECTED: String(args.values.protected === true),
    },
    event,
    rawInputs: Object.fromEntries(pairs(args, 'input')),
    hostPolicy,
    policy: policyOption(args, 'repository', builtIn),
    lookups: givenLookups(given),
  };
}
