// Under GitHub's own runner: the workflow's variables, which only its log tells from secrets, and workflow commands.
import { startLab } from '../lab/lab.js';
import { boxed, failing, guard, plain, printed } from './steps.js';

const MATCHER = JSON.stringify({
  problemMatcher: [{ owner: 'build', severity: 'warning', pattern: [{ regexp: '^NOTE (.*)$', message: 1 }] }],
});
const COMMANDS = String.raw`echo '${MATCHER}' >$RUNNER_TEMP/matcher.json; echo "::add-matcher::$RUNNER_TEMP/matcher.json"; echo NOTE inside
  echo '::notice::kept'; echo '::add-mask::masked-word'; echo '::set-output name=old::1'; echo new=2 >>$GITHUB_OUTPUT
  echo '::set-env name=A::1'; echo ' ::SET-ENV name=B::1' >&2; echo 'x ##[set-env name=C]1'; printf 'x\r::set-env name=D::1\n'
  printf '\xc2\xa0::add-path::/planted\n'; echo '::remove-matcher owner=job::'; printf '::set-'; sleep 0.05; echo 'env name=E::1'
  echo '::stop-commands::pause'; echo '::error::only text'; echo '::pause::'; echo '::notice::resumed'`;
const SHOW = 'env | grep -E "^(T_|t[.-])" | LC_ALL=C sort';

let job;
beforeAll(async () => {
  const lab = await startLab({ sudo: true });
  try {
    const runner = await lab.addRunner({
      name: 'real',
      real: true,
      env: { ACTIONS_ALLOW_UNSECURE_COMMANDS: 'true' },
    });
    const secret = { env: { T_TOKEN: '${{ secrets.TOKEN }}' } };
    job = await lab.runJob({
      runner,
      // The worker masks each line of a secret, and so every brace in its log.
      secrets: { TOKEN: 'marker-123456', JSON: '{\n"key": "marker-654321"\n}' },
      vars: { REGION: 'north' },
      inputs: { level: 'high' },
      matrix: { arch: 'arm64' },
      workflowEnv: {
        T_WORKFLOW: 'constant',
        T_SECRET: 'x${{ secrets.TOKEN }}',
        T_REPLACED: '${{ vars.REGION }}',
      },
      env: {
        T_MATRIX: 'linux/${{ matrix.arch }}',
        T_GITHUB_TOKEN: '${{ github.token }}',
        T_COPY: 'marker-123456',
      },
      steps: [
        guard(),
        plain(
          'before',
          `echo T_REPLACED=marker-late >>$GITHUB_ENV; echo out=marker-output >>$GITHUB_OUTPUT
          echo '${MATCHER.replace('build', 'job').replace('NOTE', 'JOB')}' >job.json; echo ::add-matcher::job.json`,
        ),
        boxed('variables', '', `${SHOW}; touch /tmp/shared`, {
          env: {
            't-input': '${{ inputs.level }}',
            't.runner': '${{ runner.os }}',
            T_DERIVED: '${{ env.T_WORKFLOW }}',
            T_INDIRECT: '${{ env.T_SECRET }}',
            T_OUTPUT: '${{ steps.before.outputs.out }}',
          },
        }),
        boxed('secret', '--env T_TOKEN', 'test -n "$T_TOKEN"; ls /tmp', secret),
        boxed('share', '--env T_TOKEN --share', 'test -n "$T_TOKEN"; ls /tmp', secret),
        boxed('constant', '--env T_WORKFLOW', 'ls /tmp'),
        boxed('commands', '', COMMANDS, failing),
        boxed('utf16', '', String.raw`printf '::set-env name=F::1\n' | iconv -t UTF-16`),
        plain(
          'after',
          'echo NOTE outside; echo JOB outside; echo "[$A$B$C$D$E$F] masked-word $(echo $PATH | grep -c planted)"',
        ),
        plain(
          'control',
          'echo ::set-env name=A::1; echo ${{ steps.commands.outputs.old }} ${{ steps.commands.outputs.new }}',
        ),
        plain('obeyed', 'echo "[$A]"'),
      ],
    });
  } finally {
    await lab.stop();
  }
}, 120_000);

test('what the workflow sets without a secret arrives, and the rest is named', () => {
  expect(printed(job, 'variables').split('\n')).toEqual([
    'T_DERIVED=constant',
    'T_MATRIX=linux/arm64',
    'T_WORKFLOW=constant',
    't-input=high',
    't.runner=Linux',
  ]);
  expect(job.steps.variables.log).toContain(
    'T_COPY, T_GITHUB_TOKEN, T_INDIRECT, T_OUTPUT, T_REPLACED, T_SECRET',
  );
});

test('a step that gets a secret has a layer of its own, unless it says --share', () => {
  expect(['secret', 'share', 'constant'].map((id) => [job.steps[id].code, printed(job, id)])).toEqual([
    [0, ''],
    [0, 'shared'],
    [0, 'shared'],
  ]);
  expect(job.steps.secret.log).toMatch(/T_TOKEN may hold a secret.*--share/);
});

test('annotations, masks and outputs pass, a matcher lasts for its step, and no other command is obeyed', () => {
  const messages = (id) =>
    job.steps[id].annotations.map(({ message }) => message).filter((text) => !/deprecated/.test(text));
  expect([job.steps.commands.code, printed(job, 'control')]).toEqual([0, '1 2']);
  expect(messages('commands').sort()).toEqual(['inside', 'kept', 'resumed']);
  expect(messages('after')).toEqual(['outside']);
  expect(job.steps.after.log).toMatch(/^NOTE outside$[^]*^\[\] \*\*\* 0$/m);
  expect(printed(job, 'obeyed')).toBe('[1]');
});
