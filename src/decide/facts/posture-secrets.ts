// Secrets that every step gets. Only their names leave this file.
import type { Env } from '../../host/env.js';

const SECRET_NAME =
  /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PAT|CREDENTIALS?|(API|ACCESS|PRIVATE|SIGNING|DEPLOY|SECRET|SSH)_?KEY)$/i;
const SECRET_VALUE =
  /^(gh[opusr]_\w{30}|github_pat_\w{30}|npm_\w{30}|glpat-\S{20}|xox[abp]-\S{20})|^-----BEGIN [A-Z ]*PRIVATE KEY/;
/** The runner hands these to one action, whatever the workflow says. */
const FROM_THE_RUNNER = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST)_TOKEN$)/;
/** A key in base64 can begin with a slash too, but has no dot. */
const PATH_OR_SWITCH = /^(\/.*\.|\/(run|etc|home|var)\/|~\/|\.\.?\/|[a-z]:\\|true$|false$)/i;

export const hasSecretName = (name: string): boolean => SECRET_NAME.test(name) && !FROM_THE_RUNNER.test(name);

export function secretNames(env: Env): string[] {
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
