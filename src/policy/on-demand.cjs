// Few jobs need these packages, and every job would wait for them to load. Only `require` can load one later
// without making its caller asynchronous.
exports.yaml = () => require('yaml');
exports.tldts = () => require('tldts');
