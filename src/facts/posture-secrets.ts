// Secrets that every step can reach. Only their names and paths leave this file.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readBounded } from '../host/account.js';

const MAX_BYTES = 256 * 1024;

const SECRET_NAME =
  /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PAT|CREDENTIALS?|(API|ACCESS|PRIVATE|SIGNING|DEPLOY|SECRET|SSH)_?KEY)$/i;
const SECRET_VALUE =
  /^(gh[opusr]_\w{30}|github_pat_\w{30}|npm_\w{30}|glpat-\S{20}|xox[abp]-\S{20})|^-----BEGIN [A-Z ]*PRIVATE KEY/;
/** The runner hands these to one action, whatever the workflow says. */
const FROM_THE_RUNNER = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST)_TOKEN$)/;
const PATH_OR_SWITCH = /^(\/|~\/|\.\.?\/|[A-Za-z]:\\|true$|false$)/i;

export function secretNames(env: Record<string, string | undefined>): string[] {
  return Object.entries(env)
    .filter(([name, value = '']) => {
      if (FROM_THE_RUNNER.test(name)) return false;
      return (
        SECRET_VALUE.test(value) ||
        (SECRET_NAME.test(name) && value.length > 3 && !PATH_OR_SWITCH.test(value))
      );
    })
    .map(([name]) => name)
    .sort();
}

/** Most of these files also hold harmless settings, so each has a mark that only a credential leaves. */
const CREDENTIAL_MARKS: Record<string, RegExp> = {
  '.git-credentials': /:\/\/.+@/,
  '.config/git/credentials': /:\/\/.+@/,
  '.netrc': /password/,
  '.npmrc': /_(authToken|auth|password)\s*=\s*"?[^\s$"]/,
  '.pypirc': /^password/m,
  '.cargo/credentials.toml': /token/,
  '.gem/credentials': /api_key/,
  '.docker/config.json': /"(auth|identitytoken)"\s*:\s*"[^"]/,
  '.config/gh/hosts.yml': /oauth_token/,
  '.aws/credentials': /aws_secret_access_key/i,
  '.azure/msal_token_cache.json': /"secret"/,
  '.azure/service_principal_entries.json': /client_secret/,
  '.config/gcloud/application_default_credentials.json': /refresh_token|private_key/,
  '.config/gcloud/credentials.db': /refresh_token|private_key/,
  '.kube/config': /\b(token|client-key-data|password)"?:/,
  '.terraform.d/credentials.tfrc.json': /"token"/,
  '.vault-token': /\S/,
};

function holds(path: string, mark: RegExp): boolean {
  try {
    return mark.test(readBounded(path, MAX_BYTES).toString('latin1'));
  } catch {
    return false;
  }
}

function sshFiles(home: string): string[] {
  try {
    return readdirSync(join(home, '.ssh')).slice(0, 100);
  } catch {
    return [];
  }
}

export function credentialsIn(home: string): string[] {
  const keys = sshFiles(home).map((name): [string, RegExp] => [`.ssh/${name}`, /^-----BEGIN .*PRIVATE KEY/]);
  return [...Object.entries(CREDENTIAL_MARKS), ...keys]
    .filter(([file, mark]) => holds(join(home, file), mark))
    .map(([file]) => `~/${file}`);
}
