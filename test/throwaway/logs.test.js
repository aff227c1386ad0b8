import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { removeLogs } from '../../src/delegate/throwaway.js';
import { timeOf } from '../../src/host/docker.js';
import { idOfProcess } from '../../src/host/proc.js';
import { until } from '../lab/until.js';

test("a worker's own files stay, and no earlier one does, however shortly before it was written", async () => {
  const diag = fs.mkdtempSync(`${tmpdir()}/jobguard-diag-`);
  for (const name of ['pages', 'blocks']) fs.mkdirSync(`${diag}/${name}`);
  const log = fs.openSync(`${diag}/Worker_own.log`, 'w');
  for (const name of ['Worker_earlier.log', 'pages/earlier.log']) fs.writeFileSync(`${diag}/${name}`, '');
  const child = spawn('cat', { stdio: ['pipe', log, 'ignore'] });
  const worker = idOfProcess(child.pid);
  try {
    await until(() => Date.now() > timeOf(worker.started, 5));
    // The second is what an earlier log looks like after the clock has been set back.
    for (const name of ['pages/own.log', 'Worker_later.log']) fs.writeFileSync(`${diag}/${name}`, '');
    removeLogs({ folders: [diag], worker });
    const left = fs.readdirSync(diag, { recursive: true }).sort();
    expect(left).toEqual(['Worker_own.log', 'blocks', 'pages', 'pages/own.log']);
  } finally {
    child.stdin.end();
    await once(child, 'close');
    fs.closeSync(log);
    fs.rmSync(diag, { recursive: true });
  }
});
