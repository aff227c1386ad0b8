import { verifyJob } from '../steps/verify/verify.js';

// `verifyJob` ends the process itself. If it never gets that far, the step must not pass.
process.exitCode = 1;
await verifyJob();
