import { isRoot } from '../../host/programs.js';
import { plain } from '../../report/text.js';
import { recoverLeftovers } from '../../client/recovery.js';
import type { Command } from './command.js';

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
