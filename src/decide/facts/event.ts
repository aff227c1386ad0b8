// What the runner says about a job: its variables, and the event's payload.
import { readFileSync } from 'node:fs';
import { isHosted, type Env } from '../../host/env.js';
import { tryTo } from '../../protocol/errors.js';
import { idAt, shaAt, textAt, valueAt } from './fields.js';
import { triggerOf } from './triggers.js';

/** Text is empty where the runner says nothing, as `act` often does. */
export interface Run {
  event: string;
  repository: string;
  repositoryId: number | undefined;
  ref: string;
  refProtected: boolean;
  sha: string;
  actor: string;
  triggeringActor: string;
  id: string;
  attempt: string;
  firstAttempt: boolean;
  runnerName: string;
  hosted: boolean;
  apiUrl: string;
  serverUrl: string;
}

export function runFrom(env: Env): Run {
  const text = (name: string): string => env[name] ?? '';
  return {
    event: text('GITHUB_EVENT_NAME'),
    repository: text('GITHUB_REPOSITORY'),
    repositoryId: /^[1-9]\d*$/.test(text('GITHUB_REPOSITORY_ID'))
      ? Number(env.GITHUB_REPOSITORY_ID)
      : undefined,
    ref: text('GITHUB_REF'),
    refProtected: env.GITHUB_REF_PROTECTED === 'true',
    sha: shaAt({ sha: env.GITHUB_SHA }, 'sha') ?? '',
    actor: text('GITHUB_ACTOR'),
    triggeringActor: text('GITHUB_TRIGGERING_ACTOR'),
    id: text('GITHUB_RUN_ID'),
    attempt: text('GITHUB_RUN_ATTEMPT') || '1',
    firstAttempt: env.GITHUB_RUN_ATTEMPT === '1',
    runnerName: text('RUNNER_NAME'),
    hosted: isHosted(env),
    serverUrl: text('GITHUB_SERVER_URL'),
    apiUrl: (text('GITHUB_API_URL') || 'https://api.github.com').replace(/\/+$/, ''),
  };
}

/** The payload, or undefined if there is none to read, which `decide` refuses. */
export function readEvent(env: Env): unknown {
  return tryTo(
    () => JSON.parse(new TextDecoder().decode(readFileSync(env.GITHUB_EVENT_PATH ?? ''))) as unknown,
  );
}

function refOf(name: string, event: unknown): string | undefined {
  const under = (prefix: string, path: string): string | undefined => {
    const value = textAt(event, path);
    return value && (value.startsWith('refs/') ? value : `refs/${prefix}/${value}`);
  };
  if (
    name === 'pull_request' &&
    textAt(event, 'action') === 'closed' &&
    valueAt(event, 'pull_request.merged') === true
  )
    return under('heads', 'pull_request.base.ref');
  if (triggerOf(name)?.secretless) return `refs/pull/${idAt(event, 'pull_request.number') ?? 0}/merge`;
  switch (name) {
    case 'push':
    case 'workflow_dispatch':
      return under('heads', 'ref');
    case 'create':
      return under(textAt(event, 'ref_type') === 'tag' ? 'tags' : 'heads', 'ref');
    case 'release':
      return under('tags', 'release.tag_name');
    case 'merge_group':
      return under('heads', 'merge_group.head_ref');
    case 'deployment':
    case 'deployment_status':
      return shaAt(event, 'deployment.ref') ? undefined : under('heads', 'deployment.ref');
    default:
      return under('heads', 'repository.default_branch');
  }
}

// Their payloads do not say whether the run is on a branch or a tag.
const UNCLEAR = /^(deployment(_status)?|registry_package|dynamic|workflow_call)$/;

/** GitHub sometimes leaves GITHUB_REF empty, or gives a name without `refs/…/`. A name that the payload contradicts stays. */
export function withFullRef(env: Env, event: unknown): Env {
  const { GITHUB_REF: given = '', GITHUB_EVENT_NAME: name = '' } = env;
  if (given.startsWith('refs/') || !triggerOf(name) || UNCLEAR.test(name)) return env;
  const ref = refOf(name, event);
  return ref && ['', ref.replace(/^refs\/[^/]+\//, '')].includes(given) ? { ...env, GITHUB_REF: ref } : env;
}

/** The variables that GitHub would set for a first attempt, as far as a payload tells them. */
export function envFor(name: string, event: unknown): Env {
  const sender = textAt(event, 'sender.login');
  return {
    GITHUB_EVENT_NAME: name,
    GITHUB_REPOSITORY: textAt(event, 'repository.full_name'),
    GITHUB_REF: refOf(name, event),
    GITHUB_SHA: name === 'push' ? shaAt(event, 'after') : shaAt(event, 'merge_group.head_sha'),
    GITHUB_ACTOR: sender,
    GITHUB_TRIGGERING_ACTOR: sender,
    GITHUB_RUN_ATTEMPT: '1',
  };
}
