import { LOG_DIR } from '../../host/installed/layout.js';
import { plain } from '../../report/text.js';
import { holdingJobs } from '../install/busy.js';
import { uninstallRunner } from '../install/uninstall.js';
import { requiredOption, type Command } from './command.js';
import { installedAt, notInstalled, requireRoot, runnerDirAt, runnerDirOption, WAIT } from './runner-dir.js';

export const uninstall: Command = {
  name: 'uninstall',
  summary: 'Undo `install` for one runner',
  usage: 'sudo jobguard uninstall --runner-dir DIR',
  example: 'sudo jobguard uninstall --runner-dir /home/runner/actions-runner',
  maxPositionals: 0,
  options: { ...runnerDirOption('The folder that was given to `install`'), wait: WAIT },
  async run(args) {
    const path = requiredOption(args, 'runner-dir');
    requireRoot('uninstall');
    const runner = installedAt(path);
    if (!runner) {
      const dir = runnerDirAt(path);
      return { exitCode: 0, text: plain(notInstalled(dir)), json: { runnerDir: dir, removed: false } };
    }
    await holdingJobs(() => uninstallRunner(runner, args.values.wait === true));
    const text = [
      `Removed from the runner in ${runner.dir}. The log stays in ${LOG_DIR}.`,
      "Restart the runner's service now. Until then it still calls the hook, and its jobs fail.",
    ];
    return { exitCode: 0, text: text.map(plain).join('\n'), json: { runnerDir: runner.dir, removed: true } };
  },
};
