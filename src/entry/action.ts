import { loadLauncher } from '../steps/sandbox/code-cache.js';

export const { runStage } = loadLauncher();
