import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  globalSetup: '<rootDir>/scripts/stamp.js',
  testMatch: ['**/*.test.js'],
  testSequencer: '<rootDir>/test/lab/sequencer.cjs',
  extensionsToTreatAsEsm: ['.ts'],
  // Source imports name the compiled .js file.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.ts', '$1.js'] },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  testTimeout: 120_000,
  // Lab tests also wait, for a runner's queues and for signals, and two more files fill those gaps.
  maxWorkers: Math.min(availableParallelism() + 2, 8),
};
