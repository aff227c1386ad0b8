import { judge } from '../guard/decide-fixture.js';
import { API_CASES } from './api-cases.js';

const FAULTS = [403, 404, 429, 500, 'hang', 'cut'];

/** A busy machine can use up a short deadline before the faulty call is made, and that would show nothing. */
async function withFault(job, inputs, url, fault, deadlineMs = 800) {
  const faults = [{ match: url, fault, headers: fault === 429 ? { 'retry-after': '0' } : {} }];
  const started = performance.now();
  const decision = await judge({ ...job, github: { ...job.github, faults } }, inputs, { deadlineMs });
  const late = performance.now() - started - deadlineMs;
  const reached = decision.calls.some((call) => call.url === url);
  return reached || deadlineMs > 20_000
    ? { ...decision, reached, late }
    : withFault(job, inputs, url, fault, deadlineMs * 2);
}

async function failEachCall([name, verdict, job, inputs]) {
  const healthy = await judge(job, inputs);
  expect([name, healthy.verdict]).toEqual([name, verdict]);
  expect(healthy.findings.filter(({ id }) => id.startsWith('api-'))).toEqual([]);
  const urls = [...new Set(healthy.calls.map(({ url }) => url))];
  expect(urls).not.toEqual([]);

  for (const url of urls) {
    const decisions = await Promise.all(FAULTS.map((fault) => withFault(job, inputs, url, fault)));
    for (const [index, decision] of decisions.entries()) {
      // An approving review is enough, whether or not the comments can be read.
      const expected = verdict === 'pass' && url.includes('/comments') ? expect.any(String) : 'fail';
      const trial = `${name}: ${FAULTS[index]} at ${url}`;
      expect([trial, decision.verdict, decision.reached]).toEqual([trial, expected, true]);
      // This only tells the given deadline from none; the margin is for a busy machine.
      expect(decision.late).toBeLessThan(10_000);
      // The job is not called untrusted for what could not be verified.
      const refused = decision.findings.filter(({ kind }) => kind === 'refused').map(({ id }) => id);
      expect(healthy.errors).toEqual(expect.arrayContaining(refused));
    }
  }
}

// Side by side, since most of the time goes on waiting for deadlines.
test('with each call failing in turn, no refusal becomes a pass and no job outwaits the deadline', async () => {
  await Promise.all(API_CASES.map(failEachCall));
});
