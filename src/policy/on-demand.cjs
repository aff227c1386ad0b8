// Few jobs need these packages, and every job would wait for them to load. Only `require` can load one later and
// still leave it, with its licence, in the same bundle.
exports.yaml = () => require('yaml');
exports.tldts = () => require('tldts');
