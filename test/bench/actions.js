import { composite, expression, guardWith, javascript } from '../actions/models.js';
import { HOST, jobLab } from './contenders.js';
import { interleave } from './table.js';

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

/** On GitHub's own runner, with the Node that runs the benchmark. */
export async function actions(plan, manifests = TEN) {
  const { lab, runner, run } = await jobLab({
    sudo: true,
    disk: true,
    ownNode: true,
    onHosted: true,
    real: true,
  });
  const ten = Object.fromEntries(
    manifests.map((files, n) => [`example-org/action-${n}`, { ...SOURCES, ...files }]),
  );
  const empty = javascript({ main: '' });
  const sample = (lines) => async () => {
    await run({
      actions: { ...ten, 'example-org/empty': empty, 'actions/empty': empty },
      steps: [
        guardWith(lines, { 'allowed-endpoints': HOST, wipe: 'off' }),
        ...Object.keys(ten).map((name) => ({ uses: `${name}@v1`, if: false })),
        ...Array.from({ length: 8 }, (_, n) => ({ uses: `${n % 2 ? 'actions' : 'example-org'}/empty@v1` })),
      ],
    });
    const times = await timesOf(lab, runner);
    const [pre] = times(/dist\/pre\//);
    return { pre, stages: times(/_jobguard|example-org\/empty/), nodes: times(/actions\/empty/) };
  };
  const { on, off } = await interleave({ on: sample('true'), off: sample('false') }, plan.rounds(21));
  const line = (work, ours, theirs, atMost) => ({ work, ours, beside: 'Empty Node process', theirs, atMost });
  // A stage is compared with the trusted one that follows it, since the machine's speed changes between jobs.
  const stages = (from, to) => {
    const [inside, outside] = ['stages', 'nodes'].map((key) => on.flatMap((job) => job[key].slice(from, to)));
    return [inside.map((ms, index) => ms - outside[index]), outside];
  };
  const added = on.map(({ pre }, round) => pre - off[round].pre);
  return [
    line("Added to an empty action's stage by `sandbox-actions`", ...stages(1), 3.5),
    line("The same for a job's first, which starts a filter", ...stages(0, 1)),
    line(
      'Added to `pre` by rewriting ten manifests',
      added,
      off.map(({ nodes }) => nodes[1]),
      1,
    ),
  ];
}
