// What a stub loads into the Node that the runner started. It runs outside, and never runs the action's code itself.
import { appendFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { endStep } from '../../host/abort.js';
import type { Env } from '../../host/env.js';
import { FindingError, verdictOf } from '../../protocol/finding.js';
import { EXCHANGE, isWithin } from '../../protocol/places.js';
import { actionsFinding } from '../../report/findings/actions.js';
import { assign } from '../guard/outputs.js';
import { parseVariables } from '../sandbox/commands.js';
import { workflowVariables } from '../sandbox/job-message.js';
import { flaggedPath } from '../sandbox/paths.js';
import { runInSandbox, SHARED_LAYER, type Run } from '../sandbox/run.js';
import { openSite } from '../sandbox/site.js';
import { divide, namedBy, RUNNERS_OWN } from '../sandbox/variables.js';
import { commandOf, runOutside } from './command.js';
import { actionExtras, actionsFolder } from './extras.js';
import { deniedVariable, ENV_PREFIX, jobVariables, note, ownVariable } from './stage.js';
import type { Sandboxed, Stage } from './stage.js';

/** The actions in one local composite are one step to the runner, and must not share a layer. */
function layerOf({ steps, line, number }: Sandboxed, step: string): string {
  if (line.share) return SHARED_LAYER;
  return steps.includes(step) ? `step-${steps.indexOf(step)}` : `action-${number}`;
}

function ownVariables({ entry, foreign, line }: Sandboxed, env: Env): Map<string, string> {
  const own = Object.entries(env).flatMap(([name, value = '']): [string, string][] => {
    if (name.startsWith(ENV_PREFIX)) return [[name.slice(ENV_PREFIX.length), value]];
    const isStages = entry && /^(INPUT|STATE)_/.test(name) && !foreign.includes(name);
    return isStages || (line.runtime && RUNNERS_OWN.test(name)) ? [[name, value]] : [];
  });
  return new Map(own);
}

function deny(env: Env, code: number): number {
  if (env.GITHUB_ACTION_PATH) assign(env.GITHUB_ENV, deniedVariable(env.GITHUB_ACTION ?? ''), 'true');
  return code || 1;
}

async function runInside(stage: Sandboxed, outside: Env): Promise<number> {
  const { line } = stage;
  const step = outside.GITHUB_ACTION ?? '';
  const isNamed = namedBy(line.env);
  // The variables outside choose what the sandbox shows.
  const isKept = (name: string): boolean => !!stage.parent && stage.kept.includes(name);
  const site = await openSite(Object.fromEntries(Object.entries(outside).filter(([name]) => !isKept(name))));
  const unread = jobVariables(stage.asks.env ?? [], site).filter((name) => !isNamed(name));
  if (unread.length > 0) throw actionExtras().unreadable(stage, unread);
  // Within a sandboxed step, no composite's `env:` passes for the workflow's.
  const env = { ...site.env, ...(stage.steps.includes(step) && { GITHUB_ACTION_PATH: undefined }) };
  const granted = (line.read ?? []).flatMap((path) => flaggedPath(site, 'read', path, true));
  const run: Run = {
    ...commandOf(stage, outside, EXCHANGE),
    layer: layerOf(stage, step),
    variables() {
      const { withheld, ...rest } = divide(outside, isNamed, workflowVariables({ ...site, env }));
      return { ...rest, withheld: withheld.filter((name) => !RUNNERS_OWN.test(name)) };
    },
    ownVariables: ownVariables(stage, outside),
    allow: line.endpoints ?? [],
    platform: line.runtime,
    gitLogin: line.token,
    reads: [...stage.downloads, ...(stage.entry ? [dirname(dirname(process.execPath))] : []), ...granted],
    writes: (line.write ?? []).map((path) => flaggedPath(site, 'write', path)),
    state(name, value) {
      assign(outside.GITHUB_STATE, name, value);
    },
    output: (stream, text) => process[stream].write(text),
    commandFile(name, text) {
      const real = outside[name];
      if (real && /^GITHUB_(OUTPUT|STATE|STEP_SUMMARY)$/.test(name)) appendFileSync(real, text);
      for (const [key, value] of name === 'GITHUB_ENV' ? parseVariables(text) : [])
        if (stage.read.includes(key)) assign(real, ownVariable(step, line.action, key), value);
    },
  };
  const result = await runInSandbox(site, run);
  const { code, network, left, set } = result;
  const { number, traffic = [] } = network.sandboxed ?? {};
  note(outside, stage, { number, traffic, searchDomains: network.searchDomains });
  const blocked = traffic.filter(({ outcome }) => outcome === 'blocked');
  if (!code && [blocked, set, ...Object.values<unknown[]>({ ...left })].flat().length === 0) return 0;
  const findings = actionExtras().explainStage({ ...result, stage, site, run });
  return verdictOf(findings) === 'pass' ? code : deny(outside, code);
}

async function start(given: Stage, env: Env): Promise<number> {
  // No step can set `GITHUB_ACTION_PATH` inside a composite.
  const path = resolve(env.GITHUB_ACTION_PATH ?? '/');
  const parent = given.entry && isWithin(actionsFolder(env), path) ? path : undefined;
  const use = given.uses.find((each) => each.parent === parent);
  const seen = `No step names ${given.action}, which ${path} uses.`;
  if (!use) throw new FindingError([actionsFinding('action-unnamed', seen)]);
  if (!use.line) return runOutside(given, env);
  const stage = { ...given, ...use, line: use.line };
  return stage.enforce ? runInside(stage, env) : actionExtras().observe(stage, env);
}

export async function runStage(stage: Stage): Promise<never> {
  const code = await start(stage, process.env).catch((error: unknown) => {
    actionExtras().sayRefused(stage, error);
    return deny(process.env, 1);
  });
  return endStep(code);
}
