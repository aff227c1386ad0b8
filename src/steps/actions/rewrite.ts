// Makes the manifest that the runner reads in the place of the action's own. It is built from known keys alone.
import { relative, resolve } from 'node:path';
import type { ActionLine, Grants } from '../../policy/grants.js';
import { matcherOf } from '../sandbox/env-globs.js';
import type { Action } from './downloads.js';
import { Expressions, type Secrets } from './expressions.js';
import { Uncontainable, type Manifest, type Scalar, type Scalars, type Step } from './manifest.js';
import { deniedVariable, DIRECTORY, ENV_PREFIX, ownVariable, SHELL, type Use } from './stage.js';

export interface Site {
  action: Action;
  uses: Use[];
  enforce: boolean;
  /** The `_actions` folder. */
  top: string;
  /** Where this action's stubs go, less the stage's name. */
  stubs: string;
}

export interface Rewritten {
  manifest: object;
  /** The stubs that it names, each with its JavaScript file. */
  stages: Record<string, string | undefined>;
  asks: Grants;
  kept: string[];
}

/** These act on the launcher's Node, the launcher or the runner. The launcher drops a kept step's other variables. */
const LOADER =
  /^((LD|NODE(?!_AUTH_TOKEN$|_ENV$)|OPENSSL|SSL|GLIBC|GCONV|MALLOC|ICU|V8|RES|JOBGUARD|ACTIONS|RUNNER|GITHUB(?!_TOKEN$))_|((LOC|NLS)?PATH|HOME|TMPDIR|TZ(DIR)?|HOSTALIASES)$)/i;

const mayRead = ({ env = [] }: ActionLine, name: string): boolean => matcherOf(env)(name);
const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const ofStep = (name: string): string => `env[format(${quoted(name)}, github.action)]`;

function mapValues<T, U>(map: Record<string, T>, change: (value: T) => U, prefix = ''): Record<string, U> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [prefix + key, change(value)]));
}

/** One manifest serves every use of a JavaScript action, and `github.action_path` tells them apart. */
function onlyFor({ uses, top }: Site, isGranted: (line: ActionLine) => boolean, value: string): string {
  // The runner's `==` ignores letter case, and its folders do not.
  const denied = uses.flatMap(({ line, parent = '' }) =>
    !line || isGranted(line) ? [] : parent.toUpperCase(),
  );
  if (denied.length === 0) return value;
  const granted = uses.filter(({ parent = '' }) => !denied.includes(parent.toUpperCase()));
  const tests = granted.map(({ parent }) =>
    parent ? `github.action_path == ${quoted(parent)}` : `!startsWith(github.action_path, ${quoted(top)})`,
  );
  return tests.length ? `((${tests.join(' || ')}) && ${value} || '')` : "('')";
}

function secretsOf(site: Site, asks: Grants): Secrets {
  const layers = new Set(site.uses.flatMap(({ line }) => line?.action ?? []));
  return {
    token() {
      asks.token = true;
      return site.enforce ? onlyFor(site, ({ token }) => !!token, 'github.token') : 'github.token';
    },
    env(name) {
      (asks.env ??= []).push(name);
      if (!site.enforce) return `env.${name}`;
      const own = [...layers].map((layer) => ofStep(ownVariable('{0}', layer, name)));
      const jobs = onlyFor(site, (line) => mayRead(line, name), `env.${name}`);
      return `(${[`env.${ENV_PREFIX}${name}`, ...own, jobs].join(' || ')})`;
    },
  };
}

/** For what the runner keeps from its first reading, and so evaluates as it was written. */
export function asWritten({ uses }: Site, place: string, isComposite: boolean): Expressions {
  const demand = (value: string, needs: Grants, isGranted: (line: ActionLine) => unknown): string => {
    if (uses.every(({ line }) => !line || isGranted(line))) return value;
    throw new Uncontainable(`reads \`${value}\` in ${place}, which cannot be rewritten`, needs);
  };
  const secrets: Secrets = {
    token: () => demand('github.token', { token: true }, ({ token }) => token),
    env: (name) => demand(`env.${name}`, { env: [name] }, (line) => mayRead(line, name)),
  };
  return new Expressions(secrets, isComposite);
}

function hasPreOrPost({ document, children }: Action): boolean {
  return (
    !!(document?.runs.pre ?? document?.runs.post) || children.some((child) => child && hasPreOrPost(child))
  );
}

function checkKept(site: Site, step: Step): void {
  const place = `the \`pre\` or \`post\` of ${String(step.uses)}`;
  const { env = {}, with: inputs = {}, name = null, 'continue-on-error': goesOn = null } = step;
  const loader = Object.keys(env).find((key) => LOADER.test(key));
  if (loader) throw new Uncontainable(`sets ${loader} for ${place}, where it would act outside the sandbox`);
  for (const value of [name, goesOn, ...Object.values(env), ...Object.values(inputs)])
    asWritten(site, place, true).template(value);
}

function rewriteStep(site: Site, step: Step, child: Action | undefined, expressions: Expressions): object {
  const { id, name, uses, run, shell = null, env = {}, 'working-directory': directory = '' } = step;
  const text = (value?: Scalar): Scalar | undefined =>
    value === undefined ? value : expressions.template(value);
  const texts = (map: Scalars, prefix?: string): object => mapValues(map, text, prefix);
  if (uses !== undefined && !child) throw new Uncontainable(`uses \`${String(uses)}\`, which is no download`);
  if (!/^[\w-]*$/.test(String(id ?? ''))) throw new Uncontainable(`has \`${String(id)}\` for a step's id`);
  const goesOn = step['continue-on-error'];
  const wish = typeof goesOn === 'string' ? expressions.test(goesOn) : String(!!goesOn);
  // A nested composite's verdict does not reach this step's `env`, so there a failure always counts.
  const unlessDenied = child?.children.length
    ? false
    : `\${{ ${wish} && !${ofStep(deniedVariable('{0}'))} }}`;
  const common = {
    id,
    name: text(name),
    if: expressions.condition(step.if ?? ''),
    'continue-on-error': site.enforce ? goesOn && unlessDenied : text(goesOn),
  };
  const variables = texts(env, site.enforce ? ENV_PREFIX : '');
  if (child) return { ...common, uses, with: texts(step.with ?? {}), env: variables };
  // The runner cuts `shell:` at its first space, which the path of its Node may hold.
  const launcher = `/usr/bin/env "${process.execPath}" "${site.stubs}run.cjs"`.replace(/[{}]/g, '$&$&');
  const how = { [SHELL]: text(shell), [DIRECTORY]: text(directory) };
  return { ...common, run: text(run), shell: `${launcher} "{0}"`, env: { ...variables, ...how } };
}

export function rewrite(site: Site, { inputs, outputs, node, steps = [] }: Manifest): Rewritten {
  const { action, stubs } = site;
  const asks: Grants = {};
  const expressions = new Expressions(secretsOf(site, asks), !node);
  const texts = (map: Scalars): Scalars => mapValues(map, (value) => expressions.template(value));
  const declared = { inputs: mapValues(inputs, texts), outputs: mapValues(outputs, texts) };
  if (!node) {
    const kept = steps.flatMap((step, index) => {
      const child = action.children[index];
      const isKept = child && hasPreOrPost(child);
      if (isKept) checkKept(site, step);
      return isKept || !site.enforce ? Object.keys(step.env ?? {}) : [];
    });
    const rewritten = steps.map((step, index) =>
      rewriteStep(site, step, action.children[index], expressions),
    );
    const manifest = { ...declared, runs: { using: 'composite', steps: rewritten } };
    return { manifest, stages: { run: undefined }, asks, kept };
  }
  const runs: Scalars = { using: String(node.using) };
  const stages: Rewritten['stages'] = {};
  for (const stage of ['pre', 'main', 'post'] as const) {
    const entry = node[stage];
    if (!entry) continue;
    runs[stage] = relative(action.folder, `${stubs}${stage}.cjs`);
    stages[stage] = resolve(action.folder, entry);
  }
  if (node['post-if']) runs['post-if'] = expressions.test(node['post-if']);
  return { manifest: { ...declared, runs }, stages, asks, kept: [] };
}
