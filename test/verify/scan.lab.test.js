import { createHash } from 'node:crypto';
import { startLab } from '../lab/lab.js';
import { made, scanOf, TOKEN } from './fixture.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const scan = (...args) => scanOf(lab, ...args);

test('clean files pass, each with its digest', async () => {
  const { errors, record } = await scan(
    'echo hello > a.txt; mkdir b; : > b/.empty; tar czf c.tgz a.txt b; zip -qr d.zip a.txt b',
  );
  expect(errors).toEqual([]);
  expect(record.scan.unopened).toEqual([]);
  expect(record.scan.files.map(({ path }) => path)).toEqual([
    'dist/a.txt',
    'dist/b/.empty',
    'dist/c.tgz',
    'dist/d.zip',
  ]);
  expect(record.scan.files[0]).toMatchObject({
    size: 6,
    sha256: createHash('sha256').update('hello\n').digest('hex'),
  });
});

test("each of the job's secrets is found, and none is printed", async () => {
  const [runtime, variable, proxy, npm, docker, git, aws] = 'abcdefg'.split('').map(made);
  const { errors, printed } = await scan(
    `mkdir ~/.docker ~/.aws ~/.ssh
     echo //registry.example.com/:_authToken=${npm} > ~/.npmrc
     echo '{"auths":{"r":{"auth":"'$(printf me:${docker} | base64)'"}}}' > ~/.docker/config.json
     echo https://me:${git}@git.example.com > ~/.git-credentials
     echo aws_secret_access_key = ${aws} > ~/.aws/credentials
     echo "$K" > ~/.ssh/deploy
     n=0; for value in $T ${[runtime, variable, proxy, npm, docker, git, aws].join(' ')}; do echo "x=$value" > $((n++)); done
     base64 ~/.ssh/deploy > 8; printf x-access-token:$T | base64 > 9-$T; echo postgres > word`,
    {},
    {
      ACTIONS_RUNTIME_TOKEN: runtime,
      DEPLOY_TOKEN: variable,
      MIRROR: `http://me:${proxy}@example.com`,
      DB_PASSWORD: 'postgres',
    },
  );
  expect(errors).toEqual([
    "dist/0 holds the job's token.",
    "dist/1 holds the runner's token.",
    'dist/2 holds the secret in the variable DEPLOY_TOKEN.',
    'dist/3 holds the secret in the variable MIRROR.',
    'dist/4 holds a credential from ~/.npmrc.',
    'dist/5 holds a credential from ~/.docker/config.json.',
    'dist/6 holds a credential from ~/.git-credentials.',
    'dist/7 holds a credential from ~/.aws/credentials.',
    'dist/8 holds a credential from ~/.ssh/deploy.',
    "dist/9-*** holds the job's token.",
  ]);
  for (const value of [TOKEN, runtime, variable, proxy, npm, docker, git, aws])
    expect(printed).not.toContain(value);
});

test('it looks inside archives, whatever they are called', async () => {
  const { errors, record } = await scan(`
    cd $S; mkdir package; echo "$T" > package/.env; echo "$K" > package/key; D=$top/work/dist
    tar czf $D/a.tgz package; zip -qr $D/b.whl package/key; gzip < package/.env > $D/c.bin
    zip -q lib.jar package/.env; zip -q app.war lib.jar; tar cf $D/d.tar app.war
    touch $T; tar czf $D/e.tgz $T
    (head -c $((272 * 1024 - 20)) /dev/zero; echo "$T") > $D/f
    (seq 400000; echo "$T") > long; zip -q $D/g.zip long; zip -q0 $D/h.zip package/key`);
  expect(errors.sort()).toEqual([
    "dist/a.tgz!/package/.env holds the job's token.",
    'dist/a.tgz!/package/key holds a private key.',
    'dist/b.whl!/package/key holds a private key.',
    "dist/c.bin holds the job's token.",
    "dist/d.tar!/app.war!/lib.jar!/package/.env holds the job's token.",
    "dist/e.tgz holds the job's token.",
    "dist/f holds the job's token.",
    "dist/g.zip!/long holds the job's token.",
    'dist/h.zip!/package/key holds a private key.',
  ]);
  expect(record.scan.unopened).toEqual([]);
});

test("allow-secrets excuses a test key, and never the job's own secret", async () => {
  const { errors, record } = await scan(
    'mkdir test; echo "$K" > test/key; echo "$T" > test/env; echo "$K" > key; tar czf a.tgz test/key',
    { 'allow-secrets': '**/test/' },
  );
  expect(errors).toEqual(['dist/key holds a private key.', "dist/test/env holds the job's token."]);
  expect(record.scan.excused.map(({ path }) => path)).toEqual(['dist/a.tgz!/test/key', 'dist/test/key']);
});

test('a named secret is found whatever it looks like, or the step says that it was not looked for', async () => {
  const value = 'https://example.com/é "a"+b&c';
  const { errors, log, printed } = await scan(
    `node -p 'JSON.stringify(process.env.A_SECRET)' > json; touch "$(node -p 'encodeURIComponent(process.env.A_SECRET)')"
     ls > url; printf %s "$A_SECRET" | iconv -f utf-8 -t utf-16 > wide; echo 4711 > pin; cp wide http*`,
    {},
    { A_SECRET: value, PIN_SECRET: '4711' },
  );
  const found = ['***', 'json', 'url', 'wide'].map(
    (name) => `dist/${name} holds the secret in the variable A_SECRET.`,
  );
  expect(errors).toEqual(found);
  expect(printed).not.toContain('example.com%2F');
  expect(log).toContain('The scan did not look for the secret in the variable PIN_SECRET.');
});

test('a damaged tar, zip or gzip stops the job', async () => {
  const { record } = await scan(`
    seq 200000 > $S/n; tar cz -C $S n | head -c 9000 > c.tgz; zip -qj $S/z.zip $S/n; head -c 9000 $S/z.zip > d.zip
    (printf '\\x1f\\x8b\\x08'; cat $S/n) > f.gz`);
  const paths = [...new Set(record.scan.unopened.map(({ path }) => path.replace(/!.*/, '')))];
  expect([record.verdict, ...paths]).toEqual(['fail', 'dist/c.tgz', 'dist/d.zip', 'dist/f.gz']);
});

test('an archive past the size or the depth is refused, unless it is excused', async () => {
  const { errors } = await scan(
    `head -c 1M /dev/zero | gzip > $S/m; for n in $(seq 300); do cat $S/m; done > a.gz
     head -c 257M /dev/zero | zip -q1 b.zip -
     echo x > c; for n in $(seq 9); do gzip < c > $S/c; mv $S/c c; done; cp c d; cp c f; gunzip < c > e`,
    { 'allow-secrets': 'dist/d', 'allow-unopened': 'dist/f' },
  );
  expect(errors).toEqual([
    'dist/a.gz was not searched in full: it unpacks to more than 256 MiB.',
    'dist/b.zip was not searched in full: it unpacks to more than 256 MiB.',
    'dist/c was not searched in full: its archives are nested more than 8 deep.',
  ]);
});

test('symlinks are followed inside the workspace, and refused where they dangle or lead out', async () => {
  const { errors } = await scan(
    'echo "$T" > ../env; ln -s ../env a; ln -s /etc/passwd b; ln -s /gone c; ln -s . loop; ln -s gone inside; ln -s /etc ../etc;' +
      'mkdir ../etc2 ../site; ln -s ../etc/ssl/../passwd ../etc2/a; ln -s later ../site/v1',
    { scan: 'dist etc/passwd etc2 site/*/a.js' },
  );
  expect(errors).toEqual([
    'dist/b leads to /etc/passwd.',
    'dist/c leads to /gone, which does not exist.',
    'dist/inside leads to gone, which does not exist.',
    'etc/passwd leads to /etc/passwd.',
    'etc2/a leads to /etc/passwd.',
    'site/v1 leads to later, which does not exist.',
    "dist/a holds the job's token.",
  ]);
});

test('scan takes globs, quotes and other folders, and refuses what matches nothing', async () => {
  const { errors, record, top } = await scan(
    "mkdir -p x/y none ~/out; touch a.whl x/y/b.map 'c d' '[e]' other ~/out/f closed; chmod 0 closed; mkfifo pipe",
    { scan: './dist/*.whl,**/*.map\n"dist/c d" dist/[e] ~/out/ dist/*.tgz dist/none dist/closed dist/pipe' },
  );
  const paths = record.scan.files.map(({ path }) => path);
  expect(paths).toEqual(['dist/a.whl', 'dist/x/y/b.map', 'dist/c d', 'dist/[e]', `${top}/home/out/f`]);
  expect(errors).toEqual([
    'The `scan` entry "dist/*.tgz" matches no file.',
    'The `scan` entry "dist/none" matches no file.',
    'dist/pipe is neither a file nor a folder.',
    expect.stringContaining('dist/closed cannot be read: EACCES'),
  ]);
});

test.each(['# what we publish dist', ',', '[]'])('a scan of %j stops the job', async (text) => {
  expect((await scan('true', { scan: text })).errors).toEqual(['`scan` is set, and has no entry.']);
});
