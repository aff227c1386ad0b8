// Turns the overlay of whatever machine this is into the same plain server everywhere.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { NODES } from '../layout.js';
import { RESOLVER } from '../world/zone.js';

const RUNNER_ID = 1001;

export function prepareSystem(node, prefixes) {
  for (const path of ['/.dockerenv', '/etc/gitconfig', '/etc/docker', '/etc/sudoers.d', '/etc/environment']) {
    fs.rmSync(path, { recursive: true, force: true });
  }
  fs.mkdirSync('/etc/sudoers.d', { mode: 0o750 });
  replace('/etc/hostname', 'lab\n');
  replace('/etc/hosts', '127.0.0.1 localhost\n::1 localhost ip6-localhost\n127.0.1.1 lab\n');
  replace('/etc/resolv.conf', `nameserver ${RESOLVER}\n`);
  replace('/etc/nsswitch.conf', 'passwd: files\ngroup: files\nshadow: files\nhosts: files dns\n');
  addRunnerUser();
  installTools(node, prefixes);
}

function replace(path, text) {
  fs.rmSync(path, { force: true });
  fs.writeFileSync(path, text);
}

function addRunnerUser() {
  const rewrite = (path, added, change = (fields) => fields) => {
    const kept = fs
      .readFileSync(path, 'utf8')
      .split('\n')
      .map((line) => line.split(':'))
      .filter(([name, , id]) => name && name !== 'runner' && id !== String(RUNNER_ID));
    fs.writeFileSync(path, [...kept.map((fields) => change(fields).join(':')), added, ''].join('\n'));
  };
  rewrite('/etc/passwd', `runner:x:${RUNNER_ID}:${RUNNER_ID}::/home/runner:/bin/bash`);
  rewrite('/etc/group', `runner:x:${RUNNER_ID}:`, (fields) => fields.with(3, ''));
  rewrite('/etc/shadow', 'runner:*:20000:0:99999:7:::', (fields) => fields.with(1, '*'));
  fs.rmSync('/etc/gshadow', { force: true });
  fs.mkdirSync('/home/runner', { recursive: true });
  fs.chownSync('/home/runner', RUNNER_ID, RUNNER_ID);
}

export function accountOf(user) {
  const lines = fs.readFileSync('/etc/passwd', 'utf8').split('\n');
  const fields = lines.find((line) => line.startsWith(`${user}:`))?.split(':');
  if (!fields) throw new Error(`The lab has no user ${user}`);
  return { uid: Number(fields[2]), gid: Number(fields[3]), home: fields[5] };
}

function installTools(node, prefixes) {
  for (const [major, prefix] of Object.entries(prefixes)) {
    if (fs.existsSync(prefix)) installNode(major, prefix);
  }
  fs.mkdirSync('/lab/bin');
  fs.symlinkSync(NODES[node], '/lab/bin/node');
  for (const [name, major] of Object.entries({ npm: node, npx: node, act: 24 })) {
    fs.symlinkSync(join(prefixes[major], 'bin', name), `/lab/bin/${name}`);
  }
}

// The real runner's Node is one file that runs from anywhere. conda-forge's finds its libraries relative to itself,
// so the lab's copy gets an absolute search path of the same length.
function installNode(major, prefix) {
  const relative = '$ORIGIN/../lib';
  const absolute = `/lab/libnode${major}`;
  const binary = fs.readFileSync(join(prefix, 'bin/node'));
  const at = binary.indexOf(relative);
  if (at >= 0) binary.write(absolute, at);
  fs.symlinkSync(join(prefix, 'lib'), absolute);
  fs.mkdirSync(dirname(NODES[major]), { recursive: true });
  fs.writeFileSync(NODES[major], binary, { mode: 0o755 });
}
