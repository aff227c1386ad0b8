// The walk-through, the recipes and the README's release job, with not a character changed, on the hosted profile.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse, stringify } from 'yaml';
import { ROOT, folderWith, jobguard } from '../commands/cli.js';
import { expectPassed } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';
import { withRepository } from '../lab/repository.js';
import { notUploaded } from './fixture.js';
import { npmProject, PROJECTS, useDefaultRegistries } from './projects.js';

const FILE = '.github/workflows/ci.yml';

/** The code blocks in `language` under a page's heading. */
function blocksOf(page, heading, language = 'yaml') {
  const sections = readFileSync(join(ROOT, page), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, text]) => text,
  );
}

let lab;
beforeAll(async () => {
  lab = await startLab({ hosted: true, real: true });
  await useDefaultRegistries(lab);
  await lab.startDocker();
});
afterAll(() => lab.stop());

async function run(workflow, files, { event = 'push', ...more } = {}) {
  await lab.world.clear();
  const scenario = await withRepository(lab, files, event, { hosted: true });
  return lab.runJob({ scenario, workflow, ...more });
}
const reached = async () => (await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name);

/** The lab's kernel may lack Yama, which is the one warning that a recipe may get. */
function expectClean(job, expected = []) {
  expectPassed(job);
  const annotations = job.annotations.filter(({ message }) => !message.includes('ptrace_scope'));
  expect([annotations.map(({ title }) => title?.replace('jobguard: ', '')), notUploaded(job)]).toEqual([
    expected,
    [],
  ]);
}

/** In a block, a line of three dots stands for any lines. */
function expectShown(output, blocks) {
  expect(blocks).not.toEqual([]);
  for (const part of blocks.flatMap((block) => block.split(/^\.\.\.\n/m))) expect(output).toContain(part);
}

test('the walk-through', async () => {
  const page = 'docs/walkthrough.md';
  const folder = folderWith({ [FILE]: blocksOf(page, 'The workflow')[0] });
  const workflow = () => readFileSync(join(folder, FILE), 'utf8');
  const actions = {
    'example-org/coverage': {
      'action.yml': 'name: coverage\nruns: { using: node24, main: main.js }\n',
      'main.js': "fetch('https://coverage.example.com/').then((answer) => answer.text());",
    },
  };
  await lab.world.setDns('coverage.example.com', { A: ['203.0.113.10'] });

  /** Runs the section's command, and without `--write` too, which must print the section's diff. */
  function edit(heading) {
    const args = /^jobguard (.*)/m.exec(blocksOf(page, heading, 'sh')[0])[1].split(' ');
    const preview = args.filter((word) => word !== '--write');
    expectShown(jobguard(preview, folder).stdout, blocksOf(page, heading, 'diff'));
    expect(jobguard(args, folder).status).toBe(0);
  }

  edit('1. Add the guard');
  expect(jobguard(['lint', '--allow-audit'], folder).stdout).toContain('0 errors, 0 warnings');

  const audited = await run(workflow(), npmProject(), { actions });
  expectPassed(audited);
  expectShown(audited.log, blocksOf(page, '2. Run it once', 'text'));

  writeFileSync(join(folder, 'run.log'), audited.log);
  edit('3. Enforce');

  const [start, warning, refusal] = blocksOf(page, '4. See it work', 'text');
  const stray = npmProject({ test: 'curl -s https://denied.example.com || true' });
  const enforced = await run(workflow(), stray, { actions });
  expectPassed(enforced);
  expectShown(enforced.log, [start, warning]);
  expect(enforced.log).toMatch(/denied\.example\.com .* step-4 +curl \(widgets@1\.0\.0\)/);
  expect(await reached()).toEqual(expect.arrayContaining(['registry.example.com', 'coverage.example.com']));
  expect(await lab.world.arrivals({ name: 'denied.example.com' })).toEqual([]);

  const refused = await run(workflow(), npmProject(), { actions, event: 'fork-pull-request' });
  expect(refused.started).toEqual(['step-1:pre']);
  expectShown(refused.log, [refusal]);
}, 240_000);

test.each(Object.entries(PROJECTS))(
  'the recipe for %s',
  async (heading, [project, hosts, printed, notices]) => {
    const [first] = blocksOf('docs/recipes.md', 'npm');
    const [recipe] = blocksOf('docs/recipes.md', heading);
    const whole = parse(first);
    if (recipe !== first) whole.jobs.test.steps = parse(recipe);
    const workflow = stringify(whole);
    expect(jobguard(['lint'], folderWith({ [FILE]: workflow })).stdout).toContain('0 errors, 0 warnings');

    const job = await run(workflow, await project(lab));
    expectClean(job, notices);
    expect(job.log).toMatch(printed);
    expect(await reached()).toEqual(expect.arrayContaining(hosts));
  },
);

test('the release recipe packs without the OIDC token, and publishes that file with it', async () => {
  const files = npmProject({
    prepack:
      'echo "OIDC token: ${ACTIONS_ID_TOKEN_REQUEST_TOKEN:-none}" >built.txt; echo dry-run=true >.npmrc',
    ...Object.fromEntries(['prepublishOnly', 'publish', 'postpublish'].map((name) => [name, 'exit 1'])),
  });
  // The lab's Node is 24 already.
  const actions = {
    'actions/setup-node': {
      'action.yml': `inputs: { node-version: {}, package-manager-cache: {} }\nruns: { using: node24, main: main.js }\n`,
      'main.js': '',
    },
  };
  const [workflow] = blocksOf('docs/recipes.md', 'A release');
  expectClean(await run(workflow, files, { event: 'release', actions }));
  const published = await lab.world.arrivals({ kind: 'package', name: 'widgets' });
  expect(published.map(({ data }) => gunzipSync(Buffer.from(data, 'base64')).toString())).toEqual([
    expect.stringContaining('OIDC token: none\n'),
  ]);
});

test("the README's release job packs without the secret, and publishes that file with it", async () => {
  await lab.world.setDns('packages.example.com', { A: ['203.0.113.13'] });
  const Makefile = `dist:
\tmkdir dist
\tcurl -sS https://packages.example.com >package
\techo "token: $\${TOKEN:-none}" >>package
\ttar -cf dist/app.tar package
`;
  const [workflow] = blocksOf('README.md', 'A release job');
  const job = await run(workflow, { Makefile }, { event: 'release', secrets: { TOKEN: 'marker-123456' } });
  expectClean(job);
  expect(job.log).toContain('scanned 1 file');
  expect(await lab.world.arrivals({ kind: 'file' })).toMatchObject([
    {
      path: '/files/app.tar',
      data: expect.stringContaining('hello from packages.example.com\ntoken: none\n'),
    },
  ]);
});
