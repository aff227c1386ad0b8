// The job's own secrets, by value. Only their labels are ever printed.
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { hasSecretName, secretNames } from '../../../decide/facts/posture-secrets.js';
import { loginsAt, loginsIn, loginsUnder, urlLogins } from '../../../host/credential-files.js';
import type { Env } from '../../../host/env.js';

export interface Secret {
  label: string;
  value: string;
  /** The workflow calls it a secret, and so is told if it is left out. */
  isNamed?: boolean;
}

/** Anything shorter turns up by chance. */
export const MIN_LENGTH = 8;

/** A switch, or a row of X as actions/setup-node leaves in NODE_AUTH_TOKEN. */
const NO_VALUE = /^([x*-]*|true|false|yes|no|on|off|[01])$/i;
/** Published defaults, which are in many an honest file. */
const DEFAULTS = /^(password|postgres|changeme|changeit)$/i;

export const isSearchable = ({ value }: Secret): boolean =>
  value.length >= MIN_LENGTH && !DEFAULTS.test(value);

function inVariables(env: Env): Secret[] {
  const byValue = new Set(secretNames(env));
  return Object.entries(env).flatMap(([name, text = '']): Secret[] => {
    const [label, value] = [`the secret in the variable ${name}`, text.trim()];
    const labelled = (logins: string[]): Secret[] => logins.map((login) => ({ label, value: login }));
    // Nobody called this one a secret, so a plain word is taken for a test database's password.
    if (!hasSecretName(name) && !byValue.has(name))
      return labelled(urlLogins(value).filter((login) => !/^[A-Z]?[a-z]{1,15}$/.test(login)));
    // As GOOGLE_APPLICATION_CREDENTIALS does, it may name the file that holds the secret.
    const file = resolve(
      env.GITHUB_WORKSPACE ?? '',
      value.replace(/^~(?=\/)/, () => env.HOME ?? ''),
    );
    if (/[./\\]/.test(value) && existsSync(file)) return labelled(loginsAt(file));
    return [{ label, value, isNamed: true }, ...labelled(loginsIn(value))];
  });
}

/** `known` are the tokens of the job and the runner. The first label of a value counts. */
export function jobSecrets(known: Secret[], env: Env, homes: string[]): Secret[] {
  const inHomes = [...new Set(homes)].flatMap((home) =>
    loginsUnder(home).map(({ path, value }) => ({
      label: `a credential from ~/${relative(home, path)}`,
      value,
    })),
  );
  const all = [...known, ...inVariables(env), ...inHomes].filter(({ value }) => !NO_VALUE.test(value));
  return [...new Map(all.toReversed().map((secret) => [secret.value, secret])).values()];
}

const hex = (character: string, digits: number): string =>
  character.charCodeAt(0).toString(16).padStart(digits, '0');

/** The value as it is, and as the usual encoders of JSON and URLs write it. They differ in what they escape. */
export function spellings(value: string): string[] {
  const quoted = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = [/[^ -~]/g, /[<>&]/g, /[<>&=']/g, /[^ -~]|[<>&'+`]/g, /(?!)/g]
    .map((escaped) => quoted(value).replace(escaped, (one) => `\\u${hex(one, 4)}`))
    .flatMap((text) => [
      text,
      text.replaceAll('/', '\\/'),
      text.replace(/(?<=\\u)\w{4}/g, (code) => code.toUpperCase()),
    ]);
  const strict = encodeURIComponent(value).replace(/[!'()*]/g, (one) => `%${hex(one, 2).toUpperCase()}`);
  const form = new URLSearchParams({ _: value }).toString().slice(2);
  const url = [
    encodeURI(value),
    encodeURIComponent(value),
    form,
    strict,
    strict.replaceAll('%2F', '/'),
    strict.replaceAll('%20', '+'),
  ];
  const lower = url.map((text) => text.replace(/%../g, (code) => code.toLowerCase()));
  return [...new Set([value, ...json, quoted(quoted(value)), ...url, ...lower])];
}

/** A secret can be in a file's name or, in lower case, in a host's. */
export function redactor(secrets: Secret[]): (text: string) => string {
  const forms = secrets
    .filter(isSearchable)
    .flatMap(({ value }) => [...spellings(value), value.toLowerCase()])
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
}
