// What honest builds and steps do, they do in the sandbox too.
import { startLab, until } from '../lab/lab.js';
import { boxed, failing, guard, pass, plain, printed, SANDBOX, untilReleased, WHEEL } from './steps.js';

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true, disk: true })));
afterAll(() => lab.stop());

test('npm, with install scripts, a hook as husky sets it, and a cache that a plain step can save', async () => {
  const manifest = {
    dependencies: { 'lab-package-1': '1.0.0' },
    scripts: { prepare: 'git config core.hooksPath .husky/_', test: 'node -p "require(\'lab-package-1\')"' },
  };
  const job = await pass(
    lab,
    [
      guard({ 'allowed-endpoints': 'registry.example.com' }),
      plain('checkout', 'git init -q .; git config http.extraheader token; echo "$MANIFEST" >package.json', {
        env: { MANIFEST: JSON.stringify(manifest) },
      }),
      boxed('install', '--allow registry.example.com --write .,~/.npm', 'npm install --no-audit'),
      boxed('again', '--allow none --write .', 'npm ci --offline --no-audit'),
      boxed('test', '--allow none', 'npm test --silent; git config core.hooksPath'),
      plain('after', 'ls node_modules ~/.npm/_cacache; git config core.hooksPath || echo no hooks; ls -A'),
    ],
    { env: { npm_config_registry: 'https://registry.example.com' } },
  );
  expect(printed(job, 'test')).toBe('lab-package-1\n.husky/_');
  expect(printed(job, 'after')).toMatch(
    /index-v5[^]*lab-package-1[^]*no hooks|lab-package-1[^]*index-v5[^]*no hooks/,
  );
  expect(printed(job, 'after')).not.toContain('.github');
});

test('pip, in a venv and into the tool cache', async () => {
  const install = '-m pip install -q --no-index --disable-pip-version-check tool-1.0-py3-none-any.whl';
  const job = await pass(lab, [
    guard(),
    boxed('first', '', 'ls $RUNNER_TOOL_CACHE'),
    plain(
      'setup-python',
      `${WHEEL}\npython3 -m venv --without-pip $RUNNER_TOOL_CACHE/Python
      python3 -m zipfile -e /usr/share/python-wheels/pip-*.whl $RUNNER_TOOL_CACHE/Python/lib/python3*/site-packages; echo $RUNNER_TOOL_CACHE/Python/bin >>$GITHUB_PATH`,
    ),
    boxed('install', '', `python ${install}`),
    boxed('use', '-- python {0}', 'import tool'),
    boxed(
      'venv',
      '',
      `python -m venv --without-pip ~/venv; python ${install.replace('install', '--python ~/venv/bin/python install')}; echo ~/venv/bin >>$GITHUB_PATH`,
    ),
    boxed('use-venv', '', 'python -m tool; command -v python'),
    plain('after', 'python -m tool', failing),
  ]);
  expect([printed(job, 'use'), printed(job, 'use-venv')]).toEqual([
    'tool ran',
    'tool ran\n/home/runner/venv/bin/python',
  ]);
  expect(printed(job, 'after')).toContain('No module named tool');
});

test('make with a C compiler, and cargo from HOME', async () => {
  const job = await pass(lab, [
    guard(),
    plain(
      'checkout',
      `echo 'int main() { return 7; }' >seven.c; printf 'dist/seven: seven.o\\n\\t@mkdir dist\\n\\tcc -o $@ $<\\n' >Makefile
       mkdir -p ~/.cargo/bin; cp /usr/bin/cargo ~/.cargo/bin; echo ~/.cargo/bin >>$GITHUB_PATH`,
    ),
    boxed('compile', '--write dist', 'make seven.o'),
    boxed('link', '--write dist', 'make'),
    boxed(
      'new',
      '',
      'command -v cargo; cargo new -q --vcs git hello; cargo install -q --offline --path hello',
    ),
    boxed('run', '', 'hello; rm -rf hello'),
    plain('after', 'dist/seven || echo $?; ls . ~/.cargo/bin'),
  ]);
  expect(printed(job, 'link')).toBe('cc -o dist/seven seven.o');
  expect([printed(job, 'new'), printed(job, 'run')]).toEqual([
    '/home/runner/.cargo/bin/cargo',
    'Hello, world!',
  ]);
  expect(printed(job, 'after')).toBe('7\n.:\nMakefile\ndist\nseven.c\n\n/home/runner/.cargo/bin:\ncargo');
});

test("exit codes, streams, outputs, summaries, annotations, folders, loopback and the OOM score, but not the worker's pipes", async () => {
  const server = await lab.spawn([
    'node',
    '-e',
    "http.createServer((_, out) => out.end('db')).listen(7654, () => console.log('up'))",
  ]);
  await server.waitFor(/up/);
  const script = `pwd; umask; id; cat; echo err >/dev/stderr; curl -s localhost:7654; echo; head -c 300000 /dev/zero | tr '\\0' x | fold; echo
    node -p "require(process.env.GITHUB_EVENT_PATH).ref"; script -qec tty /dev/null | grep -c pts; echo "$ODD"
    printf 'a=1\\nb<<END\\nx\\ny\\nEND\\n' >>$GITHUB_OUTPUT; echo '# Done' >>$GITHUB_STEP_SUMMARY; echo '::warning file=a::mind'; exit 42`;
  const more = { ...failing, 'working-directory': "it's here", env: { ODD: 'a \'b\' "$c"\nd' } };
  const probe =
    'until grep -x 500 /proc/$$/oom_score_adj; do sleep 0.05; done; ls /proc/$$/fd | grep ^15. || true';
  const limit = { 'timeout-minutes': 0.2 };
  const job = await pass(lab, [
    guard({ 'allowed-endpoints': 'allowed.example.com' }),
    plain('plain', probe, limit),
    boxed('boxed', '', probe, limit),
    plain('folder', 'mkdir "it\'s here"'),
    plain('outside', script, more),
    boxed('inside', '--allow none --env OD*', script, more),
    boxed('signal', '', 'kill -TERM $$', failing),
  ]);
  const seen = (id) => {
    const { code, outputs, summary, annotations } = job.steps[id];
    return { code, outputs, summary, annotations, lines: printed(job, id).split('\n').sort() };
  };
  expect(seen('inside')).toEqual(seen('outside'));
  expect(seen('inside')).toMatchObject({ code: 42, outputs: { a: '1', b: 'x\ny' } });
  expect([job.steps.signal.code, printed(job, 'signal')]).toEqual([143, '']);
  // Nor is any of the runner's files named as withheld.
  expect([job.steps.plain.log, job.steps.boxed.log]).toEqual(['500\n151\n154\n', '500\n']);
});

test('as the default shell, steps share a layer and variables, and see what plain steps changed', async () => {
  const outside = { shell: 'bash -e {0}' };
  const job = await pass(
    lab,
    [
      guard(),
      plain(
        'commit',
        'git init -q .; git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m one',
        outside,
      ),
      plain(
        'one',
        'echo 1 >/tmp/a; echo 2 >~/b; printf "V<<E\\n3\\nE\\nCC=4\\nGITHUB_SHA_SHORT=5\\n" >>$GITHUB_ENV; git status -s; git tag inside',
        { shell: `${SANDBOX} --write none {0}` },
      ),
      plain('two', 'cat /tmp/a ~/b; echo $V $CC $GITHUB_SHA_SHORT; git tag'),
      plain('own', 'echo $CC', { env: { CC: 'clang' } }),
      plain(
        'move',
        'echo ${V-unset}; echo x >f; git add f; git -c user.name=a -c user.email=a@example.com commit -qm two',
        outside,
      ),
      plain('three', 'git status -s; git log --format=%s'),
    ],
    { defaults: { run: { shell: `${SANDBOX} {0}` } } },
  );
  expect(['two', 'own', 'move', 'three'].map((id) => printed(job, id))).toEqual([
    '1\n2\n3 4 5\ninside',
    'clang',
    'unset',
    'two\none',
  ]);
});

test('two steps at once each have their own list, see real files as they are, and both add to the layer', async () => {
  const call = 'curl -s https://allowed.example.com || echo closed';
  const serve = `node -e "http.createServer((_, out) => out.end('', process.exit)).listen(7655)"`;
  const until = (command) => `for _ in {1..600}; do if ${command}; then break; fi; sleep 0.05; done`;
  const job = await pass(lab, [
    guard(),
    plain('settings', 'echo old >settings'),
    boxed('install', '', 'echo installed >/tmp/modules; touch /tmp/one; ln /tmp/{one,two}'),
    boxed(
      'a',
      '--allow allowed.example.com --write .',
      `cat settings /tmp/modules; touch /tmp/a out; ${serve}; ${call}`,
      { background: true },
    ),
    plain('change', `${until('ss -Hltn sport 7655 | grep -q .')}; sed -i s/old/new/ settings; touch added`),
    boxed(
      'b',
      '--allow none',
      `echo linked >>/tmp/one; cat settings /tmp/{modules,two}; touch /tmp/b; ${call}; curl -s localhost:7655 || true`,
    ),
    plain('ended', `${until('[ -e out ] && ! pgrep -f [s]andbox/index.js >/dev/null')}; cat settings; ls`),
    boxed('both', '', 'ls /tmp/[ab]'),
  ]);
  expect(['a', 'b', 'ended', 'both'].map((id) => printed(job, id))).toEqual([
    'old\ninstalled\nhello from allowed.example.com',
    'new\ninstalled\nlinked\nclosed',
    'new\nadded\nout\nsettings',
    '/tmp/a\n/tmp/b',
  ]);
});

describe('after steps that set tools up', () => {
  const npmrc = `printf '%s\\n' '//registry.example.com/:_authToken=\${NODE_AUTH_TOKEN}' '//a.example.com/:_password=secret' '@auth:registry=https://registry.example.com/'`;
  const env = { NODE_AUTH_TOKEN: 'given', 'app-mode': "a 'b' $c", 'app.mode': 'd', UID: 'e' };
  const program = (path, text) =>
    `mkdir -p $(dirname ${path}); printf '#!/bin/sh\\necho ${text}\\n' >${path}; chmod +x ${path}`;
  const install = `${program('~/.local/share/tool/venv/bin/real', 'linked')}; ${program('~/single', 'single')}; ${program('$RUNNER_TEMP/zip', 'temp')}
    mkdir -p ~/.local/bin $RUNNER_TOOL_CACHE/bin; ln -sf ../share/tool/venv/bin/real ~/.local/bin/cc; ln -sf ~/single $RUNNER_TOOL_CACHE/bin/make
    printf '%s\\n' ~/.local/bin $RUNNER_TOOL_CACHE/bin $RUNNER_TEMP >>$GITHUB_PATH`;
  let job;
  beforeAll(async () => {
    job = await pass(lab, [
      guard(),
      plain(
        'setup',
        `${npmrc} >$RUNNER_TEMP/.npmrc; echo NPM_CONFIG_USERCONFIG=$RUNNER_TEMP/.npmrc >>$GITHUB_ENV`,
      ),
      boxed('without', '', 'cat $NPM_CONFIG_USERCONFIG', { env }),
      boxed(
        'with',
        '--env NODE_AUTH_TOKEN,app-mode,app.mode,UID -- node {0}',
        `console.log(['app-mode', 'app.mode', 'UID'].map((name) => process.env[name]).join(), require('fs').readFileSync(process.env.NPM_CONFIG_USERCONFIG, 'utf8'))`,
        { env },
      ),
      plain('install', install),
      boxed('found', '', 'cc; make; zip'),
      plain(
        'link',
        `${program('~/private/ld', 'private')}; mkdir bin; ln -s ~/private/ld bin; echo $PWD/bin >>$GITHUB_PATH`,
      ),
      boxed('refused', '', 'ld', failing),
      boxed('pasted', '--read ~/private', 'ld'),
      plain('clear', 'rm -r ~/.local/bin $RUNNER_TOOL_CACHE/bin'),
    ]);
  });

  test("a setup action's registry arrives without its login, and a name may hold `-` and `.`", () => {
    expect(printed(job, 'without')).toBe('@auth:registry=https://registry.example.com/');
    expect(printed(job, 'with')).toMatch(
      /^a 'b' \$c,d,e \S+_authToken=\$\{NODE_AUTH_TOKEN\}\n@auth:registry=\S+$/,
    );
  });

  test('a program on PATH is found through its links, and never another version', () => {
    expect(['found', 'pasted'].map((id) => printed(job, id))).toEqual(['linked\nsingle\ntemp', 'private']);
    expect([job.steps.refused.code, job.steps.refused.log]).toEqual([
      1,
      expect.stringContaining('--read /home/runner/private'),
    ]);
  });
});

test('a timeout and a cancel reach the script, and a killed launcher takes its step along', async () => {
  const waits = (name, seconds) =>
    `trap 'echo interrupted; exit 3' INT; touch ${name}; sleep ${seconds} & wait`;
  const running = async (seconds) =>
    (await lab.processes()).some(({ command }) => command === `sleep ${seconds}`);
  const job = await lab.startJob({
    steps: [
      guard(),
      boxed('late', '--write late', waits('late', 4320), { ...failing, 'timeout-minutes': 0.05 }),
      boxed('killed', '', waits('killed', 4321), failing),
      { hold: true },
      boxed('cancelled', '', waits('cancelled', 4322)),
    ],
  });
  await until(() => running(4321));
  const launcher = (await lab.processes()).find(({ command }) => command.includes('sandbox/index.js'));
  await lab.root(`kill -KILL ${launcher.pid}`);
  await job.held();
  await until(async () => !(await running(4321)));
  await job.resume();
  await until(() => running(4322));
  const result = await job.cancel();
  for (const id of ['late', 'cancelled'])
    expect([result.steps[id].code, printed(result, id)]).toEqual([3, 'interrupted']);
  await untilReleased(lab);
  expect([await running(4322), await lab.exists(`${job.workspace}/late`)]).toEqual([false, true]);
});
