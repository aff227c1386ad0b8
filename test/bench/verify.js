import { benchLab } from './contenders.js';
import { interleave, pluck } from './table.js';

const SLOW = { check: true, timeoutMs: 600_000 };
const MB = 1_000_000;
const PRINT_PEAK = `process.on('exit', () => require('fs').writeSync(1, 'peak ' + process.resourceUsage().maxRSS + '\\n'))`;
/** Cuts real JavaScript into files of 1 to 8 kB. */
const FILL = `const fs = require('fs'), text = fs.readFileSync(process.argv[2]);
for (let n = 0; n < process.argv[1]; n++) {
  const folder = 'package-' + Math.floor(n / 1000) + '/folder-' + Math.floor(n / 20), at = (n * 19) % (text.length - 8000);
  if (n % 20 === 0) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(folder + '/file-' + n + '.js', text.subarray(at, at + 1000 * (1 + (n % 8))));
}`;
/** Each becomes up to seven patterns. */
const SECRETS = Object.fromEntries(
  Array.from({ length: 20 }, (_, n) => [`S${n}_TOKEN`, `${n}-Zq8${'x7Kp'.repeat(8)}-${n}`]),
);

async function checkoutLab(files) {
  const lab = await benchLab({ disk: true });
  const cwd = '/home/runner/checkout';
  const text = `${lab.repo}/dist/cli/index.js`;
  await lab.writeFile('/opt/peak.cjs', PRINT_PEAK);
  await lab.user(['mkdir', cwd], SLOW);
  const run = (command, env) => lab.user(command, { cwd, env, ...SLOW });
  await run(['node', '-e', FILL, String(files), text]);
  const commit =
    'git init -q; git add -A; git -c gc.auto=0 -c user.name=bench -c user.email=bench@example.com commit -qm all; git repack -adq --window=0; git ls-files > ../files; git rev-parse HEAD';
  const sha = (await run(commit)).stdout.trim();

  async function timed(command, env) {
    const began = performance.now();
    const { stdout } = await run(command, env);
    return { ms: performance.now() - began, memory: /^peak (\d+)/m.exec(stdout)?.[1] / 1024 };
  }
  const env = {
    ...SECRETS,
    GITHUB_SHA: sha,
    GITHUB_WORKSPACE: cwd,
    GITHUB_OUTPUT: '/dev/null',
    NODE_EXTRA_CA_CERTS: '',
  };
  const step = [lab.node, '--require', '/opt/peak.cjs', `${lab.repo}/dist/verify/index.js`];
  return { run, timed, text, verify: (scan = '') => timed(step, { ...env, INPUT_SCAN: scan }) };
}

export async function verifySource(plan) {
  const total = plan.size(50_000);
  const { timed, verify } = await checkoutLab(total);
  const git = () => timed('git hash-object --stdin-paths < ../files > /dev/null');
  const samples = await interleave({ verify: () => verify(), git }, plan.rounds(7));
  return [
    {
      work: `\`verify\` of ${total.toLocaleString('en')} tracked files, the whole step`,
      ours: pluck(samples.verify, 'ms'),
      beside: '`git hash-object`',
      theirs: pluck(samples.git, 'ms'),
      atMost: 1.5,
    },
  ];
}

export async function verifyScan(plan) {
  const size = plan.size(100) * MB;
  const { run, text, verify } = await checkoutLab(1);
  await run(`while cat ${text}; do :; done | head -c ${size} > text
    for n in $(seq 10); do cat text; done > large; head -c ${size} /dev/urandom > binary
    mkdir parts; split -b 20000 -a 4 text parts/; tar czf parts.tgz parts; zip -qr parts.zip parts; sync -f .`);
  const kinds = {
    text: 'JavaScript',
    binary: 'random bytes',
    'parts.tgz': '20 kB files in a .tgz',
    'parts.zip': '20 kB files in a .zip',
  };
  const contenders = [...Object.keys(kinds), 'large'].map((name) => [name, () => verify(name)]);
  const samples = await interleave(Object.fromEntries(contenders), plan.rounds(3));
  const speed = (name, work, bytes) => ({
    work: `Scan of ${bytes / MB} MB of ${work}, the whole step`,
    ours: samples[name].map(({ ms }) => bytes / 1000 / ms),
    beside: 'the target',
    theirs: samples[name].map(() => 100),
    unit: 'MB/s',
    atLeast: 1,
  });
  return [
    ...Object.entries(kinds).map(([name, work]) => speed(name, work, size)),
    speed('large', kinds.text, 10 * size),
    {
      work: `Scan of ${(10 * size) / MB} MB: peak memory`,
      ours: pluck(samples.large, 'memory'),
      beside: `${size / MB} MB`,
      theirs: pluck(samples.text, 'memory'),
      unit: 'MB',
      atMost: 1.2,
    },
  ];
}
