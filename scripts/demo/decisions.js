// The demo's decisions through `jobguard explain`, which needs nothing but Node and changes nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scenario } from '../../test/lab/events.js';
import { ROOT } from '../requirements.js';

const CASES = [
  { title: "1. A maintainer's push.", name: 'push', role: 'maintainer=maintain', exitCode: 0 },
  {
    title: "2. A fork's pull_request_target.",
    name: 'fork-pull-request-target',
    role: 'outsider=none',
    exitCode: 1,
  },
];

function explain({ title, name, role }, cwd) {
  const { env, event } = scenario(name);
  writeFileSync(join(cwd, 'event.json'), JSON.stringify(event));
  const args = [
    ...['explain', env.GITHUB_EVENT_NAME, 'event.json', '--role', role],
    ...['--runs-on', 'self-hosted,tier-trusted', '--input', 'allowed-endpoints=allowed.example.com'],
  ];
  console.log(`\n${title}\n\n$ jobguard ${args.join(' ')}`);
  return spawnSync(process.execPath, [join(ROOT, 'dist/cli/index.js'), ...args], { cwd, stdio: 'inherit' })
    .status;
}

/** Gives 0 if each verdict was the expected one. */
export function showDecisions() {
  const folder = mkdtempSync(join(tmpdir(), 'jobguard-demo-'));
  try {
    console.log('There is no lab here, so this shows only what jobguard would decide.');
    return CASES.filter((each) => explain(each, folder) !== each.exitCode).length ? 1 : 0;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
