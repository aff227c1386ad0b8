// What is known of a job's actions before it runs.
import { posix } from 'node:path';
import { imageOf, type ActionLine } from '../../policy/grants.js';
import { unnamedUses } from '../../steps/actions/local.js';
import { readSource } from './files.js';
import { stepsIn } from './steps.js';
import { at, type Value } from './tree.js';
import { formatUses, parseUses, usesOf } from './uses.js';

/** The flags that well-known actions need in any job. An audit finds the rest. */
const KNOWN: [flags: string, actions: string][] = [
  [
    '--token --allow @github',
    `amannn/action-semantic-pull-request dorny/paths-filter ncipollo/release-action softprops/action-gh-release
    tj-actions/changed-files`,
  ],
  ['--token --allow @github --write none', 'peter-evans/create-pull-request'],
  ['--share', 'dtolnay/rust-toolchain pnpm/action-setup sigstore/cosign-installer taiki-e/install-action'],
  ['--share --token --allow @github', 'astral-sh/setup-uv oven-sh/setup-bun ruby/setup-ruby'],
  [
    '--trusted',
    `aws-actions/configure-aws-credentials docker/build-push-action docker/login-action docker/setup-buildx-action
    docker/setup-qemu-action ossf/scorecard-action pypa/gh-action-pypi-publish zizmorcore/zizmor-action`,
  ],
];

/** As a line names it. Empty for a local action or a script. */
export function actionNameOf(step: Value): string {
  const text = usesOf(step);
  const uses = parseUses(text);
  return imageOf(text) ?? (uses ? formatUses({ ...uses, ref: undefined }).toLowerCase() : '');
}

export function knownFlags(action: string): string | undefined {
  return imageOf(action)
    ? '--trusted'
    : KNOWN.find(([, actions]) => actions.split(/\s+/).includes(action))?.[0];
}

/** What the job's local composites use, and the runner would download too late. `root` is the repository's folder. */
export function lateUses(job: Value, root: string, lines: ActionLine[]): string[] {
  const read = (folder: string): string => {
    const inside = posix.join('/', folder).slice(1);
    try {
      return readSource(root, posix.join(inside, 'action.yml')).text;
    } catch {
      return readSource(root, posix.join(inside, 'action.yaml')).text;
    }
  };
  return unnamedUses(
    stepsIn(job).flatMap((step) => at(step, 'uses')?.text ?? []),
    lines,
    read,
  );
}
