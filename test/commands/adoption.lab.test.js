// From unguarded workflows to enforcing ones, with no edit by hand, on GitHub's own runner.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startLab } from '../lab/lab.js';
import { withRepository } from '../lab/repository.js';
import { GUARD, folderWith, jobguard } from './cli.js';

const FILE = '.github/workflows/ci.yml';
// Each job ends with a call that only the enforced run makes, as a dependency that has gone bad would.
const STRAY = `      - if: vars.STRAY
        run: if curl -sS --max-time 5 https://denied.example.com/; then exit 1; fi`;
const WORKFLOW = `on: [push, release]
permissions:
  contents: read
jobs:
  test:
    name: Test on \${{ matrix.os }}
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest]
    steps:
      - uses: actions/checkout@v7
      - uses: example-org/notify@v1
      - run: ./test.sh
${STRAY}
  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: example-org/notify@v1
      - run: ./image.sh # nothing here shows that it needs Docker
${STRAY}
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: make dist
        shell: /var/lib/jobguard/sandbox --write dist {0}
      - uses: ${GUARD.replace('@', '/verify@')}
        with:
          scan: dist
      - run: 'curl -fsS -H "Authorization: $TOKEN" -T dist/app https://git.example.com/files/app'
        env:
          TOKEN: \${{ secrets.DEPLOY_TOKEN }}
${STRAY}
`;
const FILES = {
  'test.sh': '#!/bin/sh\ncurl -fsS https://registry.example.com/lab-package-1\n',
  'image.sh': '#!/bin/sh\ndocker run --rm busybox wget -qO- http://a.cdn.example.com/\n',
  Makefile: 'dist:\n\tmkdir -p dist\n\tcurl -fsS -o dist/app https://db.example.com/\n.PHONY: dist\n',
};
const NOTIFY = {
  'action.yml': 'name: notify\nruns: { using: node24, main: main.js }\n',
  'main.js': "fetch('https://allowed.example.com/').then((answer) => answer.text()).then(console.log);",
};
const HOSTS = {
  test: ['allowed.example.com', 'registry.example.com'],
  image: ['a.cdn.example.com', 'allowed.example.com'],
  release: ['db.example.com', 'git.example.com'],
};

let lab;
beforeAll(async () => {
  lab = await startLab({ hosted: true, real: true });
  await lab.startDocker();
});
afterAll(() => lab.stop());

test('init, an audited run, suggest --write --enforce, and a passing enforced run', async () => {
  const folder = folderWith({ [FILE]: WORKFLOW });
  async function runAll(vars) {
    const workflow = readFileSync(join(folder, FILE), 'utf8');
    for (const [id, hosts] of Object.entries(HOSTS)) {
      await lab.world.clear();
      const scenario = await withRepository(lab, FILES, id === 'release' ? 'release' : 'push', {
        hosted: true,
      });
      const job = await lab.runJob({
        scenario,
        workflow,
        id,
        vars,
        secrets: { DEPLOY_TOKEN: 'marker-123456' },
        actions: { 'example-org/notify@v1': NOTIFY },
      });
      expect(job.conclusion === 'success' ? '' : job.log).toBe('');
      const reached = (await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name);
      expect(reached).toEqual(expect.arrayContaining(hosts));
      expect(reached).not.toContain('denied.example.com');
      if (vars.STRAY) expect(job.log).toMatch(/Blocked \(1\)[^]*denied\.example\.com/);
      writeFileSync(join(folder, `${id}.log`), job.log);
    }
  }

  expect(jobguard(['init', '--uses', GUARD, '--write'], folder).status).toBe(0);
  expect(jobguard(['lint', '--allow-audit'], folder).stdout).toContain('0 errors, 0 warnings');
  await runAll({});

  const logs = Object.keys(HOSTS).map((id) => `${id}.log`);
  expect(jobguard(['suggest', '--write', '--enforce', ...logs], folder)).toEqual({
    status: 0,
    stdout: expect.stringContaining('Wrote 1 file.'),
    stderr: '',
  });
  expect(jobguard(['lint'], folder).stdout).toContain('0 errors, 0 warnings, 0 notices');
  const { jobs } = parse(readFileSync(join(folder, FILE), 'utf8'));
  for (const [id, hosts] of Object.entries(HOSTS)) {
    const list = jobs[id].steps[0].with['allowed-endpoints'];
    expect(list.replace(/:\d+/g, '').trim().split('\n')).toEqual(['@github', ...hosts]);
  }
  expect(jobs.image.steps[0].with['sandbox-actions']).toBe(
    'example-org/notify --allow allowed.example.com:443',
  );
  await runAll({ STRAY: 'yes' });
}, 240_000);
