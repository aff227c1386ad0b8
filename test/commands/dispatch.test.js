import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from '../../src/cli/commands/all.js';
import { dispatch } from '../../src/cli/commands/dispatch.js';
import { ROOT, jobguard } from './cli.js';

const inert = COMMANDS.map((command) => ({
  ...command,
  run: async () => ({ exitCode: 0, text: 'ran', json: {} }),
}));

test('every command in the source is listed', () => {
  const folder = join(ROOT, 'src/cli/commands');
  const sources = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const defined = sources.flatMap((source) => source.match(/(?<=^export const )\w+(?=: Command =)/gm) ?? []);
  expect(COMMANDS.map(({ name }) => name).sort()).toEqual(defined.sort());
});

describe.each(COMMANDS.map((command) => [command.name, command]))('%s', (name, { example }) => {
  test('has --help with an example', async () => {
    const { exitCode, stdout } = await dispatch(COMMANDS, [name, '--help']);
    expect(stdout).toMatch(new RegExp(`^Example:\\n(.+\\n)*.*jobguard ${name}\\b`, 'm'));
    expect(exitCode).toBe(0);
  });

  test('its example uses only options that exist', async () => {
    const lines = example.replaceAll('\\\n', ' ').match(/^(sudo )?jobguard .*/gm);
    for (const line of lines) {
      const words = line
        .replace(/^(sudo )?jobguard /, '')
        .replace(/ [>|] .*/, '')
        .match(/(?:'[^']*'|"[^"]*"|\S)+/g);
      expect(await dispatch(inert, words)).toMatchObject({ exitCode: 0, stderr: '' });
    }
  });

  test('is in docs/cli.md', () => {
    expect(readFileSync(join(ROOT, 'docs/cli.md'), 'utf8')).toContain(`| \`jobguard ${name}`);
  });
});

test.each([
  [[], 'Commands:'],
  [['lintt'], 'Did you mean lint?'],
  [['lint', '--fromat', 'sarif'], 'Did you mean --format?'],
  [['lint', '--format'], 'jobguard lint --help'],
  [['lint', 'a', 'b'], 'Unexpected argument "b"'],
  [['lint', '--format', 'text', '--format', 'sarif'], 'given twice'],
])('%j is bad usage', async (argv, cause) => {
  expect(await dispatch(inert, argv)).toEqual({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('under --json an error is JSON too', async () => {
  const { exitCode, stdout } = await dispatch(inert, ['lint', '--json', '--nope']);
  expect(JSON.parse(stdout).error).toContain('--nope');
  expect(exitCode).toBe(2);
});

test('--version', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(jobguard(['--version']).stdout).toBe(`${version}\n`);
});
