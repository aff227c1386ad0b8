// The commands that put a runner right again.
import { recoverLeftovers } from '../../client/recovery.js';
import { editEnvFile } from '../../host/installed/env-file.js';
import { addHook } from '../../host/installed/env-text.js';
import { hasReplacedNodes } from '../../host/installed/nodes.js';
import { blameOf, installedRunners, readBaseline, writeBaseline } from '../../host/installed/registry.js';
import { logOnHost } from '../../host/log.js';
import { isRoot } from '../../host/programs.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { changesBetween, describeChange, withJobs, type Change } from '../../reader/drift.js';
import { plain } from '../../report/text.js';
import { snapshotNow } from '../install/survey.js';
import { UsageError, type Command } from './command.js';
import { installedAt, notInstalled, requireRoot, type RunnerArguments } from './runner-dir.js';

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
  const lines = changes.length
    ? [`Accepted for the runner in ${runnerDir}:`, ...changes.map((change) => `  ${describeChange(change)}`)]
    : [`Nothing has changed for the runner in ${runnerDir}.`];
  if (hookRestored)
    lines.push("The hook's line was missing from .env, and is back. Restart the runner's service.");
  if (changes.some(({ path }) => path === `${runnerDir}/.env` || path === `${runnerDir}/.runner`))
    lines.push('If its proxy, folders or registration have changed, also run `sudo jobguard install` again.');
  return lines;
}

export const accept: Command = {
  name: 'accept',
  summary: "Accept the changes that `doctor` lists as a runner's new baseline",
  usage: 'sudo jobguard accept [--runner-dir DIR]',
  example: 'sudo jobguard doctor\nsudo jobguard accept --runner-dir /home/runner/actions-runner',
  maxPositionals: 0,
  options: { 'runner-dir': { value: 'DIR', help: 'Only this runner. Default: every installed one' } },
  async run({ values: { 'runner-dir': path } }: RunnerArguments) {
    requireRoot('accept');
    const runners = path === undefined ? installedRunners() : [installedAt(path) ?? []].flat();
    if (!runners.length) throw new UsageError(notInstalled(path));
    const accepted: Accepted[] = [];
    for (const runner of runners) accepted.push(await acceptChanges(runner));
    const text = accepted.flatMap(describe).map(plain).join('\n');
    return { exitCode: 0, text, json: { runners: accepted } };
  },
};

export const recover: Command = {
  name: 'recover',
  summary: 'Remove the rules and give back the sudo of jobs whose supervisor was killed',
  usage: 'jobguard recover',
  example: 'jobguard recover',
  options: {},
  maxPositionals: 0,
  async run() {
    const { recovered, failure } = await recoverLeftovers();
    if (failure) {
      const text = `Not all that ended jobs left could be removed: ${plain(failure)}${isRoot() ? '' : '\nRun this command as root.'}`;
      return { exitCode: 1, text, json: { recovered, failure } };
    }
    const text =
      recovered.length > 0 ? `Removed what ${recovered.length} ended job(s) left.` : 'Nothing to recover.';
    return { exitCode: 0, text, json: { recovered } };
  },
};
