import { classifyProcesses } from '../../src/steps/wipe/processes.js';

const UNIT = '0::/system.slice/actions.runner.one.service\n';
const LOGIN = '0::/user.slice/session-1.scope\n7';
const earlier = { id: 'earlier', here: true };

/** The verdict on process 50. The listener began at 100 and this job at 300. */
function classify(origin, subject, { others = [], uid = 1001, moment = 'start' } = {}) {
  const entry = (fields) => ({
    parent: 1,
    name: 'x',
    started: 200,
    uid,
    origin,
    login: false,
    jobguard: false,
    ...fields,
  });
  const processes = [
    entry({ pid: 1, parent: 0, uid: 0, started: 0, origin: 'init' }),
    entry({ pid: 10, started: 100, role: 'listener' }),
    entry({ pid: 11, parent: 10, started: 300, role: 'worker' }),
    entry({ pid: 12, parent: 11, started: 310, job: { id: 'this', here: true } }),
    entry({ pid: 50, ...subject }),
    ...others.map(entry),
  ];
  const snapshot = {
    processes,
    self: 12,
    worker: { pid: 11, started: 300 },
    listener: 10,
    nextJob: Infinity,
    uid,
    moment,
  };
  return classifyProcesses(snapshot).find(({ tree }) => tree.some(({ pid }) => pid === 50))?.ruling;
}

const secondRunner = [
  { pid: 20, started: 100, role: 'listener' },
  { pid: 21, parent: 20, started: 150, role: 'worker' },
];

test.each([
  ['an orphan without variables', UNIT, {}, 'leftover'],
  ['one from before the runner restarted', UNIT, { started: 50 }, 'leftover'],
  ['one that became root', UNIT, { uid: 0 }, 'leftover'],
  ["jobguard's own root process", UNIT, { uid: 0, jobguard: true }, undefined],
  ["an earlier job's that moved to another cgroup", UNIT, { origin: LOGIN, job: earlier }, 'leftover'],
  ["an earlier job's that forked anew during this one", UNIT, { started: 320, job: earlier }, 'leftover'],
  ['one without variables that began during this job', UNIT, { started: 320 }, 'unsure'],
  ["this job's own", UNIT, { started: 320, job: { id: 'this', here: true } }, undefined],
  ["an earlier job's with this job's variables", UNIT, { job: { id: 'this', here: true } }, 'leftover'],
  ["an admin's nohup from another login", UNIT, { origin: LOGIN }, undefined],
  ['started by hand: an orphan without variables', LOGIN, {}, 'leftover'],
  ["started by hand: the admin's tmux", LOGIN, { login: true }, undefined],
  ["started by hand: the admin's older ssh-agent", LOGIN, { started: 50 }, undefined],
  ["started by hand: root's daemon", LOGIN, { uid: 0 }, undefined],
])('%s', (_, origin, subject, expected) => {
  expect(classify(origin, subject)).toBe(expected);
});

test("this job's own process goes at its end", () => {
  expect(classify(UNIT, { started: 320, job: { id: 'this', here: true } }, { moment: 'end' })).toBe(
    'leftover',
  );
});

test("a container's process with the same user and a job's variables is not an orphan", () => {
  expect(
    classify(UNIT, { parent: 30, job: earlier }, { others: [{ pid: 30, uid: 0, origin: 'containerd' }] }),
  ).toBeUndefined();
});

test("on a runner that is root, only a job's variables count outside its unit", () => {
  expect(classify('0::/\n', {}, { uid: 0 })).toBeUndefined();
  expect(classify('0::/\n', { job: earlier }, { uid: 0 })).toBe('leftover');
});

test('two runners in one login: only what is surely ours goes', () => {
  const options = { others: secondRunner };
  expect(classify(LOGIN, {}, options)).toBe('shared');
  expect(classify(LOGIN, { started: 120 }, options)).toBe('leftover');
  expect(classify(LOGIN, { job: earlier }, options)).toBe('leftover');
  expect(classify(LOGIN, { started: 120, job: { id: 'theirs', here: false } }, options)).toBe('shared');
});

test('a runner that a job started is named, not ended', () => {
  expect(classify(UNIT, { job: earlier }, { others: [{ pid: 51, parent: 50, role: 'listener' }] })).toBe(
    'runner',
  );
});
