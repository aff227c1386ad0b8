// The only bundle that runs as root during a job. root/requests.ts lists all that it can be asked.
import { runCommand } from '../root/commands.js';

await runCommand(process.argv[2] ?? '', process.argv[3]);
process.exit();
