export * from '../policy/narrowing.js';
export * from '../steps/actions/explain.js';
export * from '../steps/actions/observe.js';
