import { openChannel, type Call } from '../egress/channel.js';
import type { RelayCalls, SupervisorCalls } from '../egress/protocol.js';
import { Relay } from '../egress/relay/relay.js';
import { isAlive } from '../host/proc.js';

let relay: Relay;

const supervisor: Call<SupervisorCalls> = openChannel<SupervisorCalls, RelayCalls>(process, {
  start: ({ config, ports }) => (relay = new Relay(config, supervisor)).listen(ports),
  configure: (config) => (relay.gate.configure(config), null),
  prime: () => relay.book.prime().then(() => null),
  flush: () => relay.gate.recorder.flush().then(() => null),
  namesOf: (addresses) =>
    Object.fromEntries(addresses.map((address) => [address, relay.book.namesOf(address)])),
});

// With the supervisor killed, the job keeps its allowed hosts until its worker ends.
process.on('disconnect', () => {
  const [pid = 0, started = 0] = process.argv.slice(2).map(Number);
  setInterval(() => isAlive({ pid, started }) || process.exit(), 200);
});
