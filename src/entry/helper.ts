import { serve } from '../install/serve.js';

// sudo passes on its caller's signals, and a cancelled job must not leave the work half done.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2'])
  process.on(signal, () => undefined);
// On this signal Node would open a debugger, as root, to anyone on the machine.
process.on('SIGUSR1', () => undefined);

const answer = await serve(process.stdin, process.env.SUDO_UID);
process.stdout.on('error', () => undefined).write(JSON.stringify(answer), () => process.exit(0));
