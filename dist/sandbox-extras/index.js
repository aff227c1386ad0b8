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

// Few jobs need these packages, and every job would wait for them to load. Only `require` can load one later
// without making its caller asynchronous.
exports.o = () => __nccwpck_require__(333);
exports.s = () => __nccwpck_require__(235);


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
  matcherOf: () => (/* reexport */ matcherOf),
  readAllow: () => (/* reexport */ readAllow),
  sayFindings: () => (/* reexport */ sayFindings),
  sayWhatWasBlocked: () => (/* reexport */ sayWhatWasBlocked),
  sayWhatWasWithheld: () => (/* reexport */ sayWhatWasWithheld)
});

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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
class Rejection {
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
function factsOf(error, id = 'internal-error') {
    return error instanceof FactError ? error.facts : [fault(id, errors_messageOf(error))];
}
/** Gives why a piece of work failed, so that the next one still runs. */
async function failureOf(work) {
    try {
        await work();
        return [];
    }
    catch (error) {
        return factsOf(error);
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
    return new Rejection('has a bad port', 'Use a number from 1 to 65535, a range such as `8000-8010`, or `*`. Repeat the host for another port.');
}
function parseNetwork(text, prefixText) {
    const bits = (0,external_node_net_namespaceObject.isIPv4)(text) ? 32 : 128;
    if ((bits === 128 && !(0,external_node_net_namespaceObject.isIPv6)(text)) || text.includes('%')) {
        return new Rejection('is not a valid address', FORMS);
    }
    // ipaddr.js reads `::10.0.0.1` as `::ffff:10.0.0.1`, which is another address.
    const address = ipaddr.parse(text);
    if (address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress()) {
        const plain = address.toIPv4Address().toString();
        return new Rejection('is an IPv4 address in IPv6 form', `Write \`${plain}\`.`);
    }
    const prefix = Number(prefixText ?? bits);
    if (prefix > bits)
        return new Rejection('has a bad prefix length', `Use one from 0 to ${bits}.`);
    const family = bits === 32 ? ipaddr.IPv4 : ipaddr.IPv6;
    const network = family.networkAddressFromCIDR(`${text}/${prefix}`).toString();
    if (network !== address.toString()) {
        return new Rejection('has address bits beyond its prefix length', `Write \`${network}/${prefix}\` for the range, or \`${address.toString()}\` for the one address.`);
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
        return new Rejection('starts with a dot', 'Put `*` before the dot to allow the subdomains.');
    }
    if (host.length > 253 || !host.split('.').every((label) => /^(?!-)[a-z0-9_*-]{1,63}(?<!-)$/.test(label))) {
        return new Rejection('is not a valid host name', FORMS);
    }
    // Clients read such names as addresses: 010.1, 0x7f000001.
    if (/(^|\.)(\d+|0x[0-9a-f]*)$/.test(host) || /^(?=.*\d)[\d.*]+$/.test(host)) {
        return new Rejection('is not a valid address', 'Write four numbers from 0 to 255 without leading zeros, or a range such as `10.2.0.0/16`.');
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
        return new Rejection('has a path', 'Name the host alone: the filter opens whole hosts and cannot see paths.');
    }
    const withoutPort = text.replace(/:[\d*-]+$/, '');
    if (withoutPort !== text && (0,external_node_net_namespaceObject.isIPv6)(withoutPort)) {
        return new Rejection('may or may not end in a port', 'Put the address in brackets: `[2001:db8::1]:22`.');
    }
    return (0,external_node_net_namespaceObject.isIPv6)(text) ? { host: text } : new Rejection('is not an endpoint', FORMS);
}
/** Reads one entry other than a `@group`. */
function parseEndpoint(word) {
    if (word.length > 300)
        return new Rejection('is too long for an endpoint', FORMS);
    if (word === '-') {
        return new Rejection('is not an endpoint', 'Leave out the dashes: this is text with one entry a line.');
    }
    const [, scheme = 'tcp', rest = ''] = /^(?:([a-z][a-z0-9+]*):\/\/)?(.*?)\/?$/s.exec(word.toLowerCase()) ?? [];
    const [protocol, defaultPort] = SCHEMES.get(scheme) ?? [];
    if (!protocol)
        return new Rejection('has an unknown scheme', 'Write `host:port`, or `udp://host:port`.');
    if (/^[^/]*@/.test(rest))
        return new Rejection('has a user name', 'Name the host and the port alone.');
    const parts = split(rest);
    if (parts instanceof Rejection)
        return parts;
    const isNetwork = parts.prefix !== undefined || parts.host.includes(':') || (0,external_node_net_namespaceObject.isIPv4)(parts.host);
    const host = isNetwork ? parseNetwork(parts.host, parts.prefix) : parseName(parts.host);
    if (host instanceof Rejection)
        return host;
    const port = parts.port ?? defaultPort;
    const ports = port === undefined ? new Rejection('has no port', 'Write `udp://host:123`.') : parsePorts(port);
    return ports instanceof Rejection ? ports : { ...host, protocol, ports };
}

;// CONCATENATED MODULE: ./.build/endpoints/server.js
// Servers as a URL or a client names them, and the hosts of the GitHub that a job belongs to.

const DEFAULT_PORTS = { 'http:': 80, 'https:': 443 };
function serverOf(url) {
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
function endpointFor({ host, port }) {
    const common = { protocol: 'tcp', ports: [port, port] };
    return addresses_isAddress(host)
        ? { kind: 'network', host: `${host}/${familyOf(host) === 4 ? 32 : 128}`, ...common }
        : { kind: 'name', host, ...common };
}
function overHttps(...hosts) {
    return hosts.map((host) => endpointFor({ host, port: 443 }));
}
// GHE.com's regions in the EU, Australia and Japan. Anyone can open a storage account, so they are named in full.
const REGIONS = ['sdc01', 'weu01', 'ae01', 'jpw01'];
const storage = (accounts) => accounts.map((name) => `${name}.blob.core.windows.net`);
/** `serverUrl` is GITHUB_SERVER_URL. */
function gitHubAt(serverUrl) {
    const { host: given, port } = serverOf(serverUrl) ?? { host: 'github.com', port: 443 };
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
    const withSubdomains = (...labels) => [host, ...(addresses_isAddress(host) ? [] : labels.map((label) => `${label}.${host}`))].map((name) => endpointFor({ host: name, port }));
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
const MIRROR_GROUPS = ['apt', 'npm'];
function checkGroupName(name) {
    return /^[a-z0-9][a-z0-9._-]{0,63}$/.test(name)
        ? undefined
        : new Rejection('is not a group name', 'Use letters, digits, `.`, `_` and `-`. Only a reference starts with `@`.');
}
/** The groups that need no policy, for a job of the GitHub at `serverUrl`. */
function builtInGroups(serverUrl) {
    const { own, api } = gitHubAt(serverUrl);
    return {
        github: [...overHttps(...GITHUB_HOSTS), ...own],
        'github-api': api,
        ...Object.fromEntries(Object.entries(REGISTRIES).map(([name, hosts]) => [name, overHttps(...hosts)])),
    };
}
/** For where no machine is known, as in `lint`. */
const DEFAULT_GROUPS = { ...builtInGroups(), apt: [], npm: [] };
function membersOf(name, groups) {
    return [groups, DEFAULT_GROUPS].find((each) => Object.hasOwn(each, name))?.[name];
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
    const entry = parseEndpoint(protocol === 'dns' ? `${name}:${port || 443}` : `${protocol}://${name}:${port}`);
    return entry instanceof Rejection ? undefined : entry;
}
function validEndpoints(texts) {
    return texts.flatMap((text) => {
        const entry = parseEndpoint(text);
        return entry instanceof Rejection ? [] : { ...entry, text };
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
    const groups = Object.entries(DEFAULT_GROUPS)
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
class allowlist_Allowlist {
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



function tidy(rows, searchDomains, platform = new allowlist_Allowlist([])) {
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

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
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

;// CONCATENATED MODULE: ./.build/host/system.js
const SYSTEM = process.platform;
const system_isLinux = SYSTEM === 'linux';
const isWindows = SYSTEM === 'win32';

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
const may = (path, mode) => !denialOf(path, mode);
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
function readBounded(path, limit) {
    const read = (pin) => {
        if (!fs.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
        return pinned_withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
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

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return tryTo(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
}
function proc_readProcLink(pid, link) {
    return tryTo(() => readlinkSync(`/proc/${pid}/${link}`));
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
    return readdirSync('/proc').flatMap((entry) => (/^\d+$/.test(entry) && proc_processInfo(Number(entry))) || []);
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
        if (basename(executable) === 'Runner.Worker')
            return { pid: ancestor.pid, started: ancestor.started, runnerDir: dirname(dirname(executable)) };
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
function idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function sendSignal(pid, name) {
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
const CLEAN_ENV = { PATH, LC_ALL: 'C' };
function findProgram(name) {
    const places = PATH.split(':').map((directory) => `${directory}/${name}`);
    return places.find((path) => existsSync(path));
}
/** Where it is or, if it is missing, where an error should say that it belongs. */
function programPath(name) {
    return findProgram(name) ?? `/usr/bin/${name}`;
}
function spawnOptions(options) {
    const { timeoutMs = 30_000, env, cwd = '/', uid, gid } = options;
    return { env: { ...CLEAN_ENV, ...env }, cwd, timeout: timeoutMs, uid, gid };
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
async function runProgram(name, args, options = {}) {
    const path = isAbsolute(name) ? name : findProgram(name);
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
    const { code, stdout, stderr } = await runProgram(name, args, options);
    if (code === 0)
        return stdout;
    const words = stderr.trim().split('\n').slice(0, 2).join(' ').slice(0, 400);
    throw new Error(words || `${name} ended with code ${code}`);
}
function isRoot() {
    return process.getuid?.() === 0;
}
async function userName(uid) {
    return (await runProgram('id', ['-nu', String(uid)])).stdout.trim();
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

;// CONCATENATED MODULE: ./.build/host/stored.js
// The files and folders that jobguard writes, each file in one step.






const VERSION = 1;
const stored_pathsIn = (folder) => fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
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
        stored = JSON.parse(fs.readFileSync(path, 'utf8'));
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        const seen = `${path} cannot be read (${messageOf(error)}). Delete it, and run install again.`;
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
    const records = pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
    return records.sort().flatMap((path) => readStored(path) ?? []);
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: ./.build/host/installed/registry.js
// The runners that `install` has set up. The supervisor takes every path and address from here.








function proxiesOf({ id }) {
    return readStored(filesOf(id).network)?.proxies ?? {};
}
/** The policy as it was given to `install`. */
function policyFileOf(runnerId) {
    const { formerPolicy, policy } = layout_filesOf(runnerId);
    return (0,external_node_fs_namespaceObject.existsSync)(formerPolicy) ? formerPolicy : policy;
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
;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/_utils.js


const _utils_Buffer = /* @__PURE__ */ (() => globalThis.Buffer)()

function assert(condition, msg) {
  if (!condition) throw new Error(msg)
}

function _utils_assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return
  throw new TypeError('Expected an Uint8Array')
}

// On arrays in heap (<= 64) it's cheaper to copy into a pooled buffer than lazy-create the ArrayBuffer storage
const toBuf = (x) =>
  x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1
    ? _utils_Buffer.from(x)
    : _utils_Buffer.from(x.buffer, x.byteOffset, x.byteLength)

const _utils_E_STRING = 'Input is not a string'
const _utils_E_STRICT_UNICODE = 'Input is not well-formed Unicode'

// Input is never pooled
function fromUint8(arr, format) {
  switch (format) {
    case 'uint8':
      if (arr.constructor !== Uint8Array) throw new Error('Unexpected')
      return arr
    case 'arraybuffer':
      if (arr.byteLength !== arr.buffer.byteLength) throw new Error('Unexpected')
      return arr.buffer
    case 'buffer':
      if (arr.length <= 64) return _utils_Buffer.from(arr)
      return _utils_Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength)
  }

  throw new TypeError('Unexpected format')
}

// Input can be pooled
function fromBuffer(arr, format) {
  switch (format) {
    case 'uint8':
      // byteOffset check is slightly faster and covers most pooling, so it comes first
      if (arr.length <= 64 || arr.byteOffset !== 0 || arr.byteLength !== arr.buffer.byteLength) {
        return new Uint8Array(arr)
      }

      return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength)
    case 'arraybuffer':
      return arr.buffer.byteLength === arr.byteLength
        ? arr.buffer
        : arr.buffer.slice(arr.byteOffset, arr.byteOffset + arr.byteLength)
    case 'buffer':
      if (arr.constructor !== _utils_Buffer) throw new Error('Unexpected')
      return arr
  }

  throw new TypeError('Unexpected format')
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/platform.native.js
const { Buffer: platform_native_Buffer } = globalThis
const haveNativeBuffer = platform_native_Buffer && !platform_native_Buffer.TYPED_ARRAY_SUPPORT
const platform_native_nativeBuffer = haveNativeBuffer ? platform_native_Buffer : null
const platform_native_isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)()
const isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)()
const platform_native_isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)()

// We consider Node.js TextDecoder/TextEncoder native
// Still needed in platform.native.js as this is re-exported to platform.js
let isNative = (x) => x && (haveNativeBuffer || `${x}`.includes('[native code]'))
if (!haveNativeBuffer && isNative(() => {})) isNative = () => false // e.g. XS, we don't want false positives

const platform_native_nativeEncoder = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() =>
  isNative(globalThis.TextEncoder) ? new TextEncoder() : null)()))
const nativeDecoder = /* @__PURE__ */ (() =>
  isNative(globalThis.TextDecoder) ? new TextDecoder('utf-8', { ignoreBOM: true }) : null)()

// Actually windows-1252, compatible with ascii and latin1 decoding
// Beware that on non-latin1, i.e. on windows-1252, this is broken in ~all Node.js versions released
// in 2025 due to a regression, so we call it Latin1 as it's usable only for that
const nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  // Not all barebone engines with TextDecoder support something except utf-8, detect
  if (nativeDecoder) {
    try {
      return new TextDecoder('latin1', { ignoreBOM: true })
    } catch {}
  }

  return null
})()

function decodePartAddition(a, start, end, m) {
  let o = ''
  let i = start
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i]
    const x1 = a[i + 1]
    const x2 = a[i + 2]
    const x3 = a[i + 3]
    o += m[x0]
    o += m[x1]
    o += m[x2]
    o += m[x3]
  }

  while (i < end) o += m[a[i++]]
  return o
}

// Decoding with templates is faster on Hermes
function decodePartTemplates(a, start, end, m) {
  let o = ''
  let i = start
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i]
    const x1 = a[i + 1]
    const x2 = a[i + 2]
    const x3 = a[i + 3]
    const x4 = a[i + 4]
    const x5 = a[i + 5]
    const x6 = a[i + 6]
    const x7 = a[i + 7]
    const x8 = a[i + 8]
    const x9 = a[i + 9]
    const x10 = a[i + 10]
    const x11 = a[i + 11]
    const x12 = a[i + 12]
    const x13 = a[i + 13]
    const x14 = a[i + 14]
    const x15 = a[i + 15]
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`
  }

  while (i < end) o += m[a[i++]]
  return o
}

const decodePart = platform_native_isHermes ? decodePartTemplates : decodePartAddition
function decode2string(arr, start, end, m) {
  if (end - start > 30_000) {
    // Limit concatenation to avoid excessive GC
    // Thresholds checked on Hermes for toHex
    const concat = []
    for (let i = start; i < end; ) {
      const step = i + 500
      const iNext = step > end ? end : step
      concat.push(decodePart(arr, i, iNext, m))
      i = iNext
    }

    const res = concat.join('')
    concat.length = 0
    return res
  }

  return decodePart(arr, start, end, m)
}

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

function encodeCharcodesHermes(str, arr) {
  const length = str.length
  if (length > 64) {
    const at = str.charCodeAt.bind(str) // faster on strings from ~64 chars on Hermes, but can be 10x slower on e.g. JSC
    for (let i = 0; i < length; i++) arr[i] = at(i)
  } else {
    for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i)
  }

  return arr
}

function encodeCharcodesPure(str, arr) {
  const length = str.length
  // Can be optimized with unrolling, but this is not used on non-Hermes atm
  for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i)
  return arr
}

/* eslint-enable @exodus/mutable/no-param-reassign-prop-only */

const platform_native_encodeCharcodes = (/* unused pure expression or super */ null && (platform_native_isHermes ? encodeCharcodesHermes : encodeCharcodesPure))

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/utf16.js




const utf16_E_STRICT = 'Input is not well-formed utf16'
const isWellFormedStr = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => String.prototype.isWellFormed)()))
const toWellFormedStr = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => String.prototype.toWellFormed)()))

const replacementCodepoint = 0xff_fd
const replacementCodepointSwapped = 0xfd_ff

const to16 = (a) => new Uint16Array(a.buffer, a.byteOffset, a.byteLength / 2) // Requires checked length and alignment!

function encodeApi(str, loose, format) {
  if (typeof str !== 'string') throw new TypeError(E_STRING)
  if (format !== 'uint16' && format !== 'uint8-le' && format !== 'uint8-be') {
    throw new TypeError('Unknown format')
  }

  // On v8 and SpiderMonkey, check via isWellFormed is faster than js
  // On JSC, check during loop is faster than isWellFormed
  // If isWellFormed is available, we skip check during decoding and recheck after
  // If isWellFormed is unavailable, we check in js during decoding
  if (!loose && isWellFormedStr && !isWellFormedStr.call(str)) throw new TypeError(E_STRICT_UNICODE)
  const shouldSwap = (isLE && format === 'uint8-be') || (!isLE && format === 'uint8-le')
  const u16 = encode(str, loose, !loose && isWellFormedStr, shouldSwap)

  // Bytes are already swapped and format is already checked, we need to just cast the view
  return format === 'uint16' ? u16 : new Uint8Array(u16.buffer, u16.byteOffset, u16.byteLength)
}

const fatalLE = nativeDecoder ? new TextDecoder('utf-16le', { ignoreBOM: true, fatal: true }) : null
const looseLE = nativeDecoder ? new TextDecoder('utf-16le', { ignoreBOM: true }) : null
const fatalBE = nativeDecoder ? new TextDecoder('utf-16be', { ignoreBOM: true, fatal: true }) : null
const looseBE = nativeDecoder ? new TextDecoder('utf-16be', { ignoreBOM: true }) : null

function decodeApiDecoders(input, loose, format) {
  if (format === 'uint16') {
    if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
  } else if (format === 'uint8-le' || format === 'uint8-be') {
    _utils_assertU8(input)
    if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
  } else {
    throw new TypeError('Unknown format')
  }

  const le = format === 'uint8-le' || (format === 'uint16' && platform_native_isLE)
  return (le ? (loose ? looseLE : fatalLE) : loose ? looseBE : fatalBE).decode(input)
}

function decodeApiJS(input, loose, format) {
  let u16
  switch (format) {
    case 'uint16':
      if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
      u16 = input
      break
    case 'uint8-le':
      assertU8(input)
      if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
      u16 = to16input(input, true)
      break
    case 'uint8-be':
      assertU8(input)
      if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
      u16 = to16input(input, false)
      break
    default:
      throw new TypeError('Unknown format')
  }

  const str = decode(u16, loose, (!loose && isWellFormedStr) || (loose && toWellFormedStr))
  if (!loose && isWellFormedStr && !isWellFormedStr.call(str)) throw new TypeError(utf16_E_STRICT)
  if (loose && toWellFormedStr) return toWellFormedStr.call(str)

  return str
}

function to16input(u8, le) {
  // Assume even number of bytes
  if (le === isLE) return to16(u8.byteOffset % 2 === 0 ? u8 : Uint8Array.from(u8))
  return to16(swap16(Uint8Array.from(u8)))
}

const decode = (u16, loose = false, checked = false) => {
  if (checked || isWellFormed(u16)) return decodeUCS2(u16)
  if (!loose) throw new TypeError(utf16_E_STRICT)
  return decodeUCS2(toWellFormed(Uint16Array.from(u16))) // cloned for replacement
}

function encode(str, loose = false, checked = false, swapped = false) {
  const arr = new Uint16Array(str.length)
  if (checked) return swapped ? encodeCheckedSwapped(str, arr) : encodeChecked(str, arr)
  return swapped ? encodeUncheckedSwapped(str, arr, loose) : encodeUnchecked(str, arr, loose)
}

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

// Assumes checked length % 2 === 0, otherwise does not swap tail
function swap16(u8) {
  let i = 0
  for (const last3 = u8.length - 3; i < last3; i += 4) {
    const x0 = u8[i]
    const x1 = u8[i + 1]
    const x2 = u8[i + 2]
    const x3 = u8[i + 3]
    u8[i] = x1
    u8[i + 1] = x0
    u8[i + 2] = x3
    u8[i + 3] = x2
  }

  for (const last = u8.length - 1; i < last; i += 2) {
    const x0 = u8[i]
    const x1 = u8[i + 1]
    u8[i] = x1
    u8[i + 1] = x0
  }

  return u8
}

// Splitting paths into small functions helps (at least on SpiderMonkey)

const encodeChecked = (str, arr) => encodeCharcodes(str, arr) // Same as encodeLatin1, but with Uint16Array

function encodeCheckedSwapped(str, arr) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const x = str.charCodeAt(i)
    arr[i] = ((x & 0xff) << 8) | (x >> 8)
  }

  return arr
}

// lead: d800 - dbff, trail: dc00 - dfff

function encodeUnchecked(str, arr, loose = false) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const code = str.charCodeAt(i)
    arr[i] = code
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        arr[i] = replacementCodepoint
      } else {
        const next = str.charCodeAt(i + 1) // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          if (!loose) throw new TypeError(E_STRICT_UNICODE)
          arr[i] = replacementCodepoint
        } else {
          i++ // consume next
          arr[i] = next
        }
      }
    }
  }

  return arr
}

function encodeUncheckedSwapped(str, arr, loose = false) {
  // TODO: faster path for Hermes? See encodeCharcodes
  const length = str.length
  for (let i = 0; i < length; i++) {
    const code = str.charCodeAt(i)
    arr[i] = ((code & 0xff) << 8) | (code >> 8)
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        arr[i] = replacementCodepointSwapped
      } else {
        const next = str.charCodeAt(i + 1) // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          if (!loose) throw new TypeError(E_STRICT_UNICODE)
          arr[i] = replacementCodepointSwapped
        } else {
          i++ // consume next
          arr[i] = ((next & 0xff) << 8) | (next >> 8)
        }
      }
    }
  }

  return arr
}

// Only needed on Hermes, everything else has native impl
function toWellFormed(u16) {
  const length = u16.length
  for (let i = 0; i < length; i++) {
    const code = u16[i]
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // An unexpected trail or a lead at the very end of input
      if (code > 0xdb_ff || i + 1 >= length) {
        u16[i] = replacementCodepoint
      } else {
        const next = u16[i + 1] // Process valid pairs immediately
        if (next < 0xdc_00 || next >= 0xe0_00) {
          u16[i] = replacementCodepoint
        } else {
          i++ // consume next
        }
      }
    }
  }

  return u16
}

// Only needed on Hermes, everything else has native impl
function isWellFormed(u16) {
  const length = u16.length
  let i = 0

  const m = 0x80_00_80_00
  const l = 0xd8_00
  const h = 0xe0_00

  // Speedup with u32, by skipping to the first surrogate
  // Only implemented for aligned input for now, but almost all input is aligned (pooled Buffer or 0 offset)
  if (length > 32 && u16.byteOffset % 4 === 0) {
    const u32length = (u16.byteLength / 4) | 0
    const u32 = new Uint32Array(u16.buffer, u16.byteOffset, u32length)
    for (const last3 = u32length - 3; ; i += 4) {
      if (i >= last3) break // loop is fast enough for moving this here to be _very_ useful, likely due to array access checks
      const a = u32[i]
      const b = u32[i + 1]
      const c = u32[i + 2]
      const d = u32[i + 3]
      if (a & m || b & m || c & m || d & m) break // bitwise OR does not make this faster on Hermes
    }

    for (; i < u32length; i++) if (u32[i] & m) break
    i *= 2
  }

  // An extra loop gives ~30-40% speedup e.g. on English text without surrogates but with other symbols above 0x80_00
  for (const last3 = length - 3; ; i += 4) {
    if (i >= last3) break
    const a = u16[i]
    const b = u16[i + 1]
    const c = u16[i + 2]
    const d = u16[i + 3]
    if ((a >= l && a < h) || (b >= l && b < h) || (c >= l && c < h) || (d >= l && d < h)) break
  }

  for (; i < length; i++) {
    const code = u16[i]
    if (code >= l && code < h) {
      // An unexpected trail or a lead at the very end of input
      if (code >= 0xdc_00 || i + 1 >= length) return false
      i++ // consume next
      const next = u16[i] // Process valid pairs immediately
      if (next < 0xdc_00 || next >= h) return false
    }
  }

  return true
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/utf16.node.js




if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error('Unexpected Buffer polyfill')

const { isWellFormed: utf16_node_isWellFormed, toWellFormed: utf16_node_toWellFormed } = String.prototype
const to8 = (a) => new Uint8Array(a.buffer, a.byteOffset, a.byteLength)

// Unlike utf8, operates on Uint16Arrays by default

function utf16_node_encode(str, loose = false, format = 'uint16') {
  if (typeof str !== 'string') throw new TypeError(E_STRING)
  if (format !== 'uint16' && format !== 'uint8-le' && format !== 'uint8-be') {
    throw new TypeError('Unknown format')
  }

  if (loose) {
    str = utf16_node_toWellFormed.call(str) // Buffer doesn't do this with utf16 encoding
  } else if (!utf16_node_isWellFormed.call(str)) {
    throw new TypeError(E_STRICT_UNICODE)
  }

  const ble = Buffer.allocUnsafeSlow(str.length * 2) // non-pooled
  ble.ucs2Write(str)

  if (format === 'uint8-le') return to8(ble)
  if (format === 'uint8-be') return to8(ble.swap16())
  if (format === 'uint16') {
    const b = ble.byteOffset % 2 === 0 ? ble : Buffer.from(ble) // it should be already aligned, but just in case
    if (!isLE) b.swap16()
    return new Uint16Array(b.buffer, b.byteOffset, b.byteLength / 2)
  }

  /* c8 ignore next */
  throw new Error('Unreachable')
}

// Convert to Buffer view or a swapped Buffer copy
const swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength)
  return swap ? Buffer.from(b).swap16() : b
}

// We skip TextDecoder on Node.js, as it's is somewhy significantly slower than Buffer for utf16
// Also, it incorrectly misses replacements with Node.js is built without ICU, we fix that
function decodeNode(input, loose = false, format = 'uint16') {
  let ble
  if (format === 'uint16') {
    if (!(input instanceof Uint16Array)) throw new TypeError('Expected an Uint16Array')
    ble = swapped(input, !platform_native_isLE)
  } else if (format === 'uint8-le' || format === 'uint8-be') {
    _utils_assertU8(input)
    if (input.byteLength % 2 !== 0) throw new TypeError('Expected even number of bytes')
    ble = swapped(input, format === 'uint8-be')
  } else {
    throw new TypeError('Unknown format')
  }

  const str = ble.ucs2Slice(0, ble.byteLength)
  if (loose) return utf16_node_toWellFormed.call(str)
  if (utf16_node_isWellFormed.call(str)) return str
  throw new TypeError(utf16_E_STRICT)
}

const utf16_node_decode = isDeno ? decodeApiDecoders : decodeNode

const utf16fromString = (str, format = 'uint16') => utf16_node_encode(str, false, format)
const utf16fromStringLoose = (str, format = 'uint16') => utf16_node_encode(str, true, format)
const utf16toString = (arr, format = 'uint16') => utf16_node_decode(arr, false, format)
const utf16toStringLoose = (arr, format = 'uint16') => utf16_node_decode(arr, true, format)

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/utf8.js




const utf8_E_STRICT = 'Input is not well-formed utf8'

const replacementPoint = 0xff_fd
const shouldUseEscapePath = (/* unused pure expression or super */ null && (isHermes)) // faster only on Hermes, js path beats it on normal engines
const { decodeURIComponent: utf8_decodeURIComponent, escape: utf8_escape } = globalThis

function decodeFast(arr, loose) {
  // Fast path for ASCII prefix, this is faster than all alternatives below
  const prefix = decodeLatin1(arr, 0, asciiPrefix(arr)) // No native decoder to use, so decodeAscii is useless here
  if (prefix.length === arr.length) return prefix

  // This codepath gives a ~3x perf boost on Hermes
  if (shouldUseEscapePath && utf8_escape && utf8_decodeURIComponent) {
    const o = utf8_escape(decodeLatin1(arr, prefix.length, arr.length))
    try {
      return prefix + utf8_decodeURIComponent(o) // Latin1 to utf8
    } catch {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      // Ok, we have to use manual implementation for loose decoder
    }
  }

  return prefix + utf8_decode(arr, loose, prefix.length)
}

// https://encoding.spec.whatwg.org/#utf-8-decoder
// We are most likely in loose mode, for non-loose escape & decodeURIComponent solved everything
function utf8_decode(arr, loose, start = 0) {
  start |= 0
  const end = arr.length
  let out = ''
  const chunkSize = 0x2_00 // far below MAX_ARGUMENTS_LENGTH in npmjs.com/buffer, we use smaller chunks
  const tmpSize = Math.min(end - start, chunkSize + 1) // need 1 extra slot for last codepoint, which can be 2 charcodes
  const tmp = new Array(tmpSize).fill(0)
  let ti = 0

  for (let i = start; i < end; i++) {
    if (ti >= chunkSize) {
      tmp.length = ti // can be larger by 1 if last codepoint is two charcodes
      out += String.fromCharCode.apply(String, tmp)
      if (tmp.length <= chunkSize) tmp.push(0) // restore 1 extra slot for last codepoint
      ti = 0
    }

    const byte = arr[i]
    if (byte < 0x80) {
      tmp[ti++] = byte
      // ascii fast path is in decodeFast(), this is called only on non-ascii input
      // so we don't unroll this anymore
    } else if (byte < 0xc2) {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      tmp[ti++] = replacementPoint
    } else if (byte < 0xe0) {
      // need 1 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte1 = arr[i + 1]
      if (byte1 < 0x80 || byte1 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      tmp[ti++] = ((byte & 0x1f) << 6) | (byte1 & 0x3f)
    } else if (byte < 0xf0) {
      // need 2 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const lower = byte === 0xe0 ? 0xa0 : 0x80
      const upper = byte === 0xed ? 0x9f : 0xbf
      const byte1 = arr[i + 1]
      if (byte1 < lower || byte1 > upper) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte2 = arr[i + 1]
      if (byte2 < 0x80 || byte2 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      tmp[ti++] = ((byte & 0xf) << 12) | ((byte1 & 0x3f) << 6) | (byte2 & 0x3f)
    } else if (byte <= 0xf4) {
      // need 3 more
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const lower = byte === 0xf0 ? 0x90 : 0x80
      const upper = byte === 0xf4 ? 0x8f : 0xbf
      const byte1 = arr[i + 1]
      if (byte1 < lower || byte1 > upper) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte2 = arr[i + 1]
      if (byte2 < 0x80 || byte2 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      if (i + 1 >= end) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        break
      }

      const byte3 = arr[i + 1]
      if (byte3 < 0x80 || byte3 > 0xbf) {
        if (!loose) throw new TypeError(utf8_E_STRICT)
        tmp[ti++] = replacementPoint
        continue
      }

      i++
      const codePoint =
        ((byte & 0xf) << 18) | ((byte1 & 0x3f) << 12) | ((byte2 & 0x3f) << 6) | (byte3 & 0x3f)
      if (codePoint > 0xff_ff) {
        // split into char codes as String.fromCharCode is faster than String.fromCodePoint
        const u = codePoint - 0x1_00_00
        tmp[ti++] = 0xd8_00 + ((u >> 10) & 0x3_ff)
        tmp[ti++] = 0xdc_00 + (u & 0x3_ff)
      } else {
        tmp[ti++] = codePoint
      }
      // eslint-disable-next-line sonarjs/no-duplicated-branches
    } else {
      if (!loose) throw new TypeError(utf8_E_STRICT)
      tmp[ti++] = replacementPoint
    }
  }

  if (ti === 0) return out
  tmp.length = ti
  return out + String.fromCharCode.apply(String, tmp)
}

function utf8_encode(string, loose) {
  const length = string.length
  let small = true
  let bytes = new Uint8Array(length) // assume ascii

  let i = encodeAsciiPrefix(bytes, string)
  let p = i
  for (; i < length; i++) {
    let code = string.charCodeAt(i)
    if (code < 0x80) {
      bytes[p++] = code
      // Unroll the loop a bit for faster ops
      while (true) {
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
        i++
        if (i >= length) break
        code = string.charCodeAt(i)
        if (code >= 0x80) break
        bytes[p++] = code
      }

      if (i >= length) break
      // now, code is present and >= 0x80
    }

    if (small) {
      // TODO: use resizable array buffers? will have to return a non-resizeable one
      if (p !== i) /* c8 ignore next */ throw new Error('Unreachable') // Here, p === i (only when small is still true)
      const bytesNew = new Uint8Array(p + (length - i) * 3) // maximium can be 3x of the string length in charcodes
      bytesNew.set(bytes)
      bytes = bytesNew
      small = false
    }

    // surrogate, charcodes = [d800 + a & 3ff, dc00 + b & 3ff]; codePoint = 0x1_00_00 | (a << 10) | b
    // lead: d800 - dbff
    // trail: dc00 - dfff
    if (code >= 0xd8_00 && code < 0xe0_00) {
      // Can't be a valid trail as we already processed that below

      if (code > 0xdb_ff || i + 1 >= length) {
        // An unexpected trail or a lead at the very end of input
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        bytes[p++] = 0xef
        bytes[p++] = 0xbf
        bytes[p++] = 0xbd
        continue
      }

      const next = string.charCodeAt(i + 1) // Process valid pairs immediately
      if (next >= 0xdc_00 && next < 0xe0_00) {
        // here, codePoint is always between 0x1_00_00 and 0x11_00_00, we encode as 4 bytes
        const codePoint = (((code - 0xd8_00) << 10) | (next - 0xdc_00)) + 0x1_00_00
        bytes[p++] = (codePoint >> 18) | 0xf0
        bytes[p++] = ((codePoint >> 12) & 0x3f) | 0x80
        bytes[p++] = ((codePoint >> 6) & 0x3f) | 0x80
        bytes[p++] = (codePoint & 0x3f) | 0x80
        i++ // consume next
      } else {
        // Next is not a trail, leave next unconsumed but process unmatched lead error
        if (!loose) throw new TypeError(E_STRICT_UNICODE)
        bytes[p++] = 0xef
        bytes[p++] = 0xbf
        bytes[p++] = 0xbd
      }

      continue
    }

    // We are left with a non-pair char code above ascii, it gets encoded to 2 or 3 bytes
    if (code < 0x8_00) {
      bytes[p++] = (code >> 6) | 0xc0
      bytes[p++] = (code & 0x3f) | 0x80
    } else {
      bytes[p++] = (code >> 12) | 0xe0
      bytes[p++] = ((code >> 6) & 0x3f) | 0x80
      bytes[p++] = (code & 0x3f) | 0x80
    }
  }

  return bytes.length === p ? bytes : bytes.slice(0, p)
}

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/utf8.node.js




if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error('Unexpected Buffer polyfill')

let decoderFatal
const decoderLoose = new TextDecoder('utf-8', { ignoreBOM: true })
const { isWellFormed: utf8_node_isWellFormed } = String.prototype
const utf8_node_isDeno = !!globalThis.Deno

try {
  decoderFatal = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true })
} catch {
  // Without ICU, Node.js doesn't support fatal option for utf-8
}

function utf8_node_encode(str, loose, format) {
  if (typeof str !== 'string') throw new TypeError(_utils_E_STRING)
  const strLength = str.length
  if (strLength === 0) return new Uint8Array() // faster than Uint8Array.of
  let res
  if (strLength > 0x4_00 && !utf8_node_isDeno) {
    // Faster for large strings
    const byteLength = Buffer.byteLength(str)
    res = format === 'buffer' ? Buffer.allocUnsafe(byteLength) : Buffer.allocUnsafeSlow(byteLength)
    const written = byteLength === strLength ? res.latin1Write(str) : res.utf8Write(str)
    if (written !== byteLength) throw new Error('Failed to write all bytes') // safeguard just in case
  } else {
    res = Buffer.from(str)
  }

  // Loose and ascii do not need the check
  if (!loose && res.length !== strLength && !utf8_node_isWellFormed.call(str)) {
    throw new TypeError(_utils_E_STRICT_UNICODE)
  }

  return fromBuffer(res, format)
}

function utf8_node_decode(arr, loose = false) {
  _utils_assertU8(arr)
  const byteLength = arr.byteLength
  if (byteLength === 0) return ''
  if (byteLength > 0x6_00 && !(utf8_node_isDeno && loose) && (0,external_node_buffer_namespaceObject.isAscii)(arr)) {
    // On non-ascii strings, this loses ~10% * [relative position of the first non-ascii byte] (up to 10% total)
    // On ascii strings, this wins 1.5x on loose = false and 1.3x on loose = true
    // Only makes sense for large enough strings
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength)
    if (utf8_node_isDeno) return buf.toString() // Deno suffers from .latin1Slice
    return buf.latin1Slice(0, arr.byteLength) // .latin1Slice is faster than .asciiSlice
  }

  if (loose) return decoderLoose.decode(arr)
  if (decoderFatal) return decoderFatal.decode(arr)

  // We are in an env without native fatal decoder support (non-fixed Node.js without ICU)
  // Well, just recheck against encode if it contains replacement then, this is still faster than js impl
  const str = decoderLoose.decode(arr)
  if (str.includes('\uFFFD') && !Buffer.from(str).equals(arr)) throw new TypeError(utf8_E_STRICT)
  return str
}

const utf8fromString = (str, format = 'uint8') => utf8_node_encode(str, false, format)
const utf8fromStringLoose = (str, format = 'uint8') => utf8_node_encode(str, true, format)
const utf8toString = (arr) => utf8_node_decode(arr, false)
const utf8toStringLoose = (arr) => utf8_node_decode(arr, true)

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/latin1.js


const atob = /* @__PURE__ */ (() => globalThis.atob)()
const web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)()

// See http://stackoverflow.com/a/22747272/680742, which says that lowest limit is in Chrome, with 0xffff args
// On Hermes, actual max is 0x20_000 minus current stack depth, 1/16 of that should be safe
const maxFunctionArgs = 0x20_00

// toBase64+atob path is faster on everything where fromBase64 is fast
const useLatin1atob = web64 && atob

function latin1_asciiPrefix(arr) {
  let p = 0 // verified ascii bytes
  const length = arr.length
  // Threshold tested on Hermes (worse on <=48, better on >=52)
  // Also on v8 arrs of size <=64 might be on heap and using Uint32Array on them is unoptimal
  if (length > 64) {
    // Speedup with u32
    const u32start = (4 - (arr.byteOffset & 3)) % 4 // offset start by this many bytes for alignment
    for (; p < u32start; p++) if (arr[p] >= 0x80) return p
    const u32length = ((arr.byteLength - u32start) / 4) | 0
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length)
    let i = 0
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break // loop is fast enough for moving this here to be _very_ useful, likely due to array access checks
      const a = u32[i]
      const b = u32[i + 1]
      const c = u32[i + 2]
      const d = u32[i + 3]
      // "(a | b | c | d) & mask" is slower on Hermes though faster on v8
      if (a & 0x80_80_80_80 || b & 0x80_80_80_80 || c & 0x80_80_80_80 || d & 0x80_80_80_80) break
    }

    for (; i < u32length; p += 4, i++) if (u32[i] & 0x80_80_80_80) break
  }

  for (; p < length; p++) if (arr[p] >= 0x80) return p
  return length
}

// Capable of decoding Uint16Array to UTF-16 as well as Uint8Array to Latin-1
function latin1_decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0
  stop |= 0
  const total = stop - start
  if (total === 0) return ''

  if (
    useLatin1atob &&
    total >= 256 &&
    total < 1e8 &&
    arr.toBase64 === web64 &&
    arr.BYTES_PER_ELEMENT === 1
  ) {
    const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop)
    return atob(sliced.toBase64())
  }

  if (total > maxFunctionArgs) {
    let prefix = ''
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs)
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1))
      i = i1
    }

    return prefix
  }

  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop)
  return String.fromCharCode.apply(String, sliced)
}

// Unchecked for well-formedness, raw. Expects Uint16Array input
const latin1_decodeUCS2 =
  platform_native_nativeBuffer && platform_native_isLE && !isDeno
    ? (u16, stop = u16.length) => {
        // TODO: fast path for BE, perhaps faster path for Deno. Note that decoder replaces, this function doesn't
        if (stop > 32) return platform_native_nativeBuffer.from(u16.buffer, u16.byteOffset, stop * 2).ucs2Slice() // from 64 bytes, below are in heap
        return latin1_decodeLatin1(u16, 0, stop)
      }
    : (u16, stop = u16.length) => latin1_decodeLatin1(u16, 0, stop)

// Does not check input, uses best available method
// Building an array for this is only faster than proper string concatenation when TextDecoder or native Buffer are available
const decodeAscii = platform_native_nativeBuffer
  ? (a) =>
      // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
      a.byteLength >= 0x3_00 && !isDeno
        ? platform_native_nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) // .latin1Slice is faster than .asciiSlice
        : nativeDecoder.decode(a) // On Node.js, utf8 decoder is faster than latin1
  : nativeDecoderLatin1
    ? (a) => nativeDecoderLatin1.decode(a) // On browsers (specifically WebKit), latin1 decoder is faster than utf8
    : (a) =>
        latin1_decodeLatin1(
          a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
        )

/* eslint-disable @exodus/mutable/no-param-reassign-prop-only */

function latin1_encodeAsciiPrefix(x, s) {
  let i = 0
  for (const len3 = s.length - 3; i < len3; i += 4) {
    const x0 = s.charCodeAt(i), x1 = s.charCodeAt(i + 1), x2 = s.charCodeAt(i + 2), x3 = s.charCodeAt(i + 3) // prettier-ignore
    if ((x0 | x1 | x2 | x3) >= 128) break
    x[i] = x0
    x[i + 1] = x1
    x[i + 2] = x2
    x[i + 3] = x3
  }

  return i
}

/* eslint-enable @exodus/mutable/no-param-reassign-prop-only */

// Warning: can be used only on checked strings, converts strings to 8-bit
const encodeLatin1 = (str) => encodeCharcodes(str, new Uint8Array(str.length))

// Expects nativeEncoder to be present
const useEncodeInto = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => isHermes && nativeEncoder?.encodeInto)()))
const encodeAscii = (/* unused pure expression or super */ null && (useEncodeInto
  ? (str, ERR) => {
      // Much faster in Hermes
      const codes = new Uint8Array(str.length + 4) // overshoot by a full utf8 char
      const info = nativeEncoder.encodeInto(str, codes)
      if (info.read !== str.length || info.written !== str.length) throw new SyntaxError(ERR) // non-ascii
      return codes.subarray(0, str.length)
    }
  : nativeBuffer
    ? (str, ERR) => {
        // TextEncoder is slow on Node.js 24 / 25 (was ok on 22)
        // Node.js Buffer.from always returns 8-byte aligned allocations, this is safe for e.g. conversion to Uint32Array
        const codes = nativeBuffer.from(str, 'utf8') // ascii/latin1 coerces, we need to check
        if (codes.length !== str.length) throw new SyntaxError(ERR) // non-ascii
        return new Uint8Array(codes.buffer, codes.byteOffset, codes.byteLength)
      }
    : (str, ERR) => {
        const codes = nativeEncoder.encode(str)
        if (codes.length !== str.length) throw new SyntaxError(ERR) // non-ascii
        return codes
      }))

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/single-byte.encodings.js
// See tests/encoding/fixtures/single-byte/dump.js for generator

const r = 0xff_fd

/* eslint-disable unicorn/numeric-separators-style, @exodus/export-default/named */

// Common ranges

// prettier-ignore
const i2 = [189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
// prettier-ignore
const iB = [[58,3424],[4,r],[29,3424],[4,r]]
const i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97]
const w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103]
const w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103]
// prettier-ignore
const w7 = [64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
const w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061]
// prettier-ignore
const k8b = [-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
// prettier-ignore
const k8a = [9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]

// prettier-ignore
const maps = {
  ibm866: [[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
  'koi8-u': [...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],
  'koi8-r': [...k8a,[15,9391],846,[11,9390],...k8b],
  macintosh: [68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
  'x-mac-cyrillic': [[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
  'windows-874': [8236,[4],8097,[11],...w8,[9],...iB],
}

// windows-1250 - windows-1258
// prettier-ignore
;[
  [...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...i2],
  [898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],
  [...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],
  [8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],
  [...w2,214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],
  [...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],
  [8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],
  [...w1,0,8110,0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],
  [...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109],
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m
});

// iso-8859-1 - iso-8859-16
// prettier-ignore
;[
  [], // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],
  [133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],
  [99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],
  [[12,864],0,[66,864],8230,[12,864],-86,864,864],
  [[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],
  [8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],
  [r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,7953,r],
  i9, // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],
  iB, // non-WHATWG, which maps iso-8859-11 to windows-874
  null, // no 12
  [8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],
  [7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],
  [[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],
  [99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285],
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m]
});

/* harmony default export */ const single_byte_encodings = (maps);

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/single-byte.js




const single_byte_E_STRICT = 'Input is not well-formed for this encoding'
const xUserDefined = 'x-user-defined'
const iso8i = 'iso-8859-8-i'

const assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings, encoding) || encoding === xUserDefined || encoding === iso8i) return
  throw new RangeError('Unsupported encoding')
}

const single_byte_r = 0xff_fd

function getEncoding(encoding) {
  assertEncoding(encoding)
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 0xf7_80 + i)
  if (encoding === iso8i) encoding = 'iso-8859-8'
  const enc = single_byte_encodings[encoding]
  const deltas = enc.flatMap((x) => (Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x))
  return deltas.map((x, i) => (x === single_byte_r ? x : x + 128 + i))
}

const mappers = new Map()
const decoders = new Map()
const encmaps = new Map()

// Used only on Node.js, no reason to optimize for anything else
// E.g. avoiding .from and filling zero-initialized arr manually is faster on Hermes, but we avoid this codepath on Hermes completely
function encodingMapper(encoding) {
  const cached = mappers.get(encoding)
  if (cached) return cached

  const codes = getEncoding(encoding)
  const incomplete = codes.includes(single_byte_r)
  let map
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i) => i) // Unicode subset
      map.set(Uint16Array.from(codes), 128)
    }

    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start)) // copy to modify in-place, also those are 16-bit now
    let i = 0
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]]
      o[i + 1] = map[o[i + 1]]
      o[i + 2] = map[o[i + 2]]
      o[i + 3] = map[o[i + 3]]
      o[i + 4] = map[o[i + 4]]
      o[i + 5] = map[o[i + 5]]
      o[i + 6] = map[o[i + 6]]
      o[i + 7] = map[o[i + 7]]
    }

    for (const end = o.length; i < end; i++) o[i] = map[o[i]]
    return o
  }

  mappers.set(encoding, { mapper, incomplete })
  return { mapper, incomplete }
}

function encodingDecoder(encoding) {
  const cached = decoders.get(encoding)
  if (cached) return cached
  const isLatin1 = encoding === 'iso-8859-1'
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => latin1_decodeLatin1(arr) // native decoder is faster for ascii below

  let strings
  const codes = getEncoding(encoding)
  const incomplete = codes.includes(single_byte_r)
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes)
      while (allCodes.length < 256) allCodes.push(allCodes.length)
      strings = allCodes.map((c) => String.fromCharCode(c))
    }

    const prefixLen = latin1_asciiPrefix(arr)
    if (prefixLen === arr.length) return decodeAscii(arr)
    if (isLatin1) return latin1_decodeLatin1(arr) // TODO: check if decodeAscii with subarray is faster for small prefixes too
    const prefix = latin1_decodeLatin1(arr, 0, prefixLen) // TODO: check if decodeAscii with subarray is faster for small prefixes too
    const suffix = decode2string(arr, prefix.length, arr.length, strings)
    if (!loose && incomplete && suffix.includes('\uFFFD')) throw new TypeError(single_byte_E_STRICT)
    return prefix + suffix
  }

  decoders.set(encoding, decoder)
  return decoder
}

function single_byte_encodeMap(encoding) {
  const cached = encmaps.get(encoding)
  if (cached) return cached

  const codes = getEncoding(encoding)
  let max = 128
  while (codes.length < 128) codes.push(128 + codes.length)
  for (const code of codes) if (code > max && code !== single_byte_r) max = code
  const map = new Uint8Array(max + 1) // < 10 KiB for all except macintosh, 63 KiB for macintosh
  for (let i = 0; i < 128; i++) {
    map[i] = i
    if (codes[i] !== single_byte_r) map[codes[i]] = 128 + i
  }

  encmaps.set(encoding, map)
  return map
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/single-byte.node.js






function latin1Prefix(arr, start) {
  let p = start | 0
  const length = arr.length
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 0xe0) === 0x80) return p
    if ((arr[p + 1] & 0xe0) === 0x80) return p + 1
    if ((arr[p + 2] & 0xe0) === 0x80) return p + 2
    if ((arr[p + 3] & 0xe0) === 0x80) return p + 3
  }

  for (; p < length; p++) {
    if ((arr[p] & 0xe0) === 0x80) return p
  }

  return length
}

function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== 'boolean') throw new TypeError('loose option should be boolean')
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding) // asserts
    return (arr) => {
      _utils_assertU8(arr)
      if (arr.byteLength === 0) return ''
      if ((0,external_node_buffer_namespaceObject.isAscii)(arr)) return toBuf(arr).toString()
      return jsDecoder(arr, loose) // somewhy faster on Deno anyway, TODO: optimize?
    }
  }

  const isLatin1 = encoding === 'iso-8859-1'
  const latin1path = encoding === 'windows-1252'
  const { incomplete, mapper } = encodingMapper(encoding) // asserts
  return (arr) => {
    _utils_assertU8(arr)
    if (arr.byteLength === 0) return ''
    if (isLatin1 || (0,external_node_buffer_namespaceObject.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength) // .latin1Slice is faster than .asciiSlice

    // Node.js TextDecoder is broken, so we can't use it. It's also slow anyway

    let prefixBytes = latin1_asciiPrefix(arr)
    let prefix = ''
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes)
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes) // .latin1Slice is faster than .asciiSlice
      if (prefixBytes === arr.length) return prefix
    }

    const b = toBuf(mapper(arr, prefix.length)) // prefix.length can mismatch prefixBytes
    if (!platform_native_isLE) b.swap16()
    const suffix = b.ucs2Slice(0, b.byteLength)
    if (!loose && incomplete && suffix.includes('\uFFFD')) throw new TypeError(single_byte_E_STRICT)
    return prefix + suffix
  }
}

const NON_LATIN = /[^\x00-\xFF]/ // eslint-disable-line no-control-regex

function single_byte_node_encode(s, m) {
  const len = s.length
  let i = 0
  const b = Buffer.from(s, 'utf-16le') // aligned
  if (!isLE) b.swap16()
  const x = new Uint16Array(b.buffer, b.byteOffset, b.byteLength / 2)
  for (const len3 = len - 3; i < len3; i += 4) {
    const x0 = x[i], x1 = x[i + 1], x2 = x[i + 2], x3 = x[i + 3] // prettier-ignore
    const c0 = m[x0], c1 = m[x1], c2 = m[x2], c3 = m[x3] // prettier-ignore
    if (!(c0 && c1 && c2 && c3) && ((!c0 && x0) || (!c1 && x1) || (!c2 && x2) || (!c3 && x3))) return null // prettier-ignore
    x[i] = c0
    x[i + 1] = c1
    x[i + 2] = c2
    x[i + 3] = c3
  }

  for (; i < len; i++) {
    const x0 = x[i]
    const c0 = m[x0]
    if (!c0 && x0) return null
    x[i] = c0
  }

  return new Uint8Array(x)
}

function single_byte_node_latin1fromString(s) {
  if (typeof s !== 'string') throw new TypeError(E_STRING)
  if (NON_LATIN.test(s)) throw new TypeError(E_STRICT)
  const ab = new ArrayBuffer(s.length)
  Buffer.from(ab).latin1Write(s)
  return new Uint8Array(ab)
}

function createSinglebyteEncoder(encoding, { mode = 'fatal' } = {}) {
  // TODO: replacement, truncate (replacement will need varying length)
  if (mode !== 'fatal') throw new Error('Unsupported mode')
  if (encoding === 'iso-8859-1') return single_byte_node_latin1fromString
  const m = encodeMap(encoding) // asserts

  return (s) => {
    if (typeof s !== 'string') throw new TypeError(E_STRING)

    // Instead of an ASCII regex check, encode optimistically - this is faster
    // Check for 8-bit string with a regex though, this is instant on 8-bit strings so doesn't hurt the ASCII fast path
    if (!NON_LATIN.test(s)) {
      const byteLength = Buffer.byteLength(s)
      // ascii/latin1 coerces, we need to check
      if (byteLength === s.length) {
        const ab = new ArrayBuffer(byteLength)
        Buffer.from(ab).latin1Write(s)
        return new Uint8Array(ab)
      }
    }

    const res = single_byte_node_encode(s, m)
    if (!res) throw new TypeError(E_STRICT)
    return res
  }
}

const single_byte_node_latin1toString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteDecoder('iso-8859-1')))
const windows1252toString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteDecoder('windows-1252')))
const windows1252fromString = /* @__PURE__ */ (/* unused pure expression or super */ null && (createSinglebyteEncoder('windows-1252')))

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.labels.js
// See https://encoding.spec.whatwg.org/#names-and-labels

/* eslint-disable @exodus/export-default/named */
// prettier-ignore
const labels = {
  'utf-8': ['unicode-1-1-utf-8', 'unicode11utf8', 'unicode20utf8', 'utf8', 'x-unicode20utf8'],
  'utf-16be': ['unicodefffe'],
  'utf-16le': ['csunicode', 'iso-10646-ucs-2', 'ucs-2', 'unicode', 'unicodefeff', 'utf-16'],
  'iso-8859-2': ['iso-ir-101'],
  'iso-8859-3': ['iso-ir-109'],
  'iso-8859-4': ['iso-ir-110'],
  'iso-8859-5': ['csisolatincyrillic', 'cyrillic', 'iso-ir-144'],
  'iso-8859-6': ['arabic', 'asmo-708', 'csiso88596e', 'csiso88596i', 'csisolatinarabic', 'ecma-114', 'iso-8859-6-e', 'iso-8859-6-i', 'iso-ir-127'],
  'iso-8859-7': ['csisolatingreek', 'ecma-118', 'elot_928', 'greek', 'greek8', 'iso-ir-126', 'sun_eu_greek'],
  'iso-8859-8': ['csiso88598e', 'csisolatinhebrew', 'hebrew', 'iso-8859-8-e', 'iso-ir-138', 'visual'],
  'iso-8859-8-i': ['csiso88598i', 'logical'],
  'iso-8859-16': [],
  'koi8-r': ['cskoi8r', 'koi', 'koi8', 'koi8_r'],
  'koi8-u': ['koi8-ru'],
  'windows-874': ['dos-874', 'iso-8859-11', 'iso8859-11', 'iso885911', 'tis-620'],
  ibm866: ['866', 'cp866', 'csibm866'],
  'x-mac-cyrillic': ['x-mac-ukrainian'],
  macintosh: ['csmacintosh', 'mac', 'x-mac-roman'],
  gbk: ['chinese', 'csgb2312', 'csiso58gb231280', 'gb2312', 'gb_2312', 'gb_2312-80', 'iso-ir-58', 'x-gbk'],
  gb18030: [],
  big5: ['big5-hkscs', 'cn-big5', 'csbig5', 'x-x-big5'],
  'euc-jp': ['cseucpkdfmtjapanese', 'x-euc-jp'],
  shift_jis: ['csshiftjis', 'ms932', 'ms_kanji', 'shift-jis', 'sjis', 'windows-31j', 'x-sjis'],
  'euc-kr': ['cseuckr', 'csksc56011987', 'iso-ir-149', 'korean', 'ks_c_5601-1987', 'ks_c_5601-1989', 'ksc5601', 'ksc_5601', 'windows-949'],
  'iso-2022-jp': ['csiso2022jp'],
  replacement: ['csiso2022kr', 'hz-gb-2312', 'iso-2022-cn', 'iso-2022-cn-ext', 'iso-2022-kr'],
  'x-user-defined': [],
}

for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`]
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`)
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`)
// prettier-ignore
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`)
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`)
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`]

// prettier-ignore
labels['windows-1252'].push('ansi_x3.4-1968', 'ascii', 'cp819', 'csisolatin1', 'ibm819', 'iso-8859-1', 'iso-ir-100', 'iso8859-1', 'iso88591', 'iso_8859-1', 'iso_8859-1:1987', 'l1', 'latin1', 'us-ascii')
// prettier-ignore
labels['windows-1254'].push('csisolatin5', 'iso-8859-9', 'iso-ir-148', 'iso8859-9', 'iso88599', 'iso_8859-9', 'iso_8859-9:1989', 'l5', 'latin5')
labels['iso-8859-10'].push('csisolatin6', 'iso-ir-157', 'l6', 'latin6')
labels['iso-8859-15'].push('csisolatin9', 'iso_8859-15', 'l9')

/* harmony default export */ const encoding_labels = (labels);

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function encoding_api_fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = encoding_api_fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.util.js
// Get a number of last bytes in an Uint8Array `u` ending at `len` that don't
// form a codepoint yet, but can be a part of a single codepoint on more data
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case 'utf-8': {
      // 0-3
      let p = 0
      while (p < 2 && p < len && (u[len - p - 1] & 0xc0) === 0x80) p++ // go back 0-2 trailing bytes
      if (p === len) return 0 // no space for lead
      const l = u[len - p - 1]
      if (l < 0xc2 || l > 0xf4) return 0 // not a lead
      if (p === 0) return 1 // nothing to recheck, we have only lead, return it. 2-byte must return here
      if (l < 0xe0 || (l < 0xf0 && p >= 2)) return 0 // 2-byte, or 3-byte or less and we already have 2 trailing
      const lower = l === 0xf0 ? 0x90 : l === 0xe0 ? 0xa0 : 0x80
      const upper = l === 0xf4 ? 0x8f : l === 0xed ? 0x9f : 0xbf
      const n = u[len - p]
      return n >= lower && n <= upper ? p + 1 : 0
    }

    case 'utf-16le':
    case 'utf-16be': {
      // 0-3
      const p = len % 2 // uneven byte length adds 1
      if (len < 2) return p
      const l = len - p - 1
      const last = enc === 'utf-16le' ? (u[l] << 8) ^ u[l - 1] : (u[l - 1] << 8) ^ u[l]
      return last >= 0xd8_00 && last < 0xdc_00 ? p + 2 : p // lone lead adds 2
    }
  }

  throw new Error('Unsupported encoding')
}

// Merge prefix `chunk` with `u` and return new combined prefix
// For u.length < 3, fully consumes u and can return unfinished data,
// otherwise returns a prefix with no unfinished bytes
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk
  const cl = chunk.length
  if (u.length < 3) {
    // No reason to bruteforce offsets, also it's possible this doesn't yet end the sequence
    const a = new Uint8Array(cl + u.length)
    a.set(chunk)
    a.set(u, cl)
    return a
  }

  // Slice off a small portion of u into prefix chunk so we can decode them separately without extending array size
  const t = new Uint8Array(cl + 3) // We have 1-3 bytes and need 1-3 more bytes
  t.set(chunk)
  t.set(u.subarray(0, 3), cl)

  // Stop at the first offset where unfinished bytes reaches 0 or fits into u
  // If that doesn't happen (u too short), just concat chunk and u completely (above)
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc) // 0-3
    if (unfinished <= i) {
      // Always reachable at 3, but we still need 'unfinished' value for it
      const add = i - unfinished // 0-3
      return add > 0 ? t.subarray(0, cl + add) : chunk
    }
  }

  // Unreachable
}

;// CONCATENATED MODULE: ./node_modules/@exodus/bytes/fallback/encoding.js
// We can't return native TextDecoder if it's present, as Node.js one is broken on windows-1252 and we fix that
// We are also faster than Node.js built-in on both TextEncoder and TextDecoder










const E_ENCODING = 'Unknown encoding'
const E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
const E_OPTIONS = 'The "options" argument must be of type object'
const replacementChar = '\uFFFD'
const multibyteSet = new Set(['big5', 'euc-kr', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'gbk', 'gb18030']) // prettier-ignore
let createMultibyteDecoder, multibyteEncoder

let labelsMap
// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
// https://encoding.spec.whatwg.org/#names-and-labels
function normalizeEncoding(label) {
  // fast path
  if (label === 'utf-8' || label === 'utf8' || label === 'UTF-8' || label === 'UTF8') return 'utf-8'
  if (label === 'windows-1252' || label === 'ascii' || label === 'latin1') return 'windows-1252'
  // full map
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null // must be ASCII (with ASCII whitespace)
  const low = `${label}`.trim().toLowerCase()
  if (Object.hasOwn(encoding_labels, low)) return low
  if (!labelsMap) {
    labelsMap = new Map()
    for (const [name, aliases] of Object.entries(encoding_labels)) {
      for (const alias of aliases) labelsMap.set(alias, name)
    }
  }

  const mapped = labelsMap.get(low)
  if (mapped) return mapped
  return null
}

const uppercasePrefixes = new Set(['utf', 'iso', 'koi', 'euc', 'ibm', 'gbk'])

// Unlike normalizeEncoding, case-sensitive
// https://encoding.spec.whatwg.org/#names-and-labels
function labelToName(label) {
  const enc = normalizeEncoding(label)
  if (enc === 'utf-8') return 'UTF-8' // fast path
  if (!enc) return enc
  if (uppercasePrefixes.has(enc.slice(0, 3))) return enc.toUpperCase()
  if (enc === 'big5') return 'Big5'
  if (enc === 'shift_jis') return 'Shift_JIS'
  return enc
}

const isMultibyte = (enc) => multibyteSet.has(enc)
function setMultibyte(createDecoder, createEncoder) {
  createMultibyteDecoder = createDecoder
  multibyteEncoder = createEncoder
}

function getMultibyteEncoder() {
  if (!multibyteEncoder) throw new Error(E_MULTI)
  return multibyteEncoder
}

const encoding_define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false })

function isAnyUint8Array(x) {
  if (x instanceof Uint8Array) return true
  if (!x || !ArrayBuffer.isView(x) || x.BYTES_PER_ELEMENT !== 1) return false
  return Object.prototype.toString.call(x) === '[object Uint8Array]'
}

function unicodeDecoder(encoding, loose) {
  if (encoding === 'utf-8') return loose ? utf8toStringLoose : utf8toString // likely
  const form = encoding === 'utf-16le' ? 'uint8-le' : 'uint8-be'
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form)
}

class encoding_TextDecoder {
  #decode
  #unicode
  #multibyte
  #chunk
  #canBOM

  constructor(encoding = 'utf-8', options = {}) {
    if (typeof options !== 'object') throw new TypeError(E_OPTIONS)
    const enc = normalizeEncoding(encoding)
    if (!enc || enc === 'replacement') throw new RangeError(E_ENCODING)
    encoding_define(this, 'encoding', enc)
    encoding_define(this, 'fatal', !!options.fatal)
    encoding_define(this, 'ignoreBOM', !!options.ignoreBOM)
    this.#unicode = enc === 'utf-8' || enc === 'utf-16le' || enc === 'utf-16be'
    this.#multibyte = !this.#unicode && isMultibyte(enc)
    this.#canBOM = this.#unicode && !this.ignoreBOM
  }

  get [Symbol.toStringTag]() {
    return 'TextDecoder'
  }

  decode(input, options = {}) {
    if (typeof options !== 'object') throw new TypeError(E_OPTIONS)
    const stream = !!options.stream
    let u = input === undefined ? new Uint8Array() : encoding_api_fromSource(input)
    const empty = u.length === 0 // also can't be streaming after next line
    if (empty && stream) return '' // no state change

    if (this.#unicode) {
      let prefix
      if (this.#chunk) {
        const merged = mergePrefix(u, this.#chunk, this.encoding)
        if (u.length < 3) {
          u = merged // might be unfinished, but fully consumed old u
        } else {
          prefix = merged // stops at complete chunk
          const add = prefix.length - this.#chunk.length
          if (add > 0) u = u.subarray(add)
        }

        this.#chunk = null
      } else if (empty) {
        this.#canBOM = !this.ignoreBOM // not streaming
        return ''
      }

      // For non-stream utf-8 we don't have to do this as it matches utf8toStringLoose already
      // For non-stream loose utf-16 we still have to do this as this API supports uneven byteLength unlike utf16toStringLoose
      let suffix = ''
      if (stream || (!this.fatal && this.encoding !== 'utf-8')) {
        const trail = unfinishedBytes(u, u.byteLength, this.encoding)
        if (trail > 0) {
          if (stream) {
            this.#chunk = Uint8Array.from(u.subarray(-trail)) // copy
          } else {
            // non-fatal mode as already checked
            suffix = replacementChar
          }

          u = u.subarray(0, -trail)
        }
      }

      let seenBOM = false
      if (this.#canBOM) {
        const bom = this.#findBom(prefix ?? u)
        if (bom) {
          seenBOM = true
          if (prefix) {
            prefix = prefix.subarray(bom)
          } else {
            u = u.subarray(bom)
          }
        }
      } else if (!stream && !this.ignoreBOM) {
        this.#canBOM = true
      }

      if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal)
      try {
        const res = (prefix ? this.#decode(prefix) : '') + this.#decode(u) + suffix
        // "BOM seen" is set on the current decode call only if it did not error, in "serialize I/O queue" after decoding
        if (stream && (seenBOM || res.length > 0)) this.#canBOM = false
        return res
      } catch (err) {
        this.#chunk = null // reset unfinished chunk on errors
        // The correct way per spec seems to be not destroying the decoder state (aka BOM here) in stream mode
        // See also multi-byte.js
        throw err
      }

      // eslint-disable-next-line no-else-return
    } else if (this.#multibyte) {
      if (!createMultibyteDecoder) throw new Error(E_MULTI)
      if (!this.#decode) this.#decode = createMultibyteDecoder(this.encoding, !this.fatal) // can contain state!
      return this.#decode(u, stream)
    } else {
      if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal)
      return this.#decode(u)
    }
  }

  #findBom(u) {
    switch (this.encoding) {
      case 'utf-8':
        return u.byteLength >= 3 && u[0] === 0xef && u[1] === 0xbb && u[2] === 0xbf ? 3 : 0
      case 'utf-16le':
        return u.byteLength >= 2 && u[0] === 0xff && u[1] === 0xfe ? 2 : 0
      case 'utf-16be':
        return u.byteLength >= 2 && u[0] === 0xfe && u[1] === 0xff ? 2 : 0
    }

    /* c8 ignore next */
    throw new Error('Unreachable')
  }
}

class encoding_TextEncoder {
  constructor() {
    encoding_define(this, 'encoding', 'utf-8')
  }

  get [Symbol.toStringTag]() {
    return 'TextEncoder'
  }

  encode(str = '') {
    if (typeof str !== 'string') str = `${str}`
    return utf8fromStringLoose(str) // non-pooled
  }

  encodeInto(str, target) {
    if (typeof str !== 'string') str = `${str}`
    if (!isAnyUint8Array(target)) throw new TypeError('Target must be an Uint8Array')
    if (target.buffer.detached) return { read: 0, written: 0 } // Until https://github.com/whatwg/encoding/issues/324 is resolved

    const tlen = target.length
    if (tlen < str.length) str = str.slice(0, tlen)
    let u8 = utf8fromStringLoose(str)
    let read
    if (tlen >= u8.length) {
      read = str.length
    } else if (u8.length === str.length) {
      if (u8.length > tlen) u8 = u8.subarray(0, tlen) // ascii can be truncated
      read = u8.length
    } else {
      u8 = u8.subarray(0, tlen)
      const unfinished = unfinishedBytes(u8, u8.length, 'utf-8')
      if (unfinished > 0) u8 = u8.subarray(0, u8.length - unfinished)

      // We can do this because loose str -> u8 -> str preserves length, unlike loose u8 -> str -> u8
      // Each unpaired surrogate (1 charcode) is replaced with a single charcode
      read = utf8toStringLoose(u8).length // FIXME: Converting back is very inefficient
    }

    try {
      target.set(u8)
    } catch {
      return { read: 0, written: 0 } // see above, likely detached but no .detached property support
    }

    return { read, written: u8.length }
  }
}

const E_NO_STREAMS = 'TransformStream global not present in the environment'

// https://encoding.spec.whatwg.org/#interface-textdecoderstream
class TextDecoderStream {
  constructor(encoding = 'utf-8', options = {}) {
    if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS)
    const decoder = new encoding_TextDecoder(encoding, options)
    const transform = new TransformStream({
      transform: (chunk, controller) => {
        const value = decoder.decode(encoding_api_fromSource(chunk), { stream: true })
        if (value) controller.enqueue(value)
      },
      flush: (controller) => {
        // https://streams.spec.whatwg.org/#dom-transformer-flush
        const value = decoder.decode()
        if (value) controller.enqueue(value)
        // No need to call .terminate() (Node.js is wrong)
      },
    })

    encoding_define(this, 'encoding', decoder.encoding)
    encoding_define(this, 'fatal', decoder.fatal)
    encoding_define(this, 'ignoreBOM', decoder.ignoreBOM)
    encoding_define(this, 'readable', transform.readable)
    encoding_define(this, 'writable', transform.writable)
  }

  get [Symbol.toStringTag]() {
    return 'TextDecoderStream'
  }
}

// https://encoding.spec.whatwg.org/#interface-textencoderstream
// Only UTF-8 per spec
class TextEncoderStream {
  constructor() {
    if (!globalThis.TransformStream) throw new Error(E_NO_STREAMS)
    let lead
    const transform = new TransformStream({
      // https://encoding.spec.whatwg.org/#encode-and-enqueue-a-chunk
      // Not identical in code, but reuses loose mode to have identical behavior
      transform: (chunk, controller) => {
        let s = String(chunk) // DOMString, might contain unpaired surrogates
        if (s.length === 0) return
        if (lead) {
          s = lead + s
          lead = null
        }

        const last = s.charCodeAt(s.length - 1) // Can't come from previous lead due to length check
        if ((last & 0xfc_00) === 0xd8_00) {
          lead = s[s.length - 1]
          s = s.slice(0, -1)
        }

        if (s) controller.enqueue(utf8fromStringLoose(s))
      },
      // https://encoding.spec.whatwg.org/#encode-and-flush
      flush: (controller) => {
        if (lead) controller.enqueue(Uint8Array.of(0xef, 0xbf, 0xbd))
      },
    })

    encoding_define(this, 'encoding', 'utf-8')
    encoding_define(this, 'readable', transform.readable)
    encoding_define(this, 'writable', transform.writable)
  }

  get [Symbol.toStringTag]() {
    return 'TextEncoderStream'
  }
}

// https://encoding.spec.whatwg.org/#decode
// Warning: encoding sniffed from BOM takes preference over the supplied one
// Warning: lossy, performs replacement, no option of throwing
// Completely ignores encoding and even skips validation when BOM is found
// Unlike TextDecoder public API, additionally supports 'replacement' encoding
function legacyHookDecode(input, fallbackEncoding = 'utf-8') {
  let u8 = encoding_api_fromSource(input)
  const bomEncoding = getBOMEncoding(u8)
  if (bomEncoding) u8 = u8.subarray(bomEncoding === 'utf-8' ? 3 : 2)
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding) // "the byte order mark is more authoritative than anything else"

  if (enc === 'utf-8') return utf8toStringLoose(u8)
  if (enc === 'utf-16le' || enc === 'utf-16be') {
    let suffix = ''
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc))
    }

    return utf16toStringLoose(u8, enc === 'utf-16le' ? 'uint8-le' : 'uint8-be') + suffix
  }

  if (!Object.hasOwn(encoding_labels, enc)) throw new RangeError(E_ENCODING)

  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI)
    return createMultibyteDecoder(enc, true)(u8)
  }

  // https://encoding.spec.whatwg.org/#replacement-decoder
  // On non-streaming non-fatal case, it just replaces any non-empty input with a single replacement char
  if (enc === 'replacement') return input.byteLength > 0 ? replacementChar : ''

  return createSinglebyteDecoder(enc, true)(u8)
}

function isomorphicDecode(input) {
  return latin1toString(fromSource(input))
}

function isomorphicEncode(str) {
  return latin1fromString(str)
}

;// CONCATENATED MODULE: ./.build/host/text.js

/** The Encoding Standard's "decode": UTF-8, unless a byte-order mark says UTF-16. */
const text_decode = legacyHookDecode;
/** For a file that is only read: each kind of line ending becomes a line feed. */
function decodeText(bytes) {
    return text_decode(bytes).replace(/\r\n?/g, '\n');
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/policy/shape.js
// The parts that the schema is made of. Each reads a value leniently, keeps its line, and describes itself as JSON Schema.


/** Stops the reading of one value, or of a whole file. */
class Unreadable extends Error {
    note;
    constructor(note) {
        super(note.seen);
        this.note = note;
    }
}
/** In a list, the tier's default. It stays in the settings where the default holds more than entries can say. */
const DEFAULT = '@default';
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
function isBlank(written) {
    return written.kind === 'text' && written.text.trim() === '';
}
function itemsOf(written) {
    return written.kind === 'list' ? written.items : [written];
}
function wrongKind(written, expected) {
    const found = written.kind === 'text' ? shape_quote(written.text) : `a ${written.kind}`;
    return {
        line: written.line,
        seen: `expected ${expected}, but found ${isBlank(written) ? 'nothing' : found}`,
        fix: `Write ${expected} here, and check the indentation.`,
    };
}
function rejected(word, { cause, fix }) {
    return { seen: `${shape_quote(word)} ${cause}`, fix };
}
/** Puts notes below the keys of `path`, and on `line` unless they have one. */
function placed(notify, line, ...path) {
    return (note) => {
        notify({ ...note, line: note.line ?? line, path: [...path, ...(note.path ?? [])] });
    };
}
/** Gives undefined if `read` notes an error or throws `Unreadable`. `isValid` says that it has noted none so far. */
function checked(outer, read) {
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
        if (!(error instanceof Unreadable))
            throw error;
        outer(error.note);
        return undefined;
    }
}
function shape(json, read) {
    return {
        json,
        read: (written, notify) => checked(placed(notify, written.line), (...rest) => read(written, ...rest)),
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
function chooseFrom(word, candidates) {
    const guess = nearest(word, candidates);
    const choices = `Use one of: ${candidates.slice(0, 30).join(', ')}.`;
    return guess ? `Did you mean \`${guess}\`? ${choices}` : choices;
}
function scalar(expected, parse, json) {
    return shape(json, (written) => {
        if (written.kind !== 'text' || isBlank(written))
            throw new Unreadable(wrongKind(written, expected));
        const word = written.text.trim();
        const value = parse(word);
        if (value instanceof Rejection)
            throw new Unreadable(rejected(word, value));
        return value;
    });
}
function oneOf(words) {
    return (word) => words.find((known) => known === word.toLowerCase()) ??
        new Rejection('is not a known value', chooseFrom(word, words));
}
function keyword(words) {
    return scalar(`one of ${words.join(', ')}`, oneOf(words), { enum: words });
}
const TRUTHS = { true: true, yes: true, on: true, false: false, no: false, off: false };
function switchOf(values, expected, fix) {
    const known = new Map(Object.entries(values));
    const parse = (word) => known.get(word.toLowerCase()) ?? new Rejection('is not a boolean', fix);
    return scalar(expected, parse, { anyOf: [{ type: 'boolean' }, { enum: [...known.keys()] }] });
}
const flag = switchOf(TRUTHS, 'true or false', 'Use `true` or `false`.');
const flagOrStop = switchOf({ ...TRUTHS, stop: 'stop' }, 'true, false or stop', 'Use `true`, `false` or `stop`.');
function shape_text(parse = (word) => word) {
    return scalar('one value', parse, { type: ['string', 'number'] });
}
/** Reads a map whose keys ignore letter case. */
function readMap(written, notify, shapeOf) {
    if (isBlank(written))
        return {};
    if (written.kind !== 'map')
        throw new Unreadable(wrongKind(written, '`key: value` pairs'));
    const values = new Map();
    for (const { key: spelt, line, value } of written.entries) {
        const key = spelt.toLowerCase();
        const inner = values.has(key) ? new Rejection('is set twice', 'Merge the two.') : shapeOf(key);
        if (inner instanceof Rejection)
            notify({ line, ...rejected(spelt, inner) });
        values.set(key, inner instanceof Rejection ? undefined : inner.read(value, placed(notify, line, key)));
    }
    return Object.fromEntries(values);
}
/** A map with fixed keys. `misplaced` has advice for keys that belong somewhere else. */
function mapping(fields, required, misplaced) {
    const shapes = new Map(Object.entries(fields));
    const shapeOf = (key) => shapes.get(key) ??
        new Rejection('is not a known key', misplaced?.(key) ?? chooseFrom(key, [...shapes.keys()]));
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
        throw new Unreadable({
            seen: `there are ${count} names, and the limit is ${MAX_KEYS}`,
            fix: 'Merge some.',
        });
    });
}
/** A list of maps. One map alone is a list of one. */
function sequence(each) {
    return shape({ anyOf: [{ type: ['array', 'null'], items: each.json }, each.json] }, (written, notify) => isBlank(written) ? [] : itemsOf(written).flatMap((item) => each.read(item, notify) ?? []));
}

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
    return cause && fix ? new Rejection(cause, fix) : undefined;
}
/** By the time an action sees an input, YAML has joined a folded list into one line, comments and all. */
function checkComments(comments, listed, isOneLine, options, notify) {
    const { parse, resembles } = options;
    if (!isOneLine && !resembles)
        return;
    const kept = new Set(listed.flatMap(({ text }) => [text, text.replace(/:443$/, '')]));
    const isLost = (word) => !kept.has(word) && (resembles?.(word) ?? true) && !(parse(word) instanceof Rejection);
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
        const entry = parsed instanceof Rejection ? parsed : (strayIn(text) ?? parsed);
        const key = JSON.stringify(entry);
        if (entry instanceof Rejection) {
            notify({ line, ...rejected(text, entry) });
        }
        else if (!entries.has(key)) {
            entries.set(key, entry);
            advise?.(entry, placed(notify, line));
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
        const words = itemsOf(written).flatMap((part) => {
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
            throw new Unreadable({ seen, fix: 'Shorten it, with patterns or ranges where it takes them.' });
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
            return parseEndpoint(word);
        const group = word.slice(1).toLowerCase();
        return checkGroupName(group) ?? { group };
    },
    // A group, a port, an address or a dotted name, but not "e.g." or "Node.js".
    resembles: (word) => /^@|:[\d*]|::|\d\.\d|\.[^.]{2,}\.?$/.test(word) && !/\.(js|json|ya?ml|toml|txt|lock)\.?$/i.test(word),
};
/** Destinations that are only recognised, not opened, so a wide one is no risk. */
const destinationList = list(ENTRIES);
const endpointList = list({ ...ENTRIES, advise });
/** Notes the first unknown group alone, since looking for a near miss among many groups is slow. */
function checkReferences(entries, groups, notify) {
    const group = entries
        .flatMap((entry) => ('group' in entry ? entry.group : []))
        .find((name) => !membersOf(name, groups));
    if (group === undefined)
        return;
    const known = Object.keys({ ...DEFAULT_GROUPS, ...groups })
        .slice(0, 200)
        .map((name) => `@${name}`);
    notify({
        seen: `${shape_quote(`@${group}`)} is not a known group`,
        fix: `${chooseFrom(`@${group}`, known)} A policy defines groups under \`endpoint-groups\`.`,
    });
}
/** Each group is visited once, so groups that name each other neither loop nor multiply. */
function expandGroups(entries, groups, notify) {
    checkReferences(entries, groups, notify);
    const endpoints = new Map();
    const visited = new Set();
    const pending = entries.toReversed();
    for (let entry = pending.pop(); entry; entry = pending.pop()) {
        if (!('group' in entry)) {
            endpoints.set(endpoint_formatEndpoint(entry), entry);
        }
        else if (!visited.has(entry.group)) {
            visited.add(entry.group);
            if (MIRROR_GROUPS.includes(entry.group) && groups[entry.group]?.length === 0)
                notify({ id: 'endpoint-group-empty', seen: `"@${entry.group}" opens nothing on this machine` });
            pending.push(...(membersOf(entry.group, groups) ?? []).toReversed());
        }
    }
    if (endpoints.size <= endpoint_MAX_ENDPOINTS)
        return [...endpoints.values()];
    notify({
        seen: `with its groups the list has ${endpoints.size} entries, and the limit is ${endpoint_MAX_ENDPOINTS}`,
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
        return policy_policyFinding(id, `${place(note)}: ${seen}.${rest}`, {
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
function policyNotes(file) {
    const place = ({ line, path }) => `${file}${line ? `, line ${line}` : ''}${path?.length ? `, \`${path.join('.')}\`` : ''}`;
    return collect('policy-invalid', place, file);
}

;// CONCATENATED MODULE: ./.build/policy/words.js
// The single values and list entries that are neither keywords nor endpoints.



const DEPENDABOT_ID = '49699333';
function eventName(word) {
    if (/^[a-z][a-z0-9_]*$/i.test(word))
        return word.toLowerCase();
    return new Rejection('is not an event name', 'Write it as under `on:`, such as `push` or `pull_request`.');
}
function refGlob(word) {
    if (word.toLowerCase() === DEFAULT)
        return DEFAULT;
    const rejection = checkGlob(word);
    if (rejection)
        return rejection;
    if (word.startsWith('refs/') || word.startsWith('**'))
        return word;
    return new Rejection('can match no full ref', 'Start with `refs/heads/` for a branch or `refs/tags/` for a tag. `**` is any ref.');
}
function actor(word) {
    if (word.toLowerCase() === DEFAULT)
        return DEFAULT;
    const login = word.toLowerCase().replace(/^@/, '');
    if (/^(\*|[a-z0-9][a-z0-9_-]{0,38})$/.test(login))
        return login;
    if (!login.endsWith('[bot]')) {
        return new Rejection('is not a login or an id', 'Use a user login, a numeric id or `*`. Teams cannot be named.');
    }
    return new Rejection('is a bot, and bots are admitted by numeric id only', login === 'dependabot[bot]'
        ? `Write \`${DEPENDABOT_ID}\`.`
        : "Write the id that `gh api 'users/NAME[bot]' --jq .id` prints.");
}
function runnerLabel(word) {
    if (word === '*' || /^[^*,"[\]\p{Cc}]{1,256}$/u.test(word))
        return word.toLowerCase();
    return new Rejection('is not a label', 'Write each label in full, without brackets. `*` alone accepts any runner.');
}
function runnerGroup(word) {
    if (/^[^*"[\]\p{Cc}]{1,256}$/u.test(word))
        return word.toLowerCase();
    return new Rejection('is not a runner group', 'Write each name in full, in quotes if it has spaces. Leave `runner-groups` out to accept any group.');
}
function workspaceGlob(word) {
    const glob = word.replace(/^(\.\/)+/, '').replace(/(?<=[^/])\/+$/, '');
    if (/^([/~$]|[a-z]:[/\\]|\.$)/i.test(glob) || /(^|[/{,])\.\.($|[/},])/.test(glob)) {
        return new Rejection('is not under the workspace', 'Write a relative path such as `node_modules`, without `..`.');
    }
    if (/\\[^*?[\]{}()!+]|\\\*/.test(glob)) {
        return new Rejection('has a backslash between names', 'Use forward slashes, on Windows too.');
    }
    return checkGlob(glob) ?? glob;
}
function repositoryGlob(word) {
    if (/^\*\*?$/.test(word))
        return '**';
    if (/^[\w.*?{},[\]-]+\/[\w.*?{},[\]-]+$/.test(word))
        return checkGlob(word) ?? word.toLowerCase();
    return new Rejection('can match no repository', 'Write `owner/name`, with `*` for any part: `acme/release-*`.');
}
function policyReference(word) {
    const reference = word.replace(/^\.\//, '');
    const [path = '', ref] = reference.split(/@(.*)/s);
    const segments = path.split('/');
    const isPath = segments.every((segment) => /^(?!\.\.?$)[^\\:\p{Cc}]+$/u.test(segment));
    if (isPath && (ref === undefined || (segments.length > 2 && /^\S+$/.test(ref))))
        return reference;
    return new Rejection('does not name a file in a repository', 'Write a path in this repository, such as `.github/jobguard.yml`, or `owner/repo/path@ref`.');
}
function jobId(word) {
    return /^\d{1,19}$/.test(word) ? word : new Rejection('is not a job id', 'Leave `job-id` at its default.');
}
function token(word) {
    if (/^[!-~]+$/.test(word))
        return word;
    return new Rejection('is not a token', 'Pass the token alone, without spaces or line breaks.');
}
function version(word) {
    if (/^1(\.0)?$/.test(word))
        return 1;
    return new Rejection('is not a version that this jobguard reads', 'Write `version: 1`.');
}
function keptFolder(word) {
    const path = word
        .replace(/^\$(HOME|\{HOME\})(?=\/)/, '~')
        .replace(/\/+/g, '/')
        .replace(/\/(\*\*?)?$/, '');
    if (/[;:][~/.]/.test(path))
        return new Rejection('has several folders', 'Separate them with commas.');
    if (/^~?(\/(?!\.\.?(\/|$))[^/*?$[\]{}\\\p{Cc}]+)+$/u.test(path))
        return path;
    return new Rejection('is not the full path of a folder', 'Write it as `~/.npm` or `/opt/hostedtoolcache`, with no glob, variable, backslash or `..`. Quote a path that has a space or a comma. For the workspace, use `wipe-keep`.');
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
    return bytes > 0 ? bytes : new Rejection('is not a size', 'Write it with a unit, as `20GB` or `500MB`.');
}

;// CONCATENATED MODULE: ./.build/policy/rules.js



function rules_defaultsOf(tier) {
    const isPrivileged = tier === 'privileged';
    return {
        mode: 'enforce',
        'allowed-events': isPrivileged ? ['push', 'release', 'workflow_dispatch', 'schedule'] : 'known',
        'allowed-refs': isPrivileged ? 'protected' : 'any',
        'allowed-actors': isPrivileged ? [] : [DEPENDABOT_ID, DEFAULT],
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
        return new Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
    const known = [...sandbox_flags_FLAG_LISTS, ...switches].map((name) => `--${name}`);
    const near = (0,mod/* closest */.kp)(word, known);
    const fix = (0,mod/* distance */.Io)(word, near) <= 2 ? `Did you mean \`${near}\`?` : `The flags are ${known.join(', ')}.`;
    return new Rejection(`There is no flag \`${word}\``, fix);
}
function checkLists(flags) {
    for (const name of ['env', 'read', 'write'])
        for (const item of flags[name] ?? []) {
            const [, advice] = MISREAD.find(([pattern]) => pattern.test(item)) ?? [];
            if (advice)
                return new Rejection(`\`--${name} ${item.split('=')[0] ?? ''}\` cannot be read`, advice);
        }
    for (const name of ['allow', 'write']) {
        const nones = flags[name]?.filter((item) => /^none$/i.test(item)).length;
        if (nones && nones !== flags[name]?.length)
            return new Rejection(`\`--${name} none\` cannot go with other entries`, 'Keep one or the other.');
        if (nones)
            flags[name] = [];
    }
    const odd = flags.env?.find((name) => /[=$\s]/.test(name))?.split('=')[0];
    if (odd === undefined)
        return undefined;
    return new Rejection(`\`--env\` takes names, and \`${odd}\` came with more`, "Set its value under the step's `env:`.");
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
            return new Rejection(`\`--${name}\` needs a value`, 'Put it after the flag.');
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
        return new Rejection('names a version, and a line holds for every version', `Write \`${bare}\`.`);
    const fix = name.startsWith('./')
        ? 'A local action is not sandboxed. Name the remote actions that it uses.'
        : 'Start each line with `owner/name`, `owner/name/path` or `owner/*`, and keep its flags on that line.';
    return strayIn(word) ?? new Rejection('is not an action', fix);
}
function lineOf([first = '', ...words]) {
    const action = actionIn(first);
    if (action instanceof Rejection)
        return new Rejection(`${shape_quote(first)} ${action.cause}`, action.fix);
    const flags = readFlags(words, GRANT_SWITCHES);
    if (flags instanceof Rejection)
        return new Rejection(`for ${action}, ${flags.cause}`, flags.fix);
    const needless = `${action} is --trusted, so its other flags limit nothing`;
    if (flags.trusted && Object.keys(flags).length > 1)
        return new Rejection(needless, 'Keep one or the other.');
    if (flags.env?.some((name) => /^ACTIONS_(RUNTIME|ID_TOKEN)_/.test(name)))
        return new Rejection(`for ${action}, \`--env\` names the runner's own token`, 'Use `--runtime`.');
    return { action, ...flags };
}
function readLine(words, named, notify) {
    const line = lineOf(words);
    if (line instanceof Rejection)
        notify({ seen: line.cause, fix: line.fix });
    else if (named.has(line.action))
        notify({ seen: `${line.action} has two lines`, fix: 'Join them.' });
    else {
        named.add(line.action);
        const entries = endpointList.read({ kind: 'text', text: line.allow?.join(' ') ?? '' }, notify);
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
        const lines = rows.map(({ words, line }) => readLine(words, named, placed(notify, line)));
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
    'allowed-endpoints': endpointList,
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
    return name === 'github' ? new Rejection('is built in', 'Choose another name.') : checkGroupName(name);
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
const POLICY = mapping({
    version: scalar('the number 1', version, { enum: [1, '1'] }),
    repositories: sequence(mapping({ match: shape_text(repositoryGlob), tier: keyword(finding_TIERS) }, ['match', 'tier'])),
    'tier-property': shape_text((word) => word.toLowerCase()),
    'endpoint-groups': dictionary(checkOwnGroup, endpointList),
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
    const { Parser, CST } = (0,on_demand/* yaml */.o)();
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
function documentsOf(text, lexemes, options) {
    const { Composer, LineCounter } = (0,on_demand/* yaml */.o)();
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
function convertYaml(top, lineAt, dialect) {
    const { isAlias, isMap, isScalar, isSeq } = (0,on_demand/* yaml */.o)();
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
                seen: `YAML reads ${shape_quote(`*${name}`)} as an alias, and it has no complete anchor before it`,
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
    const { isScalar, Lexer } = (0,on_demand/* yaml */.o)();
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
    for (const tier of finding_TIERS) {
        const rules = document.tiers?.[tier];
        if (rules)
            tiers[tier] = rules_expandRules(rules, tier, groups, (key) => at('tiers', tier, key));
    }
    return { repositories, 'tier-property': property, 'endpoint-groups': own, builtIn, tiers, host };
}
/** Throws a FindingError with the file, line and cause of each fault. */
function parsePolicy(bytes, file, kind, builtIn) {
    const { notify, findings } = policyNotes(file);
    const policy = checked(notify, (inner) => readPolicy(readYaml(bytes), kind, builtIn, inner));
    if (policy)
        return { file, ...policy, findings: findings() };
    throw new finding_FindingError(findings().filter(({ severity }) => severity === 'error'));
}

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

;// CONCATENATED MODULE: ./.build/decide/facts/machine-groups.js
// The built-in groups as they are on this machine: those of its GitHub, and its own mirrors.








function isRootsAlone(path) {
    const { uid, mode } = (0,external_node_fs_namespaceObject.statSync)(path);
    return uid === 0 && (mode & 0o022) === 0 && ((0,external_node_path_namespaceObject.dirname)(path) === path || isRootsAlone((0,external_node_path_namespaceObject.dirname)(path)));
}
/** An earlier job must not choose what a later one may call. A hosted machine has had no earlier job. */
function trustedFiles(hosted) {
    const read = (path, reader) => errors_tryTo(() => {
        const real = external_node_fs_namespaceObject.realpathSync.native(path);
        return hosted || (isRootsAlone(real) && isRootsAlone((0,external_node_path_namespaceObject.dirname)(path))) ? reader(real) : undefined;
    });
    return {
        text: (path) => read(path, (real) => (0,external_node_fs_namespaceObject.readFileSync)(real, 'utf8')) ?? '',
        names: (folder) => read(folder, (real) => (0,external_node_fs_namespaceObject.readdirSync)(real).sort()) ?? [],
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
    const under = (paths) => prefixes.flatMap((prefix) => paths.map((path) => (0,external_node_path_namespaceObject.join)(prefix, path)));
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
function machineGroups(env) {
    const files = trustedFiles(env_isHosted(env));
    return {
        ...builtInGroups(env.GITHUB_SERVER_URL),
        apt: aptMirrors(files),
        npm: npmRegistries(files, ['/usr/local', '/usr']),
    };
}

;// CONCATENATED MODULE: ./.build/decide/host-policy.js







function policyOf({ id, tier, serverUrl }) {
    const file = policyFileOf(id);
    const builtIn = machineGroups({ GITHUB_SERVER_URL: serverUrl });
    const policy = parsePolicy((0,external_node_fs_namespaceObject.readFileSync)(file), file, 'host', builtIn);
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
const globs = subset((outer, inner) => inner !== DEFAULT && coversGlob(outer, inner));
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
    if (wanted === 'protected' && ceiling.includes(DEFAULT))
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
function endpointGroupsOf(layers) {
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
    const inputs = expandRules(request.inputs, repositoryTier, endpointGroupsOf(request), (name) => {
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
    const { notify, findings } = notes_inputNotes(name);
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/say.js
// The launcher's own lines in a step's log, and its refusals.





const say_extras = () => loadBundle('sandbox-extras');
const remark = (text) => plain(`jobguard sandbox: ${text}`);
function say_say(text) {
    process.stdout.write(`${remark(text)}\n`);
}
function refusalAs(id) {
    return (seen, fix) => new finding_FindingError([sandboxFinding(id, seen, fix ? { fix } : {})]);
}
const wrongFlag = refusalAs('sandbox-invalid');
const unavailable = refusalAs('sandbox-unavailable');
const unusableFile = refusalAs('sandbox-command-file');
function notRun(error) {
    throw unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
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
const isSettable = (name) => !FIXED.test(name);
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
    if (finding_verdictOf(findings) === 'fail')
        throw new finding_FindingError(findings);
    const { excess } = lookup_fitEndpoints(job.limits.endpoints, endpoints);
    if (job.limits.policy !== 'block' || excess.length === 0)
        return endpoints;
    throw wrongFlag(`\`--allow\` is wider than the job's list: ${text_someOf(excess)}.`, "Add these to the guard's `allowed-endpoints`, and to that of any `lock` before this step.");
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
    const unlisted = job.policy === 'block' ? blocked.filter((row) => !calls_isListed(row, job.endpoints)) : [];
    say_say(`blocked ${text_someOf(blocked.map(describeCall))}.`);
    const [wider, missing] = [flagFor(blocked, allow), flagFor(unlisted)];
    if (allow && !wider.endsWith(' none'))
        say_say(`if that is expected, use \`${wider}\`.`);
    if (!missing.endsWith(' none'))
        say_say(`the job's \`allowed-endpoints\` would need ${missing.replace('--allow ', '')}. The runner's own hosts are not open in a sandbox.`);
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

;// CONCATENATED MODULE: ./.build/entry/sandbox-extras.js


})();

module.exports = __webpack_exports__;
/******/ })()
;