// The commands that change a runner: they set it up, undo that, and put it right again.
import { existsSync, readFileSync } from 'node:fs';
import { recoverLeftovers } from '../../client/recovery.js';
import { keepLimitOf } from '../../delegate/throwaway.js';
import { filesOf, installedRunners, LOG, LOG_DIR } from '../../host/installed/layout.js';
import { identityOf, policyFileOf } from '../../host/installed/registry.js';
import { readBounded } from '../../host/pinned.js';
import { isRoot } from '../../host/programs.js';
import { isLinux } from '../../host/system.js';
import { MAX_POLICY_BYTES, parsePolicy, type Policy } from '../../policy/file.js';
import { verdictOf, type Tier } from '../../protocol/finding.js';
import { describeChange } from '../../reader/drift.js';
import { findingsAsText } from '../../report/log.js';
import { plain } from '../../report/text.js';
import { holdingJobs } from '../install/busy.js';
import {
  acceptChanges,
  installRunner,
  uninstallRunner,
  type Accepted,
  type Installed,
} from '../install/install.js';
import { rulesUnder } from '../install/survey.js';
import { installedAt, orUsageError, runnerDirAt, type RunnerArguments } from './arguments.js';
import { required, sizeText, table, UsageError, type Arguments, type Command } from './command.js';

function requireRoot(command: string): void {
  if (!isLinux) throw new UsageError(`${command} works only on Linux.`);
  if (!isRoot()) throw new UsageError(`${command} needs root: run it with sudo.`);
}

function notInstalled(path: string | undefined): string {
  const others = installedRunners().map(({ dir }) => dir);
  return `jobguard is not installed for ${path ?? 'any runner'}.${others.length ? ` It is for: ${others.join(', ')}.` : ''}`;
}

function readToken(file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  const bytes = orUsageError('--token-file cannot be read', () => readFileSync(file === '-' ? 0 : file));
  const token = bytes.toString().trim();
  if (!/^[!-~]{1,8192}$/.test(token))
    throw new UsageError('--token-file must hold one token, and nothing else.');
  return token;
}

/** The token is sent there. */
function checkedApiUrl(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const local = url?.protocol === 'http:' && ['127.0.0.1', '[::1]', 'localhost'].includes(url.hostname);
  const isSafe = url && (url.protocol === 'https:' || local) && !url.username && !url.password;
  if (isSafe) return url.href.replace(/\/+$/, '');
  const example = 'https://github.example.com/api/v3';
  throw new UsageError(`--api-url must be an https:// URL with no login in it, such as ${example}.`);
}

/** The hook runs before the runner starts any container, so its lockdown also keeps the runner from Docker. */
function aboutLockdown(hostPolicy: Policy, tier: Tier): string[] {
  if (!rulesUnder(tier, hostPolicy).settings['disable-sudo-and-containers']) return [];
  return [
    `Under \`mode: enforce\`, jobs here have no sudo and no Docker, so those with \`container:\`, \`services:\` or a Docker action fail. To run them, set \`disable-sudo-and-containers: false\` under \`tiers.${tier}\`, and install again.`,
  ];
}

function describeInstalled({ runner, changed, needsRestart }: Installed, policy: Policy): string {
  const hasToken = existsSync(filesOf(runner.id).token);
  const facts = {
    Tier: runner.tier,
    User: runner.account.name,
    Policy: policyFileOf(runner.id),
    'Work folder': runner.workFolder,
    'Tool cache': runner.toolCache,
    ...(runner.throwaway && {
      Discarded: [...runner.throwaway.layered, ...runner.throwaway.emptied].filter(existsSync).join(', '),
      Kept: runner.throwaway.keep.length
        ? `${runner.throwaway.keep.join(', ')} (at most ${sizeText(keepLimitOf(runner))}, and no logins)`
        : 'nothing',
      Renames:
        'From RUNNER_TEMP or the workspace into those folders, they fail with EXDEV, as does `mv` of @actions/io. The `mv` command copies, and works.',
    }),
    API: `${runner.apiUrl} (${hasToken ? 'with a token' : 'no token: jobs that the event alone cannot prove are refused'})`,
    Log: LOG,
  };
  const title = `Installed for the runner in ${runner.dir}.${changed ? '' : ' Nothing had to change.'}`;
  return [
    table(title, Object.entries(facts)),
    ...aboutLockdown(policy, runner.tier),
    needsRestart
      ? `Restart the runner's service now. Until then its jobs are ${runner.throwaway ? 'refused or ' : ''}not checked.`
      : 'The hook was in place already, so this holds from the next job.',
  ].join('\n');
}

const WAIT = { help: 'Wait for a running job to end, rather than refuse' };

const OPTIONS = {
  'runner-dir': { value: 'DIR', help: "The folder that holds the runner's config.sh" },
  policy: {
    value: 'FILE',
    help: 'The policy, with `host: { tier: ... }`. It is copied. Default: the installed one',
  },
  'token-file': {
    value: 'FILE',
    help: 'A token for the hook, or - for standard input. Only root can read the copy',
  },
  'api-url': { value: 'URL', help: "The GitHub API. Default: from the runner's registration" },
  user: { value: 'NAME', help: "The runner's user. Default: the owner of its folder" },
  wait: WAIT,
};

export const install: Command = {
  name: 'install',
  summary: 'Make a self-hosted runner check every job, with or without the guard step',
  usage: 'sudo jobguard install --runner-dir DIR [--policy FILE]',
  example: 'sudo jobguard install --runner-dir /home/runner/actions-runner --policy host.yml',
  options: OPTIONS,
  async run({ values }: Arguments<typeof OPTIONS>) {
    const path = required('runner-dir', values['runner-dir']);
    const before = installedAt(path);
    const file = required('policy', values.policy ?? (before && policyFileOf(before.id)));
    requireRoot('install');
    const dir = runnerDirAt(path);
    const policy = orUsageError('--policy cannot be read', () => readBounded(file, MAX_POLICY_BYTES));
    const parsed = parsePolicy(policy, file, 'host');
    const tier = parsed.host?.tier;
    const example = 'Add, for example: host: { tier: trusted }';
    if (!tier) throw new UsageError(`${file} must say which jobs this runner takes. ${example}`);
    const { user, wait = false } = values;
    const token = readToken(values['token-file']);
    const apiUrl = checkedApiUrl(values['api-url']);
    const installation = { dir, policy, parsed, tier, user, token, apiUrl, wait };
    const installed = await holdingJobs(() => installRunner(installation));
    const findings = [...parsed.findings, ...installed.findings];
    const text = describeInstalled(installed, parsed);
    return {
      exitCode: verdictOf(findings) === 'pass' ? 0 : 1,
      text: findings.length ? `${text}\n\n${findingsAsText(findings)}` : text,
      json: { ...identityOf(installed.runner), ...installed, findings },
    };
  },
};

export const uninstall: Command = {
  name: 'uninstall',
  summary: 'Undo `install` for one runner',
  usage: 'sudo jobguard uninstall --runner-dir DIR',
  example: 'sudo jobguard uninstall --runner-dir /home/runner/actions-runner',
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

function describeAccepted({ runnerDir, changes, hookRestored }: Accepted): string[] {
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
  options: { 'runner-dir': { value: 'DIR', help: 'Only this runner. Default: every installed one' } },
  async run({ values: { 'runner-dir': path } }: RunnerArguments) {
    requireRoot('accept');
    const runners = path === undefined ? installedRunners() : [installedAt(path) ?? []].flat();
    if (!runners.length) throw new UsageError(notInstalled(path));
    const accepted: Accepted[] = [];
    for (const runner of runners) accepted.push(await acceptChanges(runner));
    const text = accepted.flatMap(describeAccepted).map(plain).join('\n');
    return { exitCode: 0, text, json: { runners: accepted } };
  },
};

export const recover: Command = {
  name: 'recover',
  summary: 'Remove the rules and give back the sudo of jobs whose supervisor was killed',
  usage: 'jobguard recover',
  example: 'jobguard recover',
  options: {},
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
