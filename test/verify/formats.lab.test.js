// Each format is made by the program that makes it in a real release.
import { startLab } from '../lab/lab.js';
import { scanOf, TOKEN } from './fixture.js';

let lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab.stop());

const SPEC = `Name: a\nVersion: 1\nRelease: 1\nSummary: a\nLicense: MIT\nBuildArch: noarch\n%description\na
%install\ncp -r $S/root/usr %{buildroot}\n%files\n/usr`;
const HELPERS = `
  D=$PWD; cd $S; mkdir -p root/usr root/DEBIAN
  printf 'Package: a\\nVersion: 1\\nArchitecture: all\\nMaintainer: a\\nDescription: a\\n' > root/DEBIAN/control
  (seq 3000; echo "$CONTENT"; seq 3000) > t; echo x > root/usr/odd; cp t root/usr; echo "${SPEC}" > spec
  gzip < t > a-name-of-over-sixteen.gz; printf x > odd; zip -q t.zip t; tar czf t.tgz t
  brotli() { node -e 'process.stdout.write(zlib.brotliCompressSync(fs.readFileSync(0)))'; }
  script() { echo '#!/bin/sh'; seq \${1:-3} | sed 's/^/# /'; echo 'exit'; }
  rpm() { rpmbuild --quiet -bb -D "_topdir $S/rpm" -D "_binary_payload $1" -D '__os_install_post %nil' spec >&2; cat rpm/RPMS/*/*; }
  deb() { dpkg-deb -Z$1 -b root a.deb >&2; cat a.deb; }`;

/** A file's name, what makes it, and the member in which the content lies. */
const PACKED = [
  ['a.xz', 'xz < t', ''],
  ['a.lzma', 'lzma < t', ''],
  ['a.zst', 'echo first | zstd; zstd < t', ''],
  ['a.bz2', 'bzip2 < t', ''],
  ['a.lz4', 'lz4 < t', ''],
  ['a.br', 'brotli < t', ''],
  ['a.tar.br.gz', 'tar c t | brotli | gzip', '!/t'],
  ['a.a', 'ar rc a.a odd a-name-of-over-sixteen.gz; cat a.a', '!/a-name-of-over-sixteen.gz'],
  ['xz.deb', 'deb xz', '!/data.tar.xz!/usr/t'],
  ['zstd.deb', 'deb zstd', '!/data.tar.zst!/usr/t'],
  ['gzip.rpm', 'rpm w9.gzdio', '!/payload!/usr/t'],
  ['zstd.rpm', 'rpm w3.zstdio', '!/payload!/usr/t'],
  ['initrd', 'echo odd | busybox cpio -oH newc; echo t | busybox cpio -oH newc | xz', '!/rest!/t'],
  ['a.run', 'script; cat t.tgz', '!/t'],
  ['long.run', 'script 90000; xz < t', ''],
  ['tar.run', 'script; tar c t.zip', '!/t.zip!/t'],
  ['a.jar', 'script; cat t.zip', '!/t'],
  ['a.pyz', '(echo "#!/usr/bin/python3"; cat t.zip) > a.pyz; zip -qA a.pyz; cat a.pyz', '!/t'],
  ['a.exe', 'echo note | zip -qz t.zip; cat /bin/true t.zip', '!/t'],
  ['run.tar', '(script; cat t.tgz) > a.run; tar c a.run', '!/a.run!/t'],
  ['exe.tgz', '(head -c 9M /dev/zero; cat t.zip) > a.exe; tar cz a.exe', '!/a.exe!/t'],
  ['bzip2.zip', 'zip -qZ bzip2 b.zip t; cat b.zip', '!/t'],
];
const ALL = `${HELPERS}\n${PACKED.map(([name, make]) => `(${make}) > $D/${name}`).join('\n')}`;

test('a secret is found in each format, and the same files pass without it', async () => {
  const dirty = await scanOf(lab, `CONTENT=$T; ${ALL}`);
  const expected = PACKED.map(([name, , member]) => `dist/${name}${member} holds the job's token.`);
  expect(dirty.errors.sort()).toEqual(expected.sort());
  const clean = await scanOf(lab, `cp ${dirty.top}/work/dist/* .`, { token: TOKEN.toUpperCase() });
  expect([clean.errors, clean.record.scan.unopened]).toEqual([[], []]);
});

test('each of them stops the job if it is cut short', async () => {
  const cut = PACKED.filter(([name]) => !/\.(exe|pyz)$|^run.tar/.test(name)).map(([name]) => `dist/${name}`);
  const build = `CONTENT=x; ${ALL}\ncd $D; for f in *; do truncate -s -$([ $f = tar.run ] && echo 9000 || echo 201) $f; done`;
  const { record } = await scanOf(lab, build, { scan: cut.join(' ') });
  expect([...new Set(record.scan.unopened.map(({ path }) => path.replace(/!.*/, '')))]).toEqual(cut);
  expect(record.verdict).toBe('fail');
});

const SHUT = `
  seq 200000 > $S/n; printf '7z\\xbc\\xaf\\x27\\x1c..' > a.7z; zip -qj -P word b.zip $S/n; tar cf c.tar a.7z
  (echo '#!/bin/bash'; echo exit; printf 'x\\0y') > d.run; (bzip2 < $S/n; echo more) > e.bz2; head -c 9 /dev/zero > f.dmg
  (gzip < $S/n; head -c 1M /dev/zero; xz < /dev/null) > g.gz; (echo '#!/bin/sh'; xz < /dev/null; cat b.zip) > h.run`;

test('what cannot be opened stops the job, and still has its digest', async () => {
  const { errors, record, top } = await scanOf(lab, SHUT);
  expect(errors.map((seen) => seen.replace(' was not searched in full', ''))).toEqual([
    'dist/a.7z: it is packed as 7z.',
    'dist/b.zip!/n: it is encrypted.',
    'dist/c.tar!/a.7z: it is packed as 7z.',
    'dist/d.run: it has data of an unknown kind behind its script.',
    expect.stringMatching(/^dist\/e.bz2: .*trailing garbage/),
    'dist/f.dmg: it is packed as dmg.',
    'dist/g.gz: other data follows it.',
    expect.stringMatching(/^dist\/h.run: .*xz/),
  ]);
  const { stdout } = await lab.user('sha256sum dist/*', { cwd: `${top}/work` });
  expect(record.scan.files.map(({ sha256, path }) => `${sha256}  ${path}\n`).join('')).toBe(stdout);
});

test('allow-unopened lets through only what it names, and no secret that can be seen', async () => {
  const { errors, record } = await scanOf(lab, `${SHUT}; echo $T >> a.7z`, {
    'allow-unopened': '**/*.7z, dist/b.zip dist/*.{run,bz2,gz}',
    'allow-secrets': 'dist/f.dmg',
  });
  expect(errors).toEqual(["dist/a.7z holds the job's token.", expect.stringContaining('dist/f.dmg was not')]);
  expect(record.scan.unopened).toHaveLength(8);
});

test('texts and programs that only resemble an archive pass', async () => {
  const { errors } = await scanOf(
    lab,
    `echo 'Demat, penaos emañ kont?' > messages.br; printf '#!/usr/bin/env node\\n"\\0"' > cli.js; : > empty.br
     (echo x | gzip; head -c 1M /dev/zero) > padded.gz
     cp -L /usr/bin/xz /usr/bin/zip /usr/bin/zcat /usr/lib/*/libc_nonshared.a .; printf ']\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0' > numbers`,
  );
  expect(errors).toEqual([]);
});

test('the limit holds for a program too, and a missing one is named', async () => {
  await lab.root('mv /usr/bin/lz4 /usr/bin/lz4.gone', { check: true });
  const { errors } = await scanOf(lab, 'head -c 257M /dev/zero | zstd > a.zst; echo x | lz4.gone > b.lz4');
  await lab.root('mv /usr/bin/lz4.gone /usr/bin/lz4', { check: true });
  expect(errors).toEqual([
    'dist/a.zst was not searched in full: it unpacks to more than 256 MiB.',
    'dist/b.lz4 was not searched in full: it needs the program lz4, which is not in /usr/bin.',
  ]);
});
