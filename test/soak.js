/** The size of a long run: whole under `npm run soak`, and a tenth in CI. */
export const soaked = (count) => (process.env.SOAK ? count : count / 10);
