/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 916:
/***/ ((__unused_webpack_module, exports) => {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 6:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";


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

"use strict";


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

"use strict";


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

"use strict";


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

"use strict";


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

"use strict";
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


/***/ }),

/***/ 770:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = __nccwpck_require__(218);


/***/ }),

/***/ 218:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

"use strict";
var __webpack_unused_export__;


var net = __nccwpck_require__(278);
var tls = __nccwpck_require__(756);
var http = __nccwpck_require__(611);
var https = __nccwpck_require__(692);
var events = __nccwpck_require__(434);
var assert = __nccwpck_require__(613);
var util = __nccwpck_require__(23);


exports.httpOverHttp = httpOverHttp;
exports.httpsOverHttp = httpsOverHttp;
exports.httpOverHttps = httpOverHttps;
exports.httpsOverHttps = httpsOverHttps;


function httpOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  return agent;
}

function httpsOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}

function httpOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  return agent;
}

function httpsOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}


function TunnelingAgent(options) {
  var self = this;
  self.options = options || {};
  self.proxyOptions = self.options.proxy || {};
  self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
  self.requests = [];
  self.sockets = [];

  self.on('free', function onFree(socket, host, port, localAddress) {
    var options = toOptions(host, port, localAddress);
    for (var i = 0, len = self.requests.length; i < len; ++i) {
      var pending = self.requests[i];
      if (pending.host === options.host && pending.port === options.port) {
        // Detect the request to connect same origin server,
        // reuse the connection.
        self.requests.splice(i, 1);
        pending.request.onSocket(socket);
        return;
      }
    }
    socket.destroy();
    self.removeSocket(socket);
  });
}
util.inherits(TunnelingAgent, events.EventEmitter);

TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
  var self = this;
  var options = mergeOptions({request: req}, self.options, toOptions(host, port, localAddress));

  if (self.sockets.length >= this.maxSockets) {
    // We are over limit so we'll add it to the queue.
    self.requests.push(options);
    return;
  }

  // If we are under maxSockets create a new one.
  self.createSocket(options, function(socket) {
    socket.on('free', onFree);
    socket.on('close', onCloseOrRemove);
    socket.on('agentRemove', onCloseOrRemove);
    req.onSocket(socket);

    function onFree() {
      self.emit('free', socket, options);
    }

    function onCloseOrRemove(err) {
      self.removeSocket(socket);
      socket.removeListener('free', onFree);
      socket.removeListener('close', onCloseOrRemove);
      socket.removeListener('agentRemove', onCloseOrRemove);
    }
  });
};

TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
  var self = this;
  var placeholder = {};
  self.sockets.push(placeholder);

  var connectOptions = mergeOptions({}, self.proxyOptions, {
    method: 'CONNECT',
    path: options.host + ':' + options.port,
    agent: false,
    headers: {
      host: options.host + ':' + options.port
    }
  });
  if (options.localAddress) {
    connectOptions.localAddress = options.localAddress;
  }
  if (connectOptions.proxyAuth) {
    connectOptions.headers = connectOptions.headers || {};
    connectOptions.headers['Proxy-Authorization'] = 'Basic ' +
        new Buffer(connectOptions.proxyAuth).toString('base64');
  }

  debug('making CONNECT request');
  var connectReq = self.request(connectOptions);
  connectReq.useChunkedEncodingByDefault = false; // for v0.6
  connectReq.once('response', onResponse); // for v0.6
  connectReq.once('upgrade', onUpgrade);   // for v0.6
  connectReq.once('connect', onConnect);   // for v0.7 or later
  connectReq.once('error', onError);
  connectReq.end();

  function onResponse(res) {
    // Very hacky. This is necessary to avoid http-parser leaks.
    res.upgrade = true;
  }

  function onUpgrade(res, socket, head) {
    // Hacky.
    process.nextTick(function() {
      onConnect(res, socket, head);
    });
  }

  function onConnect(res, socket, head) {
    connectReq.removeAllListeners();
    socket.removeAllListeners();

    if (res.statusCode !== 200) {
      debug('tunneling socket could not be established, statusCode=%d',
        res.statusCode);
      socket.destroy();
      var error = new Error('tunneling socket could not be established, ' +
        'statusCode=' + res.statusCode);
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    if (head.length > 0) {
      debug('got illegal response body from proxy');
      socket.destroy();
      var error = new Error('got illegal response body from proxy');
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    debug('tunneling connection has established');
    self.sockets[self.sockets.indexOf(placeholder)] = socket;
    return cb(socket);
  }

  function onError(cause) {
    connectReq.removeAllListeners();

    debug('tunneling socket could not be established, cause=%s\n',
          cause.message, cause.stack);
    var error = new Error('tunneling socket could not be established, ' +
                          'cause=' + cause.message);
    error.code = 'ECONNRESET';
    options.request.emit('error', error);
    self.removeSocket(placeholder);
  }
};

TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
  var pos = this.sockets.indexOf(socket)
  if (pos === -1) {
    return;
  }
  this.sockets.splice(pos, 1);

  var pending = this.requests.shift();
  if (pending) {
    // If we have pending requests and a socket gets closed a new one
    // needs to be created to take over in the pool for the one that closed.
    this.createSocket(pending, function(socket) {
      pending.request.onSocket(socket);
    });
  }
};

function createSecureSocket(options, cb) {
  var self = this;
  TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
    var hostHeader = options.request.getHeader('host');
    var tlsOptions = mergeOptions({}, self.options, {
      socket: socket,
      servername: hostHeader ? hostHeader.replace(/:.*$/, '') : options.host
    });

    // 0 is dummy port for v0.6
    var secureSocket = tls.connect(0, tlsOptions);
    self.sockets[self.sockets.indexOf(socket)] = secureSocket;
    cb(secureSocket);
  });
}


function toOptions(host, port, localAddress) {
  if (typeof host === 'string') { // since v0.10
    return {
      host: host,
      port: port,
      localAddress: localAddress
    };
  }
  return host; // for v0.11 or later
}

function mergeOptions(target) {
  for (var i = 1, len = arguments.length; i < len; ++i) {
    var overrides = arguments[i];
    if (typeof overrides === 'object') {
      var keys = Object.keys(overrides);
      for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
        var k = keys[j];
        if (overrides[k] !== undefined) {
          target[k] = overrides[k];
        }
      }
    }
  }
  return target;
}


var debug;
if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
  debug = function() {
    var args = Array.prototype.slice.call(arguments);
    if (typeof args[0] === 'string') {
      args[0] = 'TUNNEL: ' + args[0];
    } else {
      args.unshift('TUNNEL:');
    }
    console.error.apply(console, args);
  }
} else {
  debug = function() {};
}
__webpack_unused_export__ = debug; // for test


/***/ }),

/***/ 235:
/***/ ((module) => {

"use strict";
module.exports = require("../tldts/index.js");

/***/ }),

/***/ 333:
/***/ ((module) => {

"use strict";
module.exports = require("../yaml/index.js");

/***/ }),

/***/ 613:
/***/ ((module) => {

"use strict";
module.exports = require("assert");

/***/ }),

/***/ 434:
/***/ ((module) => {

"use strict";
module.exports = require("events");

/***/ }),

/***/ 611:
/***/ ((module) => {

"use strict";
module.exports = require("http");

/***/ }),

/***/ 692:
/***/ ((module) => {

"use strict";
module.exports = require("https");

/***/ }),

/***/ 278:
/***/ ((module) => {

"use strict";
module.exports = require("net");

/***/ }),

/***/ 474:
/***/ ((module) => {

"use strict";
module.exports = require("node:events");

/***/ }),

/***/ 756:
/***/ ((module) => {

"use strict";
module.exports = require("tls");

/***/ }),

/***/ 23:
/***/ ((module) => {

"use strict";
module.exports = require("util");

/***/ }),

/***/ 280:
/***/ (function(module) {

(function (root) {
    'use strict';
    // A list of regular expressions that match arbitrary IPv4 addresses,
    // for which a number of weird notations exist.
    // Note that an address like 0010.0xa5.1.1 is considered legal.
    const ipv4Part = '(0?\\d+|0x[a-f0-9]+)';
    const ipv4Regexes = {
        fourOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, 'i'),
        threeOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, 'i'),
        twoOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}$`, 'i'),
        longValue: new RegExp(`^${ipv4Part}$`, 'i')
    };

    // Regular Expression for checking Octal numbers
    const octalRegex = new RegExp(`^0[0-7]+$`, 'i');
    const hexRegex = new RegExp(`^0x[a-f0-9]+$`, 'i');

    const zoneIndex = '%[0-9a-z]{1,}';

    // IPv6-matching regular expressions.
    // For IPv6, the task is simpler: it is enough to match the colon-delimited
    // hexadecimal IPv6 and a transitional variant with dotted-decimal IPv4 at
    // the end.
    const ipv6Part = '(?:[0-9a-f]+::?)+';
    const ipv6Regexes = {
        zoneIndex: new RegExp(zoneIndex, 'i'),
        'native': new RegExp(`^(::)?(${ipv6Part})?([0-9a-f]+)?(::)?(${zoneIndex})?$`, 'i'),
        deprecatedTransitional: new RegExp(`^(?:::)(${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?)$`, 'i'),
        transitional: new RegExp(`^((?:${ipv6Part})|(?:::)(?:${ipv6Part})?)${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?$`, 'i')
    };

    // Expand :: in an IPv6 address or address part consisting of `parts` groups.
    function expandIPv6 (string, parts) {
        // More than one '::' means invalid address
        if (string.indexOf('::') !== string.lastIndexOf('::')) {
            return null;
        }

        let colonCount = 0;
        let lastColon = -1;
        let zoneId = (string.match(ipv6Regexes.zoneIndex) || [])[0];
        let replacement, replacementCount;

        // Remove zone index and save it for later
        if (zoneId) {
            zoneId = zoneId.substring(1);
            string = string.replace(/%.+$/, '');
        }

        // How many parts do we already have?
        while ((lastColon = string.indexOf(':', lastColon + 1)) >= 0) {
            colonCount++;
        }

        // 0::0 is two parts more than ::
        if (string.substr(0, 2) === '::') {
            colonCount--;
        }

        if (string.substr(-2, 2) === '::') {
            colonCount--;
        }

        // An address must not contain more separators than available parts,
        // and :: must compress at least one part.
        if (colonCount >= parts) {
            return null;
        }

        // replacement = ':' + '0:' * (parts - colonCount)
        replacementCount = parts - colonCount;
        replacement = ':';
        while (replacementCount--) {
            replacement += '0:';
        }

        // Insert the missing zeroes
        string = string.replace('::', replacement);

        // Trim any garbage which may be hanging around if :: was at the edge in
        // the source string
        if (string[0] === ':') {
            string = string.slice(1);
        }

        if (string[string.length - 1] === ':') {
            string = string.slice(0, -1);
        }

        parts = (function () {
            const ref = string.split(':');
            const results = [];

            for (let i = 0; i < ref.length; i++) {
                results.push(ref[i].length > 4 ? NaN : parseInt(ref[i], 16));
            }

            return results;
        })();

        return {
            parts: parts,
            zoneId: zoneId
        };
    }

    // A generic CIDR (Classless Inter-Domain Routing) RFC1518 range matcher.
    function matchCIDR (first, second, partSize, cidrBits) {
        if (first.length !== second.length) {
            throw new Error('ipaddr: cannot match CIDR for objects with different lengths');
        }

        let part = 0;
        let shift;

        while (cidrBits > 0) {
            shift = partSize - cidrBits;
            if (shift < 0) {
                shift = 0;
            }

            if (first[part] >> shift !== second[part] >> shift) {
                return false;
            }

            cidrBits -= partSize;
            part += 1;
        }

        return true;
    }

    function parseIntAuto (string) {
        // Hexadecimal base 16 (0x#)
        if (hexRegex.test(string)) {
            return parseInt(string, 16);
        }
        // While octal representation is discouraged by ECMAScript 3
        // and forbidden by ECMAScript 5, we silently allow it to
        // work only if the rest of the string has numbers less than 8.
        if (string[0] === '0' && !isNaN(parseInt(string[1], 10))) {
        if (octalRegex.test(string)) {
            return parseInt(string, 8);
        }
            throw new Error(`ipaddr: cannot parse ${string} as octal`);
        }
        // Always include the base 10 radix!
        return parseInt(string, 10);
    }

    function padPart (part, length) {
        while (part.length < length) {
            part = `0${part}`;
        }

        return part;
    }

    const ipaddr = {};

    // An IPv4 address (RFC791).
    ipaddr.IPv4 = (function () {
        // Constructs a new IPv4 address from an array of four octets
        // in network order (MSB first)
        // Verifies the input.
        function IPv4 (octets) {
            if (octets.length !== 4) {
                throw new Error('ipaddr: ipv4 octet count should be 4');
            }

            let i, octet;

            for (i = 0; i < octets.length; i++) {
                octet = octets[i];
                if (!((0 <= octet && octet <= 255))) {
                    throw new Error('ipaddr: ipv4 octet should fit in 8 bits');
                }
            }

            this.octets = octets;
        }

        // Special IPv4 address ranges.
        // See also https://en.wikipedia.org/wiki/Reserved_IP_addresses
        IPv4.prototype.SpecialRanges = {
            unspecified: [[new IPv4([0, 0, 0, 0]), 8]],
            broadcast: [[new IPv4([255, 255, 255, 255]), 32]],
            // RFC3171
            multicast: [[new IPv4([224, 0, 0, 0]), 4]],
            // RFC3927
            linkLocal: [[new IPv4([169, 254, 0, 0]), 16]],
            // RFC5735
            loopback: [[new IPv4([127, 0, 0, 0]), 8]],
            // RFC6598
            carrierGradeNat: [[new IPv4([100, 64, 0, 0]), 10]],
            // RFC1918
            'private': [
                [new IPv4([10, 0, 0, 0]), 8],
                [new IPv4([172, 16, 0, 0]), 12],
                [new IPv4([192, 168, 0, 0]), 16]
            ],
            // Reserved and testing-only ranges; RFCs 5735, 5737, 2544, 1700
            reserved: [
                [new IPv4([192, 0, 0, 0]), 24],
                [new IPv4([192, 0, 2, 0]), 24],
                [new IPv4([192, 88, 99, 0]), 24],
                [new IPv4([198, 18, 0, 0]), 15],
                [new IPv4([198, 51, 100, 0]), 24],
                [new IPv4([203, 0, 113, 0]), 24],
                [new IPv4([240, 0, 0, 0]), 4]
            ],
            // RFC7534, RFC7535
            as112: [
                [new IPv4([192, 175, 48, 0]), 24],
                [new IPv4([192, 31, 196, 0]), 24],
            ],
            // RFC7450
            amt: [
                [new IPv4([192, 52, 193, 0]), 24],
            ],
        };

        // The 'kind' method exists on both IPv4 and IPv6 classes.
        IPv4.prototype.kind = function () {
            return 'ipv4';
        };

        // Checks if this address matches other one within given CIDR range.
        IPv4.prototype.match = function (other, cidrRange) {
            let ref;
            if (cidrRange === undefined) {
                ref = other;
                other = ref[0];
                cidrRange = ref[1];
            }

            if (other.kind() !== 'ipv4') {
                throw new Error('ipaddr: cannot match ipv4 address with non-ipv4 one');
            }

            return matchCIDR(this.octets, other.octets, 8, cidrRange);
        };

        // returns a number of leading ones in IPv4 address, making sure that
        // the rest is a solid sequence of 0's (valid netmask)
        // returns either the CIDR length or null if mask is not valid
        IPv4.prototype.prefixLengthFromSubnetMask = function () {
            let cidr = 0;
            // non-zero encountered stop scanning for zeroes
            let stop = false;
            // number of zeroes in octet
            const zerotable = {
                0: 8,
                128: 7,
                192: 6,
                224: 5,
                240: 4,
                248: 3,
                252: 2,
                254: 1,
                255: 0
            };
            let i, octet, zeros;

            for (i = 3; i >= 0; i -= 1) {
                octet = this.octets[i];
                if (octet in zerotable) {
                    zeros = zerotable[octet];
                    if (stop && zeros !== 0) {
                        return null;
                    }

                    if (zeros !== 8) {
                        stop = true;
                    }

                    cidr += zeros;
                } else {
                    return null;
                }
            }

            return 32 - cidr;
        };

        // Checks if the address corresponds to one of the special ranges.
        IPv4.prototype.range = function () {
            return ipaddr.subnetMatch(this, this.SpecialRanges);
        };

        // Returns an array of byte-sized values in network order (MSB first)
        IPv4.prototype.toByteArray = function () {
            return this.octets.slice(0);
        };

        // Converts this IPv4 address to an IPv4-mapped IPv6 address.
        IPv4.prototype.toIPv4MappedAddress = function () {
            return ipaddr.IPv6.parse(`::ffff:${this.toString()}`);
        };

        // Symmetrical method strictly for aligning with the IPv6 methods.
        IPv4.prototype.toNormalizedString = function () {
            return this.toString();
        };

        // Returns the address in convenient, decimal-dotted format.
        IPv4.prototype.toString = function () {
            return this.octets.join('.');
        };

        return IPv4;
    })();

    // A utility function to return broadcast address given the IPv4 interface and prefix length in CIDR notation
    ipaddr.IPv4.broadcastAddressFromCIDR = function (string) {

        try {
            const cidr = this.parseCIDR(string);
            const ipInterfaceOctets = cidr[0].toByteArray();
            const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
            const octets = [];
            let i = 0;
            while (i < 4) {
                // Broadcast address is bitwise OR between ip interface and inverted mask
                octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
                i++;
            }

            return new this(octets);
        } catch (e) {
            throw new Error('ipaddr: the address does not have IPv4 CIDR format', { cause: e });
        }
    };

    // Checks if a given string is formatted like IPv4 address.
    ipaddr.IPv4.isIPv4 = function (string) {
        return this.parser(string) !== null;
    };

    // Checks if a given string is a valid IPv4 address.
    ipaddr.IPv4.isValid = function (string) {
        try {
            new this(this.parser(string));
            return true;
        } catch {
            return false;
        }
    };

    // Checks if a given string is a valid IPv4 address in CIDR notation.
    ipaddr.IPv4.isValidCIDR = function (string) {
        try {
            this.parseCIDR(string);
            return true;
        } catch {
            return false;
        }
    };

    // Checks if a given string is a full four-part IPv4 Address.
    ipaddr.IPv4.isValidFourPartDecimal = function (string) {
        if (ipaddr.IPv4.isValid(string) && string.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/)) {
            return true;
        } else {
            return false;
        }
    };

    // Checks if a given string is a full four-part IPv4 Address with CIDR prefix.
    ipaddr.IPv4.isValidCIDRFourPartDecimal = function (string) {
        const match = string.match(/^(.+)\/(\d+)$/);

        if (!ipaddr.IPv4.isValidCIDR(string) || !match) {
            return false;
        }

        return ipaddr.IPv4.isValidFourPartDecimal(match[1]);
    };

    // A utility function to return network address given the IPv4 interface and prefix length in CIDR notation
    ipaddr.IPv4.networkAddressFromCIDR = function (string) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;

        try {
            cidr = this.parseCIDR(string);
            ipInterfaceOctets = cidr[0].toByteArray();
            subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
            octets = [];
            i = 0;
            while (i < 4) {
                // Network address is bitwise AND between ip interface and mask
                octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
                i++;
            }

            return new this(octets);
        } catch (e) {
            throw new Error('ipaddr: the address does not have IPv4 CIDR format', { cause: e });
        }
    };

    // Tries to parse and validate a string with IPv4 address.
    // Throws an error if it fails.
    ipaddr.IPv4.parse = function (string) {
        const parts = this.parser(string);

        if (parts === null) {
            throw new Error('ipaddr: string is not formatted like an IPv4 Address');
        }

        return new this(parts);
    };

    // Parses the string as an IPv4 Address with CIDR Notation.
    ipaddr.IPv4.parseCIDR = function (string) {
        let match;

        if ((match = string.match(/^(.+)\/(\d+)$/))) {
            const maskLength = parseInt(match[2]);
            if (maskLength >= 0 && maskLength <= 32) {
                const parsed = [this.parse(match[1]), maskLength];
                Object.defineProperty(parsed, 'toString', {
                    value: function () {
                        return this.join('/');
                    }
                });
                return parsed;
            }
        }

        throw new Error('ipaddr: string is not formatted like an IPv4 CIDR range');
    };

    // Classful variants (like a.b, where a is an octet, and b is a 24-bit
    // value representing last three octets; this corresponds to a class C
    // address) are omitted due to classless nature of modern Internet.
    ipaddr.IPv4.parser = function (string) {
        let match, part, value;

        // parseInt recognizes all that octal & hexadecimal weirdness for us
        if ((match = string.match(ipv4Regexes.fourOctet))) {
            return (function () {
                const ref = match.slice(1, 6);
                const results = [];

                for (let i = 0; i < ref.length; i++) {
                    part = ref[i];
                    results.push(parseIntAuto(part));
                }

                return results;
            })();
        } else if ((match = string.match(ipv4Regexes.longValue))) {
            value = parseIntAuto(match[1]);
            if (value > 0xffffffff || value < 0) {
                throw new Error('ipaddr: address outside defined range');
            }

            return ((function () {
                const results = [];
                let shift;

                for (shift = 0; shift <= 24; shift += 8) {
                    results.push((value >> shift) & 0xff);
                }

                return results;
            })()).reverse();
        } else if ((match = string.match(ipv4Regexes.twoOctet))) {
            return (function () {
                const ref = match.slice(1, 4);
                const results = [];

                value = parseIntAuto(ref[1]);
                if (value > 0xffffff || value < 0) {
                    throw new Error('ipaddr: address outside defined range');
                }

                results.push(parseIntAuto(ref[0]));
                results.push((value >> 16) & 0xff);
                results.push((value >>  8) & 0xff);
                results.push( value        & 0xff);

                return results;
            })();
        } else if ((match = string.match(ipv4Regexes.threeOctet))) {
            return (function () {
                const ref = match.slice(1, 5);
                const results = [];

                value = parseIntAuto(ref[2]);
                if (value > 0xffff || value < 0) {
                    throw new Error('ipaddr: address outside defined range');
                }

                results.push(parseIntAuto(ref[0]));
                results.push(parseIntAuto(ref[1]));
                results.push((value >> 8) & 0xff);
                results.push( value       & 0xff);

                return results;
            })();
        } else {
            return null;
        }
    };

    // A utility function to return subnet mask in IPv4 format given the prefix length
    ipaddr.IPv4.subnetMaskFromPrefixLength = function (prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 32) {
            throw new Error('ipaddr: invalid IPv4 prefix length');
        }

        const octets = [0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);

        while (j < filledOctetCount) {
            octets[j] = 255;
            j++;
        }

        if (filledOctetCount < 4) {
            octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - (prefix % 8);
        }

        return new this(octets);
    };

    // An IPv6 address (RFC2460)
    ipaddr.IPv6 = (function () {
        // Constructs an IPv6 address from an array of eight 16 - bit parts
        // or sixteen 8 - bit parts in network order(MSB first).
        // Throws an error if the input is invalid.
        function IPv6 (parts, zoneId) {
            let i, part;

            if (parts.length === 16) {
                this.parts = [];
                for (i = 0; i <= 14; i += 2) {
                    this.parts.push((parts[i] << 8) | parts[i + 1]);
                }
            } else if (parts.length === 8) {
                this.parts = parts;
            } else {
                throw new Error('ipaddr: ipv6 part count should be 8 or 16');
            }

            for (i = 0; i < this.parts.length; i++) {
                part = this.parts[i];
                if (!((0 <= part && part <= 0xffff))) {
                    throw new Error('ipaddr: ipv6 part should fit in 16 bits');
                }
            }

            if (zoneId) {
                this.zoneId = zoneId;
            }
        }

        // Special IPv6 ranges
        IPv6.prototype.SpecialRanges = {
            // RFC4291, here and after
            unspecified: [new IPv6([0, 0, 0, 0, 0, 0, 0, 0]), 128],
            linkLocal: [new IPv6([0xfe80, 0, 0, 0, 0, 0, 0, 0]), 10],
            multicast: [new IPv6([0xff00, 0, 0, 0, 0, 0, 0, 0]), 8],
            loopback: [new IPv6([0, 0, 0, 0, 0, 0, 0, 1]), 128],
            uniqueLocal: [new IPv6([0xfc00, 0, 0, 0, 0, 0, 0, 0]), 7],
            ipv4Mapped: [new IPv6([0, 0, 0, 0, 0, 0xffff, 0, 0]), 96],
            // RFC3879
            deprecatedSiteLocal: [new IPv6([0xfec0, 0, 0, 0, 0, 0, 0, 0]), 10],
            // RFC6666
            discard: [new IPv6([0x100, 0, 0, 0, 0, 0, 0, 0]), 64],
            // RFC6145
            rfc6145: [new IPv6([0, 0, 0, 0, 0xffff, 0, 0, 0]), 96],
            rfc6052: [
                // RFC6052
                [new IPv6([0x64, 0xff9b, 0, 0, 0, 0, 0, 0]), 96],
                // RFC8215
                [new IPv6([0x64, 0xff9b, 0x1, 0, 0, 0, 0, 0]), 48],
            ],
            // RFC3056
            '6to4': [new IPv6([0x2002, 0, 0, 0, 0, 0, 0, 0]), 16],
            // RFC6052, RFC6146
            teredo: [new IPv6([0x2001, 0, 0, 0, 0, 0, 0, 0]), 32],
            // RFC5180
            benchmarking: [new IPv6([0x2001, 0x2, 0, 0, 0, 0, 0, 0]), 48],
            // RFC7450
            amt: [new IPv6([0x2001, 0x3, 0, 0, 0, 0, 0, 0]), 32],
            as112v6: [
                // RFC7535
                [new IPv6([0x2001, 0x4, 0x112, 0, 0, 0, 0, 0]), 48],
                // RFC7534
                [new IPv6([0x2620, 0x4f, 0x8000, 0, 0, 0, 0, 0]), 48],
            ],
            // RFC4843
            deprecatedOrchid: [new IPv6([0x2001, 0x10, 0, 0, 0, 0, 0, 0]), 28],
            // RFC7343
            orchid2: [new IPv6([0x2001, 0x20, 0, 0, 0, 0, 0, 0]), 28],
            // RFC9374
            droneRemoteIdProtocolEntityTags: [new IPv6([0x2001, 0x30, 0, 0, 0, 0, 0, 0]), 28],
            // RFC9602
            segmentRouting: [new IPv6([0x5f00, 0, 0, 0, 0, 0, 0, 0]), 16],
            reserved: [
                // RFC3849
                [new IPv6([0x2001, 0, 0, 0, 0, 0, 0, 0]), 23],
                // RFC2928
                [new IPv6([0x2001, 0xdb8, 0, 0, 0, 0, 0, 0]), 32],
                // RFC9637
                [new IPv6([0x3fff, 0, 0, 0, 0, 0, 0, 0]), 20],
            ],
        };

        // Checks if this address is an IPv4-mapped IPv6 address.
        IPv6.prototype.isIPv4MappedAddress = function () {
            return this.range() === 'ipv4Mapped';
        };

        // The 'kind' method exists on both IPv4 and IPv6 classes.
        IPv6.prototype.kind = function () {
            return 'ipv6';
        };

        // Checks if this address matches other one within given CIDR range.
        IPv6.prototype.match = function (other, cidrRange) {
            let ref;

            if (cidrRange === undefined) {
                ref = other;
                other = ref[0];
                cidrRange = ref[1];
            }

            if (other.kind() !== 'ipv6') {
                throw new Error('ipaddr: cannot match ipv6 address with non-ipv6 one');
            }

            return matchCIDR(this.parts, other.parts, 16, cidrRange);
        };

        // returns a number of leading ones in IPv6 address, making sure that
        // the rest is a solid sequence of 0's (valid netmask)
        // returns either the CIDR length or null if mask is not valid
        IPv6.prototype.prefixLengthFromSubnetMask = function () {
            let cidr = 0;
            // non-zero encountered stop scanning for zeroes
            let stop = false;
            // number of zeroes in octet
            const zerotable = {
                0: 16,
                32768: 15,
                49152: 14,
                57344: 13,
                61440: 12,
                63488: 11,
                64512: 10,
                65024: 9,
                65280: 8,
                65408: 7,
                65472: 6,
                65504: 5,
                65520: 4,
                65528: 3,
                65532: 2,
                65534: 1,
                65535: 0
            };
            let part, zeros;

            for (let i = 7; i >= 0; i -= 1) {
                part = this.parts[i];
                if (part in zerotable) {
                    zeros = zerotable[part];
                    if (stop && zeros !== 0) {
                        return null;
                    }

                    if (zeros !== 16) {
                        stop = true;
                    }

                    cidr += zeros;
                } else {
                    return null;
                }
            }

            return 128 - cidr;
        };


        // Checks if the address corresponds to one of the special ranges.
        IPv6.prototype.range = function () {
            return ipaddr.subnetMatch(this, this.SpecialRanges);
        };

        // Returns an array of byte-sized values in network order (MSB first)
        IPv6.prototype.toByteArray = function () {
            let part;
            const bytes = [];
            const ref = this.parts;
            for (let i = 0; i < ref.length; i++) {
                part = ref[i];
                bytes.push(part >> 8);
                bytes.push(part & 0xff);
            }

            return bytes;
        };

        // Returns the address in expanded format with all zeroes included, like
        // 2001:0db8:0008:0066:0000:0000:0000:0001
        IPv6.prototype.toFixedLengthString = function () {
            const addr = ((function () {
                const results = [];
                for (let i = 0; i < this.parts.length; i++) {
                    results.push(padPart(this.parts[i].toString(16), 4));
                }

                return results;
            }).call(this)).join(':');

            let suffix = '';

            if (this.zoneId) {
                suffix = `%${this.zoneId}`;
            }

            return addr + suffix;
        };

        // Converts this address to IPv4 address if it is an IPv4-mapped IPv6 address.
        // Throws an error otherwise.
        IPv6.prototype.toIPv4Address = function () {
            if (!this.isIPv4MappedAddress()) {
                throw new Error('ipaddr: trying to convert a generic ipv6 address to ipv4');
            }

            const ref = this.parts.slice(-2);
            const high = ref[0];
            const low = ref[1];

            return new ipaddr.IPv4([high >> 8, high & 0xff, low >> 8, low & 0xff]);
        };

        // Returns the address in expanded format with all zeroes included, like
        // 2001:db8:8:66:0:0:0:1
        //
        // Deprecated: use toFixedLengthString() instead.
        IPv6.prototype.toNormalizedString = function () {
            const addr = ((function () {
                const results = [];

                for (let i = 0; i < this.parts.length; i++) {
                    results.push(this.parts[i].toString(16));
                }

                return results;
            }).call(this)).join(':');

            let suffix = '';

            if (this.zoneId) {
                suffix = `%${this.zoneId}`;
            }

            return addr + suffix;
        };

        // Returns the address in compact, human-readable format like
        // 2001:db8:8:66::1
        // in line with RFC 5952 (see https://tools.ietf.org/html/rfc5952#section-4)
        IPv6.prototype.toRFC5952String = function () {
            const regex = /((^|:)(0(:|$)){2,})/g;
            // The zone identifier (RFC 4007) is not part of the address; match
            // against the address alone so a trailing zero run right before the
            // "%" suffix still gets compressed (RFC 5952, 4.2.2).
            let suffix = '';
            if (this.zoneId) {
                suffix = `%${this.zoneId}`;
            }
            const normalized = this.toNormalizedString();
            const string = normalized.slice(0, normalized.length - suffix.length);
            let bestMatchIndex = 0;
            let bestMatchLength = -1;
            let bestMatchGroups = -1;
            let match;

            while ((match = regex.exec(string))) {
                // Compare by the number of zero groups, not the matched length:
                // a run that is not at the start carries a leading ":" in the
                // match, so an equal-length run later in the address would
                // otherwise be preferred over the leftmost one (RFC 5952, 4.2.3).
                const groups = (match[0].match(/0/g) || []).length;
                if (groups > bestMatchGroups) {
                    bestMatchGroups = groups;
                    bestMatchIndex = match.index;
                    bestMatchLength = match[0].length;
                }
            }

            if (bestMatchLength < 0) {
                return string + suffix;
            }

            return `${string.substring(0, bestMatchIndex)}::${string.substring(bestMatchIndex + bestMatchLength)}${suffix}`;
        };

        // Returns the address in compact, human-readable format like
        // 2001:db8:8:66::1
        // Calls toRFC5952String under the hood.
        IPv6.prototype.toString = function () {
            return this.toRFC5952String();
        };

        return IPv6;

    })();

    // A utility function to return broadcast address given the IPv6 interface and prefix length in CIDR notation
    ipaddr.IPv6.broadcastAddressFromCIDR = function (string) {
        try {
            const cidr = this.parseCIDR(string);
            const ipInterfaceOctets = cidr[0].toByteArray();
            const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
            const octets = [];
            let i = 0;
            while (i < 16) {
                // Broadcast address is bitwise OR between ip interface and inverted mask
                octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
                i++;
            }

            return new this(octets);
        } catch (e) {
            throw new Error('ipaddr: the address does not have IPv6 CIDR format', { cause: e });
        }
    };

    // Checks if a given string is formatted like IPv6 address.
    ipaddr.IPv6.isIPv6 = function (string) {
        return this.parser(string) !== null;
    };

    // Checks to see if string is a valid IPv6 Address
    ipaddr.IPv6.isValid = function (string) {

        // Since IPv6.isValid is always called first, this shortcut
        // provides a substantial performance gain.
        if (typeof string === 'string' && string.indexOf(':') === -1) {
            return false;
        }

        try {
            const addr = this.parser(string);
            new this(addr.parts, addr.zoneId);
            return true;
        } catch {
            return false;
        }
    };

    // Checks if a given string is a valid IPv6 address in CIDR notation.
    ipaddr.IPv6.isValidCIDR = function (string) {

        // See note in IPv6.isValid
        if (typeof string === 'string' && string.indexOf(':') === -1) {
            return false;
        }

        try {
            this.parseCIDR(string);
            return true;
        } catch {
            return false;
        }
    };

    // A utility function to return network address given the IPv6 interface and prefix length in CIDR notation
    ipaddr.IPv6.networkAddressFromCIDR = function (string) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;

        try {
            cidr = this.parseCIDR(string);
            ipInterfaceOctets = cidr[0].toByteArray();
            subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
            octets = [];
            i = 0;
            while (i < 16) {
                // Network address is bitwise AND between ip interface and mask
                octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
                i++;
            }

            return new this(octets);
        } catch (e) {
            throw new Error('ipaddr: the address does not have IPv6 CIDR format', { cause: e });
        }
    };

    // Tries to parse and validate a string with IPv6 address.
    // Throws an error if it fails.
    ipaddr.IPv6.parse = function (string) {
        const addr = this.parser(string);

        if (addr === null) {
            throw new Error('ipaddr: string is not formatted like an IPv6 Address');
        }

        return new this(addr.parts, addr.zoneId);
    };

    ipaddr.IPv6.parseCIDR = function (string) {
        let maskLength, match, parsed;

        if ((match = string.match(/^(.+)\/(\d+)$/))) {
            maskLength = parseInt(match[2]);
            if (maskLength >= 0 && maskLength <= 128) {
                parsed = [this.parse(match[1]), maskLength];
                Object.defineProperty(parsed, 'toString', {
                    value: function () {
                        return this.join('/');
                    }
                });
                return parsed;
            }
        }

        throw new Error('ipaddr: string is not formatted like an IPv6 CIDR range');
    };

    // Parse an IPv6 address.
    ipaddr.IPv6.parser = function (string) {
        let addr, i, match, octet, octets, zoneId;

        if ((match = string.match(ipv6Regexes.deprecatedTransitional))) {
            return this.parser(`::ffff:${match[1]}`);
        }
        if (ipv6Regexes.native.test(string)) {
            return expandIPv6(string, 8);
        }
        if ((match = string.match(ipv6Regexes.transitional))) {
            zoneId = match[6] || '';
            addr = match[1]
            if (!match[1].endsWith('::')) {
                addr = addr.slice(0, -1)
            }
            addr = expandIPv6(addr + zoneId, 6);
            if (addr && addr.parts) {
                octets = [
                    parseInt(match[2]),
                    parseInt(match[3]),
                    parseInt(match[4]),
                    parseInt(match[5])
                ];
                for (i = 0; i < octets.length; i++) {
                    octet = octets[i];
                    if (!((0 <= octet && octet <= 255))) {
                        return null;
                    }
                }

                addr.parts.push(octets[0] << 8 | octets[1]);
                addr.parts.push(octets[2] << 8 | octets[3]);
                return {
                    parts: addr.parts,
                    zoneId: addr.zoneId
                };
            }
        }

        return null;
    };

    // A utility function to return subnet mask in IPv6 format given the prefix length
    ipaddr.IPv6.subnetMaskFromPrefixLength = function (prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 128) {
            throw new Error('ipaddr: invalid IPv6 prefix length');
        }

        const octets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);

        while (j < filledOctetCount) {
            octets[j] = 255;
            j++;
        }

        if (filledOctetCount < 16) {
            octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - (prefix % 8);
        }

        return new this(octets);
    };

    // Try to parse an array in network order (MSB first) for IPv4 and IPv6
    ipaddr.fromByteArray = function (bytes) {
        const length = bytes.length;

        if (length === 4) {
            return new ipaddr.IPv4(bytes);
        } else if (length === 16) {
            return new ipaddr.IPv6(bytes);
        } else {
            throw new Error('ipaddr: the binary input is neither an IPv6 nor IPv4 address');
        }
    };

    // Checks if the address is valid IP address
    ipaddr.isValid = function (string) {
        return ipaddr.IPv6.isValid(string) || ipaddr.IPv4.isValid(string);
    };

    // Checks if the address is valid IP address in CIDR notation
    ipaddr.isValidCIDR = function (string) {
        return ipaddr.IPv6.isValidCIDR(string) || ipaddr.IPv4.isValidCIDR(string);
    };


    // Attempts to parse an IP Address, first through IPv6 then IPv4.
    // Throws an error if it could not be parsed.
    ipaddr.parse = function (string) {
        if (ipaddr.IPv6.isValid(string)) {
            return ipaddr.IPv6.parse(string);
        } else if (ipaddr.IPv4.isValid(string)) {
            return ipaddr.IPv4.parse(string);
        } else {
            throw new Error('ipaddr: the address has neither IPv6 nor IPv4 format');
        }
    };

    // Attempt to parse CIDR notation, first through IPv6 then IPv4.
    // Throws an error if it could not be parsed.
    ipaddr.parseCIDR = function (string) {
        try {
            return ipaddr.IPv6.parseCIDR(string);
        } catch {
            try {
                return ipaddr.IPv4.parseCIDR(string);
            } catch (e) {
                throw new Error('ipaddr: the address has neither IPv6 nor IPv4 CIDR format', { cause: e });
            }
        }
    };

    // Parse an address and return plain IPv4 address if it is an IPv4-mapped address
    ipaddr.process = function (string) {
        const addr = this.parse(string);

        if (addr.kind() === 'ipv6' && addr.isIPv4MappedAddress()) {
            return addr.toIPv4Address();
        } else {
            return addr;
        }
    };

    // An utility function to ease named range matching. See examples below.
    // rangeList can contain both IPv4 and IPv6 subnet entries and will not throw errors
    // on matching IPv4 addresses to IPv6 ranges or vice versa.
    ipaddr.subnetMatch = function (address, rangeList, defaultName) {
        let i, rangeName, rangeSubnets, subnet;

        if (defaultName === undefined || defaultName === null) {
            defaultName = 'unicast';
        }

        for (rangeName in rangeList) {
            if (Object.prototype.hasOwnProperty.call(rangeList, rangeName)) {
                rangeSubnets = rangeList[rangeName];
                // ECMA5 Array.isArray isn't available everywhere
                if (rangeSubnets[0] && !(rangeSubnets[0] instanceof Array)) {
                    rangeSubnets = [rangeSubnets];
                }

                for (i = 0; i < rangeSubnets.length; i++) {
                    subnet = rangeSubnets[i];
                    if (address.kind() === subnet[0].kind() && address.match.apply(address, subnet)) {
                        return rangeName;
                    }
                }
            }
        }

        return defaultName;
    };

    // Export for both the CommonJS and browser-like environment
    if ( true && module.exports) {
        module.exports = ipaddr;

    } else {
        root.ipaddr = ipaddr;
    }

}(this));


/***/ }),

/***/ 426:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

var __webpack_unused_export__;
// Few jobs need these packages, and every job would wait for them to load. Only `require` can load one later
// without making its caller asynchronous.
__webpack_unused_export__ = () => __nccwpck_require__(333);
exports.s = () => __nccwpck_require__(235);


/***/ }),

/***/ 257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Transport: () => (/* binding */ Transport)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(474);
// EXTERNAL MODULE: external "http"
var external_http_ = __nccwpck_require__(611);
var external_http_namespaceObject = /*#__PURE__*/__nccwpck_require__.t(external_http_, 2);
// EXTERNAL MODULE: external "https"
var external_https_ = __nccwpck_require__(692);
var external_https_namespaceObject = /*#__PURE__*/__nccwpck_require__.t(external_https_, 2);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
    const usingSsl = reqUrl.protocol === 'https:';
    if (checkBypass(reqUrl)) {
        return undefined;
    }
    const proxyVar = (() => {
        if (usingSsl) {
            return process.env['https_proxy'] || process.env['HTTPS_PROXY'];
        }
        else {
            return process.env['http_proxy'] || process.env['HTTP_PROXY'];
        }
    })();
    if (proxyVar) {
        try {
            return new DecodedURL(proxyVar);
        }
        catch (_a) {
            if (!proxyVar.startsWith('http://') && !proxyVar.startsWith('https://'))
                return new DecodedURL(`http://${proxyVar}`);
        }
    }
    else {
        return undefined;
    }
}
function checkBypass(reqUrl) {
    if (!reqUrl.hostname) {
        return false;
    }
    const reqHost = reqUrl.hostname;
    if (isLoopbackAddress(reqHost)) {
        return true;
    }
    const noProxy = process.env['no_proxy'] || process.env['NO_PROXY'] || '';
    if (!noProxy) {
        return false;
    }
    // Determine the request port
    let reqPort;
    if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
    }
    else if (reqUrl.protocol === 'http:') {
        reqPort = 80;
    }
    else if (reqUrl.protocol === 'https:') {
        reqPort = 443;
    }
    // Format the request hostname and hostname with port
    const upperReqHosts = [reqUrl.hostname.toUpperCase()];
    if (typeof reqPort === 'number') {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
    }
    // Compare request host against noproxy
    for (const upperNoProxyItem of noProxy
        .split(',')
        .map(x => x.trim().toUpperCase())
        .filter(x => x)) {
        if (upperNoProxyItem === '*' ||
            upperReqHosts.some(x => x === upperNoProxyItem ||
                x.endsWith(`.${upperNoProxyItem}`) ||
                (upperNoProxyItem.startsWith('.') &&
                    x.endsWith(`${upperNoProxyItem}`)))) {
            return true;
        }
    }
    return false;
}
function isLoopbackAddress(host) {
    const hostLower = host.toLowerCase();
    return (hostLower === 'localhost' ||
        hostLower.startsWith('127.') ||
        hostLower.startsWith('[::1]') ||
        hostLower.startsWith('[0:0:0:0:0:0:0:1]'));
}
class DecodedURL extends URL {
    constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
    }
    get username() {
        return this._decodedUsername;
    }
    get password() {
        return this._decodedPassword;
    }
}
//# sourceMappingURL=proxy.js.map
// EXTERNAL MODULE: ./node_modules/tunnel/index.js
var tunnel = __nccwpck_require__(770);
;// CONCATENATED MODULE: ./scripts/no-undici.js
// Stands in for undici in the bundles, by way of `paths` in tsconfig.json. The toolkit imports it for a `fetch` that
// src/decide/facts/api-transport.ts replaces, and it would be half of `guard`, with WebAssembly that nobody can review.
class ProxyAgent {}

function fetch() {
  throw new Error('undici is not bundled. Give Octokit a Transport.');
}

;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/index.js
/* eslint-disable @typescript-eslint/no-explicit-any */
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};





var HttpCodes;
(function (HttpCodes) {
    HttpCodes[HttpCodes["OK"] = 200] = "OK";
    HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
    HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
    HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
    HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
    HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
    HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
    HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
    HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
    HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
    HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
    HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
    HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
    HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
    HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
    HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
    HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
    HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
    HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
    HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
    HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
    HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
    HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
    HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
    HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
    HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
    HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function (Headers) {
    Headers["Accept"] = "accept";
    Headers["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function (MediaTypes) {
    MediaTypes["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
/**
 * Returns the proxy URL, depending upon the supplied url and proxy environment variables.
 * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
 */
function lib_getProxyUrl(serverUrl) {
    const proxyUrl = pm.getProxyUrl(new URL(serverUrl));
    return proxyUrl ? proxyUrl.href : '';
}
const HttpRedirectCodes = [
    HttpCodes.MovedPermanently,
    HttpCodes.ResourceMoved,
    HttpCodes.SeeOther,
    HttpCodes.TemporaryRedirect,
    HttpCodes.PermanentRedirect
];
const HttpResponseRetryCodes = [
    HttpCodes.BadGateway,
    HttpCodes.ServiceUnavailable,
    HttpCodes.GatewayTimeout
];
const RetryableHttpVerbs = ['OPTIONS', 'GET', 'DELETE', 'HEAD'];
const ExponentialBackoffCeiling = 10;
const ExponentialBackoffTimeSlice = 5;
class HttpClientError extends Error {
    constructor(message, statusCode) {
        super(message);
        this.name = 'HttpClientError';
        this.statusCode = statusCode;
        Object.setPrototypeOf(this, HttpClientError.prototype);
    }
}
class HttpClientResponse {
    constructor(message) {
        this.message = message;
    }
    readBody() {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
                let output = Buffer.alloc(0);
                this.message.on('data', (chunk) => {
                    output = Buffer.concat([output, chunk]);
                });
                this.message.on('end', () => {
                    resolve(output.toString());
                });
            }));
        });
    }
    readBodyBuffer() {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
                const chunks = [];
                this.message.on('data', (chunk) => {
                    chunks.push(chunk);
                });
                this.message.on('end', () => {
                    resolve(Buffer.concat(chunks));
                });
            }));
        });
    }
}
function isHttps(requestUrl) {
    const parsedUrl = new URL(requestUrl);
    return parsedUrl.protocol === 'https:';
}
class HttpClient {
    constructor(userAgent, handlers, requestOptions) {
        this._ignoreSslError = false;
        this._allowRedirects = true;
        this._allowRedirectDowngrade = false;
        this._maxRedirects = 50;
        this._allowRetries = false;
        this._maxRetries = 1;
        this._keepAlive = false;
        this._disposed = false;
        this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
        this.handlers = handlers || [];
        this.requestOptions = requestOptions;
        if (requestOptions) {
            if (requestOptions.ignoreSslError != null) {
                this._ignoreSslError = requestOptions.ignoreSslError;
            }
            this._socketTimeout = requestOptions.socketTimeout;
            if (requestOptions.allowRedirects != null) {
                this._allowRedirects = requestOptions.allowRedirects;
            }
            if (requestOptions.allowRedirectDowngrade != null) {
                this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
            }
            if (requestOptions.maxRedirects != null) {
                this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
            }
            if (requestOptions.keepAlive != null) {
                this._keepAlive = requestOptions.keepAlive;
            }
            if (requestOptions.allowRetries != null) {
                this._allowRetries = requestOptions.allowRetries;
            }
            if (requestOptions.maxRetries != null) {
                this._maxRetries = requestOptions.maxRetries;
            }
        }
    }
    options(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('OPTIONS', requestUrl, null, additionalHeaders || {});
        });
    }
    get(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('GET', requestUrl, null, additionalHeaders || {});
        });
    }
    del(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('DELETE', requestUrl, null, additionalHeaders || {});
        });
    }
    post(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('POST', requestUrl, data, additionalHeaders || {});
        });
    }
    patch(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('PATCH', requestUrl, data, additionalHeaders || {});
        });
    }
    put(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('PUT', requestUrl, data, additionalHeaders || {});
        });
    }
    head(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('HEAD', requestUrl, null, additionalHeaders || {});
        });
    }
    sendStream(verb, requestUrl, stream, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request(verb, requestUrl, stream, additionalHeaders);
        });
    }
    /**
     * Gets a typed object from an endpoint
     * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
     */
    getJson(requestUrl_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            const res = yield this.get(requestUrl, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    postJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.post(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    putJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.put(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    patchJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.patch(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    /**
     * Makes a raw http request.
     * All other methods such as get, post, patch, and request ultimately call this.
     * Prefer get, del, post and patch
     */
    request(verb, requestUrl, data, headers) {
        return __awaiter(this, void 0, void 0, function* () {
            if (this._disposed) {
                throw new Error('Client has already been disposed.');
            }
            const parsedUrl = new URL(requestUrl);
            let info = this._prepareRequest(verb, parsedUrl, headers);
            // Only perform retries on reads since writes may not be idempotent.
            const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb)
                ? this._maxRetries + 1
                : 1;
            let numTries = 0;
            let response;
            do {
                response = yield this.requestRaw(info, data);
                // Check if it's an authentication challenge
                if (response &&
                    response.message &&
                    response.message.statusCode === HttpCodes.Unauthorized) {
                    let authenticationHandler;
                    for (const handler of this.handlers) {
                        if (handler.canHandleAuthentication(response)) {
                            authenticationHandler = handler;
                            break;
                        }
                    }
                    if (authenticationHandler) {
                        return authenticationHandler.handleAuthentication(this, info, data);
                    }
                    else {
                        // We have received an unauthorized response but have no handlers to handle it.
                        // Let the response return to the caller.
                        return response;
                    }
                }
                let redirectsRemaining = this._maxRedirects;
                while (response.message.statusCode &&
                    HttpRedirectCodes.includes(response.message.statusCode) &&
                    this._allowRedirects &&
                    redirectsRemaining > 0) {
                    const redirectUrl = response.message.headers['location'];
                    if (!redirectUrl) {
                        // if there's no location to redirect to, we won't
                        break;
                    }
                    const parsedRedirectUrl = new URL(redirectUrl);
                    if (parsedUrl.protocol === 'https:' &&
                        parsedUrl.protocol !== parsedRedirectUrl.protocol &&
                        !this._allowRedirectDowngrade) {
                        throw new Error('Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.');
                    }
                    // we need to finish reading the response before reassigning response
                    // which will leak the open socket.
                    yield response.readBody();
                    // strip authorization header if redirected to a different hostname
                    if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
                        for (const header in headers) {
                            // header names are case insensitive
                            if (header.toLowerCase() === 'authorization') {
                                delete headers[header];
                            }
                        }
                    }
                    // let's make the request with the new redirectUrl
                    info = this._prepareRequest(verb, parsedRedirectUrl, headers);
                    response = yield this.requestRaw(info, data);
                    redirectsRemaining--;
                }
                if (!response.message.statusCode ||
                    !HttpResponseRetryCodes.includes(response.message.statusCode)) {
                    // If not a retry code, return immediately instead of retrying
                    return response;
                }
                numTries += 1;
                if (numTries < maxTries) {
                    yield response.readBody();
                    yield this._performExponentialBackoff(numTries);
                }
            } while (numTries < maxTries);
            return response;
        });
    }
    /**
     * Needs to be called if keepAlive is set to true in request options.
     */
    dispose() {
        if (this._agent) {
            this._agent.destroy();
        }
        this._disposed = true;
    }
    /**
     * Raw request.
     * @param info
     * @param data
     */
    requestRaw(info, data) {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve, reject) => {
                function callbackForResult(err, res) {
                    if (err) {
                        reject(err);
                    }
                    else if (!res) {
                        // If `err` is not passed, then `res` must be passed.
                        reject(new Error('Unknown error'));
                    }
                    else {
                        resolve(res);
                    }
                }
                this.requestRawWithCallback(info, data, callbackForResult);
            });
        });
    }
    /**
     * Raw request with callback.
     * @param info
     * @param data
     * @param onResult
     */
    requestRawWithCallback(info, data, onResult) {
        if (typeof data === 'string') {
            if (!info.options.headers) {
                info.options.headers = {};
            }
            info.options.headers['Content-Length'] = Buffer.byteLength(data, 'utf8');
        }
        let callbackCalled = false;
        function handleResult(err, res) {
            if (!callbackCalled) {
                callbackCalled = true;
                onResult(err, res);
            }
        }
        const req = info.httpModule.request(info.options, (msg) => {
            const res = new HttpClientResponse(msg);
            handleResult(undefined, res);
        });
        let socket;
        req.on('socket', sock => {
            socket = sock;
        });
        // If we ever get disconnected, we want the socket to timeout eventually
        req.setTimeout(this._socketTimeout || 3 * 60000, () => {
            if (socket) {
                socket.end();
            }
            handleResult(new Error(`Request timeout: ${info.options.path}`));
        });
        req.on('error', function (err) {
            // err has statusCode property
            // res should have headers
            handleResult(err);
        });
        if (data && typeof data === 'string') {
            req.write(data, 'utf8');
        }
        if (data && typeof data !== 'string') {
            data.on('close', function () {
                req.end();
            });
            data.pipe(req);
        }
        else {
            req.end();
        }
    }
    /**
     * Gets an http agent. This function is useful when you need an http agent that handles
     * routing through a proxy server - depending upon the url and proxy environment variables.
     * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
     */
    getAgent(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        return this._getAgent(parsedUrl);
    }
    getAgentDispatcher(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        const proxyUrl = getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (!useProxy) {
            return;
        }
        return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
    }
    _prepareRequest(method, requestUrl, headers) {
        const info = {};
        info.parsedUrl = requestUrl;
        const usingSsl = info.parsedUrl.protocol === 'https:';
        info.httpModule = usingSsl ? external_https_namespaceObject : external_http_namespaceObject;
        const defaultPort = usingSsl ? 443 : 80;
        info.options = {};
        info.options.host = info.parsedUrl.hostname;
        info.options.port = info.parsedUrl.port
            ? parseInt(info.parsedUrl.port)
            : defaultPort;
        info.options.path =
            (info.parsedUrl.pathname || '') + (info.parsedUrl.search || '');
        info.options.method = method;
        info.options.headers = this._mergeHeaders(headers);
        if (this.userAgent != null) {
            info.options.headers['user-agent'] = this.userAgent;
        }
        info.options.agent = this._getAgent(info.parsedUrl);
        // gives handlers an opportunity to participate
        if (this.handlers) {
            for (const handler of this.handlers) {
                handler.prepareRequest(info.options);
            }
        }
        return info;
    }
    _mergeHeaders(headers) {
        if (this.requestOptions && this.requestOptions.headers) {
            return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
        }
        return lowercaseKeys(headers || {});
    }
    /**
     * Gets an existing header value or returns a default.
     * Handles converting number header values to strings since HTTP headers must be strings.
     * Note: This returns string | string[] since some headers can have multiple values.
     * For headers that must always be a single string (like Content-Type), use the
     * specialized _getExistingOrDefaultContentTypeHeader method instead.
     */
    _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
            const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
            if (headerValue) {
                clientHeader =
                    typeof headerValue === 'number' ? headerValue.toString() : headerValue;
            }
        }
        const additionalValue = additionalHeaders[header];
        if (additionalValue !== undefined) {
            return typeof additionalValue === 'number'
                ? additionalValue.toString()
                : additionalValue;
        }
        if (clientHeader !== undefined) {
            return clientHeader;
        }
        return _default;
    }
    /**
     * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
     * Always returns a single string (not an array) since Content-Type should be a single value.
     * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
     * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
     * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
     */
    _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
            const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
            if (headerValue) {
                if (typeof headerValue === 'number') {
                    clientHeader = String(headerValue);
                }
                else if (Array.isArray(headerValue)) {
                    clientHeader = headerValue.join(', ');
                }
                else {
                    clientHeader = headerValue;
                }
            }
        }
        const additionalValue = additionalHeaders[Headers.ContentType];
        // Return the first non-undefined value, converting numbers or arrays to strings if necessary
        if (additionalValue !== undefined) {
            if (typeof additionalValue === 'number') {
                return String(additionalValue);
            }
            else if (Array.isArray(additionalValue)) {
                return additionalValue.join(', ');
            }
            else {
                return additionalValue;
            }
        }
        if (clientHeader !== undefined) {
            return clientHeader;
        }
        return _default;
    }
    _getAgent(parsedUrl) {
        let agent;
        const proxyUrl = getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (this._keepAlive && useProxy) {
            agent = this._proxyAgent;
        }
        if (!useProxy) {
            agent = this._agent;
        }
        // if agent is already assigned use that agent.
        if (agent) {
            return agent;
        }
        const usingSsl = parsedUrl.protocol === 'https:';
        let maxSockets = 100;
        if (this.requestOptions) {
            maxSockets = this.requestOptions.maxSockets || external_http_.globalAgent.maxSockets;
        }
        // This is `useProxy` again, but we need to check `proxyURl` directly for TypeScripts's flow analysis.
        if (proxyUrl && proxyUrl.hostname) {
            const agentOptions = {
                maxSockets,
                keepAlive: this._keepAlive,
                proxy: Object.assign(Object.assign({}, ((proxyUrl.username || proxyUrl.password) && {
                    proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
                })), { host: proxyUrl.hostname, port: proxyUrl.port })
            };
            let tunnelAgent;
            const overHttps = proxyUrl.protocol === 'https:';
            if (usingSsl) {
                tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
            }
            else {
                tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
            }
            agent = tunnelAgent(agentOptions);
            this._proxyAgent = agent;
        }
        // if tunneling agent isn't assigned create a new agent
        if (!agent) {
            const options = { keepAlive: this._keepAlive, maxSockets };
            agent = usingSsl ? new external_https_.Agent(options) : new external_http_.Agent(options);
            this._agent = agent;
        }
        if (usingSsl && this._ignoreSslError) {
            // we don't want to set NODE_TLS_REJECT_UNAUTHORIZED=0 since that will affect request for entire process
            // http.RequestOptions doesn't expose a way to modify RequestOptions.agent.options
            // we have to cast it to any and change it directly
            agent.options = Object.assign(agent.options || {}, {
                rejectUnauthorized: false
            });
        }
        return agent;
    }
    _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
        let proxyAgent;
        if (this._keepAlive) {
            proxyAgent = this._proxyAgentDispatcher;
        }
        // if agent is already assigned use that agent.
        if (proxyAgent) {
            return proxyAgent;
        }
        const usingSsl = parsedUrl.protocol === 'https:';
        proxyAgent = new ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, ((proxyUrl.username || proxyUrl.password) && {
            token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString('base64')}`
        })));
        this._proxyAgentDispatcher = proxyAgent;
        if (usingSsl && this._ignoreSslError) {
            // we don't want to set NODE_TLS_REJECT_UNAUTHORIZED=0 since that will affect request for entire process
            // http.RequestOptions doesn't expose a way to modify RequestOptions.agent.options
            // we have to cast it to any and change it directly
            proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
                rejectUnauthorized: false
            });
        }
        return proxyAgent;
    }
    _getUserAgentWithOrchestrationId(userAgent) {
        const baseUserAgent = userAgent || 'actions/http-client';
        const orchId = process.env['ACTIONS_ORCHESTRATION_ID'];
        if (orchId) {
            // Sanitize the orchestration ID to ensure it contains only valid characters
            // Valid characters: 0-9, a-z, _, -, .
            const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, '_');
            return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
        }
        return baseUserAgent;
    }
    _performExponentialBackoff(retryNumber) {
        return __awaiter(this, void 0, void 0, function* () {
            retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
            const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
            return new Promise(resolve => setTimeout(() => resolve(), ms));
        });
    }
    _processResponse(res, options) {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                const statusCode = res.message.statusCode || 0;
                const response = {
                    statusCode,
                    result: null,
                    headers: {}
                };
                // not found leads to null obj returned
                if (statusCode === HttpCodes.NotFound) {
                    resolve(response);
                }
                // get the result from the body
                function dateTimeDeserializer(key, value) {
                    if (typeof value === 'string') {
                        const a = new Date(value);
                        if (!isNaN(a.valueOf())) {
                            return a;
                        }
                    }
                    return value;
                }
                let obj;
                let contents;
                try {
                    contents = yield res.readBody();
                    if (contents && contents.length > 0) {
                        if (options && options.deserializeDates) {
                            obj = JSON.parse(contents, dateTimeDeserializer);
                        }
                        else {
                            obj = JSON.parse(contents);
                        }
                        response.result = obj;
                    }
                    response.headers = res.message.headers;
                }
                catch (err) {
                    // Invalid resource (contents not json);  leaving result obj null
                }
                // note that 3xx redirects are handled by the http layer.
                if (statusCode > 299) {
                    let msg;
                    // if exception/error in body, attempt to get better error
                    if (obj && obj.message) {
                        msg = obj.message;
                    }
                    else if (contents && contents.length > 0) {
                        // it may be the case that the exception is in the body message as string
                        msg = contents;
                    }
                    else {
                        msg = `Failed request: (${statusCode})`;
                    }
                    const err = new HttpClientError(msg, statusCode);
                    err.result = response.result;
                    reject(err);
                }
                else {
                    resolve(response);
                }
            }));
        });
    }
}
const lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => ((c[k.toLowerCase()] = obj[k]), c), {});
//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./.build/decide/facts/api-transport.js


const MOST_REDIRECTS = 5;
/**
 * Carries Octokit's GET requests on the toolkit's HTTP client, which honours the proxy variables.
 * `fetch` compiles a WebAssembly parser first, and that takes longer than all the checks together.
 */
class Transport {
    client = new HttpClient(undefined, [], { keepAlive: true, allowRedirects: false });
    fetch = (url, { headers, signal }) => {
        signal.throwIfAborted();
        const abandoned = (0,external_node_events_.once)(signal, 'abort').then(() => Promise.reject(signal.reason));
        return Promise.race([this.get(url, headers), abandoned]);
    };
    /** Also ends the requests that were abandoned. */
    close() {
        this.client.dispose();
    }
    async get(url, headers, redirects = 0) {
        const { message } = await this.client.get(url, headers);
        let body = '';
        for await (const part of message.setEncoding('utf8'))
            body += part;
        const status = message.statusCode ?? 0;
        if (status >= 300 && status < 400) {
            // A renamed repository redirects. No other server gets the token, or a say in the verdict.
            const { origin, href } = new URL(message.headers.location ?? '', url);
            if (origin !== new URL(url).origin)
                throw new Error(`it redirects to another server, ${origin}`);
            if (redirects === MOST_REDIRECTS)
                throw new Error('it redirects without end');
            return this.get(href, headers, redirects + 1);
        }
        const text = () => Promise.resolve(body);
        return {
            url,
            status,
            headers: new Map(Object.entries(message.headers).map(([name, value]) => [name, String(value)])),
            text,
            // No call here has a binary reply, and as text it is taken for what it is: not JSON.
            arrayBuffer: text,
        };
    }
}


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
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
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
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// This entry need to be wrapped in an IIFE because it need to be in strict mode.
(() => {
"use strict";
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  explainStage: () => (/* reexport */ explainStage),
  fit: () => (/* reexport */ narrowing_fit),
  fitLine: () => (/* reexport */ fitLine),
  observe: () => (/* reexport */ observe),
  reportActions: () => (/* reexport */ reportActions),
  sayRefused: () => (/* reexport */ sayRefused),
  unreadable: () => (/* reexport */ unreadable)
});

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __nccwpck_require__(280);
;// CONCATENATED MODULE: ./.build/endpoints/addresses.js


/** Where clouds hand out credentials. Only an entry for the literal address opens one. */
const METADATA_NETWORKS = [
    '169.254.0.0/16',
    '168.63.129.16/32',
    '100.100.100.200/32',
    '192.0.0.192/32',
    'fd00:ec2::/32',
    'fd20:ce::254/128',
];
/** The IPv4 address inside a mapped or NAT64 address is where the packet ends up. */
function targetOf(text) {
    const address = ipaddr.process(text);
    return address.range() === 'rfc6052' ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}
/** They are parsed at the first use: that takes milliseconds, and most programs never ask. */
function inNetworks(networks) {
    let parsed;
    return (address) => {
        parsed ??= networks.map((network) => ipaddr.parseCIDR(network));
        return parsed.some((network) => address.kind() === network[0].kind() && address.match(network));
    };
}
const inMetadata = inNetworks(METADATA_NETWORKS);
/** As `isIP`, which takes milliseconds to compile its IPv6 pattern for the first name that it meets. */
function addresses_isAddress(host) {
    return host.includes(':') ? (0,external_node_net_namespaceObject.isIPv6)(host) : (0,external_node_net_namespaceObject.isIPv4)(host);
}
function isMetadata(address) {
    return inMetadata(targetOf(address));
}
function isLoopback(address) {
    return targetOf(address).range() === 'loopback';
}
/** One spelling for each address: compressed, without a zone, and IPv4 where it is mapped. */
function addresses_canonicalAddress(address) {
    return ipaddr.process(address.replace(/%.*/, '')).toString();
}
/** The family and the fixed bits of a network or an address. Those of all that lies within it start the same. */
function bitsOf(host) {
    const [address, prefix] = host.includes('/') ? ipaddr.parseCIDR(host) : [ipaddr.parse(host), 128];
    const bits = address.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
    return `${address.kind()}/${bits.join('').slice(0, prefix)}`;
}
function familyOf(addressOrNetwork) {
    return addressOrNetwork.includes(':') ? 6 : 4;
}
function isSingleAddress(network) {
    return network.endsWith(familyOf(network) === 4 ? '/32' : '/128');
}

;// CONCATENATED MODULE: ./.build/endpoints/endpoint.js

/** `*` spans dots and stands for at least one character, so `*.example.com` leaves out the apex. */
function matchesName(pattern, name) {
    const [head = '', ...parts] = pattern.split('*');
    const tail = parts.pop();
    if (tail === undefined)
        return pattern === name;
    if (!name.startsWith(head) || !name.endsWith(tail))
        return false;
    let at = head.length;
    for (const part of parts) {
        const found = name.indexOf(part, at + 1);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return at < name.length - tail.length;
}
/** Whether everything that `inner` opens is also opened by `outer`. */
function covers(outer, inner) {
    if (outer.kind !== inner.kind || outer.protocol !== inner.protocol)
        return false;
    if (inner.ports[0] < outer.ports[0] || inner.ports[1] > outer.ports[1])
        return false;
    if (outer.kind === 'name')
        return matchesName(outer.host, inner.host);
    return bitsOf(inner.host).startsWith(bitsOf(outer.host));
}
function matches(endpoint, { host, protocol, port }) {
    const kind = addresses_isAddress(host) ? 'network' : 'name';
    return covers(endpoint, { kind, host, protocol, ports: [port, port] });
}
/** The entry as a user would write it. Parsing the result gives the entry back. */
function endpoint_formatEndpoint({ kind, host, protocol, ports: [from, to] }) {
    const isIPv6 = host.includes(':');
    const bare = kind === 'network' ? host.replace(isIPv6 ? /\/128$/ : /\/32$/, '') : host;
    const range = from === 1 && to === 65535 ? '*' : `${from}-${to}`;
    return `${protocol === 'udp' ? 'udp://' : ''}${isIPv6 ? `[${bare}]` : bare}:${from === to ? from : range}`;
}
const endpoint_MAX_ENDPOINTS = 10_000;
/** Ports on which the relay reads the name, so that an allowed address opens no other site. */
const TLS_PORT = 443;
const HTTP_PORT = 80;
/** Whether a name entry opens something that the relay does not carry, and so needs an address set. */
function needsAddressSet({ kind, protocol, ports: [from, to] }) {
    const relayed = protocol === 'tcp' && from === to && (from === TLS_PORT || from === HTTP_PORT);
    return kind === 'name' && !relayed;
}
function addressSetOf({ protocol, ports }) {
    return `${protocol}_${ports[0]}_${ports[1]}`;
}

;// CONCATENATED MODULE: ./.build/endpoints/lookup.js
// Finds the entries of a list that may concern a destination, without going through the list.


const ANY_PORT = [0, 65535];
/** A network is a pattern of bits that ends in a star. */
function textOf({ kind, host }) {
    return kind === 'name' ? host : bitsOf(host);
}
function partsOf(text, depth, length) {
    if (length > text.length)
        return [];
    if (depth < 2)
        return [depth ? text.slice(text.length - length) : text.slice(0, length)];
    return new Set(Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length)));
}
/** An interval tree, of entries that are sorted by their first port. */
function byPorts(entries) {
    const lowest = entries[0]?.ports[0] ?? 0;
    const highest = entries.reduce((most, { ports }) => Math.max(most, ports[1]), 0);
    const half = entries.length >> 1;
    const halves = half ? [entries.slice(0, half), entries.slice(half)].map(byPorts) : undefined;
    return (ports) => ports[1] < lowest || highest < ports[0] ? [] : (halves?.flatMap((find) => find(ports)) ?? entries);
}
/** Gives the entries that share a port with the wanted one, and might cover its host. `spend` hears of the work. */
function indexEndpoints(list, spend) {
    const root = { entries: [] };
    for (const endpoint of list) {
        const [start = '', ...rest] = textOf(endpoint).split('*');
        let branch = root;
        for (const part of [start, ...rest.reverse()]) {
            const next = branch.below?.get(part) ?? { entries: [] };
            (branch.below ??= new Map()).set(part, next);
            (branch.lengths ??= new Set()).add(part.length);
            branch = next;
        }
        branch.entries.push(endpoint);
    }
    return (wanted) => {
        const text = textOf(wanted);
        const found = [];
        function visit(branch, depth) {
            branch.overlapping ??= byPorts(branch.entries.sort((a, b) => a.ports[0] - b.ports[0]));
            const own = branch.overlapping(wanted.ports);
            found.push(...own);
            spend?.(own.length + (depth < 2 ? 0 : (branch.lengths?.size ?? 0)));
            for (const length of branch.lengths ?? []) {
                for (const part of partsOf(text, depth, length)) {
                    const next = branch.below?.get(part);
                    if (next)
                        visit(next, depth + 1);
                }
            }
        }
        visit(root, 0);
        return found;
    };
}
// Fits one endpoint list under another, in time that grows with their sum and not their product.
/** The filter opens a metadata address, or a DNS server of the job's choice, only for an entry that names just that. */
function needsLiteral(outer, inner) {
    if (inner.kind !== 'network')
        return false;
    const isDns = ({ ports }) => ports[0] === 53 && ports[1] === 53;
    if (isDns(inner) && !isDns(outer))
        return true;
    if (outer.host === inner.host)
        return false;
    return isSingleAddress(inner.host) && isMetadata(inner.host.replace(/\/.*/, ''));
}
/** The ports of `inner` that `outer` opens too. */
function partWithin(outer, inner) {
    const [from, to] = [Math.max(outer.ports[0], inner.ports[0]), Math.min(outer.ports[1], inner.ports[1])];
    const part = { ...inner, ports: [from, to] };
    if (from > to || !covers(outer, part) || needsLiteral(outer, part) || needsLiteral(inner, part))
        return [];
    // Spelling out a name must not reach the private addresses that the wildcard over it does not.
    const losesPrivate = !inner.host.includes('*') && (outer.publicOnly ?? outer.host.includes('*'));
    return [losesPrivate ? { ...part, publicOnly: true } : part];
}
function spans(parts, [from, to]) {
    let next = from;
    for (const { ports } of parts.toSorted((a, b) => a.ports[0] - b.ports[0])) {
        if (ports[0] <= next)
            next = Math.max(next, ports[1] + 1);
    }
    return next > to;
}
function distinct(endpoints) {
    const kept = new Map();
    for (const endpoint of endpoints) {
        const key = endpoint_formatEndpoint(endpoint);
        if (!kept.has(key) || !endpoint.publicOnly)
            kept.set(key, endpoint);
    }
    return [...kept.values()];
}
/** `value` is what both lists open. `excess` holds the wanted entries that the ceiling does not fully cover. */
function lookup_fitEndpoints(ceiling, wanted, mostComparisons = Infinity) {
    let comparisons = 0;
    const spend = (steps) => {
        if ((comparisons += steps) > mostComparisons)
            throw new Error('the two lists overlap in too many ways');
    };
    const above = indexEndpoints(ceiling, spend);
    const value = [];
    const beyond = [];
    for (const endpoint of wanted) {
        const parts = above(endpoint).flatMap((outer) => partWithin(outer, endpoint));
        const whole = parts.find((part) => !part.publicOnly && spans([part], endpoint.ports));
        value.push(...(whole ? [whole] : parts));
        if (!spans(parts, endpoint.ports))
            beyond.push(endpoint);
    }
    // A wanted wildcard or range that is too wide still holds whatever the ceiling lists inside it.
    const wider = indexEndpoints(beyond, spend);
    const held = beyond.length > 0 ? ceiling : [];
    const inside = held.flatMap((inner) => wider(inner).flatMap((outer) => partWithin(outer, inner)));
    return { value: distinct([...value, ...inside]), excess: beyond.map(endpoint_formatEndpoint) };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __nccwpck_require__(6);
;// CONCATENATED MODULE: ./.build/endpoints/rejection.js
/** Why one word is not valid. `cause` completes a sentence that starts with the word. */
class rejection_Rejection {
    cause;
    fix;
    constructor(cause, fix) {
        this.cause = cause;
        this.fix = fix;
    }
}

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
function parse(tokens, flags) {
    const choices = [[]];
    for (let token; (token = tokens.shift()) && token !== ')';) {
        const pieces = choices.at(-1) ?? [];
        if (token === '|')
            choices.push([]);
        else if (/^[*+?]/.test(token))
            pieces.push(repeated(pieces.pop() ?? ((next) => next), token.charAt(0)));
        else if (token === '(' || token === '(?:')
            pieces.push(parse(tokens, flags));
        else if (token.startsWith('(')) {
            const [inner, wanted] = [parse(tokens, flags)(END), token === '(?='];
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
    const start = parse(plain.match(TOKEN) ?? [], flags)(END);
    return { test: (text) => accepts(start, text) };
}

;// CONCATENATED MODULE: ./.build/globs/globs.js



const SPECIAL = /[*?[\]{}()|+\\!"]/;
/** `*` stays within one path segment and `**` crosses them. Names that start with a dot are not special. */
function globs_compileGlob(glob, options = {}) {
    const expression = picomatch.makeRe(glob, { dot: true, windows: false, ...options });
    // With two stars there is little to backtrack over, and V8 is many times faster.
    const parts = glob.split(/\*+/);
    const matcher = parts.length <= 3 && parts.every(isLiteral) ? expression : automatonOf(expression);
    return (path) => path !== '' && (path === glob || matcher.test(path));
}
const compiled = new Map();
function globs_matchesGlob(glob, path) {
    const matches = compiled.get(glob) ?? globs_compileGlob(glob);
    compiled.set(glob, matches);
    return matches(path);
}
function isLiteral(glob) {
    return !SPECIAL.test(glob);
}
function checkGlob(glob) {
    if (glob.startsWith('!')) {
        return new rejection_Rejection('is a negation, which would match everything else', 'List what is allowed instead.');
    }
    // Both make a glob mean more than its literal start suggests, which layering relies on.
    if (/[|"]|\([?]/.test(glob)) {
        return new rejection_Rejection('has regular expression syntax or a stray quote', 'Use `*`, `**`, `?`, `[abc]` and `{a,b}`.');
    }
    if (!glob || glob.length > 1000 || /\p{Cc}/u.test(glob)) {
        return new rejection_Rejection('is not a usable glob', 'Use 1 to 1,000 printable characters.');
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
        return globs_matchesGlob(outer, inner);
    const [, before, choices, after] = /^([^{}\\[(]*)\{([^{}\\[(]*,[^{}\\[(]*)\}([^{}]*)$/.exec(inner) ?? [];
    if (choices !== undefined && !/\.\.|\*/.test(choices) && !/\*$/.test(before ?? '')) {
        return choices.split(',').every((choice) => coversGlob(outer, `${before ?? ''}${choice}${after ?? ''}`));
    }
    const stem = outer.slice(0, -2);
    if (outer.endsWith('/**') && isLiteral(stem))
        return inner.startsWith(stem);
    // Where both have only stars, a single star of `inner` can be read as text that only a star matches.
    return (isLiteral(`${outer}${inner}`.replaceAll('*', '')) && !inner.includes('**') && globs_matchesGlob(outer, inner));
}
// Layering compares each glob with each of the ceiling's.
const MAX_GLOBS = 200;

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/policy/sandbox-flags.js
// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.


const FLAG_LISTS = ['allow', 'env', 'read', 'write'];
/** Other lists' ways to separate, quote or exclude. As part of a name, each would change nothing, and in silence. */
const MISREAD = [
    [/^!/, 'It takes no negation. Name what is wanted.'],
    [/[;|，、]/, 'Join a list with commas.'],
    [/[“”‘’„«»`]/, 'Use straight double quotes.'],
    [
        /^[[(].*[\])]$|^[[(][^\])]*$|^[^[(]*[\])]$|(?<!\$)\{|^[^{]*\}/,
        'Write the list with no brackets around it.',
    ],
];
/** The runner takes away double quotes, but not single ones. */
const unquoted = (text) => text.replace(/^'|'$/g, '');
function unknown(word, switches) {
    if (!/^[-–—]/.test(word))
        return new rejection_Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
    const known = [...FLAG_LISTS, ...switches].map((name) => `--${name}`);
    const near = (0,mod/* closest */.kp)(word, known);
    const fix = (0,mod/* distance */.Io)(word, near) <= 2 ? `Did you mean \`${near}\`?` : `The flags are ${known.join(', ')}.`;
    return new rejection_Rejection(`There is no flag \`${word}\``, fix);
}
function checkLists(flags) {
    for (const name of ['env', 'read', 'write'])
        for (const item of flags[name] ?? []) {
            const [, advice] = MISREAD.find(([pattern]) => pattern.test(item)) ?? [];
            if (advice)
                return new rejection_Rejection(`\`--${name} ${item.split('=')[0] ?? ''}\` cannot be read`, advice);
        }
    for (const name of ['allow', 'write']) {
        const nones = flags[name]?.filter((item) => /^none$/i.test(item)).length;
        if (nones && nones !== flags[name]?.length)
            return new rejection_Rejection(`\`--${name} none\` cannot go with other entries`, 'Keep one or the other.');
        if (nones)
            flags[name] = [];
    }
    const odd = flags.env?.find((name) => /[=$\s]/.test(name))?.split('=')[0];
    if (odd === undefined)
        return undefined;
    return new rejection_Rejection(`\`--env\` takes names, and \`${odd}\` came with more`, "Set its value under the step's `env:`.");
}
function readFlags(words, switches) {
    const lists = {};
    const chosen = {};
    const rest = [...words];
    const next = () => (rest[0] === undefined || rest[0].startsWith('--') ? '' : (rest.shift() ?? ''));
    for (let word; (word = rest.shift()) !== undefined;) {
        const on = switches.find((name) => word === `--${name}`);
        if (on) {
            chosen[on] = true;
            continue;
        }
        const [, given, inline] = /^--(\w+)(?:=(.*))?$/s.exec(word) ?? [];
        const name = FLAG_LISTS.find((list) => list === given);
        if (!name)
            return unknown(word, switches);
        let text = inline ?? next();
        // `a, b` and `a , b` come as several words.
        for (let more; (text.endsWith(',') || rest[0]?.startsWith(',')) && (more = next());)
            text += more;
        const items = text
            .split(',')
            .map((item) => unquoted(item.trim()))
            .filter(Boolean);
        if (items.length === 0)
            return new rejection_Rejection(`\`--${name}\` needs a value`, 'Put it after the flag.');
        lists[name] = [...(lists[name] ?? []), ...items];
    }
    return checkLists(lists) ?? { ...lists, ...chosen };
}

;// CONCATENATED MODULE: ./.build/policy/grants.js

const GRANT_SWITCHES = ['token', 'runtime', 'share', 'trusted'];
/** The name that a line gives to `uses: docker://IMAGE`. */
function imageOf(uses = '') {
    return /^docker:\/\/(?:[^/@]+\/)*[^/:@]+/.exec(uses.toLowerCase())?.[0];
}
const prefixOf = (action) => `${action.replace(/\/\*$/, '')}/`;
/** The most specific line that covers the action. */
function lineNaming(lines, action) {
    return lines
        .filter((line) => `${action}/`.startsWith(prefixOf(line.action)))
        .sort((a, b) => prefixOf(b.action).length - prefixOf(a.action).length)[0];
}
function lineFor(lines, action) {
    return { ...(lineNaming(lines, action) ?? { trusted: /^(actions|github)\//.test(action) }), action };
}
const quoted = (entry) => (/\s/.test(entry) ? `"${entry}"` : entry);
function grants_formatLine(line) {
    return [
        line.action,
        ...GRANT_SWITCHES.flatMap((name) => (line[name] ? `--${name}` : [])),
        ...FLAG_LISTS.flatMap((name) => line[name] ? `--${name} ${line[name].map(quoted).join() || 'none'}` : []),
    ].join(' ');
}
/** For a line to paste, so `endpoints` does not follow. */
function widened(line, more) {
    if (line.trusted || more.trusted)
        return { action: line.action, trusted: true };
    const wider = { ...line };
    for (const name of GRANT_SWITCHES)
        wider[name] ||= more[name];
    for (const name of FLAG_LISTS)
        if (more[name]?.length)
            wider[name] = [...new Set([...(line[name] ?? []), ...more[name]])];
    return wider;
}
/** `lines`, with `more` granted to one action. */
function granting(lines, action, more) {
    const before = lineFor(lines, action);
    const after = widened(before, more);
    if (grants_formatLine(before) === grants_formatLine(after))
        return lines;
    return [...lines.filter((line) => line.action !== action), after];
}

;// CONCATENATED MODULE: ./.build/policy/shape.js
// The parts that the schema is made of. Each reads a value leniently, keeps its line, and describes itself as JSON Schema.


/** Stops the reading of one value, or of a whole file. */
class shape_Unreadable extends Error {
    note;
    constructor(note) {
        super(note.seen);
        this.note = note;
    }
}
/** In a list, the tier's default. It stays in the settings where the default holds more than entries can say. */
const shape_DEFAULT = '@default';
const MAX_KEYS = 1000;
/** A user's word for a message: short, and without the password or the query of a pasted URL, or a GitHub token. */
function shape_quote(word) {
    const safe = word
        .slice(0, 2000)
        .replace(/\b(gh[a-z]_|github_pat_)\w{16,}/g, '***')
        .replace(/^(\w+:\/\/)(?![\w-]+\.[\w.-]+\/(?:[^@]*\/)?@[^@]*$).*@/s, '$1***@')
        .replace(/^[^:@\s]+:(?!\/\/).*@/s, '***@')
        .replace(/^(\w+:\/\/[^?]*\?).+/s, '$1***');
    return `"${safe.length > 100 ? `${safe.slice(0, 100)}...` : safe}"`;
}
function shape_isBlank(written) {
    return written.kind === 'text' && written.text.trim() === '';
}
function shape_itemsOf(written) {
    return written.kind === 'list' ? written.items : [written];
}
function wrongKind(written, expected) {
    const found = written.kind === 'text' ? shape_quote(written.text) : `a ${written.kind}`;
    return {
        line: written.line,
        seen: `expected ${expected}, but found ${shape_isBlank(written) ? 'nothing' : found}`,
        fix: `Write ${expected} here, and check the indentation.`,
    };
}
function rejected(word, { cause, fix }) {
    return { seen: `${shape_quote(word)} ${cause}`, fix };
}
/** Puts notes below the keys of `path`, and on `line` unless they have one. */
function shape_placed(notify, line, ...path) {
    return (note) => {
        notify({ ...note, line: note.line ?? line, path: [...path, ...(note.path ?? [])] });
    };
}
/** Gives undefined if `read` notes an error or throws `Unreadable`. `isValid` says that it has noted none so far. */
function shape_checked(outer, read) {
    let errors = 0;
    const notify = (note) => {
        if (!note.id || note.severity === 'error')
            errors++;
        outer(note);
    };
    try {
        const value = read(notify, () => errors === 0);
        return errors === 0 ? value : undefined;
    }
    catch (error) {
        if (!(error instanceof shape_Unreadable))
            throw error;
        outer(error.note);
        return undefined;
    }
}
function shape(json, read) {
    return {
        json,
        read: (written, notify) => shape_checked(shape_placed(notify, written.line), (...rest) => read(written, ...rest)),
    };
}
/** The candidate that `word` most likely misspells. */
function nearest(word, candidates) {
    const typed = word.slice(0, 100).toLowerCase().replace(/[_ ]/g, '-');
    const [best] = candidates
        .map((candidate) => ({ candidate, edits: (0,mod/* distance */.Io)(typed, candidate) }))
        .filter(({ candidate, edits }) => edits <= Math.max(2, candidate.length / 3) && edits < typed.length)
        .sort((a, b) => a.edits - b.edits);
    return best?.candidate ?? candidates.find((candidate) => typed.length > 3 && candidate.includes(typed));
}
/** Advice for a word that is none of `candidates`. */
function shape_chooseFrom(word, candidates) {
    const guess = nearest(word, candidates);
    const choices = `Use one of: ${candidates.slice(0, 30).join(', ')}.`;
    return guess ? `Did you mean \`${guess}\`? ${choices}` : choices;
}
function scalar(expected, parse, json) {
    return shape(json, (written) => {
        if (written.kind !== 'text' || shape_isBlank(written))
            throw new shape_Unreadable(wrongKind(written, expected));
        const word = written.text.trim();
        const value = parse(word);
        if (value instanceof rejection_Rejection)
            throw new shape_Unreadable(rejected(word, value));
        return value;
    });
}
function oneOf(words) {
    return (word) => words.find((known) => known === word.toLowerCase()) ??
        new rejection_Rejection('is not a known value', shape_chooseFrom(word, words));
}
function keyword(words) {
    return scalar(`one of ${words.join(', ')}`, oneOf(words), { enum: words });
}
const TRUTHS = { true: true, yes: true, on: true, false: false, no: false, off: false };
function switchOf(values, expected, fix) {
    const known = new Map(Object.entries(values));
    const parse = (word) => known.get(word.toLowerCase()) ?? new rejection_Rejection('is not a boolean', fix);
    return scalar(expected, parse, { anyOf: [{ type: 'boolean' }, { enum: [...known.keys()] }] });
}
const flag = switchOf(TRUTHS, 'true or false', 'Use `true` or `false`.');
const flagOrStop = switchOf({ ...TRUTHS, stop: 'stop' }, 'true, false or stop', 'Use `true`, `false` or `stop`.');
function shape_text(parse = (word) => word) {
    return scalar('one value', parse, { type: ['string', 'number'] });
}
/** Reads a map whose keys ignore letter case. */
function readMap(written, notify, shapeOf) {
    if (shape_isBlank(written))
        return {};
    if (written.kind !== 'map')
        throw new shape_Unreadable(wrongKind(written, '`key: value` pairs'));
    const values = new Map();
    for (const { key: spelt, line, value } of written.entries) {
        const key = spelt.toLowerCase();
        const inner = values.has(key) ? new rejection_Rejection('is set twice', 'Merge the two.') : shapeOf(key);
        if (inner instanceof rejection_Rejection)
            notify({ line, ...rejected(spelt, inner) });
        values.set(key, inner instanceof rejection_Rejection ? undefined : inner.read(value, shape_placed(notify, line, key)));
    }
    return Object.fromEntries(values);
}
/** A map with fixed keys. `misplaced` has advice for keys that belong somewhere else. */
function mapping(fields, required, misplaced) {
    const shapes = new Map(Object.entries(fields));
    const shapeOf = (key) => shapes.get(key) ??
        new rejection_Rejection('is not a known key', misplaced?.(key) ?? shape_chooseFrom(key, [...shapes.keys()]));
    const type = required.length ? 'object' : ['object', 'null'];
    const properties = Object.fromEntries([...shapes].map(([key, { json }]) => [key, json]));
    return shape({ type, properties, required, additionalProperties: false }, (written, notify, isValid) => {
        const values = readMap(written, notify, shapeOf);
        const missing = isValid() ? required.filter((key) => !(key in values)) : [];
        for (const key of missing) {
            const example = key === 'version' ? 'version: 1' : `${key}:`;
            notify({ seen: `"${key}" is missing`, fix: `Add \`${example}\`.` });
        }
        return values;
    });
}
/** A map whose keys the user chooses. */
function dictionary(checkKey, each) {
    const json = { type: ['object', 'null'], additionalProperties: each.json, maxProperties: MAX_KEYS };
    return shape(json, (written, notify) => {
        const count = written.kind === 'map' ? written.entries.length : 0;
        if (count <= MAX_KEYS)
            return readMap(written, notify, (key) => checkKey(key) ?? each);
        throw new shape_Unreadable({
            seen: `there are ${count} names, and the limit is ${MAX_KEYS}`,
            fix: 'Merge some.',
        });
    });
}
/** A list of maps. One map alone is a list of one. */
function sequence(each) {
    return shape({ anyOf: [{ type: ['array', 'null'], items: each.json }, each.json] }, (written, notify) => shape_isBlank(written) ? [] : shape_itemsOf(written).flatMap((item) => each.read(item, notify) ?? []));
}

;// CONCATENATED MODULE: ./.build/policy/narrowing.js
// What "narrower" means for each setting.





function when(fits) {
    return (ceiling, wanted) => fits(ceiling, wanted) ? { value: wanted, excess: [] } : { value: ceiling, excess: [String(wanted)] };
}
function ordered(...narrowestFirst) {
    return when((ceiling, wanted) => narrowestFirst.indexOf(wanted) <= narrowestFirst.indexOf(ceiling));
}
function subset(covers) {
    const isCovered = (list, inner) => list.some((outer) => covers(outer, inner));
    return (ceiling, wanted) => {
        const excess = [...new Set(wanted)].filter((entry) => !ceiling.includes(entry) && !isCovered(ceiling, entry));
        const kept = wanted.filter((entry) => !excess.includes(entry));
        const inside = ceiling.filter((entry) => isCovered(excess, entry));
        return { value: [...new Set([...kept, ...inside])], excess };
    };
}
const exactly = subset(() => false);
const orAny = subset((outer) => outer === '*');
const globs = subset((outer, inner) => inner !== shape_DEFAULT && coversGlob(outer, inner));
/** An empty list of labels or groups accepts every runner, so a cut that leaves nothing falls back to the ceiling. */
function neverEmpty(fit) {
    return (ceiling, wanted) => {
        if (!ceiling.length)
            return { value: wanted, excess: [] };
        const { value, excess } = fit(ceiling, wanted);
        return { value: value.length ? value : ceiling, excess };
    };
}
const fitForks = (ceiling, wanted) => {
    if (wanted === ceiling || wanted === 'deny' || ceiling === 'allow')
        return { value: wanted, excess: [] };
    return { value: wanted === 'allow' ? ceiling : 'deny', excess: [wanted] };
};
// The keywords of events and refs are defaults, which no layer can write, so they are never a ceiling.
const fitEvents = (ceiling, wanted) => {
    if (typeof ceiling === 'string')
        return { value: wanted, excess: [] };
    return typeof wanted === 'string' ? { value: ceiling, excess: [wanted] } : exactly(ceiling, wanted);
};
const fitRefs = (ceiling, wanted) => {
    if (typeof ceiling === 'string' || ceiling.includes('**'))
        return { value: wanted, excess: [] };
    if (typeof wanted !== 'string')
        return globs(ceiling, wanted);
    if (wanted === 'protected' && ceiling.includes(shape_DEFAULT))
        return { value: wanted, excess: [] };
    const isNarrow = (glob) => isLiteral(glob) || glob.startsWith('refs/tags/');
    return { value: wanted === 'any' ? ceiling : ceiling.filter(isNarrow), excess: [wanted] };
};
const fitScope = (ceiling, wanted) => {
    if (wanted === 'auto' || wanted === ceiling)
        return { value: ceiling, excess: [] };
    // `job` may leave containers unfiltered, and `machine` would cut off the other tenants of a host that chose `job`.
    return ceiling === 'auto' && wanted === 'machine'
        ? { value: wanted, excess: [] }
        : { value: ceiling, excess: [wanted] };
};
const paths = subset((outer, inner) => inner.startsWith(`${outer}/`) && !/(^|\/)\.(\.|git)(\/|$)|\$/.test(inner.slice(outer.length)));
/** What both lines grant. Trust is more than any grant. */
function fitLine(ceiling, wanted) {
    const { action } = wanted;
    if (ceiling.trusted)
        return { value: wanted, excess: [] };
    if (wanted.trusted)
        return { value: { ...ceiling, action }, excess: [grants_formatLine(wanted)] };
    const value = { ...wanted };
    const cut = { action };
    for (const name of GRANT_SWITCHES)
        if (wanted[name] && !ceiling[name])
            [value[name], cut[name]] = [false, true];
    for (const [name, within] of [
        ['env', globs],
        ['read', paths],
        ['write', paths],
    ]) {
        const { value: kept, excess } = within(ceiling[name] ?? [], wanted[name] ?? []);
        if (excess.length)
            [value[name], cut[name]] = [kept.length ? kept : undefined, excess];
    }
    const { value: endpoints, excess } = lookup_fitEndpoints(ceiling.endpoints ?? [], wanted.endpoints ?? []);
    if (excess.length)
        [value.allow, cut.allow] = [endpoints.map(endpoint_formatEndpoint), excess];
    if (wanted.endpoints)
        value.endpoints = endpoints;
    return { value, excess: grants_formatLine(cut) === action ? [] : [grants_formatLine(cut)] };
}
const fitActions = (ceiling, wanted) => {
    if (!ceiling || !wanted)
        return { value: ceiling || wanted, excess: ceiling ? ['false'] : [] };
    const names = [...new Set([...wanted, ...ceiling].map(({ action }) => action))];
    const fitted = names.map((name) => fitLine(lineFor(ceiling, name), lineFor(wanted, name)));
    // The trust that `actions/*` has by default is nobody's request.
    const asked = fitted.filter(({ value }) => lineNaming(wanted, value.action));
    return { value: fitted.map(({ value }) => value), excess: asked.flatMap(({ excess }) => excess) };
};
const FITS = {
    mode: ordered('enforce', 'audit'),
    'allowed-events': fitEvents,
    'allowed-refs': fitRefs,
    'allowed-actors': orAny,
    forks: fitForks,
    'approval-label': when((ceiling, wanted) => ceiling.toLowerCase() === wanted.toLowerCase()),
    'runner-labels': neverEmpty(orAny),
    'runner-groups': neverEmpty(exactly),
    'egress-policy': ordered('block', 'audit', 'off'),
    'allowed-endpoints': lookup_fitEndpoints,
    'egress-scope': fitScope,
    'fail-on-blocked': ordered('stop', true, false),
    'ignore-blocked': lookup_fitEndpoints,
    'disable-sudo': ordered(true, false),
    'disable-sudo-and-containers': ordered(true, false),
    'sandbox-actions': fitActions,
    wipe(ceiling, wanted) {
        const missing = ceiling.filter((scope) => !wanted.includes(scope));
        return { value: [...wanted, ...missing], excess: missing.length ? [wanted.join(', ') || 'off'] : [] };
    },
    // Keeping a directory keeps all that is in it.
    'wipe-keep': subset((outer, inner) => coversGlob(outer, inner) || coversGlob(`${outer}/**`, inner)),
    'on-failure': ordered('stop-job', 'fail-step'),
    'refuse-posture': (ceiling, wanted) => ({ value: [...new Set([...ceiling, ...wanted])], excess: [] }),
};
function narrowing_fit(key, ceiling, wanted) {
    return FITS[key](ceiling, wanted);
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: ./.build/endpoints/server.js
// Servers as a URL or a client names them, and the hosts of the GitHub that a job belongs to.

const DEFAULT_PORTS = { 'http:': 80, 'https:': 443 };
function server_serverOf(url) {
    if (!url || !URL.canParse(url))
        return undefined;
    const { protocol, hostname, port } = new URL(url);
    const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, '');
    if (!/^[a-z0-9_.:-]+$/.test(host))
        return undefined;
    return {
        scheme: protocol,
        host: addresses_isAddress(host) ? addresses_canonicalAddress(host) : host,
        port: Number(port) || (DEFAULT_PORTS[protocol] ?? 1080),
    };
}
/** The name or address in its one spelling, or undefined for bytes that are neither. */
function canonicalHost(text) {
    const host = text.toLowerCase().replace(/\.$/, '');
    if (isAddress(host))
        return canonicalAddress(host);
    return host.length <= 253 && /^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$/.test(host) ? host : undefined;
}
/** Reads `host`, `host:port` or `[address]:port`. */
function parseAuthority(text, defaultPort) {
    const [, bracketed, bare, digits] = /^(?:\[([0-9a-f:.]+)\]|([^:]+))(?::(\d{0,5}))?$/i.exec(text) ?? [];
    const host = canonicalHost(bracketed ?? bare ?? '');
    const port = digits ? Number(digits) : defaultPort;
    return host && port > 0 && port <= 65535 ? { host, port } : undefined;
}
function server_endpointFor({ host, port }) {
    const common = { protocol: 'tcp', ports: [port, port] };
    return addresses_isAddress(host)
        ? { kind: 'network', host: `${host}/${familyOf(host) === 4 ? 32 : 128}`, ...common }
        : { kind: 'name', host, ...common };
}
function overHttps(...hosts) {
    return hosts.map((host) => server_endpointFor({ host, port: 443 }));
}
// GHE.com's regions in the EU, Australia and Japan. Anyone can open a storage account, so they are named in full.
const REGIONS = ['sdc01', 'weu01', 'ae01', 'jpw01'];
const storage = (accounts) => accounts.map((name) => `${name}.blob.core.windows.net`);
/** `serverUrl` is GITHUB_SERVER_URL. */
function server_gitHubAt(serverUrl) {
    const { host: given, port } = server_serverOf(serverUrl) ?? { host: 'github.com', port: 443 };
    const host = given === 'www.github.com' ? 'github.com' : given;
    const api = overHttps(`api.${host}`);
    if (host === 'github.com')
        return { kind: 'github.com', host, port, api, own: [], runner: [] };
    if (host.endsWith('.ghe.com')) {
        const files = REGIONS.map((region) => `memoryalphaprod${region}`);
        const results = REGIONS.flatMap((region) => [0, 1, 2, 3].map((n) => `prod${region}resultssa${n}`));
        const own = overHttps(host, `api.${host}`, `*.${host}`, ...storage(files));
        const runner = overHttps(`*.actions.${host}`, `codeload.${host}`, ...storage(results));
        return { kind: 'ghe.com', host, port, api, own, runner };
    }
    // Spelt out, since a wildcard reaches no private address. They are in use under subdomain isolation.
    const withSubdomains = (...labels) => [host, ...(addresses_isAddress(host) ? [] : labels.map((label) => `${label}.${host}`))].map((name) => server_endpointFor({ host: name, port }));
    const own = withSubdomains('codeload', 'uploads', 'media');
    return { kind: 'ghes', host, port, api: withSubdomains(), own, runner: withSubdomains('codeload') };
}

;// CONCATENATED MODULE: ./.build/protocol/errors.js
// What went wrong, as facts, and the errors that carry them.
/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
function fieldOf(error, name) {
    return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}
const errors_messageOf = (error) => fieldOf(error, 'message') ?? String(error);
const errors_codeOf = (error) => fieldOf(error, 'code');
/** For work that may fail as a matter of course: with this errno or, if none is given, in any way. */
function errors_tryTo(work, code) {
    try {
        return work();
    }
    catch (error) {
        if (code && errors_codeOf(error) !== code)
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
async function errors_failureOf(work) {
    try {
        await work();
        return [];
    }
    catch (error) {
        return errors_factsOf(error);
    }
}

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
function finding_verdictOf(findings) {
    return findings.some((finding) => finding.severity === 'error') ? 'fail' : 'pass';
}
/** Carries findings out of code that cannot go on without the thing that failed. */
class finding_FindingError extends FactError {
    findings;
    constructor(findings) {
        super(findings);
        this.findings = findings;
    }
}
/** From least to most trusted. */
const finding_TIERS = ['untrusted', 'trusted', 'privileged'];
function isRefused({ verdict, mode }) {
    return verdict === 'fail' && mode === 'enforce';
}

;// CONCATENATED MODULE: ./.build/report/findings/egress.js

const egress_egressFinding = findingsOf({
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

;// CONCATENATED MODULE: ./.build/report/findings/trust.js

const NOT_VERIFIED = 'jobguard does not trust what it could not verify.';
const trust_trustFinding = findingsOf({
    'event-unknown': {
        title: 'The event is not one that jobguard knows',
        why: 'There is no telling who can cause this event, or whose code it runs.',
        fix: 'Name the event in `allowed-events`.',
    },
    'event-refused': {
        title: 'The event is not allowed',
        why: 'Each trigger is another way to start a job that holds these secrets.',
        fix: 'Remove the trigger from the workflow, or add it to `allowed-events`.',
    },
    'event-misspelt': {
        severity: 'warning',
        title: '`allowed-events` names an event that looks misspelt',
        why: 'The event that was meant will be refused.',
        fix: 'Correct the name.',
    },
    'event-incomplete': {
        kind: 'unverified',
        title: 'Could not verify the event',
        why: `The decision rests on a part of the event that is missing. ${NOT_VERIFIED}`,
        fix: 'Under `act`, pass a whole payload with `--eventpath`. On GitHub, report this as a bug; `mode: audit` lets the job run meanwhile.',
    },
    'ref-refused': {
        title: 'The ref is not allowed',
        why: 'Anyone with write access can push an unreviewed branch, and it should not be able to sign, publish or deploy.',
        fix: 'Run the workflow from an allowed ref, or add this one to `allowed-refs`.',
    },
    'fork-refused': {
        title: 'The code comes from a fork',
        why: "A fork's author controls its code and its text, and would gain this job's secrets, token and runner.",
        fix: 'Build forks under `pull_request` with `forks: no-secrets`, or set `forks: no-code` for a job that only reads the API, `forks: approved` or `forks: allow`. The job then runs as `untrusted`.',
    },
    'fork-unapproved': {
        title: 'No writer has approved this commit',
        why: 'An approval holds for one commit only. Otherwise the author could push other code once it was given.',
        fix: 'Someone with write access reads the commit, and then applies the approval label afresh, or approves it in a review or with the comment `/approve FULL-SHA` and re-runs the job.',
    },
    'fork-secrets-unverified': {
        kind: 'unverified',
        title: 'Could not verify that the fork gets no secrets',
        why: "A private or internal repository can be set to send secrets to forks' pull requests.",
        fix: 'Leave the `secret-source` input at its default. The hook has no such input: once that setting is off, use `forks: allow` with `allowed-events: pull_request`.',
    },
    'origin-unknown': {
        kind: 'unverified',
        title: 'Could not verify where the code comes from',
        why: `It may be a fork's, even though a trusted account or app sent the event. ${NOT_VERIFIED}`,
        fix: 'Skip the job for such events with `if:`, or set `forks: allow` to run it as `untrusted`.',
    },
    'actor-refused': {
        title: 'Someone behind this run has no write access',
        why: 'They choose when the job runs, and write the titles and comments that it reads.',
        fix: "Add them to `allowed-actors` (bots by numeric id) beside `@default`, or set `allowed-actors: '*'` for a job that serves everyone. A job that admits an outsider runs as `untrusted`.",
    },
    'tier-lowered': {
        severity: 'notice',
        title: 'This job runs as untrusted',
        why: "A job that admits fork code or an outsider gets the `untrusted` tier's runners and endpoints, whatever its repository's tier.",
        fix: 'Nothing, if that is intended. Set `trust-tier: untrusted` to have every run of the job treated alike.',
    },
    'policy-unreadable': {
        kind: 'unverified',
        title: 'Could not read the policy file',
        why: 'Going on without the policy would drop its limits.',
        fix: 'Check `policy-file`: a path on the default branch of this repository, or `owner/repo/path@ref`.',
    },
    'policy-ref-refused': {
        title: 'The policy would be read from a pull request',
        why: "The pull request's author could rewrite the rules that judge it.",
        fix: 'Give `policy-file` a plain path, which is read from the default branch, or a fixed branch, tag or commit.',
    },
    'api-no-token': {
        kind: 'unverified',
        title: 'Could not verify without a token',
        why: `The event alone does not settle this. ${NOT_VERIFIED}`,
        fix: 'Leave the `token` input at its default, or give it a token that can read this repository.',
    },
    'api-forbidden': {
        kind: 'unverified',
        title: "Could not verify with this token's permissions",
        why: `A \`permissions:\` block takes away every scope that it does not list. ${NOT_VERIFIED}`,
        fix: "Add the line that the finding names to the job's `permissions:`.",
    },
    'api-unavailable': {
        kind: 'unverified',
        title: "Could not verify through GitHub's API",
        why: NOT_VERIFIED,
        fix: 'Re-run the job. If this lasts, check that the runner can reach `GITHUB_API_URL`, and its `https_proxy` and `no_proxy`.',
    },
    'fact-not-given': {
        kind: 'unverified',
        title: 'Could not verify offline',
        why: '`jobguard explain` calls no API, so what GitHub would answer has to be given to it.',
        fix: 'Pass the flag that the finding names.',
    },
});

;// CONCATENATED MODULE: ./.build/decide/facts/fields.js
// Payloads and API replies are read one field at a time. A field of the wrong shape counts as missing.


function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function fields_valueAt(root, path) {
    return path
        .split('.')
        .reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}
function fields_textAt(root, path) {
    const value = fields_valueAt(root, path);
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function fields_idAt(root, path) {
    const value = fields_valueAt(root, path);
    return typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : undefined;
}
/** Jobs check out what this returns, so it is never anything but a full commit id. */
function fields_shaAt(root, path) {
    const value = fields_textAt(root, path);
    return value !== undefined && /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(value) ? value : undefined;
}
function fields_listAt(root, path) {
    const value = fields_valueAt(root, path);
    return Array.isArray(value) ? value : undefined;
}
function personAt(root, path) {
    const id = fields_idAt(root, `${path}.id`);
    const login = fields_textAt(root, `${path}.login`);
    const type = fields_textAt(root, `${path}.type`);
    return id && login && type ? { id, login, type } : undefined;
}
/** A null repository is a deleted fork. A missing one is no answer, and neither means the base repository. */
function headIn(root, shaPath, repositoryPath) {
    const sha = fields_shaAt(root, shaPath);
    if (!sha)
        return undefined;
    if (fields_valueAt(root, repositoryPath) === null)
        return { sha, repository: null };
    const id = fields_idAt(root, `${repositoryPath}.id`);
    if (!id)
        return undefined;
    const name = fields_textAt(root, `${repositoryPath}.full_name`) ?? `with the id ${id}`;
    return { sha, repository: { id, name } };
}
function incomplete(field) {
    return new FindingError([trustFinding('event-incomplete', `The event has no usable ${field}.`)]);
}
/** A field that the decision rests on. Nothing stands in for one that is missing. */
function required(read, event, path) {
    const value = read(event, path);
    if (value === undefined)
        throw incomplete(path);
    return value;
}

;// CONCATENATED MODULE: ./.build/decide/facts/triggers.js
const NONE = { from: 'none' };
const BY_WRITERS = { causedBy: 'writers', code: NONE };
const BY_ANYONE = { causedBy: 'anyone', code: NONE };
const ON_PULL = { causedBy: 'anyone', code: { from: 'pull-request' } };
const OWN_REF = { causedBy: 'writers', code: { from: 'own-ref' } };
function onCommit(sha, branch) {
    return { causedBy: 'writers', code: { from: 'commit', sha, branch } };
}
const TRIGGERS = {
    branch_protection_rule: BY_WRITERS,
    check_run: onCommit('check_run.head_sha', 'check_run.check_suite.head_branch'),
    check_suite: onCommit('check_suite.head_sha', 'check_suite.head_branch'),
    create: OWN_REF,
    delete: BY_WRITERS,
    deployment: onCommit('deployment.sha', 'deployment.ref'),
    deployment_status: onCommit('deployment.sha', 'deployment.ref'),
    discussion: { ...BY_ANYONE, authors: ['discussion.user'] },
    discussion_comment: { ...BY_ANYONE, authors: ['comment.user'] },
    dynamic: { ...BY_ANYONE, optIn: true },
    fork: BY_ANYONE,
    gollum: BY_ANYONE,
    image_version: BY_WRITERS,
    issue_comment: { causedBy: 'anyone', code: { from: 'issue' }, authors: ['comment.user'] },
    issues: { causedBy: 'anyone', code: { from: 'issue' }, authors: ['issue.user'] },
    label: BY_WRITERS,
    merge_group: { causedBy: 'writers', code: { from: 'merge-queue' } },
    milestone: BY_WRITERS,
    page_build: BY_WRITERS,
    public: BY_WRITERS,
    pull_request: { ...ON_PULL, secretless: true },
    pull_request_review: { ...ON_PULL, authors: ['review.user'], secretless: true },
    pull_request_review_comment: { ...ON_PULL, authors: ['comment.user'], secretless: true },
    pull_request_target: ON_PULL,
    push: OWN_REF,
    registry_package: BY_WRITERS,
    release: OWN_REF,
    repository_dispatch: BY_WRITERS,
    schedule: BY_WRITERS,
    status: onCommit('sha', 'branches'),
    watch: BY_ANYONE,
    workflow_call: BY_ANYONE,
    workflow_dispatch: OWN_REF,
    workflow_run: { causedBy: 'anyone', code: { from: 'upstream-run' } },
};
function triggers_triggerOf(event) {
    return Object.hasOwn(TRIGGERS, event) ? TRIGGERS[event] : undefined;
}

;// CONCATENATED MODULE: ./.build/decide/facts/event.js
// What the runner says about a job: its variables, and the event's payload.





function event_runFrom(env) {
    const text = (name) => env[name] ?? '';
    return {
        event: text('GITHUB_EVENT_NAME'),
        repository: text('GITHUB_REPOSITORY'),
        repositoryId: /^[1-9]\d*$/.test(text('GITHUB_REPOSITORY_ID'))
            ? Number(env.GITHUB_REPOSITORY_ID)
            : undefined,
        ref: text('GITHUB_REF'),
        refProtected: env.GITHUB_REF_PROTECTED === 'true',
        sha: shaAt({ sha: env.GITHUB_SHA }, 'sha') ?? '',
        actor: text('GITHUB_ACTOR'),
        triggeringActor: text('GITHUB_TRIGGERING_ACTOR'),
        id: text('GITHUB_RUN_ID'),
        attempt: text('GITHUB_RUN_ATTEMPT') || '1',
        firstAttempt: env.GITHUB_RUN_ATTEMPT === '1',
        runnerName: text('RUNNER_NAME'),
        hosted: isHosted(env),
        serverUrl: text('GITHUB_SERVER_URL'),
        apiUrl: (text('GITHUB_API_URL') || 'https://api.github.com').replace(/\/+$/, ''),
    };
}
/** The payload, or undefined if there is none to read, which `decide` refuses. */
function readEvent(env) {
    return tryTo(() => JSON.parse(new TextDecoder().decode(readFileSync(env.GITHUB_EVENT_PATH ?? ''))));
}
function refOf(name, event) {
    const under = (prefix, path) => {
        const value = textAt(event, path);
        return value && (value.startsWith('refs/') ? value : `refs/${prefix}/${value}`);
    };
    if (name === 'pull_request' &&
        textAt(event, 'action') === 'closed' &&
        valueAt(event, 'pull_request.merged') === true)
        return under('heads', 'pull_request.base.ref');
    if (triggerOf(name)?.secretless)
        return `refs/pull/${idAt(event, 'pull_request.number') ?? 0}/merge`;
    switch (name) {
        case 'push':
        case 'workflow_dispatch':
            return under('heads', 'ref');
        case 'create':
            return under(textAt(event, 'ref_type') === 'tag' ? 'tags' : 'heads', 'ref');
        case 'release':
            return under('tags', 'release.tag_name');
        case 'merge_group':
            return under('heads', 'merge_group.head_ref');
        case 'deployment':
        case 'deployment_status':
            return shaAt(event, 'deployment.ref') ? undefined : under('heads', 'deployment.ref');
        default:
            return under('heads', 'repository.default_branch');
    }
}
// Their payloads do not say whether the run is on a branch or a tag.
const UNCLEAR = /^(deployment(_status)?|registry_package|dynamic|workflow_call)$/;
/** GitHub sometimes leaves GITHUB_REF empty, or gives a name without `refs/…/`. A name that the payload contradicts stays. */
function withFullRef(env, event) {
    const { GITHUB_REF: given = '', GITHUB_EVENT_NAME: name = '' } = env;
    if (given.startsWith('refs/') || !triggerOf(name) || UNCLEAR.test(name))
        return env;
    const ref = refOf(name, event);
    return ref && ['', ref.replace(/^refs\/[^/]+\//, '')].includes(given) ? { ...env, GITHUB_REF: ref } : env;
}
/** The variables that GitHub would set for a first attempt, as far as a payload tells them. */
function envFor(name, event) {
    const sender = textAt(event, 'sender.login');
    return {
        GITHUB_EVENT_NAME: name,
        GITHUB_REPOSITORY: textAt(event, 'repository.full_name'),
        GITHUB_REF: refOf(name, event),
        GITHUB_SHA: name === 'push' ? shaAt(event, 'after') : shaAt(event, 'merge_group.head_sha'),
        GITHUB_ACTOR: sender,
        GITHUB_TRIGGERING_ACTOR: sender,
        GITHUB_RUN_ATTEMPT: '1',
    };
}

;// CONCATENATED MODULE: ./.build/decide/facts/platform.js





// The storage accounts that take a job's logs, artifacts and caches on github.com. Anyone can open an account, so a
// pattern over their names would be a way out: each is named in full.
const ACCOUNT = /^productionresultssa\d{1,4}\.blob\.core\.windows\.net$/;
const LISTS = (/* unused pure expression or super */ null && (['domains.actions', 'domains.actions_inbound.full_domains']));
const DEADLINE_MS = 3000;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => `productionresultssa${first + n}.blob.core.windows.net`);
const BUILT_IN_ACCOUNTS = [...range(0, 19), ...range(30, 49), ...range(100, 199)];
/** Those that GitHub's `/meta` names beyond the built-in ones. A hook can have no token, and `/meta` needs none. */
async function listedAccounts(env, token) {
    if (gitHubAt(env.GITHUB_SERVER_URL).kind !== 'github.com')
        return { accounts: [], findings: [] };
    // Every job waits for this, so it is tried once, and without Octokit, which is slow to load.
    const { Transport } = await Promise.resolve(/* import() eager */).then(__nccwpck_require__.bind(__nccwpck_require__, 257));
    const transport = new Transport();
    const headers = { 'user-agent': 'jobguard', ...(token && { authorization: `token ${token}` }) };
    const signal = AbortSignal.timeout(DEADLINE_MS);
    try {
        const reply = await transport.fetch(`${runFrom(env).apiUrl}/meta`, { headers, signal });
        if (reply.status !== 200)
            throw new Error(`GitHub answered ${reply.status}`);
        const meta = JSON.parse(await reply.text());
        const names = LISTS.flatMap((path) => listAt(meta, path) ?? []).filter((name) => typeof name === 'string');
        const listed = [...new Set(names)].filter((name) => ACCOUNT.test(name));
        if (listed.length === 0)
            throw new Error('it names no storage account');
        return { accounts: listed.filter((name) => !BUILT_IN_ACCOUNTS.includes(name)), findings: [] };
    }
    catch (error) {
        const seen = `Could not read GitHub's /meta: ${messageOf(error)}.`;
        return { accounts: [], findings: [egressFinding('egress-storage-unlisted', seen)] };
    }
    finally {
        transport.close();
    }
}
const RUNNER_HOSTS = [
    '*.actions.githubusercontent.com',
    'codeload.github.com',
    'actions-results-receiver-production.githubapp.com',
    ...BUILT_IN_ACCOUNTS,
];
const HOSTED_RUNNER_HOSTS = ['*.githubapp.com'];
const SERVICE_VARIABLES = [
    'ACTIONS_RUNTIME_URL',
    'ACTIONS_RESULTS_URL',
    'ACTIONS_CACHE_URL',
    'ACTIONS_ID_TOKEN_REQUEST_URL',
];
function platformEndpoints(env, registeredUrls, hosted, accounts = []) {
    const github = server_gitHubAt(env.GITHUB_SERVER_URL);
    const services = [...SERVICE_VARIABLES.map((name) => env[name]), ...registeredUrls].flatMap((url) => server_serverOf(url) ?? []);
    // A registration names the web host, where anyone can push. Only on GHES does a job need it in order to finish.
    const unneeded = ['github.com', ...(github.kind === 'ghes' ? [] : [github.host])];
    return [
        ...overHttps(...RUNNER_HOSTS, ...accounts, ...(hosted ? HOSTED_RUNNER_HOSTS : [])),
        ...github.runner,
        ...services.filter(({ host }) => !unneeded.includes(host)).map(server_endpointFor),
    ];
}

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function proc_readProcLink(pid, link) {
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
function proc_isAlive({ pid, started }) {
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
    return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => proc_readProcLink(pid, `fd/${fd}`) ?? '');
}
/** A path to the log that a worker writes, which has the job's message. */
function workerLogOf(pid) {
    const isLog = (fd) => /\/_diag\/Worker_[^/]*\.log$/.test(proc_readProcLink(pid, `fd/${fd}`) ?? '');
    const open = errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(`/proc/${pid}/fd`))?.find(isLog);
    return open && `/proc/${pid}/fd/${open}`;
}
function executableOf(pid) {
    return proc_readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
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
        .filter((found) => runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === runnerDir)
        .sort((one, other) => one.started - other.started)[0];
}
/** The worker of the runner's next job, if that has begun. */
function nextWorker(worker) {
    return proc_isAlive(worker) ? undefined : oldestRunning('Runner.Worker', worker);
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
    return tryTo(() => process.kill(pid, name)) ?? false;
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
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(474);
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
function channel_assertProtocol(theirs = 1) {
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
        return asLine({ version, id, facts: factsOf(error) });
    }
}
function channel_answerIn({ version, value, facts }) {
    channel_assertProtocol(version);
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

;// CONCATENATED MODULE: ./.build/host/programs.js





/** A workflow or an earlier job controls the job's PATH, so system programs are looked up here instead. */
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/wrappers/bin:/run/current-system/sw/bin';
/** The whole environment of a system program. */
const programs_CLEAN_ENV = { PATH, LC_ALL: 'C' };
function programs_findProgram(name) {
    const places = PATH.split(':').map((directory) => `${directory}/${name}`);
    return places.find((path) => (0,external_node_fs_namespaceObject.existsSync)(path));
}
/** Where it is or, if it is missing, where an error should say that it belongs. */
function programs_programPath(name) {
    return programs_findProgram(name) ?? `/usr/bin/${name}`;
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
    const path = (0,external_node_path_namespaceObject.isAbsolute)(name) ? name : programs_findProgram(name);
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
        return finished((await (0,external_node_events_.once)(child, 'close'))[0], Buffer.concat(chunks), stderr);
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
function programs_isRoot() {
    return process.getuid?.() === 0;
}
async function userName(uid) {
    return (await programs_runProgram('id', ['-nu', String(uid)])).stdout.trim();
}
/** A user's own uid, and those that it can take in a user namespace, as rootless containers do. */
async function programs_uidsOf(uid) {
    if (!programs_findProgram('newuidmap') || !existsSync('/etc/subuid'))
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
    return runProgram(program, args, { timeoutMs: 60_000 });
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

;// CONCATENATED MODULE: ./.build/host/system.js
const SYSTEM = process.platform;
const system_isLinux = SYSTEM === 'linux';
const isWindows = SYSTEM === 'win32';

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
function process_table_parse(text, line, timeOf) {
    return text.split('\n').flatMap((row) => {
        const [, pid, parent, start, executable = ''] = line.exec(row) ?? [];
        const started = start ? timeOf(start) : NaN;
        return started >= 0 ? [{ pid: Number(pid), parent: Number(parent), started, executable }] : [];
    });
}
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;
/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
const parsePs = (text) => process_table_parse(text, PS_LINE, (date) => Date.parse(`${date} UTC`));
// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
        " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
        ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');
const CIM_LINE = /^\s*(\d+)\|(\d+)\|(\d+)\|(.*?)\s*$/;
/** Reads what CIM_SCRIPT prints. */
const parseCim = (text) => process_table_parse(text, CIM_LINE, Number);
/** Empty when the list cannot be had. */
function process_table_listProcesses() {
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
    return system_isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, process_table_listProcesses()), SYSTEM);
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
const worker_ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

;// CONCATENATED MODULE: ./.build/protocol/calls.js
// What counts in a row of traffic. Root, the relay and the steps must agree on it.



const calls_NOT_LISTED = 'not in allowed-endpoints';
const NOT_IN_FLAG = "not in the sandbox's --allow";
const MACHINE = { machine: true, platform: true };
function calls_trafficKey({ host, protocol, port, outcome, machine }) {
    return `${outcome} ${protocol} ${port} ${host}${machine ? ' machine' : ''}`;
}
const indexes = new WeakMap();
/** A look-up or a ping has no port, so any entry for its host covers it. */
function calls_isListed({ host, protocol, port }, list) {
    const find = indexes.get(list) ?? indexEndpoints(list);
    indexes.set(list, find);
    const hasPort = protocol === 'tcp' || protocol === 'udp';
    const kind = addresses_isAddress(host) ? 'network' : 'name';
    return find({ kind, host, ports: hasPort ? [port, port] : ANY_PORT }).some((entry) => {
        if (hasPort)
            return matches(entry, { host, protocol, port });
        if (kind === 'name')
            return entry.kind === 'name' && matchesName(entry.host, host);
        return matches(entry, { host, protocol: entry.protocol, port: entry.ports[0] });
    });
}
/** Names that differ only in their first label share a part of each bounded table. An address has its own. */
function zoneOf(host) {
    return /:|\.\d+$/.test(host) ? host : host.slice(host.indexOf('.') + 1);
}
function calls_describeCall({ host, protocol, port }) {
    const place = port ? `${host.includes(':') ? `[${host}]` : host}:${port}` : host;
    return protocol === 'tcp' ? place : `${place} (${protocol.toUpperCase()})`;
}
/** The blocked calls that count for `fail-on-blocked`. */
function countedCalls(traffic, ignored) {
    return traffic.filter((row) => row.outcome === 'blocked' && !row.platform && !calls_isListed(row, ignored));
}
function bareForms(host, searchDomains) {
    const suffixes = searchDomains.filter((domain) => host.endsWith(`.${domain}`));
    return suffixes.map((domain) => host.slice(0, -domain.length - 1));
}
/** The runner tests its connectivity against this host. */
function isRunnersProbe({ host, port, process }) {
    return host === 'ssh.github.com' && (port === 80 || process?.startsWith('Runner.') === true);
}

;// CONCATENATED MODULE: ./.build/protocol/limits.js
// Any step of the job can write to the control socket, so a request can only take away.


// From loosest to strictest.
const POLICIES = (/* unused pure expression or super */ null && (['off', 'audit', 'block']));
const LOCKDOWNS = (/* unused pure expression or super */ null && (['none', 'sudo', 'sudo-and-containers']));
const WIPE_SCOPES = [
    'workspace',
    'siblings',
    'tool-cache',
    'credentials',
    'processes',
    'containers',
];
const NO_LIMITS = {
    enforce: false,
    policy: 'off',
    endpoints: [],
    lockdown: 'none',
    actions: [],
};
const MAX_ACTIONS = 8;
const limits_NONE = [];
const ignoredBy = ({ ignored, stop }) => ignored ?? stop?.ignored ?? limits_NONE;
/** Two honest lists make a few comparisons for each entry. A step could craft two that make their product. */
const MOST_COMPARISONS = 200_000;
function stricter(order, a, b) {
    return order.indexOf(a) > order.indexOf(b) ? a : b;
}
function within(ceiling, wanted) {
    const fitted = fitEndpoints(ceiling, wanted, MOST_COMPARISONS);
    if (fitted.value.length > 2 * MAX_ENDPOINTS)
        throw new Error('the two lists have too many entries in common');
    return fitted;
}
function inBoth(now, wanted) {
    return now && wanted ? within(now, wanted).value : (now ?? wanted);
}
/** What both allow, and the wanted entries that stay closed. */
function narrowed(now, wanted) {
    const policy = stricter(POLICIES, now.policy, wanted.policy);
    // A stricter policy opens less than a looser one, whatever its list.
    const { value: endpoints, excess } = now.policy === wanted.policy && policy !== 'off'
        ? within(now.endpoints, wanted.endpoints)
        : { value: (policy === now.policy ? now : wanted).endpoints, excess: [] };
    const stops = now.stop ?? wanted.stop;
    const stop = stops && { ignored: inBoth(now.stop?.ignored, wanted.stop?.ignored) ?? [] };
    const ignored = inBoth(inBoth(ignoredBy(now), wanted.ignored), stop?.ignored);
    const lockdown = stricter(LOCKDOWNS, now.lockdown, wanted.lockdown);
    const actions = [...new Set([...now.actions, ...wanted.actions])];
    if (actions.length > MAX_ACTIONS)
        throw new Error(`a job can have at most ${MAX_ACTIONS} versions of jobguard`);
    const [enforce, endLogins] = [now.enforce || wanted.enforce, now.endLogins ?? wanted.endLogins];
    return { limits: { enforce, endLogins, policy, endpoints, lockdown, stop, ignored, actions }, excess };
}
/** What to wipe at the job's end. A later request can add to it, and take nothing away. */
function strictest(first, later) {
    if (first.dryRun !== later.dryRun)
        return first.dryRun ? later : first;
    const keeps = [first, later].filter(({ scopes }) => scopes.includes('workspace')).map(({ keep }) => keep);
    return {
        scopes: WIPE_SCOPES.filter((scope) => first.scopes.includes(scope) || later.scopes.includes(scope)),
        keep: (keeps[0] ?? []).filter((glob) => keeps.every((keep) => keep.includes(glob))),
        dryRun: first.dryRun,
    };
}

;// CONCATENATED MODULE: ./.build/report/findings/actions.js

const actionsFinding = findingsOf({
    'actions-unavailable': {
        kind: 'unverified',
        title: 'Actions could not be put into the sandbox',
        why: "With `sandbox-actions`, no action may run with the job's secrets unless its line trusts it, so the job stops.",
        fix: "Make jobguard the job's first step, as a remote action, on a Linux runner that has sudo or jobguard's hook, and not in a `container:`. Or leave `sandbox-actions` out.",
    },
    'action-uncontainable': {
        title: 'No sandbox can hold this action',
        why: 'It would reach past the sandbox, so it runs only if its line says so.',
        fix: 'Give it a line in `sandbox-actions`. With `--trusted` it can reach every secret of the job, so pin it to a commit that you have read.',
    },
    'action-denied': {
        title: 'A sandboxed action needs more than its line grants',
        why: 'Actions hide errors, so one that was denied something can pass with a wrong result.',
        fix: 'If that is expected, add the grant to its line in `sandbox-actions`. `ignore-blocked` names calls that do not matter.',
    },
    'action-unnamed': {
        title: 'A local composite uses an action that the job does not name',
        why: 'The runner would download it in the middle of the job, too late for the sandbox. Under `sandbox-actions` that download fails.',
        fix: 'Add a step with the same `uses:` and `if: false`, so that the runner downloads it at the start.',
    },
});
function fixWith(lines) {
    const risk = lines.some((line) => line.endsWith(' --trusted'))
        ? ' A trusted action can reach every secret of the job, so pin it to a commit that you have read.'
        : '';
    const quoted = lines.map((line) => `\`${line}\``).join(' and ');
    return lines.length ? { fix: `If that is expected, put ${quoted} into \`sandbox-actions\`.${risk}` } : {};
}
function fixByNaming(uses) {
    return {
        fix: `Add ${uses.map((each) => `\`- { uses: ${each}, if: false }\``).join(' and ')} to the job's steps.`,
    };
}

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

const host_hostFinding = findingsOf({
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
    ...egress_egressFinding.types,
    ...guardFinding.types,
    ...host_hostFinding.types,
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
function facts_explained({ remedy, ...fact }) {
    const type = TYPES[fact.id] ?? guardFinding.types['internal-error'];
    return { ...type, ...fact, ...(remedy && { fix: REMEDIES[remedy] }) };
}
function facts_findingsOfError(error, id) {
    return errors_factsOf(error, id).map(facts_explained);
}
/** Gives the findings of a step that failed, so that the later ones still run. */
async function attempt(step) {
    return (await failureOf(step)).map(facts_explained);
}

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
;// CONCATENATED MODULE: ./.build/endpoints/grammar.js
// Hosts end up in nftables rulesets, so nothing leaves here that is not validated and canonical.




const SCHEMES = new Map([
    ['tcp', ['tcp', '443']],
    ['https', ['tcp', '443']],
    ['http', ['tcp', '80']],
    ['ssh', ['tcp', '22']],
    ['udp', ['udp']],
]);
const FORMS = 'Write `host`, `host:port`, `*.example.com`, `10.2.0.0/16:5432`, `[2001:db8::1]:22`, `udp://host:123` or `@group`.';
function parsePorts(text) {
    if (text === '*')
        return [1, 65535];
    const [, first, last = first] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(text) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (from >= 1 && from <= to && to <= 65535)
        return [from, to];
    return new rejection_Rejection('has a bad port', 'Use a number from 1 to 65535, a range such as `8000-8010`, or `*`. Repeat the host for another port.');
}
function parseNetwork(text, prefixText) {
    const bits = (0,external_node_net_namespaceObject.isIPv4)(text) ? 32 : 128;
    if ((bits === 128 && !(0,external_node_net_namespaceObject.isIPv6)(text)) || text.includes('%')) {
        return new rejection_Rejection('is not a valid address', FORMS);
    }
    // ipaddr.js reads `::10.0.0.1` as `::ffff:10.0.0.1`, which is another address.
    const address = ipaddr.parse(text);
    if (address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress()) {
        const plain = address.toIPv4Address().toString();
        return new rejection_Rejection('is an IPv4 address in IPv6 form', `Write \`${plain}\`.`);
    }
    const prefix = Number(prefixText ?? bits);
    if (prefix > bits)
        return new rejection_Rejection('has a bad prefix length', `Use one from 0 to ${bits}.`);
    const family = bits === 32 ? ipaddr.IPv4 : ipaddr.IPv6;
    const network = family.networkAddressFromCIDR(`${text}/${prefix}`).toString();
    if (network !== address.toString()) {
        return new rejection_Rejection('has address bits beyond its prefix length', `Write \`${network}/${prefix}\` for the range, or \`${address.toString()}\` for the one address.`);
    }
    return { kind: 'network', host: `${network}/${prefix}` };
}
function parseName(text) {
    // Only whole labels have a Punycode form, and only non-ASCII ones need it.
    const labels = text
        .replace(/\.$/, '')
        .split('.')
        .map((label) => /^[\p{L}\p{M}\p{N}-]+$/u.test(label) && /[^ -~]/.test(label) ? (0,external_node_url_namespaceObject.domainToASCII)(label) : label);
    const host = labels.join('.').replace(/\*+/g, '*');
    if (text.startsWith('.') && labels.length > 1) {
        return new rejection_Rejection('starts with a dot', 'Put `*` before the dot to allow the subdomains.');
    }
    if (host.length > 253 || !host.split('.').every((label) => /^(?!-)[a-z0-9_*-]{1,63}(?<!-)$/.test(label))) {
        return new rejection_Rejection('is not a valid host name', FORMS);
    }
    // Clients read such names as addresses: 010.1, 0x7f000001.
    if (/(^|\.)(\d+|0x[0-9a-f]*)$/.test(host) || /^(?=.*\d)[\d.*]+$/.test(host)) {
        return new rejection_Rejection('is not a valid address', 'Write four numbers from 0 to 255 without leading zeros, or a range such as `10.2.0.0/16`.');
    }
    return { kind: 'name', host };
}
function split(text) {
    const parts = /^\[(?<host>[^\]/]*:[^\]/]*)(?:\/(?<prefix>\d{1,3})\]|\](?:\/(?<outer>\d{1,3}))?)(?::(?<port>[^/]*))?$/.exec(text) ??
        /^(?<host>[\d.]+|[^/[]*:[^/]*:[^/]*)\/(?<prefix>\d{1,3})(?::(?<port>[^/]*))?$/.exec(text) ??
        /^(?<host>[^:/]*)(?::(?<port>[^:/]*))?$/.exec(text);
    if (parts?.groups) {
        const { host = '', prefix, outer, port } = parts.groups;
        return { host, prefix: prefix ?? outer, port };
    }
    if (text.includes('/')) {
        return new rejection_Rejection('has a path', 'Name the host alone: the filter opens whole hosts and cannot see paths.');
    }
    const withoutPort = text.replace(/:[\d*-]+$/, '');
    if (withoutPort !== text && (0,external_node_net_namespaceObject.isIPv6)(withoutPort)) {
        return new rejection_Rejection('may or may not end in a port', 'Put the address in brackets: `[2001:db8::1]:22`.');
    }
    return (0,external_node_net_namespaceObject.isIPv6)(text) ? { host: text } : new rejection_Rejection('is not an endpoint', FORMS);
}
/** Reads one entry other than a `@group`. */
function grammar_parseEndpoint(word) {
    if (word.length > 300)
        return new rejection_Rejection('is too long for an endpoint', FORMS);
    if (word === '-') {
        return new rejection_Rejection('is not an endpoint', 'Leave out the dashes: this is text with one entry a line.');
    }
    const [, scheme = 'tcp', rest = ''] = /^(?:([a-z][a-z0-9+]*):\/\/)?(.*?)\/?$/s.exec(word.toLowerCase()) ?? [];
    const [protocol, defaultPort] = SCHEMES.get(scheme) ?? [];
    if (!protocol)
        return new rejection_Rejection('has an unknown scheme', 'Write `host:port`, or `udp://host:port`.');
    if (/^[^/]*@/.test(rest))
        return new rejection_Rejection('has a user name', 'Name the host and the port alone.');
    const parts = split(rest);
    if (parts instanceof rejection_Rejection)
        return parts;
    const isNetwork = parts.prefix !== undefined || parts.host.includes(':') || (0,external_node_net_namespaceObject.isIPv4)(parts.host);
    const host = isNetwork ? parseNetwork(parts.host, parts.prefix) : parseName(parts.host);
    if (host instanceof rejection_Rejection)
        return host;
    const port = parts.port ?? defaultPort;
    const ports = port === undefined ? new rejection_Rejection('has no port', 'Write `udp://host:123`.') : parsePorts(port);
    return ports instanceof rejection_Rejection ? ports : { ...host, protocol, ports };
}

;// CONCATENATED MODULE: ./.build/endpoints/groups.js


/** Clone over HTTPS, the API, and release downloads and uploads. */
const GITHUB_HOSTS = [
    'github.com',
    'api.github.com',
    'codeload.github.com',
    'uploads.github.com',
    'objects.githubusercontent.com',
    'release-assets.githubusercontent.com',
];
/** What each client needs in order to download. docs/egress.md says which of these hosts also take uploads. */
const REGISTRIES = {
    pypi: ['pypi.org', 'files.pythonhosted.org'],
    crates: ['index.crates.io', 'static.crates.io'],
    go: ['proxy.golang.org', 'sum.golang.org'],
    maven: ['repo.maven.apache.org', 'repo1.maven.org'],
    gradle: [
        'services.gradle.org',
        'downloads.gradle.org',
        'plugins.gradle.org',
        'plugins-artifacts.gradle.org',
    ],
    rubygems: ['rubygems.org', 'index.rubygems.org'],
    'docker-hub': [
        'registry-1.docker.io',
        'index.docker.io',
        // The daemon looks this name up before a pull, though it does not call it.
        'docker.io',
        'auth.docker.io',
        'production.cloudflare.docker.com',
        'production.cloudfront.docker.com',
        'docker-images-prod.6aa30f8b08e16409b46e0173d6de2f56.r2.cloudflarestorage.com',
    ],
    ghcr: ['ghcr.io', 'pkg-containers.githubusercontent.com'],
    sigstore: [
        'fulcio.sigstore.dev',
        'rekor.sigstore.dev',
        '*.rekor.sigstore.dev',
        'timestamp.sigstore.dev',
        'tuf-repo-cdn.sigstore.dev',
        // GitHub's own instance, with which a private repository signs.
        'fulcio.githubapp.com',
        'timestamp.githubapp.com',
    ],
};
/** Their members come from the machine's own configuration. */
const groups_MIRROR_GROUPS = (/* unused pure expression or super */ null && (['apt', 'npm']));
function checkGroupName(name) {
    return /^[a-z0-9][a-z0-9._-]{0,63}$/.test(name)
        ? undefined
        : new rejection_Rejection('is not a group name', 'Use letters, digits, `.`, `_` and `-`. Only a reference starts with `@`.');
}
/** The groups that need no policy, for a job of the GitHub at `serverUrl`. */
function groups_builtInGroups(serverUrl) {
    const { own, api } = server_gitHubAt(serverUrl);
    return {
        github: [...overHttps(...GITHUB_HOSTS), ...own],
        'github-api': api,
        ...Object.fromEntries(Object.entries(REGISTRIES).map(([name, hosts]) => [name, overHttps(...hosts)])),
    };
}
/** For where no machine is known, as in `lint`. */
const groups_DEFAULT_GROUPS = { ...groups_builtInGroups(), apt: [], npm: [] };
function groups_membersOf(name, groups) {
    return [groups, groups_DEFAULT_GROUPS].find((each) => Object.hasOwn(each, name))?.[name];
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
function text_someOf(words, most = 10) {
    const rest = words.length - most;
    return words.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

;// CONCATENATED MODULE: ./.build/report/suggest.js
// The list of endpoints that a job's traffic calls for.







const MOST_WILDCARDS = 5;
// A counter or a generated id in a name's first label.
const VARYING = /[\da-f]{8,}|\d+/g;
/** The job chose these names, so `*.com` or `@group` in a query must not become a wildcard or a group. */
function entryFor({ host, protocol, port }) {
    if (!addresses_isAddress(host) && !/^[\w.-]+$/.test(host))
        return undefined;
    const name = host.includes(':') ? `[${host}]` : host;
    const entry = grammar_parseEndpoint(protocol === 'dns' ? `${name}:${port || 443}` : `${protocol}://${name}:${port}`);
    return entry instanceof rejection_Rejection ? undefined : entry;
}
function validEndpoints(texts) {
    return texts.flatMap((text) => {
        const entry = grammar_parseEndpoint(text);
        return entry instanceof rejection_Rejection ? [] : { ...entry, text };
    });
}
const isOpenable = ({ protocol }) => /^(tcp|udp|dns)$/.test(protocol);
/** False where a job may need more than its traffic shows: a blocked call may have ended it early. */
function isComplete({ policy, traffic, unlisted, incomplete }) {
    return (!unlisted &&
        !incomplete &&
        (policy === 'audit' || traffic.every((row) => row.platform ?? row.outcome === 'allowed')));
}
/** An entry that the job already has stays as it is: the names under a wildcard may differ on the next run. */
function entriesOf(row, candidates) {
    const exact = isOpenable(row) && entryFor(row);
    if (!exact)
        return [];
    const opens = (entry) => covers(entry, row.protocol === 'dns' ? { ...entry, kind: exact.kind, host: exact.host } : exact);
    const ports = row.protocol === 'dns' ? ANY_PORT : exact.ports;
    const existing = row.outcome === 'allowed' ? candidates({ ...exact, ports }).filter(opens) : [];
    return existing.length ? existing : [exact];
}
/** The entries that `filters` need, sorted, and the rows that none can open. `only` limits them to one outcome. */
function needsOf(filters, only) {
    const calls = filters
        .flatMap(({ traffic }) => traffic)
        .filter(({ protocol }) => /^(tcp|udp)$/.test(protocol));
    const connected = new Set(calls.map(({ host }) => host));
    const needsEntry = ({ platform, outcome, protocol, host }) => !platform && outcome === (only ?? outcome) && !(protocol === 'dns' && connected.has(host));
    const entries = new Set();
    const leftOut = [];
    for (const { traffic, allowedEndpoints } of filters) {
        const candidates = indexEndpoints(validEndpoints(allowedEndpoints));
        for (const row of traffic.filter(needsEntry)) {
            const found = entriesOf(row, candidates);
            if (!found.length)
                leftOut.push(row);
            for (const entry of found)
                entries.add(endpoint_formatEndpoint(entry));
        }
    }
    return { endpoints: [...entries].sort(), leftOut };
}
function entriesFor(traffic) {
    return needsOf([{ traffic, allowedEndpoints: [] }]).endpoints;
}
/** `given` are entries to keep as they were typed. */
function suggest_flagFor(traffic, given = []) {
    return `--allow ${[...new Set([...given, ...entriesFor(traffic)])].join(',') || 'none'}`;
}
/** Of the groups that cover an entry, the one that covers most, and then the smallest. */
function groupHints(entries) {
    const coveredBy = (members, among) => among.filter((entry) => members.some((member) => covers(member, entry)));
    const groups = Object.entries(groups_DEFAULT_GROUPS)
        .map(([name, members]) => ({ name, members, count: coveredBy(members, entries).length }))
        .sort((a, b) => b.count - a.count || a.members.length - b.members.length);
    const hints = [];
    let rest = entries;
    for (const { name, members } of groups) {
        const covered = coveredBy(members, rest);
        const taken = new Set(covered);
        if (covered.length)
            hints.push(`The group @${name} covers ${text_someOf(covered.map(({ text }) => text))}.`);
        rest = rest.filter((entry) => !taken.has(entry));
    }
    return { hints, rest };
}
function wildcardHints(entries) {
    const alike = new Map();
    for (const { kind, host, text } of entries) {
        const [label = '', ...parent] = host.split('.');
        if (kind !== 'name' || host.includes('*') || parent.length < 2 || !/\d/.test(label))
            continue;
        const pattern = text.replace(label, label.replace(VARYING, '*').replace(/\*.*\*/, '*'));
        const hosts = alike.get(pattern) ?? [];
        alike.set(pattern, hosts);
        hosts.push(host);
    }
    return [...alike]
        .filter(([, hosts]) => hosts.length > 1 || /^[^.]*([\da-f]{8}|\d{5})/.test(hosts[0] ?? ''))
        .slice(0, MOST_WILDCARDS)
        .map(([pattern, hosts]) => `${text_someOf(hosts)} may differ on the next run. If nobody else can get such a name, write ${pattern}.`);
}
/** What deserves a second look in a list, and shorter ways to write it. Those open more than was called, so they stay hints. */
function hintsFor(endpoints) {
    const entries = validEndpoints(endpoints);
    const { hints, rest } = groupHints(entries);
    const metadata = entries
        .filter(({ kind, host }) => kind === 'network' && isMetadata(host.replace(/\/.*/, '')))
        .map(({ text }) => `A cloud's metadata service hands out credentials. Keep only if the job needs it: ${text}.`);
    return [...metadata, ...hints, ...wildcardHints(rest)];
}
function suggestionFor(reports, only) {
    const filters = reports.flatMap(({ egress }) => egress ?? []);
    const { endpoints, leftOut } = needsOf(filters, only);
    const allowed = only ? [] : filters.flatMap(({ allowedEndpoints }) => validEndpoints(allowedEndpoints));
    const unused = new Set(allowed.map(endpoint_formatEndpoint));
    for (const entry of endpoints)
        unused.delete(entry);
    const named = (rows) => rows.map(({ protocol, host }) => plain(clip(`${protocol} ${host}`, 80)));
    const without = (reason, words) => words.length > 0 && `Left out, since ${reason}: ${text_someOf([...new Set(words)])}.`;
    const unlisted = filters.reduce((sum, egress) => sum + egress.unlisted, 0);
    const notes = [
        without('only TCP and UDP can be allowed', named(leftOut.filter((row) => !isOpenable(row)))),
        without('no entry can name them', named(leftOut.filter(isOpenable))),
        without('they were allowed but not called', [...unused]),
        filters.some(({ incomplete }) => incomplete) &&
            'The list may be incomplete: the job called more destinations than the filter records.',
        unlisted > 0 && `Left out: ${counted(unlisted, 'call')} to more destinations than the filter records.`,
        endpoints.length > endpoint_MAX_ENDPOINTS &&
            `A list holds at most ${grouped(endpoint_MAX_ENDPOINTS)} entries. Merge some with wildcards.`,
    ].filter((note) => note !== false);
    return { endpoints, notes: [...notes, ...hintsFor(endpoints)] };
}
/**
 * What an audit saw that a job lacks, by the input that grants it. Each goes into the log, and
 * `suggest --write` has a rule for it in `cli/init/after-audit.ts`.
 */
const NEEDS = {
    'allowed-endpoints': (report) => suggestionFor([report], 'blocked').endpoints,
    'disable-sudo-and-containers': ({ usedRoot = [] }) => usedRoot,
    'sandbox-actions': ({ actions }) => actions?.needed ?? [],
};
/** Lines to paste under `with:` or under a tier. */
function asInput(endpoints) {
    return endpoints.length
        ? ['allowed-endpoints: |', ...endpoints.map((entry) => `  ${entry}`)]
        : ["allowed-endpoints: ''"];
}

;// CONCATENATED MODULE: ./.build/endpoints/allowlist.js



const inDocumentation = inNetworks(['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '2001:db8::/32']);
function isPublic(text) {
    const address = targetOf(text);
    return (address.range() === 'unicast' || inDocumentation(address)) && !isMetadata(text);
}
/** Answers what a list of endpoints opens. */
class Allowlist {
    exactNames;
    find;
    constructor(endpoints) {
        const exact = endpoints.filter(({ kind, host }) => kind === 'name' && !host.includes('*'));
        this.exactNames = new Set(exact.map(({ host }) => host));
        this.find = indexEndpoints(endpoints);
    }
    /** Those that open any of `ports`. */
    entriesFor(name, ports = ANY_PORT) {
        const found = this.find({ kind: 'name', host: name, ports });
        return found.filter(({ kind, host }) => kind === 'name' && matchesName(host, name));
    }
    entriesForTcp(name, port) {
        return this.entriesFor(name, [port, port]).filter(({ protocol }) => protocol === 'tcp');
    }
    opens(destination) {
        const { host, port } = destination;
        const near = addresses_isAddress(host) ? this.networksFor(host, [port, port]) : this.entriesFor(host, [port, port]);
        return near.some((entry) => matches(entry, destination));
    }
    /**
     * Whether a name that `entry` matched may lead to `address`. Whoever owns a name under a wildcard
     * chooses its address, and could otherwise point it into the network behind the runner.
     */
    mayResolve(entry, address) {
        if (isPublic(address))
            return true;
        if (!isMetadata(address) && !entry.host.includes('*') && !entry.publicOnly)
            return true;
        const asAddress = { ...entry, kind: 'network', host: address };
        return this.networksFor(address, entry.ports).some((network) => covers(network, asAddress));
    }
    networksFor(address, ports) {
        const found = this.find({ kind: 'network', host: address, ports });
        return isMetadata(address) ? found.filter(({ host }) => isSingleAddress(host)) : found;
    }
}

;// CONCATENATED MODULE: ./.build/protocol/traffic.js
/** The reason on an allowed look-up that led to no address. */
const UNRESOLVED = 'could not be resolved';

;// CONCATENATED MODULE: ./.build/report/tidy.js
// Makes a report of root's raw rows.



function tidy_tidy(rows, searchDomains, platform = new Allowlist([])) {
    const senders = [rows.filter(({ machine }) => !machine), rows.filter(({ machine }) => machine)];
    return senders.flatMap((own) => tidyOfOneSender(own, searchDomains, platform));
}
/** Leaves out look-ups that another row already tells of, and marks the runner's own traffic. */
function tidyOfOneSender(rows, searchDomains, platform) {
    const hosts = new Set(rows.map(({ host }) => host));
    const called = rows.filter(({ protocol }) => protocol !== 'dns');
    const calledAs = new Set(called.map(({ host, outcome }) => `${outcome} ${host}`));
    const calledHosts = new Set(called.map(({ host }) => host));
    const isEcho = ({ host, protocol, outcome, reason }) => protocol === 'dns' &&
        reason !== UNRESOLVED &&
        ((outcome === 'allowed' ? calledHosts.has(host) : calledAs.has(`blocked ${host}`)) ||
            bareForms(host, searchDomains).some((bare) => hosts.has(bare)));
    const isPlatform = (row) => row.outcome === 'allowed'
        ? (row.protocol === 'dns' ? platform.entriesFor(row.host) : platform.entriesForTcp(row.host, row.port))
            .length > 0
        : isRunnersProbe(row);
    // A short-lived caller may have been seen only at its look-up.
    const callers = new Map(rows
        .filter(({ process }) => process)
        .map(({ host, process, container, step, folder, ...row }) => [
        host,
        { process, container, step, folder, package: row.package },
    ]));
    return rows
        .filter((row) => !isEcho(row))
        .map((row) => (row.process ? row : { ...callers.get(row.host), ...row }))
        .map((row) => (isPlatform(row) ? { ...row, platform: true } : row))
        .sort((a, b) => b.outcome.localeCompare(a.outcome) || b.count - a.count || a.host.localeCompare(b.host));
}
function egressReportOf({ platform, searchDomains, sandboxes, ...raw }) {
    return {
        ...raw,
        traffic: tidy_tidy(raw.traffic, searchDomains, new Allowlist(platform)),
        ...(sandboxes && {
            sandboxes: sandboxes.map((one) => ({ ...one, traffic: tidy_tidy(one.traffic, searchDomains) })),
        }),
    };
}
/** A step that turns an audit into a block, with a list of its own, cannot hide a call from the host's log. */
const unlogged = ({ observed, audited, logged }) => egressReportOf(observed).traffic.flatMap((row) => {
    const { outcome, ...call } = row;
    const key = trafficKey(row);
    const count = row.count - (logged[key] ?? 0);
    const hidden = observed.policy === 'block' && audited && !row.platform && !isListed(row, audited);
    if (count <= 0 || (outcome !== 'blocked' && !hidden))
        return [];
    const policy = outcome === 'blocked' ? observed.policy : 'audit';
    return { key, total: row.count, line: { policy, reason: NOT_LISTED, ...call, count } };
});

;// CONCATENATED MODULE: ./.build/report/log.js

// The runner keeps ten annotations of each type in a step, and 4096 characters of each.
const MOST_ANNOTATIONS = 10;
const MOST_CHARACTERS = 4096;
const ORDER = ['error', 'warning', 'notice'];
/** Worst first. In audit mode nothing fails, so an error shows as a warning that says what enforce would do. */
function presented(findings, mode) {
    const worstFirst = findings.toSorted((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
    return worstFirst.map((finding) => {
        if (mode !== 'audit' || finding.severity !== 'error')
            return finding;
        const how = finding.kind === 'unverified' ? ' as unverified' : '';
        return { ...finding, severity: 'warning', title: `Enforce would refuse the job${how}: ${finding.title}` };
    });
}
function placeOf({ file, line }) {
    return line === undefined ? file : `${file}:${line}`;
}
/** What was seen, with its place unless the text already names the file. */
function seenAt({ seen, location }) {
    return location && !seen.startsWith(location.file) ? `${placeOf(location)}: ${seen}` : seen;
}
function findingAsText(finding) {
    const { severity, id, title, why, fix } = finding;
    return [`${severity}[${id}]: ${title}`, `  ${seenAt(finding)}`, `  Why: ${why}`, `  Fix: ${fix}`]
        .map((line) => plain(clip(line, 8000)))
        .join('\n');
}
/** Worst first, with a blank line between findings and no line break at the end. */
function findingsAsText(findings) {
    return presented(findings, 'enforce').map(findingAsText).join('\n\n');
}
// @actions/core can only print a command, and `lint` needs it as text.
function command(severity, properties, message) {
    const pairs = Object.entries(properties).flatMap(([name, value]) => value === undefined
        ? []
        : `${name}=${plain(clip(String(value), 255)).replace(/[%:,]/g, encodeURIComponent)}`);
    return `::${severity} ${pairs.join(',')}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
}
/** The log shows an annotation's message but not its title, so the message is complete by itself. */
function annotation(finding) {
    const { severity, id, title, why, fix, location } = finding;
    const head = clip(plain(`${title} [${id}]`), 300);
    const tail = [clip(plain(`Why: ${why}`), 700), clip(plain(`Fix: ${fix}`), 1500)].join('\n');
    const seen = clip(plain(clip(seenAt(finding), MOST_CHARACTERS)), MOST_CHARACTERS - head.length - tail.length - 2);
    const properties = { title: `jobguard: ${id}`, file: location?.file, line: location?.line };
    return command(severity, properties, `${head}\n${seen}\n${tail}`);
}
/** Lines that the log shows only on a click. */
function foldedInLog(title, lines) {
    return [`::group::${title}`, ...lines, '::endgroup::'];
}
/** These recur in every job and only the runner's admin can mend them, so they must not bury the job's own findings. */
function isForAdmin({ id, severity }) {
    return severity === 'warning' && id.startsWith('posture-') && id !== 'posture-env-secrets';
}
function postureAsLog(findings) {
    if (!findings.length)
        return [];
    const list = findings.map(({ id, title }) => `${title} [${id}]`).join('; ');
    return [
        command('warning', { title: 'jobguard: posture' }, plain(`For this runner's admin: ${list}.`)),
        ...foldedInLog('What these mean, and their fixes', findings.map(findingAsText)),
    ];
}
/** Findings that get no annotation of their own are still printed in full. */
function annotations(findings, severity, most) {
    const group = findings.filter((finding) => finding.severity === severity);
    if (group.length <= most)
        return group.map(annotation);
    const rest = group.slice(most - 1);
    return [
        ...group.slice(0, most - 1).map(annotation),
        command(severity, { title: 'jobguard' }, `${counted(rest.length, `more ${severity}`)} follow in the log.`),
        ...rest.map(findingAsText),
    ];
}
function findingsAsLog(findings, mode) {
    const own = findings.filter((finding) => !isForAdmin(finding));
    const posture = postureAsLog(findings.filter(isForAdmin));
    const room = (severity) => MOST_ANNOTATIONS - (severity === 'warning' && posture.length ? 1 : 0);
    const shown = presented(own, mode);
    return [...posture, ...ORDER.flatMap((severity) => annotations(shown, severity, room(severity)))];
}
function logFindings(findings, mode) {
    const lines = findingsAsLog(findings, mode);
    if (lines.length)
        console.log(lines.join('\n'));
}

;// CONCATENATED MODULE: ./.build/decide/decision.js


const CHECKS = (/* unused pure expression or super */ null && (['tier', 'event', 'ref', 'fork', 'actor', 'runner']));
function jobOf({ repository, event, ref, actor, id, runnerName }) {
    return { repository, event, ref, actor, runId: id, runner: runnerName };
}
function decision_termsOf(settings, headSha = '') {
    return { headSha, ignored: settings['ignore-blocked'], stopJob: settings['on-failure'] === 'stop-job' };
}
/** Whether nothing found so far stops the job. */
function isAdmitted({ settings, findings }, done) {
    return settings.mode === 'audit' || verdictOf([...findings, ...done.findings]) === 'pass';
}
function buildReport(decision, done) {
    const { settings, tier: trustTier, origin, headSha, job } = decision;
    const { wiped, lockdown, usedRoot, egress } = done;
    const findings = [...decision.findings, ...done.findings];
    return {
        version: 1,
        verdict: verdictOf(findings),
        mode: settings.mode,
        trustTier,
        origin,
        headSha,
        job,
        findings,
        wiped,
        lockdown,
        usedRoot,
        egress,
    };
}
/** For a fault that came before any decision. */
function undecidedReport(env, mode, findings) {
    return {
        version: 1,
        verdict: 'fail',
        mode,
        trustTier: 'untrusted',
        origin: 'unknown',
        headSha: '',
        job: jobOf(runFrom(env)),
        findings,
        wiped: [],
    };
}

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.



/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
const WRITABLE_BY_OTHERS = 0o022;
const onlyRootWrites = ({ uid, mode }) => uid === 0 && !(mode & WRITABLE_BY_OTHERS);
function pinned_withOpenFile(path, flags, use, mode) {
    const descriptor = fs.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        fs.closeSync(descriptor);
    }
}
function pinned_pinned(path, use) {
    return pinned_withOpenFile(path, O_PATH, (descriptor) => use(`/proc/self/fd/${descriptor}`));
}
/** The errno with which access(2) refuses, if it does. */
function denialOf(path, mode) {
    try {
        fs.accessSync(path, mode);
        return undefined;
    }
    catch (error) {
        return codeOf(error) ?? 'EINVAL';
    }
}
const pinned_may = (path, mode) => !denialOf(path, mode);
/** Reads an open file that must be regular and at most `limit` bytes long. */
function readOpened(descriptor, path, limit) {
    const stat = fs.fstatSync(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function pinned_readBounded(path, limit) {
    const read = (pin) => {
        if (!fs.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
        return pinned_withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return isLinux ? pinned_pinned(path, read) : read(path);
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
    return tryTo(() => pinned_pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function pinned_say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => fs.writeSync(pipe, line));
    fs.closeSync(pipe);
    return !!written;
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
        fs.writeFileSync(descriptor, data);
        if (owner)
            fs.fchownSync(descriptor, owner.uid, owner.gid);
        if (mode !== undefined)
            fs.fchmodSync(descriptor, mode);
    };
    try {
        withOpenFile(draft, 'wx', write, mode === undefined ? 0o666 : 0o600);
        fs.renameSync(draft, path);
    }
    finally {
        if (fs.existsSync(draft))
            fs.rmSync(draft);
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
        if (errors_codeOf(error) === 'ENOENT')
            return undefined;
        const seen = `${path} cannot be read (${errors_messageOf(error)}). Delete it, and run install again.`;
        throw new Error(seen, { cause: error });
    }
    const found = String(stored?.version);
    if (stored?.version !== VERSION)
        throw new Error(`${path} has format ${found}, and this jobguard reads format ${VERSION}.`);
    return stored;
}

;// CONCATENATED MODULE: ./.build/host/installed/layout.js

const PROGRAM_DIR = '/opt/jobguard';
const NODE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/node`));
const layout_PACKAGE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/package.json`));
const HELPER = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/helper`));
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const layout_CERTIFICATES = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/ca.pem`));
const RUNNERS_DIR = `${CONFIG_DIR}/runners`;
const layout_THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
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
    return readStored(layout_filesOf(runnerIdOf(runnerDir)).record);
}
function layout_installedRunners() {
    const records = stored_pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
    return records.sort().flatMap((path) => stored_readStored(path) ?? []);
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: ./.build/host/installed/registry.js
// The runners that `install` has set up. The supervisor takes every path and address from here.








function proxiesOf({ id }) {
    return readStored(filesOf(id).network)?.proxies ?? {};
}
/** The policy as it was given to `install`. */
function registry_policyFileOf(runnerId) {
    const { formerPolicy, policy } = filesOf(runnerId);
    return existsSync(formerPolicy) ? formerPolicy : policy;
}
/** Never throws: a damaged installation must still be logged and examined. */
function identityOf({ id, registration }) {
    const manifest = tryTo(() => JSON.parse(readFileSync(PACKAGE, 'utf8')));
    const policy = tryTo(() => readFileSync(registry_policyFileOf(id)));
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
const MAX_HASHED_BYTES = (/* unused pure expression or super */ null && (1024 * 1024));
function printOf({ size, mode, ctimeMs }, read) {
    // No user can set ctime back.
    if (size > MAX_HASHED_BYTES)
        return `${size} bytes, changed ${ctimeMs}`;
    return `sha256:${createHash('sha256').update(read()).digest('hex')}${mode & 0o111 ? ' executable' : ''}`;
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

// EXTERNAL MODULE: ./src/policy/on-demand.cjs
var on_demand = __nccwpck_require__(426);
;// CONCATENATED MODULE: ./.build/policy/lists.js
// Lists, as YAML or as text, and the ways in which their text can be misread.



// A comment, a quoted entry, or a run that ends at whitespace or at a comma outside a glob's braces.
const lists_TOKEN = /#.*|"([^"]*)"(?![^\s,])|'([^']*)'(?![^\s,])|(?:\{[^{}\s]*\}|[^\s,])+/gs;
const STRAYS = [
    [
        /(?<!\[);|[；，、]|^[|>][-+]?$/,
        'has a separator that lists do not use',
        'Separate entries with commas, spaces or line breaks.',
    ],
    [
        /[“”„«»`]|^["'‘’]|["'‘’]$/,
        'has a stray or typographic quote',
        'Put straight quotes around a whole entry, or none.',
    ],
    [
        /^\[[^\]]*$|^[^[]*\]$|^\[[^\]]{4,}\]$/,
        'has the brackets of a YAML or JSON list',
        'Leave out the brackets, and separate entries with commas or line breaks.',
    ],
    [/^[-•]$/, 'is not an entry', 'Leave out the dashes: this is text with one entry a line.'],
    [/\p{Cf}/u, 'has an invisible character', 'Type the entry again.'],
    [/\$\{\{|^\}\}$/, 'is part of an expression that nothing has evaluated', 'Write the value itself.'],
];
/** Globs and labels take almost any text, so what is left of another list syntax would pass for an entry that matches nothing. */
function strayIn(word) {
    // An IPv6 address has brackets of its own.
    const [, cause, fix] = STRAYS.find(([pattern]) => pattern.test(word.replace(/^\[[\da-f.]*:[\da-f:./]*\]/i, ''))) ?? [];
    return cause && fix ? new rejection_Rejection(cause, fix) : undefined;
}
/** By the time an action sees an input, YAML has joined a folded list into one line, comments and all. */
function checkComments(comments, listed, isOneLine, options, notify) {
    const { parse, resembles } = options;
    if (!isOneLine && !resembles)
        return;
    const kept = new Set(listed.flatMap(({ text }) => [text, text.replace(/:443$/, '')]));
    const isLost = (word) => !kept.has(word) && (resembles?.(word) ?? true) && !(parse(word) instanceof rejection_Rejection);
    const isFolded = isOneLine && resembles !== undefined;
    for (const { text, line } of comments) {
        const [first = '', ...rest] = text.split(/[\s,#]+/).filter(Boolean);
        const later = rest.filter(isLost);
        // The first word is an entry that was commented out, unless the `#` stood alone on a folded line.
        const hidden = isFolded && isLost(first) ? [first, ...later] : later;
        if (!hidden.length)
            continue;
        const severity = isFolded && later.length ? 'error' : 'warning';
        notify({ id: 'list-comment', severity, line, seen: `a # comment covers ${text_someOf(hidden.map(shape_quote))}` });
    }
}
/** Where entries may have spaces: in a list that has one entry a line, a line with several is probably one name. */
function checkSpaces({ text, line }, notify) {
    const rows = text
        .split(/\r\n?|\n/)
        .map((row) => row.replace(/(^|\s)#.*/, '').trim())
        .filter(Boolean);
    const spaced = rows.filter((row) => /\s/.test(row) && !/[,"']/.test(row));
    if (spaced.length && rows.some((row) => !/[\s,]/.test(row)))
        notify({ id: 'list-ambiguous', line, seen: `${text_someOf(spaced.map(shape_quote))} is read as several entries` });
}
function wordsOf(written, options, notify) {
    if (options.spaces)
        checkSpaces(written, notify);
    const words = [];
    const comments = [];
    for (const [index, row] of written.text.split(/\r\n?|\n/).entries()) {
        const line = written.literal && written.line ? written.line + 1 + index : written.line;
        for (const [token, double, single] of row.matchAll(lists_TOKEN)) {
            if (token.startsWith('#'))
                comments.push({ text: token, line });
            else if (token !== '[]')
                words.push({ text: double ?? single ?? token, line });
        }
    }
    const isOneLine = !/[\r\n]/.test(written.text.trim());
    if (comments.length && !written.literal)
        checkComments(comments, words, isOneLine, options, notify);
    return words;
}
function readWords(words, { parse, advise }, notify) {
    const entries = new Map();
    for (const { text, line } of words) {
        const parsed = parse(text);
        const entry = parsed instanceof rejection_Rejection ? parsed : (strayIn(text) ?? parsed);
        const key = JSON.stringify(entry);
        if (entry instanceof rejection_Rejection) {
            notify({ line, ...rejected(text, entry) });
        }
        else if (!entries.has(key)) {
            entries.set(key, entry);
            advise?.(entry, shape_placed(notify, line));
        }
    }
    return [...entries.values()];
}
/** A YAML list, or text with any mix of whitespace and commas. Repeated entries count once. */
function list(options) {
    const { spaces, several, expand = (word) => [word], most = 1000, ifEmpty } = options;
    const type = ['string', 'number'];
    const array = {
        type: 'array',
        items: options.itemJson ?? { type },
        minItems: ifEmpty ? 1 : 0,
        maxItems: most,
    };
    return shape({ anyOf: [array, { type: ifEmpty ? type : [...type, 'null'] }] }, (written, notify, isValid) => {
        const words = shape_itemsOf(written).flatMap((part) => {
            if (part.kind !== 'text') {
                notify(wrongKind(part, part === written ? 'a list' : 'a plain entry'));
                return [];
            }
            const whole = { text: part.text.trim(), line: part.line };
            const isWhole = spaces && part !== written && !several?.test(whole.text);
            const found = isWhole ? [whole] : wordsOf(part, options, notify);
            return found.flatMap(({ text, line }) => expand(text).map((each) => ({ text: each, line })));
        });
        if (words.length > most) {
            const seen = `the list has ${words.length} entries, and the limit is ${most}`;
            throw new shape_Unreadable({ seen, fix: 'Shorten it, with patterns or ranges where it takes them.' });
        }
        if (!words.length && isValid() && ifEmpty)
            notify({ seen: 'the list is empty', fix: ifEmpty });
        return readWords(words, options, notify);
    });
}

;// CONCATENATED MODULE: ./.build/policy/endpoint-list.js
// Lists of endpoints: how they are read, what is worth a warning, and their groups.






// Customers choose names under these, but the public suffix list has only some of their subdomains, or none.
const SHARED_DOMAINS = [
    'amazonaws.com',
    'azure.com',
    'azure.net',
    'azurecr.io',
    'cloudflarestorage.com',
    'digitaloceanspaces.com',
    'aliyuncs.com',
    'backblazeb2.com',
    'fastly.net',
    'googleapis.com',
    'googleusercontent.com',
    'jfrog.io',
    'pkg.dev',
    'windows.net',
];
// Below a shared domain, a service or a region is still everyone's: `*.s3.eu-west-1.amazonaws.com`.
function isShared(suffix) {
    if (SHARED_DOMAINS.some((domain) => suffix === domain || suffix.endsWith(`.${domain}`)))
        return true;
    const { publicSuffix, isIcann, isPrivate } = (0,on_demand/* tldts */.s)().parse(`x.${suffix}`, {
        allowPrivateDomains: true,
        extractHostname: false,
    });
    return Boolean(isIcann === true || isPrivate) && (publicSuffix ?? '').length >= suffix.length;
}
function strangersIn({ kind, host }) {
    if (kind === 'network')
        return host.endsWith('/0') ? 'every address' : undefined;
    if (!host.includes('*'))
        return undefined;
    const suffix = host.slice(host.lastIndexOf('*')).split('.').slice(1).join('.');
    if (!suffix)
        return 'names under any domain';
    return isShared(suffix) ? `names that others can get under ${suffix}` : undefined;
}
function advise(endpoint, notify) {
    if ('group' in endpoint)
        return;
    const entry = `"${endpoint_formatEndpoint(endpoint)}"`;
    const strangers = strangersIn(endpoint);
    if (strangers)
        notify({ id: 'endpoint-wide', seen: `${entry} matches ${strangers}` });
    // harden-runner once suggested `undefined` for service containers, and lists still carry it.
    if (['localhost', '127.0.0.1/32', '::1/128', 'undefined'].includes(endpoint.host)) {
        notify({ id: 'endpoint-needless', seen: `${entry} names no outside host` });
    }
}
const ENTRIES = {
    most: endpoint_MAX_ENDPOINTS,
    parse(word) {
        if (!word.startsWith('@'))
            return grammar_parseEndpoint(word);
        const group = word.slice(1).toLowerCase();
        return checkGroupName(group) ?? { group };
    },
    // A group, a port, an address or a dotted name, but not "e.g." or "Node.js".
    resembles: (word) => /^@|:[\d*]|::|\d\.\d|\.[^.]{2,}\.?$/.test(word) && !/\.(js|json|ya?ml|toml|txt|lock)\.?$/i.test(word),
};
/** Destinations that are only recognised, not opened, so a wide one is no risk. */
const destinationList = list(ENTRIES);
const endpoint_list_endpointList = list({ ...ENTRIES, advise });
/** Notes the first unknown group alone, since looking for a near miss among many groups is slow. */
function endpoint_list_checkReferences(entries, groups, notify) {
    const group = entries
        .flatMap((entry) => ('group' in entry ? entry.group : []))
        .find((name) => !membersOf(name, groups));
    if (group === undefined)
        return;
    const known = Object.keys({ ...DEFAULT_GROUPS, ...groups })
        .slice(0, 200)
        .map((name) => `@${name}`);
    notify({
        seen: `${quote(`@${group}`)} is not a known group`,
        fix: `${chooseFrom(`@${group}`, known)} A policy defines groups under \`endpoint-groups\`.`,
    });
}
/** Each group is visited once, so groups that name each other neither loop nor multiply. */
function endpoint_list_expandGroups(entries, groups, notify) {
    endpoint_list_checkReferences(entries, groups, notify);
    const endpoints = new Map();
    const visited = new Set();
    const pending = entries.toReversed();
    for (let entry = pending.pop(); entry; entry = pending.pop()) {
        if (!('group' in entry)) {
            endpoints.set(formatEndpoint(entry), entry);
        }
        else if (!visited.has(entry.group)) {
            visited.add(entry.group);
            if (MIRROR_GROUPS.includes(entry.group) && groups[entry.group]?.length === 0)
                notify({ id: 'endpoint-group-empty', seen: `"@${entry.group}" opens nothing on this machine` });
            pending.push(...(membersOf(entry.group, groups) ?? []).toReversed());
        }
    }
    if (endpoints.size <= MAX_ENDPOINTS)
        return [...endpoints.values()];
    notify({
        seen: `with its groups the list has ${endpoints.size} entries, and the limit is ${MAX_ENDPOINTS}`,
        fix: 'Shorten it with wildcards or ranges.',
    });
    return [];
}

;// CONCATENATED MODULE: ./.build/report/findings/policy.js

const policy_policyFinding = findingsOf({
    'input-invalid': {
        kind: 'invalid',
        title: 'An input has a bad value',
        why: 'Going on with a guess could leave a check off while the workflow says that it is on.',
        fix: 'Correct the value under `with:`.',
    },
    'input-unknown': {
        kind: 'invalid',
        title: 'Unknown input',
        why: 'The rule that a misspelt input was meant to set would not apply.',
        fix: 'Correct or remove the input. A variable named `INPUT_*` under `env:` counts as an input too: rename it, or set it on the steps that need it.',
    },
    'input-ignored': {
        severity: 'notice',
        title: 'A harden-runner input has no effect',
        why: 'jobguard has no service, sends no telemetry and does not monitor files.',
        fix: 'Remove the input.',
    },
    'input-policy-store': {
        kind: 'invalid',
        title: "harden-runner's policy store cannot be used",
        why: 'The stored policy would not apply, although the workflow names it.',
        fix: 'Copy the stored rules into `allowed-endpoints` or a `policy-file`, then remove the input.',
    },
    'input-deny-list': {
        kind: 'invalid',
        title: 'jobguard has no list of denied hosts',
        why: 'It blocks every host that is not allowed, so a list of hosts to block has no meaning here.',
        fix: 'Remove the input, and do not copy its hosts into `allowed-endpoints`. A run with `mode: audit` prints the hosts that the job needs.',
    },
    'list-comment': {
        severity: 'warning',
        kind: 'invalid',
        title: 'A comment may hide list entries',
        why: 'A `#` comment runs to the end of its line, and YAML joins the lines of a folded (`>`) or unmarked value, so it takes the later entries with it. This is an error where the list is plainly folded.',
        fix: 'Write the list as a literal block (`|`). If the words do belong to the comment, put each in parentheses.',
    },
    'endpoint-wide': {
        severity: 'warning',
        title: 'An endpoint lets in hosts that anyone can own',
        why: "Whoever can register a name or rent an address there can receive the job's secrets.",
        fix: 'List the exact hosts instead. A run without the entry and with `egress-policy: audit` prints them.',
    },
    'endpoint-needless': {
        severity: 'notice',
        title: 'An endpoint has no effect',
        why: 'Loopback and service containers are reachable without an entry.',
        fix: 'Remove the entry.',
    },
    'endpoint-group-empty': {
        severity: 'warning',
        title: 'A group has no hosts on this machine',
        why: "`@apt` and `@npm` are read from the machine's configuration, and on a self-hosted runner only from files that root alone can write.",
        fix: 'List the mirror by name, or define the group under `endpoint-groups`. For npm, root can also set `registry` in `/etc/npmrc`.',
    },
    'list-ambiguous': {
        severity: 'warning',
        title: 'A line of a list can be read in two ways',
        why: 'A space separates entries, so a name that has one is read as two other names.',
        fix: 'Put quotes around a name that has spaces, or give each entry a line of its own.',
    },
    'policy-invalid': {
        kind: 'invalid',
        title: 'The policy is not valid',
        why: 'A policy that is only partly understood would leave rules unenforced.',
        fix: 'Correct the policy. `jobguard explain` checks it without running a job.',
    },
    'policy-widened': {
        title: 'A setting is wider than the policy allows',
        why: 'A policy is a ceiling: the host policy, the policy file and the inputs may each only narrow what came before.',
        fix: "Remove or narrow the setting, or ask the policy's owner to allow it.",
    },
    'policy-not-enforced': {
        severity: 'warning',
        title: "Audit mode sets the policy's rules aside",
        why: 'The policy does not set `mode`, so a workflow can choose `audit`, in which this step stops and blocks nothing.',
        fix: 'Set `mode: enforce` for the tier in the policy to rule this out, or `mode: audit` to accept it.',
    },
    'endpoints-lowered': {
        severity: 'notice',
        title: 'Some endpoints are closed to this run',
        why: 'A job that admits fork code or an outsider keeps only the endpoints that the policy also allows `untrusted`.',
        fix: 'If such runs need them, add them to `tiers.untrusted.allowed-endpoints` in the policy.',
    },
    'tier-unknown': {
        kind: 'unverified',
        title: "The repository's tier could not be determined",
        why: 'The tier decides which rules and runners apply, so jobguard does not guess it.',
        fix: "Assign the tier under `repositories` in the policy, or set the repository's custom property to `untrusted`, `trusted` or `privileged`.",
    },
    'report-unreadable': {
        kind: 'invalid',
        title: 'A report cannot be read',
        why: "A list made without it would lack that job's endpoints.",
        fix: 'Pass a JSON report, a job log or a folder of them.',
    },
});

;// CONCATENATED MODULE: ./.build/policy/notes.js

const MOST_NOTES = 20;
function collect(invalid, place, file) {
    const kinds = new Map();
    function findingOf(note, more) {
        const { id = invalid, seen, severity, fix, line } = note;
        const rest = more > 0 ? ` ${more} more like this are not shown.` : '';
        return policyFinding(id, `${place(note)}: ${seen}.${rest}`, {
            ...(fix && { fix }),
            ...(severity && { severity }),
            ...(file !== undefined && { location: { file, ...(line && { line }) } }),
        });
    }
    return {
        notify(note) {
            // Counted by kind, so that many warnings cannot crowd out an error.
            const key = `${note.id ?? invalid} ${note.severity ?? ''}`;
            const kind = kinds.get(key) ?? { kept: [], count: 0 };
            kinds.set(key, kind);
            if (++kind.count <= MOST_NOTES)
                kind.kept.push(note);
        },
        findings: () => [...kinds.values()].flatMap(({ kept, count }) => kept.map((note, index) => findingOf(note, index === MOST_NOTES - 1 ? count - MOST_NOTES : 0))),
    };
}
function notes_inputNotes(name) {
    return collect('input-invalid', () => `Input \`${name}\``);
}
function notes_policyNotes(file) {
    const place = ({ line, path }) => `${file}${line ? `, line ${line}` : ''}${path?.length ? `, \`${path.join('.')}\`` : ''}`;
    return collect('policy-invalid', place, file);
}

;// CONCATENATED MODULE: ./.build/policy/words.js
// The single values and list entries that are neither keywords nor endpoints.



const DEPENDABOT_ID = '49699333';
function eventName(word) {
    if (/^[a-z][a-z0-9_]*$/i.test(word))
        return word.toLowerCase();
    return new rejection_Rejection('is not an event name', 'Write it as under `on:`, such as `push` or `pull_request`.');
}
function refGlob(word) {
    if (word.toLowerCase() === shape_DEFAULT)
        return shape_DEFAULT;
    const rejection = checkGlob(word);
    if (rejection)
        return rejection;
    if (word.startsWith('refs/') || word.startsWith('**'))
        return word;
    return new rejection_Rejection('can match no full ref', 'Start with `refs/heads/` for a branch or `refs/tags/` for a tag. `**` is any ref.');
}
function actor(word) {
    if (word.toLowerCase() === shape_DEFAULT)
        return shape_DEFAULT;
    const login = word.toLowerCase().replace(/^@/, '');
    if (/^(\*|[a-z0-9][a-z0-9_-]{0,38})$/.test(login))
        return login;
    if (!login.endsWith('[bot]')) {
        return new rejection_Rejection('is not a login or an id', 'Use a user login, a numeric id or `*`. Teams cannot be named.');
    }
    return new rejection_Rejection('is a bot, and bots are admitted by numeric id only', login === 'dependabot[bot]'
        ? `Write \`${DEPENDABOT_ID}\`.`
        : "Write the id that `gh api 'users/NAME[bot]' --jq .id` prints.");
}
function runnerLabel(word) {
    if (word === '*' || /^[^*,"[\]\p{Cc}]{1,256}$/u.test(word))
        return word.toLowerCase();
    return new rejection_Rejection('is not a label', 'Write each label in full, without brackets. `*` alone accepts any runner.');
}
function runnerGroup(word) {
    if (/^[^*"[\]\p{Cc}]{1,256}$/u.test(word))
        return word.toLowerCase();
    return new rejection_Rejection('is not a runner group', 'Write each name in full, in quotes if it has spaces. Leave `runner-groups` out to accept any group.');
}
function workspaceGlob(word) {
    const glob = word.replace(/^(\.\/)+/, '').replace(/(?<=[^/])\/+$/, '');
    if (/^([/~$]|[a-z]:[/\\]|\.$)/i.test(glob) || /(^|[/{,])\.\.($|[/},])/.test(glob)) {
        return new rejection_Rejection('is not under the workspace', 'Write a relative path such as `node_modules`, without `..`.');
    }
    if (/\\[^*?[\]{}()!+]|\\\*/.test(glob)) {
        return new rejection_Rejection('has a backslash between names', 'Use forward slashes, on Windows too.');
    }
    return checkGlob(glob) ?? glob;
}
function repositoryGlob(word) {
    if (/^\*\*?$/.test(word))
        return '**';
    if (/^[\w.*?{},[\]-]+\/[\w.*?{},[\]-]+$/.test(word))
        return checkGlob(word) ?? word.toLowerCase();
    return new rejection_Rejection('can match no repository', 'Write `owner/name`, with `*` for any part: `acme/release-*`.');
}
function policyReference(word) {
    const reference = word.replace(/^\.\//, '');
    const [path = '', ref] = reference.split(/@(.*)/s);
    const segments = path.split('/');
    const isPath = segments.every((segment) => /^(?!\.\.?$)[^\\:\p{Cc}]+$/u.test(segment));
    if (isPath && (ref === undefined || (segments.length > 2 && /^\S+$/.test(ref))))
        return reference;
    return new rejection_Rejection('does not name a file in a repository', 'Write a path in this repository, such as `.github/jobguard.yml`, or `owner/repo/path@ref`.');
}
function jobId(word) {
    return /^\d{1,19}$/.test(word) ? word : new rejection_Rejection('is not a job id', 'Leave `job-id` at its default.');
}
function token(word) {
    if (/^[!-~]+$/.test(word))
        return word;
    return new rejection_Rejection('is not a token', 'Pass the token alone, without spaces or line breaks.');
}
function version(word) {
    if (/^1(\.0)?$/.test(word))
        return 1;
    return new rejection_Rejection('is not a version that this jobguard reads', 'Write `version: 1`.');
}
function keptFolder(word) {
    const path = word
        .replace(/^\$(HOME|\{HOME\})(?=\/)/, '~')
        .replace(/\/+/g, '/')
        .replace(/\/(\*\*?)?$/, '');
    if (/[;:][~/.]/.test(path))
        return new rejection_Rejection('has several folders', 'Separate them with commas.');
    if (/^~?(\/(?!\.\.?(\/|$))[^/*?$[\]{}\\\p{Cc}]+)+$/u.test(path))
        return path;
    return new rejection_Rejection('is not the full path of a folder', 'Write it as `~/.npm` or `/opt/hostedtoolcache`, with no glob, variable, backslash or `..`. Quote a path that has a space or a comma. For the workspace, use `wipe-keep`.');
}
/** One pair of braces, as a shell reads them. */
function alternatives(word) {
    const [braces, inside] = /\{([^{}]*)\}/.exec(word.replace('${HOME}', '')) ?? [];
    return braces && inside?.includes(',')
        ? inside.split(',').map((each) => word.replace(braces, () => each))
        : [word];
}
function diskSize(word) {
    const [, number, unit = '', binary] = /^(\d+(?:\.\d+)?) ?([KMGT])(i?)B?$/i.exec(word) ?? [];
    const bytes = Math.round(Number(number) * (binary ? 1024 : 1000) ** ' KMGT'.indexOf(unit.toUpperCase()));
    return bytes > 0 ? bytes : new rejection_Rejection('is not a size', 'Write it with a unit, as `20GB` or `500MB`.');
}

;// CONCATENATED MODULE: ./.build/policy/rules.js



function rules_defaultsOf(tier) {
    const isPrivileged = tier === 'privileged';
    return {
        mode: 'enforce',
        'allowed-events': isPrivileged ? ['push', 'release', 'workflow_dispatch', 'schedule'] : 'known',
        'allowed-refs': isPrivileged ? 'protected' : 'any',
        'allowed-actors': isPrivileged ? [] : [DEPENDABOT_ID, shape_DEFAULT],
        forks: tier === 'untrusted' ? 'no-secrets' : 'deny',
        'approval-label': 'safe-to-test',
        'runner-labels': [`tier-${tier}`],
        'runner-groups': [],
        'egress-policy': 'block',
        'allowed-endpoints': [],
        'egress-scope': 'auto',
        'fail-on-blocked': false,
        'ignore-blocked': [],
        'disable-sudo': false,
        'disable-sudo-and-containers': false,
        'sandbox-actions': false,
        wipe: ['workspace'],
        'wipe-keep': [],
        'on-failure': 'stop-job',
        'refuse-posture': [],
    };
}
const rules_RULE_KEYS = Object.keys(rules_defaultsOf('trusted'));
function withDefault(entries, members) {
    return [...new Set(entries.flatMap((entry) => (entry === DEFAULT ? members : entry)))];
}
function rules_expandRules(written, tier, groups, notifyOf) {
    const { 'allowed-actors': actors, 'allowed-refs': refs, 'sandbox-actions': actions } = written;
    const rules = { ...written };
    if (actors)
        rules['allowed-actors'] = withDefault(actors, rules_defaultsOf(tier)['allowed-actors']);
    if (refs && tier !== 'privileged')
        rules['allowed-refs'] = withDefault(refs, ['**']);
    for (const key of ['allowed-endpoints', 'ignore-blocked'])
        if (written[key])
            rules[key] = expandGroups(written[key], groups, notifyOf(key));
    if (actions)
        rules['sandbox-actions'] = actions.map(({ entries, ...line }) => entries ? { ...line, endpoints: expandGroups(entries, groups, notifyOf('sandbox-actions')) } : line);
    return rules;
}
function rules_only(rules, keep) {
    return Object.fromEntries(rules_RULE_KEYS.filter((key) => key in rules && keep(key)).map((key) => [key, rules[key]]));
}

;// CONCATENATED MODULE: ./.build/report/findings/posture.js

/** Each of these warns, and refuses the job when `refuse-posture` names it. */
const postureFinding = findingsOf({
    'posture-root': {
        severity: 'warning',
        title: 'Jobs run as root',
        why: 'Any step can remove the egress filter, read every file and stay on the machine.',
        fix: 'Run the runner as a user of its own, without sudo.',
    },
    'posture-sudo': {
        severity: 'warning',
        title: 'Jobs can use sudo',
        why: 'Any step can become root, remove the egress filter and stay on the machine.',
        fix: 'Set `disable-sudo: true`, or take sudo from the user and run `jobguard install`, which needs none.',
    },
    'posture-docker-socket': {
        severity: 'warning',
        title: 'Jobs can reach a container daemon that runs as root',
        why: "A step can mount the host's disk in a container, which is as good as root.",
        fix: "Set `disable-sudo-and-containers: true`, or take the user out of the socket's group and use rootless containers.",
    },
    'posture-persistent-runner': {
        severity: 'warning',
        title: 'A persistent runner takes untrusted jobs',
        why: 'One job can change the machine in ways that no wipe finds, and then watch every later job.',
        fix: 'Register the runner with `--ephemeral` or just in time, and give each job a new machine.',
    },
    'posture-writable-system': {
        severity: 'warning',
        title: 'Jobs can write to system directories',
        why: 'A job can replace a program or a setting that later jobs, or root, will use.',
        fix: 'Make root their owner, and remove write access for the group and for others.',
    },
    'posture-writable-runner': {
        severity: 'warning',
        title: "Jobs can rewrite the runner's own files",
        why: 'A job can replace the runner with one that skips the hook or keeps the secrets of later jobs.',
        fix: 'Use a new machine for each job, or make root the owner of these files and of the folders above them, and update the runner yourself. Let the runner write to its own folder by group, with the sticky bit (mode 1775).',
    },
    'posture-home-credentials': {
        severity: 'warning',
        title: 'Long-lived credentials are in HOME',
        why: 'Every job on this runner can read them, whichever repository it comes from.',
        fix: 'Rotate and remove them, and use OIDC or secrets instead. The `credentials` wipe scope removes what jobs leave.',
    },
    'posture-env-secrets': {
        severity: 'warning',
        title: 'Secrets are in the environment of the whole job',
        why: "Workflow- and job-level `env` reaches every step and every action's `pre`, before any check has passed.",
        fix: 'Move each one to the `env` or `with` of the step that needs it.',
    },
    'posture-ssh-password': {
        severity: 'warning',
        title: 'SSH accepts passwords',
        why: "A guessed or leaked password gives a shell beside the jobs' secrets.",
        fix: 'Set `PasswordAuthentication no` in sshd_config, or remove the SSH server.',
    },
    'posture-updates-off': {
        severity: 'warning',
        title: 'The runner does not update itself',
        why: 'It gets no security fixes until someone replaces it.',
        fix: 'Register it without `--disableupdate`, or rebuild its image for each runner release.',
    },
    'posture-worker-memory': {
        severity: 'warning',
        title: "Steps can read the worker's memory",
        why: "The worker holds all of the job's secrets, also those that were meant for other steps.",
        fix: 'Set the sysctl `kernel.yama.ptrace_scope` to 1 or more, and do not run jobs as root.',
    },
});

;// CONCATENATED MODULE: ./.build/policy/action-lines.js






const MOST_LINES = 200;
const TOO_MANY = { seen: `there are over ${MOST_LINES} lines`, fix: 'Merge some as `owner/*`.' };
const NAME = /^[\w-]+\/(\*|(?!\.+(\/|$))[\w.-]+(\/(?!\.+(\/|$))[\w.+-]+)*)$/;
function actionIn(word) {
    const name = word.toLowerCase().replace(/\/$/, '');
    if (NAME.test(name) || imageOf(name) === name)
        return name;
    const bare = imageOf(name) ?? name.replace(/@.*/, '');
    if (NAME.test(bare) || imageOf(bare))
        return new rejection_Rejection('names a version, and a line holds for every version', `Write \`${bare}\`.`);
    const fix = name.startsWith('./')
        ? 'A local action is not sandboxed. Name the remote actions that it uses.'
        : 'Start each line with `owner/name`, `owner/name/path` or `owner/*`, and keep its flags on that line.';
    return strayIn(word) ?? new rejection_Rejection('is not an action', fix);
}
function lineOf([first = '', ...words]) {
    const action = actionIn(first);
    if (action instanceof rejection_Rejection)
        return new rejection_Rejection(`${shape_quote(first)} ${action.cause}`, action.fix);
    const flags = readFlags(words, GRANT_SWITCHES);
    if (flags instanceof rejection_Rejection)
        return new rejection_Rejection(`for ${action}, ${flags.cause}`, flags.fix);
    const needless = `${action} is --trusted, so its other flags limit nothing`;
    if (flags.trusted && Object.keys(flags).length > 1)
        return new rejection_Rejection(needless, 'Keep one or the other.');
    if (flags.env?.some((name) => /^ACTIONS_(RUNTIME|ID_TOKEN)_/.test(name)))
        return new rejection_Rejection(`for ${action}, \`--env\` names the runner's own token`, 'Use `--runtime`.');
    return { action, ...flags };
}
function readLine(words, named, notify) {
    const line = lineOf(words);
    if (line instanceof rejection_Rejection)
        notify({ seen: line.cause, fix: line.fix });
    else if (named.has(line.action))
        notify({ seen: `${line.action} has two lines`, fix: 'Join them.' });
    else {
        named.add(line.action);
        const entries = endpoint_list_endpointList.read({ kind: 'text', text: line.allow?.join(' ') ?? '' }, notify);
        return entries && { ...line, ...(line.allow && { entries }) };
    }
    return undefined;
}
function rowsOf({ text, literal, line }) {
    return text.split(/\r\n?|\n/).flatMap((row, index) => {
        const words = row.replace(/(^|\s)#.*/, '').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
        const at = literal && line ? line + 1 + index : line;
        return words.length ? { words: words.map((word) => word.replaceAll('"', '')), line: at } : [];
    });
}
const actionLines = {
    json: { type: ['boolean', 'string', 'array'], items: { type: 'string' }, maxItems: MOST_LINES },
    read(written, notify) {
        const parts = written.kind === 'list' ? written.items : [written];
        const odd = parts.find(({ kind }) => kind !== 'text');
        const rows = parts.flatMap((part) => (part.kind === 'text' ? rowsOf(part) : []));
        if (odd)
            notify(wrongKind(odd, '`true`, or lines such as `owner/name --token`'));
        else if (rows.length > MOST_LINES)
            notify({ line: written.line, ...TOO_MANY });
        if (odd ?? rows.length > MOST_LINES)
            return undefined;
        const text = rows.flatMap(({ words }) => words).join(' ');
        if (/^\w+$/.test(text))
            return flag.read({ kind: 'text', text, line: written.line }, notify) && [];
        const named = new Set();
        const lines = rows.map(({ words, line }) => readLine(words, named, shape_placed(notify, line)));
        return lines.every((line) => line !== undefined) ? lines : undefined;
    },
};

;// CONCATENATED MODULE: ./.build/policy/schema.js
// The one schema. Inputs and policies are read with it. action.yml, the JSON Schema and the docs are made from it, with
// the descriptions in scripts/docs/descriptions.js.











function keywordList(known, ifEmpty) {
    return list({ parse: oneOf(known), resembles: () => true, ifEmpty, itemJson: { enum: known } });
}
const wipeWords = keywordList([...WIPE_SCOPES, 'off'], 'Name a scope, or write `off`.');
const wipeScopes = shape(wipeWords.json, (written, notify) => {
    const scopes = wipeWords.read(written, notify);
    if (scopes?.includes('off') && scopes.length > 1)
        notify({ seen: '"off" is mixed with scopes', fix: 'Write `off` alone, or leave it out.' });
    return scopes?.filter((scope) => scope !== 'off');
});
const LEAVE_OUT = 'Add an entry, or leave the setting out for its default.';
/** What both a policy's tier and the inputs can set. */
const SHARED = {
    mode: keyword(['enforce', 'audit']),
    'allowed-events': list({ parse: eventName, ifEmpty: LEAVE_OUT }),
    'allowed-refs': list({ parse: refGlob, most: MAX_GLOBS, ifEmpty: LEAVE_OUT }),
    /** Lower-case logins, numeric ids, `*`, or `@default` for the bots that pushed their pull request's branch. */
    'allowed-actors': list({ parse: actor }),
    /** `deny` is narrowest and `allow` widest. Each of the others admits runs that the rest refuse. */
    forks: keyword(['deny', 'no-code', 'no-secrets', 'approved', 'allow']),
    'approval-label': shape_text(),
    /** Lower case. `*` accepts any runner; empty when `runner-groups` replaces the default label. */
    'runner-labels': list({
        parse: runnerLabel,
        spaces: true,
        ifEmpty: 'Name a label, or write `*` for any runner.',
    }),
    /** Lower case. Empty accepts any group. */
    'runner-groups': list({ parse: runnerGroup, spaces: true, ifEmpty: LEAVE_OUT }),
    'egress-policy': keyword(['block', 'audit', 'off']),
    'allowed-endpoints': endpoint_list_endpointList,
    'egress-scope': keyword(['auto', 'machine', 'job']),
    'fail-on-blocked': flagOrStop,
    'ignore-blocked': destinationList,
    'disable-sudo': flag,
    'disable-sudo-and-containers': flag,
    'sandbox-actions': actionLines,
    /** Empty is `off`. */
    wipe: wipeScopes,
    'wipe-keep': list({ parse: workspaceGlob, most: MAX_GLOBS, spaces: true }),
    'on-failure': keyword(['stop-job', 'fail-step']),
};
const RULES = {
    ...SHARED,
    /** Ids of posture warnings that refuse the job. */
    'refuse-posture': keywordList(Object.keys(postureFinding.types)),
};
const INPUTS = {
    'trust-tier': keyword(finding_TIERS),
    ...SHARED,
    'policy-file': shape_text(policyReference),
    token: shape_text(token),
    'job-id': shape_text(jobId),
    'secret-source': shape_text(),
};
function asAnInput(key) {
    return Object.hasOwn(INPUTS, key) ? 'Set it as an input of the step.' : undefined;
}
function underATier(key) {
    return Object.hasOwn(RULES, key) ? `Put it under a tier, as in \`tiers.trusted.${key}\`.` : undefined;
}
function checkOwnGroup(name) {
    return name === 'github' ? new rejection_Rejection('is built in', 'Choose another name.') : checkGroupName(name);
}
const tierRules = mapping(RULES, [], asAnInput);
const HOST = {
    tier: keyword(finding_TIERS),
    throwaway: flag,
    keep: list({
        parse: keptFolder,
        spaces: true,
        several: /,|\s[~/$.#]|^["']/,
        expand: alternatives,
        most: 32,
    }),
    'keep-limit': scalar('a size', diskSize, { type: 'string' }),
};
const schema_POLICY = mapping({
    version: scalar('the number 1', version, { enum: [1, '1'] }),
    repositories: sequence(mapping({ match: shape_text(repositoryGlob), tier: keyword(finding_TIERS) }, ['match', 'tier'])),
    'tier-property': shape_text((word) => word.toLowerCase()),
    'endpoint-groups': dictionary(checkOwnGroup, endpoint_list_endpointList),
    tiers: mapping({ untrusted: tierRules, trusted: tierRules, privileged: tierRules }, [], underATier),
    host: mapping(HOST, ['tier']),
}, ['version'], underATier);

;// CONCATENATED MODULE: ./.build/policy/yaml-documents.js
// From YAML text to values with their lines, for policies and workflows alike.


const MAX_DEPTH = 32;
const MAX_ITEMS = 10_000;
/** More than a megabyte of short lines has. */
const MAX_TOKENS = 300_000;
/** The library's own loop, with early stops: on a megabyte of brackets or commas it would take seconds and a gigabyte. */
function* tokensOf(lexemes, lineCounter) {
    const { Parser, CST } = yaml();
    const parser = new Parser(lineCounter.addNewLine);
    let count = 0;
    lineCounter.addNewLine(0);
    for (const lexeme of lexemes) {
        for (const token of parser.next(lexeme)) {
            yield token;
            if (token.type === 'error')
                return;
        }
        const line = lineCounter.lineStarts.length;
        const open = parser.stack.at(-1);
        if (parser.stack.length > MAX_DEPTH)
            throw new Unreadable({ line, seen: `values are nested more than ${MAX_DEPTH} deep` });
        // The last item may be no more than a comment, so the schema applies the exact limits.
        if (open && 'items' in open && open.items.length > MAX_ITEMS + 2) {
            throw new Unreadable({
                line,
                seen: `a list or map has passed the limit of ${MAX_ITEMS} entries`,
                fix: 'Shorten it with patterns or ranges.',
            });
        }
        if (lexeme !== CST.SCALAR && lexeme.trim() && ++count > MAX_TOKENS)
            throw new Unreadable({
                line,
                seen: `the file has over ${MAX_TOKENS} values and marks`,
                fix: 'Shorten it.',
            });
    }
    yield* parser.end();
}
/** Throws Unreadable. */
function yaml_documents_documentsOf(text, lexemes, options) {
    const { Composer, LineCounter } = yaml();
    const lineCounter = new LineCounter();
    // The composer makes an Error of each fault and warning, and their stack traces would take seconds.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        const documents = [...new Composer(options).compose(tokensOf(lexemes, lineCounter), true, text.length)];
        return { documents, lineAt: (offset) => lineCounter.linePos(offset).line };
    }
    finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}
const QUOTE_IT = "Put quotes around a value that starts with `@`, `*` or `[`: '@github', '*.example.com'.";
/** Applies YAML's `<<` key: the map's own keys win, then those of earlier maps. */
function merged(entries, { sameKey }) {
    const own = entries.filter(({ key }) => key !== '<<');
    const taken = new Set(own.map(({ key }) => sameKey(key)));
    const inherited = entries
        .filter(({ key }) => key === '<<')
        .flatMap(({ value }) => itemsOf(value))
        .flatMap((source) => {
        if (source.kind !== 'map')
            throw new Unreadable({ line: source.line, seen: '`<<` merges only maps' });
        const fresh = source.entries.filter(({ key }) => !taken.has(sameKey(key)));
        for (const { key } of fresh)
            taken.add(sameKey(key));
        return fresh;
    });
    return [...inherited, ...own];
}
/** Throws `Unreadable`. Anchors are tracked here because the library searches the whole document for each alias. */
function yaml_documents_convertYaml(top, lineAt, dialect) {
    const { isAlias, isMap, isScalar, isSeq } = yaml();
    const anchors = new Map();
    let size = 0;
    function grow(by, line) {
        if ((size += by) > dialect.most)
            throw new Unreadable({ line, ...dialect.tooLarge });
    }
    function recall(name, line) {
        const anchor = anchors.get(name);
        if (!anchor)
            throw new Unreadable({
                line,
                seen: `YAML reads ${quote(`*${name}`)} as an alias, and it has no complete anchor before it`,
                fix: QUOTE_IT,
            });
        grow(anchor.size, line);
        return dialect.linesOfUse ? { ...anchor.written, line } : anchor.written;
    }
    function valueOf(node, line) {
        const text = isScalar(node) && node.value !== null ? dialect.textOf(node) : '';
        const objection = node && dialect.objection?.(node, text);
        if (objection)
            throw new Unreadable({ line, ...objection });
        grow(dialect.weigh(text), line);
        if (isSeq(node))
            return { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
        if (!isMap(node))
            return {
                kind: 'text',
                line,
                text,
                ...(isScalar(node) && node.type === 'BLOCK_LITERAL' && { literal: true }),
                ...(isScalar(node) && ['boolean', 'number'].includes(typeof node.value) && { typed: true }),
            };
        const entries = node.items.map((pair) => {
            const key = convert(pair.key, line);
            if (key.kind !== 'text')
                throw new Unreadable({ line: key.line, seen: `a ${key.kind} is used as a key` });
            return { key: key.text, line: key.line, value: convert(pair.value, key.line ?? line) };
        });
        return { kind: 'map', line, entries: merged(entries, dialect) };
    }
    function convert(node, outerLine) {
        const line = node ? lineAt(node.range[0]) : outerLine;
        if (isAlias(node))
            return recall(node.source, line);
        const before = size;
        const written = valueOf(node, line);
        if (node?.anchor)
            anchors.set(node.anchor, { written, size: size - before });
        return written;
    }
    return convert(top, 1);
}

;// CONCATENATED MODULE: ./.build/policy/file.js
// From the bytes of a policy to its rules, within limits that keep a hostile file cheap.









const MAX_POLICY_BYTES = 1024 * 1024;
const SYNTAX_FIXES = {
    BAD_SCALAR_START: QUOTE_IT,
    BAD_ALIAS: QUOTE_IT,
    TAB_AS_INDENT: 'Indent with spaces.',
};
const POLICY_DIALECT = {
    // Characters and values, with each alias counted as what it stands for.
    weigh: (text) => 1 + text.length,
    most: 2 * MAX_POLICY_BYTES,
    tooLarge: {
        seen: 'aliases expand the policy past the limit of 2 MiB',
        fix: 'Use fewer aliases. Endpoint groups share a list without copying it.',
    },
    sameKey: (key) => key.toLowerCase(),
    textOf: ({ source }) => source ?? '',
    objection({ tag }, text) {
        if (tag?.startsWith('!'))
            return { seen: `YAML reads ${shape_quote(tag)} as a tag`, fix: 'A policy has no tags and no negation.' };
        return text.includes('\ufffd')
            ? { seen: `${shape_quote(text)} is not UTF-8`, fix: 'Save the file as UTF-8.' }
            : undefined;
    },
};
/** Throws `Unreadable`. */
function readYaml(bytes) {
    if (bytes.length > MAX_POLICY_BYTES) {
        throw new Unreadable({
            seen: `the file has ${bytes.length} bytes, and the limit is 1 MiB`,
            fix: 'Shorten it.',
        });
    }
    // Text copied from a web page has no-break spaces, which YAML would take for part of a word.
    const text = decodeText(bytes).replaceAll('\u00a0', ' ');
    if (text.includes('\0'))
        throw new Unreadable({ seen: 'the file is not UTF-8 or UTF-16 text', fix: 'Save it as UTF-8.' });
    if (text.startsWith('```')) {
        throw new Unreadable({
            line: 1,
            seen: 'the file starts with a Markdown fence',
            fix: 'Remove the lines of backticks.',
        });
    }
    // The library's check for repeated keys is quadratic, and blind to letter case; the schema does it instead.
    const options = { uniqueKeys: false, schema: 'core', merge: false };
    const { isScalar, Lexer } = yaml();
    const { documents, lineAt } = documentsOf(text, new Lexer().lex(text), options);
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error) {
        throw new Unreadable({
            line: lineAt(error.pos[0]),
            seen: `not valid YAML: ${error.message.slice(0, 200).replace(/\.$/, '')}`,
            fix: SYNTAX_FIXES[error.code] ??
                'Check the indentation, quotes and brackets on this line and the one before it.',
        });
    }
    const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
    if (!second)
        return convertYaml(first?.contents ?? null, lineAt, POLICY_DIALECT);
    throw new Unreadable({
        line: lineAt(second.range[0]),
        seen: 'a second YAML document starts here',
        fix: 'Remove the `---` line and merge the two.',
    });
}
function file_lineOf(written, [key, ...rest]) {
    const entry = written.kind === 'map' && written.entries.find((each) => each.key.toLowerCase() === key);
    if (!entry)
        return undefined;
    return rest.length ? file_lineOf(entry.value, rest) : entry.line;
}
/** Reads the document, and then makes the checks that span several keys. */
function readPolicy(written, kind, builtIn, notify) {
    if (isBlank(written))
        throw new Unreadable({ line: 1, seen: 'the file is empty', fix: 'Start it with `version: 1`.' });
    const document = POLICY.read(written, notify);
    if (!document)
        return undefined;
    const at = (...path) => placed(notify, file_lineOf(written, path), ...path);
    const { repositories = [], 'tier-property': property, 'endpoint-groups': own = {}, host } = document;
    const groups = { ...builtIn, ...own };
    if (host && kind !== 'host') {
        at('host')({
            seen: "only a runner's own policy can say which tier its machine has",
            fix: 'Remove `host` here, and pass a policy that has it to `jobguard install`.',
        });
    }
    if (host?.keep?.length && !host.throwaway) {
        const notifyAtKeep = at('host', 'keep');
        notifyAtKeep({
            seen: 'it lists what outlasts a throwaway job, and `host.throwaway` is not on',
            fix: 'Add `throwaway: true`, or remove `keep`.',
        });
    }
    for (const [name, entries] of Object.entries(own)) {
        checkReferences(entries, groups, at('endpoint-groups', name));
    }
    const tiers = {};
    for (const tier of TIERS) {
        const rules = document.tiers?.[tier];
        if (rules)
            tiers[tier] = expandRules(rules, tier, groups, (key) => at('tiers', tier, key));
    }
    return { repositories, 'tier-property': property, 'endpoint-groups': own, builtIn, tiers, host };
}
/** Throws a FindingError with the file, line and cause of each fault. */
function file_parsePolicy(bytes, file, kind, builtIn) {
    const { notify, findings } = policyNotes(file);
    const policy = checked(notify, (inner) => readPolicy(readYaml(bytes), kind, builtIn, inner));
    if (policy)
        return { file, ...policy, findings: findings() };
    throw new FindingError(findings().filter(({ severity }) => severity === 'error'));
}

;// CONCATENATED MODULE: ./.build/decide/facts/machine-groups.js
// The built-in groups as they are on this machine: those of its GitHub, and its own mirrors.








function isRootsAlone(path) {
    const { uid, mode } = statSync(path);
    return uid === 0 && (mode & 0o022) === 0 && (dirname(path) === path || isRootsAlone(dirname(path)));
}
/** An earlier job must not choose what a later one may call. A hosted machine has had no earlier job. */
function trustedFiles(hosted) {
    const read = (path, reader) => tryTo(() => {
        const real = realpathSync.native(path);
        return hosted || (isRootsAlone(real) && isRootsAlone(dirname(path))) ? reader(real) : undefined;
    });
    return {
        text: (path) => read(path, (real) => readFileSync(real, 'utf8')) ?? '',
        names: (folder) => read(folder, (real) => readdirSync(real).sort()) ?? [],
    };
}
function endpointsOf(urls) {
    const servers = urls.filter((url) => /^https?:/i.test(url)).flatMap((url) => serverOf(url) ?? []);
    return servers
        .filter(({ host }) => host.includes(':') || !(parseEndpoint(host) instanceof Rejection))
        .map(endpointFor);
}
const withoutComments = (text) => text.replace(/^#.*\n?|[ \t]#.*/gm, '');
function aptUris(name, text) {
    if (name.endsWith('.list'))
        return [...text.matchAll(/^[ \t]*deb(?:-src)?[ \t]+(?:\[[^\]]*\][ \t]*)?(\S+)/gm)].map(([, uri = '']) => uri);
    if (!name.endsWith('.sources'))
        return [];
    return text
        .split(/\n\s*\n/)
        .filter((stanza) => !/^Enabled:\s*(no|false)\b/im.test(stanza))
        .flatMap((stanza) => /^URIs:(.*(?:\n[ \t].*)*)/im.exec(stanza)?.[1]?.match(/\S+/g) ?? []);
}
function aptMirrors(files) {
    const parts = '/etc/apt/sources.list.d';
    const uris = ['/etc/apt/sources.list', ...files.names(parts).map((name) => `${parts}/${name}`)]
        .flatMap((path) => aptUris(path, withoutComments(files.text(path))))
        .flatMap((uri) => {
        // GitHub's images name a file that lists the mirrors.
        const list = /^mirror\+file:(?:\/\/)?(\/.*)/.exec(uri)?.[1];
        return list ? (withoutComments(files.text(list)).match(/^\S+/gm) ?? []) : uri;
    });
    return endpointsOf(uris);
}
// Where npm keeps its defaults, as Node and as Debian ship it.
const NPM_DEFAULTS = [
    'lib/node_modules/npm/node_modules',
    'share/nodejs/npm/node_modules',
    'share/nodejs',
].map((modules) => `${modules}/@npmcli/config/lib/definitions/definitions.js`);
/** The registries that the global npmrc names. Without a general one there, npm's own default as well. */
function npmRegistries(files, prefixes) {
    const under = (paths) => prefixes.flatMap((prefix) => paths.map((path) => join(prefix, path)));
    const settings = ['/etc/npmrc', ...under(['etc/npmrc', 'lib/node_modules/npm/npmrc'])].flatMap((path) => [
        ...files.text(path).matchAll(/^[ \t]*(@[^:\s]+:)?registry[ \t]*=[ \t]*["']?([^\s"';#]+)/gm),
    ]);
    const urls = settings.map(([, , url = '']) => url);
    if (settings.some(([, scope]) => !scope))
        return endpointsOf(urls);
    for (const path of under(NPM_DEFAULTS)) {
        const url = /\('registry', \{\s*default: '([^']+)'/.exec(files.text(path))?.[1];
        if (url)
            return endpointsOf([url, ...urls]);
    }
    return endpointsOf(urls);
}
function machine_groups_machineGroups(env) {
    const files = trustedFiles(isHosted(env));
    return {
        ...builtInGroups(env.GITHUB_SERVER_URL),
        apt: aptMirrors(files),
        npm: npmRegistries(files, ['/usr/local', '/usr']),
    };
}

;// CONCATENATED MODULE: ./.build/decide/host-policy.js







function host_policy_policyOf({ id, tier, serverUrl }) {
    const file = policyFileOf(id);
    const builtIn = machineGroups({ GITHUB_SERVER_URL: serverUrl });
    const policy = parsePolicy(readFileSync(file), file, 'host', builtIn);
    return { ...policy, host: policy.host ?? { tier } };
}
/** The decider reads them, under a uid of its own. */
function assertCertificatesReadable() {
    if (!existsSync(CERTIFICATES) || statSync(CERTIFICATES).mode & 0o004)
        return;
    const fix = `An admin runs \`sudo chmod 644 ${CERTIFICATES}\`.`;
    throw new FindingError([hostFinding('host-unverified', `Only root can read ${CERTIFICATES}.`, { fix })]);
}

;// CONCATENATED MODULE: ./.build/policy/tier.js




function tier_isBelow(tier, other) {
    return TIERS.indexOf(tier) < TIERS.indexOf(other);
}
function tier_policiesOf({ hostPolicy, policy }) {
    const policies = [];
    if (hostPolicy)
        policies.push(['host-policy', hostPolicy]);
    if (policy)
        policies.push(['policy-file', policy]);
    return policies;
}
function tier_unknown(seen, fix) {
    return policyFinding('tier-unknown', seen, fix ? { fix } : {});
}
/** The tier that one policy gives a repository, if it gives one, or why that cannot be told. */
function tier_assignedTier(policy, { name, properties }) {
    if (!name && policy.repositories.length)
        return tier_unknown("The repository's name is not known.");
    const rule = policy.repositories.find(({ match }) => matchesGlob(match, name.toLowerCase()));
    const property = policy['tier-property'];
    if (rule || !property)
        return rule?.tier;
    if (!properties)
        return tier_unknown(`The custom property ${quote(property)} of ${name} could not be read.`);
    const [, set] = Object.entries(properties).find(([key]) => key.toLowerCase() === property) ?? [];
    const values = [set ?? []].flat().filter((value) => value !== '');
    if (!values.length)
        return undefined;
    const value = values.join(', ');
    return (TIERS.find((tier) => tier === value.trim().toLowerCase()) ??
        tier_unknown(`The custom property ${quote(property)} of ${name} is ${quote(value)}, which is not a tier.`));
}
function tier_tierByVisibility({ visibility }) {
    if (visibility === 'public')
        return 'untrusted';
    return visibility === 'private' || visibility === 'internal' ? 'trusted' : undefined;
}
/** The first layer that names a tier decides it, and each later one may only lower it. */
function repositoryTier(layers) {
    const { inputs, repository } = layers;
    const findings = [];
    const claims = tier_policiesOf(layers).map(([source, policy]) => ({
        source,
        by: policy.file,
        tier: tier_assignedTier(policy, repository),
    }));
    claims.push({ source: 'input', by: 'Input `trust-tier`', tier: inputs['trust-tier'] });
    let chosen;
    for (const { source, by, tier } of claims) {
        if (typeof tier === 'object') {
            findings.push(tier);
        }
        else if (tier && (!chosen || tier_isBelow(tier, chosen.tier))) {
            chosen = { source, by, tier };
        }
        else if (tier && chosen && tier !== chosen.tier) {
            const seen = `${by} asks for the tier ${tier}, but ${chosen.by} makes ${repository.name} ${chosen.tier}.`;
            findings.push(policyFinding('policy-widened', seen));
        }
    }
    if (chosen)
        return { tier: chosen.tier, source: chosen.source, findings };
    const tier = tier_tierByVisibility(repository);
    if (!tier && !findings.length) {
        findings.push(tier_unknown(`The visibility of ${repository.name} is not known.`, 'Set the `trust-tier` input.'));
    }
    return { tier: tier ?? 'untrusted', source: 'default', findings };
}

;// CONCATENATED MODULE: ./.build/policy/layers.js
// Defaults, then the host policy, the policy file and the inputs. Each may only narrow what a policy before it set.









const RUNNER = (/* unused pure expression or super */ null && (['runner-labels', 'runner-groups']));
const TRIGGER = ['allowed-events', 'allowed-refs', 'allowed-actors'];
const ADMISSION = [...TRIGGER, 'forks', 'approval-label'];
const REACTION = ['mode', 'on-failure'];
const SWITCHES = [...REACTION, 'egress-policy', 'forks'];
/** Settings that would undo a rule if they were left free: a list of endpoints means nothing with the filter off. */
function tiedTo(rules) {
    const ties = [
        ['allowed-endpoints', 'egress-policy', 'allowed-endpoints' in rules],
        ['fail-on-blocked', 'egress-policy', rules['fail-on-blocked']],
        ['fail-on-blocked', 'ignore-blocked', rules['fail-on-blocked']],
        ['wipe', 'wipe-keep', rules.wipe?.includes('workspace')],
        ['forks', 'approval-label', rules.forks === 'approved'],
    ];
    return ties.filter(([, , holds]) => holds).map(([rule, tied]) => [rule, tied]);
}
function formatEntry(entry) {
    if (typeof entry === 'string')
        return entry;
    return 'action' in entry ? formatLine(entry) : formatEndpoint(entry);
}
function tooWide(who, key, excess, { rules, name, because }) {
    const value = rules[key];
    const limit = Array.isArray(value) ? someOf(value.map(formatEntry)) || 'none' : String(value);
    const seen = `${who} sets \`${key}\` to ${someOf(excess)}, but ${name} has ${limit}.`;
    const finding = policyFinding('policy-widened', seen);
    return because ? { ...finding, fix: `${because} ${finding.fix}` } : finding;
}
/** The settings of one job while layers are put on them, with the ceilings that earlier layers left. */
class Stack {
    settings;
    sources = Object.fromEntries(RULE_KEYS.map((key) => [key, 'default']));
    findings = [];
    ceilings = [];
    constructor(tier) {
        this.settings = defaultsOf(tier);
    }
    isLimited(key) {
        return this.ceilings.some(({ rules }) => rules[key] !== undefined);
    }
    /** Replaces the current values. What exceeds a ceiling is cut; with `who`, that is also an error. */
    set(rules, layer, who) {
        for (const key of RULE_KEYS)
            if (rules[key] !== undefined)
                this.store(key, rules[key], layer, this.ceilings, who);
    }
    /** Cuts the current values down to the ceiling, and holds later layers to it. */
    limit(ceiling) {
        this.ceilings.push(ceiling);
        for (const key of RULE_KEYS)
            this.store(key, this.settings[key], this.sources[key], [ceiling]);
    }
    /** Sets a policy's rules, and holds later layers to what became of them. */
    impose(rules, layer, file, tier) {
        const name = `${file} (tier ${tier})`;
        this.set(rules, layer, file);
        this.ceilings.push({ rules: only(this.settings, (key) => key in rules), layer, name });
        for (const [rule, tied] of tiedTo(rules)) {
            const because = `A policy that sets \`${rule}\` also holds \`${tied}\` at its default, unless it sets that too.`;
            if (!this.isLimited(tied))
                this.limit({ rules: { [tied]: this.settings[tied] }, layer, name, because });
        }
    }
    store(key, wanted, layer, under, who) {
        this.settings[key] = wanted;
        this.sources[key] = layer;
        for (const ceiling of under) {
            if (ceiling.rules[key] === undefined)
                continue;
            const { value, excess } = fit(key, ceiling.rules[key], this.settings[key]);
            this.settings[key] = value;
            if (!excess.length)
                continue;
            if (who && this.sources[key] === layer)
                this.findings.push(tooWide(who, key, excess, ceiling));
            this.sources[key] = ceiling.layer;
        }
    }
}
/**
 * A later layer chose `tier`, where the policy by itself would give `home`. That must not shed the policy,
 * so the rules of `home` hold wherever `tier` has none, and a lower tier loosens none of the switches.
 */
function carriedOver(policy, home, tier) {
    const own = policy.tiers[tier] ?? {};
    const rules = policy.tiers[home] ?? {};
    const implied = only(defaultsOf(home), (key) => tiedTo(rules).some(([, tied]) => tied === key));
    return only({ ...implied, ...rules }, (key) => {
        // These say who may use a pool, and a job that leaves the pool leaves them behind.
        if (RUNNER.includes(key) || (home === 'privileged' && TRIGGER.includes(key)))
            return false;
        return !(key in own) || (isBelow(tier, home) && SWITCHES.includes(key));
    });
}
function stackPolicies(layers, tier) {
    const stack = new Stack(tier);
    let assigned;
    for (const [layer, policy] of policiesOf(layers)) {
        const claim = assignedTier(policy, layers.repository);
        if (typeof claim === 'string' && (!assigned || isBelow(claim, assigned)))
            assigned = claim;
        const home = assigned ?? tierByVisibility(layers.repository) ?? 'trusted';
        stack.impose(policy.tiers[tier] ?? {}, layer, policy.file, tier);
        if (home === tier)
            continue;
        const because = `By that policy this repository is ${home}, and choosing another tier does not lift the rule.`;
        const name = `${policy.file} (tier ${home})`;
        stack.limit({ rules: carriedOver(policy, home, tier), layer, name, because });
    }
    return stack;
}
/** The groups that a step can name. */
function layers_endpointGroupsOf(layers) {
    const { hostPolicy, policy } = layers;
    const builtIn = hostPolicy?.builtIn ?? layers.builtIn;
    return { ...builtIn, ...hostPolicy?.['endpoint-groups'], ...policy?.['endpoint-groups'] };
}
/**
 * A job that admits fork code or an outsider was let in by its repository's rules, and is fenced in by those of the
 * lower tier. Its inputs were written for the repository's tier, so what does not fit is cut without an error.
 */
function lower(layers, own, inputs, tier) {
    const stack = new Stack(tier);
    // Being lowered neither starts an audit nor ends one, unless the policy enforces the lower tier.
    for (const key of REACTION)
        stack.set({ [key]: own.settings[key] }, own.sources[key]);
    const policies = policiesOf(layers);
    for (const [layer, policy] of policies) {
        const rules = only(policy.tiers[tier] ?? {}, (key) => !ADMISSION.includes(key));
        stack.impose(rules, layer, policy.file, tier);
    }
    for (const [layer, { file, tiers }] of policies) {
        // A policy that lists endpoints for other tiers alone allows this one none.
        const listsAny = Object.values(tiers).some((rules) => 'allowed-endpoints' in rules);
        if (listsAny && !stack.isLimited('allowed-endpoints'))
            stack.limit({ rules: { 'allowed-endpoints': [] }, layer, name: file });
    }
    const asked = only(inputs, (key) => !RUNNER.includes(key));
    stack.set(asked, 'input');
    for (const key of RULE_KEYS) {
        const rule = { [key]: own.settings[key] };
        const isKept = own.isLimited(key) && !RUNNER.includes(key) && key !== 'allowed-endpoints';
        if (ADMISSION.includes(key))
            stack.set(rule, own.sources[key]);
        else if (isKept || REACTION.includes(key))
            stack.limit({ rules: rule, layer: own.sources[key], name: 'the policy' });
    }
    const listed = 'allowed-endpoints' in inputs ? own.settings['allowed-endpoints'] : [];
    const { excess } = fitEndpoints(stack.settings['allowed-endpoints'], listed);
    const seen = `This run is ${tier}, which closes ${someOf(excess)}.`;
    if (excess.length)
        stack.findings.push(policyFinding('endpoints-lowered', seen));
    return stack;
}
function auditWarnings(layers, stack, tier) {
    if (stack.settings.mode !== 'audit' || stack.isLimited('mode'))
        return [];
    return policiesOf(layers)
        .filter(([, { tiers }]) => Object.keys(tiers[tier] ?? {}).length)
        .map(([, { file }]) => policyFinding('policy-not-enforced', `Input \`mode\` is audit, so this step does not enforce ${file}.`));
}
/** `tier` is below `repositoryTier` for a lowered job. The settings are usable, and within the policy, even with errors. */
function resolveSettings(request) {
    const { repositoryTier, tier } = request;
    const notes = [];
    const inputs = expandRules(request.inputs, repositoryTier, layers_endpointGroupsOf(request), (name) => {
        const each = inputNotes(name);
        notes.push(each);
        return each.notify;
    });
    const own = stackPolicies(request, repositoryTier);
    own.set(inputs, 'input', 'The step');
    const final = tier === repositoryTier ? own : lower(request, own, inputs, tier);
    const { settings, sources } = final;
    if (settings['runner-groups'].length && sources['runner-labels'] === 'default')
        settings['runner-labels'] = [];
    // Root can pass any filter, so `block` takes it away unless a layer says what the job keeps.
    if (sources['disable-sudo-and-containers'] === 'default' && !settings['disable-sudo'])
        settings['disable-sudo-and-containers'] = settings['egress-policy'] === 'block';
    const findings = [
        ...policiesOf(request).flatMap(([, policy]) => policy.findings),
        ...notes.flatMap((each) => each.findings()),
        ...own.findings,
        ...(final === own ? [] : final.findings),
        ...auditWarnings(request, own, repositoryTier),
    ];
    return { settings, sources, findings };
}

;// CONCATENATED MODULE: ./.build/steps/later.js
// What the guard leaves for jobguard's later steps. A step in between can change it, so it only ever chooses within
// what the supervisor holds.







const pathIn = (env) => join(env.RUNNER_TEMP ?? '', 'jobguard.json');
function saveGuardSettings(env, { settings, headSha, groups }) {
    const saved = {
        mode: settings.mode,
        egressPolicy: settings['egress-policy'],
        terms: termsOf(settings, headSha),
        groups,
        runtimeTokenEnd: env.ACTIONS_RUNTIME_TOKEN?.slice(-20),
    };
    writeFileSync(pathIn(env), JSON.stringify(saved));
}
/** Undefined if no guard step has run. */
function guardSettings(env) {
    const path = pathIn(env);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
/** Reads a list as the guard reads `allowed-endpoints`, with the job's groups. `name` is for messages. */
function later_readEndpoints(name, text, env, record) {
    const groups = guardSettings(env)?.groups ?? endpointGroupsOf({ hostPolicy: record?.runner && policyOf(record.runner) });
    const { notify, findings } = inputNotes(name);
    const entries = endpointList.read({ kind: 'text', text }, notify) ?? [];
    return { endpoints: expandGroups(entries, groups, notify), findings: findings() };
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return dirname(dirname(realpathSync.native(process.argv[1] ?? '')));
}
/** The script of another bundle in the same `dist/`. */
function bundles_siblingBundle(name) {
    return join(distFolder(), name, 'index.js');
}
const loaded = new Map();
/** A bundle's code, read once. A job may be able to replace the file, so root asks for each at its start. */
function codeOfBundle(name, given) {
    const code = given ?? loaded.get(name) ?? readFileSync(bundles_siblingBundle(name), 'utf8');
    loaded.set(name, code);
    return code;
}
/** The process that does root's part of a wipe. */
const SWEEP_TITLE = 'jobguard-sweep';

;// CONCATENATED MODULE: ./.build/host/load.js





/** Runs another bundle in this process. */
const load_loadBundle = (name) => createRequire(process.execPath)(siblingBundle(name));
/** Reads it now. The result runs it, from V8's code cache if it is given one. */
function readBundle(name) {
    const filename = siblingBundle(name);
    const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    return (cachedData) => {
        const module = { exports: {}, script: new Script(source, { filename, cachedData }) };
        const run = module.script.runInThisContext();
        run(module, createRequire(filename), dirname(filename));
        return module;
    };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/say.js
// The launcher's own lines in a step's log, and its refusals.





const say_extras = () => loadBundle('sandbox-extras');
const say_remark = (text) => plain(`jobguard sandbox: ${text}`);
function say_say(text) {
    process.stdout.write(`${say_remark(text)}\n`);
}
function refusalAs(id) {
    return (seen, fix) => new finding_FindingError([sandboxFinding(id, seen, fix ? { fix } : {})]);
}
const say_wrongFlag = refusalAs('sandbox-invalid');
const unavailable = refusalAs('sandbox-unavailable');
const unusableFile = refusalAs('sandbox-command-file');
function notRun(error) {
    throw unavailable(`The step did not run: ${errors_messageOf(error).replace(/\.$/, '')}.`);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/variables.js

const words = (text) => text.trim().split(/\s+/);
const anyOf = (patterns) => new RegExp(`^(?:${patterns.join('|')})$`);
/** Files and folders that a step may need although they lie where the sandbox hides. */
const CA_VARIABLES = words(`NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  GIT_SSL_CAINFO PIP_CERT CARGO_HTTP_CAINFO AWS_CA_BUNDLE npm_config_cafile NPM_CONFIG_CAFILE`);
const TOOLCHAIN_VARIABLES = words(`JAVA_HOME GOROOT RUSTUP_HOME VIRTUAL_ENV CONDA_PREFIX DOTNET_ROOT
  RUNNER_TOOL_CACHE AGENT_TOOLSDIRECTORY UV_PYTHON_INSTALL_DIR UV_CACHE_DIR`);
const PROXIES = anyOf(words('(https?|all|no|ftp)_proxy (HTTPS?|ALL|NO|FTP)_PROXY NODE_USE_ENV_PROXY'));
const RUNNER_SETS = words(`GITHUB_(ACTIONS?|ACTION_(PATH|REF|REPOSITORY)|ACTOR(_ID)?|(API|GRAPHQL|SERVER)_URL|(BASE|HEAD)_REF|JOB|SHA)
  GITHUB_(EVENT_(NAME|PATH)|REF(_NAME|_PROTECTED|_TYPE)?|REPOSITORY(_OWNER)?(_ID)?|RETENTION_DAYS|WORKSPACE)
  GITHUB_(RUN_(ATTEMPT|ID|NUMBER)|TRIGGERING_ACTOR|WORKFLOW(_REF|_SHA)?)
  RUNNER_(ARCH|DEBUG|ENVIRONMENT|NAME|OS|TEMP|TOOL_CACHE|WORKSPACE)`);
const FIXED = anyOf([...RUNNER_SETS, 'NODE_OPTIONS']);
const PASSED = anyOf([
    ...RUNNER_SETS,
    ...words(`PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_[A-Z]+ CI NO_COLOR FORCE_COLOR DEBIAN_FRONTEND
    ImageOS ImageVersion XDG_(CONFIG|CACHE|DATA)_HOME SOURCE_DATE_EPOCH`),
    // What changes a build's result. Maven's and Gradle's options are not here, since they often carry a password.
    ...words(`(C|CPP|CXX|LD|AS|F|RUST|RUSTDOC|MAKE|GO)FLAGS AR AS LD FC CPATH (C|CPLUS)_INCLUDE_PATH LIBRARY_PATH ARCH CROSS_COMPILE
    GO(OS|ARCH|ARM|ARM64|AMD64|386|EXPERIMENT|WORK|PRIVATE|NOPROXY|NOSUMDB|SUMDB|111MODULE) CGO_(ENABLED|(C|CPP|CXX|LD)FLAGS)
    CARGO_(BUILD_[A-Z_]+|PROFILE_[A-Z_]+|TARGET_DIR|TARGET_\\w+_(LINKER|RUSTFLAGS)|ENCODED_RUSTFLAGS) RUSTC(_WRAPPER)? RUST_BACKTRACE
    CMAKE_(BUILD_TYPE|BUILD_PARALLEL_LEVEL|GENERATOR|PREFIX_PATH|TOOLCHAIN_FILE|C(XX)?_COMPILER_LAUNCHER)
    NODE_(ENV|OPTIONS|PATH) PYTHON(PATH|HASHSEED|UNBUFFERED|DONTWRITEBYTECODE|UTF8|WARNINGS|OPTIMIZE)`),
    ...words(`CC CXX LD_LIBRARY_PATH PKG_CONFIG_PATH pythonLocation Python[23]?_ROOT_DIR PYENV_ROOT PIPX_(HOME|BIN_DIR)
    CONDA UV_PYTHON UV_TOOL_(BIN_)?DIR NVM_DIR PNPM_HOME BUN_INSTALL VOLTA_HOME COREPACK_HOME
    CARGO_(HOME|INCREMENTAL|TERM_COLOR) RUSTUP_TOOLCHAIN GO(PATH|BIN|CACHE|MODCACHE|TOOLCHAIN|PROXY) GOROOT_\\w+_(X|ARM)64
    JAVA_HOME_\\w+_(X|ARM|AARCH)64 (ANT|GRADLE|GRADLE_USER|M2|MAVEN|GEM)_HOME GEM_PATH ANDROID_(HOME|SDK_ROOT|NDK(_\\w*(HOME|ROOT))?)
    DOTNET_(NOLOGO|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE|CLI_TELEMETRY_OPTOUT) SWIFT_PATH VCPKG_INSTALLATION_ROOT
    GHCUP_INSTALL_BASE_PREFIX CHROME_BIN (CHROME|EDGE|GECKO)WEBDRIVER SELENIUM_JAR_PATH
    npm_config_(registry|userconfig) NPM_CONFIG_(REGISTRY|USERCONFIG) PIP_((EXTRA_)?INDEX_URL|CONFIG_FILE)`),
    ...CA_VARIABLES,
    ...TOOLCHAIN_VARIABLES,
]);
/** The runner's own tokens and the addresses that take them. No flag passes them. */
const RUNNERS_OWN = /^ACTIONS_(RUNTIME|ID_TOKEN|RESULTS|CACHE)_/;
/** Each is the sandbox's own, or of no use inside, so the log need not name it. */
const UNREMARKABLE = anyOf(words(`_ PWD OLDPWD SHLVL RUNNER_TRACKING_ID INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID JOBGUARD_.+
    GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)`));
const LOGIN_IN_URL = /:\/\/[^\s/]*@/;
/** Few steps need the glob library. */
function namedBy(patterns = []) {
    const isPlain = patterns.every((pattern) => /^[\w.-]+$/.test(pattern));
    return isPlain ? (name) => patterns.includes(name) : extras().matcherOf(patterns);
}
/** Whether a sandbox gets the variable. */
function passes(name, isNamed, value = '') {
    if (RUNNERS_OWN.test(name))
        return false;
    return PROXIES.test(name) || (PASSED.test(name) && !LOGIN_IN_URL.test(value)) || isNamed(name);
}
/** Whether a line of GITHUB_ENV has an effect. The runner overrides or refuses the others too. */
const variables_isSettable = (name) => !FIXED.test(name);
/** `open` are those that the workflow sets without a secret. */
function divide(env, isNamed, open = new Set()) {
    const tokens = [env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN];
    const passed = new Map();
    const withheld = [];
    const secrets = [];
    for (const [name, value = ''] of Object.entries(env)) {
        if (UNREMARKABLE.test(name))
            continue;
        // setup-node's stand-in, which its .npmrc refers to.
        const isStandIn = name === 'NODE_AUTH_TOKEN' && /^X+(-X+)*$/.test(value);
        const isOpen = passes(name, () => open.has(name) || isStandIn, value);
        if ((!isOpen && !passes(name, isNamed, value)) || tokens.some((token) => token && value.includes(token)))
            withheld.push(name);
        else {
            passed.set(name, value);
            if (!isOpen && value)
                secrets.push(name);
        }
    }
    return { passed, withheld: withheld.sort(), secrets };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/explain.js
// What the launcher needs only for a new `--allow` or a glob in `--env`, or to tell a step's log why it was refused
// and what it was denied. It takes as long to load as Node does to start, so it is in a bundle of its own.












/** The supervisor cuts the list down to the job's whatever this finds. A step that would then fail oddly fails here. */
function readAllow(entries, { env, job }) {
    const { endpoints, findings } = readEndpoints('--allow', entries.join('\n'), env, job);
    if (verdictOf(findings) === 'fail')
        throw new FindingError(findings);
    const { excess } = fitEndpoints(job.limits.endpoints, endpoints);
    if (job.limits.policy !== 'block' || excess.length === 0)
        return endpoints;
    throw wrongFlag(`\`--allow\` is wider than the job's list: ${someOf(excess)}.`, "Add these to the guard's `allowed-endpoints`, and to that of any `lock` before this step.");
}
function matcherOf(patterns) {
    const globs = patterns.map((pattern) => compileGlob(pattern, { nonegate: true }));
    return (name) => globs.some((matches) => matches(name));
}
/** The sandbox is the same in `mode: audit`, so its errors stay errors. */
function sayFindings(findings) {
    logFindings(findings, 'enforce');
}
function sayWhatWasBlocked(network, allow) {
    const { sandboxed, searchDomains, status: job } = network;
    const rows = tidy(sandboxed?.traffic ?? [], searchDomains);
    const blocked = rows.filter(({ outcome }) => outcome === 'blocked');
    if (blocked.length === 0)
        return;
    const unlisted = job.policy === 'block' ? blocked.filter((row) => !isListed(row, job.endpoints)) : [];
    say(`blocked ${someOf(blocked.map(describeCall))}.`);
    const [wider, missing] = [flagFor(blocked, allow), flagFor(unlisted)];
    if (allow && !wider.endsWith(' none'))
        say(`if that is expected, use \`${wider}\`.`);
    if (!missing.endsWith(' none'))
        say(`the job's \`allowed-endpoints\` would need ${missing.replace('--allow ', '')}. The runner's own hosts are not open in a sandbox.`);
}
const WANTS_OIDC = /OIDC|id[-_ ]token|provenance|sigstore|cosign|trusted.publish|\b(npm|pnpm|yarn|uv|cargo|jsr|deno) publish\b/i;
const WANTS_ROOT = /"no new privileges"|sudo: .*(setuid|nosuid|uid 0)|docker\.sock|Docker daemon/i;
/** For a step that failed. It says nothing unless the step's output or script points at the sandbox. */
function sayWhatWasWithheld({ output, script, withheld, isHidden }) {
    const words = `${output}\n${script}`.match(/[\w.-]*\w/g)?.flatMap((word) => [word, ...word.split(/[.-]/)]);
    const named = withheld.filter((name) => words?.includes(name) && !RUNNERS_OWN.test(name));
    const paths = output.match(/(?<![\w.])\/[\w.@+/-]*[\w-]/g)?.map((path) => (0,external_node_path_namespaceObject.resolve)(path));
    const hidden = [...new Set(paths)].filter(isHidden).slice(0, 5);
    if (named.length > 0)
        say_say(`the step names a withheld variable. \`--env ${named.join()}\` passes it.`);
    if (hidden.length > 0)
        say_say(`the output names a hidden path. \`--read ${hidden.join()}\` shows it.`);
    if (withheld.some((name) => name.startsWith('ACTIONS_ID_TOKEN_')) && WANTS_OIDC.test(output + script))
        say_say('a sandbox gets no OIDC token, whatever `id-token` grants. Sign or publish in a plain step.');
    if (WANTS_ROOT.test(output))
        say_say('a sandbox has no sudo and no Docker. Use them in a plain step.');
}

;// CONCATENATED MODULE: ./.build/protocol/places.js
// The names, paths and uids on which root and the steps agree.

const places_STATE_ROOT = '/run/jobguard/egress';
const SUDO_RULES = `${places_STATE_ROOT}/sudoers`;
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
const LAUNCHER = `${SANDBOX_HOME}/sandbox`;
/** Where a step finds the one real folder that it has. `init` in it becomes process 1. */
const places_EXCHANGE = '/dev/jobguard';
/** The most paths of each kind in a sandbox's tree. */
const MAX_MOUNTS = 512;
const MAX_MASKED = 4000;
/** In the job's cgroup. What runs below it has a filter of its own. */
const SANDBOXES_CGROUP = 'sandboxes';
function places_isWithin(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}
/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
function stepsBelow(parent, path) {
    if (!isAbsolute(parent) || !isAbsolute(path))
        return undefined;
    const rest = relative(parent, path);
    const steps = rest.split(sep).filter(Boolean);
    return isAbsolute(rest) || steps[0] === '..' ? undefined : steps;
}
function outerOf(path, among) {
    return [...among]
        .filter((other) => other !== path && places_isWithin(other, path))
        .sort((a, b) => b.length - a.length)[0];
}
/** What is known of the nearest folder that holds `path`. */
function holderOf(folders, path) {
    return folders.get(outerOf(path, folders.keys()) ?? '');
}
function places_idOf({ pid, started }) {
    return `${pid}-${started}`;
}
function places_ownerNamedBy(id) {
    const [pid = 0, started = 0] = id.split('-').map(Number);
    return { pid, started };
}
function places_pathsOf(id) {
    const folder = `${places_STATE_ROOT}/${id}`;
    return {
        folder,
        record: `${folder}/state.json`,
        socket: `${folder}/control.sock`,
        lock: `${folder}/supervisor.lock`,
        cgroup: `${folder}/cgroup`,
        sudoers: `${SUDO_RULES}/${id}`,
    };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/paths.js
// Where paths lead, and those that `--read` and `--write` name.






const MOST_LINKS = 40;
const MAX_SETTINGS_BYTES = (/* unused pure expression or super */ null && (64 << 20));
const paths_entryAt = (path) => errors_tryTo(() => (0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false }));
const namesIn = (folder) => errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(folder)) ?? [];
/** The text goes into the sandbox, so no symlink may lead the read to another file. */
function readInPlace(path) {
    const read = (pin) => readlinkSync(pin) === path ? readBounded(pin, MAX_SETTINGS_BYTES).toString() : undefined;
    return paths_entryAt(path)?.isFile() ? tryTo(() => pinned(path, read), 'EACCES') : undefined;
}
/** The path as realpath gives it, though it need not exist, and the symlinks on the way. `root` is a sandbox's `/`. */
function paths_follow(path, root = '') {
    if (!root && tryTo(() => realpathSync.native(path)) === path)
        return { real: path, links: [] };
    const names = path.split('/');
    const links = [];
    let real = '/';
    for (let name; (name = names.shift()) !== undefined;) {
        const next = join(real, name);
        if (!paths_entryAt(root + next)?.isSymbolicLink())
            real = next;
        else if (links.push(next) > MOST_LINKS)
            throw new Error('it lies behind too many symlinks');
        else {
            const target = readlinkSync(root + next);
            names.unshift(...target.split('/'));
            if (target.startsWith('/'))
                real = '/';
        }
    }
    return { real, links };
}
/** Such a symlink could show a later step whatever its maker chose. */
function plantedIn({ workspace, history }, path) {
    const written = [workspace, ...history.runs.flatMap(({ writes }) => writes)];
    return paths_follow(path).links.find((link) => written.some((folder) => isWithin(folder, link)));
}
function isClosed({ closed, temp }, path) {
    const work = dirname(temp);
    return closed.some((folder) => isWithin(folder, path) && !(isWithin(folder, work) && isWithin(work, path)));
}
/** The runner expands nothing in `shell:`. */
function expand(path, { env }) {
    return path.replace(/^~(?=\/|$)/, '$HOME').replace(/\$\{?(\w+)\}?/g, (_, name) => {
        if (!env[name])
            throw new Error(`$${name} is not set`);
        return env[name];
    });
}
/** The absolute path that an entry of `--read` or `--write` stands for. It throws a finding for one that cannot be. */
function flaggedPath(site, flag, given, mayLack = false) {
    const { workspace, temp } = site;
    try {
        const path = resolve(workspace, expand(given, site));
        const [{ real }, planted] = [paths_follow(path), plantedIn(site, path)];
        if (planted)
            throw new Error(`${planted} is a symlink in a folder that sandboxed steps can write. Name the path that it leads to`);
        if (!paths_entryAt(real) && /[*?]/.test(given))
            throw new Error('it takes no globs. Name the folder');
        if (real === '/' || /^\/(proc|sys)(\/|$)|^\/dev($|\/(?!shm(\/|$)))/.test(real))
            throw new Error('the sandbox has its own');
        if (isClosed(site, real))
            throw new Error("no flag opens a runner's own files, or jobguard's");
        if (flag === 'read' && !mayLack && !paths_entryAt(real))
            throw new Error(`${real} does not exist`);
        if (flag === 'read')
            return path;
        if (isWithin(join(temp, '../_actions'), real))
            throw new Error("the job's actions cannot be written");
        const inner = isWithin(workspace, real) ? real.slice(workspace.length) : '';
        if (/\/\.git\//i.test(inner))
            throw new Error('of a repository, only commits, branches and tags can be written, with `--write .git`');
        if (/^\/\.github(\/|$)/i.test(inner))
            throw new Error('writes to .github always go to the layer. Make them in a plain step');
        return path;
    }
    catch (error) {
        throw wrongFlag(`\`--${flag} ${given}\`: ${messageOf(error)}.`);
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/left-behind.js
// Tells a `run:` step what stayed in its layer, and fails it where the job would go on with a different result.






const MOST_NAMED = 10;
const PLAIN = /^[\p{L}\p{N}_.@+/][\p{L}\p{N}_.@+/-]*$/u;
const REASONS = {
    protected: "no `.git`, no checkout's `.github` and no file with a login is ever exported",
    special: 'only files, folders and symlinks are exported',
};
/** Prints the plain lines, and gives the warnings and errors. */
function leftBehind(left, { write }, step) {
    const { created, changed, commits, kept, faults } = left;
    const { workspace, cwd, writes, failed } = step;
    const short = (path) => places_isWithin(workspace, path) ? (0,external_node_path_namespaceObject.relative)(workspace, path) || '.' : path;
    const named = (paths) => text_someOf(paths.map(short), MOST_NAMED);
    const flagWith = (paths, without) => {
        // Where there are too many to paste, their top folders may do.
        const choices = [paths.map(short), [...new Set(paths.map((path) => short(path).replace(/\/.*/s, '')))]];
        const added = choices.find((list) => list.length <= MOST_NAMED && list.every((path) => PLAIN.test(path)));
        const entries = new Set([...(write ?? []).filter((entry) => entry !== without), ...(added ?? ['.'])]);
        return `\`--write ${[...entries].map((entry) => (/\s/.test(entry) ? `"${entry}"` : entry)).join()}\``;
    };
    const keptAs = (why) => kept.flatMap(({ path, reason }) => (reason === why ? path : []));
    const isExportable = (path) => !/(^|\/)\.git(hub)?(\/|$)/.test(short(path));
    const findings = [];
    const add = (seen, fix, severity = 'error') => {
        findings.push(sandboxFinding('sandbox-left-behind', seen, { fix, severity }));
    };
    for (const [index, given] of (write ?? []).entries()) {
        if (failed || paths_entryAt(writes[index] ?? ''))
            continue;
        const guesses = [(0,external_node_path_namespaceObject.join)(cwd, given), ...given.split(/\s+/).map((word) => (0,external_node_path_namespaceObject.join)(workspace, word))];
        const isMade = (at) => created.some((each) => places_isWithin(at, each) || places_isWithin(each, at));
        const meant = guesses.filter((path) => path !== writes[index] && isMade(path));
        const seen = `\`--write ${given}\` looked for ${writes[index] ?? ''}, which the step did not leave.`;
        if (meant.length > 0)
            add(`${seen} It wrote ${named(meant)}.`, `Use ${flagWith(meant, given)}.`);
        else
            say_say(seen);
    }
    const exportable = created.filter(isExportable);
    // The step chose these names, and a later step may run what is exported.
    const less = exportable.length > 1 ? ', less what it does not need' : '';
    const advice = exportable.length > 0 ? ` If one needs it, use ${flagWith(exportable)}${less}.` : '';
    if (created.length > 0)
        say_say(`${named(created)} stayed in the layer, where no plain step sees it.${advice}`);
    for (const [reason, words] of Object.entries(REASONS))
        if (keptAs(reason).length > 0)
            say_say(`${named(keptAs(reason))} stayed as it was outside: ${words}.`);
    const hidden = keptAs('hidden');
    if (hidden.length > 0)
        add(`The step wrote ${named(hidden)}, which would replace what is hidden from it.`, `To see and change that, use ${flagWith(hidden)}.`);
    if (faults.length > 0)
        add(`These could not be exported: ${text_someOf(faults)}.`, 'Name only paths that the job can write, on a disk with room for a second copy.');
    if (changed.length > 0) {
        const paths = changed.map(({ path }) => path);
        const fix = paths.every(isExportable)
            ? `To make the changes real, use ${flagWith(paths)}.`
            : 'Change `.github` in a plain step.';
        add(`The step changed tracked files, and the changes stayed in the layer: ${named(paths)}.`, `${fix} ${write ? "If they are meant for the build alone, name them in `verify`'s `allow-changes`." : 'To leave them there, use `--write none`.'}`, write ? 'warning' : 'error');
    }
    for (const [git, message] of write?.length === 0 ? [] : commits)
        add(`The step made a commit or a tag in ${short(git)}, which no plain step would see (${message}).`, `To keep it, use ${flagWith([git])}. To leave it in the layer, make it in a step with \`--write none\`.`);
    return findings;
}

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
;// CONCATENATED MODULE: ./.build/host/env.js
// What the runner's variables say about the machine.
function env_isHosted(env) {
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

;// CONCATENATED MODULE: ./.build/client/ask.js
// What a step can ask of its job's supervisor. None of it needs sudo.






const ANSWER_MS = 30_000;
/** These may wait for each other. The supervisor limits a sweep's time itself. */
const SLOW_MS = {
    sandbox: 300_000,
    'sandbox-end': 300_000,
    sweep: 0,
};
/** A supervisor that was killed is back sooner. */
const RESTART_S = 3;
async function askOnce(id, call, value) {
    const { env } = process;
    const socket = (0,external_node_net_namespaceObject.connect)(inContainerJob(env) ? `${env.RUNNER_TEMP ?? ''}/${CONTAINER_SOCKET}` : places_pathsOf(id).socket);
    socket.setTimeout(SLOW_MS[call] ?? ANSWER_MS, () => {
        socket.destroy(refusal('The supervisor gave no answer in time.', 'egress-agent-lost'));
    });
    socket.write(channel_callLine(call, value));
    return channel_readMessage(socket).finally(() => socket.destroy());
}
function ask_supervisorOf(id) {
    return async (call, value) => {
        for (let deadline;;) {
            try {
                return channel_answerIn(await askOnce(id, call, value));
            }
            catch (error) {
                if (error instanceof FactError)
                    throw error;
                if (process.uptime() > (deadline ??= process.uptime() + RESTART_S))
                    throw refusal(`The supervisor does not answer: ${errors_messageOf(error)}.`, 'egress-agent-lost');
                await (0,promises_namespaceObject.setTimeout)(50);
            }
        }
    };
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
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
    if (!may(path, constants.W_OK))
        return false;
    if (process.getuid?.() === account.uid)
        return true;
    const { uid, gid = -1, mode = 0 } = tryTo(() => statSync(path)) ?? {};
    return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
}
function groupNames({ groups }) {
    return (tryTo(() => readFileSync('/etc/group', 'utf8')) ?? '')
        .split('\n')
        .map((line) => line.split(':'))
        .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
}

;// CONCATENATED MODULE: ./.build/host/records.js
// Reads the jobs' state records. Only a supervisor writes them.





/** The last supervisor to end removes the folder, which can happen between any two looks at it. */
function jobIds() {
    return (tryTo(() => readdirSync(STATE_ROOT), 'ENOENT') ?? []).filter((name) => /^\d+-\d+$/.test(name));
}
/** Undefined when there is none. One that cannot be read is an error that names the file. */
function readRecord(id) {
    const path = pathsOf(id).record;
    try {
        const record = JSON.parse(readFileSync(path, 'utf8'));
        if (idOf(record.owner) !== id)
            throw new Error("it is another job's");
        return record;
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        throw new Error(`${path} cannot be read (${messageOf(error)})`, { cause: error });
    }
}
function isLive(id) {
    return isAlive(ownerNamedBy(id));
}
/** The jobs that are running, but for one. */
function liveJobs(except) {
    return jobIds().flatMap((id) => (id !== except && isLive(id) && readRecord(id)) || []);
}
/** The job whose cgroup a process is in, whatever it says its worker is. */
function records_jobAround(pid) {
    return new RegExp(`/${CGROUP_PREFIX}(\\d+-\\d+)(/|$)`).exec(cgroupOf(pid) ?? '')?.[1];
}
/**
 * The one command that a lockdown leaves to the job's user, for when no supervisor is left to give sudo back. It goes
 * by the kernel: the worker must be gone and the job's cgroup empty. A test that cannot run deletes nothing.
 */
function unlockCommand(id) {
    const { lock, cgroup, sudoers } = pathsOf(id);
    const [flock, find] = [programPath('flock'), programPath('find')];
    const isGone = ['-exec', programPath('test'), '!', '-e', `/proc/${ownerNamedBy(id).pid}`, ';'];
    const isEmpty = ['-exec', programPath('grep'), '-qx', 'populated.0', `${cgroup}/cgroup.events`, ';'];
    return [flock, '-n', lock, find, sudoers, ...isGone, ...(existsSync(cgroup) ? isEmpty : []), '-delete'];
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/site.js
// The job around a sandbox: the folders that it hides, and its history.










const PRIVATE = '/home /root /tmp /var/tmp /dev/shm /run /var/log /var/mail /var/spool'.split(' ');
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = ['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag'];
const historyIn = (temp) => (0,external_node_path_namespaceObject.join)(external_node_fs_namespaceObject.realpathSync.native(temp), 'jobguard-sandbox');
/** Steps that run at once each append a line. */
function site_addToHistory(folder, entry) {
    (0,external_node_fs_namespaceObject.appendFileSync)(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}
const PARTS = 'runs exports changed revealed variables path commits stages cache'.split(' ');
function readHistory(folder) {
    const text = (0,external_node_fs_namespaceObject.existsSync)(`${folder}/history`) ? (0,external_node_fs_namespaceObject.readFileSync)(`${folder}/history`, 'utf8') : '';
    const lines = text.split('\n').filter(Boolean);
    const entries = lines.map((line) => JSON.parse(line));
    const parts = PARTS.map((part) => [part, entries.flatMap((entry) => entry[part] ?? [])]);
    return Object.fromEntries(parts);
}
/** FNV-1a. It only tells whether a value has changed, without keeping it. */
function site_markOf(value = '') {
    return String(Buffer.from(value).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5));
}
/** The other launchers' runs in a layer. */
function othersIn({ runs }, layer) {
    return runs.filter((run) => run.layer === layer && run.launcher.pid !== process.pid);
}
/** Waits for the exports that began before this launcher's own, or before now. */
async function otherExports(folder) {
    for (const launcher of readHistory(folder).exports)
        while (isAlive(launcher)) {
            if (launcher.pid === process.pid)
                return;
            await sleep(5);
        }
}
const existing = (paths) => paths.flatMap((path) => ((0,external_node_fs_namespaceObject.existsSync)(path) ? external_node_fs_namespaceObject.realpathSync.native(path) : [])).filter((path) => path !== '/');
/** Another runner of the same user has credentials that this user can read. */
function runnerFolders({ owner }) {
    const listeners = allProcesses().flatMap(({ pid, name }) => name === 'Runner.Listener' ? (executableOf(pid) ?? []) : []);
    return existing([
        owner.runnerDir ?? '/',
        ...listeners.map((program) => (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(program))),
        ...layout_installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
    ]);
}
async function openSite(env) {
    const id = records_jobAround(process.pid);
    if (!id)
        throw unavailable('This job has no supervisor.');
    if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
        throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
    const workspace = external_node_fs_namespaceObject.realpathSync.native(env.GITHUB_WORKSPACE);
    const temp = external_node_fs_namespaceObject.realpathSync.native(env.RUNNER_TEMP);
    const folder = historyIn(temp);
    (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const job = await ask_supervisorOf(id)('job', null).catch(notRun);
    const emptied = existing([...PRIVATE, env.HOME ?? '/', ownAccount().home, (0,external_node_path_namespaceObject.dirname)(temp), temp]);
    const runners = runnerFolders(job).flatMap((dir) => emptied.includes(dir) ? RUNNERS_FILES.map((name) => (0,external_node_path_namespaceObject.join)(dir, name)) : dir);
    const own = [SANDBOX_HOME, (0,external_node_path_namespaceObject.dirname)(places_STATE_ROOT), folder, `${temp}/_runner_file_commands`];
    const closed = existing([...runners, ...own]);
    return {
        id,
        job,
        env,
        workspace,
        temp,
        folder,
        emptied,
        closed,
        history: readHistory(folder),
        mounts: proc_mountTable(),
    };
}
/** Works an answer out once for the job. It must survive JSON. */
function cached({ folder, history }, question, work) {
    const known = history.cache.find(([asked]) => asked === question);
    if (known)
        return known[1];
    const entry = [question, work()];
    history.cache.push(entry);
    site_addToHistory(folder, { cache: [entry] });
    return entry[1];
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/job-message.js
// The worker logs the job's message, with each `env:` value as the workflow wrote it and with secrets masked. That
// tells a variable that holds no secret from one that may. The log is no stable interface, so without it none passes.





const OPEN_CONTEXTS = ['matrix', 'inputs', 'vars', 'runner', 'strategy'];
const MASK = '***';
const job_message_NAME = /(?<![\w.-])([a-z_][\w-]*)(?:\s*\.\s*([\w-]+))?(\s*\()?/gi;
/** A secret in JSON has `{` and `}` among its lines, and the worker masks each line of a secret wherever it occurs. */
function unmaskBrackets(lines) {
    const indent = (index) => (lines[index] ?? '').search(/\S|$/);
    const closers = [];
    function bracketAt(index) {
        if (index > 0 && indent(index + 1) <= indent(index))
            return indent(index - 1) > indent(index) ? (closers.pop() ?? '') : 'null';
        const isObject = /^\s*"(?:[^"\\]|\\.)*":/.test(lines[index + 1] ?? '');
        closers.push(isObject ? '}' : ']');
        return isObject ? '{' : '[';
    }
    const masked = /(^\s*|": )[\d.]*(?:\*\*\*[\d.]*)+(,?)$/;
    return lines.map((line, index) => line.replace(masked, `$1${bracketAt(index)}$2`)).join('\n');
}
/** Only the first counts: later lines of the log hold text that an action chose. */
function parseJobMessage(log) {
    const [, text = ''] = /^\[[^\]\n]* INFO Worker\] Job message:\r?\n (.*?\n\S+)/ms.exec(log) ?? [];
    const parse = (json) => errors_tryTo(() => JSON.parse(json));
    return parse(text) ?? parse(unmaskBrackets(text.split(/\r?\n/)));
}
function readJobMessage(worker) {
    const log = workerLogOf(worker);
    return log ? parseJobMessage((0,external_node_fs_namespaceObject.readFileSync)(log, 'utf8')) : undefined;
}
/** Null unless each name in the expression is a function, a literal, or a context that holds no secret. */
function sourceOf(expression, contexts = {}) {
    const bare = expression.replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1').replace(/'(?:[^']|'')*'/g, "''");
    const read = [];
    for (const [, first = '', key = '', call] of bare.matchAll(job_message_NAME)) {
        const context = first.toLowerCase();
        if (call || /^(true|false|null)$/.test(context) || (context === 'github' && key && !/^token$/i.test(key)))
            continue;
        if (context === 'env' && key)
            read.push(key);
        else if (!OPEN_CONTEXTS.includes(context))
            return null;
        else {
            const { d: entries = [] } = (contexts[context] ?? {});
            const isUsed = (k) => !key || k.toLowerCase() === key.toLowerCase() || k.includes(MASK);
            if (JSON.stringify(entries.filter(({ k }) => isUsed(k))).includes(MASK))
                return null;
        }
    }
    return expression.includes(MASK) && !/\*\*\*\d+\*\*\*/.test(expression) ? null : read;
}
function definitionsIn(token, contexts) {
    const constant = (each) => String(typeof each === 'object' ? (each?.lit ?? each?.num ?? each?.bool ?? '') : each);
    const { map = [], expr: whole } = typeof token === 'object' ? (token ?? {}) : {};
    // `env: ${{ … }}` can set any name.
    if (whole)
        return [['*', null]];
    return map.map(({ Key, Value, key = Key, value = Value }) => {
        const expression = typeof value === 'object' ? value?.expr : undefined;
        return [constant(key), expression === undefined ? constant(value) : sourceOf(expression, contexts)];
    });
}
function definitionsOf(message) {
    const { environmentVariables = [], steps = [], contextData = {} } = message;
    return {
        job: environmentVariables.flatMap((token) => definitionsIn(token, contextData)),
        steps: steps.map(({ contextName, name, environment }) => [
            contextName ?? name ?? '',
            definitionsIn(environment, contextData),
        ]),
    };
}
/** `isReplaced` says whether a step has put that name into GITHUB_ENV. */
function openVariables({ job, steps }, env, isReplaced) {
    const own = new Map(steps).get(env.GITHUB_ACTION ?? '');
    const open = new Set();
    // A composite's own `env:` is not in the message, so in one only a constant can be told.
    const isKnown = own !== undefined && !env.GITHUB_ACTION_PATH;
    for (const [index, [name, source]] of [...job, ...(own ?? [])].entries()) {
        const isOpen = Array.isArray(source)
            ? isKnown && source.every((each) => open.has(each)) && (index >= job.length || !isReplaced(name))
            : source === env[name];
        if (name === '*')
            open.clear();
        open[isOpen ? 'add' : 'delete'](name);
    }
    return open;
}
/** The variables of this step that the workflow sets without a secret. */
function workflowVariables(site) {
    const definitions = cached(site, 'definitions', () => definitionsOf(readJobMessage(site.job.owner.pid) ?? {}));
    const commands = `${site.temp}/_runner_file_commands`;
    const files = () => namesIn(commands).filter((file) => file.startsWith('set_env_'));
    const isReplaced = (name) => files()
        .flatMap((file) => (0,external_node_fs_namespaceObject.readFileSync)(`${commands}/${file}`, 'utf8').split('\n'))
        .some((line) => line.startsWith(`${name}=`) || line.startsWith(`${name}<<`));
    return openVariables(definitions, site.env, isReplaced);
}

;// CONCATENATED MODULE: ./.build/steps/actions/job.js
// The job's steps, from the message that the worker has logged.


/** The runner would follow `..` into another download. */
const DOTS = /(^|[/@])\.\.?([/@]|$)/;
const REFERENCE = /^([\w.*-]+\/[\w.*-]+)((?:\/[\w.+*-]+)*)\/?@([^\s/@\\$]+(?:\/[^\s/@\\$]+)*)$/;
/** `$/path` is in the repository of the composite that names it. */
function job_parseReference(uses, within) {
    const full = within && uses.startsWith('$/') ? `${within.repository}${uses.slice(1)}@${within.ref}` : uses;
    const [, repository, path = '', ref] = REFERENCE.exec(full) ?? [];
    return repository && ref && !DOTS.test(full) ? { repository, path, ref } : undefined;
}
function usesOf(reference) {
    const { repositoryType, name, path, ref = '', image } = reference;
    if (image)
        return `docker://${image}`;
    if (name)
        return `${name}${path ? `/${path}` : ''}@${ref}`;
    return repositoryType && (/^self$/i.test(repositoryType) ? (path ?? '.') : `$/${path ?? ''}`);
}
function readJob(worker) {
    const message = readJobMessage(worker);
    if (!message?.steps)
        throw new Error("the worker's log in `_diag` does not list the job's steps");
    const definitions = definitionsOf(message);
    const steps = message.steps.map(({ name: id = '', reference, inputs }, index) => {
        const uses = usesOf(reference ?? {});
        const text = JSON.stringify(inputs ?? '');
        const shell = text.includes('"shell"') ? text : JSON.stringify(message.defaults ?? '');
        const plain = uses || shell.includes(LAUNCHER) ? undefined : text.replaceAll('\\n', ' ');
        return { id, uses, plain, variables: definitions.steps[index]?.[1].map(([name]) => name) ?? [] };
    });
    return { steps, variables: definitions.job.map(([name]) => name), inContainer: !!message.jobContainer };
}
/** The scripts of the plain `run:` steps after the step `id`. */
function plainAfter({ steps }, id) {
    return steps.slice(steps.findIndex((step) => step.id === id) + 1).flatMap(({ plain }) => plain ?? []);
}

;// CONCATENATED MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
/*! js-yaml 5.6.2 https://github.com/nodeca/js-yaml @license MIT */
//#region src/tag.ts
/**
* Returned by a scalar resolver when the source does not match its tag.
*
* @category Tags
*/
var NOT_RESOLVED = Symbol("NOT_RESOLVED");
/**
* Create a normalized scalar tag definition.
*
* @category Tags
*/
function defineScalarTag(tagName, options) {
	return {
		tagName,
		nodeKind: "scalar",
		implicit: options.implicit ?? false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		implicitFirstChars: options.implicitFirstChars ?? null,
		resolve: options.resolve,
		checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
		identify: options.identify,
		represent: options.represent ?? ((data) => String(data)),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized sequence tag definition.
*
* @category Tags
*/
function defineSequenceTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "sequence",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addItem: options.addItem,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized mapping tag definition.
*
* @category Tags
*/
function defineMappingTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "mapping",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addPair: options.addPair,
		has: options.has,
		keys: options.keys,
		get: options.get,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
//#endregion
//#region src/tag/scalar/str.ts
/** @category Tags */
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
	resolve: (source) => source,
	identify: (data) => typeof data === "string"
});
//#endregion
//#region src/tag/scalar/null_core.ts
var NULL_VALUES$1 = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES$1.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_json.ts
/** @category Tags */
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: ["n"],
	resolve: (source, isExplicit) => {
		if (source === "null" || isExplicit && source === "") return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_yaml11.ts
var NULL_VALUES = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/bool_core.ts
var TRUE_VALUES$2 = [
	"true",
	"True",
	"TRUE"
];
var FALSE_VALUES$2 = [
	"false",
	"False",
	"FALSE"
];
/** @category Tags */
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"t",
		"T",
		"f",
		"F"
	],
	resolve: (source) => {
		if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_json.ts
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
/** @category Tags */
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: ["t", "f"],
	resolve: (source) => {
		if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_yaml11.ts
var TRUE_VALUES = [
	"true",
	"True",
	"TRUE",
	"y",
	"Y",
	"yes",
	"Yes",
	"YES",
	"on",
	"On",
	"ON"
];
var FALSE_VALUES = [
	"false",
	"False",
	"FALSE",
	"n",
	"N",
	"no",
	"No",
	"NO",
	"off",
	"Off",
	"OFF"
];
/** @category Tags */
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"y",
		"Y",
		"n",
		"N",
		"t",
		"T",
		"f",
		"F",
		"o",
		"O"
	],
	resolve: (source) => {
		if (TRUE_VALUES.indexOf(source) !== -1) return true;
		if (FALSE_VALUES.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/int_core.ts
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$2(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger$2,
	checkPattern: checkYamlInteger$2,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_json.ts
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$1(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlInteger$1,
	checkPattern: checkYamlInteger$1,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_yaml11.ts
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
	let value = source.replace(/_/g, "");
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	if (value.includes(":")) {
		let result = 0;
		for (const part of value.split(":")) result = result * 60 + Number(part);
		return sign * result;
	}
	if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
	return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
	return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
	if (!checkYamlInteger(source)) return NOT_RESOLVED;
	const result = parseYamlInteger(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger,
	checkPattern: checkYamlInteger,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/float_core.ts
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
	return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
	if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
	let value = source.toLowerCase();
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	const result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat$2,
	checkPattern: checkYamlFloat$2,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$2
});
//#endregion
//#region src/tag/scalar/float_json.ts
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
	return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
		let value = source.toLowerCase();
		const sign = value[0] === "-" ? -1 : 1;
		if ("+-".includes(value[0])) value = value.slice(1);
		if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
		if (value === ".nan") return NaN;
		const result = sign * parseFloat(value);
		return Number.isFinite(result) ? result : NOT_RESOLVED;
	}
	if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
	const result = Number(source);
	if (Number.isFinite(result)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlFloat$1,
	checkPattern: checkYamlFloat$1,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$1
});
//#endregion
//#region src/tag/scalar/float_yaml11.ts
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
	return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
	if (!checkYamlFloat(source)) return NOT_RESOLVED;
	let value = source.toLowerCase().replace(/_/g, "");
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	let result = 0;
	if (value.includes(":")) {
		for (const part of value.split(":")) result = result * 60 + Number(part);
		result *= sign;
	} else result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat,
	checkPattern: checkYamlFloat,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat
});
//#endregion
//#region src/tag/scalar/merge.ts
/**
* Enables merge keys in {@link CORE_SCHEMA} when added with
* {@link Schema.withTags}.
*
* @category Tags
*/
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
	implicit: true,
	implicitFirstChars: ["<"],
	resolve: (source, isExplicit) => {
		if (source === "<<" || isExplicit && source === "") return "<<";
		return NOT_RESOLVED;
	},
	identify: () => false
});
//#endregion
//#region src/tag/scalar/binary.ts
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
	const input = source.replace(/\s/g, "");
	if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
	const binary = atob(input);
	const result = new Uint8Array(binary.length);
	for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
	return result;
}
function representYamlBinary(object) {
	let binary = "";
	for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
	return btoa(binary);
}
/**
* The `!!binary` tag, represented as a `Uint8Array`.
*
* @category Tags
*/
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: resolveYamlBinary,
	identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
	represent: representYamlBinary
});
//#endregion
//#region src/tag/scalar/timestamp.ts
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
	const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
	date.setUTCFullYear(year, month, day);
	return date;
}
function checkYamlTimestamp(source) {
	return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
	let match = YAML_DATE_REGEXP.exec(source);
	if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
	if (match === null) return NOT_RESOLVED;
	const year = +match[1];
	const month = +match[2] - 1;
	const day = +match[3];
	if (!match[4]) {
		const date = makeUtcDate(year, month, day);
		if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
		return date;
	}
	const hour = +match[4];
	const minute = +match[5];
	const second = +match[6];
	let fraction = 0;
	if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
	if (match[7]) {
		let value = match[7].slice(0, 3);
		while (value.length < 3) value += "0";
		fraction = +value;
	}
	const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
	if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
	if (match[9]) {
		const offsetHour = +match[10];
		const offsetMinute = +(match[11] || 0);
		if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
		const offset = (offsetHour * 60 + offsetMinute) * 6e4;
		date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
	}
	return date;
}
/**
* The YAML 1.1 `!!timestamp` tag, represented as a JavaScript `Date`.
*
* @category Tags
*/
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
	implicit: true,
	implicitFirstChars: [..."0123456789"],
	resolve: resolveYamlTimestamp,
	checkPattern: checkYamlTimestamp,
	identify: (object) => {
		if (!(object instanceof Date)) return false;
		const year = object.getUTCFullYear();
		return year >= 0 && year <= 9999;
	},
	represent: (object) => object.toISOString()
});
//#endregion
//#region src/tag/sequence/seq.ts
/** @category Tags */
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
	create: () => [],
	addItem: (container, item) => {
		container.push(item);
	},
	identify: Array.isArray
});
//#endregion
//#region src/common/object.ts
function isPlainObject(data) {
	if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
	const prototype = Object.getPrototypeOf(data);
	return prototype === null || prototype === Object.prototype;
}
function pick(object, keys) {
	const result = {};
	for (const key of keys) if (object[key] !== void 0) result[key] = object[key];
	return result;
}
//#endregion
//#region src/tag/sequence/omap.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!omap
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   { one: 1 },
*   { two: 2 }
* ]
* ```
*
* @category Tags
*/
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
	create: () => ({
		list: [],
		seen: /* @__PURE__ */ new Set()
	}),
	addItem: (carrier, item) => {
		let key;
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve an ordered map item";
			key = item.keys().next().value;
		} else if (isPlainObject(item)) {
			const itemKeys = Object.keys(item);
			if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
			key = itemKeys[0];
		} else return "cannot resolve an ordered map item";
		if (carrier.seen.has(key)) return "duplicate key in ordered map";
		carrier.seen.add(key);
		carrier.list.push(item);
		return "";
	},
	finalize: (carrier) => carrier.list,
	identify: () => false
});
//#endregion
//#region src/tag/sequence/pairs.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!pairs
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   ['one', 1],
*   ['two', 2]
* ]
* ```
*
* @category Tags
*/
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
	create: () => [],
	addItem: (container, item) => {
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve a pairs item";
			container.push(item.entries().next().value);
			return "";
		}
		if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
		const object = item;
		const keys = Object.keys(object);
		if (keys.length !== 1) return "cannot resolve a pairs item";
		container.push([keys[0], object[keys[0]]]);
		return "";
	},
	identify: () => false
});
//#endregion
//#region src/tag/mapping/map.ts
/**
* This is the default mapping implementation. It uses `{}` objects and has only
* partial functionality due to language limitations. This choice was made
* because users expect to get JavaScript objects, and it was left unchanged to
* avoid too many breaking changes in the v5 release.
*
* Side effects:
*
* - `Object.hasOwn()` checks or `for...of` loops are required for safe use (to
*   avoid falling through to prototypes).
* - Only scalar string keys are supported properly.
* - Other scalar keys, such as `null` and numbers, are converted to strings.
*   This is historical behaviour, and it can cause side effects such as
*   problems with `!!merge`.
*
* Note that non-string scalar keys may be deprecated in future versions.
*
* Ideally, use {@link realMapTag} instead.
*
* @category Tags
*/
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
		const normalizedKey = String(key);
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		if (key !== null && typeof key === "object") return false;
		return Object.prototype.hasOwnProperty.call(container, String(key));
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/tag/mapping/set.ts
/**
* The YAML 1.1 `!!set` tag, represented as a JavaScript `Set`.
*
* @category Tags
*/
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
	create: () => /* @__PURE__ */ new Set(),
	identify: (data) => data instanceof Set,
	represent: (data) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of data) map.set(key, null);
		return map;
	},
	addPair: (container, key, value) => {
		if (value !== null) return "cannot resolve a set item";
		container.add(key);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: () => null
});
//#endregion
//#region src/schema.ts
function createTagDefinitionMap() {
	return {
		scalar: Object.create(null),
		sequence: Object.create(null),
		mapping: Object.create(null)
	};
}
function createTagDefinitionListMap() {
	return {
		scalar: [],
		sequence: [],
		mapping: []
	};
}
function compileTags(tags) {
	const result = [];
	for (const tag of tags) {
		let index = result.length;
		for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
			const previous = result[previousIndex];
			if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
				index = previousIndex;
				break;
			}
		}
		result[index] = tag;
	}
	return result;
}
/**
* Controls tag resolution when loading and type selection when dumping.
*
* @category Schemas
*/
var Schema = class Schema {
	tags;
	/** @internal */
	implicitScalarTags;
	/**
	* Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
	* the resolvers that may match that key, in schema order; a key absent from
	* the map uses
	* {@link Schema.implicitScalarAnyFirstChar}
	* (resolvers that declared no first-char constraint, so they apply to any
	* first character).
	*/
	implicitScalarByFirstChar;
	implicitScalarAnyFirstChar;
	/**
	* The default scalar tag (`!!str`), resolved once so the composer's fallback
	* for unresolved plain scalars avoids a keyed lookup per scalar.
	*
	* @internal
	*/
	defaultScalarTag;
	/**
	* The default container tags (`!!seq` / `!!map`), used by the dumper: when a
	* value is identified by its default tag, the tag is implicit and not
	* printed. Undefined if the schema does not define them (then such values
	* can't be dumped).
	*
	* @internal
	*/
	defaultSequenceTag;
	/** @internal */
	defaultMappingTag;
	exact;
	prefix;
	constructor(tags) {
		const compiledTags = compileTags(tags);
		const implicitScalarTags = [];
		const exact = createTagDefinitionMap();
		const prefix = createTagDefinitionListMap();
		for (const tag of compiledTags) {
			if (tag.nodeKind === "scalar" && tag.implicit) {
				if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
				implicitScalarTags.push(tag);
			}
			switch (tag.nodeKind) {
				case "scalar":
					if (tag.matchByTagPrefix) prefix.scalar.push(tag);
					else exact.scalar[tag.tagName] = tag;
					break;
				case "sequence":
					if (tag.matchByTagPrefix) prefix.sequence.push(tag);
					else exact.sequence[tag.tagName] = tag;
					break;
				case "mapping": if (tag.matchByTagPrefix) prefix.mapping.push(tag);
				else exact.mapping[tag.tagName] = tag;
			}
		}
		const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
		const keys = /* @__PURE__ */ new Set();
		for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
		const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
		for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
		const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
		if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
		this.tags = compiledTags;
		this.implicitScalarTags = implicitScalarTags;
		this.implicitScalarByFirstChar = implicitScalarByFirstChar;
		this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
		this.defaultScalarTag = defaultScalarTag;
		this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
		this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
		this.exact = exact;
		this.prefix = prefix;
	}
	/** @internal */
	lookupScalarTag(tagName) {
		const exactTag = this.exact.scalar[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupSequenceTag(tagName) {
		const exactTag = this.exact.sequence[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupMappingTag(tagName) {
		const exactTag = this.exact.mapping[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	resolveImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) {
			const value = tag.resolve(source, false, tag.tagName);
			if (value !== NOT_RESOLVED) return {
				value,
				tag
			};
		}
		const tag = this.defaultScalarTag;
		return {
			value: tag.resolve(source, false, tag.tagName),
			tag
		};
	}
	/** @internal */
	checkImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) if (tag.checkPattern(source)) return tag;
		return this.defaultScalarTag;
	}
	/**
	* Creates a new schema with the specified tags added. If a tag already
	* exists, it is replaced by the specified tag.
	*
	* @example
	*
	* ```javascript
	* import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
	*
	* const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
	* ```
	*/
	withTags(...tags) {
		let flatTags = [];
		for (const tag of tags) flatTags = flatTags.concat(tag);
		return new Schema([...this.tags, ...flatTags]);
	}
};
/**
* The YAML 1.2 Failsafe Schema: strings, sequences, and mappings.
*
* @category Schemas
*/
var FAILSAFE_SCHEMA = new Schema([
	strTag,
	seqTag,
	mapTag
]);
/**
* The YAML 1.2 JSON Schema. It uses JSON scalar forms while retaining YAML
* collection syntax.
*
* @category Schemas
*/
var JSON_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullJsonTag,
	boolJsonTag,
	intJsonTag,
	floatJsonTag
]);
/**
* The default schema for the loaders. Note, {@link CORE_SCHEMA} comes
* without the `!!merge` tag. You can easily enable it if needed.
*
* @example
* Enable {@link mergeTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Schemas
*/
var CORE_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullCoreTag,
	boolCoreTag,
	intCoreTag,
	floatCoreTag
]);
/**
* YAML 1.1-compatible schema.
*
* @category Schemas
*/
var YAML11_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullYaml11Tag,
	boolYaml11Tag,
	intYaml11Tag,
	floatYaml11Tag,
	timestampTag,
	mergeTag,
	binaryTag,
	omapTag,
	pairsTag,
	setTag
]);
/**
* The dumper schema for maximum compatibility. It combines all supported type
* variants from YAML 1.1 and YAML 1.2 so strings matching any of them are
* quoted. This makes the generated YAML more compatible with other parsers.
*
* The schema is based on YAML 1.1, but extends `!!int` and `!!float` patterns
* with Core Schema forms, since Core Schema supports some forms that YAML 1.1
* does not.
*
* @category Schemas
*/
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
	...intYaml11Tag,
	checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
	...floatYaml11Tag,
	checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
//#endregion
//#region src/tag/mapping/real_map.ts
/**
* Recommended when non-string keys are actually needed. It uses native
* JavaScript `Map` objects, so keys keep their constructed types instead of
* being converted to strings.
*
* It is not the default to avoid widespread breaking changes in existing
* projects. `Map` has a different access API and does not pass deep equality
* checks against `{}`-based fixtures. Alongside the other changes in v5,
* making it the default was considered too disruptive.
*
* If these differences are acceptable for your project, we recommend using
* {@link realMapTag} to guarantee the absence of problems and side effects.
*
* @example
* Enable {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Tags
*/
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => /* @__PURE__ */ new Map(),
	addPair: (container, key, value) => {
		container.set(key, value);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: (container, key) => container.get(key),
	identify: (data) => data instanceof Map || isPlainObject(data),
	represent: (data) => {
		if (data instanceof Map) return data;
		const map = /* @__PURE__ */ new Map();
		const obj = data;
		for (const key of Object.keys(obj)) map.set(key, obj[key]);
		return map;
	}
});
//#endregion
//#region src/tag/mapping/legacy_map.ts
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
	if (Array.isArray(key)) {
		let result = "";
		for (let index = 0; index < key.length; index++) {
			if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
			let item = key[index];
			if (Array.isArray(item)) return null;
			if (index > 0) result += ",";
			const remaining = MAX_SEQ_KEY_LENGTH - result.length;
			if (item === null || item === void 0) item = "";
			else if (typeof item === "object") {
				const cls = Object.prototype.toString.call(item);
				if (cls === "[object Object]") item = "[object Object]";
				else if (cls === "[object Uint8Array]") item = "[Binary]";
			}
			const part = String(item);
			if (part.length > remaining) return result + part.slice(0, remaining) + "...";
			result += part;
		}
		return result;
	}
	if (typeof key === "object" && key !== null) {
		const cls = Object.prototype.toString.call(key);
		if (cls === "[object Object]") return "[object Object]";
		if (cls === "[object Uint8Array]") return null;
	}
	return String(key);
}
/**
* This implementation preserves v4-style key coercion, but truncates sequence
* keys after 20 elements or 256 characters, appending `...` when truncated.
* Binary keys are rejected; binary elements of sequence keys become `[Binary]`.
* Its use is strongly discouraged. If complex or non-string keys are needed,
* use {@link realMapTag} instead.
*
* @category Tags
*/
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		const normalizedKey = normalizeKey(key);
		if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		const normalizedKey = normalizeKey(key);
		return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/common/snippet.ts
var DEFAULT_SNIPPET_OPTIONS = {
	maxLength: 79,
	indent: 1,
	linesBefore: 3,
	linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
	let head = "";
	let tail = "";
	const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
	if (position - lineStart > maxHalfLength) {
		head = " ... ";
		lineStart = position - maxHalfLength + head.length;
	}
	if (lineEnd - position > maxHalfLength) {
		tail = " ...";
		lineEnd = position + maxHalfLength - tail.length;
	}
	return {
		str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "→") + tail,
		pos: position - lineStart + head.length
	};
}
function padStart(string, max) {
	return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
	if (!mark.buffer) return null;
	const opts = {
		...DEFAULT_SNIPPET_OPTIONS,
		...options
	};
	const re = /\r?\n|\r|\0/g;
	const lineStarts = [0];
	const lineEnds = [];
	let match;
	let foundLineNo = -1;
	while (match = re.exec(mark.buffer)) {
		lineEnds.push(match.index);
		lineStarts.push(match.index + match[0].length);
		if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
	}
	if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
	let result = "";
	const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
	const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
	for (let i = 1; i <= opts.linesBefore; i++) {
		if (foundLineNo - i < 0) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
		result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line.str}\n${result}`;
	}
	const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
	result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}\n`;
	result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^\n`;
	for (let i = 1; i <= opts.linesAfter; i++) {
		if (foundLineNo + i >= lineEnds.length) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
		result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line.str}\n`;
	}
	return result.replace(/\n$/, "");
}
//#endregion
//#region src/common/exception.ts
function formatError(exception, compact) {
	let where = "";
	if (!exception.mark) return exception.reason;
	if (exception.mark.name) where += `in "${exception.mark.name}" `;
	where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
	if (!compact && exception.mark.snippet) where += `\n\n${exception.mark.snippet}`;
	return `${exception.reason} ${where}`;
}
/**
* A YAML error. Unlike an ordinary `Error`, it adds a source snippet showing
* the location of the problem to the error message, when available.
*
* @category Main
*/
var YAMLException = class YAMLException extends Error {
	reason;
	mark;
	/**
	* Optional `mark` contains source snippet data. Usually, use
	* {@link YAMLException.throwAt} instead of passing it directly.
	*/
	constructor(reason, mark) {
		super();
		this.name = "YAMLException";
		this.reason = reason;
		this.mark = mark;
		this.message = formatError(this, false);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	/**
	* Returns the formatted error, omitting the source snippet in compact mode.
	*/
	toString(compact) {
		return `${this.name}: ${formatError(this, compact)}`;
	}
	/**
	* Builds a YAMLException with a source snippet and throws it. `source` is
	* the raw input text; `position` is an offset into it.
	*/
	static throwAt(source, position, message, filename = "") {
		let line = 0;
		let lineStart = 0;
		for (let index = 0; index < position; index++) {
			const ch = source.charCodeAt(index);
			if (ch === 10) {
				line++;
				lineStart = index + 1;
			} else if (ch === 13) {
				line++;
				if (source.charCodeAt(index + 1) === 10) index++;
				lineStart = index + 1;
			}
		}
		const mark = {
			name: filename,
			buffer: source,
			position,
			line,
			column: position - lineStart
		};
		mark.snippet = makeSnippet(mark);
		throw new YAMLException(message, mark);
	}
};
//#endregion
//#region src/parser/events.ts
/** @category Events */
var EVENT_ID = {
	DOCUMENT: 1,
	SEQUENCE: 2,
	MAPPING: 3,
	SCALAR: 4,
	ALIAS: 5,
	POP: 6
};
/** @category Nodes */
var SCALAR_STYLE = {
	PLAIN: 1,
	SINGLE_QUOTED: 2,
	DOUBLE_QUOTED: 3,
	LITERAL_BLOCK: 4,
	FOLDED_BLOCK: 5
};
/** @category Nodes */
var COLLECTION_STYLE = {
	BLOCK: 1,
	FLOW: 2
};
/** @category Nodes */
var CHOMPING_MODE = {
	CLIP: 1,
	STRIP: 2,
	KEEP: 3
};
//#endregion
//#region src/parser/parser_scalar.ts
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
	switch (c) {
		case 48: return "\0";
		case 97: return "\x07";
		case 98: return "\b";
		case 116: return "	";
		case 9: return "	";
		case 110: return "\n";
		case 118: return "\v";
		case 102: return "\f";
		case 114: return "\r";
		case 101: return "\x1B";
		case 32: return " ";
		case 34: return "\"";
		case 47: return "/";
		case 92: return "\\";
		case 78: return "";
		case 95: return "\xA0";
		case 76: return "\u2028";
		case 80: return "\u2029";
		default: return "";
	}
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
	simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
	simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
	if (c <= 65535) return String.fromCharCode(c);
	return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
	if (c >= 48 && c <= 57) return c - 48;
	return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	return 8;
}
function skipFoldedBreaks(input, position, end) {
	let breaks = 0;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10) {
			breaks++;
			position++;
		} else if (ch === 13) {
			breaks++;
			position++;
			if (input.charCodeAt(position) === 10) position++;
		} else if (ch === 32 || ch === 9) position++;
		else break;
	}
	return {
		position,
		breaks
	};
}
function foldedBreaks(count) {
	if (count === 1) return " ";
	return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 39) {
			result += input.slice(captureStart, position) + "'";
			position += 2;
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 92) {
			result += input.slice(captureStart, position);
			position++;
			const escaped = input.charCodeAt(position);
			if (escaped === 10 || escaped === 13) {
				const fold = skipFoldedBreaks(input, position, end);
				result += "\n".repeat(fold.breaks - 1);
				position = fold.position;
			} else if (escaped < 256 && simpleEscapeCheck[escaped]) {
				result += simpleEscapeMap[escaped];
				position++;
			} else {
				let hexLength = escapedHexLen$1(escaped);
				let hexResult = 0;
				for (; hexLength > 0; hexLength--) {
					position++;
					const digit = fromHexCode$1(input.charCodeAt(position));
					hexResult = (hexResult << 4) + digit;
				}
				result += charFromCodepoint(hexResult);
				position++;
			}
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
	const textIndent = indent < 0 ? 0 : indent;
	const region = input.slice(start, end).replace(/\r\n?/g, "\n");
	const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
	let result = "";
	let didReadContent = false;
	let emptyLines = 0;
	let atMoreIndented = false;
	for (const line of lines) {
		let column = 0;
		while (column < textIndent && line.charCodeAt(column) === 32) column++;
		if (indent < 0 || column >= line.length) {
			emptyLines++;
			continue;
		}
		const content = line.slice(textIndent);
		const first = content.charCodeAt(0);
		if (folded) {
			if (first === 32 || first === 9) {
				atMoreIndented = true;
				result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
			} else if (atMoreIndented) {
				atMoreIndented = false;
				result += "\n".repeat(emptyLines + 1);
			} else if (emptyLines === 0) {
				if (didReadContent) result += " ";
			} else result += "\n".repeat(emptyLines);
		} else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
		result += content;
		didReadContent = true;
		emptyLines = 0;
	}
	if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
	else if (chomping !== CHOMPING_MODE.STRIP) {
		if (didReadContent) result += "\n";
	}
	return result;
}
/**
* Decodes the scalar referenced by event offsets in `input`.
*
* @category Events
*/
function getScalarValue(input, scalar) {
	if (scalar.valueStart === NO_RANGE$3) return "";
	const { valueStart, valueEnd } = scalar;
	if (scalar.fast) return input.slice(valueStart, valueEnd);
	switch (scalar.style) {
		case SCALAR_STYLE.SINGLE_QUOTED: return getSingleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.DOUBLE_QUOTED: return getDoubleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.LITERAL_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
		case SCALAR_STYLE.FOLDED_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
		default: return getPlainValue(input, valueStart, valueEnd);
	}
}
//#endregion
//#region src/common/tagname.ts
var DEFAULT_TAG_HANDLERS = Object.assign(Object.create(null), {
	"!": "!",
	"!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var HEX = "0123456789ABCDEF";
function percentByte(byte) {
	return "%" + HEX[byte >> 4] + HEX[byte & 15];
}
function tagPercentEncode(source, isSuffix) {
	const allowed = isSuffix ? TAG_SUFFIX_CHARS : TAG_URI_CHARS;
	let result = "";
	for (let index = 0; index < source.length; index++) {
		let ch = source.charCodeAt(index);
		if (ch >= 48 && ch <= 57 || ch >= 65 && ch <= 90 || ch >= 97 && ch <= 122 || allowed.includes(source[index])) {
			result += source[index];
			continue;
		}
		if (ch >= 55296 && ch <= 56319) ch = 65536 + ((ch & 1023) << 10) + (source.charCodeAt(++index) & 1023);
		if (ch < 128) result += percentByte(ch);
		else if (ch < 2048) result += percentByte(192 | ch >> 6) + percentByte(128 | ch & 63);
		else if (ch < 65536) result += percentByte(224 | ch >> 12) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
		else result += percentByte(240 | ch >> 18) + percentByte(128 | ch >> 12 & 63) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
	}
	return result;
}
function tagPercentDecode(source) {
	let result = "";
	let index = 0;
	while (index < source.length) {
		if (source.charCodeAt(index) !== 37) {
			result += source[index++];
			continue;
		}
		let ch = parseInt(source.slice(index + 1, index + 3), 16);
		index += 3;
		if (ch >= 192) {
			let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
			ch &= (1 << 6 - remaining) - 1;
			while (remaining-- > 0) {
				ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
				index += 3;
			}
		}
		if (ch < 65536) result += String.fromCharCode(ch);
		else {
			ch -= 65536;
			result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
		}
	}
	return result;
}
function tagNameFull(rawTag, tagHandlers) {
	if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
	const handleEnd = rawTag.indexOf("!", 1);
	const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
	return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function tagNameShort(fullTag) {
	let tag = fullTag;
	if (tag.charCodeAt(0) === 33) {
		tag = tag.slice(1);
		return `!${tagPercentEncode(tag, true)}`;
	}
	if (tag.slice(0, 18) === "tag:yaml.org,2002:") return `!!${tagPercentEncode(tag.slice(18), true)}`;
	return `!<${tagPercentEncode(tag, false)}>`;
}
//#endregion
//#region src/parser/constructor.ts
var NO_RANGE$2 = -1;
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
	filename: "",
	schema: CORE_SCHEMA,
	json: false,
	maxTotalMergeKeys: 1e4,
	maxAliases: -1
};
function eventPosition$1(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function throwError$1(state, message) {
	YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
	try {
		return tag.finalize(carrier);
	} catch (error) {
		if (error instanceof YAMLException) throw error;
		YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
	}
}
function constructScalar(state, event) {
	const source = getScalarValue(state.source, event);
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	const strTag = state.schema.defaultScalarTag;
	if (rawTag !== "") {
		if (rawTag === "!") return {
			value: source,
			tag: strTag
		};
		const tagName = tagNameFull(rawTag, state.tagHandlers);
		const scalarTag = state.schema.lookupScalarTag(tagName);
		if (scalarTag) {
			const result = scalarTag.resolve(source, true, tagName);
			if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			return {
				value: result,
				tag: scalarTag
			};
		}
		const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
		if (collectionTagDef) {
			if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			const carrier = collectionTagDef.create(tagName);
			return {
				value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
				tag: collectionTagDef
			};
		}
		throwError$1(state, `unknown scalar tag !<${tagName}>`);
	}
	if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
	return {
		value: strTag.resolve(source, false, strTag.tagName),
		tag: strTag
	};
}
function collectionTagName(state, event, defaultTagName) {
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
	return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
	state.totalMergeKeys++;
	if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
	chargeMergeWork(state);
	for (const sourceKey of sourceTag.keys(source)) {
		chargeMergeWork(state);
		if (frame.tag.has(frame.value, sourceKey)) continue;
		const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
		if (err) throwError$1(state, err);
		frame.overridable ??= /* @__PURE__ */ new Set();
		frame.overridable.add(sourceKey);
	}
}
function mergeSource(state, frame, source, sourceTag) {
	state.position = frame.keyPosition;
	if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
	else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
		if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
		for (const element of source) {
			const elementTag = state.nodeTags.get(element);
			if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
			mergeKeys(state, frame, element, elementTag);
		}
	} else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
	state.position = frame.keyPosition;
	if (frame.keyIsMerge) {
		mergeSource(state, frame, value, tag);
		return;
	}
	if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
	const err = frame.tag.addPair(frame.value, key, value);
	if (err) throwError$1(state, err);
	frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") {
		frame.value = value;
		frame.hasValue = true;
	} else if (frame.kind === "sequence") {
		if (isMappingTag(tag)) state.nodeTags.set(value, tag);
		const err = frame.tag.addItem(frame.value, value, frame.index++);
		if (err) throwError$1(state, err);
	} else if (frame.hasKey) {
		const key = frame.key;
		frame.key = void 0;
		frame.hasKey = false;
		addMappingValue(state, frame, key, value, tag);
	} else {
		frame.key = value;
		frame.keyPosition = state.position;
		frame.hasKey = true;
		frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
	}
}
function storeAnchor(state, event, value, tag, isValueFinal) {
	if (event.anchorStart !== NO_RANGE$2) {
		const anchor = {
			value,
			tag,
			isValueFinal
		};
		state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
		return anchor;
	}
	return null;
}
/**
* Constructs JavaScript documents directly from parser events, without an
* intermediate AST.
*
* @category Events
*/
function constructFromEvents(events, options) {
	const state = {
		...DEFAULT_CONSTRUCTOR_OPTIONS,
		...options,
		events,
		documents: [],
		eventIndex: 0,
		position: 0,
		frames: [],
		anchors: /* @__PURE__ */ new Map(),
		nodeTags: /* @__PURE__ */ new Map(),
		tagHandlers: Object.create(null),
		totalMergeKeys: 0,
		aliasCount: 0
	};
	while (state.eventIndex < state.events.length) {
		const event = state.events[state.eventIndex++];
		state.position = eventPosition$1(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT:
				state.anchors = /* @__PURE__ */ new Map();
				state.nodeTags = /* @__PURE__ */ new Map();
				state.aliasCount = 0;
				state.tagHandlers = Object.create(null);
				for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
				state.frames.push({
					kind: "document",
					position: state.position,
					value: void 0,
					hasValue: false
				});
				break;
			case EVENT_ID.SCALAR: {
				const { value, tag } = constructScalar(state, event);
				storeAnchor(state, event, value, tag, true);
				addValue(state, value, tag);
				break;
			}
			case EVENT_ID.SEQUENCE: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
				const tag = state.schema.lookupSequenceTag(tagName);
				if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "sequence",
					position: state.position,
					value,
					tag,
					anchor,
					index: 0
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
				const tag = state.schema.lookupMappingTag(tagName);
				if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "mapping",
					position: state.position,
					value,
					tag,
					anchor,
					key: void 0,
					keyPosition: state.position,
					hasKey: false,
					keyIsMerge: false,
					overridable: null
				});
				break;
			}
			case EVENT_ID.ALIAS: {
				if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
				const name = state.source.slice(event.anchorStart, event.anchorEnd);
				const anchor = state.anchors.get(name);
				if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
				if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
				addValue(state, anchor.value, anchor.tag);
				break;
			}
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.hasKey) {
					state.position = frame.keyPosition;
					throwError$1(state, "incomplete mapping pair in event stream");
				}
				if (frame.kind === "document") state.documents.push(frame.value);
				else {
					const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
					if (frame.anchor) {
						frame.anchor.value = value;
						frame.anchor.isValueFinal = true;
					}
					addValue(state, value, frame.tag);
				}
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/parser/parser.ts
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
	filename: "",
	maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
	state.events.push({
		type: EVENT_ID.DOCUMENT,
		explicitStart,
		explicitEnd,
		directives: state.directives
	});
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.SEQUENCE,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.MAPPING,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function insertFlowPairMappingEvent(state, snapshot) {
	state.events.splice(snapshot.eventsLength, 0, {
		type: EVENT_ID.MAPPING,
		start: snapshot.position,
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1,
		style: COLLECTION_STYLE.FLOW
	});
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
	state.events.push({
		type: EVENT_ID.SCALAR,
		valueStart,
		valueEnd,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style,
		chomping,
		indent,
		fast
	});
}
function addAliasEvent(state, anchorStart, anchorEnd) {
	state.events.push({
		type: EVENT_ID.ALIAS,
		anchorStart,
		anchorEnd
	});
}
function addPopEvent(state) {
	state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
	addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
	return {
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1
	};
}
function snapshotState(state) {
	return {
		position: state.position,
		line: state.line,
		lineStart: state.lineStart,
		lineIndent: state.lineIndent,
		firstTabInLine: state.firstTabInLine,
		eventsLength: state.events.length
	};
}
function restoreState(state, snapshot) {
	state.position = snapshot.position;
	state.line = snapshot.line;
	state.lineStart = snapshot.lineStart;
	state.lineIndent = snapshot.lineIndent;
	state.firstTabInLine = snapshot.firstTabInLine;
	state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
	YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
	return c === 10 || c === 13;
}
function isWhiteSpace(c) {
	return c === 9 || c === 32;
}
function isWsOrEol(c) {
	return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
	return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
	return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
	return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
	if (c >= 48 && c <= 57) return c - 48;
	const lc = c | 32;
	if (lc >= 97 && lc <= 102) return lc - 97 + 10;
	return -1;
}
function escapedHexLen(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	if (c === 85) return 8;
	return 0;
}
function isSimpleEscape(c) {
	return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
	if (state.input.charCodeAt(state.position) === 10) state.position++;
	else {
		state.position++;
		if (state.input.charCodeAt(state.position) === 10) state.position++;
	}
	state.line++;
	state.lineStart = state.position;
	state.lineIndent = 0;
	state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
	let lineBreaks = 0;
	let ch = state.input.charCodeAt(state.position);
	let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
	while (ch !== 0) {
		while (isWhiteSpace(ch)) {
			hasSeparation = true;
			if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
			ch = state.input.charCodeAt(++state.position);
		}
		if (allowComments && hasSeparation && ch === 35) do
			ch = state.input.charCodeAt(++state.position);
		while (!isEol(ch) && ch !== 0);
		if (!isEol(ch)) break;
		consumeLineBreak(state);
		lineBreaks++;
		hasSeparation = true;
		ch = state.input.charCodeAt(state.position);
		while (ch === 32) {
			state.lineIndent++;
			ch = state.input.charCodeAt(++state.position);
		}
	}
	return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
	const ch = state.input.charCodeAt(position);
	if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
		const following = state.input.charCodeAt(position + 3);
		return following === 0 || isWsOrEol(following);
	}
	return false;
}
function skipByteOrderMark(state) {
	if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
		state.position++;
		state.lineStart = state.position;
	}
}
function testDocumentBoundary(state) {
	if (state.position !== state.lineStart) return false;
	if (testDocumentSeparator(state)) return true;
	if (state.input.charCodeAt(state.position) !== 65279) return false;
	const snapshot = snapshotState(state);
	skipByteOrderMark(state);
	skipSeparationSpace(state, true);
	const ch = state.input.charCodeAt(state.position);
	const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
	restoreState(state, snapshot);
	return result;
}
function skipUntilLineEnd(state) {
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
	const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
	if (match !== null) {
		state.position = start + match.index + match[0].length - 1;
		throwError(state, "the stream contains non-printable characters");
	}
}
function readTagProperty(state, props, inFlow) {
	if (state.input.charCodeAt(state.position) !== 33) return false;
	if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
	const start = state.position;
	let isVerbatim = false;
	let isNamed = false;
	let tagHandle = "!";
	let ch = state.input.charCodeAt(++state.position);
	if (ch === 60) {
		isVerbatim = true;
		ch = state.input.charCodeAt(++state.position);
	} else if (ch === 33) {
		isNamed = true;
		tagHandle = "!!";
		ch = state.input.charCodeAt(++state.position);
	}
	let suffixStart = state.position;
	let tagName;
	if (isVerbatim) {
		while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
		if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
		tagName = state.input.slice(suffixStart, state.position);
		state.position++;
	} else {
		while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
			if (ch === 33) {
				if (!isNamed) {
					tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
					if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
					isNamed = true;
					suffixStart = state.position + 1;
				} else throwError(state, "tag suffix cannot contain exclamation marks");
			}
			ch = state.input.charCodeAt(++state.position);
		}
		tagName = state.input.slice(suffixStart, state.position);
		if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
	}
	if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
	if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
	props.tagStart = start;
	props.tagEnd = state.position;
	return true;
}
function readAnchorProperty(state, props) {
	if (state.input.charCodeAt(state.position) !== 38) return false;
	if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
	props.anchorStart = start;
	props.anchorEnd = state.position;
	return true;
}
function readAlias(state, props) {
	if (state.input.charCodeAt(state.position) !== 42) return false;
	if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
	addAliasEvent(state, start, state.position);
	return true;
}
function readFlowScalarBreak(state, nodeIndent) {
	skipSeparationSpace(state, false);
	if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 39) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 39) {
			if (state.input.charCodeAt(state.position + 1) === 39) {
				simple = false;
				state.position += 2;
				continue;
			}
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 34) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 34) {
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (ch === 92) {
			simple = false;
			const escapeStart = state.position;
			const escaped = state.input.charCodeAt(++state.position);
			if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
			else if (isSimpleEscape(escaped)) state.position++;
			else {
				let hexLength = escapedHexLen(escaped);
				let codePoint = 0;
				if (hexLength === 0) throwError(state, "unknown escape sequence");
				while (hexLength-- > 0) {
					state.position++;
					const digit = fromHexCode(state.input.charCodeAt(state.position));
					if (digit < 0) throwError(state, "expected hexadecimal character");
					codePoint = codePoint * 16 + digit;
				}
				if (codePoint > 1114111) {
					state.position = escapeStart;
					throwError(state, "expected a valid Unicode code point");
				}
				state.position++;
			}
		} else if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	let chomping = CHOMPING_MODE.CLIP;
	let indent = -1;
	let detectedIndent = false;
	if (ch !== 124 && ch !== 62) return false;
	const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		const current = state.input.charCodeAt(state.position);
		const digit = fromDecimalCode(current);
		if (current === 43 || current === 45) {
			if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
			chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
			state.position++;
		} else if (digit >= 0) {
			if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
			if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
			indent = parentIndent + digit - 1;
			detectedIndent = true;
			state.position++;
		} else break;
	}
	let hadWhitespace = false;
	while (isWhiteSpace(state.input.charCodeAt(state.position))) {
		hadWhitespace = true;
		state.position++;
	}
	if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
	let contentIndent = detectedIndent ? indent : -1;
	let maxLeadingIndent = 0;
	const valueStart = state.position;
	let valueEnd = state.position;
	while (state.input.charCodeAt(state.position) !== 0) {
		const linePosition = state.position;
		let column = 0;
		while (state.input.charCodeAt(linePosition + column) === 32) column++;
		const first = state.input.charCodeAt(linePosition + column);
		if (first === 0) {
			if (contentIndent >= 0) {
				if (column > contentIndent) valueEnd = linePosition + column;
			} else if (column > 0) valueEnd = linePosition + column;
			break;
		}
		if (testDocumentBoundary(state)) break;
		if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
		if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
			if (first === 9 && column < parentIndent) {
				state.position = linePosition + column;
				throwError(state, "tab characters must not be used in indentation");
			}
			if (column >= parentIndent && column < maxLeadingIndent) {
				state.position = linePosition + column;
				throwError(state, "bad indentation of a mapping entry");
			}
		}
		if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
		const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
		if (first !== 0 && !isEol(first) && column < requiredIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		skipUntilLineEnd(state);
		valueEnd = state.position;
		if (isEol(state.input.charCodeAt(state.position))) {
			consumeLineBreak(state);
			valueEnd = state.position;
		}
	}
	checkPrintable(state, valueStart, valueEnd);
	addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
	return true;
}
function canStartPlainScalar(state, nodeContext) {
	const ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
	if (ch === 63 || ch === 45) {
		const following = state.input.charCodeAt(state.position + 1);
		if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
	}
	return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
	if (!canStartPlainScalar(state, nodeContext)) return false;
	const start = state.position;
	let end = state.position;
	let ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	let multiline = false;
	while (ch !== 0) {
		if (testDocumentBoundary(state)) break;
		if (ch === 58) {
			const following = state.input.charCodeAt(state.position + 1);
			if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
		} else if (ch === 35) {
			if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
		} else if (inFlow && isFlowIndicator(ch)) break;
		else if (isEol(ch)) {
			const savedPosition = state.position;
			const savedLine = state.line;
			const savedLineStart = state.lineStart;
			const savedLineIndent = state.lineIndent;
			skipSeparationSpace(state, false);
			if (state.lineIndent >= nodeIndent) {
				multiline = true;
				ch = state.input.charCodeAt(state.position);
				continue;
			}
			state.position = savedPosition;
			state.line = savedLine;
			state.lineStart = savedLineStart;
			state.lineIndent = savedLineIndent;
			break;
		}
		if (!isWhiteSpace(ch)) end = state.position + 1;
		ch = state.input.charCodeAt(++state.position);
	}
	if (end === start) return false;
	checkPrintable(state, start, end);
	addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
	return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
	const startLine = state.line;
	skipSeparationSpace(state, true);
	if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	const isMapping = ch === 123;
	const start = state.position;
	let readNext = true;
	if (ch !== 91 && ch !== 123) return false;
	const terminator = isMapping ? 125 : 93;
	if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		skipFlowSeparationSpace(state, nodeIndent);
		let ch = state.input.charCodeAt(state.position);
		if (ch === terminator) {
			state.position++;
			addPopEvent(state);
			return true;
		} else if (!readNext) throwError(state, "missed comma between flow collection entries");
		else if (ch === 44) throwError(state, "expected the node content, but found ','");
		let isPair = false;
		let isExplicitPair = false;
		if (ch === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
			isPair = isExplicitPair = true;
			state.position += 1;
			skipFlowSeparationSpace(state, nodeIndent);
		}
		const entryLine = state.line;
		const entryStart = snapshotState(state);
		const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
		skipFlowSeparationSpace(state, nodeIndent);
		ch = state.input.charCodeAt(state.position);
		if ((isMapping || isExplicitPair || state.line === entryLine) && ch === 58) {
			isPair = true;
			state.position++;
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) {
				insertFlowPairMappingEvent(state, entryStart);
				if (!keyWasRead) addEmptyScalarEvent(state);
			} else if (!keyWasRead) addEmptyScalarEvent(state);
			if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) addPopEvent(state);
		} else if (isMapping && isPair) {
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
		} else if (isMapping) addEmptyScalarEvent(state);
		else if (isPair) {
			insertFlowPairMappingEvent(state, entryStart);
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
			addPopEvent(state);
		}
		ch = state.input.charCodeAt(state.position);
		if (ch === 44) {
			readNext = true;
			state.position++;
		} else readNext = false;
	}
	throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
	if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
	addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
	while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
		if (state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const entryLine = state.line;
		state.position++;
		const hadBreak = skipSeparationSpace(state, true) > 0;
		if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
		if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
		else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
		skipSeparationSpace(state, true);
		if (state.lineIndent < nodeIndent || state.position >= state.length) break;
		if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
		if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
	}
	addPopEvent(state);
	return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
	let atExplicitKey = false;
	let detected = false;
	let mappingOpened = false;
	let pendingExplicitKey = false;
	if (state.firstTabInLine !== -1) return false;
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0) {
		if (!atExplicitKey && state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const following = state.input.charCodeAt(state.position + 1);
		const entryLine = state.line;
		if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
			if (!mappingOpened) {
				addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
				mappingOpened = true;
			}
			if (ch === 63) {
				if (atExplicitKey) addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = true;
			} else if (atExplicitKey) atExplicitKey = false;
			else {
				addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = false;
			}
			state.position += 1;
			pendingExplicitKey = true;
		} else {
			if (atExplicitKey) {
				addEmptyScalarEvent(state);
				atExplicitKey = false;
			}
			const beforeKey = snapshotState(state);
			if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
			if (state.line === entryLine) {
				ch = state.input.charCodeAt(state.position);
				while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
				if (ch === 58) {
					ch = state.input.charCodeAt(++state.position);
					if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
					if (!mappingOpened) {
						state.events.splice(beforeKey.eventsLength, 0, {
							type: EVENT_ID.MAPPING,
							start: beforeKey.position,
							anchorStart: props.anchorStart,
							anchorEnd: props.anchorEnd,
							tagStart: props.tagStart,
							tagEnd: props.tagEnd,
							style: COLLECTION_STYLE.BLOCK
						});
						mappingOpened = true;
					}
					detected = true;
					atExplicitKey = false;
					pendingExplicitKey = false;
				} else if (detected) throwError(state, "expected ':' after a mapping key");
				else {
					if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
						restoreState(state, beforeKey);
						return false;
					}
					return true;
				}
			} else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
			else {
				if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
					restoreState(state, beforeKey);
					return false;
				}
				return true;
			}
		}
		if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
		if (!atExplicitKey) {
			if (pendingExplicitKey) {
				addEmptyScalarEvent(state);
				pendingExplicitKey = false;
			}
		}
		skipSeparationSpace(state, true);
		ch = state.input.charCodeAt(state.position);
		if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
		else if (state.lineIndent < nodeIndent) break;
	}
	if (!detected) return false;
	if (atExplicitKey) addEmptyScalarEvent(state);
	if (mappingOpened) addPopEvent(state);
	return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
	if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
	state.depth++;
	let indentStatus = 1;
	let atNewLine = false;
	let hasContent = false;
	let propertyStart = null;
	const props = emptyProperties();
	let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
	let allowBlockCollections = allowBlockScalars;
	const allowBlockStyles = allowBlockScalars;
	if (allowToSeek && skipSeparationSpace(state, true)) {
		atNewLine = true;
		if (state.lineIndent > parentIndent) indentStatus = 1;
		else if (state.lineIndent === parentIndent) indentStatus = 0;
		else indentStatus = -1;
	}
	if (indentStatus === 1) while (true) {
		const ch = state.input.charCodeAt(state.position);
		if (ch !== 33 && ch !== 38) break;
		if (atNewLine && indentStatus !== 1) break;
		if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
			const fallbackState = snapshotState(state);
			const flowIndent = parentIndent + 1;
			if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
				state.depth--;
				return true;
			}
			restoreState(state, fallbackState);
		}
		if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
		const propertyState = snapshotState(state);
		if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
		if (propertyStart === null) propertyStart = propertyState;
		if (skipSeparationSpace(state, true)) {
			atNewLine = true;
			allowBlockCollections = allowBlockStyles;
			if (state.lineIndent > parentIndent) indentStatus = 1;
			else if (state.lineIndent === parentIndent) indentStatus = 0;
			else indentStatus = -1;
		} else allowBlockCollections = false;
	}
	if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
	if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
		const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
		const blockIndent = state.position - state.lineStart;
		if (indentStatus === 1) {
			if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
			else {
				const ch = state.input.charCodeAt(state.position);
				if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
					const fallbackState = snapshotState(state);
					const propertyIndent = propertyStart.position - propertyStart.lineStart;
					restoreState(state, propertyStart);
					if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
					else restoreState(state, fallbackState);
				}
				if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
			}
		} else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
	}
	allowBlockScalars = allowBlockScalars && !hasContent;
	if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
		addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
		hasContent = true;
	}
	state.depth--;
	return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
	if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
	state.position++;
	const nameStart = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
	const name = state.input.slice(nameStart, state.position);
	const args = [];
	if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
	while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
		while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
		if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
		const start = state.position;
		while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
		args.push(state.input.slice(start, state.position));
	}
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	if (name === "YAML") {
		if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
		if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
		const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
		if (match === null) throwError(state, "ill-formed argument of the YAML directive");
		if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
		state.directives.push({
			kind: "yaml",
			version: args[0]
		});
	} else if (name === "TAG") {
		if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
		const [handle, prefix] = args;
		if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
		if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
		if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
		state.tagHandlers[handle] = prefix;
		state.directives.push({
			kind: "tag",
			handle,
			prefix
		});
	}
	return true;
}
function readDocument(state) {
	state.directives = [];
	state.tagHandlers = Object.create(null);
	let hasDirectives = false;
	skipSeparationSpace(state, true);
	while (readDirective(state)) {
		hasDirectives = true;
		skipSeparationSpace(state, true);
	}
	let explicitStart = false;
	let explicitEnd = false;
	let allowCompact = true;
	if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
		explicitStart = true;
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		allowCompact = state.line > markerLine;
	} else if (hasDirectives) throwError(state, "directives end mark is expected");
	const documentEventIndex = state.events.length;
	if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		return;
	}
	addDocumentEvent(state, explicitStart, false);
	if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
	skipSeparationSpace(state, true);
	if (state.position === state.lineStart && testDocumentSeparator(state)) {
		explicitEnd = state.input.charCodeAt(state.position) === 46;
		if (explicitEnd) {
			const markerLine = state.line;
			state.position += 3;
			skipSeparationSpace(state, true);
			if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		}
	}
	const documentEvent = state.events[documentEventIndex];
	if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
	addPopEvent(state);
	if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
/**
* Parses YAML into a flat event stream referencing source text by offsets.
*
* @category Events
*/
function parseEvents(input, options) {
	const nullpos = input.indexOf("\0");
	if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
	const state = {
		...DEFAULT_PARSER_OPTIONS,
		...options,
		input: [input, "\0"].join(""),
		length: input.length,
		position: 0,
		line: 0,
		lineStart: 0,
		lineIndent: 0,
		firstTabInLine: -1,
		depth: 0,
		directives: [],
		tagHandlers: Object.create(null),
		events: []
	};
	while (state.position < state.length) {
		skipByteOrderMark(state);
		skipSeparationSpace(state, true);
		if (state.position >= state.length) break;
		const documentStart = state.position;
		readDocument(state);
		if (state.position === documentStart)
 /* c8 ignore next */
		throwError(state, "can not read a document");
	}
	return state.events;
}
//#endregion
//#region src/load.ts
var DEFAULT_LOAD_OPTIONS = {
	...DEFAULT_PARSER_OPTIONS,
	...DEFAULT_CONSTRUCTOR_OPTIONS
};
function loadDocuments(input, options = {}) {
	const opts = {
		...DEFAULT_LOAD_OPTIONS,
		...options
	};
	const source = String(input);
	const PARSER_OPT_KEYS = Object.keys(DEFAULT_PARSER_OPTIONS);
	const CONSTRUCTOR_OPT_KEYS = Object.keys(DEFAULT_CONSTRUCTOR_OPTIONS);
	return constructFromEvents(parseEvents(source, pick(opts, PARSER_OPT_KEYS)), {
		...pick(opts, CONSTRUCTOR_OPT_KEYS),
		source
	});
}
function loadAll(input, iteratorOrOptions, options) {
	let iterator = null;
	if (typeof iteratorOrOptions === "function") iterator = iteratorOrOptions;
	else if (iteratorOrOptions !== null && typeof iteratorOrOptions === "object") options = iteratorOrOptions;
	const documents = loadDocuments(input, options);
	if (iterator === null) return documents;
	for (const document of documents) iterator(document);
}
/**
* Parses `string` as a single YAML document. Throws {@link YAMLException} on
* error. This function does not understand multi-document or empty sources; it
* throws an exception on those.
*
* > [!NOTE]
* > 1. When processing untrusted input, see the
* >    [security considerations](../docs/safety.md).
* > 2. All exceptions MUST be caught, not just {@link YAMLException}.
* > 3. The default {@link CORE_SCHEMA} comes without the `!!merge` tag. You can
* >    easily enable it if needed.
* > 4. The default {@link mapTag} is `{}`-object based, with known limitations
* >    (see description). For full compatibility use {@link realMapTag}
* >    instead (it uses native JS `Map`).
*
* @example
* Enable {@link mergeTag} and {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag, realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Main
*/
function load(input, options) {
	const documents = loadDocuments(input, options);
	if (documents.length === 0) throw new YAMLException("expected a document, but the input is empty");
	if (documents.length === 1) return documents[0];
	throw new YAMLException("expected a single document in the stream, but found more");
}
//#endregion
//#region src/ast/from_js.ts
var INVALID = Symbol("INVALID");
function buildRepresentTypes(schema) {
	const defaultTags = new Set([
		schema.defaultScalarTag,
		schema.defaultSequenceTag,
		schema.defaultMappingTag
	].filter((t) => t !== void 0));
	const implicitScalars = schema.implicitScalarTags;
	const explicitTags = schema.tags.filter((t) => !(t.nodeKind === "scalar" && t.implicit) && !defaultTags.has(t));
	const defaultTagsLast = schema.tags.filter((t) => defaultTags.has(t));
	return [
		...implicitScalars.map((tag) => ({
			tag,
			implicitTag: true
		})),
		...explicitTags.map((tag) => ({
			tag,
			implicitTag: false
		})),
		...defaultTagsLast.map((tag) => ({
			tag,
			implicitTag: true
		}))
	];
}
function matchTag(state, object) {
	for (let index = 0, length = state.representTypes.length; index < length; index += 1) {
		const { tag, implicitTag } = state.representTypes[index];
		if (tag.identify(object)) {
			let tagName;
			if (tag.matchByTagPrefix) tagName = tag.representTagName(object);
			else tagName = tag.tagName;
			return {
				tag,
				tagName,
				implicitTag
			};
		}
	}
	return null;
}
function build(state, object) {
	if (!state.noRefs && object !== null && typeof object === "object") {
		const existing = state.refs.get(object);
		if (existing) {
			if (existing.anchor === void 0) existing.anchor = `ref_${state.refCounter++}`;
			return {
				kind: "alias",
				anchor: existing.anchor
			};
		}
	}
	const matched = matchTag(state, object);
	if (!matched) {
		if (object === void 0) return INVALID;
		if (state.skipInvalid) return INVALID;
		throw new YAMLException(`unacceptable kind of an object to dump ${Object.prototype.toString.call(object)}`);
	}
	const { tag, tagName, implicitTag } = matched;
	const nodeTagName = implicitTag ? tagName : tagNameShort(tagName);
	if (tag.nodeKind === "scalar") return {
		kind: "scalar",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: SCALAR_STYLE.PLAIN,
		value: tag.represent(object)
	};
	if (tag.nodeKind === "sequence") {
		const container = tag.represent(object);
		const node = {
			kind: "sequence",
			tag: nodeTagName,
			tagged: !implicitTag,
			style: COLLECTION_STYLE.BLOCK,
			items: []
		};
		if (!state.noRefs) state.refs.set(object, node);
		for (let index = 0, length = container.length; index < length; index += 1) {
			let item = build(state, container[index]);
			if (item === INVALID && container[index] === void 0) item = build(state, null);
			if (item === INVALID) continue;
			node.items.push(item);
		}
		return node;
	}
	const map = tag.represent(object);
	const node = {
		kind: "mapping",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: COLLECTION_STYLE.BLOCK,
		items: []
	};
	if (!state.noRefs) state.refs.set(object, node);
	for (const [objectKey, objectValue] of map) {
		const key = build(state, objectKey);
		if (key === INVALID) continue;
		const value = build(state, objectValue);
		if (value === INVALID) continue;
		node.items.push({
			key,
			value
		});
	}
	return node;
}
/**
* Convert JS object to AST. A JS value is one YAML document. An unrepresentable
* root becomes an empty document, which the presenter renders as an empty
* string.
*
* @category AST
*/
function jsToAst(input, schema, options = {}) {
	const root = build({
		representTypes: buildRepresentTypes(schema),
		noRefs: options.noRefs ?? false,
		skipInvalid: options.skipInvalid ?? false,
		refs: /* @__PURE__ */ new Map(),
		refCounter: 0
	}, input);
	return [{
		contents: root === INVALID ? null : root,
		directives: []
	}];
}
//#endregion
//#region src/ast/visit.ts
/**
* Return from a visitor to stop the whole traversal.
*
* @category AST
*/
var VISIT_BREAK = Symbol("visit:break");
/**
* Return from a visitor to skip the current node's children.
*
* @category AST
*/
var VISIT_SKIP = Symbol("visit:skip");
function visitNode(node, visitor, ctx) {
	const control = visitor(node, ctx);
	if (control === VISIT_BREAK) return true;
	if (control === VISIT_SKIP) return false;
	const depth = ctx.depth + 1;
	switch (node.kind) {
		case "sequence":
			for (const item of node.items) if (visitNode(item, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
			break;
		case "mapping": for (const { key, value } of node.items) {
			if (visitNode(key, visitor, {
				depth,
				parent: node,
				isKey: true
			})) return true;
			if (visitNode(value, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
		}
	}
	return false;
}
/**
* Walk every node in the documents, calling {@link Visitor} once per
* node (pre-order).
*
* @category AST
*/
function visit(documents, visitor) {
	for (const doc of documents) if (doc.contents && visitNode(doc.contents, visitor, {
		depth: 0,
		parent: null,
		isKey: false
	})) return;
}
//#endregion
//#region src/ast/styler_defaults.ts
function hasBit(mask, bit) {
	return (mask & 1 << bit) !== 0;
}
/**
* Default scalar styling rules in application order.
* See [Scalar styling](../../docs/scalar_styling.md) for usage details.
*
* @category AST
*/
var DEFAULT_SCALAR_STYLE_RULES = {
	applyQuoteFlowKeysOption,
	doubleQuoteForInvisibles,
	doubleQuoteWhitespaceOnly,
	applyForceQuotesOption,
	tryLongOrMultilineAsBlock,
	forbidRootBlockScalarWithIndentIndicator,
	quoteInvalidPlain,
	fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
	if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
	return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
	if (!layout.presenterOptions.quoteFlowKeys) return;
	if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
	layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
	if (!layout.presenterOptions.forceQuotes) return;
	if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
	if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
	layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
	if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
	const value = layout.node.value;
	const multiline = value.indexOf("\n") !== -1;
	if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
		if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
		return;
	}
	const w = layout.presenterOptions.lineWidth;
	if (w === -1) {
		if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
		return;
	}
	const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	let position = 0;
	let shouldFold = false;
	while (position <= value.length) {
		let lineEnd = value.length;
		const nextLineBreak = value.indexOf("\n", position);
		if (nextLineBreak !== -1) lineEnd = nextLineBreak;
		const line = value.slice(position, lineEnd);
		if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
		if (nextLineBreak === -1) break;
		position = nextLineBreak + 1;
	}
	if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
	else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
	if (layout.parent !== null) return;
	if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
	if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
	if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
//#endregion
//#region src/ast/scalar_styler.ts
function setBit(mask, bit) {
	return mask | 1 << bit;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var C_FORBIDDEN_FIRST_LINE = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/;
var C_FORBIDDEN_CONTENT = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;
function canUsePlain(layout) {
	const str = layout.node.value;
	if (str === "" && !layout.node.tagged && layout.node.tag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	if (str !== "") {
		if (!(layout.isKey ? layout.flowOnly ? NS_PLAIN_FLOW_KEY : NS_PLAIN_BLOCK_KEY : layout.flowOnly ? NS_PLAIN_FLOW_IN : NS_PLAIN_FLOW_OUT).test(str)) return false;
		if (layout.shiftOfFirstLine === 0 && C_FORBIDDEN_FIRST_LINE.test(str)) return false;
		if (layout.shiftOfContent === 0) {
			const firstLineBreak = str.indexOf("\n");
			if (firstLineBreak !== -1) {
				const content = str.slice(firstLineBreak + 1);
				if (C_FORBIDDEN_CONTENT.test(content)) return false;
			}
		}
	}
	const resolvedTag = layout.presenterOptions.schema.checkImplicitScalarTag(str).tagName;
	if (!layout.node.tagged && resolvedTag !== layout.node.tag) return false;
	if (!layout.node.tagged && str === "=" && resolvedTag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	return true;
}
function canUseSingleQuoted(layout) {
	const str = layout.node.value;
	if (!(layout.isKey ? NB_SINGLE_ONE_LINE : NB_SINGLE_MULTI_LINE).test(str)) return false;
	if (/[ \t]\n|\n[ \t]/.test(str)) return false;
	if (!layout.isKey && layout.shiftOfContent === 0) {
		const firstLineBreak = str.indexOf("\n");
		if (firstLineBreak !== -1 && C_FORBIDDEN_CONTENT.test(str.slice(firstLineBreak + 1))) return false;
	}
	return true;
}
function canUseBlock(layout) {
	if (layout.flowOnly || !BLOCK_SCALAR_CONTENT.test(layout.node.value)) return false;
	const contentIndent = layout.shiftOfContent - layout.shiftOfParent;
	if (contentIndent < 1) return false;
	if (contentIndent > 9 && /^\n* /.test(layout.node.value)) return false;
	if (layout.shiftOfContent === 0 && C_FORBIDDEN_CONTENT.test(layout.node.value)) return false;
	return true;
}
function detectAllowedStyles(layout) {
	let mask = setBit(0, SCALAR_STYLE.DOUBLE_QUOTED);
	if (canUsePlain(layout)) mask = setBit(mask, SCALAR_STYLE.PLAIN);
	if (canUseSingleQuoted(layout)) mask = setBit(mask, SCALAR_STYLE.SINGLE_QUOTED);
	if (canUseBlock(layout)) mask = setBit(setBit(mask, SCALAR_STYLE.LITERAL_BLOCK), SCALAR_STYLE.FOLDED_BLOCK);
	layout.allowedStylesMask = mask;
}
function renderScalar(layout) {
	switch (layout.style) {
		case SCALAR_STYLE.PLAIN: return renderPlain(layout);
		case SCALAR_STYLE.SINGLE_QUOTED: return renderSingleQuoted(layout);
		case SCALAR_STYLE.LITERAL_BLOCK: return renderLiteralBlock(layout);
		case SCALAR_STYLE.FOLDED_BLOCK: return renderFoldedBlock(layout);
		case SCALAR_STYLE.DOUBLE_QUOTED: return renderDoubleQuoted(layout);
	}
}
function renderPlain(layout) {
	return encodeFlowBreaks(layout.node.value, layout.shiftOfContent);
}
function renderSingleQuoted(layout) {
	return `'${encodeFlowBreaks(layout.node.value, layout.shiftOfContent).replace(/'/g, "''")}'`;
}
function renderLiteralBlock(layout) {
	const value = layout.node.value;
	return "|" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(value, layout.shiftOfContent));
}
function renderFoldedBlock(layout) {
	const value = layout.node.value;
	const w = layout.presenterOptions.lineWidth;
	let availableWidth = Infinity;
	if (w !== -1) availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	return ">" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(foldBlockScalar(value, availableWidth), layout.shiftOfContent));
}
function renderDoubleQuoted(layout) {
	return `"${escapeString(layout.node.value)}"`;
}
function encodeFlowBreaks(string, shiftOfContent) {
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) return string;
	const pad = " ".repeat(shiftOfContent);
	let result = string.slice(0, nextLF);
	const lineRe = /(\n+)([^\n]*)/g;
	lineRe.lastIndex = nextLF;
	let match;
	while (match = lineRe.exec(string)) {
		const breaks = match[1].length;
		const line = match[2];
		result += "\n".repeat(breaks + 1) + pad + line;
	}
	return result;
}
function indentString(string, spaces) {
	const indent = " ".repeat(spaces);
	let position = 0;
	let result = "";
	const length = string.length;
	while (position < length) {
		let line;
		const next = string.indexOf("\n", position);
		if (next === -1) {
			line = string.slice(position);
			position = length;
		} else {
			line = string.slice(position, next + 1);
			position = next + 1;
		}
		if (line.length && line !== "\n") result += indent;
		result += line;
	}
	return result;
}
function needIndentIndicator(string) {
	return /^\n* /.test(string);
}
function blockHeader(string, shiftOfParent, shiftOfContent) {
	const indentIndicator = needIndentIndicator(string) ? String(shiftOfContent - shiftOfParent) : "";
	const clip = string[string.length - 1] === "\n";
	return `${indentIndicator}${clip && (string[string.length - 2] === "\n" || string === "\n") ? "+" : clip ? "" : "-"}\n`;
}
function dropEndingNewline(string) {
	return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
}
function isMoreIndented(char) {
	return char === " " || char === "	";
}
function foldLine(line, width) {
	if (line === "" || isMoreIndented(line[0])) return line;
	const breakRe = / [^ \t]/g;
	let match;
	let start = 0;
	let end;
	let curr = 0;
	let next = 0;
	let result = "";
	while (match = breakRe.exec(line)) {
		next = match.index;
		if (next - start > width) {
			end = curr > start ? curr : next;
			result += `\n${line.slice(start, end)}`;
			start = end + 1;
		}
		curr = next;
	}
	result += "\n";
	if (line.length - start > width && curr > start) result += `${line.slice(start, curr)}\n${line.slice(curr + 1)}`;
	else result += line.slice(start);
	return result.slice(1);
}
function foldBlockScalar(string, width) {
	const lineRe = /(\n+)([^\n]*)/g;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) nextLF = string.length;
	lineRe.lastIndex = nextLF;
	let result = foldLine(string.slice(0, nextLF), width);
	let prevMoreIndented = string[0] === "\n" || isMoreIndented(string[0]);
	let moreIndented;
	let match;
	while (match = lineRe.exec(string)) {
		const prefix = match[1];
		const line = match[2];
		moreIndented = line !== "" && isMoreIndented(line[0]);
		result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
		prevMoreIndented = moreIndented;
	}
	return result;
}
var CHARACTERS_TO_ESCAPE = /["\\\x00-\x1F\x7F-\xA0\u2028\u2029\uD800-\uDFFF\uFEFF\uFFFE\uFFFF]/gu;
function escapeCharacter(character) {
	switch (character) {
		case "\0": return "\\0";
		case "\x07": return "\\a";
		case "\b": return "\\b";
		case "	": return "\\t";
		case "\n": return "\\n";
		case "\v": return "\\v";
		case "\f": return "\\f";
		case "\r": return "\\r";
		case "\x1B": return "\\e";
		case "\"": return "\\\"";
		case "\\": return "\\\\";
		case "": return "\\N";
		case "\xA0": return "\\_";
		case "\u2028": return "\\L";
		case "\u2029": return "\\P";
	}
	const code = character.charCodeAt(0);
	const hex = code.toString(16).toUpperCase();
	if (code <= 255) return `\\x${"0".repeat(2 - hex.length)}${hex}`;
	return `\\u${"0".repeat(4 - hex.length)}${hex}`;
}
function escapeString(string) {
	return string.replace(CHARACTERS_TO_ESCAPE, escapeCharacter);
}
//#endregion
//#region src/ast/presenter.ts
var CHAR_LINE_FEED = 10;
var DEFAULT_PRESENTER_OPTIONS = {
	indent: 2,
	seqNoIndent: false,
	seqInlineFirst: true,
	lineWidth: 80,
	flowBracketPadding: false,
	flowSkipCommaSpace: false,
	flowSkipColonSpace: false,
	quoteFlowKeys: false,
	quoteStyle: "single",
	forceQuotes: false,
	scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
	tagBeforeAnchor: false
};
function nodeTagShort(node) {
	return node.tagged ? node.tag : tagNameShort(node.tag);
}
function createPresenterState(options) {
	const opts = {
		...DEFAULT_PRESENTER_OPTIONS,
		...options
	};
	if (opts.flowSkipColonSpace) opts.quoteFlowKeys = true;
	return {
		...opts,
		defaultScalarTagName: opts.schema.defaultScalarTag.tagName,
		openEnded: false
	};
}
function generateNextLine(state, level) {
	return `\n${" ".repeat(state.indent * level)}`;
}
function scalarLayout(state, node, parent, level, isKey, flowOnly) {
	return {
		node,
		parent,
		level,
		isKey,
		flowOnly,
		shiftOfParent: level === 0 ? -1 : state.indent * (level - 1),
		shiftOfContent: state.indent * Math.max(1, level),
		shiftOfFirstLine: isKey && !flowOnly ? state.indent * (level - 1) : level === 0 ? 0 : state.indent * level,
		presenterOptions: state,
		allowedStylesMask: 0,
		style: node.style
	};
}
function writeFlowSequence(state, level, node) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level, node.items[index], node, {}).text;
		if (index > 0) result += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		result += item;
	}
	const pad = state.flowBracketPadding && node.items.length > 0 ? " " : "";
	return `[${pad}${result}${pad}]`;
}
function writeBlockSequence(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level + 1, node.items[index], node, {
			block: true,
			compact: state.seqInlineFirst,
			isblockseq: true
		}).text;
		if (!compact || result !== "") result += generateNextLine(state, level);
		if (item === "" || CHAR_LINE_FEED === item.charCodeAt(0)) result += "-";
		else result += "- ";
		result += item;
	}
	return result;
}
function writeFlowMapping(state, level, node) {
	let result = "";
	for (const { key, value } of node.items) {
		let pairBuffer = "";
		if (result !== "") pairBuffer += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		const keyRender = writeNode(state, level, key, node, { iskey: true });
		const keyText = keyRender.text;
		const valueText = writeNode(state, level, value, node, {}).text;
		const sep = state.flowSkipColonSpace || valueText === "" ? "" : " ";
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = key.kind === "alias" || keyIsBareProps ? " " : "";
		pairBuffer += `${keyText}${keyColonSep}:${sep}${valueText}`;
		result += pairBuffer;
	}
	const pad = state.flowBracketPadding && result !== "" ? " " : "";
	return `{${pad}${result}${pad}}`;
}
function writeBlockMapping(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		let pairBuffer = "";
		if (!compact || result !== "") pairBuffer += generateNextLine(state, level);
		const { key, value } = node.items[index];
		const keyIsBlock = (key.kind === "mapping" || key.kind === "sequence") && key.style === COLLECTION_STYLE.BLOCK && key.items.length !== 0 || key.kind === "scalar" && (key.style === SCALAR_STYLE.LITERAL_BLOCK || key.style === SCALAR_STYLE.FOLDED_BLOCK);
		const keyRender = keyIsBlock ? writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			isblockseq: !cannotBeCompact(state, key, level + 1)
		}) : writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			iskey: true
		});
		const keyText = keyRender.text;
		const keyHasLineBreak = key.kind === "scalar" && key.value.indexOf("\n") !== -1;
		const keyIsTooLong = keyText.length > 1024 && /^[\s\S]{1025}/u.test(keyText);
		const explicitPair = keyIsBlock || keyHasLineBreak || keyIsTooLong;
		if (explicitPair) {
			if (keyText && CHAR_LINE_FEED === keyText.charCodeAt(0)) pairBuffer += "?";
			else pairBuffer += "? ";
		}
		pairBuffer += keyText;
		if (explicitPair) pairBuffer += generateNextLine(state, level);
		const valueText = writeNode(state, level + 1, value, node, {
			block: true,
			compact: explicitPair,
			isblockseq: explicitPair && !cannotBeCompact(state, value, level + 1)
		}).text;
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = !explicitPair && (key.kind === "alias" || keyIsBareProps) ? " " : "";
		if (valueText === "" || CHAR_LINE_FEED === valueText.charCodeAt(0)) pairBuffer += `${keyColonSep}:`;
		else pairBuffer += `${keyColonSep}: `;
		pairBuffer += valueText;
		result += pairBuffer;
	}
	return result;
}
function cannotBeCompact(state, node, level) {
	if (node.kind === "alias") return true;
	return node.tagged || node.anchor !== void 0 || state.indent < 2 && level > 0;
}
function writeNode(state, level, node, parent, ctx) {
	if (node.kind === "alias") {
		state.openEnded = false;
		return {
			text: `*${node.anchor}`,
			noBody: false
		};
	}
	const { block = false, iskey = false, isblockseq = false } = ctx;
	let compact = ctx.compact ?? false;
	const hasAnchor = node.anchor !== void 0;
	if (cannotBeCompact(state, node, level)) compact = false;
	let body;
	let shouldPrintTag = node.tagged;
	const useBlockCollection = block && (node.kind === "mapping" || node.kind === "sequence") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0;
	if (node.kind === "mapping") {
		if (useBlockCollection) body = writeBlockMapping(state, level, node, compact);
		else body = writeFlowMapping(state, level, node);
	} else if (node.kind === "sequence") {
		if (useBlockCollection) {
			if (state.seqNoIndent && !isblockseq && level > 0) body = writeBlockSequence(state, level - 1, node, compact);
			else body = writeBlockSequence(state, level, node, compact);
		} else body = writeFlowSequence(state, level, node);
	} else {
		const layout = scalarLayout(state, node, parent, level, iskey, !block);
		detectAllowedStyles(layout);
		for (const rule of state.scalarStyleRules) rule(layout);
		body = renderScalar(layout);
		state.openEnded = (layout.style === SCALAR_STYLE.LITERAL_BLOCK || layout.style === SCALAR_STYLE.FOLDED_BLOCK) && (node.value === "\n" || node.value.endsWith("\n\n"));
		shouldPrintTag = node.tagged || body === "" && layout.flowOnly && parent?.kind === "sequence" && !hasAnchor || layout.style !== SCALAR_STYLE.PLAIN && node.tag !== state.defaultScalarTagName;
	}
	if ((node.kind === "mapping" || node.kind === "sequence") && !useBlockCollection) state.openEnded = false;
	if (useBlockCollection && compact && level > 0 && state.indent > 2) body = `${" ".repeat(state.indent - 2)}${body}`;
	const noBody = body === "";
	let text = body;
	if (shouldPrintTag || hasAnchor) {
		const props = [];
		const tag = shouldPrintTag ? nodeTagShort(node) : null;
		const anchor = hasAnchor ? `&${node.anchor}` : null;
		if (state.tagBeforeAnchor) {
			if (tag !== null) props.push(tag);
			if (anchor !== null) props.push(anchor);
		} else {
			if (anchor !== null) props.push(anchor);
			if (tag !== null) props.push(tag);
		}
		const sep = body === "" || body.charCodeAt(0) === CHAR_LINE_FEED ? "" : " ";
		text = `${props.join(" ")}${sep}${body}`;
	}
	return {
		text,
		noBody
	};
}
function rootStartsOwnLine(node) {
	return (node.kind === "sequence" || node.kind === "mapping") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0 && !node.tagged && node.anchor === void 0;
}
function writeDocumentDirectives(doc) {
	let result = "";
	for (const directive of doc.directives) {
		if (directive.kind === "yaml") {
			result += `%YAML ${directive.version}\n`;
			continue;
		}
		const { handle, prefix } = directive;
		result += `%TAG ${handle} ${prefix}\n`;
	}
	return result;
}
/**
* Build YAML from AST.
*
* @category AST
*/
function present(documents, options) {
	const state = createPresenterState(options);
	let result = "";
	let previousEnded = false;
	for (let index = 0; index < documents.length; index += 1) {
		const doc = documents[index];
		state.openEnded = false;
		const directives = writeDocumentDirectives(doc);
		const hasDirectives = directives !== "";
		const marker = doc.explicitStart || hasDirectives || index > 0 && !previousEnded;
		result += directives;
		if (doc.contents === null) {
			if (marker) result += "---\n";
		} else if (marker) {
			const body = writeNode(state, 0, doc.contents, null, {
				block: true,
				compact: true
			}).text;
			const sep = body === "" ? "" : hasDirectives || rootStartsOwnLine(doc.contents) ? "\n" : " ";
			result += `---${sep}${body}\n`;
		} else result += writeNode(state, 0, doc.contents, null, {
			block: true,
			compact: true
		}).text + "\n";
		previousEnded = doc.explicitEnd || state.openEnded;
		if (previousEnded) result += "...\n";
	}
	return result;
}
//#endregion
//#region src/dump.ts
var DEFAULT_DUMP_OPTIONS = {
	...DEFAULT_PRESENTER_OPTIONS,
	schema: DUMP_SCHEMA,
	skipInvalid: false,
	noRefs: false,
	flowLevel: -1,
	sortKeys: false,
	transform: () => {}
};
function defaultCompareFn(a, b) {
	const x = String(a);
	const y = String(b);
	if (x < y) return -1;
	if (x > y) return 1;
	return 0;
}
function sortMappingKeys(documents, compareFn) {
	for (const doc of documents) {
		const anchors = /* @__PURE__ */ new Map();
		visit([doc], (node) => {
			if (node.kind !== "alias" && node.anchor !== void 0) anchors.set(node.anchor, node);
			if (node.kind !== "mapping") return;
			node.items.sort((a, b) => compareFn(a.key.kind === "scalar" ? a.key.value : "", b.key.kind === "scalar" ? b.key.value : ""));
		});
		if (anchors.size === 0) continue;
		function placeAnchors(node) {
			if (node.anchor !== void 0) {
				const target = anchors.get(node.anchor);
				if (!target) return {
					kind: "alias",
					anchor: node.anchor
				};
				anchors.delete(node.anchor);
				node = target;
			}
			if (node.kind === "sequence") for (let i = 0; i < node.items.length; i++) node.items[i] = placeAnchors(node.items[i]);
			else if (node.kind === "mapping") for (const item of node.items) {
				item.key = placeAnchors(item.key);
				item.value = placeAnchors(item.value);
			}
			return node;
		}
		if (doc.contents) doc.contents = placeAnchors(doc.contents);
	}
}
/**
* Serializes JS object as a YAML document. By default it can dump every
* supported YAML type, so it throws an exception if you try to dump regexps or
* functions. However, you can disable exceptions by setting the
* {@link DumpOptions.skipInvalid} option to `true`.
*
* @category Main
*/
function dump(input, options = {}) {
	const opts = {
		...DEFAULT_DUMP_OPTIONS,
		...options
	};
	const documents = jsToAst(input, opts.schema, {
		noRefs: opts.noRefs,
		skipInvalid: opts.skipInvalid
	});
	if (opts.sortKeys) sortMappingKeys(documents, opts.sortKeys === true ? defaultCompareFn : opts.sortKeys);
	if (opts.flowLevel >= 0) visit(documents, (node, ctx) => {
		if (ctx.depth < opts.flowLevel) return;
		if (node.kind === "sequence" || node.kind === "mapping") node.style = COLLECTION_STYLE.FLOW;
		return VISIT_SKIP;
	});
	opts.transform(documents);
	return present(documents, {
		...pick(opts, Object.keys(DEFAULT_PRESENTER_OPTIONS)),
		schema: opts.schema
	});
}
//#endregion
//#region src/ast/from_events.ts
var NO_RANGE = (/* unused pure expression or super */ null && (-1));
function eventPosition(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function rawTag(state, event) {
	return event.tagStart === NO_RANGE ? "" : state.source.slice(event.tagStart, event.tagEnd);
}
function anchorName(state, event) {
	return event.anchorStart === NO_RANGE ? void 0 : state.source.slice(event.anchorStart, event.anchorEnd);
}
function buildScalar(state, event) {
	const value = getScalarValue(state.source, event);
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw !== "") {
		tagged = true;
		tag = raw;
	} else if (event.style === SCALAR_STYLE.PLAIN) tag = state.schema.resolveImplicitScalarTag(value).tag.tagName;
	else tag = state.schema.defaultScalarTag.tagName;
	return {
		kind: "scalar",
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event),
		value
	};
}
function buildCollection(state, event, defaultTagName) {
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw === "") tag = defaultTagName;
	else {
		tag = raw;
		tagged = true;
	}
	return {
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event)
	};
}
function addNode(state, node) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") frame.doc.contents = node;
	else if (frame.kind === "sequence") frame.node.items.push(node);
	else if (frame.key) {
		frame.node.items.push({
			key: frame.key,
			value: node
		});
		frame.key = null;
	} else frame.key = node;
}
/**
* Builds an AST from parser events
*
* @category AST
*/
function eventsToAst(events, options) {
	const state = {
		source: options.source,
		schema: options.schema,
		eventIndex: 0,
		position: 0,
		frames: [],
		documents: []
	};
	while (state.eventIndex < events.length) {
		const event = events[state.eventIndex++];
		state.position = eventPosition(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT: {
				const doc = {
					contents: null,
					explicitStart: event.explicitStart,
					explicitEnd: event.explicitEnd,
					directives: event.directives
				};
				state.frames.push({
					kind: "document",
					doc
				});
				break;
			}
			case EVENT_ID.SCALAR:
				addNode(state, buildScalar(state, event));
				break;
			case EVENT_ID.SEQUENCE: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:seq");
				const node = {
					kind: "sequence",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "sequence",
					node
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:map");
				const node = {
					kind: "mapping",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "mapping",
					node,
					key: null
				});
				break;
			}
			case EVENT_ID.ALIAS:
				addNode(state, {
					kind: "alias",
					anchor: state.source.slice(event.anchorStart, event.anchorEnd)
				});
				break;
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.key) throw new Error("incomplete mapping pair in event stream");
				if (frame.kind === "document") state.documents.push(frame.doc);
				else addNode(state, frame.node);
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/index.ts
/** @deprecated Use `EVENT_ID.DOCUMENT` instead. @internal */
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
/** @deprecated Use `EVENT_ID.SEQUENCE` instead. @internal */
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
/** @deprecated Use `EVENT_ID.MAPPING` instead. @internal */
var EVENT_MAPPING = EVENT_ID.MAPPING;
/** @deprecated Use `EVENT_ID.SCALAR` instead. @internal */
var EVENT_SCALAR = EVENT_ID.SCALAR;
/** @deprecated Use `EVENT_ID.ALIAS` instead. @internal */
var EVENT_ALIAS = EVENT_ID.ALIAS;
/** @deprecated Use `EVENT_ID.POP` instead. @internal */
var EVENT_POP = EVENT_ID.POP;
/** @deprecated Use `SCALAR_STYLE.PLAIN` instead. @internal */
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
/** @deprecated Use `SCALAR_STYLE.SINGLE_QUOTED` instead. @internal */
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.DOUBLE_QUOTED` instead. @internal */
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.LITERAL_BLOCK` instead. @internal */
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
/** @deprecated Use `SCALAR_STYLE.FOLDED_BLOCK` instead. @internal */
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
/** @deprecated Use `COLLECTION_STYLE.BLOCK` instead. @internal */
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
/** @deprecated Use `COLLECTION_STYLE.FLOW` instead. @internal */
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
/** @deprecated Use `CHOMPING_MODE.CLIP` instead. @internal */
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
/** @deprecated Use `CHOMPING_MODE.STRIP` instead. @internal */
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
/** @deprecated Use `CHOMPING_MODE.KEEP` instead. @internal */
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;
//#endregion


//# sourceMappingURL=js-yaml.mjs.map
;// CONCATENATED MODULE: ./.build/steps/actions/manifest.js
// Reads an `action.yml`, which the action's author wrote and may have written against this reader. The runner keeps
// parts of its own first reading, so YAML that its parser could read differently is refused.
//
// `pre` waits for this, and in a new process js-yaml is five times as fast as the parser of policies and workflows.

/** The message completes a sentence that starts with the action's name. */
class Uncontainable extends Error {
    needs;
    constructor(message, needs = { trusted: true }) {
        super(message);
        this.needs = needs;
    }
}
const manifest_MAX_DEPTH = 32;
const MAX_LINES_INDENTED = 500;
const manifest_NAME = /^\w[\w. -]*$/;
/** Control characters, and what only the runner's YAML 1.1 takes for a line break or a byte-order mark. */
const AMBIGUOUS = /[^\t\n\r -~\xa0-\u2027\u202a-\ufefe\uff00-\ufffd]|\r(?!\n)/g;
/** YAML 1.1 has no entry without a key. */
const SCHEMA = CORE_SCHEMA.withTags({
    ...mapTag,
    addPair: (map, key, value) => (key === null ? 'no key' : mapTag.addPair(map, key, value)),
});
const manifest_codeOf = (character) => character.charCodeAt(0).toString(16).padStart(4, '0');
function manifest_parse(source, indented = 0) {
    try {
        const events = parseEvents(source, { maxDepth: manifest_MAX_DEPTH });
        if (events.some((event) => 'tagStart' in event && (event.tagStart >= 0 || event.anchorStart >= 0)))
            throw new Error('it has a tag or an anchor');
        const documents = constructFromEvents(events, { source, schema: SCHEMA });
        if (documents.length !== 1 || events.some((event) => 'directives' in event && event.directives.length))
            throw new Error('it is not one plain document');
        return documents[0];
    }
    catch (error) {
        if (!(error instanceof YAMLException) || !error.mark)
            throw error;
        const { line, column, position } = error.mark;
        const above = source.slice(0, position - column);
        const margin = source.slice(position - column, position);
        // The runner lets a quoted string or a flow collection go on at any indent. More spaces there change no value.
        if (error.reason === 'deficient indentation' && /^[ \t]*$/.test(margin) && indented < MAX_LINES_INDENTED)
            return manifest_parse(above + ' '.repeat(manifest_MAX_DEPTH) + source.slice(above.length), indented + 1);
        throw new Error(`line ${line + 1} is not valid YAML 1.2`, { cause: error });
    }
}
function recordOf(value) {
    if (typeof value === 'string' && value.includes('${{'))
        throw new Uncontainable('has an expression in the place of a map');
    if (value && (typeof value !== 'object' || Array.isArray(value)))
        throw new Error('a map is missing');
    return value ? { ...value } : {};
}
function mapOf(value, read, known) {
    return Object.fromEntries(Object.entries(recordOf(value)).map(([key, each]) => {
        if (known && !known.test(key))
            throw new Error(`it has the unknown key \`${key}\``);
        if (!manifest_NAME.test(key))
            throw new Uncontainable(`has \`${key}\` for a name`);
        return [key, read(each)];
    }));
}
function manifest_scalar(value) {
    if (typeof value === 'object' && value)
        throw new Error('a map or a list stands for text');
    return value;
}
/** A folder with no manifest has a Dockerfile. Throws where the runner may disagree. */
function manifest_parseManifest(text = 'runs: { using: docker }') {
    const source = text.replace(/^\ufeff/, '');
    const [odd] = source.match(AMBIGUOUS) ?? [];
    if (odd)
        throw new Error(`it has the character U+${manifest_codeOf(odd)}`);
    const root = recordOf(manifest_parse(source));
    return { ...root, runs: recordOf(root.runs) };
}
/** JSON is YAML, once the characters that would break a line are escaped. */
function manifest_formatManifest(manifest) {
    return JSON.stringify(manifest, undefined, 1).replace(AMBIGUOUS, (odd) => `\\u${manifest_codeOf(odd)}`);
}

;// CONCATENATED MODULE: ./.build/steps/actions/downloads.js
// The runner's `_actions` folder, where it has unpacked each remote action as OWNER/NAME/REF.






const MANIFESTS = ['action.yml', 'action.yaml'];
const downloads_ENTRIES = [...MANIFESTS, 'Dockerfile', 'dockerfile'];
/** It, and all that it uses at any depth. */
function downloads_familyOf(action) {
    const family = new Set([action]);
    for (const { children } of family)
        for (const child of children)
            if (child)
                family.add(child);
    return [...family];
}
function manifestIn(folder) {
    const path = MANIFESTS.map((name) => (0,external_node_path_namespaceObject.join)(folder, name)).find(external_node_fs_namespaceObject.existsSync);
    return path && external_node_fs_namespaceObject.readFileSync(path, 'utf8');
}
function usesIn({ runs }) {
    return Array.isArray(runs.steps) ? runs.steps.map(({ uses }) => String(uses)) : [];
}
/**
 * The `uses:` that the job must name itself, since the runner downloads what a local composite uses only when its step
 * starts. `read` gives the manifest in a folder of the workspace.
 */
function unnamedUses(steps, lines, read) {
    const all = new Set(steps);
    for (const uses of all) {
        // The runner will say what is wrong with one that cannot be read.
        const inner = uses.startsWith('./') ? errors_tryTo(() => usesIn(manifest_parseManifest(read(uses)))) : [];
        for (const each of inner ?? [])
            all.add(each);
    }
    const downloads = steps.map((uses) => uses.replace(/^([^/]+\/[^/]+)\/.*@/, '$1@'));
    return [...all].filter((uses) => {
        const { repository, ref = '' } = job_parseReference(uses) ?? {};
        if (!repository || steps.includes(uses))
            return false;
        return !downloads.includes(`${repository}@${ref}`) || !lineFor(lines, repository.toLowerCase()).trusted;
    });
}
function copyLinked(link, isDownload) {
    fs.renameSync(link, `${link}.link`);
    fs.cpSync(`${link}.link`, link, { recursive: true, dereference: true });
    fs.unlinkSync(`${link}.link`);
    if (isDownload)
        fs.writeFileSync(`${link}.completed`, '');
    return fs.statSync(link);
}
class Downloads {
    top;
    isTrusted;
    handle;
    /** The actions that the job's steps name, and all that those use, by folder. */
    named = new Map();
    /** Each `action.yml` as it was, or null if there was none. */
    originals = {};
    /** All reading and writing goes through `handle`, which is another way to `top`. */
    constructor(top, isTrusted, handle = top) {
        this.top = top;
        this.isTrusted = isTrusted;
        this.handle = handle;
    }
    /** As `owner/name`. */
    repositories() {
        const namesIn = (folder) => fs.readdirSync(join(this.handle, folder));
        const owners = namesIn('.').filter((owner) => !owner.startsWith('_'));
        return owners.flatMap((owner) => namesIn(owner).map((name) => `${owner}/${name}`));
    }
    /** Each that the runner would take for an action. A symlink into a cache that other jobs share becomes a copy. */
    foldersIn(folder, isAboveRef = true) {
        const entries = fs.readdirSync(this.at(folder), { withFileTypes: true });
        const isAction = entries.some(({ name }) => downloads_ENTRIES.includes(name));
        const inner = entries.flatMap((entry) => {
            const path = `${folder}/${entry.name}`;
            const found = entry.isSymbolicLink() ? copyLinked(this.at(path), isAboveRef) : entry;
            return found.isDirectory() ? this.foldersIn(path, isAboveRef && !isAction) : [];
        });
        return isAction ? [folder, ...inner] : inner;
    }
    downloadOf({ repository, ref }) {
        return join(this.top, repository, ref);
    }
    /** Null only deletes. */
    write(path, text) {
        if (fs.existsSync(this.at(path)))
            fs.unlinkSync(this.at(path));
        else
            fs.mkdirSync(this.at(dirname(path)), { recursive: true });
        if (text !== null)
            fs.writeFileSync(this.at(path), text, { flag: 'wx' });
    }
    /** The runner prefers `action.yml` to `action.yaml` and to a Dockerfile. */
    replaceManifest(folder, manifest) {
        const path = join(folder, 'action.yml');
        this.originals[path] = fs.existsSync(this.at(path)) ? fs.readFileSync(this.at(path), 'utf8') : null;
        this.write(path, formatManifest(manifest));
    }
    /** The worker's log has `***` where a name holds a secret, and no name for the workflow's own repository. */
    addStep(uses) {
        const reference = parseReference(uses, { repository: '***/***', path: '', ref: '***' });
        if (!reference)
            throw new Error(`the step \`uses: ${uses}\` is not understood`);
        const wanted = `${reference.repository}/${reference.ref}${reference.path}`;
        if (!wanted.includes('*'))
            return [this.add(reference)];
        const pattern = new RegExp(`^${wanted.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '[^/]*')}$`);
        return this.repositories().flatMap((repository) => this.foldersIn(join(this.top, repository)).flatMap((folder) => {
            if (!pattern.test(relative(this.top, folder)))
                return [];
            const download = join(folder, reference.path.replace(/[^/]+/g, '..'));
            const ref = relative(join(this.top, repository), download);
            return this.add({ repository, ref, path: folder.slice(download.length) });
        }));
    }
    at(path) {
        return this.handle + path.slice(this.top.length);
    }
    add(reference, parent) {
        const folder = this.downloadOf(reference) + reference.path;
        const name = (reference.repository + reference.path).toLowerCase();
        const unread = { name, reference, folder, parents: new Set(), children: [] };
        const action = this.named.get(folder) ?? unread;
        this.named.set(folder, action);
        action.parents.add(parent);
        if (action.document ?? action.unreadable)
            return action;
        try {
            if (!fs.existsSync(this.at(folder)))
                throw new Error('the runner has not downloaded it');
            // A ref with a slash can be unpacked over a part of another, after the runner has read the manifest there.
            for (let path = folder; path !== this.top; path = dirname(path))
                if (path !== this.downloadOf(reference) && fs.existsSync(this.at(`${path}.completed`)))
                    throw new Error('another download overlaps it');
            const text = manifestIn(this.at(folder));
            // Parsing is most of the cost, and a trusted action matters only for what it uses.
            if (!parent && this.isTrusted(name) && !text?.includes('composite'))
                return action;
            action.document = parseManifest(text);
            action.children = usesIn(action.document).map((uses) => {
                const child = parseReference(uses, reference);
                return child && this.add(child, action);
            });
        }
        catch (error) {
            action.unreadable = error;
        }
        return action;
    }
}

;// CONCATENATED MODULE: ./.build/steps/actions/extras.js
// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.



const actionExtras = () => loadBundle('action-extras');
const actionsFolder = (env) => (0,external_node_path_namespaceObject.join)((0,external_node_path_namespaceObject.dirname)(env.RUNNER_TEMP ?? ''), '_actions');
const STUBS = '_jobguard';
const stubsFolder = (env) => (0,external_node_path_namespaceObject.join)(actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
const hasStubs = (env) => existsSync(stubsFolder(env));

;// CONCATENATED MODULE: ./.build/steps/actions/stage.js
// What a rewritten manifest tells the launcher, through a stub in `_actions/_jobguard` and through variables.





/** A composite's `env:` would act on the launcher, so its names get this in front until they are inside. */
const ENV_PREFIX = 'JOBGUARD_ENV_';
const DIRECTORY = 'JOBGUARD_DIRECTORY';
/** Under this name the runner keeps a variable that an action set, for that action's expressions alone. */
const ownVariable = (step, action, name) => `JOBGUARD_SET:${step}:${action}:${name}`;
/** Set once the sandbox has denied something, so that a composite's `continue-on-error` cannot hide it. */
const deniedVariable = (step) => `JOBGUARD_DENIED:${step}`;
const STATE = 'state.json';
const WATCH = 'watch.cjs';
function readState(env) {
    const path = (0,external_node_path_namespaceObject.join)(stubsFolder(env), STATE);
    return (0,external_node_fs_namespaceObject.existsSync)(path) ? JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8')) : undefined;
}
const readSeen = (env) => readHistory(historyIn(env.RUNNER_TEMP ?? '')).stages;
function note(env, stage, rest) {
    const owners = stage.owners.map(({ action }) => action);
    const seen = { ...rest, action: stage.action, owners, step: env.GITHUB_ACTION ?? '' };
    site_addToHistory(historyIn(env.RUNNER_TEMP ?? ''), { stages: [seen] });
}
/** Those of `names` that the workflow or a step has set, and that are not just the machine's. */
function jobVariables(names, { env, job }) {
    const set = [...new Set(names)].filter((name) => env[name] && !/^(GITHUB(?!_TOKEN$)|RUNNER)_|^PATH$/.test(name));
    const machine = set.length > 0 ? environmentOf(job.owner.pid) : undefined;
    return set.filter((name) => machine?.get(name) !== env[name]);
}

;// CONCATENATED MODULE: ./.build/steps/actions/explain.js
// Tells a sandboxed action's step what it was denied, and the job's end what each action was granted and called. Both
// give the lines that the actions need.




















function nameOf({ action, owners }) {
    const outer = owners.map((line) => line.action).filter((name) => name !== action);
    return outer.length ? `${action}, within ${outer.join(' and ')},` : action;
}
function denied(stage, what, needs) {
    const lines = stage.owners.map((line) => grants_formatLine(widened(line, needs)));
    return actionsFinding('action-denied', `${nameOf(stage)} ${what}.`, fixWith(lines));
}
const warned = (...given) => ({ ...denied(...given), severity: 'warning' });
const isForDownloads = ({ host }) => host.startsWith('codeload.');
function blockedCalls({ stage, site, network: { sandboxed, searchDomains, status } }) {
    // The runner's own hosts count here, since only `--runtime` opens them.
    const blocked = countedCalls(tidy_tidy(sandboxed?.traffic ?? [], searchDomains), ignoredBy(status));
    if (!blocked.length)
        return [];
    const platform = platformEndpoints(site.env, [], false).filter((each) => !isForDownloads(each));
    const others = blocked.filter((row) => !calls_isListed(row, platform));
    const needs = { allow: entriesFor(others), runtime: others.length < blocked.length };
    const finding = denied(stage, `was blocked from ${text_someOf(blocked.map(calls_describeCall))}`, needs);
    const unlisted = entriesFor(others.filter((row) => !calls_isListed(row, status.endpoints))).join(', ');
    if (status.policy === 'block' && unlisted)
        finding.fix += ` \`allowed-endpoints\` also needs ${unlisted}.`;
    return [finding];
}
function variablesSet({ stage, site, set }) {
    const isPath = set.includes('PATH');
    const outside = 'Steps outside the sandbox would miss that, and need it `--trusted`';
    if (stage.line.share) {
        const isMissed = isPath && plainAfter(readJob(site.job.owner.pid), site.env.GITHUB_ACTION).length > 0;
        const what = "added to PATH for sandboxed steps alone. A later plain step keeps the system's programs";
        return isMissed ? [warned(stage, what, { trusted: true })] : [];
    }
    if (isPath)
        return [denied(stage, `added to PATH. ${outside}`, { share: true })];
    const names = set.filter((name) => !stage.read.includes(name));
    if (!names.length)
        return [];
    return [warned(stage, `set ${text_someOf(names)} for itself alone. ${outside}`, { share: true })];
}
function filesLeft({ stage, site: { workspace }, run, left }) {
    const short = (paths) => paths.map((path) => (0,external_node_path_namespaceObject.relative)(workspace, path));
    const writing = (paths) => ({ write: paths.length > 10 ? ['.'] : short(paths) });
    const [created, lost] = stage.line.share ? [left.created, []] : [[], left.created];
    const changed = [...left.changed.map(({ path }) => path), ...left.commits.map(([git]) => git)];
    const { fix } = denied(stage, '', writing(changed));
    const step = { workspace, cwd: workspace, writes: run.writes, failed: true };
    const findings = leftBehind({ ...left, created }, stage.line, step).map((found) => ({
        ...found,
        seen: `${stage.action}: ${found.seen}`,
        fix: changed.length ? `${fix} With \`--write none\`, all stays in its layer.` : found.fix,
    }));
    const what = `left ${text_someOf(short(lost))} in its layer, where no later step sees it`;
    return lost.length ? [...findings, warned(stage, what, writing(lost))] : findings;
}
function sayWhatMayHelp({ stage, run, tail, withheld, isHidden }) {
    sayWhatWasWithheld({ output: tail, script: Object.values(run.files ?? {}).join(), withheld, isHidden });
    const runtime = /ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|id-token/.test(tail);
    for (const line of stage.owners) {
        const now = grants_formatLine(line);
        const wider = grants_formatLine(widened(line, { token: stage.asks.token, runtime }));
        const advice = now === wider ? '' : ` It may need \`${wider}\`.`;
        say_say(`${nameOf(stage)} ran with \`${now}\` in \`sandbox-actions\`.${advice}`);
    }
}
function explainStage(ended) {
    const findings = [blockedCalls, variablesSet, filesLeft].flatMap((check) => check(ended));
    if (ended.code)
        sayWhatMayHelp(ended);
    sayFindings(findings);
    return findings;
}
/** Its expressions have found these empty, so it would act as if they were not set. */
const unreadable = (stage, env) => new finding_FindingError([denied(stage, `reads ${text_someOf(env)} of the job's variables in its manifest`, { env })]);
function sayRefused({ action }, error) {
    const findings = facts_findingsOfError(error, 'sandbox-unavailable');
    for (const found of findings)
        if (!found.seen.includes(action))
            found.seen = `${action}: ${found.seen}`;
    sayFindings(findings);
}
/** Audit cannot tell an action's calls to the runner's hosts from the runner's, but for downloads. */
const callsOf = ({ traffic, searchDomains }) => tidy_tidy(traffic, searchDomains).flatMap(({ platform, ...row }) => platform && !isForDownloads(row) ? [] : row);
function linesNeeded({ needed: lines }, stages, usedRoot = []) {
    const grant = (seen, action) => {
        const unlisted = callsOf(seen).filter((row) => !calls_isListed(row, lineFor(lines, action).endpoints ?? []));
        const trusted = !!seen.needs?.trusted || usedRoot.some((each) => each.startsWith(`${seen.step} (`));
        lines = granting(lines, action, { ...seen.needs, allow: entriesFor(unlisted), trusted });
    };
    for (const seen of stages)
        for (const owner of seen.owners)
            grant(seen, owner);
    // What a trusted composite uses runs under its own line.
    for (const seen of stages)
        if (seen.owners.every((owner) => lineFor(lines, owner).trusted))
            grant(seen, seen.action);
    return lines.map(grants_formatLine).sort();
}
function lateDownloads(env, { lines, enforce }) {
    const worker = findWorker();
    const steps = worker ? readJob(worker.pid).steps.flatMap(({ uses }) => uses ?? []) : [];
    const late = unnamedUses(steps, lines, (folder) => manifestIn((0,external_node_path_namespaceObject.join)(env.GITHUB_WORKSPACE ?? '', folder)));
    if (!late.length)
        return [];
    const isDownloaded = (uses) => {
        const { repository = '', ref = '' } = job_parseReference(uses) ?? {};
        return (0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(actionsFolder(env), repository, ref));
    };
    // Under `enforce`, the composite's own step has failed if it ran.
    const severity = !enforce && late.some(isDownloaded) ? 'error' : 'warning';
    const seen = `No step names ${text_someOf(late)}.`;
    return [actionsFinding('action-unnamed', seen, { ...fixByNaming(late), severity })];
}
/** Gives `report` its part on actions, in which their sandboxes take the place of those under `egress`. */
function reportActions(env, report) {
    const state = readState(env);
    if (!state)
        return [];
    const { lines, enforce } = state;
    const stages = readSeen(env);
    const named = (rows) => [...new Set(rows.map(calls_describeCall))];
    const sandboxed = state.sandboxed.map((action) => {
        const calls = stages.filter(({ owners }) => owners.includes(action)).flatMap(callsOf);
        const blocked = calls.filter(({ outcome }) => enforce && outcome === 'blocked');
        const called = calls.filter((row) => !blocked.includes(row));
        return { line: grants_formatLine(lineFor(lines, action)), called: named(called), blocked: named(blocked) };
    });
    report.actions = { sandboxed, needed: enforce ? undefined : linesNeeded(state, stages, report.usedRoot) };
    const { egress } = report;
    const numbers = stages.map(({ number }) => number);
    if (egress)
        egress.sandboxes &&= egress.sandboxes.filter(({ number }) => !numbers.includes(number));
    return lateDownloads(env, state);
}

;// CONCATENATED MODULE: ./.build/client/own-job.js










/** This job, if the runner's hook or an earlier step has given it a supervisor. */
async function ownJob(worker) {
    const id = isLinux && (jobAround(process.pid) ?? idOf(ownerFor(worker)));
    return id && existsSync(pathsOf(id).folder) ? supervisorOf(id)('job', null) : undefined;
}
/** The one way to narrow. Without a status, the findings say why the limits could not be raised. */
function narrowJob({ owner }, limits) {
    return raised(supervisorOf(idOf(owner))('narrow', limits));
}
function raised(answer) {
    return answer.then(({ findings, failure, status }) => ({ findings: (failure ?? findings).map(explained), status }), (error) => ({ findings: findingsOfError(error) }));
}
function assertInstalledProtocol() {
    assertProtocol(JSON.parse(readFileSync(PACKAGE, 'utf8')).protocol);
}
/** The limits so far, and the traffic in the form of a report. */
async function reportOf(id) {
    const { findings, observed, ...rest } = await ask_supervisorOf(id)('report', null);
    return { findings: findings.map(facts_explained), ...rest, egress: observed && egressReportOf(observed) };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/commands.js
// What a step tells the runner. It writes to command files of its own, which are read once it has no process left.








const KINDS = ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE', 'ARTIFACTS'];
const ALL = KINDS.map((kind) => `GITHUB_${kind}`);
const MAX_MIB = 16;
const commands_unreadable = (name, why) => unusableFile(`${name} cannot be read: ${why}.`);
/** Gives the variables that name them inside. */
function makeCommandFiles(exchange) {
    for (const name of ALL)
        writeFileSync(`${exchange}/${name}`, '');
    return ALL.map((name) => [name, `${EXCHANGE}/${name}`]);
}
function read(exchange, name) {
    const entry = entryAt(`${exchange}/${name}`);
    if (!entry)
        return '';
    if (entry.isSymbolicLink())
        throw commands_unreadable(name, 'the step left a symlink in its place');
    if (!entry.isFile())
        throw commands_unreadable(name, 'it is not a regular file');
    if (entry.size > MAX_MIB << 20)
        throw commands_unreadable(name, `it is larger than ${MAX_MIB} MiB`);
    return entry.size > 0 ? readFileSync(`${exchange}/${name}`, 'utf8') : '';
}
/** `NAME=VALUE`, or `NAME<<END` and the lines up to `END`. */
function parseVariables(text) {
    const pairs = [];
    const lines = text.split('\n');
    for (let index = 0; index < lines.length; index++) {
        if (!lines[index])
            continue;
        const [, name, operator, rest = ''] = /^([^=]+?)(=|<<)(.*)$/s.exec(lines[index] ?? '') ?? [];
        const end = operator === '<<' ? lines.indexOf(rest, index + 1) : index;
        if (!name)
            throw commands_unreadable('GITHUB_ENV', `line ${index + 1} is not NAME=VALUE`);
        if (end < 0)
            throw commands_unreadable('GITHUB_ENV', `the value that starts on line ${index + 1} has no closing delimiter`);
        pairs.push([name, operator === '=' ? rest : lines.slice(index + 1, end).join('\n')]);
        index = end;
    }
    return pairs;
}
/** Hands over each that is not empty, notes what the layer's later runs get, and gives those variables' names. */
function takeCommandFiles({ folder, env }, exchange, run) {
    const files = new Map(ALL.map((name) => [name, read(exchange, name)]));
    for (const [name, text] of files)
        if (text)
            run.commandFile(name, text);
    const textOf = (name) => (files.get(name) ?? '').replaceAll('\0', '');
    const variables = parseVariables(textOf('GITHUB_ENV')).filter(([name]) => isSettable(name));
    const path = textOf('GITHUB_PATH').split(/\r?\n/).filter(Boolean);
    addToHistory(folder, {
        variables: variables.map(([name, value]) => [run.layer, name, value, markOf(env[name])]),
        path: path.map((entry) => [run.layer, entry]),
    });
    return [...new Set([...variables.map(([name]) => name), ...(path.length > 0 ? ['PATH'] : [])])];
}
function variablesFor({ env, history }, run) {
    const { passed: outside, withheld, secrets } = run.variables();
    const variables = new Map(outside);
    for (const [layer, name, value, mark] of history.variables)
        if (layer === run.layer && (!outside.has(name) || markOf(env[name]) === mark))
            variables.set(name, value);
    const added = history.path.flatMap(([layer, folder]) => (layer === run.layer ? folder : []));
    variables.set('PATH', [...new Set(added.toReversed()), variables.get('PATH') ?? '/usr/bin:/bin'].join(':'));
    const passed = new Map([...variables, ...(run.ownVariables ?? [])]);
    return { passed, withheld: withheld.filter((name) => !passed.has(name)), secrets };
}
/** The last two only colour a line of the log. */
const commands_PASSED = /^(error|warning|notice|debug|group|endgroup|add-mask|set-output|command|section)$/i;
/** The runner trims a line first. This takes all that is not printable ASCII for white space. */
const MODERN = /^[^!-~]*::([^ :]+)(?: (.*?))?::(.*)$/s;
const OLD = /##\[([^\] ]+)(?: ([^\]]*))?\](.*)$/s;
const MAX_MATCHER_BYTES = (/* unused pure expression or super */ null && (1 << 20));
const unescaped = (text) => text.replace(/%(0D|0A|25|3A|2C)/g, decodeURIComponent);
/** The runner obeys commands in a step's output. Only the harmless ones pass, and the rest become text. */
class CommandFilter {
    hooks;
    owners = new Set();
    matchers = 0;
    resumeToken;
    constructor(hooks) {
        this.hooks = hooks;
    }
    /** The line that the runner may see, if any. `line` has no line break, a lone CR included. */
    filter(line) {
        if (!line.includes('::') && !line.includes('##['))
            return line;
        const modern = MODERN.exec(line);
        const [, given = '', properties = '', value = ''] = modern ?? OLD.exec(line) ?? [];
        const name = given.toLowerCase();
        if (name === this.resumeToken)
            this.resumeToken = undefined;
        else if (this.resumeToken === undefined) {
            const own = this.obey(name, properties, unescaped(value));
            if (own !== undefined)
                return own || undefined;
        }
        const passes = (each) => this.resumeToken === undefined && commands_PASSED.test(each);
        // As the runner does with its own markers. Lines such as `::std::swap` get the backslash too.
        const safe = line.replace(/##\[(?=([\w-]*[\] ])?)/g, (mark, each = '') => passes(String(each).slice(0, -1)) ? mark : `${mark}\\`);
        const isCommand = /^[^!-~]*::.*::/s.test(safe) && !(modern && passes(name));
        return isCommand ? safe.replace('::', '\\::') : safe;
    }
    /** The lines that end the step's problem matchers. */
    end() {
        return [...this.owners].map((owner) => `::remove-matcher owner=${owner}::`);
    }
    /** Undefined for a command that is not carried out here. */
    obey(name, properties, value) {
        const property = (key) => unescaped(new RegExp(`(?:^|[,;])\\s*${key}=([^,;]*)`, 'i').exec(properties)?.[1] ?? '');
        if (name === 'remove-matcher' && !value) {
            const owner = this.ownerFor(property('owner'));
            return this.owners.delete(owner) ? `::remove-matcher owner=${owner}::` : '';
        }
        if (name === 'add-matcher' || name === 'remove-matcher')
            return this.copyMatchers(name, value);
        if (name === 'stop-commands' && value)
            this.resumeToken = value.toLowerCase();
        else if (name === 'save-state' && this.hooks.state)
            this.hooks.state(property('name'), value);
        else
            return undefined;
        return '';
    }
    /** Under a name of its own, a matcher cannot replace or remove one of the job's. */
    ownerFor(owner) {
        return `${String(owner).replace(/[^\w.-]/g, '_')}.${this.hooks.prefix.replace(/^.*\//, '')}`;
    }
    /** The runner opens the file itself, outside the sandbox. */
    copyMatchers(command, path) {
        const { root, workspace, prefix } = this.hooks;
        try {
            const file = root + follow(resolve(workspace, path), root).real;
            const text = readBounded(file, MAX_MATCHER_BYTES).toString();
            const { problemMatcher } = JSON.parse(text.replace(/^\uFEFF/, ''));
            const matchers = problemMatcher.map(({ owner, severity, pattern, fromPath }) => ({
                owner: this.ownerFor(owner),
                severity,
                pattern,
                fromPath,
            }));
            const copy = `${prefix}.matcher-${++this.matchers}.json`;
            writeFileSync(copy, JSON.stringify({ problemMatcher: matchers }));
            for (const { owner } of matchers)
                this.owners.add(owner);
            return `::${command}::${copy}`;
        }
        catch {
            return remark(`the problem matcher ${path} is missing, over 1 MiB or not JSON of the right shape, and was left out.`);
        }
    }
}

;// CONCATENATED MODULE: ./.build/steps/actions/command.js
// What the runner would have started for a stage.






/** The runner's own arguments for each, and the ending of its script's name. */
const SHELLS = new Map([
    ['bash', [['--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}'], '.sh']],
    ['sh', [['-e', '{0}'], '.sh']],
    ['python', [['{0}'], '.py']],
    ['pwsh', [['-command', ". '{0}'"], '.ps1']],
    ['powershell', [['-command', ". '{0}'"], '.ps1']],
]);
const forPowerShell = (script) => `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`;
/** The command expects its `files` in `folder`. A `run:` step's stub gets the script, and then the words of `shell:`. */
function commandOf({ entry }, env, folder) {
    const workspace = env.GITHUB_WORKSPACE ?? '';
    if (entry)
        return { command: [process.execPath, entry], cwd: workspace };
    const [script = '', ...shell] = process.argv.slice(2);
    const [program = '', ...given] = shell.length ? shell : ['bash', '-e', script];
    const [usual = [], ending = ''] = SHELLS.get(program.toLowerCase()) ?? [];
    const words = given.length ? given : usual.map((word) => word.replace('{0}', () => script));
    if (!words.join().includes(script))
        throw new Error(`its \`shell: ${program}\` lacks \`{0}\``);
    const name = `script-${process.pid}${ending}`;
    const text = (0,external_node_fs_namespaceObject.readFileSync)(script, 'utf8');
    return {
        command: [program, ...words.map((word) => word.replaceAll(script, () => `${folder}/${name}`))],
        cwd: (0,external_node_path_namespaceObject.resolve)(workspace, env[DIRECTORY] ?? ''),
        files: { [name]: ending === '.ps1' ? forPowerShell(text) : text },
    };
}
/** For a trusted use of an action, and for audit. Gives the exit code. */
async function runOutside(stage, env, nodeFlags = []) {
    const temp = env.RUNNER_TEMP ?? '';
    const { command, cwd, files = {} } = commandOf(stage, env, temp);
    for (const [name, text] of Object.entries(files))
        (0,external_node_fs_namespaceObject.writeFileSync)(`${temp}/${name}`, text);
    const [program = '', ...args] = command;
    const child = (0,external_node_child_process_namespaceObject.spawn)(program, stage.entry ? [...nodeFlags, ...args] : args, { cwd, env, stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => child.kill(signal));
    const [code, signal] = (await (0,external_node_events_.once)(child, 'exit'));
    return code ?? 128 + external_node_os_namespaceObject.constants.signals[signal];
}

;// CONCATENATED MODULE: ./.build/steps/actions/observe.js
// Audit runs a stage outside the sandbox, and notes what its line would have needed.

















const textIn = (path = '') => ((0,external_node_fs_namespaceObject.existsSync)(path) ? (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8') : '');
/** The paths in its inputs that a sandbox hides. */
function pathsGiven({ env, workspace, emptied }) {
    const inputs = Object.keys(env).filter((name) => name.startsWith('INPUT_'));
    return inputs
        .flatMap((name) => env[name]?.split('\n') ?? [])
        .flatMap((line) => /^~?(\/[\w.@+-]+)+(?=\/|$)/.exec(line.trim())?.[0].replace('~', env.HOME ?? '') ?? [])
        .filter((path) => emptied.some((folder) => places_isWithin(folder, path)) && !emptied.includes(path))
        .filter((path) => !places_isWithin(workspace, path) && !places_isWithin(actionsFolder(env), path));
}
/** Each file with the time of its last change. */
async function filesUnder(paths) {
    const { stdout } = await programs_runProgram('find', [...paths, '-xdev', '!', '-type', 'd', '-printf', '%C@ %p\\0']);
    return new Set(stdout.split('\0'));
}
function filesNeeded(site, given, changed, restores) {
    const { env, workspace, temp } = site;
    const written = (path) => {
        if (places_isWithin(workspace, path))
            return (0,external_node_path_namespaceObject.relative)(workspace, path).replace(/^(?!\w|\.\w).*|.*[^\w./@+-].*/s, '.');
        return path.replace(temp, '$RUNNER_TEMP').replace(`${env.HOME ?? ''}/`, '~/');
    };
    const inner = changed.flatMap((path) => (places_isWithin(workspace, path) ? (0,external_node_path_namespaceObject.relative)(workspace, path) : []));
    const touches = (pattern) => inner.some((path) => pattern.test(path));
    const tags = touches(/^\.git\/refs\/tags\//) && !touches(/^\.git\/FETCH_HEAD$/);
    const commits = tags || touches(/^\.git\/COMMIT_EDITMSG$/);
    const tops = inner.map((path) => path.replace(/\/.*/s, '')).filter((top) => top !== '.git' || commits);
    const cached = restores ? (env.INPUT_PATH?.match(/^[^\s!*][^\n*]*$/gm) ?? []) : [];
    const restored = cached.map((path) => (0,external_node_path_namespaceObject.resolve)(workspace, path.replace(/^~/, env.HOME ?? '')));
    const writes = [
        ...tops.filter((top) => top !== '.github').map((top) => (0,external_node_path_namespaceObject.join)(workspace, top)),
        ...given.filter((path) => changed.some((each) => places_isWithin(path, each))),
        // A cache that missed would have written there.
        ...restored.filter((path) => !(0,external_node_fs_namespaceObject.existsSync)(path)),
    ];
    const read = given.filter((path) => (0,external_node_fs_namespaceObject.existsSync)(path) && !writes.includes(path));
    return { write: [...new Set(writes.map(written))], read: read.map(written) };
}
/** Those that its step sets, its manifest reads, or its code names. */
function variablesNeeded(stage, site, job, code) {
    const { env } = site;
    const own = job.steps.find(({ id }) => id === env.GITHUB_ACTION)?.variables ?? [];
    const open = workflowVariables({ ...site, env: { ...env, GITHUB_ACTION_PATH: undefined } });
    const isNamed = (name) => own.includes(name) || new RegExp(`\\b${name}\\b`).test(code);
    const withheld = divide(env, () => false, open).withheld.filter((name) => /^(?!INPUT_|STATE_)[\w-]+$/.test(name) && !RUNNERS_OWN.test(name) && isNamed(name));
    const earlier = readSeen(env).flatMap(({ step, set = [] }) => (step === env.GITHUB_ACTION ? set : []));
    const isActions = (name) => [...stage.kept, ...earlier].includes(name) && ![...own, ...job.variables].includes(name);
    return jobVariables([...(stage.asks.env ?? []), ...withheld], site).filter((name) => !isActions(name));
}
/** What it sets reaches sandboxed steps with `--share`, and plain ones only if it is trusted. */
function sharingNeeded(stage, { env }, job, variables) {
    const folders = textIn(env.GITHUB_PATH).match(/.+/g) ?? [];
    const scripts = plainAfter(job, env.GITHUB_ACTION).join(' ');
    const words = new Set(scripts.match(/(?<![\w.-])[\w-]+/g));
    const given = [...folders.flatMap((folder) => namesIn(folder)), ...variables];
    // A composite's steps also pass variables to each other.
    const setsOwn = !env.GITHUB_ACTION_PATH && variables.some((name) => !stage.read.includes(name));
    return { trusted: given.some((name) => words.has(name)), share: folders.length > 0 || setsOwn };
}
/** Gives the function to call once the stage has ended. `used` is made if it sends the runtime token. */
async function watch(stage, env, used) {
    const script = stage.entry ? '' : textIn(process.argv[2]);
    const site = await openSite(env);
    const job = readJob(site.job.owner.pid);
    const given = pathsGiven(site);
    const look = async () => [
        (await reportOf(site.id)).egress?.traffic ?? [],
        await filesUnder([site.workspace, ...given]),
    ];
    const [earlier, before] = await look();
    return async () => {
        const [calls, after] = await look();
        const counts = new Map(earlier.map((row) => [calls_trafficKey(row), row.count]));
        const traffic = calls.filter((row) => !row.machine && row.count > (counts.get(calls_trafficKey(row)) ?? 0));
        const differing = [...before, ...after].filter((file) => before.has(file) !== after.has(file));
        const changed = differing.map((file) => file.replace(/^\S+ /, ''));
        const runtime = (0,external_node_fs_namespaceObject.existsSync)(used) || script.includes('ACTIONS_ID_TOKEN_REQUEST_');
        const set = parseVariables(textIn(env.GITHUB_ENV)).map(([name]) => name);
        // Git finds the checkout's login by itself.
        const fetches = changed.includes((0,external_node_path_namespaceObject.join)(site.workspace, '.git/FETCH_HEAD'));
        const needs = {
            runtime,
            token: !!stage.asks.token || (fetches && /"private": ?true/.test(textIn(env.GITHUB_EVENT_PATH))),
            env: variablesNeeded(stage, site, job, script || textIn(stage.entry)),
            ...filesNeeded(site, given, changed, runtime && stage.hasPost),
            ...sharingNeeded(stage, site, job, set),
        };
        note(env, stage, { traffic, searchDomains: [], needs, set });
    };
}
/** A fault here must not fail an audited job. */
async function observe(stage, env) {
    const used = (0,external_node_path_namespaceObject.join)(env.RUNNER_TEMP ?? '', `jobguard-runtime-${process.pid}-${Date.now()}`);
    const sayFault = (error) => {
        say_say(`audit cannot tell what ${stage.action} needs: ${errors_messageOf(error)}`);
    };
    const ended = await watch(stage, env, used).catch(sayFault);
    const flags = ['--require', (0,external_node_path_namespaceObject.join)(stubsFolder(env), WATCH)];
    const code = await runOutside(stage, { ...env, JOBGUARD_RUNTIME_USED: used }, flags);
    await ended?.().catch(sayFault);
    return code;
}

;// CONCATENATED MODULE: ./.build/entry/action-extras.js




})();

module.exports = __webpack_exports__;
/******/ })()
;