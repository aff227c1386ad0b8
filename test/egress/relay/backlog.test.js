import { setImmediate as nextTurn } from 'node:timers/promises';
import { Gate, lookUp } from '../../../src/relay/gate.js';

test('a flood of blocked calls waits for the supervisor, and each is counted', async () => {
  const batches = [];
  const supervisor = (_, rows) => new Promise((take) => batches.push({ rows, take }));
  const { recorder } = new Gate({ policy: 'block', endpoints: [], platform: [] }, supervisor, {}, {});
  let refused = 0;
  const flood = async () => {
    for (; refused < 1000; refused++)
      await recorder.countBlocked(lookUp(`n${refused}.example.com`, 'blocked'));
    await recorder.flushAll();
  };
  const flooding = flood();
  await nextTurn();
  expect([batches.length, refused]).toEqual([1, 50]);
  for (const { take } of batches) await nextTurn(take());
  await flooding;
  expect(batches.flatMap(({ rows }) => rows)).toHaveLength(1000);
});
