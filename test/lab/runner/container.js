// What a step sees in a `container:` job: translated paths, no runner folder, no Worker, and no right to the firewall.
import { join } from 'node:path';
import { BASE_ENV, REPO } from '../layout.js';

const mountsOf = (job) => [
  [join(job.temp, '_github_workflow'), '/github/workflow'],
  [join(job.temp, '_github_home'), '/github/home'],
  [job.work, '/__w'],
  [join(job.runnerDir, 'externals'), '/__e'],
];

function translate(text, mounts) {
  const [from, to] = mounts.find(([folder]) => text?.startsWith(folder)) ?? [];
  return from ? to + text.slice(from.length) : text;
}

export function hostPath(job, path) {
  const reversed = mountsOf(job).map(([outside, inside]) => [inside, outside]);
  return job.container ? translate(path, reversed) : path;
}

export function inContainer(job, { argv, env, cwd }) {
  const mounts = mountsOf(job);
  const shared = ['/usr', '/etc', '/dev', '/lab'].map((path) => [path, path]);
  const own = Object.entries(env).filter(([name, value]) => job.runnerEnv[name] !== value);
  return {
    argv: [
      ...['/usr/bin/unshare', '--map-root-user', '--mount', '--pid', '--fork', '--kill-child'],
      ...['/bin/bash', join(REPO, 'test/lab/runner/container.sh'), translate(cwd, mounts)],
      ...[...shared, ...mounts].flat(),
      '--',
      ...argv.map((arg) => translate(arg, mounts)),
    ],
    env: {
      ...BASE_ENV,
      CI: 'true',
      HOME: '/github/home',
      ...Object.fromEntries(own.map(([name, value]) => [name, translate(value, mounts)])),
    },
    cwd: '/',
  };
}
