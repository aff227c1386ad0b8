import { jobLab } from './contenders.js';
import { interleave, pluck } from './table.js';

const SLOW = { check: true, timeoutMs: 300_000 };
const FILL = `const fs = require('fs');
for (let n = 0; n < process.argv[1]; n++) {
  const folder = 'package-' + Math.floor(n / 1000) + '/folder-' + Math.floor(n / 50);
  if (n % 50 === 0) fs.mkdirSync(folder, { recursive: true });
  fs.closeSync(fs.openSync(folder + '/file-' + n + '.js', 'w'));
}`;
const PRINT_PEAK = `process.on('exit', () => require('fs').writeSync(1, 'peak ' + process.resourceUsage().maxRSS + '\\n'))`;

async function workspaceLab(sudo) {
  const { lab, runner, run } = await jobLab({ sudo, disk: true });
  const cwd = runner.workspace();
  await lab.writeFile('/opt/peak.cjs', PRINT_PEAK);

  async function fill(total) {
    await lab.user(['node', '-e', FILL, String(total)], { cwd, ...SLOW });
    await lab.root(['sync', '--file-system', cwd], SLOW);
  }

  async function pre() {
    const env = { NODE_OPTIONS: '--require /opt/peak.cjs' };
    const guard = { uses: 'jobguard', with: { 'egress-policy': 'off' }, env };
    const { steps } = await run({ steps: [guard, { run: 'test -z "$(ls -A)"' }] });
    const { ms, log } = steps['jobguard:pre'];
    return { ms, memory: /^peak (\d+)/m.exec(log)[1] / 1024 };
  }

  return {
    /** `ms` is the whole of `pre`, and `added` is what the files add to it. */
    guard: (total) => async () => {
      const bare = await pre();
      await fill(total);
      const full = await pre();
      return { ...full, added: full.ms - bare.ms };
    },
    rm: (total) => async () => {
      await fill(total);
      return (await run({ steps: [{ id: 'rm', run: 'rm -rf ./*' }] })).steps.rm.ms;
    },
  };
}

export async function wipe(plan) {
  const total = plan.size(200_000);
  const [plain, privileged] = [await workspaceLab(false), await workspaceLab(true)];
  const contenders = { user: plain.guard(total), root: privileged.guard(total), rm: plain.rm(total) };
  const samples = await interleave(contenders, plan.rounds(3), { warmUp: false });
  const line = (name, suffix, atMost) => ({
    work: `Wipe of ${total.toLocaleString('en')} files, ${suffix}`,
    ours: pluck(samples[name], 'added'),
    beside: '`rm -rf`',
    theirs: samples.rm,
    atMost,
  });
  return [line('user', 'without root', 1.1), line('root', "with root: the job's wait", 0.25)];
}

export async function moreFiles(plan) {
  const few = plan.size(10_000);
  const { guard } = await workspaceLab(false);
  const samples = await interleave({ few: guard(few), many: guard(few * 10) }, plan.rounds(3), {
    warmUp: false,
  });
  const line = (key, suffix, rest) => ({
    work: `${(few * 10).toLocaleString('en')} files, without root: ${suffix}`,
    ours: pluck(samples.many, key),
    beside: few.toLocaleString('en'),
    theirs: pluck(samples.few, key),
    ...rest,
  });
  return [line('ms', '`pre`', { atMost: 10 }), line('memory', 'peak memory of `pre`', { unit: 'MB' })];
}
