export { replaceManifests } from '../steps/actions/stubs.js';
