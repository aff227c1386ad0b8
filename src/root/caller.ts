// Who has called /opt/jobguard/helper. Nothing here comes from the caller: only from the kernel, sudo and the registry.
import { identityOf } from '../host/installed/identity.js';
import { installedRunner } from '../host/installed/registry.js';
import { linuxWorker } from '../host/linux.js';
import { groupsOf, ownerOf } from '../host/proc.js';
import type { Worker } from '../host/worker.js';
import { refusal } from '../protocol/errors.js';
import type { Caller } from '../protocol/installed.js';

/** A step can start a Runner.Worker of its own, but not one above the real one. */
function outermostWorker(pid: number): Worker | undefined {
  const worker = linuxWorker(pid);
  return worker && (outermostWorker(worker.pid) ?? worker);
}

/** `sudoUid` is empty when root calls the helper directly. */
export function identifyCaller(sudoUid: string | undefined): Caller {
  const worker = outermostWorker(process.pid);
  if (!worker)
    throw refusal(
      'No ancestor of the caller is a Runner.Worker. In a container, root needs SYS_PTRACE to see one.',
    );
  const runner = installedRunner(worker.runnerDir);
  if (!runner)
    throw refusal(
      `jobguard is not installed for the runner in ${worker.runnerDir}.`,
      'host-unverified',
      'not-installed',
    );
  const { account } = runner;
  const stranger = [Number(sudoUid ?? ''), ownerOf(worker.pid)].find((uid) => uid !== account.uid);
  if (stranger !== undefined || ownerOf(worker.pid) === undefined) {
    const seen = `The runner in ${runner.dir} was installed for ${account.name}, but the call comes from uid ${stranger ?? '?'}.`;
    throw refusal(seen, 'host-call-refused', 'other-user');
  }
  // The user may have joined or left groups since the installation.
  const groups = [...new Set([account.gid, ...groupsOf(worker.pid)])];
  return { runner: { ...runner, account: { ...account, groups }, identity: identityOf(runner) }, worker };
}
