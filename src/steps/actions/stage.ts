// What a rewritten manifest tells the launcher, through a stub in `_actions/_jobguard` and through variables.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../../host/env.js';
import { environmentOf } from '../../host/worker.js';
import type { ActionLine, Grants } from '../../policy/grants.js';
import type { Traffic } from '../../protocol/traffic.js';
import { addToHistory, historyIn, readHistory, type Site } from '../sandbox/site.js';
import type { Downloads } from './downloads.js';
import { stubsFolder } from './extras.js';

/** One way in which a job reaches an action. */
export interface Use {
  /** The folder of the composite that uses it. */
  parent?: string;
  /** The lines that it runs under: its own, or those of the sandboxed composites around it. None if it is trusted. */
  owners: ActionLine[];
  /** What they have in common. */
  line?: ActionLine;
  /** Tells its layer from those of the job's other actions. */
  number: number;
  /** The downloads that it can see. */
  downloads: string[];
}

export interface Stage {
  action: string;
  enforce: boolean;
  /** A JavaScript action's file. Without it, this is a composite's `run:` step. */
  entry?: string;
  uses: Use[];
  /** What the manifest's expressions read. */
  asks: Grants;
  hasPost: boolean;
  /** Names under a composite's `env:` that come without their prefix: in a nested `pre` or `post`, and in audit. */
  kept: string[];
  /** The ids of the workflow's steps that are sandboxed actions. */
  steps: string[];
  /** The workflow's own variables whose names look like those of inputs and state. */
  foreign: string[];
  /** The variables that any sandboxed manifest reads. */
  read: string[];
}

/** A stage as the job has now reached it, under a line. */
export type Sandboxed = Stage & Use & { line: ActionLine };

/** A composite's `env:` would act on the launcher, so its names get this in front until they are inside. */
export const ENV_PREFIX = 'JOBGUARD_ENV_';
export const DIRECTORY = 'JOBGUARD_DIRECTORY';

/** Under this name the runner keeps a variable that an action set, for that action's expressions alone. */
export const ownVariable = (step: string, action: string, name: string): string =>
  `JOBGUARD_SET:${step}:${action}:${name}`;
/** Set once the sandbox has denied something, so that a composite's `continue-on-error` cannot hide it. */
export const deniedVariable = (step: string): string => `JOBGUARD_DENIED:${step}`;

/** What a guard leaves for the next one, and for the job's end. */
export interface State {
  lines: ActionLine[];
  enforce: boolean;
  /** In audit, `lines` with what the manifests demand. */
  needed: ActionLine[];
  sandboxed: string[];
  originals: Downloads['originals'];
}

export const STATE = 'state.json';
export const WATCH = 'watch.cjs';

export function readState(env: Env): State | undefined {
  const path = join(stubsFolder(env), STATE);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as State) : undefined;
}

/** One stage's entry in the job's history. */
export interface Seen {
  action: string;
  owners: string[];
  step: string;
  traffic: Traffic[];
  searchDomains: string[];
  /** Its sandbox. */
  number?: number;
  /** In audit, what it would have lacked. */
  needs?: Grants;
  /** In audit, the variables that it set. */
  set?: string[];
}

export const readSeen = (env: Env): Seen[] => readHistory(historyIn(env.RUNNER_TEMP ?? '')).stages as Seen[];

export function note(env: Env, stage: Sandboxed, rest: Omit<Seen, 'action' | 'owners' | 'step'>): void {
  const owners = stage.owners.map(({ action }) => action);
  const seen: Seen = { ...rest, action: stage.action, owners, step: env.GITHUB_ACTION ?? '' };
  addToHistory(historyIn(env.RUNNER_TEMP ?? ''), { stages: [seen] });
}

/** Those of `names` that the workflow or a step has set, and that are not just the machine's. */
export function jobVariables(names: string[], { env, job }: Pick<Site, 'env' | 'job'>): string[] {
  const set = [...new Set(names)].filter(
    (name) => env[name] && !/^(GITHUB(?!_TOKEN$)|RUNNER)_|^PATH$/.test(name),
  );
  const machine = set.length > 0 ? environmentOf(job.owner.pid) : undefined;
  return set.filter((name) => machine?.get(name) !== env[name]);
}
