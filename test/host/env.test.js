import { inContainerJob } from '../../src/host/env.js';

test.each([
  ['/__w/widgets/widgets', true],
  ['/home/runner/work/widgets/widgets', false],
  ['/__work/widgets/widgets', false],
  [undefined, false],
])('workspace %s: in a container job is %s', (GITHUB_WORKSPACE, expected) => {
  expect(inContainerJob({ GITHUB_WORKSPACE })).toBe(expected);
});
