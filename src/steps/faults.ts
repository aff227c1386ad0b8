import type { Finding } from '../protocol/finding.js';
import { findingsOfError } from '../report/findings/facts.js';
import { guardFinding } from '../report/findings/guard.js';

/**
 * Runs `work`, and turns each way in which it could end the process early into findings. A step that merely dies
 * lets later steps run. The handlers stay, so that nothing cuts the abort short either.
 */
export function withFaults(work: () => Promise<void>): Promise<Finding[]> {
  return new Promise((resolve) => {
    const fail = (error: unknown): void => {
      resolve(findingsOfError(error));
    };
    process.on('uncaughtException', fail);
    process.on('unhandledRejection', fail);
    process.on('beforeExit', () => {
      fail('A check never gave its answer.');
    });
    // The runner ends a step that was cancelled or timed out with SIGINT, then SIGTERM 7.5 s later, and goes on to
    // the `always()` steps. The checks use that time.
    process.on('SIGINT', () => undefined);
    process.on('SIGTERM', () => {
      resolve([
        guardFinding('guard-interrupted', 'The runner ended this step before the checks had finished.'),
      ]);
    });
    Promise.resolve()
      .then(work)
      .then(() => {
        resolve([]);
      }, fail);
  });
}
