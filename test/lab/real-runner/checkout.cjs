// Stands in for actions/checkout, and leaves what it leaves: a shallow clone, with its login in an included file.
const { execFileSync } = require('node:child_process');
const { appendFileSync, mkdirSync, rmSync } = require('node:fs');
const { join } = require('node:path');

const { env } = process;
const input = (name) => env[`INPUT_${name.toUpperCase()}`];
const cwd = join(env.GITHUB_WORKSPACE, input('path'));
const git = (...args) => execFileSync('git', args, { cwd, stdio: 'inherit' });
const login = join(env.RUNNER_TEMP, 'git-credentials-lab.config');

if (env.STATE_isPost) {
  rmSync(login, { force: true });
} else {
  appendFileSync(env.GITHUB_STATE, 'isPost=true\n');
  mkdirSync(cwd, { recursive: true });
  git('init', '--quiet', '--initial-branch=main');
  git('config', 'remote.origin.url', `${env.GITHUB_SERVER_URL}/${input('repository')}.git`);
  const header = `AUTHORIZATION: basic ${btoa(`x-access-token:${input('token')}`)}`;
  git('config', '--file', login, `http.${env.GITHUB_SERVER_URL}/.extraheader`, header);
  const ref = input('ref') || env.GITHUB_SHA;
  git('-c', `include.path=${login}`, 'fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref);
  git('checkout', '--quiet', '--force', 'FETCH_HEAD');
  if (input('persist-credentials') === 'true') git('config', `includeIf.gitdir:${cwd}/.git.path`, login);
  else rmSync(login);
}
