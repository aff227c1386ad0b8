/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 57:
/***/ ((module) => {

function isBuffer(value) {
  return Buffer.isBuffer(value) || value instanceof Uint8Array
}

function isEncoding(encoding) {
  return Buffer.isEncoding(encoding)
}

function alloc(size, fill, encoding) {
  return Buffer.alloc(size, fill, encoding)
}

function allocUnsafe(size) {
  return Buffer.allocUnsafe(size)
}

function allocUnsafeSlow(size) {
  return Buffer.allocUnsafeSlow(size)
}

function byteLength(string, encoding) {
  return Buffer.byteLength(string, encoding)
}

function compare(a, b) {
  return Buffer.compare(a, b)
}

function concat(buffers, totalLength) {
  return Buffer.concat(buffers, totalLength)
}

function copy(source, target, targetStart, start, end) {
  return toBuffer(source).copy(target, targetStart, start, end)
}

function equals(a, b) {
  return toBuffer(a).equals(b)
}

function fill(buffer, value, offset, end, encoding) {
  return toBuffer(buffer).fill(value, offset, end, encoding)
}

function from(value, encodingOrOffset, length) {
  return Buffer.from(value, encodingOrOffset, length)
}

function includes(buffer, value, byteOffset, encoding) {
  return toBuffer(buffer).includes(value, byteOffset, encoding)
}

function indexOf(buffer, value, byfeOffset, encoding) {
  return toBuffer(buffer).indexOf(value, byfeOffset, encoding)
}

function lastIndexOf(buffer, value, byteOffset, encoding) {
  return toBuffer(buffer).lastIndexOf(value, byteOffset, encoding)
}

function swap16(buffer) {
  return toBuffer(buffer).swap16()
}

function swap32(buffer) {
  return toBuffer(buffer).swap32()
}

function swap64(buffer) {
  return toBuffer(buffer).swap64()
}

function toBuffer(buffer) {
  if (Buffer.isBuffer(buffer)) return buffer
  return Buffer.from(buffer.buffer, buffer.byteOffset, buffer.byteLength)
}

function toString(buffer, encoding, start, end) {
  return toBuffer(buffer).toString(encoding, start, end)
}

function toHex(buffer, start, end) {
  return toBuffer(buffer).toString('hex', start, end)
}

function write(buffer, string, offset, length, encoding) {
  return toBuffer(buffer).write(string, offset, length, encoding)
}

function readDoubleBE(buffer, offset) {
  return toBuffer(buffer).readDoubleBE(offset)
}

function readDoubleLE(buffer, offset) {
  return toBuffer(buffer).readDoubleLE(offset)
}

function readFloatBE(buffer, offset) {
  return toBuffer(buffer).readFloatBE(offset)
}

function readFloatLE(buffer, offset) {
  return toBuffer(buffer).readFloatLE(offset)
}

function readInt32BE(buffer, offset) {
  return toBuffer(buffer).readInt32BE(offset)
}

function readInt32LE(buffer, offset) {
  return toBuffer(buffer).readInt32LE(offset)
}

function readUInt32BE(buffer, offset) {
  return toBuffer(buffer).readUInt32BE(offset)
}

function readUInt32LE(buffer, offset) {
  return toBuffer(buffer).readUInt32LE(offset)
}

function writeDoubleBE(buffer, value, offset) {
  return toBuffer(buffer).writeDoubleBE(value, offset)
}

function writeDoubleLE(buffer, value, offset) {
  return toBuffer(buffer).writeDoubleLE(value, offset)
}

function writeFloatBE(buffer, value, offset) {
  return toBuffer(buffer).writeFloatBE(value, offset)
}

function writeFloatLE(buffer, value, offset) {
  return toBuffer(buffer).writeFloatLE(value, offset)
}

function writeInt32BE(buffer, value, offset) {
  return toBuffer(buffer).writeInt32BE(value, offset)
}

function writeInt32LE(buffer, value, offset) {
  return toBuffer(buffer).writeInt32LE(value, offset)
}

function writeUInt32BE(buffer, value, offset) {
  return toBuffer(buffer).writeUInt32BE(value, offset)
}

function writeUInt32LE(buffer, value, offset) {
  return toBuffer(buffer).writeUInt32LE(value, offset)
}

module.exports = {
  isBuffer,
  isEncoding,
  alloc,
  allocUnsafe,
  allocUnsafeSlow,
  byteLength,
  compare,
  concat,
  copy,
  equals,
  fill,
  from,
  includes,
  indexOf,
  lastIndexOf,
  swap16,
  swap32,
  swap64,
  toBuffer,
  toString,
  toHex,
  write,
  readDoubleBE,
  readDoubleLE,
  readFloatBE,
  readFloatLE,
  readInt32BE,
  readInt32LE,
  readUInt32BE,
  readUInt32LE,
  writeDoubleBE,
  writeDoubleLE,
  writeFloatBE,
  writeFloatLE,
  writeInt32BE,
  writeInt32LE,
  writeUInt32BE,
  writeUInt32LE
}


/***/ }),

/***/ 580:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = __nccwpck_require__(434)


/***/ }),

/***/ 587:
/***/ ((module) => {

module.exports = class FixedFIFO {
  constructor (hwm) {
    if (!(hwm > 0) || ((hwm - 1) & hwm) !== 0) throw new Error('Max size for a FixedFIFO should be a power of two')
    this.buffer = new Array(hwm)
    this.mask = hwm - 1
    this.top = 0
    this.btm = 0
    this.next = null
  }

  clear () {
    this.top = this.btm = 0
    this.next = null
    this.buffer.fill(undefined)
  }

  push (data) {
    if (this.buffer[this.top] !== undefined) return false
    this.buffer[this.top] = data
    this.top = (this.top + 1) & this.mask
    return true
  }

  shift () {
    const last = this.buffer[this.btm]
    if (last === undefined) return undefined
    this.buffer[this.btm] = undefined
    this.btm = (this.btm + 1) & this.mask
    return last
  }

  peek () {
    return this.buffer[this.btm]
  }

  isEmpty () {
    return this.buffer[this.btm] === undefined
  }
}


/***/ }),

/***/ 867:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const FixedFIFO = __nccwpck_require__(587)

module.exports = class FastFIFO {
  constructor (hwm) {
    this.hwm = hwm || 16
    this.head = new FixedFIFO(this.hwm)
    this.tail = this.head
    this.length = 0
  }

  clear () {
    this.head = this.tail
    this.head.clear()
    this.length = 0
  }

  push (val) {
    this.length++
    if (!this.head.push(val)) {
      const prev = this.head
      this.head = prev.next = new FixedFIFO(2 * this.head.buffer.length)
      this.head.push(val)
    }
  }

  shift () {
    if (this.length !== 0) this.length--
    const val = this.tail.shift()
    if (val === undefined && this.tail.next) {
      const next = this.tail.next
      this.tail.next = null
      this.tail = next
      return this.tail.shift()
    }

    return val
  }

  peek () {
    const val = this.tail.peek()
    if (val === undefined && this.tail.next) return this.tail.next.peek()
    return val
  }

  isEmpty () {
    return this.length === 0
  }
}


/***/ }),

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

/***/ 313:
/***/ ((module) => {

module.exports = Pend;

function Pend() {
  this.pending = 0;
  this.max = Infinity;
  this.listeners = [];
  this.waiting = [];
  this.error = null;
}

Pend.prototype.go = function(fn) {
  if (this.pending < this.max) {
    pendGo(this, fn);
  } else {
    this.waiting.push(fn);
  }
};

Pend.prototype.wait = function(cb) {
  if (this.pending === 0) {
    cb(this.error);
  } else {
    this.listeners.push(cb);
  }
};

Pend.prototype.hold = function() {
  return pendHold(this);
};

function pendHold(self) {
  self.pending += 1;
  var called = false;
  return onCb;
  function onCb(err) {
    if (called) throw new Error("callback called twice");
    called = true;
    self.error = self.error || err;
    self.pending -= 1;
    if (self.waiting.length > 0 && self.pending < self.max) {
      pendGo(self, self.waiting.shift());
    } else if (self.pending === 0) {
      var listeners = self.listeners;
      self.listeners = [];
      listeners.forEach(cbListener);
    }
  }
  function cbListener(listener) {
    listener(self.error);
  }
}

function pendGo(self, fn) {
  fn(pendHold(self));
}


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

/***/ 204:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { EventEmitter } = __nccwpck_require__(580)
const FIFO = __nccwpck_require__(867)
const TextDecoder = __nccwpck_require__(934)

const StreamError = __nccwpck_require__(657)

// if we do a future major, expect queue microtask to be there always, for now a bit defensive
const qmt =
  typeof queueMicrotask === 'undefined' ? (fn) => global.process.nextTick(fn) : queueMicrotask

// 29 bits used total (4 from shared, 14 from read, and 11 from write)
const MAX = (1 << 29) - 1

// Shared state
const OPENING = 0b0001
const PREDESTROYING = 0b0010
const DESTROYING = 0b0100
const DESTROYED = 0b1000

const NOT_OPENING = MAX ^ OPENING
const NOT_PREDESTROYING = MAX ^ PREDESTROYING

// Read state (4 bit offset from shared state)
const READ_ACTIVE = 0b00000000000001 << 4
const READ_UPDATING = 0b00000000000010 << 4
const READ_PRIMARY = 0b00000000000100 << 4
const READ_QUEUED = 0b00000000001000 << 4
const READ_RESUMED = 0b00000000010000 << 4
const READ_PIPE_DRAINED = 0b00000000100000 << 4
const READ_ENDING = 0b00000001000000 << 4
const READ_EMIT_DATA = 0b00000010000000 << 4
const READ_EMIT_READABLE = 0b00000100000000 << 4
const READ_EMITTED_READABLE = 0b00001000000000 << 4
const READ_DONE = 0b00010000000000 << 4
const READ_NEXT_TICK = 0b00100000000000 << 4
const READ_NEEDS_PUSH = 0b01000000000000 << 4
const READ_READ_AHEAD = 0b10000000000000 << 4

// Combined read state
const READ_FLOWING = READ_RESUMED | READ_PIPE_DRAINED
const READ_ACTIVE_AND_NEEDS_PUSH = READ_ACTIVE | READ_NEEDS_PUSH
const READ_PRIMARY_AND_ACTIVE = READ_PRIMARY | READ_ACTIVE
const READ_EMIT_READABLE_AND_QUEUED = READ_EMIT_READABLE | READ_QUEUED
const READ_RESUMED_READ_AHEAD = READ_RESUMED | READ_READ_AHEAD

const READ_NOT_ACTIVE = MAX ^ READ_ACTIVE
const READ_NON_PRIMARY = MAX ^ READ_PRIMARY
const READ_NON_PRIMARY_AND_PUSHED = MAX ^ (READ_PRIMARY | READ_NEEDS_PUSH)
const READ_PUSHED = MAX ^ READ_NEEDS_PUSH
const READ_PAUSED = MAX ^ READ_RESUMED
const READ_NOT_QUEUED = MAX ^ (READ_QUEUED | READ_EMITTED_READABLE)
const READ_NOT_ENDING = MAX ^ READ_ENDING
const READ_PIPE_NOT_DRAINED = MAX ^ READ_FLOWING
const READ_NOT_NEXT_TICK = MAX ^ READ_NEXT_TICK
const READ_NOT_UPDATING = MAX ^ READ_UPDATING
const READ_NO_READ_AHEAD = MAX ^ READ_READ_AHEAD
const READ_PAUSED_NO_READ_AHEAD = MAX ^ READ_RESUMED_READ_AHEAD

// Write state (18 bit offset, 4 bit offset from shared state and 14 from read state)
const WRITE_ACTIVE = 0b00000000001 << 18
const WRITE_UPDATING = 0b00000000010 << 18
const WRITE_PRIMARY = 0b00000000100 << 18
const WRITE_QUEUED = 0b00000001000 << 18
const WRITE_UNDRAINED = 0b00000010000 << 18
const WRITE_DONE = 0b00000100000 << 18
const WRITE_EMIT_DRAIN = 0b00001000000 << 18
const WRITE_NEXT_TICK = 0b00010000000 << 18
const WRITE_WRITING = 0b00100000000 << 18
const WRITE_FINISHING = 0b01000000000 << 18
const WRITE_CORKED = 0b10000000000 << 18

const WRITE_NOT_ACTIVE = MAX ^ (WRITE_ACTIVE | WRITE_WRITING)
const WRITE_NON_PRIMARY = MAX ^ WRITE_PRIMARY
const WRITE_NOT_FINISHING = MAX ^ (WRITE_ACTIVE | WRITE_FINISHING)
const WRITE_DRAINED = MAX ^ WRITE_UNDRAINED
const WRITE_NOT_QUEUED = MAX ^ WRITE_QUEUED
const WRITE_NOT_NEXT_TICK = MAX ^ WRITE_NEXT_TICK
const WRITE_NOT_UPDATING = MAX ^ WRITE_UPDATING
const WRITE_NOT_CORKED = MAX ^ WRITE_CORKED

// Combined shared state
const ACTIVE = READ_ACTIVE | WRITE_ACTIVE
const NOT_ACTIVE = MAX ^ ACTIVE
const DONE = READ_DONE | WRITE_DONE
const DESTROY_STATUS = DESTROYING | DESTROYED | PREDESTROYING
const OPEN_STATUS = DESTROY_STATUS | OPENING
const AUTO_DESTROY = DESTROY_STATUS | DONE
const NON_PRIMARY = WRITE_NON_PRIMARY & READ_NON_PRIMARY
const ACTIVE_OR_TICKING = WRITE_NEXT_TICK | READ_NEXT_TICK
const TICKING = ACTIVE_OR_TICKING & NOT_ACTIVE
const IS_OPENING = OPEN_STATUS | TICKING

// Combined shared state and read state
const READ_PRIMARY_STATUS = OPEN_STATUS | READ_ENDING | READ_DONE
const READ_STATUS = OPEN_STATUS | READ_DONE | READ_QUEUED
const READ_ENDING_STATUS = OPEN_STATUS | READ_ENDING | READ_QUEUED
const READ_READABLE_STATUS = OPEN_STATUS | READ_EMIT_READABLE | READ_QUEUED | READ_EMITTED_READABLE
const SHOULD_NOT_READ =
  OPEN_STATUS | READ_ACTIVE | READ_ENDING | READ_DONE | READ_NEEDS_PUSH | READ_READ_AHEAD
const READ_BACKPRESSURE_STATUS = DESTROY_STATUS | READ_ENDING | READ_DONE
const READ_UPDATE_SYNC_STATUS = READ_UPDATING | OPEN_STATUS | READ_NEXT_TICK | READ_PRIMARY
const READ_NEXT_TICK_OR_OPENING = READ_NEXT_TICK | OPENING

// Combined write state
const WRITE_PRIMARY_STATUS = OPEN_STATUS | WRITE_FINISHING | WRITE_DONE
const WRITE_QUEUED_AND_UNDRAINED = WRITE_QUEUED | WRITE_UNDRAINED
const WRITE_QUEUED_AND_ACTIVE = WRITE_QUEUED | WRITE_ACTIVE
const WRITE_DRAIN_STATUS = WRITE_QUEUED | WRITE_UNDRAINED | OPEN_STATUS | WRITE_ACTIVE
const WRITE_STATUS = OPEN_STATUS | WRITE_ACTIVE | WRITE_QUEUED | WRITE_CORKED
const WRITE_PRIMARY_AND_ACTIVE = WRITE_PRIMARY | WRITE_ACTIVE
const WRITE_ACTIVE_AND_WRITING = WRITE_ACTIVE | WRITE_WRITING
const WRITE_FINISHING_STATUS = OPEN_STATUS | WRITE_FINISHING | WRITE_QUEUED_AND_ACTIVE | WRITE_DONE
const WRITE_BACKPRESSURE_STATUS = WRITE_UNDRAINED | DESTROY_STATUS | WRITE_FINISHING | WRITE_DONE
const WRITE_UPDATE_SYNC_STATUS = WRITE_UPDATING | OPEN_STATUS | WRITE_NEXT_TICK | WRITE_PRIMARY
const WRITE_DROP_DATA = WRITE_FINISHING | WRITE_DONE | DESTROY_STATUS

const asyncIterator = Symbol.asyncIterator || Symbol('asyncIterator')

class WritableState {
  constructor(
    stream,
    { highWaterMark = 16384, map = null, mapWritable, byteLength, byteLengthWritable } = {}
  ) {
    this.stream = stream
    this.queue = new FIFO()
    this.highWaterMark = highWaterMark
    this.buffered = 0
    this.error = null
    this.pipeline = null
    this.drains = null // if we add more seldomly used helpers we might them into a subobject so its a single ptr
    this.byteLength = byteLengthWritable || byteLength || defaultByteLength
    this.map = mapWritable || map
    this.afterWrite = afterWrite.bind(this)
    this.afterUpdateNextTick = updateWriteNT.bind(this)
  }

  get ending() {
    return (this.stream._duplexState & WRITE_FINISHING) !== 0
  }

  get ended() {
    return (this.stream._duplexState & WRITE_DONE) !== 0
  }

  push(data) {
    if ((this.stream._duplexState & WRITE_DROP_DATA) !== 0) return false
    if (this.map !== null) data = this.map(data)

    this.buffered += this.byteLength(data)
    this.queue.push(data)

    if (this.buffered < this.highWaterMark) {
      this.stream._duplexState |= WRITE_QUEUED
      return true
    }

    this.stream._duplexState |= WRITE_QUEUED_AND_UNDRAINED
    return false
  }

  shift() {
    const data = this.queue.shift()

    this.buffered -= this.byteLength(data)
    if (this.buffered === 0) this.stream._duplexState &= WRITE_NOT_QUEUED

    return data
  }

  end(data) {
    if (typeof data === 'function') {
      this.stream.once('finish', data)
    } else if (data !== undefined && data !== null) {
      this.push(data)
    }

    this.stream._duplexState = (this.stream._duplexState | WRITE_FINISHING) & WRITE_NON_PRIMARY
  }

  autoBatch(data, cb) {
    const buffer = []
    const stream = this.stream

    buffer.push(data)
    while ((stream._duplexState & WRITE_STATUS) === WRITE_QUEUED_AND_ACTIVE) {
      buffer.push(stream._writableState.shift())
    }

    if ((stream._duplexState & OPEN_STATUS) !== 0) return cb(null)
    stream._writev(buffer, cb)
  }

  update() {
    const stream = this.stream

    stream._duplexState |= WRITE_UPDATING

    do {
      while ((stream._duplexState & WRITE_STATUS) === WRITE_QUEUED) {
        const data = this.shift()
        stream._duplexState |= WRITE_ACTIVE_AND_WRITING
        stream._write(data, this.afterWrite)
      }

      if ((stream._duplexState & WRITE_PRIMARY_AND_ACTIVE) === 0) this.updateNonPrimary()
    } while (this.continueUpdate() === true)

    stream._duplexState &= WRITE_NOT_UPDATING
  }

  updateNonPrimary() {
    const stream = this.stream

    if ((stream._duplexState & WRITE_FINISHING_STATUS) === WRITE_FINISHING) {
      stream._duplexState = stream._duplexState | WRITE_ACTIVE
      stream._final(afterFinal.bind(this))
      return
    }

    if ((stream._duplexState & DESTROY_STATUS) === DESTROYING) {
      if ((stream._duplexState & ACTIVE_OR_TICKING) === 0) {
        stream._duplexState |= ACTIVE
        stream._destroy(afterDestroy.bind(this))
      }
      return
    }

    if ((stream._duplexState & IS_OPENING) === OPENING) {
      stream._duplexState = (stream._duplexState | ACTIVE) & NOT_OPENING
      stream._open(afterOpen.bind(this))
    }
  }

  continueUpdate() {
    if ((this.stream._duplexState & WRITE_NEXT_TICK) === 0) return false
    this.stream._duplexState &= WRITE_NOT_NEXT_TICK
    return true
  }

  updateCallback() {
    if ((this.stream._duplexState & WRITE_UPDATE_SYNC_STATUS) === WRITE_PRIMARY) {
      this.update()
    } else {
      this.updateNextTick()
    }
  }

  updateNextTick() {
    if ((this.stream._duplexState & WRITE_NEXT_TICK) !== 0) return
    this.stream._duplexState |= WRITE_NEXT_TICK
    if ((this.stream._duplexState & WRITE_UPDATING) === 0) qmt(this.afterUpdateNextTick)
  }
}

class ReadableState {
  constructor(
    stream,
    { highWaterMark = 16384, map = null, mapReadable, byteLength, byteLengthReadable } = {}
  ) {
    this.stream = stream
    this.queue = new FIFO()
    this.highWaterMark = highWaterMark === 0 ? 1 : highWaterMark
    this.buffered = 0
    this.readAhead = highWaterMark > 0
    this.error = null
    this.pipeline = null
    this.byteLength = byteLengthReadable || byteLength || defaultByteLength
    this.map = mapReadable || map
    this.pipeTo = null
    this.afterRead = afterRead.bind(this)
    this.afterUpdateNextTick = updateReadNT.bind(this)
  }

  get ending() {
    return (this.stream._duplexState & READ_ENDING) !== 0
  }

  get ended() {
    return (this.stream._duplexState & READ_DONE) !== 0
  }

  pipe(pipeTo, cb) {
    if (this.pipeTo !== null) throw StreamError.BAD_ARGUMENT('Can only pipe to one destination')
    if (typeof cb !== 'function') cb = null

    this.stream._duplexState |= READ_PIPE_DRAINED
    this.pipeTo = pipeTo
    this.pipeline = new Pipeline(this.stream, pipeTo, cb)

    if (cb) this.stream.on('error', noop) // We already error handle this so supress crashes

    if (isStreamx(pipeTo)) {
      pipeTo._writableState.pipeline = this.pipeline
      if (cb) pipeTo.on('error', noop) // We already error handle this so supress crashes
      pipeTo.on('finish', this.pipeline.finished.bind(this.pipeline)) // TODO: just call finished from pipeTo itself
    } else {
      const onerror = this.pipeline.done.bind(this.pipeline, pipeTo)
      const onclose = this.pipeline.done.bind(this.pipeline, pipeTo, null) // onclose has a weird bool arg
      pipeTo.on('error', onerror)
      pipeTo.on('close', onclose)
      pipeTo.on('finish', this.pipeline.finished.bind(this.pipeline))
    }

    pipeTo.on('drain', afterDrain.bind(this))
    this.stream.emit('piping', pipeTo)
    pipeTo.emit('pipe', this.stream)
  }

  push(data) {
    const stream = this.stream

    if (data === null) {
      this.highWaterMark = 0
      stream._duplexState = (stream._duplexState | READ_ENDING) & READ_NON_PRIMARY_AND_PUSHED
      return false
    }

    if (this.map !== null) {
      data = this.map(data)
      if (data === null) {
        stream._duplexState &= READ_PUSHED
        return this.buffered < this.highWaterMark
      }
    }

    this.buffered += this.byteLength(data)
    this.queue.push(data)

    stream._duplexState = (stream._duplexState | READ_QUEUED) & READ_PUSHED

    return this.buffered < this.highWaterMark
  }

  shift() {
    const data = this.queue.shift()

    this.buffered -= this.byteLength(data)
    if (this.buffered === 0) {
      this.stream._duplexState &= READ_NOT_QUEUED
    }

    return data
  }

  unshift(data) {
    const pending = [this.map !== null ? this.map(data) : data]
    while (this.buffered > 0) pending.push(this.shift())

    for (let i = 0; i < pending.length - 1; i++) {
      const data = pending[i]
      this.buffered += this.byteLength(data)
      this.queue.push(data)
    }

    this.push(pending[pending.length - 1])
  }

  read() {
    const stream = this.stream

    if ((stream._duplexState & READ_STATUS) === READ_QUEUED) {
      const data = this.shift()

      if (this.pipeTo !== null && this.pipeTo.write(data) === false) {
        stream._duplexState &= READ_PIPE_NOT_DRAINED
      }

      if ((stream._duplexState & READ_EMIT_DATA) !== 0) {
        stream.emit('data', data)
      }

      return data
    }

    if (this.readAhead === false) {
      stream._duplexState |= READ_READ_AHEAD
      this.updateNextTick()
    }

    return null
  }

  drain() {
    const stream = this.stream

    while (
      (stream._duplexState & READ_STATUS) === READ_QUEUED &&
      (stream._duplexState & READ_FLOWING) !== 0
    ) {
      const data = this.shift()

      if (this.pipeTo !== null && this.pipeTo.write(data) === false) {
        stream._duplexState &= READ_PIPE_NOT_DRAINED
      }

      if ((stream._duplexState & READ_EMIT_DATA) !== 0) {
        stream.emit('data', data)
      }
    }
  }

  update() {
    const stream = this.stream

    stream._duplexState |= READ_UPDATING

    do {
      this.drain()

      while (
        this.buffered < this.highWaterMark &&
        (stream._duplexState & SHOULD_NOT_READ) === READ_READ_AHEAD
      ) {
        stream._duplexState |= READ_ACTIVE_AND_NEEDS_PUSH
        stream._read(this.afterRead)
        this.drain()
      }

      if ((stream._duplexState & READ_READABLE_STATUS) === READ_EMIT_READABLE_AND_QUEUED) {
        stream._duplexState |= READ_EMITTED_READABLE
        stream.emit('readable')
      }

      if ((stream._duplexState & READ_PRIMARY_AND_ACTIVE) === 0) {
        this.updateNonPrimary()
      }
    } while (this.continueUpdate() === true)

    stream._duplexState &= READ_NOT_UPDATING
  }

  updateNonPrimary() {
    const stream = this.stream

    if ((stream._duplexState & READ_ENDING_STATUS) === READ_ENDING) {
      stream._duplexState = (stream._duplexState | READ_DONE) & READ_NOT_ENDING
      stream.emit('end')

      if ((stream._duplexState & AUTO_DESTROY) === DONE) {
        stream._duplexState |= DESTROYING
      }

      if (this.pipeTo !== null) {
        this.pipeTo.end()
      }
    }

    if ((stream._duplexState & DESTROY_STATUS) === DESTROYING) {
      if ((stream._duplexState & ACTIVE_OR_TICKING) === 0) {
        stream._duplexState |= ACTIVE
        stream._destroy(afterDestroy.bind(this))
      }
      return
    }

    if ((stream._duplexState & IS_OPENING) === OPENING) {
      stream._duplexState = (stream._duplexState | ACTIVE) & NOT_OPENING
      stream._open(afterOpen.bind(this))
    }
  }

  continueUpdate() {
    if ((this.stream._duplexState & READ_NEXT_TICK) === 0) return false
    this.stream._duplexState &= READ_NOT_NEXT_TICK
    return true
  }

  updateCallback() {
    if ((this.stream._duplexState & READ_UPDATE_SYNC_STATUS) === READ_PRIMARY) {
      this.update()
    } else {
      this.updateNextTick()
    }
  }

  updateNextTickIfOpen() {
    if ((this.stream._duplexState & READ_NEXT_TICK_OR_OPENING) !== 0) return
    this.stream._duplexState |= READ_NEXT_TICK
    if ((this.stream._duplexState & READ_UPDATING) === 0) qmt(this.afterUpdateNextTick)
  }

  updateNextTick() {
    if ((this.stream._duplexState & READ_NEXT_TICK) !== 0) return
    this.stream._duplexState |= READ_NEXT_TICK
    if ((this.stream._duplexState & READ_UPDATING) === 0) qmt(this.afterUpdateNextTick)
  }
}

class TransformState {
  constructor(stream) {
    this.data = null
    this.afterTransform = afterTransform.bind(stream)
    this.afterFinal = null
  }
}

class Pipeline {
  constructor(src, dst, cb) {
    this.from = src
    this.to = dst
    this.afterPipe = cb
    this.error = null
    this.pipeToFinished = false
  }

  finished() {
    this.pipeToFinished = true
  }

  done(stream, err) {
    if (err) this.error = err

    if (stream === this.to) {
      this.to = null

      if (this.from !== null) {
        if ((this.from._duplexState & READ_DONE) === 0 || !this.pipeToFinished) {
          this.from.destroy(this.error || StreamError.PREMATURE_CLOSE('Writable stream closed'))
        }
        return
      }
    }

    if (stream === this.from) {
      this.from = null

      if (this.to !== null) {
        if ((stream._duplexState & READ_DONE) === 0) {
          this.to.destroy(this.error || StreamError.PREMATURE_CLOSE('Readable stream closed'))
        }
        return
      }
    }

    if (this.afterPipe !== null) this.afterPipe(this.error)
    this.to = this.from = this.afterPipe = null
  }
}

function afterDrain() {
  this.stream._duplexState |= READ_PIPE_DRAINED
  this.updateCallback()
}

function afterFinal(err) {
  const stream = this.stream
  if (err) stream.destroy(err)

  if ((stream._duplexState & DESTROY_STATUS) === 0) {
    stream._duplexState |= WRITE_DONE
    stream.emit('finish')
  }

  if ((stream._duplexState & AUTO_DESTROY) === DONE) {
    stream._duplexState |= DESTROYING
  }

  stream._duplexState &= WRITE_NOT_FINISHING

  // no need to wait the extra tick here, so we short circuit that
  if ((stream._duplexState & WRITE_UPDATING) === 0) {
    this.update()
  } else {
    this.updateNextTick()
  }
}

function afterDestroy(err) {
  const stream = this.stream

  if (!err && !StreamError.isStreamDestroyed(this.error)) err = this.error
  if (err) stream.emit('error', err)

  stream._duplexState |= DESTROYED
  stream.emit('close')

  const rs = stream._readableState
  const ws = stream._writableState

  if (rs !== null && rs.pipeline !== null) {
    rs.pipeline.done(stream, err)
  }

  if (ws !== null) {
    while (ws.drains !== null && ws.drains.length > 0) {
      ws.drains.shift().resolve(false)
    }

    if (ws.pipeline !== null) {
      ws.pipeline.done(stream, err)
    }
  }
}

function afterWrite(err) {
  const stream = this.stream

  if (err) stream.destroy(err)
  stream._duplexState &= WRITE_NOT_ACTIVE

  if (this.drains !== null) tickDrains(this.drains)

  if ((stream._duplexState & WRITE_DRAIN_STATUS) === WRITE_UNDRAINED) {
    stream._duplexState &= WRITE_DRAINED

    if ((stream._duplexState & WRITE_EMIT_DRAIN) === WRITE_EMIT_DRAIN) {
      stream.emit('drain')
    }
  }

  this.updateCallback()
}

function afterRead(err) {
  if (err) this.stream.destroy(err)
  this.stream._duplexState &= READ_NOT_ACTIVE

  if (this.readAhead === false && (this.stream._duplexState & READ_RESUMED) === 0) {
    this.stream._duplexState &= READ_NO_READ_AHEAD
  }

  this.updateCallback()
}

function updateReadNT() {
  if ((this.stream._duplexState & READ_UPDATING) === 0) {
    this.stream._duplexState &= READ_NOT_NEXT_TICK
    this.update()
  }
}

function updateWriteNT() {
  if ((this.stream._duplexState & WRITE_UPDATING) === 0) {
    this.stream._duplexState &= WRITE_NOT_NEXT_TICK
    this.update()
  }
}

function tickDrains(drains) {
  for (let i = 0; i < drains.length; i++) {
    // drains.writes are monotonic, so if one is 0 its always the first one
    if (--drains[i].writes === 0) {
      drains.shift().resolve(true)
      i--
    }
  }
}

function afterOpen(err) {
  const stream = this.stream

  if (err) stream.destroy(err)

  if ((stream._duplexState & DESTROYING) === 0) {
    if ((stream._duplexState & READ_PRIMARY_STATUS) === 0) {
      stream._duplexState |= READ_PRIMARY
    }

    if ((stream._duplexState & WRITE_PRIMARY_STATUS) === 0) {
      stream._duplexState |= WRITE_PRIMARY
    }

    stream.emit('open')
  }

  stream._duplexState &= NOT_ACTIVE

  if (stream._writableState !== null) {
    stream._writableState.updateCallback()
  }

  if (stream._readableState !== null) {
    stream._readableState.updateCallback()
  }
}

function afterTransform(err, data) {
  if (data !== undefined && data !== null) this.push(data)
  this._writableState.afterWrite(err)
}

function newListener(name) {
  if (this._readableState !== null) {
    if (name === 'data') {
      this._duplexState |= READ_EMIT_DATA | READ_RESUMED_READ_AHEAD
      this._readableState.updateNextTick()
    }
    if (name === 'readable') {
      this._duplexState |= READ_EMIT_READABLE
      this._readableState.updateNextTick()
    }
  }

  if (this._writableState !== null) {
    if (name === 'drain') {
      this._duplexState |= WRITE_EMIT_DRAIN
      this._writableState.updateNextTick()
    }
  }
}

class Stream extends EventEmitter {
  constructor(opts) {
    super()

    this._duplexState = 0
    this._readableState = null
    this._writableState = null

    if (opts) {
      if (opts.open) this._open = opts.open
      if (opts.destroy) this._destroy = opts.destroy
      if (opts.predestroy) this._predestroy = opts.predestroy
      if (opts.signal) opts.signal.addEventListener('abort', abort.bind(this))
    }

    this.on('newListener', newListener)
  }

  _open(cb) {
    cb(null)
  }

  _destroy(cb) {
    cb(null)
  }

  _predestroy() {
    // does nothing
  }

  get readable() {
    return this._readableState !== null ? true : undefined
  }

  get writable() {
    return this._writableState !== null ? true : undefined
  }

  get destroyed() {
    return (this._duplexState & DESTROYED) !== 0
  }

  get destroying() {
    return (this._duplexState & DESTROY_STATUS) !== 0
  }

  destroy(err) {
    if ((this._duplexState & DESTROY_STATUS) === 0) {
      if (!err) err = StreamError.STREAM_DESTROYED()
      this._duplexState = (this._duplexState | DESTROYING) & NON_PRIMARY

      if (this._readableState !== null) {
        this._readableState.highWaterMark = 0
        this._readableState.error = err
      }

      if (this._writableState !== null) {
        this._writableState.highWaterMark = 0
        this._writableState.error = err
      }

      this._duplexState |= PREDESTROYING
      this._predestroy()
      this._duplexState &= NOT_PREDESTROYING

      if (this._readableState !== null) {
        this._readableState.updateNextTick()
      }

      if (this._writableState !== null) {
        this._writableState.updateNextTick()
      }
    }
  }
}

class Readable extends Stream {
  constructor(opts) {
    super(opts)

    this._duplexState |= OPENING | WRITE_DONE | READ_READ_AHEAD
    this._readableState = new ReadableState(this, opts)

    if (opts) {
      if (this._readableState.readAhead === false) this._duplexState &= READ_NO_READ_AHEAD
      if (opts.read) this._read = opts.read
      if (opts.eagerOpen) this._readableState.updateNextTick()
      if (opts.encoding) this.setEncoding(opts.encoding)
    }
  }

  static deferred(fn, opts) {
    const out = new PassThrough(opts)

    fn()
      .then((src) => {
        if (src === null) return out.end()
        if (out.destroying) return
        pipeline(src, out, noop)
      })
      .catch((err) => out.destroy(err))

    return out
  }

  setEncoding(encoding) {
    const dec = new TextDecoder(encoding)
    const map = this._readableState.map || echo
    this._readableState.map = mapOrSkip
    return this

    function mapOrSkip(data) {
      const next = dec.push(data)
      return next === '' && (data.byteLength !== 0 || dec.remaining > 0) ? null : map(next)
    }
  }

  _read(cb) {
    cb(null)
  }

  pipe(dest, cb) {
    this._readableState.updateNextTick()
    this._readableState.pipe(dest, cb)
    return dest
  }

  read() {
    this._readableState.updateNextTick()
    return this._readableState.read()
  }

  push(data) {
    this._readableState.updateNextTickIfOpen()
    return this._readableState.push(data)
  }

  unshift(data) {
    this._readableState.updateNextTickIfOpen()
    return this._readableState.unshift(data)
  }

  resume() {
    this._duplexState |= READ_RESUMED_READ_AHEAD
    this._readableState.updateNextTick()
    return this
  }

  pause() {
    this._duplexState &=
      this._readableState.readAhead === false ? READ_PAUSED_NO_READ_AHEAD : READ_PAUSED
    return this
  }

  static _fromAsyncIterator(ite, opts) {
    let destroy

    const rs = new Readable({
      ...opts,
      read(cb) {
        ite.next().then(push).then(cb.bind(null, null)).catch(cb)
      },
      predestroy() {
        destroy = ite.return()
      },
      destroy(cb) {
        if (!destroy) return cb(null)
        destroy.then(cb.bind(null, null)).catch(cb)
      }
    })

    return rs

    function push(data) {
      if (data.done) rs.push(null)
      else rs.push(data.value)
    }
  }

  static from(data, opts) {
    if (isReadStreamx(data)) return data
    if (data[asyncIterator]) return this._fromAsyncIterator(data[asyncIterator](), opts)
    if (!Array.isArray(data)) data = data === undefined ? [] : [data]

    let i = 0
    return new Readable({
      ...opts,
      read(cb) {
        this.push(i === data.length ? null : data[i++])
        cb(null)
      }
    })
  }

  static isBackpressured(rs) {
    return (
      (rs._duplexState & READ_BACKPRESSURE_STATUS) !== 0 ||
      rs._readableState.buffered >= rs._readableState.highWaterMark
    )
  }

  static isPaused(rs) {
    return (rs._duplexState & READ_RESUMED) === 0
  }

  [asyncIterator]() {
    const stream = this

    let error = null
    let promiseResolve = null
    let promiseReject = null

    this.on('error', (err) => {
      error = err
    })
    this.on('readable', onreadable)
    this.on('close', onclose)

    return {
      [asyncIterator]() {
        return this
      },
      next() {
        return new Promise(function (resolve, reject) {
          promiseResolve = resolve
          promiseReject = reject
          const data = stream.read()
          if (data !== null) ondata(data)
          else if ((stream._duplexState & DESTROYED) !== 0) ondata(null)
        })
      },
      return() {
        return destroy(null)
      },
      throw(err) {
        return destroy(err)
      }
    }

    function onreadable() {
      if (promiseResolve !== null) ondata(stream.read())
    }

    function onclose() {
      if (promiseResolve !== null) ondata(null)
    }

    function ondata(data) {
      if (promiseReject === null) return
      if (error) {
        promiseReject(error)
      } else if (data === null && (stream._duplexState & READ_DONE) === 0) {
        promiseReject(StreamError.STREAM_DESTROYED())
      } else {
        promiseResolve({ value: data, done: data === null })
      }
      promiseReject = promiseResolve = null
    }

    function destroy(err) {
      stream.destroy(err)
      return new Promise((resolve, reject) => {
        if (stream._duplexState & DESTROYED) return resolve({ value: undefined, done: true })
        stream.once('close', function () {
          if (err) reject(err)
          else resolve({ value: undefined, done: true })
        })
      })
    }
  }
}

class Writable extends Stream {
  constructor(opts) {
    super(opts)

    this._duplexState |= OPENING | READ_DONE
    this._writableState = new WritableState(this, opts)

    if (opts) {
      if (opts.writev) this._writev = opts.writev
      if (opts.write) this._write = opts.write
      if (opts.final) this._final = opts.final
      if (opts.eagerOpen) this._writableState.updateNextTick()
    }
  }

  cork() {
    this._duplexState |= WRITE_CORKED
  }

  uncork() {
    this._duplexState &= WRITE_NOT_CORKED
    this._writableState.updateNextTick()
  }

  _writev(batch, cb) {
    cb(null)
  }

  _write(data, cb) {
    this._writableState.autoBatch(data, cb)
  }

  _final(cb) {
    cb(null)
  }

  static isBackpressured(ws) {
    return (ws._duplexState & WRITE_BACKPRESSURE_STATUS) !== 0
  }

  static drained(ws) {
    if (ws.destroyed) return Promise.resolve(false)

    const state = ws._writableState
    const pending = isWritev(ws) ? Math.min(1, state.queue.length) : state.queue.length
    const writes = pending + (ws._duplexState & WRITE_WRITING ? 1 : 0)
    if (writes === 0) return Promise.resolve(true)

    if (state.drains === null) state.drains = []
    return new Promise((resolve) => {
      state.drains.push({ writes, resolve })
    })
  }

  write(data) {
    this._writableState.updateNextTick()
    return this._writableState.push(data)
  }

  end(data) {
    this._writableState.updateNextTick()
    this._writableState.end(data)
    return this
  }
}

class Duplex extends Readable {
  // and Writable
  constructor(opts) {
    super(opts)

    this._duplexState = OPENING | (this._duplexState & READ_READ_AHEAD)
    this._writableState = new WritableState(this, opts)

    if (opts) {
      if (opts.writev) this._writev = opts.writev
      if (opts.write) this._write = opts.write
      if (opts.final) this._final = opts.final
    }
  }

  cork() {
    this._duplexState |= WRITE_CORKED
  }

  uncork() {
    this._duplexState &= WRITE_NOT_CORKED
    this._writableState.updateNextTick()
  }

  _writev(batch, cb) {
    cb(null)
  }

  _write(data, cb) {
    this._writableState.autoBatch(data, cb)
  }

  _final(cb) {
    cb(null)
  }

  write(data) {
    this._writableState.updateNextTick()
    return this._writableState.push(data)
  }

  end(data) {
    this._writableState.updateNextTick()
    this._writableState.end(data)
    return this
  }
}

class Transform extends Duplex {
  constructor(opts) {
    super(opts)
    this._transformState = new TransformState(this)

    if (opts) {
      if (opts.transform) this._transform = opts.transform
      if (opts.flush) this._flush = opts.flush
    }
  }

  _write(data, cb) {
    if (this._readableState.buffered >= this._readableState.highWaterMark) {
      this._transformState.data = data
    } else {
      this._transform(data, this._transformState.afterTransform)
    }
  }

  _read(cb) {
    if (this._transformState.data !== null) {
      const data = this._transformState.data
      this._transformState.data = null
      cb(null)
      this._transform(data, this._transformState.afterTransform)
    } else {
      cb(null)
    }
  }

  destroy(err) {
    super.destroy(err)
    if (this._transformState.data !== null) {
      this._transformState.data = null
      this._transformState.afterTransform()
    }
  }

  _transform(data, cb) {
    cb(null, data)
  }

  _flush(cb) {
    cb(null)
  }

  _final(cb) {
    this._transformState.afterFinal = cb
    this._flush(transformAfterFlush.bind(this))
  }
}

class PassThrough extends Transform {}

function transformAfterFlush(err, data) {
  const cb = this._transformState.afterFinal
  if (err) return cb(err)

  if (data !== null && data !== undefined) this.push(data)
  this.push(null)
  cb(null)
}

function pipelinePromise(...streams) {
  return new Promise((resolve, reject) => {
    return pipeline(...streams, (err) => {
      if (err) return reject(err)
      resolve()
    })
  })
}

function pipeline(stream, ...streams) {
  const all = Array.isArray(stream) ? [...stream, ...streams] : [stream, ...streams]
  const done = all.length && typeof all[all.length - 1] === 'function' ? all.pop() : null

  if (all.length < 2) throw StreamError.BAD_ARGUMENT('Pipeline requires at least 2 streams')

  let src = all[0]
  let dest = null
  let error = null

  for (let i = 1; i < all.length; i++) {
    dest = all[i]

    if (isStreamx(src)) {
      src.pipe(dest, onerror)
    } else {
      errorHandle(src, true, i > 1, onerror)
      src.pipe(dest)
    }

    src = dest
  }

  if (done) {
    let fin = false

    const autoDestroy =
      isStreamx(dest) || !!(dest._writableState && dest._writableState.autoDestroy)

    dest.on('error', (err) => {
      if (error === null) error = err
    })

    dest.on('finish', () => {
      fin = true
      if (!autoDestroy) done(error)
    })

    if (autoDestroy) {
      dest.on('close', () => done(error || (fin ? null : StreamError.PREMATURE_CLOSE())))
    }
  }

  return dest

  function errorHandle(s, rd, wr, onerror) {
    s.on('error', onerror)
    s.on('close', onclose)

    function onclose() {
      if (rd && s._readableState && !s._readableState.ended) {
        return onerror(StreamError.PREMATURE_CLOSE())
      }
      if (wr && s._writableState && !s._writableState.ended) {
        return onerror(StreamError.PREMATURE_CLOSE())
      }
    }
  }

  function onerror(err) {
    if (!err || error) return
    error = err

    for (const s of all) {
      s.destroy(err)
    }
  }
}

function echo(s) {
  return s
}

function isStream(stream) {
  return !!stream._readableState || !!stream._writableState
}

function isStreamx(stream) {
  return typeof stream._duplexState === 'number' && isStream(stream)
}

function isEnding(stream) {
  return !!stream._readableState && stream._readableState.ending
}

function isEnded(stream) {
  return !!stream._readableState && stream._readableState.ended
}

function isFinishing(stream) {
  return !!stream._writableState && stream._writableState.ending
}

function isFinished(stream) {
  return !!stream._writableState && stream._writableState.ended
}

function getStreamError(stream, opts = {}) {
  const err =
    (stream._readableState && stream._readableState.error) ||
    (stream._writableState && stream._writableState.error)

  // avoid implicit errors by default
  return !opts.all && StreamError.isStreamDestroyed(err) ? null : err
}

function isReadStreamx(stream) {
  return isStreamx(stream) && stream.readable
}

function isDisturbed(stream) {
  return (
    (stream._duplexState & OPENING) !== OPENING ||
    (stream._duplexState & DESTROYING) === DESTROYING ||
    (stream._duplexState & ACTIVE_OR_TICKING) !== 0
  )
}

function isTypedArray(data) {
  return typeof data === 'object' && data !== null && typeof data.byteLength === 'number'
}

function defaultByteLength(data) {
  return isTypedArray(data) ? data.byteLength : 1024
}

function noop() {}

function abort() {
  this.destroy(StreamError.ABORTED())
}

function isWritev(s) {
  return s._writev !== Writable.prototype._writev && s._writev !== Duplex.prototype._writev
}

module.exports = {
  pipeline,
  pipelinePromise,
  isStream,
  isStreamx,
  isEnding,
  isEnded,
  isFinishing,
  isFinished,
  isDisturbed,
  getStreamError,
  Stream,
  Writable,
  Readable,
  Duplex,
  Transform,
  // Export PassThrough for compatibility with Node.js core's stream module
  PassThrough
}


/***/ }),

/***/ 657:
/***/ ((module) => {

module.exports = class StreamError extends Error {
  constructor(msg, code, fn = StreamError) {
    super(msg)

    this.code = code

    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, fn)
    }
  }

  static isStreamDestroyed(err) {
    return err && err.code === 'STREAM_DESTROYED'
  }

  static isPrematureClose(err) {
    return err && err.code === 'PREMATURE_CLOSE'
  }

  static isAborted(err) {
    return err && err.code === 'ABORTED'
  }

  static isBadArgument(err) {
    return err && err.code === 'BAD_ARGUMENT'
  }

  get name() {
    return 'StreamError'
  }

  static STREAM_DESTROYED() {
    return new StreamError('Stream was destroyed', 'STREAM_DESTROYED', StreamError.STREAM_DESTROYED)
  }

  static PREMATURE_CLOSE(msg = 'Premature close') {
    return new StreamError(msg, 'PREMATURE_CLOSE', StreamError.PREMATURE_CLOSE)
  }

  static ABORTED() {
    return new StreamError('Stream aborted', 'ABORTED', StreamError.ABORTED)
  }

  static BAD_ARGUMENT(msg = 'Bad argument') {
    return new StreamError(msg, 'BAD_ARGUMENT', StreamError.BAD_ARGUMENT)
  }
}


/***/ }),

/***/ 775:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const constants = { // just for envs without fs
  S_IFMT: 61440,
  S_IFDIR: 16384,
  S_IFCHR: 8192,
  S_IFBLK: 24576,
  S_IFIFO: 4096,
  S_IFLNK: 40960
}

try {
  module.exports = (__nccwpck_require__(896).constants) || constants
} catch {
  module.exports = constants
}


/***/ }),

/***/ 763:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { Writable, Readable, getStreamError } = __nccwpck_require__(204)
const FIFO = __nccwpck_require__(867)
const b4a = __nccwpck_require__(57)
const headers = __nccwpck_require__(428)

const EMPTY = b4a.alloc(0)
const MAX_HEADER_SIZE = 4 * 1024 * 1024 // arbitrary big number

class BufferList {
  constructor () {
    this.buffered = 0
    this.shifted = 0
    this.queue = new FIFO()

    this._offset = 0
  }

  push (buffer) {
    this.buffered += buffer.byteLength
    this.queue.push(buffer)
  }

  shiftFirst (size) {
    return this.buffered === 0 ? null : this._next(size)
  }

  shift (size) {
    if (size > this.buffered) return null
    if (size === 0) return EMPTY

    let chunk = this._next(size)

    if (size === chunk.byteLength) return chunk // likely case

    const chunks = [chunk]

    while ((size -= chunk.byteLength) > 0) {
      chunk = this._next(size)
      chunks.push(chunk)
    }

    return b4a.concat(chunks)
  }

  _next (size) {
    const buf = this.queue.peek()
    const rem = buf.byteLength - this._offset

    if (size >= rem) {
      const sub = this._offset ? buf.subarray(this._offset, buf.byteLength) : buf
      this.queue.shift()
      this._offset = 0
      this.buffered -= rem
      this.shifted += rem
      return sub
    }

    this.buffered -= size
    this.shifted += size

    return buf.subarray(this._offset, (this._offset += size))
  }
}

class Source extends Readable {
  constructor (self, header, offset) {
    super()

    this.header = header
    this.offset = offset

    this._parent = self

    // errors are always forwarded to the parent, so the entry itself should never throw an unhandled one
    this.on('error', noop)
  }

  _read (cb) {
    if (this.header.size === 0) {
      this.push(null)
    }
    if (this._parent._stream === this) {
      this._parent._update()
    }
    cb(null)
  }

  _predestroy () {
    this._parent.destroy(getStreamError(this))
  }

  _detach () {
    if (this._parent._stream === this) {
      this._parent._stream = null
      this._parent._missing = overflow(this.header.size)
      this._parent._update()
    }
  }

  _destroy (cb) {
    this._detach()
    cb(null)
  }
}

class Extract extends Writable {
  constructor (opts) {
    super(opts)

    if (!opts) opts = {}

    this._buffer = new BufferList()
    this._offset = 0
    this._header = null
    this._stream = null
    this._missing = 0
    this._longHeader = false
    this._callback = noop
    this._locked = false
    this._updating = false
    this._finished = false
    this._pax = null
    this._paxGlobal = null
    this._gnuLongPath = null
    this._gnuLongLinkPath = null
    this._filenameEncoding = opts.filenameEncoding || 'utf-8'
    this._allowUnknownFormat = !!opts.allowUnknownFormat
    this._unlockBound = this._unlock.bind(this)
  }

  _unlock (err) {
    this._locked = false

    if (err) {
      this.destroy(err)
      this._continueWrite(err)
      return
    }

    this._update()
  }

  _consumeHeader () {
    if (this._locked) return false

    this._offset = this._buffer.shifted

    try {
      this._header = headers.decode(this._buffer.shift(512), this._filenameEncoding, this._allowUnknownFormat)
    } catch (err) {
      this._continueWrite(err)
      return false
    }

    if (!this._header) return true

    this._header.byteOffset = this._buffer.shifted

    switch (this._header.type) {
      case 'gnu-long-path':
      case 'gnu-long-link-path':
      case 'pax-global-header':
      case 'pax-header':
        this._longHeader = true
        this._missing = this._header.size
        if (this._missing > MAX_HEADER_SIZE) {
          this._continueWrite(new Error('Header exceeds max size'))
          return false
        }
        return true
    }

    this._locked = true
    this._applyLongHeaders()

    if (!(this._header.size >= 0)) {
      this._continueWrite(new Error('Invalid header'))
      return false
    }

    if (this._header.size === 0 || this._header.type === 'directory') {
      this.emit('entry', this._header, this._createStream(), this._unlockBound)
      return true
    }

    this._stream = this._createStream()
    this._missing = this._header.size

    this.emit('entry', this._header, this._stream, this._unlockBound)
    return true
  }

  _applyLongHeaders () {
    if (this._gnuLongPath) {
      this._header.name = this._gnuLongPath
      this._gnuLongPath = null
    }

    if (this._gnuLongLinkPath) {
      this._header.linkname = this._gnuLongLinkPath
      this._gnuLongLinkPath = null
    }

    if (this._pax) {
      if (this._pax.path) this._header.name = this._pax.path
      if (this._pax.linkpath) this._header.linkname = this._pax.linkpath
      if (this._pax.size) this._header.size = parseInt(this._pax.size, 10)
      this._header.pax = this._pax
      this._pax = null
    }
  }

  _decodeLongHeader (buf) {
    switch (this._header.type) {
      case 'gnu-long-path':
        this._gnuLongPath = headers.decodeLongPath(buf, this._filenameEncoding)
        break
      case 'gnu-long-link-path':
        this._gnuLongLinkPath = headers.decodeLongPath(buf, this._filenameEncoding)
        break
      case 'pax-global-header':
        this._paxGlobal = validatePax(headers.decodePax(buf))
        break
      case 'pax-header':
        this._pax = this._paxGlobal === null
          ? validatePax(headers.decodePax(buf))
          : Object.assign({}, this._paxGlobal, validatePax(headers.decodePax(buf)))
        break
    }
  }

  _consumeLongHeader () {
    this._longHeader = false
    this._missing = overflow(this._header.size)

    const buf = this._buffer.shift(this._header.size)

    try {
      this._decodeLongHeader(buf)
    } catch (err) {
      this._continueWrite(err)
      return false
    }

    return true
  }

  _consumeStream () {
    const buf = this._buffer.shiftFirst(this._missing)
    if (buf === null) return false

    this._missing -= buf.byteLength
    const drained = this._stream.push(buf)

    if (this._missing === 0) {
      this._stream.push(null)
      if (drained) this._stream._detach()
      return drained && this._locked === false
    }

    return drained
  }

  _createStream () {
    return new Source(this, this._header, this._offset)
  }

  _update () {
    if (this._updating) return // the running update picks up any state changes
    this._updating = true
    const done = this._consume()
    this._updating = false
    if (done) this._continueWrite(null)
  }

  _consume () {
    while (this._buffer.buffered > 0 && !this.destroying) {
      if (this._missing > 0) {
        if (this._stream !== null) {
          if (this._consumeStream() === false) return false
          continue
        }

        if (this._longHeader === true) {
          if (this._missing > this._buffer.buffered) break
          if (this._consumeLongHeader() === false) return false
          continue
        }

        const ignore = this._buffer.shiftFirst(this._missing)
        if (ignore !== null) this._missing -= ignore.byteLength
        continue
      }

      if (this._buffer.buffered < 512) break
      if (this._stream !== null || this._consumeHeader() === false) return false
    }

    return true
  }

  _continueWrite (err) {
    const cb = this._callback
    this._callback = noop
    cb(err)
  }

  _write (data, cb) {
    this._callback = cb
    this._buffer.push(data)
    this._update()
  }

  _final (cb) {
    this._finished = this._missing === 0 && this._buffer.buffered === 0
    cb(this._finished ? null : new Error('Unexpected end of data'))
  }

  _predestroy () {
    this._continueWrite(null)
  }

  _destroy (cb) {
    if (this._stream) this._stream.destroy(getStreamError(this))
    cb(null)
  }

  [Symbol.asyncIterator] () {
    let error = null

    let promiseResolve = null
    let promiseReject = null

    let entryStream = null
    let entryCallback = null

    const extract = this

    this.on('entry', onentry)
    this.on('error', (err) => { error = err })
    this.on('close', onclose)

    return {
      [Symbol.asyncIterator] () {
        return this
      },
      next () {
        return new Promise(onnext)
      },
      return () {
        return destroy(null)
      },
      throw (err) {
        return destroy(err)
      }
    }

    function consumeCallback (err) {
      if (!entryCallback) return
      const cb = entryCallback
      entryCallback = null
      cb(err)
    }

    function onnext (resolve, reject) {
      if (error) {
        return reject(error)
      }

      if (entryStream) {
        resolve({ value: entryStream, done: false })
        entryStream = null
        return
      }

      promiseResolve = resolve
      promiseReject = reject

      consumeCallback(null)

      if (extract._finished && promiseResolve) {
        promiseResolve({ value: undefined, done: true })
        promiseResolve = promiseReject = null
      }
    }

    function onentry (header, stream, callback) {
      entryCallback = callback
      stream.on('error', noop) // no way around this due to tick sillyness

      if (promiseResolve) {
        promiseResolve({ value: stream, done: false })
        promiseResolve = promiseReject = null
      } else {
        entryStream = stream
      }
    }

    function onclose () {
      consumeCallback(error)
      if (!promiseResolve) return
      if (error) promiseReject(error)
      else promiseResolve({ value: undefined, done: true })
      promiseResolve = promiseReject = null
    }

    function destroy (err) {
      extract.destroy(err)
      consumeCallback(err)
      return new Promise((resolve, reject) => {
        if (extract.destroyed) return resolve({ value: undefined, done: true })
        extract.once('close', function () {
          if (err) reject(err)
          else resolve({ value: undefined, done: true })
        })
      })
    }
  }
}

module.exports = function extract (opts) {
  return new Extract(opts)
}

function noop () {}

function validatePax (pax) {
  if (hasNull(pax.path) || hasNull(pax.linkpath)) throw new Error('Invalid tar header: pax path contains a null byte.')
  return pax
}

function hasNull (str) {
  return typeof str === 'string' && str.indexOf('\0') !== -1
}

function overflow (size) {
  size &= 511
  return size && 512 - size
}


/***/ }),

/***/ 428:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const b4a = __nccwpck_require__(57)

const ZEROS = '0000000000000000000'
const SEVENS = '7777777777777777777'
const ZERO_OFFSET = '0'.charCodeAt(0)
const USTAR_MAGIC = b4a.from([0x75, 0x73, 0x74, 0x61, 0x72, 0x00]) // ustar\x00
const USTAR_VER = b4a.from([ZERO_OFFSET, ZERO_OFFSET])
const GNU_MAGIC = b4a.from([0x75, 0x73, 0x74, 0x61, 0x72, 0x20]) // ustar\x20
const GNU_VER = b4a.from([0x20, 0x00])
const MASK = 0o7777
const MAGIC_OFFSET = 257
const VERSION_OFFSET = 263

exports.decodeLongPath = function decodeLongPath (buf, encoding) {
  return decodeStr(buf, 0, buf.length, encoding)
}

exports.encodePax = function encodePax (opts) { // TODO: encode more stuff in pax
  let result = ''
  if (opts.name) result += addLength(' path=' + opts.name + '\n')
  if (opts.linkname) result += addLength(' linkpath=' + opts.linkname + '\n')
  const pax = opts.pax
  if (pax) {
    for (const key in pax) {
      result += addLength(' ' + key + '=' + pax[key] + '\n')
    }
  }
  return b4a.from(result)
}

exports.decodePax = function decodePax (buf) {
  const result = {}

  while (buf.length) {
    let i = 0
    while (i < buf.length && buf[i] !== 32) i++
    const len = parseInt(b4a.toString(buf.subarray(0, i)), 10)
    if (!len) return result

    const b = b4a.toString(buf.subarray(i + 1, len - 1))
    const keyIndex = b.indexOf('=')
    if (keyIndex === -1) return result
    result[b.slice(0, keyIndex)] = b.slice(keyIndex + 1)

    buf = buf.subarray(len)
  }

  return result
}

exports.encode = function encode (opts) {
  const buf = b4a.alloc(512)
  let name = opts.name
  let prefix = ''

  if (opts.typeflag === 5 && name[name.length - 1] !== '/') name += '/'
  if (b4a.byteLength(name) !== name.length) return null // utf-8

  while (b4a.byteLength(name) > 100) {
    const i = name.indexOf('/')
    if (i === -1) return null
    prefix += prefix ? '/' + name.slice(0, i) : name.slice(0, i)
    name = name.slice(i + 1)
  }

  if (b4a.byteLength(name) > 100 || b4a.byteLength(prefix) > 155) return null
  if (opts.linkname && b4a.byteLength(opts.linkname) > 100) return null

  b4a.write(buf, name)
  b4a.write(buf, encodeOct(opts.mode & MASK, 6), 100)
  b4a.write(buf, encodeOct(opts.uid, 6), 108)
  b4a.write(buf, encodeOct(opts.gid, 6), 116)
  encodeSize(opts.size, buf, 124)
  encodeSize(Math.floor(opts.mtime.getTime() / 1000) || 0, buf, 136)

  buf[156] = ZERO_OFFSET + toTypeflag(opts.type)

  if (opts.linkname) b4a.write(buf, opts.linkname, 157)

  b4a.copy(USTAR_MAGIC, buf, MAGIC_OFFSET)
  b4a.copy(USTAR_VER, buf, VERSION_OFFSET)
  if (opts.uname) b4a.write(buf, opts.uname, 265)
  if (opts.gname) b4a.write(buf, opts.gname, 297)
  b4a.write(buf, encodeOct(opts.devmajor || 0, 6), 329)
  b4a.write(buf, encodeOct(opts.devminor || 0, 6), 337)

  if (prefix) b4a.write(buf, prefix, 345)

  b4a.write(buf, encodeOct(cksum(buf), 6), 148)

  return buf
}

exports.decode = function decode (buf, filenameEncoding, allowUnknownFormat) {
  let typeflag = buf[156] === 0 ? 0 : buf[156] - ZERO_OFFSET

  let name = decodeStr(buf, 0, 100, filenameEncoding)
  const mode = decodeOct(buf, 100, 8)
  const uid = decodeOct(buf, 108, 8)
  const gid = decodeOct(buf, 116, 8)
  const size = decodeOct(buf, 124, 12)
  const mtime = decodeOct(buf, 136, 12)
  const type = toType(typeflag)
  const linkname = buf[157] === 0 ? null : decodeStr(buf, 157, 100, filenameEncoding)
  const uname = decodeStr(buf, 265, 32)
  const gname = decodeStr(buf, 297, 32)
  const devmajor = decodeOct(buf, 329, 8)
  const devminor = decodeOct(buf, 337, 8)

  const c = cksum(buf)

  // checksum is still initial value if header was null.
  if (c === 8 * 32) return null

  // valid checksum
  if (c !== decodeOct(buf, 148, 8)) throw new Error('Invalid tar header. Maybe the tar is corrupted or it needs to be gunzipped?')

  if (isUSTAR(buf)) {
    // ustar (posix) format.
    // prepend prefix, if present.
    if (buf[345]) name = decodeStr(buf, 345, 155, filenameEncoding) + '/' + name
  } else if (isGNU(buf)) {
    // 'gnu'/'oldgnu' format. Similar to ustar, but has support for incremental and
    // multi-volume tarballs.
  } else {
    if (!allowUnknownFormat) {
      throw new Error('Invalid tar header: unknown format.')
    }
  }

  // to support old tar versions that use trailing / to indicate dirs
  if (typeflag === 0 && name && name[name.length - 1] === '/') typeflag = 5

  return {
    name,
    mode,
    uid,
    gid,
    size,
    byteOffset: 0,
    mtime: new Date(1000 * mtime),
    type,
    linkname,
    uname,
    gname,
    devmajor,
    devminor,
    pax: null
  }
}

function isUSTAR (buf) {
  return b4a.equals(USTAR_MAGIC, buf.subarray(MAGIC_OFFSET, MAGIC_OFFSET + 6))
}

function isGNU (buf) {
  return b4a.equals(GNU_MAGIC, buf.subarray(MAGIC_OFFSET, MAGIC_OFFSET + 6)) &&
    b4a.equals(GNU_VER, buf.subarray(VERSION_OFFSET, VERSION_OFFSET + 2))
}

function clamp (index, len, defaultValue) {
  if (typeof index !== 'number') return defaultValue
  index = ~~index // Coerce to integer.
  if (index >= len) return len
  if (index >= 0) return index
  index += len
  if (index >= 0) return index
  return 0
}

function toType (flag) {
  switch (flag) {
    case 0:
      return 'file'
    case 1:
      return 'link'
    case 2:
      return 'symlink'
    case 3:
      return 'character-device'
    case 4:
      return 'block-device'
    case 5:
      return 'directory'
    case 6:
      return 'fifo'
    case 7:
      return 'contiguous-file'
    case 72:
      return 'pax-header'
    case 55:
      return 'pax-global-header'
    case 27:
      return 'gnu-long-link-path'
    case 28:
    case 30:
      return 'gnu-long-path'
  }

  return null
}

function toTypeflag (flag) {
  switch (flag) {
    case 'file':
      return 0
    case 'link':
      return 1
    case 'symlink':
      return 2
    case 'character-device':
      return 3
    case 'block-device':
      return 4
    case 'directory':
      return 5
    case 'fifo':
      return 6
    case 'contiguous-file':
      return 7
    case 'pax-header':
      return 72
  }

  return 0
}

function indexOf (block, num, offset, end) {
  for (; offset < end; offset++) {
    if (block[offset] === num) return offset
  }
  return end
}

function cksum (block) {
  let sum = 8 * 32
  for (let i = 0; i < 148; i++) sum += block[i]
  for (let j = 156; j < 512; j++) sum += block[j]
  return sum
}

function encodeOct (val, n) {
  val = val.toString(8)
  if (val.length > n) return SEVENS.slice(0, n) + ' '
  return ZEROS.slice(0, n - val.length) + val + ' '
}

function encodeSizeBin (num, buf, off) {
  buf[off] = num < 0 ? 0xff : 0x80
  for (let i = 11; i > 0; i--) {
    buf[off + i] = num & 0xff
    num = Math.floor(num / 0x100)
  }
}

function encodeSize (num, buf, off) {
  if (num < 0 || num.toString(8).length > 11) {
    encodeSizeBin(num, buf, off)
  } else {
    b4a.write(buf, encodeOct(num, 11), off)
  }
}

/* Copied from the node-tar repo and modified to meet
 * tar-stream coding standard.
 *
 * Source: https://github.com/npm/node-tar/blob/51b6627a1f357d2eb433e7378e5f05e83b7aa6cd/lib/header.js#L349
 */
function parse256 (buf) {
  // first byte MUST be either 80 or FF
  // 80 for positive, FF for 2's comp
  let positive
  if (buf[0] === 0x80) positive = true
  else if (buf[0] === 0xFF) positive = false
  else return null

  // build up a base-256 tuple from the least sig to the highest
  const tuple = []
  let i
  for (i = buf.length - 1; i > 0; i--) {
    const byte = buf[i]
    if (positive) tuple.push(byte)
    else tuple.push(0xFF - byte)
  }

  let sum = 0
  const l = tuple.length
  for (i = 0; i < l; i++) {
    sum += tuple[i] * Math.pow(256, i)
  }

  return positive ? sum : -(sum + 1)
}

function decodeOct (val, offset, length) {
  val = val.subarray(offset, offset + length)
  offset = 0

  // If prefixed with 0x80 then parse as a base-256 integer
  if (val[offset] & 0x80) {
    return parse256(val)
  } else {
    // Older versions of tar can prefix with spaces
    while (offset < val.length && val[offset] === 32) offset++
    const end = clamp(indexOf(val, 32, offset, val.length), val.length, val.length)
    while (offset < end && val[offset] === 0) offset++
    if (end === offset) return 0
    return parseInt(b4a.toString(val.subarray(offset, end)), 8)
  }
}

function decodeStr (val, offset, length, encoding) {
  return b4a.toString(val.subarray(offset, indexOf(val, 0, offset, offset + length)), encoding)
}

function addLength (str) {
  const len = b4a.byteLength(str)
  let digits = Math.floor(Math.log(len) / Math.log(10)) + 1
  if (len + digits >= Math.pow(10, digits)) digits++

  return (len + digits) + str
}


/***/ }),

/***/ 118:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

exports.extract = __nccwpck_require__(763)
/* unused reexport */ __nccwpck_require__(861)


/***/ }),

/***/ 861:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { Readable, Writable, getStreamError } = __nccwpck_require__(204)
const b4a = __nccwpck_require__(57)

const constants = __nccwpck_require__(775)
const headers = __nccwpck_require__(428)

const DMODE = 0o755
const FMODE = 0o644

const END_OF_TAR = b4a.alloc(1024)

class Sink extends Writable {
  constructor (pack, header, callback) {
    super({ mapWritable, eagerOpen: true })

    this.written = 0
    this.header = header

    this._callback = callback
    this._linkname = null
    this._isLinkname = header.type === 'symlink' && !header.linkname
    this._isVoid = header.type !== 'file' && header.type !== 'contiguous-file'
    this._finished = false
    this._pack = pack
    this._openCallback = null

    if (this._pack._stream === null) this._pack._stream = this
    else this._pack._pending.push(this)
  }

  _open (cb) {
    this._openCallback = cb
    if (this._pack._stream === this) this._continueOpen()
  }

  _continuePack (err) {
    if (this._callback === null) return

    const callback = this._callback
    this._callback = null

    callback(err)
  }

  _continueOpen () {
    if (this._pack._stream === null) this._pack._stream = this

    const cb = this._openCallback
    this._openCallback = null
    if (cb === null) return

    if (this._pack.destroying) return cb(new Error('pack stream destroyed'))
    if (this._pack._finalized) return cb(new Error('pack stream is already finalized'))

    this._pack._stream = this

    if (!this._isLinkname) {
      this._pack._encode(this.header)
    }

    if (this._isVoid && !this._isLinkname) {
      this._finish()
      this._continuePack(null)
    }

    cb(null)
  }

  _write (data, cb) {
    if (this._isLinkname) {
      this._linkname = this._linkname ? b4a.concat([this._linkname, data]) : data
      return cb(null)
    }

    if (this._isVoid) {
      if (data.byteLength > 0) {
        return cb(new Error('No body allowed for this entry'))
      }
      return cb()
    }

    this.written += data.byteLength
    if (this._pack.push(data)) return cb()
    this._pack._drain = cb
  }

  _finish () {
    if (this._finished) return
    this._finished = true

    if (this._isLinkname) {
      this.header.linkname = this._linkname ? b4a.toString(this._linkname, 'utf-8') : ''
      this._pack._encode(this.header)
    }

    overflow(this._pack, this.header.size)

    this._pack._done(this)
  }

  _final (cb) {
    if (this.written !== this.header.size) { // corrupting tar
      return cb(new Error('Size mismatch'))
    }

    this._finish()
    cb(null)
  }

  _getError () {
    return getStreamError(this) || new Error('tar entry destroyed')
  }

  _predestroy () {
    this._pack.destroy(this._getError())
  }

  _destroy (cb) {
    this._pack._done(this)

    this._continuePack(this._finished ? null : this._getError())

    cb()
  }
}

class Pack extends Readable {
  constructor (opts) {
    super(opts)
    this._drain = noop
    this._finalized = false
    this._finalizing = false
    this._pending = []
    this._stream = null
  }

  entry (header, buffer, callback) {
    if (this._finalized || this.destroying) throw new Error('already finalized or destroyed')

    if (typeof buffer === 'function') {
      callback = buffer
      buffer = null
    }

    if (!callback) callback = noop

    if (!header.size || header.type === 'symlink') header.size = 0
    if (!header.type) header.type = modeToType(header.mode)
    if (!header.mode) header.mode = header.type === 'directory' ? DMODE : FMODE
    if (!header.uid) header.uid = 0
    if (!header.gid) header.gid = 0
    if (!header.mtime) header.mtime = new Date()

    if (typeof buffer === 'string') buffer = b4a.from(buffer)

    const sink = new Sink(this, header, callback)

    if (b4a.isBuffer(buffer)) {
      header.size = buffer.byteLength
      sink.write(buffer)
      sink.end()
      return sink
    }

    if (sink._isVoid) {
      return sink
    }

    return sink
  }

  finalize () {
    if (this._stream || this._pending.length > 0) {
      this._finalizing = true
      return
    }

    if (this._finalized) return
    this._finalized = true

    this.push(END_OF_TAR)
    this.push(null)
  }

  _done (stream) {
    if (stream !== this._stream) return

    this._stream = null

    if (this._finalizing) this.finalize()
    if (this._pending.length) this._pending.shift()._continueOpen()
  }

  _encode (header) {
    if (!header.pax) {
      const buf = headers.encode(header)
      if (buf) {
        this.push(buf)
        return
      }
    }
    this._encodePax(header)
  }

  _encodePax (header) {
    const paxHeader = headers.encodePax({
      name: header.name,
      linkname: header.linkname,
      pax: header.pax
    })

    const newHeader = {
      name: 'PaxHeader',
      mode: header.mode,
      uid: header.uid,
      gid: header.gid,
      size: paxHeader.byteLength,
      mtime: header.mtime,
      type: 'pax-header',
      linkname: header.linkname && 'PaxHeader',
      uname: header.uname,
      gname: header.gname,
      devmajor: header.devmajor,
      devminor: header.devminor
    }

    this.push(headers.encode(newHeader))
    this.push(paxHeader)
    overflow(this, paxHeader.byteLength)

    newHeader.size = header.size
    newHeader.type = header.type
    this.push(headers.encode(newHeader))
  }

  _doDrain () {
    const drain = this._drain
    this._drain = noop
    drain()
  }

  _predestroy () {
    const err = getStreamError(this)

    if (this._stream) this._stream.destroy(err)

    while (this._pending.length) {
      const stream = this._pending.shift()
      stream.destroy(err)
      stream._continueOpen()
    }

    this._doDrain()
  }

  _read (cb) {
    this._doDrain()
    cb()
  }
}

module.exports = function pack (opts) {
  return new Pack(opts)
}

function modeToType (mode) {
  switch (mode & constants.S_IFMT) {
    case constants.S_IFBLK: return 'block-device'
    case constants.S_IFCHR: return 'character-device'
    case constants.S_IFDIR: return 'directory'
    case constants.S_IFIFO: return 'fifo'
    case constants.S_IFLNK: return 'symlink'
  }

  return 'file'
}

function noop () {}

function overflow (self, size) {
  size &= 511
  if (size) self.push(END_OF_TAR.subarray(0, 512 - size))
}

function mapWritable (buf) {
  return b4a.isBuffer(buf) ? buf : b4a.from(buf)
}


/***/ }),

/***/ 934:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const PassThroughDecoder = __nccwpck_require__(256)
const UTF8Decoder = __nccwpck_require__(414)

module.exports = class TextDecoder {
  constructor(encoding = 'utf8') {
    this.encoding = normalizeEncoding(encoding)

    switch (this.encoding) {
      case 'utf8':
        this.decoder = new UTF8Decoder()
        break
      case 'utf16le':
      case 'base64':
        throw new Error('Unsupported encoding: ' + this.encoding)
      default:
        this.decoder = new PassThroughDecoder(this.encoding)
    }
  }

  get remaining() {
    return this.decoder.remaining
  }

  push(data) {
    if (typeof data === 'string') return data
    return this.decoder.decode(data)
  }

  // For Node.js compatibility
  write(data) {
    return this.push(data)
  }

  end(data) {
    let result = ''
    if (data) result = this.push(data)
    result += this.decoder.flush()
    return result
  }
}

function normalizeEncoding(encoding) {
  encoding = encoding.toLowerCase()

  switch (encoding) {
    case 'utf8':
    case 'utf-8':
      return 'utf8'
    case 'ucs2':
    case 'ucs-2':
    case 'utf16le':
    case 'utf-16le':
      return 'utf16le'
    case 'latin1':
    case 'binary':
      return 'latin1'
    case 'base64':
    case 'ascii':
    case 'hex':
      return encoding
    default:
      throw new Error('Unknown encoding: ' + encoding)
  }
}


/***/ }),

/***/ 256:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const b4a = __nccwpck_require__(57)

module.exports = class PassThroughDecoder {
  constructor(encoding) {
    this.encoding = encoding
  }

  get remaining() {
    return 0
  }

  decode(data) {
    return b4a.toString(data, this.encoding)
  }

  flush() {
    return ''
  }
}


/***/ }),

/***/ 414:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const b4a = __nccwpck_require__(57)

/**
 * https://encoding.spec.whatwg.org/#utf-8-decoder
 */
module.exports = class UTF8Decoder {
  constructor() {
    this._reset()
  }

  get remaining() {
    return this.bytesSeen
  }

  decode(data) {
    if (data.byteLength === 0) return ''

    if (this.bytesNeeded === 0 && trailingIncomplete(data, 0) === 0) {
      this.bytesSeen = trailingBytesSeen(data)
      return b4a.toString(data, 'utf8')
    }

    let result = ''
    let start = 0

    if (this.bytesNeeded > 0) {
      while (start < data.byteLength) {
        const byte = data[start]

        if (byte < this.lowerBoundary || byte > this.upperBoundary) {
          result += '\ufffd'
          this._reset()
          break
        }

        this.lowerBoundary = 0x80
        this.upperBoundary = 0xbf
        this.codePoint = (this.codePoint << 6) | (byte & 0x3f)
        this.bytesSeen++
        start++

        if (this.bytesSeen === this.bytesNeeded) {
          result += String.fromCodePoint(this.codePoint)
          this._reset()
          break
        }
      }

      if (this.bytesNeeded > 0) return result
    }

    const trailing = trailingIncomplete(data, start)
    const end = data.byteLength - trailing

    if (end > start) result += b4a.toString(data, 'utf8', start, end)

    for (let i = end; i < data.byteLength; i++) {
      const byte = data[i]

      if (this.bytesNeeded === 0) {
        if (byte <= 0x7f) {
          this.bytesSeen = 0
          result += String.fromCharCode(byte)
        } else if (byte >= 0xc2 && byte <= 0xdf) {
          this.bytesNeeded = 2
          this.bytesSeen = 1
          this.codePoint = byte & 0x1f
        } else if (byte >= 0xe0 && byte <= 0xef) {
          if (byte === 0xe0) this.lowerBoundary = 0xa0
          else if (byte === 0xed) this.upperBoundary = 0x9f
          this.bytesNeeded = 3
          this.bytesSeen = 1
          this.codePoint = byte & 0xf
        } else if (byte >= 0xf0 && byte <= 0xf4) {
          if (byte === 0xf0) this.lowerBoundary = 0x90
          else if (byte === 0xf4) this.upperBoundary = 0x8f
          this.bytesNeeded = 4
          this.bytesSeen = 1
          this.codePoint = byte & 0x7
        } else {
          this.bytesSeen = 1
          result += '\ufffd'
        }

        continue
      }

      if (byte < this.lowerBoundary || byte > this.upperBoundary) {
        result += '\ufffd'
        i--
        this._reset()

        continue
      }

      this.lowerBoundary = 0x80
      this.upperBoundary = 0xbf

      this.codePoint = (this.codePoint << 6) | (byte & 0x3f)
      this.bytesSeen++

      if (this.bytesSeen === this.bytesNeeded) {
        result += String.fromCodePoint(this.codePoint)
        this._reset()
      }
    }

    return result
  }

  flush() {
    const result = this.bytesNeeded > 0 ? '\ufffd' : ''
    this._reset()
    return result
  }

  _reset() {
    this.codePoint = 0
    this.bytesNeeded = 0
    this.bytesSeen = 0
    this.lowerBoundary = 0x80
    this.upperBoundary = 0xbf
  }
}

function trailingIncomplete(data, start) {
  const len = data.byteLength
  if (len <= start) return 0

  const limit = Math.max(start, len - 4)

  let i = len - 1
  while (i > limit && (data[i] & 0xc0) === 0x80) i--

  if (i < start) return 0

  const byte = data[i]

  let needed
  if (byte <= 0x7f) return 0
  if (byte >= 0xc2 && byte <= 0xdf) needed = 2
  else if (byte >= 0xe0 && byte <= 0xef) needed = 3
  else if (byte >= 0xf0 && byte <= 0xf4) needed = 4
  else return 0

  const available = len - i
  return available < needed ? available : 0
}

function trailingBytesSeen(data) {
  const len = data.byteLength
  if (len === 0) return 0

  const last = data[len - 1]

  if (last <= 0x7f) return 0
  if ((last & 0xc0) !== 0x80) return 1

  const limit = Math.max(0, len - 4)

  let i = len - 2
  while (i >= limit && (data[i] & 0xc0) === 0x80) i--

  if (i < 0) return 1

  const first = data[i]

  let needed
  if (first >= 0xc2 && first <= 0xdf) needed = 2
  else if (first >= 0xe0 && first <= 0xef) needed = 3
  else if (first >= 0xf0 && first <= 0xf4) needed = 4
  else return 1

  if (len - i !== needed) return 1

  if (needed >= 3) {
    const second = data[i + 1]
    if (first === 0xe0 && second < 0xa0) return 1
    if (first === 0xed && second > 0x9f) return 1
    if (first === 0xf0 && second < 0x90) return 1
    if (first === 0xf4 && second > 0x8f) return 1
  }

  return 0
}


/***/ }),

/***/ 248:
/***/ ((module) => {

// Adapted from https://github.com/brianloveswords/buffer-crc32/blob/v0.2.13/index.js
const CRC_TABLE = new Int32Array([
  0x00000000, 0x77073096, 0xee0e612c, 0x990951ba, 0x076dc419, 0x706af48f, 0xe963a535, 0x9e6495a3,
  0x0edb8832, 0x79dcb8a4, 0xe0d5e91e, 0x97d2d988, 0x09b64c2b, 0x7eb17cbd, 0xe7b82d07, 0x90bf1d91,
  0x1db71064, 0x6ab020f2, 0xf3b97148, 0x84be41de, 0x1adad47d, 0x6ddde4eb, 0xf4d4b551, 0x83d385c7,
  0x136c9856, 0x646ba8c0, 0xfd62f97a, 0x8a65c9ec, 0x14015c4f, 0x63066cd9, 0xfa0f3d63, 0x8d080df5,
  0x3b6e20c8, 0x4c69105e, 0xd56041e4, 0xa2677172, 0x3c03e4d1, 0x4b04d447, 0xd20d85fd, 0xa50ab56b,
  0x35b5a8fa, 0x42b2986c, 0xdbbbc9d6, 0xacbcf940, 0x32d86ce3, 0x45df5c75, 0xdcd60dcf, 0xabd13d59,
  0x26d930ac, 0x51de003a, 0xc8d75180, 0xbfd06116, 0x21b4f4b5, 0x56b3c423, 0xcfba9599, 0xb8bda50f,
  0x2802b89e, 0x5f058808, 0xc60cd9b2, 0xb10be924, 0x2f6f7c87, 0x58684c11, 0xc1611dab, 0xb6662d3d,
  0x76dc4190, 0x01db7106, 0x98d220bc, 0xefd5102a, 0x71b18589, 0x06b6b51f, 0x9fbfe4a5, 0xe8b8d433,
  0x7807c9a2, 0x0f00f934, 0x9609a88e, 0xe10e9818, 0x7f6a0dbb, 0x086d3d2d, 0x91646c97, 0xe6635c01,
  0x6b6b51f4, 0x1c6c6162, 0x856530d8, 0xf262004e, 0x6c0695ed, 0x1b01a57b, 0x8208f4c1, 0xf50fc457,
  0x65b0d9c6, 0x12b7e950, 0x8bbeb8ea, 0xfcb9887c, 0x62dd1ddf, 0x15da2d49, 0x8cd37cf3, 0xfbd44c65,
  0x4db26158, 0x3ab551ce, 0xa3bc0074, 0xd4bb30e2, 0x4adfa541, 0x3dd895d7, 0xa4d1c46d, 0xd3d6f4fb,
  0x4369e96a, 0x346ed9fc, 0xad678846, 0xda60b8d0, 0x44042d73, 0x33031de5, 0xaa0a4c5f, 0xdd0d7cc9,
  0x5005713c, 0x270241aa, 0xbe0b1010, 0xc90c2086, 0x5768b525, 0x206f85b3, 0xb966d409, 0xce61e49f,
  0x5edef90e, 0x29d9c998, 0xb0d09822, 0xc7d7a8b4, 0x59b33d17, 0x2eb40d81, 0xb7bd5c3b, 0xc0ba6cad,
  0xedb88320, 0x9abfb3b6, 0x03b6e20c, 0x74b1d29a, 0xead54739, 0x9dd277af, 0x04db2615, 0x73dc1683,
  0xe3630b12, 0x94643b84, 0x0d6d6a3e, 0x7a6a5aa8, 0xe40ecf0b, 0x9309ff9d, 0x0a00ae27, 0x7d079eb1,
  0xf00f9344, 0x8708a3d2, 0x1e01f268, 0x6906c2fe, 0xf762575d, 0x806567cb, 0x196c3671, 0x6e6b06e7,
  0xfed41b76, 0x89d32be0, 0x10da7a5a, 0x67dd4acc, 0xf9b9df6f, 0x8ebeeff9, 0x17b7be43, 0x60b08ed5,
  0xd6d6a3e8, 0xa1d1937e, 0x38d8c2c4, 0x4fdff252, 0xd1bb67f1, 0xa6bc5767, 0x3fb506dd, 0x48b2364b,
  0xd80d2bda, 0xaf0a1b4c, 0x36034af6, 0x41047a60, 0xdf60efc3, 0xa867df55, 0x316e8eef, 0x4669be79,
  0xcb61b38c, 0xbc66831a, 0x256fd2a0, 0x5268e236, 0xcc0c7795, 0xbb0b4703, 0x220216b9, 0x5505262f,
  0xc5ba3bbe, 0xb2bd0b28, 0x2bb45a92, 0x5cb36a04, 0xc2d7ffa7, 0xb5d0cf31, 0x2cd99e8b, 0x5bdeae1d,
  0x9b64c2b0, 0xec63f226, 0x756aa39c, 0x026d930a, 0x9c0906a9, 0xeb0e363f, 0x72076785, 0x05005713,
  0x95bf4a82, 0xe2b87a14, 0x7bb12bae, 0x0cb61b38, 0x92d28e9b, 0xe5d5be0d, 0x7cdcefb7, 0x0bdbdf21,
  0x86d3d2d4, 0xf1d4e242, 0x68ddb3f8, 0x1fda836e, 0x81be16cd, 0xf6b9265b, 0x6fb077e1, 0x18b74777,
  0x88085ae6, 0xff0f6a70, 0x66063bca, 0x11010b5c, 0x8f659eff, 0xf862ae69, 0x616bffd3, 0x166ccf45,
  0xa00ae278, 0xd70dd2ee, 0x4e048354, 0x3903b3c2, 0xa7672661, 0xd06016f7, 0x4969474d, 0x3e6e77db,
  0xaed16a4a, 0xd9d65adc, 0x40df0b66, 0x37d83bf0, 0xa9bcae53, 0xdebb9ec5, 0x47b2cf7f, 0x30b5ffe9,
  0xbdbdf21c, 0xcabac28a, 0x53b39330, 0x24b4a3a6, 0xbad03605, 0xcdd70693, 0x54de5729, 0x23d967bf,
  0xb3667a2e, 0xc4614ab8, 0x5d681b02, 0x2a6f2b94, 0xb40bbe37, 0xc30c8ea1, 0x5a05df1b, 0x2d02ef8d,
]);

function crc32(buf) {
  let crc = -1;
  for (let x of buf) {
    crc = CRC_TABLE[(crc ^ x) & 0xff] ^ (crc >>> 8);
  }
  return (crc ^ -1) >>> 0;
}

module.exports = crc32;


/***/ }),

/***/ 502:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

// This was adapted from https://github.com/andrewrk/node-fd-slicer by Andrew Kelley under the MIT License.
var fs = __nccwpck_require__(896);
var util = __nccwpck_require__(23);
var stream = __nccwpck_require__(203);
var Readable = stream.Readable;
var PassThrough = stream.PassThrough;
var Pend = __nccwpck_require__(313);
var EventEmitter = (__nccwpck_require__(434).EventEmitter);

exports.BufferSlicer = BufferSlicer;
exports.FdSlicer = FdSlicer;

util.inherits(FdSlicer, EventEmitter);
function FdSlicer(fd) {
  EventEmitter.call(this);

  this.fd = fd;
  this.pend = new Pend();
  this.pend.max = 1;
  this.refCount = 0;
}

FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
  var self = this;
  self.pend.go(function(cb) {
    fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer) {
      cb();
      callback(err, bytesRead, buffer);
    });
  });
};

FdSlicer.prototype.createReadStream = function(options) {
  return new ReadStream(this, options);
};

FdSlicer.prototype.ref = function() {
  this.refCount += 1;
};

FdSlicer.prototype.unref = function() {
  var self = this;
  self.refCount -= 1;
  if (self.refCount < 0) throw new Error("invalid unref");
  if (self.refCount > 0) return;

  fs.close(self.fd, onCloseDone);

  function onCloseDone(err) {
    if (err) {
      self.emit('error', err);
    } else {
      self.emit('close');
    }
  }
};

util.inherits(ReadStream, Readable);
function ReadStream(context, options) {
  options = options || {};
  Readable.call(this, options);

  this.context = context;
  this.context.ref();

  this.start = options.start || 0;
  this.endOffset = options.end;
  this.pos = this.start;
}

ReadStream.prototype._read = function(n) {
  var self = this;

  var toRead = Math.min(self._readableState.highWaterMark, n);
  if (self.endOffset != null) {
    toRead = Math.min(toRead, self.endOffset - self.pos);
  }
  if (toRead <= 0) {
    self.push(null);
    this._cleanup();
    return;
  }
  self.context.pend.go(function(cb) {
    var buffer = Buffer.allocUnsafe(toRead);
    fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
      if (err) {
        self.destroy(err);
      } else if (bytesRead === 0) {
        self.push(null);
        self._cleanup();
      } else {
        self.pos += bytesRead;
        self.push(buffer.slice(0, bytesRead));
      }
      cb();
    });
  });
};

ReadStream.prototype._destroy = function(err, cb) {
  // Node 14+ calls this automatically at EOF.
  this._cleanup();
  cb(err);
};

ReadStream.prototype._cleanup = function() {
  if (this.context != null) {
    this.context.unref();
    this.context = null;
  }
};

util.inherits(BufferSlicer, EventEmitter);
function BufferSlicer(buffer) {
  EventEmitter.call(this);

  this.refCount = 0;
  this.buffer = buffer;
}

BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
  if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
  if (position < 0) throw new RangeError("position is negative: " + position);
  if (offset + length > buffer.length) {
    // The caller's buffer can't hold all the bytes they're trying to read.
    // Clamp the length instead of giving an error.
    // The callback will be informed of fewer than expected bytes written.
    length = buffer.length - offset;
  }
  if (position + length > this.buffer.length) {
    // Clamp any attempt to read past the end of the source buffer.
    length = this.buffer.length - position;
  }
  if (length <= 0) {
    // After any clamping, we're fully out of bounds or otherwise have nothing to do.
    // This isn't an error; it's just zero bytes written.
    setImmediate(function() {
      callback(null, 0);
    });
    return;
  }
  this.buffer.copy(buffer, offset, position, position + length);
  setImmediate(function() {
    callback(null, length);
  });
};

BufferSlicer.prototype.createReadStream = function(options) {
  options = options || {};
  var readStream = new PassThrough(options);
  readStream.start = options.start || 0;
  readStream.endOffset = options.end;
  // by the time this function returns, we'll be done.
  readStream.pos = readStream.endOffset || this.buffer.length;

  var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
  // Cut the buffer into smaller slices for better memory usage when streaming into a zlib inflate stream.
  // See https://github.com/thejoshwolfe/yauzl/issues/87
  var maxChunkSize = 0x10000;
  var offset = 0;
  while (true) {
    var nextOffset = offset + maxChunkSize;
    if (nextOffset >= entireSlice.length) {
      // last chunk
      if (offset < entireSlice.length) {
        readStream.write(entireSlice.slice(offset, entireSlice.length));
      }
      break;
    }
    readStream.write(entireSlice.slice(offset, nextOffset));
    offset = nextOffset;
  }

  readStream.end();
  return readStream;
};

BufferSlicer.prototype.ref = function() {
  this.refCount += 1;
};

BufferSlicer.prototype.unref = function() {
  this.refCount -= 1;

  if (this.refCount < 0) {
    throw new Error("invalid unref");
  }
};


/***/ }),

/***/ 663:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

var fs = __nccwpck_require__(896);
var zlib = __nccwpck_require__(106);
var fd_slicer = __nccwpck_require__(502);
var util = __nccwpck_require__(23);
var EventEmitter = (__nccwpck_require__(434).EventEmitter);
var Transform = (__nccwpck_require__(203).Transform);
var PassThrough = (__nccwpck_require__(203).PassThrough);
var Writable = (__nccwpck_require__(203).Writable);

// Node 20 added zlib.crc32.
const crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : __nccwpck_require__(248);

exports.open = open;
exports.fromFd = fromFd;
exports.fromBuffer = fromBuffer;
exports.fromRandomAccessReader = fromRandomAccessReader;
exports.openPromise = openPromise;
exports.fromFdPromise = fromFdPromise;
exports.fromBufferPromise = fromBufferPromise;
exports.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise;

exports.dosDateTimeToDate = dosDateTimeToDate;
exports.getFileNameLowLevel = getFileNameLowLevel;
exports.validateFileName = validateFileName;
exports.parseExtraFields = parseExtraFields;
exports.ZipFile = ZipFile;
exports.Entry = Entry;
exports.LocalFileHeader = LocalFileHeader;
exports.RandomAccessReader = RandomAccessReader;

function openPromise(path, options) {
  return new Promise((resolve, reject) => {
    open(path, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromFdPromise(fd, options) {
  return new Promise((resolve, reject) => {
    fromFd(fd, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromBufferPromise(buffer, options) {
  return new Promise((resolve, reject) => {
    fromBuffer(buffer, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromRandomAccessReaderPromise(reader, totalSize, options) {
  return new Promise((resolve, reject) => {
    fromRandomAccessReader(reader, totalSize, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}

function open(path, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = true;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  fs.open(path, "r", function(err, fd) {
    if (err) return callback(err);
    fromFd(fd, options, function(err, zipfile) {
      if (err) fs.close(fd, defaultCallback);
      callback(err, zipfile);
    });
  });
}

function fromFd(fd, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = false;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  fs.fstat(fd, function(err, stats) {
    if (err) return callback(err);
    var reader = new fd_slicer.FdSlicer(fd);
    fromRandomAccessReader(reader, stats.size, options, callback);
  });
}

function fromBuffer(buffer, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  options.autoClose = false;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  var reader = new fd_slicer.BufferSlicer(buffer);
  fromRandomAccessReader(reader, buffer.length, options, callback);
}

function fromRandomAccessReader(reader, totalSize, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = true;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  var decodeStrings = !!options.decodeStrings;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
  if (totalSize > Number.MAX_SAFE_INTEGER) {
    throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
  }

  // the matching unref() call is in zipfile.close()
  reader.ref();

  // eocdr means End of Central Directory Record.
  // search backwards for the eocdr signature.
  // the last field of the eocdr is a variable-length comment.
  // the comment size is encoded in a 2-byte field in the eocdr, which we can't find without trudging backwards through the comment to find it.
  // as a consequence of this design decision, it's possible to have ambiguous zip file metadata if a coherent eocdr was in the comment.
  // we search backwards for a eocdr signature, and hope that whoever made the zip file was smart enough to forbid the eocdr signature in the comment.
  var eocdrWithoutCommentSize = 22;
  var zip64EocdlSize = 20; // Zip64 end of central directory locator
  var maxCommentSize = 0xffff; // 2-byte size
  var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
  var buffer = newBuffer(bufferSize);
  var bufferReadStart = totalSize - buffer.length;
  readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err) {
    if (err) return callback(err);
    for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
      if (buffer.readUInt32LE(i) !== 0x06054b50) continue;
      // found eocdr
      var eocdrBuffer = buffer.subarray(i);

      // 0 - End of central directory signature = 0x06054b50
      // 4 - Number of this disk
      var diskNumber = eocdrBuffer.readUInt16LE(4);
      // 6 - Disk where central directory starts
      // 8 - Number of central directory records on this disk
      // 10 - Total number of central directory records
      var entryCount = eocdrBuffer.readUInt16LE(10);
      // 12 - Size of central directory (bytes)
      // 16 - Offset of start of central directory, relative to start of archive
      var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
      // 20 - Comment length
      var commentLength = eocdrBuffer.readUInt16LE(20);
      var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
      if (commentLength !== expectedCommentLength) {
        return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK☺☻` in the comment?"));
      }
      // 22 - Comment
      // the encoding is always cp437.
      var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false)
                                  : eocdrBuffer.subarray(22);

      // Look for a Zip64 end of central directory locator
      if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 0x07064b50) {
        // ZIP64 format
        var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
        // 0 - zip64 end of central dir locator signature = 0x07064b50
        // 4 - number of the disk with the start of the zip64 end of central directory
        // 8 - relative offset of the zip64 end of central directory record
        var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
        // 16 - total number of disks

        // ZIP64 end of central directory record
        var zip64EocdrBuffer = newBuffer(56);
        return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err) {
          if (err) return callback(err);

          // 0 - zip64 end of central dir signature                           4 bytes  (0x06064b50)
          if (zip64EocdrBuffer.readUInt32LE(0) !== 0x06064b50) {
            return callback(new Error("invalid zip64 end of central directory record signature"));
          }
          // 4 - size of zip64 end of central directory record                8 bytes
          // 12 - version made by                                             2 bytes
          // 14 - version needed to extract                                   2 bytes
          // 16 - number of this disk                                         4 bytes
          diskNumber = zip64EocdrBuffer.readUInt32LE(16);
          if (diskNumber !== 0) {
            // Check this only after zip64 overrides. See #118.
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          // 20 - number of the disk with the start of the central directory  4 bytes
          // 24 - total number of entries in the central directory on this disk         8 bytes
          // 32 - total number of entries in the central directory            8 bytes
          entryCount = readUInt64LE(zip64EocdrBuffer, 32);
          // 40 - size of the central directory                               8 bytes
          // 48 - offset of start of central directory with respect to the starting disk number     8 bytes
          centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
          // 56 - zip64 extensible data sector                                (variable size)
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
        });
      }

      // Not ZIP64 format
      if (diskNumber !== 0) {
        return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
      }
      return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));

    }

    // Not a zip file.
    callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
  });
}

util.inherits(ZipFile, EventEmitter);
function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
  var self = this;
  EventEmitter.call(self);
  self.reader = reader;
  // forward close events
  self.reader.on("error", function(err) {
    // error closing the fd
    emitError(self, err);
  });
  self.reader.once("close", function() {
    self.emit("close");
  });
  self.readEntryCursor = centralDirectoryOffset;
  self.fileSize = fileSize;
  self.entryCount = entryCount;
  self.comment = comment;
  self.entriesRead = 0;
  self.autoClose = !!autoClose;
  self.lazyEntries = !!lazyEntries;
  self.decodeStrings = !!decodeStrings;
  self.validateEntrySizes = !!validateEntrySizes;
  self.strictFileNames = !!strictFileNames;
  self.isOpen = true;
  self.emittedError = false;
  self.hasEachEntryBeenCalled = false;

  if (!self.lazyEntries) self._readEntry();
}
ZipFile.prototype.close = function() {
  if (!this.isOpen) return;
  this.isOpen = false;
  this.reader.unref();
};

function emitErrorAndAutoClose(self, err) {
  if (self.autoClose) self.close();
  emitError(self, err);
}
function emitError(self, err) {
  if (self.emittedError) return;
  self.emittedError = true;
  self.emit("error", err);
}

ZipFile.prototype.readEntry = function() {
  if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
  this._readEntry();
};
ZipFile.prototype._readEntry = function() {
  var self = this;
  if (self.entryCount === self.entriesRead) {
    // done with metadata
    setImmediate(function() {
      if (self.autoClose) self.close();
      if (self.emittedError) return;
      self.emit("end");
    });
    return;
  }
  if (self.emittedError) return;
  var buffer = newBuffer(46);
  readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
    if (err) return emitErrorAndAutoClose(self, err);
    if (self.emittedError) return;
    var entry = new Entry();
    // 0 - Central directory file header signature
    var signature = buffer.readUInt32LE(0);
    if (signature !== 0x02014b50) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
    // 4 - Version made by
    entry.versionMadeBy = buffer.readUInt16LE(4);
    // 6 - Version needed to extract (minimum)
    entry.versionNeededToExtract = buffer.readUInt16LE(6);
    // 8 - General purpose bit flag
    entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
    // 10 - Compression method
    entry.compressionMethod = buffer.readUInt16LE(10);
    // 12 - File last modification time
    entry.lastModFileTime = buffer.readUInt16LE(12);
    // 14 - File last modification date
    entry.lastModFileDate = buffer.readUInt16LE(14);
    // 16 - CRC-32
    entry.crc32 = buffer.readUInt32LE(16);
    // 20 - Compressed size
    entry.compressedSize = buffer.readUInt32LE(20);
    // 24 - Uncompressed size
    entry.uncompressedSize = buffer.readUInt32LE(24);
    // 28 - File name length (n)
    entry.fileNameLength = buffer.readUInt16LE(28);
    // 30 - Extra field length (m)
    entry.extraFieldLength = buffer.readUInt16LE(30);
    // 32 - File comment length (k)
    entry.fileCommentLength = buffer.readUInt16LE(32);
    // 34 - Disk number where file starts
    // 36 - Internal file attributes
    entry.internalFileAttributes = buffer.readUInt16LE(36);
    // 38 - External file attributes
    entry.externalFileAttributes = buffer.readUInt32LE(38);
    // 42 - Relative offset of local file header
    entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);

    if (entry.generalPurposeBitFlag & 0x40) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));

    self.readEntryCursor += 46;

    buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
    readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
      if (err) return emitErrorAndAutoClose(self, err);
      if (self.emittedError) return;
      // 46 - File name
      entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
      // 46+n - Extra field
      var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
      entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
      // 46+n+m - File comment
      entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);

      // Parse the extra fields, which we need for processing other fields.
      try {
        entry.extraFields = parseExtraFields(entry.extraFieldRaw);
      } catch (err) {
        return emitErrorAndAutoClose(self, err);
      }

      // Interpret strings according to bit flags, extra fields, and options.
      if (self.decodeStrings) {
        var isUtf8 = (entry.generalPurposeBitFlag & 0x800) !== 0;
        entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
        entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
        var errorMessage = validateFileName(entry.fileName);
        if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
      } else {
        entry.fileComment = entry.fileCommentRaw;
        entry.fileName = entry.fileNameRaw;
      }
      // Maintain API compatibility. See https://github.com/thejoshwolfe/yauzl/issues/47
      entry.comment = entry.fileComment;

      self.readEntryCursor += buffer.length;
      self.entriesRead += 1;

      // Check for the Zip64 Extended Information Extra Field.
      for (var i = 0; i < entry.extraFields.length; i++) {
        var extraField = entry.extraFields[i];
        if (extraField.id !== 0x0001) continue;
        // Found it.

        var zip64EiefBuffer = extraField.data;
        var index = 0;
        // 0 - Original Size          8 bytes
        if (entry.uncompressedSize === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
          }
          entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 8 - Compressed Size        8 bytes
        if (entry.compressedSize === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
          }
          entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 16 - Relative Header Offset 8 bytes
        if (entry.relativeOffsetOfLocalHeader === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
          }
          entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 24 - Disk Start Number      4 bytes

        break;
      }

      // validate file size
      if (self.validateEntrySizes && entry.compressionMethod === 0) {
        var expectedCompressedSize = entry.uncompressedSize;
        if (entry.isEncrypted()) {
          // traditional encryption prefixes the file data with a header
          expectedCompressedSize += 12;
        }
        if (entry.compressedSize !== expectedCompressedSize) {
          var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
          return emitErrorAndAutoClose(self, new Error(msg));
        }
      }

      self.emit("entry", entry);

      if (!self.lazyEntries) self._readEntry();
    });
  });
};

ZipFile.prototype.eachEntry = function() {
  const self = this;
  if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
  if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
  self.hasEachEntryBeenCalled = true;

  let pendingResolveReject = null;
  self.on("entry", onEntry);
  self.on("end", onEnd);
  self.on("error", onError);
  function cleanup() {
    self.removeListener("entry", onEntry);
    self.removeListener("end", onEnd);
    self.removeListener("error", onError);
    if (self.autoClose) self.close();
  }

  function onEntry(entry) {
    let {resolve} = pendingResolveReject;
    pendingResolveReject = null;
    resolve({value: entry});
  }
  function onEnd() {
    let {resolve} = pendingResolveReject;
    pendingResolveReject = null;
    cleanup();
    resolve({done: true});
  }
  function onError(err) {
    let {reject} = pendingResolveReject;
    pendingResolveReject = null;
    cleanup();
    reject(err);
  }

  return {
    [Symbol.asyncIterator]() {
      // Called once by `for await...of`.
      return this;
    },
    next() {
      // Called on each iteration in a `for await...of`.
      const promise = new Promise((resolve, reject) => {
        if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
        pendingResolveReject = {resolve, reject};
      });
      self.readEntry();
      return promise;
    },
    return(value) {
      // Called when breaking, returning, throwing out of a `for await...of`.
      cleanup();
      return Promise.resolve({done: true, value});
    },
    throw(value) {
      // Almost never called. Something about `yield*` maybe?
      cleanup();
      return Promise.reject(value);
    },
  };
};

ZipFile.prototype.openReadStream = function(entry, options, callback) {
  var self = this;
  // parameter validation
  var relativeStart = 0;
  var relativeEnd = entry.compressedSize;
  if (callback == null) {
    callback = options;
    options = null;
  }
  if (options == null) {
    options = {};
  } else {
    if (options.decodeFileData === false) {
      // new, simple option
      if (options.decrypt != null) {
        throw new Error("cannot use options.decrypt when options.decodeFileData === false");
      }
      if (options.decompress != null) {
        throw new Error("cannot use options.decompress when options.decodeFileData === false");
      }
      // start and end are allowed
    } else {
      // old, complicated options
      if (options.decrypt != null) {
        if (!entry.isEncrypted()) {
          throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
        }
        if (options.decrypt !== false) throw new Error("invalid options.decrypt value: " + options.decrypt);
        if (entry.isCompressed()) {
          if (options.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
        }
      }
      if (options.decompress != null) {
        if (!entry.isCompressed()) {
          throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
        }
        if (!(options.decompress === false || options.decompress === true)) {
          throw new Error("invalid options.decompress value: " + options.decompress);
        }
        decompress = options.decompress;
      }
    }
    if (options.start != null) {
      relativeStart = options.start;
      if (relativeStart < 0) throw new Error("options.start < 0");
      if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
    }
    if (options.end != null) {
      relativeEnd = options.end;
      if (relativeEnd < 0) throw new Error("options.end < 0");
      if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
      if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
    }
  }
  var rawMode = (
    options.decodeFileData === false || // Explicitly requested raw.
    (
      (entry.compressionMethod === 0 || // Naturally without compression.
        (entry.compressionMethod === 8 && options.decompress === false) // Deprecated compression bypass option.
      ) &&
      (!entry.isEncrypted() || // Naturally without encryption.
        options.decrypt === false // Deprecated encryption bypass option.
      )
    )
  );
  if (options.start != null || options.end != null) {
    // Ensure slicing deals with raw data.
    if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
  }

  // any further errors can either be caused by the zipfile,
  // or were introduced in a minor version of yauzl,
  // so should be passed to the client rather than thrown.
  if (!self.isOpen) return callback(new Error("closed"));
  if (entry.isEncrypted() && !rawMode) {
    if (options.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
  }
  var decompress;
  if (rawMode) {
    decompress = false;
  } else if (entry.compressionMethod === 8) {
    // 8 - The file is Deflated
    decompress = options.decodeFileData !== true;
  } else {
    return callback(new Error("unsupported compression method: " + entry.compressionMethod));
  }

  self.readLocalFileHeader(entry, {minimal: true}, function(err, localFileHeader) {
    if (err) return callback(err);
    self.openReadStreamLowLevel(
      localFileHeader.fileDataStart, entry.compressedSize,
      relativeStart, relativeEnd,
      decompress, entry.uncompressedSize,
      callback);
  });
};

ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
  var self = this;

  var fileDataEnd = fileDataStart + compressedSize;
  var readStream = self.reader.createReadStream({
    start: fileDataStart + relativeStart,
    end: fileDataStart + relativeEnd,
  });
  var endpointStream = readStream;
  if (decompress) {
    var destroyed = false;
    var inflateFilter = zlib.createInflateRaw();
    readStream.on("error", function(err) {
      // setImmediate here because errors can be emitted during the first call to pipe()
      setImmediate(function() {
        if (!destroyed) inflateFilter.emit("error", err);
      });
    });
    readStream.pipe(inflateFilter);

    if (self.validateEntrySizes) {
      endpointStream = new AssertByteCountStream(uncompressedSize);
      inflateFilter.on("error", function(err) {
        // forward zlib errors to the client-visible stream
        setImmediate(function() {
          if (!destroyed) endpointStream.emit("error", err);
        });
      });
      inflateFilter.pipe(endpointStream);
    } else {
      // the zlib filter is the client-visible stream
      endpointStream = inflateFilter;
    }
    // this is part of yauzl's API, so implement this function on the client-visible stream
    installDestroyFn(endpointStream, function() {
      destroyed = true;
      if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
      readStream.unpipe(inflateFilter);
      // TODO: the inflateFilter may cause a memory leak. see Issue #27.
      readStream.destroy();
    });
  }
  callback(null, endpointStream);
};

ZipFile.prototype.readLocalFileHeader = function(entry, options, callback) {
  var self = this;
  if (callback == null) {
    callback = options;
    options = null;
  }
  if (options == null) options = {};

  self.reader.ref();
  var buffer = newBuffer(30);
  readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
    try {
      if (err) return callback(err);
      // 0 - Local file header signature = 0x04034b50
      var signature = buffer.readUInt32LE(0);
      if (signature !== 0x04034b50) {
        return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
      }

      var fileNameLength = buffer.readUInt16LE(26);
      var extraFieldLength = buffer.readUInt16LE(28);
      var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
      // We now have enough information to do this bounds check.
      if (fileDataStart + entry.compressedSize > self.fileSize) {
        return callback(new Error("file data overflows file bounds: " +
            fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
      }

      if (options.minimal) {
        return callback(null, {fileDataStart: fileDataStart});
      }

      var localFileHeader = new LocalFileHeader();
      localFileHeader.fileDataStart = fileDataStart;

      // 4 - Version needed to extract (minimum)
      localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
      // 6 - General purpose bit flag
      localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
      // 8 - Compression method
      localFileHeader.compressionMethod = buffer.readUInt16LE(8);
      // 10 - File last modification time
      localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
      // 12 - File last modification date
      localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
      // 14 - CRC-32
      localFileHeader.crc32 = buffer.readUInt32LE(14);
      // 18 - Compressed size
      localFileHeader.compressedSize = buffer.readUInt32LE(18);
      // 22 - Uncompressed size
      localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
      // 26 - File name length (n)
      localFileHeader.fileNameLength = fileNameLength;
      // 28 - Extra field length (m)
      localFileHeader.extraFieldLength = extraFieldLength;
      // 30 - File name
      // 30+n - Extra field

      buffer = newBuffer(fileNameLength + extraFieldLength);
      self.reader.ref();
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err) {
        try {
          if (err) return callback(err);
          localFileHeader.fileName = buffer.subarray(0, fileNameLength);
          localFileHeader.extraField = buffer.subarray(fileNameLength);
          return callback(null, localFileHeader);
        } finally {
          self.reader.unref();
        }
      });
    } finally {
      self.reader.unref();
    }
  });
};

ZipFile.prototype.openReadStreamPromise = function(entry, options) {
  return new Promise((resolve, reject) => {
    this.openReadStream(entry, options, function(err, readStream) {
      if (err) return reject(err);
      resolve(readStream);
    });
  });
};
ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
  return new Promise((resolve, reject) => {
    this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
      if (err) return reject(err);
      resolve(readStream);
    });
  });
};
ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options) {
  return new Promise((resolve, reject) => {
    this.readLocalFileHeader(entry, options, function(err, localFileHeader) {
      if (err) return reject(err);
      resolve(localFileHeader);
    });
  });
};

function Entry() {
}
Entry.prototype.getLastModDate = function(options) {
  if (options == null) options = {};

  if (!options.forceDosFormat) {
    // Check extended fields.
    for (var i = 0; i < this.extraFields.length; i++) {
      var extraField = this.extraFields[i];
      if (extraField.id === 0x5455) {
        // Info-ZIP "universal timestamp" extended field (`0x5455` aka `"UT"`).
        // See the Info-ZIP source code unix/unix.c:set_extra_field() and zipfile.c:ef_scan_ut_time().
        var data = extraField.data;
        if (data.length < 5) continue; // Too short.
        // The flags define which of the three fields are present: mtime, atime, ctime.
        // We only care about mtime.
        // Also, ctime is never included in practice.
        // And also, atime is only included in the local file header for some reason
        // despite the flags lying about its inclusion in the central header.
        var flags = data[0];
        var HAS_MTIME = 1;
        if (!(flags & HAS_MTIME)) continue; // This will realistically never happen.
        // Although the positions of all of the fields shift around depending on the presence of other fields,
        // mtime is always first if present, and that's the only one we care about.
        var posixTimestamp = data.readInt32LE(1);
        return new Date(posixTimestamp * 1000);
      } else if (extraField.id === 0x000a) {
        var data = extraField.data;
        if (data.length !== 32) continue; // The length is always the same.
        // 4 bytes reserved
        // 2 bytes Tag
        if (data.readUInt16LE(4) !== 1) continue; // Tag1 is actually the only defined Tag.
        // 2 bytes Size
        if (data.readUInt16LE(6) !== 24) continue; // Size is always 24.
        // 8 bytes Mtime
        var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
        // Convert from NTFS to POSIX milliseconds.
        // The big number below is the milliseconds between year 1601 and year 1970
        // (i.e. the negative POSIX timestamp of 1601-01-01 00:00:00Z)
        var millisecondsSince1970 = hundredNanoSecondsSince1601 / 10000 - 11644473600000;
        // Note on numeric precision: JavaScript Number objects lose precision above Number.MAX_SAFE_INTEGER,
        // and NTFS timestamps are typically much bigger than that limit.
        // (MAX_SAFE_INTEGER would represent 1629-07-17T23:58:45.475Z.)
        // However, we're losing precision in the conversion from 100nanosecond units to millisecond units anyway,
        // and the time at which we also lose 1-millisecond precision is year 275760, the JavaScript Date limit (by design).
        // Up through the year 2057, this conversion only drops 4 bits of precision,
        // which is well under the 13-14 bits ratio between the milliseconds and 100nanoseconds.
        return new Date(millisecondsSince1970);
      }
    }
  }

  // Fallback to non-extended encoding.
  return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options.timezone);
};

Entry.prototype.canDecodeFileData = function() {
  return (
    !this.isEncrypted() &&
    (this.compressionMethod === 0 || this.compressionMethod === 8)
  );
};
Entry.prototype.isEncrypted = function() {
  return (this.generalPurposeBitFlag & 0x1) !== 0;
};
Entry.prototype.isCompressed = function() {
  return this.compressionMethod === 8;
};

function LocalFileHeader() {
}

function dosDateTimeToDate(date, time, timezone) {
  var day = date & 0x1f; // 1-31
  var month = (date >> 5 & 0xf) - 1; // 1-12, 0-11
  var year = (date >> 9 & 0x7f) + 1980; // 0-128, 1980-2108

  var millisecond = 0;
  var second = (time & 0x1f) * 2; // 0-29, 0-58 (even numbers)
  var minute = time >> 5 & 0x3f; // 0-59
  var hour = time >> 11 & 0x1f; // 0-23

  if (timezone == null || timezone === "local") {
    return new Date(year, month, day, hour, minute, second, millisecond);
  } else if (timezone === "UTC") {
    return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
  } else {
    throw new Error("unrecognized options.timezone: " + options.timezone);
  }
}

function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
  var fileName = null;

  // check for Info-ZIP Unicode Path Extra Field (0x7075)
  // see https://github.com/thejoshwolfe/yauzl/issues/33
  for (var i = 0; i < extraFields.length; i++) {
    var extraField = extraFields[i];
    if (extraField.id === 0x7075) {
      if (extraField.data.length < 6) {
        // too short to be meaningful
        continue;
      }
      // Version       1 byte      version of this extra field, currently 1
      if (extraField.data.readUInt8(0) !== 1) {
        // > Changes may not be backward compatible so this extra
        // > field should not be used if the version is not recognized.
        continue;
      }
      // NameCRC32     4 bytes     File Name Field CRC32 Checksum
      var oldNameCrc32 = extraField.data.readUInt32LE(1);
      if (crc32(fileNameBuffer) !== oldNameCrc32) {
        // > If the CRC check fails, this UTF-8 Path Extra Field should be
        // > ignored and the File Name field in the header should be used instead.
        continue;
      }
      // UnicodeName   Variable    UTF-8 version of the entry File Name
      fileName = decodeBuffer(extraField.data.subarray(5), true);
      break;
    }
  }

  if (fileName == null) {
    // The typical case.
    var isUtf8 = (generalPurposeBitFlag & 0x800) !== 0;
    fileName = decodeBuffer(fileNameBuffer, isUtf8);
  }

  if (!strictFileNames) {
    // Allow backslash.
    fileName = fileName.replace(/\\/g, "/");
  }
  return fileName;
}

function validateFileName(fileName) {
  if (fileName.indexOf("\\") !== -1) {
    return "invalid characters in fileName: " + fileName;
  }
  if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
    return "absolute path: " + fileName;
  }
  if (fileName.split("/").indexOf("..") !== -1) {
    return "invalid relative path: " + fileName;
  }
  // all good
  return null;
}

function parseExtraFields(extraFieldBuffer) {
  var extraFields = [];
  var i = 0;
  while (i < extraFieldBuffer.length - 3) {
    var headerId = extraFieldBuffer.readUInt16LE(i + 0);
    var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
    var dataStart = i + 4;
    var dataEnd = dataStart + dataSize;
    if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
    var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
    extraFields.push({
      id: headerId,
      data: dataBuffer,
    });
    i = dataEnd;
  }
  return extraFields;
}

function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
  if (length === 0) {
    // fs.read will throw an out-of-bounds error if you try to read 0 bytes from a 0 byte file
    return setImmediate(function() { callback(null, newBuffer(0)); });
  }
  reader.read(buffer, offset, length, position, function(err, bytesRead) {
    if (err) return callback(err);
    if (bytesRead < length) {
      return callback(new Error("unexpected EOF"));
    }
    callback();
  });
}

util.inherits(AssertByteCountStream, Transform);
function AssertByteCountStream(byteCount) {
  Transform.call(this);
  this.actualByteCount = 0;
  this.expectedByteCount = byteCount;
}
AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
  this.actualByteCount += chunk.length;
  if (this.actualByteCount > this.expectedByteCount) {
    var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
    return cb(new Error(msg));
  }
  cb(null, chunk);
};
AssertByteCountStream.prototype._flush = function(cb) {
  if (this.actualByteCount < this.expectedByteCount) {
    var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
    return cb(new Error(msg));
  }
  cb();
};

util.inherits(RandomAccessReader, EventEmitter);
function RandomAccessReader() {
  EventEmitter.call(this);
  this.refCount = 0;
}
RandomAccessReader.prototype.ref = function() {
  this.refCount += 1;
};
RandomAccessReader.prototype.unref = function() {
  var self = this;
  self.refCount -= 1;

  if (self.refCount > 0) return;
  if (self.refCount < 0) throw new Error("invalid unref");

  self.close(onCloseDone);

  function onCloseDone(err) {
    if (err) return self.emit('error', err);
    self.emit('close');
  }
};
RandomAccessReader.prototype.createReadStream = function(options) {
  if (options == null) options = {};
  var start = options.start;
  var end = options.end;
  if (start === end) {
    var emptyStream = new PassThrough();
    setImmediate(function() {
      emptyStream.end();
    });
    return emptyStream;
  }
  var stream = this._readStreamForRange(start, end);

  var destroyed = false;
  var refUnrefFilter = new RefUnrefFilter(this);
  stream.on("error", function(err) {
    setImmediate(function() {
      if (!destroyed) refUnrefFilter.emit("error", err);
    });
  });
  installDestroyFn(refUnrefFilter, function() {
    stream.unpipe(refUnrefFilter);
    refUnrefFilter.unref();
    stream.destroy();
  });

  var byteCounter = new AssertByteCountStream(end - start);
  refUnrefFilter.on("error", function(err) {
    setImmediate(function() {
      if (!destroyed) byteCounter.emit("error", err);
    });
  });
  installDestroyFn(byteCounter, function() {
    destroyed = true;
    refUnrefFilter.unpipe(byteCounter);
    refUnrefFilter.destroy();
  });

  return stream.pipe(refUnrefFilter).pipe(byteCounter);
};
RandomAccessReader.prototype._readStreamForRange = function(start, end) {
  throw new Error("not implemented");
};
RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
  var readStream = this.createReadStream({start: position, end: position + length});
  var writeStream = new Writable();
  var written = 0;
  writeStream._write = function(chunk, encoding, cb) {
    chunk.copy(buffer, offset + written, 0, chunk.length);
    written += chunk.length;
    cb();
  };
  writeStream.on("finish", callback);
  readStream.on("error", function(error) {
    callback(error);
  });
  readStream.pipe(writeStream);
};
RandomAccessReader.prototype.close = function(callback) {
  setImmediate(callback);
};

util.inherits(RefUnrefFilter, PassThrough);
function RefUnrefFilter(context) {
  PassThrough.call(this);
  this.context = context;
  this.context.ref();
  this.unreffedYet = false;
}
RefUnrefFilter.prototype._flush = function(cb) {
  this.unref();
  cb();
};
RefUnrefFilter.prototype.unref = function(cb) {
  if (this.unreffedYet) return;
  this.unreffedYet = true;
  this.context.unref();
};

var cp437 = '\u0000☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ';
function decodeBuffer(buffer, isUtf8) {
  if (isUtf8) {
    return buffer.toString("utf8");
  } else {
    var result = "";
    for (var i = 0; i < buffer.length; i++) {
      result += cp437[buffer[i]];
    }
    return result;
  }
}

function readUInt64LE(buffer, offset) {
  // There is no native function for this, because we can't actually store 64-bit integers precisely.
  // after 53 bits, JavaScript's Number type (IEEE 754 double) can't store individual integers anymore.
  // but since 53 bits is a whole lot more than 32 bits, we do our best anyway.
  // As of 2020, Node has added support for BigInt, which obviates this whole function,
  // but yauzl hasn't been updated to depend on BigInt (yet?).
  var lower32 = buffer.readUInt32LE(offset);
  var upper32 = buffer.readUInt32LE(offset + 4);
  // we can't use bitshifting here, because JavaScript bitshifting only works on 32-bit integers.
  return upper32 * 0x100000000 + lower32;
  // as long as we're bounds checking the result of this function against the total file size,
  // we'll catch any overflow errors, because we already made sure the total file size was within reason.
}

// Node 10 deprecated new Buffer().
var newBuffer;
if (typeof Buffer.allocUnsafe === "function") {
  newBuffer = function(len) {
    return Buffer.allocUnsafe(len);
  };
} else {
  newBuffer = function(len) {
    return new Buffer(len);
  };
}

// Node 8 introduced a proper destroy() implementation on writable streams.
function installDestroyFn(stream, fn) {
  if (typeof stream.destroy === "function") {
    // New API.
    stream._destroy = function(err, cb) {
      fn();
      if (cb != null) cb(err);
    };
  } else {
    // Old API.
    stream.destroy = fn;
  }
}

function defaultCallback(err) {
  if (err) throw err;
}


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

/***/ 434:
/***/ ((module) => {

"use strict";
module.exports = require("events");

/***/ }),

/***/ 896:
/***/ ((module) => {

"use strict";
module.exports = require("fs");

/***/ }),

/***/ 24:
/***/ ((module) => {

"use strict";
module.exports = require("node:fs");

/***/ }),

/***/ 760:
/***/ ((module) => {

"use strict";
module.exports = require("node:path");

/***/ }),

/***/ 203:
/***/ ((module) => {

"use strict";
module.exports = require("stream");

/***/ }),

/***/ 23:
/***/ ((module) => {

"use strict";
module.exports = require("util");

/***/ }),

/***/ 106:
/***/ ((module) => {

"use strict";
module.exports = require("zlib");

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

/***/ 440:
/***/ ((__webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var _steps_verify_verify_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(609);

// `verifyJob` ends the process itself. If it never gets that far, the step must not pass.
process.exitCode = 1;
await (0,_steps_verify_verify_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyJob */ .L)();

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  L: () => (/* binding */ verifyJob)
});

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(24);
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(760);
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
class errors_FactError extends Error {
    facts;
    constructor(facts) {
        super(facts.map(({ seen }) => seen).join('\n'));
        this.facts = facts;
    }
}
function errors_refusal(seen, id = 'host-call-refused', remedy) {
    return new errors_FactError([fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function errors_factsOf(error, id = 'internal-error') {
    return error instanceof errors_FactError ? error.facts : [fault(id, errors_messageOf(error))];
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
class finding_FindingError extends errors_FactError {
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

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function proc_readProcLink(pid, link) {
    return errors_tryTo(() => (0,external_node_fs_.readlinkSync)(`/proc/${pid}/${link}`));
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
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((entry) => (/^\d+$/.test(entry) && proc_processInfo(Number(entry))) || []);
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
function proc_executableOf(pid) {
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
    return proc_executableOf(pid)?.endsWith(`/${program}`) ?? name === program;
}
/** With no readable program, an ancestor is no worker. */
function linuxWorker(pid) {
    for (const ancestor of ancestorsOf(pid)) {
        const executable = proc_executableOf(ancestor.pid) ?? '';
        if ((0,external_node_path_.basename)(executable) === 'Runner.Worker')
            return { pid: ancestor.pid, started: ancestor.started, runnerDir: (0,external_node_path_.dirname)((0,external_node_path_.dirname)(executable)) };
    }
    return undefined;
}
/** Of the processes that run from this worker's folder. */
function oldestRunning(program, { runnerDir }) {
    return proc_allProcesses()
        .filter((found) => runs(found, program) && (0,external_node_path_.dirname)((0,external_node_path_.dirname)(proc_executableOf(found.pid) ?? '')) === runnerDir)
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
function idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function sendSignal(pid, name) {
    return errors_tryTo(() => process.kill(pid, name)) ?? false;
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
        throw new errors_FactError([OUTDATED_STEP]);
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
        throw new errors_FactError(facts);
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
    return places.find((path) => (0,external_node_fs_.existsSync)(path));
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
    const path = (0,external_node_path_.isAbsolute)(name) ? name : programs_findProgram(name);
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
    const path = platform === 'win32' ? external_node_path_.win32 : external_node_path_.posix;
    const name = platform === 'win32' ? /^Runner\.Worker\.exe$/i : /^Runner\.Worker$/;
    const found = ancestors.find(({ executable }) => name.test(path.basename(executable)));
    if (!found)
        return undefined;
    return { pid: found.pid, started: found.started, runnerDir: path.dirname(path.dirname(found.executable)) };
}
/** Only an ancestor counts: another process of that name runs someone else's job. */
function findWorker(pid = process.pid) {
    return system_isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
}
/** False once the process has ended, even if its id is in use again. */
function isRunning(worker) {
    if (system_isLinux)
        return proc_isAlive(worker);
    return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function environmentOf(pid) {
    const pairs = readProc(pid, 'environ')?.split('\0');
    return (pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)])));
}
const ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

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

;// CONCATENATED MODULE: ./.build/report/findings/verify.js

const verifyFinding = findingsOf({
    'verify-source-changed': {
        title: 'A tracked file differs from the commit',
        why: 'What is signed or published would not be built from the source that was reviewed.',
        fix: 'Find the step that changed it. If the build is meant to, list the file in `allow-changes`.',
    },
    'verify-sandbox-running': {
        kind: 'unverified',
        title: 'A sandboxed step can still write files',
        why: 'Its outputs become real when it ends, so what is published would not be what was verified.',
        fix: 'Wait for that step before `verify`, or give it `--write none`.',
    },
    'verify-source-sparse': {
        severity: 'warning',
        title: 'Only a part of the commit is checked out',
        why: 'A build that replaces the whole checkout with a sparse one looks the same.',
        fix: 'If the workflow asks for no sparse checkout, find the step that made one. A full checkout leaves no such doubt.',
    },
    'verify-source-unverified': {
        kind: 'unverified',
        title: 'Could not compare the checkout with the commit',
        why: 'Without the commit and its trees, any file could have been changed.',
        fix: "Check out `github.sha` or the guard's `head-sha` with git, keep its `.git`, and set `path` to that folder.",
    },
    'verify-secret': {
        title: 'A file that is about to leave holds a secret',
        why: 'Whoever can download the file can use the secret.',
        fix: 'Keep it out of the output, and replace it if it is real. For a test key, list the path as shown in `allow-secrets`.',
    },
    'verify-secret-skipped': {
        severity: 'warning',
        title: 'A secret is too short or too common to look for',
        why: 'A value of under 8 characters, or a default such as `postgres`, is in many an honest file.',
        fix: 'If it is real, replace it with a longer one. If it is a dummy, set it only on the steps that need it.',
    },
    'verify-symlink': {
        title: 'A symlink dangles, or leads out of the workspace',
        why: 'An upload that follows it would publish a file of the runner, or one that a later step makes.',
        fix: 'Remove the link, or put a copy of its target in its place.',
    },
    'verify-scan-unverified': {
        kind: 'unverified',
        title: 'Could not scan what `scan` names',
        why: 'A file that was not read could hold anything.',
        fix: 'Name files that exist and can be read, relative to the workspace. Put a name that has spaces or commas in quotes.',
    },
    'verify-archive-limit': {
        kind: 'unverified',
        title: 'An archive is too large or too deep to scan',
        why: 'A secret could lie past the limit. See "Archives" in docs/build.md.',
        fix: 'Scan the files before they are packed. To publish the archive unsearched, list it in `allow-unopened`.',
    },
    'verify-unopened': {
        kind: 'unverified',
        title: 'A packed file could not be opened',
        why: 'A secret inside it would not be found.',
        fix: 'Install the program if one is named. Otherwise add the folder that it was packed from to `scan`, and list the path as shown in `allow-unopened`.',
    },
    'verify-record-shortened': {
        severity: 'warning',
        title: "The record's lists were cut short",
        why: 'actions/attest takes at most 16 MiB. The record counts what was left out, and holds the digest of the whole.',
        fix: 'Publish the file that the output `full-record` names too, or scan one archive in place of its many files.',
    },
    'verify-unsupervised': {
        severity: 'warning',
        title: 'The job has no supervisor',
        why: 'Nothing has watched its traffic, and a step could have changed what the guard left for `verify`.',
        fix: 'Put the guard first in the job, on a Linux runner with sudo or `jobguard install`.',
    },
});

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
function text_clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 3).replace(/[\ud800-\udbff]$/, '')}...`;
}
function errorIds(findings) {
    return [...new Set(findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])))].join(', ');
}
function text_counted(count, one, many = `${one}s`) {
    return `${text_grouped(count)} ${count === 1 ? one : many}`;
}
/** With thousands separators. `toLocaleString` would load locale data on every start. */
function text_grouped(count) {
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
        .map((line) => text_plain(text_clip(line, 8000)))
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
        : `${name}=${text_plain(text_clip(String(value), 255)).replace(/[%:,]/g, encodeURIComponent)}`);
    return `::${severity} ${pairs.join(',')}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
}
/** The log shows an annotation's message but not its title, so the message is complete by itself. */
function annotation(finding) {
    const { severity, id, title, why, fix, location } = finding;
    const head = text_clip(text_plain(`${title} [${id}]`), 300);
    const tail = [text_clip(text_plain(`Why: ${why}`), 700), text_clip(text_plain(`Fix: ${fix}`), 1500)].join('\n');
    const seen = text_clip(text_plain(text_clip(seenAt(finding), MOST_CHARACTERS)), MOST_CHARACTERS - head.length - tail.length - 2);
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
        command('warning', { title: 'jobguard: posture' }, text_plain(`For this runner's admin: ${list}.`)),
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
function log_logFindings(findings, mode) {
    const lines = findingsAsLog(findings, mode);
    if (lines.length)
        console.log(lines.join('\n'));
}

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.



/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
const pinned_WRITABLE_BY_OTHERS = 0o022;
const pinned_onlyRootWrites = ({ uid, mode }) => uid === 0 && !(mode & pinned_WRITABLE_BY_OTHERS);
function pinned_withOpenFile(path, flags, use, mode) {
    const descriptor = external_node_fs_.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        external_node_fs_.closeSync(descriptor);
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
    const stat = external_node_fs_.fstatSync(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, external_node_fs_.readSync(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function readBounded(path, limit) {
    const read = (pin) => {
        if (!external_node_fs_.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK;
        return pinned_withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return system_isLinux ? pinned(path, read) : read(path);
}
/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
function openPipe(pid, descriptor, uid) {
    const open = (pin) => {
        const stat = external_node_fs_.statSync(pin);
        if (!stat.isFIFO() || stat.uid !== uid)
            return undefined;
        return external_node_fs_.openSync(pin, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_NONBLOCK);
    };
    // The pipe may be closed.
    return errors_tryTo(() => pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = errors_tryTo(() => external_node_fs_.writeSync(pipe, line));
    external_node_fs_.closeSync(pipe);
    return !!written;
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
const RUNNERS_DIR = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/runners`));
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
const places_SANDBOX_HOME = '/var/lib/jobguard';
const LOGINS_DIR = (/* unused pure expression or super */ null && (`${places_SANDBOX_HOME}/logins`));
const LAUNCHER = (/* unused pure expression or super */ null && (`${places_SANDBOX_HOME}/sandbox`));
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
function places_stepsBelow(parent, path) {
    if (!(0,external_node_path_.isAbsolute)(parent) || !(0,external_node_path_.isAbsolute)(path))
        return undefined;
    const rest = (0,external_node_path_.relative)(parent, path);
    const steps = rest.split(external_node_path_.sep).filter(Boolean);
    return (0,external_node_path_.isAbsolute)(rest) || steps[0] === '..' ? undefined : steps;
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

;// CONCATENATED MODULE: ./.build/endpoints/lookup.js
// Finds the entries of a list that may concern a destination, without going through the list.


const ANY_PORT = [0, 65535];
/** A network is a pattern of bits that ends in a star. */
function lookup_textOf({ kind, host }) {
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
        const [start = '', ...rest] = lookup_textOf(endpoint).split('*');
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
        const text = lookup_textOf(wanted);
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
const calls_NOT_IN_FLAG = "not in the sandbox's --allow";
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

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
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
                if (error instanceof errors_FactError)
                    throw error;
                if (process.uptime() > (deadline ??= process.uptime() + RESTART_S))
                    throw errors_refusal(`The supervisor does not answer: ${errors_messageOf(error)}.`, 'egress-agent-lost');
                await (0,promises_namespaceObject.setTimeout)(50);
            }
        }
    };
}

;// CONCATENATED MODULE: ./.build/client/own-job.js










/** This job, if the runner's hook or an earlier step has given it a supervisor. */
async function ownJob(worker) {
    const id = system_isLinux && (records_jobAround(process.pid) ?? places_idOf(ownerFor(worker)));
    return id && (0,external_node_fs_.existsSync)(places_pathsOf(id).folder) ? ask_supervisorOf(id)('job', null) : undefined;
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
async function own_job_reportOf(id) {
    const { findings, observed, ...rest } = await ask_supervisorOf(id)('report', null);
    return { findings: findings.map(facts_explained), ...rest, egress: observed && egressReportOf(observed) };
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
function notes_policyNotes(file) {
    const place = ({ line, path }) => `${file}${line ? `, line ${line}` : ''}${path?.length ? `, \`${path.join('.')}\`` : ''}`;
    return collect('policy-invalid', place, file);
}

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

// EXTERNAL MODULE: ./src/policy/on-demand.cjs
var on_demand = __nccwpck_require__(426);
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
function shape_nearest(word, candidates) {
    const typed = word.slice(0, 100).toLowerCase().replace(/[_ ]/g, '-');
    const [best] = candidates
        .map((candidate) => ({ candidate, edits: (0,mod/* distance */.Io)(typed, candidate) }))
        .filter(({ candidate, edits }) => edits <= Math.max(2, candidate.length / 3) && edits < typed.length)
        .sort((a, b) => a.edits - b.edits);
    return best?.candidate ?? candidates.find((candidate) => typed.length > 3 && candidate.includes(typed));
}
/** Advice for a word that is none of `candidates`. */
function shape_chooseFrom(word, candidates) {
    const guess = shape_nearest(word, candidates);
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
const schema_RULES = {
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
    return Object.hasOwn(schema_RULES, key) ? `Put it under a tier, as in \`tiers.trusted.${key}\`.` : undefined;
}
function checkOwnGroup(name) {
    return name === 'github' ? new rejection_Rejection('is built in', 'Choose another name.') : checkGroupName(name);
}
const tierRules = mapping(schema_RULES, [], asAnInput);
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

;// CONCATENATED MODULE: ./.build/policy/inputs.js




const SHAPES = new Map(Object.entries(INPUTS));
/** harden-runner's own inputs. `store` and `deny` ones choose rules, so ignoring them would weaken the job unseen. */
const HARDEN_RUNNER_INPUTS = {
    'disable-telemetry': 'ignored',
    'disable-file-monitoring': 'ignored',
    'deploy-on-self-hosted-vm': 'ignored',
    'api-key': 'ignored',
    policy: 'store',
    'use-policy-store': 'store',
    'denied-endpoints': 'deny',
};
/** Inputs of other guards, which arrive when a step is pasted from one, and have another name here. */
const OTHER_NAMES = {
    'allowed-domains': 'allowed-endpoints',
    'allowed-hosts': 'allowed-endpoints',
    'allowed-ips': 'allowed-endpoints',
    'allowed-cidrs': 'allowed-endpoints',
    allowlist: 'allowed-endpoints',
    'enable-sudo': 'disable-sudo',
    'github-token': 'token',
    tier: 'trust-tier',
};
/** Every input by its lower-case name, declared or not: the runner only warns about a misspelt one. */
function rawInputs(env) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => name.startsWith('INPUT_') && value !== undefined ? [[name.slice(6).toLowerCase(), value]] : []));
}
function hardenRunnerFinding(name, value) {
    if (HARDEN_RUNNER_INPUTS[name] === 'deny')
        return policyFinding('input-deny-list', `Input \`${name}\` is harden-runner's list of hosts to block.`);
    const isOff = name === 'use-policy-store' && value.toLowerCase() === 'false';
    return HARDEN_RUNNER_INPUTS[name] === 'store' && !isOff
        ? policyFinding('input-policy-store', `Input \`${name}\` selects a policy stored with StepSecurity.`)
        : policyFinding('input-ignored', `Input \`${name}\` is ignored.`);
}
function unknownInput(name, value) {
    const meant = Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : nearest(name, [...SHAPES.keys()]);
    const maybeSecret = meant === 'token' || /token|key|secret|pass|auth|cred|\bpat\b/.test(name);
    const seen = `There is no input ${quote(name)}${maybeSecret || !value ? '' : ` (set to ${quote(value)})`}.`;
    if (Object.hasOwn(RULES, name))
        return policyFinding('input-unknown', seen, { fix: 'Set it under a tier of the policy file.' });
    return policyFinding('input-unknown', seen, meant ? { fix: `Did you mean \`${meant}\`?` } : {});
}
/** An empty input is unset, since that is how the runner passes one that the workflow leaves out. */
function parseInputs(raw) {
    const inputs = {};
    const findings = [];
    for (const [name, given] of Object.entries(raw)) {
        const text = given.trim();
        const shape = SHAPES.get(name);
        if (Object.hasOwn(HARDEN_RUNNER_INPUTS, name)) {
            if (text)
                findings.push(hardenRunnerFinding(name, text));
        }
        else if (!shape) {
            findings.push(unknownInput(name, text));
        }
        else if (text) {
            const notes = inputNotes(name);
            const value = shape.read({ kind: 'text', text }, (note) => {
                notes.notify(name === 'token' ? { ...note, seen: 'the value is not a token' } : note);
            });
            findings.push(...notes.findings());
            if (value !== undefined)
                inputs[name] = value;
        }
    }
    return { inputs, findings };
}

;// CONCATENATED MODULE: ./.build/steps/faults.js


/**
 * Runs `work`, and turns each way in which it could end the process early into findings. A step that merely dies
 * lets later steps run. The handlers stay, so that nothing cuts the abort short either.
 */
function withFaults(work) {
    return new Promise((resolve) => {
        const fail = (error) => {
            resolve(facts_findingsOfError(error));
        };
        process.on('uncaughtException', fail);
        process.on('unhandledRejection', fail);
        process.on('beforeExit', () => {
            fail('A check never gave its answer.');
        });
        // The runner ends a step that was cancelled or timed out with SIGINT, then SIGTERM 7.5 s later, and goes on to
        // the `always()` steps. The checks use that time.
        process.on('SIGINT', () => undefined);
        process.on('SIGTERM', () => {
            resolve([
                guardFinding('guard-interrupted', 'The runner ended this step before the checks had finished.'),
            ]);
        });
        Promise.resolve()
            .then(work)
            .then(() => {
            resolve([]);
        }, fail);
    });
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







const pathIn = (env) => (0,external_node_path_.join)(env.RUNNER_TEMP ?? '', 'jobguard.json');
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
    return (0,external_node_fs_.existsSync)(path) ? JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8')) : undefined;
}
/** Reads a list as the guard reads `allowed-endpoints`, with the job's groups. `name` is for messages. */
function readEndpoints(name, text, env, record) {
    const groups = guardSettings(env)?.groups ?? endpointGroupsOf({ hostPolicy: record?.runner && policyOf(record.runner) });
    const { notify, findings } = inputNotes(name);
    const entries = endpointList.read({ kind: 'text', text }, notify) ?? [];
    return { endpoints: expandGroups(entries, groups, notify), findings: findings() };
}

;// CONCATENATED MODULE: ./.build/steps/composite.js
// How `verify` and `lock` start. verify/start.sh hands over their variables as data, so that none can act on Node.






function fromStdin() {
    const entries = Buffer.from((0,external_node_fs_.readFileSync)(0, 'latin1'), 'base64').toString().split('\0');
    const pairs = entries.filter((entry) => entry.includes('=')).map((entry) => entry.split(/=(.*)/s, 2));
    const env = Object.fromEntries(pairs);
    if (!env.JOBGUARD_INPUTS || Object.keys(env).length < pairs.length)
        throw new Error("This step's variables are missing, or one is set twice.");
    // The step's summary and `homedir` look for these there.
    for (const [name, value] of Object.entries(env))
        if (/^(GITHUB_|RUNNER_|HOME$)/.test(name))
            process.env[name] = value;
    return env;
}
function newStep() {
    const { JOBGUARD_INPUTS, ...env } = process.argv.includes('--variables-on-stdin')
        ? fromStdin()
        : process.env;
    // A composite gets no INPUT_ variable, so any that it has is an earlier step's.
    const given = JOBGUARD_INPUTS ? JSON.parse(JOBGUARD_INPUTS) : rawInputs(env);
    const inputs = Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
    return { env, inputs, mode: 'enforce', findings: [], worker: undefined };
}
/** Finds the job, and does the work. Gives the step as it then stands, with any fault among its findings. */
async function runStep(step, work) {
    const faults = await withFaults(async () => {
        step.worker = findWorker();
        step.job = await ownJob(step.worker);
        if (step.job)
            step.mode = step.job.limits.enforce ? 'enforce' : 'audit';
        else
            step.mode = guardSettings(step.env)?.mode ?? 'enforce';
        await work(step);
    });
    return { ...step, findings: [...step.findings, ...faults] };
}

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
        await (0,promises_namespaceObject.setTimeout)(WINDOWS_LOG_MS);
    let isInterrupted = false;
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => (isInterrupted = true));
    sendSignal(worker.pid, 'SIGTERM');
    // The worker acts on the signal some time later. If this step ended first, the next one would start.
    const deadline = performance.now() + DEADLINE_MS;
    do {
        await (0,promises_namespaceObject.setTimeout)(POLL_MS);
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
    const docker = (...args) => programs_runProgram('docker', [...DOCKER_FLAGS, ...args]);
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
    const parsed = tryTo(() => JSON.parse(read(file).trim()));
    if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
        return undefined;
    return new Map(Object.entries(parsed)
        .filter(([, value]) => value !== '' && (typeof value === 'string' || typeof value === 'boolean'))
        .map(([key, value]) => [key.toLowerCase(), String(value)]));
}
const readSmall = (file) => readBounded(file, 65_536).toString();
function gitHubUrlIn(runnerDir, read = readSmall) {
    const url = readFields(join(runnerDir, '.runner'), read)?.get('githuburl');
    return url && URL.canParse(url) ? url : undefined;
}
function ownLabel({ runnerDir }) {
    return errors_tryTo(() => labelOf(readSmall((0,external_node_path_.join)(runnerDir, '.runner'))));
}
/** Root passes a reader that goes no further than the runner's user could. */
function readRunner(runnerDir, read = readSmall) {
    const fields = readFields(join(runnerDir, '.runner'), read);
    if (!fields)
        return undefined;
    // A runner that GitHub has moved to new services may use either file's addresses.
    const migrated = readFields(join(runnerDir, '.runner_migrated'), read);
    const urls = ['serverurl', 'serverurlv2', 'githuburl'].flatMap((key) => [
        fields.get(key),
        migrated?.get(key),
    ]);
    return {
        name: fields.get('agentname') ?? '',
        ephemeral: fields.get('ephemeral')?.toLowerCase() === 'true',
        disableUpdate: fields.get('disableupdate')?.toLowerCase() === 'true',
        workFolder: resolve(runnerDir, fields.get('workfolder') ?? '_work'),
        serverUrls: [...new Set(urls.filter((url) => url !== undefined))],
    };
}

;// CONCATENATED MODULE: ./.build/report/measures.js


const MOST_COMMENTS = 20;
function measures_wipedText({ wiped }) {
    const scopes = wiped.map(({ scope, removed }) => `${scope} (${removed ? counted(removed, 'leftover') : 'clean'})`);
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
function measures_lockdownText({ lockdown }) {
    if (lockdown === 'sudo')
        return 'Steps have no sudo, by `disable-sudo`.';
    return lockdown
        ? 'Steps have no sudo and no container socket. A job that needs either sets `disable-sudo-and-containers: false`.'
        : '';
}
function measuresAsText(report) {
    const { egress, mode, wiped } = report;
    return [
        ...(wiped.length ? [`wipe: ${mode === 'audit' ? 'Would wipe' : 'Wiped'} ${measures_wipedText(report)}.`] : []),
        ...(egress ? [`egress: ${filterText(egress)}`] : []),
        ...(report.lockdown ? [`lockdown: ${measures_lockdownText(report)}`] : []),
    ].map(plain);
}
function measures_logMeasures(report) {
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
function measures_rootUseOf(steps, obstacles, isAudit) {
    const denied = named(steps, 'denied');
    const usedRoot = isAudit ? [...obstacles, ...named(steps, 'used')] : [];
    const findings = denied.length > 0 ? [egressFinding('lockdown-denied', `Tried by ${someOf(denied)}.`)] : [];
    if (usedRoot.length === 0)
        return { findings };
    return { findings, usedRoot, lockAfter: obstacles.length > 0 ? undefined : lastBeforeLock(steps) };
}
/** For the block to paste. A job chooses its steps' names, which must stay within their comments and the fence. */
function measures_optOutLines({ usedRoot, lockAfter }) {
    if (!usedRoot)
        return [];
    const comments = [
        'Root is needed by:',
        ...usedRoot.slice(0, MOST_COMMENTS).map((step) => `  ${step}`),
        ...(usedRoot.length > MOST_COMMENTS ? ['  and more'] : []),
        ...(lockAfter ? [`To take it from the later steps, put \`lock\` after ${lockAfter}.`] : []),
    ];
    return [
        ...comments.map((line) => `# ${plain(clip(line, 200)).replace(/[#<]|\$\{/g, '?')}`),
        'disable-sudo-and-containers: false',
    ];
}

;// CONCATENATED MODULE: ./.build/report/actions.js

const actions_ACTIONS_LEAD = 'With these lines, the same actions pass once you leave `mode: audit`. Read them first, and take away what an action should not need.';
/** An action in audit ran outside, and so could write any text into its record. */
function actions_actionsAsInput(needed) {
    const lines = needed.map((line) => `  ${plain(line).replaceAll('`', '')}`);
    return lines.length ? ['sandbox-actions: |', ...lines] : ['sandbox-actions: true'];
}
function actions_actionRows({ actions }) {
    return (actions?.sandboxed ?? []).map(({ line, called, blocked }) => {
        const [action = '', ...flags] = line.split(' ');
        const calls = [...blocked.map((call) => `${call} (blocked)`), ...called];
        return [action, flags.join(' ') || 'nothing', someOf(calls, 20) || 'nothing'];
    });
}
function actionsAsText(report) {
    const needed = report.actions?.needed;
    return [
        ...actions_actionRows(report).map(([action, granted, called]) => plain(`jobguard actions: ${action} was granted ${granted}, and called ${called}.`)),
        ...(needed ? ['', actions_ACTIONS_LEAD, '', ...actions_actionsAsInput(needed), ''] : []),
    ];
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
function suggest_suggestionFor(reports, only) {
    const filters = reports.flatMap(({ egress }) => egress ?? []);
    const { endpoints, leftOut } = needsOf(filters, only);
    const allowed = only ? [] : filters.flatMap(({ allowedEndpoints }) => validEndpoints(allowedEndpoints));
    const unused = new Set(allowed.map(endpoint_formatEndpoint));
    for (const entry of endpoints)
        unused.delete(entry);
    const named = (rows) => rows.map(({ protocol, host }) => text_plain(text_clip(`${protocol} ${host}`, 80)));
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
            `A list holds at most ${text_grouped(endpoint_MAX_ENDPOINTS)} entries. Merge some with wildcards.`,
    ].filter((note) => note !== false);
    return { endpoints, notes: [...notes, ...hintsFor(endpoints)] };
}
/**
 * What an audit saw that a job lacks, by the input that grants it. Each goes into the log, and
 * `suggest --write` has a rule for it in `cli/init/after-audit.ts`.
 */
const NEEDS = {
    'allowed-endpoints': (report) => suggest_suggestionFor([report], 'blocked').endpoints,
    'disable-sudo-and-containers': ({ usedRoot = [] }) => usedRoot,
    'sandbox-actions': ({ actions }) => actions?.needed ?? [],
};
/** Lines to paste under `with:` or under a tier. */
function suggest_asInput(endpoints) {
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
function traffic_tables_trafficTables({ policy, traffic, sandboxes = [] }) {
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
function traffic_tables_headlineOf({ policy }, tables) {
    const [blocked = 0, allowed = 0] = ['blocked', 'allowed'].map((kind) => tables.find((table) => table.kind === kind)?.total);
    if (!blocked)
        return allowed ? `${counted(allowed, 'destination')} allowed, none blocked` : 'no calls of its own';
    return `${counted(blocked, 'destination')} ${policy === 'audit' ? 'would be blocked' : 'blocked'}, ${grouped(allowed)} allowed`;
}
function traffic_tables_remarksOn({ unlisted, incomplete, restarts }) {
    return [
        unlisted &&
            `${counted(unlisted, 'more call')} went to destinations beyond those that the filter records.`,
        incomplete && 'This report is incomplete: the job called more destinations than the filter records.',
        restarts &&
            `The filter's relay was restarted ${counted(restarts, 'time')}, so some calls may be missing here.`,
    ].filter((remark) => typeof remark === 'string');
}
/** In audit, the whole list. In block, the entries that the blocked calls lacked. */
function traffic_tables_adviceFor(report) {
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
    return text_plain(text_clip(text, length)).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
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
function summary_within(bytes, parts) {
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
        `${code(egress.policy)}, ${escaped(egress.scope)} scope, ${counted(egress.allowedEndpoints.length, 'allowed endpoint')}`;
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
    const blocks = summary_within(SECTION_BYTES, all.slice(0, 100).map(findingBlock));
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
    const shown = summary_within(SECTION_BYTES, lines);
    const blocks = [
        ...(total ? [table([row(columns, 'th', 1), ...shown])] : []),
        ...(flag ? [`<p>For its <code>shell:</code> line: <code>${escaped(flag, 1000)}</code></p>`] : []),
    ];
    if (total > shown.length)
        blocks.push(`<p>The JSON report has ${counted(total - shown.length, 'more destination')}.</p>`);
    const heading = `<b>${title} (${grouped(total)})</b>`;
    const isOpen = kind === 'blocked' || (kind === 'allowed' && total <= 10);
    return isOpen ? [`<p>${heading}</p>`, ...blocks].join('\n\n') : folded(heading, blocks);
}
function suggestionBlocks(report) {
    const advice = adviceFor(report);
    if (!advice)
        return [];
    const entries = summary_within(SECTION_BYTES, advice.endpoints);
    const cut = advice.endpoints.length - entries.length;
    const notes = [
        ...advice.notes,
        ...(cut ? [`This is cut short. The log has ${counted(cut, 'more entry', 'more entries')}.`] : []),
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
        ...summary_within(SECTION_BYTES / 2, tables.filter(({ flag }) => flag).map(trafficBlock)),
        ...suggestionBlocks(report),
    ];
}
function actionBlocks(report) {
    const needed = report.actions?.needed;
    const rows = actionRows(report).map(([action, granted, called]) => row([code(action), code(granted, 1000), escaped(called, 2000)]));
    const blocks = [];
    if (rows.length) {
        blocks.push(`<p><b>Sandboxed actions${needed ? ' (audit)' : ''}</b></p>`);
        blocks.push(table([row(['Action', 'Granted', 'Called'], 'th'), ...summary_within(SECTION_BYTES / 2, rows)]));
    }
    if (needed) {
        blocks.push(`<p>${prose(ACTIONS_LEAD)}</p>`);
        blocks.push(['```yaml', ...summary_within(SECTION_BYTES / 2, actionsAsInput(needed)), '```'].join('\n'));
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
            (0,external_node_fs_.appendFileSync)(path, render());
    }
    catch (error) {
        console.log(text_plain(`jobguard: the job summary could not be written: ${errors_messageOf(error)}`));
    }
}
function summary_writeSummary(report, phase) {
    appendSummary(() => renderSummary(report, phase));
}
/** For a step after the guard: its verdict in a line, and its findings. */
function writeStepSummary(headline, found) {
    appendSummary(() => {
        const { errors, advice } = findingBlocks(found);
        return [`### ${escaped(headline, 1000)}`, ...errors, ...advice, ''].join('\n\n');
    });
}

;// CONCATENATED MODULE: ./.build/steps/conclude.js
// How guard, lock, verify and the hook end. Nothing runs after an abort, so everything is written first.

















/** A daemon that hangs must not keep the job from being stopped. */
const DOCKER_MS = 10_000;
function withAbortNotice(findings, { mode, stopJob, worker }) {
    if (!isRefused({ verdict: finding_verdictOf(findings), mode }) || !stopJob || worker)
        return findings;
    const seen = inContainerJob(process.env)
        ? "This is a `container:` job, whose steps cannot see the runner's worker."
        : 'No ancestor of this step is a Runner.Worker process.';
    return [...findings, guardFinding('abort-unavailable', seen)];
}
function lastLine(ids, { mode, stopJob, worker, passed }) {
    if (!ids)
        return passed;
    if (mode === 'audit')
        return `\`mode: enforce\` would have refused this job (${ids}).`;
    if (!stopJob || !worker)
        return `refused (${ids}). Failing this step.`;
    return `refused (${ids}). Stopping the job: the runner will report a shutdown signal, and stays online.`;
}
/** The runner skips "Stop containers" for a stopped job. A supervisor logs the stop, and ends what this step cannot. */
async function prepareToStop(worker) {
    const label = (0,external_node_fs_.existsSync)(DOCKER_SOCKET) && ownLabel(worker);
    const tellRoot = async () => (await ownJob(worker)) && ask_supervisorOf(places_idOf(worker))('stopping', null);
    await Promise.all([attempt(tellRoot), label && endContainers(worker, label, containersOfJob)]);
}
async function conclude(ending) {
    const { name, mode, stopJob, worker, record, show } = ending;
    // A result that cannot be kept must not keep the job from being stopped.
    const faults = await attempt(() => record?.(withAbortNotice(ending.findings, ending)));
    const findings = withAbortNotice([...ending.findings, ...faults], ending);
    if (faults.length)
        await attempt(() => record?.(findings));
    const ids = errorIds(findings);
    const refused = ids !== '' && mode === 'enforce';
    const line = text_plain(`${name}: ${lastLine(ids, ending)}`);
    await attempt(() => {
        if (show)
            show(findings, line);
        else {
            log_logFindings(findings, mode);
            console.log(line);
            writeStepSummary(`${refused ? '❌' : ids ? '⚠️' : '✅'} ${line}`, { findings, mode });
        }
    });
    if (!refused)
        return endStep(0);
    if (!stopJob || !worker)
        return endStep(1);
    await Promise.race([attempt(() => prepareToStop(worker)), (0,promises_namespaceObject.setTimeout)(DOCKER_MS)]);
    return abortJob(worker, line);
}
/** For the guard and the hook, whose result is a whole report. */
function concludeReport(report, { record, ...reaction }) {
    const { mode, findings, trustTier } = report;
    const reportWith = (all) => ({ ...report, findings: all, verdict: verdictOf(all) });
    return conclude({
        ...reaction,
        name: 'jobguard',
        mode,
        findings,
        passed: `passed, as a job of the ${trustTier} tier.`,
        record: (all) => record?.(reportWith(all)),
        show(all, line) {
            logMeasures(report);
            logFindings(all, mode);
            console.log(line);
            writeSummary(reportWith(all), 'start');
        },
    });
}

;// CONCATENATED MODULE: ./.build/steps/guard/outputs.js
// `main` runs in every job and must start as fast as Node itself, so this file imports no package.



/** Adds to one of the runner's command files. Neither the name nor the value can start another assignment. */
function outputs_assign(file, name, value) {
    let end = 'END';
    while (value.includes(end))
        end += `_${end}`;
    if (file && /^[^=<\r\n]+$/.test(name))
        (0,external_node_fs_.appendFileSync)(file, `${name}<<${end}\n${value}\n${end}\n`);
}
/** As @actions/core would, whose import takes as long as Node's own start. */
function setOutputs({ GITHUB_OUTPUT }, values) {
    if (!GITHUB_OUTPUT)
        throw new Error('GITHUB_OUTPUT is not set. jobguard needs a GitHub Actions runner of version 2.297 or later.');
    for (const [name, value] of Object.entries(values)) {
        // A workflow may put an output into a script.
        if (/[\r\n]/.test(value))
            throw new Error(`The value of ${name} holds a line break.`);
        outputs_assign(GITHUB_OUTPUT, name, value);
    }
}
/** A new place for this step's report, under a name that no workflow can know beforehand. */
function newReportPath(env) {
    if (!env.RUNNER_TEMP)
        throw new Error('RUNNER_TEMP is not set. jobguard runs only as a step of a job.');
    return join(mkdtempSync(resolve(env.RUNNER_TEMP, 'jobguard-')), 'report.json');
}
/**
 * Undefined when `pre` did not run. A workflow's `env` can then supply any STATE_ variable, and so claim a pass.
 * It cannot make a file, so the claim counts only with the report that `pre` left in this job's temporary folder.
 */
function savedOutcome(env) {
    return tryTo(() => {
        const outcome = JSON.parse(env.STATE_outcome ?? '');
        const folder = basename(dirname(outcome.outputs.report));
        const report = resolve(env.RUNNER_TEMP ?? '', folder, 'report.json');
        const isLeft = folder.startsWith('jobguard-') && outcome.outputs.report === report && existsSync(report);
        return isLeft ? outcome : undefined;
    });
}

;// CONCATENATED MODULE: ./.build/steps/verify/inputs.js









const NAMES = ['path', 'allow-changes', 'scan', 'allow-secrets', 'allow-unopened', 'token'];
const slashed = (path) => path.replaceAll(external_node_path_.sep, '/');
/** One spelling for `./dist/`, `dist` and the absolute path. */
function inputs_tidy(word, base) {
    const path = slashed(word.replace(/^~(?=\/|$)/, () => (0,external_node_os_namespaceObject.homedir)()));
    const inside = (0,external_node_path_.isAbsolute)(path) ? slashed((0,external_node_path_.relative)(base, path)) : path;
    return external_node_path_.posix
        .normalize((0,external_node_path_.isAbsolute)(path) && inside.startsWith('..') ? path : inside)
        .replace(/(?<=.)\/$/, '');
}
/** Adds warnings to the step's findings, and throws FindingError for a bad or an unknown input. */
function readInputs(step) {
    const given = (name) => step.inputs[name]?.trim() ?? '';
    const findings = Object.keys(step.inputs)
        .filter((name) => !NAMES.includes(name))
        .map((name) => policy_policyFinding('input-unknown', `There is no input ${shape_quote(name)}.`, { fix: shape_chooseFrom(name, NAMES) }));
    function globs(name, base) {
        const notes = notes_inputNotes(name);
        const shape = list({ parse: (word) => checkGlob(word) ?? inputs_tidy(word, base) });
        const entries = shape.read({ kind: 'text', text: given(name) }, notes.notify) ?? [];
        findings.push(...notes.findings());
        return entries;
    }
    const workspace = (0,external_node_path_.resolve)(step.env.GITHUB_WORKSPACE ?? '');
    const checkout = (0,external_node_path_.resolve)(workspace, given('path'));
    const inputs = {
        workspace,
        checkout,
        allowsChange: coveredBy(globs('allow-changes', checkout)),
        scan: globs('scan', workspace),
        allowsSecret: coveredBy(globs('allow-secrets', workspace)),
        allowsUnopened: coveredBy(globs('allow-unopened', workspace)),
    };
    if (given('scan') && inputs.scan.length === 0 && finding_verdictOf(findings) === 'pass') {
        const fix = 'Name the files. YAML joins the lines after `>` into one, which a `#` then covers, so write `|`.';
        findings.push(verifyFinding('verify-scan-unverified', '`scan` is set, and has no entry.', { fix }));
    }
    if (finding_verdictOf(findings) === 'fail')
        throw new finding_FindingError(findings);
    step.findings.push(...findings);
    return inputs;
}
/** A glob that matches a folder or an archive covers all that is in it. */
function coveredBy(globs) {
    const isMatch = (path) => globs.some((glob) => globs_matchesGlob(glob, path));
    return (path) => globs.includes('.') ||
        [...path.matchAll(/(?=!?\/)|$/g)].some(({ index }) => isMatch(path.slice(0, index)));
}

;// CONCATENATED MODULE: ./.build/steps/guard/reading.js








/** What passed the filter so far, and whether it held. It needs no sudo. */
async function readFilter(jobId, settings, obstacles = []) {
    const report = await reportOf(jobId).catch(messageOf);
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
        findings.push(egressFinding('lockdown-would-deny', `Root is needed by ${someOf(use.usedRoot)}.`));
    if (!egress)
        return { ...use, findings };
    return {
        ...use,
        findings: [...findings, ...trafficFindings(egress, settings)],
        egress: { ...egress, allowedEndpoints: status.endpoints.map(formatEndpoint) },
    };
}
const MOST_NAMED = 10;
/** What the job's traffic and the state of the rules mean for its result. */
function trafficFindings(egress, settings) {
    const enforcing = egress.policy === 'block';
    const findings = egress.tampering.map((seen) => egress_egressFinding('egress-tampered', seen, enforcing ? {} : { severity: 'warning' }));
    if (egress.restarts > 0) {
        const seen = `The relay ended and was started again (${egress.restarts} in all).`;
        findings.push(egress_egressFinding('egress-restarted', seen));
    }
    const unresolved = egress.traffic.filter(({ reason, platform }) => reason === UNRESOLVED && !platform);
    if (unresolved.length > 0) {
        const names = unresolved.slice(0, MOST_NAMED).map(({ host }) => host);
        findings.push(egress_egressFinding('egress-unresolved', `No address was found for ${names.join(', ')}.`));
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
    return [...findings, egress_egressFinding('egress-blocked', seen, { severity })];
}

;// CONCATENATED MODULE: ./.build/host/account.js
// The runner's user.




function account_ownAccount() {
    const uid = process.getuid?.() ?? -1;
    const gid = process.getgid?.() ?? -1;
    const groups = process.getgroups?.() ?? [];
    // The workflow can set HOME, but not the password database.
    const user = tryTo(() => userInfo());
    return { name: user?.username ?? `#${uid}`, uid, gid, groups, home: user?.homedir ?? homedir() };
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





const extras = () => loadBundle('sandbox-extras');
const remark = (text) => plain(`jobguard sandbox: ${text}`);
function say_say(text) {
    process.stdout.write(`${remark(text)}\n`);
}
function refusalAs(id) {
    return (seen, fix) => new finding_FindingError([sandboxFinding(id, seen, fix ? { fix } : {})]);
}
const wrongFlag = refusalAs('sandbox-invalid');
const say_unavailable = refusalAs('sandbox-unavailable');
const unusableFile = refusalAs('sandbox-command-file');
function say_notRun(error) {
    throw say_unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/site.js
// The job around a sandbox: the folders that it hides, and its history.










const PRIVATE = '/home /root /tmp /var/tmp /dev/shm /run /var/log /var/mail /var/spool'.split(' ');
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = (/* unused pure expression or super */ null && (['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag']));
const historyIn = (temp) => (0,external_node_path_.join)(external_node_fs_.realpathSync.native(temp), 'jobguard-sandbox');
/** Steps that run at once each append a line. */
function addToHistory(folder, entry) {
    appendFileSync(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}
const PARTS = 'runs exports changed revealed variables path commits stages cache'.split(' ');
function readHistory(folder) {
    const text = (0,external_node_fs_.existsSync)(`${folder}/history`) ? (0,external_node_fs_.readFileSync)(`${folder}/history`, 'utf8') : '';
    const lines = text.split('\n').filter(Boolean);
    const entries = lines.map((line) => JSON.parse(line));
    const parts = PARTS.map((part) => [part, entries.flatMap((entry) => entry[part] ?? [])]);
    return Object.fromEntries(parts);
}
/** FNV-1a. It only tells whether a value has changed, without keeping it. */
function markOf(value = '') {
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
const existing = (paths) => paths.flatMap((path) => (existsSync(path) ? realpathSync.native(path) : [])).filter((path) => path !== '/');
/** Another runner of the same user has credentials that this user can read. */
function runnerFolders({ owner }) {
    const listeners = allProcesses().flatMap(({ pid, name }) => name === 'Runner.Listener' ? (executableOf(pid) ?? []) : []);
    return existing([
        owner.runnerDir ?? '/',
        ...listeners.map((program) => dirname(dirname(program))),
        ...installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
    ]);
}
async function openSite(env) {
    const id = jobAround(process.pid);
    if (!id)
        throw unavailable('This job has no supervisor.');
    if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
        throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
    const workspace = realpathSync.native(env.GITHUB_WORKSPACE);
    const temp = realpathSync.native(env.RUNNER_TEMP);
    const folder = historyIn(temp);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const job = await supervisorOf(id)('job', null).catch(notRun);
    const emptied = existing([...PRIVATE, env.HOME ?? '/', ownAccount().home, dirname(temp), temp]);
    const runners = runnerFolders(job).flatMap((dir) => emptied.includes(dir) ? RUNNERS_FILES.map((name) => join(dir, name)) : dir);
    const own = [SANDBOX_HOME, dirname(STATE_ROOT), folder, `${temp}/_runner_file_commands`];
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
        mounts: mountTable(),
    };
}
/** Works an answer out once for the job. It must survive JSON. */
function cached({ folder, history }, question, work) {
    const known = history.cache.find(([asked]) => asked === question);
    if (known)
        return known[1];
    const entry = [question, work()];
    history.cache.push(entry);
    addToHistory(folder, { cache: [entry] });
    return entry[1];
}

;// CONCATENATED MODULE: ./.build/steps/verify/job.js
// What the files do not show: what the job's supervisor has held and seen, and what its sandboxed steps have done.










const UNDER_HOOK = `${egress_egressFinding.types['egress-blocked'].fix} On an installed runner, \`verify\` takes \`ignore-blocked\` from the host policy alone.`;
function withoutSupervisor(env) {
    const saved = guardSettings(env);
    if (saved?.mode === 'enforce' && saved.egressPolicy === 'block')
        return egress_egressFinding('egress-agent-lost', 'The guard was to block egress, and the job has no supervisor.');
    return verifyFinding('verify-unsupervised', saved ? 'The guard could start none.' : 'No guard ran before this step.');
}
async function checkMeasures(step) {
    const { env, job, terms } = step;
    if (!job)
        return [withoutSupervisor(env)];
    const { findings, status, egress } = await own_job_reportOf(places_idOf(job.owner));
    step.status = status;
    step.traffic = egress?.traffic;
    const settings = {
        // In `mode: audit` the filter only records, whatever the workflow asked for.
        'egress-policy': status.enforce ? status.policy : (guardSettings(env)?.egressPolicy ?? status.policy),
        'fail-on-blocked': true,
        'ignore-blocked': terms.ignored,
    };
    const judged = (egress ? trafficFindings(egress, settings) : []).map((finding) => {
        if (finding.id === 'egress-tampered')
            return { ...finding, severity: 'error' };
        return finding.id === 'egress-blocked' && job.hook ? { ...finding, fix: UNDER_HOOK } : finding;
    });
    return [...findings, ...judged];
}
const historyOf = ({ RUNNER_TEMP: temp = '' }) => readHistory((0,external_node_fs_.existsSync)(temp) ? historyIn(temp) : '');
/** The tracked files of a checkout that were changed in a layer, where a build may have used them. */
function changedInLayers(env, checkout) {
    const root = (0,external_node_fs_.existsSync)(checkout) ? external_node_fs_.realpathSync.native(checkout) : checkout;
    const changes = new Map(historyOf(env).changed.map((change) => [change.path, change]));
    return [...changes.values()].flatMap(({ path, ...rest }) => isWithin(root, path) ? { ...rest, path: (0,external_node_path_.relative)(root, path) } : []);
}
/** Gives a function for the end of the checks, which names the steps that could export files meanwhile or later. */
function watchWriters(env) {
    const ended = historyOf(env).runs.map(({ launcher }) => !proc_isAlive(launcher));
    return () => historyOf(env).runs.flatMap(({ step, writes }, index) => writes.length > 0 && !ended[index]
        ? verifyFinding('verify-sandbox-running', `The sandboxed step ${step} has \`--write\`, and had not ended.`)
        : []);
}

;// CONCATENATED MODULE: external "node:stream"
const external_node_stream_namespaceObject = require("node:stream");
;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = require("node:stream/consumers");
;// CONCATENATED MODULE: external "node:stream/promises"
const external_node_stream_promises_namespaceObject = require("node:stream/promises");
;// CONCATENATED MODULE: external "node:zlib"
const external_node_zlib_namespaceObject = require("node:zlib");
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __nccwpck_require__(118);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __nccwpck_require__(663);
;// CONCATENATED MODULE: ./.build/steps/verify/scan/bytes.js
// Three ways to hold a stream in bounded memory.


const BLOCK = 256 << 10;
/** No match is longer. */
const REACH = 16 << 10;
const MAX_FIELD_BYTES = 16 << 20;
/** Buffers to use again. Left to the garbage collector, they would pile up with the size of the file. */
const spare = [];
/** Gathers pieces into blocks that overlap, so that no match is lost between two. */
class Blocks {
    search;
    buffer = spare.pop() ?? Buffer.allocUnsafe(REACH + BLOCK);
    length = 0;
    offset = 0;
    constructor(search) {
        this.search = search;
    }
    add(piece) {
        for (let at = 0; at < piece.length;) {
            if (this.length === this.buffer.length) {
                this.flush();
                this.length = this.buffer.copy(this.buffer, 0, BLOCK);
                this.offset += BLOCK;
            }
            const copied = piece.copy(this.buffer, this.length, at);
            this.length += copied;
            at += copied;
        }
    }
    get last() {
        return this.buffer.subarray(0, this.length);
    }
    flush() {
        this.search(this.last, this.offset);
    }
}
/** Reads a stream field by field. */
class Cursor {
    source;
    held = Buffer.alloc(0);
    constructor(bytes) {
        this.source = bytes[Symbol.asyncIterator]();
    }
    /** Passes over a character of padding, however often it comes. False at the end of the stream. */
    async skip(padding) {
        for (const code = padding?.charCodeAt(0);;) {
            const at = this.held.findIndex((byte) => byte !== code);
            const next = at < 0 ? (await this.source.next()).value : this.held.subarray(at);
            this.held = next ?? Buffer.alloc(0);
            if (at >= 0 || !next)
                return at >= 0;
        }
    }
    async *take(length) {
        let left = length;
        while (left > 0 && (await this.skip())) {
            const piece = this.held.subarray(0, left);
            this.held = this.held.subarray(piece.length);
            left -= piece.length;
            yield piece;
        }
        if (left > 0 && left < Infinity)
            throw new Error('it is cut short');
    }
    read(length) {
        if (length > MAX_FIELD_BYTES)
            throw new Error('it is damaged');
        return (0,consumers_namespaceObject.buffer)(this.take(length));
    }
}
/** Keeps a member whose end may show that it has to be read again. A small one reaches the disk only if it does. */
class Copy {
    file;
    most;
    pieces = [];
    size = 0;
    saved = 0;
    constructor(file, most) {
        this.file = file;
        this.most = most;
    }
    add(piece) {
        if ((this.size += piece.length) > this.most)
            return;
        this.pieces.push(piece);
        if (this.size - this.saved > 16 * BLOCK)
            this.save();
    }
    save() {
        if (this.size > this.most)
            throw new Error(`it is a zip behind over ${this.most >> 20} MiB of other data`);
        this.saved = this.size;
        for (const piece of this.pieces.splice(0))
            (0,external_node_fs_.appendFileSync)(this.file, piece);
        return this.file;
    }
    remove() {
        if (this.saved)
            (0,external_node_fs_.rmSync)(this.file, { force: true });
    }
}

;// CONCATENATED MODULE: ./.build/steps/verify/scan/archives.js
// Opens compressed data, tar, ar (which a deb is), rpm and cpio as streams. A zip is read from its end, so it has to be
// a file, and it may have any data in front of it.












const ZLIB = { chunkSize: 256 << 10, highWaterMark: 1 << 20 };
/** A failure on either side reaches whoever reads `to`. */
function feed(bytes, to) {
    (0,external_node_stream_promises_namespaceObject.pipeline)(external_node_stream_namespaceObject.Readable.from(bytes, { objectMode: false }), to).catch(() => undefined);
    return to;
}
/** zlib ends without a word where other data follows its stream. Only zeros may, as padding. */
function zlib(create) {
    return async function* (bytes) {
        let [length, unpadded] = [0, 0];
        const counted = (async function* () {
            for await (const piece of bytes) {
                const last = piece.findLastIndex(Boolean);
                if (last >= 0)
                    unpadded = length + last + 1;
                length += piece.length;
                yield piece;
            }
        })();
        // Without `return`, so that the end of the stream leaves the rest to be read.
        const stream = feed({ [Symbol.asyncIterator]: () => ({ next: () => counted.next() }) }, create(ZLIB));
        yield* stream;
        while (!(await counted.next()).done)
            ;
        if (unpadded > stream.bytesWritten)
            throw new Error('other data follows it');
    };
}
function program(name, ...options) {
    return async function* (bytes) {
        const path = programs_findProgram(name);
        if (!path)
            throw new Error(`it needs the program ${name}, which is not in /usr/bin`);
        const child = (0,external_node_child_process_namespaceObject.spawn)(path, ['-dc', ...options], { env: programs_CLEAN_ENV, cwd: '/' });
        const ended = Promise.all([(0,consumers_namespaceObject.text)(child.stderr), (0,external_node_events_namespaceObject.once)(child, 'close')]).then(([words]) => words, errors_messageOf);
        feed(bytes, child.stdin);
        try {
            yield* child.stdout;
            // bzip2 only warns of data after its stream, which would stay unread.
            const complaint = (await ended).trim().replace(/\.?(\n.*)?$/s, '');
            if (child.exitCode !== 0 || complaint)
                throw new Error(complaint || `${name} failed`);
        }
        finally {
            child.kill('SIGKILL');
        }
    };
}
const DECOMPRESSORS = {
    gzip: zlib(external_node_zlib_namespaceObject.createGunzip),
    brotli: zlib(external_node_zlib_namespaceObject.createBrotliDecompress),
    xz: program('xz', '--memlimit=2GiB'),
    lzma: program('xz', '--memlimit=2GiB', '--format=lzma'),
    zstd: program('zstd', '--long=31'),
    bzip2: program('bzip2'),
    lz4: program('lz4'),
    lzip: program('lzip'),
    compress: program('gzip'),
};
async function* tarMembers(bytes) {
    for await (const entry of feed(bytes, (0,tar_stream.extract)())) {
        if (entry.header.type !== 'directory')
            yield { name: entry.header.name, bytes: entry };
    }
}
async function* arMembers(bytes) {
    const cursor = new Cursor(bytes);
    await cursor.read('!<arch>\n'.length);
    let longNames = '';
    while (await cursor.skip('\n')) {
        const header = /^([^]{16})[^]{32}(\d+) *`\n$/.exec((await cursor.read(60)).toString('latin1'));
        if (!header)
            throw new Error('it is damaged');
        const field = header[1]?.trimEnd() ?? '';
        const size = Number(header[2]);
        if (field === '//')
            longNames = (await cursor.read(size)).toString('latin1');
        else {
            // BSD puts a long name before the data, and GNU in a table.
            const own = await cursor.read(Number(/^#1\/(\d+)$/.exec(field)?.[1] ?? 0));
            const at = Number(/^\/(\d+)$/.exec(field)?.[1] ?? longNames.length);
            const name = own.toString() || longNames.slice(at, at + 1024) || field;
            yield { name: name.replace(/\/?([\0\n].*)?$/s, ''), bytes: cursor.take(size - own.length) };
        }
    }
}
async function* cpioMembers(bytes) {
    const cursor = new Cursor(bytes);
    while (await cursor.skip('\0')) {
        const header = (await cursor.read(110)).toString('latin1');
        if (!/^07070[12][\da-f]+$/i.test(header))
            throw new Error('it is damaged');
        const field = (at) => parseInt(header.slice(at, at + 8), 16);
        const [name = ''] = (await cursor.read(field(94) + (-(110 + field(94)) & 3))).toString().split('\0', 1);
        if (name === 'TRAILER!!!')
            break;
        yield { name, bytes: cursor.take(field(54)) };
    }
    // An initramfs is several archives in a row.
    if (await cursor.skip('\0'))
        yield { name: 'rest', bytes: cursor.take(Infinity) };
}
/** After a lead of fixed size come two tables, of which the second holds the package's scripts. */
async function* rpmMembers(bytes) {
    const cursor = new Cursor(bytes);
    await cursor.read(96);
    for (const name of ['signature', 'header']) {
        const start = await cursor.read(16);
        if (start.readUInt32BE(0) !== 0x8eade801)
            throw new Error('it is damaged');
        const size = 16 * start.readUInt32BE(8) + start.readUInt32BE(12);
        yield { name, bytes: cursor.take(name === 'signature' ? size + (-size & 7) : size) };
    }
    yield { name: 'payload', bytes: cursor.take(Infinity) };
}
/** Each member must be read to its end before the next is asked for. */
const ARCHIVES = {
    tar: tarMembers,
    ar: arMembers,
    cpio: cpioMembers,
    rpm: rpmMembers,
};
const SMALL_BYTES = 1 << 20;
const DEFLATE = 8;
/** bzip2, zstd and xz, whose streams are told by their first bytes like any other. */
const OTHER_METHODS = [12, 93, 95];
const archives_END = Buffer.from('PK\x05\x06');
/**
 * For data that ends as a zip does, such as a jar with a launcher: how far from the end the zip's own offsets start.
 * Infinity where they can only be taken as they are.
 */
function zipLength(data) {
    const tail = data.subarray(-1024);
    const at = tail.length < 22 ? -1 : tail.lastIndexOf(archives_END, -22);
    if (at < 0 || at + 22 + tail.readUInt16LE(at + 20) !== tail.length)
        return undefined;
    const isZip64 = tail.toString('latin1', at - 20, at - 16) === 'PK\x06\x07';
    return isZip64 ? Infinity : tail.length - at + tail.readUInt32LE(at + 12) + tail.readUInt32LE(at + 16);
}
/** yauzl makes four small reads for each member, and a turn through the thread pool costs more than any of them. */
class SyncReader extends yauzl.RandomAccessReader {
    file;
    descriptor;
    start;
    constructor(file, descriptor, start) {
        super();
        this.file = file;
        this.descriptor = descriptor;
        this.start = start;
    }
    _readStreamForRange(from, to) {
        const range = { start: this.start + from, end: this.start + to - 1 };
        return (0,external_node_fs_.createReadStream)(this.file, { ...range, highWaterMark: SMALL_BYTES });
    }
    fill(into, from) {
        return (0,external_node_fs_.readSync)(this.descriptor, into, 0, into.length, this.start + from) === into.length;
    }
    read(into, at, length, from, done) {
        const isWhole = this.fill(into.subarray(at, at + length), from);
        process.nextTick(done, isWhole ? null : new Error('it is cut short'));
    }
}
/** Small members skip yauzl's streams, which would cost more than the search: see docs/benchmarks.md. */
async function* zipMember(zip, reader, entry) {
    if (entry.isEncrypted())
        throw new Error('it is encrypted');
    const { compressionMethod, compressedSize, uncompressedSize } = entry;
    if (compressionMethod !== DEFLATE || Math.max(compressedSize, uncompressedSize) > SMALL_BYTES) {
        const options = OTHER_METHODS.includes(compressionMethod) ? { decodeFileData: false } : undefined;
        yield* await zip.openReadStreamPromise(entry, options);
        return;
    }
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = Buffer.allocUnsafe(compressedSize);
    if (!reader.fill(packed, fileDataStart))
        throw new Error('it is cut short');
    const room = uncompressedSize + 64;
    yield (0,external_node_zlib_namespaceObject.inflateRawSync)(packed, { chunkSize: room, maxOutputLength: room });
}
/** Of the zip in the last `length` bytes of `file`. */
async function* zipMembers(file, length) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'r');
    try {
        const { size } = (0,external_node_fs_.fstatSync)(descriptor);
        const reader = new SyncReader(file, descriptor, Math.max(0, size - length));
        // yauzl would refuse a whole archive for one name that is unsafe to extract.
        const options = { decodeStrings: false };
        const zip = await yauzl.fromRandomAccessReaderPromise(reader, Math.min(size, length), options);
        for await (const entry of zip.eachEntry()) {
            const bytes = zipMember(zip, reader, entry);
            yield { name: entry.fileNameRaw.toString(), bytes, claims: entry.uncompressedSize };
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
;// CONCATENATED MODULE: ./.build/steps/verify/scan/formats.js
// Tells packed data by its first bytes, whatever its name. Only brotli and disk images, which have none, go by name.


const HEAD_BYTES = 512;
/** As patterns over Latin-1. The first match counts. */
const MAGIC = {
    tar: '[^]{257}ustar[\\0 ]',
    gzip: '\x1f\x8b\x08',
    zip: 'PK\x03\x04',
    xz: '\xfd7zXZ\0',
    lzma: ']\0\0(?:[\x01\x02\x04\x08\x10 @\x80]\0|\0[\x01\x02\x04])(?:\xff{8}|[^]{5}\0{3})\0',
    zstd: '\\(\xb5/\xfd|P\\*M\x18',
    bzip2: 'BZh[1-9]1AY&SY',
    lz4: '\x04"M\x18|\x02!L\x18',
    lzip: 'LZIP\x01',
    compress: '\x1f\x9d[\x89-\x90]',
    ar: '!<arch>\n',
    rpm: '\xed\xab\xee\xdb',
    cpio: '07070[12][\\dA-Fa-f]{104}',
    'a rare kind of cpio': '070707[0-7]{70}|07070X[\\dA-Fa-f]{8}\0',
    '7z': "7z\xbc\xaf'\x1c",
    rar: 'Rar!\x1a\x07',
    lzop: '\x89LZO\0',
    cab: 'MSCF\0{4}',
    xar: 'xar!\0\x1c',
    squashfs: 'hsqs[^]{24}\x04\0',
    AppImage: '\x7fELF[^]{4}AI[\x01\x02]',
};
const SUFFIX = { brotli: /\.(br|brotli)$/i, dmg: /\.dmg$/i, iso: /\.iso$/i, msi: /\.msi$/i };
const ANY = Object.values(MAGIC).join(')|(');
const AT_START = new RegExp(`^(?:(${ANY}))`);
const AFTER_LINE = new RegExp(`\n(?:(${ANY}))`);
const isText = (head) => head.every((byte) => byte >= 32 || (byte >= 9 && byte <= 13)) &&
    (head.length >= HEAD_BYTES || (0,external_node_buffer_namespaceObject.isUtf8)(head));
function formatOf(head, name) {
    const groups = AT_START.exec(head.toString('latin1', 0, HEAD_BYTES))?.slice(1);
    if (groups)
        return Object.keys(MAGIC)[groups.findIndex(Boolean)];
    const [named] = Object.entries(SUFFIX).find(([, suffix]) => suffix.test(name)) ?? [];
    // `.br` also marks texts in Breton.
    return named && !isText(head) ? named : undefined;
}
/** Looks for what an installer has behind its script, which begins on a line of its own. */
class formats_Script {
    isShell;
    payloadAt = Infinity;
    isPayloadZip = false;
    binaryAt = Infinity;
    constructor(isShell) {
        this.isShell = isShell;
    }
    static of(head) {
        const [line] = /^#!.*/.exec(head.toString('latin1', 0, 128)) ?? [];
        return line === undefined ? undefined : new formats_Script(/[/ ](ba|da|a|k|z)?sh\b/.test(line));
    }
    search(block, offset) {
        // The pattern is slow. A payload has a NUL near its start, or is so small that it lies in the last block.
        if (this.payloadAt < Infinity || (block.length === REACH + BLOCK && !block.includes(0)))
            return;
        const found = AFTER_LINE.exec(block.toString('latin1'));
        if (found)
            [this.payloadAt, this.isPayloadZip] = [offset + found.index + 1, found[0] === `\n${MAGIC.zip}`];
        if (block.includes(0))
            this.binaryAt = Math.min(this.binaryAt, offset + block.indexOf(0));
    }
    /** Other languages may have a NUL in a string, but a shell cannot read one. */
    get hasUnknownPayload() {
        return this.isShell && this.binaryAt < this.payloadAt;
    }
}

;// CONCATENATED MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js


var commonjsGlobal = typeof globalThis !== 'undefined' ? globalThis : typeof window !== 'undefined' ? window : typeof global !== 'undefined' ? global : typeof self !== 'undefined' ? self : {};

var regexpStringMatcher = {};

/**
 * lodash (Custom Build) <https://lodash.com/>
 * Build: `lodash modularize exports="npm" -o ./`
 * Copyright jQuery Foundation and other contributors <https://jquery.org/>
 * Released under MIT license <https://lodash.com/license>
 * Based on Underscore.js 1.8.3 <http://underscorejs.org/LICENSE>
 * Copyright Jeremy Ashkenas, DocumentCloud and Investigative Reporters & Editors
 */

var lodash_uniq;
var hasRequiredLodash_uniq;

function requireLodash_uniq () {
	if (hasRequiredLodash_uniq) return lodash_uniq;
	hasRequiredLodash_uniq = 1;
	/** Used as the size to enable large array optimizations. */
	var LARGE_ARRAY_SIZE = 200;

	/** Used to stand-in for `undefined` hash values. */
	var HASH_UNDEFINED = '__lodash_hash_undefined__';

	/** Used as references for various `Number` constants. */
	var INFINITY = 1 / 0;

	/** `Object#toString` result references. */
	var funcTag = '[object Function]',
	    genTag = '[object GeneratorFunction]';

	/**
	 * Used to match `RegExp`
	 * [syntax characters](http://ecma-international.org/ecma-262/7.0/#sec-patterns).
	 */
	var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;

	/** Used to detect host constructors (Safari). */
	var reIsHostCtor = /^\[object .+?Constructor\]$/;

	/** Detect free variable `global` from Node.js. */
	var freeGlobal = typeof commonjsGlobal == 'object' && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;

	/** Detect free variable `self`. */
	var freeSelf = typeof self == 'object' && self && self.Object === Object && self;

	/** Used as a reference to the global object. */
	var root = freeGlobal || freeSelf || Function('return this')();

	/**
	 * A specialized version of `_.includes` for arrays without support for
	 * specifying an index to search from.
	 *
	 * @private
	 * @param {Array} [array] The array to inspect.
	 * @param {*} target The value to search for.
	 * @returns {boolean} Returns `true` if `target` is found, else `false`.
	 */
	function arrayIncludes(array, value) {
	  var length = array ? array.length : 0;
	  return !!length && baseIndexOf(array, value, 0) > -1;
	}

	/**
	 * The base implementation of `_.findIndex` and `_.findLastIndex` without
	 * support for iteratee shorthands.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {Function} predicate The function invoked per iteration.
	 * @param {number} fromIndex The index to search from.
	 * @param {boolean} [fromRight] Specify iterating from right to left.
	 * @returns {number} Returns the index of the matched value, else `-1`.
	 */
	function baseFindIndex(array, predicate, fromIndex, fromRight) {
	  var length = array.length,
	      index = fromIndex + (-1);

	  while ((++index < length)) {
	    if (predicate(array[index], index, array)) {
	      return index;
	    }
	  }
	  return -1;
	}

	/**
	 * The base implementation of `_.indexOf` without `fromIndex` bounds checks.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {*} value The value to search for.
	 * @param {number} fromIndex The index to search from.
	 * @returns {number} Returns the index of the matched value, else `-1`.
	 */
	function baseIndexOf(array, value, fromIndex) {
	  if (value !== value) {
	    return baseFindIndex(array, baseIsNaN, fromIndex);
	  }
	  var index = fromIndex - 1,
	      length = array.length;

	  while (++index < length) {
	    if (array[index] === value) {
	      return index;
	    }
	  }
	  return -1;
	}

	/**
	 * The base implementation of `_.isNaN` without support for number objects.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is `NaN`, else `false`.
	 */
	function baseIsNaN(value) {
	  return value !== value;
	}

	/**
	 * Checks if a cache value for `key` exists.
	 *
	 * @private
	 * @param {Object} cache The cache to query.
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function cacheHas(cache, key) {
	  return cache.has(key);
	}

	/**
	 * Gets the value at `key` of `object`.
	 *
	 * @private
	 * @param {Object} [object] The object to query.
	 * @param {string} key The key of the property to get.
	 * @returns {*} Returns the property value.
	 */
	function getValue(object, key) {
	  return object == null ? undefined : object[key];
	}

	/**
	 * Checks if `value` is a host object in IE < 9.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is a host object, else `false`.
	 */
	function isHostObject(value) {
	  // Many host objects are `Object` objects that can coerce to strings
	  // despite having improperly defined `toString` methods.
	  var result = false;
	  if (value != null && typeof value.toString != 'function') {
	    try {
	      result = !!(value + '');
	    } catch (e) {}
	  }
	  return result;
	}

	/**
	 * Converts `set` to an array of its values.
	 *
	 * @private
	 * @param {Object} set The set to convert.
	 * @returns {Array} Returns the values.
	 */
	function setToArray(set) {
	  var index = -1,
	      result = Array(set.size);

	  set.forEach(function(value) {
	    result[++index] = value;
	  });
	  return result;
	}

	/** Used for built-in method references. */
	var arrayProto = Array.prototype,
	    funcProto = Function.prototype,
	    objectProto = Object.prototype;

	/** Used to detect overreaching core-js shims. */
	var coreJsData = root['__core-js_shared__'];

	/** Used to detect methods masquerading as native. */
	var maskSrcKey = (function() {
	  var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || '');
	  return uid ? ('Symbol(src)_1.' + uid) : '';
	}());

	/** Used to resolve the decompiled source of functions. */
	var funcToString = funcProto.toString;

	/** Used to check objects for own properties. */
	var hasOwnProperty = objectProto.hasOwnProperty;

	/**
	 * Used to resolve the
	 * [`toStringTag`](http://ecma-international.org/ecma-262/7.0/#sec-object.prototype.tostring)
	 * of values.
	 */
	var objectToString = objectProto.toString;

	/** Used to detect if a method is native. */
	var reIsNative = RegExp('^' +
	  funcToString.call(hasOwnProperty).replace(reRegExpChar, '\\$&')
	  .replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, '$1.*?') + '$'
	);

	/** Built-in value references. */
	var splice = arrayProto.splice;

	/* Built-in method references that are verified to be native. */
	var Map = getNative(root, 'Map'),
	    Set = getNative(root, 'Set'),
	    nativeCreate = getNative(Object, 'create');

	/**
	 * Creates a hash object.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [entries] The key-value pairs to cache.
	 */
	function Hash(entries) {
	  var index = -1,
	      length = entries ? entries.length : 0;

	  this.clear();
	  while (++index < length) {
	    var entry = entries[index];
	    this.set(entry[0], entry[1]);
	  }
	}

	/**
	 * Removes all key-value entries from the hash.
	 *
	 * @private
	 * @name clear
	 * @memberOf Hash
	 */
	function hashClear() {
	  this.__data__ = nativeCreate ? nativeCreate(null) : {};
	}

	/**
	 * Removes `key` and its value from the hash.
	 *
	 * @private
	 * @name delete
	 * @memberOf Hash
	 * @param {Object} hash The hash to modify.
	 * @param {string} key The key of the value to remove.
	 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
	 */
	function hashDelete(key) {
	  return this.has(key) && delete this.__data__[key];
	}

	/**
	 * Gets the hash value for `key`.
	 *
	 * @private
	 * @name get
	 * @memberOf Hash
	 * @param {string} key The key of the value to get.
	 * @returns {*} Returns the entry value.
	 */
	function hashGet(key) {
	  var data = this.__data__;
	  if (nativeCreate) {
	    var result = data[key];
	    return result === HASH_UNDEFINED ? undefined : result;
	  }
	  return hasOwnProperty.call(data, key) ? data[key] : undefined;
	}

	/**
	 * Checks if a hash value for `key` exists.
	 *
	 * @private
	 * @name has
	 * @memberOf Hash
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function hashHas(key) {
	  var data = this.__data__;
	  return nativeCreate ? data[key] !== undefined : hasOwnProperty.call(data, key);
	}

	/**
	 * Sets the hash `key` to `value`.
	 *
	 * @private
	 * @name set
	 * @memberOf Hash
	 * @param {string} key The key of the value to set.
	 * @param {*} value The value to set.
	 * @returns {Object} Returns the hash instance.
	 */
	function hashSet(key, value) {
	  var data = this.__data__;
	  data[key] = (nativeCreate && value === undefined) ? HASH_UNDEFINED : value;
	  return this;
	}

	// Add methods to `Hash`.
	Hash.prototype.clear = hashClear;
	Hash.prototype['delete'] = hashDelete;
	Hash.prototype.get = hashGet;
	Hash.prototype.has = hashHas;
	Hash.prototype.set = hashSet;

	/**
	 * Creates an list cache object.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [entries] The key-value pairs to cache.
	 */
	function ListCache(entries) {
	  var index = -1,
	      length = entries ? entries.length : 0;

	  this.clear();
	  while (++index < length) {
	    var entry = entries[index];
	    this.set(entry[0], entry[1]);
	  }
	}

	/**
	 * Removes all key-value entries from the list cache.
	 *
	 * @private
	 * @name clear
	 * @memberOf ListCache
	 */
	function listCacheClear() {
	  this.__data__ = [];
	}

	/**
	 * Removes `key` and its value from the list cache.
	 *
	 * @private
	 * @name delete
	 * @memberOf ListCache
	 * @param {string} key The key of the value to remove.
	 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
	 */
	function listCacheDelete(key) {
	  var data = this.__data__,
	      index = assocIndexOf(data, key);

	  if (index < 0) {
	    return false;
	  }
	  var lastIndex = data.length - 1;
	  if (index == lastIndex) {
	    data.pop();
	  } else {
	    splice.call(data, index, 1);
	  }
	  return true;
	}

	/**
	 * Gets the list cache value for `key`.
	 *
	 * @private
	 * @name get
	 * @memberOf ListCache
	 * @param {string} key The key of the value to get.
	 * @returns {*} Returns the entry value.
	 */
	function listCacheGet(key) {
	  var data = this.__data__,
	      index = assocIndexOf(data, key);

	  return index < 0 ? undefined : data[index][1];
	}

	/**
	 * Checks if a list cache value for `key` exists.
	 *
	 * @private
	 * @name has
	 * @memberOf ListCache
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function listCacheHas(key) {
	  return assocIndexOf(this.__data__, key) > -1;
	}

	/**
	 * Sets the list cache `key` to `value`.
	 *
	 * @private
	 * @name set
	 * @memberOf ListCache
	 * @param {string} key The key of the value to set.
	 * @param {*} value The value to set.
	 * @returns {Object} Returns the list cache instance.
	 */
	function listCacheSet(key, value) {
	  var data = this.__data__,
	      index = assocIndexOf(data, key);

	  if (index < 0) {
	    data.push([key, value]);
	  } else {
	    data[index][1] = value;
	  }
	  return this;
	}

	// Add methods to `ListCache`.
	ListCache.prototype.clear = listCacheClear;
	ListCache.prototype['delete'] = listCacheDelete;
	ListCache.prototype.get = listCacheGet;
	ListCache.prototype.has = listCacheHas;
	ListCache.prototype.set = listCacheSet;

	/**
	 * Creates a map cache object to store key-value pairs.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [entries] The key-value pairs to cache.
	 */
	function MapCache(entries) {
	  var index = -1,
	      length = entries ? entries.length : 0;

	  this.clear();
	  while (++index < length) {
	    var entry = entries[index];
	    this.set(entry[0], entry[1]);
	  }
	}

	/**
	 * Removes all key-value entries from the map.
	 *
	 * @private
	 * @name clear
	 * @memberOf MapCache
	 */
	function mapCacheClear() {
	  this.__data__ = {
	    'hash': new Hash,
	    'map': new (Map || ListCache),
	    'string': new Hash
	  };
	}

	/**
	 * Removes `key` and its value from the map.
	 *
	 * @private
	 * @name delete
	 * @memberOf MapCache
	 * @param {string} key The key of the value to remove.
	 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
	 */
	function mapCacheDelete(key) {
	  return getMapData(this, key)['delete'](key);
	}

	/**
	 * Gets the map value for `key`.
	 *
	 * @private
	 * @name get
	 * @memberOf MapCache
	 * @param {string} key The key of the value to get.
	 * @returns {*} Returns the entry value.
	 */
	function mapCacheGet(key) {
	  return getMapData(this, key).get(key);
	}

	/**
	 * Checks if a map value for `key` exists.
	 *
	 * @private
	 * @name has
	 * @memberOf MapCache
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function mapCacheHas(key) {
	  return getMapData(this, key).has(key);
	}

	/**
	 * Sets the map `key` to `value`.
	 *
	 * @private
	 * @name set
	 * @memberOf MapCache
	 * @param {string} key The key of the value to set.
	 * @param {*} value The value to set.
	 * @returns {Object} Returns the map cache instance.
	 */
	function mapCacheSet(key, value) {
	  getMapData(this, key).set(key, value);
	  return this;
	}

	// Add methods to `MapCache`.
	MapCache.prototype.clear = mapCacheClear;
	MapCache.prototype['delete'] = mapCacheDelete;
	MapCache.prototype.get = mapCacheGet;
	MapCache.prototype.has = mapCacheHas;
	MapCache.prototype.set = mapCacheSet;

	/**
	 *
	 * Creates an array cache object to store unique values.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [values] The values to cache.
	 */
	function SetCache(values) {
	  var index = -1,
	      length = values ? values.length : 0;

	  this.__data__ = new MapCache;
	  while (++index < length) {
	    this.add(values[index]);
	  }
	}

	/**
	 * Adds `value` to the array cache.
	 *
	 * @private
	 * @name add
	 * @memberOf SetCache
	 * @alias push
	 * @param {*} value The value to cache.
	 * @returns {Object} Returns the cache instance.
	 */
	function setCacheAdd(value) {
	  this.__data__.set(value, HASH_UNDEFINED);
	  return this;
	}

	/**
	 * Checks if `value` is in the array cache.
	 *
	 * @private
	 * @name has
	 * @memberOf SetCache
	 * @param {*} value The value to search for.
	 * @returns {number} Returns `true` if `value` is found, else `false`.
	 */
	function setCacheHas(value) {
	  return this.__data__.has(value);
	}

	// Add methods to `SetCache`.
	SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
	SetCache.prototype.has = setCacheHas;

	/**
	 * Gets the index at which the `key` is found in `array` of key-value pairs.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {*} key The key to search for.
	 * @returns {number} Returns the index of the matched value, else `-1`.
	 */
	function assocIndexOf(array, key) {
	  var length = array.length;
	  while (length--) {
	    if (eq(array[length][0], key)) {
	      return length;
	    }
	  }
	  return -1;
	}

	/**
	 * The base implementation of `_.isNative` without bad shim checks.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is a native function,
	 *  else `false`.
	 */
	function baseIsNative(value) {
	  if (!isObject(value) || isMasked(value)) {
	    return false;
	  }
	  var pattern = (isFunction(value) || isHostObject(value)) ? reIsNative : reIsHostCtor;
	  return pattern.test(toSource(value));
	}

	/**
	 * The base implementation of `_.uniqBy` without support for iteratee shorthands.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {Function} [iteratee] The iteratee invoked per element.
	 * @param {Function} [comparator] The comparator invoked per element.
	 * @returns {Array} Returns the new duplicate free array.
	 */
	function baseUniq(array, iteratee, comparator) {
	  var index = -1,
	      includes = arrayIncludes,
	      length = array.length,
	      isCommon = true,
	      result = [],
	      seen = result;

	  if (length >= LARGE_ARRAY_SIZE) {
	    var set = createSet(array);
	    if (set) {
	      return setToArray(set);
	    }
	    isCommon = false;
	    includes = cacheHas;
	    seen = new SetCache;
	  }
	  else {
	    seen = result;
	  }
	  outer:
	  while (++index < length) {
	    var value = array[index],
	        computed = value;

	    value = (value !== 0) ? value : 0;
	    if (isCommon && computed === computed) {
	      var seenIndex = seen.length;
	      while (seenIndex--) {
	        if (seen[seenIndex] === computed) {
	          continue outer;
	        }
	      }
	      result.push(value);
	    }
	    else if (!includes(seen, computed, comparator)) {
	      if (seen !== result) {
	        seen.push(computed);
	      }
	      result.push(value);
	    }
	  }
	  return result;
	}

	/**
	 * Creates a set object of `values`.
	 *
	 * @private
	 * @param {Array} values The values to add to the set.
	 * @returns {Object} Returns the new set.
	 */
	var createSet = !(Set && (1 / setToArray(new Set([,-0]))[1]) == INFINITY) ? noop : function(values) {
	  return new Set(values);
	};

	/**
	 * Gets the data for `map`.
	 *
	 * @private
	 * @param {Object} map The map to query.
	 * @param {string} key The reference key.
	 * @returns {*} Returns the map data.
	 */
	function getMapData(map, key) {
	  var data = map.__data__;
	  return isKeyable(key)
	    ? data[typeof key == 'string' ? 'string' : 'hash']
	    : data.map;
	}

	/**
	 * Gets the native function at `key` of `object`.
	 *
	 * @private
	 * @param {Object} object The object to query.
	 * @param {string} key The key of the method to get.
	 * @returns {*} Returns the function if it's native, else `undefined`.
	 */
	function getNative(object, key) {
	  var value = getValue(object, key);
	  return baseIsNative(value) ? value : undefined;
	}

	/**
	 * Checks if `value` is suitable for use as unique object key.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is suitable, else `false`.
	 */
	function isKeyable(value) {
	  var type = typeof value;
	  return (type == 'string' || type == 'number' || type == 'symbol' || type == 'boolean')
	    ? (value !== '__proto__')
	    : (value === null);
	}

	/**
	 * Checks if `func` has its source masked.
	 *
	 * @private
	 * @param {Function} func The function to check.
	 * @returns {boolean} Returns `true` if `func` is masked, else `false`.
	 */
	function isMasked(func) {
	  return !!maskSrcKey && (maskSrcKey in func);
	}

	/**
	 * Converts `func` to its source code.
	 *
	 * @private
	 * @param {Function} func The function to process.
	 * @returns {string} Returns the source code.
	 */
	function toSource(func) {
	  if (func != null) {
	    try {
	      return funcToString.call(func);
	    } catch (e) {}
	    try {
	      return (func + '');
	    } catch (e) {}
	  }
	  return '';
	}

	/**
	 * Creates a duplicate-free version of an array, using
	 * [`SameValueZero`](http://ecma-international.org/ecma-262/7.0/#sec-samevaluezero)
	 * for equality comparisons, in which only the first occurrence of each
	 * element is kept.
	 *
	 * @static
	 * @memberOf _
	 * @since 0.1.0
	 * @category Array
	 * @param {Array} array The array to inspect.
	 * @returns {Array} Returns the new duplicate free array.
	 * @example
	 *
	 * _.uniq([2, 1, 2]);
	 * // => [2, 1]
	 */
	function uniq(array) {
	  return (array && array.length)
	    ? baseUniq(array)
	    : [];
	}

	/**
	 * Performs a
	 * [`SameValueZero`](http://ecma-international.org/ecma-262/7.0/#sec-samevaluezero)
	 * comparison between two values to determine if they are equivalent.
	 *
	 * @static
	 * @memberOf _
	 * @since 4.0.0
	 * @category Lang
	 * @param {*} value The value to compare.
	 * @param {*} other The other value to compare.
	 * @returns {boolean} Returns `true` if the values are equivalent, else `false`.
	 * @example
	 *
	 * var object = { 'a': 1 };
	 * var other = { 'a': 1 };
	 *
	 * _.eq(object, object);
	 * // => true
	 *
	 * _.eq(object, other);
	 * // => false
	 *
	 * _.eq('a', 'a');
	 * // => true
	 *
	 * _.eq('a', Object('a'));
	 * // => false
	 *
	 * _.eq(NaN, NaN);
	 * // => true
	 */
	function eq(value, other) {
	  return value === other || (value !== value && other !== other);
	}

	/**
	 * Checks if `value` is classified as a `Function` object.
	 *
	 * @static
	 * @memberOf _
	 * @since 0.1.0
	 * @category Lang
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is a function, else `false`.
	 * @example
	 *
	 * _.isFunction(_);
	 * // => true
	 *
	 * _.isFunction(/abc/);
	 * // => false
	 */
	function isFunction(value) {
	  // The use of `Object#toString` avoids issues with the `typeof` operator
	  // in Safari 8-9 which returns 'object' for typed array and other constructors.
	  var tag = isObject(value) ? objectToString.call(value) : '';
	  return tag == funcTag || tag == genTag;
	}

	/**
	 * Checks if `value` is the
	 * [language type](http://www.ecma-international.org/ecma-262/7.0/#sec-ecmascript-language-types)
	 * of `Object`. (e.g. arrays, functions, objects, regexes, `new Number(0)`, and `new String('')`)
	 *
	 * @static
	 * @memberOf _
	 * @since 0.1.0
	 * @category Lang
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is an object, else `false`.
	 * @example
	 *
	 * _.isObject({});
	 * // => true
	 *
	 * _.isObject([1, 2, 3]);
	 * // => true
	 *
	 * _.isObject(_.noop);
	 * // => true
	 *
	 * _.isObject(null);
	 * // => false
	 */
	function isObject(value) {
	  var type = typeof value;
	  return !!value && (type == 'object' || type == 'function');
	}

	/**
	 * This method returns `undefined`.
	 *
	 * @static
	 * @memberOf _
	 * @since 2.3.0
	 * @category Util
	 * @example
	 *
	 * _.times(2, _.noop);
	 * // => [undefined, undefined]
	 */
	function noop() {
	  // No operation performed.
	}

	lodash_uniq = uniq;
	return lodash_uniq;
}

/**
 * lodash (Custom Build) <https://lodash.com/>
 * Build: `lodash modularize exports="npm" -o ./`
 * Copyright jQuery Foundation and other contributors <https://jquery.org/>
 * Released under MIT license <https://lodash.com/license>
 * Based on Underscore.js 1.8.3 <http://underscorejs.org/LICENSE>
 * Copyright Jeremy Ashkenas, DocumentCloud and Investigative Reporters & Editors
 */

var lodash_uniqwith;
var hasRequiredLodash_uniqwith;

function requireLodash_uniqwith () {
	if (hasRequiredLodash_uniqwith) return lodash_uniqwith;
	hasRequiredLodash_uniqwith = 1;
	/** Used as the size to enable large array optimizations. */
	var LARGE_ARRAY_SIZE = 200;

	/** Used to stand-in for `undefined` hash values. */
	var HASH_UNDEFINED = '__lodash_hash_undefined__';

	/** Used as references for various `Number` constants. */
	var INFINITY = 1 / 0;

	/** `Object#toString` result references. */
	var funcTag = '[object Function]',
	    genTag = '[object GeneratorFunction]';

	/**
	 * Used to match `RegExp`
	 * [syntax characters](http://ecma-international.org/ecma-262/7.0/#sec-patterns).
	 */
	var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;

	/** Used to detect host constructors (Safari). */
	var reIsHostCtor = /^\[object .+?Constructor\]$/;

	/** Detect free variable `global` from Node.js. */
	var freeGlobal = typeof commonjsGlobal == 'object' && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;

	/** Detect free variable `self`. */
	var freeSelf = typeof self == 'object' && self && self.Object === Object && self;

	/** Used as a reference to the global object. */
	var root = freeGlobal || freeSelf || Function('return this')();

	/**
	 * A specialized version of `_.includes` for arrays without support for
	 * specifying an index to search from.
	 *
	 * @private
	 * @param {Array} [array] The array to inspect.
	 * @param {*} target The value to search for.
	 * @returns {boolean} Returns `true` if `target` is found, else `false`.
	 */
	function arrayIncludes(array, value) {
	  var length = array ? array.length : 0;
	  return !!length && baseIndexOf(array, value, 0) > -1;
	}

	/**
	 * This function is like `arrayIncludes` except that it accepts a comparator.
	 *
	 * @private
	 * @param {Array} [array] The array to inspect.
	 * @param {*} target The value to search for.
	 * @param {Function} comparator The comparator invoked per element.
	 * @returns {boolean} Returns `true` if `target` is found, else `false`.
	 */
	function arrayIncludesWith(array, value, comparator) {
	  var index = -1,
	      length = array ? array.length : 0;

	  while (++index < length) {
	    if (comparator(value, array[index])) {
	      return true;
	    }
	  }
	  return false;
	}

	/**
	 * The base implementation of `_.findIndex` and `_.findLastIndex` without
	 * support for iteratee shorthands.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {Function} predicate The function invoked per iteration.
	 * @param {number} fromIndex The index to search from.
	 * @param {boolean} [fromRight] Specify iterating from right to left.
	 * @returns {number} Returns the index of the matched value, else `-1`.
	 */
	function baseFindIndex(array, predicate, fromIndex, fromRight) {
	  var length = array.length,
	      index = fromIndex + (-1);

	  while ((++index < length)) {
	    if (predicate(array[index], index, array)) {
	      return index;
	    }
	  }
	  return -1;
	}

	/**
	 * The base implementation of `_.indexOf` without `fromIndex` bounds checks.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {*} value The value to search for.
	 * @param {number} fromIndex The index to search from.
	 * @returns {number} Returns the index of the matched value, else `-1`.
	 */
	function baseIndexOf(array, value, fromIndex) {
	  if (value !== value) {
	    return baseFindIndex(array, baseIsNaN, fromIndex);
	  }
	  var index = fromIndex - 1,
	      length = array.length;

	  while (++index < length) {
	    if (array[index] === value) {
	      return index;
	    }
	  }
	  return -1;
	}

	/**
	 * The base implementation of `_.isNaN` without support for number objects.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is `NaN`, else `false`.
	 */
	function baseIsNaN(value) {
	  return value !== value;
	}

	/**
	 * Checks if a cache value for `key` exists.
	 *
	 * @private
	 * @param {Object} cache The cache to query.
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function cacheHas(cache, key) {
	  return cache.has(key);
	}

	/**
	 * Gets the value at `key` of `object`.
	 *
	 * @private
	 * @param {Object} [object] The object to query.
	 * @param {string} key The key of the property to get.
	 * @returns {*} Returns the property value.
	 */
	function getValue(object, key) {
	  return object == null ? undefined : object[key];
	}

	/**
	 * Checks if `value` is a host object in IE < 9.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is a host object, else `false`.
	 */
	function isHostObject(value) {
	  // Many host objects are `Object` objects that can coerce to strings
	  // despite having improperly defined `toString` methods.
	  var result = false;
	  if (value != null && typeof value.toString != 'function') {
	    try {
	      result = !!(value + '');
	    } catch (e) {}
	  }
	  return result;
	}

	/**
	 * Converts `set` to an array of its values.
	 *
	 * @private
	 * @param {Object} set The set to convert.
	 * @returns {Array} Returns the values.
	 */
	function setToArray(set) {
	  var index = -1,
	      result = Array(set.size);

	  set.forEach(function(value) {
	    result[++index] = value;
	  });
	  return result;
	}

	/** Used for built-in method references. */
	var arrayProto = Array.prototype,
	    funcProto = Function.prototype,
	    objectProto = Object.prototype;

	/** Used to detect overreaching core-js shims. */
	var coreJsData = root['__core-js_shared__'];

	/** Used to detect methods masquerading as native. */
	var maskSrcKey = (function() {
	  var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || '');
	  return uid ? ('Symbol(src)_1.' + uid) : '';
	}());

	/** Used to resolve the decompiled source of functions. */
	var funcToString = funcProto.toString;

	/** Used to check objects for own properties. */
	var hasOwnProperty = objectProto.hasOwnProperty;

	/**
	 * Used to resolve the
	 * [`toStringTag`](http://ecma-international.org/ecma-262/7.0/#sec-object.prototype.tostring)
	 * of values.
	 */
	var objectToString = objectProto.toString;

	/** Used to detect if a method is native. */
	var reIsNative = RegExp('^' +
	  funcToString.call(hasOwnProperty).replace(reRegExpChar, '\\$&')
	  .replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, '$1.*?') + '$'
	);

	/** Built-in value references. */
	var splice = arrayProto.splice;

	/* Built-in method references that are verified to be native. */
	var Map = getNative(root, 'Map'),
	    Set = getNative(root, 'Set'),
	    nativeCreate = getNative(Object, 'create');

	/**
	 * Creates a hash object.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [entries] The key-value pairs to cache.
	 */
	function Hash(entries) {
	  var index = -1,
	      length = entries ? entries.length : 0;

	  this.clear();
	  while (++index < length) {
	    var entry = entries[index];
	    this.set(entry[0], entry[1]);
	  }
	}

	/**
	 * Removes all key-value entries from the hash.
	 *
	 * @private
	 * @name clear
	 * @memberOf Hash
	 */
	function hashClear() {
	  this.__data__ = nativeCreate ? nativeCreate(null) : {};
	}

	/**
	 * Removes `key` and its value from the hash.
	 *
	 * @private
	 * @name delete
	 * @memberOf Hash
	 * @param {Object} hash The hash to modify.
	 * @param {string} key The key of the value to remove.
	 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
	 */
	function hashDelete(key) {
	  return this.has(key) && delete this.__data__[key];
	}

	/**
	 * Gets the hash value for `key`.
	 *
	 * @private
	 * @name get
	 * @memberOf Hash
	 * @param {string} key The key of the value to get.
	 * @returns {*} Returns the entry value.
	 */
	function hashGet(key) {
	  var data = this.__data__;
	  if (nativeCreate) {
	    var result = data[key];
	    return result === HASH_UNDEFINED ? undefined : result;
	  }
	  return hasOwnProperty.call(data, key) ? data[key] : undefined;
	}

	/**
	 * Checks if a hash value for `key` exists.
	 *
	 * @private
	 * @name has
	 * @memberOf Hash
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function hashHas(key) {
	  var data = this.__data__;
	  return nativeCreate ? data[key] !== undefined : hasOwnProperty.call(data, key);
	}

	/**
	 * Sets the hash `key` to `value`.
	 *
	 * @private
	 * @name set
	 * @memberOf Hash
	 * @param {string} key The key of the value to set.
	 * @param {*} value The value to set.
	 * @returns {Object} Returns the hash instance.
	 */
	function hashSet(key, value) {
	  var data = this.__data__;
	  data[key] = (nativeCreate && value === undefined) ? HASH_UNDEFINED : value;
	  return this;
	}

	// Add methods to `Hash`.
	Hash.prototype.clear = hashClear;
	Hash.prototype['delete'] = hashDelete;
	Hash.prototype.get = hashGet;
	Hash.prototype.has = hashHas;
	Hash.prototype.set = hashSet;

	/**
	 * Creates an list cache object.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [entries] The key-value pairs to cache.
	 */
	function ListCache(entries) {
	  var index = -1,
	      length = entries ? entries.length : 0;

	  this.clear();
	  while (++index < length) {
	    var entry = entries[index];
	    this.set(entry[0], entry[1]);
	  }
	}

	/**
	 * Removes all key-value entries from the list cache.
	 *
	 * @private
	 * @name clear
	 * @memberOf ListCache
	 */
	function listCacheClear() {
	  this.__data__ = [];
	}

	/**
	 * Removes `key` and its value from the list cache.
	 *
	 * @private
	 * @name delete
	 * @memberOf ListCache
	 * @param {string} key The key of the value to remove.
	 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
	 */
	function listCacheDelete(key) {
	  var data = this.__data__,
	      index = assocIndexOf(data, key);

	  if (index < 0) {
	    return false;
	  }
	  var lastIndex = data.length - 1;
	  if (index == lastIndex) {
	    data.pop();
	  } else {
	    splice.call(data, index, 1);
	  }
	  return true;
	}

	/**
	 * Gets the list cache value for `key`.
	 *
	 * @private
	 * @name get
	 * @memberOf ListCache
	 * @param {string} key The key of the value to get.
	 * @returns {*} Returns the entry value.
	 */
	function listCacheGet(key) {
	  var data = this.__data__,
	      index = assocIndexOf(data, key);

	  return index < 0 ? undefined : data[index][1];
	}

	/**
	 * Checks if a list cache value for `key` exists.
	 *
	 * @private
	 * @name has
	 * @memberOf ListCache
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function listCacheHas(key) {
	  return assocIndexOf(this.__data__, key) > -1;
	}

	/**
	 * Sets the list cache `key` to `value`.
	 *
	 * @private
	 * @name set
	 * @memberOf ListCache
	 * @param {string} key The key of the value to set.
	 * @param {*} value The value to set.
	 * @returns {Object} Returns the list cache instance.
	 */
	function listCacheSet(key, value) {
	  var data = this.__data__,
	      index = assocIndexOf(data, key);

	  if (index < 0) {
	    data.push([key, value]);
	  } else {
	    data[index][1] = value;
	  }
	  return this;
	}

	// Add methods to `ListCache`.
	ListCache.prototype.clear = listCacheClear;
	ListCache.prototype['delete'] = listCacheDelete;
	ListCache.prototype.get = listCacheGet;
	ListCache.prototype.has = listCacheHas;
	ListCache.prototype.set = listCacheSet;

	/**
	 * Creates a map cache object to store key-value pairs.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [entries] The key-value pairs to cache.
	 */
	function MapCache(entries) {
	  var index = -1,
	      length = entries ? entries.length : 0;

	  this.clear();
	  while (++index < length) {
	    var entry = entries[index];
	    this.set(entry[0], entry[1]);
	  }
	}

	/**
	 * Removes all key-value entries from the map.
	 *
	 * @private
	 * @name clear
	 * @memberOf MapCache
	 */
	function mapCacheClear() {
	  this.__data__ = {
	    'hash': new Hash,
	    'map': new (Map || ListCache),
	    'string': new Hash
	  };
	}

	/**
	 * Removes `key` and its value from the map.
	 *
	 * @private
	 * @name delete
	 * @memberOf MapCache
	 * @param {string} key The key of the value to remove.
	 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
	 */
	function mapCacheDelete(key) {
	  return getMapData(this, key)['delete'](key);
	}

	/**
	 * Gets the map value for `key`.
	 *
	 * @private
	 * @name get
	 * @memberOf MapCache
	 * @param {string} key The key of the value to get.
	 * @returns {*} Returns the entry value.
	 */
	function mapCacheGet(key) {
	  return getMapData(this, key).get(key);
	}

	/**
	 * Checks if a map value for `key` exists.
	 *
	 * @private
	 * @name has
	 * @memberOf MapCache
	 * @param {string} key The key of the entry to check.
	 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
	 */
	function mapCacheHas(key) {
	  return getMapData(this, key).has(key);
	}

	/**
	 * Sets the map `key` to `value`.
	 *
	 * @private
	 * @name set
	 * @memberOf MapCache
	 * @param {string} key The key of the value to set.
	 * @param {*} value The value to set.
	 * @returns {Object} Returns the map cache instance.
	 */
	function mapCacheSet(key, value) {
	  getMapData(this, key).set(key, value);
	  return this;
	}

	// Add methods to `MapCache`.
	MapCache.prototype.clear = mapCacheClear;
	MapCache.prototype['delete'] = mapCacheDelete;
	MapCache.prototype.get = mapCacheGet;
	MapCache.prototype.has = mapCacheHas;
	MapCache.prototype.set = mapCacheSet;

	/**
	 *
	 * Creates an array cache object to store unique values.
	 *
	 * @private
	 * @constructor
	 * @param {Array} [values] The values to cache.
	 */
	function SetCache(values) {
	  var index = -1,
	      length = values ? values.length : 0;

	  this.__data__ = new MapCache;
	  while (++index < length) {
	    this.add(values[index]);
	  }
	}

	/**
	 * Adds `value` to the array cache.
	 *
	 * @private
	 * @name add
	 * @memberOf SetCache
	 * @alias push
	 * @param {*} value The value to cache.
	 * @returns {Object} Returns the cache instance.
	 */
	function setCacheAdd(value) {
	  this.__data__.set(value, HASH_UNDEFINED);
	  return this;
	}

	/**
	 * Checks if `value` is in the array cache.
	 *
	 * @private
	 * @name has
	 * @memberOf SetCache
	 * @param {*} value The value to search for.
	 * @returns {number} Returns `true` if `value` is found, else `false`.
	 */
	function setCacheHas(value) {
	  return this.__data__.has(value);
	}

	// Add methods to `SetCache`.
	SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
	SetCache.prototype.has = setCacheHas;

	/**
	 * Gets the index at which the `key` is found in `array` of key-value pairs.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {*} key The key to search for.
	 * @returns {number} Returns the index of the matched value, else `-1`.
	 */
	function assocIndexOf(array, key) {
	  var length = array.length;
	  while (length--) {
	    if (eq(array[length][0], key)) {
	      return length;
	    }
	  }
	  return -1;
	}

	/**
	 * The base implementation of `_.isNative` without bad shim checks.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is a native function,
	 *  else `false`.
	 */
	function baseIsNative(value) {
	  if (!isObject(value) || isMasked(value)) {
	    return false;
	  }
	  var pattern = (isFunction(value) || isHostObject(value)) ? reIsNative : reIsHostCtor;
	  return pattern.test(toSource(value));
	}

	/**
	 * The base implementation of `_.uniqBy` without support for iteratee shorthands.
	 *
	 * @private
	 * @param {Array} array The array to inspect.
	 * @param {Function} [iteratee] The iteratee invoked per element.
	 * @param {Function} [comparator] The comparator invoked per element.
	 * @returns {Array} Returns the new duplicate free array.
	 */
	function baseUniq(array, iteratee, comparator) {
	  var index = -1,
	      includes = arrayIncludes,
	      length = array.length,
	      isCommon = true,
	      result = [],
	      seen = result;

	  if (comparator) {
	    isCommon = false;
	    includes = arrayIncludesWith;
	  }
	  else if (length >= LARGE_ARRAY_SIZE) {
	    var set = createSet(array);
	    if (set) {
	      return setToArray(set);
	    }
	    isCommon = false;
	    includes = cacheHas;
	    seen = new SetCache;
	  }
	  else {
	    seen = result;
	  }
	  outer:
	  while (++index < length) {
	    var value = array[index],
	        computed = value;

	    value = (comparator || value !== 0) ? value : 0;
	    if (isCommon && computed === computed) {
	      var seenIndex = seen.length;
	      while (seenIndex--) {
	        if (seen[seenIndex] === computed) {
	          continue outer;
	        }
	      }
	      result.push(value);
	    }
	    else if (!includes(seen, computed, comparator)) {
	      if (seen !== result) {
	        seen.push(computed);
	      }
	      result.push(value);
	    }
	  }
	  return result;
	}

	/**
	 * Creates a set object of `values`.
	 *
	 * @private
	 * @param {Array} values The values to add to the set.
	 * @returns {Object} Returns the new set.
	 */
	var createSet = !(Set && (1 / setToArray(new Set([,-0]))[1]) == INFINITY) ? noop : function(values) {
	  return new Set(values);
	};

	/**
	 * Gets the data for `map`.
	 *
	 * @private
	 * @param {Object} map The map to query.
	 * @param {string} key The reference key.
	 * @returns {*} Returns the map data.
	 */
	function getMapData(map, key) {
	  var data = map.__data__;
	  return isKeyable(key)
	    ? data[typeof key == 'string' ? 'string' : 'hash']
	    : data.map;
	}

	/**
	 * Gets the native function at `key` of `object`.
	 *
	 * @private
	 * @param {Object} object The object to query.
	 * @param {string} key The key of the method to get.
	 * @returns {*} Returns the function if it's native, else `undefined`.
	 */
	function getNative(object, key) {
	  var value = getValue(object, key);
	  return baseIsNative(value) ? value : undefined;
	}

	/**
	 * Checks if `value` is suitable for use as unique object key.
	 *
	 * @private
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is suitable, else `false`.
	 */
	function isKeyable(value) {
	  var type = typeof value;
	  return (type == 'string' || type == 'number' || type == 'symbol' || type == 'boolean')
	    ? (value !== '__proto__')
	    : (value === null);
	}

	/**
	 * Checks if `func` has its source masked.
	 *
	 * @private
	 * @param {Function} func The function to check.
	 * @returns {boolean} Returns `true` if `func` is masked, else `false`.
	 */
	function isMasked(func) {
	  return !!maskSrcKey && (maskSrcKey in func);
	}

	/**
	 * Converts `func` to its source code.
	 *
	 * @private
	 * @param {Function} func The function to process.
	 * @returns {string} Returns the source code.
	 */
	function toSource(func) {
	  if (func != null) {
	    try {
	      return funcToString.call(func);
	    } catch (e) {}
	    try {
	      return (func + '');
	    } catch (e) {}
	  }
	  return '';
	}

	/**
	 * This method is like `_.uniq` except that it accepts `comparator` which
	 * is invoked to compare elements of `array`. The comparator is invoked with
	 * two arguments: (arrVal, othVal).
	 *
	 * @static
	 * @memberOf _
	 * @since 4.0.0
	 * @category Array
	 * @param {Array} array The array to inspect.
	 * @param {Function} [comparator] The comparator invoked per element.
	 * @returns {Array} Returns the new duplicate free array.
	 * @example
	 *
	 * var objects = [{ 'x': 1, 'y': 2 }, { 'x': 2, 'y': 1 }, { 'x': 1, 'y': 2 }];
	 *
	 * _.uniqWith(objects, _.isEqual);
	 * // => [{ 'x': 1, 'y': 2 }, { 'x': 2, 'y': 1 }]
	 */
	function uniqWith(array, comparator) {
	  return (array && array.length)
	    ? baseUniq(array, undefined, comparator)
	    : [];
	}

	/**
	 * Performs a
	 * [`SameValueZero`](http://ecma-international.org/ecma-262/7.0/#sec-samevaluezero)
	 * comparison between two values to determine if they are equivalent.
	 *
	 * @static
	 * @memberOf _
	 * @since 4.0.0
	 * @category Lang
	 * @param {*} value The value to compare.
	 * @param {*} other The other value to compare.
	 * @returns {boolean} Returns `true` if the values are equivalent, else `false`.
	 * @example
	 *
	 * var object = { 'a': 1 };
	 * var other = { 'a': 1 };
	 *
	 * _.eq(object, object);
	 * // => true
	 *
	 * _.eq(object, other);
	 * // => false
	 *
	 * _.eq('a', 'a');
	 * // => true
	 *
	 * _.eq('a', Object('a'));
	 * // => false
	 *
	 * _.eq(NaN, NaN);
	 * // => true
	 */
	function eq(value, other) {
	  return value === other || (value !== value && other !== other);
	}

	/**
	 * Checks if `value` is classified as a `Function` object.
	 *
	 * @static
	 * @memberOf _
	 * @since 0.1.0
	 * @category Lang
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is a function, else `false`.
	 * @example
	 *
	 * _.isFunction(_);
	 * // => true
	 *
	 * _.isFunction(/abc/);
	 * // => false
	 */
	function isFunction(value) {
	  // The use of `Object#toString` avoids issues with the `typeof` operator
	  // in Safari 8-9 which returns 'object' for typed array and other constructors.
	  var tag = isObject(value) ? objectToString.call(value) : '';
	  return tag == funcTag || tag == genTag;
	}

	/**
	 * Checks if `value` is the
	 * [language type](http://www.ecma-international.org/ecma-262/7.0/#sec-ecmascript-language-types)
	 * of `Object`. (e.g. arrays, functions, objects, regexes, `new Number(0)`, and `new String('')`)
	 *
	 * @static
	 * @memberOf _
	 * @since 0.1.0
	 * @category Lang
	 * @param {*} value The value to check.
	 * @returns {boolean} Returns `true` if `value` is an object, else `false`.
	 * @example
	 *
	 * _.isObject({});
	 * // => true
	 *
	 * _.isObject([1, 2, 3]);
	 * // => true
	 *
	 * _.isObject(_.noop);
	 * // => true
	 *
	 * _.isObject(null);
	 * // => false
	 */
	function isObject(value) {
	  var type = typeof value;
	  return !!value && (type == 'object' || type == 'function');
	}

	/**
	 * This method returns `undefined`.
	 *
	 * @static
	 * @memberOf _
	 * @since 2.3.0
	 * @category Util
	 * @example
	 *
	 * _.times(2, _.noop);
	 * // => [undefined, undefined]
	 */
	function noop() {
	  // No operation performed.
	}

	lodash_uniqwith = uniqWith;
	return lodash_uniqwith;
}

var lodash_sortby = {exports: {}};

/**
 * lodash (Custom Build) <https://lodash.com/>
 * Build: `lodash modularize exports="npm" -o ./`
 * Copyright jQuery Foundation and other contributors <https://jquery.org/>
 * Released under MIT license <https://lodash.com/license>
 * Based on Underscore.js 1.8.3 <http://underscorejs.org/LICENSE>
 * Copyright Jeremy Ashkenas, DocumentCloud and Investigative Reporters & Editors
 */
lodash_sortby.exports;

var hasRequiredLodash_sortby;

function requireLodash_sortby () {
	if (hasRequiredLodash_sortby) return lodash_sortby.exports;
	hasRequiredLodash_sortby = 1;
	(function (module, exports$1) {
		/** Used as the size to enable large array optimizations. */
		var LARGE_ARRAY_SIZE = 200;

		/** Used as the `TypeError` message for "Functions" methods. */
		var FUNC_ERROR_TEXT = 'Expected a function';

		/** Used to stand-in for `undefined` hash values. */
		var HASH_UNDEFINED = '__lodash_hash_undefined__';

		/** Used to compose bitmasks for comparison styles. */
		var UNORDERED_COMPARE_FLAG = 1,
		    PARTIAL_COMPARE_FLAG = 2;

		/** Used as references for various `Number` constants. */
		var MAX_SAFE_INTEGER = 9007199254740991;

		/** `Object#toString` result references. */
		var argsTag = '[object Arguments]',
		    arrayTag = '[object Array]',
		    boolTag = '[object Boolean]',
		    dateTag = '[object Date]',
		    errorTag = '[object Error]',
		    funcTag = '[object Function]',
		    genTag = '[object GeneratorFunction]',
		    mapTag = '[object Map]',
		    numberTag = '[object Number]',
		    objectTag = '[object Object]',
		    promiseTag = '[object Promise]',
		    regexpTag = '[object RegExp]',
		    setTag = '[object Set]',
		    stringTag = '[object String]',
		    symbolTag = '[object Symbol]',
		    weakMapTag = '[object WeakMap]';

		var arrayBufferTag = '[object ArrayBuffer]',
		    dataViewTag = '[object DataView]',
		    float32Tag = '[object Float32Array]',
		    float64Tag = '[object Float64Array]',
		    int8Tag = '[object Int8Array]',
		    int16Tag = '[object Int16Array]',
		    int32Tag = '[object Int32Array]',
		    uint8Tag = '[object Uint8Array]',
		    uint8ClampedTag = '[object Uint8ClampedArray]',
		    uint16Tag = '[object Uint16Array]',
		    uint32Tag = '[object Uint32Array]';

		/** Used to match property names within property paths. */
		var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,
		    reIsPlainProp = /^\w*$/,
		    reLeadingDot = /^\./,
		    rePropName = /[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g;

		/**
		 * Used to match `RegExp`
		 * [syntax characters](http://ecma-international.org/ecma-262/7.0/#sec-patterns).
		 */
		var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;

		/** Used to match backslashes in property paths. */
		var reEscapeChar = /\\(\\)?/g;

		/** Used to detect host constructors (Safari). */
		var reIsHostCtor = /^\[object .+?Constructor\]$/;

		/** Used to detect unsigned integer values. */
		var reIsUint = /^(?:0|[1-9]\d*)$/;

		/** Used to identify `toStringTag` values of typed arrays. */
		var typedArrayTags = {};
		typedArrayTags[float32Tag] = typedArrayTags[float64Tag] =
		typedArrayTags[int8Tag] = typedArrayTags[int16Tag] =
		typedArrayTags[int32Tag] = typedArrayTags[uint8Tag] =
		typedArrayTags[uint8ClampedTag] = typedArrayTags[uint16Tag] =
		typedArrayTags[uint32Tag] = true;
		typedArrayTags[argsTag] = typedArrayTags[arrayTag] =
		typedArrayTags[arrayBufferTag] = typedArrayTags[boolTag] =
		typedArrayTags[dataViewTag] = typedArrayTags[dateTag] =
		typedArrayTags[errorTag] = typedArrayTags[funcTag] =
		typedArrayTags[mapTag] = typedArrayTags[numberTag] =
		typedArrayTags[objectTag] = typedArrayTags[regexpTag] =
		typedArrayTags[setTag] = typedArrayTags[stringTag] =
		typedArrayTags[weakMapTag] = false;

		/** Detect free variable `global` from Node.js. */
		var freeGlobal = typeof commonjsGlobal == 'object' && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;

		/** Detect free variable `self`. */
		var freeSelf = typeof self == 'object' && self && self.Object === Object && self;

		/** Used as a reference to the global object. */
		var root = freeGlobal || freeSelf || Function('return this')();

		/** Detect free variable `exports`. */
		var freeExports = exports$1 && !exports$1.nodeType && exports$1;

		/** Detect free variable `module`. */
		var freeModule = freeExports && 'object' == 'object' && module && !module.nodeType && module;

		/** Detect the popular CommonJS extension `module.exports`. */
		var moduleExports = freeModule && freeModule.exports === freeExports;

		/** Detect free variable `process` from Node.js. */
		var freeProcess = moduleExports && freeGlobal.process;

		/** Used to access faster Node.js helpers. */
		var nodeUtil = (function() {
		  try {
		    return freeProcess && freeProcess.binding('util');
		  } catch (e) {}
		}());

		/* Node.js helper references. */
		var nodeIsTypedArray = nodeUtil && nodeUtil.isTypedArray;

		/**
		 * A faster alternative to `Function#apply`, this function invokes `func`
		 * with the `this` binding of `thisArg` and the arguments of `args`.
		 *
		 * @private
		 * @param {Function} func The function to invoke.
		 * @param {*} thisArg The `this` binding of `func`.
		 * @param {Array} args The arguments to invoke `func` with.
		 * @returns {*} Returns the result of `func`.
		 */
		function apply(func, thisArg, args) {
		  switch (args.length) {
		    case 0: return func.call(thisArg);
		    case 1: return func.call(thisArg, args[0]);
		    case 2: return func.call(thisArg, args[0], args[1]);
		    case 3: return func.call(thisArg, args[0], args[1], args[2]);
		  }
		  return func.apply(thisArg, args);
		}

		/**
		 * A specialized version of `_.map` for arrays without support for iteratee
		 * shorthands.
		 *
		 * @private
		 * @param {Array} [array] The array to iterate over.
		 * @param {Function} iteratee The function invoked per iteration.
		 * @returns {Array} Returns the new mapped array.
		 */
		function arrayMap(array, iteratee) {
		  var index = -1,
		      length = array ? array.length : 0,
		      result = Array(length);

		  while (++index < length) {
		    result[index] = iteratee(array[index], index, array);
		  }
		  return result;
		}

		/**
		 * Appends the elements of `values` to `array`.
		 *
		 * @private
		 * @param {Array} array The array to modify.
		 * @param {Array} values The values to append.
		 * @returns {Array} Returns `array`.
		 */
		function arrayPush(array, values) {
		  var index = -1,
		      length = values.length,
		      offset = array.length;

		  while (++index < length) {
		    array[offset + index] = values[index];
		  }
		  return array;
		}

		/**
		 * A specialized version of `_.some` for arrays without support for iteratee
		 * shorthands.
		 *
		 * @private
		 * @param {Array} [array] The array to iterate over.
		 * @param {Function} predicate The function invoked per iteration.
		 * @returns {boolean} Returns `true` if any element passes the predicate check,
		 *  else `false`.
		 */
		function arraySome(array, predicate) {
		  var index = -1,
		      length = array ? array.length : 0;

		  while (++index < length) {
		    if (predicate(array[index], index, array)) {
		      return true;
		    }
		  }
		  return false;
		}

		/**
		 * The base implementation of `_.property` without support for deep paths.
		 *
		 * @private
		 * @param {string} key The key of the property to get.
		 * @returns {Function} Returns the new accessor function.
		 */
		function baseProperty(key) {
		  return function(object) {
		    return object == null ? undefined : object[key];
		  };
		}

		/**
		 * The base implementation of `_.sortBy` which uses `comparer` to define the
		 * sort order of `array` and replaces criteria objects with their corresponding
		 * values.
		 *
		 * @private
		 * @param {Array} array The array to sort.
		 * @param {Function} comparer The function to define sort order.
		 * @returns {Array} Returns `array`.
		 */
		function baseSortBy(array, comparer) {
		  var length = array.length;

		  array.sort(comparer);
		  while (length--) {
		    array[length] = array[length].value;
		  }
		  return array;
		}

		/**
		 * The base implementation of `_.times` without support for iteratee shorthands
		 * or max array length checks.
		 *
		 * @private
		 * @param {number} n The number of times to invoke `iteratee`.
		 * @param {Function} iteratee The function invoked per iteration.
		 * @returns {Array} Returns the array of results.
		 */
		function baseTimes(n, iteratee) {
		  var index = -1,
		      result = Array(n);

		  while (++index < n) {
		    result[index] = iteratee(index);
		  }
		  return result;
		}

		/**
		 * The base implementation of `_.unary` without support for storing metadata.
		 *
		 * @private
		 * @param {Function} func The function to cap arguments for.
		 * @returns {Function} Returns the new capped function.
		 */
		function baseUnary(func) {
		  return function(value) {
		    return func(value);
		  };
		}

		/**
		 * Gets the value at `key` of `object`.
		 *
		 * @private
		 * @param {Object} [object] The object to query.
		 * @param {string} key The key of the property to get.
		 * @returns {*} Returns the property value.
		 */
		function getValue(object, key) {
		  return object == null ? undefined : object[key];
		}

		/**
		 * Checks if `value` is a host object in IE < 9.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a host object, else `false`.
		 */
		function isHostObject(value) {
		  // Many host objects are `Object` objects that can coerce to strings
		  // despite having improperly defined `toString` methods.
		  var result = false;
		  if (value != null && typeof value.toString != 'function') {
		    try {
		      result = !!(value + '');
		    } catch (e) {}
		  }
		  return result;
		}

		/**
		 * Converts `map` to its key-value pairs.
		 *
		 * @private
		 * @param {Object} map The map to convert.
		 * @returns {Array} Returns the key-value pairs.
		 */
		function mapToArray(map) {
		  var index = -1,
		      result = Array(map.size);

		  map.forEach(function(value, key) {
		    result[++index] = [key, value];
		  });
		  return result;
		}

		/**
		 * Creates a unary function that invokes `func` with its argument transformed.
		 *
		 * @private
		 * @param {Function} func The function to wrap.
		 * @param {Function} transform The argument transform.
		 * @returns {Function} Returns the new function.
		 */
		function overArg(func, transform) {
		  return function(arg) {
		    return func(transform(arg));
		  };
		}

		/**
		 * Converts `set` to an array of its values.
		 *
		 * @private
		 * @param {Object} set The set to convert.
		 * @returns {Array} Returns the values.
		 */
		function setToArray(set) {
		  var index = -1,
		      result = Array(set.size);

		  set.forEach(function(value) {
		    result[++index] = value;
		  });
		  return result;
		}

		/** Used for built-in method references. */
		var arrayProto = Array.prototype,
		    funcProto = Function.prototype,
		    objectProto = Object.prototype;

		/** Used to detect overreaching core-js shims. */
		var coreJsData = root['__core-js_shared__'];

		/** Used to detect methods masquerading as native. */
		var maskSrcKey = (function() {
		  var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || '');
		  return uid ? ('Symbol(src)_1.' + uid) : '';
		}());

		/** Used to resolve the decompiled source of functions. */
		var funcToString = funcProto.toString;

		/** Used to check objects for own properties. */
		var hasOwnProperty = objectProto.hasOwnProperty;

		/**
		 * Used to resolve the
		 * [`toStringTag`](http://ecma-international.org/ecma-262/7.0/#sec-object.prototype.tostring)
		 * of values.
		 */
		var objectToString = objectProto.toString;

		/** Used to detect if a method is native. */
		var reIsNative = RegExp('^' +
		  funcToString.call(hasOwnProperty).replace(reRegExpChar, '\\$&')
		  .replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, '$1.*?') + '$'
		);

		/** Built-in value references. */
		var Symbol = root.Symbol,
		    Uint8Array = root.Uint8Array,
		    propertyIsEnumerable = objectProto.propertyIsEnumerable,
		    splice = arrayProto.splice,
		    spreadableSymbol = Symbol ? Symbol.isConcatSpreadable : undefined;

		/* Built-in method references for those with the same name as other `lodash` methods. */
		var nativeKeys = overArg(Object.keys, Object),
		    nativeMax = Math.max;

		/* Built-in method references that are verified to be native. */
		var DataView = getNative(root, 'DataView'),
		    Map = getNative(root, 'Map'),
		    Promise = getNative(root, 'Promise'),
		    Set = getNative(root, 'Set'),
		    WeakMap = getNative(root, 'WeakMap'),
		    nativeCreate = getNative(Object, 'create');

		/** Used to detect maps, sets, and weakmaps. */
		var dataViewCtorString = toSource(DataView),
		    mapCtorString = toSource(Map),
		    promiseCtorString = toSource(Promise),
		    setCtorString = toSource(Set),
		    weakMapCtorString = toSource(WeakMap);

		/** Used to convert symbols to primitives and strings. */
		var symbolProto = Symbol ? Symbol.prototype : undefined,
		    symbolValueOf = symbolProto ? symbolProto.valueOf : undefined,
		    symbolToString = symbolProto ? symbolProto.toString : undefined;

		/**
		 * Creates a hash object.
		 *
		 * @private
		 * @constructor
		 * @param {Array} [entries] The key-value pairs to cache.
		 */
		function Hash(entries) {
		  var index = -1,
		      length = entries ? entries.length : 0;

		  this.clear();
		  while (++index < length) {
		    var entry = entries[index];
		    this.set(entry[0], entry[1]);
		  }
		}

		/**
		 * Removes all key-value entries from the hash.
		 *
		 * @private
		 * @name clear
		 * @memberOf Hash
		 */
		function hashClear() {
		  this.__data__ = nativeCreate ? nativeCreate(null) : {};
		}

		/**
		 * Removes `key` and its value from the hash.
		 *
		 * @private
		 * @name delete
		 * @memberOf Hash
		 * @param {Object} hash The hash to modify.
		 * @param {string} key The key of the value to remove.
		 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
		 */
		function hashDelete(key) {
		  return this.has(key) && delete this.__data__[key];
		}

		/**
		 * Gets the hash value for `key`.
		 *
		 * @private
		 * @name get
		 * @memberOf Hash
		 * @param {string} key The key of the value to get.
		 * @returns {*} Returns the entry value.
		 */
		function hashGet(key) {
		  var data = this.__data__;
		  if (nativeCreate) {
		    var result = data[key];
		    return result === HASH_UNDEFINED ? undefined : result;
		  }
		  return hasOwnProperty.call(data, key) ? data[key] : undefined;
		}

		/**
		 * Checks if a hash value for `key` exists.
		 *
		 * @private
		 * @name has
		 * @memberOf Hash
		 * @param {string} key The key of the entry to check.
		 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
		 */
		function hashHas(key) {
		  var data = this.__data__;
		  return nativeCreate ? data[key] !== undefined : hasOwnProperty.call(data, key);
		}

		/**
		 * Sets the hash `key` to `value`.
		 *
		 * @private
		 * @name set
		 * @memberOf Hash
		 * @param {string} key The key of the value to set.
		 * @param {*} value The value to set.
		 * @returns {Object} Returns the hash instance.
		 */
		function hashSet(key, value) {
		  var data = this.__data__;
		  data[key] = (nativeCreate && value === undefined) ? HASH_UNDEFINED : value;
		  return this;
		}

		// Add methods to `Hash`.
		Hash.prototype.clear = hashClear;
		Hash.prototype['delete'] = hashDelete;
		Hash.prototype.get = hashGet;
		Hash.prototype.has = hashHas;
		Hash.prototype.set = hashSet;

		/**
		 * Creates an list cache object.
		 *
		 * @private
		 * @constructor
		 * @param {Array} [entries] The key-value pairs to cache.
		 */
		function ListCache(entries) {
		  var index = -1,
		      length = entries ? entries.length : 0;

		  this.clear();
		  while (++index < length) {
		    var entry = entries[index];
		    this.set(entry[0], entry[1]);
		  }
		}

		/**
		 * Removes all key-value entries from the list cache.
		 *
		 * @private
		 * @name clear
		 * @memberOf ListCache
		 */
		function listCacheClear() {
		  this.__data__ = [];
		}

		/**
		 * Removes `key` and its value from the list cache.
		 *
		 * @private
		 * @name delete
		 * @memberOf ListCache
		 * @param {string} key The key of the value to remove.
		 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
		 */
		function listCacheDelete(key) {
		  var data = this.__data__,
		      index = assocIndexOf(data, key);

		  if (index < 0) {
		    return false;
		  }
		  var lastIndex = data.length - 1;
		  if (index == lastIndex) {
		    data.pop();
		  } else {
		    splice.call(data, index, 1);
		  }
		  return true;
		}

		/**
		 * Gets the list cache value for `key`.
		 *
		 * @private
		 * @name get
		 * @memberOf ListCache
		 * @param {string} key The key of the value to get.
		 * @returns {*} Returns the entry value.
		 */
		function listCacheGet(key) {
		  var data = this.__data__,
		      index = assocIndexOf(data, key);

		  return index < 0 ? undefined : data[index][1];
		}

		/**
		 * Checks if a list cache value for `key` exists.
		 *
		 * @private
		 * @name has
		 * @memberOf ListCache
		 * @param {string} key The key of the entry to check.
		 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
		 */
		function listCacheHas(key) {
		  return assocIndexOf(this.__data__, key) > -1;
		}

		/**
		 * Sets the list cache `key` to `value`.
		 *
		 * @private
		 * @name set
		 * @memberOf ListCache
		 * @param {string} key The key of the value to set.
		 * @param {*} value The value to set.
		 * @returns {Object} Returns the list cache instance.
		 */
		function listCacheSet(key, value) {
		  var data = this.__data__,
		      index = assocIndexOf(data, key);

		  if (index < 0) {
		    data.push([key, value]);
		  } else {
		    data[index][1] = value;
		  }
		  return this;
		}

		// Add methods to `ListCache`.
		ListCache.prototype.clear = listCacheClear;
		ListCache.prototype['delete'] = listCacheDelete;
		ListCache.prototype.get = listCacheGet;
		ListCache.prototype.has = listCacheHas;
		ListCache.prototype.set = listCacheSet;

		/**
		 * Creates a map cache object to store key-value pairs.
		 *
		 * @private
		 * @constructor
		 * @param {Array} [entries] The key-value pairs to cache.
		 */
		function MapCache(entries) {
		  var index = -1,
		      length = entries ? entries.length : 0;

		  this.clear();
		  while (++index < length) {
		    var entry = entries[index];
		    this.set(entry[0], entry[1]);
		  }
		}

		/**
		 * Removes all key-value entries from the map.
		 *
		 * @private
		 * @name clear
		 * @memberOf MapCache
		 */
		function mapCacheClear() {
		  this.__data__ = {
		    'hash': new Hash,
		    'map': new (Map || ListCache),
		    'string': new Hash
		  };
		}

		/**
		 * Removes `key` and its value from the map.
		 *
		 * @private
		 * @name delete
		 * @memberOf MapCache
		 * @param {string} key The key of the value to remove.
		 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
		 */
		function mapCacheDelete(key) {
		  return getMapData(this, key)['delete'](key);
		}

		/**
		 * Gets the map value for `key`.
		 *
		 * @private
		 * @name get
		 * @memberOf MapCache
		 * @param {string} key The key of the value to get.
		 * @returns {*} Returns the entry value.
		 */
		function mapCacheGet(key) {
		  return getMapData(this, key).get(key);
		}

		/**
		 * Checks if a map value for `key` exists.
		 *
		 * @private
		 * @name has
		 * @memberOf MapCache
		 * @param {string} key The key of the entry to check.
		 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
		 */
		function mapCacheHas(key) {
		  return getMapData(this, key).has(key);
		}

		/**
		 * Sets the map `key` to `value`.
		 *
		 * @private
		 * @name set
		 * @memberOf MapCache
		 * @param {string} key The key of the value to set.
		 * @param {*} value The value to set.
		 * @returns {Object} Returns the map cache instance.
		 */
		function mapCacheSet(key, value) {
		  getMapData(this, key).set(key, value);
		  return this;
		}

		// Add methods to `MapCache`.
		MapCache.prototype.clear = mapCacheClear;
		MapCache.prototype['delete'] = mapCacheDelete;
		MapCache.prototype.get = mapCacheGet;
		MapCache.prototype.has = mapCacheHas;
		MapCache.prototype.set = mapCacheSet;

		/**
		 *
		 * Creates an array cache object to store unique values.
		 *
		 * @private
		 * @constructor
		 * @param {Array} [values] The values to cache.
		 */
		function SetCache(values) {
		  var index = -1,
		      length = values ? values.length : 0;

		  this.__data__ = new MapCache;
		  while (++index < length) {
		    this.add(values[index]);
		  }
		}

		/**
		 * Adds `value` to the array cache.
		 *
		 * @private
		 * @name add
		 * @memberOf SetCache
		 * @alias push
		 * @param {*} value The value to cache.
		 * @returns {Object} Returns the cache instance.
		 */
		function setCacheAdd(value) {
		  this.__data__.set(value, HASH_UNDEFINED);
		  return this;
		}

		/**
		 * Checks if `value` is in the array cache.
		 *
		 * @private
		 * @name has
		 * @memberOf SetCache
		 * @param {*} value The value to search for.
		 * @returns {number} Returns `true` if `value` is found, else `false`.
		 */
		function setCacheHas(value) {
		  return this.__data__.has(value);
		}

		// Add methods to `SetCache`.
		SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
		SetCache.prototype.has = setCacheHas;

		/**
		 * Creates a stack cache object to store key-value pairs.
		 *
		 * @private
		 * @constructor
		 * @param {Array} [entries] The key-value pairs to cache.
		 */
		function Stack(entries) {
		  this.__data__ = new ListCache(entries);
		}

		/**
		 * Removes all key-value entries from the stack.
		 *
		 * @private
		 * @name clear
		 * @memberOf Stack
		 */
		function stackClear() {
		  this.__data__ = new ListCache;
		}

		/**
		 * Removes `key` and its value from the stack.
		 *
		 * @private
		 * @name delete
		 * @memberOf Stack
		 * @param {string} key The key of the value to remove.
		 * @returns {boolean} Returns `true` if the entry was removed, else `false`.
		 */
		function stackDelete(key) {
		  return this.__data__['delete'](key);
		}

		/**
		 * Gets the stack value for `key`.
		 *
		 * @private
		 * @name get
		 * @memberOf Stack
		 * @param {string} key The key of the value to get.
		 * @returns {*} Returns the entry value.
		 */
		function stackGet(key) {
		  return this.__data__.get(key);
		}

		/**
		 * Checks if a stack value for `key` exists.
		 *
		 * @private
		 * @name has
		 * @memberOf Stack
		 * @param {string} key The key of the entry to check.
		 * @returns {boolean} Returns `true` if an entry for `key` exists, else `false`.
		 */
		function stackHas(key) {
		  return this.__data__.has(key);
		}

		/**
		 * Sets the stack `key` to `value`.
		 *
		 * @private
		 * @name set
		 * @memberOf Stack
		 * @param {string} key The key of the value to set.
		 * @param {*} value The value to set.
		 * @returns {Object} Returns the stack cache instance.
		 */
		function stackSet(key, value) {
		  var cache = this.__data__;
		  if (cache instanceof ListCache) {
		    var pairs = cache.__data__;
		    if (!Map || (pairs.length < LARGE_ARRAY_SIZE - 1)) {
		      pairs.push([key, value]);
		      return this;
		    }
		    cache = this.__data__ = new MapCache(pairs);
		  }
		  cache.set(key, value);
		  return this;
		}

		// Add methods to `Stack`.
		Stack.prototype.clear = stackClear;
		Stack.prototype['delete'] = stackDelete;
		Stack.prototype.get = stackGet;
		Stack.prototype.has = stackHas;
		Stack.prototype.set = stackSet;

		/**
		 * Creates an array of the enumerable property names of the array-like `value`.
		 *
		 * @private
		 * @param {*} value The value to query.
		 * @param {boolean} inherited Specify returning inherited property names.
		 * @returns {Array} Returns the array of property names.
		 */
		function arrayLikeKeys(value, inherited) {
		  // Safari 8.1 makes `arguments.callee` enumerable in strict mode.
		  // Safari 9 makes `arguments.length` enumerable in strict mode.
		  var result = (isArray(value) || isArguments(value))
		    ? baseTimes(value.length, String)
		    : [];

		  var length = result.length,
		      skipIndexes = !!length;

		  for (var key in value) {
		    if ((hasOwnProperty.call(value, key)) &&
		        !(skipIndexes && (key == 'length' || isIndex(key, length)))) {
		      result.push(key);
		    }
		  }
		  return result;
		}

		/**
		 * Gets the index at which the `key` is found in `array` of key-value pairs.
		 *
		 * @private
		 * @param {Array} array The array to inspect.
		 * @param {*} key The key to search for.
		 * @returns {number} Returns the index of the matched value, else `-1`.
		 */
		function assocIndexOf(array, key) {
		  var length = array.length;
		  while (length--) {
		    if (eq(array[length][0], key)) {
		      return length;
		    }
		  }
		  return -1;
		}

		/**
		 * The base implementation of `_.forEach` without support for iteratee shorthands.
		 *
		 * @private
		 * @param {Array|Object} collection The collection to iterate over.
		 * @param {Function} iteratee The function invoked per iteration.
		 * @returns {Array|Object} Returns `collection`.
		 */
		var baseEach = createBaseEach(baseForOwn);

		/**
		 * The base implementation of `_.flatten` with support for restricting flattening.
		 *
		 * @private
		 * @param {Array} array The array to flatten.
		 * @param {number} depth The maximum recursion depth.
		 * @param {boolean} [predicate=isFlattenable] The function invoked per iteration.
		 * @param {boolean} [isStrict] Restrict to values that pass `predicate` checks.
		 * @param {Array} [result=[]] The initial result value.
		 * @returns {Array} Returns the new flattened array.
		 */
		function baseFlatten(array, depth, predicate, isStrict, result) {
		  var index = -1,
		      length = array.length;

		  predicate || (predicate = isFlattenable);
		  result || (result = []);

		  while (++index < length) {
		    var value = array[index];
		    if (predicate(value)) {
		      {
		        arrayPush(result, value);
		      }
		    } else {
		      result[result.length] = value;
		    }
		  }
		  return result;
		}

		/**
		 * The base implementation of `baseForOwn` which iterates over `object`
		 * properties returned by `keysFunc` and invokes `iteratee` for each property.
		 * Iteratee functions may exit iteration early by explicitly returning `false`.
		 *
		 * @private
		 * @param {Object} object The object to iterate over.
		 * @param {Function} iteratee The function invoked per iteration.
		 * @param {Function} keysFunc The function to get the keys of `object`.
		 * @returns {Object} Returns `object`.
		 */
		var baseFor = createBaseFor();

		/**
		 * The base implementation of `_.forOwn` without support for iteratee shorthands.
		 *
		 * @private
		 * @param {Object} object The object to iterate over.
		 * @param {Function} iteratee The function invoked per iteration.
		 * @returns {Object} Returns `object`.
		 */
		function baseForOwn(object, iteratee) {
		  return object && baseFor(object, iteratee, keys);
		}

		/**
		 * The base implementation of `_.get` without support for default values.
		 *
		 * @private
		 * @param {Object} object The object to query.
		 * @param {Array|string} path The path of the property to get.
		 * @returns {*} Returns the resolved value.
		 */
		function baseGet(object, path) {
		  path = isKey(path, object) ? [path] : castPath(path);

		  var index = 0,
		      length = path.length;

		  while (object != null && index < length) {
		    object = object[toKey(path[index++])];
		  }
		  return (index && index == length) ? object : undefined;
		}

		/**
		 * The base implementation of `getTag`.
		 *
		 * @private
		 * @param {*} value The value to query.
		 * @returns {string} Returns the `toStringTag`.
		 */
		function baseGetTag(value) {
		  return objectToString.call(value);
		}

		/**
		 * The base implementation of `_.hasIn` without support for deep paths.
		 *
		 * @private
		 * @param {Object} [object] The object to query.
		 * @param {Array|string} key The key to check.
		 * @returns {boolean} Returns `true` if `key` exists, else `false`.
		 */
		function baseHasIn(object, key) {
		  return object != null && key in Object(object);
		}

		/**
		 * The base implementation of `_.isEqual` which supports partial comparisons
		 * and tracks traversed objects.
		 *
		 * @private
		 * @param {*} value The value to compare.
		 * @param {*} other The other value to compare.
		 * @param {Function} [customizer] The function to customize comparisons.
		 * @param {boolean} [bitmask] The bitmask of comparison flags.
		 *  The bitmask may be composed of the following flags:
		 *     1 - Unordered comparison
		 *     2 - Partial comparison
		 * @param {Object} [stack] Tracks traversed `value` and `other` objects.
		 * @returns {boolean} Returns `true` if the values are equivalent, else `false`.
		 */
		function baseIsEqual(value, other, customizer, bitmask, stack) {
		  if (value === other) {
		    return true;
		  }
		  if (value == null || other == null || (!isObject(value) && !isObjectLike(other))) {
		    return value !== value && other !== other;
		  }
		  return baseIsEqualDeep(value, other, baseIsEqual, customizer, bitmask, stack);
		}

		/**
		 * A specialized version of `baseIsEqual` for arrays and objects which performs
		 * deep comparisons and tracks traversed objects enabling objects with circular
		 * references to be compared.
		 *
		 * @private
		 * @param {Object} object The object to compare.
		 * @param {Object} other The other object to compare.
		 * @param {Function} equalFunc The function to determine equivalents of values.
		 * @param {Function} [customizer] The function to customize comparisons.
		 * @param {number} [bitmask] The bitmask of comparison flags. See `baseIsEqual`
		 *  for more details.
		 * @param {Object} [stack] Tracks traversed `object` and `other` objects.
		 * @returns {boolean} Returns `true` if the objects are equivalent, else `false`.
		 */
		function baseIsEqualDeep(object, other, equalFunc, customizer, bitmask, stack) {
		  var objIsArr = isArray(object),
		      othIsArr = isArray(other),
		      objTag = arrayTag,
		      othTag = arrayTag;

		  if (!objIsArr) {
		    objTag = getTag(object);
		    objTag = objTag == argsTag ? objectTag : objTag;
		  }
		  if (!othIsArr) {
		    othTag = getTag(other);
		    othTag = othTag == argsTag ? objectTag : othTag;
		  }
		  var objIsObj = objTag == objectTag && !isHostObject(object),
		      othIsObj = othTag == objectTag && !isHostObject(other),
		      isSameTag = objTag == othTag;

		  if (isSameTag && !objIsObj) {
		    stack || (stack = new Stack);
		    return (objIsArr || isTypedArray(object))
		      ? equalArrays(object, other, equalFunc, customizer, bitmask, stack)
		      : equalByTag(object, other, objTag, equalFunc, customizer, bitmask, stack);
		  }
		  if (!(bitmask & PARTIAL_COMPARE_FLAG)) {
		    var objIsWrapped = objIsObj && hasOwnProperty.call(object, '__wrapped__'),
		        othIsWrapped = othIsObj && hasOwnProperty.call(other, '__wrapped__');

		    if (objIsWrapped || othIsWrapped) {
		      var objUnwrapped = objIsWrapped ? object.value() : object,
		          othUnwrapped = othIsWrapped ? other.value() : other;

		      stack || (stack = new Stack);
		      return equalFunc(objUnwrapped, othUnwrapped, customizer, bitmask, stack);
		    }
		  }
		  if (!isSameTag) {
		    return false;
		  }
		  stack || (stack = new Stack);
		  return equalObjects(object, other, equalFunc, customizer, bitmask, stack);
		}

		/**
		 * The base implementation of `_.isMatch` without support for iteratee shorthands.
		 *
		 * @private
		 * @param {Object} object The object to inspect.
		 * @param {Object} source The object of property values to match.
		 * @param {Array} matchData The property names, values, and compare flags to match.
		 * @param {Function} [customizer] The function to customize comparisons.
		 * @returns {boolean} Returns `true` if `object` is a match, else `false`.
		 */
		function baseIsMatch(object, source, matchData, customizer) {
		  var index = matchData.length,
		      length = index;

		  if (object == null) {
		    return !length;
		  }
		  object = Object(object);
		  while (index--) {
		    var data = matchData[index];
		    if ((data[2])
		          ? data[1] !== object[data[0]]
		          : !(data[0] in object)
		        ) {
		      return false;
		    }
		  }
		  while (++index < length) {
		    data = matchData[index];
		    var key = data[0],
		        objValue = object[key],
		        srcValue = data[1];

		    if (data[2]) {
		      if (objValue === undefined && !(key in object)) {
		        return false;
		      }
		    } else {
		      var stack = new Stack;
		      var result; 
		      if (!(result === undefined
		            ? baseIsEqual(srcValue, objValue, customizer, UNORDERED_COMPARE_FLAG | PARTIAL_COMPARE_FLAG, stack)
		            : result
		          )) {
		        return false;
		      }
		    }
		  }
		  return true;
		}

		/**
		 * The base implementation of `_.isNative` without bad shim checks.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a native function,
		 *  else `false`.
		 */
		function baseIsNative(value) {
		  if (!isObject(value) || isMasked(value)) {
		    return false;
		  }
		  var pattern = (isFunction(value) || isHostObject(value)) ? reIsNative : reIsHostCtor;
		  return pattern.test(toSource(value));
		}

		/**
		 * The base implementation of `_.isTypedArray` without Node.js optimizations.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a typed array, else `false`.
		 */
		function baseIsTypedArray(value) {
		  return isObjectLike(value) &&
		    isLength(value.length) && !!typedArrayTags[objectToString.call(value)];
		}

		/**
		 * The base implementation of `_.iteratee`.
		 *
		 * @private
		 * @param {*} [value=_.identity] The value to convert to an iteratee.
		 * @returns {Function} Returns the iteratee.
		 */
		function baseIteratee(value) {
		  // Don't store the `typeof` result in a variable to avoid a JIT bug in Safari 9.
		  // See https://bugs.webkit.org/show_bug.cgi?id=156034 for more details.
		  if (typeof value == 'function') {
		    return value;
		  }
		  if (value == null) {
		    return identity;
		  }
		  if (typeof value == 'object') {
		    return isArray(value)
		      ? baseMatchesProperty(value[0], value[1])
		      : baseMatches(value);
		  }
		  return property(value);
		}

		/**
		 * The base implementation of `_.keys` which doesn't treat sparse arrays as dense.
		 *
		 * @private
		 * @param {Object} object The object to query.
		 * @returns {Array} Returns the array of property names.
		 */
		function baseKeys(object) {
		  if (!isPrototype(object)) {
		    return nativeKeys(object);
		  }
		  var result = [];
		  for (var key in Object(object)) {
		    if (hasOwnProperty.call(object, key) && key != 'constructor') {
		      result.push(key);
		    }
		  }
		  return result;
		}

		/**
		 * The base implementation of `_.map` without support for iteratee shorthands.
		 *
		 * @private
		 * @param {Array|Object} collection The collection to iterate over.
		 * @param {Function} iteratee The function invoked per iteration.
		 * @returns {Array} Returns the new mapped array.
		 */
		function baseMap(collection, iteratee) {
		  var index = -1,
		      result = isArrayLike(collection) ? Array(collection.length) : [];

		  baseEach(collection, function(value, key, collection) {
		    result[++index] = iteratee(value, key, collection);
		  });
		  return result;
		}

		/**
		 * The base implementation of `_.matches` which doesn't clone `source`.
		 *
		 * @private
		 * @param {Object} source The object of property values to match.
		 * @returns {Function} Returns the new spec function.
		 */
		function baseMatches(source) {
		  var matchData = getMatchData(source);
		  if (matchData.length == 1 && matchData[0][2]) {
		    return matchesStrictComparable(matchData[0][0], matchData[0][1]);
		  }
		  return function(object) {
		    return object === source || baseIsMatch(object, source, matchData);
		  };
		}

		/**
		 * The base implementation of `_.matchesProperty` which doesn't clone `srcValue`.
		 *
		 * @private
		 * @param {string} path The path of the property to get.
		 * @param {*} srcValue The value to match.
		 * @returns {Function} Returns the new spec function.
		 */
		function baseMatchesProperty(path, srcValue) {
		  if (isKey(path) && isStrictComparable(srcValue)) {
		    return matchesStrictComparable(toKey(path), srcValue);
		  }
		  return function(object) {
		    var objValue = get(object, path);
		    return (objValue === undefined && objValue === srcValue)
		      ? hasIn(object, path)
		      : baseIsEqual(srcValue, objValue, undefined, UNORDERED_COMPARE_FLAG | PARTIAL_COMPARE_FLAG);
		  };
		}

		/**
		 * The base implementation of `_.orderBy` without param guards.
		 *
		 * @private
		 * @param {Array|Object} collection The collection to iterate over.
		 * @param {Function[]|Object[]|string[]} iteratees The iteratees to sort by.
		 * @param {string[]} orders The sort orders of `iteratees`.
		 * @returns {Array} Returns the new sorted array.
		 */
		function baseOrderBy(collection, iteratees, orders) {
		  var index = -1;
		  iteratees = arrayMap(iteratees.length ? iteratees : [identity], baseUnary(baseIteratee));

		  var result = baseMap(collection, function(value, key, collection) {
		    var criteria = arrayMap(iteratees, function(iteratee) {
		      return iteratee(value);
		    });
		    return { 'criteria': criteria, 'index': ++index, 'value': value };
		  });

		  return baseSortBy(result, function(object, other) {
		    return compareMultiple(object, other, orders);
		  });
		}

		/**
		 * A specialized version of `baseProperty` which supports deep paths.
		 *
		 * @private
		 * @param {Array|string} path The path of the property to get.
		 * @returns {Function} Returns the new accessor function.
		 */
		function basePropertyDeep(path) {
		  return function(object) {
		    return baseGet(object, path);
		  };
		}

		/**
		 * The base implementation of `_.rest` which doesn't validate or coerce arguments.
		 *
		 * @private
		 * @param {Function} func The function to apply a rest parameter to.
		 * @param {number} [start=func.length-1] The start position of the rest parameter.
		 * @returns {Function} Returns the new function.
		 */
		function baseRest(func, start) {
		  start = nativeMax(start === undefined ? (func.length - 1) : start, 0);
		  return function() {
		    var args = arguments,
		        index = -1,
		        length = nativeMax(args.length - start, 0),
		        array = Array(length);

		    while (++index < length) {
		      array[index] = args[start + index];
		    }
		    index = -1;
		    var otherArgs = Array(start + 1);
		    while (++index < start) {
		      otherArgs[index] = args[index];
		    }
		    otherArgs[start] = array;
		    return apply(func, this, otherArgs);
		  };
		}

		/**
		 * The base implementation of `_.toString` which doesn't convert nullish
		 * values to empty strings.
		 *
		 * @private
		 * @param {*} value The value to process.
		 * @returns {string} Returns the string.
		 */
		function baseToString(value) {
		  // Exit early for strings to avoid a performance hit in some environments.
		  if (typeof value == 'string') {
		    return value;
		  }
		  if (isSymbol(value)) {
		    return symbolToString ? symbolToString.call(value) : '';
		  }
		  var result = (value + '');
		  return (result == '0' && (1 / value) == -Infinity) ? '-0' : result;
		}

		/**
		 * Casts `value` to a path array if it's not one.
		 *
		 * @private
		 * @param {*} value The value to inspect.
		 * @returns {Array} Returns the cast property path array.
		 */
		function castPath(value) {
		  return isArray(value) ? value : stringToPath(value);
		}

		/**
		 * Compares values to sort them in ascending order.
		 *
		 * @private
		 * @param {*} value The value to compare.
		 * @param {*} other The other value to compare.
		 * @returns {number} Returns the sort order indicator for `value`.
		 */
		function compareAscending(value, other) {
		  if (value !== other) {
		    var valIsDefined = value !== undefined,
		        valIsNull = value === null,
		        valIsReflexive = value === value,
		        valIsSymbol = isSymbol(value);

		    var othIsDefined = other !== undefined,
		        othIsNull = other === null,
		        othIsReflexive = other === other,
		        othIsSymbol = isSymbol(other);

		    if ((!othIsNull && !othIsSymbol && !valIsSymbol && value > other) ||
		        (valIsSymbol && othIsDefined && othIsReflexive && !othIsNull && !othIsSymbol) ||
		        (valIsNull && othIsDefined && othIsReflexive) ||
		        (!valIsDefined && othIsReflexive) ||
		        !valIsReflexive) {
		      return 1;
		    }
		    if ((!valIsNull && !valIsSymbol && !othIsSymbol && value < other) ||
		        (othIsSymbol && valIsDefined && valIsReflexive && !valIsNull && !valIsSymbol) ||
		        (othIsNull && valIsDefined && valIsReflexive) ||
		        (!othIsDefined && valIsReflexive) ||
		        !othIsReflexive) {
		      return -1;
		    }
		  }
		  return 0;
		}

		/**
		 * Used by `_.orderBy` to compare multiple properties of a value to another
		 * and stable sort them.
		 *
		 * If `orders` is unspecified, all values are sorted in ascending order. Otherwise,
		 * specify an order of "desc" for descending or "asc" for ascending sort order
		 * of corresponding values.
		 *
		 * @private
		 * @param {Object} object The object to compare.
		 * @param {Object} other The other object to compare.
		 * @param {boolean[]|string[]} orders The order to sort by for each property.
		 * @returns {number} Returns the sort order indicator for `object`.
		 */
		function compareMultiple(object, other, orders) {
		  var index = -1,
		      objCriteria = object.criteria,
		      othCriteria = other.criteria,
		      length = objCriteria.length,
		      ordersLength = orders.length;

		  while (++index < length) {
		    var result = compareAscending(objCriteria[index], othCriteria[index]);
		    if (result) {
		      if (index >= ordersLength) {
		        return result;
		      }
		      var order = orders[index];
		      return result * (order == 'desc' ? -1 : 1);
		    }
		  }
		  // Fixes an `Array#sort` bug in the JS engine embedded in Adobe applications
		  // that causes it, under certain circumstances, to provide the same value for
		  // `object` and `other`. See https://github.com/jashkenas/underscore/pull/1247
		  // for more details.
		  //
		  // This also ensures a stable sort in V8 and other engines.
		  // See https://bugs.chromium.org/p/v8/issues/detail?id=90 for more details.
		  return object.index - other.index;
		}

		/**
		 * Creates a `baseEach` or `baseEachRight` function.
		 *
		 * @private
		 * @param {Function} eachFunc The function to iterate over a collection.
		 * @param {boolean} [fromRight] Specify iterating from right to left.
		 * @returns {Function} Returns the new base function.
		 */
		function createBaseEach(eachFunc, fromRight) {
		  return function(collection, iteratee) {
		    if (collection == null) {
		      return collection;
		    }
		    if (!isArrayLike(collection)) {
		      return eachFunc(collection, iteratee);
		    }
		    var length = collection.length,
		        index = -1,
		        iterable = Object(collection);

		    while ((++index < length)) {
		      if (iteratee(iterable[index], index, iterable) === false) {
		        break;
		      }
		    }
		    return collection;
		  };
		}

		/**
		 * Creates a base function for methods like `_.forIn` and `_.forOwn`.
		 *
		 * @private
		 * @param {boolean} [fromRight] Specify iterating from right to left.
		 * @returns {Function} Returns the new base function.
		 */
		function createBaseFor(fromRight) {
		  return function(object, iteratee, keysFunc) {
		    var index = -1,
		        iterable = Object(object),
		        props = keysFunc(object),
		        length = props.length;

		    while (length--) {
		      var key = props[++index];
		      if (iteratee(iterable[key], key, iterable) === false) {
		        break;
		      }
		    }
		    return object;
		  };
		}

		/**
		 * A specialized version of `baseIsEqualDeep` for arrays with support for
		 * partial deep comparisons.
		 *
		 * @private
		 * @param {Array} array The array to compare.
		 * @param {Array} other The other array to compare.
		 * @param {Function} equalFunc The function to determine equivalents of values.
		 * @param {Function} customizer The function to customize comparisons.
		 * @param {number} bitmask The bitmask of comparison flags. See `baseIsEqual`
		 *  for more details.
		 * @param {Object} stack Tracks traversed `array` and `other` objects.
		 * @returns {boolean} Returns `true` if the arrays are equivalent, else `false`.
		 */
		function equalArrays(array, other, equalFunc, customizer, bitmask, stack) {
		  var isPartial = bitmask & PARTIAL_COMPARE_FLAG,
		      arrLength = array.length,
		      othLength = other.length;

		  if (arrLength != othLength && !(isPartial && othLength > arrLength)) {
		    return false;
		  }
		  // Assume cyclic values are equal.
		  var stacked = stack.get(array);
		  if (stacked && stack.get(other)) {
		    return stacked == other;
		  }
		  var index = -1,
		      result = true,
		      seen = (bitmask & UNORDERED_COMPARE_FLAG) ? new SetCache : undefined;

		  stack.set(array, other);
		  stack.set(other, array);

		  // Ignore non-index properties.
		  while (++index < arrLength) {
		    var arrValue = array[index],
		        othValue = other[index];

		    if (customizer) {
		      var compared = isPartial
		        ? customizer(othValue, arrValue, index, other, array, stack)
		        : customizer(arrValue, othValue, index, array, other, stack);
		    }
		    if (compared !== undefined) {
		      if (compared) {
		        continue;
		      }
		      result = false;
		      break;
		    }
		    // Recursively compare arrays (susceptible to call stack limits).
		    if (seen) {
		      if (!arraySome(other, function(othValue, othIndex) {
		            if (!seen.has(othIndex) &&
		                (arrValue === othValue || equalFunc(arrValue, othValue, customizer, bitmask, stack))) {
		              return seen.add(othIndex);
		            }
		          })) {
		        result = false;
		        break;
		      }
		    } else if (!(
		          arrValue === othValue ||
		            equalFunc(arrValue, othValue, customizer, bitmask, stack)
		        )) {
		      result = false;
		      break;
		    }
		  }
		  stack['delete'](array);
		  stack['delete'](other);
		  return result;
		}

		/**
		 * A specialized version of `baseIsEqualDeep` for comparing objects of
		 * the same `toStringTag`.
		 *
		 * **Note:** This function only supports comparing values with tags of
		 * `Boolean`, `Date`, `Error`, `Number`, `RegExp`, or `String`.
		 *
		 * @private
		 * @param {Object} object The object to compare.
		 * @param {Object} other The other object to compare.
		 * @param {string} tag The `toStringTag` of the objects to compare.
		 * @param {Function} equalFunc The function to determine equivalents of values.
		 * @param {Function} customizer The function to customize comparisons.
		 * @param {number} bitmask The bitmask of comparison flags. See `baseIsEqual`
		 *  for more details.
		 * @param {Object} stack Tracks traversed `object` and `other` objects.
		 * @returns {boolean} Returns `true` if the objects are equivalent, else `false`.
		 */
		function equalByTag(object, other, tag, equalFunc, customizer, bitmask, stack) {
		  switch (tag) {
		    case dataViewTag:
		      if ((object.byteLength != other.byteLength) ||
		          (object.byteOffset != other.byteOffset)) {
		        return false;
		      }
		      object = object.buffer;
		      other = other.buffer;

		    case arrayBufferTag:
		      if ((object.byteLength != other.byteLength) ||
		          !equalFunc(new Uint8Array(object), new Uint8Array(other))) {
		        return false;
		      }
		      return true;

		    case boolTag:
		    case dateTag:
		    case numberTag:
		      // Coerce booleans to `1` or `0` and dates to milliseconds.
		      // Invalid dates are coerced to `NaN`.
		      return eq(+object, +other);

		    case errorTag:
		      return object.name == other.name && object.message == other.message;

		    case regexpTag:
		    case stringTag:
		      // Coerce regexes to strings and treat strings, primitives and objects,
		      // as equal. See http://www.ecma-international.org/ecma-262/7.0/#sec-regexp.prototype.tostring
		      // for more details.
		      return object == (other + '');

		    case mapTag:
		      var convert = mapToArray;

		    case setTag:
		      var isPartial = bitmask & PARTIAL_COMPARE_FLAG;
		      convert || (convert = setToArray);

		      if (object.size != other.size && !isPartial) {
		        return false;
		      }
		      // Assume cyclic values are equal.
		      var stacked = stack.get(object);
		      if (stacked) {
		        return stacked == other;
		      }
		      bitmask |= UNORDERED_COMPARE_FLAG;

		      // Recursively compare objects (susceptible to call stack limits).
		      stack.set(object, other);
		      var result = equalArrays(convert(object), convert(other), equalFunc, customizer, bitmask, stack);
		      stack['delete'](object);
		      return result;

		    case symbolTag:
		      if (symbolValueOf) {
		        return symbolValueOf.call(object) == symbolValueOf.call(other);
		      }
		  }
		  return false;
		}

		/**
		 * A specialized version of `baseIsEqualDeep` for objects with support for
		 * partial deep comparisons.
		 *
		 * @private
		 * @param {Object} object The object to compare.
		 * @param {Object} other The other object to compare.
		 * @param {Function} equalFunc The function to determine equivalents of values.
		 * @param {Function} customizer The function to customize comparisons.
		 * @param {number} bitmask The bitmask of comparison flags. See `baseIsEqual`
		 *  for more details.
		 * @param {Object} stack Tracks traversed `object` and `other` objects.
		 * @returns {boolean} Returns `true` if the objects are equivalent, else `false`.
		 */
		function equalObjects(object, other, equalFunc, customizer, bitmask, stack) {
		  var isPartial = bitmask & PARTIAL_COMPARE_FLAG,
		      objProps = keys(object),
		      objLength = objProps.length,
		      othProps = keys(other),
		      othLength = othProps.length;

		  if (objLength != othLength && !isPartial) {
		    return false;
		  }
		  var index = objLength;
		  while (index--) {
		    var key = objProps[index];
		    if (!(isPartial ? key in other : hasOwnProperty.call(other, key))) {
		      return false;
		    }
		  }
		  // Assume cyclic values are equal.
		  var stacked = stack.get(object);
		  if (stacked && stack.get(other)) {
		    return stacked == other;
		  }
		  var result = true;
		  stack.set(object, other);
		  stack.set(other, object);

		  var skipCtor = isPartial;
		  while (++index < objLength) {
		    key = objProps[index];
		    var objValue = object[key],
		        othValue = other[key];

		    if (customizer) {
		      var compared = isPartial
		        ? customizer(othValue, objValue, key, other, object, stack)
		        : customizer(objValue, othValue, key, object, other, stack);
		    }
		    // Recursively compare objects (susceptible to call stack limits).
		    if (!(compared === undefined
		          ? (objValue === othValue || equalFunc(objValue, othValue, customizer, bitmask, stack))
		          : compared
		        )) {
		      result = false;
		      break;
		    }
		    skipCtor || (skipCtor = key == 'constructor');
		  }
		  if (result && !skipCtor) {
		    var objCtor = object.constructor,
		        othCtor = other.constructor;

		    // Non `Object` object instances with different constructors are not equal.
		    if (objCtor != othCtor &&
		        ('constructor' in object && 'constructor' in other) &&
		        !(typeof objCtor == 'function' && objCtor instanceof objCtor &&
		          typeof othCtor == 'function' && othCtor instanceof othCtor)) {
		      result = false;
		    }
		  }
		  stack['delete'](object);
		  stack['delete'](other);
		  return result;
		}

		/**
		 * Gets the data for `map`.
		 *
		 * @private
		 * @param {Object} map The map to query.
		 * @param {string} key The reference key.
		 * @returns {*} Returns the map data.
		 */
		function getMapData(map, key) {
		  var data = map.__data__;
		  return isKeyable(key)
		    ? data[typeof key == 'string' ? 'string' : 'hash']
		    : data.map;
		}

		/**
		 * Gets the property names, values, and compare flags of `object`.
		 *
		 * @private
		 * @param {Object} object The object to query.
		 * @returns {Array} Returns the match data of `object`.
		 */
		function getMatchData(object) {
		  var result = keys(object),
		      length = result.length;

		  while (length--) {
		    var key = result[length],
		        value = object[key];

		    result[length] = [key, value, isStrictComparable(value)];
		  }
		  return result;
		}

		/**
		 * Gets the native function at `key` of `object`.
		 *
		 * @private
		 * @param {Object} object The object to query.
		 * @param {string} key The key of the method to get.
		 * @returns {*} Returns the function if it's native, else `undefined`.
		 */
		function getNative(object, key) {
		  var value = getValue(object, key);
		  return baseIsNative(value) ? value : undefined;
		}

		/**
		 * Gets the `toStringTag` of `value`.
		 *
		 * @private
		 * @param {*} value The value to query.
		 * @returns {string} Returns the `toStringTag`.
		 */
		var getTag = baseGetTag;

		// Fallback for data views, maps, sets, and weak maps in IE 11,
		// for data views in Edge < 14, and promises in Node.js.
		if ((DataView && getTag(new DataView(new ArrayBuffer(1))) != dataViewTag) ||
		    (Map && getTag(new Map) != mapTag) ||
		    (Promise && getTag(Promise.resolve()) != promiseTag) ||
		    (Set && getTag(new Set) != setTag) ||
		    (WeakMap && getTag(new WeakMap) != weakMapTag)) {
		  getTag = function(value) {
		    var result = objectToString.call(value),
		        Ctor = result == objectTag ? value.constructor : undefined,
		        ctorString = Ctor ? toSource(Ctor) : undefined;

		    if (ctorString) {
		      switch (ctorString) {
		        case dataViewCtorString: return dataViewTag;
		        case mapCtorString: return mapTag;
		        case promiseCtorString: return promiseTag;
		        case setCtorString: return setTag;
		        case weakMapCtorString: return weakMapTag;
		      }
		    }
		    return result;
		  };
		}

		/**
		 * Checks if `path` exists on `object`.
		 *
		 * @private
		 * @param {Object} object The object to query.
		 * @param {Array|string} path The path to check.
		 * @param {Function} hasFunc The function to check properties.
		 * @returns {boolean} Returns `true` if `path` exists, else `false`.
		 */
		function hasPath(object, path, hasFunc) {
		  path = isKey(path, object) ? [path] : castPath(path);

		  var result,
		      index = -1,
		      length = path.length;

		  while (++index < length) {
		    var key = toKey(path[index]);
		    if (!(result = object != null && hasFunc(object, key))) {
		      break;
		    }
		    object = object[key];
		  }
		  if (result) {
		    return result;
		  }
		  var length = object ? object.length : 0;
		  return !!length && isLength(length) && isIndex(key, length) &&
		    (isArray(object) || isArguments(object));
		}

		/**
		 * Checks if `value` is a flattenable `arguments` object or array.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is flattenable, else `false`.
		 */
		function isFlattenable(value) {
		  return isArray(value) || isArguments(value) ||
		    !!(spreadableSymbol && value && value[spreadableSymbol]);
		}

		/**
		 * Checks if `value` is a valid array-like index.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @param {number} [length=MAX_SAFE_INTEGER] The upper bounds of a valid index.
		 * @returns {boolean} Returns `true` if `value` is a valid index, else `false`.
		 */
		function isIndex(value, length) {
		  length = length == null ? MAX_SAFE_INTEGER : length;
		  return !!length &&
		    (typeof value == 'number' || reIsUint.test(value)) &&
		    (value > -1 && value % 1 == 0 && value < length);
		}

		/**
		 * Checks if the given arguments are from an iteratee call.
		 *
		 * @private
		 * @param {*} value The potential iteratee value argument.
		 * @param {*} index The potential iteratee index or key argument.
		 * @param {*} object The potential iteratee object argument.
		 * @returns {boolean} Returns `true` if the arguments are from an iteratee call,
		 *  else `false`.
		 */
		function isIterateeCall(value, index, object) {
		  if (!isObject(object)) {
		    return false;
		  }
		  var type = typeof index;
		  if (type == 'number'
		        ? (isArrayLike(object) && isIndex(index, object.length))
		        : (type == 'string' && index in object)
		      ) {
		    return eq(object[index], value);
		  }
		  return false;
		}

		/**
		 * Checks if `value` is a property name and not a property path.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @param {Object} [object] The object to query keys on.
		 * @returns {boolean} Returns `true` if `value` is a property name, else `false`.
		 */
		function isKey(value, object) {
		  if (isArray(value)) {
		    return false;
		  }
		  var type = typeof value;
		  if (type == 'number' || type == 'symbol' || type == 'boolean' ||
		      value == null || isSymbol(value)) {
		    return true;
		  }
		  return reIsPlainProp.test(value) || !reIsDeepProp.test(value) ||
		    (object != null && value in Object(object));
		}

		/**
		 * Checks if `value` is suitable for use as unique object key.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is suitable, else `false`.
		 */
		function isKeyable(value) {
		  var type = typeof value;
		  return (type == 'string' || type == 'number' || type == 'symbol' || type == 'boolean')
		    ? (value !== '__proto__')
		    : (value === null);
		}

		/**
		 * Checks if `func` has its source masked.
		 *
		 * @private
		 * @param {Function} func The function to check.
		 * @returns {boolean} Returns `true` if `func` is masked, else `false`.
		 */
		function isMasked(func) {
		  return !!maskSrcKey && (maskSrcKey in func);
		}

		/**
		 * Checks if `value` is likely a prototype object.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a prototype, else `false`.
		 */
		function isPrototype(value) {
		  var Ctor = value && value.constructor,
		      proto = (typeof Ctor == 'function' && Ctor.prototype) || objectProto;

		  return value === proto;
		}

		/**
		 * Checks if `value` is suitable for strict equality comparisons, i.e. `===`.
		 *
		 * @private
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` if suitable for strict
		 *  equality comparisons, else `false`.
		 */
		function isStrictComparable(value) {
		  return value === value && !isObject(value);
		}

		/**
		 * A specialized version of `matchesProperty` for source values suitable
		 * for strict equality comparisons, i.e. `===`.
		 *
		 * @private
		 * @param {string} key The key of the property to get.
		 * @param {*} srcValue The value to match.
		 * @returns {Function} Returns the new spec function.
		 */
		function matchesStrictComparable(key, srcValue) {
		  return function(object) {
		    if (object == null) {
		      return false;
		    }
		    return object[key] === srcValue &&
		      (srcValue !== undefined || (key in Object(object)));
		  };
		}

		/**
		 * Converts `string` to a property path array.
		 *
		 * @private
		 * @param {string} string The string to convert.
		 * @returns {Array} Returns the property path array.
		 */
		var stringToPath = memoize(function(string) {
		  string = toString(string);

		  var result = [];
		  if (reLeadingDot.test(string)) {
		    result.push('');
		  }
		  string.replace(rePropName, function(match, number, quote, string) {
		    result.push(quote ? string.replace(reEscapeChar, '$1') : (number || match));
		  });
		  return result;
		});

		/**
		 * Converts `value` to a string key if it's not a string or symbol.
		 *
		 * @private
		 * @param {*} value The value to inspect.
		 * @returns {string|symbol} Returns the key.
		 */
		function toKey(value) {
		  if (typeof value == 'string' || isSymbol(value)) {
		    return value;
		  }
		  var result = (value + '');
		  return (result == '0' && (1 / value) == -Infinity) ? '-0' : result;
		}

		/**
		 * Converts `func` to its source code.
		 *
		 * @private
		 * @param {Function} func The function to process.
		 * @returns {string} Returns the source code.
		 */
		function toSource(func) {
		  if (func != null) {
		    try {
		      return funcToString.call(func);
		    } catch (e) {}
		    try {
		      return (func + '');
		    } catch (e) {}
		  }
		  return '';
		}

		/**
		 * Creates an array of elements, sorted in ascending order by the results of
		 * running each element in a collection thru each iteratee. This method
		 * performs a stable sort, that is, it preserves the original sort order of
		 * equal elements. The iteratees are invoked with one argument: (value).
		 *
		 * @static
		 * @memberOf _
		 * @since 0.1.0
		 * @category Collection
		 * @param {Array|Object} collection The collection to iterate over.
		 * @param {...(Function|Function[])} [iteratees=[_.identity]]
		 *  The iteratees to sort by.
		 * @returns {Array} Returns the new sorted array.
		 * @example
		 *
		 * var users = [
		 *   { 'user': 'fred',   'age': 48 },
		 *   { 'user': 'barney', 'age': 36 },
		 *   { 'user': 'fred',   'age': 40 },
		 *   { 'user': 'barney', 'age': 34 }
		 * ];
		 *
		 * _.sortBy(users, function(o) { return o.user; });
		 * // => objects for [['barney', 36], ['barney', 34], ['fred', 48], ['fred', 40]]
		 *
		 * _.sortBy(users, ['user', 'age']);
		 * // => objects for [['barney', 34], ['barney', 36], ['fred', 40], ['fred', 48]]
		 *
		 * _.sortBy(users, 'user', function(o) {
		 *   return Math.floor(o.age / 10);
		 * });
		 * // => objects for [['barney', 36], ['barney', 34], ['fred', 48], ['fred', 40]]
		 */
		var sortBy = baseRest(function(collection, iteratees) {
		  if (collection == null) {
		    return [];
		  }
		  var length = iteratees.length;
		  if (length > 1 && isIterateeCall(collection, iteratees[0], iteratees[1])) {
		    iteratees = [];
		  } else if (length > 2 && isIterateeCall(iteratees[0], iteratees[1], iteratees[2])) {
		    iteratees = [iteratees[0]];
		  }
		  return baseOrderBy(collection, baseFlatten(iteratees), []);
		});

		/**
		 * Creates a function that memoizes the result of `func`. If `resolver` is
		 * provided, it determines the cache key for storing the result based on the
		 * arguments provided to the memoized function. By default, the first argument
		 * provided to the memoized function is used as the map cache key. The `func`
		 * is invoked with the `this` binding of the memoized function.
		 *
		 * **Note:** The cache is exposed as the `cache` property on the memoized
		 * function. Its creation may be customized by replacing the `_.memoize.Cache`
		 * constructor with one whose instances implement the
		 * [`Map`](http://ecma-international.org/ecma-262/7.0/#sec-properties-of-the-map-prototype-object)
		 * method interface of `delete`, `get`, `has`, and `set`.
		 *
		 * @static
		 * @memberOf _
		 * @since 0.1.0
		 * @category Function
		 * @param {Function} func The function to have its output memoized.
		 * @param {Function} [resolver] The function to resolve the cache key.
		 * @returns {Function} Returns the new memoized function.
		 * @example
		 *
		 * var object = { 'a': 1, 'b': 2 };
		 * var other = { 'c': 3, 'd': 4 };
		 *
		 * var values = _.memoize(_.values);
		 * values(object);
		 * // => [1, 2]
		 *
		 * values(other);
		 * // => [3, 4]
		 *
		 * object.a = 2;
		 * values(object);
		 * // => [1, 2]
		 *
		 * // Modify the result cache.
		 * values.cache.set(object, ['a', 'b']);
		 * values(object);
		 * // => ['a', 'b']
		 *
		 * // Replace `_.memoize.Cache`.
		 * _.memoize.Cache = WeakMap;
		 */
		function memoize(func, resolver) {
		  if (typeof func != 'function' || (resolver && typeof resolver != 'function')) {
		    throw new TypeError(FUNC_ERROR_TEXT);
		  }
		  var memoized = function() {
		    var args = arguments,
		        key = resolver ? resolver.apply(this, args) : args[0],
		        cache = memoized.cache;

		    if (cache.has(key)) {
		      return cache.get(key);
		    }
		    var result = func.apply(this, args);
		    memoized.cache = cache.set(key, result);
		    return result;
		  };
		  memoized.cache = new (memoize.Cache || MapCache);
		  return memoized;
		}

		// Assign cache to `_.memoize`.
		memoize.Cache = MapCache;

		/**
		 * Performs a
		 * [`SameValueZero`](http://ecma-international.org/ecma-262/7.0/#sec-samevaluezero)
		 * comparison between two values to determine if they are equivalent.
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to compare.
		 * @param {*} other The other value to compare.
		 * @returns {boolean} Returns `true` if the values are equivalent, else `false`.
		 * @example
		 *
		 * var object = { 'a': 1 };
		 * var other = { 'a': 1 };
		 *
		 * _.eq(object, object);
		 * // => true
		 *
		 * _.eq(object, other);
		 * // => false
		 *
		 * _.eq('a', 'a');
		 * // => true
		 *
		 * _.eq('a', Object('a'));
		 * // => false
		 *
		 * _.eq(NaN, NaN);
		 * // => true
		 */
		function eq(value, other) {
		  return value === other || (value !== value && other !== other);
		}

		/**
		 * Checks if `value` is likely an `arguments` object.
		 *
		 * @static
		 * @memberOf _
		 * @since 0.1.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is an `arguments` object,
		 *  else `false`.
		 * @example
		 *
		 * _.isArguments(function() { return arguments; }());
		 * // => true
		 *
		 * _.isArguments([1, 2, 3]);
		 * // => false
		 */
		function isArguments(value) {
		  // Safari 8.1 makes `arguments.callee` enumerable in strict mode.
		  return isArrayLikeObject(value) && hasOwnProperty.call(value, 'callee') &&
		    (!propertyIsEnumerable.call(value, 'callee') || objectToString.call(value) == argsTag);
		}

		/**
		 * Checks if `value` is classified as an `Array` object.
		 *
		 * @static
		 * @memberOf _
		 * @since 0.1.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is an array, else `false`.
		 * @example
		 *
		 * _.isArray([1, 2, 3]);
		 * // => true
		 *
		 * _.isArray(document.body.children);
		 * // => false
		 *
		 * _.isArray('abc');
		 * // => false
		 *
		 * _.isArray(_.noop);
		 * // => false
		 */
		var isArray = Array.isArray;

		/**
		 * Checks if `value` is array-like. A value is considered array-like if it's
		 * not a function and has a `value.length` that's an integer greater than or
		 * equal to `0` and less than or equal to `Number.MAX_SAFE_INTEGER`.
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is array-like, else `false`.
		 * @example
		 *
		 * _.isArrayLike([1, 2, 3]);
		 * // => true
		 *
		 * _.isArrayLike(document.body.children);
		 * // => true
		 *
		 * _.isArrayLike('abc');
		 * // => true
		 *
		 * _.isArrayLike(_.noop);
		 * // => false
		 */
		function isArrayLike(value) {
		  return value != null && isLength(value.length) && !isFunction(value);
		}

		/**
		 * This method is like `_.isArrayLike` except that it also checks if `value`
		 * is an object.
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is an array-like object,
		 *  else `false`.
		 * @example
		 *
		 * _.isArrayLikeObject([1, 2, 3]);
		 * // => true
		 *
		 * _.isArrayLikeObject(document.body.children);
		 * // => true
		 *
		 * _.isArrayLikeObject('abc');
		 * // => false
		 *
		 * _.isArrayLikeObject(_.noop);
		 * // => false
		 */
		function isArrayLikeObject(value) {
		  return isObjectLike(value) && isArrayLike(value);
		}

		/**
		 * Checks if `value` is classified as a `Function` object.
		 *
		 * @static
		 * @memberOf _
		 * @since 0.1.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a function, else `false`.
		 * @example
		 *
		 * _.isFunction(_);
		 * // => true
		 *
		 * _.isFunction(/abc/);
		 * // => false
		 */
		function isFunction(value) {
		  // The use of `Object#toString` avoids issues with the `typeof` operator
		  // in Safari 8-9 which returns 'object' for typed array and other constructors.
		  var tag = isObject(value) ? objectToString.call(value) : '';
		  return tag == funcTag || tag == genTag;
		}

		/**
		 * Checks if `value` is a valid array-like length.
		 *
		 * **Note:** This method is loosely based on
		 * [`ToLength`](http://ecma-international.org/ecma-262/7.0/#sec-tolength).
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a valid length, else `false`.
		 * @example
		 *
		 * _.isLength(3);
		 * // => true
		 *
		 * _.isLength(Number.MIN_VALUE);
		 * // => false
		 *
		 * _.isLength(Infinity);
		 * // => false
		 *
		 * _.isLength('3');
		 * // => false
		 */
		function isLength(value) {
		  return typeof value == 'number' &&
		    value > -1 && value % 1 == 0 && value <= MAX_SAFE_INTEGER;
		}

		/**
		 * Checks if `value` is the
		 * [language type](http://www.ecma-international.org/ecma-262/7.0/#sec-ecmascript-language-types)
		 * of `Object`. (e.g. arrays, functions, objects, regexes, `new Number(0)`, and `new String('')`)
		 *
		 * @static
		 * @memberOf _
		 * @since 0.1.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is an object, else `false`.
		 * @example
		 *
		 * _.isObject({});
		 * // => true
		 *
		 * _.isObject([1, 2, 3]);
		 * // => true
		 *
		 * _.isObject(_.noop);
		 * // => true
		 *
		 * _.isObject(null);
		 * // => false
		 */
		function isObject(value) {
		  var type = typeof value;
		  return !!value && (type == 'object' || type == 'function');
		}

		/**
		 * Checks if `value` is object-like. A value is object-like if it's not `null`
		 * and has a `typeof` result of "object".
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is object-like, else `false`.
		 * @example
		 *
		 * _.isObjectLike({});
		 * // => true
		 *
		 * _.isObjectLike([1, 2, 3]);
		 * // => true
		 *
		 * _.isObjectLike(_.noop);
		 * // => false
		 *
		 * _.isObjectLike(null);
		 * // => false
		 */
		function isObjectLike(value) {
		  return !!value && typeof value == 'object';
		}

		/**
		 * Checks if `value` is classified as a `Symbol` primitive or object.
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a symbol, else `false`.
		 * @example
		 *
		 * _.isSymbol(Symbol.iterator);
		 * // => true
		 *
		 * _.isSymbol('abc');
		 * // => false
		 */
		function isSymbol(value) {
		  return typeof value == 'symbol' ||
		    (isObjectLike(value) && objectToString.call(value) == symbolTag);
		}

		/**
		 * Checks if `value` is classified as a typed array.
		 *
		 * @static
		 * @memberOf _
		 * @since 3.0.0
		 * @category Lang
		 * @param {*} value The value to check.
		 * @returns {boolean} Returns `true` if `value` is a typed array, else `false`.
		 * @example
		 *
		 * _.isTypedArray(new Uint8Array);
		 * // => true
		 *
		 * _.isTypedArray([]);
		 * // => false
		 */
		var isTypedArray = nodeIsTypedArray ? baseUnary(nodeIsTypedArray) : baseIsTypedArray;

		/**
		 * Converts `value` to a string. An empty string is returned for `null`
		 * and `undefined` values. The sign of `-0` is preserved.
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Lang
		 * @param {*} value The value to process.
		 * @returns {string} Returns the string.
		 * @example
		 *
		 * _.toString(null);
		 * // => ''
		 *
		 * _.toString(-0);
		 * // => '-0'
		 *
		 * _.toString([1, 2, 3]);
		 * // => '1,2,3'
		 */
		function toString(value) {
		  return value == null ? '' : baseToString(value);
		}

		/**
		 * Gets the value at `path` of `object`. If the resolved value is
		 * `undefined`, the `defaultValue` is returned in its place.
		 *
		 * @static
		 * @memberOf _
		 * @since 3.7.0
		 * @category Object
		 * @param {Object} object The object to query.
		 * @param {Array|string} path The path of the property to get.
		 * @param {*} [defaultValue] The value returned for `undefined` resolved values.
		 * @returns {*} Returns the resolved value.
		 * @example
		 *
		 * var object = { 'a': [{ 'b': { 'c': 3 } }] };
		 *
		 * _.get(object, 'a[0].b.c');
		 * // => 3
		 *
		 * _.get(object, ['a', '0', 'b', 'c']);
		 * // => 3
		 *
		 * _.get(object, 'a.b.c', 'default');
		 * // => 'default'
		 */
		function get(object, path, defaultValue) {
		  var result = object == null ? undefined : baseGet(object, path);
		  return result === undefined ? defaultValue : result;
		}

		/**
		 * Checks if `path` is a direct or inherited property of `object`.
		 *
		 * @static
		 * @memberOf _
		 * @since 4.0.0
		 * @category Object
		 * @param {Object} object The object to query.
		 * @param {Array|string} path The path to check.
		 * @returns {boolean} Returns `true` if `path` exists, else `false`.
		 * @example
		 *
		 * var object = _.create({ 'a': _.create({ 'b': 2 }) });
		 *
		 * _.hasIn(object, 'a');
		 * // => true
		 *
		 * _.hasIn(object, 'a.b');
		 * // => true
		 *
		 * _.hasIn(object, ['a', 'b']);
		 * // => true
		 *
		 * _.hasIn(object, 'b');
		 * // => false
		 */
		function hasIn(object, path) {
		  return object != null && hasPath(object, path, baseHasIn);
		}

		/**
		 * Creates an array of the own enumerable property names of `object`.
		 *
		 * **Note:** Non-object values are coerced to objects. See the
		 * [ES spec](http://ecma-international.org/ecma-262/7.0/#sec-object.keys)
		 * for more details.
		 *
		 * @static
		 * @since 0.1.0
		 * @memberOf _
		 * @category Object
		 * @param {Object} object The object to query.
		 * @returns {Array} Returns the array of property names.
		 * @example
		 *
		 * function Foo() {
		 *   this.a = 1;
		 *   this.b = 2;
		 * }
		 *
		 * Foo.prototype.c = 3;
		 *
		 * _.keys(new Foo);
		 * // => ['a', 'b'] (iteration order is not guaranteed)
		 *
		 * _.keys('hi');
		 * // => ['0', '1']
		 */
		function keys(object) {
		  return isArrayLike(object) ? arrayLikeKeys(object) : baseKeys(object);
		}

		/**
		 * This method returns the first argument it receives.
		 *
		 * @static
		 * @since 0.1.0
		 * @memberOf _
		 * @category Util
		 * @param {*} value Any value.
		 * @returns {*} Returns `value`.
		 * @example
		 *
		 * var object = { 'a': 1 };
		 *
		 * console.log(_.identity(object) === object);
		 * // => true
		 */
		function identity(value) {
		  return value;
		}

		/**
		 * Creates a function that returns the value at `path` of a given object.
		 *
		 * @static
		 * @memberOf _
		 * @since 2.4.0
		 * @category Util
		 * @param {Array|string} path The path of the property to get.
		 * @returns {Function} Returns the new accessor function.
		 * @example
		 *
		 * var objects = [
		 *   { 'a': { 'b': 2 } },
		 *   { 'a': { 'b': 1 } }
		 * ];
		 *
		 * _.map(objects, _.property('a.b'));
		 * // => [2, 1]
		 *
		 * _.map(_.sortBy(objects, _.property(['a', 'b'])), 'a.b');
		 * // => [1, 2]
		 */
		function property(path) {
		  return isKey(path) ? baseProperty(toKey(path)) : basePropertyDeep(path);
		}

		module.exports = sortBy; 
	} (lodash_sortby, lodash_sortby.exports));
	return lodash_sortby.exports;
}

var escapeStringRegexp;
var hasRequiredEscapeStringRegexp;

function requireEscapeStringRegexp () {
	if (hasRequiredEscapeStringRegexp) return escapeStringRegexp;
	hasRequiredEscapeStringRegexp = 1;

	escapeStringRegexp = string => {
		if (typeof string !== 'string') {
			throw new TypeError('Expected a string');
		}

		// Escape characters with special meaning either inside or outside character sets.
		// Use a simple backslash escape when it’s always valid, and a \unnnn escape when the simpler form would be disallowed by Unicode patterns’ stricter grammar.
		return string
			.replace(/[|\\{}()[\]^$+*?.]/g, '\\$&')
			.replace(/-/g, '\\x2d');
	};
	return escapeStringRegexp;
}

var regexpParse = {};

var hasRequiredRegexpParse;

function requireRegexpParse () {
	if (hasRequiredRegexpParse) return regexpParse;
	hasRequiredRegexpParse = 1;
	Object.defineProperty(regexpParse, "__esModule", { value: true });
	regexpParse.isRegExpString = regexpParse.parseRegExpString = void 0;
	// https://developer.mozilla.org/en-US/docs/Web/JavaScript/Guide/Regular_Expressions#advanced_searching_with_flags
	var REGEXP_LITERAL_PATTERN = /^\/(.+)\/([guimysd]*)$/;
	var parseRegExpString = function (str) {
	    var result = str.match(REGEXP_LITERAL_PATTERN);
	    if (!result) {
	        return null;
	    }
	    return {
	        source: result[1],
	        flagString: result[2]
	    };
	};
	regexpParse.parseRegExpString = parseRegExpString;
	var isRegExpString = function (str) {
	    return REGEXP_LITERAL_PATTERN.test(str);
	};
	regexpParse.isRegExpString = isRegExpString;
	
	return regexpParse;
}

var hasRequiredRegexpStringMatcher;

function requireRegexpStringMatcher () {
	if (hasRequiredRegexpStringMatcher) return regexpStringMatcher;
	hasRequiredRegexpStringMatcher = 1;
	(function (exports$1) {
		var __importDefault = (regexpStringMatcher && regexpStringMatcher.__importDefault) || function (mod) {
		    return (mod && mod.__esModule) ? mod : { "default": mod };
		};
		Object.defineProperty(exports$1, "__esModule", { value: true });
		exports$1.matchPatterns = exports$1.createRegExp = void 0;
		var lodash_uniq_1 = __importDefault(requireLodash_uniq());
		var lodash_uniqwith_1 = __importDefault(requireLodash_uniqwith());
		var lodash_sortby_1 = __importDefault(requireLodash_sortby());
		var escape_string_regexp_1 = __importDefault(requireEscapeStringRegexp());
		var regexp_parse_1 = requireRegexpParse();
		var DEFAULT_FLAGS = "ug";
		var defaultFlags = function (flagsString) {
		    if (flagsString.length === 0) {
		        return DEFAULT_FLAGS;
		    }
		    return (0, lodash_uniq_1.default)((flagsString + DEFAULT_FLAGS).split("")).join("");
		};
		var createRegExp = function (patternString, defaultFlag) {
		    if (defaultFlag === void 0) { defaultFlag = DEFAULT_FLAGS; }
		    if (patternString.length === 0) {
		        throw new Error("Empty string can not handled");
		    }
		    if ((0, regexp_parse_1.isRegExpString)(patternString)) {
		        var regExpStructure = (0, regexp_parse_1.parseRegExpString)(patternString);
		        if (regExpStructure) {
		            return new RegExp(regExpStructure.source, defaultFlags(regExpStructure.flagString));
		        }
		        throw new Error("\"".concat(patternString, "\" can not parse as RegExp."));
		    }
		    else {
		        return new RegExp((0, escape_string_regexp_1.default)(patternString), defaultFlag);
		    }
		};
		exports$1.createRegExp = createRegExp;
		var isEqualMatchPatternResult = function (a, b) {
		    return a.startIndex === b.startIndex && a.endIndex === b.endIndex && a.match === b.match;
		};
		/**
		 * Match regExpLikeStrings and return matchPatternResults
		 * @param text target text
		 * @param regExpLikeStrings an array of pattern string
		 */
		var matchPatterns = function (text, regExpLikeStrings) {
		    var matchPatternResults = [];
		    regExpLikeStrings
		        .map(function (patternString) {
		        return (0, exports$1.createRegExp)(patternString);
		    })
		        .forEach(function (regExp) {
		        var results = text.matchAll(regExp);
		        Array.from(results).forEach(function (result) {
		            if (result.index === undefined) {
		                return;
		            }
		            var match = result[0];
		            var index = result.index;
		            matchPatternResults.push({
		                match: match,
		                captures: result.slice(1),
		                startIndex: index,
		                endIndex: index + match.length
		            });
		        });
		    });
		    var uniqResults = (0, lodash_uniqwith_1.default)(matchPatternResults, isEqualMatchPatternResult);
		    return (0, lodash_sortby_1.default)(uniqResults, ["startIndex", "endIndex"]);
		};
		exports$1.matchPatterns = matchPatterns;
		
	} (regexpStringMatcher));
	return regexpStringMatcher;
}

var regexpStringMatcherExports = requireRegexpStringMatcher();

/**
 * These should be ignored by default, because these are used in AWS example.
 * https://docs.aws.amazon.com/ja_jp/general/latest/gr/aws-access-keys-best-practices.html
 */
const BUILTIN_IGNORED = {
    AWSAccountID: ["AKIAIOSFODNN7EXAMPLE"],
    AWSSecretAccessKey: ["wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"],
};
const messages$o = {
    AWSAccountID: {
        en: (props) => `found AWS Account ID: ${props.ID}`,
        ja: (props) => `AWS Account ID: ${props.ID} がみつかりました`,
    },
    AWSSecretAccessKey: {
        en: (props) => `found AWS Secret Access Key: ${props.KEY}`,
        ja: (props) => `AWS Secret Access Key: ${props.KEY} がみつかりました`,
    },
    AWSAccessKeyID: {
        en: (props) => `found AWS Access Key ID: ${props.ID}`,
        ja: (props) => `AWS Access Key Id: ${props.ID} がみつかりました`,
    },
};
/*
  local aws="(AWS|aws|Aws)?_?" quote="(\"|')" connect="\s*(:|=>|=)\s*"
  local opt_quote="${quote}?"
  add_config 'secrets.providers' 'git secrets --aws-provider'

  add_config 'secrets.patterns' '(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}'

  add_config 'secrets.patterns' "${opt_quote}${aws}(SECRET|secret|Secret)?_?(ACCESS|access|Access)?_?(KEY|key|Key)${opt_quote}${connect}${opt_quote}[A-Za-z0-9/\+=]{40}${opt_quote}"

  add_config 'secrets.patterns' "${opt_quote}${aws}(ACCOUNT|account|Account)_?(ID|id|Id)?${opt_quote}${connect}${opt_quote}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${opt_quote}"

  add_config 'secrets.allowed' 'AKIAIOSFODNN7EXAMPLE'
  add_config 'secrets.allowed' "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"

  https://docs.cribl.io/docs/regexesyml
 */
const reportAWSAccessKey = ({ t, source, context, options, }) => {
    // AWS Access Key ID
    // Example) AKIAIOSFODNN7EXAMPLE
    const AWSAccessKeyIDPattern = /\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g;
    const results = source.content.matchAll(AWSAccessKeyIDPattern);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        // Built-in ignore
        if (BUILTIN_IGNORED.AWSAccountID.includes(match)) {
            continue;
        }
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("AWSAccessKeyID", {
                ID: match,
            }),
            range,
        });
    }
};
const reportAWSSecretAccessKey = ({ t, source, context, options, }) => {
    const AWS = "(?:AWS|aws|Aws)?_?";
    const QUOTE = `["']?`;
    const CONNECT = "\\s*(?::|=>|=)\\s*";
    // git-secrets implementation match _KEY=XXX, but it is false-positive
    // https://github.com/awslabs/git-secrets/blob/5e28df337746db4f070c84f7069d365bfd0d72a8/git-secrets#L239
    // This Pattern match only `AWS?_SECRET_ACCESS_KEY=XXX`
    const AWSSecretPatten = new RegExp(String.raw `${QUOTE}${AWS}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${QUOTE}${CONNECT}${QUOTE}([A-Za-z0-9/\+=]{40})${QUOTE}\b`, "g");
    const results = source.content.matchAll(AWSSecretPatten);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[1] || "";
        const range = [index, index + match.length];
        // Built-in ignored
        if (BUILTIN_IGNORED.AWSSecretAccessKey.includes(match)) {
            continue;
        }
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("AWSSecretAccessKey", {
                KEY: match,
            }),
            range,
        });
    }
};
const reportAWSAccountID = ({ t, source, context, options, }) => {
    const AWS = "(AWS|aws|Aws)?_?";
    const QUOTE = `("|')?`;
    const CONNECT = "\\s*(:|=>|=)\\s*";
    const AWSSecretPatten = new RegExp(String.raw `${QUOTE}${AWS}(ACCOUNT|account|Account)_?(ID|id|Id)?${QUOTE}${CONNECT}${QUOTE}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${QUOTE}\b`, "g");
    const results = source.content.matchAll(AWSSecretPatten);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("AWSAccountID", {
                ID: match,
            }),
            range,
        });
    }
};
const creator$p = {
    messages: messages$o,
    meta: {
        id: "@secretlint/secretlint-rule-aws",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-aws/README.md",
        },
    },
    create(context, options) {
        const normalizedOptions = {
            allows: options.allows || [],
            enableIDScanRule: options.enableIDScanRule ?? false,
        };
        const t = context.createTranslator(messages$o);
        return {
            file(source) {
                if (normalizedOptions.enableIDScanRule) {
                    reportAWSAccessKey({ t, source: source, context: context, options: normalizedOptions });
                    reportAWSAccountID({ t, source: source, context: context, options: normalizedOptions });
                }
                reportAWSSecretAccessKey({ t, source: source, context: context, options: normalizedOptions });
            },
        };
    },
};

/**
 * Minimal PKCS#12 MAC verification.
 *
 * GCP Service Account .p12 files are detected by checking whether the
 * top-level MAC verifies against the well-known `notasecret` password.
 * Full decryption of the PKCS#12 ContentInfo is unnecessary for that check,
 * so we only parse enough of the DER structure to extract the MacData and
 * the authSafe content, then recompute the MAC. Supports MAC digests of
 * SHA-1 (classic openssl default), SHA-256 (openssl 3 default), SHA-384,
 * and SHA-512.
 *
 * Runs in Node.js 20+ and any environment with a Web Crypto
 * implementation on `globalThis.crypto.subtle`.
 *
 * References:
 *   - RFC 7292 (PKCS #12 v1.1) section 4, Appendix B
 */
// ASN.1 tags we care about.
const TAG_INTEGER = 0x02;
const TAG_OCTET_STRING = 0x04;
const TAG_NULL = 0x05;
const TAG_OID = 0x06;
const TAG_SEQUENCE = 0x30;
const TAG_CONTEXT_0 = 0xa0;
function readTlv(buf, offset) {
    if (offset + 2 > buf.length) {
        throw new Error("PKCS12: truncated TLV header");
    }
    const tag = buf[offset];
    const lenByte = buf[offset + 1];
    let length;
    let contentStart;
    if (lenByte < 0x80) {
        length = lenByte;
        contentStart = offset + 2;
    }
    else {
        const lenBytes = lenByte & 0x7f;
        if (lenBytes === 0 || lenBytes > 4) {
            throw new Error("PKCS12: unsupported ASN.1 length encoding");
        }
        if (offset + 2 + lenBytes > buf.length) {
            throw new Error("PKCS12: truncated ASN.1 length");
        }
        length = 0;
        for (let i = 0; i < lenBytes; i++) {
            // Multiply instead of `<< 8` so a 4-byte length with the high bit
            // set does not overflow into a negative 32-bit signed integer.
            length = length * 256 + buf[offset + 2 + i];
        }
        contentStart = offset + 2 + lenBytes;
    }
    const end = contentStart + length;
    if (end > buf.length) {
        throw new Error("PKCS12: TLV extends past buffer");
    }
    return { tag, content: buf.subarray(contentStart, end), end };
}
function expectTag(tlv, tag, label) {
    if (tlv.tag !== tag) {
        throw new Error(`PKCS12: expected ${label} tag 0x${tag.toString(16)} but got 0x${tlv.tag.toString(16)}`);
    }
}
function readInteger(tlv) {
    expectTag(tlv, TAG_INTEGER, "INTEGER");
    let value = 0;
    for (const byte of tlv.content) {
        value = value * 256 + byte;
    }
    return value;
}
function bytesEqual(a, b) {
    if (a.length !== b.length)
        return false;
    let diff = 0;
    for (let i = 0; i < a.length; i++) {
        diff |= a[i] ^ b[i];
    }
    return diff === 0;
}
// OIDs we recognize, DER-encoded value bytes (without tag/length).
const OID_DATA = new Uint8Array([0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 0x01, 0x07, 0x01]);
const OID_SHA1 = new Uint8Array([0x2b, 0x0e, 0x03, 0x02, 0x1a]);
const OID_SHA256 = new Uint8Array([0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, 0x01]);
const OID_SHA384 = new Uint8Array([0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, 0x02]);
const OID_SHA512 = new Uint8Array([0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, 0x03]);
const MAC_HASHES = [
    { oid: OID_SHA1, hash: { name: "SHA-1", outputSize: 20, blockSize: 64 } },
    { oid: OID_SHA256, hash: { name: "SHA-256", outputSize: 32, blockSize: 64 } },
    { oid: OID_SHA384, hash: { name: "SHA-384", outputSize: 48, blockSize: 128 } },
    { oid: OID_SHA512, hash: { name: "SHA-512", outputSize: 64, blockSize: 128 } },
];
function matchHash(oidBytes) {
    for (const { oid, hash } of MAC_HASHES) {
        if (bytesEqual(oidBytes, oid))
            return hash;
    }
    return undefined;
}
const MAX_MAC_ITERATIONS = 1_000_000;
function parsePkcs12(buf) {
    // PFX ::= SEQUENCE { version INTEGER, authSafe ContentInfo, macData MacData OPTIONAL }
    const pfx = readTlv(buf, 0);
    expectTag(pfx, TAG_SEQUENCE, "PFX SEQUENCE");
    const version = readTlv(pfx.content, 0);
    if (readInteger(version) !== 3) {
        throw new Error("PKCS12: unsupported version");
    }
    const authSafeInfo = readTlv(pfx.content, version.end);
    expectTag(authSafeInfo, TAG_SEQUENCE, "ContentInfo SEQUENCE");
    // ContentInfo ::= SEQUENCE { contentType OID, content [0] EXPLICIT ANY }
    const contentType = readTlv(authSafeInfo.content, 0);
    expectTag(contentType, TAG_OID, "contentType OID");
    if (!bytesEqual(contentType.content, OID_DATA)) {
        // We only support the unencrypted `data` ContentInfo which is what
        // `openssl pkcs12 -export` (and therefore GCP) emits.
        throw new Error("PKCS12: unsupported authSafe contentType");
    }
    const explicit0 = readTlv(authSafeInfo.content, contentType.end);
    expectTag(explicit0, TAG_CONTEXT_0, "[0] EXPLICIT");
    const authSafeOctet = readTlv(explicit0.content, 0);
    expectTag(authSafeOctet, TAG_OCTET_STRING, "authSafe OCTET STRING");
    const macData = readTlv(pfx.content, authSafeInfo.end);
    expectTag(macData, TAG_SEQUENCE, "MacData SEQUENCE");
    // MacData ::= SEQUENCE { mac DigestInfo, macSalt OCTET STRING, iterations INTEGER DEFAULT 1 }
    const digestInfo = readTlv(macData.content, 0);
    expectTag(digestInfo, TAG_SEQUENCE, "DigestInfo SEQUENCE");
    const alg = readTlv(digestInfo.content, 0);
    expectTag(alg, TAG_SEQUENCE, "AlgorithmIdentifier SEQUENCE");
    const algOid = readTlv(alg.content, 0);
    expectTag(algOid, TAG_OID, "algorithm OID");
    const macHash = matchHash(algOid.content);
    if (!macHash) {
        throw new Error("PKCS12: unsupported MAC digest algorithm");
    }
    // Optional NULL parameters are ignored.
    if (algOid.end < alg.content.length) {
        const params = readTlv(alg.content, algOid.end);
        if (params.tag !== TAG_NULL) {
            throw new Error("PKCS12: unexpected MAC algorithm parameters");
        }
    }
    const digest = readTlv(digestInfo.content, alg.end);
    expectTag(digest, TAG_OCTET_STRING, "digest OCTET STRING");
    const salt = readTlv(macData.content, digestInfo.end);
    expectTag(salt, TAG_OCTET_STRING, "macSalt OCTET STRING");
    let iterations = 1;
    if (salt.end < macData.content.length) {
        const iter = readTlv(macData.content, salt.end);
        iterations = readInteger(iter);
    }
    // Reject untrusted iteration counts that would let a crafted .p12 DoS the
    // scanner: each iteration is one Web Crypto digest call. The cap is
    // generous enough to cover openssl's default (2048) and pathological-but-
    // plausible values (PKI.js tests up to 600k).
    if (iterations < 1 || iterations > MAX_MAC_ITERATIONS) {
        throw new Error("PKCS12: MAC iteration count out of range");
    }
    return {
        authSafe: authSafeOctet.content,
        macHash,
        macSalt: salt.content,
        macDigest: digest.content,
        iterations,
    };
}
// Web Crypto's BufferSource requires an ArrayBufferView whose buffer is an
// ArrayBuffer (not the default ArrayBufferLike of Uint8Array). Copy into a
// fresh ArrayBuffer to satisfy the type without relying on assertions.
function toBufferSource(data) {
    const copy = new Uint8Array(data.length);
    copy.set(data);
    return copy;
}
async function digest(hash, data) {
    return new Uint8Array(await globalThis.crypto.subtle.digest(hash.name, toBufferSource(data)));
}
function padToMultipleOf(src, blockSize) {
    if (src.length === 0)
        return new Uint8Array(0);
    const padded = new Uint8Array(Math.ceil(src.length / blockSize) * blockSize);
    for (let i = 0; i < padded.length; i++) {
        padded[i] = src[i % src.length];
    }
    return padded;
}
function encodePasswordAsBmpString(password) {
    // RFC 7292 Appendix B.1: non-empty passwords are encoded as BMPString
    // (UTF-16BE) with a trailing two-byte null terminator. The empty password
    // is the empty byte sequence, not `[0x00, 0x00]`.
    if (password.length === 0)
        return new Uint8Array(0);
    const bytes = new Uint8Array(password.length * 2 + 2);
    for (let i = 0; i < password.length; i++) {
        const code = password.charCodeAt(i);
        bytes[i * 2] = (code >> 8) & 0xff;
        bytes[i * 2 + 1] = code & 0xff;
    }
    return bytes;
}
/**
 * PKCS#12 key derivation (RFC 7292 Appendix B.2) for deriving the MAC key.
 *
 * Specialized for the case where the desired key length is at most the
 * hash output size (which is always true for HMAC keys here: 20 bytes for
 * SHA-1, 32 bytes for SHA-256). In that case only a single block A[1] is
 * produced, so the iterative I-update loop from the spec is unnecessary.
 */
async function deriveMacKey(hash, password, salt, iterations) {
    const v = hash.blockSize;
    const u = hash.outputSize;
    const ID_MAC = 3;
    const D = new Uint8Array(v).fill(ID_MAC);
    const P = padToMultipleOf(encodePasswordAsBmpString(password), v);
    const S = padToMultipleOf(salt, v);
    const DI = new Uint8Array(D.length + S.length + P.length);
    DI.set(D, 0);
    DI.set(S, D.length);
    DI.set(P, D.length + S.length);
    let A = await digest(hash, DI);
    for (let i = 1; i < iterations; i++) {
        A = await digest(hash, A);
    }
    return A.subarray(0, u);
}
/**
 * Verify a PKCS#12 PFX MAC using the supplied password.
 *
 * Returns `true` only when the file is a well-formed PKCS#12 v3 structure
 * with an unencrypted `data` authSafe, a recognized MAC digest algorithm
 * (SHA-1/256/384/512), and a MAC that matches the password. Any structural
 * or algorithmic mismatch yields `false`.
 */
async function verifyPkcs12Mac(pfxBytes, password) {
    let parsed;
    try {
        parsed = parsePkcs12(pfxBytes);
    }
    catch {
        return false;
    }
    try {
        const key = await deriveMacKey(parsed.macHash, password, parsed.macSalt, parsed.iterations);
        const cryptoKey = await globalThis.crypto.subtle.importKey("raw", toBufferSource(key), { name: "HMAC", hash: parsed.macHash.name }, false, ["sign"]);
        const mac = new Uint8Array(await globalThis.crypto.subtle.sign("HMAC", cryptoKey, toBufferSource(parsed.authSafe)));
        return bytesEqual(mac, parsed.macDigest);
    }
    catch {
        // Missing crypto.subtle, unsupported algorithm, etc. — treat as "not a
        // verifiable GCP p12" rather than propagating to the caller.
        return false;
    }
}

// The PKCS#12 password for GCP Service Account private key files.
// https://cloud.google.com/iam/docs/reference/rest/v1/projects.serviceAccounts.keys#serviceaccountprivatekeytype
const GCP_SERVICE_ACCOUNT_P12_PASSWORD = "notasecret";
async function reportIfFoundPrivateKeyP12Format({ source, context, t, }) {
    if (!source.filePath) {
        return;
    }
    try {
        // lazy load fs/path; browser does not have fs module
        const fs = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 24, 19));
        const path = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 760, 19));
        const pfxBytes = new Uint8Array(fs.readFileSync(source.filePath));
        const isGcpServiceAccountP12 = await verifyPkcs12Mac(pfxBytes, GCP_SERVICE_ACCOUNT_P12_PASSWORD);
        if (!isGcpServiceAccountP12) {
            return;
        }
        context.report({
            message: t("PrivateKeyP12", {
                FILE_NAME: path.basename(source.filePath),
            }),
            range: [0, source.content.length],
        });
    }
    catch {
        // nope
    }
}

const messages$n = {
    PrivateKeyP12: {
        en: (props) => `found GCP Service Account's private key(p12): ${props.FILE_NAME}`,
        ja: (props) => `GCPサービスアカウントの秘密鍵(p12) ${props.FILE_NAME} がみつかりました`,
    },
    PrivateKeyJSON: {
        en: (props) => `found GCP Service Account's private key(json): ${props.FILE_NAME}`,
        ja: (props) => `GCPサービスアカウントの秘密鍵(json): ${props.FILE_NAME} がみつかりました`,
    },
};
function reportIfFoundPrivateKeyJSONFormat({ source, context, t, }) {
    try {
        const credentialObject = JSON.parse(source.content);
        // Private Key Pattern
        const PRIVATE_KEY_PATTERN = /-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm;
        const isGCPServiceAccountPrivateKeyJSON = "private_key_id" in credentialObject &&
            "private_key" in credentialObject &&
            PRIVATE_KEY_PATTERN.test(credentialObject["private_key"]);
        if (!isGCPServiceAccountPrivateKeyJSON) {
            return;
        }
        context.report({
            message: t("PrivateKeyJSON", {
                FILE_NAME: source.filePath ? external_node_path_.basename(source.filePath) : "",
            }),
            range: [0, source.content.length],
        });
    }
    catch {
        // nope
    }
}
const creator$o = {
    messages: messages$n,
    meta: {
        id: "@secretlint/secretlint-rule-gcp",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["all"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$n);
        ({
            allows: options.allows || [],
        });
        return {
            file(source) {
                if (source.ext === ".p12") {
                    return reportIfFoundPrivateKeyP12Format({ source, context, t });
                }
                else if (source.ext === ".json") {
                    return reportIfFoundPrivateKeyJSONFormat({ source, context, t });
                }
            },
        };
    },
};

const messages$m = {
    PackageJSON_xOauthToken: {
        en: (props) => `found GitHub Token: ${props.TOKEN}`,
        ja: (props) => `GitHub Token: ${props.TOKEN} がみつかりました`,
    },
    Npmrc_authToken: {
        en: (props) => `found npmrc authToken: ${props.TOKEN}`,
        ja: (props) => `npmrc authToken: ${props.TOKEN} がみつかりました`,
    },
    NPM_ACCESS_TOKEN: {
        en: (props) => `found npm access token: ${props.TOKEN}`,
        ja: (props) => `npm access token: ${props.TOKEN} がみつかりました`,
    },
};
function reportIfFoundXOauthGitHubToken({ source, options, context, t, }) {
    // https://github.blog/2012-09-21-easier-builds-and-deployments-using-git-over-https-and-oauth/
    // https://stackoverflow.com/questions/14402407/maximum-length-of-a-domain-name-without-the-http-www-com-parts
    const XOAuthPattern = /https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g;
    const results = source.content.matchAll(XOAuthPattern);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[1] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("PackageJSON_xOauthToken", {
                TOKEN: match,
            }),
            range,
        });
    }
}
function reportIfFound_AuthTokenInNpmrc({ source, options, context, t, }) {
    // https://blog.npmjs.org/post/118393368555/deploying-with-npm-private-modules
    // allow _authToken=${NPM_TOKEN}
    // https://github.com/secretlint/secretlint/issues/302
    const AuthTokenPattern = /_authToken=([^$].*)/g;
    const results = source.content.matchAll(AuthTokenPattern);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[1] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("Npmrc_authToken", {
                TOKEN: match,
            }),
            range,
        });
    }
}
function reportIfFound_NPM_ACCESS_TOKEN({ source, options, context, t, }) {
    // https://github.blog/2021-09-23-announcing-npms-new-access-token-format/
    // https://github.blog/2021-04-05-behind-githubs-new-authentication-token-formats/
    // token length should be 40
    const NPM_ACCESS_TOKEN_PATTERN = /(?<!\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])/gu;
    const results = source.content.matchAll(NPM_ACCESS_TOKEN_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("NPM_ACCESS_TOKEN", {
                TOKEN: match,
            }),
            range,
        });
    }
}
const isPackageFile = (filePath) => {
    if (!filePath) {
        return true;
    }
    return filePath.endsWith("package.json") || filePath.endsWith("package-lock.json");
};
const isNpmrc = (filePath) => {
    if (!filePath) {
        return true;
    }
    return filePath.endsWith(".npmrc");
};
const creator$n = {
    messages: messages$m,
    meta: {
        id: "@secretlint/secretlint-rule-npm",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-npm/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$m);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                if (isPackageFile(source.filePath)) {
                    reportIfFoundXOauthGitHubToken({ source, options: normalizedOptions, context, t });
                }
                else if (isNpmrc(source.filePath)) {
                    reportIfFound_AuthTokenInNpmrc({ source, options: normalizedOptions, context, t });
                }
                reportIfFound_NPM_ACCESS_TOKEN({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$l = {
    SLACK_TOKEN: {
        en: (props) => `found slack token: ${props.TOKEN}`,
        ja: (props) => `Slackトークン: ${props.TOKEN} がみつかりました`,
    },
    IncomingWebhook: {
        en: (props) => `found Slack Incoming Webhook: ${props.URL}`,
        ja: (props) => `SlackのIncoming Webhooks: ${props.TOKEN} がみつかりました`,
    },
};
function reportIfFoundRawPrivateKey$1({ source, options, context, t, }) {
    // Based on https://docs.cribl.io/docs/regexesyml
    // https://api.slack.com/docs/token-types
    // Bot user token strings begin with xoxb-
    // User token strings begin with xoxp-
    // App token strings begin with xapp-
    // Workspace access token strings begin with xoxa-2
    // Workspace refresh token strings begin with xoxr
    // Pattern: {prefix}-(\d-)-xxxx-xxxx
    const SLACK_TOKEN_PATTERN = /\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g;
    const results = source.content.matchAll(SLACK_TOKEN_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("SLACK_TOKEN", {
                TOKEN: match,
            }),
            range,
        });
    }
}
/**
 * Report if found Incoming Webhooks
 * https://api.slack.com/messaging/webhooks
 * @param source
 * @param options
 * @param context
 * @param t
 */
function reportIfFoundIncomingWebhook({ source, options, context, t, }) {
    // Based on https://hooks.slack.com/TXXXXX/BXXXXX/XXXXXXXXXX
    // https://api.slack.com/messaging/webhooks
    const IncomingWebhooksPattern = /https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi;
    const results = source.content.matchAll(IncomingWebhooksPattern);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("IncomingWebhook", {
                URL: match,
            }),
            range,
        });
    }
}
const creator$m = {
    messages: messages$l,
    meta: {
        id: "@secretlint/secretlint-rule-slack",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$l);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                reportIfFoundRawPrivateKey$1({ source, options: normalizedOptions, context, t });
                reportIfFoundIncomingWebhook({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$k = {
    BasicAuth: {
        en: (props) => `found basic auth credential: ${props.CREDENTIAL}`,
        ja: (props) => `ベーシック認証情報: ${props.CREDENTIAL} がみつかりました`,
    },
};
// Common placeholder patterns that should be ignored to avoid false positives
const BUILTIN_IGNORED_PATTERNS$1 = [
    "localhost",
    "127.0.0.1",
    "password",
    "mypassword",
    "myusername",
    "{password}",
    "${password}",
    "{{password}}",
    "{username}",
    "${username}",
    "{{username}}",
    "YOUR_PASSWORD",
    "YOUR_USERNAME",
    "REPLACE_WITH_PASSWORD",
    "REPLACE_WITH_USERNAME",
];
/**
 * Check if the string contains variable-like patterns that indicate it's likely a template
 */
function isVariableLikeString$1(str) {
    // Check for common variable patterns with length limits to prevent ReDoS
    const variablePatterns = [
        /\$\{[^}]{1,50}\}/, // ${var}
        /\{\{[^}]{1,50}\}\}/, // {{var}}
        /\{[^}]{1,50}\}/, // {var}
        /%[A-Z_]{1,30}%/, // %VAR%
        /\$[A-Z_]{1,30}/, // $VAR
    ];
    return variablePatterns.some((pattern) => pattern.test(str));
}
/**
 * Check if the username part looks like a real credential
 */
function isLikelyRealUsername(username) {
    // Skip if it's too short
    if (username.length < 2)
        return false;
    // Skip if it contains variable patterns
    if (isVariableLikeString$1(username))
        return false;
    // Skip if it's a common placeholder
    if (BUILTIN_IGNORED_PATTERNS$1.some((pattern) => username.toLowerCase().includes(pattern.toLowerCase()))) {
        return false;
    }
    return true;
}
/**
 * Check if the password part looks like a real credential
 */
function isLikelyRealPassword$1(password) {
    // Skip if it's too short or too simple
    if (password.length < 4)
        return false;
    // Skip if it contains variable patterns
    if (isVariableLikeString$1(password))
        return false;
    // Skip if it's a common placeholder
    if (BUILTIN_IGNORED_PATTERNS$1.some((pattern) => password.toLowerCase().includes(pattern.toLowerCase()))) {
        return false;
    }
    // Skip passwords that are too repetitive (same character repeated)
    if (/^(.)\1{3,}$/.test(password))
        return false; // e.g., "aaaa", "1111", "xxxx"
    return true;
}
function reportIfFoundBasicAuth({ source, options, context, t, }) {
    // https://developer.mozilla.org/docs/Web/HTTP/Authentication
    // https://ihateregex.io/expr/url
    // Using possessive quantifiers to prevent ReDoS
    const URL_PATTERN = /(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g;
    const results = source.content.matchAll(URL_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const username = result.groups?.user;
        const password = result.groups?.password;
        // Skip if no credentials found
        if (!username || !password)
            continue;
        // Skip if username doesn't look real
        if (!isLikelyRealUsername(username))
            continue;
        // Skip if password doesn't look real
        if (!isLikelyRealPassword$1(password))
            continue;
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("BasicAuth", {
                CREDENTIAL: match,
            }),
            range,
        });
    }
}
const creator$l = {
    messages: messages$k,
    meta: {
        id: "@secretlint/secretlint-rule-basicauth",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-basicauth/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$k);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                reportIfFoundBasicAuth({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$j = {
    OPENAI_TOKEN: {
        en: (props) => `found OpenAI API token: ${props.TOKEN}`,
        ja: (props) => `OpenAI API トークン: ${props.TOKEN} がみつかりました`,
    },
};
const creator$k = {
    messages: messages$j,
    meta: {
        id: "@secretlint/secretlint-rule-openai",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md",
        },
    },
    create(context) {
        const t = context.createTranslator(messages$j);
        return {
            file(source) {
                const pattern = /sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("OPENAI_TOKEN", {
                            TOKEN: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$i = {
    ANTHROPIC_API_KEY: {
        en: (props) => `found Anthropic Claude API key: ${props.KEY}`,
        ja: (props) => `Anthropic Claude API キー: ${props.KEY} がみつかりました`,
    },
};
const creator$j = {
    messages: messages$i,
    meta: {
        id: "@secretlint/secretlint-rule-anthropic",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md",
        },
    },
    create(context) {
        const t = context.createTranslator(messages$i);
        return {
            file(source) {
                // Anthropic Claude API keys patterns:
                // - sk-ant-api03-... (original format) - 13 chars prefix
                // - sk-ant-api04-... (newer format) - 13 chars prefix
                // Example format: sk-ant-api03-<93 base64url chars>AA (108 chars total)
                // Breakdown: prefix(13) + middle(93) + suffix(2) = 108 chars
                // Pattern: sk-ant-api0[3-4]- + base64-like characters (exactly 93 chars) + ending with AA
                // https://docs.anthropic.com/en/api/overview
                // https://docs.anthropic.com/en/api/admin-api/apikeys/get-api-key
                // https://docs.gitguardian.com/secrets-detection/secrets-detection-engine/detectors/specifics/claude_api_key
                const pattern = /(?<!\p{L})sk-ant-api0\d-[A-Za-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("ANTHROPIC_API_KEY", {
                            KEY: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$h = {
    GROQ_API_KEY: {
        en: (props) => `found Groq API key: ${props.KEY}`,
        ja: (props) => `Groq API キー: ${props.KEY} がみつかりました`,
    },
};
const creator$i = {
    messages: messages$h,
    meta: {
        id: "@secretlint/secretlint-rule-groq",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-groq/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$h);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        return {
            file(source) {
                // Groq API keys format:
                // - Prefix "gsk_" followed by exactly 52 alphanumeric characters
                // References:
                // - https://console.groq.com/docs/quickstart
                // - https://docs.github.com/en/code-security/secret-scanning/introduction/supported-secret-scanning-patterns
                // - https://github.com/trufflesecurity/trufflehog/blob/main/pkg/detectors/groq/groq.go
                const pattern = /(?<!\p{L})gsk_[a-zA-Z0-9]{52}(?![a-zA-Z0-9])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                    if (allowedResults.length > 0) {
                        continue;
                    }
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("GROQ_API_KEY", {
                            KEY: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$g = {
    HUGGINGFACE_USER_ACCESS_TOKEN: {
        en: (props) => `found Hugging Face User Access Token: ${props.TOKEN}`,
        ja: (props) => `Hugging Face User Access Token: ${props.TOKEN} がみつかりました`,
    },
};
const creator$h = {
    messages: messages$g,
    meta: {
        id: "@secretlint/secretlint-rule-huggingface",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-huggingface/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$g);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        return {
            file(source) {
                // Hugging Face User Access Token format:
                // - Prefix: `hf_`
                // - Body: exactly 34 alphabetic characters (a-z, A-Z)
                // References:
                // - https://huggingface.co/docs/hub/security-tokens
                // - https://github.com/gitleaks/gitleaks
                const pattern = /(?<!\p{L})hf_[a-zA-Z]{34}(?![a-zA-Z])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                    if (allowedResults.length > 0) {
                        continue;
                    }
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("HUGGINGFACE_USER_ACCESS_TOKEN", {
                            TOKEN: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$f = {
    LINEAR_API_TOKEN: {
        en: (props) => `found linear api token: ${props.ID}`,
        ja: (props) => `linear api token: ${props.ID} がみつかりました`,
    },
};
const creator$g = {
    messages: messages$f,
    meta: {
        id: "@secretlint/secretlint-rule-linear",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-linear/README.md",
        },
    },
    create(context) {
        const t = context.createTranslator(messages$f);
        return {
            file(source) {
                const pattern = /(?<!\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("LINEAR_API_TOKEN", {
                            ID: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$e = {
    NOTION_INTEGRATION_TOKEN: {
        en: (props) => `found Notion integration token: ${props.TOKEN}`,
        ja: (props) => `Notion integration トークン: ${props.TOKEN} がみつかりました`,
    },
};
function reportIfFoundToken({ source, options, context, t, }) {
    /**
     * Notion Integration Token (new format introduced September 2024).
     *
     * Structure: `ntn_` prefix + 11 digits + 35 alphanumeric characters (46 chars after prefix).
     * The legacy `secret_` prefix is intentionally NOT detected here because it is too
     * generic and prone to false positives.
     *
     * References:
     * - https://developers.notion.com/changelog (API token prefix transition)
     * - https://docs.github.com/en/code-security/secret-scanning/introduction/supported-secret-scanning-patterns
     * - https://github.com/gitleaks/gitleaks/blob/master/config/gitleaks.toml (notion-api-token)
     *
     * Note: Notion warns that the token format may change, so this pattern may need
     * to be revisited if a future format is introduced.
     */
    const NOTION_INTEGRATION_TOKEN_PATTERN = /(?<!\p{L})ntn_[0-9]{11}[A-Za-z0-9]{35}(?![A-Za-z0-9])/gu;
    const results = source.content.matchAll(NOTION_INTEGRATION_TOKEN_PATTERN);
    for (const result of results) {
        const index = result.index ?? 0;
        const match = result[0] ?? "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("NOTION_INTEGRATION_TOKEN", {
                TOKEN: match,
            }),
            range,
        });
    }
}
const creator$f = {
    messages: messages$e,
    meta: {
        id: "@secretlint/secretlint-rule-notion",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-notion/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$e);
        const normalizedOptions = {
            allows: options.allows ?? [],
        };
        return {
            file(source) {
                reportIfFoundToken({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$d = {
    PrivateKey: {
        en: (props) => `found private key: ${props.KEY}`,
        ja: (props) => `秘密鍵: ${props.KEY} がみつかりました`,
    },
};
/**
 * Regular expression to detect private keys and extract Base64 content in one pass
 * Based on https://docs.cribl.io/docs/regexesyml
 * Captures the Base64 content (group 1) between BEGIN and END markers
 *
 * Length constraint {100,10000} (heuristic):
 * - Minimum 100: Heuristically excludes short placeholders (smallest real key ECDSA-256 ≈ 288 chars)
 * - Maximum 10000: Heuristically prevents catastrophic backtracking and extremely large inputs
 *
 * Character class [A-Za-z0-9+/=\s\\]:
 * - Restricts to Base64 characters, whitespace, and backslash to prevent ReDoS attacks
 * - Backslash included to handle JSON escape sequences (\n, \r, \t)
 * - Fails fast on invalid characters, reducing backtracking complexity
 *
 * ReDoS mitigation:
 * - Uses greedy quantifier (no ?) to reduce backtracking ambiguity
 * - Simplified optional parts to minimize exponential complexity
 * - Length limit ensures bounded execution time
 */
const PEM_CONTENT_PATTERN = /-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
/**
 * Validate if the Base64 content is a real private key or a placeholder
 * Based on Base64 validation approach without decoding
 *
 * References:
 * - RFC 7468: Textual Encodings of PKIX, PKCS, and CMS Structures
 *   https://tools.ietf.org/html/rfc7468
 * - RFC 4648: The Base16, Base32, and Base64 Data Encodings
 *   https://datatracker.ietf.org/doc/html/rfc4648
 * - RFC 5208: PKCS #8: Private-Key Information Syntax v1.2
 *   https://datatracker.ietf.org/doc/html/rfc5208
 * - RFC 5958: Asymmetric Key Packages
 *   https://datatracker.ietf.org/doc/html/rfc5958
 * - RFC 3447: PKCS #1: RSA Cryptography Specifications v2.1
 *   https://datatracker.ietf.org/doc/html/rfc3447
 * - OpenSSH PROTOCOL.key
 *   https://github.com/openssh/openssh-portable/blob/master/PROTOCOL.key
 *
 * @param base64Content - The Base64-encoded key content (without PEM headers)
 * @returns true if it's likely a real private key, false if it's a placeholder
 */
function validateBase64KeyContent(base64Content) {
    // 1. Base64 format validation (RFC 4648)
    // Reject non-Base64 characters like "...", "***", "xxx"
    if (!/^[A-Za-z0-9+/]+=*$/.test(base64Content)) {
        return false;
    }
    // 2. Minimum length check (Base64 100 chars = ~75 bytes decoded)
    // Real keys are much longer: RSA-1024 ≈ 800 chars, EC-256 ≈ 120 chars
    if (base64Content.length < 100) {
        return false;
    }
    // 3. Magic byte check (in Base64)
    // ASN.1 format (PKCS#1, PKCS#8, SEC1): 0x30 (SEQUENCE) → "MI*"
    // OpenSSH format: "openssh-key-v1\0" → "b3BlbnNzaC1rZXktdjE"
    const validMagicBytes = /^(MI|b3BlbnNzaC1rZXktdjE)/;
    if (!validMagicBytes.test(base64Content)) {
        return false;
    }
    return true;
}
function reportIfFoundRawPrivateKey({ source, options, context, t, }) {
    // Use PEM_CONTENT_PATTERN to extract both full match and Base64 content in one pass
    const results = source.content.matchAll(PEM_CONTENT_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const base64Raw = result[1] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        // Remove whitespace and escaped newlines (from JSON strings)
        const base64Content = base64Raw.replace(/\s|\\n/g, "");
        // Validate if the Base64 content is a real private key
        if (!validateBase64KeyContent(base64Content)) {
            continue;
        }
        context.report({
            message: t("PrivateKey", {
                KEY: match,
            }),
            range,
        });
    }
}
const creator$e = {
    messages: messages$d,
    meta: {
        id: "@secretlint/secretlint-rule-privatekey",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-privatekey/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$d);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                reportIfFoundRawPrivateKey({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$c = {
    SENDGRID_KEY: {
        en: (props) => `found Sendgrid api key: ${props.KEY}`,
        ja: (props) => `Sendgrid APIキーが見つかりました： ${props.KEY}`,
    },
};
function reportIfFoundKey$3({ source, options, context, t, }) {
    const SENDGRID_KEY_PATTERN = /(?<!\p{L})SG\.\w{1,128}\.\w{1,128}([-_]?)\w{1,128}(?!\w)/gu;
    const results = source.content.matchAll(SENDGRID_KEY_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        if (match.length !== 69) {
            // send grid api key is 69 characters long
            continue;
        }
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("SENDGRID_KEY", {
                KEY: match,
            }),
            range,
        });
    }
}
const creator$d = {
    messages: messages$c,
    meta: {
        id: "@secretlint/secretlint-rule-sendgrid",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$c);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                reportIfFoundKey$3({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$b = {
    SHOPIFY_KEY: {
        en: (props) => `found Shopify api key: ${props.KEY}`,
        ja: (props) => `Shopify APIキーが見つかりました： ${props.KEY}`
    }
};
function reportIfFoundKey$2({ source, options, context, t }) {
    /**
     * Source: https://shopify.dev/changelog/app-secret-key-length-has-increased
     * for app secret keys
     * shpss_[a-zA-Z0-9]{32,64}
     * e.g.) shpss_QlRSJy5AXX1cILNjVatTsEIhFxuPF5ex
     *
     * Source: https://shopify.dev/changelog/length-of-the-shopify-access-token-is-increasing
     * for public apps
     * shpat_[a-zA-Z0-9]{32,64}
     * e.g.) shpat_r8TRc9ZXAvcVvcrmtr7qoVw69WeeY1ex
     *
     * for custom apps
     * shpca_[a-zA-Z0-9]{32,64}
     * e.g.) shpca_7jqbg9cupMkZRxJKXWz3v8BvS8QBa7hMdJfAex
     *
     * for legacy private apps
     * shppa_[a-zA-Z0-9]{32,64}
     * e.g.) shppa_7jqbg9cupMkZRxJKXWz3v8BvS8QBa7hMdJfAex
     */
    const SHOPIFY_KEY_PATTERN = /(?<!\p{L})(shppa|shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])/gu;
    const results = source.content.matchAll(SHOPIFY_KEY_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("SHOPIFY_KEY", {
                KEY: match
            }),
            range
        });
    }
}
const creator$c = {
    messages: messages$b,
    meta: {
        id: "@secretlint/secretlint-rule-shopify",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-shopify/README.md"
        }
    },
    create(context, options) {
        const t = context.createTranslator(messages$b);
        const normalizedOptions = {
            allows: options.allows || []
        };
        return {
            file(source) {
                reportIfFoundKey$2({ source, options: normalizedOptions, context, t });
            }
        };
    }
};

const messages$a = {
    GITHUB_TOKEN: {
        en: (props) => `found GitHub Token(${props.typeName}): ${props.KEY}`,
        ja: (props) => `GitHub Token(${props.typeName})が見つかりました： ${props.KEY}`,
    },
};
// ghp for GitHub personal access tokens
// gho for OAuth access tokens
// ghu for GitHub user-to-server tokens
// ghs for GitHub server-to-server tokens
// ghr for refresh tokens
// github_pat for fine-grained personal access tokens
const typeMap = new Map([
    ["ghp", "GitHub personal access tokens"],
    ["gho", "OAuth access tokens"],
    ["ghu", "GitHub user-to-server tokens"],
    ["ghs", "GitHub server-to-server tokens"],
    ["ghr", "refresh tokens"],
    ["github_pat", "fine-grained personal access tokens"],
]);
function reportIfFoundKey$1({ pattern, source, options, context, t, }) {
    const results = source.content.matchAll(pattern);
    for (const result of results) {
        const index = result.index || 0;
        const type = result.groups?.type;
        const typeName = typeMap.get(type);
        if (!typeName) {
            throw new Error("Unknown type:" + typeName);
        }
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("GITHUB_TOKEN", {
                KEY: match,
                typeName,
            }),
            range,
        });
    }
}
const creator$b = {
    messages: messages$a,
    meta: {
        id: "@secretlint/secretlint-rule-github",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-github/README.md",
        },
    },
    create(context, options) {
        // token length should be 40
        // https://github.blog/2021-04-05-behind-githubs-new-authentication-token-formats/
        const CLASSIC_GITHUB_TOKEN_PATTERN = /(?<!\p{L})(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])/gu;
        // fine-grained personal access tokens. FIXME: Format of the token is unclear
        // https://github.com/community/community/discussions/36441#discussioncomment-4014190
        const FINE_GRAINED_GITHUB_TOKEN_PATTERN = /(?<!\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}(?![A-Za-z0-9_])/gu;
        const patterns = [CLASSIC_GITHUB_TOKEN_PATTERN, FINE_GRAINED_GITHUB_TOKEN_PATTERN];
        const t = context.createTranslator(messages$a);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                for (const pattern of patterns) {
                    reportIfFoundKey$1({ pattern, source, options: normalizedOptions, context, t });
                }
            },
        };
    },
};

const messages$9 = {
    GITLAB_PERSONAL_ACCESS_TOKEN: {
        en: (props) => `found GitLab Personal Access Token: ${props.KEY}`,
        ja: (props) => `GitLab Personal Access Tokenが見つかりました: ${props.KEY}`,
    },
};
function reportIfFoundKey({ pattern, source, options, context, t, }) {
    const results = source.content.matchAll(pattern);
    for (const result of results) {
        const index = result.index ?? 0;
        const match = result[0] ?? "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("GITLAB_PERSONAL_ACCESS_TOKEN", {
                KEY: match,
            }),
            range,
        });
    }
}
const creator$a = {
    messages: messages$9,
    meta: {
        id: "@secretlint/secretlint-rule-gitlab",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gitlab/README.md",
        },
    },
    create(context, options) {
        // GitLab Personal Access Token
        // Prefix `glpat-` followed by 20–128 characters.
        // Standard PATs are a fixed 20 characters. Routable tokens extend up to ~38 characters with a dot-suffix.
        // - https://docs.gitlab.com/security/tokens/
        // - https://docs.github.com/en/code-security/secret-scanning/introduction/supported-secret-scanning-patterns
        const GITLAB_PERSONAL_ACCESS_TOKEN_PATTERN = /(?<!\p{L})glpat-[A-Za-z0-9_-]{20,128}(?![A-Za-z0-9_-])/gu;
        const patterns = [GITLAB_PERSONAL_ACCESS_TOKEN_PATTERN];
        const t = context.createTranslator(messages$9);
        const normalizedOptions = {
            allows: options.allows ?? [],
        };
        return {
            file(source) {
                for (const pattern of patterns) {
                    reportIfFoundKey({ pattern, source, options: normalizedOptions, context, t });
                }
            },
        };
    },
};

const messages$8 = {
    GRAFANA_CLOUD_API_TOKEN: {
        en: (props) => `found Grafana Cloud API token: ${props.TOKEN}`,
        ja: (props) => `Grafana Cloud API トークン: ${props.TOKEN} がみつかりました`,
    },
    GRAFANA_SERVICE_ACCOUNT_TOKEN: {
        en: (props) => `found Grafana Service Account token: ${props.TOKEN}`,
        ja: (props) => `Grafana Service Account トークン: ${props.TOKEN} がみつかりました`,
    },
};
function reportIfFound({ pattern, messageId, source, options, context, t, }) {
    const results = source.content.matchAll(pattern);
    for (const result of results) {
        const index = result.index ?? 0;
        const match = result[0] ?? "";
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        const range = [index, index + match.length];
        context.report({
            message: t(messageId, {
                TOKEN: match,
            }),
            range,
        });
    }
}
const creator$9 = {
    messages: messages$8,
    meta: {
        id: "@secretlint/secretlint-rule-grafana",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-grafana/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$8);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        // Grafana Cloud API token
        // Prefix: `glc_`, followed by base64-encoded JWT content.
        // Real tokens start with `glc_eyJ` (the base64 prefix of `{"`).
        // https://grafana.com/docs/grafana-cloud/account-management/authentication-and-permissions/api-keys/
        const GRAFANA_CLOUD_API_TOKEN_PATTERN = /(?<!\p{L})glc_[A-Za-z0-9+/]{32,400}={0,2}(?![A-Za-z0-9+/=])/gu;
        // Grafana Service Account token
        // Prefix: `glsa_`, followed by 32 alphanumeric characters, an
        // underscore, and an 8-character hex checksum.
        // https://grafana.com/docs/grafana/latest/administration/service-accounts/
        const GRAFANA_SERVICE_ACCOUNT_TOKEN_PATTERN = /(?<!\p{L})glsa_[A-Za-z0-9]{32}_[A-Fa-f0-9]{8}(?![A-Fa-f0-9])/gu;
        return {
            file(source) {
                reportIfFound({
                    pattern: GRAFANA_CLOUD_API_TOKEN_PATTERN,
                    messageId: "GRAFANA_CLOUD_API_TOKEN",
                    source,
                    options: normalizedOptions,
                    context,
                    t,
                });
                reportIfFound({
                    pattern: GRAFANA_SERVICE_ACCOUNT_TOKEN_PATTERN,
                    messageId: "GRAFANA_SERVICE_ACCOUNT_TOKEN",
                    source,
                    options: normalizedOptions,
                    context,
                    t,
                });
            },
        };
    },
};

const messages$7 = {
    OPS_TOKEN: {
        en: (props) => `found 1Password Service Account token: ${props.TOKEN}`,
        ja: (props) => `1Password Service Account: ${props.TOKEN} がみつかりました`,
    },
};
const is1PasswordServiceAccountToken = (base64String) => {
    try {
        const jsonString = atob(base64String.replace(/-/g, "+").replace(/_/g, "/"));
        const json = JSON.parse(jsonString);
        return typeof json === "object" && json !== null;
    }
    catch (error) {
        return false;
    }
};
const creator$8 = {
    messages: messages$7,
    meta: {
        id: "@secretlint/secretlint-rule-1password",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-1password/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$7);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        return {
            file(source) {
                // 1Password Service Account format is `ops_<base64>`
                // https://developer.1password.com/docs/service-accounts/security/
                // It will be like ops_{"email":"ejwe64qmlxhri@1passwordserviceaccounts.lcl","muk":{"alg":"A256GCM","ext":true,"k":"M8VPfIc8VEfThcMXLaKCKF8sMh5JMZsPAtu92fQNb-o","key_ops":["encrypt","decrypt"],"kty":"oct","kid":"mp"},"secretKey":"A3-C4ZJMN-PQTZTL-HGL84-G64M7-KVZRN-4ZVP6","srpX":"870d67a9e626625d9e368507804c9c32e661c57e7e558778291bf29d5a279ae1","signInAddress":"gotham.b5local.com:4000","userAuth":{"method":"SRPg-4096","alg":"PBES2g-HS256","iterations":100000,"salt":"FMRUPiyrN4Xf_8Hoh6YRXQ"}}
                // This regexp match `ops_{...}` pattern
                const pattern = /(?<!\p{L})ops_(ey[A-Za-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const base64String = match[1] ?? "";
                    if (!is1PasswordServiceAccountToken(base64String)) {
                        continue;
                    }
                    const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                    if (allowedResults.length > 0) {
                        continue;
                    }
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("OPS_TOKEN", {
                            TOKEN: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$6 = {
    MongoDBConnection: {
        en: (props) => `found MongoDB connection string: ${props.URI}`,
        ja: (props) => `MongoDB接続文字列: ${props.URI} がみつかりました`,
    },
    MySQLConnection: {
        en: (props) => `found MySQL connection string: ${props.URI}`,
        ja: (props) => `MySQL接続文字列: ${props.URI} がみつかりました`,
    },
    PostgreSQLConnection: {
        en: (props) => `found PostgreSQL connection string: ${props.URI}`,
        ja: (props) => `PostgreSQL接続文字列: ${props.URI} がみつかりました`,
    },
};
// Common placeholder patterns that should be ignored to avoid false positives
const BUILTIN_IGNORED_PATTERNS = [
    "localhost",
    "127.0.0.1",
    "example.com",
    "example.org",
    "test.com",
    "password",
    "username",
    "secret",
    "mypassword",
    "myusername",
    "root",
    "admin",
    "user",
    "pass",
    "{password}",
    "${password}",
    "{{password}}",
    "{username}",
    "${username}",
    "{{username}}",
    "YOUR_PASSWORD",
    "YOUR_USERNAME",
    "REPLACE_WITH_PASSWORD",
];
/**
 * Check if the string contains variable-like patterns that indicate it's likely a template
 */
function isVariableLikeString(str) {
    // Check for common variable patterns with length limits to prevent ReDoS
    const variablePatterns = [
        /\$\{[^}]{1,50}\}/, // ${var}
        /\{\{[^}]{1,50}\}\}/, // {{var}}
        /\{[^}]{1,50}\}/, // {var}
        /%[A-Z_]{1,30}%/, // %VAR%
        /\$[A-Z_]{1,30}/, // $VAR
        /\$\([^)]{1,50}\)/, // $(var)
    ];
    return variablePatterns.some((pattern) => pattern.test(str));
}
/**
 * Check if the password part looks like a real credential
 */
function isLikelyRealPassword(password) {
    // Skip if it's too short or too simple
    if (password.length < 4)
        return false;
    // Skip if it contains variable patterns
    if (isVariableLikeString(password))
        return false;
    // Skip if it's exactly a common placeholder (not just contains it)
    const passwordLower = password.toLowerCase();
    if (BUILTIN_IGNORED_PATTERNS.some((pattern) => passwordLower === pattern.toLowerCase())) {
        return false;
    }
    // Skip passwords that are too repetitive (same character repeated)
    if (/^(.)\1{3,}$/.test(password))
        return false; // e.g., "aaaa", "1111", "xxxx"
    return true;
}
function reportMongoDBConnectionString({ source, options, context, t, }) {
    // MongoDB URI patterns: mongodb:// and mongodb+srv://
    // Captures: mongodb://[username:password@]host[:port][/database][?options]
    // Using possessive quantifiers to prevent ReDoS
    const MONGODB_PATTERN = /mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
    const results = source.content.matchAll(MONGODB_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const username = result.groups?.username;
        const password = result.groups?.password;
        // Skip if no credentials found
        if (!username || !password)
            continue;
        // Skip if password doesn't look real
        if (!isLikelyRealPassword(password))
            continue;
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("MongoDBConnection", {
                URI: match,
            }),
            range,
        });
    }
}
function reportMySQLConnectionString({ source, options, context, t, }) {
    // MySQL URI patterns: jdbc:mysql://, mysql://, mysqlx://
    // Using possessive quantifiers to prevent ReDoS
    const MYSQL_URI_PATTERN = /(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
    const results = source.content.matchAll(MYSQL_URI_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const username = result.groups?.username;
        const password = result.groups?.password;
        // Skip if no credentials found
        if (!username || !password)
            continue;
        // Skip if password doesn't look real
        if (!isLikelyRealPassword(password))
            continue;
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("MySQLConnection", {
                URI: match,
            }),
            range,
        });
    }
}
function reportPostgreSQLConnectionString({ source, options, context, t, }) {
    // PostgreSQL URI patterns: postgresql://, postgres://
    // Using possessive quantifiers to prevent ReDoS
    const POSTGRESQL_URI_PATTERN = /postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
    const results = source.content.matchAll(POSTGRESQL_URI_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const username = result.groups?.username;
        const password = result.groups?.password;
        // Skip if no credentials found
        if (!username || !password)
            continue;
        // Skip if password doesn't look real
        if (!isLikelyRealPassword(password))
            continue;
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("PostgreSQLConnection", {
                URI: match,
            }),
            range,
        });
    }
}
const creator$7 = {
    messages: messages$6,
    meta: {
        id: "@secretlint/secretlint-rule-database-connection-string",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-database-connection-string/README.md",
        },
    },
    create(context, options) {
        const normalizedOptions = {
            allows: options.allows || [],
        };
        const t = context.createTranslator(messages$6);
        return {
            file(source) {
                reportMongoDBConnectionString({ source, options: normalizedOptions, context, t });
                reportMySQLConnectionString({ source, options: normalizedOptions, context, t });
                reportPostgreSQLConnectionString({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$5 = {
    HASHICORP_VAULT_SERVICE_TOKEN: {
        en: (props) => `found HashiCorp Vault service token: ${props.TOKEN}`,
        ja: (props) => `HashiCorp Vault service token: ${props.TOKEN} がみつかりました`,
    },
    HASHICORP_VAULT_BATCH_TOKEN: {
        en: (props) => `found HashiCorp Vault batch token: ${props.TOKEN}`,
        ja: (props) => `HashiCorp Vault batch token: ${props.TOKEN} がみつかりました`,
    },
    HASHICORP_VAULT_RECOVERY_TOKEN: {
        en: (props) => `found HashiCorp Vault recovery token: ${props.TOKEN}`,
        ja: (props) => `HashiCorp Vault recovery token: ${props.TOKEN} がみつかりました`,
    },
};
// HashiCorp Vault token formats (Vault 1.10+):
// - Service token:  `hvs.` + 90..120 [A-Za-z0-9_-]
// - Batch token:    `hvb.` + 138..300 [A-Za-z0-9_-]
// - Recovery token: `hvr.` + 90..120 [A-Za-z0-9_-]
// References:
// - https://developer.hashicorp.com/vault/docs/concepts/tokens
// - https://docs.github.com/en/code-security/secret-scanning/secret-scanning-patterns
// - https://github.com/gitleaks/gitleaks/blob/master/config/gitleaks.toml
//
// Boundaries:
// - Leading `(?<!\p{L})` prevents matching when the prefix is glued to another letter
//   (e.g. `xhvs.`), while still allowing punctuation, digits, whitespace, and line starts.
// - Trailing `(?![A-Za-z0-9_-])` anchors to the end of the token body.
const serviceTokenPattern = /(?<!\p{L})hvs\.[A-Za-z0-9_-]{90,120}(?![A-Za-z0-9_-])/gu;
const batchTokenPattern = /(?<!\p{L})hvb\.[A-Za-z0-9_-]{138,300}(?![A-Za-z0-9_-])/gu;
const recoveryTokenPattern = /(?<!\p{L})hvr\.[A-Za-z0-9_-]{90,120}(?![A-Za-z0-9_-])/gu;
const creator$6 = {
    messages: messages$5,
    meta: {
        id: "@secretlint/secretlint-rule-hashicorp-vault",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-hashicorp-vault/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$5);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        const reportMatches = (source, pattern, messageId) => {
            const matches = source.content.matchAll(pattern);
            for (const match of matches) {
                const index = match.index ?? 0;
                const matchString = match[0] ?? "";
                const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                if (allowedResults.length > 0) {
                    continue;
                }
                const range = [index, index + matchString.length];
                context.report({
                    message: t(messageId, {
                        TOKEN: matchString,
                    }),
                    range,
                });
            }
        };
        return {
            file(source) {
                reportMatches(source, serviceTokenPattern, "HASHICORP_VAULT_SERVICE_TOKEN");
                reportMatches(source, batchTokenPattern, "HASHICORP_VAULT_BATCH_TOKEN");
                reportMatches(source, recoveryTokenPattern, "HASHICORP_VAULT_RECOVERY_TOKEN");
            },
        };
    },
};

const messages$4 = {
    VERCEL_PERSONAL_ACCESS_TOKEN: {
        en: (props) => `found Vercel personal access token: ${props.ID}`,
        ja: (props) => `Vercel personal access token: ${props.ID} がみつかりました`,
    },
    VERCEL_INTEGRATION_TOKEN: {
        en: (props) => `found Vercel integration token: ${props.ID}`,
        ja: (props) => `Vercel integration token: ${props.ID} がみつかりました`,
    },
    VERCEL_APP_ACCESS_TOKEN: {
        en: (props) => `found Vercel app access token: ${props.ID}`,
        ja: (props) => `Vercel app access token: ${props.ID} がみつかりました`,
    },
    VERCEL_APP_REFRESH_TOKEN: {
        en: (props) => `found Vercel app refresh token: ${props.ID}`,
        ja: (props) => `Vercel app refresh token: ${props.ID} がみつかりました`,
    },
    VERCEL_AI_GATEWAY_API_KEY: {
        en: (props) => `found Vercel AI Gateway API key: ${props.ID}`,
        ja: (props) => `Vercel AI Gateway API key: ${props.ID} がみつかりました`,
    },
};
const prefixToMessageId = {
    vcp: "VERCEL_PERSONAL_ACCESS_TOKEN",
    vci: "VERCEL_INTEGRATION_TOKEN",
    vca: "VERCEL_APP_ACCESS_TOKEN",
    vcr: "VERCEL_APP_REFRESH_TOKEN",
    vck: "VERCEL_AI_GATEWAY_API_KEY",
};
const creator$5 = {
    messages: messages$4,
    meta: {
        id: "@secretlint/secretlint-rule-vercel",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-vercel/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$4);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        return {
            file(source) {
                const pattern = /(?<!\p{L})(?<prefix>vcp|vci|vca|vcr|vck)_[A-Za-z0-9]{20,60}(?![A-Za-z0-9])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const prefix = match.groups?.prefix;
                    const messageId = prefixToMessageId[prefix];
                    const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                    if (allowedResults.length > 0) {
                        continue;
                    }
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t(messageId, {
                            ID: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$3 = {
    DATABRICKS_PERSONAL_ACCESS_TOKEN: {
        en: (props) => `found Databricks personal access token: ${props.ID}`,
        ja: (props) => `Databricks personal access token: ${props.ID} がみつかりました`,
    },
};
const creator$4 = {
    messages: messages$3,
    meta: {
        id: "@secretlint/secretlint-rule-databricks",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-databricks/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$3);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        return {
            file(source) {
                // Databricks personal access tokens:
                // - Prefix: `dapi`
                // - Body: 32 hexadecimal characters (Databricks issues lowercase,
                //   but match case-insensitively to be lenient)
                // - Optional suffix: `-<single digit>`
                // Reference:
                // - https://docs.databricks.com/aws/en/dev-tools/auth/pat
                // - https://docs.github.com/en/code-security/secret-scanning/secret-scanning-patterns
                const pattern = /(?<!\p{L})dapi[A-Fa-f0-9]{32}(?:-[0-9])?(?![A-Fa-f0-9])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                    if (allowedResults.length > 0) {
                        continue;
                    }
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("DATABRICKS_PERSONAL_ACCESS_TOKEN", {
                            ID: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const messages$2 = {
    DOCKER_PERSONAL_ACCESS_TOKEN: {
        en: (props) => `found Docker Personal Access Token: ${props.TOKEN}`,
        ja: (props) => `Docker Personal Access Token: ${props.TOKEN} がみつかりました`,
    },
};
function reportIfFoundDockerPAT({ source, options, context, t, }) {
    // Docker Personal Access Token
    // Prefix: dckr_pat_ followed by exactly 27 alphanumeric, underscore, or hyphen characters
    // Reference: https://docs.docker.com/security/access-tokens/
    // Reference: https://github.com/trufflesecurity/trufflehog/blob/main/pkg/detectors/dockerhub/v2/dockerhub.go
    const DOCKER_PAT_PATTERN = /(?<!\p{L})dckr_pat_[a-zA-Z0-9_-]{27}(?![a-zA-Z0-9_-])/gu;
    const results = source.content.matchAll(DOCKER_PAT_PATTERN);
    for (const result of results) {
        const index = result.index || 0;
        const match = result[0] || "";
        const range = [index, index + match.length];
        const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
        if (allowedResults.length > 0) {
            continue;
        }
        context.report({
            message: t("DOCKER_PERSONAL_ACCESS_TOKEN", {
                TOKEN: match,
            }),
            range,
        });
    }
}
const creator$3 = {
    messages: messages$2,
    meta: {
        id: "@secretlint/secretlint-rule-docker",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-docker/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$2);
        const normalizedOptions = {
            allows: options.allows || [],
        };
        return {
            file(source) {
                reportIfFoundDockerPAT({ source, options: normalizedOptions, context, t });
            },
        };
    },
};

const messages$1 = {
    FIGMA_PERSONAL_ACCESS_TOKEN: {
        en: (props) => `found Figma Personal Access Token: ${props.ID}`,
        ja: (props) => `Figma Personal Access Token: ${props.ID} がみつかりました`,
    },
};
const creator$2 = {
    messages: messages$1,
    meta: {
        id: "@secretlint/secretlint-rule-figma",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-figma/README.md",
        },
    },
    create(context, options) {
        const t = context.createTranslator(messages$1);
        const normalizedOptions = {
            allows: options?.allows ?? [],
        };
        return {
            file(source) {
                // Figma Personal Access Token
                // Format: `figd_` prefix followed by 40-200 characters of [A-Za-z0-9_-]
                // Reference: https://docs.github.com/en/code-security/secret-scanning/introduction/supported-secret-scanning-patterns
                const pattern = /(?<!\p{L})figd_[A-Za-z0-9_-]{40,200}(?![A-Za-z0-9_-])/gu;
                const matches = source.content.matchAll(pattern);
                for (const match of matches) {
                    const index = match.index ?? 0;
                    const matchString = match[0] ?? "";
                    const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
                    if (allowedResults.length > 0) {
                        continue;
                    }
                    const range = [index, index + matchString.length];
                    context.report({
                        message: t("FIGMA_PERSONAL_ACCESS_TOKEN", {
                            ID: matchString,
                        }),
                        range,
                    });
                }
            },
        };
    },
};

const HTML_COMMENT_REGEXP = /(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g;
const parseComments = (source) => {
    const matches = source.content.matchAll(HTML_COMMENT_REGEXP);
    return Array.from(matches).map((match) => {
        const type = match.groups?.type;
        const index = match.index;
        if (type === "secretlint-disable-line") {
            return {
                type: type,
                options: parseComment(match.groups?.options),
                line: source.indexToPosition(index).line
            };
        }
        if (type === "secretlint-disable-next-line") {
            return {
                type: type,
                options: parseComment(match.groups?.options),
                line: source.indexToPosition(index).line + 1
            };
        }
        return {
            type: type,
            options: parseComment(match.groups?.options),
            index: index
        };
    });
};
/**
 * Parses a config of values separated by comma.
 *
 * secretlint-disable a,b,c => ["a", "b", "c"]
 * secretlint-disable -- comment　=> []
 */
function parseComment(options) {
    if (!options) {
        return [];
    }
    const commentStart = options.indexOf("--");
    const ruleIdString = commentStart === -1 ? options : options.slice(0, commentStart);
    return (ruleIdString
        .split(/,/)
        .map((arg) => arg.trim())
        .filter((arg) => arg !== "") ?? []);
}

class CommentState {
    source;
    reportingConfig;
    endIndex;
    constructor(source) {
        this.source = source;
        this.reportingConfig = [];
        this.endIndex = source.content.length;
    }
    getIgnoringMessages() {
        const isFilledMessage = (message) => {
            return message.startIndex !== null && message.endIndex !== null && message.ruleId !== null;
        };
        return this.reportingConfig
            .map((reporting) => {
            if (reporting.endIndex === null) {
                // [start, ?= document-end]
                // filled with document's end
                reporting.endIndex = this.endIndex;
            }
            return reporting;
        })
            .filter(isFilledMessage);
    }
    disableLine(lineNumber, rulesToDisable) {
        const reportingConfig = this.reportingConfig;
        const range = this.source.locationToRange({
            start: {
                line: lineNumber,
                column: 0
            },
            end: {
                line: lineNumber + 1,
                column: 0
            }
        });
        if (rulesToDisable.length) {
            rulesToDisable.forEach((ruleId) => {
                reportingConfig.push({
                    startIndex: range[0],
                    endIndex: range[1] - 1,
                    ruleId: ruleId
                });
            });
        }
        else {
            reportingConfig.push({
                startIndex: range[0],
                endIndex: range[1] - 1,
                ruleId: "*"
            });
        }
    }
    /**
     * Add data to reporting configuration to disable reporting for list of rules
     * starting from start location
     * @returns {void}
     */
    disableReporting(startIndex, rulesToDisable) {
        const reportingConfig = this.reportingConfig;
        if (rulesToDisable.length) {
            rulesToDisable.forEach(function (ruleId) {
                reportingConfig.push({
                    startIndex: startIndex,
                    endIndex: null,
                    ruleId: ruleId
                });
            });
        }
        else {
            reportingConfig.push({
                startIndex: startIndex,
                endIndex: null,
                ruleId: "*"
            });
        }
    }
    /**
     * Add data to reporting configuration to enable reporting for list of rules
     * starting from start location
     */
    enableReporting(endIndex, rulesToEnable) {
        const reportingConfig = this.reportingConfig;
        if (rulesToEnable.length) {
            rulesToEnable.forEach(function (ruleId) {
                for (let i = reportingConfig.length - 1; i >= 0; i--) {
                    if (!reportingConfig[i].endIndex && reportingConfig[i].ruleId === ruleId) {
                        reportingConfig[i].endIndex = endIndex;
                        break;
                    }
                }
            });
        }
        else {
            // find all previous disabled locations if they was started as list of rules
            let prevStart;
            for (let i = reportingConfig.length - 1; i >= 0; i--) {
                if (prevStart && prevStart !== reportingConfig[i].startIndex) {
                    break;
                }
                if (!reportingConfig[i].endIndex) {
                    reportingConfig[i].endIndex = endIndex;
                    prevStart = reportingConfig[i].startIndex;
                }
            }
        }
    }
}

const messages = {
    IGNORE_MESSAGE: {
        en: () => `disable by secretlint-disable comment`
    }
};
const creator$1 = {
    messages,
    meta: {
        id: "@secretlint/secretlint-rule-filter-comments",
        recommended: true,
        type: "scanner",
        supportedContentTypes: ["text"],
        docs: {
            url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md"
        }
    },
    create(context) {
        const t = context.createTranslator(messages);
        return {
            file(source) {
                const state = new CommentState(source);
                const comments = parseComments(source);
                for (const comment of comments) {
                    if (comment.type === "secretlint-disable") {
                        state.disableReporting(comment.index, comment.options);
                    }
                    else if (comment.type === "secretlint-enable") {
                        state.enableReporting(comment.index, comment.options);
                    }
                    else if (comment.type === "secretlint-disable-line") {
                        state.disableLine(comment.line, comment.options);
                    }
                    else if (comment.type === "secretlint-disable-next-line") {
                        state.disableLine(comment.line, comment.options);
                    }
                }
                state.getIgnoringMessages().forEach((message) => {
                    context.ignore({
                        message: t("IGNORE_MESSAGE"),
                        range: [message.startIndex, message.endIndex],
                        targetRuleId: message.ruleId
                    });
                });
            }
        };
    }
};

const rules = [
    creator$p,
    creator$o,
    creator$e,
    creator$n,
    creator$l,
    creator$m,
    creator$d,
    creator$c,
    creator$b,
    creator$a,
    creator$9,
    creator$k,
    creator$j,
    creator$i,
    creator$h,
    creator$g,
    creator$f,
    creator$8,
    creator$7,
    creator$6,
    creator$5,
    creator$4,
    creator$3,
    creator$2,
    creator$1,
];
const creator = {
    meta: {
        id: "@secretlint/secretlint-rule-preset-recommend",
        recommended: true,
        type: "preset",
    },
    rules,
    create(context, _options) {
        rules.forEach((rule) => {
            context.registerRule(rule);
        });
    },
};


//# sourceMappingURL=index.js.map

;// CONCATENATED MODULE: ./.build/steps/verify/scan/needles.js
// Finds any number of byte strings in one pass. It reads a sample at every few places, and compares in full only where
// the sample is a needle's.
const hashAt = (view, at, factor) => Math.imul(view.getInt32(at, true), factor);
const slotOf = (hash) => hash >>> 14;
const isBreak = (byte) => byte === 10 || byte === 13;
const isHit = (view, at, slots, factor) => slots[slotOf(hashAt(view, at, factor))] ?? 0;
/** Every byte passes through here. Four samples at once, with one branch, take about half as long as one by one. */
function skipMisses(view, from, stride, slots, factor) {
    let at = from;
    for (const last = view.byteLength - 4 - 3 * stride; at <= last; at += 4 * stride) {
        const early = isHit(view, at, slots, factor) | isHit(view, at + stride, slots, factor);
        const late = isHit(view, at + 2 * stride, slots, factor) | isHit(view, at + 3 * stride, slots, factor);
        if (early | late)
            break;
    }
    return at;
}
/** Further line breaks are passed over, since `base64` wraps its output. */
function runsOn(data, from, needle, offset, step) {
    for (let at = from, index = offset; index >= 0 && index < needle.length; at += step) {
        if (data[at] === needle[index])
            index += step;
        else if (!isBreak(data[at]))
            return false;
    }
    return true;
}
class Needles {
    width;
    stride;
    slots = new Uint8Array(slotOf(-1) + 1);
    anchors = new Map();
    /** A multiplicative hash. Shifted, it drops the fourth byte. */
    factor;
    constructor(width, stride) {
        this.width = width;
        this.stride = stride;
        this.factor = 0x9e3779b1 << (8 * (4 - width));
    }
    /** A needle is sure to be met once it has been added at `stride` offsets in a row. */
    add(needle, offset, tag) {
        const hash = Math.imul(needle.readIntLE(offset, this.width), this.factor);
        this.slots[slotOf(hash)] = 1;
        this.anchors.set(hash, [...(this.anchors.get(hash) ?? []), { needle, offset, tag }]);
    }
    search(data, found) {
        const { slots, factor, stride } = this;
        const view = new DataView(data.buffer, data.byteOffset, data.length);
        for (let at = 0; (at = skipMisses(view, at, stride, slots, factor)) <= data.length - 4;) {
            for (const end = Math.min(at + 4 * stride, data.length - 3); at < end; at += stride) {
                if (!isHit(view, at, slots, factor))
                    continue;
                for (const { needle, offset, tag } of this.anchors.get(hashAt(view, at, factor)) ?? [])
                    if (runsOn(data, at, needle, offset, 1) && runsOn(data, at, needle, offset, -1))
                        found(tag, at);
            }
        }
    }
}

;// CONCATENATED MODULE: ./.build/steps/verify/scan/shapes.js
// Private keys and well-known tokens, by secretlint's rules. To run each rule over all bytes would be too slow, so one
// pass finds the places where a rule could match. secretlint's engine is left out: it keeps a profile of each call,
// which makes a large scan several times slower (docs/benchmarks.md).



const joined = (...parts) => parts.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)));
/** By rule: what it finds, and texts of which each of its matches contains one. */
const shapes_SHAPES = {
    privatekey: ['a private key', 'PRIVATE KEY'],
    aws: [
        'an AWS secret access key',
        ...joined(['SECRET', 'secret', 'Secret'], ['_', ''], ['ACC', 'acc', 'Acc']),
    ],
    npm: ['an npm token', 'npm_', '_authToken=', 'x-oauth-basic'],
    slack: ['a Slack token or webhook', 'xoxb-', 'xoxp-', 'xoxa-', 'xoxo-', 'xoxr-', 'xapp-', '.slack.com/'],
    openai: ['an OpenAI key', 'T3BlbkFJ'],
    anthropic: ['an Anthropic key', 'sk-ant-api'],
    groq: ['a Groq key', 'gsk_'],
    huggingface: ['a Hugging Face token', 'hf_'],
    linear: ['a Linear key', 'lin_api_'],
    notion: ['a Notion token', 'ntn_'],
    sendgrid: ['a SendGrid key', 'SG.'],
    shopify: ['a Shopify token', 'shppa_', 'shpca_', 'shpat_', 'shpss_'],
    github: ['a GitHub token', 'ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_'],
    gitlab: ['a GitLab token', 'glpat-'],
    grafana: ['a Grafana token', 'glc_', 'glsa_'],
    '1password': ['a 1Password token', 'ops_ey'],
    'hashicorp-vault': ['a Vault token', 'hvs.', 'hvb.', 'hvr.'],
    vercel: ['a Vercel token', 'vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'],
    databricks: ['a Databricks token', 'dapi'],
    docker: ['a Docker token', 'dckr_pat_'],
    figma: ['a Figma token', 'figd_'],
};
/** What the rules miss: PGP, P-256, Ed25519 and encrypted keys, and an app's token in its form ghs_APPID_JWT. */
const ALSO = {
    privatekey: /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|[\w-]{1,20}: [^\n\\]{0,200}(?=[\n\\]))*[A-Za-z\d+/]{60}/g,
    github: /ghs_[A-Za-z\d]{1,40}_eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{20,}/g,
};
/** A short or a whole word with a number, or several words in camel case. Random letters seldom have the vowels. */
const isWords = (part) => /^[a-z\d]{0,4}$/.test(part) ||
    (/^([A-Z]+|[a-z]*([A-Z][a-z]{2,})*)\d*$/.test(part) && !/[^aeiouxy\d]{5}/i.test(part));
/** A row of one character, or nothing but words, as in a CSS class. In base64 a row of `A` is real. */
const isPlaceholder = (match) => /([a-zB-Z\d])\1{11}/.test(match) || match.split(/[^a-z\d]+/i).every(isWords);
const BEFORE = 512;
/** No token is longer. The rules are slow, so only the one for keys reads as far as REACH. */
const TOKEN_REACH = 4096;
// Three bytes are sampled at every other place, so a hint is met at one of two offsets in a row.
const hints = new Needles(3, 2);
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
for (const [name, [label, ...texts]] of Object.entries(shapes_SHAPES)) {
    for (const text of texts) {
        // Small letters are the commonest in code, so the samples are from where they first end.
        const offset = Math.max(0, Math.min(text.search(/[a-z][^a-z]/), text.length - 4));
        hints.add(Buffer.from(text), offset, { name, label });
        for (const longer of text.length > 3 ? [text] : joined([text], ASCII))
            hints.add(Buffer.from(longer), offset + 1, { name, label });
    }
}
function shapes_matches(name, near, filePath) {
    const rule = rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`);
    if (!rule)
        throw new Error(`secretlint has no rule ${name}`);
    // In a binary, the byte before a token may be a letter in Latin-1, which a rule would take for part of a word.
    const content = near.toString('latin1').replace(/[\x80-\xff]+/g, ' ');
    const found = [...((ALSO[name] && content.match(ALSO[name])) ?? [])];
    const report = ({ range }) => found.push(content.slice(...range));
    rule.create({ createTranslator: () => () => '', report }, {}).file({ content, filePath });
    return !found.every(isPlaceholder);
}
/** Adds the labels of the shapes in `data` to `found`. */
function findShapes(data, path, found) {
    const checkedTo = new Map();
    hints.search(data, ({ name, label }, at) => {
        if (found.has(label) || at < (checkedTo.get(name) ?? 0))
            return;
        const reach = name === 'privatekey' ? REACH : TOKEN_REACH;
        checkedTo.set(name, at + reach);
        if (shapes_matches(name, data.subarray(Math.max(0, at - BEFORE), at + 2 * reach), path))
            found.add(label);
    });
}

;// CONCATENATED MODULE: ./.build/steps/verify/scan/scanner.js
// Reads one file, and all that is packed in it, in bounded memory.








const MAX_LAYERS = 8;
const MAX_RATIO = 100;
const [ALWAYS_ALLOWED, NEVER_ALLOWED] = [256 << 20, 16 * 2 ** 30];
/** What an entry of a zip counts for at the least, so that countless empty ones reach the limit too. */
const ENTRY_BYTES = 4096;
class PastLimit extends Error {
}
function deeper({ path, name, layers }) {
    if (layers >= MAX_LAYERS)
        throw new PastLimit(`its archives are nested more than ${MAX_LAYERS} deep`);
    return { path, name: name.replace(/\.\w+$/, ''), layers: layers + 1 };
}
class Scanner {
    tools;
    sightings = [];
    unpacked = 0;
    limit;
    constructor(tools, size) {
        this.tools = tools;
        this.limit = Math.min(NEVER_ALLOWED, Math.max(ALWAYS_ALLOWED, MAX_RATIO * size));
    }
    charge(bytes) {
        if ((this.unpacked += bytes) <= this.limit)
            return;
        throw new PastLimit(`it unpacks to more than ${Math.floor(this.limit / 2 ** 20)} MiB`);
    }
    async *charged(bytes) {
        for await (const piece of bytes) {
            this.charge(piece.length);
            yield piece;
        }
    }
    failed({ path, layers }, error) {
        if (error instanceof PastLimit && layers > 0)
            throw error;
        if (this.sightings.at(-1)?.type === 'unopened' && this.sightings.at(-1)?.path === path)
            return;
        const type = error instanceof PastLimit ? 'limit' : 'unopened';
        this.sightings.push({ path, type, what: errors_messageOf(error) });
    }
    async members({ path, layers }, members) {
        for await (const { name, bytes, claims } of members) {
            const inner = { path: `${path}!/${name.replace(/^(\.?\/)+/, '')}`, name, layers };
            if (claims !== undefined)
                this.charge(Math.max(claims, ENTRY_BYTES));
            try {
                await this.read(inner, bytes);
            }
            catch (error) {
                this.failed(inner, error);
            }
        }
    }
    async unpack(place, format, bytes) {
        const decompress = DECOMPRESSORS[format];
        const list = ARCHIVES[format];
        if (decompress)
            return this.read(deeper(place), this.charged(decompress(bytes)));
        if (list)
            return this.members(deeper(place), list(bytes));
        throw new Error(`it is packed as ${format}`);
    }
    /** Opens what shows only once the whole has been read: a zip, and an archive behind a script. */
    async reopen(place, file, zip, script) {
        if (script?.hasUnknownPayload)
            throw new Error('it has data of an unknown kind behind its script');
        const start = script?.payloadAt ?? Infinity;
        // A zip behind a script may count its offsets from the start of the whole file.
        if (zip !== undefined && (start === Infinity || script?.isPayloadZip))
            await this.members(deeper(place), zipMembers(file(), zip));
        else if (start < Infinity)
            await this.read(deeper(place), (0,external_node_fs_.createReadStream)(file(), { start }));
    }
    /** Reads `bytes` to their end. An archive's own bytes are searched too, for values in names, comments and padding. */
    async read(place, bytes, file) {
        const { path, layers } = place;
        const source = bytes[Symbol.asyncIterator]();
        const [values, shapes] = [new Set(), new Set()];
        const before = this.sightings.length;
        let [isArchive, script, copy] = [];
        const blocks = new Blocks((block, offset) => {
            this.tools.findValues(block, values);
            if (!isArchive)
                findShapes(block, path, shapes);
            script?.search(block, offset);
        });
        const keep = (piece) => {
            blocks.add(piece);
            copy?.add(piece);
        };
        // Chained, so that a failure which an unpacker met first is met again by the loop that reads the rest.
        let last;
        const pull = async () => (await (last = last?.then(() => source.next()) ?? source.next())).value;
        const next = async () => {
            const piece = await pull();
            if (piece)
                keep(piece);
            return piece;
        };
        try {
            let head = Buffer.alloc(0);
            for (let piece; head.length < HEAD_BYTES && (piece = await pull());)
                head = head.length ? Buffer.concat([head, piece]) : piece;
            const format = formatOf(head, place.name);
            const isStream = format !== undefined && format !== 'zip';
            isArchive = isStream ? format in ARCHIVES || format in DECOMPRESSORS : format === 'zip';
            script = formats_Script.of(head);
            const most = isArchive || script ? Infinity : ALWAYS_ALLOWED;
            if (!file && !isStream)
                copy = new Copy(`${this.tools.scratch}/copy-${layers}`, most);
            keep(head);
            let failure;
            if (isStream) {
                const all = (async function* () {
                    for (let piece = head; piece; piece = await next())
                        yield piece;
                })();
                failure = await this.unpack(place, format, all).catch((error) => error);
            }
            // At the top the file is still read to its end, for its digest.
            if (failure instanceof PastLimit && layers > 0)
                throw failure;
            try {
                while (await next())
                    ;
            }
            finally {
                blocks.flush();
            }
            if (!isStream) {
                const zip = format ? Infinity : zipLength(blocks.last);
                const whole = () => file ?? copy?.save() ?? '';
                failure = await this.reopen(place, whole, zip, script).catch((error) => error);
            }
            if (failure)
                this.failed(place, failure);
        }
        finally {
            copy?.remove();
            const inside = new Set(this.sightings.slice(before).map(({ what }) => what));
            for (const what of values)
                if (!inside.has(what))
                    this.sightings.push({ path, type: 'value', what });
            for (const what of shapes)
                this.sightings.push({ path, type: 'shape', what });
        }
        spare.push(blocks.buffer);
    }
}
async function scanFile(file, path, tools) {
    const descriptor = (0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
    try {
        const stat = (0,external_node_fs_.fstatSync)(descriptor);
        const digest = (0,external_node_crypto_namespaceObject.createHash)('sha256');
        let size = 0;
        async function* pieces() {
            for (let reused;;) {
                const piece = reused ?? Buffer.allocUnsafe(Math.min(BLOCK, Math.max(stat.size - size, HEAD_BYTES)));
                const length = (0,external_node_fs_.readSync)(descriptor, piece);
                if (length === 0)
                    return;
                // Only an unpacker holds on to a piece.
                if (size === 0 && length === BLOCK && !formatOf(piece, path))
                    reused = piece;
                size += length;
                digest.update(piece.subarray(0, length));
                yield piece.subarray(0, length);
                // Lets the runner's signals in.
                if (length === BLOCK)
                    await (0,promises_namespaceObject.setImmediate)();
            }
        }
        const scanner = new Scanner(tools, stat.size);
        await scanner.read({ path, name: path, layers: 0 }, pieces(), file);
        return { sha256: digest.digest('hex'), size, sightings: scanner.sightings };
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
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







const FLAGS = O_PATH | external_node_fs_.constants.O_DIRECTORY | external_node_fs_.constants.O_NOFOLLOW;
const NOT_ASCII = /[\x80-\xff]/;
const folder_nameOf = (text) => Buffer.from(text).toString('latin1');
const folder_textOf = (name) => bytesOf(name).toString();
const folder_isText = (name) => folder_nameOf(folder_textOf(name)) === name;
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
        if (!pinned && !fs.lstatSync(via).isDirectory())
            throw Object.assign(new Error(`${folder_textOf(path)} is not a folder`), { code: 'ENOTDIR' });
        this.descriptor = pinned ? fs.openSync(via, FLAGS) : undefined;
        this.handle = this.descriptor === undefined ? path : `/proc/self/fd/${this.descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        return new Folder(folder_nameOf(path), path, isLinux && fs.existsSync('/proc/self/fd'));
    }
    pathOf(name) {
        return this.path.endsWith(sep) ? this.path + name : this.path + sep + name;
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
            fs.closeSync(this.descriptor);
    }
    list() {
        return fs.readdirSync(bytesOf(this.handle), 'latin1');
    }
    /** Undefined when it is missing or out of reach. */
    entry(name) {
        return tryTo(() => fs.lstatSync(this.at(name), { throwIfNoEntry: false }));
    }
    /** Whether an entry is a folder of some ten thousand names or more, which is slow even to list. */
    isHuge(name) {
        return (this.entry(name)?.size ?? 0) > 256 * 1024;
    }
    stat() {
        return this.descriptor === undefined ? fs.lstatSync(bytesOf(this.path)) : fs.fstatSync(this.descriptor);
    }
    chmod(mode) {
        fs.chmodSync(bytesOf(this.handle), mode);
    }
    /** Differs across a mount point. A bind mount shares its device number, so Linux's mount id comes first. */
    mount() {
        const info = this.descriptor === undefined ? '' : fs.readFileSync(`/proc/self/fdinfo/${this.descriptor}`, 'utf8');
        return /^mnt_id:.*/m.exec(info)?.[0] ?? `device ${this.stat().dev}`;
    }
}
const unsafePath = (seen) => refusal(seen, 'wipe-unsafe-path');
function realPathOf(path) {
    return tryTo(() => path && fs.realpathSync(path)) ?? path;
}
/** Opens `steps` below `top`, which it closes. Undefined when one of them is missing. */
function folder_descend(top, steps, followRootsLinks = false) {
    const [step, ...rest] = steps;
    if (step === undefined)
        return top;
    return top.within(() => {
        const name = folder_nameOf(step);
        const path = folder_textOf(top.pathOf(name));
        try {
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top.stat())) {
                const target = resolve(folder_textOf(top.path), fs.readlinkSync(top.at(name)));
                return folder_descend(Folder.open('/'), [...target.split('/').filter(Boolean), ...rest]);
            }
            return folder_descend(top.open(name), rest, followRootsLinks);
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
function folder_openConfigured(path, what, uid) {
    if (!isAbsolute(path))
        throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
    // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
    const strict = isRoot() && uid !== 0;
    const full = strict ? resolve(path) : realPathOf(resolve(path));
    const { root } = parse(full);
    if (full === root)
        throw unsafePath(`The ${what} is ${root}, the top of the file system.`);
    const folder = folder_descend(Folder.open(root), stepsBelow(root, full) ?? [], strict);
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
    const top = folder_openConfigured(bounds[place], PLACES[place], bounds.uid);
    return top && folder_descend(top, steps);
}

;// CONCATENATED MODULE: ./.build/host/credential-files.js
// Finds the credential files in a HOME without following a link, and reads the logins in them.










const credential_files_MAX_BYTES = 1024 * 1024;
const NO_KEY = /^(authorized_keys|known_hosts|config$)/;
const PRIVATE_KEY = /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/;
/** Undefined for what is no plain file, is too large or may not be read. */
function read(path) {
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = external_node_fs_.constants;
    const contentsOf = (descriptor) => {
        const stat = external_node_fs_.fstatSync(descriptor);
        return stat.isFile() && stat.size <= credential_files_MAX_BYTES ? { bytes: external_node_fs_.readFileSync(descriptor), stat } : undefined;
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
            const entry = fs.lstatSync(parent.at(name), { throwIfNoEntry: false });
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
    tryTo(() => openConfigured(home, 'HOME', uid)?.within((folder) => visitCredentials(folder, visit)));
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
    const path = errors_tryTo(() => external_node_fs_.realpathSync(given));
    const stat = path && errors_tryTo(() => external_node_fs_.statSync(path));
    // It is missing, or out of this user's reach.
    if (!stat)
        return [];
    if (stat.isFile())
        return [{ path, stat, bytes: read(path)?.bytes, location }];
    const names = stat.isDirectory() && depth > 0 ? errors_tryTo(() => external_node_fs_.readdirSync(path)) : [];
    return names?.flatMap((name) => loginFilesAt((0,external_node_path_.join)(path, name), location, depth - 1)) ?? [];
}
/** The files that the `credentials` wipe knows, whether they hold a login or not. */
function loginFilesUnder(home) {
    const keys = loginFilesAt((0,external_node_path_.join)(home, '.ssh'), { logins: WHOLE_FILE }, 1);
    return [
        ...credential_locations_CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt((0,external_node_path_.join)(home, location.path), location)),
        ...keys.filter(({ bytes }) => isPrivateKey(bytes)),
    ];
}
const loginsOf = ({ bytes, location }) => bytes ? loginsIn(bytes.toString(encodingOf(bytes)), location) : [];
const loginsAt = (path) => loginFilesAt(path, {}, 0).flatMap(loginsOf);
/** Each login in those files. The values must never be printed or stored. */
function loginsUnder(home) {
    return loginFilesUnder(home).flatMap((file) => {
        const path = (0,external_node_path_.join)(home, file.location.path ?? `.ssh/${(0,external_node_path_.basename)(file.path)}`);
        return loginsOf(file).map((value) => ({ path, value }));
    });
}

;// CONCATENATED MODULE: ./.build/steps/verify/scan/secrets.js
// The job's own secrets, by value. Only their labels are ever printed.





/** Anything shorter turns up by chance. */
const MIN_LENGTH = 8;
/** Any eight bytes in a row then contain a sample of four. */
const STRIDE = MIN_LENGTH - 3;
const MAX_VALUE_BYTES = 8192;
/** A switch, or a row of X as actions/setup-node leaves in NODE_AUTH_TOKEN. */
const NO_VALUE = /^([x*-]*|true|false|yes|no|on|off|[01])$/i;
/** Published defaults, which are in many an honest file. */
const DEFAULTS = /^(password|postgres|changeme|changeit)$/i;
const isSearchable = ({ value }) => value.length >= MIN_LENGTH && !DEFAULTS.test(value);
function inVariables(env) {
    const byValue = new Set(secretNames(env));
    return Object.entries(env).flatMap(([name, text = '']) => {
        const label = `the secret in the variable ${name}`;
        const value = text.trim();
        const labelled = (logins) => logins.map((login) => ({ label, value: login }));
        // Nobody called this one a secret, so a plain word is taken for a test database's password.
        if (!hasSecretName(name) && !byValue.has(name))
            return labelled(urlLogins(value).filter((login) => !/^[A-Z]?[a-z]{1,15}$/.test(login)));
        // As GOOGLE_APPLICATION_CREDENTIALS does, it may name the file that holds the secret.
        const file = (0,external_node_path_.resolve)(env.GITHUB_WORKSPACE ?? '', value.replace(/^~(?=\/)/, () => env.HOME ?? ''));
        if (/[./\\]/.test(value) && (0,external_node_fs_.existsSync)(file))
            return labelled(loginsAt(file));
        return [{ label, value, isNamed: true }, ...labelled(loginsIn(value))];
    });
}
/** `known` are the tokens of the job and the runner. The first label of a value counts. */
function jobSecrets(known, env, homes) {
    const inHomes = [...new Set(homes)].flatMap((home) => loginsUnder(home).map(({ path, value }) => ({
        label: `a credential from ~/${(0,external_node_path_.relative)(home, path)}`,
        value,
    })));
    const all = [...known, ...inVariables(env), ...inHomes].filter(({ value }) => !NO_VALUE.test(value));
    return [...new Map(all.toReversed().map((secret) => [secret.value, secret])).values()];
}
const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, '0');
/** The value as it is, and as the usual encoders of JSON and URLs write it. They differ in what they escape. */
function spellings(value) {
    const quoted = (text) => JSON.stringify(text).slice(1, -1);
    const json = [/[^ -~]/g, /[<>&]/g, /[<>&=']/g, /[^ -~]|[<>&'+`]/g, /(?!)/g]
        .map((escaped) => quoted(value).replace(escaped, (one) => `\\u${hex(one, 4)}`))
        .flatMap((text) => [
        text,
        text.replaceAll('/', '\\/'),
        text.replace(/(?<=\\u)\w{4}/g, (code) => code.toUpperCase()),
    ]);
    const strict = encodeURIComponent(value).replace(/[!'()*]/g, (one) => `%${hex(one, 2).toUpperCase()}`);
    const form = new URLSearchParams({ _: value }).toString().slice(2);
    const url = [
        encodeURI(value),
        encodeURIComponent(value),
        form,
        strict,
        strict.replaceAll('%2F', '/'),
        strict.replaceAll('%20', '+'),
    ];
    const lower = url.map((text) => text.replace(/%../g, (code) => code.toLowerCase()));
    return [...new Set([value, ...json, quoted(quoted(value)), ...url, ...lower])];
}
/** At each of the three offsets, the characters that do not depend on the bytes around the value. */
function encodings(value) {
    return [0, 1, 2].flatMap((lead) => ['base64', 'base64url'].map((alphabet) => Buffer.concat([Buffer.alloc(lead), value])
        .toString(alphabet)
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + value.length) * 4) / 3))));
}
function needlesFor(value) {
    const bytes = Buffer.from(value);
    const wide = Buffer.from(value, 'utf16le');
    const texts = [...spellings(value), value.replace(/[\r\n]/g, ''), ...encodings(bytes)];
    // Latin-1 gives back the bytes of a key file that is no text.
    const all = [
        ...texts.map((text) => Buffer.from(text)),
        Buffer.from(value, 'latin1'),
        wide,
        Buffer.from(wide).swap16(),
    ];
    return [...new Set(all.map((form) => form.toString('latin1', 0, MAX_VALUE_BYTES)))].map((form) => Buffer.from(form, 'latin1'));
}
/** Gives a function that adds the labels of the secrets in `data` to `found`. */
function valueFinder(secrets) {
    const needles = new Needles(4, STRIDE);
    for (const { label, value } of secrets) {
        for (const needle of needlesFor(value)) {
            // Tokens begin alike, so the samples are from the end. They span two runs, of which a line break splits only one.
            const end = needle.length - 4;
            for (let offset = end; offset >= 0 && offset > end - MIN_LENGTH - STRIDE; offset--)
                needles.add(needle, offset, label);
        }
    }
    return (data, found) => {
        needles.search(data, (label) => found.add(label));
    };
}
/** A secret can be in a file's name or, in lower case, in a host's. */
function redactor(secrets) {
    const forms = secrets
        .filter(isSearchable)
        .flatMap(({ value }) => [...spellings(value), value.toLowerCase()])
        .sort((a, b) => b.length - a.length);
    return (text) => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
}

;// CONCATENATED MODULE: ./.build/steps/verify/scan/scan.js
// From the entries of `scan` to files, and from what is seen in them to findings.










// The one written in JavaScript drops a `..` in a link's target with the name before it, though that may be a link too.
const realPath = external_node_fs_.realpathSync.native;
/** What the entry names, and the folder in which it starts. */
function expand(entry, workspace) {
    const whole = (0,external_node_path_.resolve)(workspace, entry);
    if ((0,external_node_fs_.lstatSync)(whole, { throwIfNoEntry: false }))
        return { base: whole, paths: [whole] };
    const { base: start, glob } = picomatch.scan(entry);
    const base = (0,external_node_path_.resolve)(workspace, start);
    if (!glob || !(0,external_node_fs_.existsSync)(base) || !(0,external_node_fs_.statSync)(base).isDirectory())
        return { base, paths: [] };
    const isMatch = compileGlob(glob);
    const below = (folder, depth) => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(base, folder), { withFileTypes: true }).flatMap((found) => {
        const path = folder ? `${folder}/${found.name}` : found.name;
        const place = (0,external_node_path_.join)(base, path);
        if (isMatch(path))
            return place;
        if (depth > 1 && found.isSymbolicLink() && !(0,external_node_fs_.existsSync)(place))
            return place;
        // A glob with `**` could loop through symlinks, so such a folder is taken whole.
        if (depth > 1 && found.isSymbolicLink() && (0,external_node_fs_.statSync)(place).isDirectory())
            return depth === Infinity ? place : below(path, depth - 1);
        return depth > 1 && found.isDirectory() ? below(path, depth - 1) : [];
    });
    return { base, paths: below('', glob.includes('**') ? Infinity : glob.split('/').length) };
}
/**
 * Files by the name under which they are reported: relative to the workspace if they are in it. A symlink is followed,
 * as an upload would follow it, unless it leads out or dangles: a later step could make its target.
 */
function filesToScan({ scan: entries, workspace }, findings) {
    const realWorkspace = realPath(workspace);
    const nameOf = (path) => slashed(places_stepsBelow(workspace, path) ? (0,external_node_path_.relative)(workspace, path) || '.' : path);
    const files = new Map();
    const unread = (name, why) => {
        findings.push(verifyFinding('verify-scan-unverified', `${name} ${why}.`));
    };
    for (const entry of entries) {
        const folders = new Set();
        let met = 0;
        const visit = (path, bounds) => {
            const real = (0,external_node_fs_.existsSync)(path) ? realPath(path) : undefined;
            if (real === undefined || !bounds.some((folder) => places_stepsBelow(folder, real))) {
                met++;
                const target = real ?? `${(0,external_node_fs_.readlinkSync)(path)}, which does not exist`;
                findings.push(verifyFinding('verify-symlink', `${nameOf(path)} leads to ${target}.`));
            }
            else if (!(0,external_node_fs_.statSync)(real).isDirectory()) {
                met++;
                if ((0,external_node_fs_.statSync)(real).isFile())
                    files.set(nameOf(path), real);
                else
                    unread(nameOf(path), 'is neither a file nor a folder');
            }
            else if (!folders.has(real)) {
                folders.add(real);
                for (const name of (0,external_node_fs_.readdirSync)(real).sort())
                    visit((0,external_node_path_.join)(path, name), bounds);
            }
        };
        try {
            const { base, paths } = expand(entry, workspace);
            // A folder elsewhere that the workflow names is as good as the workspace.
            const named = places_stepsBelow(workspace, base) || !paths.length
                ? []
                : [(0,external_node_path_.join)(realPath((0,external_node_path_.dirname)(base)), (0,external_node_path_.relative)((0,external_node_path_.dirname)(base), base))];
            for (const path of paths)
                visit(path, [realWorkspace, ...named]);
            if (met === 0)
                unread(`The \`scan\` entry "${entry}"`, 'matches no file');
        }
        catch (error) {
            unread(`The \`scan\` entry "${entry}"`, `cannot be listed: ${errors_messageOf(error)}`);
        }
    }
    return files;
}
const OWN_SECRET = "Keep it out of the output, and replace it if it outlives the job. `allow-secrets` never excuses the job's own secrets. If a variable holds only a dummy, set it on the steps that need it and not on the job.";
function findingsOfSighting({ path, type, what }, inputs, scan) {
    if (type === 'value')
        return [verifyFinding('verify-secret', `${path} holds ${what}.`, { fix: OWN_SECRET })];
    const isExcused = inputs.allowsSecret(path);
    if (type === 'shape') {
        if (isExcused)
            scan.excused.push({ path, kind: what });
        return isExcused ? [] : [verifyFinding('verify-secret', `${path} holds ${what}.`)];
    }
    scan.unopened.push({ path, reason: what });
    if (inputs.allowsUnopened(path) || (type === 'limit' && isExcused))
        return [];
    const id = type === 'limit' ? 'verify-archive-limit' : 'verify-unopened';
    return [verifyFinding(id, `${path} was not searched in full: ${what}.`)];
}
async function checkOutputs(step, inputs, scratch) {
    const findings = [];
    const files = filesToScan(inputs, findings);
    const sought = files.size > 0 ? step.secrets : [];
    for (const { label } of sought.filter((secret) => secret.isNamed && !isSearchable(secret)))
        findings.push(verifyFinding('verify-secret-skipped', `The scan did not look for ${label}.`));
    const tools = { findValues: valueFinder(sought.filter(isSearchable)), scratch };
    const scan = { files: [], excused: [], unopened: [] };
    for (const [path, file] of files) {
        try {
            const { sightings, size, sha256 } = await scanFile(file, path, tools);
            scan.files.push({ path, size, sha256 });
            for (const one of sightings)
                findings.push(...findingsOfSighting(one, inputs, scan));
        }
        catch (error) {
            findings.push(verifyFinding('verify-scan-unverified', `${path} cannot be read: ${errors_messageOf(error)}.`));
        }
    }
    step.scan = scan;
    return findings;
}

;// CONCATENATED MODULE: ./.build/steps/verify/source/objects.js
// Reads a checkout's objects as untrusted bytes. git runs in an empty repository of our own, so the checkout's config,
// index, refs, hooks and attributes play no part, and each object must hash to the name under which it was asked for.





const objects_GIT = isWindows ? 'C:\\Program Files\\Git\\cmd\\git.exe' : programs_programPath('git');
const TIMEOUT_MS = 120_000;
const algorithmOf = (id) => (id.length === 64 ? 'sha256' : 'sha1');
const isFile = (path) => (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile();
/** A submodule's or a worktree's `.git` is a file that names the folder. */
function gitFolderOf(checkout) {
    const path = (0,external_node_path_.join)(checkout, '.git');
    if (!isFile(path))
        return (0,external_node_fs_.existsSync)(path) ? path : undefined;
    return (0,external_node_path_.resolve)(checkout, (0,external_node_fs_.readFileSync)(path, 'utf8').replace('gitdir: ', '').trim());
}
class Objects {
    store;
    folder;
    /** `commit` is only for the length of its name. */
    constructor(gitFolder, commit, scratch) {
        const common = (0,external_node_path_.join)(gitFolder, 'commondir');
        this.store = (0,external_node_path_.resolve)(gitFolder, isFile(common) ? (0,external_node_fs_.readFileSync)(common, 'utf8').trim() : '', 'objects');
        this.folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, 'git-'));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(this.folder, '.git/refs'), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, '.git/HEAD'), 'ref: refs/heads/none\n');
        if (algorithmOf(commit) === 'sha1')
            return;
        const config = '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n';
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, '.git/config'), config);
    }
    async git(args, input = '', cwd = this.folder) {
        const env = {
            GIT_DIR: (0,external_node_path_.join)(this.folder, '.git'),
            GIT_WORK_TREE: cwd,
            GIT_OBJECT_DIRECTORY: this.store,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_ATTR_NOSYSTEM: '1',
            HOME: (0,external_node_path_.join)(this.folder, '.git'),
        };
        const { code, bytes, stderr } = await programs_runProgram(objects_GIT, args, { cwd, env, input, timeoutMs: TIMEOUT_MS });
        if (code !== 0)
            throw new Error(`git failed: ${stderr.trim().slice(0, 400) || `it ended with code ${code}`}`);
        return bytes;
    }
    /** An object that is missing is left out. One that was rewritten is an error. */
    async read(ids) {
        const found = new Map();
        const wanted = [...new Set(ids)];
        const output = await this.git(['cat-file', '--batch', '--buffer'], `${wanted.join('\n')}\n`);
        let at = 0;
        for (const id of wanted) {
            const end = output.indexOf('\n', at);
            const [, type = '', size] = output.toString('latin1', at, end).split(' ');
            at = end + 1;
            if (size === undefined)
                continue;
            const body = output.subarray(at, at + Number(size));
            at += body.length + 1;
            if ((0,external_node_crypto_namespaceObject.createHash)(algorithmOf(id)).update(`${type} ${size}\0`).update(body).digest('hex') !== id)
                throw new Error(`the object ${id} has been rewritten`);
            found.set(id, body);
        }
        return found;
    }
    /** Writes files as a checkout would under the `.gitattributes` among them, and gives their folder. No filter exists. */
    async checkOut(files, autocrlf) {
        const target = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.folder, 'files-'));
        const entries = files.map(({ path, id }) => `100644 ${id}\t${path}\0`).join('');
        await this.git(['update-index', '-z', '--index-info'], entries, target);
        await this.git(['-c', `core.autocrlf=${String(autocrlf)}`, 'checkout-index', '--all'], '', target);
        return target;
    }
}
const KINDS = {
    40000: 'folder',
    '040000': 'folder',
    100755: 'executable',
    120000: 'symlink',
    160000: 'submodule',
};
/** A tree's names are bytes, and are held as Latin-1. */
function onDisk(root, path) {
    if (!/[\x80-\xff]/.test(path))
        return `${root}/${path}`;
    return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
}
function entriesIn(body, parent) {
    const text = body.toString('latin1');
    const entries = [];
    for (let at = 0; at < text.length;) {
        const space = text.indexOf(' ', at);
        const end = text.indexOf('\0', space);
        if (space < 0 || end < 0)
            throw new Error(`the tree ${parent.id} is malformed`);
        const name = text.slice(space + 1, end);
        const kind = KINDS[text.slice(at, space)] ?? 'file';
        at = end + 1 + parent.id.length / 2;
        const path = parent.path ? `${parent.path}/${name}` : name;
        entries.push({ name, path, kind, id: body.toString('hex', end + 1, at) });
    }
    return entries;
}
/** Undefined if the checkout does not have that commit. */
async function readTree(objects, commit) {
    const object = (await objects.read([commit])).get(commit);
    const [, field, id] = /^(tree|object) (\w+)\n/.exec(object?.toString('latin1', 0, 80) ?? '') ?? [];
    if (!id)
        return undefined;
    if (field === 'object')
        return readTree(objects, id);
    const root = { name: '', path: '', kind: 'folder', id };
    for (let level = [root]; level.length > 0;) {
        const trees = await objects.read(level.map((folder) => folder.id));
        level = level.flatMap((folder) => {
            const tree = trees.get(folder.id);
            if (!tree)
                throw new Error(`the tree ${folder.id} is missing`);
            folder.entries = entriesIn(tree, folder);
            return folder.entries.filter(({ kind }) => kind === 'folder');
        });
    }
    return root;
}
const objects_filesOf = (entry) => entry.entries?.flatMap(objects_filesOf) ?? [entry];

;// CONCATENATED MODULE: ./.build/steps/verify/source/content.js
// A file's content, and how an honest checkout converts it.





const HEADER_ROOM = 32;
const content_BLOCK = 1 << 20;
const buffer = Buffer.allocUnsafe(HEADER_ROOM + content_BLOCK);
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:.*\n)*?oid sha256:(\w{64})\r?\n/;
/** As a blob's name, unless `plain`. Most files take one read and one call to the hash. */
function digestOf(path, algorithm, plain = false) {
    return pinned_withOpenFile(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK, (file) => {
        const stat = (0,external_node_fs_.fstatSync)(file);
        const header = plain ? '' : `blob ${stat.size}\0`;
        const start = HEADER_ROOM - header.length;
        buffer.write(header, start, 'latin1');
        let length = (0,external_node_fs_.readSync)(file, buffer, HEADER_ROOM, content_BLOCK, null);
        const first = buffer.subarray(start, HEADER_ROOM + length);
        if (length === stat.size)
            return { id: (0,external_node_crypto_namespaceObject.hash)(algorithm, first), stat };
        const digest = (0,external_node_crypto_namespaceObject.createHash)(algorithm).update(first);
        while ((length = (0,external_node_fs_.readSync)(file, buffer, 0, content_BLOCK, null)) > 0)
            digest.update(buffer.subarray(0, length));
        return { id: digest.digest('hex'), stat };
    });
}
/**
 * Of files that differ from their blobs, those that neither LFS nor the commit's own attributes explain. The blob is
 * converted and never the file, since git's way back drops bytes, such as all that stands in `$Id: ... $`.
 */
async function unexplained(objects, root, differing, tree) {
    if (differing.length === 0)
        return [];
    const attributes = objects_filesOf(tree).filter(({ name, kind }) => name === '.gitattributes' && kind !== 'symlink');
    const blobs = await objects.read([...differing, ...attributes].map(({ id }) => id));
    const sha256 = (folder, path) => digestOf(onDisk(folder, path), 'sha256', true).id;
    let left = differing.filter(({ id, path }) => {
        const pointer = LFS_POINTER.exec(blobs.get(id)?.toString('latin1', 0, 1024) ?? '');
        return !pointer || pointer[1] !== sha256(root, path);
    });
    const lost = attributes
        .filter(({ id }) => !blobs.has(id))
        .map(({ path, name }) => path.slice(0, -name.length));
    const isKnown = ({ id, path }) => blobs.has(id) && !lost.some((folder) => path.startsWith(folder));
    // Git for Windows converts line endings by default.
    for (const autocrlf of isWindows ? [true, false] : [false]) {
        if (left.length === 0 || (attributes.length === 0 && !autocrlf))
            break;
        const files = [...left, ...attributes].filter(({ id }) => blobs.has(id));
        const expected = await objects.checkOut(files, autocrlf);
        left = left.filter((file) => !isKnown(file) || sha256(expected, file.path) !== sha256(root, file.path));
    }
    return left;
}

;// CONCATENATED MODULE: ./.build/steps/verify/source/source.js
// Compares a checkout with the job's commit, submodules included.














class Comparison {
    commit;
    scratch;
    isAllowed;
    tracked = 0;
    untracked = 0;
    changes = [];
    allowed = [];
    /** Left out by a sparse checkout. */
    sparse = [];
    /** Whether files count as deleted only because the sparse patterns came after the checkout. */
    lateSparse = false;
    emptySubmodules = [];
    constructor(commit, scratch, isAllowed) {
        this.commit = commit;
        this.scratch = scratch;
        this.isAllowed = isAllowed;
    }
    note(change) {
        (this.isAllowed(change.path) ? this.allowed : this.changes).push(change);
    }
}
function listing(root, path) {
    const entries = (0,external_node_fs_.readdirSync)(onDisk(root, path), { withFileTypes: true, encoding: 'latin1' });
    return new Map(entries.filter(({ name }) => name !== '.git').map((entry) => [entry.name, entry]));
}
function countFiles(root, folder, entries) {
    let count = 0;
    for (const entry of entries) {
        const path = `${folder}/${entry.name}`;
        // A container may have left a folder closed.
        count += entry.isDirectory()
            ? (errors_tryTo(() => countFiles(root, path, listing(root, path).values())) ?? 1)
            : 1;
    }
    return count;
}
const GITIGNORE = { nobrace: true, noextglob: true, nonegate: true, posix: true };
function ruleOf(line) {
    const pattern = line.replace(/^!|\/$/g, '');
    const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
    const test = compileGlob(glob.replace(/[()|+"]/g, '\\$&') || '*', GITIGNORE);
    return { wanted: !line.startsWith('!'), folderOnly: line.endsWith('/'), test };
}
/**
 * Tells which paths the patterns leave out. A sparse checkout looks like one whose files were deleted, so they count
 * only if they are older than `oldest`, when the first tracked file was made. A step cannot set those times.
 */
function sparsePatterns(gitFolder, oldest) {
    const file = (0,external_node_path_.join)(gitFolder, 'info/sparse-checkout');
    // A symlink could borrow the age of any file.
    const stat = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    if (!stat?.isFile())
        return undefined;
    const lines = (0,external_node_fs_.readFileSync)(file, 'utf8').split(/ *\r?\n/);
    const rules = lines.filter((line) => line && !line.startsWith('#')).map(ruleOf);
    function isWanted(path, isFolder) {
        if (path === '.')
            return false;
        const rule = rules.findLast(({ folderOnly, test }) => (isFolder || !folderOnly) && test(path));
        return rule?.wanted ?? isWanted(external_node_path_.posix.dirname(path), true);
    }
    return {
        leavesOut: (path) => !isWanted(path, false),
        tooNew: oldest === Infinity || stat.ctimeMs > oldest,
    };
}
/** One pass over the disk. It follows no symlink, and opens only what a listing shows to be a file. */
class Walk {
    result;
    root;
    prefix;
    oldest = Infinity;
    missing = [];
    differing = [];
    submodules = [];
    constructor(result, root, prefix) {
        this.result = result;
        this.root = root;
        this.prefix = prefix;
    }
    note({ path }, change) {
        this.result.note({ path: this.prefix + folder_textOf(path), change });
    }
    folder({ path, entries = [] }) {
        const present = listing(this.root, path);
        for (const entry of entries) {
            const found = present.get(entry.name);
            present.delete(entry.name);
            try {
                if (found)
                    this.entry(entry, found);
                else
                    for (const file of objects_filesOf(entry))
                        this.missing.push(file);
            }
            catch (error) {
                if (!errors_codeOf(error))
                    throw error;
                this.note(entry, 'unreadable');
            }
        }
        this.result.untracked += countFiles(this.root, path, present.values());
    }
    entry(entry, found) {
        const { kind, path, id } = entry;
        if (kind === 'folder' || kind === 'submodule') {
            if (!found.isDirectory())
                for (const file of objects_filesOf(entry))
                    this.note(file, 'type');
            else if (kind === 'folder')
                this.folder(entry);
            else
                this.submodules.push(entry);
            return;
        }
        this.result.tracked++;
        if (kind === 'symlink' && found.isSymbolicLink()) {
            const written = (0,external_node_fs_.readlinkSync)(onDisk(this.root, path), 'latin1');
            const target = isWindows ? written.replaceAll('\\', '/') : written;
            const blob = Buffer.from(`blob ${target.length}\0${target}`, 'latin1');
            if ((0,external_node_crypto_namespaceObject.hash)(algorithmOf(id), blob) !== id)
                this.note(entry, 'changed');
        }
        else if (!found.isFile() || (kind === 'symlink' && !isWindows)) {
            this.note(entry, 'type');
        }
        else {
            const { id: actual, stat } = digestOf(onDisk(this.root, path), algorithmOf(id));
            this.oldest = Math.min(this.oldest, stat.birthtimeMs || stat.ctimeMs);
            if (actual !== id)
                this.differing.push(entry);
            if (!isWindows && Boolean(stat.mode & 0o100) !== (kind === 'executable'))
                this.note(entry, 'mode');
        }
    }
}
/** Adds a checkout to `result`, under `prefix` if it is a submodule. False if none there has this commit. */
async function add(result, root, commit, prefix = '') {
    const gitFolder = gitFolderOf(root);
    if (!gitFolder)
        return false;
    const objects = new Objects(gitFolder, commit, result.scratch);
    const tree = await readTree(objects, commit);
    if (!tree)
        return false;
    const walk = new Walk(result, root, prefix);
    walk.folder(tree);
    for (const entry of await unexplained(objects, root, walk.differing, tree))
        walk.note(entry, 'changed');
    const patterns = walk.missing.length ? sparsePatterns(gitFolder, walk.oldest) : undefined;
    for (const entry of walk.missing) {
        const leftOut = patterns?.leavesOut(folder_textOf(entry.path)) ?? false;
        if (leftOut && !patterns?.tooNew)
            result.sparse.push(prefix + folder_textOf(entry.path));
        else
            walk.note(entry, 'deleted');
        result.lateSparse ||= leftOut && patterns?.tooNew === true;
    }
    for (const entry of walk.submodules) {
        const path = folder_textOf(entry.path);
        const inner = (0,external_node_path_.join)(root, path);
        const failed = (error) => {
            throw new Error(`in the submodule ${path}, ${errors_messageOf(error)}`);
        };
        if ((0,external_node_fs_.readdirSync)(inner).length === 0)
            result.emptySubmodules.push(prefix + path);
        else if (!(await add(result, inner, entry.id, `${prefix}${path}/`).catch(failed)))
            walk.note(entry, 'changed');
    }
    return true;
}
const WORDS = {
    changed: 'was changed',
    deleted: 'was deleted',
    mode: 'had its executable bit changed',
    type: 'was replaced by another kind of file',
    unreadable: 'cannot be read',
};
const LATE_SPARSE = 'The sparse-checkout patterns were written after the files, which is how a build would hide a deletion. Use the `sparse-checkout` input of actions/checkout in a clean workspace, or list the missing files in `allow-changes`.';
const unverified = (seen) => new finding_FindingError([verifyFinding('verify-source-unverified', seen)]);
/** The checkout against whichever of `commits` it is closest to. */
async function closest(commits, inputs, scratch) {
    const root = inputs.checkout;
    if (commits.length === 0)
        throw unverified('GITHUB_SHA does not name a commit.');
    if (!gitFolderOf(root))
        throw unverified(`There is no .git in ${root}.`);
    const all = [];
    for (const commit of commits) {
        const result = new Comparison(commit, scratch, inputs.allowsChange);
        const isThere = await add(result, root, commit).catch((error) => {
            throw unverified(`${root} cannot be compared with ${commit}: ${errors_messageOf(error)}.`);
        });
        if (isThere && result.changes.length + result.allowed.length === 0)
            return result;
        if (isThere)
            all.push(result);
    }
    const [best] = all.sort((a, b) => a.changes.length - b.changes.length || a.allowed.length - b.allowed.length);
    if (!best)
        throw unverified(`The checkout in ${root} does not have ${commits.join(' or ')}.`);
    return best;
}
async function checkSource(step, inputs, scratch) {
    const commits = [...new Set([event_runFrom(step.env).sha, step.terms.headSha])].filter(Boolean);
    const source = await closest(commits, inputs, scratch);
    for (const change of changedInLayers(step.env, inputs.checkout))
        source.note(change);
    const { commit, changes, sparse, lateSparse } = (step.source = source);
    const findings = changes.map(({ path, change, step: inLayer }) => {
        const what = `${path} ${WORDS[change]}`;
        if (inLayer !== undefined)
            return verifyFinding('verify-source-changed', `${what} in the layer of the sandboxed step ${inLayer}.`);
        const detail = lateSparse && change === 'deleted' ? { fix: LATE_SPARSE } : {};
        return verifyFinding('verify-source-changed', `${what}, compared with ${commit.slice(0, 12)}.`, detail);
    });
    if (sparse.length === 0)
        return findings;
    const seen = `The checkout is sparse, and lacks ${text_counted(sparse.length, 'tracked file')}: ${text_someOf(sparse)}.`;
    return [...findings, verifyFinding('verify-source-sparse', seen)];
}

;// CONCATENATED MODULE: ./.build/steps/verify/verify.js
// The step that stands before signing or publishing, and the record that it leaves.






















/** For a job with neither a guard nor the hook. */
const STRICTEST = { headSha: '', ignored: [], stopJob: true };
/** Of findings with one id, so many are printed. */
const MOST_SHOWN = 8;
function secretsOf({ env, inputs, worker }) {
    const known = [
        { label: "the job's token", value: inputs.token?.trim() ?? '' },
        { label: "the runner's token", value: env.ACTIONS_RUNTIME_TOKEN ?? '' },
        { label: "the runner's token", value: guardSettings(env)?.runtimeTokenEnd ?? '' },
        { label: "the runner's OIDC token", value: env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? '' },
    ];
    // An earlier step can point HOME elsewhere, but not the worker's.
    return jobSecrets(known, env, [(0,external_node_os_namespaceObject.homedir)(), (worker && environmentOf(worker.pid)?.get('HOME')) ?? (0,external_node_os_namespaceObject.homedir)()]);
}
function screenful(findings) {
    return [...new Set(findings.map(({ id }) => id))].flatMap((id) => {
        const all = findings.filter((finding) => finding.id === id);
        const next = all.slice(MOST_SHOWN).find(({ severity }) => severity === 'error') ?? all[MOST_SHOWN];
        if (!next || all.length === MOST_SHOWN + 1)
            return all;
        const seen = `${text_counted(all.length - MOST_SHOWN, 'more finding')} of this kind, which the record lists.`;
        return [...all.slice(0, MOST_SHOWN), { ...next, seen }];
    });
}
const newFolder = (env) => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_namespaceObject.tmpdir)(), 'jobguard-verify-'));
async function check(step) {
    const add = (findings) => void (step.findings = step.findings.concat(findings));
    step.terms = step.job?.terms ?? guardSettings(step.env)?.terms ?? STRICTEST;
    step.secrets = secretsOf(step);
    const inputs = readInputs(step);
    const writers = watchWriters(step.env);
    const scratch = newFolder(step.env);
    try {
        add(await checkSource(step, inputs, scratch).catch(facts_findingsOfError));
        add(await checkOutputs(step, inputs, scratch));
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
    add(writers());
    // Last, so that it covers the time that the other checks took.
    add(await checkMeasures(step));
}
/** actions/attest refuses a larger predicate. */
const verify_MAX_BYTES = 16 << 20;
/** The record has nine lists, so they fit together. */
const LIST_BYTES = 1 << 20;
/** The record with each long list cut short. It counts what is left out, and names the whole by its digest. */
function shortened(whole) {
    const omitted = {};
    const record = JSON.parse(whole, (name, value) => {
        if (!Array.isArray(value))
            return value;
        let bytes = 0;
        const kept = value.filter((item) => (bytes += Buffer.byteLength(JSON.stringify(item)) + 1) <= LIST_BYTES);
        if (kept.length < value.length)
            omitted[name] = value.length - kept.length;
        return kept;
    });
    const sha256 = (0,external_node_crypto_namespaceObject.createHash)('sha256').update(whole).digest('hex');
    return `${JSON.stringify({ ...record, fullRecord: { sha256, omitted } })}\n`;
}
/**
 * The predicate for actions/attest. verify/record.schema.json describes it, and fields are only ever added. Sets the
 * step's outputs to its paths.
 */
function writeRecord(checked, redact) {
    const { env, mode, findings, source, scan, status, traffic } = checked;
    const record = {
        version: 1,
        verdict: finding_verdictOf(findings),
        mode,
        job: jobOf(event_runFrom(env)),
        commit: source?.commit ?? null,
        source: source
            ? {
                tracked: source.tracked,
                untracked: source.untracked,
                sparse: source.sparse.length,
                emptySubmodules: source.emptySubmodules,
                changes: source.changes,
                allowedChanges: source.allowed,
            }
            : null,
        measures: status
            ? {
                egressPolicy: status.policy,
                egressScope: status.scope,
                allowedEndpoints: status.policy === 'off' ? [] : status.endpoints.map(endpoint_formatEndpoint),
                lockdown: status.lockdown,
                hook: checked.job?.runner !== undefined,
            }
            : null,
        hosts: traffic?.map(({ host, protocol, port, outcome, count }) => ({
            host,
            protocol,
            port,
            outcome,
            count,
        })) ?? null,
        scan: scan ?? null,
        findings: findings.map(({ id, severity, seen }) => ({ id, severity, seen })),
    };
    const hide = (_, value) => (typeof value === 'string' ? redact(value) : value);
    const whole = `${JSON.stringify(record, hide, 2)}\n`;
    const path = (0,external_node_path_.join)(newFolder(env), 'record.json');
    const fits = Buffer.byteLength(whole) <= verify_MAX_BYTES;
    const fullPath = fits ? path : (0,external_node_path_.join)((0,external_node_path_.dirname)(path), 'full-record.json');
    (0,external_node_fs_.writeFileSync)(fullPath, whole);
    if (!fits) {
        (0,external_node_fs_.writeFileSync)(path, shortened(whole));
        log_logFindings([verifyFinding('verify-record-shortened', `All of it is in ${fullPath}.`)], mode);
    }
    setOutputs(env, { record: path, 'full-record': fullPath });
}
async function verifyJob() {
    const step = await runStep({ ...newStep(), terms: STRICTEST, secrets: [] }, check);
    const { source, scan } = step;
    const redact = redactor(step.secrets);
    const shown = screenful(step.findings).map((one) => ({ ...one, seen: redact(one.seen) }));
    const unopened = scan?.unopened.length
        ? ` Left ${text_counted(scan.unopened.length, 'packed file')} unopened, as allowed.`
        : '';
    return conclude({
        ...step,
        name: 'jobguard verify',
        findings: shown,
        stopJob: step.terms.stopJob,
        passed: `passed. Compared ${text_counted(source?.tracked ?? 0, 'tracked file')} with ${source?.commit ?? ''}, and scanned ${text_counted(scan?.files.length ?? 0, 'file')}.${unopened}`,
        record(findings) {
            writeRecord({ ...step, findings: [...step.findings, ...findings.slice(shown.length)] }, redact);
        },
    });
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
/******/ 	
/******/ 	// startup
/******/ 	// Load entry module and return exports
/******/ 	// This entry module used 'module' so it can't be inlined
/******/ 	var __webpack_exports__ = __nccwpck_require__(440);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;