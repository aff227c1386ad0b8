import {
  expectPassed,
  expectStopped,
  finished,
  hostLog,
  idle,
  install,
  step,
} from '../install/host-fixture.js';
import { scenario } from '../lab/events.js';
import { until } from '../lab/lab.js';
import { installThrowaway, serviceOf, STORE, throwawayLab } from './fixture.js';

const FILES = [
  ...['~/.bashrc', '~/.gitconfig', '~/.npmrc', '~/.local/bin/tool', '~/mounted/file', '/srv/shared/file'],
  ...['/tmp/file', '/var/tmp/file', '/dev/shm/file', '/run/lock/file', '$RUNNER_TOOL_CACHE/tool/file'],
  ...[
    '$work/loose',
    '$work/folder/file',
    '$work/_PipelineMapping/file',
    '$work/admins/file',
    '../beside',
    'inside',
  ],
  ...[
    '$RUNNER_TEMP/closed/file',
    '$dir/_diag/file',
    '$proc/_diag/other',
    '$proc/_work/_tool/other',
    '$proc/../past',
  ],
];
const PATHS = `work=$(dirname "$RUNNER_TEMP"); dir=$(dirname "$work")
  proc=/proc/$(ps -o ppid= -p $PPID | tr -d ' ')/cwd`;
const LEAVE = `${PATHS}
  mkdir -p $(dirname ${FILES.join(' ')})
  for file in ${FILES.join(' ')}; do echo '# marker' >>"$file"; done
  chmod 500 "$RUNNER_TEMP/closed"
  echo '@daily marker' | crontab -
  ipcmk -M 4096 -S 1 -Q >/dev/null
  touch /dev/mqueue/marker
  env -i setsid sleep 4321 </dev/null >/dev/null 2>&1 &`;
const LOOK = `${PATHS}
  grep -ls marker ${FILES.join(' ')} | sed 's/^/found /'
  if crontab -l 2>/dev/null | grep -q marker; then echo found crontab; fi
  if ipcs | grep -q "^0x.* $(id -un) "; then echo found ipc; fi
  if [ -e /dev/mqueue/marker ]; then echo found queue; fi
  if pgrep -u "$(id -u)" -xf 'sleep 4321' >/dev/null; then echo found process; fi`;
const ALL = FILES.length + 4;
const HOLD = { hold: true };
const found = (text) => text.match(/^found .*/gm) ?? [];

let lab;
let runner;
const run = async (script, job) => {
  const result = await lab.runJob({ runner, ...step(script), ...job });
  expectPassed(result);
  return result.steps.step.log.trim();
};
/** A job that finds nothing of an earlier one, and then leaves all that it can. */
const leaving = async (on = runner) => {
  const job = await lab.startJob({ runner: on, steps: [{ run: LOOK }, { run: LEAVE }, HOLD] });
  expect(found((await job.held()).log)).toEqual([]);
  expect(found((await job.exec(LOOK)).stdout)).toHaveLength(ALL);
  return job;
};
const supervisors = async () =>
  (await lab.processes()).flatMap(({ pid, command }) =>
    /^jobguard-supervisor| resume \d/.test(command) ? pid : [],
  );

const OPTIONS = {
  keep: ['~/.npm', '~/.cargo/', '~/.rustup/toolchains'],
  rules: { forks: 'allow', 'allowed-actors': ['*'], 'wipe-keep': ['node_modules'] },
};
beforeAll(async () => {
  lab = await throwawayLab();
  runner = await serviceOf(lab, 'ci');
  await lab.root(
    `mkdir -p /srv/shared /home/ci/{mounted,.cargo/bin} ${runner.workFolder}/admins
    mkdir -p /dev/mqueue; mountpoint -q /dev/mqueue || mount -t mqueue mqueue /dev/mqueue
    mount -t tmpfs tmpfs /srv; mkdir -m 777 /srv/shared; mount -t tmpfs tmpfs /home/ci/mounted
    echo preinstalled >/home/ci/.cargo/bin/cargo; echo notes >${runner.workFolder}/notes
    chown -R ci: /home/ci`,
    { check: true },
  );
  await installThrowaway(lab, runner, OPTIONS);
}, 120_000);
afterAll(() => lab.stop());

describe('nothing that a job wrote reaches the next one', () => {
  // Each test ends the job that the one before it has begun.
  let job;
  beforeAll(async () => (job = await leaving()));

  test.each([
    ['a cancel', 'cancel'],
    ['a killed worker', 'kill'],
  ])('after %s, however soon it starts', async (_, end) => {
    await job[end]();
    job = await leaving();
  });

  test('after a restart of the supervisor, which keeps the layer meanwhile', async () => {
    const record = async () => JSON.parse((await lab.root('cat /run/jobguard/egress/*/state.json')).stdout);
    const { pid } = (await record()).supervisor;
    await lab.root(['kill', '-KILL', String(pid)]);
    await until(async () => (await record()).supervisor.pid !== pid);
    expect(found((await job.exec(LOOK)).stdout)).toHaveLength(ALL);
    await job.finish();
    job = await leaving();
  });

  test('after the loss of every supervisor, and `recover` from outside the namespace', async () => {
    const pids = (await supervisors()).join(' ');
    await lab.root(`kill -STOP ${pids}; kill -KILL ${pids}`, { check: true });
    await job.finish();
    await lab.root(['/usr/local/bin/jobguard', 'recover'], { check: true });
    const mounts = await lab.root(`cat /proc/$(systemctl show -P MainPID ${runner.unit})/mountinfo`, {
      check: true,
    });
    expect(mounts.stdout).not.toContain('jobguard-throwaway');
    job = await leaving();
  });

  test('after a reboot, which leaves only the disk', async () => {
    const pids = (await supervisors()).join(' ');
    await lab.root(
      `kill -STOP ${pids}; kill -KILL ${pids}
      echo 1 >/sys/fs/cgroup/system.slice/${runner.unit}/cgroup.kill; rm -rf /run/jobguard`,
      { check: true },
    );
    await job.result().catch(() => {});
    expect((await lab.root(`grep -rl marker ${STORE}`)).stdout).toContain('.bashrc');
    expect(found(await run(LOOK))).toEqual([]);
    await until(async () => (await lab.root(`ls ${STORE}/*/layers/`)).stdout === '');
  });

  test("after a normal end, however soon it starts, while another runner's job keeps its own layer", async () => {
    const other = await serviceOf(lab, 'deep', { dir: '/home/deep/all runners/100%' });
    await lab.root(`mkdir /home/deep/mounted; chown -R deep: /home/deep`, { check: true });
    await installThrowaway(lab, other);
    const theirs = await lab.startJob({
      runner: other,
      // The runner splits the script's path at its space, unless that is quoted.
      steps: [{ run: 'echo theirs | tee /tmp/file ~/file', shell: 'bash -e "{0}"' }, HOLD],
    });
    await theirs.held();
    await (await leaving()).finish();
    expect(found(await run(LOOK))).toEqual([]);
    expect((await theirs.exec('cat /tmp/file ~/file')).stdout).toBe('theirs\ntheirs\n');
    const around = await theirs.exec(`${PATHS}; ! touch $proc/../file; ! mv ~/all* ~/moved; ls ~ ~/all*`);
    expect(around.stderr).toMatch(/Read-only file system[^]*busy/);
    expectPassed(await theirs.finish());
  });

  test("and none of it was drift, or touched the machine's or the admin's files", async () => {
    await idle(lab);
    const ids = (await hostLog(lab)).flatMap(({ findings = [] }) => findings.map(({ id }) => id));
    expect(ids.filter((id) => /^(host|throwaway|leftovers|internal)-/.test(id))).toEqual([]);
    // A worker's log has its job's scripts.
    const left = await lab.root(
      `grep -rIl --exclude='Worker_*' '# marker' /home/ci /srv /tmp /var/tmp /dev/shm /run/lock`,
    );
    expect(left.stdout).toBe('');
    expect(await lab.readFile(`${runner.workFolder}/notes`)).toBe('notes\n');
    expect(await lab.exists(`${runner.workFolder}/admins`)).toBe(true);
  });
});

describe('in one job', () => {
  const RENAME = `node -e 'fs.rename(...process.argv.slice(1), (error) => console.log(error?.code ?? "done"))'`;
  const ATTEMPTS = [
    'echo >>$dir/.env',
    'echo >>$proc/.env',
    'touch /proc/$PPID/cwd/new',
    'touch /proc/$PPID/root/$dir/externals/new',
    'mv $dir ~/moved',
    'mv $RUNNER_TEMP $work/moved',
    'echo >>$work/notes',
    'unshare -Urm umount -l ~',
    'unshare -Urm mount -o remount,bind,rw $dir',
    'unshare -Urm mount --bind /home /mnt',
    `ls ${STORE}`,
  ];
  const attempts = ATTEMPTS.map((each) => `if (${each}) 2>/dev/null; then echo 'found ${each}'; fi`);
  const SCRIPTS = {
    logs: 'cd $proc/_diag; find . -mindepth 1 | sort',
    change: 'git config --global user.name someone',
    renames: `for to in ~ "$RUNNER_TOOL_CACHE" .; do
      touch "$RUNNER_TEMP"/{a,b}; ${RENAME} "$RUNNER_TEMP/a" "$to/a"; mv "$RUNNER_TEMP/b" "$to"
    done`,
    attempts: ['unshare -Urm true', ...attempts].join('\n'),
  };
  let job;

  beforeAll(async () => {
    await lab.writeFile(`${runner.dir}/_diag/Worker_earlier.log`, 'of a job', { owner: 'ci' });
    await lab.writeFile(`${runner.dir}/_diag/pages/left.log`, 'of a killed job', { owner: 'ci' });
    const steps = Object.entries(SCRIPTS).map(([id, script]) => ({ id, run: `${PATHS}\n${script}` }));
    job = await finished(lab, { runner, steps });
    expectPassed(job);
  });

  test('it is not warned of a change that ends with it', () => {
    expect(job.started).toContain('hook:completed');
    expect(job.log).not.toContain('host-drift');
  });

  test("it sees its own worker's log and no earlier one, which the admin still has", async () => {
    const seen = job.steps.logs.log.trim().split('\n').sort();
    expect(seen).toEqual([expect.stringMatching(/^.\/Worker_\d/), './blocks', './pages']);
    expect((await lab.root(`ls ${runner.dir}/_diag/Worker_*`)).stdout.split('\n').length).toBeGreaterThan(2);
  });

  test('a rename out of RUNNER_TEMP works into the workspace, and needs the mv command elsewhere, as the manual says', () => {
    expect(job.steps.renames.log).toBe('EXDEV\nEXDEV\ndone\n');
  });

  test("a step can neither write the runner's files nor lift the layer", () => {
    expect(found(job.steps.attempts.log)).toEqual([]);
  });
});

describe('host.keep', () => {
  const otherRepository = { context: { GITHUB_REPOSITORY_ID: '77' } };

  test('lasts for its repository, over what the admin put there, as does wipe-keep', async () => {
    await run(
      'echo ours | tee ~/.npm/cache ~/.cargo/cache; mkdir node_modules; echo ours >node_modules/file',
    );
    expect(await run('cat ~/.npm/cache ~/.cargo/{cache,bin/cargo} node_modules/file')).toBe(
      'ours\nours\npreinstalled\nours',
    );
    expect(await run('ls ~/.npm; ls ~/.cargo', otherRepository)).toBe('bin');
  });

  test("is read and not added to by fork code or an outsider's job, even where every job is untrusted", async () => {
    const rules = { ...OPTIONS.rules, 'allowed-events': ['push', 'pull_request', 'issue_comment'] };
    await installThrowaway(lab, runner, { ...OPTIONS, tier: 'untrusted', rules });
    const job = (name, more) => ({ scenario: scenario(name, { visibility: 'public', ...more }) });
    const script = 'cat ~/.npm/*; echo theirs | tee ~/.npm/{cache,new}; rm ~/.cargo/cache';
    expect(await run(script, job('fork-pull-request'))).toBe('ours\ntheirs');
    expect(await run(script, job('issue-comment', { sender: 'outsider', on: 'issues' }))).toBe(
      'ours\ntheirs',
    );
    expect(await run('cat ~/.npm/* ~/.cargo/cache', job('push'))).toBe('ours\nours');
  });
});

test('an honest job renames and links as usual, under a filter, a lockdown and a sandbox', async () => {
  const rules = {
    'egress-policy': 'block',
    'allowed-endpoints': ['allowed.example.com'],
    'disable-sudo': true,
  };
  await installThrowaway(lab, runner, { ...OPTIONS, rules });
  const plain = `${PATHS}
    node -e 'fs.renameSync(process.env.HOME + "/.cargo/bin", process.env.HOME + "/.cargo/old")'
    echo plain >~/.rustup/toolchains/plain; touch $RUNNER_TEMP/file; ln $RUNNER_TEMP/file link
    curl -sS https://allowed.example.com
    for actions in $work/_actions $proc/_work/_actions; do
      if touch $actions/*/jobguard/*/action.yml 2>/dev/null; then echo found $actions; fi
    done`;
  const job = await finished(lab, {
    runner,
    steps: [
      { uses: 'jobguard' },
      { id: 'plain', run: plain },
      {
        id: 'boxed',
        shell: '/var/lib/jobguard/sandbox --write out {0}',
        run: 'cat ~/.rustup/toolchains/plain; echo boxed | tee ~/.rustup/toolchains/plain /tmp/x out',
      },
      { id: 'after', run: 'cat ~/.rustup/toolchains/plain out' },
    ],
  });
  expectPassed(job);
  expect(job.steps.plain.log.trim()).toBe('hello from allowed.example.com');
  expect(job.steps.boxed.log).toContain('plain\nboxed');
  expect(job.steps.after.log.trim()).toBe('plain\nboxed');
  expect(job.log).not.toMatch(/throwaway-|lockdown-|posture-writable-runner|host-drift/);
});

test('without the layer, the same job leaves its files, and locks the runner', async () => {
  await install(lab, { runner });
  await (await leaving()).finish();
  await idle(lab);
  expect(
    (await lab.root('grep -l marker /home/ci/.npmrc /tmp/file /srv/shared/file')).stdout.split('\n'),
  ).toHaveLength(4);
  expectStopped(await finished(lab, { runner, ...step() }), 'host-drift');
});
