// What each scope is given. It reports as it goes, and gives the number of things that it removed.
import type { Worker } from '../../host/worker.js';
import { refusal } from '../../protocol/errors.js';
import type { FindingDetail } from '../../protocol/finding.js';
import type { Sweep, Swept, WipeRequest, WipeScope } from '../../protocol/wipe.js';
import type { wipeFinding } from '../../report/findings/wipe.js';

type Id = Parameters<typeof wipeFinding>[0];

export interface Wiping extends WipeRequest {
  scope: WipeScope;
  /** A wipe runs as the job's user, who asks root for what is left. It never rejects. */
  askRoot: (sweep: Partial<Sweep>) => Promise<Swept>;
  report: (id: Id, seen: string, detail?: FindingDetail) => void;
  /** Names `items` after `text`, if there are any. `note` follows them. */
  reportAny: (id: Id, text: string, items: string[], detail?: FindingDetail & { note?: string }) => void;
}

const SHOWN = 10;

/** A list for a finding, cut short so that a huge tree cannot flood the log. */
export function listing(items: readonly string[]): string {
  const shown = items.slice(0, SHOWN).map((item) => (item.length > 300 ? `${item.slice(0, 300)}…` : item));
  return shown.join(', ') + (items.length > SHOWN ? ', and more' : '');
}

export function unsupported(scope: WipeScope, reason: string): Error {
  return refusal(`The ${scope} scope cannot run: ${reason}.`, 'wipe-unsupported');
}

/** Without a worker, this may be a developer's own machine under act, or a container that hides the host. */
export function requireWorker({ worker, scope }: Wiping): Worker {
  if (worker) return worker;
  throw unsupported(scope, 'no Runner.Worker is in sight, as in a job container or under act');
}
