import { readMessage } from '../egress/messages.js';
import type { Plan } from '../egress/protocol.js';
import { supervise } from '../egress/supervisor/serve.js';
import { tearDownAbandoned } from '../egress/supervisor/teardown.js';

process.umask(0o022);
// The step that started the agent ends long before it does.
process.stdout.on('error', () => undefined);
process.stderr.on('error', () => undefined);

if (process.argv[2] === 'recover') await tearDownAbandoned();
else {
  // Only the end of the job lifts the filter, and a cancelled job's signals reach the agent through sudo.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
  const plan = (await readMessage(process.stdin)) as Plan;
  await supervise(plan, (reply) => process.stdout.write(`${JSON.stringify(reply)}\n`));
}
process.exit();
