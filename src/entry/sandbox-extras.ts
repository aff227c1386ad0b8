export * from '../steps/sandbox/explain.js';
