// A tiny project for each recipe, and the registry that has its one dependency, under the names of the recipe's group.
import { builtInGroups } from '../../src/endpoints/groups.js';
import { WHEEL } from '../sandbox/steps.js';

const hostsOf = (group) => builtInGroups()[group].map(({ host }) => host);
const [PYPI, WHEELS] = hostsOf('pypi');
const [CRATE_INDEX, CRATES] = hostsOf('crates');
const [GO_PROXY] = hostsOf('go');
const [MAVEN] = hostsOf('maven');
const [DOCKER_HUB] = hostsOf('docker-hub');
const NPM = 'registry.example.com';

/** Runs `script` in /srv/sites, with a folder for each of `hosts`, and gives what it printed. */
async function publish(lab, hosts, script) {
  for (const host of hosts) await lab.world.setDns(host, { A: ['203.0.113.13'] });
  const prepare = `mkdir -p /srv/sites; cd /srv/sites; mkdir ${hosts.join(' ')}; sum() { sha256sum "$@" | cut -c-64; }`;
  return (await lab.root(`${prepare}\n${script}`, { check: true })).stdout.trim();
}

/** Takes away this machine's mirrors, and makes the lab's registry npm's own, and so `@npm`. */
export function useDefaultRegistries(lab) {
  return lab.root(
    `rm -f /etc/pip.conf {/usr,/usr/local}/etc/npmrc; echo '<settings/>' >/etc/maven/settings.xml
     echo registry=https://${NPM}/ | tee /etc/npmrc >~runner/.npmrc`,
    { check: true },
  );
}

export function npmProject(scripts = { test: `node -p "require('lab-package-1') + ' ran'"` }) {
  const manifest = { name: 'widgets', version: '1.0.0', dependencies: { 'lab-package-1': '1.0.0' } };
  const packages = { '': manifest, 'node_modules/lab-package-1': { version: '1.0.0' } };
  return {
    'package.json': JSON.stringify({ ...manifest, files: ['built.txt'], scripts }),
    'package-lock.json': JSON.stringify({ name: 'widgets', lockfileVersion: 3, packages }),
  };
}

async function python(lab) {
  await publish(
    lab,
    [PYPI, WHEELS],
    `cd ${WHEELS}; ${WHEEL}
     mkdir -p ../${PYPI}/simple/tool; wheel=$(echo *.whl)
     echo "<a href='https://${WHEELS}/$wheel'>$wheel</a>" >../${PYPI}/simple/tool/index.html`,
  );
  return {
    'requirements.txt': 'tool==1.0\n',
    'test_app.py':
      'import unittest\nclass App(unittest.TestCase):\n    def test(self):\n        import tool\n',
  };
}

async function rust(lab) {
  const checksum = await publish(
    lab,
    [CRATE_INDEX, CRATES],
    `mkdir -p ${CRATES}/tool/1.0.0 ${CRATE_INDEX}/to/ol tool-1.0.0/src
     printf '[package]\\nname = "tool"\\nversion = "1.0.0"\\n' >tool-1.0.0/Cargo.toml
     echo 'pub const NAME: &str = "tool";' >tool-1.0.0/src/lib.rs
     tar -czf ${CRATES}/tool/1.0.0/download --remove-files tool-1.0.0
     checksum=$(sum ${CRATES}/tool/1.0.0/download)
     echo '{"dl":"https://${CRATES}"}' >${CRATE_INDEX}/config.json
     echo '{"name":"tool","vers":"1.0.0","deps":[],"features":{},"cksum":"'$checksum'"}' >${CRATE_INDEX}/to/ol/tool
     echo $checksum`,
  );
  // Debian's cargo is from before 1.70, which made the index over HTTP the default.
  const cargo = '#!/bin/sh\nRUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_SPARSE_REGISTRY=true exec /usr/bin/cargo "$@"\n';
  await lab.writeFile('/lab/bin/cargo', cargo, { mode: 0o755 });
  return {
    'Cargo.toml': '[package]\nname = "app"\nversion = "1.0.0"\n[dependencies]\ntool = "1"\n',
    'Cargo.lock': `version = 3\n[[package]]\nname = "app"\nversion = "1.0.0"\ndependencies = ["tool"]
[[package]]\nname = "tool"\nversion = "1.0.0"\nsource = "registry+https://github.com/rust-lang/crates.io-index"\nchecksum = "${checksum}"\n`,
    'src/main.rs': 'fn main() {}\n#[test]\nfn tool_ran() { assert_eq!(tool::NAME, "tool"); }\n',
  };
}

async function go(lab) {
  const sums = await publish(
    lab,
    [GO_PROXY],
    `module=example.com/tool@v1.0.0 at=${GO_PROXY}/example.com/tool/@v/v1.0.0
     mkdir -p $module $(dirname $at)
     echo 'module example.com/tool' | tee $at.mod >$module/go.mod
     printf 'package tool\\nconst Name = "tool"\\n' >$module/tool.go
     echo '{"Version":"v1.0.0"}' >$at.info; zip -q $at.zip $module/*
     h1() { sha256sum "$@" | openssl dgst -sha256 -binary | base64; }
     echo example.com/tool v1.0.0 h1:$(h1 $module/*)
     echo example.com/tool v1.0.0/go.mod h1:$(cd $module; h1 go.mod); rm -r example.com`,
  );
  return {
    'go.mod': 'module example.com/app\ngo 1.19\nrequire example.com/tool v1.0.0\n',
    'go.sum': `${sums}\n`,
    'app_test.go':
      'package app\nimport ("testing"; "example.com/tool")\nfunc TestTool(t *testing.T) { t.Log(tool.Name) }\n',
  };
}

async function maven(lab) {
  await publish(
    lab,
    [MAVEN],
    `ln -s /usr/share/maven-repo ${MAVEN}/maven2
     rm /etc/ssl/certs/java/cacerts
     keytool -importcert -noprompt -storetype jks -keystore /etc/ssl/certs/java/cacerts -storepass changeit -file ${lab.caFile}`,
  );
  // The packaging `pom` binds no plugin, so Debian's jar plugin is the only one to download.
  return {
    // A short run gains nothing from the optimising compiler.
    '.mvn/jvm.config': '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>app</artifactId><version>1</version>
      <packaging>pom</packaging><build><plugins><plugin><artifactId>maven-jar-plugin</artifactId><version>3.3.0</version>
      <executions><execution><goals><goal>jar</goal></goals></execution></executions></plugin></plugins></build></project>`,
  };
}

async function docker(lab) {
  await publish(
    lab,
    hostsOf('docker-hub'),
    `mkdir -p ${DOCKER_HUB}/v2/library/base/{blobs,manifests}; cd ${DOCKER_HUB}/v2; touch index.html; cd library/base
     blob() { cp $1 blobs/sha256:$(sum $1); echo '{"mediaType":"application/vnd.docker.'$2'","size":'$(wc -c <$1)',"digest":"sha256:'$(sum $1)'"}'; }
     touch /lab/image/from-the-registry; tar -cf layer -C /lab/image .; gzip -k layer
     echo '{"os":"linux","architecture":"'$(dpkg --print-architecture)'","config":{},"rootfs":{"type":"layers","diff_ids":["sha256:'$(sum layer)'"]}}' >config
     echo '{"schemaVersion":2,"mediaType":"application/vnd.docker.distribution.manifest.v2+json",
       "config":'$(blob config container.image.v1+json)',"layers":['$(blob layer.gz image.rootfs.diff.tar.gzip)']}' >manifests/latest
     cp manifests/latest manifests/sha256:$(sum manifests/latest)`,
  );
  return {
    Dockerfile:
      'FROM base\nRUN echo app ran >/tmp/index.html\nCMD ["httpd", "-f", "-p", "8080", "-h", "/tmp"]\n',
    Makefile: `test:
\tcurl -fsS --retry 20 --retry-all-errors --retry-delay 1 http://127.0.0.1:8080/
\tif docker ps || sudo -n true; then exit 1; fi
`,
  };
}

/** By the recipe's heading: what makes the project, the hosts that it downloads from, what it prints, and its findings. */
export const PROJECTS = {
  npm: [() => npmProject(), [NPM], /^lab-package-1 ran$/m],
  Python: [python, [PYPI, WHEELS], /^tool ran$/m],
  Rust: [rust, [CRATE_INDEX, CRATES], /^test tool_ran \.\.\. ok$/m],
  Go: [go, [GO_PROXY], /^ok\s+example\.com\/app/m],
  Maven: [maven, [MAVEN], /Building jar: .*target\/app-1\.jar/],
  // The last is for the Makefile's own try at Docker and sudo.
  Docker: [docker, [DOCKER_HUB], /^app ran$/m, ['egress-root-retained', 'lock-root-left', 'lockdown-denied']],
};
