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

/***/ 526:
/***/ ((__webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var _steps_hook_end_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(777);

await (0,_steps_hook_end_js__WEBPACK_IMPORTED_MODULE_0__/* .runEndHook */ .I)(process.env);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  I: () => (/* binding */ runEndHook)
});

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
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
function errors_warning(id, seen, remedy) {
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
function errors_refusal(seen, id = 'host-call-refused', remedy) {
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
        throw errors_refusal("The runner's jobguard is older than this step's. Update the runner's.", 'host-outdated');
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

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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
        socket.destroy(errors_refusal('The supervisor gave no answer in time.', 'egress-agent-lost'));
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
                    throw errors_refusal(`The supervisor does not answer: ${errors_messageOf(error)}.`, 'egress-agent-lost');
                await (0,promises_namespaceObject.setTimeout)(50);
            }
        }
    };
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: ./.build/host/system.js
const SYSTEM = process.platform;
const system_isLinux = SYSTEM === 'linux';
const system_isWindows = SYSTEM === 'win32';

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.



/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
const WRITABLE_BY_OTHERS = 0o022;
const onlyRootWrites = ({ uid, mode }) => uid === 0 && !(mode & WRITABLE_BY_OTHERS);
function pinned_withOpenFile(path, flags, use, mode) {
    const descriptor = external_node_fs_namespaceObject.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
function pinned(path, use) {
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
        return pinned_withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return system_isLinux ? pinned(path, read) : read(path);
}
/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
function pinned_openPipe(pid, descriptor, uid) {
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
function pinned_say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => fs.writeSync(pipe, line));
    fs.closeSync(pipe);
    return !!written;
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
function proc_allProcesses() {
    return (0,external_node_fs_namespaceObject.readdirSync)('/proc').flatMap((entry) => (/^\d+$/.test(entry) && proc_processInfo(Number(entry))) || []);
}
/** Nearest first. */
function ancestorsOf(pid) {
    const parent = proc_processInfo(proc_processInfo(pid)?.parent ?? 0);
    return parent ? [parent, ...ancestorsOf(parent.pid)] : [];
}
function descendantsOf(pid, processes = proc_allProcesses()) {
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
    const open = tryTo(() => readdirSync(`/proc/${pid}/fd`))?.find(isLog);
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
    return proc_allProcesses()
        .filter((found) => runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === runnerDir)
        .sort((one, other) => one.started - other.started)[0];
}
/** The worker of the runner's next job, if that has begun. */
function proc_nextWorker(worker) {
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
function idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function proc_sendSignal(pid, name) {
    return tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function proc_mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = readFileSync(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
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
    const path = isAbsolute(name) ? name : programs_findProgram(name);
    if (!path)
        return finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = spawn(path, args, spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return finished((await once(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return finished(null, Buffer.concat(chunks), messageOf(error));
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
function stored_writeWhole(path, data, mode, owner) {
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
    stored_writeWhole(path, `${JSON.stringify({ version: VERSION, ...value }, null, 2)}\n`, mode);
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
const layout_NODE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/node`));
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
function jobAround(pid) {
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
function process_table_listProcesses() {
    if (!system_isWindows) {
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
function worker_findWorker(pid = process.pid) {
    return system_isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, process_table_listProcesses()), SYSTEM);
}
/** False once the process has ended, even if its id is in use again. */
function worker_isRunning(worker) {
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
    ...egressFinding.types,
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
function describeCall({ host, protocol, port }) {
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

;// CONCATENATED MODULE: ./.build/protocol/traffic.js
/** The reason on an allowed look-up that led to no address. */
const UNRESOLVED = 'could not be resolved';

;// CONCATENATED MODULE: ./.build/report/tidy.js
// Makes a report of root's raw rows.



function tidy(rows, searchDomains, platform = new Allowlist([])) {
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
        traffic: tidy(raw.traffic, searchDomains, new Allowlist(platform)),
        ...(sandboxes && {
            sandboxes: sandboxes.map((one) => ({ ...one, traffic: tidy(one.traffic, searchDomains) })),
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

;// CONCATENATED MODULE: ./.build/client/own-job.js










/** This job, if the runner's hook or an earlier step has given it a supervisor. */
async function ownJob(worker) {
    const id = system_isLinux && (jobAround(process.pid) ?? places_idOf(ownerFor(worker)));
    return id && (0,external_node_fs_namespaceObject.existsSync)(places_pathsOf(id).folder) ? ask_supervisorOf(id)('job', null) : undefined;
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
function listAt(root, path) {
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





function runFrom(env) {
    const text = (name) => env[name] ?? '';
    return {
        event: text('GITHUB_EVENT_NAME'),
        repository: text('GITHUB_REPOSITORY'),
        repositoryId: /^[1-9]\d*$/.test(text('GITHUB_REPOSITORY_ID'))
            ? Number(env.GITHUB_REPOSITORY_ID)
            : undefined,
        ref: text('GITHUB_REF'),
        refProtected: env.GITHUB_REF_PROTECTED === 'true',
        sha: fields_shaAt({ sha: env.GITHUB_SHA }, 'sha') ?? '',
        actor: text('GITHUB_ACTOR'),
        triggeringActor: text('GITHUB_TRIGGERING_ACTOR'),
        id: text('GITHUB_RUN_ID'),
        attempt: text('GITHUB_RUN_ATTEMPT') || '1',
        firstAttempt: env.GITHUB_RUN_ATTEMPT === '1',
        runnerName: text('RUNNER_NAME'),
        hosted: env_isHosted(env),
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

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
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
    const externals = join(runnerDir, 'externals');
    const names = fs.existsSync(externals) ? fs.readdirSync(externals) : [];
    return names.filter((name) => /^node\d+$/.test(name)).map((name) => join(externals, name, 'bin/node'));
}
/** `externals`, `nodeNN`, `bin` and `node`. */
const wayTo = (node) => ['../../..', '../..', '..', '.'].map((up) => (0,external_node_path_namespaceObject.join)(node, up));
const nodes_targetOf = (path) => (external_node_fs_namespaceObject.lstatSync(path).isSymbolicLink() ? external_node_fs_namespaceObject.readlinkSync(path) : '');
/** Undefined for a Node that cannot be run. */
function look(node) {
    return errors_tryTo(() => {
        external_node_fs_namespaceObject.accessSync(node, external_node_fs_namespaceObject.constants.X_OK);
        const { size, ino, ctimeNs } = external_node_fs_namespaceObject.statSync(node, { bigint: true });
        // A symlink through /proc/self leads the worker elsewhere than this process, so the targets count too.
        const shape = JSON.stringify([...wayTo(node).map(nodes_targetOf), external_node_fs_namespaceObject.realpathSync.native(node), Number(size)]);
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
    const known = tryTo(() => recorded(runner));
    const nodes = {};
    for (const node of nodesIn(runner.dir)) {
        const now = look(node);
        if (now)
            nodes[node] = { ...now, hash: hashOf(node, now.stamp, known?.[node]) };
    }
    return isDeepStrictEqual(nodes, known) ? null : nodes;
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
    if (!fs.existsSync(folder))
        openUp(dirname(folder));
    tryTo(() => {
        const { uid, mode } = fs.statSync(folder);
        if (uid === process.getuid?.())
            fs.chmodSync(folder, mode | 0o700);
    });
    return may(folder, fs.constants.W_OK);
}
/** It moves the highest entry that it can, since all below that is as the job left it. */
const replaceNodes = (runner) => {
    const nodes = Object.keys(recorded(runner));
    const tops = new Set(nodes.flatMap((node) => wayTo(node).find((path) => openUp(dirname(path))) ?? []));
    if (tops.size === 0)
        throw new Error(`${nodes.join(' and ')} cannot be set aside`);
    for (const top of tops) {
        if (fs.lstatSync(top, { throwIfNoEntry: false }))
            fs.renameSync(top, `${top}.refused-${randomUUID()}`);
    }
    for (const node of nodes.filter((path) => wayTo(path).some((above) => tops.has(above)))) {
        fs.mkdirSync(dirname(node), { recursive: true });
        fs.symlinkSync(NODE, node);
    }
    return null;
};
function hasReplacedNodes({ dir }) {
    return nodesIn(dir).some((node) => fs.existsSync(node) && nodes_targetOf(node) === NODE);
}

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
const credential_locations_WHOLE_FILE = /([^]+)/g;
const GIT = /\[url "https?:\/\/([^\s/"@:]+)@|cookie: *[\w-]+=([^\s;"]+)/gi;
const NETRC = /(?<!\S)(?:password|account)\s+(?:"((?:\\.|[^"\\])*)"|(\S+))/g;
const MAVEN = /<!--[^]*?-->|<(?:password|passphrase|master)>\s*(?:<!\[CDATA\[([^]*?)\]\]>|([^<]*))/g;
const NUGET = /key=["'](?:\w*password|https?:[^"']*)["']\s+value=(?:"([^"]*)"|'([^']*)')/gi;
const BY_HOST = /"[\w-]+\.[\w.:-]+"\s*:\s*"([^"]+)"/g;
/** Private keys in `.ssh` are found by their content, since they can have any name. */
const credential_locations_CREDENTIAL_LOCATIONS = [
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
    { path: '.gnupg/private-keys-v1.d', logins: credential_locations_WHOLE_FILE },
    { path: '.gnupg/secring.gpg', logins: credential_locations_WHOLE_FILE },
    { path: '.docker/config.json', strip: withoutRegistryLogins },
    { path: '.dockercfg' },
    { path: '.config/containers/auth.json' },
    { path: '.config/helm/registry/config.json' },
    { path: '.aws/credentials' },
    { path: '.aws/config', strip: withoutAwsKeys },
    { path: '.aws/cli/cache' },
    { path: '.aws/sso/cache' },
    { path: '.azure/accessTokens.json' },
    { path: '.azure/msal_token_cache.bin', logins: credential_locations_WHOLE_FILE },
    { path: '.azure/msal_token_cache.json' },
    { path: '.azure/service_principal_entries.bin', logins: credential_locations_WHOLE_FILE },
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

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./.build/host/docker.js
// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.




const DOCKER_SOCKET = '/var/run/docker.sock';
/** A job can point the settings in HOME at another daemon. */
const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];
/** The label of a runner's containers and networks, which its DockerCommandManager derives from the text of `.runner`. */
function docker_labelOf(registration) {
    const text = registration.replace(/^\uFEFF/, '').toLowerCase();
    return createHash('sha256').update(text).digest('hex').slice(0, 6);
}
/** Whoever can write to one of these can become root. */
const CONTAINER_SOCKETS = (/* unused pure expression or super */ null && ([
    '/run/docker.sock',
    '/run/docker/containerd/containerd.sock',
    '/run/containerd/containerd.sock',
    '/run/podman/podman.sock',
    '/run/crio/crio.sock',
    '/run/buildkit/buildkitd.sock',
    '/var/snap/lxd/common/lxd/unix.socket',
    '/var/lib/lxd/unix.socket',
    '/var/lib/incus/unix.socket',
]));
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
    return tryTo(() => labelOf(readSmall(join(runnerDir, '.runner'))));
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
const registry_namespaceOf = (pid) => readProcLink(pid, 'ns/mnt');
/** Why the runner that has this process cannot have a layer. Needs root. */
function namespaceFault(runner, pid) {
    if (registry_namespaceOf(pid) === registry_namespaceOf(1))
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
    return proc_allProcesses()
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
    const found = allProcesses().filter((other) => statSync(`/proc/${other.pid}/status`, { throwIfNoEntry: false })?.uid === account.uid &&
        (namespaceOf(other.pid) ?? own) !== own);
    const named = found.slice(0, 5).map((other) => `${other.name} (${other.pid})`);
    const seen = `These run as ${account.name} outside the runner's service: ${named.join(', ')}.`;
    return found.length > 0 ? [warning('throwaway-open', seen)] : [];
}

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
            const closed = errors_codeOf(error) === 'EACCES';
            // What this user cannot reach does not run as this user.
            const absent = closed ? !link : errors_codeOf(error) === 'ENOENT' || errors_codeOf(error) === 'ENOTDIR';
            const cause = closed ? 'OUT_OF_REACH' : (errors_codeOf(error) ?? 'changing');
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
    for (const { path, strip } of credential_locations_CREDENTIAL_LOCATIONS) {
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

;// CONCATENATED MODULE: ./.build/report/text.js
// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner will act on. */
function text_plain(text) {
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
function text_counted(count, one, many = `${one}s`) {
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
        .map((line) => text_plain(clip(line, 8000)))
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
        : `${name}=${text_plain(clip(String(value), 255)).replace(/[%:,]/g, encodeURIComponent)}`);
    return `::${severity} ${pairs.join(',')}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
}
/** The log shows an annotation's message but not its title, so the message is complete by itself. */
function annotation(finding) {
    const { severity, id, title, why, fix, location } = finding;
    const head = clip(text_plain(`${title} [${id}]`), 300);
    const tail = [clip(text_plain(`Why: ${why}`), 700), clip(text_plain(`Fix: ${fix}`), 1500)].join('\n');
    const seen = clip(text_plain(clip(seenAt(finding), MOST_CHARACTERS)), MOST_CHARACTERS - head.length - tail.length - 2);
    const properties = { title: `jobguard: ${id}`, file: location?.file, line: location?.line };
    return command(severity, properties, `${head}\n${seen}\n${tail}`);
}
/** Lines that the log shows only on a click. */
function log_foldedInLog(title, lines) {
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
        command('warning', { title: 'jobguard: posture' }, text_plain(`For this runner's admin: ${list}.`)),
        ...log_foldedInLog('What these mean, and their fixes', findings.map(findingAsText)),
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
        command(severity, { title: 'jobguard' }, `${text_counted(rest.length, `more ${severity}`)} follow in the log.`),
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

;// CONCATENATED MODULE: ./.build/report/actions.js

const ACTIONS_LEAD = 'With these lines, the same actions pass once you leave `mode: audit`. Read them first, and take away what an action should not need.';
/** An action in audit ran outside, and so could write any text into its record. */
function actionsAsInput(needed) {
    const lines = needed.map((line) => `  ${text_plain(line).replaceAll('`', '')}`);
    return lines.length ? ['sandbox-actions: |', ...lines] : ['sandbox-actions: true'];
}
function actionRows({ actions }) {
    return (actions?.sandboxed ?? []).map(({ line, called, blocked }) => {
        const [action = '', ...flags] = line.split(' ');
        const calls = [...blocked.map((call) => `${call} (blocked)`), ...called];
        return [action, flags.join(' ') || 'nothing', text_someOf(calls, 20) || 'nothing'];
    });
}
function actionsAsText(report) {
    const needed = report.actions?.needed;
    return [
        ...actionRows(report).map(([action, granted, called]) => text_plain(`jobguard actions: ${action} was granted ${granted}, and called ${called}.`)),
        ...(needed ? ['', ACTIONS_LEAD, '', ...actionsAsInput(needed), ''] : []),
    ];
}

;// CONCATENATED MODULE: ./.build/report/measures.js


const MOST_COMMENTS = 20;
function wipedText({ wiped }) {
    const scopes = wiped.map(({ scope, removed }) => `${scope} (${removed ? text_counted(removed, 'leftover') : 'clean'})`);
    return scopes.join(', ') || 'nothing';
}
/** A blocked name looks like any failed look-up, so the log says beforehand that there is a filter. */
function filterText({ policy, scope, allowedEndpoints: { length } }) {
    if (policy === 'audit')
        return `Calls are recorded, in ${scope} scope. None is blocked.`;
    return length
        ? `Only ${counted(length, 'allowed endpoint')} and the runner's own hosts are open, in ${scope} scope. Other names do not resolve.`
        : `Only the runner's own hosts are open, in ${scope} scope. A checkout needs \`@github\` in \`allowed-endpoints\`.`;
}
function lockdownText({ lockdown }) {
    if (lockdown === 'sudo')
        return 'Steps have no sudo, by `disable-sudo`.';
    return lockdown
        ? 'Steps have no sudo and no container socket. A job that needs either sets `disable-sudo-and-containers: false`.'
        : '';
}
function measuresAsText(report) {
    const { egress, mode, wiped } = report;
    return [
        ...(wiped.length ? [`wipe: ${mode === 'audit' ? 'Would wipe' : 'Wiped'} ${wipedText(report)}.`] : []),
        ...(egress ? [`egress: ${filterText(egress)}`] : []),
        ...(report.lockdown ? [`lockdown: ${lockdownText(report)}`] : []),
    ].map(plain);
}
function logMeasures(report) {
    for (const line of measuresAsText(report))
        console.log(line);
}
/** The runner's own calls to Docker, for `container:`, `services:` and an action's image, have no name. */
function named(steps, how) {
    const lines = steps.flatMap(({ name, [how]: ways }) => ways.length > 0 ? `${name ?? 'the runner, or a step too short to name'} (${ways.join(' and ')})` : []);
    return [...new Set(lines)];
}
/** An action's `pre` and `post` have its name too, and no step can be put after the second. */
function lastBeforeLock(steps) {
    const names = steps.map(({ name }) => name).filter((name, index, all) => name !== all[index - 1]);
    const last = steps.findLast(({ used }) => used.length > 0)?.name;
    const once = names.filter((name) => names.indexOf(name) === names.lastIndexOf(name));
    return once.slice(0, -1).includes(last) ? last : undefined;
}
/** `obstacles` are an audit's reasons against a lockdown that no step has a part in. */
function rootUseOf(steps, obstacles, isAudit) {
    const denied = named(steps, 'denied');
    const usedRoot = isAudit ? [...obstacles, ...named(steps, 'used')] : [];
    const findings = denied.length > 0 ? [egressFinding('lockdown-denied', `Tried by ${text_someOf(denied)}.`)] : [];
    if (usedRoot.length === 0)
        return { findings };
    return { findings, usedRoot, lockAfter: obstacles.length > 0 ? undefined : lastBeforeLock(steps) };
}
/** For the block to paste. A job chooses its steps' names, which must stay within their comments and the fence. */
function optOutLines({ usedRoot, lockAfter }) {
    if (!usedRoot)
        return [];
    const comments = [
        'Root is needed by:',
        ...usedRoot.slice(0, MOST_COMMENTS).map((step) => `  ${step}`),
        ...(usedRoot.length > MOST_COMMENTS ? ['  and more'] : []),
        ...(lockAfter ? [`To take it from the later steps, put \`lock\` after ${lockAfter}.`] : []),
    ];
    return [
        ...comments.map((line) => `# ${text_plain(clip(line, 200)).replace(/[#<]|\$\{/g, '?')}`),
        'disable-sudo-and-containers: false',
    ];
}

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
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
function gitHubAt(serverUrl) {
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
    const { own, api } = gitHubAt(serverUrl);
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
function flagFor(traffic, given = []) {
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
    const named = (rows) => rows.map(({ protocol, host }) => text_plain(clip(`${protocol} ${host}`, 80)));
    const without = (reason, words) => words.length > 0 && `Left out, since ${reason}: ${text_someOf([...new Set(words)])}.`;
    const unlisted = filters.reduce((sum, egress) => sum + egress.unlisted, 0);
    const notes = [
        without('only TCP and UDP can be allowed', named(leftOut.filter((row) => !isOpenable(row)))),
        without('no entry can name them', named(leftOut.filter(isOpenable))),
        without('they were allowed but not called', [...unused]),
        filters.some(({ incomplete }) => incomplete) &&
            'The list may be incomplete: the job called more destinations than the filter records.',
        unlisted > 0 && `Left out: ${text_counted(unlisted, 'call')} to more destinations than the filter records.`,
        endpoints.length > endpoint_MAX_ENDPOINTS &&
            `A list holds at most ${grouped(endpoint_MAX_ENDPOINTS)} entries. Merge some with wildcards.`,
    ].filter((note) => note !== false);
    return { endpoints, notes: [...notes, ...hintsFor(endpoints)] };
}
/**
 * What an audit saw that a job lacks, by the input that grants it. Each goes into the log, and
 * `suggest --write` has a rule for it in `cli/init/after-audit.ts`.
 */
const suggest_NEEDS = {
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

;// CONCATENATED MODULE: ./.build/report/traffic-tables.js
// The job's traffic as titled tables, for both the log and the summary.



const MOST_ROWS = 200;
function destinationOf({ host, protocol, port }) {
    const name = clip(host, 260);
    if (protocol === 'dns')
        return `${name} (DNS)`;
    const place = port ? `${host.includes(':') ? `[${name}]` : name}:${port}` : name;
    return protocol === 'tcp' ? place : `${place} (${clip(protocol, 20).toUpperCase()})`;
}
function callerOf({ process, container, folder, ...row }) {
    const origin = row.package ?? folder;
    const program = [process ?? [], origin ? `(${origin})` : []].flat().join(' ');
    return [program || [], container ? `container ${container}` : []].flat().join(' in ');
}
const isUpload = ({ sent = 0 }) => sent >= 1e6;
function sizeOf(bytes) {
    const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 3);
    return `${(bytes / 1000 ** power).toFixed(power && 1)} ${['B', 'kB', 'MB', 'GB'][power] ?? ''}`;
}
function tableOf(kind, title, traffic) {
    const shown = traffic
        .toSorted((a, b) => Number(isUpload(b)) - Number(isUpload(a)) ||
        b.count - a.count ||
        (a.host < b.host ? -1 : Number(a.host > b.host)))
        .slice(0, MOST_ROWS);
    const outcomeOf = ({ outcome, reason }) => outcome === 'blocked' ? `not allowed${reason ? `: ${reason}` : ''}` : '';
    const cells = [
        ['Destination', destinationOf],
        ['Calls', ({ count }) => grouped(count)],
        ['Sent', ({ sent }) => (sent === undefined ? '' : sizeOf(sent))],
        ['Step', ({ step }) => clip(step ?? '', 60)],
        ['From', (row) => clip(callerOf(row), 160)],
        ['Reason', (row) => clip(kind === 'other' ? outcomeOf(row) : (row.reason ?? ''), 200)],
    ];
    const used = cells.filter(([, cell], index) => index < 2 || shown.some(cell));
    const rows = shown.map((row) => used.map(([, cell]) => cell(row)));
    return { kind, title, columns: used.map(([name]) => name), rows, total: traffic.length };
}
function sandboxTable({ step, number, policy, traffic }) {
    const rows = traffic.map((row) => ({ ...row, step: undefined }));
    // In block, a list to paste leaves out what was refused.
    const flag = flagFor(traffic.filter(({ outcome }) => policy === 'audit' || outcome === 'allowed'));
    return { ...tableOf('other', `Sandboxed step ${step || number}`, rows), flag };
}
/** Uploads first, then the busiest, and without the tables that would be empty. */
function trafficTables({ policy, traffic, sandboxes = [] }) {
    const keyOf = ({ host, outcome, machine }) => `${outcome} ${host} ${machine ?? false}`;
    const called = new Set(traffic.filter(({ protocol }) => protocol !== 'dns').map(keyOf));
    // The look-up before a connection is no news.
    const rows = traffic.filter((row) => row.protocol !== 'dns' || !called.has(keyOf(row)));
    const own = (outcome) => rows.filter((row) => !row.platform && row.outcome === outcome);
    const runners = rows.filter(({ platform, machine }) => platform && !machine);
    const machines = rows.filter(({ machine }) => machine);
    const tables = [
        tableOf('blocked', policy === 'audit' ? 'Would be blocked' : 'Blocked', own('blocked')),
        tableOf('allowed', 'Allowed', own('allowed')),
        tableOf('other', "The runner's own", runners),
        tableOf('other', "The machine's own services, which do not count", machines),
    ];
    return [...tables.filter(({ total }) => total), ...sandboxes.map(sandboxTable)];
}
function headlineOf({ policy }, tables) {
    const [blocked = 0, allowed = 0] = ['blocked', 'allowed'].map((kind) => tables.find((table) => table.kind === kind)?.total);
    if (!blocked)
        return allowed ? `${text_counted(allowed, 'destination')} allowed, none blocked` : 'no calls of its own';
    return `${text_counted(blocked, 'destination')} ${policy === 'audit' ? 'would be blocked' : 'blocked'}, ${grouped(allowed)} allowed`;
}
function remarksOn({ unlisted, incomplete, restarts }) {
    return [
        unlisted &&
            `${text_counted(unlisted, 'more call')} went to destinations beyond those that the filter records.`,
        incomplete && 'This report is incomplete: the job called more destinations than the filter records.',
        restarts &&
            `The filter's relay was restarted ${text_counted(restarts, 'time')}, so some calls may be missing here.`,
    ].filter((remark) => typeof remark === 'string');
}
/** In audit, the whole list. In block, the entries that the blocked calls lacked. */
function adviceFor(report) {
    const { egress } = report;
    if (!egress)
        return undefined;
    if (egress.policy === 'audit') {
        const when = report.mode === 'audit' ? 'once you leave `mode: audit`' : 'under `egress-policy: block`';
        const lead = `With this list, the same calls pass ${when}. Read it first: it holds every call, wanted or not.`;
        return { lead, ...suggestionFor([report]) };
    }
    // What only a sandbox's `--allow` lacked is in the job's list already.
    const traffic = egress.traffic.filter(({ reason }) => reason !== NOT_IN_FLAG);
    const missing = suggestionFor([{ egress: { ...egress, traffic } }], 'blocked');
    const lead = 'If the blocked calls are expected, add these entries to your list.';
    return missing.endpoints.length ? { lead, ...missing } : undefined;
}

;// CONCATENATED MODULE: ./.build/report/summary.js








// GitHub drops a step's summary past 1 MiB. Findings, three tables and the list get this much each.
const SECTION_BYTES = 160_000;
const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const ORIGINS = {
    'same-repo': 'this repository',
    fork: 'a fork',
    unknown: 'unknown origin',
    none: 'this repository',
};
// Markdown is not read inside a block of HTML, so text that stays in one needs only HTML's escapes.
// A blank line would end the block, and `plain` leaves none.
function escaped(text, length = 300) {
    return text_plain(clip(text, length)).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function code(text, length) {
    return `<code>${escaped(text, length)}</code>`;
}
/** A message, with its backtick spans as code. */
function prose(text, length = 2000) {
    return escaped(text, length).replace(/`([^`]+)`/g, '<code>$1</code>');
}
function row(cells, tag = 'td', rightAligned = -1) {
    const align = (index) => (index === rightAligned ? 'right' : 'left');
    return `<tr>${cells.map((cell, index) => `<${tag} align="${align(index)}">${cell}</${tag}>`).join('')}</tr>`;
}
function table(rows) {
    return ['<table>', ...rows, '</table>'].join('\n');
}
function folded(summary, blocks) {
    return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}
/** The leading parts that fit in `bytes`. */
function within(bytes, parts) {
    let left = bytes;
    const end = parts.findIndex((part) => (left -= Buffer.byteLength(part) + 2) < 0);
    return end < 0 ? parts : parts.slice(0, end);
}
function verdictLine({ verdict, mode, findings }) {
    if (verdict === 'pass')
        return `✅ jobguard passed this job${mode === 'audit' ? ' (audit mode)' : ''}`;
    if (mode === 'audit')
        return '⚠️ jobguard would refuse this job (audit mode)';
    const errors = findings.filter(({ severity }) => severity === 'error');
    const isUnverified = errors.length > 0 && errors.every(({ kind }) => kind === 'unverified');
    return isUnverified
        ? '❌ jobguard could not verify this job, and refused it'
        : '❌ jobguard refused this job';
}
function summary_factsOf(report) {
    const { job, trustTier, origin, headSha, mode, egress } = report;
    const optional = (lead, value) => (value ? `${lead}${code(value)}` : '');
    const filter = egress &&
        `${code(egress.policy)}, ${escaped(egress.scope)} scope, ${text_counted(egress.allowedEndpoints.length, 'allowed endpoint')}`;
    const facts = [
        ['Trigger', `${optional('', job.event)}${optional(' on ', job.ref)}${optional(' by ', job.actor)}`],
        ['Code', `${ORIGINS[origin]}${optional(', at ', headSha.slice(0, 12))}`],
        ['Tier', `${code(trustTier)}${optional(' on runner ', job.runner)}`],
        [mode === 'audit' ? 'Would wipe' : 'Wiped', escaped(wipedText(report))],
        ['Egress', filter ?? 'no filter raised'],
        ['Lockdown', prose(lockdownText(report))],
    ];
    return table(facts.filter(([, value]) => value).map(([name, value]) => row([`<b>${name}</b>`, value])));
}
function findingBlock(finding) {
    const { severity, title, id, why, fix } = finding;
    return [
        `<p>${ICONS[severity]} <b>${prose(title, 300)}</b> ${code(id)}</p>`,
        `<blockquote><p>${prose(seenAt(finding), 4000)}</p>`,
        `<p><b>Why it matters:</b> ${prose(why)}<br><b>Fix:</b> ${prose(fix)}</p></blockquote>`,
    ].join('\n');
}
/** What fails the job is in view. The rest is folded under its titles, so that it does not bury the verdict. */
function findingBlocks({ findings, mode }) {
    const all = presented(findings, mode);
    const blocks = within(SECTION_BYTES, all.slice(0, 100).map(findingBlock));
    const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
    const [errors, rest] = [blocks.slice(0, count('error')), blocks.slice(count('error'))];
    const counts = ['warning', 'notice']
        .filter(count)
        .map((severity) => `${ICONS[severity]} ${text_counted(count(severity), severity)}`);
    const titles = [...new Set(all.slice(count('error')).map(({ title }) => title))];
    const advice = rest.length ? [folded(`${counts.join(', ')}: ${prose(titles.join('; '), 240)}`, rest)] : [];
    if (all.length > blocks.length)
        advice.push(`<p>The log has ${text_counted(all.length - blocks.length, 'more finding')}.</p>`);
    return { errors, advice };
}
function startBlocks(report) {
    const { errors, advice } = findingBlocks(report);
    return [`### ${verdictLine(report)}`, ...errors, summary_factsOf(report), ...advice];
}
function trafficBlock({ kind, title, columns, rows, total, flag }) {
    const lines = rows.map(([destination = '', ...rest]) => row([code(destination), ...rest.map((cell) => escaped(cell))], 'td', 1));
    const shown = within(SECTION_BYTES, lines);
    const blocks = [
        ...(total ? [table([row(columns, 'th', 1), ...shown])] : []),
        ...(flag ? [`<p>For its <code>shell:</code> line: <code>${escaped(flag, 1000)}</code></p>`] : []),
    ];
    if (total > shown.length)
        blocks.push(`<p>The JSON report has ${text_counted(total - shown.length, 'more destination')}.</p>`);
    const heading = `<b>${title} (${grouped(total)})</b>`;
    const isOpen = kind === 'blocked' || (kind === 'allowed' && total <= 10);
    return isOpen ? [`<p>${heading}</p>`, ...blocks].join('\n\n') : folded(heading, blocks);
}
function suggestionBlocks(report) {
    const advice = adviceFor(report);
    if (!advice)
        return [];
    const entries = within(SECTION_BYTES, advice.endpoints);
    const cut = advice.endpoints.length - entries.length;
    const notes = [
        ...advice.notes,
        ...(cut ? [`This is cut short. The log has ${text_counted(cut, 'more entry', 'more entries')}.`] : []),
    ];
    // Entries have been through the endpoint grammar, so none can close the fence.
    return [
        `<p>${prose(advice.lead)}</p>`,
        ['```yaml', ...optOutLines(report), ...asInput(entries), '```'].join('\n'),
        ...notes.map((note) => `<p>${escaped(note, 3000)}</p>`),
    ];
}
function endBlocks(report) {
    const { egress, findings, mode } = report;
    // Where blocked calls fail nothing, the heading, the table and the list say all that their finding does.
    const news = findings.filter(({ id, severity }) => id !== 'egress-blocked' || severity === 'error');
    const { errors, advice } = findingBlocks({ findings: news, mode });
    if (!egress)
        return findings.length ? ['### jobguard: end of the job', ...errors, ...advice] : [];
    const tables = trafficTables(egress);
    const isFailed = mode === 'enforce' && findings.some(({ severity }) => severity === 'error');
    const isQuiet = !tables.some(({ kind }) => kind === 'blocked') && findings.every(({ severity }) => severity === 'notice');
    const icon = isQuiet ? '✅' : ICONS.warning;
    return [
        `### ${isFailed ? ICONS.error : icon} jobguard egress${egress.policy === 'audit' ? ' (audit)' : ''}: ${headlineOf(egress, tables)}`,
        ...errors,
        ...advice,
        ...remarksOn(egress).map((remark) => `<p>${escaped(remark)}</p>`),
        ...tables.filter(({ flag }) => !flag).map(trafficBlock),
        ...within(SECTION_BYTES / 2, tables.filter(({ flag }) => flag).map(trafficBlock)),
        ...suggestionBlocks(report),
    ];
}
function actionBlocks(report) {
    const needed = report.actions?.needed;
    const rows = actionRows(report).map(([action, granted, called]) => row([code(action), code(granted, 1000), escaped(called, 2000)]));
    const blocks = [];
    if (rows.length) {
        blocks.push(`<p><b>Sandboxed actions${needed ? ' (audit)' : ''}</b></p>`);
        blocks.push(table([row(['Action', 'Granted', 'Called'], 'th'), ...within(SECTION_BYTES / 2, rows)]));
    }
    if (needed) {
        blocks.push(`<p>${prose(ACTIONS_LEAD)}</p>`);
        blocks.push(['```yaml', ...within(SECTION_BYTES / 2, actionsAsInput(needed)), '```'].join('\n'));
    }
    return blocks;
}
/** `start` is the verdict. `end` is the traffic, with the findings that it is given. */
function renderSummary(report, phase) {
    const blocks = phase === 'end' ? [...endBlocks(report), ...actionBlocks(report)] : startBlocks(report);
    return blocks.map((block) => `${block}\n\n`).join('');
}
/** The log says all that the summary does, so a summary that cannot be written fails nothing. */
function appendSummary(render) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    try {
        if (path)
            (0,external_node_fs_namespaceObject.appendFileSync)(path, render());
    }
    catch (error) {
        console.log(text_plain(`jobguard: the job summary could not be written: ${errors_messageOf(error)}`));
    }
}
function writeSummary(report, phase) {
    appendSummary(() => renderSummary(report, phase));
}
/** For a step after the guard: its verdict in a line, and its findings. */
function writeStepSummary(headline, found) {
    appendSummary(() => {
        const { errors, advice } = findingBlocks(found);
        return [`### ${escaped(headline, 1000)}`, ...errors, ...advice, ''].join('\n\n');
    });
}

;// CONCATENATED MODULE: external "node:querystring"
const external_node_querystring_namespaceObject = require("node:querystring");
;// CONCATENATED MODULE: ./.build/report/traffic.js
// The end of the job in its log. The report gets its traffic in `post`, after the last step that could upload it, so
// the log is what outlives the job.







/** One line that `readLog` finds again. It is not JSON, since a secret in JSON makes the runner mask braces. */
function logLine(name, entries, isComplete = true) {
    const words = entries.map((entry) => entry.replace(/[\s%#\p{Cc}\p{Cf}]/gu, external_node_querystring_namespaceObject.escape));
    return [`jobguard ${name} (${entries.length}${isComplete ? '' : ', incomplete'}):`, ...words].join(' ');
}
function tableAsText({ title, columns, rows, total, flag }) {
    const cells = [columns, ...rows].map((row) => row.map(text_plain));
    const widths = columns.map((_, index) => Math.min(60, Math.max(...cells.map((row) => row[index]?.length ?? 0))));
    const pad = (cell, index) => cell[index === 1 ? 'padStart' : 'padEnd'](widths[index] ?? 0);
    return [
        '',
        `${title} (${grouped(total)})`,
        ...(total ? cells : []).map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()),
        ...(total > rows.length
            ? [`  and ${text_counted(total - rows.length, 'more destination')}, in the JSON report`]
            : []),
        ...(flag ? [`  For its \`shell:\` line: ${flag}`] : []),
    ];
}
function trafficAsText(report) {
    const { egress } = report;
    if (!egress)
        return [];
    const tables = trafficTables(egress);
    const advice = adviceFor(report);
    return [
        `jobguard egress (${egress.policy}, ${egress.scope} scope): ${headlineOf(egress, tables)}.`,
        ...remarksOn(egress),
        ...tables.flatMap(tableAsText),
        '',
        ...log_foldedInLog('For `jobguard suggest`', [
            logLine('endpoints', suggestionFor([report]).endpoints, isComplete(egress)),
        ]),
        ...(advice
            ? ['', advice.lead, ...advice.notes, '', ...optOutLines(report), ...asInput(advice.endpoints), '']
            : []),
    ];
}
function logTraffic(report) {
    const lines = [...trafficAsText(report), ...actionsAsText(report)];
    if (lines.length)
        console.log(lines.join('\n'));
}
/** Tells `suggest --write` which job this was, what `enforce` would have refused, and what the job lacks. */
function logAudit(env, report) {
    if (report.mode !== 'audit' && report.egress?.policy !== 'audit')
        return;
    const workflow = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
    const lines = Object.entries({
        job: workflow && env.GITHUB_JOB ? [`${workflow}:${env.GITHUB_JOB}`] : [],
        tier: [report.trustTier],
        refusals: report.findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])),
        ...Object.fromEntries(Object.entries(NEEDS).map(([name, of]) => [name, of(report)])),
    }).map(([name, entries]) => logLine(name, entries));
    console.log(foldedInLog('For `jobguard suggest --write`', lines).join('\n'));
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(external_node_fs_namespaceObject.realpathSync.native(process.argv[1] ?? '')));
}
/** The script of another bundle in the same `dist/`. */
function bundles_siblingBundle(name) {
    return (0,external_node_path_namespaceObject.join)(distFolder(), name, 'index.js');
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
const loadBundle = (name) => (0,external_node_module_namespaceObject.createRequire)(process.execPath)(bundles_siblingBundle(name));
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

;// CONCATENATED MODULE: ./.build/steps/actions/extras.js
// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.



const actionExtras = () => loadBundle('action-extras');
const actionsFolder = (env) => (0,external_node_path_namespaceObject.join)((0,external_node_path_namespaceObject.dirname)(env.RUNNER_TEMP ?? ''), '_actions');
const STUBS = '_jobguard';
const stubsFolder = (env) => (0,external_node_path_namespaceObject.join)(actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
const hasStubs = (env) => (0,external_node_fs_namespaceObject.existsSync)(stubsFolder(env));

;// CONCATENATED MODULE: ./.build/steps/guard/reading.js








/** What passed the filter so far, and whether it held. It needs no sudo. */
async function readFilter(jobId, settings, obstacles = []) {
    const report = await reportOf(jobId).catch(errors_messageOf);
    if (typeof report === 'string') {
        const locking = settings['disable-sudo'] === true || settings['disable-sudo-and-containers'];
        const promised = settings['egress-policy'] === 'block' || (settings.mode === 'enforce' && locking);
        const seen = `The supervisor gave no report: ${report}`;
        return { findings: [egressFinding('egress-agent-lost', seen, promised ? {} : { severity: 'warning' })] };
    }
    const { status, egress, steps } = report;
    const use = rootUseOf(steps, obstacles, !status.enforce || status.policy === 'audit');
    const findings = [...report.findings, ...use.findings];
    if (use.usedRoot && settings.mode === 'audit' && settings['disable-sudo-and-containers'])
        findings.push(egressFinding('lockdown-would-deny', `Root is needed by ${text_someOf(use.usedRoot)}.`));
    if (!egress)
        return { ...use, findings };
    return {
        ...use,
        findings: [...findings, ...trafficFindings(egress, settings)],
        egress: { ...egress, allowedEndpoints: status.endpoints.map(endpoint_formatEndpoint) },
    };
}
const MOST_NAMED = 10;
/** What the job's traffic and the state of the rules mean for its result. */
function trafficFindings(egress, settings) {
    const enforcing = egress.policy === 'block';
    const findings = egress.tampering.map((seen) => egressFinding('egress-tampered', seen, enforcing ? {} : { severity: 'warning' }));
    if (egress.restarts > 0) {
        const seen = `The relay ended and was started again (${egress.restarts} in all).`;
        findings.push(egressFinding('egress-restarted', seen));
    }
    const unresolved = egress.traffic.filter(({ reason, platform }) => reason === UNRESOLVED && !platform);
    if (unresolved.length > 0) {
        const names = unresolved.slice(0, MOST_NAMED).map(({ host }) => host);
        findings.push(egressFinding('egress-unresolved', `No address was found for ${names.join(', ')}.`));
    }
    const blocked = countedCalls(egress.traffic, settings['ignore-blocked']);
    if (blocked.length === 0 && egress.unlisted === 0)
        return findings;
    const more = blocked.length > MOST_NAMED || egress.unlisted > 0 ? ['and more'] : [];
    const places = [...blocked.slice(0, MOST_NAMED).map(describeCall), ...more].join(', ');
    // Under `mode: audit` an error says what enforce would have done; `egress-policy: audit` fails nothing.
    const fails = settings['fail-on-blocked'] && (enforcing || settings['egress-policy'] === 'block');
    const severity = fails ? 'error' : enforcing ? 'warning' : 'notice';
    const seen = `${enforcing ? 'Blocked' : 'Would be blocked'}: ${places}.`;
    return [...findings, egressFinding('egress-blocked', seen, { severity })];
}

// EXTERNAL MODULE: ./src/policy/on-demand.cjs
var on_demand = __nccwpck_require__(426);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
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

;// CONCATENATED MODULE: ./.build/policy/lists.js
// Lists, as YAML or as text, and the ways in which their text can be misread.



// A comment, a quoted entry, or a run that ends at whitespace or at a comma outside a glob's braces.
const TOKEN = /#.*|"([^"]*)"(?![^\s,])|'([^']*)'(?![^\s,])|(?:\{[^{}\s]*\}|[^\s,])+/gs;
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
        for (const [token, double, single] of row.matchAll(TOKEN)) {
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

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __nccwpck_require__(6);
;// CONCATENATED MODULE: ./.build/globs/automaton.js
// Runs the regular expression that picomatch makes of a glob, without backtracking. V8 would try every way to share a
// name among the stars, which for six stars and a long branch name takes hours.
const END = { kind: 'end' };
const automaton_TOKEN = /\((?:\?[:=!])?|[*+?]\??|\[(?:\\.|[^\]\\])*\]|\\?./gs;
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
    const start = automaton_parse(plain.match(automaton_TOKEN) ?? [], flags)(END);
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
function globs_matchesGlob(glob, path) {
    const matches = compiled.get(glob) ?? compileGlob(glob);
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
const limits_NONE = (/* unused pure expression or super */ null && ([]));
const ignoredBy = ({ ignored, stop }) => ignored ?? stop?.ignored ?? limits_NONE;
/** Two honest lists make a few comparisons for each entry. A step could craft two that make their product. */
const MOST_COMPARISONS = 200_000;
function stricter(order, a, b) {
    return order.indexOf(a) > order.indexOf(b) ? a : b;
}
function limits_within(ceiling, wanted) {
    const fitted = fitEndpoints(ceiling, wanted, MOST_COMPARISONS);
    if (fitted.value.length > 2 * MAX_ENDPOINTS)
        throw new Error('the two lists have too many entries in common');
    return fitted;
}
function inBoth(now, wanted) {
    return now && wanted ? limits_within(now, wanted).value : (now ?? wanted);
}
/** What both allow, and the wanted entries that stay closed. */
function narrowed(now, wanted) {
    const policy = stricter(POLICIES, now.policy, wanted.policy);
    // A stricter policy opens less than a looser one, whatever its list.
    const { value: endpoints, excess } = now.policy === wanted.policy && policy !== 'off'
        ? limits_within(now.endpoints, wanted.endpoints)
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

;// CONCATENATED MODULE: ./.build/policy/sandbox-flags.js
// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.


const sandbox_flags_FLAG_LISTS = ['allow', 'env', 'read', 'write'];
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
    const known = [...sandbox_flags_FLAG_LISTS, ...switches].map((name) => `--${name}`);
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
        const name = sandbox_flags_FLAG_LISTS.find((list) => list === given);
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
        ...sandbox_flags_FLAG_LISTS.flatMap((name) => line[name] ? `--${name} ${line[name].map(quoted).join() || 'none'}` : []),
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







const pathIn = (env) => (0,external_node_path_namespaceObject.join)(env.RUNNER_TEMP ?? '', 'jobguard.json');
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
    return (0,external_node_fs_namespaceObject.existsSync)(path) ? JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8')) : undefined;
}
/** Reads a list as the guard reads `allowed-endpoints`, with the job's groups. `name` is for messages. */
function readEndpoints(name, text, env, record) {
    const groups = guardSettings(env)?.groups ?? endpointGroupsOf({ hostPolicy: record?.runner && policyOf(record.runner) });
    const { notify, findings } = inputNotes(name);
    const entries = endpointList.read({ kind: 'text', text }, notify) ?? [];
    return { endpoints: expandGroups(entries, groups, notify), findings: findings() };
}

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
;// CONCATENATED MODULE: ./.build/host/deletion/folder.js
// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.







const FLAGS = O_PATH | external_node_fs_namespaceObject.constants.O_DIRECTORY | external_node_fs_namespaceObject.constants.O_NOFOLLOW;
const NOT_ASCII = /[\x80-\xff]/;
const nameOf = (text) => Buffer.from(text).toString('latin1');
const folder_textOf = (name) => bytesOf(name).toString();
const isText = (name) => nameOf(folder_textOf(name)) === name;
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
            throw Object.assign(new Error(`${folder_textOf(path)} is not a folder`), { code: 'ENOTDIR' });
        this.descriptor = pinned ? external_node_fs_namespaceObject.openSync(via, FLAGS) : undefined;
        this.handle = this.descriptor === undefined ? path : `/proc/self/fd/${this.descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        return new Folder(nameOf(path), path, system_isLinux && external_node_fs_namespaceObject.existsSync('/proc/self/fd'));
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
const unsafePath = (seen) => errors_refusal(seen, 'wipe-unsafe-path');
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
        const path = folder_textOf(top.pathOf(name));
        try {
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top.stat())) {
                const target = (0,external_node_path_namespaceObject.resolve)(folder_textOf(top.path), external_node_fs_namespaceObject.readlinkSync(top.at(name)));
                return descend(Folder.open('/'), [...target.split('/').filter(Boolean), ...rest]);
            }
            return descend(top.open(name), rest, followRootsLinks);
        }
        catch (error) {
            if (errors_codeOf(error) === 'ENOENT')
                return undefined;
            if (errors_codeOf(error) === 'ENOTDIR')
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
    const strict = programs_isRoot() && uid !== 0;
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
function openPlace(bounds, place, steps = []) {
    const top = openConfigured(bounds[place], PLACES[place], bounds.uid);
    return top && descend(top, steps);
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
    return errors_tryTo(() => pinned_withOpenFile(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK, contentsOf));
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
            if (!(error instanceof FactError) && errors_codeOf(error) !== 'EACCES')
                throw error;
            const folder = folder_textOf(home.pathOf(steps.join('/')));
            if (name && errors_codeOf(error) === 'EACCES')
                closed.push({ folder, names: [name], keep: [] });
            else
                unseen.push(folder);
        }
    };
    for (const location of credential_locations_CREDENTIAL_LOCATIONS) {
        const steps = location.path.split('/');
        const name = nameOf(steps.pop() ?? '');
        inside(steps, name, (parent) => {
            const entry = external_node_fs_namespaceObject.lstatSync(parent.at(name), { throwIfNoEntry: false });
            const isUnseen = location.strip && entry?.isSymbolicLink();
            if (isUnseen)
                unseen.push(folder_textOf(parent.pathOf(name)));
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
    const visit = ({ parent, name }) => paths.push(folder_textOf(parent.pathOf(name)));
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
        unescape(value),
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
    const path = tryTo(() => fs.realpathSync(given));
    const stat = path && tryTo(() => fs.statSync(path));
    // It is missing, or out of this user's reach.
    if (!stat)
        return [];
    if (stat.isFile())
        return [{ path, stat, bytes: read(path)?.bytes, location }];
    const names = stat.isDirectory() && depth > 0 ? tryTo(() => fs.readdirSync(path)) : [];
    return names?.flatMap((name) => loginFilesAt(join(path, name), location, depth - 1)) ?? [];
}
/** The files that the `credentials` wipe knows, whether they hold a login or not. */
function loginFilesUnder(home) {
    const keys = loginFilesAt(join(home, '.ssh'), { logins: WHOLE_FILE }, 1);
    return [
        ...CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt(join(home, location.path), location)),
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

;// CONCATENATED MODULE: ./.build/steps/wipe/foresee.js
// What a job's last step can tell of the clean-up that follows it, when no log is open any more.










/** The runner itself ends the processes that have its tracking id, so the others were meant to last. */
function lastingProcesses(worker) {
    const cgroup = jobAround(worker) && cgroupOf(worker);
    const processes = proc_allProcesses();
    // jobguard's root processes were started through sudo, which waits for them.
    const own = processes
        .filter(({ pid, name }) => pid === process.pid || name.startsWith('jobguard-'))
        .flatMap(({ pid }) => [pid, ...ancestorsOf(pid).map((above) => above.pid)]);
    // Arguments can hold secrets, so only names are shown.
    return processes
        .filter(({ pid }) => cgroup && cgroupOf(pid) === cgroup && !own.includes(pid))
        .filter(({ pid }) => !environmentOf(pid)?.get('RUNNER_TRACKING_ID')?.startsWith('github_'))
        .map(({ name, pid }) => `${name} (${pid})`);
}
function foreseeEnd(job) {
    if (env_isHosted(process.env))
        return [];
    const logins = (job.limits.endLogins ? credentialsIn(environmentOf(job.owner.pid)?.get('HOME') ?? '') : []).filter((path) => ((0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= timeOf(job.owner.started));
    if (logins.length > 0)
        console.log(text_plain(`wipe: Any logins that this job wrote end with it: ${listing(logins)}.`));
    const lasting = job.endLeftovers ? lastingProcesses(job.owner.pid) : [];
    return lasting.length > 0
        ? [wipeFinding('process-ended', `These end with the job: ${listing(lasting)}.`)]
        : [];
}

;// CONCATENATED MODULE: external "string_decoder"
const external_string_decoder_namespaceObject = require("string_decoder");
;// CONCATENATED MODULE: external "os"
const external_os_namespaceObject = require("os");
;// CONCATENATED MODULE: external "events"
const external_events_namespaceObject = require("events");
;// CONCATENATED MODULE: external "child_process"
const external_child_process_namespaceObject = require("child_process");
;// CONCATENATED MODULE: external "path"
const external_path_namespaceObject = require("path");
;// CONCATENATED MODULE: external "assert"
const external_assert_namespaceObject = require("assert");
;// CONCATENATED MODULE: external "fs"
const external_fs_namespaceObject = require("fs");
;// CONCATENATED MODULE: ./node_modules/@actions/io/lib/io-util.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open: io_util_open, readdir, rename, rm, rmdir, stat, symlink, unlink } = external_fs_namespaceObject.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        const result = yield fs.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = external_fs_namespaceObject.constants.O_RDONLY;
function exists(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return __awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return __awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = external_path_namespaceObject.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = external_path_namespaceObject.dirname(filePath);
                        const upperName = external_path_namespaceObject.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = external_path_namespaceObject.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/io/lib/io.js
var io_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield ioUtil.exists(dest)) ? yield ioUtil.stat(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path.join(dest, path.basename(source))
            : dest;
        if (!(yield ioUtil.exists(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield ioUtil.stat(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield io_copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield ioUtil.exists(dest)) {
            let destExists = true;
            if (yield ioUtil.isDirectory(dest)) {
                // If dest is directory copy src into dest
                dest = path.join(dest, path.basename(source));
                destExists = yield ioUtil.exists(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path.dirname(dest));
        yield ioUtil.rename(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (ioUtil.IS_WINDOWS) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield ioUtil.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        ok(fsPath, 'a path argument must be provided');
        yield ioUtil.mkdir(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (IS_WINDOWS) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (IS_WINDOWS && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(external_path_namespaceObject.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (isRooted(tool)) {
            const filePath = yield tryGetExecutablePath(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(external_path_namespaceObject.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(external_path_namespaceObject.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield tryGetExecutablePath(external_path_namespaceObject.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield ioUtil.readdir(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield ioUtil.lstat(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield io_copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield ioUtil.chmod(destDir, (yield ioUtil.stat(sourceDir)).mode);
    });
}
// Buffered file copy
function io_copyFile(srcFile, destFile, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        if ((yield ioUtil.lstat(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield ioUtil.lstat(destFile);
                yield ioUtil.unlink(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield ioUtil.chmod(destFile, '0666');
                    yield ioUtil.unlink(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield ioUtil.readlink(srcFile);
            yield ioUtil.symlink(symlinkFull, destFile, ioUtil.IS_WINDOWS ? 'junction' : null);
        }
        else if (!(yield ioUtil.exists(destFile)) || force) {
            yield ioUtil.copyFile(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map
;// CONCATENATED MODULE: external "timers"
const external_timers_namespaceObject = require("timers");
;// CONCATENATED MODULE: ./node_modules/@actions/exec/lib/toolrunner.js
var toolrunner_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};







/* eslint-disable @typescript-eslint/unbound-method */
const toolrunner_IS_WINDOWS = process.platform === 'win32';
/*
 * Class for running command line tools. Handles quoting and arg parsing in a platform agnostic way.
 */
class ToolRunner extends external_events_namespaceObject.EventEmitter {
    constructor(toolPath, args, options) {
        super();
        if (!toolPath) {
            throw new Error("Parameter 'toolPath' cannot be null or empty.");
        }
        this.toolPath = toolPath;
        this.args = args || [];
        this.options = options || {};
    }
    _debug(message) {
        if (this.options.listeners && this.options.listeners.debug) {
            this.options.listeners.debug(message);
        }
    }
    _getCommandString(options, noPrefix) {
        const toolPath = this._getSpawnFileName();
        const args = this._getSpawnArgs(options);
        let cmd = noPrefix ? '' : '[command]'; // omit prefix when piped to a second tool
        if (toolrunner_IS_WINDOWS) {
            // Windows + cmd file
            if (this._isCmdFile()) {
                cmd += toolPath;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows + verbatim
            else if (options.windowsVerbatimArguments) {
                cmd += `"${toolPath}"`;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows (regular)
            else {
                cmd += this._windowsQuoteCmdArg(toolPath);
                for (const a of args) {
                    cmd += ` ${this._windowsQuoteCmdArg(a)}`;
                }
            }
        }
        else {
            // OSX/Linux - this can likely be improved with some form of quoting.
            // creating processes on Unix is fundamentally different than Windows.
            // on Unix, execvp() takes an arg array.
            cmd += toolPath;
            for (const a of args) {
                cmd += ` ${a}`;
            }
        }
        return cmd;
    }
    _processLineBuffer(data, strBuffer, onLine) {
        try {
            let s = strBuffer + data.toString();
            let n = s.indexOf(external_os_namespaceObject.EOL);
            while (n > -1) {
                const line = s.substring(0, n);
                onLine(line);
                // the rest of the string ...
                s = s.substring(n + external_os_namespaceObject.EOL.length);
                n = s.indexOf(external_os_namespaceObject.EOL);
            }
            return s;
        }
        catch (err) {
            // streaming lines to console is best effort.  Don't fail a build.
            this._debug(`error processing line. Failed with error ${err}`);
            return '';
        }
    }
    _getSpawnFileName() {
        if (toolrunner_IS_WINDOWS) {
            if (this._isCmdFile()) {
                return process.env['COMSPEC'] || 'cmd.exe';
            }
        }
        return this.toolPath;
    }
    _getSpawnArgs(options) {
        if (toolrunner_IS_WINDOWS) {
            if (this._isCmdFile()) {
                let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
                for (const a of this.args) {
                    argline += ' ';
                    argline += options.windowsVerbatimArguments
                        ? a
                        : this._windowsQuoteCmdArg(a);
                }
                argline += '"';
                return [argline];
            }
        }
        return this.args;
    }
    _endsWith(str, end) {
        return str.endsWith(end);
    }
    _isCmdFile() {
        const upperToolPath = this.toolPath.toUpperCase();
        return (this._endsWith(upperToolPath, '.CMD') ||
            this._endsWith(upperToolPath, '.BAT'));
    }
    _windowsQuoteCmdArg(arg) {
        // for .exe, apply the normal quoting rules that libuv applies
        if (!this._isCmdFile()) {
            return this._uvQuoteCmdArg(arg);
        }
        // otherwise apply quoting rules specific to the cmd.exe command line parser.
        // the libuv rules are generic and are not designed specifically for cmd.exe
        // command line parser.
        //
        // for a detailed description of the cmd.exe command line parser, refer to
        // http://stackoverflow.com/questions/4094699/how-does-the-windows-command-interpreter-cmd-exe-parse-scripts/7970912#7970912
        // need quotes for empty arg
        if (!arg) {
            return '""';
        }
        // determine whether the arg needs to be quoted
        const cmdSpecialChars = [
            ' ',
            '\t',
            '&',
            '(',
            ')',
            '[',
            ']',
            '{',
            '}',
            '^',
            '=',
            ';',
            '!',
            "'",
            '+',
            ',',
            '`',
            '~',
            '|',
            '<',
            '>',
            '"'
        ];
        let needsQuotes = false;
        for (const char of arg) {
            if (cmdSpecialChars.some(x => x === char)) {
                needsQuotes = true;
                break;
            }
        }
        // short-circuit if quotes not needed
        if (!needsQuotes) {
            return arg;
        }
        // the following quoting rules are very similar to the rules that by libuv applies.
        //
        // 1) wrap the string in quotes
        //
        // 2) double-up quotes - i.e. " => ""
        //
        //    this is different from the libuv quoting rules. libuv replaces " with \", which unfortunately
        //    doesn't work well with a cmd.exe command line.
        //
        //    note, replacing " with "" also works well if the arg is passed to a downstream .NET console app.
        //    for example, the command line:
        //          foo.exe "myarg:""my val"""
        //    is parsed by a .NET console app into an arg array:
        //          [ "myarg:\"my val\"" ]
        //    which is the same end result when applying libuv quoting rules. although the actual
        //    command line from libuv quoting rules would look like:
        //          foo.exe "myarg:\"my val\""
        //
        // 3) double-up slashes that precede a quote,
        //    e.g.  hello \world    => "hello \world"
        //          hello\"world    => "hello\\""world"
        //          hello\\"world   => "hello\\\\""world"
        //          hello world\    => "hello world\\"
        //
        //    technically this is not required for a cmd.exe command line, or the batch argument parser.
        //    the reasons for including this as a .cmd quoting rule are:
        //
        //    a) this is optimized for the scenario where the argument is passed from the .cmd file to an
        //       external program. many programs (e.g. .NET console apps) rely on the slash-doubling rule.
        //
        //    b) it's what we've been doing previously (by deferring to node default behavior) and we
        //       haven't heard any complaints about that aspect.
        //
        // note, a weakness of the quoting rules chosen here, is that % is not escaped. in fact, % cannot be
        // escaped when used on the command line directly - even though within a .cmd file % can be escaped
        // by using %%.
        //
        // the saving grace is, on the command line, %var% is left as-is if var is not defined. this contrasts
        // the line parsing rules within a .cmd file, where if var is not defined it is replaced with nothing.
        //
        // one option that was explored was replacing % with ^% - i.e. %var% => ^%var^%. this hack would
        // often work, since it is unlikely that var^ would exist, and the ^ character is removed when the
        // variable is used. the problem, however, is that ^ is not removed when %* is used to pass the args
        // to an external program.
        //
        // an unexplored potential solution for the % escaping problem, is to create a wrapper .cmd file.
        // % can be escaped within a .cmd file.
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\'; // double the slash
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '"'; // double the quote
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _uvQuoteCmdArg(arg) {
        // Tool runner wraps child_process.spawn() and needs to apply the same quoting as
        // Node in certain cases where the undocumented spawn option windowsVerbatimArguments
        // is used.
        //
        // Since this function is a port of quote_cmd_arg from Node 4.x (technically, lib UV,
        // see https://github.com/nodejs/node/blob/v4.x/deps/uv/src/win/process.c for details),
        // pasting copyright notice from Node within this function:
        //
        //      Copyright Joyent, Inc. and other Node contributors. All rights reserved.
        //
        //      Permission is hereby granted, free of charge, to any person obtaining a copy
        //      of this software and associated documentation files (the "Software"), to
        //      deal in the Software without restriction, including without limitation the
        //      rights to use, copy, modify, merge, publish, distribute, sublicense, and/or
        //      sell copies of the Software, and to permit persons to whom the Software is
        //      furnished to do so, subject to the following conditions:
        //
        //      The above copyright notice and this permission notice shall be included in
        //      all copies or substantial portions of the Software.
        //
        //      THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
        //      IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
        //      FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
        //      AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
        //      LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
        //      FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS
        //      IN THE SOFTWARE.
        if (!arg) {
            // Need double quotation for empty argument
            return '""';
        }
        if (!arg.includes(' ') && !arg.includes('\t') && !arg.includes('"')) {
            // No quotation needed
            return arg;
        }
        if (!arg.includes('"') && !arg.includes('\\')) {
            // No embedded double quotes or backslashes, so I can just wrap
            // quote marks around the whole thing.
            return `"${arg}"`;
        }
        // Expected input/output:
        //   input : hello"world
        //   output: "hello\"world"
        //   input : hello""world
        //   output: "hello\"\"world"
        //   input : hello\world
        //   output: hello\world
        //   input : hello\\world
        //   output: hello\\world
        //   input : hello\"world
        //   output: "hello\\\"world"
        //   input : hello\\"world
        //   output: "hello\\\\\"world"
        //   input : hello world\
        //   output: "hello world\\" - note the comment in libuv actually reads "hello world\"
        //                             but it appears the comment is wrong, it should be "hello world\\"
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\';
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '\\';
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _cloneExecOptions(options) {
        options = options || {};
        const result = {
            cwd: options.cwd || process.cwd(),
            env: options.env || process.env,
            silent: options.silent || false,
            windowsVerbatimArguments: options.windowsVerbatimArguments || false,
            failOnStdErr: options.failOnStdErr || false,
            ignoreReturnCode: options.ignoreReturnCode || false,
            delay: options.delay || 10000
        };
        result.outStream = options.outStream || process.stdout;
        result.errStream = options.errStream || process.stderr;
        return result;
    }
    _getSpawnOptions(options, toolPath) {
        options = options || {};
        const result = {};
        result.cwd = options.cwd;
        result.env = options.env;
        result['windowsVerbatimArguments'] =
            options.windowsVerbatimArguments || this._isCmdFile();
        if (options.windowsVerbatimArguments) {
            result.argv0 = `"${toolPath}"`;
        }
        return result;
    }
    /**
     * Exec a tool.
     * Output will be streamed to the live console.
     * Returns promise with return code
     *
     * @param     tool     path to tool to exec
     * @param     options  optional exec options.  See ExecOptions
     * @returns   number
     */
    exec() {
        return toolrunner_awaiter(this, void 0, void 0, function* () {
            // root the tool path if it is unrooted and contains relative pathing
            if (!isRooted(this.toolPath) &&
                (this.toolPath.includes('/') ||
                    (toolrunner_IS_WINDOWS && this.toolPath.includes('\\')))) {
                // prefer options.cwd if it is specified, however options.cwd may also need to be rooted
                this.toolPath = external_path_namespaceObject.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
            }
            // if the tool is only a file name, then resolve it from the PATH
            // otherwise verify it exists (add extension on Windows if necessary)
            this.toolPath = yield which(this.toolPath, true);
            return new Promise((resolve, reject) => toolrunner_awaiter(this, void 0, void 0, function* () {
                this._debug(`exec tool: ${this.toolPath}`);
                this._debug('arguments:');
                for (const arg of this.args) {
                    this._debug(`   ${arg}`);
                }
                const optionsNonNull = this._cloneExecOptions(this.options);
                if (!optionsNonNull.silent && optionsNonNull.outStream) {
                    optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + external_os_namespaceObject.EOL);
                }
                const state = new ExecState(optionsNonNull, this.toolPath);
                state.on('debug', (message) => {
                    this._debug(message);
                });
                if (this.options.cwd && !(yield exists(this.options.cwd))) {
                    return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
                }
                const fileName = this._getSpawnFileName();
                const cp = external_child_process_namespaceObject.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
                let stdbuffer = '';
                if (cp.stdout) {
                    cp.stdout.on('data', (data) => {
                        if (this.options.listeners && this.options.listeners.stdout) {
                            this.options.listeners.stdout(data);
                        }
                        if (!optionsNonNull.silent && optionsNonNull.outStream) {
                            optionsNonNull.outStream.write(data);
                        }
                        stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.stdline) {
                                this.options.listeners.stdline(line);
                            }
                        });
                    });
                }
                let errbuffer = '';
                if (cp.stderr) {
                    cp.stderr.on('data', (data) => {
                        state.processStderr = true;
                        if (this.options.listeners && this.options.listeners.stderr) {
                            this.options.listeners.stderr(data);
                        }
                        if (!optionsNonNull.silent &&
                            optionsNonNull.errStream &&
                            optionsNonNull.outStream) {
                            const s = optionsNonNull.failOnStdErr
                                ? optionsNonNull.errStream
                                : optionsNonNull.outStream;
                            s.write(data);
                        }
                        errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.errline) {
                                this.options.listeners.errline(line);
                            }
                        });
                    });
                }
                cp.on('error', (err) => {
                    state.processError = err.message;
                    state.processExited = true;
                    state.processClosed = true;
                    state.CheckComplete();
                });
                cp.on('exit', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                cp.on('close', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    state.processClosed = true;
                    this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                state.on('done', (error, exitCode) => {
                    if (stdbuffer.length > 0) {
                        this.emit('stdline', stdbuffer);
                    }
                    if (errbuffer.length > 0) {
                        this.emit('errline', errbuffer);
                    }
                    cp.removeAllListeners();
                    if (error) {
                        reject(error);
                    }
                    else {
                        resolve(exitCode);
                    }
                });
                if (this.options.input) {
                    if (!cp.stdin) {
                        throw new Error('child process missing stdin');
                    }
                    cp.stdin.end(this.options.input);
                }
            }));
        });
    }
}
/**
 * Convert an arg string to an array of args. Handles escaping
 *
 * @param    argString   string of arguments
 * @returns  string[]    array of arguments
 */
function argStringToArray(argString) {
    const args = [];
    let inQuotes = false;
    let escaped = false;
    let arg = '';
    function append(c) {
        // we only escape double quotes.
        if (escaped && c !== '"') {
            arg += '\\';
        }
        arg += c;
        escaped = false;
    }
    for (let i = 0; i < argString.length; i++) {
        const c = argString.charAt(i);
        if (c === '"') {
            if (!escaped) {
                inQuotes = !inQuotes;
            }
            else {
                append(c);
            }
            continue;
        }
        if (c === '\\' && escaped) {
            append(c);
            continue;
        }
        if (c === '\\' && inQuotes) {
            escaped = true;
            continue;
        }
        if (c === ' ' && !inQuotes) {
            if (arg.length > 0) {
                args.push(arg);
                arg = '';
            }
            continue;
        }
        append(c);
    }
    if (arg.length > 0) {
        args.push(arg.trim());
    }
    return args;
}
class ExecState extends external_events_namespaceObject.EventEmitter {
    constructor(options, toolPath) {
        super();
        this.processClosed = false; // tracks whether the process has exited and stdio is closed
        this.processError = '';
        this.processExitCode = 0;
        this.processExited = false; // tracks whether the process has exited
        this.processStderr = false; // tracks whether stderr was written to
        this.delay = 10000; // 10 seconds
        this.done = false;
        this.timeout = null;
        if (!toolPath) {
            throw new Error('toolPath must not be empty');
        }
        this.options = options;
        this.toolPath = toolPath;
        if (options.delay) {
            this.delay = options.delay;
        }
    }
    CheckComplete() {
        if (this.done) {
            return;
        }
        if (this.processClosed) {
            this._setResult();
        }
        else if (this.processExited) {
            this.timeout = (0,external_timers_namespaceObject.setTimeout)(ExecState.HandleTimeout, this.delay, this);
        }
    }
    _debug(message) {
        this.emit('debug', message);
    }
    _setResult() {
        // determine whether there is an error
        let error;
        if (this.processExited) {
            if (this.processError) {
                error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
            }
            else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
                error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
            }
            else if (this.processStderr && this.options.failOnStdErr) {
                error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
            }
        }
        // clear the timeout
        if (this.timeout) {
            clearTimeout(this.timeout);
            this.timeout = null;
        }
        this.done = true;
        this.emit('done', error, this.processExitCode);
    }
    static HandleTimeout(state) {
        if (state.done) {
            return;
        }
        if (!state.processClosed && state.processExited) {
            const message = `The STDIO streams did not close within ${state.delay / 1000} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
            state._debug(message);
        }
        state._setResult();
    }
}
//# sourceMappingURL=toolrunner.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/exec/lib/exec.js
var exec_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


/**
 * Exec a command.
 * Output will be streamed to the live console.
 * Returns promise with return code
 *
 * @param     commandLine        command to execute (can include additional args). Must be correctly escaped.
 * @param     args               optional arguments for tool. Escaping is handled by the lib.
 * @param     options            optional exec options.  See ExecOptions
 * @returns   Promise<number>    exit code
 */
function exec(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        const commandArgs = argStringToArray(commandLine);
        if (commandArgs.length === 0) {
            throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
        }
        // Path to tool to execute should be first arg
        const toolPath = commandArgs[0];
        args = commandArgs.slice(1).concat(args || []);
        const runner = new ToolRunner(toolPath, args, options);
        return runner.exec();
    });
}
/**
 * Exec a command and get the output.
 * Output will be streamed to the live console.
 * Returns promise with the exit code and collected stdout and stderr
 *
 * @param     commandLine           command to execute (can include additional args). Must be correctly escaped.
 * @param     args                  optional arguments for tool. Escaping is handled by the lib.
 * @param     options               optional exec options.  See ExecOptions
 * @returns   Promise<ExecOutput>   exit code, stdout, and stderr
 */
function getExecOutput(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        var _a, _b;
        let stdout = '';
        let stderr = '';
        //Using string decoder covers the case where a mult-byte character is split
        const stdoutDecoder = new StringDecoder('utf8');
        const stderrDecoder = new StringDecoder('utf8');
        const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
        const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
        const stdErrListener = (data) => {
            stderr += stderrDecoder.write(data);
            if (originalStdErrListener) {
                originalStdErrListener(data);
            }
        };
        const stdOutListener = (data) => {
            stdout += stdoutDecoder.write(data);
            if (originalStdoutListener) {
                originalStdoutListener(data);
            }
        };
        const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
        const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
        //flush any remaining characters
        stdout += stdoutDecoder.end();
        stderr += stderrDecoder.end();
        return {
            exitCode,
            stdout,
            stderr
        };
    });
}
//# sourceMappingURL=exec.js.map
;// CONCATENATED MODULE: ./.build/host/abort.js





/** How long the worker has to answer SIGTERM by interrupting this step. */
const DEADLINE_MS = 10_000;
const POLL_MS = 100;
/** On Windows every signal is a hard kill, which loses the log lines that the worker has not sent yet. */
const WINDOWS_LOG_MS = 3000;
function flushed(stream) {
    // The reader of this stream is the worker, which may be gone.
    stream.on('error', () => undefined);
    return new Promise((resolve) => stream.write('', resolve));
}
async function stopWorker(worker, reason) {
    // A worker that is killed, as one on .NET 10 is by SIGTERM itself, delivers no log. The listener then makes the job's
    // only annotation out of what the worker printed, without masking secrets. Only Linux lets a step reach that pipe.
    say(openPipe(worker.pid, 2, process.getuid?.() ?? -1), `${reason}\n`);
    await flushed(process.stdout);
    if (isWindows)
        await sleep(WINDOWS_LOG_MS);
    let isInterrupted = false;
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => (isInterrupted = true));
    sendSignal(worker.pid, 'SIGTERM');
    // The worker acts on the signal some time later. If this step ended first, the next one would start.
    const deadline = performance.now() + DEADLINE_MS;
    do {
        await sleep(POLL_MS);
        if (isInterrupted || !isRunning(worker))
            return;
        if (performance.now() > deadline)
            sendSignal(worker.pid, 'SIGKILL');
    } while (performance.now() < 2 * deadline);
}
/** Exits once the log is written, without waiting for work that a fault left running. */
async function endStep(code) {
    await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
    process.exit(code);
}
/**
 * Ends the job so that no later step starts. Without a worker, all it can do is fail this step.
 * `reason` must hold no text from the job.
 */
async function abortJob(worker = findWorker(), reason = 'jobguard stopped this job.') {
    if (worker)
        await stopWorker(worker, reason);
    return endStep(1);
}

;// CONCATENATED MODULE: ./.build/steps/hook/next.js






/** As long as the runner waits for the output of a process that a hook leaves behind. */
const PIPES_MS = 5000;
/** The toolkit's own way to show the output would print the command first. */
const listeners = {
    stdout: (data) => process.stdout.write(data),
    stderr: (data) => process.stderr.write(data),
};
function commandFor(script) {
    const type = (0,external_node_path_namespaceObject.extname)(script);
    if (type === '.sh')
        return [programs_findProgram('bash') ?? 'sh', '-e', script];
    if (type === '.js')
        return [process.execPath, script];
    if (type === '.ps1')
        return ['pwsh', '-command', `. '${script.replaceAll("'", "''")}'`];
    throw new Error('a hook must be a .sh, .js or .ps1 file');
}
/** Runs the hook that the runner had before, if any. As before, its failure fails this step. */
async function endWithNextHook(script) {
    if (!script)
        return endStep(0);
    try {
        const [program, ...args] = commandFor(script);
        // The toolkit splits its first argument at spaces, unless it is quoted.
        await exec(`"${program}"`, args, { delay: PIPES_MS, silent: true, listeners });
    }
    catch (error) {
        console.log(text_plain(`The hook ${script} failed: ${errors_messageOf(error)}.`));
        return endStep(1);
    }
    return endStep(0);
}

;// CONCATENATED MODULE: ./.build/steps/hook/end.js
// The job-completed hook tells the job what was blocked, and what it has changed for later jobs. A job can keep it
// from running, so root does not rely on it, and it fails no job.


















const ADMINS_LIST = "This job has no guard step, so the list is the runner's. An admin adds the hosts that it needs to `allowed-endpoints` in the runner's policy, and runs `sudo jobguard install` again.";
async function blockedCalls(env, { owner, limits, terms, hook }) {
    const { findings, ...seen } = await readFilter(places_idOf(owner), {
        'egress-policy': limits.policy,
        'fail-on-blocked': false,
        'ignore-blocked': terms?.ignored ?? [],
    });
    if (seen.usedRoot ?? findings.some(({ id }) => id === 'egress-blocked'))
        logTraffic({ ...undecidedReport(env, hook?.enforce ? 'enforce' : 'audit', []), ...seen });
    return findings.map((found) => (found.id === 'egress-blocked' ? { ...found, fix: ADMINS_LIST } : found));
}
function actionsSeen(env, { hook }) {
    if (!hasStubs(env))
        return [];
    const report = undecidedReport(env, hook?.enforce ? 'enforce' : 'audit', []);
    const findings = actionExtras().reportActions(env, report);
    logTraffic(report);
    writeSummary(report, 'end');
    return findings;
}
async function drift({ owner, hook, runner }) {
    // From here, what is about to go with the layer looks like drift. Root looks once the layer has gone.
    if (!runner || runner.throwaway)
        return [];
    const seen = { snapshot: userSnapshot(runner), nodes: changedNodes({ runner, until: Date.now() }) };
    const findings = await ask_supervisorOf(places_idOf(owner))('drift', seen);
    const effect = hook?.enforce ? 'will refuse' : 'would, under `mode: enforce`, refuse';
    return findings.map(facts_explained).map((found) => ({
        ...found,
        seen: `While this job ran, ${found.seen} The runner ${effect} every later job.`,
        fix: `Keep the job from changing these: point HOME or GIT_CONFIG_GLOBAL at \`$RUNNER_TEMP\` for that step. ${found.fix}`,
    }));
}
async function tell(env, worker) {
    const record = await ownJob(worker);
    if (!record?.hook)
        return [];
    // A guard step's `post` has reported all else.
    if (guardSettings(env))
        return drift(record);
    const foreseen = foreseeEnd(record);
    const parts = [blockedCalls(env, record), drift(record)].map((part) => part.catch(facts_findingsOfError));
    return [...(await Promise.all(parts)).flat(), ...foreseen, ...actionsSeen(env, record)];
}
/** jobguard's line in `.env` hides a hook that the runner's service or pod sets. The listener still shows it. */
function earlierHook(env, worker) {
    const listener = worker && proc_processInfo(worker.pid)?.parent;
    const hook = env[COMPLETED.next] ?? (listener && environmentOf(listener)?.get(COMPLETED.name));
    return hook && hook !== COMPLETED.path ? hook : undefined;
}
async function runEndHook(env) {
    const worker = worker_findWorker();
    const findings = await tell(env, worker).catch(facts_findingsOfError);
    logFindings(findings.map((found) => (found.severity === 'error' ? { ...found, severity: 'warning' } : found)), 'enforce');
    return endWithNextHook(earlierHook(env, worker));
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
/******/ 	/* webpack/runtime/async module */
/******/ 	(() => {
/******/ 		var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 		var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 		var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 		var resolveQueue = (queue) => {
/******/ 			if(queue && queue.d < 1) {
/******/ 				queue.d = 1;
/******/ 				queue.forEach((fn) => (fn.r--));
/******/ 				queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 			}
/******/ 		}
/******/ 		var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 			if(dep !== null && typeof dep === "object") {
/******/ 				if(dep[webpackQueues]) return dep;
/******/ 				if(dep.then) {
/******/ 					var queue = [];
/******/ 					queue.d = 0;
/******/ 					dep.then((r) => {
/******/ 						obj[webpackExports] = r;
/******/ 						resolveQueue(queue);
/******/ 					}, (e) => {
/******/ 						obj[webpackError] = e;
/******/ 						resolveQueue(queue);
/******/ 					});
/******/ 					var obj = {};
/******/ 					obj[webpackQueues] = (fn) => (fn(queue));
/******/ 					return obj;
/******/ 				}
/******/ 			}
/******/ 			var ret = {};
/******/ 			ret[webpackQueues] = x => {};
/******/ 			ret[webpackExports] = dep;
/******/ 			return ret;
/******/ 		}));
/******/ 		__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 			var queue;
/******/ 			hasAwait && ((queue = []).d = -1);
/******/ 			var depQueues = new Set();
/******/ 			var exports = module.exports;
/******/ 			var currentDeps;
/******/ 			var outerResolve;
/******/ 			var reject;
/******/ 			var promise = new Promise((resolve, rej) => {
/******/ 				reject = rej;
/******/ 				outerResolve = resolve;
/******/ 			});
/******/ 			promise[webpackExports] = exports;
/******/ 			promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 			module.exports = promise;
/******/ 			body((deps) => {
/******/ 				currentDeps = wrapDeps(deps);
/******/ 				var fn;
/******/ 				var getResult = () => (currentDeps.map((d) => {
/******/ 					if(d[webpackError]) throw d[webpackError];
/******/ 					return d[webpackExports];
/******/ 				}))
/******/ 				var promise = new Promise((resolve) => {
/******/ 					fn = () => (resolve(getResult));
/******/ 					fn.r = 0;
/******/ 					var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 					currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 				});
/******/ 				return fn.r ? promise : getResult();
/******/ 			}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 			queue && queue.d < 0 && (queue.d = 0);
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
/******/ 	
/******/ 	// startup
/******/ 	// Load entry module and return exports
/******/ 	// This entry module used 'module' so it can't be inlined
/******/ 	var __webpack_exports__ = __nccwpck_require__(526);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;