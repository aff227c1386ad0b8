// The files that start labs take far longer than the rest. They go first, so that no core idles while the last one ends.
const Sequencer = require('@jest/test-sequencer').default;

const startsLab = ({ path }) => Number(path.endsWith('.lab.test.js'));

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((one, other) => startsLab(other) - startsLab(one));
  }
};
