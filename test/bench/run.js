// The benchmark. docs/benchmarks.md has the method.
import { spawnSync } from 'node:child_process';
import { cpus, release } from 'node:os';
import { parseArgs } from 'node:util';
import * as needs from '../../scripts/requirements.js';
import { actions, manifests } from './actions.js';
import { stopLabs } from './contenders.js';
import { wholeJob } from './job.js';
import {
  audit,
  connections,
  download,
  gigabit,
  memory,
  moreConnections,
  npm,
  restart,
  upload,
} from './network.js';
import { sandbox, sandboxNpm } from './sandbox.js';
import { moreEndpoints, startup } from './startup.js';
import { HEADING, tableLine } from './table.js';
import { throwaway } from './throwaway.js';
import { verifyScan, verifySource } from './verify.js';
import { moreFiles, wipe } from './wipe.js';

const ROWS = {
  job: wholeJob,
  startup,
  download,
  upload,
  gigabit,
  connections,
  audit,
  memory,
  npm,
  restart,
  wipe,
  throwaway,
  'verify-source': verifySource,
  'verify-scan': verifyScan,
  sandbox,
  'sandbox-npm': sandboxNpm,
  actions,
  manifests,
  'more-endpoints': moreEndpoints,
  'more-connections': moreConnections,
  'more-files': moreFiles,
};
const USAGE = `Usage: npm run bench -- [--rounds N] [--scale FRACTION] [ROW...]\nRows: ${Object.keys(ROWS).join(' ')}`;

function readArguments() {
  const options = { rounds: { type: 'string' }, scale: { type: 'string', default: '1' } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
    if (unknown) throw new Error(`There is no row ${unknown}`);
    if (!/^[1-9]\d*$/.test(values.rounds ?? '1')) throw new Error('--rounds takes a whole number above 0');
    if (!(values.scale > 0 && values.scale <= 1)) throw new Error('--scale takes a number above 0, up to 1');
    return { ...values, names: positionals.length ? positionals : Object.keys(ROWS) };
  } catch (error) {
    throw new needs.Missing(`${error.message}\n${USAGE}`);
  }
}

async function measure({ names, rounds, scale }) {
  const plan = {
    rounds: (usual) => Number(rounds ?? usual),
    size: (usual) => Math.max(1, Math.round(usual * scale)),
  };
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Linux ${release()}\n\n${HEADING}`);
  for (const name of names) {
    try {
      for (const comparison of await ROWS[name](plan)) console.log(tableLine(comparison));
    } catch (error) {
      console.error(`The row ${name} could not be measured:`, error);
      process.exitCode = 1;
    } finally {
      await stopLabs();
    }
  }
}

await needs.withRequirements(async () => {
  const request = readArguments();
  const root = needs.requireRoot('bench');
  needs.installModules({ development: false });
  needs.installTools(['node24', 'runner']);
  needs.installPackages(needs.BENCH_PACKAGES);
  needs.addNodeSnapshots();
  if (!root.length) return measure(request);
  const [program, ...args] = [...root, ...process.argv];
  process.exitCode = spawnSync(program, args, { stdio: 'inherit' }).status ?? 1;
});
