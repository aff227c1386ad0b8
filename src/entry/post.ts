import { finishJob } from '../guard/finish.js';

await finishJob(process.env);
