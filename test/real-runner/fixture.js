// Shared by the tests on the real runner.
import { ACTION } from '../lab/layout.js';

/** The runner can lose a step's report, so each of these also leaves a file when it starts. */
const MARK = (name) => `require('fs').writeFileSync('/tmp/started-${name}', '')`;
export const LATER_STEPS = [
  { id: 'other', uses: { pre: MARK('pre'), main: MARK('main'), post: MARK('post') } },
  { id: 'always', if: 'always()', run: 'touch /tmp/started-always' },
  { id: 'failure', if: 'failure()', run: 'touch /tmp/started-failure' },
];

/** Which of LATER_STEPS started since the last call. */
export async function laterSteps(lab) {
  const { stdout } = await lab.root("find /tmp -maxdepth 1 -name 'started-*' -print -delete", {
    check: true,
  });
  return (stdout.match(/(?<=started-)\w+/g) ?? []).sort();
}

/** A job's `actions`, with a composite that has the guard as its first step, and then `run`. */
export function composite(inputs, run) {
  const runs = {
    using: 'composite',
    steps: [
      { uses: ACTION, with: inputs },
      { run, shell: 'bash' },
    ],
  };
  return { 'example-org/wrap@v1': { 'action.yml': JSON.stringify({ runs }) } };
}

export const CALLS = 'for host in allowed other; do curl -sS -m 20 https://$host.example.com || true; done';

/** The example hosts that were served since the last call. */
export async function examplesServed(lab) {
  const names = (await lab.world.arrivals({ kind: 'http' })).map(({ name }) => name);
  await lab.world.clear();
  return [...new Set(names)].filter((name) => name.endsWith('.example.com'));
}

export const notUploaded = (job) => job.started.filter((name) => !job.steps[name].uploaded);
