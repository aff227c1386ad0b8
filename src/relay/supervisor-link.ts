// The relay's line to the supervisor. When that is killed, the relay keeps serving the job, and calls the next one.
import { connect, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Allowlist } from '../endpoints/allowlist.js';
import { keepHeapSmall } from '../host/heap.js';
import { serving } from '../host/parent.js';
import { isAlive } from '../host/proc.js';
import type { Call, Handlers } from '../protocol/call.js';
import { MACHINE } from '../protocol/calls.js';
import { openChannel } from '../protocol/channel.js';
import type { CallsFromRelay, RelayCalls } from '../protocol/relay.js';
import type { Traffic } from '../protocol/traffic.js';
import { Gate } from './gate.js';
import { listen } from './listen.js';
import { readHosts } from './names.js';

const RECONNECT_MS = 50;
/** For so long, a call waits for the next supervisor. By then an audit's lease has lapsed, and nothing comes here. */
const PATIENCE_MS = 3000;

export function serveSupervisor(first: Socket): void {
  /** The job's is the first. */
  const gates: Gate[] = [];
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

  const running = (): Gate => gates[0] as Gate;
  const handlers: Handlers<RelayCalls> = {
    start: async ({ config, ports }) => {
      const job = new Gate(config, supervisor);
      const machine = config.machinePorts ? new Gate(config, supervisor, MACHINE, job.book) : undefined;
      gates.push(job, ...(machine ? [machine] : []));
      const listening = {
        job: await listen(job, ports?.job),
        machine: machine && (await listen(machine, ports?.machine)),
      };
      keepHeapSmall();
      // Node takes 10 ms over its first IPv6 address. That can pass while root loads the rules.
      setImmediate(readHosts);
      return listening;
    },
    configure: (config) => {
      for (const gate of gates) gate.configure(config);
      return null;
    },
    prime: () =>
      running()
        .book.prime()
        .then(() => null),
    flush: () => Promise.all(gates.map((gate) => gate.flush())).then(() => null),
    name: ({ rows, relayed }) => {
      const [{ book, allowlist }, web] = [running(), new Set(relayed)];
      return rows.map((row) => named(row, book.namesOf(row.host), allowlist, web).host);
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
    const config = gates[0]?.config;
    if (!config || !isAlive(config.owner)) process.exit();
    const retry = (): void => void setTimeout(redial, RECONNECT_MS);
    const socket = connect(config.socket, () => {
      attach(socket.off('error', retry));
    }).once('error', retry);
  }

  attach(first);
}

/**
 * Gives a row that the kernel counted by address the name that led there. Of several names on one
 * address, it prefers one that opens the port, then the latest that was not used for the web.
 */
function named(row: Traffic, names: string[], allowlist: Allowlist, relayed: Set<string>): Traffic {
  const opens = (name: string): boolean =>
    allowlist.entriesFor(name, [row.port, row.port]).some(({ protocol }) => protocol === row.protocol);
  const host =
    row.outcome === 'allowed' ? names.find(opens) : (names.find((name) => !relayed.has(name)) ?? names[0]);
  return host ? { ...row, host } : row;
}
