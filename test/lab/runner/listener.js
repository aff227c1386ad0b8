// The stand-in Runner.Listener: starts a Worker for each job, and passes its messages on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { asLine, readMessages } from '../channel.js';
import { ownManifests } from './manifests.js';
import { makePipes, OPEN_OUTPUT_MS } from './pipes.js';

writeFileSync('/proc/self/comm', 'Runner.Listener');

function readEnv() {
  const lines = readFileSync('.env', 'utf8').matchAll(/^([^=\n]+)=(.*)$/gm);
  const saved = Object.fromEntries([...lines].map(([, key, value]) => [key, value || undefined]));
  return { ...process.env, PATH: readFileSync('.path', 'utf8').trim(), ...saved };
}

const fixedEnv = process.argv.includes('--read-env-once') ? readEnv() : undefined;
const send = (message) => process.stdout.write(asLine(message));
const manifests = ownManifests();
let worker;

function startWorker() {
  // The real Worker is not Node, so Node's own variables must reach the steps without affecting it.
  const { NODE_OPTIONS, ...env } = fixedEnv ?? readEnv();
  const args = [
    ...process.execArgv,
    join(import.meta.dirname, 'worker.js'),
    JSON.stringify({ NODE_OPTIONS }),
  ];
  const [{ reader, writer }] = makePipes(1);
  const stdio = ['pipe', 'pipe', writer];
  worker = spawn(join(process.cwd(), 'bin/Runner.Worker'), args, { env, cwd: 'bin', stdio });
  closeSync(writer);
  let stderr = '';
  reader.on('data', (text) => (stderr += text));
  worker.stdin.on('error', () => {});
  worker.stdin.write(asLine({ method: 'rememberManifests', args: [manifests] }));
  readMessages(worker.stdout, (message) => send({ worker: message }));
  const drained = once(reader, 'close');
  worker.on('close', async (code, signal) => {
    // Another process can hold the pipe open.
    await Promise.race([drained, setTimeout(OPEN_OUTPUT_MS)]);
    send({ exit: { code, signal, stderr } });
  });
}

readMessages(process.stdin, (message) => {
  if (message.start) startWorker();
  else worker.stdin.write(asLine(message.worker));
}).on('close', () => process.exit(0));
