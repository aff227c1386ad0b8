// The test process's end of the supervisor: starts the namespaces, and runs programs in them.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { asLine, createChannel, readMessages } from './channel.js';
import { CLONE } from './layout.js';
import { until } from './until.js';

export const asArgv = (command) => (Array.isArray(command) ? command : ['/bin/bash', '-ec', command]);

export function checked(command, result) {
  if (result.code === 0) return result;
  const { code, signal, stdout, stderr } = result;
  throw new Error(`${[command].flat().join(' ')} ended with ${signal ?? code}:\n${stdout}${stderr}`);
}

function enter({ disk, ownNode, hosted, timed }) {
  if (process.getuid?.() !== 0) throw new Error('The lab needs root on Linux.');
  if (!ownNode && !existsSync(join(CLONE, '.tools/node24')))
    throw new Error('The lab needs its tools: run `npm run setup`.');
  const args = [CLONE, ownNode ? join(process.execPath, '../..') : '', ...[disk, hosted, timed].map(String)];
  // Detached, so that Ctrl-C ends the lab by closing its input and the clean-up still runs.
  return spawn('/bin/bash', [join(CLONE, 'test/lab/machine/enter.sh'), ...args], {
    env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' },
    cwd: '/',
    detached: true,
  });
}

export function startMachine(options) {
  const outer = enter(options);
  const running = new Map();
  let nextKey = 1;
  let errors = '';
  const channel = createChannel((message) => outer.stdin.write(asLine(message)), {
    output: (key, stream, text) => running.get(key)?.output(stream, text),
    exited: (key, code, signal) => running.get(key)?.exit(code, signal),
  });
  readMessages(outer.stdout, channel.receive);
  outer.stdin.on('error', () => {});
  outer.stderr.on('data', (text) => (errors += text));
  const ended = new Promise((resolve) => {
    outer.on('close', () => {
      channel.close(`The lab has ended. ${errors}`.trim());
      for (const child of running.values()) child.exit(null, 'SIGKILL');
      resolve();
    });
  });

  /** With `onMessage`, the program's output is read as JSON lines instead of being kept. */
  async function start(command, { onMessage, ...options } = {}) {
    const key = nextKey++;
    const messages = onMessage && new PassThrough();
    if (messages) readMessages(messages, onMessage);
    const child = {
      stdout: '',
      stderr: '',
      write: (text) => channel.notify('write', key, text),
      end: () => channel.notify('end', key),
      kill: (signal = 'SIGTERM') => channel.notify('kill', key, signal),
      async waitFor(pattern) {
        const found = () => (child.stdout + child.stderr).match(pattern);
        await until(() => found() || !running.has(key)).catch(() => {});
        if (!found()) throw new Error(`Never printed ${pattern}:\n${child.stdout}${child.stderr}`);
        return found();
      },
    };
    child.exited = new Promise((resolve) => {
      running.set(key, {
        output(stream, text) {
          if (messages && stream === 'stdout') messages.write(text);
          else child[stream] += text;
        },
        exit(code, signal) {
          running.delete(key);
          resolve({ code, signal, stdout: child.stdout, stderr: child.stderr });
        },
      });
    });
    child.pid = await channel.call('spawn', key, asArgv(command), options);
    return child;
  }

  async function run(command, { input = '', timeoutMs = 60_000, check, ...options } = {}) {
    const child = await start(command, options);
    const timer = setTimeout(() => child.kill('SIGKILL'), timeoutMs);
    child.write(input);
    child.end();
    const result = await child.exited;
    clearTimeout(timer);
    return check ? checked(command, result) : result;
  }

  function stop() {
    outer.stdin.end();
    return ended;
  }

  return { call: channel.call, start, run, stop };
}
