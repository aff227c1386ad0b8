// The launcher's core: runs one described command in a sandbox. It reads no arguments and writes to no stream.
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { supervisorOf } from '../../client/ask.js';
import { Folder, nameOf } from '../../host/deletion/folder.js';
import { idOfProcess, isAlive } from '../../host/proc.js';
import { mustRun } from '../../host/programs.js';
import { failureOf } from '../../protocol/errors.js';
import type { SandboxRequest } from '../../protocol/sandbox.js';
import type { StepCalls } from '../../protocol/supervisor.js';
import { CommandFilter, makeCommandFiles, takeCommandFiles, variablesFor } from './commands.js';
import type { Commands } from './commands.js';
import { Init, PIPES, writeInit, writeStart, type Stream } from './init.js';
import { readLayer, refresh, saveLayer, type Trees } from './layer.js';
import { entryAt } from './paths.js';
import { notRun, remark, unavailable, wrongFlag } from './say.js';
import { settle, type Left } from './settle.js';
import { addToHistory, otherExports, othersIn, readHistory, type Site } from './site.js';
import { planView, type Wanted } from './view.js';

/** The layer of the sandboxed `run:` steps. */
export const SHARED_LAYER = 'shared';
/** As a shell reports SIGKILL. */
const KILLED = 137;
const TAIL_LENGTH = 16_384;

export interface Run extends Wanted, Commands, Pick<SandboxRequest, 'allow' | 'platform'> {
  command: string[];
  /** It may exist in the layer alone. */
  cwd: string;
  /** Files to put into EXCHANGE, by name. */
  files?: Record<string, string>;
  /** Whole lines, with no workflow command in them that the runner must not see. */
  output(stream: Stream, text: string): void;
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
  withheld: string[];
  /** Whether a path exists outside and not inside. */
  isHidden: (path: string) => boolean;
}

type Started = [Init, Trees, namespace: number, withheld: string[]];

/** Node sends a request only once it has connected. */
const sent = (call: Promise<unknown>): Promise<unknown> => Promise.race([call, nextTurn().then(nextTurn)]);

/** Gives once process 1 waits. Root works on its part while the view is planned, and while the script is made. */
async function start(site: Site, run: Run, request: SandboxRequest, exchange: string): Promise<Started> {
  const { folder } = site;
  const [{ layer }, { launcher, step }] = [run, request];
  const began = statSync(exchange).ctimeMs;
  const ask = supervisorOf(site.id);
  const begun = ask('sandbox', request).catch(notRun);
  await sent(begun);
  const passes = (name: string): boolean => variablesFor(site, run).passed.has(name);
  const [plan] = await Promise.all([planView(site, run, passes), begun]);
  addToHistory(folder, { runs: [{ launcher, step, layer, writes: plan.writes }] });
  await otherExports(folder);
  const { covered, exported } = readLayer(folder, layer);
  const isAlone = !othersIn(readHistory(folder), layer).some((other) => isAlive(other.launcher));
  writeInit(exchange);
  const tree = { layer, mounts: plan.mounts, mask: [...plan.mask.entries.values()], exported, exchange };
  const built = ask('sandbox', { ...request, tree }).catch(notRun);
  await sent(built);
  const { passed, withheld } = variablesFor(site, run);
  if (withheld.length > 0) run.output('stdout', `${remark(`withheld ${withheld.join(', ')}`)}\n`);
  for (const [name, text] of Object.entries(run.files ?? {})) writeFileSync(`${exchange}/${name}`, text);
  writeStart(exchange, run.command, run.cwd, new Map([...passed, ...makeCommandFiles(exchange)]));
  await mustRun('mkfifo', PIPES, { cwd: exchange });
  const { cgroup, writes: layers = [] } = await built;
  if (exported.length > 0) saveLayer(folder, layer, { covered, exported: [] });

  const init = new Init(exchange, cgroup);
  const pid = (await init.next()) === 'ready' && init.processes().init;
  if (!pid)
    throw unavailable(
      'Its first process could not start. It needs bash, GNU tar, and util-linux 2.37 or later.',
    );
  // The namespace, and so the step's files, last for as long as this is open.
  const namespace = openSync(`/proc/${pid}/ns/mnt`, 'r');
  const [view, real] = [Folder.open(`/proc/${pid}/root/.`), Folder.open('/')];
  if (view.entry(nameOf(`${folder.slice(1)}/history`)))
    throw unavailable('This kernel does not apply its mask.');
  const trees = { ...plan, site, step, layer, layers, isAlone, began, view, real, earlier: new Map(covered) };
  return [init, trees, namespace, withheld];
}

async function runIn(site: Site, run: Run, request: SandboxRequest, exchange: string): Promise<Result> {
  const [init, trees, namespace, withheld] = await start(site, run, request, exchange);
  const root = trees.view.handle;
  const commands = new CommandFilter({ root, workspace: site.workspace, prefix: exchange, state: run.state });
  let tail = '';
  function print(stream: Stream, lines: (string | undefined)[]): void {
    const text = lines.map((line) => (line === undefined ? '' : `${line}\n`)).join('');
    tail = (tail + text.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH);
    if (text) run.output(stream, text);
  }
  init.output = (stream, lines) => {
    print(stream, lines.map(commands.filter.bind(commands)));
  };
  refresh(trees);
  init.go();
  const said = await init.next();

  // Root kills what is left, and then counts the step's calls while its outputs are copied.
  const network = supervisorOf(site.id)('sandbox-end', request.launcher);
  await init.close(network);
  print('stdout', commands.end());
  if (said === 'cwd')
    throw wrongFlag(
      `The working directory ${run.cwd} is hidden in the sandbox.`,
      'Name it in `--read` or `--write`.',
    );
  const [left, set] = [await settle(trees, `${exchange}.git`), takeCommandFiles(site, exchange, run)];
  closeSync(namespace);
  return {
    code: /^\d+$/.test(said ?? '') ? Number(said) : KILLED,
    left,
    set,
    withheld,
    network: await network,
    tail,
    isHidden: (path) => !trees.mask.has(path) && !!entryAt(path),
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
