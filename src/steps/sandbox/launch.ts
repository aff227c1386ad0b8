// The `shell:` program. It runs outside, as the job's user, and never runs the step's script itself.
import { appendFileSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { endStep } from '../../host/abort.js';
import type { Env } from '../../host/env.js';
import { messageOf } from '../../protocol/errors.js';
import { verdictOf, type FindingError } from '../../protocol/finding.js';
import { someOf } from '../../report/text.js';
import { parseFlags, type Flags } from './flags.js';
import { workflowVariables } from './job-message.js';
import { leftBehind } from './left-behind.js';
import { entryAt, flaggedPath } from './paths.js';
import { runInSandbox, SHARED_LAYER } from './run.js';
import { extras, say, unavailable, wrongFlag } from './say.js';
import { cached, markOf, openSite, type Site } from './site.js';
import { divide, namedBy, RUNNERS_OWN, type Divided } from './variables.js';

/** A list is read once for as long as the job's own stays the same. */
function allowedBy(entries: string[], site: Site): Endpoint[] {
  const question = JSON.stringify([entries, markOf(JSON.stringify(site.job.limits))]);
  return entries.length > 0 ? cached(site, question, () => extras().readAllow(entries, site)) : [];
}

/** The launcher's script sets these aside, so that they do not act on its own Node. */
function stepEnvironment({ JOBGUARD_NODE_OPTIONS, JOBGUARD_EXTRA_CA_CERTS, ...env }: Env): Env {
  return {
    ...env,
    ...(JOBGUARD_NODE_OPTIONS && { NODE_OPTIONS: JOBGUARD_NODE_OPTIONS }),
    ...(JOBGUARD_EXTRA_CA_CERTS && { NODE_EXTRA_CA_CERTS: JOBGUARD_EXTRA_CA_CERTS }),
  };
}

/** The runner's script lies in RUNNER_TEMP, which is hidden. act keeps it elsewhere. */
function scriptsIn(command: string[], temp = ''): string[] {
  const isScript = (word: string): boolean =>
    dirname(word) === join(temp, '.') || (word === command.at(-1) && word.startsWith('/'));
  return command.filter((word) => isScript(word) && entryAt(word)?.isFile());
}

/** Earlier steps could read a secret that this one gets, through what they left in the layer, and later ones too. */
function layerFor({ fresh, share }: Flags, secrets: string[]): string {
  if (!fresh && (share || secrets.length === 0)) return SHARED_LAYER;
  if (!fresh)
    say(
      `${someOf(secrets)} may hold a secret, so this step runs as with \`--fresh\`, without what earlier sandboxed steps left. \`--share\` gives it that, and gives them the secret.`,
    );
  return `fresh-${process.pid}-${Date.now()}`;
}

async function launch(words: string[], env: Env): Promise<number> {
  const flags = parseFlags(words);
  const token = flags.env?.find((name) => RUNNERS_OWN.test(name));
  if (token)
    throw wrongFlag(
      `\`--env ${token}\`: the runner's own tokens never enter a sandbox.`,
      'Do what needs it in a plain step.',
    );
  const site = await openSite(env);
  const { workspace } = site;
  const allow = flags.allow && allowedBy(flags.allow, site);
  const scripts = scriptsIn(flags.command, env.RUNNER_TEMP);
  const reads = [...(flags.read ?? []).map((path) => flaggedPath(site, 'read', path)), ...scripts];
  const writes = (flags.write ?? []).map((path) => flaggedPath(site, 'write', path));
  const isNamed = namedBy(flags.env);
  const variables = (): Divided => divide(env, isNamed, workflowVariables(site));
  const layer = layerFor(flags, flags.env ? variables().secrets : []);
  const cwd = process.cwd();
  if (cwd !== workspace && flags.write?.some((path) => !/^[/~$]/.test(path)))
    say(
      `\`--write\` starts from the workspace, and not from ${relative(workspace, cwd)}: it names ${writes.join(', ')}.`,
    );

  const dropped: string[] = [];
  const { code, set, network, left, tail, withheld, isHidden } = await runInSandbox(site, {
    command: flags.command,
    cwd,
    layer,
    variables,
    allow,
    reads,
    writes,
    output: (stream, text) => process[stream].write(text),
    commandFile(name, text) {
      if (/STATE|ARTIFACTS/.test(name)) dropped.push(name);
      else if (env[name] && /OUTPUT|SUMMARY/.test(name)) appendFileSync(env[name], text);
    },
  });
  const reach =
    layer === SHARED_LAYER ? 'later sandboxed steps only' : 'no other step, since this one is --fresh';
  if (set.length > 0) say(`${set.join(', ')}: set for ${reach}. A plain step can read outputs.`);
  if (dropped.length > 0) say(`what the step wrote to ${dropped.join(' and ')} was dropped.`);
  const findings = leftBehind(left, flags, { workspace, cwd, writes, failed: code !== 0 });
  if (findings.length > 0) extras().sayFindings(findings);
  const script = (): string => scripts.map((path) => readFileSync(path, 'utf8')).join();
  if (code !== 0) extras().sayWhatWasWithheld({ output: tail, script: script(), withheld, isHidden });
  const { sandboxed } = network;
  if (sandboxed?.policy === 'block' && sandboxed.traffic.some(({ outcome }) => outcome === 'blocked'))
    extras().sayWhatWasBlocked(network, flags.allow);
  return code || Number(verdictOf(findings) === 'fail');
}

export async function runStep(words: string[]): Promise<never> {
  const code = await launch(words, stepEnvironment(process.env)).catch((error: unknown) => {
    // By its shape, since the other bundle has a class of its own.
    const { findings = unavailable(`${messageOf(error)}.`).findings } = error as Partial<FindingError>;
    extras().sayFindings(findings);
    return 1;
  });
  return endStep(code);
}
