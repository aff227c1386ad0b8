import type { WipedJob } from '../../protocol/children.js';
import { FactError, messageOf, refusal } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import type {
  ScopeResult,
  Wiped,
  WipePlan,
  WipeRequest,
  WipeResult,
  WipeScope,
} from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { collectTrash } from './clear.js';
import { wipeContainers } from './containers.js';
import { wipeCredentials } from './credentials.js';
import { wipeProcesses } from './processes.js';
import { wipeSiblings } from './siblings.js';
import { wipeToolCache } from './tool-cache.js';
import type { Wiping } from './wiping.js';
import { wipeWorkspace } from './workspace.js';

// What runs goes first, or it could write the files again.
const SCOPES: [WipeScope, (request: Wiping) => ScopeResult | Promise<ScopeResult>][] = [
  ['containers', wipeContainers],
  ['processes', wipeProcesses],
  ['credentials', wipeCredentials],
  ['workspace', wipeWorkspace],
  ['siblings', wipeSiblings],
  ['tool-cache', wipeToolCache],
];

const ON_HOSTED: WipeScope[] = ['workspace', 'siblings'];

/** Runs each scope of the request. One that fails does not hold up the others. It never rejects. */
export async function wipe(request: Wiping): Promise<WipeResult> {
  const findings: Fact[] = [];
  const wiped: Wiped[] = [];
  const needless = request.hosted ? request.scopes.filter((scope) => !ON_HOSTED.includes(scope)) : [];
  if (needless.length > 0) findings.push(wipeFinding('wipe-not-needed', `Left out: ${needless.join(', ')}.`));
  // A work folder that cannot be opened is reported by the scopes that need it.
  if (request.scopes.length > 0) findings.push(...(await collectTrash(request).catch(() => [])));
  for (const [scope, run] of SCOPES) {
    if (!request.scopes.includes(scope) || needless.includes(scope)) continue;
    try {
      const outcome = await run(request);
      findings.push(...outcome.findings);
      wiped.push({ scope, removed: outcome.removed });
    } catch (error) {
      if (error instanceof FactError) findings.push(...error.facts);
      else findings.push(wipeFinding('wipe-incomplete', `The ${scope} scope failed: ${messageOf(error)}`));
    }
  }
  return { findings, wiped };
}

/** Only the workspace comes from the job, and the wipe refuses one outside the recorded work folder. */
export function wipeRequestOf(
  { runner, hook, owner }: WipedJob,
  plan: WipePlan,
  moment: WipeRequest['moment'],
): WipeRequest {
  if (!runner || !hook) throw refusal('The hook has not admitted this job.');
  const { dir: runnerDir, workFolder, toolCache, account } = runner;
  const place = { workspace: hook.workspace, workFolder, toolCache, home: account.home, uid: account.uid };
  return {
    ...plan,
    ...place,
    worker: { ...owner, runnerDir },
    hosted: false,
    moment,
    installed: { sudo: hook.waysToRoot.sudo },
  };
}
