import { jobVariables } from '../../src/protocol/helper.js';

test("of the caller's variables, only those that describe the job are kept", () => {
  const job = {
    GITHUB_REPOSITORY: 'acme/widgets',
    GITHUB_TRIGGERING_ACTOR: 'writer',
    GITHUB_REF_PROTECTED: 'true',
  };
  const rest = [
    'GITHUB_API_URL',
    'GITHUB_EVENT_PATH',
    'RUNNER_ENVIRONMENT',
    'RUNNER_TEMP',
    'ACTIONS_RESULTS_URL',
    'https_proxy',
  ];
  expect(jobVariables({ ...job, ...Object.fromEntries(rest.map((name) => [name, 'x'])) })).toEqual(job);
});
