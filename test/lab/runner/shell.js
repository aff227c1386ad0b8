// What the real runner makes of a step's `shell`: a program, and a .NET format string for its command line.
const BUILT_IN = {
  bash: { format: '--noprofile --norc -e -o pipefail {0}', extension: '.sh' },
  sh: { format: '-e {0}', extension: '.sh' },
  python: { format: '{0}', extension: '.py' },
};
const INVALID =
  "Invalid shell option. Shell must be a valid built-in (bash, sh, cmd, powershell, pwsh) or a format string containing '{0}'";

function format(text, path) {
  return text.replace(/\{\{|\}\}|\{(\d+)\}|[{}]/g, (found, index) => {
    if (found === '{{' || found === '}}') return found[0];
    if (index === undefined) throw new Error('Input string was not in a correct format.');
    if (Number(index) > 0)
      throw new Error('Index (zero based) must be less than the size of the argument list.');
    return path;
  });
}

/** As .NET splits a command line: at spaces and tabs, but not line breaks. Only double quotes group, and nothing expands. */
function split(line) {
  const words = [];
  let word;
  let quoted = false;
  for (const [piece, slashes] of line.matchAll(/(\\*)"+|[^]/g)) {
    if (slashes === undefined && !quoted && ' \t'.includes(piece)) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else if (slashes === undefined) {
      word = (word ?? '') + piece;
    } else {
      const escaped = slashes.length % 2;
      word = (word ?? '') + '\\'.repeat(slashes.length >> 1) + '"'.repeat(escaped);
      for (let left = piece.length - slashes.length - escaped; left > 0; left--) {
        if (quoted && left > 1) [word, left] = [`${word}"`, left - 1];
        else quoted = !quoted;
      }
    }
  }
  return word === undefined ? words : [...words, word];
}

/** `stem` is the script's path without an extension. With `refusal`, the step fails and starts no program. */
export function shellCommand(shell, stem) {
  const [, program, rest] = /^([^ ]*) *(.*)$/s.exec(shell || 'bash -e {0}');
  const { format: usual = '', extension = '' } = BUILT_IN[program] ?? {};
  const file = stem + extension;
  try {
    if (!(rest || usual).includes('{0}')) throw new Error(INVALID);
    return { file, argv: [program, ...split(format(rest || usual, file))] };
  } catch (error) {
    return { file, refusal: error.message };
  }
}
