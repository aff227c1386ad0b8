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
import { leaveFiles } from '../wipe/wipe-fixture.js';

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
  root(`rm -rf ${work}/{widgets,admin,_jobguard*} ${work}/_tool/* /home/runner/{.netrc,admin}`);

// A job cannot move a folder of root's to another parent, but it can move its own folder around it, or rename it.
const MOVES = `mv ~/to-workspace .; mv ~/to-cache "$RUNNER_TOOL_CACHE"; mv ~/admin ~/.netrc
  mkdir -p ../../_PipelineMapping/x/admin; mv ../../to-trash ../../_jobguard+trash-1`;

describe.each([
  ['a step', 'off', [guard({ wipe: SCOPES.join(), 'on-failure': 'fail-step' })]],
  ['the hook', SCOPES, step().steps],
])("an admin's folders outlive the wipes that %s asks for", (_, wipe, steps) => {
  beforeAll(() => tidy().then(() => install(lab, { rules: { ...NO_FILTER, wipe } })));

  test.each([
    ['a workspace', '', 'widgets/widgets/to-workspace'],
    ['a workspace that goes to the trash', 'touch to-workspace/{1..1500} {1..1500}', '_jobguard+trash-'],
  ])(
    "in %s or the tool cache, or under a credential's, a repository's or the trash's name",
    async (_, more, place) => {
      await tidy();
      await lab.user('mkdir ~/to-workspace ~/to-cache', { check: true });
      const inHome = ['to-workspace/admin', 'to-cache/admin', 'admin'].map((path) => `/home/runner/${path}`);
      for (const path of [...inHome, `${work}/admin`, `${work}/to-trash`]) await adminFolder(path);
      await leaveFiles(lab, `${MOVES}; ${more}`);
      const { log } = await finished(lab, { steps });
      for (const scope of more ? SCOPES.slice(1) : SCOPES)
        expect(log).toContain(`Left in the ${scope} scope`);
      const left = await markers();
      expect(left).toHaveLength(5);
      expect(left.filter((path) => !path.includes('trash-1/'))).toContainEqual(
        expect.stringContaining(place),
      );
    },
  );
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
