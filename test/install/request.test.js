import { Readable } from 'node:stream';
import { jobVariables, readHookRequest } from '../../src/protocol/helper.js';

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

function* endless() {
  for (;;) yield 'y'.repeat(1 << 20);
}

test.each([
  ['no JSON message', []],
  ['no such call', ['{"version":2,"call":"lift"}']],
  ['different versions', ['{"version":1,"call":"start"}']],
  ['larger than', endless()],
])('a bad request is refused: %s', async (message, input) => {
  await expect(readHookRequest(Readable.from(input, { objectMode: false }))).rejects.toThrow(message);
});
