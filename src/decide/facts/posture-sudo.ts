import { existsSync } from 'node:fs';
import { groupNames } from '../../host/account.js';
import { HELPER } from '../../host/installed/layout.js';
import { findProgram } from '../../host/programs.js';
import { runProgramSync } from '../../host/run.js';
import type { Account } from '../../protocol/installed.js';
import { SUDO_RULES } from '../../protocol/places.js';

/** How sudo and sudo-rs say no. */
const REFUSED =
  /(password|authentication) is required|may not run|not allowed|afraid I can't|no new privileges/;
const ADMIN_GROUPS = ['sudo', 'wheel', 'admin'];

/** From what a user may read, which the rules themselves are not. It can miss a rule. */
export function guessSudo(account: Account): string | false {
  if (!findProgram('sudo')) return false;
  const group = groupNames(account).find((name) => ADMIN_GROUPS.includes(name));
  if (group) return `${account.name} is in the group ${group}.`;
  const rules = `/etc/sudoers.d/${account.name}`;
  return existsSync(rules) && `${rules} exists.`;
}

/** The commands in the output of `sudo -l` that are still allowed, less jobguard's own. */
export function allowedCommands(listing: string): string[] {
  const commands = [...listing.replace(/\n {8}/g, ' ').matchAll(/^\s+\([^)]*\) (.*)$/gm)]
    .flatMap(([, rule = '']) => rule.split(', '))
    .map((command) => command.replace(/^(?:[A-Z_]+: )+/, ''));
  return commands
    .slice(commands.lastIndexOf('!ALL') + 1)
    .filter(
      (command) =>
        !command.startsWith('!') && command.split(' ')[0] !== HELPER && !command.includes(SUDO_RULES),
    );
}

/** Undefined when sudo gives no clear answer. */
export function askSudo(account: Account): string | false | undefined {
  const sudo = findProgram('sudo');
  if (!sudo) return false;
  const user = process.getuid?.() === account.uid ? [] : ['-U', account.name];
  const { code, stdout, stderr } = runProgramSync(sudo, ['-n', '-l', ...user], { timeoutMs: 10_000 });
  if (code === 0) {
    const commands = allowedCommands(stdout);
    return commands.length > 0 && `sudo lets ${account.name} run: ${commands.slice(0, 5).join(', ')}.`;
  }
  if (code < 0) return undefined;
  return REFUSED.test(stdout + stderr) ? false : undefined;
}
