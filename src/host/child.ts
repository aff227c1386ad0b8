// Root's unprivileged children: the relay, the decider, the delegate and the reader.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import type { Call, Serve } from '../protocol/call.js';
import { openChannel } from '../protocol/channel.js';
import type { DelegateCalls, ReaderCalls, RelayCalls } from '../protocol/children.js';
import { messageOf, refusal } from '../protocol/errors.js';
import type { Account, User } from '../protocol/installed.js';
import { DECIDER_UID, RELAY_UID } from '../protocol/places.js';
import { codeOfBundle } from './bundles.js';
import { CLEAN_ENV, programPath } from './programs.js';

export interface ChildOptions {
  account: User;
  env?: Record<string, string>;
  /** They become descriptors 4 and up. */
  files?: number[];
  /** A call that takes longer ends the child. */
  callMs?: number;
}

let ownNode: number | undefined;

/** The running Node, whatever has become of the path that it was started by. */
export function nodeDescriptor(): number {
  return (ownNode ??= openSync('/proc/self/exe', 'r'));
}

/** It runs from this process's own image and from code in memory, and talks on descriptor 3. */
export class Child<Calls> {
  readonly pid: number;
  readonly ended: Promise<unknown>;
  readonly ask: Call<Calls>;
  /** Answers the child's own calls. */
  serve: Serve = () => Promise.reject(refusal('Root takes no call from this process.'));
  private readonly process: ChildProcess;
  private complaint = '';

  constructor(
    name: 'relay' | 'decider' | 'delegate' | 'reader',
    { account: { uid, gid, groups }, env, files = [], callMs }: ChildOptions,
  ) {
    const identity = [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
    // Only the delegate has a use for sudo: it asks what the runner's user may run.
    if (name !== 'delegate') identity.push('--no-new-privs');
    // SIGUSR1 opens Node's inspector, and with this flag only root learns its address.
    const node = [`/proc/self/fd/${4 + files.length}`, '--inspect-publish-uid=stderr'];
    // Unless it is told the type, Node parses all the code once more to find it out.
    node.push('--input-type=commonjs', '-');
    this.process = spawn(programPath('setpriv'), [...identity, ...node], {
      env: { ...CLEAN_ENV, ...env },
      cwd: '/',
      stdio: ['pipe', 'ignore', 'pipe', 'pipe', ...files, nodeDescriptor()],
    });
    this.pid = this.process.pid ?? 0;
    this.process.stdin?.on('error', () => undefined).end(codeOfBundle(name));
    const hear = (text: Buffer): unknown => (this.complaint = (this.complaint + String(text)).slice(-400));
    this.process.stderr?.on('data', hear);
    this.ended = once(this.process, 'close').catch((error: unknown) => (this.complaint = messageOf(error)));
    const socket = this.process.stdio[3] as Duplex;
    const call = openChannel<Calls>(socket, (...request) => this.serve(...request));
    this.ask = async (...request) => {
      const timer = callMs && setTimeout(() => void this.stop(), callMs);
      try {
        return await call(...request);
      } catch (error) {
        if (socket.writable) throw error;
        await this.stop();
        throw new Error(`the ${name} ended: ${this.complaint.trim() || 'it was killed'}`, { cause: error });
      } finally {
        clearTimeout(timer);
      }
    };
  }

  /** Ends the child after one piece of work. */
  useOnce<T>(work: (child: this) => Promise<T>): Promise<T> {
    return work(this).finally(() => this.stop());
  }

  async stop(): Promise<void> {
    this.process.kill('SIGKILL');
    await this.ended;
  }
}

export const bareAccount = (uid: number): User => ({ uid, gid: uid, groups: [] });

export type Relay = Child<RelayCalls>;

export function bootRelay(): Relay {
  // Otherwise each of V8's threads keeps what it has freed to itself.
  return new Child('relay', { account: bareAccount(RELAY_UID), env: { MALLOC_ARENA_MAX: '1' } });
}

export type Delegate = Child<DelegateCalls>;

/** It does what the runner's user can. A leftover of that user can stop it, and a job's glob can keep it busy. */
export function startDelegate(account: Omit<Account, 'name'>, files?: number[]): Delegate {
  return new Child('delegate', { account, files, env: { HOME: account.home }, callMs: 9 * 60_000 });
}

const READER = { account: bareAccount(DECIDER_UID), callMs: 60_000 };

/** The reader works out what root need not, under a uid that no job has. */
export const askReader: Call<ReaderCalls> = (...request) =>
  new Child<ReaderCalls>('reader', READER).useOnce(({ ask }) => ask(...request));
