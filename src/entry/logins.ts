import { runWatcher } from '../steps/wipe/login-watcher.js';

process.title = 'jobguard-logins';
await runWatcher(process.argv[2] ?? '');
