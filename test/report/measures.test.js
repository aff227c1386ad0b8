import { measuresAsText } from '../../src/report/measures.js';
import { report, withTraffic } from './sample.js';

test('the log says what was wiped, and that other names will not resolve', () => {
  expect(measuresAsText(withTraffic([], { policy: 'block', allowedEndpoints: ['example.com:443'] }))).toEqual(
    [
      'wipe: Wiped workspace (1,200 leftovers).',
      "egress: Only 1 allowed endpoint and the runner's own hosts are open, in job scope. Other names do not resolve.",
    ],
  );
});

test('with no list, it names what a checkout needs', () => {
  expect(measuresAsText(withTraffic([], { policy: 'block' })).at(-1)).toContain('`@github`');
});

test('an audit claims no deletion and no block', () => {
  expect(measuresAsText({ ...withTraffic([]), mode: 'audit' })).toEqual([
    'wipe: Would wipe workspace (1,200 leftovers).',
    'egress: Calls are recorded, in job scope. None is blocked.',
  ]);
});

test('a job that was refused before either gets no line', () => {
  expect(measuresAsText(report({ wiped: [] }))).toEqual([]);
});
