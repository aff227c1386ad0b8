import { checkPosture } from '../../src/decide/checks/posture.js';
import { postureFinding } from '../../src/report/findings/posture.js';
import { defaultsOf } from '../../src/policy/rules.js';

const WEAKNESSES = {
  'posture-root': { root: true },
  'posture-sudo': { sudo: 'runner is in the group sudo.' },
  'posture-docker-socket': { containerSockets: ['/run/docker.sock'] },
  'posture-persistent-runner': { persistent: true },
  'posture-writable-system': { writableSystem: ['/usr/bin'] },
  'posture-writable-runner': { writableRunner: ['/runner/bin'] },
  'posture-home-credentials': { credentials: ['/home/runner/.netrc'] },
  'posture-env-secrets': { secretNames: ['DEPLOY_TOKEN'] },
  'posture-ssh-password': { sshPasswords: true },
  'posture-updates-off': { updatesOff: true },
  'posture-worker-memory': { workerMemoryReadable: true },
};
const WEAK = Object.assign({ hosted: false }, ...Object.values(WEAKNESSES));
const SOUND = Object.fromEntries(
  Object.entries(WEAK).map(([key, value]) => [key, Array.isArray(value) && []]),
);

function check(facts, rules, tier = 'untrusted') {
  const findings = checkPosture(facts, { tier, settings: { ...defaultsOf(tier), ...rules } });
  return findings.map(({ id, severity }) => `${severity} ${id}`);
}

test.each(Object.keys(postureFinding.types))(
  '%s warns, refuses when named, and is silent on a sound machine',
  (id) => {
    const facts = { ...SOUND, ...WEAKNESSES[id] };
    expect(check(facts)).toEqual([`warning ${id}`]);
    expect(check(facts, { 'refuse-posture': [id] })).toEqual([`error ${id}`]);
    expect(check(SOUND, { 'refuse-posture': [id] })).toEqual([]);
  },
);

test('what is not known is silent, unless a policy depends on it', () => {
  const unknown = { hosted: false, secretNames: [] };
  expect(check(unknown)).toEqual([]);
  expect(check(unknown, { 'refuse-posture': ['posture-persistent-runner'] })).toEqual([
    'error posture-unverified',
  ]);
});

test("a hosted runner draws only the workflow's own fault, and what a policy names", () => {
  expect(check({ ...WEAK, hosted: true }, { 'refuse-posture': ['posture-sudo'] })).toEqual([
    'error posture-sudo',
    'warning posture-env-secrets',
  ]);
});

test('a persistent runner is fine for trusted jobs', () => {
  expect(check({ ...SOUND, persistent: true }, {}, 'trusted')).toEqual([]);
});

test.each([
  [{ 'disable-sudo': true }, ['posture-sudo']],
  [{ 'disable-sudo-and-containers': true }, ['posture-sudo', 'posture-docker-socket']],
  [{ wipe: ['credentials'] }, ['posture-home-credentials']],
])('%j takes away %j', (rules, gone) => {
  expect(check(WEAK).filter((line) => !check(WEAK, rules).includes(line))).toEqual(
    gone.map((id) => `warning ${id}`),
  );
});
