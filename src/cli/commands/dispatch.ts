import { parseArgs, type ParseArgsConfig } from 'node:util';
import { nearest } from '../../policy/shape.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { findingsAsText } from '../../report/log.js';
import { plain } from '../../report/text.js';
import { table, UsageError, type Arguments, type Command, type CommandResult } from './command.js';
import { packageVersion } from './package.js';

const COMMON_OPTIONS: Command['options'] = {
  json: { help: 'Print the result as JSON' },
  help: { short: 'h', help: 'Show this help' },
};

type Help = Pick<Command, 'summary' | 'usage' | 'example'>;

const PROGRAM: Help = {
  summary: 'jobguard decides whether a GitHub Actions job may run on a machine, then fences it in.',
  usage: 'jobguard COMMAND [OPTIONS]\njobguard --version',
  example: 'jobguard lint --help',
};

function helpText({ summary, usage, example }: Help, list: string): string {
  const section = (title: string, text: string): string => `${title}:\n${text.replace(/^/gm, '  ')}`;
  const exitCodes = 'Exit code 0 is clean, 1 is findings, 2 is bad usage or input.';
  return [summary, section('Usage', usage), list, section('Example', example), exitCodes].join('\n\n');
}

function optionsTable({ options }: Command): string {
  const rows = Object.entries({ ...options, ...COMMON_OPTIONS }).map(([name, { short, value, help }]) => [
    `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`,
    help,
  ]);
  return table('Options:', rows);
}

type Printed = { exitCode: CommandResult['exitCode']; stdout: string; stderr: string };

function printed({ exitCode, text, json }: CommandResult, asJson = false): Printed {
  const shown = asJson ? JSON.stringify(json, null, 2) : text;
  const lines = shown === '' || shown.endsWith('\n') ? shown : `${shown}\n`;
  const isError = exitCode === 2 && !asJson;
  return { exitCode, stdout: isError ? '' : lines, stderr: isError ? lines : '' };
}

function didYouMean(word: string, known: string[]): string {
  const meant = nearest(word, known);
  return meant ? ` Did you mean ${meant}?` : '';
}

function parse(command: Command, args: string[]): Arguments {
  const options: NonNullable<ParseArgsConfig['options']> = {};
  for (const [name, option] of Object.entries({ ...command.options, ...COMMON_OPTIONS }))
    options[name] = { ...option, type: option.value ? 'string' : 'boolean' };
  const known = Object.keys(options).map((name) => `--${name}`);
  const seen = new Set<string>();
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    const option = Object.hasOwn(options, token.name) ? options[token.name] : undefined;
    if (!option)
      throw new UsageError(`There is no option ${token.rawName}.${didYouMean(token.rawName, known)}`);
    // parseArgs would silently keep the last value.
    if (option.type === 'string' && !option.multiple && seen.has(token.name))
      throw new UsageError(`${token.rawName} is given twice.`);
    seen.add(token.name);
  }
  const parsed = parseArgs({ args, options, allowPositionals: true });
  const extra = parsed.positionals[command.maxPositionals ?? 0];
  if (extra !== undefined) throw new UsageError(`Unexpected argument "${extra}".`);
  return parsed;
}

function failure(error: unknown, program: string): CommandResult {
  const message = messageOf(error);
  if (error instanceof FindingError) {
    const { findings } = error;
    return { exitCode: 2, text: findingsAsText(findings), json: { error: message, findings } };
  }
  const misused = error instanceof UsageError || codeOf(error)?.startsWith('ERR_PARSE_ARGS');
  const text = `${program}: ${message.split('\n').map(plain).join('\n')}${misused ? `\nSee "${program} --help".` : ''}`;
  return { exitCode: 2, text, json: { error: message } };
}

/** Runs the command that `argv` names, and returns what to print. It never rejects. */
export async function dispatch(commands: readonly Command[], argv: string[]): Promise<Printed> {
  const [name, ...rest] = argv[0] === 'help' ? [...argv.slice(1, 2), '--help'] : argv;
  const summaries = commands.map((each) => [each.name, each.summary]);
  if (name === undefined || name === '--help' || name === '-h')
    return printed({ exitCode: name ? 0 : 2, text: helpText(PROGRAM, table('Commands:', summaries)) });

  const command = commands.find((candidate) => candidate.name === name);
  try {
    if (name === '--version') return printed({ exitCode: 0, text: packageVersion() });
    if (!command) {
      const names = commands.map((candidate) => candidate.name);
      throw new UsageError(`There is no command "${name}".${didYouMean(name, names)}`);
    }
    const args = parse(command, rest);
    if (args.values.help) return printed({ exitCode: 0, text: helpText(command, optionsTable(command)) });
    return printed(await command.run(args), args.values.json);
  } catch (error) {
    const program = command ? `jobguard ${command.name}` : 'jobguard';
    return printed(failure(error, program), argv.includes('--json'));
  }
}
