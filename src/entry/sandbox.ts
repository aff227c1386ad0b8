import { loadLauncher } from '../steps/sandbox/code-cache.js';

void loadLauncher().runStep(process.argv.slice(2));
