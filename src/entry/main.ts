import { writeSync } from 'node:fs';
import { loadBundle } from '../host/load.js';
import { savedOutcome, setOutputs } from '../steps/guard/outputs.js';

const outcome = savedOutcome(process.env);
if (outcome) {
  setOutputs(process.env, outcome.outputs);
  if (outcome.refused) {
    writeSync(
      1,
      "::error::jobguard refused this job. The reasons are in this action's pre step and the job summary.\n",
    );
    process.exitCode = 1;
  }
} else {
  // No `pre` ran, as with `uses: ./`. Its bundle is loaded only now, so that other jobs do not pay for it twice.
  loadBundle('pre');
}
