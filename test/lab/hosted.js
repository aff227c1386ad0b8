// GitHub's Ubuntu machine, as far as the lab can imitate it: systemd as process 1, and the image's groups and folders.
import { join } from 'node:path';
import { LAB_SOURCE, REPO } from './layout.js';
import { until } from './until.js';

// The image's own, with the lab's Node where the image has its Node: before /usr/bin.
export const IMAGE_PATH = [
  '/snap/bin:/home/runner/.local/bin:/opt/pipx_bin:/home/runner/.cargo/bin',
  '/home/runner/.config/composer/vendor/bin:/usr/local/.ghcup/bin:/home/runner/.dotnet/tools',
  '/usr/local/sbin:/usr/local/bin:/lab/bin:/usr/sbin:/usr/bin:/sbin:/bin:/usr/games:/usr/local/games:/snap/bin',
].join(':');

export async function bootHosted(lab, real) {
  await lab.root(['bash', join(LAB_SOURCE, 'hosted/image.sh'), join(REPO, '.tools/systemd')], {
    check: true,
  });
  const state = async () => (await lab.root(['systemctl', 'is-system-running'])).stdout.trim();
  await until(async () => /^(running|degraded)$/.test(await state())).catch(() => {});
  if ((await state()) !== 'running')
    throw new Error((await lab.root('cat /lab/systemd.log; systemctl --failed')).stdout);
  return lab.addRunner({
    name: 'hosted',
    dir: '/home/runner/actions-runner',
    hosted: true,
    service: 'hosted-compute-agent.service',
    toolCache: '/opt/hostedtoolcache',
    dotnet: true,
    real,
    path: IMAGE_PATH,
  });
}
