import { composite, expression, guardWith, javascript } from '../actions/models.js';
import { layersOnDisk } from '../sandbox/steps.js';
import { HOST, jobLab } from './contenders.js';
import { interleave, pluck } from './table.js';

const inputs = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `input-${n}`,
      {
        description: 'What this input is for, and what its default does. '.repeat(2),
        required: false,
        default: n ? 'false' : expression('github.token'),
      },
    ]),
  );
const steps = (count) =>
  Array.from({ length: count }, (_, n) => ({
    if: `inputs.input-${n} != '' && runner.os == 'Linux'`,
    run: `echo "VALUE=$VALUE" >>"$GITHUB_ENV" # ${'and so on '.repeat(20)}`,
    env: Object.fromEntries(
      [1, 2, 3, 4].map((each) => [`VALUE_${each}`, expression(`inputs.input-${each}`)]),
    ),
  }));

/** Each download is searched for other manifests. */
const SOURCES = Object.fromEntries(Array.from({ length: 32 }, (_, n) => [`part-${n % 8}/${n}.js`, '']));

/** With as many inputs, steps, bytes and folders as ten popular actions have. */
const TEN = [
  ...[70, 8, 9, 9, 20, 26, 22].map((count) => javascript({ inputs: inputs(count), main: '' })),
  ...[
    [50, 12],
    [4, 14],
    [4, 1],
  ].map(([given, count]) => composite(steps(count), { inputs: inputs(given) })),
];

/** The worker logs the arguments of each process that it starts, and how long it took. */
async function timesOf(lab, runner) {
  const { stdout } = await lab.root('cat "$(ls -t Worker_* | head -1)"', {
    cwd: `${runner.dir}/_diag`,
    check: true,
  });
  const runs = [
    ...stdout.matchAll(/Arguments: '(.*?)'\n.*?Finished process .*?elapsed time 00:00:([\d.]*\d)/gs),
  ];
  return (pattern) => runs.flatMap(([, words, seconds]) => (pattern.test(words) ? seconds * 1000 : []));
}

const BESIDE = 'Empty Node process';
const guard = (lines) => guardWith(lines, { 'allowed-endpoints': HOST, wipe: 'off' });
const HOSTED = { sudo: true, disk: true, ownNode: true, onHosted: true };

/** On GitHub's own runner, with the Node that runs the benchmark. */
async function stagesIn(prepare) {
  const { lab, runner, run } = await jobLab({ ...HOSTED, real: true });
  await prepare?.(lab);
  const empty = javascript({ main: '' });
  return async () => {
    await run({
      actions: { 'example-org/empty': empty, 'actions/empty': empty },
      steps: [
        guard('true'),
        ...Array.from({ length: 12 }, (_, n) => ({ uses: `${n % 2 ? 'actions' : 'example-org'}/empty@v1` })),
      ],
    });
    const times = await timesOf(lab, runner);
    return { inside: times(/_jobguard/), outside: times(/actions\/empty/) };
  };
}

export async function actions(plan) {
  const contenders = { memory: await stagesIn(), disk: await stagesIn(layersOnDisk) };
  const { memory, disk } = await interleave(contenders, plan.rounds(41));
  // A stage is compared with the trusted one that follows it, since the machine's speed changes between jobs.
  const line = (work, jobs, [from, to], atMost) => {
    const [inside, theirs] = ['inside', 'outside'].map((key) =>
      jobs.flatMap((job) => job[key].slice(from, to)),
    );
    return { work, ours: inside.map((ms, index) => ms - theirs[index]), beside: BESIDE, theirs, atMost };
  };
  return [
    line("Added to an empty action's stage by `sandbox-actions`", memory, [1], 3.5),
    line('The same with the layers on disk', disk, [1]),
    line("The same for a job's first, which starts a filter", disk, [0, 1]),
  ];
}

/** A difference between two jobs needs many rounds, and so the stand-in runner, whose jobs are short. */
export async function manifests(plan, ten = TEN) {
  const { lab, run } = await jobLab(HOSTED);
  const unused = [];
  for (const [n, files] of ten.entries()) {
    const from = `/srv/action-${n}`;
    for (const [path, text] of Object.entries({ ...SOURCES, ...files }))
      await lab.writeFile(`${from}/${path}`, text);
    unused.push({ id: `action-${n}`, uses: { from }, if: false });
  }
  const count = 'grep -l -e _jobguard/ "$RUNNER_TEMP"/../_actions/example-org/action-*/v1/action.yml | wc -l';
  const sample = (lines, rewritten) => async () => {
    const rewrites = { run: `test "$(${count})" = ${rewritten}` };
    const { steps } = await run({ steps: [guard(lines), ...unused, rewrites, { id: 'node', uses: {} }] });
    return { pre: steps['guard:pre'].ms, node: steps.node.ms };
  };
  const { on, off } = await interleave(
    { on: sample('example-org/node --trusted', ten.length), off: sample('false', 0) },
    plan.rounds(151),
  );
  const ours = on.map(({ pre }, round) => pre - off[round].pre);
  const work = 'Added to `pre` by rewriting ten manifests';
  return [{ work, ours, beside: BESIDE, theirs: pluck(off, 'node'), atMost: 1 }];
}
