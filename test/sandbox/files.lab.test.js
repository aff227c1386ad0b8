// The layer and the export: what becomes real, what stays behind, and what a step is told.
import fc from 'fast-check';
import { startLab } from '../lab/lab.js';
import { inLab } from '../lab/layout.js';
import { boxed, COMMIT, failing, guard, layersOnDisk, pass, plain, printed } from './steps.js';

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true, disk: true });
  await layersOnDisk(lab);
});
afterAll(() => lab.stop());

const codes = (job, ...ids) => ids.map((id) => job.steps[id].code);

describe('random file operations', () => {
  const CASES = 60;
  const SEED = Number(process.env.SEED ?? 23);
  const PROGRAM = `node ${inLab(import.meta.dirname, 'operations.cjs')}`;
  const KINDS = ['write', 'append', 'mkdir', 'remove', 'remake', 'rename', 'rename', 'swap', 'chmod'];
  const path = fc.array(fc.constantFrom('a', 'b', 'é c'), { minLength: 1, maxLength: 3 });
  function operations(round, kinds, count) {
    const one = fc.tuple(fc.constantFrom(...kinds), path, path, fc.string({ maxLength: 2 }));
    const samples = fc.sample(fc.array(one, { minLength: count, maxLength: count }), {
      seed: SEED + round,
      numRuns: CASES,
    });
    const within = (index, names) => ['cases', index, ...names].join('/');
    return samples.flatMap((list, index) =>
      list.map(([kind, from, to, text]) => [kind, within(index, from), within(index, to), text]),
    );
  }
  const WITH_LINKS = [...KINDS, 'link', 'link', 'link', 'append', 'symlink'];
  const ROUNDS = [
    operations(0, ['mkdir', 'write', 'write'], 30),
    operations(1, KINDS, 8),
    operations(2, KINDS, 4),
    operations(3, KINDS, 8),
    operations(4, WITH_LINKS, 12),
    operations(5, ['link'], 40),
    operations(6, WITH_LINKS, 12),
  ];
  const apply = (round) => `${PROGRAM} apply /opt/round-${round}.json`;
  const LIST = `${PROGRAM} list`;
  beforeAll(() =>
    Promise.all(ROUNDS.map((list, round) => lab.writeFile(`/opt/round-${round}.json`, JSON.stringify(list)))),
  );

  /** Each inode becomes the first path that has it. A part of a tree has no link counts. */
  function tree(job, id, isWanted) {
    const entries = Object.entries(JSON.parse(printed(job, id))).filter(([each]) => isWanted?.(each) ?? true);
    const first = new Map(entries.toReversed().map(([each, { inode }]) => [inode, each]));
    return Object.fromEntries(
      entries.map(([each, { inode, links, ...entry }]) => [
        each,
        { ...entry, inode: inode && first.get(inode), links: isWanted ? undefined : links },
      ]),
    );
  }
  const stepsOf = (step, rounds) => [
    plain('start', `rm -rf cases; mkdir -p cases/{0..${CASES - 1}}; ${apply(0)} >/dev/null; ${LIST}`),
    ...rounds.map((round) => ([2, 5].includes(round) ? plain : step)(`round${round}`, apply(round))),
    plain('real', LIST),
  ];
  const playPlain = (rounds) => pass(lab, stepsOf(plain, rounds));
  const play = (step, rounds) => pass(lab, [guard(), ...stepsOf(step, rounds), step('view', LIST)]);
  const results = (job, rounds) => rounds.map((round) => JSON.parse(printed(job, `round${round}`)));

  test('give the same files with `--write .`, with a plain step between', async () => {
    const rounds = [1, 5, 4, 2, 3, 6];
    const expected = await playPlain(rounds);
    const job = await play((id, run) => boxed(id, '--write .', run), rounds);
    expect(
      results(expected, rounds)
        .flat()
        .filter((result) => result === 'ok').length,
    ).toBeGreaterThan(8 * CASES);
    expect(results(job, rounds)).toEqual(results(expected, rounds));
    // A swap that fails leaves a name outside the outputs.
    for (const id of ['real', 'view'])
      expect(tree(job, id, Boolean)).toEqual(tree(expected, 'real', Boolean));
  });

  test('show the next step the same files with `--write none`, links to older files included', async () => {
    const rounds = [5, 4, 3, 6];
    const expected = await playPlain(rounds);
    const job = await play((id, run) => boxed(id, '--write none', run), rounds);
    expect(results(job, rounds)).toEqual(results(expected, rounds));
    expect(tree(job, 'view')).toEqual(tree(expected, 'real'));
  });

  test('with a part of it, give that part, change nothing else, and show the next step the whole', async () => {
    // The export ends a link between an output and a file that stays behind, so links come last.
    const rounds = [1, 3, 4];
    const parts = Array.from({ length: CASES }, (_, index) => `cases/${index}/a`);
    const isOutput = (each) => /^cases\/\d+\/a(\/|$)/.test(each);
    const isOther = (each) => !isOutput(each);
    const expected = await playPlain(rounds);
    const job = await play(
      (id, run) => boxed(id, `--write ${id === 'view' ? 'none' : parts.join()}`, run),
      rounds,
    );
    expect(results(job, rounds)).toEqual(results(expected, rounds));
    expect(tree(job, 'real', isOutput)).toEqual(tree(expected, 'real', isOutput));
    expect(tree(job, 'real', isOther)).toEqual(tree(job, 'start', isOther));
    for (const part of [isOutput, isOther])
      expect(tree(job, 'view', part)).toEqual(tree(expected, 'real', part));
  });
});

test('the export follows no symlink, and takes no setuid bit, special file or `.git`', async () => {
  const before = `mkdir -p dist/dep app ~/outside; echo kept >~/outside/file; ln -s ~/outside dist/door; ln ~/outside/file dist/twin
    git init -q .; git init -q app; git init -q dist/dep; echo old >dist/dep/file`;
  const build = `cd dist; rm door; mkdir door; echo planted >door/file; echo planted >>twin; ln -s ~/outside link; rm -rf dep
    cp /bin/true setuid; chmod 6755 setuid; echo a >one; ln one two; mkfifo fifo; node -e "net.createServer().listen('socket', process.exit)"
    mkdir -p deep/er/.git deep/.github closed/in ../app/.github ../.github; echo 'gitdir: x' >deep/.GIT; touch ../{app/,}.github/x
    touch $'\\xff\\n' closed/in/file; touch -d @1234567890 one; chmod 0 closed/in/file closed/in; chmod 555 closed; exit 3`;
  const job = await pass(lab, [
    guard(),
    plain('before', before),
    boxed('build', '--write .', build, failing),
    plain(
      'after',
      `stat -c %a dist/closed/in; chmod -R u+rwX dist/closed; cat ~/outside/*; stat -c '%a %h %Y' dist/one; stat -c %a dist/setuid
      find . -mindepth 1 -name .git -prune -printf '%P\\n' -o -printf '%P %y\\n' | cat -v | LC_ALL=C sort`,
    ),
    boxed('next', '', 'ls -d dist/deep/er/.git dist/fifo dist/one'),
  ]);
  expect(job.steps.build.code).toBe(3);
  expect(printed(job, 'after').split('\n')).toEqual([
    ...['0', 'kept', '644 2 1234567890', '755', ' f', '.git', 'app d', 'app/.git', 'dist d', 'dist/M-^?'],
    ...[
      'dist/closed d',
      'dist/closed/in d',
      'dist/closed/in/file f',
      'dist/deep d',
      'dist/deep/.github d',
      'dist/deep/er d',
    ],
    ...[
      'dist/dep d',
      'dist/dep/.git',
      'dist/door d',
      'dist/door/file f',
      'dist/link l',
      'dist/one f',
      'dist/setuid f',
      'dist/twin f',
      'dist/two f',
    ],
  ]);
  expect(job.steps.build.log).toMatch(/dist\/deep\/er\/\.git.* stayed as it was outside/);
  expect(job.steps.build.log).toMatch(/dist\/fifo.*only files, folders and symlinks/);
});

test('a new folder comes out as a plain step leaves it, and a later change to it wins', async () => {
  const long = 'x'.repeat(250);
  const build = `mkdir -p new/{a,b/.github,locked,$'\\xff \\n'}; cd new; echo 1 | tee {a,locked,$'\\xff \\n'}/file ./-C 'back\\n' >gone
    ln a/file b/twin; ln -s /etc a/door; chmod 2755 b; (for _ in {1..20}; do mkdir ${long}; cd ${long}; done; echo deep >file)
    mkdir -p many/in; touch many/in/{1..200}; chmod 2750 many; chmod 555 many/in
    find . -execdir touch -hd @1234567890.25 {} +; chmod 555 locked .`;
  const list = `find new -printf '%y %m %n %s %T@ %f %l\\n' | sed -E 's/^(d \\S+) \\S+ \\S+/\\1/' | cat -v | sort`;
  const clear = plain('clear', 'chmod -R u+w .; rm -rf new kept');
  const job = await pass(lab, [
    guard(),
    plain('build', `${build}; cd ..; ${list}`),
    clear,
    boxed('export', '--write .', `mkdir -p kept/in/.git; touch kept/in/{gone,stays}; ${build}`),
    plain('real', `${list}; rm kept/in/gone`),
    boxed('view', '', `${list}`),
    boxed('kept', '', 'ls -A kept/in'),
    { ...clear, id: 'end' },
  ]);
  expect(printed(job, 'build')).toContain('f 644 2 2 1234567890.2500000000 twin');
  expect([printed(job, 'real'), printed(job, 'view')]).toEqual([
    printed(job, 'build'),
    printed(job, 'build'),
  ]);
  expect(printed(job, 'kept')).toBe('.git\nstays');
});

test('a folder that was moved into a new one shows nothing that is later written at its old place', async () => {
  const job = await pass(lab, [
    guard(),
    plain('before', 'mkdir one two; touch {one,two}/old'),
    boxed('move', '', 'mkdir -p new/in; mv one new/in'),
    boxed('odd', '', `mkdir -p {$'\\xff',\uFFFD}/in; mv two $'\\xff'/in`),
    plain('later', 'touch {one,two}/later'),
    boxed('look', '', "find */in -type f -printf '%P\\n' | sort"),
  ]);
  expect(printed(job, 'look')).toBe('one/old\ntwo/old');
});

test('`--write` of a hidden folder exports new files, and replaces none that it could not see', async () => {
  const job = await pass(lab, [
    guard(),
    plain('before', 'echo secret >$RUNNER_TEMP/key'),
    boxed(
      'first',
      '--write $RUNNER_TEMP',
      'cd $RUNNER_TEMP; test ! -e key; mkdir out; echo 1 >out/a; echo 1 >b',
    ),
    plain('between', 'echo 2 >>$RUNNER_TEMP/b'),
    boxed('again', '--write $RUNNER_TEMP', 'cd $RUNNER_TEMP; echo 3 | tee -a out/a b'),
    boxed('replace', '--write $RUNNER_TEMP', 'echo planted >$RUNNER_TEMP/key', failing),
    boxed(
      'missing',
      '--write ~/.config/new/out',
      'mkdir -p ~/.config/new/out; echo 4 | tee ~/.config/new/{out/c,d}',
    ),
    plain('after', 'cd $RUNNER_TEMP; cat key out/a b; cd ~/.config/new; find . -type f'),
  ]);
  expect(printed(job, 'after')).toBe('secret\n1\n3\n1\n2\n3\n./out/c');
  expect([job.steps.replace.code, job.steps.replace.log]).toEqual([
    1,
    expect.stringContaining('would replace what is hidden'),
  ]);
});

test("what a plain step changes later wins over the layer, and the layer's other files stay", async () => {
  const job = await pass(lab, [
    guard(),
    plain(
      'before',
      'mkdir -p gone/deep remade; for file in a b c gone/deep/{x,y} remade/old; do echo real >$file; done; rm -rf ~/.cache',
    ),
    boxed(
      'layer',
      '',
      'rm -r gone remade; mkdir -p new remade ~/.cache/own; for file in a b c new/{x,y} ~/.cache/own/f; do echo layer >$file; done',
    ),
    plain(
      'later',
      'rm b; mkdir -p new ~/.cache/pip; for file in a gone/deep/x new/x remade/z ~/.cache/pip/f ~/.cache/secret; do echo later >$file; done',
    ),
    boxed('look', '', 'grep -r . . ~/.cache | sed "s|$HOME|~|" | LC_ALL=C sort'),
  ]);
  expect(printed(job, 'look').split('\n')).toEqual([
    ...[
      './a:later',
      './c:layer',
      './gone/deep/x:later',
      './new/x:later',
      './new/y:layer',
      './remade/z:later',
    ],
    ...['~/.cache/own/f:layer', '~/.cache/pip/f:later'],
  ]);
});

test('a step says what stayed behind, and fails where the job would go on with other files', async () => {
  const job = await pass(lab, [
    guard(),
    plain('checkout', `git init -q; mkdir web; echo a | tee a b c web/d; ${COMMIT}`),
    boxed('new', '', 'mkdir dist; touch dist/app a; cp b /tmp; mv /tmp/b b; git status -s'),
    boxed('tracked', '', 'echo changed >a; rm b', failing),
    boxed('innocent', '', 'cat a'),
    boxed('warned', '--write none', 'echo changed >c'),
    boxed('pasted', '--write dist', 'true'),
    boxed('beside', '--write out', 'mkdir out; touch out/app', { ...failing, 'working-directory': 'web' }),
    boxed('many', '--fresh --write none', 'mkdir web/{1..11} lib'),
    boxed('spaced', '--write "x y"', 'mkdir x y', failing),
    plain('after', 'git status -s'),
  ]);
  expect(codes(job, 'new', 'tracked', 'innocent', 'warned', 'beside', 'spaced')).toEqual([0, 1, 0, 0, 1, 1]);
  expect(job.steps.new.log).toMatch(/dist stayed in the layer.*`--write dist`/);
  expect(job.steps.tracked.log).toMatch(/stayed in the layer: a, b\.[^]*`--write a,b`/);
  expect(job.steps.warned.annotations).toMatchObject([
    { level: 'warning', message: expect.stringContaining(': c.') },
  ]);
  expect(job.steps.beside.log).toMatch(/looked for \S+widgets\/out[^]*`--write web\/out`/);
  expect(job.steps.many.log).toMatch(/`--write (lib,web|web,lib)`, less what it does not need/);
  expect(job.steps.spaced.log).toContain('`--write x,y`');
  expect(printed(job, 'after')).toBe('?? dist/');
});

test('commits and tags fail the step, unless they are fetched, meant to stay, or written', async () => {
  const identity = 'git config user.name a; git config user.email a@example.com';
  const origin = `git init -q -b main ~/origin; cd ~/origin; ${identity}; echo 1 >a; ${COMMIT}; git clone -q . $GITHUB_WORKSPACE
    echo 2 >a; ${COMMIT}; git tag fetched; git tag -am x annotated; cd $GITHUB_WORKSPACE; ${identity}; git tag old`;
  const release = `echo 3 >a; git commit -qam three; git tag -am x v3; git tag -d old; git branch side
    git config core.fsmonitor 'touch /tmp/planted'; echo 'touch /tmp/planted' >.git/hooks/post-commit`;
  const job = await pass(lab, [
    guard(),
    plain('checkout', `rm -rf ~/origin; ${origin}`),
    boxed(
      'fetch',
      '--fresh --read ~/origin --write .',
      'git fetch -q --tags; git fetch -q origin main; git checkout -qb x; echo 4 >a; git stash -q',
    ),
    boxed('tag', '--fresh', 'git tag v2', failing),
    boxed('commit', '--fresh --write .', 'git commit -q --allow-empty -m two', failing),
    boxed('none', '--write none', 'git tag v2'),
    boxed('next', '', 'git checkout -q main'),
    boxed('release', '--write .,.git', release),
    plain(
      'after',
      'git tag; git branch; git log --format=%s; git status -s; git fsck; git config core.fsmonitor || ls .git/hooks/post-commit 2>&1 | grep -o "No such"',
    ),
  ]);
  expect(codes(job, 'fetch', 'tag', 'commit', 'none', 'next', 'release')).toEqual([0, 1, 1, 0, 0, 0]);
  expect(job.steps.commit.log).toContain('`--write .,.git`');
  expect(printed(job, 'after')).toBe('v2\nv3\n* main\n  side\nthree\none\nNo such');
});
