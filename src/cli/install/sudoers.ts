// The sudoers rule that lets a runner's user start the root helper, and nothing else.
import { renameSync, rmSync } from 'node:fs';
import { HELPER, SUDOERS } from '../../host/installed/layout.js';
import { findProgram, runProgram } from '../../host/programs.js';
import { writeWhole } from '../../host/stored.js';
import type { Account } from '../../protocol/installed.js';

/** The empty string forbids arguments. A name in capitals would be read as an alias, so odd names are quoted. */
function ruleFor(name: string): string {
  if (/["\\\s]|^[%+#!]/.test(name))
    throw new Error(`The user name ${name} cannot be written in a sudoers rule.`);
  return `${/^[a-z_][a-z\d_.-]*$/.test(name) ? name : `"${name}"`} ALL=(root) NOPASSWD: ${HELPER} ""\n`;
}

/** One line for each user. A file that sudo cannot parse would lock every admin out, so visudo sees it first. */
export async function writeSudoers(accounts: Account[]): Promise<void> {
  const names = [...new Set(accounts.filter(({ uid }) => uid !== 0).map(({ name }) => name))].sort();
  if (!names.length) {
    rmSync(SUDOERS, { force: true });
    return;
  }
  if (!findProgram('visudo'))
    throw new Error('sudo is not installed. The hook needs it to start the root helper.');
  const trial = `${SUDOERS}.trial`;
  try {
    writeWhole(trial, names.map(ruleFor).join(''), 0o440);
    const { code, stdout, stderr } = await runProgram('visudo', ['-c', '-f', trial]);
    if (code !== 0)
      throw new Error(`visudo rejects the rule for the root helper: ${(stderr + stdout).trim()}`);
    renameSync(trial, SUDOERS);
  } finally {
    rmSync(trial, { force: true });
  }
}

/** Starts the helper as the hook will, with an empty request, which it answers without doing anything. */
export async function assertHelperStarts({ name, uid, gid }: Account): Promise<void> {
  const { code, stderr } = await (uid === 0
    ? runProgram(HELPER, [])
    : runProgram('sudo', ['-n', '--', HELPER], { uid, gid }));
  if (code === 0) return;
  throw new Error(
    `${name} cannot start ${HELPER} through sudo: ${stderr.trim()}\n` +
      `Check that /etc/sudoers includes /etc/sudoers.d, that it does not set requiretty, and that no rule after ${SUDOERS} ` +
      `also matches ${name}: sudo takes the last match.`,
  );
}
