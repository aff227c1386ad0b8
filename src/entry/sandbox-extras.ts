export * from '../steps/sandbox/env-globs.js';
export * from '../steps/sandbox/explain.js';
