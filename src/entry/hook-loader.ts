// What `.env` names. A hook that merely fails lets `always()` steps run, so this stops the job if the hook cannot load.
import { abortJob } from '../host/abort.js';
import { loadBundle } from '../host/load.js';
import { messageOf } from '../protocol/errors.js';
import { plain } from '../report/text.js';
import { waitForInstall } from '../steps/hook/held.js';

try {
  await waitForInstall();
  const hook = loadBundle('hook') as typeof import('./hook.js');
  await hook.runHook(process.env);
} catch (error) {
  console.log(plain(`jobguard: ${messageOf(error)}`));
  console.log(
    "::error::The runner's jobguard hook is broken, so the job is stopped. An admin runs `sudo jobguard install` again.",
  );
  await abortJob();
}
