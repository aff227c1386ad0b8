export { runStage } from '../steps/actions/launch.js';
