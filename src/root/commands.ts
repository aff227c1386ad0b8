// The ways to start the supervisor. Each answers once, and may then go on long after its caller has ended.
import { codeOfBundle, SWEEP_TITLE } from '../host/bundles.js';
import { bootRelay } from '../host/child.js';
import type { Handlers } from '../protocol/call.js';
import { PROTOCOL, readMessage, replyLine } from '../protocol/channel.js';
import { refusal } from '../protocol/errors.js';
import type { CommandCalls } from '../protocol/requests.js';
import { tolerate } from './background.js';
import { dropInheritance } from './clean-start.js';
import { answerLaterCall, askDecider, claimForHook, identifyCaller } from './for-hook.js';
import { releaseEndedJobs } from './release.js';
import { gate } from './requests.js';
import { loadCode } from './standby.js';
import { Supervisor } from './supervisor.js';
import { finishSweep, runSweep } from './sweep.js';

/** How long `recover` waits for a supervisor that is still releasing its job. */
const RECOVER_WAIT_S = 10;

export async function runCommand(command: string, argument: string | undefined): Promise<void> {
  const { SUDO_UID } = process.env;
  if (command !== 'remove') loadCode();
  if (command === 'hook') codeOfBundle('decider');
  process.title = command === 'remove' ? SWEEP_TITLE : 'jobguard-supervisor';
  // The relay boots while the step is still deciding. No order comes if it refuses the job.
  const ready = dropInheritance().then(() => (command === 'step' ? bootRelay() : undefined));
  ready.catch(() => undefined);
  let afterwards: (() => unknown) | undefined;

  const handlers: Handlers<CommandCalls> = {
    async step(order) {
      const left = await releaseEndedJobs();
      const supervisor = await Supervisor.claim(order.owner, undefined, await ready);
      if (!supervisor) throw refusal('The job has a supervisor already.');
      afterwards = () => supervisor.hold();
      const { findings, failure, status } = await supervisor.obey(order);
      return { findings: [...left, ...findings], failure: failure && [...left, ...failure], status };
    },
    async hook() {
      const caller = identifyCaller(SUDO_UID);
      const supervisor = await claimForHook(caller);
      if (!supervisor) return answerLaterCall(caller);
      afterwards = () => (supervisor.job.record.hook ? supervisor.hold() : supervisor.leave());
      return askDecider(supervisor, caller);
    },
    resume: (id) => Supervisor.resume(id).then(() => null),
    remove({ sweep, bounds }) {
      afterwards = () => tolerate('empty the trash', finishSweep.bind(null, sweep, bounds));
      return runSweep(sweep, bounds);
    },
    recover: () => releaseEndedJobs(undefined, RECOVER_WAIT_S),
  };
  const serve = gate('sudo', { state: 'unordered' }, handlers);

  const request = ['step', 'remove'].includes(command)
    ? await readMessage(process.stdin).catch(() => undefined)
    : { version: PROTOCOL, value: argument };
  if (!request) return;
  const line = await replyLine(request, (_, value) => ready.then(() => serve(command, value)));
  await new Promise((resolve) => process.stdout.write(line, resolve));
  await afterwards?.();
}
