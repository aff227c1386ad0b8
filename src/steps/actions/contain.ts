// Has the job's actions sealed, and their manifests replaced, before any of them runs.
import { EventEmitter, once } from 'node:events';
import { closeSync, constants, mkdirSync, openSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { siblingBundle } from '../../host/bundles.js';
import type { Env } from '../../host/env.js';
import { readBundle } from '../../host/load.js';
import { denialOf } from '../../host/pinned.js';
import { isLinux } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import { formatLine, type ActionLine } from '../../policy/grants.js';
import type * as Narrowing from '../../policy/narrowing.js';
import { messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import { isWithin } from '../../protocol/places.js';
import { actionsFinding } from '../../report/findings/actions.js';
import { actionsFolder } from './extras.js';
import { parseReference, readJob, type Job } from './job.js';
import { readState, type State } from './stage.js';
import type * as Stubs from './stubs.js';

/** Gives the job its limits, with the `sealed` folders read-only. `onSent` may say that root has begun. */
export type Raise = (
  sealed?: string[],
  onSent?: () => void,
) => Promise<{ findings: Finding[]; jobId?: string }>;

export interface Request {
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

/** The hook cannot know from whose repository a workflow takes jobguard. */
export function isJobguard(repository: string, { guard, env }: Request): boolean {
  const start = `${join(actionsFolder(env), repository)}/`.toLowerCase();
  return guard ? guard.toLowerCase().startsWith(start) : start.endsWith('/jobguard/');
}

/** The runner starts each `pre` in the order of the steps, and the hook before all. */
export const stepsSoFar = ({ steps }: Job, { env, guard }: Request): number =>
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
  // The manifests are rewritten while root mounts over `top`, so no path into it is safe to use until root answers.
  // This descriptor leads beneath the mounts, and stays writable.
  const descriptor = openSync(top, 'r');
  const [launcher, rewriter] = [siblingBundle('action'), readBundle('action-rewrite')];
  const order = new EventEmitter();
  const raising = raise(sealed, () => order.emit('sent'));
  let findings: Finding[];
  try {
    await Promise.race([once(order, 'sent'), raising]);
    const { replaceManifests } = rewriter().exports as typeof Stubs;
    findings = lines ? replaceManifests({ ...request, job, lines, launcher }, descriptor, earlier) : [];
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
