import { classifyObject } from '../../src/steps/wipe/containers.js';

const HOST = {
  workFolders: ['/runner/_work'],
  runner: { label: 'abc123', started: 100 },
  jobStarted: 300,
  otherJobsStarted: [],
  runnerPids: new Set([77]),
};
const CONTAINER = { kind: 'container', created: 200, pid: 0, labels: {}, mounts: [], restarts: false };
const composedIn = (folder) => ({ 'com.docker.compose.project.working_dir': folder });

test.each([
  ['one that holds a runner', { pid: 77 }, {}, undefined],
  [
    'an old monitor that mounts the work folder',
    { created: 50, mounts: ['/', '/runner/_work'] },
    {},
    undefined,
  ],
  [
    'an old one composed in a workspace',
    { created: 50, labels: composedIn('/runner/_work/a/a') },
    {},
    'leftover',
  ],
  ['an old one composed elsewhere', { created: 50, labels: composedIn('/runner/_work2/a/a') }, {}, undefined],
  [
    "a service of the runner's earlier registration",
    { created: 50, labels: { '0f0f0f': '' } },
    {},
    'leftover',
  ],
  [
    "a service of another runner's live job",
    { labels: { '0f0f0f': '' } },
    { otherJobsStarted: [150] },
    undefined,
  ],
  ['one from before another job began', {}, { otherJobsStarted: [250] }, 'leftover'],
  ["a pod's", { labels: { 'io.kubernetes.pod.name': 'dns' } }, {}, 'unsure'],
  [
    "any, where the runner's jobs cannot use Docker",
    { labels: { abc123: '' } },
    { runner: undefined },
    undefined,
  ],
  ["this job's own", { created: 300, mounts: ['/runner/_work/a/a'] }, {}, undefined],
  ["this job's own, at its end", { created: 300 }, { jobStarted: Infinity }, 'leftover'],
])('%s', (_, container, host, expected) => {
  expect(classifyObject({ ...CONTAINER, ...container }, { ...HOST, ...host })).toBe(expected);
});
