// The sandbox's launcher. It runs outside, as the job's user, and never runs the step's script itself.
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { supervisorOf } from '../../client/ask.js';
import type { Endpoint } from '../../endpoints/endpoint.js';
import type { Env } from '../../host/env.js';
import { idOfProcess } from '../../host/proc.js';
import { jobAround } from '../../host/records.js';
import { attempt, findingsOfError } from '../../report/findings/facts.js';
import { entryAt } from './checkouts.js';
import { collectCommandFiles, makeCommandFiles, markOf } from './command-files.js';
import { allowedBy, extras, namedBy } from './extras.js';
import { parseFlags, wrongFlag, type Flags } from './flags.js';
import { addToHistory, readHistory, type HistoryEntry } from './history.js';
import { initScript } from './init.js';
import { makePipes, notRun, runInSandbox, unavailable } from './run.js';
import { say } from './say.js';
import { divide, RUNNERS_OWN } from './variables.js';
import { planView, type Places } from './view.js';

/** The launcher's script sets these aside, so that they do not act on its own Node. */
function stepEnvironment({ JOBGUARD_NODE_OPTIONS, JOBGUARD_EXTRA_CA_CERTS, ...env }: Env): Env {
  return {
    ...env,
    ...(JOBGUARD_NODE_OPTIONS && { NODE_OPTIONS: JOBGUARD_NODE_OPTIONS }),
    ...(JOBGUARD_EXTRA_CA_CERTS && { NODE_EXTRA_CA_CERTS: JOBGUARD_EXTRA_CA_CERTS }),
  };
}

function refuseLeaks(flags: Flags, env: Env): void {
  const token = flags.env?.find((name) => RUNNERS_OWN.test(name));
  if (token)
    throw wrongFlag(
      `\`--env ${token}\`: the runner's own tokens never enter a sandbox.`,
      'Do what needs it in a plain step.',
    );
  if (/^(true|\$true|1)$/i.test(env.ACTIONS_ALLOW_UNSECURE_COMMANDS?.trim() ?? ''))
    throw unavailable(
      'ACTIONS_ALLOW_UNSECURE_COMMANDS is set, so a line of output could set variables for plain steps.',
      "Set it to `false` in this step's `env:`.",
    );
}

/** A value from an earlier sandboxed step holds until the workflow gives the variable another. */
function carry(passed: Map<string, string>, env: Env, { variables, path }: Required<HistoryEntry>): void {
  const given = new Set(passed.keys());
  for (const [name, value, mark] of variables)
    if (!given.has(name) || markOf(env[name]) === mark) passed.set(name, value);
  passed.set('PATH', [...new Set(path.toReversed()), passed.get('PATH') ?? '/usr/bin:/bin'].join(':'));
}

function scriptsIn(command: string[], { temp }: Places): string[] {
  // act keeps the script elsewhere.
  const isScript = (word: string): boolean =>
    dirname(word) === join(temp, '.') || (word === command.at(-1) && word.startsWith('/'));
  return command.filter((word) => isScript(word) && entryAt(word)?.isFile());
}

/** The runner's script lies in RUNNER_TEMP, which is hidden. */
function withScriptCopied(command: string[], places: Places): string[] {
  const scripts = scriptsIn(command, places);
  return command.map((word) => {
    if (!scripts.includes(word)) return word;
    const copy = join(places.exchange, basename(word));
    copyFileSync(word, copy);
    return copy;
  });
}

async function runStep(
  flags: Flags,
  env: Env,
  job: string,
  places: Places,
  allow?: Endpoint[],
): Promise<number> {
  const { history, exchange } = places;
  // They are made while the view is planned, which may fail first.
  const pipes = makePipes(exchange);
  pipes.catch(() => undefined);
  const earlier = readHistory(history);
  const view = planView(flags, env, places, earlier);
  try {
    addToHistory(history, { written: view.written, checkouts: view.checkouts });
    const { passed, withheld: outside } = divide(env, namedBy(flags.env));
    if (!flags.fresh) carry(passed, env, earlier);
    const withheld = outside.filter((name) => !passed.has(name));
    if (withheld.length > 0) say(`withheld ${withheld.join(', ')}`);
    const variables = new Map([...passed, ...makeCommandFiles(exchange)]);
    const init = `${exchange}/init`;
    writeFileSync(init, initScript(exchange, view, variables, withScriptCopied(flags.command, places)));
    const began = Date.now();
    const { code, reply, tail } = await runInSandbox(job, await pipes, {
      launcher: idOfProcess(process.pid),
      step: (env.GITHUB_ACTION ?? '').replace(/[^\w-]/g, '_').slice(0, 100),
      mounts: view.mounts,
      init,
      fresh: flags.fresh,
      allow,
    });
    const { dropped, ...left } = collectCommandFiles(exchange, env);
    addToHistory(history, { ...(!flags.fresh && left), times: [[began, Date.now()]] });
    const set = [...left.variables.map(([name]) => name), ...(left.path.length > 0 ? ['PATH'] : [])];
    if (set.length > 0)
      say(
        `${[...new Set(set)].join(', ')}: set for ${flags.fresh ? 'no other step, since this one is --fresh' : 'later sandboxed steps only'}. A plain step can read outputs.`,
      );
    if (dropped.length > 0) say(`what the step wrote to ${dropped.join(' and ')} was dropped.`);
    if (code !== 0) {
      // A hosted image has dozens of variables. Those that the step speaks of come first.
      const text =
        tail +
        scriptsIn(flags.command, places)
          .map((path) => readFileSync(path, 'utf8'))
          .join();
      const names = withheld.filter((name) => !RUNNERS_OWN.test(name));
      names.sort((a, b) => Number(text.includes(b)) - Number(text.includes(a)));
      extras().sayWhatWasWithheld(code, names, view.hiddenIn(tail), flags);
    }
    const { status, sandboxed, searchDomains } = reply;
    if (sandboxed?.policy === 'block' && sandboxed.traffic.some(({ outcome }) => outcome === 'blocked'))
      extras().sayWhatWasBlocked(sandboxed.traffic, searchDomains, flags, status);
    return code;
  } finally {
    // This fails for one that is in use, or not empty.
    for (const path of view.placeholders)
      await attempt(() => {
        rmdirSync(path);
      });
  }
}

async function launch(words: string[], env: Env): Promise<number> {
  const flags = parseFlags(words);
  refuseLeaks(flags, env);
  const job = jobAround(process.pid);
  const record = job && (await supervisorOf(job)('job', null).catch(notRun));
  const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp } = env;
  if (!job || !record) throw unavailable('This job has no supervisor.');
  if (!workspace || !temp) throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
  const history = join(realpathSync.native(temp), 'jobguard-sandbox');
  mkdirSync(history, { recursive: true, mode: 0o700 });
  const allow = flags.allow && allowedBy(flags.allow, env, record, history);
  const exchange = mkdtempSync(`${history}/step-`);
  try {
    return await runStep(
      flags,
      env,
      job,
      { workspace, temp, history, exchange, runnerDir: record.owner.runnerDir },
      allow,
    );
  } finally {
    await attempt(() => {
      rmSync(exchange, { recursive: true, force: true });
    });
  }
}

/** Gives the step's exit code. */
export async function launchSandbox(words: string[], env: Env): Promise<number> {
  try {
    return await launch(words, stepEnvironment(env));
  } catch (error) {
    extras().sayFindings(findingsOfError(error, 'sandbox-unavailable'));
    return 1;
  }
}
