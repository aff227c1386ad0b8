// Replaces the manifests of the job's actions before any of them runs. The runner reads one again for each stage.
import { accessSync, constants, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { narrowJob, ownJob } from '../../client/own-job.js';
import type { Env } from '../../host/env.js';
import { isLinux } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import { formatLine, granting, imageOf, lineFor, type ActionLine, type Grants } from '../../policy/grants.js';
import { fit } from '../../policy/narrowing.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import { NO_LIMITS } from '../../protocol/limits.js';
import { isWithin } from '../../protocol/places.js';
import { actionsFinding, fixWith } from '../../report/findings/actions.js';
import { Downloads, parseReference, type Action } from './downloads.js';
import { actionsFolder, stubsFolder } from './extras.js';
import { readJob, type Job } from './job.js';
import { familyOf, Plan } from './plan.js';
import { readState, type State } from './stage.js';
import { restore, Writer } from './write.js';

interface Request {
  env: Env;
  lines: ActionLine[] | false;
  enforce: boolean;
  worker?: Worker;
  /** The guard's own folder, or null if it had no `pre`. The hook has none. */
  guard?: string | null;
}

/** The hook cannot know from whose repository a workflow takes jobguard. */
function isJobguard(repository: string, { guard, env }: Request): boolean {
  const start = `${join(actionsFolder(env), repository)}/`.toLowerCase();
  return guard ? guard.toLowerCase().startsWith(start) : start.endsWith('/jobguard/');
}

/** The runner starts each `pre` in the order of the steps, and the hook before all. */
const stepsSoFar = ({ steps }: Job, { env, guard }: Request): number =>
  guard ? steps.findIndex(({ id }) => id === env.GITHUB_ACTION) + 1 : 0;

/** A later guard may take more grants away. One of another version, or in a container, may not know to seal. */
function isLastGuard(job: Job, request: Request): boolean {
  const { env, guard } = request;
  const later = job.steps
    .slice(stepsSoFar(job, request))
    .flatMap(({ uses = '' }) => parseReference(uses) ?? []);
  const guards = later.filter(({ repository, path }) => !path && isJobguard(repository, request));
  return (
    job.inContainer ||
    !guards.some(({ repository, ref }) => !guard || guard === join(actionsFolder(env), repository, ref))
  );
}

/** What audit can tell from the manifests alone. A JavaScript action asks for the token only if it runs. */
function demandOf({ refusals, rewritten }: Plan, action: Action): Grants {
  const token = action.children.length > 0 && rewritten.get(action)?.asks.token;
  return refusals.get(action)?.needs ?? { token };
}

function rewriteAll(job: Job, request: Request, lines: ActionLine[]): Finding[] {
  const { env, enforce, guard } = request;
  const isTrusted = (name: string) =>
    isJobguard(name, request) || !!lineFor(lines, name.toLowerCase()).trusted;
  const downloads = new Downloads(actionsFolder(env), isTrusted);
  const named = job.steps.map(({ uses = '.' }) =>
    /^(\.|docker:)/.test(uses) ? [] : downloads.addStep(uses),
  );
  const early = named.slice(0, stepsSoFar(job, request)).slice(0, -1).flat().flatMap(familyOf);
  const given = new Plan(lines, {
    downloads,
    enforce,
    isGuard: (action) =>
      isJobguard(action.reference.repository, request) || action.folder === env.GITHUB_ACTION_PATH,
    tooLate(action) {
      const { using, pre } = action.document?.runs ?? {};
      if (job.inContainer) return "would run in the job's `container:`, which has no sandbox";
      if (pre && early.includes(action)) return "has a `pre` that ran before the guard's";
      return !guard && /^docker$/i.test(String(using)) && 'is a Docker action, whose image is built next';
    },
  });
  const plan = enforce ? given : given.granted(demandOf);
  const isOwner = (action: Action) => given.ownersOf(action).includes(action);

  const used = [...plan.rewritten.keys(), ...plan.refusals.keys()].map(
    (action) => action.reference.repository,
  );
  const unnamed = downloads.repositories().flatMap((name) => {
    const folders = used.includes(name) || !isTrusted(name) ? downloads.foldersOf(name) : [];
    return enforce && !isTrusted(name) ? folders.filter((folder) => !downloads.named.has(folder)) : [];
  });
  const writer = new Writer(stubsFolder(env));
  const variables = [job, ...job.steps].flatMap((each) => each.variables);
  writer.stages(plan, {
    steps: job.steps.flatMap(({ id }, index) => (named[index]?.some(isOwner) ? id : [])),
    foreign: variables.filter((name) => /^(INPUT|STATE)_/.test(name)),
  });
  // A local composite could use these without a download.
  for (const folder of unnamed)
    writer.refusal(
      folder,
      actionsFinding('action-unnamed', `No step names ${relative(downloads.top, folder)}.`),
    );

  const findings: Finding[] = [];
  const refuse = (seen: string, stops: boolean, toPaste: string[], isShown = true): Finding => {
    const finding = actionsFinding('action-uncontainable', seen, fixWith(toPaste));
    // Otherwise its own step fails, if it ever runs.
    if (stops || isShown) findings.push({ ...finding, severity: stops && enforce ? 'error' : 'warning' });
    return finding;
  };
  for (const [action, { seen, stops }] of given.refusals) {
    const finding = refuse(seen, stops, given.linesFor(action), isOwner(action));
    if (enforce && !plan.runsOutside(action)) writer.refusal(action.folder, finding);
  }
  let needed = plan.lines;
  for (const image of job.steps
    .flatMap(({ uses }) => imageOf(uses) ?? [])
    .filter((each) => !isTrusted(each))) {
    refuse(`${image} is a Docker image, and has no manifest to replace.`, true, [`${image} --trusted`]);
    needed = granting(needed, image, { trusted: true });
  }
  const sandboxed = new Set([...downloads.named.values()].filter(isOwner).map(({ name }) => name));
  writer.finish({ lines, enforce, needed, sandboxed: [...sandboxed] });
  return findings;
}

/** Undefined if nothing changes. A later guard can only take grants away, and an audit binds none that enforces. */
function linesAfter(earlier: State | undefined, { lines, enforce }: Request): ActionLine[] | undefined {
  if (!lines || (earlier?.enforce && !enforce)) return undefined;
  if (earlier?.enforce !== enforce) return lines;
  const { value } = fit('sandbox-actions', earlier.lines, lines);
  const text = (each: ActionLine[]) => each.map(formatLine).sort().join();
  return value && text(value) !== text(earlier.lines) ? value : undefined;
}

function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return false;
  } catch (error) {
    return codeOf(error) === 'EROFS';
  }
}

async function contain(request: Request, raising: unknown): Promise<Finding[]> {
  const { env, enforce, worker, guard } = request;
  const [earlier, top] = [readState(env), actionsFolder(env)];
  const lines = linesAfter(earlier, request);
  if (!lines && (!worker || !earlier?.enforce)) return [];
  if (!isLinux || !worker) throw new Error('it needs Linux, and a Runner.Worker in sight');
  if (guard === null) throw new Error('this guard is a local action, and so comes too late');
  const job = readJob(worker.pid);
  if (lines && earlier) restore(earlier);
  const findings = lines ? rewriteAll(job, request, lines) : [];
  await raising;
  const supervised = await ownJob(worker);
  if (!supervised) throw new Error('the job has no supervisor');
  if ((lines && !enforce) || !isLastGuard(job, request)) return findings;
  // The guard's own download may be a symlink into a cache.
  const own = guard && !isWithin(realpathSync(top), realpathSync(guard)) ? [guard] : [];
  const sealed = await narrowJob(supervised, { ...NO_LIMITS, actions: [top, ...own] });
  if (!isReadOnly(top)) throw new Error(sealed.findings.at(-1)?.seen ?? `${top} stays writable`);
  return findings;
}

/** It works while the supervisor does. `raising` ends once the job has one. */
export function sandboxActions(request: Request, raising?: Promise<unknown>): Promise<Finding[]> {
  return nextTurn()
    .then(() => contain(request, raising))
    .catch((error: unknown) => {
      const cause = messageOf(error).replace(/\.$/, '');
      return [actionsFinding('actions-unavailable', `\`sandbox-actions\` cannot be applied: ${cause}.`)];
    });
}
