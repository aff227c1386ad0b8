// One job on the real runner, from GitHub's side.
import { randomUUID } from 'node:crypto';
import { LAB_CONTAINER } from '../docker.js';
import { until } from '../until.js';
import { resolveActions } from './actions.js';
import { jobMessage } from './message.js';
import { resultOf } from './result.js';
import { jobOf } from './workflow.js';

// Shorter than a test's own limit, so that the error can show the log.
const TIMEOUT_MS = 110_000;

/** A `hold` step reads a FIFO, so opening its other end waits for the step, and closing it ends the step. */
function holdsOf(lab) {
  const fifo = `/lab/hold-${randomUUID()}`;
  let writer;
  return {
    step: (step) => (step.hold ? { ...step, run: `exec cat ${fifo}` } : step),
    prepare: () => lab.root(['mkfifo', '--mode=666', fifo], { check: true }),
    async open() {
      const opening = await lab.spawn(`exec 3>${fifo}; echo held; exec cat`);
      writer = opening;
      return () => opening.stdout !== '';
    },
    close: () => writer?.end(),
  };
}

export async function startRealJob(lab, runner, listener, given, assignment) {
  const job = { ...(given.workflow && jobOf(given.workflow, given.id)), ...given };
  const holds = holdsOf(lab);
  if (job.steps.some(({ hold }) => hold)) await holds.prepare();
  const { steps, actions } = await resolveActions(lab, job);
  const container = job.container === true ? LAB_CONTAINER : job.container;
  const message = jobMessage({ ...job, container, steps: steps.map(holds.step) }, assignment);

  const events = [];
  const from = listener.stdout.length;
  const printed = () => listener.stdout.slice(from);
  const ended = () => listener.ended || printed().includes('completed with result');
  const workspace = runner.workspace(assignment.variables.GITHUB_REPOSITORY);
  const resultSoFar = () => ({ ...resultOf(events), workspace, listenerExited: listener.exited });
  const failure = (what) => new Error(`${what}:\n${resultSoFar().log}${printed()}${listener.stderr}`);
  const wait = (probe) =>
    until(probe, job.timeoutMs ?? TIMEOUT_MS).catch(() => Promise.reject(failure('The job took too long')));
  async function reach(what, probe) {
    await wait(() => probe() || ended());
    if (!probe()) throw failure(`The job ended before ${what}`);
    return resultSoFar();
  }
  async function result() {
    await wait(ended);
    const { missing } = events.find((event) => event.missing) ?? {};
    if (missing) throw new Error(`The lab has no action ${missing}: give it in the job's \`actions\``);
    return resultSoFar();
  }

  const queued = { runner: runner.name, message, actions, storageAccount: job.storageAccount ?? 0 };
  await lab.world.actions.queueJob(queued, (event) => events.push(event));
  return {
    workspace,
    result,
    waitFor: (pattern) =>
      reach(`it printed ${pattern}`, () =>
        events.some(({ live }) => live?.value.some((line) => pattern.test(line))),
      ),
    held: async () => reach('a hold step', await holds.open()),
    resume: holds.close,
    finish() {
      holds.close();
      return result();
    },
    async cancel() {
      await lab.world.actions.cancelJob(message.jobId);
      return result();
    },
    async kill(signal = 'SIGKILL') {
      const processes = await lab.processes();
      const { pid } = processes.find(({ command }) => command.startsWith(`${runner.dir}/bin/Runner.Worker`));
      await lab.root(`kill -s ${signal} ${pid}`, { check: true });
      return result();
    },
  };
}
