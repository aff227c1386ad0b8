// Root inside the lab, acting for the test process. The lab ends when that process closes our standard input.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { serveStdio } from '../channel.js';
import { addStandInPrograms, makeRunnerFolder } from '../runner/folder.js';
import { exists, writeFile } from './files.js';
import { clearGitHubRequests, gitHubRequests, serveGitHub, setGitHub } from './github.js';
import { listProcesses, startProcess } from './processes.js';
import { prepareSystem } from './system.js';

if (!exists('/lab/proc/1') || !exists('/lab/first'))
  throw new Error('The supervisor only runs inside the lab');

const children = new Map();
// A daemon can inherit a command's output and hold it open.
const OUTPUT_GRACE_MS = 2000;

async function spawn(key, argv, options) {
  const child = startProcess(argv, options);
  await once(child, 'spawn');
  children.set(key, child);
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => channel.notify('output', key, stream, text));
  }
  child.stdin.on('error', () => {});
  const finish = () => {
    if (children.delete(key)) channel.notify('exited', key, child.exitCode, child.signalCode);
  };
  child.on('close', finish).on('exit', () => setTimeout(() => setImmediate(finish), OUTPUT_GRACE_MS));
  return child.pid;
}

const channel = serveStdio({
  prepareSystem,
  makeRunnerFolder,
  addStandInPrograms,
  spawn,
  write: (key, text) => void children.get(key)?.stdin.write(text),
  end: (key) => void children.get(key)?.stdin.end(),
  kill: (key, signal) => void children.get(key)?.kill(signal),
  writeFile: (path, base64, options) => writeFile(path, Buffer.from(base64, 'base64'), options),
  readFile: (path) => readFileSync(path, 'utf8'),
  exists,
  listProcesses,
  serveGitHub,
  setGitHub,
  gitHubRequests,
  clearGitHubRequests,
});
