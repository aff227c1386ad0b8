// Makes the manifest that the runner reads in the place of the action's own. It is built from known keys alone.
import { relative, resolve } from 'node:path';
import type { Grants } from '../../policy/grants.js';
import type { fitLine } from '../../policy/narrowing.js';
import { familyOf, type Action } from './downloads.js';
import { Expressions, type Secrets } from './expressions.js';
import { mapOf, recordOf, scalar, Uncontainable, type Document, type Scalar } from './manifest.js';
import { deniedVariable, DIRECTORY, ENV_PREFIX, ownVariable, type Use } from './stage.js';

export interface Site {
  action: Action;
  uses: Use[];
  enforce: boolean;
  /** The `_actions` folder. */
  top: string;
  /** Where this action's stubs go, less the stage's name. */
  stubs: string;
  fitLine: typeof fitLine;
}

export interface Rewritten {
  manifest: object;
  /** The stubs that it names, each with its JavaScript file. */
  entries: Record<string, string | undefined>;
  asks: Grants;
  kept: string[];
}

const NODE_KEYS = /^(using|main|(pre|post)(-if)?)$/;
const STEP_KEYS = /^(id|name|if|continue-on-error|uses|run|shell|working-directory)$/;
/** These act on the launcher's Node, the launcher or the runner. The launcher drops a kept step's other variables. */
const LOADER =
  /^((LD|NODE(?!_AUTH_TOKEN$|_ENV$)|OPENSSL|SSL|GLIBC|GCONV|MALLOC|ICU|V8|RES|JOBGUARD|ACTIONS|RUNNER|GITHUB(?!_TOKEN$))_|((LOC|NLS)?PATH|HOME|TMPDIR|TZ(DIR)?|HOSTALIASES)$)/i;

const isGranted = (site: Site, { line }: Use, needs: Grants): boolean =>
  !line || site.fitLine(line, { ...needs, action: line.action }).excess.length === 0;
const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const ofStep = (name: string): string => `env[format(${quoted(name)}, github.action)]`;

/** One manifest serves every use of a JavaScript action, and `github.action_path` tells them apart. */
function onlyFor(site: Site, value: string, needs: Grants): string {
  const { uses, top } = site;
  // The runner's `==` ignores letter case, and its folders do not.
  const denied = uses.flatMap((use) => (isGranted(site, use, needs) ? [] : (use.parent ?? '').toUpperCase()));
  if (denied.length === 0) return value;
  const granted = uses.filter(({ parent = '' }) => !denied.includes(parent.toUpperCase()));
  const tests = granted.map(({ parent }) =>
    parent ? `github.action_path == ${quoted(parent)}` : `!startsWith(github.action_path, ${quoted(top)})`,
  );
  return tests.length ? `((${tests.join(' || ')}) && ${value} || '')` : "('')";
}

function secretsOf(site: Site, asks: Grants): Secrets {
  const layers = new Set(site.uses.flatMap(({ line }) => line?.action ?? []));
  return (value, needs) => {
    const [name] = needs.env ?? [];
    if (name) (asks.env ??= []).push(name);
    else asks.token = true;
    if (!site.enforce) return value;
    if (!name) return onlyFor(site, value, needs);
    const own = [...layers].map((layer) => ofStep(ownVariable('{0}', layer, name)));
    return `(${[`env.${ENV_PREFIX}${name}`, ...own, onlyFor(site, value, needs)].join(' || ')})`;
  };
}

/** For what the runner keeps from its first reading, and so evaluates as it was written. */
export function asWritten(site: Site, place: string, isComposite: boolean): Expressions {
  const secrets: Secrets = (value, needs) => {
    if (site.uses.every((use) => isGranted(site, use, needs))) return value;
    throw new Uncontainable(`reads \`${value}\` in ${place}, which cannot be rewritten`, needs);
  };
  return new Expressions(secrets, isComposite);
}

/** Gives the names under the step's `env:` that come without their prefix. */
function keptBy(site: Site, step: Record<string, unknown>, child?: Action): string[] {
  const env = recordOf(step.env);
  const inputs = recordOf(step.with);
  const isKept = child && familyOf(child).some(({ document }) => document?.runs.pre ?? document?.runs.post);
  if (!isKept) return site.enforce ? [] : Object.keys(env);
  const place = `the \`pre\` or \`post\` of ${String(step.uses)}`;
  const loader = Object.keys(env).find((key) => LOADER.test(key));
  if (loader) throw new Uncontainable(`sets ${loader} for ${place}, where it would act outside the sandbox`);
  for (const value of [step.name, step['continue-on-error'], ...Object.values(env), ...Object.values(inputs)])
    asWritten(site, place, true).template(value);
  return Object.keys(env);
}

function rewriteStep(site: Site, step: unknown, child: Action | undefined, expressions: Expressions): object {
  const { env, with: inputs, ...rest } = recordOf(step);
  const { id, uses, 'continue-on-error': goesOn, ...given } = mapOf(rest, scalar, STEP_KEYS);
  const { template: text } = expressions;
  if (uses !== undefined && !child) throw new Uncontainable(`uses \`${String(uses)}\`, which is no download`);
  if (!/^[\w-]*$/.test(String(id ?? ''))) throw new Uncontainable(`has \`${String(id)}\` for a step's id`);
  const wish = typeof goesOn === 'string' ? expressions.test(goesOn) : String(!!goesOn);
  // A nested composite's verdict does not reach this step's `env`, so there a failure always counts.
  const unlessDenied = !child?.children.length && `\${{ ${wish} && !${ofStep(deniedVariable('{0}'))} }}`;
  const common = {
    id,
    name: text(given.name),
    if: expressions.condition(given.if ?? ''),
    'continue-on-error': site.enforce ? goesOn && unlessDenied : text(goesOn),
  };
  const prefix = site.enforce ? ENV_PREFIX : '';
  const variables = Object.fromEntries(
    Object.entries(mapOf(env, text)).map(([name, value]) => [prefix + name, value]),
  );
  if (child) return { ...common, uses, with: mapOf(inputs, text), env: variables };
  // The runner cuts `shell:` at its first space, which the path of its Node may hold.
  const launcher = `/usr/bin/env "${process.execPath}" "${site.stubs}run.cjs"`.replace(/[{}]/g, '$&$&');
  const shell = `${launcher} "{0}" ${String(text(given.shell) ?? '')}`;
  variables[DIRECTORY] = text(given['working-directory'] ?? '');
  return { ...common, run: text(given.run), shell, env: variables };
}

/** Of `inputs` or `outputs`. The runner ignores each one's other keys, and the letter case of these. */
function declared(map: unknown, keys: RegExp, { template }: Expressions): Record<string, object> {
  return mapOf(map, (each) => {
    const read = Object.entries(recordOf(each)).filter(([key]) => keys.test(key.toLowerCase()));
    return mapOf(Object.fromEntries(read), template);
  });
}

/** Throws `Uncontainable` for an action that no sandbox holds. */
export function rewrite(site: Site, document: Document): Rewritten {
  const { action, stubs } = site;
  const { steps, ...rest } = document.runs;
  const using = String(rest.using).toLowerCase();
  if (using === 'docker') throw new Uncontainable('is a Docker action');
  if (rest.plugin) throw new Uncontainable('is a plugin of the runner');
  const node = mapOf(rest, (value) => String(scalar(value)), NODE_KEYS);
  const asks: Grants = {};
  const expressions = new Expressions(secretsOf(site, asks), using === 'composite');
  const inputs = declared(document.inputs, /^(default|deprecationmessage)$/, expressions);
  if (using === 'composite' && Array.isArray(steps)) {
    const outputs = declared(document.outputs, /^value$/, expressions);
    const rewritten = steps.map((step, n) => rewriteStep(site, step, action.children[n], expressions));
    const kept = steps.flatMap((step, n) => keptBy(site, recordOf(step), action.children[n]));
    const manifest = { inputs, outputs, runs: { using, steps: rewritten } };
    return { manifest, entries: { run: undefined }, asks, kept };
  }
  if (!/^node\d+$/.test(using) || !node.main) throw new Error('`runs` is of no known kind');
  const runs: Record<string, Scalar> = { using };
  const entries: Rewritten['entries'] = {};
  for (const stage of ['pre', 'main', 'post']) {
    if (!node[stage]) continue;
    runs[stage] = relative(action.folder, `${stubs}${stage}.cjs`);
    entries[stage] = resolve(action.folder, node[stage]);
  }
  if (node['post-if']) runs['post-if'] = expressions.test(node['post-if']);
  return { manifest: { inputs, runs }, entries, asks, kept: [] };
}
