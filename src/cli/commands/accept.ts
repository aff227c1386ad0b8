import { hasReplacedNodes } from '../../delegate/nodes.js';
import { blameOf, readBaseline, writeBaseline } from '../../host/installed/baseline.js';
import { editEnvFile } from '../../host/installed/env-file.js';
import { addHook } from '../../host/installed/env-text.js';
import { installedRunners } from '../../host/installed/registry.js';
import { logOnHost } from '../../host/log.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { changesBetween, describeChange, withJobs, type Change } from '../../reader/drift.js';
import { plain } from '../../report/text.js';
import { snapshotNow } from '../install/drift.js';
import { stringOption, UsageError, type Command } from './command.js';
import { installedAt, notInstalled, requireRoot, runnerDirOption } from './runner-dir.js';

interface Accepted {
  runnerDir: string;
  changes: Change[];
  hookRestored: boolean;
}

async function acceptChanges(runner: InstalledRunner): Promise<Accepted> {
  if (hasReplacedNodes(runner)) {
    throw new Error(
      `A job changed the Node of the runner in ${runner.dir}, and jobguard's own has taken its place. ` +
        "Replace the folder `externals` with the one from the runner's release archive, then run `accept` again. " +
        'What the job left is beside it, named `*.refused-*`.',
    );
  }
  // Only `uninstall` takes the hook away.
  const hookRestored = editEnvFile(runner.dir, runner.account, addHook);
  const now = await snapshotNow(runner);
  const baseline = readBaseline(runner) ?? { files: {}, afterWipe: {}, otherRunners: [] };
  const changes = withJobs(blameOf(runner), changesBetween(baseline, now, runner.dir));
  writeBaseline(runner, now);
  if (changes.length)
    logOnHost({ type: 'accept', runnerDir: runner.dir, by: process.env.SUDO_USER, changes });
  return { runnerDir: runner.dir, changes, hookRestored };
}

function describe({ runnerDir, changes, hookRestored }: Accepted): string[] {
  const surveyed = changes.some(
    ({ path }) => path === `${runnerDir}/.env` || path === `${runnerDir}/.runner`,
  );
  return [
    changes.length
      ? `Accepted for the runner in ${runnerDir}:`
      : `Nothing has changed for the runner in ${runnerDir}.`,
    ...changes.map((change) => `  ${describeChange(change)}`),
    ...(hookRestored
      ? ["The hook's line was missing from .env, and is back. Restart the runner's service."]
      : []),
    ...(surveyed
      ? ['If its proxy, folders or registration have changed, also run `sudo jobguard install` again.']
      : []),
  ];
}

export const accept: Command = {
  name: 'accept',
  summary: "Accept the changes that `doctor` lists as a runner's new baseline",
  usage: 'sudo jobguard accept [--runner-dir DIR]',
  example: 'sudo jobguard doctor\nsudo jobguard accept --runner-dir /home/runner/actions-runner',
  maxPositionals: 0,
  options: runnerDirOption('Only this runner. Default: every installed one'),
  async run(args) {
    requireRoot('accept');
    const path = stringOption(args, 'runner-dir');
    const runners = path === undefined ? installedRunners() : [installedAt(path) ?? []].flat();
    if (!runners.length) throw new UsageError(notInstalled(path));
    const accepted: Accepted[] = [];
    for (const runner of runners) accepted.push(await acceptChanges(runner));
    return {
      exitCode: 0,
      text: accepted.flatMap(describe).map(plain).join('\n'),
      json: { runners: accepted },
    };
  },
};
