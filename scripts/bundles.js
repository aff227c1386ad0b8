// What goes into which bundle.

/**
 * Few jobs need these packages, and every job would wait while Node reads them. So each is a bundle of its own, which
 * the others load when they first need it.
 */
export const LIBRARIES = { yaml: 'yaml', tldts: 'tldts', octokit: '@actions/github' };

/**
 * The rest are CommonJS, since Node's ES module loader adds a third to a start. A job can start the hook's loader while
 * `install` replaces its two files, so their kind must not change.
 */
export const ES_MODULES = ['hook-loader'];

/** Where a bundle finds the libraries. The decider runs from memory, and only on an installed runner. */
const FOLDERS = { decider: '/opt/jobguard/dist' };
/** These run from memory, with no other bundle beside them. */
const WHOLE = ['supervisor', 'relay', 'delegate', 'reader'];

/** Maps each package that the bundle leaves out to the path that it loads instead. */
export function externalsOf(bundle) {
  if (WHOLE.includes(bundle) || bundle in LIBRARIES) return {};
  const folder = FOLDERS[bundle] ?? '..';
  return Object.fromEntries(
    Object.entries(LIBRARIES).map(([name, library]) => [library, `${folder}/${name}/index.js`]),
  );
}
