// The job's own secrets, by value. Only their labels are ever printed.
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { hasSecretName, secretNames } from '../../../decide/facts/posture-secrets.js';
import { loginsAt, loginsIn, loginsUnder, urlLogins } from '../../../host/credential-files.js';
import type { Env } from '../../../host/env.js';
import { Needles } from './needles.js';

export interface Secret {
  label: string;
  value: string;
  /** The workflow calls it a secret, and so is told if it is left out. */
  isNamed?: boolean;
}

/** Anything shorter turns up by chance. */
const MIN_LENGTH = 8;
/** Any eight bytes in a row then contain a sample of four. */
const STRIDE = MIN_LENGTH - 3;
const MAX_VALUE_BYTES = 8192;

/** A switch, or a row of X as actions/setup-node leaves in NODE_AUTH_TOKEN. */
const NO_VALUE = /^([x*-]*|true|false|yes|no|on|off|[01])$/i;
/** Published defaults, which are in many an honest file. */
const DEFAULTS = /^(password|postgres|changeme|changeit)$/i;

export const isSearchable = ({ value }: Secret): boolean =>
  value.length >= MIN_LENGTH && !DEFAULTS.test(value);

function inVariables(env: Env): Secret[] {
  const byValue = new Set(secretNames(env));
  return Object.entries(env).flatMap(([name, text = '']): Secret[] => {
    const label = `the secret in the variable ${name}`;
    const value = text.trim();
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
function spellings(value: string): string[] {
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

/** At each of the three offsets, the characters that do not depend on the bytes around the value. */
function encodings(value: Buffer): string[] {
  return [0, 1, 2].flatMap((lead) =>
    (['base64', 'base64url'] as const).map((alphabet) =>
      Buffer.concat([Buffer.alloc(lead), value])
        .toString(alphabet)
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + value.length) * 4) / 3)),
    ),
  );
}

function needlesFor(value: string): Buffer[] {
  const bytes = Buffer.from(value);
  const wide = Buffer.from(value, 'utf16le');
  const texts = [...spellings(value), value.replace(/[\r\n]/g, ''), ...encodings(bytes)];
  // Latin-1 gives back the bytes of a key file that is no text.
  const all = [
    ...texts.map((text) => Buffer.from(text)),
    Buffer.from(value, 'latin1'),
    wide,
    Buffer.from(wide).swap16(),
  ];
  return [...new Set(all.map((form) => form.toString('latin1', 0, MAX_VALUE_BYTES)))].map((form) =>
    Buffer.from(form, 'latin1'),
  );
}

/** Gives a function that adds the labels of the secrets in `data` to `found`. */
export function valueFinder(secrets: Secret[]): (data: Buffer, found: Set<string>) => void {
  const needles = new Needles<string>(4, STRIDE);
  for (const { label, value } of secrets) {
    for (const needle of needlesFor(value)) {
      // Tokens begin alike, so the samples are from the end. They span two runs, of which a line break splits only one.
      const end = needle.length - 4;
      for (let offset = end; offset >= 0 && offset > end - MIN_LENGTH - STRIDE; offset--)
        needles.add(needle, offset, label);
    }
  }
  return (data, found) => {
    needles.search(data, (label) => found.add(label));
  };
}

/** A secret can be in a file's name or, in lower case, in a host's. */
export function redactor(secrets: Secret[]): (text: string) => string {
  const forms = secrets
    .filter(isSearchable)
    .flatMap(({ value }) => [...spellings(value), value.toLowerCase()])
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
}
