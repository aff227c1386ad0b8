import { interleave, tableLine } from './table.js';

test('rotates the contenders, and drops the warm-up', async () => {
  let clock = 0;
  const tick = () => clock++;
  expect(await interleave({ a: tick, b: tick }, 3)).toEqual({ a: [2, 5, 6], b: [3, 4, 7] });
});

test.each([
  [{ atMost: 1.5 }, 'at most 1.5: met'],
  [{ atMost: 1.49 }, 'at most 1.49: **missed**'],
  [{ atLeast: 1.6 }, 'at least 1.6: **missed**'],
  [{ below: 1.5 }, 'below 1.5: **missed**'],
  [{}, ''],
])('judges the median of the ratios in each round against %j', (target, verdict) => {
  expect(
    tableLine({ work: 'Work', ours: [100, 30, 10], beside: 'Peer', theirs: [50, 20, 40], ...target }),
  ).toBe(`| Work | 30 ms (10–100) | Peer | 40 ms (20–50) | 1.50 (0.25–2.00) | ${verdict} |`);
});
