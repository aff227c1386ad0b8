import { boxed, layersOnDisk, plain } from '../sandbox/steps.js';
import { HOST, jobLab } from './contenders.js';
import { interleave, pluck } from './table.js';

const REGISTRY = 'registry.example.com';
const guard = { uses: 'jobguard', with: { 'allowed-endpoints': `${HOST} ${REGISTRY}`, wipe: 'off' } };
const FILL = `for (let n = 0; n < process.argv[1]; n++) {
  const folder = 'package-' + Math.floor(n / 1000) + '/folder-' + Math.floor(n / 50);
  if (n % 50 === 0) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(folder + '/file-' + n + '.js', '');
}`;

/** On the Node that runs the benchmark: conda-forge's starts slowly, which would flatter the ratio. */
export async function sandbox(plan) {
  const { lab, runner, run } = await jobLab({ sudo: true, disk: true, ownNode: true });
  await layersOnDisk(lab);
  const files = plan.size(100_000);
  const big = `${runner.workFolder}/big/big`;
  for (const folder of [big, runner.workspace()])
    await lab.user(`mkdir -p ${folder}/.github; git init -q ${folder}`, { check: true });
  await lab.user(['node', '-e', FILL, String(files)], { cwd: big, check: true, timeoutMs: 300_000 });
  await lab.root(['sync', '--file-system', big], { timeoutMs: 300_000 });
  const flag = `--allow ${HOST}`;
  const sample = (GITHUB_WORKSPACE) => async () => {
    const steps = [
      guard,
      boxed('first', '', 'true'),
      boxed('later', '', 'true'),
      boxed('new-list', flag, 'true'),
      boxed('allow', flag, 'true'),
      { id: 'node', uses: { main: '' } },
    ];
    const job = await run({ steps, context: { GITHUB_WORKSPACE } });
    return Object.fromEntries(Object.entries(job.steps).map(([id, { ms }]) => [id, ms]));
  };
  const rounds = plan.rounds(21);
  const { small, large } = await interleave(
    { small: sample(runner.workspace()), large: sample(big) },
    rounds,
  );
  const line = (id, work, atMost) => ({
    work,
    ours: pluck(small, id),
    beside: 'Empty Node process',
    theirs: pluck(small, 'node'),
    atMost,
  });
  return [
    line('later', 'An empty sandboxed step', 4),
    line('allow', 'The same with `--allow`', 4),
    line('first', "A job's first sandboxed step, straight after the guard", 5),
    line('new-list', 'A later one with a new `--allow`, which starts a filter'),
    {
      work: `An empty sandboxed step, ${files.toLocaleString('en')} files`,
      ours: pluck(large, 'later'),
      beside: 'An empty workspace',
      theirs: pluck(small, 'later'),
      atMost: 1.1,
    },
    { ...line('later', 'The same, beside Node', 4), ours: pluck(large, 'later') },
  ];
}

export async function sandboxNpm(plan) {
  const { lab, run } = await jobLab({ sudo: true, disk: true, ownNode: true });
  await layersOnDisk(lab);
  const total = plan.size(500);
  const dependencies = Object.fromEntries(
    Array.from({ length: total }, (_, n) => [`lab-package-${n}`, '1.0.0']),
  );
  const options = `--silent --no-audit --no-fund --no-update-notifier --registry https://${REGISTRY}`;
  const env = { NODE_EXTRA_CA_CERTS: '/etc/ssl/certs/ca-certificates.crt' };
  const lock = `echo '${JSON.stringify({ dependencies })}' >package.json; npm install --package-lock-only ${options}`;
  await run({ steps: [plain('lock', lock, { env })] });
  const script = `npm ci ${options}; test "$(ls node_modules | wc -l)" = ${total}`;
  const sample = (step) => async () =>
    (await run({ steps: [guard, plain('clear', 'rm -rf node_modules ~/.npm; sync --file-system .'), step] }))
      .steps.ci.ms;
  const samples = await interleave(
    {
      layer: sample(boxed('ci', `--allow ${REGISTRY}`, script, { env })),
      written: sample(boxed('ci', `--allow ${REGISTRY} --write .`, script, { env })),
      theirs: sample(plain('ci', script, { env })),
    },
    plan.rounds(45),
  );
  const line = (work, ours) => ({ work, ours, beside: 'A plain step', theirs: samples.theirs, atMost: 1.1 });
  return [
    line(`\`npm ci\` of ${total} packages, sandboxed`, samples.layer),
    line('The same with `--write .`', samples.written),
  ];
}
