// What the guard leaves for jobguard's later steps. A step in between can change it, so it only ever chooses within
// what the supervisor holds.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { termsOf, type Decision } from '../decide/decision.js';
import { policyOf } from '../decide/host-policy.js';
import type { Endpoint } from '../endpoints/endpoint.js';
import type { Groups } from '../endpoints/groups.js';
import type { Env } from '../host/env.js';
import { endpointList, expandGroups } from '../policy/endpoint-list.js';
import { endpointGroupsOf } from '../policy/layers.js';
import { inputNotes } from '../policy/notes.js';
import type { Settings } from '../policy/settings.js';
import type { Finding } from '../protocol/finding.js';
import type { JobView, VerifyTerms } from '../protocol/supervisor.js';

interface GuardSettings {
  mode: Settings['mode'];
  /** As it was set, even where `mode: audit` lowered it. */
  egressPolicy: Settings['egress-policy'];
  /** For a job whose supervisor does not keep it. */
  terms: VerifyTerms;
  groups: Groups;
  /** Enough for `verify` to find the token, which a composite action is not given, and too little to use it. */
  runtimeTokenEnd?: string;
}

const pathIn = (env: Env): string => join(env.RUNNER_TEMP ?? '', 'jobguard.json');

export function saveGuardSettings(env: Env, { settings, headSha, groups }: Decision): void {
  const saved: GuardSettings = {
    mode: settings.mode,
    egressPolicy: settings['egress-policy'],
    terms: termsOf(settings, headSha),
    groups,
    runtimeTokenEnd: env.ACTIONS_RUNTIME_TOKEN?.slice(-20),
  };
  writeFileSync(pathIn(env), JSON.stringify(saved));
}

/** Undefined if no guard step has run. */
export function guardSettings(env: Env): GuardSettings | undefined {
  const path = pathIn(env);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as GuardSettings) : undefined;
}

/** Reads a list as the guard reads `allowed-endpoints`, with the job's groups. `name` is for messages. */
export function readEndpoints(
  name: string,
  text: string,
  env: Env,
  record: JobView | undefined,
): { endpoints: Endpoint[]; findings: Finding[] } {
  const groups =
    guardSettings(env)?.groups ?? endpointGroupsOf({ hostPolicy: record?.runner && policyOf(record.runner) });
  const { notify, findings } = inputNotes(name);
  const entries = endpointList.read({ kind: 'text', text }, notify) ?? [];
  return { endpoints: expandGroups(entries, groups, notify), findings: findings() };
}
