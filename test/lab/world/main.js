// The world host's servers, in one process on the world's network.
import { serveStdio } from '../channel.js';
import { cancelJob, queueJob } from './actions-service.js';
import { arrivals, clear, watchOtherPackets } from './arrivals.js';
import { createAuthority } from './certificates.js';
import { serveDns, setDns } from './dns.js';
import { serveEcho } from './echo.js';
import { createRepository } from './git.js';
import { served } from './sockets.js';
import { serveWeb } from './web.js';

async function start() {
  const [tls] = await Promise.all([createAuthority(), createRepository()]);
  await Promise.all([serveDns(tls), serveWeb(tls), serveEcho()]);
  await watchOtherPackets(served);
}

const channel = serveStdio({
  start,
  arrivals,
  clear,
  setDns,
  cancelJob,
  queueJob: (job) => queueJob(job, (event) => channel.notify('reported', job.message.jobId, event)),
});
