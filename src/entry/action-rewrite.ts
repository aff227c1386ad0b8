export { sandboxActions } from '../steps/actions/contain.js';
