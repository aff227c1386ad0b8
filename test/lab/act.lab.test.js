import { runAct } from './act.js';
import { startLab, until } from './lab.js';
import { ACTION } from './layout.js';

const workflow = (egressPolicy) => `name: CI
on: push
permissions: {}
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - id: guard
        uses: ${ACTION}
        with:
          egress-policy: '${egressPolicy}'
          allowed-endpoints: |
            allowed.example.com
            git.example.com
      - run: |
          echo "verdict $VERDICT on $(node --version)"
          curl --silent --show-error https://allowed.example.com
          git clone --quiet https://git.example.com/example.git allowed
          cat allowed/README.md
        env:
          VERDICT: \${{ steps.guard.outputs.verdict }}
      - run: |
          curl --silent https://other.example.com || echo "curl ended with $?"
          git clone --quiet https://denied.example.com/example.git denied || echo "git ended with $?"
`;

let lab;
beforeAll(async () => (lab = await startLab({ sudo: true, node: 24 })));
beforeEach(() => lab.world.clear());
afterAll(() => lab.stop());

async function run(egressPolicy) {
  const { code, log, jobs } = await runAct(lab, {
    files: { '.github/workflows/ci.yml': workflow(egressPolicy) },
  });
  expect({ code, result: jobs.build?.result, log }).toEqual({ code: 0, result: 'success', log });
  const names = (await lab.world.arrivals()).map(({ name }) => name);
  return { log, names: [...new Set(names)].filter((name) => name?.endsWith('.example.com')).sort() };
}

test('with the filter off, curl and git reach every host', async () => {
  const { log, names } = await run('off');
  expect(log).toMatch(/^hello from other.example.com$/m);
  expect(names).toEqual([
    'allowed.example.com',
    'denied.example.com',
    'git.example.com',
    'other.example.com',
  ]);
});

test('under act on Node 24, curl and git reach the allowed hosts and fail on others', async () => {
  const { log, names } = await run('block');
  expect(log).toMatch(/^verdict pass on v24\./m);
  expect(log).toMatch(/^hello from allowed.example.com$/m);
  expect(log).toMatch(/^hello from git$/m);
  expect(log).toMatch(/^curl ended with 6$/m);
  expect(log).toMatch(/^git ended with 128$/m);
  expect(names).toEqual(['allowed.example.com', 'git.example.com']);
  await until(async () => (await lab.root('nft list tables')).stdout === '');
});
