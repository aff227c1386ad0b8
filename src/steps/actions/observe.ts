// Audit runs a stage outside the sandbox, and notes what its line would have needed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { reportOf } from '../../client/own-job.js';
import type { Env } from '../../host/env.js';
import { runProgram } from '../../host/programs.js';
import type { Grants } from '../../policy/grants.js';
import { trafficKey } from '../../protocol/calls.js';
import { messageOf } from '../../protocol/errors.js';
import { isWithin } from '../../protocol/places.js';
import type { Traffic } from '../../protocol/traffic.js';
import { parseVariables } from '../sandbox/command-files.js';
import { workflowVariables } from '../sandbox/job-message.js';
import { namesIn } from '../sandbox/paths.js';
import { say } from '../sandbox/say.js';
import { openSite, type Site } from '../sandbox/site.js';
import { divide, RUNNERS_OWN } from '../sandbox/variables.js';
import { commandOf, runOutside } from './command.js';
import { actionsFolder, stubsFolder } from './extras.js';
import { plainAfter, readJob, type Job } from './job.js';
import { jobVariables, note, readSeen, WATCH, type Sandboxed, type Stage } from './stage.js';

const textIn = (path = ''): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const wordsIn = (text: string): Set<string> => new Set(text.match(/(?<![\w.-])[\w-]+/g));

/** The paths in its inputs that a sandbox hides. */
function pathsGiven(site: Site): string[] {
  const { env, workspace, emptied } = site;
  const lines = Object.entries(env).flatMap(([name, value = '']) =>
    name.startsWith('INPUT_') ? value.split('\n') : [],
  );
  return lines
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
  const commits =
    touches(/^\.git\/COMMIT_EDITMSG$/) ||
    (touches(/^\.git\/refs\/tags\//) && !touches(/^\.git\/FETCH_HEAD$/));
  const tops = inner.map((path) => path.replace(/\/.*/s, '')).filter((top) => top !== '.git' || commits);
  // A cache that missed would have written there.
  const missed = restores ? (env.INPUT_PATH?.match(/^[^\s!*][^\n*]*$/gm) ?? []) : [];
  const writes = [
    ...tops.filter((top) => top !== '.github').map((top) => join(workspace, top)),
    ...given.filter((path) => changed.some((each) => isWithin(path, each))),
    ...missed
      .map((path) => resolve(workspace, path.replace(/^~/, env.HOME ?? '')))
      .filter((path) => !existsSync(path)),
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
  const words = wordsIn(plainAfter(job, env.GITHUB_ACTION).join(' '));
  const trusted = [...folders.flatMap((folder) => namesIn(folder)), ...variables].some((name) =>
    words.has(name),
  );
  // A composite's steps also pass variables to each other.
  return {
    trusted,
    share:
      folders.length > 0 || (!env.GITHUB_ACTION_PATH && variables.some((name) => !stage.read.includes(name))),
  };
}

/** Gives the function to call once the stage has ended. `used` is made if it sends the runtime token. */
async function watch(
  stage: Stage,
  use: Sandboxed,
  env: Env,
  script: string,
  used: string,
): Promise<() => Promise<void>> {
  const site = await openSite(env);
  const [job, given] = [readJob(site.job.owner.pid), pathsGiven(site)];
  const look = async (): Promise<[Traffic[], Set<string>]> => [
    (await reportOf(site.id)).egress?.traffic ?? [],
    await filesUnder([site.workspace, ...given]),
  ];
  const [earlier, before] = await look();
  return async () => {
    const [calls, after] = await look();
    const counts = new Map(earlier.map((row) => [trafficKey(row), row.count]));
    const traffic = calls.filter((row) => !row.machine && row.count > (counts.get(trafficKey(row)) ?? 0));
    const changed = [...before, ...after].flatMap((file) =>
      before.has(file) && after.has(file) ? [] : file.replace(/^\S+ /, ''),
    );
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
    note(env, use, { action: stage.action, traffic, searchDomains: [], needs, set });
  };
}

/** A fault here must not fail an audited job. */
export async function observe(stage: Stage, use: Sandboxed, env: Env): Promise<number> {
  const temp = env.RUNNER_TEMP ?? '';
  const { command, cwd, files } = commandOf(stage, env, temp);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(temp, name), text);
  if (stage.entry) command.splice(1, 0, '--require', join(stubsFolder(env), WATCH));
  const used = join(temp, `jobguard-runtime-${process.pid}-${Date.now()}`);
  const sayFault = (error: unknown): undefined => {
    say(`audit cannot tell what ${stage.action} needs: ${messageOf(error)}`);
  };
  const ended = await watch(stage, use, env, Object.values(files).join(), used).catch(sayFault);
  const code = await runOutside({ command, cwd, files }, { ...env, JOBGUARD_RUNTIME_USED: used });
  await ended?.().catch(sayFault);
  return code;
}
