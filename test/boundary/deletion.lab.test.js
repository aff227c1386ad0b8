// Rule 3: root deletes another owner's files only where a job can have made them.
import { ask, guard } from '../egress/guarded.js';
import {
  expectPassed,
  expectStopped,
  finished,
  idle,
  install,
  NO_FILTER,
  step,
} from '../install/host-fixture.js';
import { startLab, until } from '../lab/lab.js';

const SCOPES = ['workspace', 'siblings', 'tool-cache', 'credentials'];
const SOCKET = '/run/docker.sock';

let lab;
let work;
beforeAll(async () => {
  lab = await startLab();
  work = lab.runner.workFolder;
});
afterAll(() => lab.stop());

const root = (script) => lab.root(script, { check: true });
const markers = async () => (await root('find /home -name marker')).stdout.split('\n').filter(Boolean);
const adminFolder = (path) => root(`mkdir -m 700 ${path}; touch ${path}/marker`);
const tidy = () =>
  root(`rm -rf ${work}/{widgets,admin,_jobguard*} ${work}/_tool/* /home/runner/{.netrc,admin,mine}`);

test.each([
  ['into the workspace', '/home/runner/mine/admin', 'mv ~/mine .'],
  [
    'into a workspace that goes to the trash',
    '/home/runner/mine/admin',
    'mv ~/mine .; touch ./mine/{1..1500} {1..1500}',
  ],
  ['into the tool cache', '/home/runner/mine/admin', 'mv ~/mine "$RUNNER_TOOL_CACHE"'],
  ["to a credential's name", '/home/runner/admin', 'mv ~/admin ~/.netrc'],
  ["to a repository's name", 'admin', 'mkdir -p ../../_PipelineMapping/x/admin'],
  ["to the trash's name", 'admin', 'mv ../../admin ../../_jobguard+trash-1'],
])("an admin's folder that a job moves %s outlives every wipe", async (_, path, move) => {
  await tidy();
  await install(lab, { rules: { ...NO_FILTER, wipe: 'off' } });
  await lab.user('mkdir ~/mine');
  await adminFolder(path.startsWith('/') ? path : `${work}/${path}`);
  await finished(lab, step(move));
  await finished(lab, { steps: [guard({ wipe: SCOPES.join(), 'on-failure': 'fail-step' })] });
  await install(lab, { rules: { ...NO_FILTER, wipe: SCOPES } });
  await finished(lab, step());
  expect(await markers()).toHaveLength(1);
});

test("a step that names root's folders and processes itself gets none of them", async () => {
  await tidy();
  await install(lab);
  await adminFolder('/home/runner/admin');
  await adminFolder('/home/elsewhere');
  const service = await lab.spawn(['sleep', '7300']);
  const started = Number((await lab.readFile(`/proc/${service.pid}/stat`)).split(' ')[21]);
  const job = await lab.startJob({
    steps: [{ run: 'ln -s /home/elsewhere link; touch own' }, { hold: true }],
  });
  await job.held();
  const sweep = async (targets, processes = []) =>
    ask(job, { type: 'sweep', sweep: { targets, processes, dryRun: false, background: true } });
  const folders = [
    '/home/runner/admin',
    '/home/elsewhere',
    `${job.workspace}/link`,
    '/home/runner/../elsewhere',
  ];
  for (const folder of folders) expect(await sweep([{ folder, keep: [] }])).toMatchObject({ removed: 0 });
  expect(
    await sweep(
      [{ folder: '/home/runner', names: ['admin', '../elsewhere'], keep: [] }],
      [{ pid: service.pid, started }],
    ),
  ).toMatchObject({ removed: 0 });
  expect(await sweep([{ folder: job.workspace, names: ['own'], keep: [] }])).toEqual({
    removed: 1,
    stuck: [],
  });
  await job.finish();
  await idle(lab);
  expect([(await markers()).length, await lab.readFile(`/proc/${service.pid}/status`)]).toEqual([
    2,
    expect.stringContaining('sleeping'),
  ]);
  await service.kill();
  await root('rm -r /home/elsewhere');
});

describe("root's files in the workspace, as container steps leave them", () => {
  beforeEach(async () => {
    await tidy();
    await lab.user(['mkdir', '-p', lab.runner.workspace()]);
    await adminFolder(`${lab.runner.workspace()}/built`);
  });

  test('refuse the job where no job can have made them, and it says why', async () => {
    await install(lab);
    expectStopped(await finished(lab, step()), 'only where a job can have made it');
  });

  test("go where they have one of the user's subordinate uids", async () => {
    await root(
      `echo runner:200000:65536 >/etc/subuid; ln -sf true /usr/bin/newuidmap; chown -R 200033 ${lab.runner.workspace()}/built`,
    );
    expectPassed(await finished(lab, step('test -z "$(ls -A)"')));
  });

  test('go where the user can reach Docker, and so do credentials in a folder that is closed', async () => {
    await root(
      `install -m 660 -g runner /dev/null ${SOCKET}; install -D -m 600 /dev/null /home/runner/.kube/config; chmod 700 /home/runner/.kube`,
    );
    await install(lab, { rules: { ...NO_FILTER, wipe: SCOPES } });
    const job = await finished(lab, step('test -z "$(ls -A)"'));
    expectPassed(job);
    expect([await lab.exists('/home/runner/.kube/config'), job.log.includes('wipe-left')]).toEqual([
      false,
      false,
    ]);
  });

  test('stay where the policy takes Docker from every job', async () => {
    await install(lab, { rules: { ...NO_FILTER, 'disable-sudo-and-containers': true } });
    expectStopped(await finished(lab, step()), 'wipe-incomplete');
    await until(async () => (await markers()).length === 1);
  });
});
