import { plain } from '../../report/text.js';

/** One option, with its line of help. */
interface Option {
  short?: string;
  multiple?: boolean;
  /** What the help shows after an option that takes a value, such as `FILE`. */
  value?: string;
  help: string;
}

type ValueOf<Spec> = Spec extends { multiple: true } ? string[] : string;

/** What was given, typed by the command's table of options. */
export interface Arguments<Options = object> {
  values: { json?: boolean; help?: boolean } & {
    [Name in keyof Options]?: Options[Name] extends { value: string } ? ValueOf<Options[Name]> : boolean;
  };
  positionals: string[];
}

export interface CommandResult {
  /** 0 is clean, 1 is findings, 2 is bad usage or input. */
  exitCode: 0 | 1 | 2;
  /** Printed as it is, so text from elsewhere must already be made safe for a terminal. */
  text: string;
  /** Printed instead of `text` under `--json`. */
  json?: unknown;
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
  /** How many arguments may stand beside the options. The default is none. */
  maxPositionals?: number;
  run(args: Arguments): CommandResult | Promise<CommandResult>;
}

/** The command was called wrongly, or with a file that it cannot use. It ends with exit code 2. */
export class UsageError extends Error {}

export function required(option: string, given: string | undefined): string {
  if (!given) throw new UsageError(`--${option} is required.`);
  return given;
}

export function choice<Word extends string>(option: string, given: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === given.toLowerCase());
  if (!word) throw new UsageError(`--${option} takes one of ${words.join(', ')}, not "${given}".`);
  return word;
}

/** Indented rows under a title. All cells but the last are padded to their column's width. */
export function table(title: string, rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number, row: string[]): string =>
    column < row.length - 1 ? cell.padEnd(width(column)) : cell;
  return [title, ...rows.map((row) => `  ${row.map(padded).join('  ')}`)].map(plain).join('\n');
}

export function sizeText(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(bytes || 1) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${['B', 'kB', 'MB', 'GB', 'TB'][power] ?? ''}`;
}
