import { suggest } from '../../src/cli/commands/suggest.js';
import { hintsFor } from '../../src/report/suggest.js';
import { folderWith } from './cli.js';

const line = (job, ...hosts) =>
  `${job}\tPost\t2026-01-01T00:00:00Z jobguard endpoints (${hosts.length}): ${hosts.join(' ')}\n`;
const run = async (files, values = {}) => suggest.run({ positionals: [folderWith(files)], values });

test('--by-job keeps the jobs of one log apart', async () => {
  const log =
    line('test', 'a.example.com:443') + line('release', 'pypi.org:443') + line('test', 'b.example.com:80');
  const { json, text } = await run({ 'run.log': log }, { 'by-job': true });
  expect(json.jobs).toEqual([
    { job: 'test', endpoints: ['a.example.com:443', 'b.example.com:80'], notes: [] },
    { job: 'release', endpoints: ['pypi.org:443'], notes: ['The group @pypi covers pypi.org:443.'] },
  ]);
  expect(text).toContain('# release\n# The group');
});

test('other JSON in a folder is passed over, and a report that was cut short is not', async () => {
  const files = { 'job.log': line('a', 'a.example.com:443'), 'coverage.json': '{"total":1}' };
  expect((await run(files)).json.endpoints).toEqual(['a.example.com:443']);
  await expect(run({ ...files, 'r.json': '{"version":1,"trustTier":"tr' })).rejects.toThrow('cut short');
});

test.each([
  [['api.github.com:443'], ['@github-api covers']],
  [['api.github.com:443', 'github.com:443'], ['@github covers']],
  [['pypi.org:80', 's3.example.com:443', 'www.example.com:443'], []],
  [['edge-1.cdn.example.com:443', 'edge-22.cdn.example.com:443'], ['write edge-*.cdn.example.com:443']],
  [['9f86d081884c.run.example.com:80'], ['write *.run.example.com:80']],
])('the hints for %j', (endpoints, hints) => {
  expect(hintsFor(endpoints)).toEqual(hints.map((hint) => expect.stringContaining(hint)));
});
