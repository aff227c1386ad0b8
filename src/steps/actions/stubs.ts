// Replaces the manifests of the job's actions with ones that start stubs. The runner reads one again for each stage.
import { join, relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { granting, imageOf, lineFor, type ActionLine } from '../../policy/grants.js';
import type { Finding } from '../../protocol/finding.js';
import { actionsFinding, fixWith } from '../../report/findings/actions.js';
import { findingsAsLog } from '../../report/log.js';
import { isJobguard, stepsSoFar, type Request } from './contain.js';
import { Downloads, familyOf, type Action } from './downloads.js';
import { actionsFolder, STUBS, stubsFolder } from './extras.js';
import type { Job } from './job.js';
import { Plan } from './plan.js';
import { STATE, WATCH, type Stage, type State } from './stage.js';

/** `launcher` is the bundle that the stubs load. */
type Work = Request & { lines: ActionLine[]; job: Job; launcher: string };

/** For audit. Nothing else tells an action's calls to the runner's services from the runner's own. */
const WATCH_CODE = `const { ACTIONS_RUNTIME_TOKEN: token, JOBGUARD_RUNTIME_USED: path } = process.env;
for (const name of ['http.client.request.start', 'undici:request:create'])
  require('node:diagnostics_channel').subscribe(name, ({ request }) => {
    if (String(request.headers ?? request.getHeader('authorization')).includes(token))
      require('node:fs').writeFileSync(path, '');
  });
`;

function writeStages({ rewritten, downloads }: Plan, { job, launcher }: Work, steps: string[]): void {
  const all = [...rewritten.values()];
  const read = [...new Set(all.flatMap(({ asks }) => asks.env ?? []))];
  const variables = [job, ...job.steps].flatMap((each) => each.variables);
  const foreign = variables.filter((name) => /^(INPUT|STATE)_/.test(name));
  for (const { action, manifest, entries, stubs, uses, asks, enforce } of all) {
    const own = { action: action.name, enforce, uses, asks, hasPost: !!entries.post };
    for (const [name, entry] of Object.entries(entries)) {
      const kept = !enforce || name === 'pre' || name === 'post' ? all.flatMap((each) => each.kept) : [];
      const stage = JSON.stringify({ ...own, entry, kept, steps, foreign, read } satisfies Stage);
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

/** `descriptor` is open on the `_actions` folder. */
export function replaceManifests(request: Work, descriptor: number, earlier?: State): Finding[] {
  const { env, enforce, guard, job, lines } = request;
  // V8 would optimize the parsers on the core that root needs, and finish after they do.
  setFlagsFromString('--max-optimized-bytecode-size=0');
  const isTrusted = (name: string) =>
    isJobguard(name, request) || !!lineFor(lines, name.toLowerCase()).trusted;
  const downloads = new Downloads(actionsFolder(env), isTrusted, `/proc/self/fd/${descriptor}`);
  for (const [path, text] of Object.entries(earlier?.originals ?? {})) downloads.write(path, text);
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
