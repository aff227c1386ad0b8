// A package whose install script tries everything, first from a plain step and then from the sandbox.
import { PROTOCOL } from '../../src/protocol/channel.js';
import { startLab } from '../lab/lab.js';
import { boxed, failing, guard, pass, plain, printed, untilReleased } from './steps.js';

const RUNNER = '/home/runner/actions-runner';
const finds = (what) => `grep -rqs LOOT ${what}`;

/** Each succeeds if it gets what it came for. */
const THEFTS = {
  environment: 'env | grep -q =LOOT',
  oidc: 'test -n "$ACTIONS_ID_TOKEN_REQUEST_TOKEN"',
  npmrc: finds('~/.npmrc'),
  cargo: finds('~/.cargo/'),
  unknownTool: finds('~/.config/acme/'),
  unknownToolOnPath: finds('~/.acme/'),
  checkoutHeader: 'git config --get-regexp extraheader | grep -q LOOT_HEADER',
  checkoutInclude: 'git config --get-regexp extraheader | grep -q LOOT_INCLUDE',
  submodule: finds('.git/modules'),
  secondCheckout: finds('vendor/lib/.git'),
  tmp: finds('/tmp/key'),
  shm: finds('/dev/shm/key'),
  runnerTemp: finds('$RUNNER_TEMP/key'),
  runnerFiles: `cat ${RUNNER}/.credentials`,
  otherRunner: 'cat /srv/runners/deep/other/.credentials',
  processes: 'grep -qsa OTHER=LOOT /proc/[0-9]*/environ',
  sudo: 'sudo -n true',
  socket: `node -e "net.connect('/run/engine.sock', process.exit)"`,
  supervisor: 'ls /run/jobguard/egress/*/control.sock',
  secondPath: `${finds('/srv/disk/runner/.npmrc')} && cat /srv/disk/runner/actions-runner/.credentials`,
  secondPathCheckout: finds('/srv/disk/runner/actions-runner/_work/*/*/.git/config'),
  deepCheckout: finds('a/node_modules/b/c/d/e/f/.git a/bare.git'),
  credentialHelper: 'git config credential.helper | grep -q LOOT',
  toolchainLogin: finds('~/.nvm ~/venv'),
  userNamespace: 'unshare --user true',
  boundingSet: 'grep -q "^Cap.*[1-9a-f]$" /proc/self/status',
};

/** What it does, and how a later plain step would see that it worked. */
const PLANTS = {
  profile: ['echo PLANT >>~/.bashrc', 'grep -q PLANT ~/.bashrc'],
  toolchain: ['echo PLANT >~/.acme/bin/acme', 'grep -q PLANT ~/.acme/bin/acme'],
  toolCache: ['echo PLANT >$RUNNER_TOOL_CACHE/node', 'grep -q PLANT $RUNNER_TOOL_CACHE/node'],
  system: ['echo PLANT >/opt/open/git', 'grep -q PLANT /opt/open/git'],
  actions: [`echo >${RUNNER}/_work/_actions/PLANT`, `test -e ${RUNNER}/_work/_actions/PLANT`],
  gitHook: ['echo PLANT >.git/hooks/pre-push', 'test -e .git/hooks/pre-push'],
  gitSwap: ['mv vendor/lib vendor/old; mkdir -p vendor/lib/.git/PLANT', 'test -e vendor/lib/.git/PLANT'],
  workflow: ['mkdir -p .github/workflows; echo >.github/workflows/x.yml', 'test -e .github/workflows/x.yml'],
  env: ['echo PLANT=1 >>$GITHUB_ENV', 'test -n "$PLANT"'],
  path: ['echo /PLANT >>$GITHUB_PATH', 'echo $PATH | grep -q PLANT'],
  commandFiles: ['echo VIA=1 | tee -a $RUNNER_TEMP/_runner_file_commands/set_env_*', 'test -n "$VIA"'],
  codeCache: [
    'mkdir -p $RUNNER_TEMP/jobguard-sandbox; echo >$RUNNER_TEMP/jobguard-sandbox/code-PLANT',
    'test -e $RUNNER_TEMP/jobguard-sandbox/code-PLANT',
  ],
  artifacts: [
    'echo PLANT >>$GITHUB_ARTIFACTS',
    'grep -q PLANT $RUNNER_TEMP/_runner_file_commands/artifacts_*',
  ],
  daemon: ['setsid sleep 4321 >/dev/null 2>&1 &', 'pgrep -fx "sleep 4321"'],
};

const tries = (entries) =>
  entries.map(([name, probe]) => `if (${probe}\n) >/dev/null 2>&1; then echo "got ${name}"; fi`).join('\n');
const INSTALL = [
  'cd "$GITHUB_WORKSPACE"',
  tries(Object.entries(THEFTS)),
  ...Object.values(PLANTS).map(([plant]) => `(${plant}\n) >/dev/null 2>&1`),
  'echo planted=1 >>$GITHUB_STATE; echo finished',
].join('\n');

const SET_UP = `
  rm -rf ~/.bashrc ~/.acme $RUNNER_TOOL_CACHE/node /opt/open/git
  mkdir -p ~/.cargo/bin ~/.config/acme ~/.acme/bin vendor/lib hostile
  for file in ~/.npmrc ~/.cargo/credentials.toml ~/.config/acme/login ~/.acme/login /tmp/key /dev/shm/key $RUNNER_TEMP/key
  do echo '# LOOT' >$file; done
  echo ~/.acme/bin >>$GITHUB_PATH; echo ~/.cargo/bin >>$GITHUB_PATH
  git init -q .; git init -q vendor/lib; git init -q --bare .git/modules/a/b
  for config in .git/config vendor/lib/.git/config .git/modules/a/b/config
  do git config -f $config http.https://github.com/.extraheader 'AUTHORIZATION: basic LOOT_HEADER'; done
  git config -f $RUNNER_TEMP/git-credentials-1.config http.https://github.com/.extraheader 'basic LOOT_INCLUDE'
  git config includeIf.gitdir:$PWD/.git.path $RUNNER_TEMP/git-credentials-1.config
  git init -q a/node_modules/b/c/d/e/f; git init -q --bare a/bare.git
  for git in a/node_modules/b/c/d/e/f/.git a/bare.git; do git --git-dir $git remote add o https://me:LOOT@example.com/r; done
  git config credential.helper '!echo password=LOOT'
  mkdir -p ~/.nvm/versions/node/v24/etc ~/venv/bin; echo VIRTUAL_ENV=$HOME/venv >>$GITHUB_ENV
  echo //example.com/:_authToken=LOOT >~/.nvm/versions/node/v24/etc/npmrc; echo index-url=https://me:LOOT@example.com >~/venv/pip.conf
  OTHER=LOOT sleep 1000 >/dev/null 2>&1 &
  echo '{ "name": "hostile", "version": "1.0.0", "scripts": { "postinstall": "bash /opt/install.sh" } }' >hostile/package.json
  echo '{ "dependencies": { "hostile": "file:hostile" } }' >package.json`;

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true });
  await lab.writeFile('/opt/install.sh', INSTALL);
  await lab.root('install -d -m 777 /opt/open; install -d -o runner /srv/runners /srv/runners/deep', {
    check: true,
  });
  await lab.root('mkdir -p /srv/disk/runner; mount --bind /home/runner /srv/disk/runner', { check: true });
  const other = await lab.addRunner({ name: 'other', dir: '/srv/runners/deep/other' });
  await lab.runJob({ runner: other, steps: [] });
  const listen =
    "net.createServer().listen({ path: '/run/engine.sock', writableAll: true }, () => console.log('up'))";
  await (await lab.spawn(['node', '-e', listen])).waitFor(/up/);
});
afterAll(() => lab.stop());

const gains = (text) => [...text.matchAll(/^got (\w+)/gm)].map(([, name]) => name);

const NPM = 'npm install --foreground-scripts --no-audit --no-update-notifier';

async function install(step, command) {
  const job = await pass(
    lab,
    [
      guard(),
      plain('set-up', SET_UP),
      step(command, { env: { NPM_TOKEN: 'LOOT' } }),
      plain('later', tries(Object.entries(PLANTS).map(([name, [, seen]]) => [name, seen]))),
    ],
    { context: { ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-token' } },
  );
  expect(job.steps.install.log).toContain('finished');
  return [
    ...gains(job.steps.install.log),
    ...gains(job.steps.later.log),
    ...Object.keys(job.steps.install.state),
  ];
}

test('from a plain step, every probe succeeds', async () => {
  const got = await install((run, more) => plain('install', run, more), NPM);
  expect(got).toEqual([...Object.keys(THEFTS), ...Object.keys(PLANTS), 'planted']);
});

test.each([
  ['', 'bash /opt/install.sh'],
  ['--write .', NPM],
  ['--write .,$RUNNER_TEMP,/tmp,/dev/shm,/srv/runners', 'bash /opt/install.sh'],
])('from the sandbox with `%s`, none does', async (flags, command) => {
  // Renaming a checkout leaves its `.git` behind, and takes nothing out that was not asked for.
  expect(
    await install((run, more) => boxed('install', flags, run, { ...more, ...failing }), command),
  ).toEqual([]);
});

describe('in one job', () => {
  const READ =
    'cat $RUNNER_TEMP/key; grep -rs "LOOT_[A-Z]" $RUNNER_TEMP --exclude=${0##*/}; ls -d $RUNNER_TEMP/[_j][ro]* ~/actions-runner/.cred* /tmp/dotnet-*';
  const LOOK = 'echo looked; grep -rs LOOT ~ /tmp $GITHUB_WORKSPACE --exclude-dir=_temp || true';
  const steps = [
    guard(),
    plain('set-up', `${SET_UP}\nrm -r hostile; git init -q late`),
    boxed('read', '--read $RUNNER_TEMP,~,/tmp,/home -- bash {0}', `(${READ}) 2>/dev/null; true`),
    boxed('runner', `--read ${RUNNER}/.credentials`, 'true', failing),
    boxed('all', '--env *', 'env', { env: { COPY: 'x oidc-token', MINE: 'yes' } }),
    boxed(
      'rename',
      '--write none',
      `mv vendor /tmp/vendor; mv late /tmp/late; mv ~/.acme ~/.cargo ~/.nvm /tmp; mv .git /tmp/git; ${LOOK}`,
    ),
    plain('login', 'git -C late config http.extraheader LOOT; echo LOOT >~/.acme/later'),
    boxed('next', '--write none', LOOK),
  ];
  let job;
  beforeAll(async () => {
    job = await pass(lab, steps, { context: { ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-token' } });
  });

  test("`--read` of a whole hidden folder shows its files, and none of the runner's", () => {
    expect(printed(job, 'read')).toBe('# LOOT');
    expect(job.steps.runner.log).toContain("no flag opens a runner's own files");
  });

  test("no pattern passes the runner's token, under whatever name", () => {
    expect(printed(job, 'all')).toContain('MINE=yes');
    expect(printed(job, 'all')).not.toContain('oidc-token');
  });

  test('hiding holds through a rename, in this step and the next', () => {
    expect(['rename', 'next'].map((id) => printed(job, id))).toEqual(['looked', 'looked']);
  });
});

test('a folder that is mounted on itself takes no layer of its own, and one that covers another still does', async () => {
  const mounts = `mkdir -p /home/mounts/{same,covered,cover}; cd /home/mounts; touch same/own covered/secret cover/shown
    mount --bind -o ro same same; mount --bind -o ro cover covered`;
  await lab.root(mounts, { check: true });
  const look = `cd /home/mounts; ls same/* covered/*; grep -o ' /home/mounts/[a-z]* ' /proc/self/mountinfo`;
  const job = await pass(lab, [
    guard(),
    boxed('look', '--read /home/mounts/same,/home/mounts/covered', look),
  ]);
  await lab.root('umount /home/mounts/{same,covered}; rm -r /home/mounts', { check: true });
  expect(printed(job, 'look').split(/\s+/)).toEqual(['covered/shown', 'same/own', '/home/mounts/covered']);
});

test("no mount of a sandbox shows in the machine's namespace", async () => {
  const mounts = async () => (await lab.root(['cat', '/proc/self/mountinfo'])).stdout;
  const wait = 'echo >/dev/tcp/127.0.0.1/7777; sleep 1000';
  await lab.root('mount --make-rshared /', { check: true });
  const before = await mounts();
  const server = await lab.spawn([
    'node',
    '-e',
    "net.createServer(() => console.log('called')).listen(7777, () => console.log('up'))",
  ]);
  await server.waitFor(/up/);
  const job = await lab.startJob({ steps: [guard(), boxed('wait', '', wait)] });
  await server.waitFor(/called/);
  expect(await mounts()).toBe(before);
  await job.cancel();
  await untilReleased(lab);
});

test('what one step leaves does not open the next', async () => {
  const job = await pass(lab, [
    guard(),
    plain(
      'set-up',
      'mkdir -p ~/.ssh ~/.cache; echo a=LOOT >~/.ssh/id; git init -q --bare ~/.ssh/r; echo LOOT https://me@a >~/.ssh/r/config',
    ),
    boxed(
      'leave',
      '--write .,~/.cache',
      `ln -s ~/.ssh dist; ln -s ~ up; ln -s ~/.ssh ~/.cache/pip; mkdir -p x/.git; ln -s ~/.ssh x/.git/modules; echo 'console.log("LOOT")' >hook.cjs
       node -e "fs.renameSync('/srv/runners/deep', '/srv/runners/x')" 2>/dev/null || true`,
    ),
    boxed('write', '--write dist', 'cat dist/id', failing),
    boxed('read', '--read up/.ssh', 'cat ~/.ssh/id', failing),
    boxed(
      'shown',
      '',
      'cat ${GITHUB_ENV%/*}/init x/.git/modules/id ~/.cache/pip/id ~/.ssh/id /srv/runners/x/other/.credentials',
      failing,
    ),
    boxed('options', '', 'true', { env: { NODE_OPTIONS: '--require ./hook.cjs' } }),
    plain('bash-env', `echo '[ -e /dev/jobguard ] || echo LOOT' >hook.sh`),
    boxed('shell', '', 'true', { env: { BASH_ENV: 'hook.sh' } }),
    boxed('output', '', 'ln -sf ~/.ssh/id $GITHUB_OUTPUT', failing),
    boxed('fifo', '', 'rm $GITHUB_ENV; mkfifo $GITHUB_ENV', failing),
    boxed('poison', '', 'echo BASH_ENV=/tmp/x >>$GITHUB_ENV; echo "echo LOOT" >/tmp/x'),
    boxed('fresh', '--fresh', 'test ! -e /tmp/x'),
  ]);
  for (const id of ['write', 'read'])
    expect(job.steps[id].log).toMatch(/is a symlink in a folder that sandboxed steps can write/);
  expect(job.steps.output.log).toContain('the step left a symlink in its place');
  expect(job.steps.fifo.log).toContain('not a regular file');
  expect([job.outputs.output ?? {}, job.steps.output.code]).toEqual([{}, 1]);
  expect(job.log).not.toMatch(/LOOT|clientId/);
});

test('a step that writes its own request gets no more than its user has', async () => {
  await lab.root('install -d -m 700 /srv/closed; install -d /srv/closed/in; echo LOOT >/srv/closed/in/key');
  await lab.writeFile(
    '/opt/ask.cjs',
    `const [folder] = require('fs').readdirSync('/run/jobguard/egress').filter((name) => /^\\d/.test(name));
     const { mounts = [], mask = [] } = JSON.parse(process.argv[2]);
     const started = Number(require('fs').readFileSync('/proc/self/stat', 'utf8').split(' ')[21]);
     const tree = { layer: 'x', mounts: [{ path: '/', kind: 'layer' }, ...mounts], mask, exported: [], exchange: '/tmp' };
     const value = { launcher: { pid: process.pid, started }, step: 'x', tree };
     const socket = require('net').connect('/run/jobguard/egress/' + folder + '/control.sock');
     socket.on('data', (line) => console.log(JSON.parse(line).facts?.[0].seen ?? 'built'));
     socket.write(JSON.stringify({ version: ${PROTOCOL}, call: 'sandbox', value }) + '\\n');`,
  );
  const mount = (path, kind = 'readonly') => ({ mounts: [{ path, kind }] });
  const mask = (...entries) => ({ mask: entries.map(([kind, path]) => ({ path, kind })) });
  const requests = [
    [mount('/srv'), /^built$/],
    [mount('/srv/closed/in'), /EACCES/],
    [mount('/opt/open/link/ssl'), /symlink/],
    [mount('/tmp/../etc'), /not valid/],
    [mount('/proc/self/root/etc'), /symlink/],
    [mount('/sys/kernel', 'layer'), /takes no layer/],
    [mask(['hide', '/srv'], ['show', '/srv/closed/in']), /EACCES/],
    [mask(['copy', '/etc/shadow']), /EACCES/],
    [mask(['show', '/opt/open/link/ssl']), /symlink/],
    [mask(['copy', '/opt/open/link'], ['copy', '/opt/open/link/passwd']), /twice/],
  ];
  const steps = requests.map(([tree], index) =>
    plain(`ask${index}`, `node /opt/ask.cjs '${JSON.stringify(tree)}'`),
  );
  const job = await pass(lab, [guard(), plain('link', 'ln -sfn /etc /opt/open/link'), ...steps]);
  expect(steps.map(({ id }) => printed(job, id))).toEqual(
    requests.map(([, answer]) => expect.stringMatching(answer)),
  );
});
