import { idle, install, NO_FILTER, step } from '../install/host-fixture.js';
import { installThrowaway, serviceOf, throwawayLab } from '../throwaway/fixture.js';
import { stoppedAtEnd } from './contenders.js';
import { interleave } from './table.js';

export async function throwaway(plan) {
  const lab = stoppedAtEnd(await throwawayLab());
  const [layered, plain] = [await serviceOf(lab, 'layered'), await serviceOf(lab, 'plain')];
  // A throwaway job needs no watch on its logins, so neither job has one.
  const rules = { ...NO_FILTER, wipe: 'off' };
  await installThrowaway(lab, layered, { rules });
  await install(lab, { runner: plain, rules });
  const timed = async (runner, script) => {
    const start = performance.now();
    const { conclusion, log, steps } = await lab.runJob({ runner, ...step(script) });
    if (conclusion !== 'success') throw new Error(`The job failed:\n${log}`);
    // Only a job with no layer looks for drift in its last hook, which would hide the layer's cost.
    return performance.now() - start - steps['hook:completed'].ms;
  };
  const after = (runner, earlier) => async () => {
    await idle(lab);
    if (earlier) await timed(runner, earlier);
    return timed(runner, 'test ! -e ~/files');
  };
  const files = plan.size(20_000);
  const fill = `mkdir ~/files; cd ~/files; seq ${files} | xargs touch`;
  const samples = await interleave(
    {
      layered: after(layered),
      plain: after(plain),
      large: after(layered, fill),
      small: after(layered, 'true'),
    },
    plan.rounds(7),
  );
  return [
    {
      work: 'What `host.throwaway` adds to an empty job',
      ours: samples.layered.map((ms, round) => ms - samples.plain[round]),
      beside: 'The limit',
      theirs: samples.plain.map(() => 200),
      below: 1,
    },
    {
      work: `An empty job straight after a layer of ${files.toLocaleString('en')} files`,
      ours: samples.large,
      beside: 'After an empty layer',
      theirs: samples.small,
      atMost: 1.1,
    },
  ];
}
