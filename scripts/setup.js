// Installs what the tests need, without running them.
import {
  addNodeSnapshots,
  installModules,
  installPackages,
  installTools,
  TEST_PACKAGES,
  unpackSystemd,
  withRequirements,
} from './requirements.js';

await withRequirements(() => {
  installModules({ development: true });
  installTools();
  installPackages(TEST_PACKAGES);
  unpackSystemd();
  addNodeSnapshots();
  console.log('Everything that the tests need is installed.');
});
