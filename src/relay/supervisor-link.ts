// The relay's line to the supervisor. When that is killed, the relay keeps serving the job, and calls the next one.
import { connect, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { keepHeapSmall } from '../host/heap.js';
import { serving } from '../host/parent.js';
import { isAlive } from '../host/proc.js';
import type { Call, Handlers } from '../protocol/call.js';
import { MACHINE } from '../protocol/calls.js';
import { openChannel } from '../protocol/channel.js';
import type { CallsFromRelay, RelayCalls } from '../protocol/relay.js';
import { readHosts } from './hosts-file.js';
import { named } from './naming.js';
import { Relay } from './relay.js';

const RECONNECT_MS = 50;
/** For so long, a call waits for the next supervisor. By then an audit's lease has lapsed, and nothing comes here. */
const PATIENCE_MS = 3000;

export function serveSupervisor(first: Socket): void {
  /** The job's is the first. */
  const relays: Relay[] = [];
  let line: { socket: Socket; call: Call<CallsFromRelay> };
  let lostAt = 0;

  const supervisor: Call<CallsFromRelay> = async (name, argument) => {
    for (;;) {
      const { socket, call } = line;
      try {
        return await call(name, argument);
      } catch (error) {
        if (socket.writable || performance.now() - lostAt > PATIENCE_MS) throw error;
        await sleep(RECONNECT_MS);
      }
    }
  };

  const running = (): Relay => relays[0] as Relay;
  const handlers: Handlers<RelayCalls> = {
    start: async ({ config, ports }) => {
      const job = new Relay(config, supervisor);
      const machine = config.machinePorts ? new Relay(config, supervisor, MACHINE, job.book) : undefined;
      relays.push(job, ...(machine ? [machine] : []));
      const listening = { job: await job.listen(ports?.job), machine: await machine?.listen(ports?.machine) };
      keepHeapSmall();
      // Node takes 10 ms over its first IPv6 address. That can pass while root loads the rules.
      setImmediate(readHosts);
      return listening;
    },
    configure: (config) => {
      for (const { gate } of relays) gate.configure(config);
      return null;
    },
    prime: () =>
      running()
        .book.prime()
        .then(() => null),
    flush: () => Promise.all(relays.map(({ gate }) => gate.flush())).then(() => null),
    name: ({ rows, relayed }) => {
      const [{ book, gate }, web] = [running(), new Set(relayed)];
      return rows.map((row) => named(row, book.namesOf(row.host), gate.allowlist, web).host);
    },
  };

  function attach(socket: Socket): void {
    lostAt = Infinity;
    socket.on('close', () => {
      lostAt = performance.now();
      redial();
    });
    line = { socket, call: openChannel<CallsFromRelay>(socket, serving(handlers)) };
  }

  function redial(): void {
    const config = relays[0]?.gate.config;
    if (!config || !isAlive(config.owner)) process.exit();
    const retry = (): void => void setTimeout(redial, RECONNECT_MS);
    const socket = connect(config.socket, () => {
      attach(socket.off('error', retry));
    }).once('error', retry);
  }

  attach(first);
}
