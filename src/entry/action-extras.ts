export * from '../steps/actions/explain.js';
export * from '../steps/actions/observe.js';
export * from '../steps/actions/report.js';
export * from '../steps/sandbox/env-globs.js';
