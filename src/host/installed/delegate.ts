// What the runner's user can do, root has done by a child with that user's rights.
import type { Call } from '../../protocol/channel.js';
import type { Account, CallsFromDelegate, DelegateCalls } from '../../protocol/installed.js';
import type { Sweep, Swept } from '../../protocol/sweep.js';
import { readSweep } from '../../protocol/validate.js';
import { Child } from '../child.js';

/** A leftover of the same user can stop the delegate, and a job's glob can keep it busy. */
const TIMEOUT_MS = 9 * 60_000;

export class Delegate {
  /** Root's part of the wipe that is under way. */
  sweep: (sweep: Sweep) => Promise<Swept> = () => Promise.reject(new Error('no wipe was ordered'));
  readonly child: Child;
  private readonly call: Call<DelegateCalls>;

  constructor(account: Account, files?: number[]) {
    this.child = new Child('delegate', { account, files, env: { HOME: account.home } });
    this.call = this.child.connect<DelegateCalls, CallsFromDelegate>({
      sweep: (sweep) => this.sweep(readSweep(sweep)),
    });
  }

  readonly ask: Call<DelegateCalls> = (name, argument) => {
    const timer = setTimeout(() => void this.child.stop(), TIMEOUT_MS);
    return this.call(name, argument).finally(() => {
      clearTimeout(timer);
    });
  };
}

export function withDelegate<T>(
  account: Account,
  use: (delegate: Delegate) => Promise<T>,
  files?: number[],
): Promise<T> {
  const delegate = new Delegate(account, files);
  return use(delegate).finally(() => delegate.child.stop());
}
