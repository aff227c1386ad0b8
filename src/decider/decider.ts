// The decision on an installed runner. It runs under a uid of its own, reads the event and the API's answers, and
// gives the supervisor its order.
import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPosture } from '../decide/checks/posture.js';
import { decide } from '../decide/decide.js';
import { buildReport, isAdmitted, undecidedReport, type Decision, type Done } from '../decide/decision.js';
import { runFrom } from '../decide/facts/event.js';
import { assertCertificatesReadable, policyOf } from '../decide/host-policy.js';
import { checkProxies, checkSharing } from '../decide/obstacles.js';
import { limitsInForce, orderFor, storageFor, unavailable, wipePlanOf } from '../decide/order.js';
import { proxiesIn, type Env } from '../host/env.js';
import { LAYER_SOURCE } from '../host/installed/registry.js';
import { mountTable } from '../host/proc.js';
import type { Call } from '../protocol/call.js';
import type { CallsFromDecider, DeciderCalls } from '../protocol/children.js';
import type { Fact } from '../protocol/errors.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import { jobVariables, readHookRequest } from '../protocol/helper.js';
import type { ForContainer, InstalledRunner, Runner } from '../protocol/installed.js';
import { NO_LIMITS, WIPE_SCOPES } from '../protocol/limits.js';
import { idOf } from '../protocol/places.js';
import type { ProcessId } from '../protocol/process.js';
import type { HookTerms } from '../protocol/supervisor.js';
import type { WipeScope } from '../protocol/wipe.js';
import { attempt, explained } from '../report/findings/facts.js';
import { throwawayFinding } from '../report/findings/throwaway.js';

interface Progress extends Done {
  decision?: Decision;
  forContainer?: ForContainer;
}

type Case = Parameters<DeciderCalls['decide']>[0];

const [REQUEST, TOKEN] = [4, 5];

/** The token goes only where `install` said, whatever the caller claims. */
function trustedEnv(runner: InstalledRunner, claimed: object): Env {
  return {
    ...jobVariables(claimed),
    ...proxiesIn(new Map(Object.entries(process.env))),
    GITHUB_API_URL: runner.apiUrl,
    GITHUB_SERVER_URL: runner.serverUrl,
    RUNNER_ENVIRONMENT: 'self-hosted',
  };
}

/** The runner names the workspace through `_work`, which an admin may have linked to another disk. */
function workspaceOf({ dir, registration, workFolder }: InstalledRunner, claimed = ''): string {
  const named = registration?.workFolder ?? join(dir, '_work');
  return claimed.startsWith(`${named}/`) ? workFolder + claimed.slice(named.length) : claimed;
}

/** A job can write `.runner`. Drift covers its flags, but not the addresses that the filter leaves open. */
function trustedRegistration(recorded: Runner | undefined, seen = recorded): Runner | undefined {
  return seen && { ...seen, serverUrls: (recorded ?? seen).serverUrls };
}

/** A throwaway job's workspaces are outside the layer, so these wipes are part of the promise, in `mode: audit` too. */
const IMPLIED: WipeScope[] = ['workspace', 'siblings'];

function throwawayTerms(decision: Decision, env: Env): Pick<HookTerms, 'wipe' | 'keep'> {
  const { settings, foreign, findings } = decision;
  const asked = settings.mode === 'audit' ? IMPLIED : [...IMPLIED, ...settings.wipe];
  const scopes = WIPE_SCOPES.filter((scope) => asked.includes(scope));
  const { repositoryId } = runFrom(env);
  // An audit admits what it would have refused.
  const adds = !foreign && verdictOf(findings) === 'pass';
  return {
    wipe: { scopes, keep: settings['wipe-keep'], dryRun: false },
    keep: repositoryId ? { repositoryId: String(repositoryId), adds } : undefined,
  };
}

/** Asks the kernel, in case the supervisor never came to the layer. `found` is what it reported. */
function checkLayer(worker: ProcessId, found: Fact[]): Finding[] {
  const isMounted = mountTable().some(({ source }) => source === LAYER_SOURCE + idOf(worker));
  const seen = "The runner's policy asks for a layer, and none was mounted.";
  return isMounted || verdictOf(found) === 'fail' ? [] : [throwawayFinding('throwaway-unavailable', seen)];
}

async function decideAndOrder(
  { runner, worker, hasToken }: Case,
  env: Env,
  event: unknown,
  supervisor: Call<CallsFromDecider>,
  progress: Progress,
): Promise<void> {
  assertCertificatesReadable();
  const token = hasToken ? readFileSync(TOKEN, 'utf8').trim() : undefined;
  const hostPolicy = policyOf(runner);
  const [decision, { posture, registration, waysToRoot }] = await Promise.all([
    decide({ env, event, rawInputs: {}, hostPolicy, caller: 'hook', token }),
    supervisor('inspect', null),
  ]);
  const { settings } = (progress.decision = decision);
  progress.findings.push(
    ...checkPosture(posture, decision),
    ...checkSharing(decision, env, worker),
    ...checkProxies(env, settings),
  );

  const { headSha } = decision;
  const trusted = trustedRegistration(runner.registration, registration);
  const source = { settings, env, worker, headSha, runner: trusted };
  const admitted = isAdmitted(decision, progress);
  const hook: HookTerms = {
    admitted,
    enforce: settings.mode === 'enforce',
    job: decision.job,
    workspace: workspaceOf(runner, env.GITHUB_WORKSPACE),
    wipe: wipePlanOf(settings),
    waysToRoot,
    ...(runner.throwaway && throwawayTerms(decision, env)),
  };
  const storage = admitted ? await storageFor(source, token) : undefined;
  progress.findings.push(...(storage?.findings ?? []));
  const order = { ...orderFor(source, storage?.accounts), ...(!admitted && { limits: NO_LIMITS }), hook };
  const { findings, failure, status, verified, wiped } = await supervisor('obey', order);
  progress.findings.push(...findings.map(explained));
  if (failure) progress.findings.push(...unavailable(failure.map(explained), settings));
  progress.wiped = wiped;
  if (admitted && hostPolicy.host?.throwaway) progress.findings.push(...checkLayer(worker, findings));
  if (!status || !admitted) return;
  progress.forContainer = { jobId: idOf(worker), policy: hostPolicy };
  const { findings: found, ...inForce } = limitsInForce(source, status, verified.map(explained));
  progress.findings.push(...found);
  Object.assign(progress, inForce);
}

export async function decideJob(
  job: Case,
  supervisor: Call<CallsFromDecider>,
): Promise<ReturnType<DeciderCalls['decide']>> {
  const request = await readHookRequest(createReadStream('', { fd: REQUEST }));
  const env = trustedEnv(job.runner, request.env);
  const progress: Progress = { findings: job.left.map(explained), wiped: [] };
  const faults = await attempt(() => decideAndOrder(job, env, request.event, supervisor, progress));
  progress.findings.push(...faults);

  const { decision, findings } = progress;
  const report = decision ? buildReport(decision, progress) : undecidedReport(env, 'enforce', findings);
  const reasons = (decision?.reasons ?? []).flatMap(({ check, passed, text }) =>
    passed ? `${check}: ${text}` : [],
  );
  const actions = decision?.settings['sandbox-actions'];
  return { report, reasons, actions, forContainer: progress.forContainer, workflow: env.GITHUB_WORKFLOW_REF };
}
