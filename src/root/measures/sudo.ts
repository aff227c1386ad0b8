// sudo obeys the last rule that matches. The rule lives under /run, so a reboot gives sudo back.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SUDOERS } from '../../host/installed/layout.js';
import { findProgram, runProgram, userName } from '../../host/programs.js';
import { unlockCommand } from '../../host/records.js';
import { removeDrafts, writeWhole } from '../../host/stored.js';
import { failureOf, fault } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import { SUDO_RULES } from '../../protocol/places.js';
import type { Job } from '../job.js';
import type { Measure } from './measure.js';

const MAIN = '/etc/sudoers';
const DROP_IN = '/etc/sudoers.d/zzzz-jobguard';
const INCLUDE = `#includedir ${SUDO_RULES}\n`;

/** Whether sudo's own listing ends with our rule, so that nothing after it gives anything back. */
async function isLastWord(uid: number): Promise<boolean> {
  const { stdout } = await runProgram('sudo', ['-n', '-l', '-U', await userName(uid)]);
  const last = stdout.split(/^\s+\(/m).at(-1) ?? '';
  return last.includes(`${SUDO_RULES}/`);
}

function replace(path: string, text: string): void {
  writeWhole(path, text, statSync(path, { throwIfNoEntry: false })?.mode ?? 0o440);
}

export const sudoMarkOf = ({ paths }: Job): string => `${paths.sudoers}-mark`;

/** An empty file of rules, which sudo reads at each start. */
export function addSudoMark(job: Job): void {
  if (!existsSync(dirname(DROP_IN)) || existsSync(sudoMarkOf(job))) return;
  mkdirSync(SUDO_RULES, { recursive: true });
  replace(sudoMarkOf(job), '');
  if (!existsSync(job.paths.sudoers)) replace(DROP_IN, INCLUDE);
}

async function disable({ id, paths, record: { uid } }: Job): Promise<void> {
  if (uid === 0) throw new Error('the job runs as root');
  if (!findProgram('sudo')) return;
  // After a restart the rule is there already, and the disk may be full.
  if (existsSync(paths.sudoers) && (await isLastWord(uid))) return;
  mkdirSync(SUDO_RULES, { recursive: true });
  const helper = existsSync(SUDOERS) ? readFileSync(SUDOERS, 'utf8') : '';
  const unlock = unlockCommand(id).join(' ');
  const rule = `#${uid} ALL=(ALL:ALL) NOPASSWD: !ALL\n${helper}\n#${uid} ALL=(root) NOPASSWD: ${unlock}\n`;
  replace(paths.sudoers, rule);
  if (existsSync(dirname(DROP_IN))) replace(DROP_IN, INCLUDE);
  if (await isLastWord(uid)) return;
  // Some images leave sudoers.d out, or put rules after it.
  const rules = readFileSync(MAIN, 'utf8');
  rmSync(DROP_IN, { force: true });
  if (!rules.includes(INCLUDE)) replace(MAIN, `${rules}\n${INCLUDE}`);
  if (!(await isLastWord(uid)))
    throw new Error('sudo still grants rights after the rule that takes them away');
}

export class Sudo implements Measure {
  readonly failsAs = 'lockdown-failed';
  private disabled = false;

  constructor(private readonly job: Job) {}

  async tighten(): Promise<Fact[]> {
    if (this.disabled || this.job.record.limits.lockdown === 'none') return [];
    const faults = await failureOf(() => disable(this.job));
    this.disabled = faults.length === 0;
    return faults.map(({ seen }) => fault(this.failsAs, `Root could not be taken away: ${seen}.`));
  }

  check(): Fact[] {
    const lifted = this.disabled && findProgram('sudo') && !existsSync(this.job.paths.sudoers);
    return lifted ? [fault('lockdown-lifted', 'Open again: sudo.')] : [];
  }

  release(): void {
    const { sudoers } = this.job.paths;
    for (const path of [sudoers, sudoMarkOf(this.job)]) rmSync(path, { force: true });
    for (const path of [sudoers, sudoMarkOf(this.job), DROP_IN, MAIN]) removeDrafts(path);
    // Another job's lockdown needs the include.
    if (existsSync(SUDO_RULES) && readdirSync(SUDO_RULES).length > 0) return;
    for (const path of [SUDO_RULES, DROP_IN]) rmSync(path, { recursive: true, force: true });
    const rules = existsSync(MAIN) ? readFileSync(MAIN, 'utf8') : '';
    if (rules.includes(INCLUDE)) replace(MAIN, rules.replace(`\n${INCLUDE}`, ''));
  }
}
