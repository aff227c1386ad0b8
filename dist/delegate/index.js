/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 6:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const pico = __nccwpck_require__(16);
const utils = __nccwpck_require__(59);

function picomatch(glob, options, returnState = false) {
  // default to os.platform()
  if (options && (options.windows === null || options.windows === undefined)) {
    // don't mutate the original options object
    options = { ...options, windows: utils.isWindows() };
  }

  return pico(glob, options, returnState);
}

Object.assign(picomatch, pico);
module.exports = picomatch;


/***/ }),

/***/ 595:
/***/ ((module) => {



const WIN_SLASH = '\\\\/';
const WIN_NO_SLASH = `[^${WIN_SLASH}]`;

const DEFAULT_MAX_EXTGLOB_RECURSION = 0;

/**
 * Posix glob regex
 */

const DOT_LITERAL = '\\.';
const PLUS_LITERAL = '\\+';
const QMARK_LITERAL = '\\?';
const SLASH_LITERAL = '\\/';
const ONE_CHAR = '(?=.)';
const QMARK = '[^/]';
const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
const NO_DOT = `(?!${DOT_LITERAL})`;
const NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
const NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
const NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
const QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
const STAR = `${QMARK}*?`;
const SEP = '/';

const POSIX_CHARS = {
  DOT_LITERAL,
  PLUS_LITERAL,
  QMARK_LITERAL,
  SLASH_LITERAL,
  ONE_CHAR,
  QMARK,
  END_ANCHOR,
  DOTS_SLASH,
  NO_DOT,
  NO_DOTS,
  NO_DOT_SLASH,
  NO_DOTS_SLASH,
  QMARK_NO_DOT,
  STAR,
  START_ANCHOR,
  SEP
};

/**
 * Windows glob regex
 */

const WINDOWS_CHARS = {
  ...POSIX_CHARS,

  SLASH_LITERAL: `[${WIN_SLASH}]`,
  QMARK: WIN_NO_SLASH,
  STAR: `${WIN_NO_SLASH}*?`,
  DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
  NO_DOT: `(?!${DOT_LITERAL})`,
  NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
  NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
  START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
  END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
  SEP: '\\'
};

/**
 * POSIX Bracket Regex
 */

const POSIX_REGEX_SOURCE = {
  __proto__: null,
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  ascii: '\\x00-\\x7F',
  blank: ' \\t',
  cntrl: '\\x00-\\x1F\\x7F',
  digit: '0-9',
  graph: '\\x21-\\x7E',
  lower: 'a-z',
  print: '\\x20-\\x7E ',
  punct: '\\-!"#$%&\'()\\*+,./:;<=>?@[\\]^_`{|}~',
  space: ' \\t\\r\\n\\v\\f',
  upper: 'A-Z',
  word: 'A-Za-z0-9_',
  xdigit: 'A-Fa-f0-9'
};

module.exports = {
  DEFAULT_MAX_EXTGLOB_RECURSION,
  MAX_LENGTH: 1024 * 64,
  POSIX_REGEX_SOURCE,

  // regular expressions
  REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
  REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
  REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
  REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
  REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
  REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,

  // Replace globs with equivalent patterns to reduce parsing time.
  REPLACEMENTS: {
    __proto__: null,
    '***': '*',
    '**/**': '**',
    '**/**/**': '**'
  },

  // Digits
  CHAR_0: 48, /* 0 */
  CHAR_9: 57, /* 9 */

  // Alphabet chars.
  CHAR_UPPERCASE_A: 65, /* A */
  CHAR_LOWERCASE_A: 97, /* a */
  CHAR_UPPERCASE_Z: 90, /* Z */
  CHAR_LOWERCASE_Z: 122, /* z */

  CHAR_LEFT_PARENTHESES: 40, /* ( */
  CHAR_RIGHT_PARENTHESES: 41, /* ) */

  CHAR_ASTERISK: 42, /* * */

  // Non-alphabetic chars.
  CHAR_AMPERSAND: 38, /* & */
  CHAR_AT: 64, /* @ */
  CHAR_BACKWARD_SLASH: 92, /* \ */
  CHAR_CARRIAGE_RETURN: 13, /* \r */
  CHAR_CIRCUMFLEX_ACCENT: 94, /* ^ */
  CHAR_COLON: 58, /* : */
  CHAR_COMMA: 44, /* , */
  CHAR_DOT: 46, /* . */
  CHAR_DOUBLE_QUOTE: 34, /* " */
  CHAR_EQUAL: 61, /* = */
  CHAR_EXCLAMATION_MARK: 33, /* ! */
  CHAR_FORM_FEED: 12, /* \f */
  CHAR_FORWARD_SLASH: 47, /* / */
  CHAR_GRAVE_ACCENT: 96, /* ` */
  CHAR_HASH: 35, /* # */
  CHAR_HYPHEN_MINUS: 45, /* - */
  CHAR_LEFT_ANGLE_BRACKET: 60, /* < */
  CHAR_LEFT_CURLY_BRACE: 123, /* { */
  CHAR_LEFT_SQUARE_BRACKET: 91, /* [ */
  CHAR_LINE_FEED: 10, /* \n */
  CHAR_NO_BREAK_SPACE: 160, /* \u00A0 */
  CHAR_PERCENT: 37, /* % */
  CHAR_PLUS: 43, /* + */
  CHAR_QUESTION_MARK: 63, /* ? */
  CHAR_RIGHT_ANGLE_BRACKET: 62, /* > */
  CHAR_RIGHT_CURLY_BRACE: 125, /* } */
  CHAR_RIGHT_SQUARE_BRACKET: 93, /* ] */
  CHAR_SEMICOLON: 59, /* ; */
  CHAR_SINGLE_QUOTE: 39, /* ' */
  CHAR_SPACE: 32, /*   */
  CHAR_TAB: 9, /* \t */
  CHAR_UNDERSCORE: 95, /* _ */
  CHAR_VERTICAL_LINE: 124, /* | */
  CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279, /* \uFEFF */

  /**
   * Create EXTGLOB_CHARS
   */

  extglobChars(chars) {
    return {
      '!': { type: 'negate', open: '(?:(?!(?:', close: `))${chars.STAR})` },
      '?': { type: 'qmark', open: '(?:', close: ')?' },
      '+': { type: 'plus', open: '(?:', close: ')+' },
      '*': { type: 'star', open: '(?:', close: ')*' },
      '@': { type: 'at', open: '(?:', close: ')' }
    };
  },

  /**
   * Create GLOB_CHARS
   */

  globChars(win32) {
    return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
  }
};


/***/ }),

/***/ 265:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const constants = __nccwpck_require__(595);
const utils = __nccwpck_require__(59);

/**
 * Constants
 */

const {
  MAX_LENGTH,
  POSIX_REGEX_SOURCE,
  REGEX_NON_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_BACKREF,
  REPLACEMENTS
} = constants;

/**
 * Helpers
 */

const expandRange = (args, options) => {
  if (typeof options.expandRange === 'function') {
    return options.expandRange(...args, options);
  }

  args.sort();
  const value = `[${args.join('-')}]`;

  try {
    /* eslint-disable-next-line no-new */
    new RegExp(value);
  } catch (ex) {
    return args.map(v => utils.escapeRegex(v)).join('..');
  }

  return value;
};

/**
 * Create the message for a syntax error
 */

const syntaxError = (type, char) => {
  return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
};

const splitTopLevel = input => {
  const parts = [];
  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let value = '';
  let escaped = false;

  for (const ch of input) {
    if (escaped === true) {
      value += ch;
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      value += ch;
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      value += ch;
      continue;
    }

    if (quote === 0) {
      if (ch === '[') {
        bracket++;
      } else if (ch === ']' && bracket > 0) {
        bracket--;
      } else if (bracket === 0) {
        if (ch === '(') {
          paren++;
        } else if (ch === ')' && paren > 0) {
          paren--;
        } else if (ch === '|' && paren === 0) {
          parts.push(value);
          value = '';
          continue;
        }
      }
    }

    value += ch;
  }

  parts.push(value);
  return parts;
};

const isPlainBranch = branch => {
  let escaped = false;

  for (const ch of branch) {
    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (/[?*+@!()[\]{}]/.test(ch)) {
      return false;
    }
  }

  return true;
};

const normalizeSimpleBranch = branch => {
  let value = branch.trim();
  let changed = true;

  while (changed === true) {
    changed = false;

    if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
      value = value.slice(2, -1);
      changed = true;
    }
  }

  if (!isPlainBranch(value)) {
    return;
  }

  return value.replace(/\\(.)/g, '$1');
};

const hasRepeatedCharPrefixOverlap = branches => {
  const values = branches.map(normalizeSimpleBranch).filter(Boolean);

  for (let i = 0; i < values.length; i++) {
    for (let j = i + 1; j < values.length; j++) {
      const a = values[i];
      const b = values[j];
      const char = a[0];

      if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
        continue;
      }

      if (a === b || a.startsWith(b) || b.startsWith(a)) {
        return true;
      }
    }
  }

  return false;
};

const parseRepeatedExtglob = (pattern, requireEnd = true) => {
  if ((pattern[0] !== '+' && pattern[0] !== '*') || pattern[1] !== '(') {
    return;
  }

  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let escaped = false;

  for (let i = 1; i < pattern.length; i++) {
    const ch = pattern[i];

    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      continue;
    }

    if (quote === 1) {
      continue;
    }

    if (ch === '[') {
      bracket++;
      continue;
    }

    if (ch === ']' && bracket > 0) {
      bracket--;
      continue;
    }

    if (bracket > 0) {
      continue;
    }

    if (ch === '(') {
      paren++;
      continue;
    }

    if (ch === ')') {
      paren--;

      if (paren === 0) {
        if (requireEnd === true && i !== pattern.length - 1) {
          return;
        }

        return {
          type: pattern[0],
          body: pattern.slice(2, i),
          end: i
        };
      }
    }
  }
};

const buildCharClassStar = chars => {
  const source = chars.length === 1
    ? utils.escapeRegex(chars[0])
    : `[${chars.map(ch => utils.escapeRegex(ch)).join('')}]`;

  return `${source}*`;
};

const getStarExtglobSequenceChars = pattern => {
  let index = 0;
  const chars = [];

  while (index < pattern.length) {
    const match = parseRepeatedExtglob(pattern.slice(index), false);

    if (!match || match.type !== '*') {
      return;
    }

    const branches = splitTopLevel(match.body).map(branch => branch.trim());
    if (branches.length !== 1) {
      return;
    }

    const branch = normalizeSimpleBranch(branches[0]);
    if (!branch || branch.length !== 1) {
      return;
    }

    chars.push(branch);
    index += match.end + 1;
  }

  if (chars.length < 1) {
    return;
  }

  return chars;
};

const repeatedExtglobRecursion = pattern => {
  let depth = 0;
  let value = pattern.trim();
  let match = parseRepeatedExtglob(value);

  while (match) {
    depth++;
    value = match.body.trim();
    match = parseRepeatedExtglob(value);
  }

  return depth;
};

const analyzeRepeatedExtglob = (body, options) => {
  if (options.maxExtglobRecursion === false) {
    return { risky: false };
  }

  const max =
    typeof options.maxExtglobRecursion === 'number'
      ? options.maxExtglobRecursion
      : constants.DEFAULT_MAX_EXTGLOB_RECURSION;

  const branches = splitTopLevel(body).map(branch => branch.trim());

  if (branches.length > 1) {
    if (
      branches.some(branch => branch === '') ||
      branches.some(branch => /^[*?]+$/.test(branch)) ||
      hasRepeatedCharPrefixOverlap(branches)
    ) {
      return { risky: true };
    }
  }

  // A repeated extglob is "risky" (prone to catastrophic backtracking) when a
  // branch is itself a `*(...)` sequence, since that nests an unbounded quantifier
  // inside the outer `+(...)`/`*(...)`. When *every* branch reduces to single
  // characters we can emit one flat, ReDoS-safe character class that preserves the
  // meaning of ALL branches (e.g. `+(*(a)|*(b))` -> `[ab]*`), rather than dropping
  // every branch but the first.
  const safeChars = [];
  let sawStarSequence = false;
  let combinable = true;

  for (const branch of branches) {
    const chars = getStarExtglobSequenceChars(branch);
    if (chars) {
      sawStarSequence = true;
      safeChars.push(...chars);
      continue;
    }

    const literal = normalizeSimpleBranch(branch);
    if (literal && literal.length === 1) {
      safeChars.push(literal);
      continue;
    }

    combinable = false;

    if (repeatedExtglobRecursion(branch) > max) {
      return { risky: true };
    }
  }

  if (sawStarSequence) {
    return combinable
      ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) }
      : { risky: true };
  }

  return { risky: false };
};

/**
 * Parse the given input string.
 * @param {String} input
 * @param {Object} options
 * @return {Object}
 */

const parse = (input, options) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected a string');
  }

  input = REPLACEMENTS[input] || input;

  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;

  let len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  const bos = { type: 'bos', value: '', output: opts.prepend || '' };
  const tokens = [bos];

  const capture = opts.capture ? '' : '?:';

  // create constants based on platform, for windows or posix
  const PLATFORM_CHARS = constants.globChars(opts.windows);
  const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);

  const {
    DOT_LITERAL,
    PLUS_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOT_SLASH,
    NO_DOTS_SLASH,
    QMARK,
    QMARK_NO_DOT,
    STAR,
    START_ANCHOR
  } = PLATFORM_CHARS;

  const globstar = opts => {
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const nodot = opts.dot ? '' : NO_DOT;
  const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
  let star = opts.bash === true ? globstar(opts) : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  // minimatch options support
  if (typeof opts.noext === 'boolean') {
    opts.noextglob = opts.noext;
  }

  const state = {
    input,
    index: -1,
    start: 0,
    dot: opts.dot === true,
    consumed: '',
    output: '',
    prefix: '',
    backtrack: false,
    negated: false,
    brackets: 0,
    braces: 0,
    parens: 0,
    quotes: 0,
    globstar: false,
    tokens
  };

  input = utils.removePrefix(input, state);
  len = input.length;

  const extglobs = [];
  const braces = [];
  const stack = [];
  let prev = bos;
  let value;

  /**
   * Tokenizing helpers
   */

  const eos = () => state.index === len - 1;
  const peek = state.peek = (n = 1) => input[state.index + n];
  const advance = state.advance = () => input[++state.index] || '';
  const remaining = () => input.slice(state.index + 1);
  const consume = (value = '', num = 0) => {
    state.consumed += value;
    state.index += num;
  };

  const append = token => {
    state.output += token.output != null ? token.output : token.value;
    consume(token.value);
  };

  const negate = () => {
    let count = 1;

    while (peek() === '!' && (peek(2) !== '(' || peek(3) === '?')) {
      advance();
      state.start++;
      count++;
    }

    if (count % 2 === 0) {
      return false;
    }

    state.negated = true;
    state.start++;
    return true;
  };

  const increment = type => {
    state[type]++;
    stack.push(type);
  };

  const decrement = type => {
    state[type]--;
    stack.pop();
  };

  /**
   * Push tokens onto the tokens array. This helper speeds up
   * tokenizing by 1) helping us avoid backtracking as much as possible,
   * and 2) helping us avoid creating extra tokens when consecutive
   * characters are plain text. This improves performance and simplifies
   * lookbehinds.
   */

  const push = tok => {
    if (prev.type === 'globstar') {
      const isBrace = state.braces > 0 && (tok.type === 'comma' || tok.type === 'brace');
      const isExtglob = tok.extglob === true || (extglobs.length && (tok.type === 'pipe' || tok.type === 'paren'));

      if (tok.type !== 'slash' && tok.type !== 'paren' && !isBrace && !isExtglob) {
        state.output = state.output.slice(0, -prev.output.length);
        prev.type = 'star';
        prev.value = '*';
        prev.output = star;
        state.output += prev.output;
      }
    }

    if (extglobs.length && tok.type !== 'paren') {
      extglobs[extglobs.length - 1].inner += tok.value;
    }

    if (tok.value || tok.output) append(tok);
    if (prev && prev.type === 'text' && tok.type === 'text') {
      prev.output = (prev.output || prev.value) + tok.value;
      prev.value += tok.value;
      return;
    }

    tok.prev = prev;
    tokens.push(tok);
    prev = tok;
  };

  const extglobOpen = (type, value) => {
    const token = { ...EXTGLOB_CHARS[value], conditions: 1, inner: '' };

    token.prev = prev;
    token.parens = state.parens;
    token.output = state.output;
    token.startIndex = state.index;
    token.tokensIndex = tokens.length;
    const output = (opts.capture ? '(' : '') + token.open;

    increment('parens');
    push({ type, value, output: state.output ? '' : ONE_CHAR });
    push({ type: 'paren', extglob: true, value: advance(), output });
    extglobs.push(token);
  };

  const extglobClose = token => {
    const literal = input.slice(token.startIndex, state.index + 1);
    const body = input.slice(token.startIndex + 2, state.index);
    const analysis = analyzeRepeatedExtglob(body, opts);

    if ((token.type === 'plus' || token.type === 'star') && analysis.risky) {
      const safeOutput = analysis.safeOutput
        ? (token.output ? '' : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput)
        : undefined;
      const open = tokens[token.tokensIndex];

      open.type = 'text';
      open.value = literal;
      open.output = safeOutput || utils.escapeRegex(literal);

      for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
        tokens[i].value = '';
        tokens[i].output = '';
        delete tokens[i].suffix;
      }

      state.output = token.output + open.output;
      state.backtrack = true;

      push({ type: 'paren', extglob: true, value, output: '' });
      decrement('parens');
      return;
    }

    let output = token.close + (opts.capture ? ')' : '');
    let rest;

    if (token.type === 'negate') {
      let extglobStar = star;

      if (token.inner && token.inner.length > 1 && token.inner.includes('/')) {
        extglobStar = globstar(opts);
      }

      if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
        output = token.close = `)$))${extglobStar}`;
      }

      if (token.inner.includes('*') && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
        // Any non-magical string (`.ts`) or even nested expression (`.{ts,tsx}`) can follow after the closing parenthesis.
        // In this case, we need to parse the string and use it in the output of the original pattern.
        // Suitable patterns: `/!(*.d).ts`, `/!(*.d).{ts,tsx}`, `**/!(*-dbg).@(js)`.
        //
        // Disabling the `fastpaths` option due to a problem with parsing strings as `.ts` in the pattern like `**/!(*.d).ts`.
        const expression = parse(rest, { ...options, fastpaths: false }).output;

        output = token.close = `)${expression})${extglobStar})`;
      }

      if (token.prev.type === 'bos') {
        state.negatedExtglob = true;
      }
    }

    push({ type: 'paren', extglob: true, value, output });
    decrement('parens');
  };

  /**
   * Fast paths
   */

  if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
    let backslashes = false;

    let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
      if (first === '\\') {
        backslashes = true;
        return m;
      }

      if (first === '?') {
        if (esc) {
          return esc + first + (rest ? QMARK.repeat(rest.length) : '');
        }
        if (index === 0) {
          return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : '');
        }
        return QMARK.repeat(chars.length);
      }

      if (first === '.') {
        return DOT_LITERAL.repeat(chars.length);
      }

      if (first === '*') {
        if (esc) {
          return esc + first + (rest ? star : '');
        }
        return star;
      }
      return esc ? m : `\\${m}`;
    });

    if (backslashes === true) {
      if (opts.unescape === true) {
        output = output.replace(/\\/g, '');
      } else {
        output = output.replace(/\\+/g, m => {
          return m.length % 2 === 0 ? '\\\\' : (m ? '\\' : '');
        });
      }
    }

    if (output === input && opts.contains === true) {
      state.output = input;
      return state;
    }

    state.output = utils.wrapOutput(output, state, options);
    return state;
  }

  /**
   * Tokenize input until we reach end-of-string
   */

  while (!eos()) {
    value = advance();

    if (value === '\u0000') {
      continue;
    }

    /**
     * Escaped characters
     */

    if (value === '\\') {
      const next = peek();

      if (next === '/' && opts.bash !== true) {
        continue;
      }

      if (next === '.' || next === ';') {
        continue;
      }

      if (!next) {
        value += '\\';
        push({ type: 'text', value });
        continue;
      }

      // collapse slashes to reduce potential for exploits
      const match = /^\\+/.exec(remaining());
      let slashes = 0;

      if (match && match[0].length > 2) {
        slashes = match[0].length;
        state.index += slashes;
        if (slashes % 2 !== 0) {
          value += '\\';
        }
      }

      if (opts.unescape === true) {
        value = advance();
      } else {
        value += advance();
      }

      if (state.brackets === 0) {
        push({ type: 'text', value });
        continue;
      }
    }

    /**
     * If we're inside a regex character class, continue
     * until we reach the closing bracket.
     */

    if (state.brackets > 0 && (value !== ']' || prev.value === '[' || prev.value === '[^')) {
      if (opts.posix !== false && value === ':') {
        const inner = prev.value.slice(1);
        if (inner.includes('[')) {
          prev.posix = true;

          if (inner.includes(':')) {
            const idx = prev.value.lastIndexOf('[');
            const pre = prev.value.slice(0, idx);
            const rest = prev.value.slice(idx + 2);
            const posix = POSIX_REGEX_SOURCE[rest];
            if (posix) {
              prev.value = pre + posix;
              state.backtrack = true;
              advance();

              if (!bos.output && tokens.indexOf(prev) === 1) {
                bos.output = ONE_CHAR;
              }
              continue;
            }
          }
        }
      }

      if ((value === '[' && peek() !== ':') || (value === '-' && peek() === ']')) {
        value = `\\${value}`;
      }

      if (value === ']' && (prev.value === '[' || prev.value === '[^')) {
        value = `\\${value}`;
      }

      if (opts.posix === true && value === '!' && prev.value === '[') {
        value = '^';
      }

      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * If we're inside a quoted string, continue
     * until we reach the closing double quote.
     */

    if (state.quotes === 1 && value !== '"') {
      value = utils.escapeRegex(value);
      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * Double quotes
     */

    if (value === '"') {
      state.quotes = state.quotes === 1 ? 0 : 1;
      if (opts.keepQuotes === true) {
        push({ type: 'text', value });
      }
      continue;
    }

    /**
     * Parentheses
     */

    if (value === '(') {
      increment('parens');
      push({ type: 'paren', value });
      continue;
    }

    if (value === ')') {
      if (state.parens === 0 && opts.strictBrackets === true) {
        throw new SyntaxError(syntaxError('opening', '('));
      }

      const extglob = extglobs[extglobs.length - 1];
      if (extglob && state.parens === extglob.parens + 1) {
        extglobClose(extglobs.pop());
        continue;
      }

      push({ type: 'paren', value, output: state.parens ? ')' : '\\)' });
      decrement('parens');
      continue;
    }

    /**
     * Square brackets
     */

    if (value === '[') {
      if (opts.nobracket === true || !remaining().includes(']')) {
        if (opts.nobracket !== true && opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('closing', ']'));
        }

        value = `\\${value}`;
      } else {
        increment('brackets');
      }

      push({ type: 'bracket', value });
      continue;
    }

    if (value === ']') {
      if (opts.nobracket === true || (prev && prev.type === 'bracket' && prev.value.length === 1)) {
        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      if (state.brackets === 0) {
        if (opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('opening', '['));
        }

        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      decrement('brackets');

      const prevValue = prev.value.slice(1);
      if (prev.posix !== true && prevValue[0] === '^' && !prevValue.includes('/')) {
        value = `/${value}`;
      }

      prev.value += value;
      append({ value });

      // when literal brackets are explicitly disabled
      // assume we should match with a regex character class
      if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
        continue;
      }

      const escaped = utils.escapeRegex(prev.value);
      state.output = state.output.slice(0, -prev.value.length);

      // when literal brackets are explicitly enabled
      // assume we should escape the brackets to match literal characters
      if (opts.literalBrackets === true) {
        state.output += escaped;
        prev.value = escaped;
        continue;
      }

      // when the user specifies nothing, try to match both
      prev.value = `(${capture}${escaped}|${prev.value})`;
      state.output += prev.value;
      continue;
    }

    /**
     * Braces
     */

    if (value === '{' && opts.nobrace !== true) {
      increment('braces');

      const open = {
        type: 'brace',
        value,
        output: '(',
        outputIndex: state.output.length,
        tokensIndex: state.tokens.length
      };

      braces.push(open);
      push(open);
      continue;
    }

    if (value === '}') {
      const brace = braces[braces.length - 1];

      if (opts.nobrace === true || !brace) {
        push({ type: 'text', value, output: value });
        continue;
      }

      let output = ')';

      if (brace.dots === true) {
        const arr = tokens.slice();
        const range = [];

        for (let i = arr.length - 1; i >= 0; i--) {
          tokens.pop();
          if (arr[i].type === 'brace') {
            break;
          }
          if (arr[i].type !== 'dots') {
            range.unshift(arr[i].value);
          }
        }

        output = expandRange(range, opts);
        state.backtrack = true;
      }

      if (brace.comma !== true && brace.dots !== true) {
        const out = state.output.slice(0, brace.outputIndex);
        const toks = state.tokens.slice(brace.tokensIndex);
        brace.value = brace.output = '\\{';
        value = output = '\\}';
        state.output = out;
        for (const t of toks) {
          state.output += (t.output || t.value);
        }
      }

      push({ type: 'brace', value, output });
      decrement('braces');
      braces.pop();
      continue;
    }

    /**
     * Pipes
     */

    if (value === '|') {
      if (extglobs.length > 0) {
        extglobs[extglobs.length - 1].conditions++;
      }
      push({ type: 'text', value });
      continue;
    }

    /**
     * Commas
     */

    if (value === ',') {
      let output = value;

      const brace = braces[braces.length - 1];
      if (brace && stack[stack.length - 1] === 'braces') {
        brace.comma = true;
        output = '|';
      }

      push({ type: 'comma', value, output });
      continue;
    }

    /**
     * Slashes
     */

    if (value === '/') {
      // if the beginning of the glob is "./", advance the start
      // to the current index, and don't add the "./" characters
      // to the state. This greatly simplifies lookbehinds when
      // checking for BOS characters like "!" and "." (not "./")
      if (prev.type === 'dot' && state.index === state.start + 1) {
        state.start = state.index + 1;
        state.consumed = '';
        state.output = '';
        tokens.pop();
        prev = bos; // reset "prev" to the first token
        continue;
      }

      push({ type: 'slash', value, output: SLASH_LITERAL });
      continue;
    }

    /**
     * Dots
     */

    if (value === '.') {
      if (state.braces > 0 && prev.type === 'dot') {
        if (prev.value === '.') prev.output = DOT_LITERAL;
        const brace = braces[braces.length - 1];
        prev.type = 'dots';
        prev.output += value;
        prev.value += value;
        brace.dots = true;
        continue;
      }

      if ((state.braces + state.parens) === 0 && prev.type !== 'bos' && prev.type !== 'slash') {
        push({ type: 'text', value, output: DOT_LITERAL });
        continue;
      }

      push({ type: 'dot', value, output: DOT_LITERAL });
      continue;
    }

    /**
     * Question marks
     */

    if (value === '?') {
      const isGroup = prev && prev.value === '(';
      if (!isGroup && opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('qmark', value);
        continue;
      }

      if (prev && prev.type === 'paren') {
        const next = peek();
        let output = value;

        if ((prev.value === '(' && !/[!=<:]/.test(next)) || (next === '<' && !/<([!=]|\w+>)/.test(remaining()))) {
          output = `\\${value}`;
        }

        push({ type: 'text', value, output });
        continue;
      }

      if (opts.dot !== true && (prev.type === 'slash' || prev.type === 'bos')) {
        push({ type: 'qmark', value, output: QMARK_NO_DOT });
        continue;
      }

      push({ type: 'qmark', value, output: QMARK });
      continue;
    }

    /**
     * Exclamation
     */

    if (value === '!') {
      if (opts.noextglob !== true && peek() === '(') {
        if (peek(2) !== '?' || !/[!=<:]/.test(peek(3))) {
          extglobOpen('negate', value);
          continue;
        }
      }

      if (opts.nonegate !== true && state.index === 0) {
        negate();
        continue;
      }
    }

    /**
     * Plus
     */

    if (value === '+') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('plus', value);
        continue;
      }

      if ((prev && prev.value === '(') || opts.regex === false) {
        push({ type: 'plus', value, output: PLUS_LITERAL });
        continue;
      }

      if ((prev && (prev.type === 'bracket' || prev.type === 'paren' || prev.type === 'brace')) || state.parens > 0) {
        push({ type: 'plus', value });
        continue;
      }

      push({ type: 'plus', value: PLUS_LITERAL });
      continue;
    }

    /**
     * Plain text
     */

    if (value === '@') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        push({ type: 'at', extglob: true, value, output: '' });
        continue;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Plain text
     */

    if (value !== '*') {
      if (value === '$' || value === '^') {
        value = `\\${value}`;
      }

      const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
      if (match) {
        value += match[0];
        state.index += match[0].length;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Stars
     */

    if (prev && (prev.type === 'globstar' || prev.star === true)) {
      prev.type = 'star';
      prev.star = true;
      prev.value += value;
      prev.output = star;
      state.backtrack = true;
      state.globstar = true;
      consume(value);
      continue;
    }

    let rest = remaining();
    if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
      extglobOpen('star', value);
      continue;
    }

    if (prev.type === 'star') {
      if (opts.noglobstar === true) {
        consume(value);
        continue;
      }

      const prior = prev.prev;
      const before = prior.prev;
      const isStart = prior.type === 'slash' || prior.type === 'bos';
      const afterStar = before && (before.type === 'star' || before.type === 'globstar');

      if (opts.bash === true && (!isStart || (rest[0] && rest[0] !== '/'))) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      const isBrace = state.braces > 0 && (prior.type === 'comma' || prior.type === 'brace');
      const isExtglob = extglobs.length && (prior.type === 'pipe' || prior.type === 'paren');
      if (!isStart && prior.type !== 'paren' && !isBrace && !isExtglob) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      // strip consecutive `/**/`
      while (rest.slice(0, 3) === '/**') {
        const after = input[state.index + 4];
        if (after && after !== '/') {
          break;
        }
        rest = rest.slice(3);
        consume('/**', 3);
      }

      // A globstar followed only by balanced closing parens is at the logical end of patterns like
      // `test(/utils/**)` and `test?(/utils/**)`. Treat it as EOS so the trailing `/**` can match its
      // parent path, except in negated extglobs where that would change the exclusion semantics.
      const isEnd = eos() || (
        state.parens > 0
        && rest === ')'.repeat(state.parens)
        && !extglobs.some(extglob => extglob.type === 'negate')
      );

      if (prior.type === 'bos' && eos()) {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = globstar(opts);
        state.output = prev.output;
        state.globstar = true;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && !afterStar && isEnd) {
        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = globstar(opts) + (opts.strictSlashes ? ')' : '|$)');
        prev.value += value;
        state.globstar = true;
        state.output += prior.output + prev.output;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && rest[0] === '/') {
        const end = rest[1] !== void 0 ? '|$' : '';

        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
        prev.value += value;

        state.output += prior.output + prev.output;
        state.globstar = true;

        consume(value + advance());

        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      if (prior.type === 'bos' && rest[0] === '/') {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
        state.output = prev.output;
        state.globstar = true;
        consume(value + advance());
        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      // remove single star from output
      state.output = state.output.slice(0, -prev.output.length);

      // reset previous token to globstar
      prev.type = 'globstar';
      prev.output = globstar(opts);
      prev.value += value;

      // reset output with globstar
      state.output += prev.output;
      state.globstar = true;
      consume(value);
      continue;
    }

    const token = { type: 'star', value, output: star };

    if (opts.bash === true) {
      token.output = '.*?';
      if (prev.type === 'bos' || prev.type === 'slash') {
        token.output = nodot + token.output;
      }
      push(token);
      continue;
    }

    if (prev && (prev.type === 'bracket' || prev.type === 'paren') && opts.regex === true) {
      token.output = value;
      push(token);
      continue;
    }

    if (state.index === state.start || prev.type === 'slash' || prev.type === 'dot') {
      if (prev.type === 'dot') {
        state.output += NO_DOT_SLASH;
        prev.output += NO_DOT_SLASH;

      } else if (opts.dot === true) {
        state.output += NO_DOTS_SLASH;
        prev.output += NO_DOTS_SLASH;

      } else {
        state.output += nodot;
        prev.output += nodot;
      }

      if (peek() !== '*') {
        state.output += ONE_CHAR;
        prev.output += ONE_CHAR;
      }
    }

    push(token);
  }

  while (state.brackets > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ']'));
    state.output = utils.escapeLast(state.output, '[');
    decrement('brackets');
  }

  while (state.parens > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ')'));
    state.output = utils.escapeLast(state.output, '(');
    decrement('parens');
  }

  while (state.braces > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', '}'));
    state.output = utils.escapeLast(state.output, '{');
    decrement('braces');
  }

  if (opts.strictSlashes !== true && (prev.type === 'star' || prev.type === 'bracket')) {
    push({ type: 'maybe_slash', value: '', output: `${SLASH_LITERAL}?` });
  }

  // rebuild the output if we had to backtrack at any point
  if (state.backtrack === true) {
    state.output = '';

    for (const token of state.tokens) {
      state.output += token.output != null ? token.output : token.value;

      if (token.suffix) {
        state.output += token.suffix;
      }
    }
  }

  return state;
};

/**
 * Fast paths for creating regular expressions for common glob patterns.
 * This can significantly speed up processing and has very little downside
 * impact when none of the fast paths match.
 */

parse.fastpaths = (input, options) => {
  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
  const len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  input = REPLACEMENTS[input] || input;

  // create constants based on platform, for windows or posix
  const {
    DOT_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOTS,
    NO_DOTS_SLASH,
    STAR,
    START_ANCHOR
  } = constants.globChars(opts.windows);

  const nodot = opts.dot ? NO_DOTS : NO_DOT;
  const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
  const capture = opts.capture ? '' : '?:';
  const state = { negated: false, prefix: '' };
  let star = opts.bash === true ? '.*?' : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  const globstar = opts => {
    if (opts.noglobstar === true) return star;
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const create = str => {
    switch (str) {
      case '*':
        return `${nodot}${ONE_CHAR}${star}`;

      case '.*':
        return `${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*.*':
        return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*/*':
        return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;

      case '**':
        return nodot + globstar(opts);

      case '**/*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;

      case '**/*.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '**/.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;

      default: {
        const match = /^(.*?)\.(\w+)$/.exec(str);
        if (!match) return;

        const source = create(match[1]);
        if (!source) return;

        return source + DOT_LITERAL + match[2];
      }
    }
  };

  const output = utils.removePrefix(input, state);
  let source = create(output);

  if (source && opts.strictSlashes !== true) {
    source += `${SLASH_LITERAL}?`;
  }

  return source;
};

module.exports = parse;


/***/ }),

/***/ 16:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const scan = __nccwpck_require__(781);
const parse = __nccwpck_require__(265);
const utils = __nccwpck_require__(59);
const constants = __nccwpck_require__(595);
const isObject = val => val && typeof val === 'object' && !Array.isArray(val);

/**
 * Creates a matcher function from one or more glob patterns. The
 * returned function takes a string to match as its first argument,
 * and returns true if the string is a match. The returned matcher
 * function also takes a boolean as the second argument that, when true,
 * returns an object with additional information.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch(glob[, options]);
 *
 * const isMatch = picomatch('*.!(*a)');
 * console.log(isMatch('a.a')); //=> false
 * console.log(isMatch('a.b')); //=> true
 *
 * // For environments without `node.js`, `picomatch/posix` provides you a dependency-free matcher, without automatic OS detection.
 * const picomatch = require('picomatch/posix');
 * // the same API, defaulting to posix paths
 * const isMatch = picomatch('a/*');
 * console.log(isMatch('a\\b')); //=> false
 * console.log(isMatch('a/b')); //=> true
 *
 * // you can still configure the matcher function to accept windows paths
 * const isMatch = picomatch('a/*', { options: windows });
 * console.log(isMatch('a\\b')); //=> true
 * console.log(isMatch('a/b')); //=> true
 * ```
 * @name picomatch
 * @param {String|Array} `globs` One or more glob patterns.
 * @param {Object=} `options`
 * @return {Function=} Returns a matcher function.
 * @api public
 */

const picomatch = (glob, options, returnState = false) => {
  if (Array.isArray(glob)) {
    const fns = glob.map(input => picomatch(input, options, returnState));
    const arrayMatcher = str => {
      for (const isMatch of fns) {
        const state = isMatch(str);
        if (state) return state;
      }
      return false;
    };
    return arrayMatcher;
  }

  const isState = isObject(glob) && glob.tokens && glob.input;

  if (glob === '' || (typeof glob !== 'string' && !isState)) {
    throw new TypeError('Expected pattern to be a non-empty string');
  }

  const opts = options || {};
  const posix = opts.windows;
  const regex = isState
    ? picomatch.compileRe(glob, options)
    : picomatch.makeRe(glob, options, false, true);

  const state = regex.state;
  delete regex.state;

  let isIgnored = () => false;
  if (opts.ignore) {
    const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
    isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
  }

  const matcher = (input, returnObject = false) => {
    const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix });
    const result = { glob, state, regex, posix, input, output, match, isMatch };

    if (typeof opts.onResult === 'function') {
      opts.onResult(result);
    }

    if (isMatch === false) {
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (isIgnored(input)) {
      if (typeof opts.onIgnore === 'function') {
        opts.onIgnore(result);
      }
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (typeof opts.onMatch === 'function') {
      opts.onMatch(result);
    }
    return returnObject ? result : true;
  };

  if (returnState) {
    matcher.state = state;
  }

  return matcher;
};

/**
 * Test `input` with the given `regex`. This is used by the main
 * `picomatch()` function to test the input string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.test(input, regex[, options]);
 *
 * console.log(picomatch.test('foo/bar', /^(?:([^/]*?)\/([^/]*?))$/));
 * // { isMatch: true, match: [ 'foo/', 'foo', 'bar' ], output: 'foo/bar' }
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp} `regex`
 * @return {Object} Returns an object with matching info.
 * @api public
 */

picomatch.test = (input, regex, options, { glob, posix } = {}) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected input to be a string');
  }

  if (input === '') {
    return { isMatch: false, output: '' };
  }

  const opts = options || {};
  const format = opts.format || (posix ? utils.toPosixSlashes : null);
  let match = input === glob;
  let output = (match && format) ? format(input) : input;

  if (match === false) {
    output = format ? format(input) : input;
    match = output === glob;
  }

  if (match === false || opts.capture === true) {
    if (opts.matchBase === true || opts.basename === true) {
      match = picomatch.matchBase(input, regex, options, posix);
    } else {
      match = regex.exec(output);
    }
  }

  return { isMatch: Boolean(match), match, output };
};

/**
 * Match the basename of a filepath.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.matchBase(input, glob[, options]);
 * console.log(picomatch.matchBase('foo/bar.js', '*.js'); // true
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp|String} `glob` Glob pattern or regex created by [.makeRe](#makeRe).
 * @return {Boolean}
 * @api public
 */

picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
  const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
  return regex.test(utils.basename(input, { windows: posix }));
};

/**
 * Returns true if **any** of the given glob `patterns` match the specified `string`.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.isMatch(string, patterns[, options]);
 *
 * console.log(picomatch.isMatch('a.a', ['b.*', '*.a'])); //=> true
 * console.log(picomatch.isMatch('a.a', 'b.*')); //=> false
 * ```
 * @param {String|Array} str The string to test.
 * @param {String|Array} patterns One or more glob patterns to use for matching.
 * @param {Object} [options] See available [options](#options).
 * @return {Boolean} Returns true if any patterns match `str`
 * @api public
 */

picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);

/**
 * Parse a glob pattern to create the source string for a regular
 * expression.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const result = picomatch.parse(pattern[, options]);
 * ```
 * @param {String} `pattern`
 * @param {Object} `options`
 * @return {Object} Returns an object with useful properties and output to be used as a regex source string.
 * @api public
 */

picomatch.parse = (pattern, options) => {
  if (Array.isArray(pattern)) return pattern.map(p => picomatch.parse(p, options));
  return parse(pattern, { ...options, fastpaths: false });
};

/**
 * Scan a glob pattern to separate the pattern into segments.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.scan(input[, options]);
 *
 * const result = picomatch.scan('!./foo/*.js');
 * console.log(result);
 * { prefix: '!./',
 *   input: '!./foo/*.js',
 *   start: 3,
 *   base: 'foo',
 *   glob: '*.js',
 *   isBrace: false,
 *   isBracket: false,
 *   isGlob: true,
 *   isExtglob: false,
 *   isGlobstar: false,
 *   negated: true }
 * ```
 * @param {String} `input` Glob pattern to scan.
 * @param {Object} `options`
 * @return {Object} Returns an object with
 * @api public
 */

picomatch.scan = (input, options) => scan(input, options);

/**
 * Compile a regular expression from the `state` object returned by the
 * [parse()](#parse) method.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const state = picomatch.parse('*.js');
 * // picomatch.compileRe(state[, options]);
 *
 * console.log(picomatch.compileRe(state));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {Object} `state`
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Intended for implementors, this argument allows you to return the raw output from the parser.
 * @param {Boolean} `returnState` Adds the state to a `state` property on the returned regex. Useful for implementors and debugging.
 * @return {RegExp}
 * @api public
 */

picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
  if (returnOutput === true) {
    return state.output;
  }

  const opts = options || {};
  const prepend = opts.contains ? '' : '^';
  const append = opts.contains ? '' : '$';

  let source = `${prepend}(?:${state.output})${append}`;
  if (state && state.negated === true) {
    source = `^(?!${source}).*$`;
  }

  const regex = picomatch.toRegex(source, options);
  if (returnState === true) {
    regex.state = state;
  }

  return regex;
};

/**
 * Create a regular expression from a parsed glob pattern.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.makeRe(state[, options]);
 *
 * const result = picomatch.makeRe('*.js');
 * console.log(result);
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `state` The object returned from the `.parse` method.
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Implementors may use this argument to return the compiled output, instead of a regular expression. This is not exposed on the options to prevent end-users from mutating the result.
 * @param {Boolean} `returnState` Implementors may use this argument to return the state from the parsed glob with the returned regular expression.
 * @return {RegExp} Returns a regex created from the given pattern.
 * @api public
 */

picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
  if (!input || typeof input !== 'string') {
    throw new TypeError('Expected a non-empty string');
  }

  let parsed = { negated: false, fastpaths: true };

  if (options.fastpaths !== false && (input[0] === '.' || input[0] === '*')) {
    parsed.output = parse.fastpaths(input, options);
  }

  if (!parsed.output) {
    parsed = parse(input, options);
  }

  return picomatch.compileRe(parsed, options, returnOutput, returnState);
};

/**
 * Create a regular expression from the given regex source string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.toRegex(source[, options]);
 *
 * const { output } = picomatch.parse('*.js');
 * console.log(picomatch.toRegex(output));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `source` Regular expression source string.
 * @param {Object} `options`
 * @return {RegExp}
 * @api public
 */

picomatch.toRegex = (source, options) => {
  try {
    const opts = options || {};
    return new RegExp(source, opts.flags || (opts.nocase ? 'i' : ''));
  } catch (err) {
    if (options && options.debug === true) throw err;
    return /$^/;
  }
};

/**
 * Picomatch constants.
 * @return {Object}
 */

picomatch.constants = constants;

/**
 * Expose "picomatch"
 */

module.exports = picomatch;


/***/ }),

/***/ 781:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const utils = __nccwpck_require__(59);
const {
  CHAR_ASTERISK,             /* * */
  CHAR_AT,                   /* @ */
  CHAR_BACKWARD_SLASH,       /* \ */
  CHAR_COMMA,                /* , */
  CHAR_DOT,                  /* . */
  CHAR_EXCLAMATION_MARK,     /* ! */
  CHAR_FORWARD_SLASH,        /* / */
  CHAR_LEFT_CURLY_BRACE,     /* { */
  CHAR_LEFT_PARENTHESES,     /* ( */
  CHAR_LEFT_SQUARE_BRACKET,  /* [ */
  CHAR_PLUS,                 /* + */
  CHAR_QUESTION_MARK,        /* ? */
  CHAR_RIGHT_CURLY_BRACE,    /* } */
  CHAR_RIGHT_PARENTHESES,    /* ) */
  CHAR_RIGHT_SQUARE_BRACKET  /* ] */
} = __nccwpck_require__(595);

const isPathSeparator = code => {
  return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
};

const depth = token => {
  if (token.isPrefix !== true) {
    token.depth = token.isGlobstar ? Infinity : 1;
  }
};

/**
 * Quickly scans a glob pattern and returns an object with a handful of
 * useful properties, like `isGlob`, `path` (the leading non-glob, if it exists),
 * `glob` (the actual pattern), `negated` (true if the path starts with `!` but not
 * with `!(`) and `negatedExtglob` (true if the path starts with `!(`).
 *
 * ```js
 * const pm = require('picomatch');
 * console.log(pm.scan('foo/bar/*.js'));
 * { isGlob: true, input: 'foo/bar/*.js', base: 'foo/bar', glob: '*.js' }
 * ```
 * @param {String} `str`
 * @param {Object} `options`
 * @return {Object} Returns an object with tokens and regex source string.
 * @api public
 */

const scan = (input, options) => {
  const opts = options || {};

  const length = input.length - 1;
  const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
  const slashes = [];
  const tokens = [];
  const parts = [];

  let str = input;
  let index = -1;
  let start = 0;
  let lastIndex = 0;
  let isBrace = false;
  let isBracket = false;
  let isGlob = false;
  let isExtglob = false;
  let isGlobstar = false;
  let braceEscaped = false;
  let backslashes = false;
  let negated = false;
  let negatedExtglob = false;
  let finished = false;
  let braces = 0;
  let prev;
  let code;
  let token = { value: '', depth: 0, isGlob: false };

  const eos = () => index >= length;
  const peek = () => str.charCodeAt(index + 1);
  const advance = () => {
    prev = code;
    return str.charCodeAt(++index);
  };

  while (index < length) {
    code = advance();
    let next;

    if (code === CHAR_BACKWARD_SLASH) {
      backslashes = token.backslashes = true;
      code = advance();

      if (code === CHAR_LEFT_CURLY_BRACE) {
        braceEscaped = true;
      }
      continue;
    }

    if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
      braces++;

      while (eos() !== true && (code = advance())) {
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          continue;
        }

        if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (braceEscaped !== true && code === CHAR_COMMA) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (code === CHAR_RIGHT_CURLY_BRACE) {
          braces--;

          if (braces === 0) {
            braceEscaped = false;
            isBrace = token.isBrace = true;
            finished = true;
            break;
          }
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (code === CHAR_FORWARD_SLASH) {
      slashes.push(index);
      tokens.push(token);
      token = { value: '', depth: 0, isGlob: false };

      if (finished === true) continue;
      if (prev === CHAR_DOT && index === (start + 1)) {
        start += 2;
        continue;
      }

      lastIndex = index + 1;
      continue;
    }

    if (opts.noext !== true) {
      const isExtglobChar = code === CHAR_PLUS
        || code === CHAR_AT
        || code === CHAR_ASTERISK
        || code === CHAR_QUESTION_MARK
        || code === CHAR_EXCLAMATION_MARK;

      if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
        isGlob = token.isGlob = true;
        isExtglob = token.isExtglob = true;
        finished = true;
        if (code === CHAR_EXCLAMATION_MARK && index === start) {
          negatedExtglob = true;
        }

        if (scanToEnd === true) {
          let parens = 0;

          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }

            if (code === CHAR_LEFT_PARENTHESES) {
              parens++;
              continue;
            }

            if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
              finished = true;
              break;
            }
          }
          continue;
        }
        break;
      }
    }

    if (code === CHAR_ASTERISK) {
      if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_QUESTION_MARK) {
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_LEFT_SQUARE_BRACKET) {
      while (eos() !== true && (next = advance())) {
        if (next === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (next === CHAR_RIGHT_SQUARE_BRACKET) {
          isBracket = token.isBracket = true;
          isGlob = token.isGlob = true;
          finished = true;
          break;
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
      negated = token.negated = true;
      start++;
      continue;
    }

    if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
      isGlob = token.isGlob = true;

      if (scanToEnd === true) {
        let parens = 1;

        while (eos() !== true && (code = advance())) {
          if (code === CHAR_BACKWARD_SLASH) {
            backslashes = token.backslashes = true;
            advance();
            continue;
          }

          if (code === CHAR_LEFT_PARENTHESES) {
            parens++;
            continue;
          }

          if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
            finished = true;
            break;
          }
        }
        continue;
      }
      break;
    }

    if (isGlob === true) {
      finished = true;

      if (scanToEnd === true) {
        continue;
      }

      break;
    }
  }

  if (opts.noext === true) {
    isExtglob = false;
    isGlob = false;
  }

  let base = str;
  let prefix = '';
  let glob = '';

  if (start > 0) {
    prefix = str.slice(0, start);
    str = str.slice(start);
    lastIndex -= start;
  }

  if (base && isGlob === true && lastIndex > 0) {
    base = str.slice(0, lastIndex);
    glob = str.slice(lastIndex);
  } else if (isGlob === true) {
    base = '';
    glob = str;
  } else {
    base = str;
  }

  if (base && base !== '' && base !== '/' && base !== str) {
    if (isPathSeparator(base.charCodeAt(base.length - 1))) {
      base = base.slice(0, -1);
    }
  }

  if (opts.unescape === true) {
    if (glob) glob = utils.removeBackslashes(glob);

    if (base && backslashes === true) {
      base = utils.removeBackslashes(base);
    }
  }

  const state = {
    prefix,
    input,
    start,
    base,
    glob,
    isBrace,
    isBracket,
    isGlob,
    isExtglob,
    isGlobstar,
    negated,
    negatedExtglob
  };

  if (opts.tokens === true) {
    state.maxDepth = 0;
    if (!isPathSeparator(code)) {
      tokens.push(token);
    }
    state.tokens = tokens;
  }

  if (opts.parts === true || opts.tokens === true) {
    let prevIndex;

    for (let idx = 0; idx < slashes.length; idx++) {
      const n = prevIndex !== undefined ? prevIndex + 1 : start;
      const i = slashes[idx];
      const value = input.slice(n, i);
      if (opts.tokens) {
        if (idx === 0 && start !== 0) {
          tokens[idx].isPrefix = true;
          tokens[idx].value = prefix;
        } else {
          tokens[idx].value = value;
        }
        depth(tokens[idx]);
        state.maxDepth += tokens[idx].depth;
      }
      if (i >= start) {
        parts.push(value);
        prevIndex = i;
      }
    }

    const n = prevIndex !== undefined ? prevIndex + 1 : start;
    const value = input.slice(n);
    parts.push(value);

    if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
      tokens[tokens.length - 1].value = value;
      depth(tokens[tokens.length - 1]);
      state.maxDepth += tokens[tokens.length - 1].depth;
    }

    state.slashes = slashes;
    state.parts = parts;
  }

  return state;
};

module.exports = scan;


/***/ }),

/***/ 59:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

/*global navigator*/


const {
  REGEX_BACKSLASH,
  REGEX_REMOVE_BACKSLASH,
  REGEX_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_GLOBAL
} = __nccwpck_require__(595);

exports.isObject = val => val !== null && typeof val === 'object' && !Array.isArray(val);
exports.hasRegexChars = str => REGEX_SPECIAL_CHARS.test(str);
exports.isRegexChar = str => str.length === 1 && exports.hasRegexChars(str);
exports.escapeRegex = str => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, '\\$1');
exports.toPosixSlashes = str => str.replace(REGEX_BACKSLASH, '/');

exports.isWindows = () => {
  if (typeof navigator !== 'undefined' && navigator.platform) {
    const platform = navigator.platform.toLowerCase();
    return platform === 'win32' || platform === 'windows';
  }

  if (typeof process !== 'undefined' && process.platform) {
    return process.platform === 'win32';
  }

  return false;
};

exports.removeBackslashes = str => {
  return str.replace(REGEX_REMOVE_BACKSLASH, match => {
    return match === '\\' ? '' : match;
  });
};

exports.escapeLast = (input, char, lastIdx) => {
  const idx = input.lastIndexOf(char, lastIdx);
  if (idx === -1) return input;
  if (input[idx - 1] === '\\') return exports.escapeLast(input, char, idx - 1);
  return `${input.slice(0, idx)}\\${input.slice(idx)}`;
};

exports.removePrefix = (input, state = {}) => {
  let output = input;
  if (output.startsWith('./')) {
    output = output.slice(2);
    state.prefix = './';
  }
  return output;
};

exports.wrapOutput = (input, state = {}, options = {}) => {
  const prepend = options.contains ? '' : '^';
  const append = options.contains ? '' : '$';

  let output = `${prepend}(?:${input})${append}`;
  if (state.negated === true) {
    output = `(?:^(?!${output}).*$)`;
  }
  return output;
};

exports.basename = (path, { windows } = {}) => {
  const segs = path.split(windows ? /[\\/]/ : '/');
  const last = segs[segs.length - 1];

  if (last === '') {
    return segs[segs.length - 2];
  }

  return last;
};


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:dns/promises"
const promises_namespaceObject = require("node:dns/promises");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./.build/protocol/errors.js
// What went wrong, as facts, and the errors that carry them.
/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
function fieldOf(error, name) {
    return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}
const errors_messageOf = (error) => fieldOf(error, 'message') ?? String(error);
const codeOf = (error) => fieldOf(error, 'code');
/** For work that may fail as a matter of course: with this errno or, if none is given, in any way. */
function errors_tryTo(work, code) {
    try {
        return work();
    }
    catch (error) {
        if (code && codeOf(error) !== code)
            throw error;
        return undefined;
    }
}
function fault(id, seen, remedy) {
    return { id, severity: 'error', seen, remedy };
}
function warning(id, seen, remedy) {
    return { id, severity: 'warning', seen, remedy };
}
/** Carries facts out of code that cannot go on, and on to the caller in another process. */
class FactError extends Error {
    facts;
    constructor(facts) {
        super(facts.map(({ seen }) => seen).join('\n'));
        this.facts = facts;
    }
}
function refusal(seen, id = 'host-call-refused', remedy) {
    return new FactError([fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function errors_factsOf(error, id = 'internal-error') {
    return error instanceof FactError ? error.facts : [fault(id, errors_messageOf(error))];
}
/** Gives why a piece of work failed, so that the next one still runs. */
async function failureOf(work) {
    try {
        await work();
        return [];
    }
    catch (error) {
        return errors_factsOf(error);
    }
}

;// CONCATENATED MODULE: ./.build/host/system.js
const SYSTEM = process.platform;
const isLinux = SYSTEM === 'linux';
const isWindows = SYSTEM === 'win32';

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.



/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
const WRITABLE_BY_OTHERS = 0o022;
const onlyRootWrites = ({ uid, mode }) => uid === 0 && !(mode & WRITABLE_BY_OTHERS);
function withOpenFile(path, flags, use, mode) {
    const descriptor = external_node_fs_namespaceObject.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
function pinned(path, use) {
    return withOpenFile(path, O_PATH, (descriptor) => use(`/proc/self/fd/${descriptor}`));
}
/** The errno with which access(2) refuses, if it does. */
function denialOf(path, mode) {
    try {
        external_node_fs_namespaceObject.accessSync(path, mode);
        return undefined;
    }
    catch (error) {
        return codeOf(error) ?? 'EINVAL';
    }
}
const may = (path, mode) => !denialOf(path, mode);
/** Reads an open file that must be regular and at most `limit` bytes long. */
function readOpened(descriptor, path, limit) {
    const stat = external_node_fs_namespaceObject.fstatSync(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, external_node_fs_namespaceObject.readSync(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function readBounded(path, limit) {
    const read = (pin) => {
        if (!external_node_fs_namespaceObject.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK;
        return withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return isLinux ? pinned(path, read) : read(path);
}
/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
function openPipe(pid, descriptor, uid) {
    const open = (pin) => {
        const stat = fs.statSync(pin);
        if (!stat.isFIFO() || stat.uid !== uid)
            return undefined;
        return fs.openSync(pin, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK);
    };
    // The pipe may be closed.
    return tryTo(() => pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => fs.writeSync(pipe, line));
    fs.closeSync(pipe);
    return !!written;
}

;// CONCATENATED MODULE: ./.build/host/account.js
// The runner's user.




function ownAccount() {
    const uid = process.getuid?.() ?? -1;
    const gid = process.getgid?.() ?? -1;
    const groups = process.getgroups?.() ?? [];
    // The workflow can set HOME, but not the password database.
    const user = errors_tryTo(() => (0,external_node_os_namespaceObject.userInfo)());
    return { name: user?.username ?? `#${uid}`, uid, gid, groups, home: user?.homedir ?? (0,external_node_os_namespaceObject.homedir)() };
}
function canWrite(account, path) {
    // access() answers for the real user. For root, it only tells whether the file system is read-only.
    if (!may(path, external_node_fs_namespaceObject.constants.W_OK))
        return false;
    if (process.getuid?.() === account.uid)
        return true;
    const { uid, gid = -1, mode = 0 } = errors_tryTo(() => (0,external_node_fs_namespaceObject.statSync)(path)) ?? {};
    return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
}
function groupNames({ groups }) {
    return (errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)('/etc/group', 'utf8')) ?? '')
        .split('\n')
        .map((line) => line.split(':'))
        .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
}

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readlinkSync)(`/proc/${pid}/${link}`));
}
/** Undefined for a process that has ended, zombies included. */
function proc_processInfo(pid) {
    const stat = readProc(pid, 'stat');
    if (!stat)
        return undefined;
    const close = stat.lastIndexOf(')');
    const fields = stat.slice(close + 2).split(' ');
    // A leader that exited before its other threads also shows as a zombie.
    if (fields[0] === 'Z' && fields[17] === '1')
        return undefined;
    const name = stat.slice(stat.indexOf('(') + 1, close);
    return { pid, parent: Number(fields[1]), started: Number(fields[19]), name };
}
function isAlive({ pid, started }) {
    return proc_processInfo(pid)?.started === started;
}
function allProcesses() {
    return (0,external_node_fs_namespaceObject.readdirSync)('/proc').flatMap((entry) => (/^\d+$/.test(entry) && proc_processInfo(Number(entry))) || []);
}
/** Nearest first. */
function ancestorsOf(pid) {
    const parent = proc_processInfo(proc_processInfo(pid)?.parent ?? 0);
    return parent ? [parent, ...ancestorsOf(parent.pid)] : [];
}
function descendantsOf(pid, processes = allProcesses()) {
    return processes
        .filter((child) => child.parent === pid)
        .flatMap((child) => [child, ...descendantsOf(child.pid, processes)]);
}
function descriptorsOf(pid) {
    return (errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
}
/** A path to the log that a worker writes, which has the job's message. */
function workerLogOf(pid) {
    const isLog = (fd) => /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(pid, `fd/${fd}`) ?? '');
    const open = tryTo(() => readdirSync(`/proc/${pid}/fd`))?.find(isLog);
    return open && `/proc/${pid}/fd/${open}`;
}
function executableOf(pid) {
    return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}
function idsOf(pid, field) {
    const ids = new RegExp(`^${field}:.*`, 'm').exec(readProc(pid, 'status') ?? '')?.[0].match(/\d+/g);
    return ids?.map(Number) ?? [];
}
/** The real ids, and the supplementary groups. */
const ownerOf = (pid) => idsOf(pid, 'Uid')[0];
const groupOf = (pid) => idsOf(pid, 'Gid')[0] ?? NaN;
const groupsOf = (pid) => idsOf(pid, 'Groups');
/** Another user's executable cannot be read, so there the process's own word has to do. */
function runs({ pid, name }, program) {
    return executableOf(pid)?.endsWith(`/${program}`) ?? name === program;
}
/** With no readable program, an ancestor is no worker. */
function linuxWorker(pid) {
    for (const ancestor of ancestorsOf(pid)) {
        const executable = executableOf(ancestor.pid) ?? '';
        if ((0,external_node_path_namespaceObject.basename)(executable) === 'Runner.Worker')
            return { pid: ancestor.pid, started: ancestor.started, runnerDir: (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executable)) };
    }
    return undefined;
}
/** Of the processes that run from this worker's folder. */
function oldestRunning(program, { runnerDir }) {
    return allProcesses()
        .filter((found) => runs(found, program) && (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executableOf(found.pid) ?? '')) === runnerDir)
        .sort((one, other) => one.started - other.started)[0];
}
/** The worker of the runner's next job, if that has begun. */
function proc_nextWorker(worker) {
    return isAlive(worker) ? undefined : oldestRunning('Runner.Worker', worker);
}
/** Where the version 2 hierarchy is mounted, in the tree below `root`. */
function cgroupMount(root = '') {
    return [`${root}/sys/fs/cgroup`, `${root}/sys/fs/cgroup/unified`].find((path) => existsSync(`${path}/cgroup.procs`));
}
/** The path in the version 2 hierarchy, where there is one. */
function cgroupOf(pid) {
    return /^0::(.*)$/m.exec(readProc(pid, 'cgroup') ?? '')?.[1];
}
/** The short id of the container that holds a process. */
function containerOf(pid) {
    return /\b([0-9a-f]{12})[0-9a-f]{52}\b/.exec(readProc(pid, 'cgroup') ?? '')?.[1];
}
function proc_idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function sendSignal(pid, name) {
    return errors_tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function proc_mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
}

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = require("node:events");
;// CONCATENATED MODULE: ./.build/host/programs.js





/** A workflow or an earlier job controls the job's PATH, so system programs are looked up here instead. */
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/wrappers/bin:/run/current-system/sw/bin';
/** The whole environment of a system program. */
const programs_CLEAN_ENV = { PATH, LC_ALL: 'C' };
function findProgram(name) {
    const places = PATH.split(':').map((directory) => `${directory}/${name}`);
    return places.find((path) => (0,external_node_fs_namespaceObject.existsSync)(path));
}
/** Where it is or, if it is missing, where an error should say that it belongs. */
function programs_programPath(name) {
    return findProgram(name) ?? `/usr/bin/${name}`;
}
function spawnOptions(options) {
    const { timeoutMs = 30_000, env, cwd = '/', uid, gid } = options;
    return { env: { ...programs_CLEAN_ENV, ...env }, cwd, timeout: timeoutMs, uid, gid };
}
function finished(code, bytes, stderr) {
    return {
        code: code ?? -1,
        bytes,
        stderr,
        // Binary output can be longer than any string.
        get stdout() {
            return bytes.toString();
        },
    };
}
/** Runs a system program, or one given by absolute path, without a shell. It never rejects. */
async function programs_runProgram(name, args, options = {}) {
    const path = (0,external_node_path_namespaceObject.isAbsolute)(name) ? name : findProgram(name);
    if (!path)
        return finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = (0,external_node_child_process_namespaceObject.spawn)(path, args, spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return finished((await (0,external_node_events_namespaceObject.once)(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return finished(null, Buffer.concat(chunks), errors_messageOf(error));
    }
}
/** As `runProgram`, but a failure is an error with the program's own words. */
async function programs_mustRun(name, args, options) {
    const { code, stdout, stderr } = await programs_runProgram(name, args, options);
    if (code === 0)
        return stdout;
    const words = stderr.trim().split('\n').slice(0, 2).join(' ').slice(0, 400);
    throw new Error(words || `${name} ended with code ${code}`);
}
function isRoot() {
    return process.getuid?.() === 0;
}
async function userName(uid) {
    return (await programs_runProgram('id', ['-nu', String(uid)])).stdout.trim();
}
/** A user's own uid, and those that it can take in a user namespace, as rootless containers do. */
async function programs_uidsOf(uid) {
    if (!findProgram('newuidmap') || !existsSync('/etc/subuid'))
        return [[uid, uid]];
    const names = [await userName(uid), String(uid)];
    const lines = readFileSync('/etc/subuid', 'utf8').matchAll(/^([^:\n]+):(\d+):([1-9]\d*)$/gm);
    const own = [...lines].filter(([, user = '']) => names.includes(user));
    const ranges = own.map(([, , from, count]) => [Number(from), Number(from) + Number(count) - 1]);
    return [[uid, uid], ...ranges];
}
function isAmong(owners, uid = -1) {
    return !owners || owners.some(([from, to]) => from <= uid && uid <= to);
}

;// CONCATENATED MODULE: ./.build/host/docker.js
// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.




const DOCKER_SOCKET = '/var/run/docker.sock';
/** A job can point the settings in HOME at another daemon. */
const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];
/** The label of a runner's containers and networks, which its DockerCommandManager derives from the text of `.runner`. */
function labelOf(registration) {
    const text = registration.replace(/^\uFEFF/, '').toLowerCase();
    return (0,external_node_crypto_namespaceObject.createHash)('sha256').update(text).digest('hex').slice(0, 6);
}
/** Whoever can write to one of these can become root. */
const CONTAINER_SOCKETS = [
    '/run/docker.sock',
    '/run/docker/containerd/containerd.sock',
    '/run/containerd/containerd.sock',
    '/run/podman/podman.sock',
    '/run/crio/crio.sock',
    '/run/buildkit/buildkitd.sock',
    '/var/snap/lxd/common/lxd/unix.socket',
    '/var/lib/lxd/unix.socket',
    '/var/lib/incus/unix.socket',
];
const MS_PER_TICK = 10;
/** Both clocks are cut to whole ticks, so each time gets a margin on the side that spares a container. */
function timeOf(ticks, margin = -2) {
    return Date.now() - (0,external_node_os_namespaceObject.uptime)() * 1000 + (ticks + margin) * MS_PER_TICK;
}
/**
 * The runner removes a job's containers in a last step, which it skips once the job has been stopped. This removes
 * those that `choose` picks, and gives the names of any that still run.
 */
async function endContainers(worker, label, choose) {
    const docker = (...args) => runProgram('docker', [...DOCKER_FLAGS, ...args]);
    const lines = async (...args) => (await docker(...args)).stdout.split('\n').filter(Boolean);
    const ids = await lines('ps', '--all', '--quiet');
    if (ids.length === 0)
        return [];
    // This also exits 1 for a container that has just gone, but still prints the others.
    const { stdout: inspected } = await docker('container', 'inspect', ...ids);
    // The runner's next job has the same label.
    const until = Math.min(Date.now(), timeOf(nextWorker(worker)?.started ?? Infinity));
    const own = await choose({ inspected, label, from: timeOf(worker.started, 2), until });
    if (own.length === 0)
        return [];
    const { code } = await docker('rm', '--force', '--volumes', '--', ...own);
    await docker('network', 'prune', '--force', `--filter=label=${label}`, `--filter=until=${until / 1000}`);
    return code === 0 ? [] : lines('ps', '--format={{.Names}}', ...own.map((id) => `--filter=id=${id}`));
}

;// CONCATENATED MODULE: ./.build/host/env.js
// What the runner's variables say about the machine.
function isHosted(env) {
    return env.RUNNER_ENVIRONMENT === 'github-hosted';
}
/** In a `container:` job the runner mounts its work folder at /__w, and rewrites the paths that it passes. */
function inContainerJob(env) {
    return env.GITHUB_WORKSPACE?.startsWith('/__w/') ?? false;
}
/** The tool cache that a runner's own environment names, if any. */
function namedToolCache(env) {
    const names = ['RUNNER_TOOL_CACHE', 'RUNNER_TOOLSDIRECTORY', 'AGENT_TOOLSDIRECTORY'];
    return names.map((name) => env.get(name)).find(Boolean);
}
const PROXY_VARIABLES = (/* unused pure expression or super */ null && (['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY', 'no_proxy', 'NO_PROXY']));
function proxiesIn(env) {
    return Object.fromEntries([...env].flatMap(([name, value]) => (value && PROXY_VARIABLES.includes(name) ? [[name, value]] : [])));
}

;// CONCATENATED MODULE: ./.build/protocol/channel.js

/** Raise it when a step and a supervisor of different releases would misread each other. */
const PROTOCOL = 2;
/** The one finding that root sends whole, since a step of any release must be able to print it. */
const OUTDATED_STEP = {
    ...fault('host-outdated', "This step's jobguard is older than the runner's. Update the step's."),
    kind: 'unverified',
    title: "This step cannot work with the runner's jobguard",
    why: 'One would misread the other.',
    fix: "Give all of the job's jobguard steps the version that `sudo jobguard doctor --json` shows on the runner.",
};
/** A release that states no protocol has the first. */
function assertProtocol(theirs = 1) {
    if (theirs > PROTOCOL)
        throw new FactError([OUTDATED_STEP]);
    if (theirs < PROTOCOL)
        throw refusal("The runner's jobguard is older than this step's. Update the runner's.", 'host-outdated');
}
const channel_callLine = (call, value, id = 1) => asLine({ version: PROTOCOL, id, call, value });
async function replyLine({ version, id, call = '', value }, serve) {
    if (version !== PROTOCOL)
        return asLine({ version: PROTOCOL, id, findings: [OUTDATED_STEP] });
    try {
        return asLine({ version, id, value: await serve(call, value) });
    }
    catch (error) {
        return asLine({ version, id, facts: errors_factsOf(error) });
    }
}
function channel_answerIn({ version, value, facts }) {
    assertProtocol(version);
    if (facts)
        throw new FactError(facts);
    return value;
}
/** Calls in both directions between the supervisor and one of its unprivileged children. */
function openChannel(socket, serve) {
    const waiting = new Map();
    let lastId = 0;
    onMessages(socket, (message) => {
        if (message.call)
            void replyLine(message, serve).then((line) => socket.writable && socket.write(line));
        else
            waiting.get(message.id)?.(message);
    });
    socket.on('error', () => undefined).on('end', () => socket.destroy());
    socket.on('close', () => {
        for (const settle of waiting.values())
            settle();
    });
    return async (call, value) => {
        const id = ++lastId;
        if (socket.writable)
            socket.write(channel_callLine(call, value, id));
        const reply = socket.writable && (await new Promise((settle) => waiting.set(id, settle)));
        waiting.delete(id);
        if (!reply)
            throw new Error('the other process has ended');
        return channel_answerIn(reply);
    };
}
/** Enough for a full list of endpoints, or a full report. */
const MAX_BYTES = 16 << 20;
const BYTES_PER_OBJECT = 32;
const asLine = (message) => `${JSON.stringify(message)}\n`;
/** A line that is too long or not JSON destroys the stream. Other text, such as a PAM module's, only counts. */
function onMessages(stream, take, limit = MAX_BYTES) {
    const mostObjects = Math.floor(limit / BYTES_PER_OBJECT);
    let parts = [];
    let length = 0;
    function endLine() {
        const line = parts.join('');
        parts = [];
        if (!line.startsWith('{') || stream.destroyed)
            return;
        length = 0;
        try {
            // An empty object takes three bytes on the wire, and twenty times that on the heap.
            if (line.split(/[{[]/, mostObjects + 2).length > mostObjects + 1)
                throw new RangeError();
            take(JSON.parse(line));
        }
        catch (error) {
            stream.destroy(new Error(error instanceof RangeError ? 'it has too many parts' : 'it is not JSON'));
        }
    }
    stream.setEncoding('utf8').on('end', endLine);
    stream.on('data', (text) => {
        for (const [index, part] of text.split('\n').entries()) {
            if (index > 0)
                endLine();
            parts.push(part);
            if ((length += part.length + Math.min(index, 1)) > limit)
                stream.destroy(new Error(`it is larger than ${limit} bytes`));
        }
    });
}
/** Takes the first message, and reads no further. */
function channel_readMessage(stream, limit = MAX_BYTES) {
    return new Promise((resolve, reject) => {
        const take = (message) => {
            stream.removeAllListeners('data').pause();
            resolve(message);
        };
        onMessages(stream, take, limit);
        const end = () => {
            reject(new Error('it ended with no JSON message'));
        };
        stream.on('end', end).on('close', end).on('error', reject);
    });
}

;// CONCATENATED MODULE: ./.build/host/run.js
// How the job's user runs programs, beyond `runProgram`. Root has no use for these.





/**
 * Whoever started sudo can signal it, and sudo passes that on: SIGUSR1 would open Node's debugger as root, and
 * SIGALRM ends in SIGKILL. Behind this prefix a command has a session of its own, and the signals end at setsid.
 */
function signalShield() {
    return [programPath('setsid'), '--fork', '--wait'];
}
/** The argument array that runs `command` as root without a prompt, or undefined where there is no sudo. */
function asRoot(command) {
    if (isRoot())
        return command;
    const sudo = findProgram('sudo');
    return sudo ? [sudo, '-n', '--', ...command] : undefined;
}
/** Its own session and environment keep it out of the runner's clean-up of orphans. */
function launchAsRoot(command) {
    const [program, ...args] = asRoot(command) ?? [];
    if (!program)
        throw new Error('the job is not root, and sudo is not installed');
    return spawn(program, args, { detached: true, env: CLEAN_ENV, cwd: '/' });
}
/** By the job's own right to sudo. */
function runAsRoot(command) {
    const [program = 'sudo', ...args] = asRoot(command) ?? [];
    return programs_runProgram(program, args, { timeoutMs: 60_000 });
}
/** `runProgram`, for a caller that cannot wait for a promise. */
function runProgramSync(path, args, options = {}) {
    const { status, stdout, stderr, error } = (0,external_node_child_process_namespaceObject.spawnSync)(path, args, {
        ...spawnOptions(options),
        maxBuffer: 1 << 26,
    });
    return error ? finished(null, Buffer.alloc(0), error.message) : finished(status, stdout, stderr.toString());
}
/**
 * For a program that answers one call on its standard streams, and may then outlive its caller. This listens from
 * now on. A failure has the program's own words.
 */
function converse(child, timeoutMs = 60 * 60_000) {
    const { stdin, stdout, stderr } = child;
    let complaint = '';
    const closed = once(child, 'close').catch((error) => (complaint = messageOf(error)));
    const answer = stdout && readMessage(stdout).catch(() => undefined);
    stderr?.setEncoding('utf8').on('data', (text) => (complaint += text));
    stdin?.on('error', () => undefined);
    return async (call, value) => {
        stdin?.end(callLine(call, value));
        const timer = setTimeout(() => stdout?.destroy(new Error(`it gave no answer in ${timeoutMs / 1000} s`)), timeoutMs);
        try {
            const reply = await answer;
            if (reply)
                return answerIn(reply);
            if (stdout?.errored)
                throw stdout.errored;
            await closed;
            throw new Error(complaint.trim().slice(-500) || 'it ended without an answer');
        }
        finally {
            clearTimeout(timer);
            stdout?.destroy();
            stderr?.destroy();
            child.unref();
        }
    };
}

;// CONCATENATED MODULE: ./.build/host/process-table.js
// Processes on the systems that have no /proc: ps lists those of macOS, and PowerShell those of Windows.


/** Nearest first. Windows keeps the id of a parent that has ended, so a "parent" younger than its child is a stranger. */
function listedAncestors(pid, processes) {
    const byPid = new Map(processes.map((entry) => [entry.pid, entry]));
    const ancestors = [];
    for (let child = byPid.get(pid); child;) {
        byPid.delete(child.pid);
        const parent = byPid.get(child.parent);
        if (!parent || parent.started > child.started)
            break;
        ancestors.push(parent);
        child = parent;
    }
    return ancestors;
}
/** `line` captures the id, the parent's id, the start and the program. */
function parse(text, line, timeOf) {
    return text.split('\n').flatMap((row) => {
        const [, pid, parent, start, executable = ''] = line.exec(row) ?? [];
        const started = start ? timeOf(start) : NaN;
        return started >= 0 ? [{ pid: Number(pid), parent: Number(parent), started, executable }] : [];
    });
}
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;
/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
const parsePs = (text) => parse(text, PS_LINE, (date) => Date.parse(`${date} UTC`));
// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
        " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
        ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');
const CIM_LINE = /^\s*(\d+)\|(\d+)\|(\d+)\|(.*?)\s*$/;
/** Reads what CIM_SCRIPT prints. */
const parseCim = (text) => parse(text, CIM_LINE, Number);
/** Empty when the list cannot be had. */
function listProcesses() {
    if (!isWindows) {
        const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
        return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
    }
    const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
    const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
    // PowerShell does not start without the system's own variables.
    return parseCim(runProgramSync(powershell, args, { env: process.env }).stdout);
}

;// CONCATENATED MODULE: ./.build/host/worker.js




function workerAmong(ancestors, platform) {
    const path = platform === 'win32' ? external_node_path_namespaceObject.win32 : external_node_path_namespaceObject.posix;
    const name = platform === 'win32' ? /^Runner\.Worker\.exe$/i : /^Runner\.Worker$/;
    const found = ancestors.find(({ executable }) => name.test(path.basename(executable)));
    if (!found)
        return undefined;
    return { pid: found.pid, started: found.started, runnerDir: path.dirname(path.dirname(found.executable)) };
}
/** Only an ancestor counts: another process of that name runs someone else's job. */
function findWorker(pid = process.pid) {
    return isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
}
/** False once the process has ended, even if its id is in use again. */
function isRunning(worker) {
    if (isLinux)
        return isAlive(worker);
    return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function environmentOf(pid) {
    const pairs = readProc(pid, 'environ')?.split('\0');
    return (pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)])));
}
const ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

;// CONCATENATED MODULE: ./.build/protocol/finding.js
// What jobguard concludes about a job: its findings, its tier, and the report that holds them.

function completed(entry) {
    return { severity: 'error', kind: entry.severity ? 'advice' : 'refused', ...entry };
}
function findingsOf(entries) {
    const pairs = Object.entries(entries).map(([id, entry]) => [id, completed(entry)]);
    const types = Object.fromEntries(pairs);
    const make = (id, seen, detail) => ({ id, ...types[id], seen, ...detail });
    return Object.assign(make, { types });
}
function verdictOf(findings) {
    return findings.some((finding) => finding.severity === 'error') ? 'fail' : 'pass';
}
/** Carries findings out of code that cannot go on without the thing that failed. */
class FindingError extends FactError {
    findings;
    constructor(findings) {
        super(findings);
        this.findings = findings;
    }
}
/** From least to most trusted. */
const TIERS = (/* unused pure expression or super */ null && (['untrusted', 'trusted', 'privileged']));
function isRefused({ verdict, mode }) {
    return verdict === 'fail' && mode === 'enforce';
}

;// CONCATENATED MODULE: ./.build/protocol/places.js
// The names, paths and uids on which root and the steps agree.

const STATE_ROOT = '/run/jobguard/egress';
const SUDO_RULES = `${STATE_ROOT}/sudoers`;
const CGROUP_PREFIX = 'jobguard-';
/** In a range that neither distributions nor systemd hand out. */
const RELAY_UID = 60999;
const DECIDER_UID = 60998;
/** The relay answers this name at this address, which shows that the job's packets meet the rules. */
const PROBE = { address: '127.0.53.53', name: 'probe.jobguard.invalid', answer: 'jobguard' };
/** In the runner's `_temp`, which a job's container sees. Hidden, so that a step that packs or empties it does not. */
const CONTAINER_SOCKET = '.jobguard.sock';
const SANDBOX_HOME = '/var/lib/jobguard';
const LOGINS_DIR = (/* unused pure expression or super */ null && (`${SANDBOX_HOME}/logins`));
const LAUNCHER = (/* unused pure expression or super */ null && (`${SANDBOX_HOME}/sandbox`));
/** Where a step finds the one real folder that it has. `init` in it becomes process 1. */
const EXCHANGE = '/dev/jobguard';
/** The most paths of each kind in a sandbox's tree. */
const MAX_MOUNTS = 512;
const MAX_MASKED = 4000;
/** In the job's cgroup. What runs below it has a filter of its own. */
const SANDBOXES_CGROUP = 'sandboxes';
function isWithin(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}
/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
function stepsBelow(parent, path) {
    if (!(0,external_node_path_namespaceObject.isAbsolute)(parent) || !(0,external_node_path_namespaceObject.isAbsolute)(path))
        return undefined;
    const rest = (0,external_node_path_namespaceObject.relative)(parent, path);
    const steps = rest.split(external_node_path_namespaceObject.sep).filter(Boolean);
    return (0,external_node_path_namespaceObject.isAbsolute)(rest) || steps[0] === '..' ? undefined : steps;
}
function outerOf(path, among) {
    return [...among]
        .filter((other) => other !== path && isWithin(other, path))
        .sort((a, b) => b.length - a.length)[0];
}
/** What is known of the nearest folder that holds `path`. */
function holderOf(folders, path) {
    return folders.get(outerOf(path, folders.keys()) ?? '');
}
function idOf({ pid, started }) {
    return `${pid}-${started}`;
}
function ownerNamedBy(id) {
    const [pid = 0, started = 0] = id.split('-').map(Number);
    return { pid, started };
}
function pathsOf(id) {
    const folder = `${STATE_ROOT}/${id}`;
    return {
        folder,
        record: `${folder}/state.json`,
        socket: `${folder}/control.sock`,
        lock: `${folder}/supervisor.lock`,
        cgroup: `${folder}/cgroup`,
        sudoers: `${SUDO_RULES}/${id}`,
    };
}

;// CONCATENATED MODULE: ./.build/report/findings/egress.js

const egressFinding = findingsOf({
    'egress-unavailable': {
        kind: 'unverified',
        title: 'Egress cannot be filtered here',
        why: 'The job would run with an open network while its workflow says that it is filtered.',
        fix: 'Use a Linux runner with nftables and passwordless sudo, outside `container:`; or have an admin run `jobguard install`, which needs no sudo in the job; or set `egress-policy: off` to keep only the other checks. A Kubernetes pod also needs `NET_ADMIN` in `securityContext.capabilities.add`.',
    },
    'egress-scope-unavailable': {
        kind: 'unverified',
        title: 'Job scope is not available here',
        why: "Without a cgroup, the job's traffic cannot be told from the rest of the machine's.",
        fix: 'Give the runner a writable cgroup v2 hierarchy; or set `egress-scope: machine` if nothing else runs on this machine; or set `egress-policy: off`.',
    },
    'egress-scope-conflict': {
        kind: 'unverified',
        title: 'Two filters would overlap',
        why: "A machine-wide filter would judge one job's traffic by the other job's list.",
        fix: 'Set `egress-scope: job` in every job that shares this machine.',
    },
    'egress-unverified': {
        kind: 'unverified',
        title: 'The filter did not pass its own test',
        why: "Rules that the job's packets do not meet filter nothing.",
        fix: "Check that the machine's own firewall admits loopback traffic. Inside a container, set `egress-scope: machine`. To run without a filter, set `egress-policy: off`.",
    },
    'egress-already-set': {
        severity: 'warning',
        title: 'The job already has a filter',
        why: "The runner's hook or an earlier step raised it, and a later step can only narrow it.",
        fix: "Make the change where the filter is first raised: in the runner's host policy, or in the job's first jobguard step.",
    },
    'egress-root-retained': {
        severity: 'notice',
        title: 'The job keeps root',
        why: 'A step with root can pass the filter, and no report would name its calls.',
        fix: 'If no step needs sudo or Docker, remove `disable-sudo` and `disable-sudo-and-containers`, and run the job as a user other than root. If only the set-up does, put `lock` after it.',
    },
    'egress-side-door': {
        severity: 'warning',
        title: 'A way round the filter is open',
        why: 'A step that looks for it can send data past the allowlist.',
        fix: 'Where the job has the machine to itself, set `egress-scope: machine`. Otherwise see "Ways round the filter" in docs/egress.md.',
    },
    'egress-bridge-unknown': {
        severity: 'warning',
        title: 'A Docker network has no known owner',
        why: "It may be the job's, so in `block` its containers get no new connection out while the job runs.",
        fix: "Put Docker's client in /usr/bin and keep its daemon running, or set `egress-scope: machine` where the job has the machine to itself.",
    },
    'egress-proxy-open': {
        severity: 'warning',
        title: 'The outbound proxy is an open door',
        why: 'The filter cannot read what the job asks this proxy for, so the job reaches whatever the proxy allows.',
        fix: 'Use an `http://` proxy URL, whose requests jobguard judges, or enforce the allowlist on the proxy.',
    },
    'egress-storage-unlisted': {
        severity: 'notice',
        title: "GitHub's list of storage accounts could not be read",
        why: "Only the accounts that this release knows are open. If GitHub has added one since, the job's logs, artifacts and caches may not reach it.",
        fix: "Let the runner reach GitHub's API. A runner's hook without a token shares 60 calls an hour with all else at its address, so give it one with `jobguard install --token-file FILE`.",
    },
    'egress-proxy-unlisted': {
        severity: 'warning',
        kind: 'refused',
        title: 'A proxy that the filter cannot read is not listed',
        why: 'Through it, the job would reach whatever the proxy allows.',
        fix: 'Use an `http://` proxy URL, whose requests jobguard judges. To leave this proxy open, add its host and port to `allowed-endpoints`.',
    },
    'egress-blocked': {
        severity: 'warning',
        kind: 'refused',
        title: 'The job called hosts outside its allowlist',
        why: 'Either the list lacks a host that the job needs, or something in the job tried to reach out.',
        fix: 'Add the hosts that you expect to `allowed-endpoints`, and to `--allow` in a sandboxed step that has it. To keep one closed without failing the job, add it to `ignore-blocked`.',
    },
    'egress-unresolved': {
        severity: 'notice',
        title: 'An allowed name could not be resolved',
        why: "The call failed although the name is listed: the machine's name servers gave the filter no address for it.",
        fix: "Check the spelling. If only a VPN's or a container's own name server knows the name, list its address instead.",
    },
    'egress-tampered': {
        title: 'The filter was changed during the job',
        why: 'Traffic may have left unfiltered until the rules were put back.',
        fix: "Find the step that changes the firewall; `nft flush ruleset` is a common one. If none should, treat the job's secrets as exposed. The lockdown prevents it.",
    },
    'egress-restarted': {
        severity: 'warning',
        title: 'The relay or the supervisor was started again',
        why: 'The kernel kept denying meanwhile. A new relay cuts the connections that went through the old one.',
        fix: 'Check whether the machine ran out of memory, or a step with root ended it.',
    },
    'egress-agent-lost': {
        kind: 'unverified',
        title: 'The supervisor gives no report',
        why: 'Nothing can vouch that the filter held, or say what passed it.',
        fix: 'Find what ended it and its standby, which takes root, or which step keeps its control socket busy. The next guarded job, or `jobguard recover`, removes what it left.',
    },
    'supervisor-degraded': {
        severity: 'warning',
        title: "A part of the supervisor's work failed",
        why: 'The limits still held, but what the message names was not done, or was done late.',
        fix: 'Mend the cause that the message names, such as a full disk.',
    },
    'lockdown-failed': {
        kind: 'unverified',
        title: 'sudo or containers could not be disabled',
        why: 'The job would keep root while its workflow says that it has none.',
        fix: 'Run the job on Linux as a user other than root, outside `container:`, with any container engine on its usual local socket; or keep root, with `disable-sudo-and-containers: false` and no `disable-sudo`.',
    },
    'lockdown-shared': {
        kind: 'unverified',
        title: 'The lockdown would reach other jobs',
        why: '`egress-policy: block` takes sudo and Docker from the user, and so from every job that shares them.',
        fix: "Give each runner a user of its own. Or set `disable-sudo-and-containers`: `true` locks those jobs down too while this one runs, and `false` keeps root, with which a step can pass the filter. Under the hook, set it in the runner's policy.",
    },
    'lockdown-denied': {
        severity: 'warning',
        kind: 'refused',
        title: 'A step tried to use sudo or Docker, which the lockdown had taken away',
        why: 'The step failed, or went on without what it wanted.',
        fix: "If the job needs root, add `disable-sudo-and-containers: false` to the guard, remove any `disable-sudo`, and put `lock` after the last step that needs it. Under the hook, an admin sets this in the runner's policy, as `container:`, `services:` and Docker actions also need.",
    },
    'lockdown-would-deny': {
        severity: 'warning',
        title: 'The job needs root, which `mode: enforce` would take away',
        why: 'Under `egress-policy: block`, steps have no sudo and no container socket unless the job asks for them.',
        fix: 'Set `disable-sudo-and-containers: false`, as the block to paste does, and put `lock` after the last step that needs root.',
    },
    'lockdown-incomplete': {
        severity: 'warning',
        title: 'The lockdown leaves something open',
        why: "A hostile step can change what jobguard's `post` step runs, and so what it reports.",
        fix: 'Use `fail-on-blocked: stop`, which does not rest on `post`. To close it, use jobguard as a remote action, on a machine whose root may mount (`SYS_ADMIN` in a container).',
    },
    'lockdown-way-open': {
        severity: 'warning',
        title: "A way to root, or to the runner's memory, is still open",
        why: "Root can remove the filter, and the worker's memory holds every secret of the job.",
        fix: 'If a step with sudo can close it, do that before `lock`. Otherwise run code that you do not trust in a job without secrets.',
    },
    'leftovers-remain': {
        severity: 'warning',
        title: "An earlier job's measures could not all be released",
        why: 'Its rules, mounts or closed sockets can break later jobs.',
        fix: 'An admin mends the cause that the message names, and runs `sudo jobguard recover`.',
    },
    'lockdown-lifted': {
        title: 'The lockdown was lifted during the job',
        why: 'Only root can do that, and root can also remove the filter.',
        fix: '`disable-sudo` leaves Docker open, which is enough to become root: use `disable-sudo-and-containers`. If the engine was restarted during the job, run the job again.',
    },
});

;// CONCATENATED MODULE: ./.build/report/findings/guard.js

const guardFinding = findingsOf({
    'internal-error': {
        kind: 'unverified',
        title: 'jobguard failed before it could finish',
        why: 'A job whose checks did not finish is treated like one that failed them.',
        fix: 'If the message names a fault of the runner, such as a full disk, mend that and run the job again. Otherwise report it to jobguard with this log. `mode: audit` lets the job run meanwhile, unguarded.',
    },
    'guard-interrupted': {
        kind: 'unverified',
        title: 'The checks were cut short',
        why: 'After a cancelled or timed-out step the runner still starts `if: always()` steps, with their secrets.',
        fix: 'Run the job again. If the step ran out of time, raise or remove its `timeout-minutes`.',
    },
    'abort-unavailable': {
        severity: 'warning',
        title: 'The job cannot be stopped from here',
        why: "Only this step fails. The runner may still start other actions' `pre` and `post` steps, and steps with `if: always()`, `failure()` or `!cancelled()`, all with their secrets. With `continue-on-error` on this step, it starts every step.",
        fix: 'Put the guard in a job of its own that this one `needs`, or install the job-started hook on the runner with `jobguard install`.',
    },
    'report-not-written': {
        severity: 'warning',
        title: 'The JSON report was not brought up to date',
        why: "It lacks this job's traffic. The log and the job summary have it.",
        fix: 'Keep steps from changing the `jobguard-*` folders in `RUNNER_TEMP`, and from filling the disk.',
    },
    'wipe-left-out': {
        severity: 'warning',
        title: 'Nothing was wiped',
        why: "The wipe belongs in the `pre` step, which an action that is reached through `uses: ./` does not get. Any later, it would delete this job's own files.",
        fix: 'Make `uses: OWNER/jobguard@SHA` the first step of the job itself, or set `wipe: off`.',
    },
});

;// CONCATENATED MODULE: ./.build/report/findings/host.js

const hostFinding = findingsOf({
    'host-drift': {
        title: 'The runner has changed since an admin last accepted it',
        why: 'These are places where one job can leave code that runs in later jobs.',
        fix: 'An admin looks at the change on the machine, then undoes it or runs `sudo jobguard accept`.',
    },
    'host-unverified': {
        kind: 'unverified',
        title: "The runner's jobguard installation could not check the job",
        why: 'A job that was not checked must not run on a runner that promises to check every job.',
        fix: 'An admin runs `sudo jobguard doctor` on the machine. Running `sudo jobguard install` again repairs the installation.',
    },
    'host-hook-skipped': {
        kind: 'unverified',
        title: 'jobguard is installed on this runner, but its hook does not run',
        why: 'Without the hook, a workflow that leaves out the guard step runs unchecked.',
        fix: "An admin runs `sudo jobguard install` again and restarts the runner's service, which reads `.env` only when it starts.",
    },
    'host-call-refused': {
        title: 'Root refused the call',
        why: 'Root takes only the calls on its list, each from its own sender and at its own time. Any other could replace a verdict or a filter.',
        fix: 'Do not call the hook, the helper or the supervisor from a step. If no step did, an admin looks for a stray Runner.Worker process.',
    },
    'host-outdated': {
        kind: 'unverified',
        title: "This step and the runner's jobguard are of versions that cannot work together",
        why: 'One would misread the other, and the job could run with less protection than it asks for.',
        fix: "An admin runs `sudo jobguard install` again from this version. The runner needs no restart. With no installation, give all of the job's jobguard steps one version.",
    },
    'host-log-failed': {
        severity: 'warning',
        title: "The host's log could not be written",
        why: 'This job is missing from the record that the log shipper reads.',
        fix: 'An admin checks the free space and the permissions of /var/log/jobguard.',
    },
    'host-shared-user': {
        severity: 'warning',
        title: 'Runners of different tiers share a user',
        why: "A job on the less trusted runner can read and change the other runner's files and processes.",
        fix: 'Give each tier a user of its own, or better a machine of its own.',
    },
    'posture-unverified': {
        kind: 'unverified',
        title: 'A posture rule could not be checked',
        why: '`refuse-posture` names it, and what is unknown is not trusted.',
        fix: "Remove the id from `refuse-posture` for this job. For `container:` jobs, set it in the runner's own policy instead.",
    },
});
const ALLOW_ESCALATION = "sudo must be able to become root. Set `allowPrivilegeEscalation: true` in a pod's `securityContext`, or `NoNewPrivileges=no` in the runner's systemd unit.";

;// CONCATENATED MODULE: ./.build/report/findings/sandbox.js

const sandboxFinding = findingsOf({
    'sandbox-invalid': {
        kind: 'invalid',
        title: "The sandbox's flags cannot be used",
        why: 'A guess could give the step more than was meant, so it did not run.',
        fix: 'Write `shell: /var/lib/jobguard/sandbox [--env NAMES] [--allow ENDPOINTS] [--read PATHS] [--write PATHS] [--fresh | --share] [-- PROGRAM] {0}`.',
    },
    'sandbox-unavailable': {
        kind: 'unverified',
        title: 'The sandbox could not be built',
        why: 'A sandboxed step never runs unsandboxed, in `mode: audit` either.',
        fix: "Make jobguard the job's first step, on a Linux runner that has cgroup v2 and overlayfs, and either sudo or jobguard's hook. The job must not run as root, or in a `container:`. A Kubernetes pod needs `privileged: true` in its `securityContext`.",
    },
    'sandbox-command-file': {
        kind: 'invalid',
        title: 'A sandboxed step left a command file that cannot be used',
        why: 'A symlink in its place would have a file from outside the sandbox read as outputs or variables.',
        fix: 'Append `NAME=VALUE` lines to the file, and leave it where it is.',
    },
    'sandbox-left-behind': {
        kind: 'invalid',
        title: "A sandboxed step's work stayed in its layer",
        why: 'Plain steps see only what `--write` names, so the job could go on and publish something else than was built.',
        fix: 'Name the outputs in `--write`, with `.git` for commits and tags. Use `--write none` for a step that has none.',
    },
});

;// CONCATENATED MODULE: ./.build/report/findings/throwaway.js

const throwawayFinding = findingsOf({
    'throwaway-unavailable': {
        kind: 'unverified',
        title: 'The runner cannot discard what a job writes',
        why: 'Its policy has `host.throwaway`, so later jobs count on a clean machine.',
        fix: "An admin runs the runner as a systemd service (`svc.sh install`), runs `sudo jobguard install` again, and restarts the runner's service.",
    },
    'throwaway-open': {
        severity: 'warning',
        title: 'A job could write past its throwaway layer',
        why: 'What it writes there, as through /proc of another process of its user, stays for later jobs.',
        fix: 'Give each runner a user of its own, with no login session and no lingering.',
    },
    'throwaway-docker': {
        severity: 'notice',
        title: "Containers do not see a job's throwaway layer",
        why: "The engine's daemon runs outside the runner's mount namespace. `docker run -v` of HOME, /tmp or the tool cache mounts the real folder, and what a container writes there stays.",
        fix: 'Mount paths in the workspace or in `RUNNER_TEMP`, which are the same on both sides.',
    },
    'throwaway-off': {
        severity: 'notice',
        title: 'What a job writes outside its workspace stays for later jobs',
        why: 'No list of places to wipe or compare is whole, and an honest edit to one that is compared locks the runner.',
        fix: "Set `host.throwaway: true` in the runner's policy, list its caches under `host.keep`, and run `sudo jobguard install`.",
    },
});

;// CONCATENATED MODULE: ./.build/report/findings/wipe.js

const wipeFinding = findingsOf({
    'wipe-incomplete': {
        kind: 'unverified',
        title: 'Leftovers of an earlier job could not be removed',
        why: 'What an earlier job left can change what this job builds, or read its secrets.',
        fix: 'Remove them as an administrator. If container steps leave files that belong to root, run `sudo jobguard install` on this host or give its user passwordless sudo. An installed host removes them only where its jobs can use sudo or a container engine. To accept them, list workspace paths in `wipe-keep`, or leave the scope out of `wipe`.',
    },
    'wipe-mount': {
        kind: 'unverified',
        title: 'Something is mounted in a folder that must be empty',
        why: 'The wipe never enters a mount, since its files live elsewhere. They may still come from an earlier job.',
        fix: 'Unmount it. If it is meant to be there, list it in `wipe-keep` (in the workspace), or leave the scope out of `wipe`.',
    },
    'wipe-unsafe-path': {
        title: 'A folder to wipe is not where it should be',
        why: "An earlier job can plant a link or edit the runner's records, and so aim the wipe, and this job, at other files. Nothing in that folder was deleted.",
        fix: "Find out who changed it. With the runner stopped, remove any such link, and `_PipelineMapping` from the runner's work folder. For a layout that is meant to be so, leave the scope out of `wipe`, or set `wipe: off`.",
    },
    'wipe-unsupported': {
        kind: 'unverified',
        title: 'A wipe scope cannot work here',
        why: 'From here jobguard cannot tell what earlier jobs left from what belongs to the machine or to a running job.',
        fix: 'Leave the scope out of `wipe`. On Linux, `sudo jobguard install` runs it on the host, before any container starts.',
    },
    'wipe-shared': {
        severity: 'warning',
        title: 'Something was left because another job may be using it',
        why: 'Removing it could break a job that is running on this machine. It may also hold leftovers of earlier jobs.',
        fix: 'Give each runner its own user, HOME, work folder and tool cache.',
    },
    'wipe-left': {
        severity: 'warning',
        title: 'Something was left because it may not come from a job',
        why: 'The wipe does not remove what may belong to an administrator or to the machine.',
        fix: 'Check what it is, and remove it by hand if a job left it.',
    },
    'wipe-not-needed': {
        severity: 'notice',
        title: 'Wipe scopes were left out on a GitHub-hosted runner',
        why: "The machine is new for this job, so its tools, processes and containers are the image's own.",
        fix: 'Nothing, unless the job never runs on a self-hosted runner: then leave those scopes out of `wipe`.',
    },
    'process-ended': {
        severity: 'warning',
        title: 'A process that was meant to outlive the job ends with it',
        why: "Under `block`, a lockdown or the runner's hook, all of a job's processes end with it, or they would run on without its limits.",
        fix: 'For a lasting service, an admin writes a systemd unit. Restart it from the job with `sudo systemctl restart NAME`, which needs `disable-sudo-and-containers: false`, or through a `.path` unit that watches the deployed files.',
    },
    'wipe-trash': {
        severity: 'notice',
        title: 'Files that an earlier wipe set aside were still on disk',
        why: 'Only root can reach them, but they take up space. Their deletion was interrupted or is still going on.',
        fix: 'A wipe with root collects them. If the same folder is named again, look for immutable files in it (`lsattr -R`), and delete it as root.',
    },
});

;// CONCATENATED MODULE: ./.build/report/findings/facts.js
// Makes findings of the facts that root sends.







const TYPES = {
    ...egressFinding.types,
    ...guardFinding.types,
    ...hostFinding.types,
    ...sandboxFinding.types,
    ...throwawayFinding.types,
    ...wipeFinding.types,
};
const REMEDIES = {
    layer: 'An admin removes that cause, and runs `sudo jobguard doctor` and `sudo jobguard install` again.',
    limits: "Restart the runner's service, since an earlier job may have lowered them. If its unit or container sets them, raise them there.",
    'not-installed': "An admin runs `sudo jobguard install` for it or, after `uninstall`, restarts the runner's service.",
    'other-user': 'If the runner has another user now, an admin runs `sudo jobguard install` again with `--user`.',
    'own-service': 'Their runners share a user and a cgroup. Run each as a service of its own.',
};
/** A fact that has its prose already keeps it. */
function explained({ remedy, ...fact }) {
    const type = TYPES[fact.id] ?? guardFinding.types['internal-error'];
    return { ...type, ...fact, ...(remedy && { fix: REMEDIES[remedy] }) };
}
function findingsOfError(error, id) {
    return factsOf(error, id).map(explained);
}
/** Gives the findings of a step that failed, so that the later ones still run. */
async function attempt(step) {
    return (await failureOf(step)).map(explained);
}

;// CONCATENATED MODULE: ./.build/report/text.js
// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner will act on. */
function plain(text) {
    const visible = text.replace(HIDDEN, (each) => NAMED[each] ?? `\\u{${(each.codePointAt(0) ?? 0).toString(16)}}`);
    // The runner obeys `##[command]` anywhere in a line, and `::command::` after leading whitespace.
    return visible.replaceAll('##[', '##\\[').replace(/^(\s*)::/, '$1\\::');
}
/** At most `length` UTF-16 units, never cut inside a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 3).replace(/[\ud800-\udbff]$/, '')}...`;
}
function errorIds(findings) {
    return [...new Set(findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])))].join(', ');
}
function counted(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** With thousands separators. `toLocaleString` would load locale data on every start. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** Names the first few of `words`. */
function someOf(words, most = 10) {
    const rest = words.length - most;
    return words.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

;// CONCATENATED MODULE: ./.build/client/try-limits.js
// The job's user closes what it can itself, and then tries what the limits should have closed.















const ROOTS_PATH = ['/usr/local/sbin', '/usr/local/bin', '/usr/sbin', '/usr/bin'];
const ROOT_READS = [
    '/etc',
    '/usr/lib',
    '/usr/share',
    '/usr/share/dbus-1',
    '/usr/share/polkit-1',
    '/opt/containerd',
];
function setting(name) {
    const path = `/proc/sys/kernel/${name}`;
    return (0,external_node_fs_namespaceObject.existsSync)(path) ? (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8').trim() : undefined;
}
/** The programs and scripts of root's processes that the user could replace before their next start. */
function rootsPrograms(account) {
    const isReplaceable = (path) => path !== '/' && (canWrite(account, path) || isReplaceable((0,external_node_path_namespaceObject.dirname)(path)));
    const paths = allProcesses()
        .filter(({ pid }) => ownerOf(pid) === 0 && !isJobguards(pid))
        .flatMap(({ pid }) => (readProc(pid, 'cmdline') ?? '').split('\0', 2));
    const isFile = (path) => path.startsWith('/') && (0,external_node_fs_namespaceObject.existsSync)(path) && (0,external_node_fs_namespaceObject.statSync)(path).isFile();
    return [...new Set(paths)].filter((path) => isFile(path) && !/^\/(var\/)?tmp\//.test(path) && isReplaceable(path));
}
/** What a hosted machine still offers the job's user after a lockdown. On a self-hosted one, the posture check says it. */
function waysToRoot(account) {
    const writable = (paths) => paths.filter((path) => canWrite(account, path));
    // The supervisor's symlinks put the machine's own programs first.
    const shadowed = proc_mountTable().some(({ path, source }) => path === ROOTS_PATH[0] && source.startsWith(CGROUP_PREFIX));
    const onPath = writable(ROOTS_PATH);
    const programs = rootsPrograms(account);
    const reads = writable(ROOT_READS);
    const ways = [
        !shadowed && onPath.length > 0 && `The job can write to ${onPath.join(', ')}, on root's PATH.`,
        reads.length > 0 && `The job can write to ${reads.join(', ')}, from which root loads code and rules.`,
        programs.length > 0 && `The job can replace programs that root runs: ${someOf(programs)}.`,
        allProcesses().some(({ pid, name }) => name === 'systemd' && ownerOf(pid) === account.uid) &&
            "The user's systemd manager can start programs that outlive the lockdown.",
        !Number(setting('yama/ptrace_scope')) &&
            'The kernel lets a step attach to the worker: kernel.yama.ptrace_scope is 0 or missing.',
        /^[|@]/.test(setting('core_pattern') ?? '') &&
            "kernel.core_pattern hands the worker's core dump to a helper.",
    ];
    return ways.flatMap((seen) => (seen ? egressFinding('lockdown-way-open', seen) : []));
}
/** A supervisor or its child, or the sudo and setsid that wait for one. */
function isJobguards(pid) {
    const own = /^jobguard-|\/dist\/supervisor\/index\.js\0(step|hook|remove|recover)\0|(^|\0)\/(opt|run|var\/lib)\/jobguard\//;
    return /-supervisor$/.test(cgroupOf(pid) ?? '') || own.test(readProc(pid, 'cmdline') ?? '');
}
/** An owner could undo a chmod, but nothing brings back a name that is gone. Gives what is still open. */
function removeDoors(pid) {
    const folder = environmentOf(pid)?.get('TMPDIR') || '/tmp';
    // .NET dumps its memory for whoever connects to the first, and takes a debugger on the others.
    const door = new RegExp(`^(dotnet-diagnostic|clr-debug-pipe)-${pid}-`);
    return (0,external_node_fs_namespaceObject.readdirSync)(folder)
        .filter((name) => door.test(name))
        .flatMap((name) => {
        const { nlink } = (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.join)(folder, name));
        (0,external_node_fs_namespaceObject.rmSync)((0,external_node_path_namespaceObject.join)(folder, name));
        return nlink > 1
            ? `${(0,external_node_path_namespaceObject.join)(folder, name)} has another hard link, through which a step can read the runner's memory.`
            : [];
    });
}
/**
 * The worker and the listener hold the job's secrets, and have the job's uid. So that uid can close the ways in.
 * Gives what could not be closed.
 */
async function closeRunnerMemory(worker, hosted) {
    const own = [worker, ...ancestorsOf(worker.pid)].filter(({ pid }) => ownerOf(pid) === process.getuid?.());
    const open = [];
    const faults = await attempt(async () => {
        for (const { pid } of own)
            open.push(...removeDoors(pid));
        // A hard limit is for good, and a self-hosted listener would hand it to every later job.
        await Promise.all((hosted ? own : [worker]).map(({ pid }) => programs_mustRun('prlimit', [`--pid=${pid}`, '--core=0:0'])));
    });
    return [...open, ...faults.map(({ seen }) => `The runner's memory could not be closed: ${seen}.`)];
}
/** The container engines that the job can drive. */
function engines(env, account) {
    const [, scheme, path = ''] = /^(\w+):\/\/(.*)/.exec(env.DOCKER_HOST ?? '') ?? [];
    const sockets = [...new Set([...CONTAINER_SOCKETS, path])].filter((socket) => canWrite(account, socket));
    return scheme && scheme !== 'unix' ? [...sockets, 'the engine that DOCKER_HOST names'] : sockets;
}
/** Whether this process's packets meet the rules and reach the relay. The probe never leaves the machine. */
async function isFiltered(servers = [PROBE.address]) {
    const resolver = new promises_namespaceObject.Resolver({ timeout: 2000, tries: 3 });
    resolver.setServers(servers);
    const answers = await resolver.resolveTxt(PROBE.name).catch(() => []);
    return answers.flat().includes(PROBE.answer);
}
/** Each starts the user's programs in a cgroup of its own, outside a filter in job scope. */
async function schedulers({ uid }) {
    const doors = (0,external_node_fs_namespaceObject.existsSync)(`/run/user/${uid}/systemd/private`)
        ? ["The user's systemd manager can start programs outside the job's cgroup."]
        : [];
    for (const [name, client] of Object.entries({ cron: 'crontab', at: 'at' })) {
        const answer = (0,external_node_fs_namespaceObject.existsSync)(`/run/${name}d.pid`) && (await programs_runProgram(client, ['-l']));
        if (answer && answer.code >= 0 && !/not allowed|permission/i.test(answer.stderr))
            doors.push(`${name} can start programs outside the job's cgroup, unless /etc/${name}.deny names the runner's user.`);
    }
    return doors;
}
/** Tries, as the job's user, what the limits should have closed, and says what root the job still has. */
async function tryLimits({ lockdown, policy, scope }, env, usedSudo) {
    const [filtered, hasSudo] = await Promise.all([
        policy === 'off' || isFiltered(),
        lockdown === 'none' ? usedSudo : runAsRoot(['true']).then(({ code }) => code === 0),
    ]);
    if (!filtered) {
        const seen = `The rules were loaded in ${scope} scope, but a probe from this job did not meet them.`;
        return [egressFinding('egress-unverified', seen)];
    }
    const account = ownAccount();
    const open = engines(env, account);
    const failed = [
        ...(lockdown !== 'none' && hasSudo ? ['sudo'] : []),
        ...(lockdown === 'sudo-and-containers' ? open : []),
    ];
    if (failed.length > 0)
        return [egressFinding('lockdown-failed', `The job can still use ${failed.join(' and ')}.`)];
    if (policy !== 'block')
        return [];
    const ways = account.uid === 0 ? ['root, as which it runs'] : [...(hasSudo ? ['sudo'] : []), ...open];
    const doors = scope === 'job' ? await schedulers(account) : [];
    if (scope === 'job' && open.length > 0)
        doors.push('A step can start containers of its own. Job scope filters only those on the network of `container:` and `services:`.');
    const sideDoors = doors.map((seen) => egressFinding('egress-side-door', seen));
    if (ways.length === 0)
        return sideDoors;
    return [egressFinding('egress-root-retained', `The job can use ${ways.join(' and ')}.`), ...sideDoors];
}
async function finishLimits(status, env, usedSudo) {
    const worker = findWorker();
    if (status.lockdown !== 'sudo-and-containers' || !worker)
        return tryLimits(status, env, usedSudo);
    const trying = Promise.all([tryLimits(status, env, usedSudo), closeRunnerMemory(worker, isHosted(env))]);
    const ways = isHosted(env) ? waysToRoot(ownAccount()) : [];
    const [findings, open] = await trying;
    if (verdictOf(findings) === 'fail')
        return findings;
    return [...findings, ...open.map((seen) => egressFinding('lockdown-way-open', seen)), ...ways];
}

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
;// CONCATENATED MODULE: external "node:querystring"
const external_node_querystring_namespaceObject = require("node:querystring");
;// CONCATENATED MODULE: ./.build/host/credential-locations.js
// Where tools keep credentials in HOME. The posture check reports what the `credentials` scope would remove.
function withoutLines(secret) {
    return (text) => text
        .split(/(?<=\n)/)
        .filter((line) => !secret.test(line))
        .join('');
}
const withoutNpmLogins = withoutLines(/^\s*(\/\/.*:)?(_auth|_authToken|_password|key)\s*=(?!\s*"?\$\{)/i);
const withoutYarnTokens = withoutLines(/^\s*npmAuth(Token|Ident)\s*:(?!\s*["']?\$\{)/);
const withoutAwsKeys = withoutLines(/^\s*aws_(access_key_id|secret_access_key|session_token)\s*=/i);
function withoutNpmTokens(text) {
    return withoutNpmLogins(text).replace(/^([^=\n]*registry *= *"?https?:\/\/)(?![^\s/]*\$\{)[^\s/]+@/gim, '$1');
}
const withoutGradleSecrets = withoutLines(/^\s*(?![#!]|systemProp\.https?\.proxy)[\w.-]*(password|passphrase|token|secret|key)\s*[=:]/i);
const withoutIndexLogins = (text) => text.replace(/^(?![ \t]*proxy\b).+/gim, (line) => line.replace(/(https?:\/\/)[^\s/]+@/gi, '$1'));
/** A reference to a variable is no secret. */
const withoutMavenSecrets = (text) => text.replace(/<servers>[^]*<\/servers>/, (servers) => servers.replace(/<(password|passphrase)>(?!\s*\$\{)[^]*?<\/\1>/g, ''));
const withoutNuGetLogins = (text) => text.replace(/<(packageSourceCredentials|apikeys)>[^]*?<\/\1>/gi, '');
// A user name alone, as in ssh://git@host, is no secret. Over HTTP it is often the token.
const SECRET_URL = /https?:\/\/[^\s/"@]+@/i;
const withoutSecretHeaders = withoutLines(/^\s*extraheader\s*=.*(authorization|token|cookie)/i);
function withoutGitTokens(text) {
    return text
        .split(/(?<=\n)(?=[ \t]*\[)/)
        .map((section) => {
        if (/^\s*\[/.test(section) && SECRET_URL.test(section.split('\n')[0] ?? ''))
            return '';
        const kept = withoutSecretHeaders(section);
        return kept !== section && /^\s*\[.*\]\s*$/.test(kept) ? '' : kept;
    })
        .join('');
}
function withoutRegistryLogins(text) {
    try {
        const { auths, ...settings } = JSON.parse(text);
        // With a credential helper, the entries are there but empty.
        if (Object.values(auths ?? {}).every((login) => Object.keys(login).length === 0))
            return text;
        return Object.keys(settings).length > 0 ? `${JSON.stringify(settings, null, '\t')}\n` : '';
    }
    catch {
        return '';
    }
}
const WHOLE_FILE = /([^]+)/g;
const GIT = /\[url "https?:\/\/([^\s/"@:]+)@|cookie: *[\w-]+=([^\s;"]+)/gi;
const NETRC = /(?<!\S)(?:password|account)\s+(?:"((?:\\.|[^"\\])*)"|(\S+))/g;
const MAVEN = /<!--[^]*?-->|<(?:password|passphrase|master)>\s*(?:<!\[CDATA\[([^]*?)\]\]>|([^<]*))/g;
const NUGET = /key=["'](?:\w*password|https?:[^"']*)["']\s+value=(?:"([^"]*)"|'([^']*)')/gi;
const BY_HOST = /"[\w-]+\.[\w.:-]+"\s*:\s*"([^"]+)"/g;
/** Private keys in `.ssh` are found by their content, since they can have any name. */
const CREDENTIAL_LOCATIONS = [
    { path: '.git-credentials' },
    { path: '.config/git/credentials' },
    { path: '.gitconfig', strip: withoutGitTokens, logins: GIT },
    { path: '.config/git/config', strip: withoutGitTokens, logins: GIT },
    { path: '.config/gh/hosts.yml' },
    { path: '.netrc', logins: NETRC },
    { path: '_netrc', logins: NETRC },
    { path: '.npmrc', strip: withoutNpmTokens },
    { path: '.config/pnpm/rc', strip: withoutNpmTokens },
    { path: '.yarnrc.yml', strip: withoutYarnTokens, logins: /npmAuthIdent\s*:[^:\n]+:([^\s"']+)/g },
    { path: '.pypirc' },
    { path: '.cargo/credentials' },
    { path: '.cargo/credentials.toml' },
    { path: '.gem/credentials', logins: /^[^\s#]+: +["']?([^"'\r\n]+)/gm },
    { path: '.config/pip/pip.conf', strip: withoutIndexLogins },
    { path: '.pip/pip.conf', strip: withoutIndexLogins },
    { path: '.config/pypoetry/auth.toml', logins: /^(?!username)[\w".-]+ *= *["'](.+)["']/gm },
    { path: '.composer/auth.json', logins: BY_HOST },
    { path: '.config/composer/auth.json', logins: BY_HOST },
    { path: '.m2/settings.xml', strip: withoutMavenSecrets, logins: MAVEN },
    { path: '.m2/settings-security.xml', logins: MAVEN },
    { path: '.gradle/gradle.properties', strip: withoutGradleSecrets },
    { path: '.nuget/NuGet/NuGet.Config', strip: withoutNuGetLogins, logins: NUGET },
    { path: '.config/NuGet/NuGet.Config', strip: withoutNuGetLogins, logins: NUGET },
    { path: '.gnupg/private-keys-v1.d', logins: WHOLE_FILE },
    { path: '.gnupg/secring.gpg', logins: WHOLE_FILE },
    { path: '.docker/config.json', strip: withoutRegistryLogins },
    { path: '.dockercfg' },
    { path: '.config/containers/auth.json' },
    { path: '.config/helm/registry/config.json' },
    { path: '.aws/credentials' },
    { path: '.aws/config', strip: withoutAwsKeys },
    { path: '.aws/cli/cache' },
    { path: '.aws/sso/cache' },
    { path: '.azure/accessTokens.json' },
    { path: '.azure/msal_token_cache.bin', logins: WHOLE_FILE },
    { path: '.azure/msal_token_cache.json' },
    { path: '.azure/service_principal_entries.bin', logins: WHOLE_FILE },
    { path: '.azure/service_principal_entries.json' },
    { path: '.config/gcloud/access_tokens.db', logins: /(ya29\.[\w.-]{40})/g },
    { path: '.config/gcloud/application_default_credentials.json' },
    { path: '.config/gcloud/credentials.db' },
    { path: '.config/gcloud/legacy_credentials' },
    { path: '.kube/config' },
    { path: '.kube/cache/kubelogin' },
    { path: '.kube/cache/oidc-login' },
    { path: '.kube/gke_gcloud_auth_plugin_cache' },
    { path: '.terraform.d/credentials.tfrc.json' },
    { path: '.vault-token' },
];

;// CONCATENATED MODULE: ./.build/host/deletion/folder.js
// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.







const FLAGS = O_PATH | external_node_fs_namespaceObject.constants.O_DIRECTORY | external_node_fs_namespaceObject.constants.O_NOFOLLOW;
const NOT_ASCII = /[\x80-\xff]/;
const nameOf = (text) => Buffer.from(text).toString('latin1');
const textOf = (name) => bytesOf(name).toString();
const isText = (name) => nameOf(textOf(name)) === name;
const bytesOf = (path) => (NOT_ASCII.test(path) ? Buffer.from(path, 'latin1') : path);
class Folder {
    path;
    /** Undefined where the folder is reached by its path. */
    descriptor;
    /** Leads to this folder. */
    handle;
    constructor(
    /** Where the folder was when it was opened. */
    path, via, pinned) {
        this.path = path;
        // Windows junctions count as links here.
        if (!pinned && !external_node_fs_namespaceObject.lstatSync(via).isDirectory())
            throw Object.assign(new Error(`${textOf(path)} is not a folder`), { code: 'ENOTDIR' });
        this.descriptor = pinned ? external_node_fs_namespaceObject.openSync(via, FLAGS) : undefined;
        this.handle = this.descriptor === undefined ? path : `/proc/self/fd/${this.descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        return new Folder(nameOf(path), path, isLinux && external_node_fs_namespaceObject.existsSync('/proc/self/fd'));
    }
    pathOf(name) {
        return this.path.endsWith(external_node_path_namespaceObject.sep) ? this.path + name : this.path + external_node_path_namespaceObject.sep + name;
    }
    /** The path to give to `node:fs` for one entry. */
    at(name) {
        return bytesOf(this.descriptor === undefined ? this.pathOf(name) : `${this.handle}/${name}`);
    }
    /** Throws ENOTDIR for a link. */
    open(name) {
        const path = name === '.' ? this.path : this.pathOf(name);
        return new Folder(path, this.at(name), this.descriptor !== undefined);
    }
    /** Gives the folder to `use`, and closes it afterwards. */
    within(use) {
        try {
            return use(this);
        }
        finally {
            this.close();
        }
    }
    close() {
        if (this.descriptor !== undefined)
            external_node_fs_namespaceObject.closeSync(this.descriptor);
    }
    list() {
        return external_node_fs_namespaceObject.readdirSync(bytesOf(this.handle), 'latin1');
    }
    /** Undefined when it is missing or out of reach. */
    entry(name) {
        return errors_tryTo(() => external_node_fs_namespaceObject.lstatSync(this.at(name), { throwIfNoEntry: false }));
    }
    /** Whether an entry is a folder of some ten thousand names or more, which is slow even to list. */
    isHuge(name) {
        return (this.entry(name)?.size ?? 0) > 256 * 1024;
    }
    stat() {
        return this.descriptor === undefined ? external_node_fs_namespaceObject.lstatSync(bytesOf(this.path)) : external_node_fs_namespaceObject.fstatSync(this.descriptor);
    }
    chmod(mode) {
        external_node_fs_namespaceObject.chmodSync(bytesOf(this.handle), mode);
    }
    /** Differs across a mount point. A bind mount shares its device number, so Linux's mount id comes first. */
    mount() {
        const info = this.descriptor === undefined ? '' : external_node_fs_namespaceObject.readFileSync(`/proc/self/fdinfo/${this.descriptor}`, 'utf8');
        return /^mnt_id:.*/m.exec(info)?.[0] ?? `device ${this.stat().dev}`;
    }
}
const unsafePath = (seen) => refusal(seen, 'wipe-unsafe-path');
function realPathOf(path) {
    return errors_tryTo(() => path && external_node_fs_namespaceObject.realpathSync(path)) ?? path;
}
/** Opens `steps` below `top`, which it closes. Undefined when one of them is missing. */
function descend(top, steps, followRootsLinks = false) {
    const [step, ...rest] = steps;
    if (step === undefined)
        return top;
    return top.within(() => {
        const name = nameOf(step);
        const path = textOf(top.pathOf(name));
        try {
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top.stat())) {
                const target = (0,external_node_path_namespaceObject.resolve)(textOf(top.path), external_node_fs_namespaceObject.readlinkSync(top.at(name)));
                return descend(Folder.open('/'), [...target.split('/').filter(Boolean), ...rest]);
            }
            return descend(top.open(name), rest, followRootsLinks);
        }
        catch (error) {
            if (codeOf(error) === 'ENOENT')
                return undefined;
            if (codeOf(error) === 'ENOTDIR')
                throw unsafePath(`${path} is a link or a file, not a folder.`);
            throw error;
        }
    });
}
/** Opens a folder that the runner's configuration names. Undefined when it is missing. */
function openConfigured(path, what, uid) {
    if (!(0,external_node_path_namespaceObject.isAbsolute)(path))
        throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
    // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
    const strict = isRoot() && uid !== 0;
    const full = strict ? (0,external_node_path_namespaceObject.resolve)(path) : realPathOf((0,external_node_path_namespaceObject.resolve)(path));
    const { root } = (0,external_node_path_namespaceObject.parse)(full);
    if (full === root)
        throw unsafePath(`The ${what} is ${root}, the top of the file system.`);
    const folder = descend(Folder.open(root), stepsBelow(root, full) ?? [], strict);
    if (!folder || !strict)
        return folder;
    // The user can give the expected name to a neighbouring folder of someone else's.
    const stat = folder.stat();
    if (stat.uid === uid || stat.mode & WRITABLE_BY_OTHERS)
        return folder;
    folder.close();
    throw unsafePath(`The ${what}, ${path}, does not belong to the runner's user.`);
}
const PLACES = { workFolder: 'work folder', toolCache: 'tool cache', home: 'HOME' };
/** Opens one of the folders to which a wipe is bound, or `steps` below it. */
function folder_openPlace(bounds, place, steps = []) {
    const top = openConfigured(bounds[place], PLACES[place], bounds.uid);
    return top && descend(top, steps);
}

;// CONCATENATED MODULE: ./.build/host/stored.js
// The files and folders that jobguard writes, each file in one step.






const VERSION = 1;
const stored_pathsIn = (folder) => external_node_fs_namespaceObject.existsSync(folder) ? external_node_fs_namespaceObject.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
/** rm, since what a job wrote may lie deeper than a path can name. */
const removeTrees = (...paths) => mustRun('rm', ['-rf', '--one-file-system', ...paths], { timeoutMs: 0 });
function makeFolder(path, mode = 0o755) {
    fs.mkdirSync(path, { recursive: true });
    fs.chmodSync(path, mode);
}
/**
 * A reader sees the old file or the new one, and nothing is written through a link, hard or symbolic. sudo skips the
 * draft, since its name has a dot. Without `mode`, the umask decides.
 */
function writeWhole(path, data, mode, owner) {
    const ending = `.${process.pid}.${process.hrtime.bigint()}.new`;
    const draft = Buffer.concat([Buffer.from(path), Buffer.from(ending)]);
    const write = (descriptor) => {
        external_node_fs_namespaceObject.writeFileSync(descriptor, data);
        if (owner)
            external_node_fs_namespaceObject.fchownSync(descriptor, owner.uid, owner.gid);
        if (mode !== undefined)
            external_node_fs_namespaceObject.fchmodSync(descriptor, mode);
    };
    try {
        withOpenFile(draft, 'wx', write, mode === undefined ? 0o666 : 0o600);
        external_node_fs_namespaceObject.renameSync(draft, path);
    }
    finally {
        if (external_node_fs_namespaceObject.existsSync(draft))
            external_node_fs_namespaceObject.rmSync(draft);
    }
}
/** Removes the drafts that a writer of `path` left when it was killed. */
function removeDrafts(path) {
    for (const draft of stored_pathsIn(dirname(path)).filter((each) => each.startsWith(path))) {
        const pid = /^\.(\d+)[.\d]*\.new$/.exec(draft.slice(path.length))?.[1];
        if (pid && !processInfo(Number(pid)))
            fs.rmSync(draft, { force: true });
    }
}
function stored_writeStored(path, value, mode) {
    writeWhole(path, `${JSON.stringify({ version: VERSION, ...value }, null, 2)}\n`, mode);
}
/** What `writeStored` wrote; undefined if the file does not exist. */
function stored_readStored(path) {
    let stored;
    try {
        stored = JSON.parse(external_node_fs_namespaceObject.readFileSync(path, 'utf8'));
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        const seen = `${path} cannot be read (${errors_messageOf(error)}). Delete it, and run install again.`;
        throw new Error(seen, { cause: error });
    }
    const found = String(stored?.version);
    if (stored?.version !== VERSION)
        throw new Error(`${path} has format ${found}, and this jobguard reads format ${VERSION}.`);
    return stored;
}

;// CONCATENATED MODULE: ./.build/host/credential-files.js
// Finds the credential files in a HOME without following a link, and reads the logins in them.










const credential_files_MAX_BYTES = 1024 * 1024;
const NO_KEY = /^(authorized_keys|known_hosts|config$)/;
const PRIVATE_KEY = /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/;
/** Undefined for what is no plain file, is too large or may not be read. */
function read(path) {
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = external_node_fs_namespaceObject.constants;
    const contentsOf = (descriptor) => {
        const stat = external_node_fs_namespaceObject.fstatSync(descriptor);
        return stat.isFile() && stat.size <= credential_files_MAX_BYTES ? { bytes: external_node_fs_namespaceObject.readFileSync(descriptor), stat } : undefined;
    };
    // A pipe under that name would otherwise block the open for ever.
    return errors_tryTo(() => withOpenFile(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK, contentsOf));
}
function rewrite(path, { bytes, stat }, mode = stat.mode) {
    writeWhole(path, bytes, mode & 0o777, isRoot() ? stat : undefined);
}
const encodingOf = (bytes) => ((0,external_node_buffer_namespaceObject.isUtf8)(bytes) ? 'utf8' : 'latin1');
const isPrivateKey = (bytes) => PRIVATE_KEY.test(bytes?.toString('latin1') ?? '');
/** Undefined for a file that holds settings alone. */
function examine(parent, name, { strip }) {
    const file = strip && read(parent.at(name));
    if (!file)
        return { parent, name };
    const encoding = encodingOf(file.bytes);
    const text = file.bytes.toString(encoding);
    const rest = strip(text);
    if (rest === text)
        return undefined;
    return { parent, name, rest: rest.trim() ? { ...file, bytes: Buffer.from(rest, encoding) } : undefined };
}
/** `home` may be only the part of a HOME that lies at `below`. */
function visitCredentials(home, visit, below = []) {
    const { unseen, closed } = { unseen: [], closed: [] };
    const inside = (steps, name, use) => {
        if (below.some((step, index) => step !== steps[index]))
            return;
        try {
            descend(home.open('.'), steps.slice(below.length))?.within(use);
        }
        catch (error) {
            if (!(error instanceof FactError) && codeOf(error) !== 'EACCES')
                throw error;
            const folder = textOf(home.pathOf(steps.join('/')));
            if (name && codeOf(error) === 'EACCES')
                closed.push({ folder, names: [name], keep: [] });
            else
                unseen.push(folder);
        }
    };
    for (const location of CREDENTIAL_LOCATIONS) {
        const steps = location.path.split('/');
        const name = nameOf(steps.pop() ?? '');
        inside(steps, name, (parent) => {
            const entry = external_node_fs_namespaceObject.lstatSync(parent.at(name), { throwIfNoEntry: false });
            const isUnseen = location.strip && entry?.isSymbolicLink();
            if (isUnseen)
                unseen.push(textOf(parent.pathOf(name)));
            const found = entry && !isUnseen && examine(parent, name, location);
            if (found)
                visit(found);
        });
    }
    inside(['.ssh'], undefined, (parent) => {
        for (const name of parent.list()) {
            if (NO_KEY.test(name) || !parent.entry(name)?.isFile())
                continue;
            if (isPrivateKey(read(parent.at(name))?.bytes))
                visit({ parent, name });
        }
    });
    return { unseen, closed };
}
/** The paths of the credentials in `home`. Empty too when it cannot be read. */
function credentialsIn(home, uid = process.getuid?.() ?? -1) {
    const paths = [];
    const visit = ({ parent, name }) => paths.push(textOf(parent.pathOf(name)));
    // What was found before a failure still counts.
    errors_tryTo(() => openConfigured(home, 'HOME', uid)?.within((folder) => visitCredentials(folder, visit)));
    return paths;
}
const URL_LOGIN = /:\/\/(?:([^\s/@:]+):(?:x-oauth-basic)?|[^\s/@:]*:([^\s/@]+)|([^\s/@:]{20,}))@/g;
/** After a setting's name: a quoted value, or else the rest of the line and its first word. */
const VALUE = /["']?[ \t]*[:=][ \t]*(?:"((?:\\.|[^"\\\n])+)"|'([^'\n]+)'|(?=([^\s"'{[].*))([^\s"';&]+))/
    .source;
const IN_ANY_FILE = [
    URL_LOGIN,
    RegExp(`(?:token|secret|password|passphrase|auth|authident|(?:api|access|private)_?key|key-data)${VALUE}`, 'gi'),
    /(?:authorization: *\w+|bearer) +([^\s"']+)/gi,
    /(-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?-----END [A-Z ]*PRIVATE KEY-----)/g,
    // A file that is nothing but the token.
    /^\s*([\w.-]+)\s*$/g,
];
const REFERENCE = /^(\$\{|\$[A-Z_]+$|%\w+%$|https?:\/\/[^@?]*$)/;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** With what it stands for under the escapes of a URL, XML or a string, or as a password in base64. */
function withDecoded(value) {
    const [, password = value] = /^(?:[\w.@-]*:)?([ -~\r\n]+)$/.exec(Buffer.from(value, 'base64').toString('latin1')) ?? [];
    return [
        value,
        password,
        (0,external_node_querystring_namespaceObject.unescape)(value),
        value.replace(/&(amp|lt|gt|quot|apos);/g, (_, name) => ENTITIES[name] ?? ''),
        value.replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped)),
    ];
}
function captured(text, pattern) {
    const groups = [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
    return groups
        .map((group) => group.trim())
        .filter((value) => !REFERENCE.test(value))
        .flatMap(withDecoded);
}
const urlLogins = (text) => captured(text, URL_LOGIN);
/** The secret values in a file's text. They include that of each setting which the wipe takes out of it. */
function loginsIn(text, { strip, logins } = {}) {
    const kept = new Set(strip?.(text).split('\n'));
    const wiped = strip ? text.split('\n').filter((line) => !kept.has(line)) : [];
    const all = [
        ...[...IN_ANY_FILE, ...(logins ? [logins] : [])].flatMap((pattern) => captured(text, pattern)),
        ...captured(wiped.join('\n'), RegExp(`^[ \\t]*(?://\\S*:)?[\\w.-]*key${VALUE}`, 'gim')),
    ];
    return [...new Set(all)];
}
/** What a file is to hold once the logins that `before` lacks are gone. Undefined if it has none. */
function withoutNewLogins(bytes, before, location) {
    const { strip } = location;
    if (bytes.equals(before))
        return undefined;
    if (!strip)
        return before;
    const encoding = encodingOf(bytes);
    const text = bytes.toString(encoding);
    const old = before.toString(encoding);
    const known = loginsIn(old, location);
    const isNew = strip(old) === old || loginsIn(text, location).some((login) => !known.includes(login));
    if (strip(text) === text || !isNew)
        return undefined;
    // Settings that were appended stay, since they may be an admin's.
    const added = text.startsWith(old) ? strip(text.slice(old.length)) : '';
    return added.trim() ? Buffer.from(old + added, encoding) : before;
}
/** A file, or the files in a folder. This follows links, as the tool that owns them does. */
function loginFilesAt(given, location, depth = 2) {
    const path = errors_tryTo(() => external_node_fs_namespaceObject.realpathSync(given));
    const stat = path && errors_tryTo(() => external_node_fs_namespaceObject.statSync(path));
    // It is missing, or out of this user's reach.
    if (!stat)
        return [];
    if (stat.isFile())
        return [{ path, stat, bytes: read(path)?.bytes, location }];
    const names = stat.isDirectory() && depth > 0 ? errors_tryTo(() => external_node_fs_namespaceObject.readdirSync(path)) : [];
    return names?.flatMap((name) => loginFilesAt((0,external_node_path_namespaceObject.join)(path, name), location, depth - 1)) ?? [];
}
/** The files that the `credentials` wipe knows, whether they hold a login or not. */
function loginFilesUnder(home) {
    const keys = loginFilesAt((0,external_node_path_namespaceObject.join)(home, '.ssh'), { logins: WHOLE_FILE }, 1);
    return [
        ...CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt((0,external_node_path_namespaceObject.join)(home, location.path), location)),
        ...keys.filter(({ bytes }) => isPrivateKey(bytes)),
    ];
}
const loginsOf = ({ bytes, location }) => bytes ? loginsIn(bytes.toString(encodingOf(bytes)), location) : [];
const loginsAt = (path) => loginFilesAt(path, {}, 0).flatMap(loginsOf);
/** Each login in those files. The values must never be printed or stored. */
function loginsUnder(home) {
    return loginFilesUnder(home).flatMap((file) => {
        const path = join(home, file.location.path ?? `.ssh/${basename(file.path)}`);
        return loginsOf(file).map((value) => ({ path, value }));
    });
}

;// CONCATENATED MODULE: ./.build/host/installed/layout.js

const PROGRAM_DIR = '/opt/jobguard';
const layout_NODE = `${PROGRAM_DIR}/node`;
const layout_PACKAGE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/package.json`));
const HELPER = `${PROGRAM_DIR}/helper`;
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const CERTIFICATES = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/ca.pem`));
const RUNNERS_DIR = `${CONFIG_DIR}/runners`;
const THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
const LOG_DIR = '/var/log/jobguard';
const LOG = (/* unused pure expression or super */ null && (`${LOG_DIR}/jobguard.jsonl`));
/** The files of one runner. Its user can read only the record, the policy and the prints of its Nodes. */
function layout_filesOf(id) {
    const folder = `${RUNNERS_DIR}/${id}`;
    return {
        folder,
        record: `${folder}/runner.json`,
        policy: `${folder}/policy.yml`,
        /** Where it exists, it is the real policy, which `install` then moves to `policy`. */
        formerPolicy: `${folder}/host.yml`,
        baseline: `${folder}/baseline.json`,
        nodes: `${folder}/nodes.json`,
        network: `${folder}/network.json`,
        token: `${folder}/token`,
    };
}
/** One folder name for each directory, and still readable: `home+runner+actions-runner`. */
function runnerIdOf(runnerDir) {
    return runnerDir.split('/').filter(Boolean).map(encodeURIComponent).join('+');
}
function installedRunner(runnerDir) {
    return stored_readStored(layout_filesOf(runnerIdOf(runnerDir)).record);
}
function layout_installedRunners() {
    const records = stored_pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
    return records.sort().flatMap((path) => stored_readStored(path) ?? []);
}

;// CONCATENATED MODULE: ./.build/decide/facts/posture-secrets.js
const SECRET_NAME = /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PAT|CREDENTIALS?|(API|ACCESS|PRIVATE|SIGNING|DEPLOY|SECRET|SSH)_?KEY)$/i;
const SECRET_VALUE = /^(gh[opusr]_\w{30}|github_pat_\w{30}|npm_\w{30}|glpat-\S{20}|xox[abp]-\S{20})|^-----BEGIN [A-Z ]*PRIVATE KEY/;
/** The runner hands these to one action, whatever the workflow says. */
const FROM_THE_RUNNER = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST)_TOKEN$)/;
/** A key in base64 can begin with a slash too, but has no dot. */
const PATH_OR_SWITCH = /^(\/.*\.|\/(run|etc|home|var)\/|~\/|\.\.?\/|[a-z]:\\|true$|false$)/i;
const hasSecretName = (name) => SECRET_NAME.test(name) && !FROM_THE_RUNNER.test(name);
function secretNames(env) {
    return Object.entries(env)
        .filter(([name, value = '']) => {
        if (FROM_THE_RUNNER.test(name))
            return false;
        return (SECRET_VALUE.test(value) ||
            (SECRET_NAME.test(name) && value.length > 3 && !PATH_OR_SWITCH.test(value)));
    })
        .map(([name]) => name)
        .sort();
}

;// CONCATENATED MODULE: ./.build/decide/facts/posture.js
// What the machine lets a job do. It reads local state only, and is cheap enough for every job.













const OS_DIRS = ['/', '/bin', '/sbin', '/lib', '/opt', '/run', '/usr', '/usr/bin', '/usr/sbin', '/usr/lib'];
const LOCAL_DIRS = ['/usr/local/bin', '/usr/local/sbin', '/usr/local/lib'];
const ETC_DIRS = ['/etc', '/etc/cron.d', '/etc/profile.d', '/etc/sudoers.d', '/etc/systemd/system'];
const RUNNER_PATHS = ['bin', 'externals', '.env', '.path'];
const STICKY = 0o1000;
function writable(account, paths) {
    const found = paths.filter((path) => canWrite(account, path));
    return [...new Set(found.map((path) => (0,external_node_fs_namespaceObject.realpathSync)(path)))];
}
/** The nearest folder above `path` in which the account can rename what leads there. */
function openFolderAbove(account, path) {
    const folder = (0,external_node_path_namespaceObject.dirname)(path);
    if (folder === path)
        return [];
    const isOwn = (each) => (0,external_node_fs_namespaceObject.lstatSync)(each, { throwIfNoEntry: false })?.uid === account.uid;
    const isOpen = canWrite(account, folder) && (!((0,external_node_fs_namespaceObject.statSync)(folder).mode & STICKY) || isOwn(folder) || isOwn(path));
    return isOpen ? [folder] : openFolderAbove(account, folder);
}
function writableRunner(account, dir) {
    // There the hook makes them read-only, or refuses the job.
    if (installedRunner(dir)?.throwaway)
        return [];
    const paths = RUNNER_PATHS.map((path) => (0,external_node_path_namespaceObject.join)(dir, path));
    const direct = writable(account, paths);
    return direct.length > 0 ? direct : [...new Set(paths.flatMap((path) => openFolderAbove(account, path)))];
}
function tracingIsOpen() {
    const setting = '/proc/sys/kernel/yama/ptrace_scope';
    return !(0,external_node_fs_namespaceObject.existsSync)(setting) || (0,external_node_fs_namespaceObject.readFileSync)(setting, 'utf8').trim() === '0';
}
function postureFacts({ env, worker, runner, settings, account: other }) {
    const hosted = isHosted(env);
    const always = {
        hosted,
        secretNames: secretNames(env),
        persistent: !hosted && runner && !runner.ephemeral,
        updatesOff: !hosted && runner?.disableUpdate,
    };
    // Inside a job's container, the users and files are the image's and say nothing about the runner.
    if (inContainerJob(env))
        return always;
    // Nothing else is reported about a hosted machine, unless a policy asks.
    if (hosted && !settings?.['refuse-posture'].length)
        return always;
    const account = other ?? ownAccount();
    const credentials = credentialsIn(account.home, account.uid);
    if (isWindows)
        return { ...always, credentials };
    const root = account.uid === 0;
    // Asking sudo takes a process, so a job asks only when its verdict depends on the answer.
    const ask = other !== undefined || settings?.['refuse-posture'].includes('posture-sudo');
    return {
        ...always,
        credentials,
        root,
        sudo: !root && (ask ? askSudo(account) : guessSudo(account)),
        containerSockets: writable(account, CONTAINER_SOCKETS),
        writableSystem: writable(account, [...OS_DIRS, ...LOCAL_DIRS, ...ETC_DIRS]),
        writableRunner: worker && writableRunner(account, worker.runnerDir),
        ...(isLinux && {
            sshPasswords: sshAcceptsPasswords(),
            workerMemoryReadable: root || tracingIsOpen(),
        }),
    };
}
const MAX_INCLUDE_DEPTH = 8;
/** `Include` is used with one `*` in the file name, as in `sshd_config.d/*.conf`. */
function expand(pattern) {
    const folder = (0,external_node_path_namespaceObject.dirname)(pattern);
    const [head = '', tail] = (0,external_node_path_namespaceObject.basename)(pattern).split('*');
    if (tail === undefined)
        return (0,external_node_fs_namespaceObject.existsSync)(pattern) ? [pattern] : [];
    const names = (0,external_node_fs_namespaceObject.existsSync)(folder) ? (0,external_node_fs_namespaceObject.readdirSync)(folder).sort() : [];
    return names
        .filter((name) => name.startsWith(head) && name.endsWith(tail))
        .map((name) => (0,external_node_path_namespaceObject.join)(folder, name));
}
/** sshd takes the first value that it reads, allows passwords by default, and lets a `Match` block override. */
function configAcceptsPasswords(config) {
    function* settingsIn(file, depth = 0, inMatch = false) {
        for (const line of (0,external_node_fs_namespaceObject.readFileSync)(file, 'utf8').replaceAll('"', '').split('\n')) {
            const [keyword = '', ...values] = line.trim().split(/[\s=]+/);
            const first = values[0]?.toLowerCase();
            if (/^match$/i.test(keyword))
                inMatch = first !== 'all';
            if (/^passwordauthentication$/i.test(keyword))
                yield [first === 'yes', inMatch];
            if (/^include$/i.test(keyword) && depth < MAX_INCLUDE_DEPTH) {
                for (const included of values.flatMap((value) => expand((0,external_node_path_namespaceObject.resolve)((0,external_node_path_namespaceObject.dirname)(config), value))))
                    yield* settingsIn(included, depth + 1, inMatch);
            }
        }
    }
    const settings = errors_tryTo(() => [...settingsIn(config)]);
    if (!settings)
        return undefined;
    const general = settings.find(([, inMatch]) => !inMatch)?.[0] ?? true;
    return general || settings.some(([accepts, inMatch]) => accepts && inMatch);
}
/** Undefined when this user may not read the server's settings. */
function sshAcceptsPasswords() {
    const file = '/etc/ssh/sshd_config';
    return findProgram('sshd') !== undefined && (0,external_node_fs_namespaceObject.existsSync)(file) && configAcceptsPasswords(file);
}
/** How sudo and sudo-rs say no. */
const REFUSED = /(password|authentication) is required|may not run|not allowed|afraid I can't|no new privileges/;
const ADMIN_GROUPS = ['sudo', 'wheel', 'admin'];
/** From what a user may read, which the rules themselves are not. It can miss a rule. */
function guessSudo(account) {
    if (!findProgram('sudo'))
        return false;
    const group = groupNames(account).find((name) => ADMIN_GROUPS.includes(name));
    if (group)
        return `${account.name} is in the group ${group}.`;
    const rules = `/etc/sudoers.d/${account.name}`;
    return (0,external_node_fs_namespaceObject.existsSync)(rules) && `${rules} exists.`;
}
/** The commands in the output of `sudo -l` that are still allowed, less jobguard's own. */
function allowedCommands(listing) {
    const commands = [...listing.replace(/\n {8}/g, ' ').matchAll(/^\s+\([^)]*\) (.*)$/gm)]
        .flatMap(([, rule = '']) => rule.split(', '))
        .map((command) => command.replace(/^(?:[A-Z_]+: )+/, ''));
    return commands
        .slice(commands.lastIndexOf('!ALL') + 1)
        .filter((command) => !command.startsWith('!') && command.split(' ')[0] !== HELPER && !command.includes(SUDO_RULES));
}
/** Undefined when sudo gives no clear answer. */
function askSudo(account) {
    const sudo = findProgram('sudo');
    if (!sudo)
        return false;
    const user = process.getuid?.() === account.uid ? [] : ['-U', account.name];
    const { code, stdout, stderr } = runProgramSync(sudo, ['-n', '-l', ...user], { timeoutMs: 10_000 });
    if (code === 0) {
        const commands = allowedCommands(stdout);
        return commands.length > 0 && `sudo lets ${account.name} run: ${commands.slice(0, 5).join(', ')}.`;
    }
    return code > 0 && REFUSED.test(stdout + stderr) ? false : undefined;
}

;// CONCATENATED MODULE: ./.build/host/installed/env-file.js
// Root edits `.env` in a directory that the runner's user controls, so no name in it may lead root elsewhere.




const env_file_MAX_BYTES = 1024 * 1024;
const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_NOCTTY } = external_node_fs_namespaceObject.constants;
/** Gives `work` a path that stays on this directory, even if it or a parent is swapped for a link meanwhile. */
function inDirectory(dir, work) {
    const descriptor = external_node_fs_namespaceObject.openSync(dir, O_RDONLY | O_DIRECTORY);
    const pinned = `/proc/self/fd/${descriptor}`;
    try {
        if (external_node_fs_namespaceObject.readlinkSync(pinned) !== dir)
            throw new Error('a link has taken the place of its directory');
        return work(pinned);
    }
    catch (error) {
        const cause = codeOf(error) === 'ELOOP' ? 'it is a link; replace it with a plain file' : errors_messageOf(error);
        throw new Error(`${dir}/.env cannot be used: ${cause.replaceAll(pinned, dir)}.`, { cause: error });
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
function env_file_read(pinned) {
    if (!external_node_fs_namespaceObject.lstatSync(`${pinned}/.env`, { throwIfNoEntry: false }))
        return undefined;
    return withOpenFile(`${pinned}/.env`, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY, (descriptor) => {
        const bytes = readOpened(descriptor, 'it', env_file_MAX_BYTES);
        const { uid, gid, mode, nlink } = external_node_fs_namespaceObject.fstatSync(descriptor);
        if (nlink > 1)
            throw new Error('it has another hard link; replace it with a copy');
        const text = bytes.toString('utf8');
        if (!Buffer.from(text).equals(bytes) || text.includes('\0'))
            throw new Error('it is not UTF-8 text');
        return { text, uid, gid, mode: mode & 0o666 };
    });
}
function readEnvFile(dir) {
    return inDirectory(dir, (pinned) => env_file_read(pinned)?.text ?? '');
}
/** Keeps the file's owner and mode. True if the text changed. */
function editEnvFile(dir, owner, edit) {
    return inDirectory(dir, (pinned) => {
        const old = env_file_read(pinned) ?? { text: '', uid: owner.uid, gid: owner.gid, mode: 0o644 };
        const text = edit(old.text);
        if (text !== old.text)
            writeWhole(`${pinned}/.env`, text, old.mode, old);
        return text !== old.text;
    });
}

;// CONCATENATED MODULE: ./.build/host/installed/env-text.js
// The runner's `.env`: no quoting, no comments, no trimming, and the last line for a name wins.

const BYTE_ORDER_MARK = /^\uFEFF/;
/** `next` names the hook that the runner had before, which runs after jobguard's. */
const STARTED = {
    name: 'ACTIONS_RUNNER_HOOK_JOB_STARTED',
    path: `${PROGRAM_DIR}/dist/hook-loader/index.js`,
    next: 'JOBGUARD_NEXT_HOOK',
};
const COMPLETED = {
    name: 'ACTIONS_RUNNER_HOOK_JOB_COMPLETED',
    path: `${PROGRAM_DIR}/dist/hook-end/index.js`,
    next: 'JOBGUARD_NEXT_COMPLETED_HOOK',
};
function parseEnv(text) {
    const lines = text.replace(BYTE_ORDER_MARK, '').split(/\r\n?|\n/);
    return new Map(lines.flatMap((line) => {
        const at = line.indexOf('=');
        return at > 0 ? [[line.slice(0, at), line.slice(at + 1)]] : [];
    }));
}
function hasHook(text, { name, path } = STARTED) {
    return parseEnv(text).get(name) === path;
}
/** Each line keeps its own ending, so that the rest of the file stays as it was. */
function withoutOurLine(text, { name, path }, from, to) {
    const mark = BYTE_ORDER_MARK.exec(text)?.[0] ?? '';
    const lines = text
        .slice(mark.length)
        .split(/(?<=\n|\r(?!\n))/)
        .filter((line) => line.replace(/[\r\n]+$/, '') !== `${name}=${path}`)
        .map((line) => (line.startsWith(`${from}=`) ? to + line.slice(from.length) : line));
    return mark + lines.join('');
}
/** `inherited` is a hook that the runner's service sets, which a line in `.env` would hide. */
function addHook(text, hook = STARTED, inherited) {
    if (hasHook(text, hook))
        return text;
    const { name, path, next } = hook;
    const rest = withoutOurLine(text, hook, name, next);
    const kept = inherited && inherited !== path && !parseEnv(rest).has(next) ? `${next}=${inherited}\n` : '';
    return `${rest}${/(^|[\r\n])$/.test(rest) ? '' : '\n'}${kept}${name}=${path}\n`;
}
/** Both of them. Someone may have set another hook since, and that one stays. */
function removeHook(text) {
    const remove = (rest, hook) => withoutOurLine(rest, hook, hook.next, hasHook(rest, hook) ? hook.name : hook.next);
    return remove(remove(text, COMPLETED), STARTED);
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
;// CONCATENATED MODULE: ./.build/host/installed/nodes.js
// The runner's own copies of Node. One of them runs the hook, and the runner's user can replace them all. The
// runner replaces them too, when it updates itself between jobs. So they have no baseline: they are compared across each job.








const nodes_MAX_BYTES = 512 << 20;
/** As the running job found them. */
function recorded({ id }) {
    return stored_readStored(layout_filesOf(id).nodes)?.nodes ?? {};
}
function nodesIn(runnerDir) {
    const externals = (0,external_node_path_namespaceObject.join)(runnerDir, 'externals');
    const names = external_node_fs_namespaceObject.existsSync(externals) ? external_node_fs_namespaceObject.readdirSync(externals) : [];
    return names.filter((name) => /^node\d+$/.test(name)).map((name) => (0,external_node_path_namespaceObject.join)(externals, name, 'bin/node'));
}
/** `externals`, `nodeNN`, `bin` and `node`. */
const wayTo = (node) => ['../../..', '../..', '..', '.'].map((up) => (0,external_node_path_namespaceObject.join)(node, up));
const targetOf = (path) => (external_node_fs_namespaceObject.lstatSync(path).isSymbolicLink() ? external_node_fs_namespaceObject.readlinkSync(path) : '');
/** Undefined for a Node that cannot be run. */
function look(node) {
    return errors_tryTo(() => {
        external_node_fs_namespaceObject.accessSync(node, external_node_fs_namespaceObject.constants.X_OK);
        const { size, ino, ctimeNs } = external_node_fs_namespaceObject.statSync(node, { bigint: true });
        // A symlink through /proc/self leads the worker elsewhere than this process, so the targets count too.
        const shape = JSON.stringify([...wayTo(node).map(targetOf), external_node_fs_namespaceObject.realpathSync.native(node), Number(size)]);
        return { shape, stamp: `${ino} ${ctimeNs}` };
    });
}
/** No user can set ctime back, so a file is read only once that has moved, as an honest `chown -R` also makes it. */
function hashOf(node, stamp, known) {
    if (known?.stamp === stamp)
        return known.hash;
    const hash = errors_tryTo(() => (0,external_node_crypto_namespaceObject.createHash)('sha256').update(readBounded(node, nodes_MAX_BYTES)).digest('hex'));
    return hash ?? `unreadable, ${stamp}`;
}
const printNodes = (runner) => {
    const known = errors_tryTo(() => recorded(runner));
    const nodes = {};
    for (const node of nodesIn(runner.dir)) {
        const now = look(node);
        if (now)
            nodes[node] = { ...now, hash: hashOf(node, now.stamp, known?.[node]) };
    }
    return (0,external_node_util_namespaceObject.isDeepStrictEqual)(nodes, known) ? null : nodes;
};
const changedNodes = ({ runner, until }) => {
    // A self-update ends by linking `externals` anew, which it does as soon as a job is over.
    const externals = (0,external_node_path_namespaceObject.join)(runner.dir, 'externals');
    const linked = external_node_fs_namespaceObject.existsSync(externals) ? external_node_fs_namespaceObject.lstatSync(externals) : undefined;
    if (linked?.isSymbolicLink() && linked.ctimeMs > until)
        return [];
    return Object.entries(recorded(runner)).flatMap(([node, before]) => {
        const now = look(node);
        return now?.shape === before.shape && hashOf(node, now.stamp, before) === before.hash ? [] : node;
    });
};
/** The job may have closed a folder to its own user. */
function openUp(folder) {
    if (!external_node_fs_namespaceObject.existsSync(folder))
        openUp((0,external_node_path_namespaceObject.dirname)(folder));
    errors_tryTo(() => {
        const { uid, mode } = external_node_fs_namespaceObject.statSync(folder);
        if (uid === process.getuid?.())
            external_node_fs_namespaceObject.chmodSync(folder, mode | 0o700);
    });
    return may(folder, external_node_fs_namespaceObject.constants.W_OK);
}
/** It moves the highest entry that it can, since all below that is as the job left it. */
const replaceNodes = (runner) => {
    const nodes = Object.keys(recorded(runner));
    const tops = new Set(nodes.flatMap((node) => wayTo(node).find((path) => openUp((0,external_node_path_namespaceObject.dirname)(path))) ?? []));
    if (tops.size === 0)
        throw new Error(`${nodes.join(' and ')} cannot be set aside`);
    for (const top of tops) {
        if (external_node_fs_namespaceObject.lstatSync(top, { throwIfNoEntry: false }))
            external_node_fs_namespaceObject.renameSync(top, `${top}.refused-${(0,external_node_crypto_namespaceObject.randomUUID)()}`);
    }
    for (const node of nodes.filter((path) => wayTo(path).some((above) => tops.has(above)))) {
        external_node_fs_namespaceObject.mkdirSync((0,external_node_path_namespaceObject.dirname)(node), { recursive: true });
        external_node_fs_namespaceObject.symlinkSync(layout_NODE, node);
    }
    return null;
};
function hasReplacedNodes({ dir }) {
    return nodesIn(dir).some((node) => fs.existsSync(node) && targetOf(node) === NODE);
}

;// CONCATENATED MODULE: ./.build/host/installed/registry.js
// The runners that `install` has set up. The supervisor takes every path and address from here.








function proxiesOf({ id }) {
    return readStored(filesOf(id).network)?.proxies ?? {};
}
/** The policy as it was given to `install`. */
function policyFileOf(runnerId) {
    const { formerPolicy, policy } = filesOf(runnerId);
    return existsSync(formerPolicy) ? formerPolicy : policy;
}
/** Never throws: a damaged installation must still be logged and examined. */
function identityOf({ id, registration }) {
    const manifest = tryTo(() => JSON.parse(readFileSync(PACKAGE, 'utf8')));
    const policy = tryTo(() => readFileSync(policyFileOf(id)));
    return {
        jobguard: manifest?.version ?? null,
        policyHash: policy ? createHash('sha256').update(policy).digest('hex') : null,
        runnerName: registration?.name ?? null,
    };
}
/** With the step alone, the job has started its supervisor through sudo. */
function canBeRoot(job) {
    const { lockdown } = job.limits;
    const { sudo = true, containers = true } = job.hook?.waysToRoot ?? {};
    return job.uid === 0 || (sudo && lockdown === 'none') || (containers && lockdown !== 'sudo-and-containers');
}
/** Where root may delete for a job, and whose files. */
async function boundsOf({ workFolder, toolCache, account }, anyones) {
    const { home, uid } = account;
    return { workFolder, toolCache, home, uid, owners: anyones ? undefined : await uidsOf(uid) };
}
// Each runner's baseline: the fingerprints against which drift is found.
function readBaseline({ id }) {
    return readStored(filesOf(id).baseline);
}
/** Only root can read it, since a hash gives away a short secret. */
function writeBaseline({ id }, baseline) {
    writeStored(filesOf(id).baseline, baseline, 0o600);
}
/** These count as drift until an admin accepts them, whatever they hold. */
function markAsChanged(runner, paths) {
    const baseline = readBaseline(runner);
    const marks = Object.fromEntries(paths.map((path) => [path, PUT_BACK]));
    if (baseline)
        writeBaseline(runner, { ...baseline, files: { ...baseline.files, ...marks } });
}
/** In a baseline, in place of the fingerprint of a file that root has put right after a job. */
const PUT_BACK = 'was put back after a job';
const MAX_HASHED_BYTES = 1024 * 1024;
function printOf({ size, mode, ctimeMs }, read) {
    // No user can set ctime back.
    if (size > MAX_HASHED_BYTES)
        return `${size} bytes, changed ${ctimeMs}`;
    return `sha256:${(0,external_node_crypto_namespaceObject.createHash)('sha256').update(read()).digest('hex')}${mode & 0o111 ? ' executable' : ''}`;
}
/** Runners of one user share a HOME, so a job on one of them can lock the others. Gives each one's `changedIn`. */
function blameOf({ account }) {
    return installedRunners()
        .filter((other) => other.account.uid === account.uid)
        .map((other) => readBaseline(other)?.changedIn ?? {});
}
/** Where a system program writes a file for each user, and only root can read it. */
const SPOOLS = (/* unused pure expression or super */ null && ([
    '/var/spool/cron/crontabs',
    '/var/spool/cron/tabs',
    '/var/spool/cron',
    '/var/lib/systemd/linger',
]));
/** Adds what the runner's user could not see. */
function withSpools(runner, snapshot) {
    for (const path of SPOOLS.map((folder) => join(folder, runner.account.name)).filter(existsSync)) {
        const stat = statSync(path);
        if (stat.isFile())
            snapshot.files[path] = printOf(stat, () => readFileSync(path));
    }
    return snapshot;
}
function requireBaseline(runner) {
    const baseline = readBaseline(runner);
    if (baseline)
        return baseline;
    throw new Error(`${filesOf(runner.id).baseline} is missing. \`sudo jobguard accept\` records a new one.`);
}
// What the supervisor, the decider and the commands all need to know about a throwaway runner's mount namespace.
/** With a job's id, the source of each of its layer's mounts. The kernel's table then says what to unmount. */
const LAYER_SOURCE = 'jobguard-throwaway-';
/** As statfs names it. An overlay cannot keep its writes on another. */
const OVERLAYFS = 0x794c7630;
function storeOf({ id }) {
    const folder = `${THROWAWAY_DIR}/${id}`;
    return { folder, layers: `${folder}/layers`, kept: `${folder}/keep` };
}
/** Each is KEPT/PATH/REPOSITORY. The least recently used comes first, by ctime, which a job cannot set. */
function keptFolders(...runners) {
    const folders = runners.flatMap((runner) => pathsIn(storeOf(runner).kept)).flatMap(pathsIn);
    return folders.sort((one, other) => statSync(one).ctimeMs - statSync(other).ctimeMs);
}
/**
 * These must be mounts before the listener starts. Its working folder is then on one that can be made read-only, and
 * its open logs are on another.
 */
function boundPaths({ dir, workFolder, throwaway }) {
    return [...(throwaway?.readOnly ?? []), workFolder, `${dir}/_diag`];
}
const namespaceOf = (pid) => readProcLink(pid, 'ns/mnt');
/** Why the runner that has this process cannot have a layer. Needs root. */
function namespaceFault(runner, pid) {
    if (namespaceOf(pid) === namespaceOf(1))
        return 'the runner has no mount namespace of its own';
    const mounted = mountTable(pid).map(({ path }) => Buffer.from(path, 'latin1').toString());
    const missing = boundPaths(runner).find((path) => !mounted.includes(path));
    return missing && `${missing} is not a mount of its own in the runner's namespace`;
}

;// CONCATENATED MODULE: ./.build/host/installed/registrations.js
// A job that registers a runner of its own keeps a way in that no wipe of this runner closes.






const DEPTH = 3;
/** For each starting point. The search is in every job's way, so it gives up on the deepest level first. */
const MAX_FOLDERS = 3000;
const MAX_ENTRIES = 10_000;
/** At most `limit` entries, however many a job has made. */
function listFolder(path, limit) {
    const folder = (0,external_node_fs_namespaceObject.opendirSync)(path);
    const entries = [];
    try {
        for (let entry; entries.length < limit && (entry = folder.readSync());)
            entries.push(entry);
        return entries;
    }
    finally {
        folder.closeSync();
    }
}
function subfolders(path) {
    const entries = errors_tryTo(() => listFolder(path, MAX_ENTRIES)) ?? [];
    return entries.flatMap((entry) => (entry.isDirectory() ? (0,external_node_path_namespaceObject.join)(path, entry.name) : []));
}
function foldersUnder(root, skip) {
    const found = [root];
    let level = [root];
    for (let depth = 0; depth < DEPTH; depth++) {
        const next = [];
        for (const folder of level) {
            if (found.length + next.length < MAX_FOLDERS && !skip.includes(folder))
                next.push(...subfolders(folder));
        }
        found.push(...next);
        level = next;
    }
    return found;
}
/** The directories of the account's running listeners, with each one's process id. */
function listenersOf({ uid }) {
    return allProcesses()
        .filter((found) => runs(found, 'Runner.Listener') && ownerOf(found.pid) === uid)
        .flatMap(({ pid, started }) => {
        const executable = executableOf(pid);
        return executable ? { pid, started, dir: (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executable)) } : [];
    });
}
function listenersIn(runnerDir, account) {
    return listenersOf(account).flatMap(({ dir, ...listener }) => (dir === runnerDir ? listener : []));
}
/** The directories of the user's runners that jobguard is not installed for. */
function unknownRunners(runner) {
    const { dir, account } = runner;
    const installed = [runner, ...layout_installedRunners()];
    // A checkout may have a `.runner` of its own.
    const skip = installed.flatMap(({ workFolder, toolCache }) => [workFolder, toolCache]);
    const roots = [...new Set([account.home, dir, '/tmp', '/var/tmp', '/dev/shm'])];
    const folders = [...roots.flatMap((root) => foldersUnder(root, skip)), ...subfolders((0,external_node_path_namespaceObject.dirname)(dir))];
    const registered = folders.filter((folder) => {
        const file = errors_tryTo(() => (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.join)(folder, '.runner'), { throwIfNoEntry: false }));
        return file?.uid === account.uid && !file.isDirectory();
    });
    const found = new Set([...registered, ...listenersOf(account).map((listener) => listener.dir)]);
    return [...found].filter((other) => !installed.some((known) => known.dir === other)).sort();
}
/** /proc/PID/root shows a process's mounts to all of its user. One that is closed to them belongs to root there. */
function outsiders({ account }, pid) {
    const own = namespaceOf(pid);
    const found = allProcesses().filter((other) => (0,external_node_fs_namespaceObject.statSync)(`/proc/${other.pid}/status`, { throwIfNoEntry: false })?.uid === account.uid &&
        (namespaceOf(other.pid) ?? own) !== own);
    const named = found.slice(0, 5).map((other) => `${other.name} (${other.pid})`);
    const seen = `These run as ${account.name} outside the runner's service: ${named.join(', ')}.`;
    return found.length > 0 ? [warning('throwaway-open', seen)] : [];
}

;// CONCATENATED MODULE: ./.build/host/runner.js




/** config.sh writes a byte-order mark and camelCase; a just-in-time runner has PascalCase and only strings. */
function readFields(file, read) {
    const parsed = errors_tryTo(() => JSON.parse(read(file).trim()));
    if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
        return undefined;
    return new Map(Object.entries(parsed)
        .filter(([, value]) => value !== '' && (typeof value === 'string' || typeof value === 'boolean'))
        .map(([key, value]) => [key.toLowerCase(), String(value)]));
}
const readSmall = (file) => readBounded(file, 65_536).toString();
function gitHubUrlIn(runnerDir, read = readSmall) {
    const url = readFields((0,external_node_path_namespaceObject.join)(runnerDir, '.runner'), read)?.get('githuburl');
    return url && URL.canParse(url) ? url : undefined;
}
function ownLabel({ runnerDir }) {
    return errors_tryTo(() => labelOf(readSmall((0,external_node_path_namespaceObject.join)(runnerDir, '.runner'))));
}
/** Root passes a reader that goes no further than the runner's user could. */
function readRunner(runnerDir, read = readSmall) {
    const fields = readFields((0,external_node_path_namespaceObject.join)(runnerDir, '.runner'), read);
    if (!fields)
        return undefined;
    // A runner that GitHub has moved to new services may use either file's addresses.
    const migrated = readFields((0,external_node_path_namespaceObject.join)(runnerDir, '.runner_migrated'), read);
    const urls = ['serverurl', 'serverurlv2', 'githuburl'].flatMap((key) => [
        fields.get(key),
        migrated?.get(key),
    ]);
    return {
        name: fields.get('agentname') ?? '',
        ephemeral: fields.get('ephemeral')?.toLowerCase() === 'true',
        disableUpdate: fields.get('disableupdate')?.toLowerCase() === 'true',
        workFolder: (0,external_node_path_namespaceObject.resolve)(runnerDir, fields.get('workfolder') ?? '_work'),
        serverUrls: [...new Set(urls.filter((url) => url !== undefined))],
    };
}

;// CONCATENATED MODULE: ./.build/delegate/delegate.js
// What the supervisor has done with the rights of the runner's user, since that user can do it.











function inspect({ runner: { dir, account, registration: recorded }, worker }) {
    const registration = readRunner(dir);
    const env = environmentOf(worker.pid);
    const posture = postureFacts({ env: {}, worker, runner: registration ?? recorded, account });
    const remoteEngine = env?.get('DOCKER_HOST') ?? env?.get('ACTIONS_RUNNER_CONTAINER_HOOKS');
    const containers = !!remoteEngine || !!posture.containerSockets?.length;
    return { posture, registration, waysToRoot: { sudo: !!posture.sudo, containers } };
}
async function verifyAsJob({ runner, worker, status }) {
    return [
        ...(runner.throwaway ? outsiders(runner, worker.pid) : []),
        ...(await finishLimits(status, {}, false)),
    ];
}
/** The snapshot shows one that cannot be read, and `keepHook` deals with it. */
const readEnv = ({ dir }) => errors_tryTo(() => readEnvFile(dir)) ?? null;
const keepHook = ({ runner, text }) => {
    const { dir, account } = runner;
    const found = readEnv(runner);
    if (text === undefined ? hasHook(found ?? '') : found === text)
        return false;
    openUp(dir);
    const edit = (now) => addHook(text ?? now);
    // The change may be an admin's, so it stays beside the new file.
    const aside = () => `${dir}/.env.refused-${(0,external_node_crypto_namespaceObject.randomUUID)()}`;
    try {
        if (text !== undefined)
            (0,external_node_fs_namespaceObject.writeFileSync)(aside(), readEnvFile(dir), { mode: 0o600, flag: 'wx' });
        editEnvFile(dir, account, edit);
    }
    catch {
        (0,external_node_fs_namespaceObject.renameSync)(`${dir}/.env`, aside());
        editEnvFile(dir, account, edit);
    }
    return true;
};

;// CONCATENATED MODULE: ./.build/host/deletion/remove.js
// Deletes what a scope chooses in one folder, and lists it again until nothing chosen is left.







const PASSES = 4;
const MAX_STUCK = 1000;
// Below this, a folder is first moved to the top. That bounds the stack, open descriptors and path lengths.
const MAX_DEPTH = 200;
const MAX_PATH_GROWTH = 400;
const HOISTED = '.jobguard-';
const isDenied = (code) => code === 'EACCES' || code === 'EPERM';
function byName(goes) {
    return (_path, _parent, name) => (goes(name) ? 'remove' : 'keep');
}
class Remover {
    top;
    options;
    stuck = [];
    mount;
    hoisted = [];
    failures = 0;
    budget;
    constructor(top, options) {
        this.top = top;
        this.options = options;
        this.mount = top.mount();
        this.budget = options.budget ?? Infinity;
    }
    /** Gives the top-level names under which something went. */
    pass() {
        this.stuck.length = 0;
        const changed = this.sift(this.top, []);
        for (let name; (name = this.hoisted.pop());)
            this.remove(this.top, name, 0);
        return changed;
    }
    sift(folder, above) {
        return this.list(folder).filter((name) => {
            const path = [...above, textOf(name)];
            const choice = this.options.choose(path, folder, name);
            if (choice === 'keep' || this.budget < 0)
                return false;
            if (choice === 'look' && path.length < MAX_DEPTH && folder.entry(name)?.isDirectory()) {
                return this.look(folder, name, path);
            }
            const movable = this.options.setAside && this.isOwned(folder.entry(name));
            return (movable && this.options.setAside?.(folder, name)) || this.remove(folder, name, 0);
        });
    }
    look(parent, name, path) {
        const failures = this.failures;
        const inside = this.enter(parent, name, (folder) => ({
            changed: this.sift(folder, path).length > 0,
            empty: this.failures === failures && this.list(folder).length === 0,
        }));
        if (!inside)
            return false;
        return (inside.empty && this.remove(parent, name, 0)) || inside.changed;
    }
    remove(parent, name, depth) {
        if (this.options.dryRun)
            return this.foresee(parent, name, depth);
        // Most entries are files, and an unlink never follows a link, so it is tried before any look at the type.
        const code = this.change(parent, name, external_node_fs_namespaceObject.unlinkSync);
        if (code === undefined)
            return true;
        if (code !== 'EISDIR' && !parent.entry(name)?.isDirectory())
            return this.fail(parent.pathOf(name), code);
        const failures = this.failures;
        if (this.isTooDeep(parent, depth))
            return this.hoist(parent, name);
        if (this.budget < Infinity && parent.isHuge(name))
            this.budget = -1;
        if (this.budget < 0)
            return false;
        this.enter(parent, name, (folder) => {
            for (const entry of this.list(folder))
                if (this.budget >= 0)
                    this.remove(folder, entry, depth + 1);
        });
        if (this.failures > failures || this.budget < 0)
            return false;
        const last = this.change(parent, name, external_node_fs_namespaceObject.rmdirSync);
        // Where something was put there meanwhile, the next pass finds it.
        if (last === undefined || last === 'ENOTEMPTY' || last === 'ENOTDIR')
            return true;
        return this.fail(parent.pathOf(name), last);
    }
    foresee(parent, name, depth) {
        const failures = this.failures;
        const stat = parent.entry(name);
        if (depth === 0 && !mayEmpty(parent))
            return this.fail(parent.pathOf(name), 'EACCES');
        if (!stat?.isSymbolicLink() && isImmutable(parent.at(name)))
            return this.fail(parent.pathOf(name), 'EPERM');
        if (!stat?.isDirectory() || this.isTooDeep(parent, depth))
            return true;
        this.enter(parent, name, (folder) => {
            const entries = this.list(folder);
            if (entries.length > 0 && !mayEmpty(folder))
                this.fail(folder.path, 'EACCES');
            else
                for (const entry of entries)
                    if (this.budget >= 0)
                        this.foresee(folder, entry, depth + 1);
        });
        return this.failures === failures;
    }
    isTooDeep(parent, depth) {
        if (parent.descriptor !== undefined)
            return depth >= MAX_DEPTH;
        return depth > 0 && parent.path.length - this.top.path.length > MAX_PATH_GROWTH;
    }
    hoist(parent, name) {
        const target = `${HOISTED}${process.hrtime.bigint().toString(36)}`;
        // Moving a folder rewrites its `..` entry, so it must be writable.
        if (this.enter(parent, name, (folder) => this.options.unlock?.(folder) ?? false) === undefined)
            return false;
        const code = this.change(parent, name, (path) => {
            (0,external_node_fs_namespaceObject.renameSync)(path, this.top.at(target));
        });
        if (code !== undefined)
            return this.fail(parent.pathOf(name), code);
        this.hoisted.push(target);
        return true;
    }
    enter(parent, name, visit) {
        let folder;
        const code = this.change(parent, name, () => (folder = parent.open(name)));
        if (code !== undefined && code !== 'ENOTDIR')
            this.fail(parent.pathOf(name), code);
        return folder?.within((opened) => {
            if (opened.mount() === this.mount)
                return visit(opened);
            this.fail(opened.path, 'MOUNT');
            return undefined;
        });
    }
    list(folder) {
        let names = [];
        const code = this.change(folder, '.', () => (names = folder.list()));
        const exempt = folder === this.top && this.options.ownsTop;
        if (names.length > 0 && !exempt && !this.isOwned(folder.stat())) {
            this.fail(folder.path, 'EACCES');
            return [];
        }
        // A dry run changes no mode, so it cannot look into a folder that the real run would unlock.
        if (code !== undefined && !(this.options.dryRun && mayEmpty(folder)))
            this.fail(folder.path, code);
        this.budget -= names.length;
        return names;
    }
    /** A job can move or rename a folder that it cannot empty, so its place does not show that a job made it. */
    isOwned(stat) {
        return isAmong(this.options.owners, stat?.uid);
    }
    /** Gives the error's code, if any. An entry that is already gone is no error. */
    change(parent, name, act) {
        for (let retried = false;; retried = true) {
            try {
                act(parent.at(name));
                return undefined;
            }
            catch (error) {
                const code = codeOf(error);
                if (code === undefined)
                    throw error;
                if (code === 'ENOENT')
                    return undefined;
                if (retried || !isDenied(code) || !this.options.unlock?.(parent))
                    return code;
            }
        }
    }
    fail(path, code) {
        this.failures++;
        const mounted = code === 'EBUSY' && isLinux;
        if (this.stuck.length < MAX_STUCK)
            this.stuck.push({ path: textOf(path), code: mounted ? 'MOUNT' : code });
        return false;
    }
}
function mayEmpty(folder) {
    const isOwn = errors_tryTo(() => folder.stat().uid) === process.getuid?.();
    return isOwn || may(folder.at('.'), external_node_fs_namespaceObject.constants.W_OK | external_node_fs_namespaceObject.constants.X_OK);
}
/** Linux answers EPERM for that, and EACCES for a mere mode. */
const isImmutable = (path) => isLinux && denialOf(path, external_node_fs_namespaceObject.constants.W_OK) === 'EPERM';
function removeFrom(top, options) {
    const remover = new Remover(top, options);
    const removed = new Set();
    for (let pass = 1;; pass++) {
        const changed = remover.pass();
        for (const name of changed)
            if (!name.startsWith(HOISTED))
                removed.add(name);
        const result = { removed: removed.size, stuck: remover.stuck, finished: remover.budget >= 0 };
        if (changed.length === 0 || options.dryRun || !result.finished)
            return result;
        if (pass < PASSES)
            continue;
        const returning = changed.map((name) => ({ path: textOf(top.pathOf(name)), code: 'RETURNS' }));
        return { ...result, stuck: [...result.stuck, ...returning] };
    }
}
/** About as many entries as can be deleted in the time that it takes to start another process. */
const SMALL = 1000;
// Root need not make the job wait for a large deletion: it moves the files where only root can go, and deletes
// them afterwards. A rename cannot cross file systems, so that place is in the work folder.
// No repository can have this name.
const TRASH = '_jobguard+trash-';
/** A job can give the name to a folder of root's, but not this mode. */
const TRASH_MODE = 0o1700;
const isTrash = (name) => name.startsWith(TRASH);
const isOurs = ({ uid, mode }) => uid === 0 && (mode & 0o7777) === TRASH_MODE;
function makeTrash(work) {
    const name = `${TRASH}${process.pid}-${process.hrtime.bigint().toString(36)}`;
    mkdirSync(work.at(name), TRASH_MODE);
    const folder = work.open(name);
    // The user owns the work folder, and may have put another folder under that name by now.
    if (isOurs(folder.stat()) && folder.list().length === 0)
        return folder;
    folder.close();
    throw new Error('The trash folder was replaced.');
}
/** Where `setAside` gives false, the entry stays, to be deleted where it is. */
function withTrash(work, use) {
    const holdsMount = mountFinder();
    let trash = undefined;
    let taken = 0;
    try {
        return use((parent, name) => {
            // A rename would carry a mount along, out of sight of whoever made it.
            if (holdsMount(parent, name))
                return false;
            try {
                renameSync(parent.at(name), (trash ??= makeTrash(work)).at(String(taken++)));
                return true;
            }
            catch {
                return false;
            }
        });
    }
    finally {
        trash?.close();
    }
}
/** Deletes every trash folder, those of wipes that were interrupted too. */
function emptyTrash(bounds) {
    const { owners } = bounds;
    openPlace(bounds, 'workFolder')?.within((work) => {
        for (const name of work.list().filter((name) => isTrash(name) && work.entry(name)?.isDirectory())) {
            work.open(name).within((trash) => {
                if (isOurs(trash.stat()) && trash.mount() === work.mount())
                    removeFrom(trash, { choose: () => 'remove', owners, ownsTop: true });
            });
        }
        removeFrom(work, { choose: byName(isTrash), owners });
    });
}
/** Reads Linux's mount table once, and tells whether an entry is a mount point or has one below it. */
function mountFinder() {
    const points = proc_mountTable().map(({ path }) => `${path}/`);
    return (parent, name) => {
        const path = `${parent.pathOf(name)}/`;
        return points.some((point) => point.startsWith(path));
    };
}

;// CONCATENATED MODULE: ./.build/host/deletion/as-user.js
// Deletion with the rights of the job's user, whom a folder's mode can stop.


/** Go's module cache, for one, makes its folders read-only. */
function unlock(folder) {
    try {
        const { mode } = folder.stat();
        if ((mode & 0o700) === 0o700)
            return false;
        folder.chmod(mode | 0o700);
        return true;
    }
    catch {
        return false;
    }
}
function removeAsUser(top, options) {
    return removeFrom(top, options.dryRun || isRoot() ? options : { ...options, unlock });
}

;// CONCATENATED MODULE: ./.build/delegate/throwaway.js
// The delegate's part in a throwaway job: what would otherwise reach later jobs in kept folders and logs.













/** A variable such as CARGO_HOME can put these anywhere, and each holds both a cache and logins. */
const TOOL_HOMES = [[], ['.cargo'], ['.gradle'], ['.m2'], ['.composer']];
async function sizeOf(folder) {
    return parseInt(await programs_mustRun('du', ['-sx', '--block-size=1', folder], { timeoutMs: 0 }));
}
/** A file goes whole, so that later jobs see the admin's own, which it may have covered. */
function dropLogins(kept, runner, folder) {
    const home = runner.account.home;
    const path = keptPathOf(runner, folder);
    let clean = !CREDENTIAL_LOCATIONS.some((location) => isWithin(`${home}/${location.path}`, path));
    const drop = ({ parent, name }) => {
        if (removeAsUser(parent, { choose: byName((entry) => entry === name) }).stuck.length > 0)
            clean = false;
    };
    for (const below of [stepsBelow(home, path) ?? [], ...TOOL_HOMES])
        if (visitCredentials(kept, drop, below).closed.length > 0)
            clean = false;
    return clean;
}
const keepLimitOf = ({ throwaway }) => throwaway?.keepBytes ?? 20e9;
const keptPathOf = ({ throwaway }, folder) => throwaway?.keep.find((path) => runnerIdOf(path) === (0,external_node_path_namespaceObject.basename)((0,external_node_path_namespaceObject.dirname)(folder))) ?? '';
const scrubKept = async ({ runner, folders, known }) => {
    const sizes = {};
    const limit = keepLimitOf(runner);
    let total = 0;
    for (const folder of folders.toReversed()) {
        const path = `/proc/${process.pid}/fd/4/${(0,external_node_path_namespaceObject.relative)(storeOf(runner).kept, folder)}`;
        let size = known[folder];
        try {
            if (size?.used !== (0,external_node_fs_namespaceObject.statSync)(path).ctimeMs) {
                if (!Folder.open(path).within((kept) => dropLogins(kept, runner, folder)))
                    continue;
                size = { used: (0,external_node_fs_namespaceObject.statSync)(path).ctimeMs, bytes: await sizeOf(path) };
            }
            // One that is over the limit alone takes no other with it.
            if (size.bytes <= limit && (total += size.bytes) <= limit)
                sizes[folder] = size;
        }
        catch {
            // What a job has closed to its own user could hide anything.
        }
    }
    return sizes;
};
/** The worker needs its folders, also when they are empty. */
function removeFiles(folder, stays, above = []) {
    const choose = (_path, _parent, name) => {
        const stat = folder.entry(name);
        const path = [...above, name];
        if (!stat?.isDirectory())
            return !stat || stays(stat, path) ? 'keep' : 'remove';
        folder.open(name).within((inner) => {
            removeFiles(inner, stays, path);
        });
        return 'keep';
    };
    const [stuck] = removeAsUser(folder, { choose }).stuck;
    if (stuck)
        throw new Error(`${stuck.path} cannot be removed (${stuck.code})`);
}
const removeLogs = ({ folders, worker }) => {
    // A process's start is known only to a clock tick, so the worker's log is told by the descriptor that it holds.
    const open = worker ? descriptorsOf(worker.pid).map((path) => (0,external_node_path_namespaceObject.basename)(path)) : [];
    // It closes a buffer before the upload. None is as old as this margin, since .NET takes longer to start.
    const since = worker ? timeOf(worker.started, 2) : Date.now();
    const stays = ({ birthtimeMs, mtimeMs }, [top = '', ...below]) => worker && below.length === 0 ? open.includes(top) : (birthtimeMs || mtimeMs) > since;
    for (const path of folders.filter(external_node_fs_namespaceObject.existsSync))
        Folder.open(path).within((folder) => {
            removeFiles(folder, stays);
        });
    return null;
};

;// CONCATENATED MODULE: ./.build/host/installed/snapshot.js
// The places where a job could leave something that runs in later jobs. This follows links, so it runs as the user who
// can change those places.









const MAX_FILES = 5000;
const SHELL = [
    ...['.profile', '.bashrc', '.bashrc.d', '.bash_profile', '.bash_login', '.bash_logout', '.bash_aliases'],
    ...['.zshenv', '.zshrc', '.zprofile', '.zlogin', '.zlogout', '.cshrc', '.kshrc'],
    ...['.config/fish/config.fish', '.config/fish/conf.d', '.pam_environment', '.config/environment.d'],
];
const GIT_CONFIGS = ['.gitconfig', '.config/git/config'];
const snapshot_GIT = [
    ...['.config/git/attributes', '.config/git/hooks', '.git/config', '.git/hooks'],
    ...['.githooks', '.git-hooks', '.git-template', '.git-templates'],
];
const UNITS = [
    '.config/systemd',
    '.local/share/systemd/user',
    '.config/containers/systemd',
    '.config/autostart',
];
const SSH = ['.ssh/authorized_keys', '.ssh/authorized_keys2', '.ssh/rc', '.ssh/environment'];
const HOOK_VARIABLES = [STARTED.next, COMPLETED.name, COMPLETED.next, 'ACTIONS_RUNNER_CONTAINER_HOOKS'];
/** Empty for a file that cannot be read, which its own fingerprint shows. */
function snapshot_textOf(path, encoding) {
    return errors_tryTo(() => readBounded(path, MAX_HASHED_BYTES).toString(encoding)) ?? '';
}
/** Adds a git config, with the hook folders and further configs that it names. */
function addGitConfig(places, config, home) {
    if (places.has(config) || places.size > 100)
        return;
    places.add(config);
    const named = snapshot_textOf(config).matchAll(/^(?:\[[^\]\n]*\])?[ \t]*(hooksPath|templateDir|path)[ \t]*=[ \t]*"?([^"#;\r\n]+)/gim);
    for (const [, key = '', value = ''] of named) {
        const path = value.trim().replace(/^~(?=\/)/, home);
        if (key.toLowerCase() === 'path')
            addGitConfig(places, (0,external_node_path_namespaceObject.resolve)((0,external_node_path_namespaceObject.dirname)(config), path), home);
        else if ((0,external_node_path_namespaceObject.isAbsolute)(path))
            places.add((0,external_node_path_namespaceObject.resolve)(path));
    }
}
/** The runner's programs are left out, since it updates them itself. */
function placesOf({ dir, account: { home } }) {
    const git = new Set();
    for (const config of GIT_CONFIGS)
        addGitConfig(git, (0,external_node_path_namespaceObject.join)(home, config), home);
    const env = parseEnv(snapshot_textOf((0,external_node_path_namespaceObject.join)(dir, '.env')));
    const hooks = HOOK_VARIABLES.flatMap((name) => env.get(name) ?? []);
    return [
        ...[...SHELL, ...snapshot_GIT, ...UNITS, ...SSH].map((path) => (0,external_node_path_namespaceObject.join)(home, path)),
        ...git,
        ...['.env', '.path'].map((path) => (0,external_node_path_namespaceObject.join)(dir, path)),
        // An upgrade changes jobguard's own hook for all runners at once.
        ...hooks.filter((path) => (0,external_node_path_namespaceObject.isAbsolute)(path) && path !== COMPLETED.path),
    ];
}
/** A link to one of the system's own files, such as an enabled unit, counts by its target: packages update those. */
function contentOf(path, isLink) {
    const stat = (0,external_node_fs_namespaceObject.statSync)(path);
    if (isLink && stat.uid === 0 && external_node_fs_namespaceObject.realpathSync.native(path).startsWith('/usr/'))
        return { print: external_node_fs_namespaceObject.realpathSync.native(path) };
    if (stat.isDirectory())
        return { names: listFolder(path, MAX_FILES + 1).map(({ name }) => name) };
    if (!stat.isFile())
        return { print: 'special file' };
    return { print: printOf(stat, () => readBounded(path, MAX_HASHED_BYTES)) };
}
/** A file that its owner has closed to reading can still run, and can be opened again. */
function closedPrint(path) {
    const { uid, ctimeMs } = (0,external_node_fs_namespaceObject.statSync)(path);
    return uid === process.getuid?.() ? `unreadable, changed ${ctimeMs}` : 'unreadable: OUT_OF_REACH';
}
/** What does not exist, and a folder as such, has none. */
function fingerprintsOf(places) {
    const prints = {};
    let visited = 0;
    const visit = (path, place) => {
        if (++visited > MAX_FILES)
            throw new Error(`${place} holds too many files to compare: over ${MAX_FILES}.`);
        let link;
        let content;
        try {
            if ((0,external_node_fs_namespaceObject.lstatSync)(path).isSymbolicLink())
                link = `link to ${(0,external_node_fs_namespaceObject.readlinkSync)(path)}`;
            content = contentOf(path, link !== undefined);
        }
        catch (error) {
            const closed = codeOf(error) === 'EACCES';
            // What this user cannot reach does not run as this user.
            const absent = closed ? !link : codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
            const cause = closed ? 'OUT_OF_REACH' : (codeOf(error) ?? 'changing');
            // A name that is not UTF-8 is listed, but cannot be opened by that text.
            content = absent && path === place ? {} : { print: `unreadable: ${cause}` };
            if (closed && (0,external_node_fs_namespaceObject.existsSync)(path))
                content = { print: closedPrint(path) };
        }
        const print = [link, content.print].filter(Boolean).join(', ');
        if (print)
            prints[path] = print;
        for (const name of content.names ?? [])
            visit((0,external_node_path_namespaceObject.join)(path, name), place);
    };
    for (const place of places)
        visit(place, place);
    return prints;
}
/** The wipe takes tokens out of git's config. Its own work must not count as drift. */
function printsAfterWipe(home, files) {
    const prints = {};
    for (const { path, strip } of CREDENTIAL_LOCATIONS) {
        const file = (0,external_node_path_namespaceObject.join)(home, path);
        if (!strip || !(file in files))
            continue;
        const text = snapshot_textOf(file, 'latin1');
        const rest = strip(text);
        if (rest !== text)
            prints[file] = rest.trim() ? printOf((0,external_node_fs_namespaceObject.statSync)(file), () => Buffer.from(rest, 'latin1')) : null;
    }
    return prints;
}
/** Leaves out the name and the service addresses, which GitHub changes for an honest runner. */
function registrationPrint(dir) {
    const runner = readRunner(dir);
    if (!runner)
        return (0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(dir, '.runner')) ? 'unreadable' : undefined;
    return JSON.stringify([gitHubUrlIn(dir), runner.workFolder, runner.ephemeral, runner.disableUpdate]);
}
function userSnapshot(runner) {
    const files = fingerprintsOf(placesOf(runner));
    return {
        files,
        afterWipe: printsAfterWipe(runner.account.home, files),
        registration: registrationPrint(runner.dir),
        otherRunners: unknownRunners(runner),
    };
}

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: ./.build/host/parent.js
// A child's end of its channel to the supervisor.


function parentSocket(name) {
    process.title = `jobguard-${name}`;
    return new external_node_net_namespaceObject.Socket({ fd: 3 });
}
/** The caller is root, so nothing is validated. */
function serving(handlers) {
    return (call, value) => handlers[call](value);
}
/** For a child that ends with its supervisor. */
function serveParent(name, handlers) {
    return openChannel(parentSocket(name).on('close', () => process.exit()), serving(handlers));
}

;// CONCATENATED MODULE: ./.build/steps/wipe/jobs.js
// The jobs around this one: those that run beside it and their folders, and its runner's earlier ones.









function describe({ pid, started }) {
    const env = environmentOf(pid);
    const executable = executableOf(pid);
    const workFolder = executable && readRunner((0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executable)))?.workFolder;
    return {
        pid,
        started,
        uid: ownerOf(pid),
        workFolder,
        toolCache: env && (namedToolCache(env) ?? (workFolder && (0,external_node_path_namespaceObject.join)(workFolder, '_tool'))),
        home: env?.get('HOME'),
    };
}
const WORKER = /^Runner\.Worker(\.exe)?$/i;
function otherJobs(worker) {
    const isOther = ({ pid }) => pid !== worker.pid;
    if (isLinux)
        return allProcesses()
            .filter((found) => isOther(found) && runs(found, 'Runner.Worker'))
            .map(describe);
    return listProcesses().filter((found) => isOther(found) && WORKER.test(external_node_path_namespaceObject.win32.basename(found.executable)));
}
/** Whether `theirs`, as that job sees it, is `ours`. Runners in containers share paths but not folders. */
function isSameFolder(job, theirs, ours) {
    if (!theirs)
        return false;
    const [one, other] = errors_tryTo(() => [(0,external_node_fs_namespaceObject.statSync)(`/proc/${job.pid}/root${theirs}`), (0,external_node_fs_namespaceObject.statSync)(ours)]) ?? [];
    return !!one && one.dev === other?.dev && one.ino === other.ino;
}
function jobsSharingHome(worker, home, uid) {
    return otherJobs(worker).filter((job) => job.home ? isSameFolder(job, job.home, home) : (job.uid ?? uid) === uid);
}
function jobNames(jobs) {
    return `the job of Runner.Worker ${jobs.map(({ pid }) => pid).join(' and ')}`;
}
/** At a job's end its worker may be gone. */
function listenerOf(worker) {
    const live = proc_processInfo(worker.pid);
    return live?.started === worker.started
        ? proc_processInfo(live.parent)
        : oldestRunning('Runner.Listener', worker);
}
/** From and to. Each worker writes a log for as long as it runs, and the runner keeps those for 30 days. */
function timesOfJobs(runnerDir) {
    const folder = (0,external_node_path_namespaceObject.join)(runnerDir, '_diag');
    return (errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(folder)) ?? [])
        .filter((name) => /^Worker_.*\.log$/.test(name))
        .flatMap((name) => errors_tryTo(() => (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.join)(folder, name))) ?? [])
        .filter(({ birthtimeMs }) => birthtimeMs > 0)
        .map(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs]);
}

;// CONCATENATED MODULE: ./.build/steps/wipe/wiping.js

const SHOWN = 10;
/** A list for a finding, cut short so that a huge tree cannot flood the log. */
function listing(items) {
    const shown = items.slice(0, SHOWN).map((item) => (item.length > 300 ? `${item.slice(0, 300)}…` : item));
    return shown.join(', ') + (items.length > SHOWN ? ', and more' : '');
}
function unsupported(scope, reason) {
    return refusal(`The ${scope} scope cannot run: ${reason}.`, 'wipe-unsupported');
}
/** Without a worker, this may be a developer's own machine under act, or a container that hides the host. */
function requireWorker({ worker, scope }) {
    if (worker)
        return worker;
    throw unsupported(scope, 'no Runner.Worker is in sight, as in a job container or under act');
}

;// CONCATENATED MODULE: ./.build/steps/wipe/logins.js
// Takes back the logins that jobs write in HOME. No file says who wrote it, so each is compared with a copy from before
// the job, and judged by when it was written. It runs as the job's user, and whoever calls it holds the copies.










/** A rename changes only ctime, and makes no file a job's. An archive can give a new file an old mtime. */
function writtenAt({ stat: { ctimeMs, mtimeMs, birthtimeMs } }, isKnown) {
    return isKnown ? ctimeMs : Math.min(ctimeMs, Math.max(mtimeMs, birthtimeMs || ctimeMs));
}
/** For a job whose end nobody saw, as after a power cut. */
function lastSignOf({ runnerDir, joined }, seenAt) {
    const logged = timesOfJobs(runnerDir).flatMap(([from, to]) => (from <= joined ? to : []));
    return Math.max(seenAt, Date.now() - (0,external_node_os_namespaceObject.uptime)() * 1000, ...logged);
}
function putBack({ path, stat }, bytes, copy) {
    if (!copy && bytes.length === 0)
        (0,external_node_fs_namespaceObject.rmSync)(path);
    else
        rewrite(path, { bytes, stat }, copy?.mode);
}
/** Called at each start and end of a job. A login that a running job may have written waits for a later call. */
function settleLogins(request, saved, seenAt = 0) {
    const { home, worker, moment, endedAt, mayBeRoot } = request;
    const now = Date.now();
    const uid = process.getuid?.() ?? 0;
    const before = saved ?? { copies: {}, since: now, until: 0, jobs: [] };
    const isOwn = (job) => idOf(job) === idOf(worker);
    // A job's supervisor knows best when it ended, and is about to say.
    const jobs = before.jobs.filter((job) => isOwn(job) ? moment === 'start' : isRunning(job) || (0,external_node_fs_namespaceObject.existsSync)(pathsOf(idOf(job)).folder));
    const ended = before.jobs.filter((job) => !jobs.includes(job));
    const until = Math.max(before.until, ...ended.map((job) => (isOwn(job) ? endedAt : undefined) ?? lastSignOf(job, seenAt)));
    const othersBegan = Math.min(...jobsSharingHome(worker, home, uid).map(({ started }) => (isLinux ? timeOf(started) : started)));
    // While a job runs, it may have moved one of the admin's files away for a moment.
    const copies = jobs.length > 0 ? { ...before.copies } : {};
    const shared = [];
    const stuck = [];
    let removed = 0;
    for (const file of loginFilesUnder(home)) {
        const { path, stat, bytes, location } = file;
        const copy = before.copies[path];
        const found = { base64: bytes?.toString('base64'), mode: stat.mode, uid: stat.uid };
        const written = writtenAt(file, !!copy);
        const isJobs = written >= before.since &&
            (written <= until || jobs.length > 0) &&
            (stat.uid === uid || (mayBeRoot && copy?.uid !== stat.uid)) &&
            (copy
                ? copy.base64 !== undefined
                : !bytes || !Object.values(before.copies).some((other) => other?.base64 === found.base64));
        const old = Buffer.from(copy?.base64 ?? '', 'base64');
        const wanted = isJobs && saved && (bytes ? withoutNewLogins(bytes, old, location) : old);
        copies[path] = wanted || (isJobs && jobs.length > 0) ? copy : found;
        if (!wanted)
            continue;
        try {
            if (written >= othersBegan)
                shared.push(path);
            else {
                putBack(file, wanted, copy);
                removed++;
            }
        }
        catch (error) {
            stuck.push(`${path} (${errors_messageOf(error)})`);
        }
    }
    const isOpen = jobs.length + shared.length + stuck.length > 0;
    if (moment === 'start' && !jobs.some(isOwn))
        jobs.push({ ...worker, joined: now });
    const baseline = { copies, since: isOpen ? before.since : now, until, jobs };
    const named = (id, paths, text) => paths.length > 0 ? [warning(id, `${text}: ${listing(paths)}.`)] : [];
    return {
        baseline: isOpen || moment === 'start' ? baseline : undefined,
        wiped: removed > 0 ? [{ scope: 'credentials', removed }] : [],
        findings: [
            ...named('wipe-shared', shared, 'Logins that stay until the other jobs in this HOME have ended'),
            ...named('wipe-left', stuck, 'Logins that a job wrote, and that could not be removed'),
        ],
    };
}
/** It must fit in one message. */
const MAX_NOTE_BYTES = 15 << 20;
/** Root touches the file each second while a job runs. A crash can tear it. */
const settleNotedLogins = (request) => {
    const saved = request.note.endsWith('\n') ? JSON.parse(request.note) : undefined;
    const { baseline, ...result } = settleLogins(request, saved, request.touched + 1000);
    const note = baseline ? `${JSON.stringify(baseline)}\n` : '';
    if (note.length > MAX_NOTE_BYTES)
        throw new Error('the files that can hold them are too large to copy');
    return { ...result, note };
};

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __nccwpck_require__(6);
;// CONCATENATED MODULE: ./.build/globs/automaton.js
// Runs the regular expression that picomatch makes of a glob, without backtracking. V8 would try every way to share a
// name among the stars, which for six stars and a long branch name takes hours.
const END = { kind: 'end' };
const TOKEN = /\((?:\?[:=!])?|[*+?]\??|\[(?:\\.|[^\]\\])*\]|\\?./gs;
function repeated(piece, quantifier) {
    return (next) => {
        const fork = { kind: 'fork', ways: [next] };
        const body = piece(quantifier === '?' ? next : fork);
        fork.ways.push(body);
        return quantifier === '+' ? body : fork;
    };
}
/** Takes tokens up to the end of the open group. */
function automaton_parse(tokens, flags) {
    const choices = [[]];
    for (let token; (token = tokens.shift()) && token !== ')';) {
        const pieces = choices.at(-1) ?? [];
        if (token === '|')
            choices.push([]);
        else if (/^[*+?]/.test(token))
            pieces.push(repeated(pieces.pop() ?? ((next) => next), token.charAt(0)));
        else if (token === '(' || token === '(?:')
            pieces.push(automaton_parse(tokens, flags));
        else if (token.startsWith('(')) {
            const [inner, wanted] = [automaton_parse(tokens, flags)(END), token === '(?='];
            pieces.push((next) => ({ kind: 'lookahead', inner, wanted, next }));
        }
        else {
            const pattern = new RegExp(token, `${flags}y`);
            pieces.push((next) => ({ kind: 'atom', pattern, next }));
        }
    }
    return (next) => ({
        kind: 'fork',
        ways: choices.map((pieces) => pieces.reduceRight((after, piece) => piece(after), next)),
    });
}
function accepts(start, text) {
    // For each state and place, whether the end can be reached from there.
    const known = new Map();
    function reaches(first, from) {
        const answers = known.get(first) ?? [];
        known.set(first, answers);
        return (answers[from] ??= search(first, from));
    }
    function search(first, from) {
        const seen = [];
        const untried = [[first, from]];
        for (let step; (step = untried.pop());) {
            const [state, at] = step;
            if (state.kind === 'end')
                return true;
            if (state.kind === 'atom') {
                state.pattern.lastIndex = at;
                if (state.pattern.test(text))
                    untried.push([state.next, state.pattern.lastIndex]);
            }
            else if (state.kind === 'lookahead') {
                if (reaches(state.inner, at) === state.wanted)
                    untried.push([state.next, at]);
            }
            else {
                const here = (seen[at - from] ??= new Set());
                if (!here.has(state))
                    for (const way of state.ways)
                        untried.push([way, at]);
                here.add(state);
            }
        }
        return false;
    }
    return search(start, 0);
}
/** The expression must be anchored at its start. */
function automatonOf({ source, flags }) {
    // These are the only counted repeats that picomatch writes.
    const plain = source.replaceAll('\\.{1,2}', '\\.\\.?').replaceAll('{0,1}', '?');
    const start = automaton_parse(plain.match(TOKEN) ?? [], flags)(END);
    return { test: (text) => accepts(start, text) };
}

;// CONCATENATED MODULE: ./.build/globs/globs.js



const SPECIAL = /[*?[\]{}()|+\\!"]/;
/** `*` stays within one path segment and `**` crosses them. Names that start with a dot are not special. */
function compileGlob(glob, options = {}) {
    const expression = picomatch.makeRe(glob, { dot: true, windows: false, ...options });
    // With two stars there is little to backtrack over, and V8 is many times faster.
    const parts = glob.split(/\*+/);
    const matcher = parts.length <= 3 && parts.every(isLiteral) ? expression : automatonOf(expression);
    return (path) => path !== '' && (path === glob || matcher.test(path));
}
const compiled = new Map();
function matchesGlob(glob, path) {
    const matches = compiled.get(glob) ?? compileGlob(glob);
    compiled.set(glob, matches);
    return matches(path);
}
function isLiteral(glob) {
    return !SPECIAL.test(glob);
}
function checkGlob(glob) {
    if (glob.startsWith('!')) {
        return new Rejection('is a negation, which would match everything else', 'List what is allowed instead.');
    }
    // Both make a glob mean more than its literal start suggests, which layering relies on.
    if (/[|"]|\([?]/.test(glob)) {
        return new Rejection('has regular expression syntax or a stray quote', 'Use `*`, `**`, `?`, `[abc]` and `{a,b}`.');
    }
    if (!glob || glob.length > 1000 || /\p{Cc}/u.test(glob)) {
        return new Rejection('is not a usable glob', 'Use 1 to 1,000 printable characters.');
    }
    return undefined;
}
/** True only where `outer` is sure to match everything that `inner` does. */
function coversGlob(outer, inner) {
    if (outer === inner || outer === '**')
        return true;
    if (isLiteral(outer) && isLiteral(inner))
        return false;
    if (isLiteral(inner))
        return matchesGlob(outer, inner);
    const [, before, choices, after] = /^([^{}\\[(]*)\{([^{}\\[(]*,[^{}\\[(]*)\}([^{}]*)$/.exec(inner) ?? [];
    if (choices !== undefined && !/\.\.|\*/.test(choices) && !/\*$/.test(before ?? '')) {
        return choices.split(',').every((choice) => coversGlob(outer, `${before ?? ''}${choice}${after ?? ''}`));
    }
    const stem = outer.slice(0, -2);
    if (outer.endsWith('/**') && isLiteral(stem))
        return inner.startsWith(stem);
    // Where both have only stars, a single star of `inner` can be read as text that only a star matches.
    return (isLiteral(`${outer}${inner}`.replaceAll('*', '')) && !inner.includes('**') && matchesGlob(outer, inner));
}
// Layering compares each glob with each of the ceiling's.
const MAX_GLOBS = 200;

;// CONCATENATED MODULE: ./.build/steps/wipe/clear.js
// How the scopes that hold many files are deleted: in this process when that is quick, else by root or by rm.










const REASONS = {
    EACCES: "another user's",
    EPERM: "immutable, in use or another user's",
    EBUSY: 'in use',
    EROFS: 'on a read-only file system',
    RETURNS: 'a running process keeps writing it',
};
const needsRoot = ({ code }) => isDenied(code);
function reportStuck({ scope, reportAny }, stuck, note = '') {
    const mounts = stuck.flatMap(({ path, code }) => (code === 'MOUNT' ? path : []));
    const rest = stuck.flatMap(({ path, code }) => code === 'MOUNT' ? [] : `${path} (${REASONS[code] ?? code})`);
    const returns = stuck.some(({ code }) => code === 'RETURNS');
    const detail = returns ? { note, fix: 'Add `processes` to `wipe`, or end that process.' } : { note };
    reportAny('wipe-mount', `Mounted in the ${scope} scope`, mounts);
    reportAny('wipe-incomplete', `Left in the ${scope} scope`, rest, detail);
}
const MAX_PROCESSES = 4;
const MAX_OPEN = 64;
const ENOUGH_PARTS = 200;
const MAX_ARGUMENTS = 500;
const RM_OPTIONS = { timeoutMs: 60 * 60_000 };
function entriesOf(parent, choose, above = []) {
    return parent.list().map((name) => {
        const path = [...above, textOf(name)];
        return { parent, name, path, choice: choose(path, parent, name) };
    });
}
/** Opens folders, nearest first, until there are enough parts to share out. It adds those to `opened`. */
function split(top, choose, opened) {
    const holdsMount = mountFinder();
    let parts = entriesOf(top, choose);
    const whole = [];
    for (let index = 0, part; (part = parts[index]); index++) {
        const { parent, name, path, choice } = part;
        if (choice === 'keep' || holdsMount(parent, name))
            continue;
        try {
            const wanted = choice === 'look' || parts.length - index < ENOUGH_PARTS;
            if (wanted && opened.length < MAX_OPEN && parent.entry(name)?.isDirectory() && !parent.isHuge(name)) {
                const folder = parent.open(name);
                opened.push(folder);
                parts = parts.concat(entriesOf(folder, choice === 'remove' ? () => 'remove' : choose, path));
            }
            else if (choice === 'remove')
                whole.push(part);
        }
        catch {
            // It is closed to this user, or has changed.
        }
    }
    return whole;
}
/**
 * Without root the job has to wait for the whole deletion, and Node takes half as long again as GNU rm. So a large
 * tree is first shared out among several rm processes. This gives the number of top-level entries that went.
 */
async function removeInBulk(top, choose) {
    if (top.descriptor === undefined)
        return 0;
    const before = top.list().length;
    const opened = [];
    try {
        // Each path is one name in an open folder, so rm passes no link on its way. An argument must be UTF-8.
        const paths = split(top, choose, opened)
            .filter(({ name }) => isText(name))
            .map(({ parent, name }) => `/proc/${process.pid}/fd/${parent.descriptor ?? ''}/${textOf(name)}`);
        const processes = Math.min((0,external_node_os_namespaceObject.availableParallelism)(), MAX_PROCESSES);
        const share = Math.min(Math.ceil(paths.length / processes / 8), MAX_ARGUMENTS);
        const work = async () => {
            while (paths.length > 0)
                await programs_runProgram('rm', ['-rf', '--one-file-system', '--', ...paths.splice(-share)], RM_OPTIONS);
        };
        await Promise.all(Array.from({ length: processes }, work));
        return Math.max(before - top.list().length, 0);
    }
    finally {
        for (const folder of opened)
            folder.close();
    }
}
/** Below this share of free blocks, the job needs the space now. */
const ROOM_TO_WAIT = 0.1;
/** A background process would not outlive a job container, and at a job's end nothing should stay on disk. */
function canSetAside({ moment, workFolder, dryRun }, folder) {
    if (folder.descriptor === undefined || moment !== 'start' || workFolder === '/__w' || dryRun)
        return false;
    const { bavail, blocks, ffree, files } = (0,external_node_fs_namespaceObject.statfsSync)(folder.handle);
    return bavail >= blocks * ROOM_TO_WAIT && ffree >= files * ROOM_TO_WAIT;
}
function compile(written) {
    const steps = written.split('/').filter((step) => step !== '' && step !== '.');
    const pattern = steps.join('/');
    if (!pattern)
        return () => 'keep';
    const matches = compileGlob(pattern, { nocase: isWindows });
    const firstGlob = steps.findIndex((step) => !isLiteral(step));
    const fold = (name = '') => (isWindows ? name.toLowerCase() : name);
    const fixed = (firstGlob < 0 ? steps : steps.slice(0, firstGlob)).map(fold);
    const depth = pattern.includes('**') ? Infinity : steps.length;
    return (path) => {
        if (fixed.some((step, index) => index < path.length && step !== fold(path[index])))
            return 'remove';
        if (matches(path.join('/')))
            return 'keep';
        return path.length < depth ? 'look' : 'remove';
    };
}
/** A match keeps all that is below it. `look` is for a folder that could hold a match. */
function keeping(patterns) {
    const rules = patterns.map(compile);
    return (path) => {
        const choices = rules.map((rule) => rule(path));
        return choices.includes('keep') ? 'keep' : choices.includes('look') ? 'look' : 'remove';
    };
}
/** A folder that cannot be searched stays whole. It is added to `closed`. */
function keptIn(folder, choose, closed, above) {
    return entriesOf(folder, choose, above).flatMap(({ name, path, choice }) => {
        if (choice === 'keep')
            return path.join('/');
        if (choice === 'remove' || path.length >= MAX_DEPTH || !folder.entry(name)?.isDirectory())
            return [];
        const search = (inner) => inner.mount() === folder.mount() ? keptIn(inner, choose, closed, path) : [path.join('/')];
        const kept = errors_tryTo(() => folder.open(name).within(search));
        if (!kept)
            closed.push(textOf(folder.pathOf(name)));
        return kept ?? path.join('/');
    });
}
/** The paths that `wipe-keep` matches, since root takes no glob. Root hands back a closed folder that could hold one. */
async function resolveKeep(wiping, top, patterns) {
    for (const tried = new Set(); patterns.length > 0;) {
        const closed = [];
        const kept = keptIn(top, keeping(patterns), closed);
        const handBack = closed.filter((path) => !tried.has(path));
        if (handBack.length === 0 || wiping.dryRun)
            return kept;
        for (const path of handBack)
            tried.add(path);
        await wiping.askRoot({ handBack });
    }
    return [];
}
/** What `choose` picks, as root can take it: the entries of each folder, by name. */
function targetsIn(folder, choose, above) {
    const entries = entriesOf(folder, choose, above);
    const names = entries.filter(({ choice }) => choice === 'remove').map(({ name }) => name);
    const below = entries
        .filter(({ choice }) => choice === 'look')
        .flatMap(({ name, path }) => folder.open(name).within((inner) => targetsIn(inner, choose, path)));
    return [{ folder: textOf(folder.path), names, keep: [] }, ...below];
}
function withoutHelp({ failure }) {
    return ` Root's help was not to be had: ${failure ?? "root empties another user's folder only where a job can have made it"}.`;
}
/** Removes what `what` picks in `top`, or all but those globs, and reports what is still there. */
async function clear(wiping, top, what) {
    const { dryRun, askRoot } = wiping;
    const choose = Array.isArray(what) ? keeping(what) : what;
    const sweep = async () => {
        const targets = Array.isArray(what)
            ? [{ folder: textOf(top.path), keep: await resolveKeep(wiping, top, what) }]
            : targetsIn(top, choose);
        return askRoot({ targets, background: canSetAside(wiping, top) });
    };
    const first = removeAsUser(top, { choose, dryRun, budget: dryRun ? Infinity : SMALL });
    let { removed, stuck } = first;
    // Whatever root or rm did, a last look at the folder decides.
    const lookAgain = (helped) => {
        const last = removeAsUser(top, { choose });
        [removed, stuck] = [removed + helped + last.removed, last.stuck];
    };
    let swept = !first.finished && canSetAside(wiping, top) ? await sweep() : undefined;
    if (!first.finished)
        lookAgain(swept && !swept.failure ? swept.removed : await removeInBulk(top, choose));
    if (!swept && stuck.some(needsRoot)) {
        swept = await sweep();
        if (!dryRun)
            lookAgain(swept.removed);
        else if (!swept.failure)
            ({ removed, stuck } = swept);
    }
    const denied = stuck.some((left) => (swept?.failure ? needsRoot(left) : left.code === 'EACCES'));
    reportStuck(wiping, stuck, swept && denied ? withoutHelp(swept) : '');
    return removed;
}
/** Has root finish the deletion of what an earlier wipe set aside. */
async function collectTrash(wiping) {
    const { dryRun, moment, askRoot, report } = wiping;
    const trashIn = (work) => work.list().flatMap((name) => (isTrash(name) ? textOf(work.pathOf(name)) : []));
    const find = () => folder_openPlace(wiping, 'workFolder')?.within(trashIn) ?? [];
    const before = find();
    if (before.length === 0)
        return;
    const swept = dryRun ? undefined : await askRoot({ background: moment === 'start' });
    const found = moment === 'end' ? find() : before;
    const note = swept?.failure ? withoutHelp(swept) : '';
    const severity = note ? 'warning' : 'notice';
    if (found.length > 0)
        report('wipe-trash', `${listing(found)}.${note}`, { severity });
}

;// CONCATENATED MODULE: ./.build/host/containers.js
const KEEP_LABEL = 'jobguard.keep';
/** Reads the output of `docker KIND inspect`. */
function parseInspected(kind, inspected) {
    return JSON.parse(inspected).map((found) => ({
        kind,
        id: found.Id ?? found.Name,
        name: kind === 'container' ? found.Name.replace(/^\//, '') : found.Name,
        // A volume's time is cut to the second. The end of that second spares what a job that has just begun made.
        created: found.Created ? Date.parse(found.Created) : Date.parse(found.CreatedAt ?? '') + 999,
        labels: (found.Config ?? found).Labels ?? {},
        pid: found.State?.Pid ?? 0,
        mounts: (found.Mounts ?? []).map(({ Source }) => Source),
        restarts: ['always', 'unless-stopped'].includes(found.HostConfig?.RestartPolicy.Name ?? ''),
        uses: [
            ...(found.Mounts ?? []).flatMap(({ Name }) => (Name ? `volume ${Name}` : [])),
            ...Object.keys(found.NetworkSettings?.Networks ?? {}).map((name) => `network ${name}`),
        ],
    }));
}
/** What the runner made for a job, which has its `label`. Those that the steps started go only with a stopped job. */
function containersOfJob({ inspected, from, until, label, stopped }) {
    const isSteps = ({ labels, restarts, mounts }) => !!stopped &&
        !(KEEP_LABEL in labels) &&
        ((stopped.scope === 'machine' && !restarts) ||
            mounts.some((path) => path.startsWith(`${stopped.workFolder}/`)));
    return parseInspected('container', inspected)
        .filter(({ created }) => created >= from && created < until)
        .filter((found) => label in found.labels || isSteps(found))
        .map(({ id }) => id);
}

;// CONCATENATED MODULE: ./.build/steps/wipe/containers.js
// Removes the containers, volumes and networks that earlier jobs left. Images stay. Docker does not record who made
// one, so this goes by evidence.












const RUNNER_LABEL = /^[0-9a-f]{6}$/;
function classifyObject(found, host) {
    const { kind, created, pid, labels, mounts, restarts } = found;
    const { runner } = host;
    if (created >= host.jobStarted || host.runnerPids.has(pid) || KEEP_LABEL in labels)
        return undefined;
    // A monitor or a backup may mount the whole work folder, but only a job has a use for a workspace.
    const inWork = (path) => host.workFolders.some((folder) => (stepsBelow(folder, path)?.length ?? 0) > 1);
    if ([...mounts, labels['com.docker.compose.project.working_dir'] ?? ''].some(inWork))
        return 'leftover';
    if (!runner)
        return undefined;
    if (runner.label && runner.label in labels)
        return 'leftover';
    const duringOtherJob = host.otherJobsStarted.some((started) => created >= started);
    if (Object.entries(labels).some(([key, value]) => RUNNER_LABEL.test(key) && value === ''))
        return duringOtherJob ? undefined : 'leftover';
    // Volumes and networks outlast a restart of the runner.
    if (kind === 'container' && created < runner.started)
        return undefined;
    if (duringOtherJob)
        return 'shared';
    return restarts || 'io.kubernetes.pod.name' in labels ? 'unsure' : 'leftover';
}
function mayUseSocket(pid, uid, socket) {
    const groups = [groupOf(pid), ...groupsOf(pid)];
    return uid === 0 || socket.uid === uid || (socket.mode & 0o002) !== 0 || groups.includes(socket.gid);
}
function describeHost({ workFolder, uid, moment }, worker, socket) {
    const processes = allProcesses();
    if (!processes.some(({ name }) => name === 'dockerd')) {
        const reason = 'the Docker daemon is out of sight, and so are the other runners that may use it';
        throw unsupported('containers', reason);
    }
    const listener = listenerOf(worker);
    const runners = processes.filter((found) => runs(found, 'Runner.Worker') || runs(found, 'Runner.Listener'));
    const hasDocker = listener && mayUseSocket(listener.pid, uid, socket);
    return {
        workFolders: [workFolder, realPathOf(workFolder)],
        runner: hasDocker ? { label: ownLabel(worker), started: timeOf(listener.started, 2) } : undefined,
        jobStarted: timeOf(moment === 'start' ? worker.started : (proc_nextWorker(worker)?.started ?? Infinity)),
        otherJobsStarted: otherJobs(worker).map(({ started }) => timeOf(started)),
        runnerPids: new Set(runners.flatMap((found) => [found, ...ancestorsOf(found.pid)]).map(({ pid }) => pid)),
    };
}
/** Undefined for a user that can reach Docker neither itself nor through sudo, and so has made no container. */
async function reachDocker({ installed }) {
    const closed = installed && !canWrite(ownAccount(), DOCKER_SOCKET);
    const command = [programs_programPath('docker'), ...DOCKER_FLAGS];
    const [program, ...first] = (closed && asRoot(command)) || command;
    const docker = (...args) => programs_runProgram(program, [...first, ...args], { timeoutMs: 120_000 });
    return !closed || (installed.sudo && (await docker('version')).code === 0) ? docker : undefined;
}
/** A plugin's volume lives elsewhere, and so does a swarm's network. */
const LISTED = {
    container: ['--all', '--no-trunc'],
    volume: ['--filter=driver=local'],
    network: ['--filter=type=custom', '--filter=scope=local', '--no-trunc'],
};
async function containers_idsOf(docker, kind, ...filters) {
    const { code, stdout, stderr } = await docker(kind, 'ls', '--quiet', ...LISTED[kind], ...filters);
    if (code !== 0)
        throw unsupported('containers', `Docker gave no list of ${kind}s (${stderr.trim()})`);
    return stdout.split('\n').filter(Boolean);
}
async function inspectAll(docker, kind) {
    const ids = await containers_idsOf(docker, kind);
    // This also exits 1 for one that has just gone, but still prints the others.
    return ids.length > 0 ? parseInspected(kind, (await docker(kind, 'inspect', '--', ...ids)).stdout) : [];
}
/**
 * A volume may hold the only copy of an admin's data, so a volume or a network that is merely newer than the runner
 * stays: it must have been made while one of this runner's jobs ran.
 */
function madeByJobs(stored, worker, moment) {
    const times = timesOfJobs(worker.runnerDir);
    // A worker that was killed has not written to its log up to the end.
    if (moment === 'end')
        times.push([timeOf(worker.started), Infinity]);
    return stored.filter(({ kind, created }) => times.some(([from, to]) => created >= from && created - (kind === 'volume' ? 999 : 0) <= to));
}
const named = (objects) => objects.map(({ kind, name }) => (kind === 'container' ? name : `${kind} ${name}`));
/** `those` are of one kind. Gives how many went. */
async function remove(wiping, docker, those) {
    const kind = those[0]?.kind;
    if (wiping.dryRun || !kind)
        return those.length;
    const isContainer = kind === 'container';
    const flags = isContainer ? ['--force', '--volumes'] : [];
    const { code, stderr } = await docker(kind, 'rm', ...flags, '--', ...those.map(({ id }) => id));
    if (code === 0 && !isContainer)
        return those.length;
    // A volume or a network that another job has begun to use meanwhile is that job's.
    const remaining = await containers_idsOf(docker, kind, ...(isContainer ? [] : ['--filter=dangling=true']));
    const left = those.filter(({ id }) => remaining.includes(id));
    const [text, command] = isContainer ? ['Containers still', 'rm --force'] : ['Still', `${kind} rm`];
    const fix = `Remove them with \`docker ${command}\`, or leave \`containers\` out of \`wipe\`.`;
    wiping.reportAny('wipe-incomplete', `${text} there`, named(left), { note: ` ${stderr.trim()}`, fix });
    return those.length - left.length;
}
async function wipeContainers(wiping) {
    const { moment, reportAny } = wiping;
    const worker = requireWorker(wiping);
    const socket = (0,external_node_fs_namespaceObject.statSync)(DOCKER_SOCKET, { throwIfNoEntry: false });
    const docker = socket && (await reachDocker(wiping));
    if (!docker)
        return 0;
    const kinds = ['container', 'volume', 'network'];
    const [containers = [], ...stored] = await Promise.all(kinds.map((kind) => inspectAll(docker, kind)));
    const made = madeByJobs(stored.flat(), worker, moment);
    if (containers.length + made.length === 0)
        return 0;
    const host = describeHost(wiping, worker, socket);
    const ruled = (ruling, objects) => objects.filter((found) => classifyObject(found, host) === ruling);
    const leftovers = ruled('leftover', containers);
    const unused = made.filter(({ kind, name }) => {
        const users = containers.filter(({ uses }) => uses.includes(`${kind} ${name}`));
        // An anonymous volume goes with its container.
        return users.every((user) => leftovers.includes(user) && !/^[0-9a-f]{64}$/.test(name));
    });
    const shared = named(ruled('shared', containers));
    const unsure = named(ruled('unsure', containers));
    const fix = `Remove them if a job left them. Otherwise give them the label \`${KEEP_LABEL}\`.`;
    reportAny('wipe-shared', 'Containers that another running job may have started', shared);
    reportAny('wipe-left', 'Containers that are newer than the runner but look like services', unsure, { fix });
    reportAny('wipe-shared', 'Another running job may have made', named(ruled('shared', unused)));
    const storage = stored.map((ofKind) => ruled('leftover', ofKind).filter((found) => unused.includes(found)));
    let removed = 0;
    for (const those of [leftovers, ...storage])
        removed += await remove(wiping, docker, those);
    return removed;
}

;// CONCATENATED MODULE: external "node:timers/promises"
const external_node_timers_promises_namespaceObject = require("node:timers/promises");
;// CONCATENATED MODULE: ./.build/steps/wipe/processes.js
// The `processes` scope. It decides from a snapshot which processes earlier jobs left, and ends them.










const RUNNER_UNIT = /\/actions\.runner\.[^/\n]*\.service$/m;
const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;
function treeOf(top, processes) {
    const tree = new Set([top]);
    for (const { pid } of tree)
        for (const child of processes)
            if (child.parent === pid)
                tree.add(child);
    return [...tree];
}
/** Whether an orphan comes from a job at all. A job can drop its variables, or become root. */
function cameFromJob(top, listener, uid) {
    if (top.jobguard)
        return false;
    if (top.uid === uid && top.job)
        return true;
    if (top.origin !== listener?.origin)
        return false;
    // The runner's unit holds nothing else, and outlives its restarts.
    if (RUNNER_UNIT.test(top.origin))
        return true;
    // A runner started by hand shares its origin with a login, or with the services of a machine without systemd.
    return top.uid === uid && uid !== 0 && !top.login && top.started >= listener.started;
}
function classifyProcesses(snapshot) {
    const { processes, self, worker, nextJob, uid, moment } = snapshot;
    const listener = processes.find(({ pid }) => pid === snapshot.listener);
    // Root's sweep has no job variables, but the step that asked for it does.
    const ownJob = processes.find(({ parent, job }) => parent === worker.pid && job)?.job?.id;
    // A login's processes have sshd or a shell for a parent, and a container's have its shim.
    const adopters = listedAncestors(listener?.pid ?? 0, processes).filter(({ name }) => ADOPTS_ORPHANS.test(name));
    const otherJobs = processes
        .filter((found) => found.role === 'worker' && found.uid === uid)
        .filter(({ pid, parent }) => pid !== worker.pid && parent !== listener?.pid);
    const mayHaveStarted = (job, top) => top.started >= job.started &&
        processes.some(({ pid, origin }) => (pid === job.pid || pid === job.parent) && origin === top.origin);
    function classify(top, tree) {
        if (top.started >= nextJob || tree.some(({ pid }) => pid === self))
            return undefined;
        if (tree.some(({ role }) => role))
            return top.job && !tree.some((entry) => entry === listener) ? 'runner' : undefined;
        if (!cameFromJob(top, listener, uid))
            return undefined;
        // Even a daemon from another runner's earlier job may be serving its present one.
        if (top.job?.here === false && otherJobs.length > 0)
            return top.origin === listener?.origin ? 'shared' : undefined;
        if (!top.job && otherJobs.some((job) => mayHaveStarted(job, top)))
            return 'shared';
        if (moment === 'end' || top.started < worker.started)
            return 'leftover';
        if (!top.job || !ownJob)
            return 'unsure';
        return top.job.id === ownJob ? undefined : 'leftover';
    }
    const orphans = processes.filter(({ parent }) => parent === 1 || adopters.some(({ pid }) => pid === parent));
    return orphans.map((top) => {
        const tree = treeOf(top, processes);
        return { ruling: classify(top, tree), top, tree };
    });
}
const DEADLINE_MS = 10_000;
const FREEZE_ROUNDS = 20;
// RUNNER_TRACKING_ID is not among them: clearing it is how a job keeps a process from the runner's own clean-up.
const JOB_VARIABLES = ['GITHUB_RUN_ID', 'GITHUB_RUN_ATTEMPT', 'GITHUB_JOB', 'RUNNER_TEMP'];
const LOGIN_VARIABLES = ['SSH_CONNECTION', 'XDG_SESSION_ID', 'TMUX', 'STY'];
function jobOf(env, workFolder) {
    if (!env?.has('GITHUB_RUN_ID'))
        return undefined;
    const temp = env.get('RUNNER_TEMP');
    const here = !temp || realPathOf((0,external_node_path_namespaceObject.dirname)(temp)) === workFolder;
    return { id: JOB_VARIABLES.map((name) => env.get(name)).join('\0'), here };
}
function processes_look(found, uid, workFolder) {
    const owner = ownerOf(found.pid);
    const env = owner === uid ? environmentOf(found.pid) : undefined;
    return {
        ...found,
        uid: owner,
        role: runs(found, 'Runner.Worker') ? 'worker' : runs(found, 'Runner.Listener') ? 'listener' : undefined,
        origin: `${readProc(found.pid, 'cgroup') ?? ''}${readProc(found.pid, 'sessionid') ?? ''}`,
        job: jobOf(env, workFolder),
        login: LOGIN_VARIABLES.some((name) => env?.has(name)),
        jobguard: (owner === 0 || owner !== uid) && isJobguards(found.pid),
    };
}
function survey({ uid, moment, workFolder }, worker) {
    const work = realPathOf(workFolder);
    const processes = allProcesses().map((found) => processes_look(found, uid, work));
    const listener = listenerOf(worker)?.pid;
    const nextJob = proc_nextWorker(worker)?.started ?? Infinity;
    return classifyProcesses({ processes, self: process.pid, worker, listener, nextJob, uid, moment });
}
const signal = (target, name) => isAlive(target) && sendSignal(target.pid, name);
// Arguments can hold secrets, so only names are shown.
const processes_named = (processes) => processes.map(({ name, pid }) => `${name} (${pid})`);
const SPARED = [
    ['shared', 'wipe-shared', 'Processes that another running job may be using'],
    ['unsure', 'wipe-left', 'Processes that began during this job, without its variables'],
    ['runner', 'wipe-left', 'Processes that a job started and that hold a runner'],
];
/** Ends the leftovers, or those that `wanted` picks, and all that they started. */
async function wipeProcesses(wiping, wanted) {
    const { dryRun, uid, askRoot, reportAny } = wiping;
    const worker = requireWorker(wiping);
    const targets = new Map();
    const forRoot = new Set();
    let classified = [];
    let fresh = [];
    // All are stopped before any is killed, or a child could outlive its parent and pass for a new process.
    for (let round = 0; round < FREEZE_ROUNDS; round++) {
        classified = survey(wiping, worker).filter(({ top }) => wanted?.(top) ?? true);
        const trees = classified
            .filter(({ ruling }) => ruling === 'leftover')
            .map(({ tree }) => tree.filter(({ jobguard }) => !jobguard));
        // Ending only the user's part of a tree would cut the rest off from the evidence of where it came from.
        const mixed = isRoot() ? [] : trees.filter((tree) => tree.some((member) => member.uid !== uid));
        for (const { pid } of mixed.flat())
            forRoot.add(pid);
        fresh = trees.flat().filter(({ pid }) => !targets.has(pid));
        for (const target of fresh)
            targets.set(target.pid, target);
        if (dryRun || fresh.length === 0)
            break;
        for (const target of fresh)
            if (!forRoot.has(target.pid))
                signal(target, 'SIGSTOP');
    }
    for (const [kind, id, text] of SPARED)
        reportAny(id, text, processes_named(classified.flatMap(({ ruling, top }) => (ruling === kind ? top : []))));
    if (dryRun)
        return targets.size;
    const all = [...targets.values()];
    const killed = all.filter((target) => !forRoot.has(target.pid) && signal(target, 'SIGKILL'));
    // These may have been started through sudo.
    const others = all.filter(({ pid }) => forRoot.has(pid));
    const processes = others.map(({ pid, started }) => ({ pid, started }));
    if (others.length > 0 && (await askRoot({ processes })).removed > 0)
        killed.push(...others);
    const deadline = Date.now() + DEADLINE_MS;
    while (killed.some(isAlive) && Date.now() < deadline)
        await (0,external_node_timers_promises_namespaceObject.setTimeout)(5);
    const left = all.filter(isAlive);
    const fix = 'End them as an administrator, or restart the machine.';
    if (left.length > 0)
        reportAny('wipe-incomplete', 'Still running', processes_named(left), { fix });
    else
        reportAny('wipe-incomplete', 'New processes keep appearing', processes_named(fresh), { fix });
    return all.length - left.length;
}

;// CONCATENATED MODULE: ./.build/steps/wipe/credentials.js
// The `credentials` scope: the logins in HOME, and the agents that hold keys.










// Programs that hold credentials in memory, by the first 15 characters of their names.
const AGENTS = ['ssh-agent', 'gpg-agent', 'git-credential-'];
function removeOne({ parent, name, rest }, home, { dryRun, uid }) {
    if (parent.mount() !== home.mount())
        return [{ path: textOf(parent.path), code: 'MOUNT' }];
    // Another user's file goes whole: a copy of it could show this user what only root may read.
    if (dryRun || !rest || (uid >= 0 && rest.stat.uid !== uid))
        return removeAsUser(parent, { dryRun, choose: byName((entry) => entry === name) }).stuck;
    try {
        rewrite(parent.at(name), rest);
        return [];
    }
    catch (error) {
        return [{ path: textOf(parent.pathOf(name)), code: codeOf(error) ?? 'failed' }];
    }
}
async function wipeFiles(wiping) {
    let removed = 0;
    let stuck = [];
    const targets = [];
    const { unseen = [], closed = [] } = folder_openPlace(wiping, 'home')?.within((home) => visitCredentials(home, (file) => {
        const left = removeOne(file, home, wiping);
        stuck.push(...left);
        if (left.length === 0)
            removed++;
        if (left.some(needsRoot))
            targets.push({ folder: textOf(file.parent.path), names: [file.name], keep: [] });
    })) ?? {};
    // What cannot be read goes whole, so root need not look into any of it.
    targets.push(...closed);
    const swept = targets.length > 0 ? await wiping.askRoot({ targets }) : undefined;
    if (swept && !swept.failure && !swept.stuck.some(needsRoot)) {
        removed += swept.removed;
        stuck = [...stuck.filter((left) => !needsRoot(left)), ...swept.stuck];
    }
    else
        unseen.push(...closed.map(({ folder }) => folder));
    reportStuck(wiping, stuck);
    const text = 'Not searched for credentials, being a link or closed to this user';
    wiping.reportAny('wipe-left', text, [...new Set(unseen)]);
    return removed;
}
/** Removes the credentials in HOME, and ends the agents that earlier jobs loaded with keys. */
async function wipeCredentials(wiping) {
    const { home, uid, scopes } = wiping;
    const worker = requireWorker(wiping);
    const isAgent = (top) => top.uid === uid && AGENTS.includes(top.name);
    const agents = isLinux && !scopes.includes('processes') ? await wipeProcesses(wiping, isAgent) : 0;
    const sharing = jobsSharingHome(worker, home, uid);
    if (sharing.length === 0)
        return agents + (await wipeFiles(wiping));
    wiping.report('wipe-shared', `Credentials in ${home} stay: ${jobNames(sharing)} may be using them.`);
    return agents;
}

;// CONCATENATED MODULE: ./.build/steps/wipe/work-folder.js
// The scopes that empty the runner's folders: the workspace, its siblings and the tool cache.












const RUNNERS_OWN = /^_(actions|diag|pipelinemapping|temp|tool|update(\.sh|\.cmd)?)$/i;
/** Whether an entry of the work folder is the runner's, or the file system's, and not a repository's. */
function isReserved(name) {
    return RUNNERS_OWN.test(name) || name === 'lost+found' || isTrash(name);
}
/** Tells whether a real path is or holds one of `others`, the runner's own files or HOME. */
function holdsAnyOf({ worker, home }, others) {
    const runnerFiles = worker ? ['bin', 'externals'].map((name) => `${worker.runnerDir}/${name}`) : [];
    const vital = [...others, ...runnerFiles, home].map(realPathOf);
    return (path) => vital.some((folder) => stepsBelow(path, folder));
}
function refuseSharedWorkFolder({ worker, workFolder, hosted, moment }) {
    if (!worker || hosted || !isLinux)
        return;
    const sharing = otherJobs(worker).filter((job) => isSameFolder(job, job.workFolder, workFolder));
    if (sharing.length === 0)
        return;
    const seen = `The work folder ${workFolder} is also in use by ${jobNames(sharing)}, so nothing in it was deleted.`;
    // At a job's end that is the runner's next job, which does its own wipe.
    throw new FactError([{ id: 'wipe-shared', severity: moment === 'end' ? 'notice' : 'error', seen }]);
}
/** False too when it cannot be read. */
const isEmpty = (folder) => errors_tryTo(() => folder.list())?.length === 0;
const isWritable = (folder) => may(folder.at('.'), external_node_fs_namespaceObject.constants.R_OK | external_node_fs_namespaceObject.constants.W_OK | external_node_fs_namespaceObject.constants.X_OK);
/** Opens an entry for a look. Undefined when it is no folder, or is closed to this user. */
function peek(parent, name, look) {
    return errors_tryTo(() => parent.open(name).within(look));
}
/** Closes the folder afterwards. One that is missing has nothing to remove. */
async function emptying(folder, empty) {
    try {
        return folder ? await empty(folder) : 0;
    }
    finally {
        folder?.close();
    }
}
/** The names that lead from the work folder to the workspace. */
function workspaceSteps({ workspace, workFolder }) {
    if (!workspace)
        throw unsafePath('GITHUB_WORKSPACE is not set.');
    if (!workFolder)
        throw unsafePath("RUNNER_TEMP is not set, so the runner's work folder is not known.");
    const unsafe = (fault) => unsafePath(`GITHUB_WORKSPACE, ${workspace}, ${fault}.`);
    const steps = workspace.split(/[/\\]/).includes('..') ? undefined : stepsBelow(workFolder, workspace);
    if (!steps?.[0])
        throw unsafe(`is not inside the runner's work folder, ${workFolder}`);
    if (isReserved(steps[0]))
        throw unsafe(`is in the runner's own ${steps[0]}`);
    // The runner makes two levels, and the first version of actions/checkout can add more. act makes one.
    if (steps.length > 1 || steps[0] === 'hostexecutor')
        return steps;
    throw unsafe(`is not of the form ${workFolder}/NAME/NAME`);
}
/** `chown -R` in a container takes the folder itself, and the next checkout could not write to it. */
async function takeBack({ uid, dryRun, askRoot, report }, workspace) {
    if (isWindows || dryRun || isWritable(workspace))
        return;
    const path = textOf(workspace.path);
    const swept = workspace.stat().uid === uid ? undefined : await askRoot({ handBack: [path] });
    const { uid: owner, mode } = workspace.stat();
    if (owner === uid)
        workspace.chmod(mode | 0o700);
    else {
        const seen = `The workspace ${path} belongs to uid ${owner}, and the job cannot write to it. Root did not hand it back: ${swept?.failure ?? "the runner's jobguard is older than this one"}.`;
        const fix = `An admin runs \`sudo chown ${uid} ${path}\`. jobguard does so itself where the runner's user has sudo, or where it is installed and jobs can use containers.`;
        report('wipe-incomplete', seen, { fix });
    }
}
/** A worker that is killed leaves `_temp` full, and the scripts in it have the job's secrets written out. */
function wipeTemp(wiping) {
    const { worker, moment, dryRun } = wiping;
    if (moment !== 'end' || !worker || dryRun || isAlive(worker))
        return;
    // The next worker may appear at any moment, and then the folder is its own.
    const choose = byName(() => !proc_nextWorker(worker));
    const removal = folder_openPlace(wiping, 'workFolder', ['_temp'])?.within((temp) => removeAsUser(temp, { choose }));
    reportStuck(wiping, removal?.stuck ?? []);
}
/** The folder stays: it is the working directory of every step, and may be mounted. */
function wipeWorkspace(wiping) {
    wipeTemp(wiping);
    return emptying(folder_openPlace(wiping, 'workFolder', workspaceSteps(wiping)), async (workspace) => {
        if (holdsAnyOf(wiping, [wiping.toolCache])(textOf(workspace.path)))
            throw unsafePath(`GITHUB_WORKSPACE, ${wiping.workspace}, holds the runner, its HOME or its tool cache.`);
        if (isEmpty(workspace) && isWritable(workspace))
            return 0;
        refuseSharedWorkFolder(wiping);
        await takeBack(wiping, workspace);
        return clear(wiping, workspace, wiping.keep);
    });
}
const fold = (name = '') => (isLinux ? name : name.toLowerCase());
/** Removes other repositories' folders, and whatever lies next to this job's workspace. */
function wipeSiblings(wiping) {
    const steps = workspaceSteps(wiping);
    // act makes a new folder for each job, with its own files beside the workspace.
    return emptying(steps.length > 1 ? folder_openPlace(wiping, 'workFolder') : undefined, async (work) => {
        refuseSharedWorkFolder(wiping);
        const isVital = holdsAnyOf(wiping, [wiping.toolCache]);
        // The runner has a record of each repository, in _PipelineMapping/OWNER/NAME.
        const recorded = (owners) => owners.list().flatMap((owner) => owners.open(owner).within((names) => names.list()));
        // A folder loses its shape as it is deleted, so the first look decides.
        const repositories = new Set(peek(work, '_PipelineMapping', recorded));
        const unknown = new Set();
        const removed = await clear(wiping, work, (path, parent, name) => {
            const full = textOf(parent.pathOf(name));
            if (fold(path.at(-1)) === fold(steps[path.length - 1]))
                return path.length < steps.length && parent.entry(name)?.isDirectory() ? 'look' : 'keep';
            if (isVital(full) || (path.length === 1 && isReserved(name)))
                return 'keep';
            if (path.length > 1 || repositories.has(name))
                return 'remove';
            // The runner makes NAME/NAME. A work folder can be any folder, so other things in it may be an admin's.
            if (peek(work, name, (folder) => !folder.entry('.runner') && folder.entry(name)))
                repositories.add(name);
            else
                unknown.add(full);
            return repositories.has(name) ? 'remove' : 'keep';
        });
        wiping.reportAny('wipe-left', "In the work folder, but not a repository's folder", [...unknown]);
        return removed;
    });
}
/** Setup actions only use NAME/VERSION/ARCH when ARCH.complete is beside it. */
function isTool(tool) {
    const isVersion = (version) => version.list().some((entry) => entry.endsWith('.complete'));
    return tool.list().some((entry) => tool.entry(entry)?.isDirectory() && tool.open(entry).within(isVersion));
}
function wipeToolCache(wiping) {
    const { toolCache, workFolder, workspace, uid, report, reportAny } = wiping;
    const worker = requireWorker(wiping);
    return emptying(folder_openPlace(wiping, 'toolCache'), async (cache) => {
        const path = textOf(cache.path);
        if (holdsAnyOf(wiping, [workFolder, workspace])(path))
            throw unsafePath(`The tool cache, ${toolCache}, holds the runner, its HOME or its work.`);
        if (isEmpty(cache))
            return 0;
        const usual = stepsBelow(realPathOf(workFolder), path)?.join() === '_tool';
        const sharing = otherJobs(worker).filter((job) => job.toolCache ? isSameFolder(job, job.toolCache, path) : !usual);
        if (sharing.length > 0) {
            report('wipe-shared', `The tool cache ${toolCache} stays: ${jobNames(sharing)} may be using it.`);
            return 0;
        }
        // RUNNER_TOOL_CACHE can name any folder, and jobs can write the `.env` that sets it.
        const names = usual ? [] : cache.list().filter((name) => name !== 'lost+found');
        const tools = names.filter((name) => peek(cache, name, isTool) && (uid < 0 || cache.entry(name)?.uid === uid));
        const choose = byName((name) => (usual ? name !== 'lost+found' : tools.includes(name)));
        const removed = await clear(wiping, cache, choose);
        const left = names.filter((name) => !tools.includes(name)).map((name) => textOf(cache.pathOf(name)));
        reportAny('wipe-left', "In the tool cache, but not a tool that the runner's user installed", left);
        return removed;
    });
}

;// CONCATENATED MODULE: ./.build/steps/wipe/wipe.js









// What runs goes first, or it could write the files again.
const SCOPES = [
    ['containers', wipeContainers],
    ['processes', wipeProcesses],
    ['credentials', wipeCredentials],
    ['workspace', wipeWorkspace],
    ['siblings', wipeSiblings],
    ['tool-cache', wipeToolCache],
];
const ON_HOSTED = ['workspace', 'siblings'];
const LINUX_ONLY = ['containers', 'processes'];
/** Runs each scope of the request. One that fails does not hold up the others. It never rejects. */
async function wipe(request) {
    const { scopes, dryRun, hosted } = request;
    const { findings, wiped } = { findings: [], wiped: [] };
    const wiping = {
        ...request,
        askRoot: (sweep) => request
            .sweep({ targets: [], processes: [], dryRun, background: false, ...sweep })
            .catch((error) => ({ removed: 0, stuck: [], failure: errors_messageOf(error) })),
        report: (id, seen, detail) => findings.push(wipeFinding(id, seen, detail)),
        reportAny(id, text, items, { note = '', ...detail } = {}) {
            if (items.length > 0)
                wiping.report(id, `${text}: ${listing(items)}.${note}`, detail);
        },
    };
    const needless = hosted ? scopes.filter((scope) => !ON_HOSTED.includes(scope)) : [];
    wiping.reportAny('wipe-not-needed', 'Left out', needless);
    // A work folder that cannot be opened is reported by the scopes that need it.
    if (scopes.length > 0)
        await collectTrash(wiping).catch(() => undefined);
    for (const [scope, run] of SCOPES) {
        if (!scopes.includes(scope) || needless.includes(scope))
            continue;
        try {
            if (!isLinux && LINUX_ONLY.includes(scope))
                throw unsupported(scope, 'it needs Linux');
            wiped.push({ scope, removed: await run({ ...wiping, scope }) });
        }
        catch (error) {
            if (error instanceof FactError)
                findings.push(...error.facts);
            else
                wiping.report('wipe-incomplete', `The ${scope} scope failed: ${errors_messageOf(error)}`);
        }
    }
    return { findings, wiped };
}
/** Only the workspace comes from the job, and the wipe refuses one outside the recorded work folder. */
function wipeRequestOf(job, plan, moment) {
    const { runner, hook, owner } = job;
    if (!runner || !hook)
        throw refusal('The hook has not admitted this job.');
    const { dir: runnerDir, workFolder, toolCache, account } = runner;
    const place = { workspace: hook.workspace, workFolder, toolCache, home: account.home, uid: account.uid };
    const installed = { sudo: hook.waysToRoot.sudo };
    return { ...plan, ...place, worker: { ...owner, runnerDir }, hosted: false, moment, installed };
}

;// CONCATENATED MODULE: ./.build/entry/delegate.js







const supervisor = serveParent('delegate', {
    inspect: inspect,
    snapshot: userSnapshot,
    wipeJob: ({ job, plan, moment }) => wipe({ ...wipeRequestOf(job, plan, moment), sweep: (sweep) => supervisor('sweep', sweep) }),
    verify: verifyAsJob,
    readEnv: readEnv,
    settleLogins: settleNotedLogins,
    scrubKept: scrubKept,
    removeLogs: removeLogs,
    keepHook: keepHook,
    printNodes: printNodes,
    changedNodes: changedNodes,
    replaceNodes: replaceNodes,
});

module.exports = __webpack_exports__;
/******/ })()
;