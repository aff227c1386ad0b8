import { judge } from './decide-fixture.js';
import { EXAMPLE_JOBS, FORK_JOBS } from './webhook-examples.js';

async function outcomes(jobs) {
  const counts = {};
  for (const job of jobs) {
    const { errors, reasons } = await judge(job, { 'trust-tier': 'trusted' });
    expect(reasons.map(({ check }) => check)).toEqual(
      expect.arrayContaining(['tier', 'event', 'ref', 'fork']),
    );
    expect(reasons.filter(({ text }) => !/^\S.*\.$/.test(text) || text.includes('undefined'))).toEqual([]);
    const outcome = errors.length ? `${job.env.GITHUB_EVENT_NAME} ${errors}` : 'pass';
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

test('every example gets a reasoned verdict, and passes when its people are writers', async () => {
  expect(await outcomes(EXAMPLE_JOBS)).toEqual({
    pass: 190,
    // Classic projects are no longer documented triggers.
    'project event-unknown': 3,
    'project_card event-unknown': 9,
    'project_column event-unknown': 4,
    // An organisation is the sender or the author.
    'fork actor-refused': 3,
    'issues actor-refused': 1,
    // These examples contradict themselves: one login has two ids, or one repository has.
    'discussion actor-refused': 4,
    'workflow_run fork-refused': 1,
  });
});

test('every fork that can be derived from one is refused', async () => {
  expect(await outcomes(FORK_JOBS)).toEqual({
    'pull_request fork-refused': 29,
    'pull_request_review fork-refused': 4,
    'pull_request_review_comment fork-refused': 5,
    'issue_comment fork-refused': 9,
    'issues fork-refused': 4,
    'workflow_run fork-refused': 5,
    'check_run origin-unknown': 9,
    'check_suite origin-unknown': 9,
    'status origin-unknown': 4,
    'deployment origin-unknown': 4,
    'deployment_status origin-unknown': 4,
  });
});
