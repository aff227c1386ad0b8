// The relay's line to the supervisor. When that is killed, the relay keeps serving the job, and calls the next one.
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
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
import { readHosts } from './nameservers.js';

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
      // The first reading takes a few milliseconds, which can pass while root loads the rules.
      setImmediate(readHosts);
      return listening;
    },
    configure: (config) => {
      for (const gate of gates) gate.configure(config);
      return null;
    },
    prime: () => Promise.resolve(gates[0]?.book.prime()).then(() => null),
    flush: () => Promise.all(gates.map((gate) => gate.recorder.flushAll())).then(() => null),
    name: ({ rows, relayed }) => {
      const web = new Set(relayed);
      return rows.map((row) => nameOf(gates[0] as Gate, row, web) ?? row.host);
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
 * The name that led to an address that the kernel counted. Of several names on one address, it prefers one that opens
 * the port, then the latest that was not used for the web.
 */
function nameOf({ book, allowlist }: Gate, row: Traffic, web: Set<string>): string | undefined {
  const names = book.namesOf(row.host);
  const opens = (name: string): boolean =>
    allowlist.entriesFor(name, [row.port, row.port]).some(({ protocol }) => protocol === row.protocol);
  return row.outcome === 'allowed' ? names.find(opens) : (names.find((name) => !web.has(name)) ?? names[0]);
}
