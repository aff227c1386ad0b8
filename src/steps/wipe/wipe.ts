import { isLinux } from '../../host/system.js';
import type { WipedJob } from '../../protocol/children.js';
import { FactError, messageOf, refusal } from '../../protocol/errors.js';
import type { Sweep, Swept, WipePlan, WipeRequest, WipeResult, WipeScope } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { collectTrash } from './clear.js';
import { wipeContainers } from './containers.js';
import { wipeCredentials } from './credentials.js';
import { wipeProcesses } from './processes.js';
import { listing, unsupported, type Wiping } from './wiping.js';
import { wipeSiblings, wipeToolCache, wipeWorkspace } from './work-folder.js';

// What runs goes first, or it could write the files again.
const SCOPES: [WipeScope, (wiping: Wiping) => Promise<number>][] = [
  ['containers', wipeContainers],
  ['processes', wipeProcesses],
  ['credentials', wipeCredentials],
  ['workspace', wipeWorkspace],
  ['siblings', wipeSiblings],
  ['tool-cache', wipeToolCache],
];

const ON_HOSTED: WipeScope[] = ['workspace', 'siblings'];
const LINUX_ONLY: WipeScope[] = ['containers', 'processes'];

/** Runs each scope of the request. One that fails does not hold up the others. It never rejects. */
export async function wipe(
  request: WipeRequest & { sweep: (sweep: Sweep) => Promise<Swept> },
): Promise<WipeResult> {
  const { scopes, dryRun, hosted } = request;
  const { findings, wiped }: WipeResult = { findings: [], wiped: [] };
  const wiping: Omit<Wiping, 'scope'> = {
    ...request,
    askRoot: (sweep) =>
      request
        .sweep({ targets: [], processes: [], dryRun, background: false, ...sweep })
        .catch((error: unknown) => ({ removed: 0, stuck: [], failure: messageOf(error) })),
    report: (id, seen, detail) => findings.push(wipeFinding(id, seen, detail)),
    reportAny(id, text, items, { note = '', ...detail } = {}) {
      if (items.length > 0) wiping.report(id, `${text}: ${listing(items)}.${note}`, detail);
    },
  };
  const needless = hosted ? scopes.filter((scope) => !ON_HOSTED.includes(scope)) : [];
  wiping.reportAny('wipe-not-needed', 'Left out', needless);
  // A work folder that cannot be opened is reported by the scopes that need it.
  if (scopes.length > 0) await collectTrash(wiping).catch(() => undefined);
  for (const [scope, run] of SCOPES) {
    if (!scopes.includes(scope) || needless.includes(scope)) continue;
    try {
      if (!isLinux && LINUX_ONLY.includes(scope)) throw unsupported(scope, 'it needs Linux');
      wiped.push({ scope, removed: await run({ ...wiping, scope }) });
    } catch (error) {
      if (error instanceof FactError) findings.push(...error.facts);
      else wiping.report('wipe-incomplete', `The ${scope} scope failed: ${messageOf(error)}`);
    }
  }
  return { findings, wiped };
}

/** Only the workspace comes from the job, and the wipe refuses one outside the recorded work folder. */
export function wipeRequestOf(job: WipedJob, plan: WipePlan, moment: WipeRequest['moment']): WipeRequest {
  const { runner, hook, owner } = job;
  if (!runner || !hook) throw refusal('The hook has not admitted this job.');
  const { dir: runnerDir, workFolder, toolCache, account } = runner;
  const place = { workspace: hook.workspace, workFolder, toolCache, home: account.home, uid: account.uid };
  const installed = { sudo: hook.waysToRoot.sudo };
  return { ...plan, ...place, worker: { ...owner, runnerDir }, hosted: false, moment, installed };
}
