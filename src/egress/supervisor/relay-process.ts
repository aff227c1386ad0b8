import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { openChannel, type Call, type Handlers } from '../channel.js';
import type { RelayCalls, SupervisorCalls } from '../protocol.js';
import type { ProcessId } from '../state.js';
import { RELAY_UID } from './rules.js';

// A small young generation keeps the relay's memory flat however many connections pass.
const NODE_FLAGS = ['--max-semi-space-size=2', '--max-old-space-size=256'];

/** One run of the relay. */
export class RelayProcess {
  readonly call: Call<RelayCalls>;
  readonly ended: Promise<unknown>;
  private readonly child: ChildProcess;
  private complaint = '';

  constructor(script: string, owner: ProcessId, handlers: Handlers<SupervisorCalls>) {
    // The job may be able to replace the file that Node was started from, but not the running image.
    this.child = spawn('/proc/self/exe', [...NODE_FLAGS, script, String(owner.pid), String(owner.started)], {
      argv0: 'jobguard-relay',
      uid: RELAY_UID,
      gid: RELAY_UID,
      env: {},
      cwd: '/',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on(
      'data',
      (text: Buffer) => (this.complaint = (this.complaint + text.toString()).slice(-400)),
    );
    this.ended = once(this.child, 'close').catch((error: unknown) => (this.complaint = String(error)));
    const call = openChannel<RelayCalls, SupervisorCalls>(this.child, handlers);
    this.call = (name, argument) =>
      call(name, argument).catch(async (error: unknown) => {
        if (this.child.connected) throw error;
        await this.ended;
        throw new Error(`the relay ended: ${this.complaint.trim() || 'it was killed'}`);
      });
  }

  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}
