// Root's unprivileged children: the relay, the decider and the delegate.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { openChannel, type Call, type Calls, type Handlers } from '../protocol/channel.js';
import { messageOf } from '../protocol/errors.js';
import type { Account } from '../protocol/installed.js';
import { RELAY_UID } from '../protocol/record.js';
import { codeOfBundle } from './bundles.js';
import { CLEAN_ENV, programPath } from './programs.js';

export interface ChildOptions {
  account: Pick<Account, 'uid' | 'gid' | 'groups'>;
  env?: Record<string, string>;
  /** They become descriptors 4 and up. */
  files?: number[];
}

let ownNode: number | undefined;

/** The running Node, whatever has become of the path that it was started by. */
export function nodeDescriptor(): number {
  return (ownNode ??= openSync('/proc/self/exe', 'r'));
}

/** It runs from this process's own image and from code in memory, and talks on descriptor 3. */
export class Child {
  readonly ended: Promise<unknown>;
  private readonly process: ChildProcess;
  private complaint = '';

  constructor(
    private readonly name: 'relay' | 'decider' | 'delegate',
    { account: { uid, gid, groups }, env, files = [] }: ChildOptions,
  ) {
    const identity = [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
    // Only the delegate has a use for sudo: it asks what the runner's user may run.
    if (name !== 'delegate') identity.push('--no-new-privs');
    // SIGUSR1 opens Node's inspector, and with this flag only root learns its address.
    const node = [`/proc/self/fd/${4 + files.length}`, '--inspect-publish-uid=stderr', '-'];
    this.process = spawn(programPath('setpriv'), [...identity, ...node], {
      env: { ...CLEAN_ENV, ...env },
      cwd: '/',
      stdio: ['pipe', 'ignore', 'pipe', 'pipe', ...files, nodeDescriptor()],
    });
    this.process.stdin?.on('error', () => undefined).end(codeOfBundle(name));
    this.process.stderr?.on(
      'data',
      (text: Buffer) => (this.complaint = (this.complaint + text.toString()).slice(-400)),
    );
    this.ended = once(this.process, 'close').catch((error: unknown) => (this.complaint = messageOf(error)));
  }

  get pid(): number {
    return this.process.pid ?? 0;
  }

  connect<Theirs extends Calls<Theirs>, Ours extends Calls<Ours>>(handlers: Handlers<Ours>): Call<Theirs> {
    const socket = this.process.stdio[3] as Duplex;
    const call = openChannel<Theirs, Ours>(socket, handlers);
    return (name, argument) =>
      call(name, argument).catch(async (error: unknown) => {
        if (socket.writable) throw error;
        await this.stop();
        throw new Error(`the ${this.name} ended: ${this.complaint.trim() || 'it was killed'}`);
      });
  }

  async stop(): Promise<void> {
    this.process.kill('SIGKILL');
    await this.ended;
  }
}

export function bootRelay(): Child {
  // Otherwise each of V8's threads keeps what it has freed to itself.
  const env = { MALLOC_ARENA_MAX: '1' };
  return new Child('relay', { account: { uid: RELAY_UID, gid: RELAY_UID, groups: [] }, env });
}

/** The child's end of the channel. */
export function parentSocket(name: string): Socket {
  process.title = `jobguard-${name}`;
  return new Socket({ fd: 3 });
}
