export { runHook } from '../install/hook.js';
