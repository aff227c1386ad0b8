// The launcher's core: runs one described command in a sandbox. It reads no arguments and writes to no stream.
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { supervisorOf } from '../../client/ask.js';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { Folder, nameOf } from '../../host/deletion/folder.js';
import { readBounded } from '../../host/pinned.js';
import { idOfProcess, isAlive } from '../../host/proc.js';
import { failureOf } from '../../protocol/errors.js';
import type { StepCalls } from '../../protocol/requests.js';
import type { RunningSandbox } from '../../protocol/sandbox.js';
import {
  makeCommandFiles,
  markOf,
  parseVariables,
  readCommandFiles,
  type CommandFile,
} from './command-files.js';
import { wrongFlag } from './flags.js';
import { addToHistory, othersIn, readHistory } from './history.js';
import { Init, makePipes, passSignals, processesOf, writeInit, type Stream } from './init.js';
import { readLayer, refresh, saveLayer, type Trees } from './layer.js';
import { settle, type Left } from './left.js';
import { entryAt, follow } from './paths.js';
import { notRun, unavailable, type Site } from './site.js';
import { isSettable } from './variables.js';
import { planView, type Wanted } from './view.js';
import { CommandFilter } from './workflow-commands.js';

/** The layer of the sandboxed `run:` steps. */
export const SHARED_LAYER = 'shared';
/** As a shell reports SIGKILL. */
const KILLED = 137;
const MAX_MATCHER_BYTES = 1 << 20;

export interface Run extends Wanted {
  /** For the report. */
  step: string;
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
  /** Without it, the job's list. Root cuts it down to that. */
  allow?: Endpoint[];
  /** Whether the runner's own hosts are open too. */
  platform?: boolean;
  /** Whole lines, with no workflow command in them that the runner must not see. */
  output(stream: Stream, text: string): void;
  /** Each that is not empty, once the step has no process left. */
  commandFile(name: CommandFile, text: string): void;
  /** For `::save-state`, which is otherwise only text. */
  state?: (name: string, value: string) => void;
  /** A line for the log. */
  remark: (text: string) => void;
}

export interface Result {
  code: number;
  /** The step's calls, the blocked ones among them, and the job's limits. */
  network: ReturnType<StepCalls['sandbox-end']>;
  left: Left;
  /** The variables that it set for the layer's later runs. */
  set: string[];
  /** Whether a path exists outside and not inside. */
  isHidden(path: string): boolean;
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

async function runIn(site: Site, run: Run, exchange: string, undo: (() => unknown)[]): Promise<Result> {
  const { folder, workspace } = site;
  const { step, layer, allow, platform } = run;
  const [ask, launcher, began] = [
    supervisorOf(site.id),
    idOfProcess(process.pid),
    statSync(exchange).ctimeMs,
  ];
  // Root's slow part and the pipes are made while the view is planned.
  const early = Promise.all([
    ask('sandbox', { launcher, step, allow, platform }).catch(notRun),
    makePipes(exchange),
  ]);
  early.catch(() => undefined);
  await nextTurn().then(nextTurn);
  const variables = variablesFor(site, run);
  const view = planView(site, run, variables);
  const { mask, mounts } = view;
  addToHistory(folder, { runs: [{ launcher, step, layer, writes: view.writes }] });
  const { covered, exported } = readLayer(folder, layer);
  await early;
  const beside = othersIn(readHistory(folder), layer).some((other) => isAlive(other.launcher));
  const tree = { layer, mounts, mask: [...mask.entries.values()], exported, isAlone: !beside, exchange };
  for (const [name, text] of Object.entries(run.files ?? {})) writeFileSync(`${exchange}/${name}`, text);
  writeInit(exchange, run.command, run.cwd, new Map([...variables, ...makeCommandFiles(exchange)]));

  let root = '';
  const commands = new CommandFilter({
    read: (path) =>
      readBounded(root + follow(resolve(workspace, path), root).real, MAX_MATCHER_BYTES).toString(),
    prefix: exchange,
    state: run.state,
    fault: run.remark,
  });
  const print = (stream: Stream, lines: (string | undefined)[]): void => {
    run.output(stream, lines.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join(''));
  };
  const init = new Init(exchange, (stream, lines) => {
    const passed = lines.map((line) => commands.filter(line));
    print(stream, passed);
  });
  let ending: Promise<Result['network']> | undefined;
  const end = (): Promise<Result['network']> =>
    (ending ??= ask('sandbox-end', launcher).then((network) => init.close().then(() => network)));
  undo.push(end);

  const sandbox: RunningSandbox = await ask('sandbox', { launcher, step, allow, platform, tree }).catch(
    notRun,
  );
  if (exported.length > 0) saveLayer(folder, layer, { covered, exported: [] });
  const pid = (await init.next(sandbox)) === 'ready' && processesOf(sandbox).init;
  if (!pid)
    throw unavailable(
      'Its first process could not start. It needs bash, GNU tar, and util-linux 2.37 or later.',
    );
  // The namespace, and so the step's files, last for as long as this is open.
  const namespace = openSync(`/proc/${pid}/ns/mnt`, 'r');
  const trees: Trees = {
    view: Folder.open(`/proc/${pid}/root/.`),
    real: Folder.open('/'),
    mask,
    began,
    renamed: new Set(),
  };
  undo.push(() => {
    closeSync(namespace);
    for (const each of [trees.view, trees.real]) each.close();
  });
  root = trees.view.handle;
  if (trees.view.entry(nameOf(`${folder.slice(1)}/history`)))
    throw unavailable('This kernel does not apply its mask.');
  const earlier = new Map(covered);
  refresh(trees, earlier);

  undo.push(passSignals(sandbox));
  init.go();
  const said = await init.next(sandbox);
  const network = await end();
  print('stdout', commands.end());
  if (said === 'cwd')
    throw wrongFlag(
      `The working directory ${run.cwd} is hidden in the sandbox.`,
      'Name it in `--read` or `--write`.',
    );
  const left = await settle(site, {
    step,
    layer,
    beside,
    view,
    trees,
    earlier,
    writes: sandbox.writes ?? [],
    scratch: `${exchange}.git`,
  });
  return {
    code: /^\d+$/.test(said ?? '') ? Number(said) : KILLED,
    network,
    left,
    set: handOver(site, run, exchange),
    isHidden: (path) => !mask.has(path) && !!entryAt(path),
  };
}

/** It throws a FindingError if the command could not run. One process can have one sandbox at a time. */
export async function runInSandbox(site: Site, run: Run): Promise<Result> {
  const exchange = mkdtempSync(`${site.folder}/step-`);
  const undo: (() => unknown)[] = [];
  undo.push(() => {
    for (const path of [exchange, `${exchange}.git`]) rmSync(path, { recursive: true, force: true });
  });
  try {
    return await runIn(site, run, exchange, undo);
  } finally {
    for (const step of undo.reverse()) await failureOf(step);
  }
}
