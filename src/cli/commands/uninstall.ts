import { LOG_DIR } from '../../host/installed/layout.js';
import { plain } from '../../report/text.js';
import { holdingJobs } from '../install/busy.js';
import { uninstallRunner } from '../install/uninstall.js';
import { required, type Command } from './command.js';
import {
  installedAt,
  notInstalled,
  requireRoot,
  runnerDirAt,
  WAIT,
  type RunnerArguments,
} from './runner-dir.js';

export const uninstall: Command = {
  name: 'uninstall',
  summary: 'Undo `install` for one runner',
  usage: 'sudo jobguard uninstall --runner-dir DIR',
  example: 'sudo jobguard uninstall --runner-dir /home/runner/actions-runner',
  maxPositionals: 0,
  options: { 'runner-dir': { value: 'DIR', help: 'The folder that was given to `install`' }, wait: WAIT },
  async run({ values }: RunnerArguments) {
    const path = required('runner-dir', values['runner-dir']);
    requireRoot('uninstall');
    const runner = installedAt(path);
    if (!runner) {
      const dir = runnerDirAt(path);
      return { exitCode: 0, text: plain(notInstalled(dir)), json: { runnerDir: dir, removed: false } };
    }
    await holdingJobs(() => uninstallRunner(runner, values.wait === true));
    const text = [
      `Removed from the runner in ${runner.dir}. The log stays in ${LOG_DIR}.`,
      "Restart the runner's service now. Until then it still calls the hook, and its jobs fail.",
    ];
    return { exitCode: 0, text: text.map(plain).join('\n'), json: { runnerDir: runner.dir, removed: true } };
  },
};
