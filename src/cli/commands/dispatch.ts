import { parseArgs } from 'node:util';
import { nearest } from '../../policy/shape.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { findingsAsText } from '../../report/present.js';
import { plain } from '../../report/text.js';
import { UsageError, type Arguments, type Command, type CommandResult, type Option } from './command.js';
import { packageVersion } from './package.js';

const COMMON_OPTIONS: Record<string, Option> = {
  json: { help: 'Print the result as JSON' },
  help: { short: 'h', help: 'Show this help' },
};

const EXIT_CODES = 'Exit code 0 is clean, 1 is findings, 2 is bad usage or input.';

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

function spelling(name: string, { short, value }: Option): string {
  return `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`;
}

function commandHelp(command: Command): string {
  const options = Object.entries({ ...command.options, ...COMMON_OPTIONS });
  return [
    command.summary,
    `Usage:\n${indent(command.usage)}`,
    `Options:\n${columns(options.map(([name, option]) => [spelling(name, option), option.help]))}`,
    `Example:\n${indent(command.example)}`,
    EXIT_CODES,
  ].join('\n\n');
}

function overview(commands: readonly Command[]): string {
  return [
    'jobguard decides whether a GitHub Actions job may run on a machine, then fences it in.',
    'Usage:\n  jobguard COMMAND [OPTIONS]\n  jobguard --version',
    `Commands:\n${columns(commands.map(({ name, summary }) => [name, summary]))}`,
    'Example:\n  jobguard lint --help',
    EXIT_CODES,
  ].join('\n\n');
}

export interface Printed {
  exitCode: CommandResult['exitCode'];
  stdout: string;
  stderr: string;
}

function line(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

function printed({ exitCode, text, json }: CommandResult, asJson: boolean): Printed {
  if (asJson) return { exitCode, stdout: line(JSON.stringify(json ?? null, null, 2)), stderr: '' };
  return exitCode === 2
    ? { exitCode, stdout: '', stderr: line(text) }
    : { exitCode, stdout: line(text), stderr: '' };
}

function help(text: string): Printed {
  return { exitCode: 0, stdout: line(text), stderr: '' };
}

function didYouMean(word: string, known: string[]): string {
  const meant = nearest(word, known);
  return meant ? ` Did you mean ${meant}?` : '';
}

function parse(command: Command, args: string[]): Arguments {
  const options = Object.fromEntries(
    Object.entries({ ...command.options, ...COMMON_OPTIONS }).map(([name, option]) => [
      name,
      { type: option.value ? 'string' : 'boolean', ...option } as const,
    ]),
  );
  const known = Object.keys(options).map((name) => `--${name}`);
  const seen = new Set<string>();
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    const option = Object.hasOwn(options, token.name) ? options[token.name] : undefined;
    if (!option)
      throw new UsageError(`There is no option ${token.rawName}.${didYouMean(token.rawName, known)}`);
    // parseArgs would silently keep the last value.
    if (option.type === 'string' && !option.multiple && seen.has(token.name)) {
      throw new UsageError(`${token.rawName} is given twice.`);
    }
    seen.add(token.name);
  }
  const parsed = parseArgs({ args, options, allowPositionals: true });
  const extra = parsed.positionals[command.maxPositionals ?? Infinity];
  if (extra !== undefined) throw new UsageError(`Unexpected argument "${extra}".`);
  return parsed;
}

function failure(error: unknown, program: string): CommandResult {
  const message = messageOf(error);
  if (error instanceof FindingError) {
    return {
      exitCode: 2,
      text: findingsAsText(error.findings),
      json: { error: message, findings: error.findings },
    };
  }
  const misused = error instanceof UsageError || codeOf(error)?.startsWith('ERR_PARSE_ARGS');
  const text = `${program}: ${message.split('\n').map(plain).join('\n')}${misused ? `\nSee "${program} --help".` : ''}`;
  return { exitCode: 2, text, json: { error: message } };
}

/** Runs the command that `argv` names, and returns what to print. It never rejects. */
export async function dispatch(commands: readonly Command[], argv: string[]): Promise<Printed> {
  const [name, ...rest] = argv[0] === 'help' ? [...argv.slice(1, 2), '--help'] : argv;
  const asJson = argv.includes('--json');
  if (name === undefined) return { exitCode: 2, stdout: '', stderr: line(overview(commands)) };
  if (name === '--help' || name === '-h') return help(overview(commands));

  const command = commands.find((candidate) => candidate.name === name);
  try {
    if (name === '--version') return help(packageVersion());
    if (!command) {
      const names = commands.map((candidate) => candidate.name);
      throw new UsageError(`There is no command "${name}".${didYouMean(name, names)}`);
    }
    const args = parse(command, rest);
    if (args.values.help) return help(commandHelp(command));
    return printed(await command.run(args), args.values.json === true);
  } catch (error) {
    return printed(failure(error, command ? `jobguard ${command.name}` : 'jobguard'), asJson);
  }
}
