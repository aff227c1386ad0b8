// Real builds, once in plain steps and once in the sandbox. Their exit codes and every file must be the same.
import { startLab } from '../lab/lab.js';
import { REPO } from '../lab/layout.js';
import { boxed, COMMIT, failing, guard, pass, plain, printed, WHEEL } from './steps.js';

const manifest = (name) =>
  JSON.stringify({
    name,
    version: '1.0.0',
    dependencies: { 'lab-package-1': '1.0.0', local: 'file:local' },
    pnpm: { onlyBuiltDependencies: ['local'] },
    scripts: { prepack: 'node -p "require(\'lab-package-1\')" >built.txt' },
  });
const nodeProject = (name) => ({
  [`${name}/package.json`]: manifest(name),
  [`${name}/local/package.json`]: JSON.stringify({
    name: 'local',
    version: '1.0.0',
    scripts: { postinstall: 'echo ran >installed' },
  }),
});
const plugin = (name) => `org.apache.maven.plugins:maven-${name}-plugin:3.3.0:${name}`;

const FILES = {
  ...nodeProject('npm'),
  ...nodeProject('pnpm'),
  'cargo/Cargo.toml': '[package]\nname = "app"\nversion = "1.0.0"\n',
  'cargo/build.rs': 'fn main() { println!("cargo:rustc-env=MADE=1\\ncargo:rerun-if-env-changed=MADE"); }',
  'cargo/src/main.rs': 'fn main() { let unused = 1; println!(env!("MADE")); }',
  'go/go.mod': 'module example.com/app\ngo 1.19\n',
  'go/main.go': 'package main\nfunc main() { println("hello") }\n',
  'python/app.py': 'import tool\n',
  'maven/pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>app</artifactId><version>1</version>
    <properties><project.build.outputTimestamp>2020-01-01T00:00:00Z</project.build.outputTimestamp></properties></project>`,
  'maven/src/main/resources/app.txt': 'hello\n',
  'make/app.c': 'int main() { return VALUE; }\n',
  'make/Makefile': 'dist: app.o\n\tmkdir dist\n\tcc -o dist/app app.o\n\tln dist/app dist/twin\n',
  'cmake/app.c': '#include "version.h"\nint main() { return sizeof VERSION; }\n',
  'cmake/version.h.in': '#define VERSION "@VERSION@"\n',
  'cmake/CMakeLists.txt': `cmake_minimum_required(VERSION 3.13)\nproject(app C)
    execute_process(COMMAND git describe --tags WORKING_DIRECTORY \${CMAKE_BINARY_DIR} OUTPUT_VARIABLE VERSION OUTPUT_STRIP_TRAILING_WHITESPACE)
    configure_file(version.h.in version.h)\nadd_executable(app app.c)\ntarget_include_directories(app PRIVATE \${CMAKE_BINARY_DIR})\ninstall(TARGETS app)\n`,
  'git/README': 'hello\n',
};

/** Each script, a file that it must leave, and its exit code. */
const BUILDS = {
  npm: ['npm install --no-audit --no-update-notifier && npm pack', 'npm-1.0.0.tgz'],
  pnpm: ['pnpm install && pnpm pack', 'pnpm-1.0.0.tgz'],
  cargo: [
    'cargo build --release --offline && RUSTFLAGS=-Dwarnings cargo rustc --release --offline --target-dir /tmp/strict',
    'target/release/app',
    101,
  ],
  go: ['go build -o app .', 'app'],
  python: [
    `${WHEEL}\npython3 -m venv --without-pip .venv; PYTHONPATH=/opt/pip .venv/bin/python -m pip install -q --no-index --disable-pip-version-check tool-*.whl; rm *.whl; .venv/bin/python app.py`,
    '.venv/pyvenv.cfg',
  ],
  maven: [
    `cp -rL --symbolic-link /usr/share/maven-repo /tmp/maven; MAVEN_OPTS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' mvn -q -o -Dmaven.repo.local=/tmp/maven ${plugin('resources')} ${plugin('jar')}`,
    'target/app-1.jar',
  ],
  make: ['rm -rf dist; make dist', 'dist/twin'],
  cmake: [
    'cmake -S . -B build && cmake --build build && cmake --install build --prefix dist',
    'dist/bin/app',
  ],
  git: [
    'git -c protocol.file.allow=always submodule update --init; git clone -q .. ~/copy; (git -C ~/copy tag; git describe --tags --dirty; git submodule status) >version',
    'library/file',
  ],
};
/** These differ between two plain builds too: they hold the time, or a temporary name. */
const VARYING =
  /\/(\.modules\.yaml|\.pnpm-workspace-state.*|\.rustc_info\.json|CMake\w+\.(log|yaml)|RECORD|direct_url\.json)$/;
const LIST = `find . -name .git -prune -o -printf '%P\\t%y %m %l\\n'; find . -name .git -prune -o -type f -exec sha256sum {} + | sed -E 's|^(\\S+)  \\./(.*)|\\2\\t\\1|'`;

let lab;
beforeAll(async () => {
  lab = await startLab({ sudo: true, disk: true });
  for (const [path, text] of Object.entries(FILES))
    await lab.writeFile(`/home/runner/origin/${path}`, text, { owner: 'runner' });
  // Unpacked, pip is compiled only once.
  await lab.root(
    'python3 -m zipfile -e /usr/share/python-wheels/pip-*.whl /opt/pip; chown -R runner /opt/pip',
    { check: true },
  );
  // pnpm as its setup action leaves it. It puts its store where it can link from.
  await lab.user(
    `git init -q ~/library; cd ~/library; echo library >file; ${COMMIT}
     cd ~/origin; git init -q; git -c protocol.file.allow=always submodule -q add ~/library git/library; ${COMMIT}; git tag v1.2.3
     mkdir -p ~/setup-pnpm/node_modules/.bin; cd ~/setup-pnpm/node_modules; cp -r ${REPO}/.tools/pnpm/lib/node_modules/pnpm .; ln -s ../pnpm/bin/pnpm.cjs .bin/pnpm`,
    { check: true },
  );
});
afterAll(() => lab.stop());

async function build(step) {
  const checkout = `rm -rf /tmp/{strict,maven} ~/copy ~/.{npm,cache,local,cargo} ~/setup-pnpm/node_modules/.bin/store; git clone -q ~/origin .
    echo ~/setup-pnpm/node_modules/.bin | tee -a $GITHUB_PATH | sed s/^/PNPM_HOME=/ >>$GITHUB_ENV`;
  const steps = Object.entries(BUILDS).map(([name, [run]]) =>
    step(name, run, { ...failing, 'working-directory': name }),
  );
  const job = await pass(lab, [guard(), plain('checkout', checkout), ...steps, plain('list', LIST)], {
    env: {
      npm_config_registry: 'https://registry.example.com',
      SOURCE_DATE_EPOCH: '1600000000',
      GOFLAGS: '-ldflags=-s',
      CFLAGS: '-DVALUE=7',
    },
  });
  const files = printed(job, 'list')
    .split('\n')
    .filter((line) => !VARYING.test(line.split('\t')[0]))
    .sort();
  const outcomes = Object.keys(BUILDS).map((name) => [
    name,
    job.steps[name].code === (BUILDS[name][2] ?? 0) || job.steps[name].log,
  ]);
  return { files, outcomes };
}

test('npm, pnpm, cargo, Go, Python, Maven, make, CMake and git', async () => {
  const expected = await build(plain);
  expect(expected.outcomes).toEqual(Object.keys(BUILDS).map((name) => [name, true]));
  const paths = expected.files.map((line) => line.split('\t')[0]);
  expect(paths).toEqual(
    expect.arrayContaining(Object.entries(BUILDS).map(([name, [, file]]) => `${name}/${file}`)),
  );
  expect(new Set(paths.filter((path) => path.endsWith('/installed'))).size).toBe(2);
  expect(await build((id, run, more) => boxed(id, '--write . --read ~/library', run, more))).toEqual(
    expected,
  );
}, 240_000);
