// The test process's end of the world host.
import { join } from 'node:path';
import { asLine, createChannel } from './channel.js';
import { LAB_SOURCE, NODES } from './layout.js';
import { ADDRESSES } from './world/zone.js';

export async function startWorld(machine) {
  await machine.run(['bash', join(LAB_SOURCE, 'world/network.sh'), ...ADDRESSES], { check: true });
  const followers = new Map();
  const channel = createChannel((message) => server.write(asLine(message)), {
    reported: (jobId, event) => followers.get(jobId)?.(event),
  });
  const server = await machine.start([NODES[24], join(LAB_SOURCE, 'world/main.js')], {
    world: true,
    env: { NODE_EXTRA_CA_CERTS: null },
    onMessage: channel.receive,
  });
  server.exited.then(({ stderr }) => channel.close(`The world host has ended. ${stderr}`));
  await channel.call('start');
  return {
    arrivals: (filter = {}) => channel.call('arrivals', filter),
    clear: () => channel.call('clear'),
    setDns: (name, record) => channel.call('setDns', name, record),
    /** GitHub's part for the real runner. */
    actions: {
      queueJob(job, onEvent) {
        followers.set(job.message.jobId, onEvent);
        return channel.call('queueJob', job);
      },
      cancelJob: (jobId) => channel.call('cancelJob', jobId),
    },
    run: (command, options) => machine.run(command, { ...options, world: true }),
    spawn: (command, options) => machine.start(command, { ...options, world: true }),
  };
}
