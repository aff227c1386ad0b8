import { startLab } from '../lab/lab.js';
import {
  expectPassed,
  expectStopped,
  finished,
  HOOK,
  hostLog,
  install,
  jobguard,
  NO_FILTER,
  step,
} from './host-fixture.js';

const HOME = '/home/runner';
const DIR = `${HOME}/actions-runner`;

let lab;
const accept = () => jobguard(lab, ['accept'], { check: true });
const run = (script) => finished(lab, step(script));

beforeAll(async () => {
  lab = await startLab();
  await lab.user(
    `
    git config --global core.hooksPath '~/my-hooks'
    git config --global http.extraheader 'Authorization: basic bGFi'
    echo true > ~/completed.sh
    echo ACTIONS_RUNNER_HOOK_JOB_COMPLETED=${HOME}/completed.sh >> ${DIR}/.env`,
    { check: true },
  );
  await install(lab, { rules: { ...NO_FILTER, wipe: ['workspace', 'credentials'] } });
});
afterAll(() => lab.stop());

test("the wipe's own edit of git's config is not drift", async () => {
  expectPassed(await run('! grep extraheader ~/.gitconfig'));
});

async function selfUpdate() {
  await lab.runner.stop();
  await lab.user(
    `
    cd ${DIR}
    mv bin bin.2.337.0 && ln -s ${DIR}/bin.2.337.0 bin
    mkdir -p externals.2.337.0 _work/_update/bin && echo new > run.sh
    sed 's/pipelines/broker/' .runner > .runner_migrated`,
    { check: true },
  );
}

const append = (path) => `mkdir -p "$(dirname ${path})" && echo '# left' >> ${path}`;

const CHANGES = [
  [`${HOME}/.bashrc`, append],
  [`${HOME}/.gitconfig`, () => 'git config --global alias.st "!true"'],
  [`${HOME}/my-hooks/post-checkout`, append],
  ['/var/spool/cron/crontabs/runner', () => "echo '@reboot true' | crontab -"],
  [`${HOME}/.config/systemd/user/stay.service`, append],
  [`${HOME}/.ssh/authorized_keys`, append],
  [`${DIR}/.env`, (path) => `echo LEFT=1 >> ${path}`],
  [`${DIR}/.path`, (path) => `echo "/tmp:$PATH" > ${path}`],
  [`${HOME}/.dev-env/.runner`, (path) => `mkdir ~/.dev-env && cp ${DIR}/.runner ${path}`],
  [`${DIR}/.runner`, (path) => `sed -i 's|https://github.com/|&other-|' ${path}`],
  [`${HOME}/completed.sh`, append],
];

test('job one passes after a self-update of the runner, and changes each place; job two is refused for each', async () => {
  await selfUpdate();
  expectPassed(await run(CHANGES.map(([path, change]) => change(path)).join('\n')));
  const [refused, { stdout }] = [await run(), await accept()];
  for (const [path] of CHANGES) {
    expectStopped(refused, `${path} `);
    expect(stdout).toContain(`${path} `);
  }
});

test('the log names the job that made a change', async () => {
  const blamed = (await hostLog(lab)).find(({ type, findings }) => type === 'clean-up' && findings.length);
  expect(blamed).toMatchObject({
    job: { runId: '4242' },
    findings: [
      {
        id: 'host-drift',
        seen: expect.stringContaining(`${HOME}/.bashrc was added (during run 4242 of acme/widgets);`),
      },
    ],
  });
});

test.each([
  ['deletes its line', `sed -i /JOB_STARTED/d ${DIR}/.env`],
  [
    'ends every Node at its start',
    `echo 'process.exit(0)' >~/quiet.cjs; echo NODE_OPTIONS=--require=$HOME/quiet.cjs >>${DIR}/.env`,
  ],
  ['deletes .env', `rm ${DIR}/.env`],
  ['makes .env a link', `ln -sf /etc/hostname ${DIR}/.env`],
])('after a job that %s, the hook is back and the next job is refused', async (_name, script) => {
  // It passes because an admin has accepted the changes before it.
  expectPassed(await run(script));
  expect(await lab.readFile(`${DIR}/.env`)).toContain(HOOK);
  await lab.runner.restart();
  expectStopped(await run(), `${DIR}/.env`);
  await accept();
});

test('a runner that is running is found wherever it hides', async () => {
  const hidden = `${HOME}/a/b/c/d/e`;
  await lab.user(`mkdir -p ${hidden}/bin && cp ${DIR}/bin/Runner.Listener ${hidden}/bin`, { check: true });
  const waiting = [`${hidden}/bin/Runner.Listener`, '-e', 'console.log("up"); process.stdin.resume()'];
  const listener = await lab.spawn(waiting, { user: 'runner' });
  await listener.waitFor(/up/);
  expectStopped(await run(), hidden);
  listener.end();
  await listener.exited;
});

test('installing again accepts nothing, and takes no address from a changed file', async () => {
  await lab.user(`echo https_proxy=http://other.example.com:8080 >> ${DIR}/.env`);
  const { code, stdout } = await install(lab, { check: false });
  expect([code, stdout]).toEqual([1, expect.stringContaining(`${DIR}/.env was changed`)]);
  expect((await lab.root('cat /etc/jobguard/runners/*/network.json')).stdout).not.toContain('other');
  expectStopped(await run(), `${DIR}/.env`);
  await lab.user(`sed -i /https_proxy/d ${DIR}/.env`);
  expectPassed(await run());
});

test("a pipe, a device, a loop or a link to root's file neither hangs root nor is read", async () => {
  await lab.writeFile('/root/secret', 'one', { mode: 0o600 });
  await lab.user(
    `
    mkfifo ~/.zshrc ${DIR}/.runner_migrated.new && mv ${DIR}/.runner_migrated.new ${DIR}/.runner_migrated
    ln -s /dev/zero ~/.zlogin && ln -s .zshenv ~/.zshenv && ln -s /root/secret ~/.kshrc && truncate -s 1T ~/.cshrc`,
    { check: true },
  );
  const { stdout } = await accept();
  for (const name of ['.zshrc', '.zlogin', '.zshenv', '.kshrc', '.cshrc']) expect(stdout).toContain(name);
  await lab.writeFile('/root/secret', 'two', { mode: 0o600 });
  expectPassed(await run());
});

test('more files than can be compared refuse the job', async () => {
  await lab.user('mkdir ~/.bashrc.d && cd ~/.bashrc.d && seq 5001 | xargs touch', { check: true });
  expectStopped(await run(), `${HOME}/.bashrc.d holds too many files`);
});
