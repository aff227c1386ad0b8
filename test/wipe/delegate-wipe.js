// Stands in for the supervisor in one wipe: the built delegate does it as the runner's user, and the built sweep helps.
// Usage, as root: delegate-wipe.js REQUEST [NODE_FLAG...]
import { execFileSync, spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

const bundle = (name) => join(import.meta.dirname, '../../dist', name, 'index.js');
const [text, ...flags] = process.argv.slice(2);
const request = JSON.parse(text);
const delegate = spawn(process.execPath, [...flags, bundle('delegate')], {
  uid: request.uid,
  gid: request.uid,
  cwd: '/',
  stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
});
const send = (message) => delegate.stdio[3].write(`${JSON.stringify({ version: 2, ...message })}\n`);

const { scopes, keep, dryRun, workspace, workFolder, toolCache, home, uid, worker, moment } = request;
const job = {
  runner: { dir: worker?.runnerDir ?? dirname(workFolder), workFolder, toolCache, account: { home, uid } },
  hook: { workspace, waysToRoot: { sudo: false } },
  owner: worker ?? { pid: process.pid, started: 0 },
};
send({ id: 1, call: 'wipeJob', value: { job, plan: { scopes, keep, dryRun }, moment } });
for await (const line of createInterface(delegate.stdio[3])) {
  const { id, call, value, facts } = JSON.parse(line);
  if (!call) {
    console.log(JSON.stringify(value ?? facts));
    process.exit(facts ? 1 : 0);
  }
  const input = JSON.stringify({ version: 2, value: { sweep: value, bounds: request } });
  send({ ...JSON.parse(execFileSync(process.execPath, [bundle('supervisor'), 'remove'], { input })), id });
}
