// The decider's part in a throwaway job.
import type { Env } from '../host/env.js';
import { LAYER_SOURCE } from '../host/installed/throwaway.js';
import { mountTable } from '../host/proc.js';
import type { Fact } from '../protocol/fact.js';
import { verdictOf, type Finding } from '../protocol/finding.js';
import { WIPE_SCOPES } from '../protocol/limits.js';
import type { HookTerms } from '../protocol/order.js';
import { idOf } from '../protocol/places.js';
import type { ProcessId } from '../protocol/process.js';
import type { WipeScope } from '../protocol/wipe.js';
import { throwawayFinding } from '../report/findings/throwaway.js';
import type { Decision } from './decision.js';
import { runFrom } from './facts/event.js';

/** The workspaces are outside the layer, so these wipes are part of the promise, in `mode: audit` too. */
const IMPLIED: WipeScope[] = ['workspace', 'siblings'];

export function throwawayTerms(
  { settings, foreign, findings }: Decision,
  env: Env,
): Pick<HookTerms, 'wipe' | 'keep'> {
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
export function checkLayer(worker: ProcessId, found: Fact[]): Finding[] {
  if (
    verdictOf(found) === 'fail' ||
    mountTable().some(({ source }) => source === LAYER_SOURCE + idOf(worker))
  )
    return [];
  return [
    throwawayFinding('throwaway-unavailable', "The runner's policy asks for a layer, and none was mounted."),
  ];
}
