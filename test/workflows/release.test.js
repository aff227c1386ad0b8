// The release workflow's script, on a real repository, with a `gh` that prints its arguments.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT, folderWith, run } from '../commands/cli.js';

const { jobs } = parse(readFileSync(join(ROOT, '.github/workflows/release.yml'), 'utf8'));
const script = jobs['major-tag'].steps.at(-1).run;

function release(tag, { others = '', onMain = true }) {
  const cwd = folderWith({
    'package.json': '{ "version": "1.10.0" }',
    'bin/gh': '#!/bin/sh\necho gh "$@"\n',
  });
  chmodSync(join(cwd, 'bin/gh'), 0o755);
  const history = `
    git init --quiet
    commit() { git -c user.name=test -c user.email=test@example.com commit --quiet --allow-empty --message="$1"; }
    commit first
    for other in ${others}; do git tag "$other"; done
    git update-ref refs/remotes/origin/main HEAD
    commit second
    git tag ${tag}
    if ${onMain}; then git update-ref refs/remotes/origin/main HEAD; fi
    git rev-parse HEAD`;
  const head = run('bash', ['-ec', history], { cwd }).stdout.trim();
  const env = {
    PATH: `${join(cwd, 'bin')}:${process.env.PATH}`,
    GITHUB_REF_NAME: tag,
    GITHUB_REPOSITORY: 'acme/jobguard',
    DEFAULT_BRANCH: 'main',
  };
  const { status, stdout } = run('bash', ['-eo', 'pipefail', '-c', script], { cwd, env });
  return [status, stdout.trim().replace(head, 'HEAD')];
}

test.each([
  ['v1.10.0', {}, 0, 'gh api repos/acme/jobguard/git/refs -f ref=refs/tags/v1 -f sha=HEAD'],
  [
    'v1.10.0',
    { others: 'v1 v1.9.0 v1.11.0-rc.1 v2.0.0' },
    0,
    'gh api --method PATCH repos/acme/jobguard/git/refs/tags/v1 -f sha=HEAD -F force=true',
  ],
  ['v1.10.0', { others: 'v1 v1.11.0' }, 0, 'v1 stays where it is: v1.11.0 is the newest release.'],
  ['v1.10.0', { onMain: false }, 1, '::error::v1.10.0 is not on main.'],
  ['v1.10.1', {}, 1, '::error::The tag must be v1.10.0, as in package.json.'],
])('%s with %j', (tag, repository, status, output) => {
  expect(release(tag, repository)).toEqual([status, output]);
});
