// The launcher's core: runs one described command in a sandbox. It reads no arguments and writes to no stream.
import { mkdtempSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { supervisorOf } from '../../client/ask.js';
import { Folder, nameOf } from '../../host/deletion/folder.js';
import { readBounded } from '../../host/pinned.js';
import { idOfProcess, isAlive, sendSignal } from '../../host/proc.js';
import { mustRun } from '../../host/programs.js';
import { failureOf } from '../../protocol/errors.js';
import { isWithin } from '../../protocol/places.js';
import type { StepCalls } from '../../protocol/supervisor.js';
import type { SandboxRequest } from '../../protocol/sandbox.js';
import { makeCommandFiles, parseVariables, readCommandFiles, type CommandFile } from './command-files.js';
import { addToHistory, markOf, othersIn, readHistory } from './history.js';
import { hasEnded, Init, PIPES, processesIn, writeInit, type Stream } from './init.js';
import { readLayer, refresh, saveLayer, type Built, type Trees } from './layer.js';
import { settle, type Left } from './left.js';
import { findHeads } from './logins.js';
import { entryAt, follow } from './paths.js';
import { notRun, unavailable, wrongFlag } from './say.js';
import type { Site } from './site.js';
import { isSettable } from './variables.js';
import { planView, type Wanted } from './view.js';
import { CommandFilter } from './workflow-commands.js';

/** The layer of the sandboxed `run:` steps. */
export const SHARED_LAYER = 'shared';
/** As a shell reports SIGKILL. */
const KILLED = 137;
const MAX_MATCHER_BYTES = 1 << 20;
const TAIL_LENGTH = 16_384;

export interface Run extends Wanted, Pick<SandboxRequest, 'allow' | 'platform'> {
  command: string[];
  /** It may exist in the layer alone. */
  cwd: string;
  /** Runs that give the same name, of letters, digits and `-`, share their writes, GITHUB_ENV and GITHUB_PATH. */
  layer: string;
  /** Those from outside. What the layer's earlier runs set wins, until the variable changes outside. */
  variables: ReadonlyMap<string, string>;
  /** These win over both. */
  ownVariables?: ReadonlyMap<string, string>;
  /** Files to put into EXCHANGE, by name. */
  files?: Record<string, string>;
  /** Whole lines, with no workflow command in them that the runner must not see. */
  output(stream: Stream, text: string): void;
  /** Each that is not empty, once the step has no process left. */
  commandFile(name: CommandFile, text: string): void;
  /** For `::save-state`, which is otherwise only text. */
  state?: (name: string, value: string) => void;
}

export interface Result {
  code: number;
  /** The step's calls, the blocked ones among them, and the job's limits. */
  network: ReturnType<StepCalls['sandbox-end']>;
  left: Left;
  /** The end of its output. */
  tail: string;
  /** The variables that it set for the layer's later runs. */
  set: string[];
  /** Whether a path exists outside and not inside. */
  isHidden: (path: string) => boolean;
}

export function variablesFor(
  { env, history }: Site,
  run: Pick<Run, 'layer' | 'variables' | 'ownVariables'>,
): Map<string, string> {
  const variables = new Map(run.variables);
  for (const [layer, name, value, mark] of history.variables)
    if (layer === run.layer && (!run.variables.has(name) || markOf(env[name]) === mark))
      variables.set(name, value);
  const added = history.path.flatMap(([layer, folder]) => (layer === run.layer ? folder : []));
  variables.set('PATH', [...new Set(added.toReversed()), variables.get('PATH') ?? '/usr/bin:/bin'].join(':'));
  return new Map([...variables, ...(run.ownVariables ?? [])]);
}

/** Gives the names that the step set. */
function handOver({ folder, env }: Site, run: Run, exchange: string): string[] {
  const files = readCommandFiles(exchange);
  for (const [name, text] of files) if (text) run.commandFile(name, text);
  const textOf = (name: CommandFile): string => (files.get(name) ?? '').replaceAll('\0', '');
  const variables = parseVariables(textOf('GITHUB_ENV')).filter(([name]) => isSettable(name));
  const path = textOf('GITHUB_PATH').split(/\r?\n/).filter(Boolean);
  if (variables.length + path.length > 0)
    addToHistory(folder, {
      variables: variables.map(([name, value]) => [run.layer, name, value, markOf(env[name])]),
      path: path.map((entry) => [run.layer, entry]),
    });
  return [...new Set([...variables.map(([name]) => name), ...(path.length > 0 ? ['PATH'] : [])])];
}

/** Has root build the sandbox. Its slow part, the pipes and the search for repositories go on while the view is planned. */
async function build(site: Site, run: Run, request: SandboxRequest, exchange: string): Promise<Built> {
  const { folder, workspace } = site;
  const { layer } = run;
  const { launcher, step } = request;
  const began = statSync(exchange).ctimeMs;
  const ask = supervisorOf(site.id);
  const begun = ask('sandbox', request).catch(notRun);
  // Node sends it only once it has connected.
  await Promise.race([begun, nextTurn().then(nextTurn)]);
  const named = [...run.reads, ...run.writes].map((path) => follow(path).real);
  const heads = findHeads([workspace, ...named.filter((path) => !isWithin(workspace, path))]);
  const pipes = mustRun('mkfifo', PIPES, { cwd: exchange });
  const variables = variablesFor(site, run);
  const [view] = await Promise.all([planView(site, run, variables, heads), heads, pipes, begun]);
  addToHistory(folder, { runs: [{ launcher, step, layer, writes: view.writes }] });
  const { covered, exported } = readLayer(folder, layer);
  const isAlone = !othersIn(readHistory(folder), layer).some((other) => isAlive(other.launcher));
  for (const [name, text] of Object.entries(run.files ?? {})) writeFileSync(`${exchange}/${name}`, text);
  writeInit(exchange, run.command, run.cwd, new Map([...variables, ...makeCommandFiles(exchange)]));
  const tree = {
    layer,
    mounts: view.mounts,
    mask: [...view.mask.entries.values()],
    exported,
    isAlone,
    exchange,
  };
  const { cgroup, writes: layers = [] } = await ask('sandbox', { ...request, tree }).catch(notRun);
  if (exported.length > 0) saveLayer(folder, layer, { covered, exported: [] });
  return { ...view, step, layer, cgroup, layers, isAlone, began, earlier: new Map(covered) };
}

/** Once process 1 waits. The step's files then stay within reach for as long as this process lives. */
function openTrees({ folder }: Site, built: Built, pid: number | undefined): Trees {
  if (!pid)
    throw unavailable(
      'Its first process could not start. It needs bash, GNU tar, and util-linux 2.37 or later.',
    );
  openSync(`/proc/${pid}/ns/mnt`, 'r');
  const view = Folder.open(`/proc/${pid}/root/.`);
  if (view.entry(nameOf(`${folder.slice(1)}/history`)))
    throw unavailable('This kernel does not apply its mask.');
  return { ...built, view, real: Folder.open('/'), renamed: new Set() };
}

async function runIn(site: Site, run: Run, request: SandboxRequest, exchange: string): Promise<Result> {
  const built = await build(site, run, request, exchange);
  const { cgroup } = built;
  let tail = '';
  const commands = new CommandFilter({
    read(path) {
      const root = trees.view.handle;
      return readBounded(
        root + follow(resolve(site.workspace, path), root).real,
        MAX_MATCHER_BYTES,
      ).toString();
    },
    prefix: exchange,
    state: run.state,
  });
  function print(stream: Stream, lines: string[]): void {
    const text = lines.map((line) => `${line}\n`).join('');
    tail = (tail + text.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH);
    if (text) run.output(stream, text);
  }
  const init = new Init(exchange, (stream, lines) => {
    print(
      stream,
      lines.flatMap((line) => commands.filter(line) ?? []),
    );
  });
  const isReady = (await init.next(cgroup)) === 'ready';
  const trees = openTrees(site, built, isReady ? processesIn(cgroup).init : undefined);
  refresh(trees);
  // The runner signals the launcher alone.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => {
      const { step } = processesIn(cgroup);
      if (step) sendSignal(step, signal);
    });
  init.go();
  const said = await init.next(cgroup);

  // Root kills what is left, and then counts the step's calls while its outputs are copied.
  const network = supervisorOf(site.id)('sandbox-end', request.launcher);
  do await Promise.race([network, sleep(1)]);
  while (!hasEnded(cgroup));
  await init.close();
  print('stdout', commands.end());
  if (said === 'cwd')
    throw wrongFlag(
      `The working directory ${run.cwd} is hidden in the sandbox.`,
      'Name it in `--read` or `--write`.',
    );
  return {
    code: /^\d+$/.test(said ?? '') ? Number(said) : KILLED,
    left: await settle(site, trees, `${exchange}.git`),
    set: handOver(site, run, exchange),
    network: await network,
    tail,
    isHidden: (path) => !built.mask.has(path) && !!entryAt(path),
  };
}

/** It throws a FindingError if the command could not run. A process runs one sandbox, whose mounts go when it exits. */
export async function runInSandbox(site: Site, run: Run): Promise<Result> {
  const exchange = mkdtempSync(`${site.folder}/step-`);
  const step = (site.env.GITHUB_ACTION ?? '').replace(/[^\w-]/g, '_').slice(0, 100);
  const request = { launcher: idOfProcess(process.pid), step, allow: run.allow, platform: run.platform };
  try {
    return await runIn(site, run, request, exchange);
  } catch (error) {
    await failureOf(() => supervisorOf(site.id)('sandbox-end', request.launcher));
    throw error;
  } finally {
    await failureOf(() => {
      for (const path of [`${exchange}.git`, exchange]) rmSync(path, { recursive: true, force: true });
    });
  }
}
