import { setTimeout } from 'node:timers/promises';

/** Polls until `probe` gives a truthy value, and returns that. */
export async function until(probe, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  for (let pause = 10; ; pause = Math.min(pause * 1.5, 100)) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Still false after ${timeoutMs} ms: ${probe}`);
    await setTimeout(pause);
  }
}
