import { lockJob } from '../steps/lock/lock.js';

// `lockJob` ends the process itself. If it never gets that far, the step must not pass.
process.exitCode = 1;
await lockJob();
