// The stand-in Runner.Worker. It runs one job, and reports each step as it goes.
import { writeFileSync } from 'node:fs';
import { serveStdio } from '../channel.js';
import { completeJob, setUpJob } from './job.js';
import { rememberManifests } from './manifests.js';
import { runSteps } from './order.js';
import { runAsStep } from './step.js';

writeFileSync('/proc/self/comm', 'Runner.Worker');

const SHUTDOWN =
  'The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.';
let agent;
let job;

function run(message) {
  try {
    job = setUpJob(message, { ...process.env, ...JSON.parse(process.argv[2]) }, channel.notify);
  } catch (error) {
    console.error(error);
    process.exit(1);
  }
  const { delayMs = 300, ignore } = message.sigterm ?? {};
  process.on('SIGINT', () => {});
  process.on('SIGTERM', () => ignore || setTimeout(shutDown, delayMs));
  setImmediate(async () => {
    await runSteps(job);
    await completeJob(job);
    process.stdout.write('', () => process.exit(0));
  });
  return process.pid;
}

function shutDown() {
  // The real Worker interrupts a step through the job's cancellation, which can happen only once.
  const interruptible = job.status !== 'cancelled';
  Object.assign(job, { shutdown: true, status: 'failure' });
  job.tell('update', { shutdown: true, annotations: [{ level: 'error', message: SHUTDOWN }] });
  if (interruptible) job.current?.interrupt();
}

function cancel() {
  job.status = 'cancelled';
  if (job.current && !job.current.stillWanted()) job.current.interrupt();
}

async function fetch(url) {
  // Few jobs need them, and they add half to a start of Node.
  const https = await import('node:https');
  const { text } = await import('node:stream/consumers');
  agent ??= new https.Agent({ keepAlive: true });
  return new Promise((resolve) => {
    const fail = (error) => resolve({ error: error.code ?? error.message });
    const request = https.get(url, { agent, signal: AbortSignal.timeout(20_000) }, (response) => {
      const { reusedSocket: reused } = request;
      text(response).then((body) => resolve({ status: response.statusCode, body, reused }), fail);
    });
    request.on('error', fail);
  });
}

const channel = serveStdio({
  rememberManifests,
  run,
  cancel,
  fetch,
  resume: () => job.resume(),
  exec: (argv, options) => runAsStep(job, argv, options),
});
