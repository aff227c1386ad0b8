import { readFileSync } from 'node:fs';
import { messageOf } from '../../protocol/errors.js';

/** One option, with its line of help. */
export interface Option {
  /** By default, an option takes a string if it has a `value`. */
  type?: 'string' | 'boolean';
  short?: string;
  multiple?: boolean;
  /** What the help shows after a string option, such as `FILE`. */
  value?: string;
  help: string;
}

export interface Arguments {
  values: Record<string, string | boolean | (string | boolean)[] | undefined>;
  positionals: string[];
}

export interface CommandResult {
  /** 0 is clean, 1 is findings, 2 is bad usage or input. */
  exitCode: 0 | 1 | 2;
  /** Printed as it is, so text from elsewhere must already be made safe for a terminal. */
  text: string;
  /** Printed instead of `text` under `--json`. */
  json: unknown;
}

export interface Command {
  name: string;
  summary: string;
  /** A whole line, such as `jobguard lint [DIR]`. */
  usage: string;
  /** One or more whole command lines. */
  example: string;
  /** The dispatcher adds `--help` and `--json`. */
  options: Record<string, Option>;
  /** How many arguments may stand beside the options. Without it the command checks them itself. */
  maxPositionals?: number;
  run(args: Arguments): CommandResult | Promise<CommandResult>;
}

/** The command was called wrongly, or with a file that it cannot use. It ends with exit code 2. */
export class UsageError extends Error {}

export function stringOption({ values }: Arguments, name: string): string | undefined {
  const value = values[name];
  return typeof value === 'string' ? value : undefined;
}

export function requiredOption(args: Arguments, name: string): string {
  const value = stringOption(args, name);
  if (!value) throw new UsageError(`--${name} is required.`);
  return value;
}

/** The values of an option that has `multiple`. */
export function listOption({ values }: Arguments, name: string): string[] {
  return [values[name]].flat().filter((value) => typeof value === 'string');
}

export function choice<Word extends string>(option: string, given: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === given.toLowerCase());
  if (!word) throw new UsageError(`--${option} takes one of ${words.join(', ')}, not "${given}".`);
  return word;
}

export function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}
