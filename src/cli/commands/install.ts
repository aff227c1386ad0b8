import { existsSync, readFileSync } from 'node:fs';
import { filesOf, LOG } from '../../host/installed/layout.js';
import { identityOf, policyFileOf } from '../../host/installed/registry.js';
import { readBounded } from '../../host/pinned.js';
import { MAX_POLICY_BYTES, parsePolicy, type Policy } from '../../policy/file.js';
import { messageOf } from '../../protocol/errors.js';
import { verdictOf } from '../../protocol/finding.js';
import type { Tier } from '../../protocol/tier.js';
import { findingsAsText } from '../../report/present.js';
import { plain } from '../../report/text.js';
import { keepLimitOf } from '../../steps/wipe/throwaway.js';
import { holdingJobs } from '../install/busy.js';
import { rulesUnder } from '../install/health.js';
import { installRunner, type Installed } from '../install/install.js';
import { sizeText } from '../install/kept.js';
import { requiredOption, stringOption, UsageError, type Command } from './command.js';
import { installedAt, requireRoot, runnerDirAt, runnerDirOption, WAIT } from './runner-dir.js';

function readOption(name: string, read: () => Buffer): Buffer {
  try {
    return read();
  } catch (error) {
    throw new UsageError(`--${name} cannot be read: ${messageOf(error)}`);
  }
}

function readToken(file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  const token = readOption('token-file', () => readFileSync(file === '-' ? 0 : file))
    .toString()
    .trim();
  if (!/^[!-~]{1,8192}$/.test(token))
    throw new UsageError('--token-file must hold one token, and nothing else.');
  return token;
}

/** The token is sent there. */
function checkedApiUrl(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const local = url?.protocol === 'http:' && ['127.0.0.1', '[::1]', 'localhost'].includes(url.hostname);
  if (!url || !(url.protocol === 'https:' || local) || url.username || url.password) {
    throw new UsageError(
      '--api-url must be an https:// URL with no login in it, such as https://github.example.com/api/v3.',
    );
  }
  return url.href.replace(/\/+$/, '');
}

/** The hook runs before the runner starts any container, so its lockdown also keeps the runner from Docker. */
function aboutLockdown(hostPolicy: Policy, tier: Tier): string[] {
  if (!rulesUnder(tier, hostPolicy).settings['disable-sudo-and-containers']) return [];
  return [
    `Under \`mode: enforce\`, jobs here have no sudo and no Docker, so those with \`container:\`, \`services:\` or a Docker action fail. To run them, set \`disable-sudo-and-containers: false\` under \`tiers.${tier}\`, and install again.`,
  ];
}

function describe({ runner, changed, needsRestart }: Installed, hasToken: boolean, policy: Policy): string[] {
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
  return [
    `Installed for the runner in ${runner.dir}.${changed ? '' : ' Nothing had to change.'}`,
    ...Object.entries(facts).map(([name, value]) => `  ${name.padEnd(12)} ${value}`),
    ...aboutLockdown(policy, runner.tier),
    needsRestart
      ? `Restart the runner's service now. Until then its jobs are ${runner.throwaway ? 'refused or ' : ''}not checked.`
      : 'The hook was in place already, so this holds from the next job.',
  ].map(plain);
}

export const install: Command = {
  name: 'install',
  summary: 'Make a self-hosted runner check every job, with or without the guard step',
  usage: 'sudo jobguard install --runner-dir DIR [--policy FILE]',
  example: 'sudo jobguard install --runner-dir /home/runner/actions-runner --policy host.yml',
  maxPositionals: 0,
  options: {
    ...runnerDirOption("The folder that holds the runner's config.sh"),
    policy: {
      type: 'string',
      value: 'FILE',
      help: 'The policy, with `host: { tier: ... }`. It is copied. Default: the installed one',
    },
    'token-file': {
      type: 'string',
      value: 'FILE',
      help: 'A token for the hook, or - for standard input. Only root can read the copy',
    },
    'api-url': {
      type: 'string',
      value: 'URL',
      help: "The GitHub API. Default: from the runner's registration",
    },
    user: { type: 'string', value: 'NAME', help: "The runner's user. Default: the owner of its folder" },
    wait: WAIT,
  },
  async run(args) {
    const path = requiredOption(args, 'runner-dir');
    const before = installedAt(path);
    const file =
      stringOption(args, 'policy') ?? (before ? policyFileOf(before.id) : requiredOption(args, 'policy'));
    requireRoot('install');
    const dir = runnerDirAt(path);
    const policy = readOption('policy', () => readBounded(file, MAX_POLICY_BYTES));
    const parsed = parsePolicy(policy, file, 'host');
    const { host, findings: advice } = parsed;
    if (!host)
      throw new UsageError(
        `${file} must say which jobs this runner takes. Add, for example: host: { tier: trusted }`,
      );
    const installed = await holdingJobs(() =>
      installRunner({
        dir,
        policy,
        parsed,
        tier: host.tier,
        user: stringOption(args, 'user'),
        token: readToken(stringOption(args, 'token-file')),
        apiUrl: checkedApiUrl(stringOption(args, 'api-url')),
        wait: args.values.wait === true,
      }),
    );
    const findings = [...advice, ...installed.findings];
    const text = describe(installed, existsSync(filesOf(installed.runner.id).token), parsed).join('\n');
    return {
      exitCode: verdictOf(findings) === 'pass' ? 0 : 1,
      text: findings.length ? `${text}\n\n${findingsAsText(findings)}` : text,
      json: { ...identityOf(installed.runner), ...installed, findings },
    };
  },
};
