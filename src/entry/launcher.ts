export { runStage } from '../steps/actions/launch.js';
export { runStep } from '../steps/sandbox/launch.js';
