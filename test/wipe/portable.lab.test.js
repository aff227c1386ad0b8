// The code that macOS and Windows run, which goes by paths. Here it runs on Linux under the name of macOS.
import { startLab } from '../lab/lab.js';
import { treeOf, wipeAsDelegate } from './wipe-fixture.js';

const AS_MACOS = "data:text/javascript,Object.defineProperty(process, 'platform', { value: 'darwin' })";

let lab;
let workspace;

const wipe = (request) => wipeAsDelegate(lab, request, `--import=${AS_MACOS}`);

beforeAll(async () => {
  lab = await startLab();
  workspace = lab.runner.workspace();
  await lab.user(['mkdir', '-p', workspace], { check: true });
});
afterAll(() => lab.stop());

test('links, read-only folders, a large and a deep tree go; kept files and mounts stay', async () => {
  await lab.user(
    `mkdir -p ~/outside locked/in many kept mounted; touch ~/outside/precious locked/in/file many/{1..1500} kept/{a.txt,b}
     ln -s ~/outside link; chmod 0 locked/in locked
     node -e "for (let i = 0; i < 1000; i++) { fs.mkdirSync('level'); process.chdir('level'); }"`,
    { cwd: workspace, check: true },
  );
  await lab.root('mount -t tmpfs -o uid=1001 t mounted; touch mounted/in', { cwd: workspace, check: true });
  const { found, removed } = await wipe({ keep: ['kept/*.txt'] });
  expect(found).toEqual({ 'wipe-mount': expect.stringContaining(`${workspace}/mounted`) });
  expect(removed).toBe(5);
  expect(await treeOf(lab, workspace)).toEqual(['kept', 'kept/a.txt', 'mounted', 'mounted/in']);
  expect(await lab.exists('/home/runner/outside/precious')).toBe(true);
});

test('credentials go, and the scopes that need Linux say so', async () => {
  const worker = { pid: 99_999, started: 1, runnerDir: lab.runner.dir };
  await lab.user('echo secret >~/.netrc', { check: true });
  const { found } = await wipe({ scopes: ['credentials', 'processes', 'containers'], worker });
  expect(found['wipe-unsupported'].split('\n')).toEqual([
    'The containers scope cannot run: it needs Linux.',
    'The processes scope cannot run: it needs Linux.',
  ]);
  expect(await lab.exists('/home/runner/.netrc')).toBe(false);
});
