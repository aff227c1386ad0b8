// Most tests run on the stand-in runner. These jobs run on both, and must give the same result.
import { startLab } from '../lab/lab.js';

let lab;
let runners;
beforeAll(async () => {
  lab = await startLab({ real: true });
  runners = [lab.runner, await lab.addRunner()];
});
afterAll(() => lab.stop());

/** Runs the job on both, compares what `view` takes from each result, and gives that. */
async function agreed(job, view) {
  const results = [];
  for (const runner of runners) results.push(view(await lab.runJob({ runner, ...job })));
  expect(results[1]).toEqual(results[0]);
  return results[0];
}

const tried = (id, step) => ({ id, 'continue-on-error': true, ...step });
/** The steps, and a last one that prints the outcome of each. */
const withOutcomes = (steps) => [
  ...steps,
  { id: 'outcomes', run: `echo ${steps.map(({ id }) => `${id}=\${{ steps.${id}.outcome }}`).join(' ')}` },
];
const failedIn = ({ steps }) => steps.outcomes.log.match(/[\w-]+(?==failure)/g);

test("a failed pre, and a later step's state, outputs and variables", async () => {
  const add = (file, text) => `require('fs').appendFileSync(process.env.${file}, '${text}\\n');`;
  const other = {
    pre: add('GITHUB_STATE', 'kept=state') + add('GITHUB_ENV', 'ADDED=variable'),
    post: 'console.log(process.env.STATE_kept)',
  };
  const steps = [
    { id: 'first', uses: { pre: 'process.exit(1)', post: '' } },
    { id: 'other', uses: other },
    { id: 'always', if: 'always()', run: 'echo word=output >>"$GITHUB_OUTPUT"' },
    { id: 'failure', if: 'failure()', run: 'echo $ADDED ${{ steps.always.outputs.word }}' },
  ];
  const seen = await agreed({ steps }, ({ conclusion, started, log }) => ({
    conclusion,
    started,
    printed: log.match(/^(variable.*|state)$/gm),
  }));
  expect(seen).toEqual({
    conclusion: 'failure',
    started: ['first:pre', 'other:pre', 'always', 'failure', 'other:post', 'first:post'],
    printed: ['variable output', 'state'],
  });
});

test('`shell` is a program and a .NET format string', async () => {
  const shells = {
    words: '/usr/bin/printf [%s]\\n "a b" \'c d\' e\\"f "g""h" "" $HOME\t{0}',
    doubled: '/usr/bin/printf [%s]\\n {{a,b}} {0} {0}',
    newline: '/usr/bin/printf [%s]\\n first\nsecond {0}\n',
    bash: 'bash',
    braces: '/usr/bin/printf [%s]\\n {a,b} {0}',
    unpaired: '/usr/bin/printf [%s]\\n } {0}',
    second: '/usr/bin/printf [%s]\\n {1} {0}',
    none: '/usr/bin/printf [%s]\\n',
    quoted: '"/usr/bin/printf" [%s]\\n {0}',
  };
  const run = 'echo "[$0]"; shopt -qo pipefail';
  const steps = withOutcomes(Object.entries(shells).map(([id, shell]) => tried(id, { shell, run })));
  const argumentsOf = ({ log }) => log.replace(/\/home\/\S+\/_temp\/[\w-]+/g, 'FILE').match(/^\[[^]*?\]$/gm);
  const seen = await agreed({ steps }, (job) => ({
    failed: failedIn(job),
    printed: Object.keys(shells).flatMap((id) => [argumentsOf(job.steps[id])?.join('') ?? []].flat()),
  }));
  expect(seen).toEqual({
    failed: ['braces', 'unpaired', 'second', 'none', 'quoted'],
    printed: [
      '[a b][\'c][d\'][e"f][g"h][][$HOME][FILE]',
      '[{a,b}][FILE][FILE]',
      '[first\nsecond][FILE\n]',
      '[FILE.sh]',
    ],
  });
});

test('stop-commands, set-env, add-path and problem matchers', async () => {
  const problemMatcher = [
    { owner: 'line', pattern: [{ regexp: '^(warning|error) at (.*)', severity: 1, message: 2 }] },
    {
      owner: 'list',
      severity: 'notice',
      pattern: [
        { regexp: '^In (.*)', file: 1 },
        { regexp: '^- (.*)', message: 1, loop: true },
      ],
    },
  ];
  const print = (id, lines, env) =>
    tried(id, { env: { ...env, TEXT: lines.join('\n') }, run: 'echo "${TEXT//@/::}"' });
  const steps = withOutcomes([
    print('stopped', [
      '@stop-commands@pause',
      '@error@hidden',
      '@pause@',
      '@notice@resumed',
      '@stop-commands@again',
    ]),
    print('next', ['@warning@a new step']),
    print('bad-token', ['@stop-commands@error']),
    print('set-env', ['@set-env name=REFUSED@1']),
    print('add-path', ['@add-path@/refused']),
    print('allowed', ['@set-env name=TAKEN@1', '@add-path@/taken'], {
      ACTIONS_ALLOW_UNSECURE_COMMANDS: 'true',
    }),
    { id: 'variables', run: 'echo "$REFUSED,$TAKEN,${PATH%%:*}"' },
    print('missing', ['@add-matcher@missing.json']),
    { id: 'write', env: { TEXT: JSON.stringify({ problemMatcher }) }, run: 'echo "$TEXT" >matcher.json' },
    print('add', ['@add-matcher@matcher.json']),
    print('matched', ['warning at one', 'In a', '- two', '- three', 'other', '- alone']),
    print('removed', ['@remove-matcher owner=line@', 'error at four']),
  ]);
  const seen = await agreed({ steps }, (job) => ({
    failed: failedIn(job),
    logs: ['stopped', 'variables', 'matched'].map((id) => job.steps[id].log),
    // The rest of a refusal is the runner's own wording.
    annotations: job.annotations.map(
      ({ step, level, message }) => `${step} ${level} ${message.slice(0, 14)}`,
    ),
  }));
  expect(seen.failed).toEqual(['bad-token', 'set-env', 'add-path', 'missing']);
  expect(seen.logs[1]).toBe(',1,/taken\n');
  expect(seen.annotations.filter((each) => !each.includes(' error '))).toEqual([
    ...['stopped notice resumed', 'next warning a new step'],
    ...['matched warning one', 'matched notice two', 'matched notice three'],
  ]);
});

test("a killed worker's standard error is the job's annotation", async () => {
  const steps = [{ run: 'echo the reason >/proc/$PPID/fd/2; kill -KILL $PPID' }];
  expect(await agreed({ steps }, ({ conclusion, annotations }) => ({ conclusion, annotations }))).toEqual({
    conclusion: 'failure',
    annotations: [{ level: 'error', message: 'the reason' }],
  });
});
