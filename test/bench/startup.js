import { untilClean } from '../egress/guarded.js';
import { filterMemory, HOST, jobLab } from './contenders.js';
import { interleave, pluck } from './table.js';

const guard = (endpoints, more) => ({ uses: 'jobguard', with: { 'allowed-endpoints': endpoints, ...more } });

/** On the Node that runs the benchmark: conda-forge's starts slowly, which would flatter the ratio. */
export async function startup(plan) {
  const { lab, run } = await jobLab({ hosted: true, ownNode: true, onHosted: true });
  await lab.root('systemctl stop machine-agent', { check: true });
  const guarded = (more) => async () => {
    // Each of GitHub's jobs finds its user's manager running.
    await lab.root('systemctl reset-failed; systemctl start user@1001.service', { check: true });
    const { steps, report } = await run({ steps: [guard(HOST, more)] }, undefined, untilClean);
    if (!report?.egress || !report.lockdown === !more)
      throw new Error('The measures were not those asked for');
    return { pre: steps['jobguard:pre'].ms, main: steps.jobguard.ms };
  };
  const empty = async () => {
    const { steps } = await run(
      { steps: [{ id: 'empty', uses: { pre: '', main: '' } }] },
      undefined,
      untilClean,
    );
    return { pre: steps['empty:pre'].ms, main: steps.empty.ms };
  };
  const samples = await interleave(
    { guarded: guarded(), withRoot: guarded({ 'disable-sudo-and-containers': 'false' }), empty },
    plan.rounds(11),
  );
  const line = (phase, work, atMost) => ({
    work,
    ours: pluck(samples.guarded, phase),
    beside: 'Empty Node process',
    theirs: pluck(samples.empty, phase),
    atMost,
  });
  return [
    line('pre', '`pre` of a hosted push, with the filter and the lockdown', 5),
    {
      ...line('pre', 'The same `pre`', 1.25),
      beside: 'Without the lockdown',
      theirs: pluck(samples.withRoot, 'pre'),
    },
    line('main', '`main`', 1.3),
  ];
}

export async function moreEndpoints(plan) {
  const { lab, run } = await jobLab({ sudo: true });
  const few = plan.size(1000);
  const sample = (total) => async () => {
    // Short names, since Linux passes at most 128 KiB in one variable.
    const endpoints = Array.from({ length: total }, (_, n) => `h${n}.test`).join(' ');
    let memory;
    const { steps } = await run({ steps: [guard(endpoints), { hold: true }] }, async () => {
      memory = await filterMemory(lab);
    });
    return { ms: steps['jobguard:pre'].ms, memory };
  };
  const samples = await interleave({ few: sample(few), many: sample(few * 10) }, plan.rounds(3));
  const line = (key, suffix, rest) => ({
    work: `${(few * 10).toLocaleString('en')} endpoints: ${suffix}`,
    ours: pluck(samples.many, key),
    beside: few.toLocaleString('en'),
    theirs: pluck(samples.few, key),
    ...rest,
  });
  return [line('ms', '`pre`', { atMost: 10 }), line('memory', "the filter's peak memory", { unit: 'MB' })];
}
