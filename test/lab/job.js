// The test process's end of a Worker. The result is built here, so that it survives a Worker that is killed.
import { createChannel } from './channel.js';
import { asArgv, checked } from './machine.js';

function resultOf(state) {
  const steps = Object.entries(state.steps);
  const mains = steps.filter(([name]) => !name.includes(':'));
  return {
    ...state,
    started: [...state.started],
    outputs: Object.fromEntries(mains.map(([name, step]) => [name, step.outputs])),
    annotations: [
      ...steps.flatMap(([name, step]) => step.annotations.map((each) => ({ ...each, step: name }))),
      ...state.annotations,
    ],
    log: steps.map(([, step]) => step.log).join(''),
    summary: steps.map(([, step]) => step.summary).join(''),
  };
}

/** The Listener reports the job of a killed Worker, with what that wrote to its standard error. */
function crashed(state, stderr) {
  const reasons = stderr.trim() ? [{ level: 'error', message: stderr.trimEnd() }] : [];
  return { ...state, conclusion: 'failure', crashed: true, annotations: [...state.annotations, ...reasons] };
}

export function followJob(machine, send) {
  const state = { started: [], steps: {}, annotations: [], shutdown: false, crashed: false };
  let hold;
  const expectHold = () => (hold = deferred());
  expectHold();
  const end = deferred();
  end.promise.catch(() => {});

  const channel = createChannel(send, {
    started(name) {
      state.started.push(name);
      state.steps[name] = { log: '', outputs: {}, state: {}, annotations: [], summary: '' };
    },
    logged: (name, text) => (state.steps[name].log += text),
    finished: (name, step) => Object.assign(state.steps[name], step),
    held: () => hold.resolve(),
    update: (changes) => Object.assign(state, changes),
  });

  function ended({ signal, stderr }) {
    channel.close(`The Worker has ended. ${stderr}`);
    if (state.conclusion) end.resolve(resultOf(state));
    else if (signal) end.resolve(resultOf(crashed(state, stderr)));
    else end.reject(new Error(`The stand-in Worker failed:\n${stderr}`));
  }

  async function start(message) {
    const workerPid = await channel.call('run', message).catch(() => end.promise);
    state.workspace = message.context.GITHUB_WORKSPACE;
    const job = {
      workerPid,
      workspace: state.workspace,
      result: () => end.promise,
      async held() {
        const result = await Promise.race([hold.promise, end.promise]);
        if (result) throw new Error(`The job ended before a hold step:\n${result.log}`);
        return resultOf(state);
      },
      async exec(command, { check, ...options } = {}) {
        const result = await channel.call('exec', asArgv(command), options);
        return check ? checked(command, result) : result;
      },
      fetch: (url) => channel.call('fetch', url),
      resume() {
        expectHold();
        channel.notify('resume');
      },
      finish() {
        job.resume();
        return end.promise;
      },
      cancel() {
        channel.notify('cancel');
        return end.promise;
      },
      async kill(signal = 'SIGKILL') {
        await machine.run(`kill -s ${signal} ${workerPid}`);
        return end.promise;
      },
    };
    return job;
  }

  return { start, ended, receive: channel.receive };
}

function deferred() {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
