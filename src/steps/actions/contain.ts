// Replaces the manifests of the job's actions before any of them runs. The runner reads one again for each stage.
import { EventEmitter, once } from 'node:events';
import { closeSync, constants, mkdirSync, openSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { siblingBundle } from '../../host/bundles.js';
import type { Env } from '../../host/env.js';
import { denialOf } from '../../host/pinned.js';
import { isLinux } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import { formatLine, granting, imageOf, lineFor, type ActionLine } from '../../policy/grants.js';
import type * as Narrowing from '../../policy/narrowing.js';
import { messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import { isWithin } from '../../protocol/places.js';
import { actionsFinding, fixWith } from '../../report/findings/actions.js';
import { findingsAsLog } from '../../report/log.js';
import { Downloads, familyOf, parseReference, type Action } from './downloads.js';
import { actionsFolder, STUBS, stubsFolder, type Raise } from './extras.js';
import { readJob, type Job } from './job.js';
import { Plan } from './plan.js';
import { readState, STATE, WATCH, type Stage, type State } from './stage.js';

interface Request {
  env: Env;
  lines: ActionLine[] | false;
  enforce: boolean;
  worker?: Worker;
  /** The guard's own folder, or null if it had no `pre`. The hook has none. */
  guard?: string | null;
  raise: Raise;
  /** The guard has this loaded, with two packages that would take a fifth of the time here. */
  narrowing: Pick<typeof Narrowing, 'fit' | 'fitLine'>;
}

/** `launcher` is the bundle that the stubs load. */
type Work = Request & { lines: ActionLine[]; job: Job; downloads: Downloads; launcher: string };

/** For audit. Nothing else tells an action's calls to the runner's services from the runner's own. */
const WATCH_CODE = `const { ACTIONS_RUNTIME_TOKEN: token, JOBGUARD_RUNTIME_USED: path } = process.env;
for (const name of ['http.client.request.start', 'undici:request:create'])
  require('node:diagnostics_channel').subscribe(name, ({ request }) => {
    if (String(request.headers ?? request.getHeader('authorization')).includes(token))
      require('node:fs').writeFileSync(path, '');
  });
`;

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

function writeStages({ rewritten }: Plan, { job, downloads, launcher }: Work, steps: string[]): void {
  const all = [...rewritten.values()];
  const read = [...new Set(all.flatMap(({ asks }) => asks.env ?? []))];
  const variables = [job, ...job.steps].flatMap((each) => each.variables);
  const foreign = variables.filter((name) => /^(INPUT|STATE)_/.test(name));
  for (const { action, manifest, entries, stubs, uses, asks, enforce } of all) {
    const common = {
      action: action.name,
      enforce,
      uses,
      asks,
      steps,
      foreign,
      read,
      hasPost: !!entries.post,
    };
    for (const [name, entry] of Object.entries(entries)) {
      const kept = !enforce || name === 'pre' || name === 'post' ? all.flatMap((each) => each.kept) : [];
      const stage = JSON.stringify({ ...common, entry, kept } satisfies Stage);
      const code = `require((process.argv[1] = ${JSON.stringify(launcher)})).runStage(${stage});\n`;
      downloads.write(`${stubs}${name}.cjs`, code);
    }
    downloads.replaceManifest(action.folder, manifest);
  }
}

/** It has a `pre` too, since the runner may have planned one. */
function writeRefusal(downloads: Downloads, folder: string, finding: Finding): void {
  const stub = `${downloads.top}/${STUBS}/refusal-${Object.keys(downloads.originals).length}.cjs`;
  const text = findingsAsLog([finding], 'enforce').join('\n');
  downloads.write(stub, `console.log(${JSON.stringify(text)});\nprocess.exitCode = 1;\n`);
  const [using = 'node20'] = /(?<=\/externals\/)node\d+/.exec(process.execPath) ?? [];
  const entry = relative(folder, stub);
  downloads.replaceManifest(folder, { runs: { using, pre: entry, main: entry } });
}

/** A local composite could use an action that no step names, with no download. */
function refuseUnnamed({ downloads, rewritten, refusals }: Plan, enforce: boolean): void {
  const used = [...rewritten.keys(), ...refusals.keys()].map(({ reference }) => reference.repository);
  for (const name of downloads.repositories()) {
    const isTrusted = downloads.isTrusted(name);
    // The search also copies what is linked, before a manifest is written there.
    const folders = used.includes(name) || !isTrusted ? downloads.foldersIn(join(downloads.top, name)) : [];
    for (const folder of folders.filter((each) => enforce && !isTrusted && !downloads.named.has(each))) {
      const seen = `No step names ${relative(downloads.top, folder)}.`;
      writeRefusal(downloads, folder, actionsFinding('action-unnamed', seen));
    }
  }
}

function rewriteAll(request: Work): Finding[] {
  const { env, enforce, guard, job, lines, downloads } = request;
  const named = job.steps.map(({ uses = '.' }) =>
    /^(\.|docker:)/.test(uses) ? [] : downloads.addStep(uses),
  );
  const early = named.slice(0, stepsSoFar(job, request)).slice(0, -1).flat().flatMap(familyOf);
  const given = new Plan(lines, downloads, {
    enforce,
    fitLine: request.narrowing.fitLine,
    isGuard: ({ reference, folder }) =>
      isJobguard(reference.repository, request) || folder === env.GITHUB_ACTION_PATH,
    tooLate(action) {
      const { using, pre } = action.document?.runs ?? {};
      if (job.inContainer) return "would run in the job's `container:`, which has no sandbox";
      if (pre && early.includes(action)) return "has a `pre` that ran before the guard's";
      return !guard && /^docker$/i.test(String(using)) && 'is a Docker action, whose image is built next';
    },
  });
  const plan = enforce ? given : given.granted();
  const isOwner = (action: Action) => given.ownersOf(action).includes(action);
  refuseUnnamed(plan, enforce);
  const steps = job.steps.flatMap(({ id }, index) => (named[index]?.some(isOwner) ? id : []));
  writeStages(plan, request, steps);

  const findings: Finding[] = [];
  const severity = enforce ? 'error' : 'warning';
  for (const [action, { seen, stops }] of given.refusals) {
    const finding = actionsFinding('action-uncontainable', seen, fixWith(given.linesFor(action)));
    // Unless it stops the job, its own step fails, if it ever runs.
    if (stops || isOwner(action)) findings.push({ ...finding, severity: stops ? severity : 'warning' });
    if (enforce && !plan.runsOutside(action)) writeRefusal(downloads, action.folder, finding);
  }
  let needed = plan.lines;
  for (const image of job.steps.flatMap(({ uses }) => imageOf(uses) ?? [])) {
    if (downloads.isTrusted(image)) continue;
    const seen = `${image} is a Docker image, and has no manifest to replace.`;
    const finding = actionsFinding('action-uncontainable', seen, fixWith([`${image} --trusted`]));
    findings.push({ ...finding, severity });
    needed = granting(needed, image, { trusted: true });
  }
  const sandboxed = [...new Set([...downloads.named.values()].filter(isOwner).map(({ name }) => name))];
  const state: State = { lines, enforce, needed, sandboxed, originals: downloads.originals };
  downloads.write(join(stubsFolder(env), STATE), JSON.stringify(state));
  if (!enforce) downloads.write(join(stubsFolder(env), WATCH), WATCH_CODE);
  return findings;
}

/** Undefined if nothing changes. A later guard can only take grants away, and an audit binds none that enforces. */
function linesAfter(earlier: State | undefined, request: Request): ActionLine[] | undefined {
  const { lines, enforce, narrowing } = request;
  if (!lines || (earlier?.enforce && !enforce)) return undefined;
  if (earlier?.enforce !== enforce) return lines;
  const { value } = narrowing.fit('sandbox-actions', earlier.lines, lines);
  const text = (each: ActionLine[]) => each.map(formatLine).sort().join();
  return value && text(value) !== text(earlier.lines) ? value : undefined;
}

async function contain(request: Request): Promise<Finding[]> {
  const { env, enforce, worker, guard, raise } = request;
  const earlier = readState(env);
  const top = actionsFolder(env);
  const lines = linesAfter(earlier, request);
  if (!lines && (!worker || !earlier?.enforce)) return [];
  if (!isLinux || !worker) throw new Error('it needs Linux, and a Runner.Worker in sight');
  if (guard === null) throw new Error('this guard is a local action, and so comes too late');
  const job = readJob(worker.pid);
  // The runner makes it only for a download.
  mkdirSync(top, { recursive: true });
  // The guard's own download may be a symlink into a cache.
  const own = guard && !isWithin(realpathSync(top), realpathSync(guard)) ? [guard] : [];
  const sealed = (enforce || !lines) && isLastGuard(job, request) ? [top, ...own] : undefined;
  const isTrusted = (name: string) =>
    isJobguard(name, request) || !!lineFor(lines || [], name.toLowerCase()).trusted;
  // The manifests are rewritten while root mounts over `top`, so no path into it is safe to use until root answers.
  // This descriptor leads beneath the mounts, and stays writable.
  const descriptor = openSync(top, 'r');
  const launcher = siblingBundle('action');
  const order = new EventEmitter();
  const raising = raise(sealed, () => order.emit('sent'));
  let findings: Finding[] = [];
  try {
    await Promise.race([once(order, 'sent'), raising]);
    // V8 would optimize the parsers on the core that root needs, and finish after they do.
    setFlagsFromString('--max-optimized-bytecode-size=0');
    const downloads = new Downloads(top, isTrusted, `/proc/self/fd/${descriptor}`);
    for (const [path, text] of Object.entries((lines && earlier?.originals) ?? {}))
      downloads.write(path, text);
    if (lines) findings = rewriteAll({ ...request, job, lines, downloads, launcher });
  } finally {
    closeSync(descriptor);
  }
  const raised = await raising;
  if (!raised.jobId) throw new Error('the job has no supervisor');
  if (!sealed || denialOf(top, constants.W_OK) === 'EROFS') return findings;
  throw new Error(raised.findings.find(({ seen }) => seen.includes(top))?.seen ?? `${top} stays writable`);
}

/** It calls `raise` once at most. */
export function sandboxActions(request: Request): Promise<Finding[]> {
  return contain(request).catch((error: unknown) => {
    const cause = messageOf(error).replace(/\.$/, '');
    return [actionsFinding('actions-unavailable', `\`sandbox-actions\` cannot be applied: ${cause}.`)];
  });
}
