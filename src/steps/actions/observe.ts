// Audit runs a stage outside the sandbox, and notes what its line would have needed.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { reportOf } from '../../client/own-job.js';
import type { Env } from '../../host/env.js';
import { runProgram } from '../../host/programs.js';
import type { Grants } from '../../policy/grants.js';
import { trafficKey } from '../../protocol/calls.js';
import { messageOf } from '../../protocol/errors.js';
import { isWithin } from '../../protocol/places.js';
import type { Traffic } from '../../protocol/traffic.js';
import { parseVariables } from '../sandbox/commands.js';
import { workflowVariables } from '../sandbox/job-message.js';
import { namesIn } from '../sandbox/paths.js';
import { say } from '../sandbox/say.js';
import { openSite, type Site } from '../sandbox/site.js';
import { divide, RUNNERS_OWN } from '../sandbox/variables.js';
import { runOutside } from './command.js';
import { actionsFolder, stubsFolder } from './extras.js';
import { plainAfter, readJob, type Job } from './job.js';
import { jobVariables, note, readSeen, WATCH, type Sandboxed, type Stage } from './stage.js';

const textIn = (path = ''): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The paths in its inputs that a sandbox hides. */
function pathsGiven({ env, workspace, emptied }: Site): string[] {
  const inputs = Object.keys(env).filter((name) => name.startsWith('INPUT_'));
  return inputs
    .flatMap((name) => env[name]?.split('\n') ?? [])
    .flatMap((line) => /^~?(\/[\w.@+-]+)+(?=\/|$)/.exec(line.trim())?.[0].replace('~', env.HOME ?? '') ?? [])
    .filter((path) => emptied.some((folder) => isWithin(folder, path)) && !emptied.includes(path))
    .filter((path) => !isWithin(workspace, path) && !isWithin(actionsFolder(env), path));
}

/** Each file with the time of its last change. */
async function filesUnder(paths: string[]): Promise<Set<string>> {
  const { stdout } = await runProgram('find', [...paths, '-xdev', '!', '-type', 'd', '-printf', '%C@ %p\\0']);
  return new Set(stdout.split('\0'));
}

function filesNeeded(site: Site, given: string[], changed: string[], restores: boolean): Grants {
  const { env, workspace, temp } = site;
  const written = (path: string): string => {
    if (isWithin(workspace, path))
      return relative(workspace, path).replace(/^(?!\w|\.\w).*|.*[^\w./@+-].*/s, '.');
    return path.replace(temp, '$RUNNER_TEMP').replace(`${env.HOME ?? ''}/`, '~/');
  };
  const inner = changed.flatMap((path) => (isWithin(workspace, path) ? relative(workspace, path) : []));
  const touches = (pattern: RegExp): boolean => inner.some((path) => pattern.test(path));
  const tags = touches(/^\.git\/refs\/tags\//) && !touches(/^\.git\/FETCH_HEAD$/);
  const commits = tags || touches(/^\.git\/COMMIT_EDITMSG$/);
  const tops = inner.map((path) => path.replace(/\/.*/s, '')).filter((top) => top !== '.git' || commits);
  const cached = restores ? (env.INPUT_PATH?.match(/^[^\s!*][^\n*]*$/gm) ?? []) : [];
  const restored = cached.map((path) => resolve(workspace, path.replace(/^~/, env.HOME ?? '')));
  const writes = [
    ...tops.filter((top) => top !== '.github').map((top) => join(workspace, top)),
    ...given.filter((path) => changed.some((each) => isWithin(path, each))),
    // A cache that missed would have written there.
    ...restored.filter((path) => !existsSync(path)),
  ];
  const read = given.filter((path) => existsSync(path) && !writes.includes(path));
  return { write: [...new Set(writes.map(written))], read: read.map(written) };
}

/** Those that its step sets, its manifest reads, or its code names. */
function variablesNeeded(stage: Stage, site: Site, job: Job, code: string): string[] {
  const { env } = site;
  const own = job.steps.find(({ id }) => id === env.GITHUB_ACTION)?.variables ?? [];
  const open = workflowVariables({ ...site, env: { ...env, GITHUB_ACTION_PATH: undefined } });
  const isNamed = (name: string): boolean => own.includes(name) || new RegExp(`\\b${name}\\b`).test(code);
  const withheld = divide(env, () => false, open).withheld.filter(
    (name) => /^(?!INPUT_|STATE_)[\w-]+$/.test(name) && !RUNNERS_OWN.test(name) && isNamed(name),
  );
  const earlier = readSeen(env).flatMap(({ step, set = [] }) => (step === env.GITHUB_ACTION ? set : []));
  const isActions = (name: string): boolean =>
    [...stage.kept, ...earlier].includes(name) && ![...own, ...job.variables].includes(name);
  return jobVariables([...(stage.asks.env ?? []), ...withheld], site).filter((name) => !isActions(name));
}

/** What it sets reaches sandboxed steps with `--share`, and plain ones only if it is trusted. */
function sharingNeeded(stage: Stage, { env }: Site, job: Job, variables: string[]): Grants {
  const folders = textIn(env.GITHUB_PATH).match(/.+/g) ?? [];
  const scripts = plainAfter(job, env.GITHUB_ACTION).join(' ');
  const words = new Set(scripts.match(/(?<![\w.-])[\w-]+/g));
  const given = [...folders.flatMap((folder) => namesIn(folder)), ...variables];
  // A composite's steps also pass variables to each other.
  const setsOwn = !env.GITHUB_ACTION_PATH && variables.some((name) => !stage.read.includes(name));
  return { trusted: given.some((name) => words.has(name)), share: folders.length > 0 || setsOwn };
}

/** Gives the function to call once the stage has ended. `used` is made if it sends the runtime token. */
async function watch(stage: Sandboxed, env: Env, used: string): Promise<() => Promise<void>> {
  const script = stage.entry ? '' : textIn(process.argv[2]);
  const site = await openSite(env);
  const job = readJob(site.job.owner.pid);
  const given = pathsGiven(site);
  const look = async (): Promise<[Traffic[], Set<string>]> => [
    (await reportOf(site.id)).egress?.traffic ?? [],
    await filesUnder([site.workspace, ...given]),
  ];
  const [earlier, before] = await look();
  return async () => {
    const [calls, after] = await look();
    const counts = new Map(earlier.map((row) => [trafficKey(row), row.count]));
    const traffic = calls.filter((row) => !row.machine && row.count > (counts.get(trafficKey(row)) ?? 0));
    const differing = [...before, ...after].filter((file) => before.has(file) !== after.has(file));
    const changed = differing.map((file) => file.replace(/^\S+ /, ''));
    const runtime = existsSync(used) || script.includes('ACTIONS_ID_TOKEN_REQUEST_');
    const set = parseVariables(textIn(env.GITHUB_ENV)).map(([name]) => name);
    // Git finds the checkout's login by itself.
    const fetches = changed.includes(join(site.workspace, '.git/FETCH_HEAD'));
    const needs = {
      runtime,
      token: !!stage.asks.token || (fetches && /"private": ?true/.test(textIn(env.GITHUB_EVENT_PATH))),
      env: variablesNeeded(stage, site, job, script || textIn(stage.entry)),
      ...filesNeeded(site, given, changed, runtime && stage.hasPost),
      ...sharingNeeded(stage, site, job, set),
    };
    note(env, stage, { traffic, searchDomains: [], needs, set });
  };
}

/** A fault here must not fail an audited job. */
export async function observe(stage: Sandboxed, env: Env): Promise<number> {
  const used = join(env.RUNNER_TEMP ?? '', `jobguard-runtime-${process.pid}-${Date.now()}`);
  const sayFault = (error: unknown): undefined => {
    say(`audit cannot tell what ${stage.action} needs: ${messageOf(error)}`);
  };
  const ended = await watch(stage, env, used).catch(sayFault);
  const flags = ['--require', join(stubsFolder(env), WATCH)];
  const code = await runOutside(stage, { ...env, JOBGUARD_RUNTIME_USED: used }, flags);
  await ended?.().catch(sayFault);
  return code;
}
