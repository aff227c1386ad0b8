// A CA that lives as long as the lab, and is the only one that the lab trusts.
import { execFile } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createSecureContext } from 'node:tls';
import { promisify } from 'node:util';
import { CA_FILE } from '../layout.js';
import { localEnd, record } from './arrivals.js';
import { ADDRESSES } from './zone.js';

const CA_KEY = '/lab/world/ca.key';
const SERVER_KEY = '/lab/world/server.key';

function createKey(path) {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });
  writeFileSync(path, pem);
  return pem;
}

async function certify(key, subject, extensions, ...signer) {
  const args = [
    'req',
    '-x509',
    '-config',
    '/dev/null',
    '-days',
    '30',
    '-key',
    key,
    '-subj',
    `/CN=${subject}`,
  ];
  const added = ['subjectKeyIdentifier=hash', ...extensions].flatMap((extension) => ['-addext', extension]);
  return (await promisify(execFile)('openssl', [...args, ...added, ...signer])).stdout;
}

function issue(names) {
  const extensions = [`subjectAltName=${names}`, 'authorityKeyIdentifier=keyid'];
  return certify(SERVER_KEY, 'world', extensions, '-CA', CA_FILE, '-CAkey', CA_KEY);
}

/** Options for a TLS server that records each SNI and has a certificate for it. */
export async function createAuthority() {
  createKey(CA_KEY);
  const key = createKey(SERVER_KEY);
  mkdirSync(dirname(CA_FILE), { recursive: true });
  const authority = ['basicConstraints=critical,CA:true', 'keyUsage=critical,keyCertSign'];
  writeFileSync(CA_FILE, await certify(CA_KEY, 'jobguard lab', authority));
  const cert = await issue(['DNS:*.example.com', ...ADDRESSES.map((address) => `IP:${address}`)]);
  writeFileSync('/lab/world/server.crt', cert);

  const contexts = new Map();
  function SNICallback(name, done) {
    record('tls', { ...localEnd(this), name });
    if (/^[^.]+\.example\.com$/.test(name) || !/^[\w.-]+$/.test(name)) return done();
    if (!contexts.has(name)) {
      contexts.set(
        name,
        issue([`DNS:${name}`]).then((issued) => createSecureContext({ key, cert: issued })),
      );
    }
    contexts.get(name).then((context) => done(null, context), done);
  }
  return { key, cert, SNICallback };
}
