// For each scope, one job leaves something and the next finds it gone, while another runner's job goes on.
import { CREDENTIAL_LOCATIONS } from '../../src/host/credential-locations.js';
import { runAct } from '../lab/act.js';
import { scenario } from '../lab/events.js';
import { startLab, until } from '../lab/lab.js';
import { commands, leave, leaveFiles, nextJob, treeOf } from './wipe-fixture.js';

const ACTION = 'example-org/jobguard@0123456789abcdef0123456789abcdef01234567';
const HOME = '/home/runner';
const tool = (name) =>
  `mkdir -p "$RUNNER_TOOL_CACHE/${name}/1.0.0/x64"; touch "$RUNNER_TOOL_CACHE/${name}/1.0.0/x64.complete"`;
const detached = (command) => `RUNNER_TRACKING_ID= setsid -f ${command} </dev/null &>/dev/null;`;

let lab;
let second;
const user = (script) => lab.user(script, { check: true, cwd: HOME });
const sleeping = async () => (await commands(lab)).filter((command) => command.startsWith('sleep ')).sort();
const asleep = (...seconds) =>
  until(async () => {
    const found = await sleeping();
    return seconds.every((each) => found.includes(`sleep ${each}`));
  });

const secrets = async () =>
  (await lab.user(`grep -rlE 's3cret|PRIVATE KEY' .[a-z]* _netrc`, { cwd: HOME })).stdout;

async function liveJob(runner, script) {
  const job = await lab.startJob({ runner, steps: [{ run: script }, { hold: true }, { run: 'true' }] });
  await job.held();
  return job;
}

beforeAll(async () => {
  lab = await startLab();
  second = await lab.addRunner({ name: 'second' });
});
afterAll(() => lab.stop());

describe('siblings', () => {
  test("other repositories' folders go; the runner's, an admin's and another runner's stay", async () => {
    const work = lab.runner.workFolder;
    const other = await liveJob(second, 'touch theirs');
    // Of these, gizmos has lost its shape, and is known by the runner's record.
    await user(
      `cd ${work}; mkdir -p _gadgets/_gadgets _PipelineMapping/acme/{gizmos,_tool} gizmos/hidden; touch _gadgets/_gadgets/secret`,
    );
    await leaveFiles(
      lab,
      `touch own; mkdir ../node_modules ../../mirror; touch ../../mirror/data; ln -s ${second.workFolder} ../../link; ${tool('go')}`,
    );
    expect((await nextJob(lab, { wipe: 'siblings', mode: 'audit' })).removed).toEqual({ siblings: 3 });
    expect(await lab.exists(`${work}/_gadgets/_gadgets/secret`)).toBe(true);

    const job = await nextJob(lab, { wipe: 'siblings' });
    expect(job).toMatchObject({ conclusion: 'success', files: ['own'], removed: { siblings: 3 } });
    expect(job.found['wipe-left']).toContain(`${work}/link, ${work}/mirror`);
    const left = await treeOf(lab, work);
    expect(left.filter((path) => /gadgets|^gizmos|^widgets\/node_modules/.test(path))).toEqual([]);
    expect(left).toEqual(expect.arrayContaining(['mirror/data', '_tool/go', '_actions']));
    expect(await lab.exists(`${other.workspace}/theirs`)).toBe(true);
    expect((await other.finish()).conclusion).toBe('success');
  });

  test('a work folder that another live job uses is refused', async () => {
    const twin = await lab.addRunner({ name: 'twin', settings: { workFolder: lab.runner.workFolder } });
    const other = await liveJob(twin, `touch ${lab.runner.workspace()}/theirs`);
    const job = await nextJob(lab, { wipe: 'workspace, siblings' });
    await other.finish();
    expect(job.conclusion).toBe('failure');
    expect(job.found['wipe-shared']).toContain(`Runner.Worker ${other.workerPid}`);
    expect(await lab.exists(`${lab.runner.workspace()}/theirs`)).toBe(true);
  });
});

describe('tool-cache', () => {
  test("it is emptied, and another runner's is not", async () => {
    const other = await liveJob(second, tool('node'));
    await leaveFiles(lab, `${tool('node')}; touch "$RUNNER_TOOL_CACHE/stray"`);
    expect((await nextJob(lab, { wipe: 'tool-cache' })).found).toEqual({});
    expect(await treeOf(lab, lab.runner.toolCache)).toEqual([]);
    expect(await treeOf(lab, second.toolCache)).toContain('node/1.0.0/x64.complete');
    await other.finish();
  });

  test("a shared one stays while another job runs, and then loses only the user's tools", async () => {
    const cache = '/home/tools';
    await lab.root(`install -d -o runner ${cache}; RUNNER_TOOL_CACHE=${cache}; ${tool('preinstalled')}`, {
      check: true,
    });
    const context = { RUNNER_TOOL_CACHE: cache };
    await lab.user(`echo RUNNER_TOOL_CACHE=${cache} >>${second.dir}/.env`);
    const other = await liveJob(second, `RUNNER_TOOL_CACHE=${cache}; ${tool('node')}; mkdir ${cache}/notes`);
    const during = await nextJob(lab, { wipe: 'tool-cache' }, { context });
    expect(during).toMatchObject({
      conclusion: 'success',
      found: { 'wipe-shared': expect.stringContaining(cache) },
    });
    expect(await lab.exists(`${cache}/node`)).toBe(true);
    await other.finish();

    const after = await nextJob(lab, { wipe: 'tool-cache' }, { context });
    expect(after.found['wipe-left']).toContain(`${cache}/notes, ${cache}/preinstalled`);
    expect((await user(`ls ${cache}`)).stdout).toBe('notes\npreinstalled\n');
  });
});

describe('credentials', () => {
  const WHOLE = CREDENTIAL_LOCATIONS.filter(({ strip }) => !strip).map(({ path }) => path);
  const LOG_IN = `cd; for path in ${WHOLE.join(' ')}; do mkdir -p $(dirname $path); echo s3cret >$path; done
    git config --global user.name Builder
    git config --global url.https://x:s3cret@git.example.com/.insteadOf https://git.example.com/
    git config --global http.https://git.example.com/.extraheader 'AUTHORIZATION: basic s3cret'
    printf 'registry=https://registry.example.com/\\n//registry.example.com/:_authToken=s3cret\\n' >.npmrc
    mkdir -p .docker .ssh; echo '{"auths":{"example.com":{"auth":"s3cret"}}}' >.docker/config.json
    rm -f .ssh/deploy; ssh-keygen -q -t ed25519 -N '' -f .ssh/deploy; cp .ssh/deploy.pub .ssh/authorized_keys
    RUNNER_TRACKING_ID= ssh-agent -a /tmp/agent >/dev/null; SSH_AUTH_SOCK=/tmp/agent ssh-add -q .ssh/deploy`;
  const agentWorks = async () => (await lab.user('SSH_AUTH_SOCK=/tmp/agent ssh-add -l')).code === 0;

  test('they stay in audit and while a job shares HOME; then they go, and settings stay', async () => {
    await leave(lab, `${LOG_IN}\n${detached('sleep 500')}`);
    const all = await secrets();
    expect(all).toContain('.ssh/deploy');
    const audit = await nextJob(lab, { wipe: 'credentials', mode: 'audit' });
    expect(audit.removed).toEqual({ credentials: WHOLE.length + 5 });
    expect(await agentWorks()).toBe(true);

    const other = await liveJob(second, 'true');
    const during = await nextJob(lab, { wipe: 'credentials' });
    await other.finish();
    expect(during).toMatchObject({
      conclusion: 'success',
      found: { 'wipe-shared': expect.stringContaining(HOME) },
    });
    expect(await secrets()).toBe(all);

    // A workflow's own HOME does not lead the wipe away.
    const job = await nextJob(lab, { wipe: 'credentials' }, { env: { HOME: '/tmp' } });
    expect(job).toMatchObject({ conclusion: 'success', removed: { credentials: WHOLE.length + 4 } });
    expect(job.log + during.log + audit.log).not.toContain('s3cret');
    expect(await secrets()).toBe('');
    expect(await agentWorks()).toBe(false);
    expect(await sleeping()).toEqual(['sleep 500']);
    expect((await user('git config --global --list; cat .npmrc; ls .ssh')).stdout).toBe(
      'user.name=Builder\nregistry=https://registry.example.com/\nauthorized_keys\ndeploy.pub\n',
    );
  });

  test('a runner with a HOME of its own is no obstacle, and keeps its credentials', async () => {
    await lab.user(`mkdir ${HOME}/second-home; echo HOME=${HOME}/second-home >>${second.dir}/.env`);
    const other = await liveJob(second, 'echo s3cret >~/.netrc');
    await user('echo s3cret >.netrc');
    expect((await nextJob(lab, { wipe: 'credentials' })).found).toEqual({});
    expect(await lab.exists(`${HOME}/.netrc`)).toBe(false);
    expect(await lab.exists(`${HOME}/second-home/.netrc`)).toBe(true);
    await other.finish();
  });
});

describe('processes', () => {
  test("leftovers end; a login, a service, this job's own and another runner's job go on", async () => {
    await leave(
      lab,
      `${detached('sleep 501')}
       ${detached('env -i /bin/sleep 502')}
       ${detached(`bash -c 'trap "" TERM HUP; while :; do sleep 503; done'`)}`,
      { context: { GITHUB_RUN_ID: '1' } },
    );
    // A restart of the runner's service leaves them running.
    await lab.runner.restart();
    const session = { user: 'runner', cgroup: '/user.slice/session-1.scope' };
    await lab.spawn('setsid -f sleep 601; exec sleep 602', session);
    await lab.spawn(['sleep', '603'], { user: 'runner', cgroup: '/system.slice/cache.service' });
    const other = await liveJob(second, `${detached('sleep 604')}\n${detached('env -i sleep 605')}`);
    await asleep(501, 503, 601, 602, 603, 604, 605);

    const audit = await nextJob(lab, { wipe: 'processes', mode: 'audit' });
    expect(audit.removed.processes).toBeGreaterThanOrEqual(4);
    expect(await sleeping()).toContain('sleep 501');

    const pre = `require('child_process').execSync('${detached('sleep 606')}', { shell: '/bin/bash' })`;
    const job = await nextJob(lab, { wipe: 'processes' }, { before: [{ uses: { pre, main: '' } }] });
    expect(job).toMatchObject({ conclusion: 'success', removed: audit.removed });
    expect(job.found).toEqual({});
    expect((await commands(lab)).filter((command) => /sleep 50\d/.test(command))).toEqual([]);
    expect(await sleeping()).toEqual([601, 602, 603, 604, 605, 606].map((seconds) => `sleep ${seconds}`));
    expect((await other.finish()).conclusion).toBe('success');
  });

  test("one that became root, and credentials in a folder of root's, refuse the job without sudo and go with it", async () => {
    const wipe = 'credentials, processes';
    await lab.root(`cd ${HOME}; mkdir -p .kube; chown root .kube; echo s3cret >.kube/config`, {
      check: true,
    });
    await lab.setSudo(true);
    await leave(lab, detached('sudo sleep 510'));
    await asleep(510);
    await lab.setSudo(false);
    const { found } = await nextJob(lab, { wipe });
    expect(found['wipe-incomplete']).toMatch(/Still running: sudo .*sleep/);
    expect(found['wipe-incomplete']).toContain(`${HOME}/.kube/config`);
    await lab.setSudo(true);
    const job = await nextJob(lab, { wipe });
    await lab.setSudo(false);
    expect(job.conclusion).toBe('success');
    expect(await sleeping()).not.toContain('sleep 510');
    expect(await secrets()).toBe('');
  });

  test('one that keeps writing to the workspace ends before the workspace is emptied', async () => {
    await leave(lab, detached(`bash -c 'while :; do : >poison; done'`));
    await until(() => lab.exists(`${lab.runner.workspace()}/poison`));
    expect(await nextJob(lab, { wipe: 'workspace, processes' })).toMatchObject({
      conclusion: 'success',
      files: [],
    });
  });
});

describe('where a scope cannot work', () => {
  const wipe = 'tool-cache, credentials, processes, containers';

  test('a container job is refused, with the way out', async () => {
    const job = await nextJob(lab, { wipe }, { container: true });
    expect(job.conclusion).toBe('failure');
    expect(job.found['wipe-unsupported'].split('\n')).toHaveLength(4);
    expect(job.log).toContain('Leave the scope out of `wipe`');
  });

  test("under act, its own folders and the developer's credentials stay", async () => {
    await lab.user('echo s3cret >~/.netrc', { check: true });
    const job = (scopes) => ({
      'runs-on': 'self-hosted',
      steps: [{ uses: ACTION, with: { 'egress-policy': 'off', 'runner-labels': '*', wipe: scopes } }],
    });
    const workflow = { on: 'push', jobs: { files: job('workspace, siblings'), home: job('credentials') } };
    const { jobs } = await runAct(lab, {
      scenario: scenario('push'),
      files: { '.github/workflows/ci.yml': JSON.stringify(workflow) },
    });
    expect(jobs.files.result).toBe('success');
    expect(jobs.home).toMatchObject({ result: 'failure', log: expect.stringContaining('wipe-unsupported') });
    expect(await lab.exists(`${HOME}/.netrc`)).toBe(true);
  });

  test("a hosted runner keeps its image's tools", async () => {
    const runner = await lab.addRunner({ name: 'hosted', hosted: true });
    await leaveFiles(lab, tool('node'), runner);
    const job = await nextJob(lab, { wipe }, { runner });
    expect(job.conclusion).toBe('success');
    expect(Object.keys(job.found)).toEqual(['wipe-not-needed']);
    expect(await lab.exists(`${runner.toolCache}/node`)).toBe(true);
  });
});
