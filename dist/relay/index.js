/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 630:
/***/ ((__unused_webpack_module, exports) => {

"use strict";


exports.toString = function (klass) {
  switch (klass) {
    case 1: return 'IN'
    case 2: return 'CS'
    case 3: return 'CH'
    case 4: return 'HS'
    case 255: return 'ANY'
  }
  return 'UNKNOWN_' + klass
}

exports.toClass = function (name) {
  switch (name.toUpperCase()) {
    case 'IN': return 1
    case 'CS': return 2
    case 'CH': return 3
    case 'HS': return 4
    case 'ANY': return 255
  }
  return 0
}


/***/ }),

/***/ 894:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

"use strict";


const Buffer = (__nccwpck_require__(181).Buffer)
const types = __nccwpck_require__(891)
const rcodes = __nccwpck_require__(28)
const opcodes = __nccwpck_require__(693)
const classes = __nccwpck_require__(630)
const optioncodes = __nccwpck_require__(75)
const ip = __nccwpck_require__(550)

const QUERY_FLAG = 0
const RESPONSE_FLAG = 1 << 15
const FLUSH_MASK = 1 << 15
const NOT_FLUSH_MASK = ~FLUSH_MASK
const QU_MASK = 1 << 15
const NOT_QU_MASK = ~QU_MASK

const name = exports.name = {}

name.encode = function (str, buf, offset, { mail = false } = {}) {
  if (!buf) buf = Buffer.alloc(name.encodingLength(str))
  if (!offset) offset = 0
  const oldOffset = offset

  // strip leading and trailing .
  const n = str.replace(/^\.|\.$/gm, '')
  if (n.length) {
    let list = []
    if (mail) {
      let localPart = ''
      n.split('.').forEach(label => {
        if (label.endsWith('\\')) {
          localPart += (localPart.length ? '.' : '') + label.slice(0, -1)
        } else {
          if (list.length === 0 && localPart.length) {
            list.push(localPart + '.' + label)
          } else {
            list.push(label)
          }
        }
      })
    } else {
      list = n.split('.')
    }

    for (let i = 0; i < list.length; i++) {
      const len = buf.write(list[i], offset + 1)
      buf[offset] = len
      offset += len + 1
    }
  }

  buf[offset++] = 0

  name.encode.bytes = offset - oldOffset
  return buf
}

name.encode.bytes = 0

name.decode = function (buf, offset, { mail = false } = {}) {
  if (!offset) offset = 0

  const list = []
  let oldOffset = offset
  let totalLength = 0
  let consumedBytes = 0
  let jumped = false

  while (true) {
    if (offset >= buf.length) {
      throw new Error('Cannot decode name (buffer overflow)')
    }
    const len = buf[offset++]
    consumedBytes += jumped ? 0 : 1

    if (len === 0) {
      break
    } else if ((len & 0xc0) === 0) {
      if (offset + len > buf.length) {
        throw new Error('Cannot decode name (buffer overflow)')
      }
      totalLength += len + 1
      if (totalLength > 254) {
        throw new Error('Cannot decode name (name too long)')
      }
      let label = buf.toString('utf-8', offset, offset + len)
      if (mail) {
        label = label.replace(/\./g, '\\.')
      }
      list.push(label)
      offset += len
      consumedBytes += jumped ? 0 : len
    } else if ((len & 0xc0) === 0xc0) {
      if (offset + 1 > buf.length) {
        throw new Error('Cannot decode name (buffer overflow)')
      }
      const jumpOffset = buf.readUInt16BE(offset - 1) - 0xc000
      if (jumpOffset >= oldOffset) {
        // Allow only pointers to prior data. RFC 1035, section 4.1.4 states:
        // "[...] an entire domain name or a list of labels at the end of a domain name
        // is replaced with a pointer to a prior occurance (sic) of the same name."
        throw new Error('Cannot decode name (bad pointer)')
      }
      offset = jumpOffset
      oldOffset = jumpOffset
      consumedBytes += jumped ? 0 : 1
      jumped = true
    } else {
      throw new Error('Cannot decode name (bad label)')
    }
  }

  name.decode.bytes = consumedBytes
  return list.length === 0 ? '.' : list.join('.')
}

name.decode.bytes = 0

name.encodingLength = function (n) {
  if (n === '.' || n === '..') return 1
  return Buffer.byteLength(n.replace(/^\.|\.$/gm, '')) + 2
}

const string = {}

string.encode = function (s, buf, offset) {
  if (!buf) buf = Buffer.alloc(string.encodingLength(s))
  if (!offset) offset = 0

  const len = buf.write(s, offset + 1)
  buf[offset] = len
  string.encode.bytes = len + 1
  return buf
}

string.encode.bytes = 0

string.decode = function (buf, offset) {
  if (!offset) offset = 0

  const len = buf[offset]
  const s = buf.toString('utf-8', offset + 1, offset + 1 + len)
  string.decode.bytes = len + 1
  return s
}

string.decode.bytes = 0

string.encodingLength = function (s) {
  return Buffer.byteLength(s) + 1
}

const header = {}

header.encode = function (h, buf, offset) {
  if (!buf) buf = header.encodingLength(h)
  if (!offset) offset = 0

  const flags = (h.flags || 0) & 32767
  const type = h.type === 'response' ? RESPONSE_FLAG : QUERY_FLAG

  buf.writeUInt16BE(h.id || 0, offset)
  buf.writeUInt16BE(flags | type, offset + 2)
  buf.writeUInt16BE(h.questions.length, offset + 4)
  buf.writeUInt16BE(h.answers.length, offset + 6)
  buf.writeUInt16BE(h.authorities.length, offset + 8)
  buf.writeUInt16BE(h.additionals.length, offset + 10)

  return buf
}

header.encode.bytes = 12

header.decode = function (buf, offset) {
  if (!offset) offset = 0
  if (buf.length < 12) throw new Error('Header must be 12 bytes')
  const flags = buf.readUInt16BE(offset + 2)

  return {
    id: buf.readUInt16BE(offset),
    type: flags & RESPONSE_FLAG ? 'response' : 'query',
    flags: flags & 32767,
    flag_qr: ((flags >> 15) & 0x1) === 1,
    opcode: opcodes.toString((flags >> 11) & 0xf),
    flag_aa: ((flags >> 10) & 0x1) === 1,
    flag_tc: ((flags >> 9) & 0x1) === 1,
    flag_rd: ((flags >> 8) & 0x1) === 1,
    flag_ra: ((flags >> 7) & 0x1) === 1,
    flag_z: ((flags >> 6) & 0x1) === 1,
    flag_ad: ((flags >> 5) & 0x1) === 1,
    flag_cd: ((flags >> 4) & 0x1) === 1,
    rcode: rcodes.toString(flags & 0xf),
    questions: new Array(buf.readUInt16BE(offset + 4)),
    answers: new Array(buf.readUInt16BE(offset + 6)),
    authorities: new Array(buf.readUInt16BE(offset + 8)),
    additionals: new Array(buf.readUInt16BE(offset + 10))
  }
}

header.decode.bytes = 12

header.encodingLength = function () {
  return 12
}

const runknown = exports.unknown = {}

runknown.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(runknown.encodingLength(data))
  if (!offset) offset = 0

  buf.writeUInt16BE(data.length, offset)
  data.copy(buf, offset + 2)

  runknown.encode.bytes = data.length + 2
  return buf
}

runknown.encode.bytes = 0

runknown.decode = function (buf, offset) {
  if (!offset) offset = 0

  const len = buf.readUInt16BE(offset)
  const data = buf.slice(offset + 2, offset + 2 + len)
  runknown.decode.bytes = len + 2
  return data
}

runknown.decode.bytes = 0

runknown.encodingLength = function (data) {
  return data.length + 2
}

const rns = exports.ns = {}

rns.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rns.encodingLength(data))
  if (!offset) offset = 0

  name.encode(data, buf, offset + 2)
  buf.writeUInt16BE(name.encode.bytes, offset)
  rns.encode.bytes = name.encode.bytes + 2
  return buf
}

rns.encode.bytes = 0

rns.decode = function (buf, offset) {
  if (!offset) offset = 0

  const len = buf.readUInt16BE(offset)
  const dd = name.decode(buf, offset + 2)

  rns.decode.bytes = len + 2
  return dd
}

rns.decode.bytes = 0

rns.encodingLength = function (data) {
  return name.encodingLength(data) + 2
}

const rsoa = exports.soa = {}

rsoa.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rsoa.encodingLength(data))
  if (!offset) offset = 0

  const oldOffset = offset
  offset += 2
  name.encode(data.mname, buf, offset)
  offset += name.encode.bytes
  name.encode(data.rname, buf, offset, { mail: true })
  offset += name.encode.bytes
  buf.writeUInt32BE(data.serial || 0, offset)
  offset += 4
  buf.writeUInt32BE(data.refresh || 0, offset)
  offset += 4
  buf.writeUInt32BE(data.retry || 0, offset)
  offset += 4
  buf.writeUInt32BE(data.expire || 0, offset)
  offset += 4
  buf.writeUInt32BE(data.minimum || 0, offset)
  offset += 4

  buf.writeUInt16BE(offset - oldOffset - 2, oldOffset)
  rsoa.encode.bytes = offset - oldOffset
  return buf
}

rsoa.encode.bytes = 0

rsoa.decode = function (buf, offset) {
  if (!offset) offset = 0

  const oldOffset = offset

  const data = {}
  offset += 2
  data.mname = name.decode(buf, offset)
  offset += name.decode.bytes
  data.rname = name.decode(buf, offset, { mail: true })
  offset += name.decode.bytes
  data.serial = buf.readUInt32BE(offset)
  offset += 4
  data.refresh = buf.readUInt32BE(offset)
  offset += 4
  data.retry = buf.readUInt32BE(offset)
  offset += 4
  data.expire = buf.readUInt32BE(offset)
  offset += 4
  data.minimum = buf.readUInt32BE(offset)
  offset += 4

  rsoa.decode.bytes = offset - oldOffset
  return data
}

rsoa.decode.bytes = 0

rsoa.encodingLength = function (data) {
  return 22 + name.encodingLength(data.mname) + name.encodingLength(data.rname)
}

const rtxt = exports.txt = {}

rtxt.encode = function (data, buf, offset) {
  if (!Array.isArray(data)) data = [data]
  for (let i = 0; i < data.length; i++) {
    if (typeof data[i] === 'string') {
      data[i] = Buffer.from(data[i])
    }
    if (!Buffer.isBuffer(data[i])) {
      throw new Error('Must be a Buffer')
    }
  }

  if (!buf) buf = Buffer.alloc(rtxt.encodingLength(data))
  if (!offset) offset = 0

  const oldOffset = offset
  offset += 2

  data.forEach(function (d) {
    buf[offset++] = d.length
    d.copy(buf, offset, 0, d.length)
    offset += d.length
  })

  buf.writeUInt16BE(offset - oldOffset - 2, oldOffset)
  rtxt.encode.bytes = offset - oldOffset
  return buf
}

rtxt.encode.bytes = 0

rtxt.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset
  let remaining = buf.readUInt16BE(offset)
  offset += 2

  let data = []
  while (remaining > 0) {
    const len = buf[offset++]
    --remaining
    if (remaining < len) {
      throw new Error('Buffer overflow')
    }
    data.push(buf.slice(offset, offset + len))
    offset += len
    remaining -= len
  }

  rtxt.decode.bytes = offset - oldOffset
  return data
}

rtxt.decode.bytes = 0

rtxt.encodingLength = function (data) {
  if (!Array.isArray(data)) data = [data]
  let length = 2
  data.forEach(function (buf) {
    if (typeof buf === 'string') {
      length += Buffer.byteLength(buf) + 1
    } else {
      length += buf.length + 1
    }
  })
  return length
}

const rnull = exports["null"] = {}

rnull.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rnull.encodingLength(data))
  if (!offset) offset = 0

  if (typeof data === 'string') data = Buffer.from(data)
  if (!data) data = Buffer.alloc(0)

  const oldOffset = offset
  offset += 2

  const len = data.length
  data.copy(buf, offset, 0, len)
  offset += len

  buf.writeUInt16BE(offset - oldOffset - 2, oldOffset)
  rnull.encode.bytes = offset - oldOffset
  return buf
}

rnull.encode.bytes = 0

rnull.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset
  const len = buf.readUInt16BE(offset)

  offset += 2

  const data = buf.slice(offset, offset + len)
  offset += len

  rnull.decode.bytes = offset - oldOffset
  return data
}

rnull.decode.bytes = 0

rnull.encodingLength = function (data) {
  if (!data) return 2
  return (Buffer.isBuffer(data) ? data.length : Buffer.byteLength(data)) + 2
}

const rhinfo = exports.hinfo = {}

rhinfo.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rhinfo.encodingLength(data))
  if (!offset) offset = 0

  const oldOffset = offset
  offset += 2
  string.encode(data.cpu, buf, offset)
  offset += string.encode.bytes
  string.encode(data.os, buf, offset)
  offset += string.encode.bytes
  buf.writeUInt16BE(offset - oldOffset - 2, oldOffset)
  rhinfo.encode.bytes = offset - oldOffset
  return buf
}

rhinfo.encode.bytes = 0

rhinfo.decode = function (buf, offset) {
  if (!offset) offset = 0

  const oldOffset = offset

  const data = {}
  offset += 2
  data.cpu = string.decode(buf, offset)
  offset += string.decode.bytes
  data.os = string.decode(buf, offset)
  offset += string.decode.bytes
  rhinfo.decode.bytes = offset - oldOffset
  return data
}

rhinfo.decode.bytes = 0

rhinfo.encodingLength = function (data) {
  return string.encodingLength(data.cpu) + string.encodingLength(data.os) + 2
}

const rptr = exports.ptr = {}
const rcname = exports.cname = rptr
const rdname = exports.dname = rptr

rptr.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rptr.encodingLength(data))
  if (!offset) offset = 0

  name.encode(data, buf, offset + 2)
  buf.writeUInt16BE(name.encode.bytes, offset)
  rptr.encode.bytes = name.encode.bytes + 2
  return buf
}

rptr.encode.bytes = 0

rptr.decode = function (buf, offset) {
  if (!offset) offset = 0

  const data = name.decode(buf, offset + 2)
  rptr.decode.bytes = name.decode.bytes + 2
  return data
}

rptr.decode.bytes = 0

rptr.encodingLength = function (data) {
  return name.encodingLength(data) + 2
}

const rsrv = exports.srv = {}

rsrv.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rsrv.encodingLength(data))
  if (!offset) offset = 0

  buf.writeUInt16BE(data.priority || 0, offset + 2)
  buf.writeUInt16BE(data.weight || 0, offset + 4)
  buf.writeUInt16BE(data.port || 0, offset + 6)
  name.encode(data.target, buf, offset + 8)

  const len = name.encode.bytes + 6
  buf.writeUInt16BE(len, offset)

  rsrv.encode.bytes = len + 2
  return buf
}

rsrv.encode.bytes = 0

rsrv.decode = function (buf, offset) {
  if (!offset) offset = 0

  const len = buf.readUInt16BE(offset)

  const data = {}
  data.priority = buf.readUInt16BE(offset + 2)
  data.weight = buf.readUInt16BE(offset + 4)
  data.port = buf.readUInt16BE(offset + 6)
  data.target = name.decode(buf, offset + 8)

  rsrv.decode.bytes = len + 2
  return data
}

rsrv.decode.bytes = 0

rsrv.encodingLength = function (data) {
  return 8 + name.encodingLength(data.target)
}

const rcaa = exports.caa = {}

rcaa.ISSUER_CRITICAL = 1 << 7

rcaa.encode = function (data, buf, offset) {
  const len = rcaa.encodingLength(data)

  if (!buf) buf = Buffer.alloc(rcaa.encodingLength(data))
  if (!offset) offset = 0

  if (data.issuerCritical) {
    data.flags = rcaa.ISSUER_CRITICAL
  }

  buf.writeUInt16BE(len - 2, offset)
  offset += 2
  buf.writeUInt8(data.flags || 0, offset)
  offset += 1
  string.encode(data.tag, buf, offset)
  offset += string.encode.bytes
  buf.write(data.value, offset)
  offset += Buffer.byteLength(data.value)

  rcaa.encode.bytes = len
  return buf
}

rcaa.encode.bytes = 0

rcaa.decode = function (buf, offset) {
  if (!offset) offset = 0

  const len = buf.readUInt16BE(offset)
  offset += 2

  const oldOffset = offset
  const data = {}
  data.flags = buf.readUInt8(offset)
  offset += 1
  data.tag = string.decode(buf, offset)
  offset += string.decode.bytes
  data.value = buf.toString('utf-8', offset, oldOffset + len)

  data.issuerCritical = !!(data.flags & rcaa.ISSUER_CRITICAL)

  rcaa.decode.bytes = len + 2

  return data
}

rcaa.decode.bytes = 0

rcaa.encodingLength = function (data) {
  return string.encodingLength(data.tag) + string.encodingLength(data.value) + 2
}

const rmx = exports.mx = {}

rmx.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rmx.encodingLength(data))
  if (!offset) offset = 0

  const oldOffset = offset
  offset += 2
  buf.writeUInt16BE(data.preference || 0, offset)
  offset += 2
  name.encode(data.exchange, buf, offset)
  offset += name.encode.bytes

  buf.writeUInt16BE(offset - oldOffset - 2, oldOffset)
  rmx.encode.bytes = offset - oldOffset
  return buf
}

rmx.encode.bytes = 0

rmx.decode = function (buf, offset) {
  if (!offset) offset = 0

  const oldOffset = offset

  const data = {}
  offset += 2
  data.preference = buf.readUInt16BE(offset)
  offset += 2
  data.exchange = name.decode(buf, offset)
  offset += name.decode.bytes

  rmx.decode.bytes = offset - oldOffset
  return data
}

rmx.encodingLength = function (data) {
  return 4 + name.encodingLength(data.exchange)
}

const ra = exports.a = {}

ra.encode = function (host, buf, offset) {
  if (!buf) buf = Buffer.alloc(ra.encodingLength(host))
  if (!offset) offset = 0

  buf.writeUInt16BE(4, offset)
  offset += 2
  ip.v4.encode(host, buf, offset)
  ra.encode.bytes = 6
  return buf
}

ra.encode.bytes = 0

ra.decode = function (buf, offset) {
  if (!offset) offset = 0

  offset += 2
  const host = ip.v4.decode(buf, offset)
  ra.decode.bytes = 6
  return host
}

ra.decode.bytes = 0

ra.encodingLength = function () {
  return 6
}

const raaaa = exports.aaaa = {}

raaaa.encode = function (host, buf, offset) {
  if (!buf) buf = Buffer.alloc(raaaa.encodingLength(host))
  if (!offset) offset = 0

  buf.writeUInt16BE(16, offset)
  offset += 2
  ip.v6.encode(host, buf, offset)
  raaaa.encode.bytes = 18
  return buf
}

raaaa.encode.bytes = 0

raaaa.decode = function (buf, offset) {
  if (!offset) offset = 0

  offset += 2
  const host = ip.v6.decode(buf, offset)
  raaaa.decode.bytes = 18
  return host
}

raaaa.decode.bytes = 0

raaaa.encodingLength = function () {
  return 18
}

const roption = exports.option = {}

roption.encode = function (option, buf, offset) {
  if (!buf) buf = Buffer.alloc(roption.encodingLength(option))
  if (!offset) offset = 0
  const oldOffset = offset

  const code = optioncodes.toCode(option.code)
  buf.writeUInt16BE(code, offset)
  offset += 2
  if (option.data) {
    buf.writeUInt16BE(option.data.length, offset)
    offset += 2
    option.data.copy(buf, offset)
    offset += option.data.length
  } else {
    switch (code) {
      // case 3: NSID.  No encode makes sense.
      // case 5,6,7: Not implementable
      case 8: // ECS
        // note: do IP math before calling
        const spl = option.sourcePrefixLength || 0
        const fam = option.family || ip.familyOf(option.ip)
        const ipBuf = ip.encode(option.ip, Buffer.alloc)
        const ipLen = Math.ceil(spl / 8)
        buf.writeUInt16BE(ipLen + 4, offset)
        offset += 2
        buf.writeUInt16BE(fam, offset)
        offset += 2
        buf.writeUInt8(spl, offset++)
        buf.writeUInt8(option.scopePrefixLength || 0, offset++)

        ipBuf.copy(buf, offset, 0, ipLen)
        offset += ipLen
        break
      // case 9: EXPIRE (experimental)
      // case 10: COOKIE.  No encode makes sense.
      case 11: // KEEP-ALIVE
        if (option.timeout) {
          buf.writeUInt16BE(2, offset)
          offset += 2
          buf.writeUInt16BE(option.timeout, offset)
          offset += 2
        } else {
          buf.writeUInt16BE(0, offset)
          offset += 2
        }
        break
      case 12: // PADDING
        const len = option.length || 0
        buf.writeUInt16BE(len, offset)
        offset += 2
        buf.fill(0, offset, offset + len)
        offset += len
        break
      // case 13:  CHAIN.  Experimental.
      case 14: // KEY-TAG
        const tagsLen = option.tags.length * 2
        buf.writeUInt16BE(tagsLen, offset)
        offset += 2
        for (const tag of option.tags) {
          buf.writeUInt16BE(tag, offset)
          offset += 2
        }
        break
      default:
        throw new Error(`Unknown roption code: ${option.code}`)
    }
  }

  roption.encode.bytes = offset - oldOffset
  return buf
}

roption.encode.bytes = 0

roption.decode = function (buf, offset) {
  if (!offset) offset = 0
  const option = {}
  option.code = buf.readUInt16BE(offset)
  option.type = optioncodes.toString(option.code)
  offset += 2
  const len = buf.readUInt16BE(offset)
  offset += 2
  option.data = buf.slice(offset, offset + len)
  switch (option.code) {
    // case 3: NSID.  No decode makes sense.
    case 8: // ECS
      option.family = buf.readUInt16BE(offset)
      offset += 2
      option.sourcePrefixLength = buf.readUInt8(offset++)
      option.scopePrefixLength = buf.readUInt8(offset++)
      const padded = Buffer.alloc((option.family === 1) ? 4 : 16)
      buf.copy(padded, 0, offset, offset + len - 4)
      option.ip = ip.decode(padded)
      break
    // case 12: Padding.  No decode makes sense.
    case 11: // KEEP-ALIVE
      if (len > 0) {
        option.timeout = buf.readUInt16BE(offset)
        offset += 2
      }
      break
    case 14:
      option.tags = []
      for (let i = 0; i < len; i += 2) {
        option.tags.push(buf.readUInt16BE(offset))
        offset += 2
      }
    // don't worry about default.  caller will use data if desired
  }

  roption.decode.bytes = len + 4
  return option
}

roption.decode.bytes = 0

roption.encodingLength = function (option) {
  if (option.data) {
    return option.data.length + 4
  }
  const code = optioncodes.toCode(option.code)
  switch (code) {
    case 8: // ECS
      const spl = option.sourcePrefixLength || 0
      return Math.ceil(spl / 8) + 8
    case 11: // KEEP-ALIVE
      return (typeof option.timeout === 'number') ? 6 : 4
    case 12: // PADDING
      return option.length + 4
    case 14: // KEY-TAG
      return 4 + (option.tags.length * 2)
  }
  throw new Error(`Unknown roption code: ${option.code}`)
}

const ropt = exports.opt = {}

ropt.encode = function (options, buf, offset) {
  if (!buf) buf = Buffer.alloc(ropt.encodingLength(options))
  if (!offset) offset = 0
  const oldOffset = offset

  const rdlen = encodingLengthList(options, roption)
  buf.writeUInt16BE(rdlen, offset)
  offset = encodeList(options, roption, buf, offset + 2)

  ropt.encode.bytes = offset - oldOffset
  return buf
}

ropt.encode.bytes = 0

ropt.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  const options = []
  let rdlen = buf.readUInt16BE(offset)
  offset += 2
  let o = 0
  while (rdlen > 0) {
    options[o++] = roption.decode(buf, offset)
    offset += roption.decode.bytes
    rdlen -= roption.decode.bytes
  }
  ropt.decode.bytes = offset - oldOffset
  return options
}

ropt.decode.bytes = 0

ropt.encodingLength = function (options) {
  return 2 + encodingLengthList(options || [], roption)
}

const rdnskey = exports.dnskey = {}

rdnskey.PROTOCOL_DNSSEC = 3
rdnskey.ZONE_KEY = 0x80
rdnskey.SECURE_ENTRYPOINT = 0x8000

rdnskey.encode = function (key, buf, offset) {
  if (!buf) buf = Buffer.alloc(rdnskey.encodingLength(key))
  if (!offset) offset = 0
  const oldOffset = offset

  const keydata = key.key
  if (!Buffer.isBuffer(keydata)) {
    throw new Error('Key must be a Buffer')
  }

  offset += 2 // Leave space for length
  buf.writeUInt16BE(key.flags, offset)
  offset += 2
  buf.writeUInt8(rdnskey.PROTOCOL_DNSSEC, offset)
  offset += 1
  buf.writeUInt8(key.algorithm, offset)
  offset += 1
  keydata.copy(buf, offset, 0, keydata.length)
  offset += keydata.length

  rdnskey.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rdnskey.encode.bytes - 2, oldOffset)
  return buf
}

rdnskey.encode.bytes = 0

rdnskey.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  var key = {}
  var length = buf.readUInt16BE(offset)
  offset += 2
  key.flags = buf.readUInt16BE(offset)
  offset += 2
  if (buf.readUInt8(offset) !== rdnskey.PROTOCOL_DNSSEC) {
    throw new Error('Protocol must be 3')
  }
  offset += 1
  key.algorithm = buf.readUInt8(offset)
  offset += 1
  key.key = buf.slice(offset, oldOffset + length + 2)
  offset += key.key.length
  rdnskey.decode.bytes = offset - oldOffset
  return key
}

rdnskey.decode.bytes = 0

rdnskey.encodingLength = function (key) {
  return 6 + Buffer.byteLength(key.key)
}

const rrrsig = exports.rrsig = {}

rrrsig.encode = function (sig, buf, offset) {
  if (!buf) buf = Buffer.alloc(rrrsig.encodingLength(sig))
  if (!offset) offset = 0
  const oldOffset = offset

  const signature = sig.signature
  if (!Buffer.isBuffer(signature)) {
    throw new Error('Signature must be a Buffer')
  }

  offset += 2 // Leave space for length
  buf.writeUInt16BE(types.toType(sig.typeCovered), offset)
  offset += 2
  buf.writeUInt8(sig.algorithm, offset)
  offset += 1
  buf.writeUInt8(sig.labels, offset)
  offset += 1
  buf.writeUInt32BE(sig.originalTTL, offset)
  offset += 4
  buf.writeUInt32BE(sig.expiration, offset)
  offset += 4
  buf.writeUInt32BE(sig.inception, offset)
  offset += 4
  buf.writeUInt16BE(sig.keyTag, offset)
  offset += 2
  name.encode(sig.signersName, buf, offset)
  offset += name.encode.bytes
  signature.copy(buf, offset, 0, signature.length)
  offset += signature.length

  rrrsig.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rrrsig.encode.bytes - 2, oldOffset)
  return buf
}

rrrsig.encode.bytes = 0

rrrsig.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  var sig = {}
  var length = buf.readUInt16BE(offset)
  offset += 2
  sig.typeCovered = types.toString(buf.readUInt16BE(offset))
  offset += 2
  sig.algorithm = buf.readUInt8(offset)
  offset += 1
  sig.labels = buf.readUInt8(offset)
  offset += 1
  sig.originalTTL = buf.readUInt32BE(offset)
  offset += 4
  sig.expiration = buf.readUInt32BE(offset)
  offset += 4
  sig.inception = buf.readUInt32BE(offset)
  offset += 4
  sig.keyTag = buf.readUInt16BE(offset)
  offset += 2
  sig.signersName = name.decode(buf, offset)
  offset += name.decode.bytes
  sig.signature = buf.slice(offset, oldOffset + length + 2)
  offset += sig.signature.length
  rrrsig.decode.bytes = offset - oldOffset
  return sig
}

rrrsig.decode.bytes = 0

rrrsig.encodingLength = function (sig) {
  return 20 +
    name.encodingLength(sig.signersName) +
    Buffer.byteLength(sig.signature)
}

const rrp = exports.rp = {}

rrp.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rrp.encodingLength(data))
  if (!offset) offset = 0
  const oldOffset = offset

  offset += 2 // Leave space for length
  name.encode(data.mbox || '.', buf, offset, { mail: true })
  offset += name.encode.bytes
  name.encode(data.txt || '.', buf, offset)
  offset += name.encode.bytes
  rrp.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rrp.encode.bytes - 2, oldOffset)
  return buf
}

rrp.encode.bytes = 0

rrp.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  const data = {}
  offset += 2
  data.mbox = name.decode(buf, offset, { mail: true }) || '.'
  offset += name.decode.bytes
  data.txt = name.decode(buf, offset) || '.'
  offset += name.decode.bytes
  rrp.decode.bytes = offset - oldOffset
  return data
}

rrp.decode.bytes = 0

rrp.encodingLength = function (data) {
  return 2 + name.encodingLength(data.mbox || '.') + name.encodingLength(data.txt || '.')
}

const typebitmap = {}

typebitmap.encode = function (typelist, buf, offset) {
  if (!buf) buf = Buffer.alloc(typebitmap.encodingLength(typelist))
  if (!offset) offset = 0
  const oldOffset = offset

  var typesByWindow = []
  for (var i = 0; i < typelist.length; i++) {
    var typeid = types.toType(typelist[i])
    if (typesByWindow[typeid >> 8] === undefined) {
      typesByWindow[typeid >> 8] = []
    }
    typesByWindow[typeid >> 8][(typeid >> 3) & 0x1F] |= 1 << (7 - (typeid & 0x7))
  }

  for (i = 0; i < typesByWindow.length; i++) {
    if (typesByWindow[i] !== undefined) {
      var windowBuf = Buffer.from(typesByWindow[i])
      buf.writeUInt8(i, offset)
      offset += 1
      buf.writeUInt8(windowBuf.length, offset)
      offset += 1
      windowBuf.copy(buf, offset)
      offset += windowBuf.length
    }
  }

  typebitmap.encode.bytes = offset - oldOffset
  return buf
}

typebitmap.encode.bytes = 0

typebitmap.decode = function (buf, offset, length) {
  if (!offset) offset = 0
  const oldOffset = offset

  var typelist = []
  while (offset - oldOffset < length) {
    var window = buf.readUInt8(offset)
    offset += 1
    var windowLength = buf.readUInt8(offset)
    offset += 1
    for (var i = 0; i < windowLength; i++) {
      var b = buf.readUInt8(offset + i)
      for (var j = 0; j < 8; j++) {
        if (b & (1 << (7 - j))) {
          var typeid = types.toString((window << 8) | (i << 3) | j)
          typelist.push(typeid)
        }
      }
    }
    offset += windowLength
  }

  typebitmap.decode.bytes = offset - oldOffset
  return typelist
}

typebitmap.decode.bytes = 0

typebitmap.encodingLength = function (typelist) {
  var extents = []
  for (var i = 0; i < typelist.length; i++) {
    var typeid = types.toType(typelist[i])
    extents[typeid >> 8] = Math.max(extents[typeid >> 8] || 0, typeid & 0xFF)
  }

  var len = 0
  for (i = 0; i < extents.length; i++) {
    if (extents[i] !== undefined) {
      len += 2 + Math.ceil((extents[i] + 1) / 8)
    }
  }

  return len
}

const rnsec = exports.nsec = {}

rnsec.encode = function (record, buf, offset) {
  if (!buf) buf = Buffer.alloc(rnsec.encodingLength(record))
  if (!offset) offset = 0
  const oldOffset = offset

  offset += 2 // Leave space for length
  name.encode(record.nextDomain, buf, offset)
  offset += name.encode.bytes
  typebitmap.encode(record.rrtypes, buf, offset)
  offset += typebitmap.encode.bytes

  rnsec.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rnsec.encode.bytes - 2, oldOffset)
  return buf
}

rnsec.encode.bytes = 0

rnsec.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  var record = {}
  var length = buf.readUInt16BE(offset)
  offset += 2
  record.nextDomain = name.decode(buf, offset)
  offset += name.decode.bytes
  record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset))
  offset += typebitmap.decode.bytes

  rnsec.decode.bytes = offset - oldOffset
  return record
}

rnsec.decode.bytes = 0

rnsec.encodingLength = function (record) {
  return 2 +
    name.encodingLength(record.nextDomain) +
    typebitmap.encodingLength(record.rrtypes)
}

const rnsec3 = exports.nsec3 = {}

rnsec3.encode = function (record, buf, offset) {
  if (!buf) buf = Buffer.alloc(rnsec3.encodingLength(record))
  if (!offset) offset = 0
  const oldOffset = offset

  const salt = record.salt
  if (!Buffer.isBuffer(salt)) {
    throw new Error('salt must be a Buffer')
  }

  const nextDomain = record.nextDomain
  if (!Buffer.isBuffer(nextDomain)) {
    throw new Error('nextDomain must be a Buffer')
  }

  offset += 2 // Leave space for length
  buf.writeUInt8(record.algorithm, offset)
  offset += 1
  buf.writeUInt8(record.flags, offset)
  offset += 1
  buf.writeUInt16BE(record.iterations, offset)
  offset += 2
  buf.writeUInt8(salt.length, offset)
  offset += 1
  salt.copy(buf, offset, 0, salt.length)
  offset += salt.length
  buf.writeUInt8(nextDomain.length, offset)
  offset += 1
  nextDomain.copy(buf, offset, 0, nextDomain.length)
  offset += nextDomain.length
  typebitmap.encode(record.rrtypes, buf, offset)
  offset += typebitmap.encode.bytes

  rnsec3.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rnsec3.encode.bytes - 2, oldOffset)
  return buf
}

rnsec3.encode.bytes = 0

rnsec3.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  var record = {}
  var length = buf.readUInt16BE(offset)
  offset += 2
  record.algorithm = buf.readUInt8(offset)
  offset += 1
  record.flags = buf.readUInt8(offset)
  offset += 1
  record.iterations = buf.readUInt16BE(offset)
  offset += 2
  const saltLength = buf.readUInt8(offset)
  offset += 1
  record.salt = buf.slice(offset, offset + saltLength)
  offset += saltLength
  const hashLength = buf.readUInt8(offset)
  offset += 1
  record.nextDomain = buf.slice(offset, offset + hashLength)
  offset += hashLength
  record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset))
  offset += typebitmap.decode.bytes

  rnsec3.decode.bytes = offset - oldOffset
  return record
}

rnsec3.decode.bytes = 0

rnsec3.encodingLength = function (record) {
  return 8 +
    record.salt.length +
    record.nextDomain.length +
    typebitmap.encodingLength(record.rrtypes)
}

const rds = exports.ds = {}

rds.encode = function (digest, buf, offset) {
  if (!buf) buf = Buffer.alloc(rds.encodingLength(digest))
  if (!offset) offset = 0
  const oldOffset = offset

  const digestdata = digest.digest
  if (!Buffer.isBuffer(digestdata)) {
    throw new Error('Digest must be a Buffer')
  }

  offset += 2 // Leave space for length
  buf.writeUInt16BE(digest.keyTag, offset)
  offset += 2
  buf.writeUInt8(digest.algorithm, offset)
  offset += 1
  buf.writeUInt8(digest.digestType, offset)
  offset += 1
  digestdata.copy(buf, offset, 0, digestdata.length)
  offset += digestdata.length

  rds.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rds.encode.bytes - 2, oldOffset)
  return buf
}

rds.encode.bytes = 0

rds.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  var digest = {}
  var length = buf.readUInt16BE(offset)
  offset += 2
  digest.keyTag = buf.readUInt16BE(offset)
  offset += 2
  digest.algorithm = buf.readUInt8(offset)
  offset += 1
  digest.digestType = buf.readUInt8(offset)
  offset += 1
  digest.digest = buf.slice(offset, oldOffset + length + 2)
  offset += digest.digest.length
  rds.decode.bytes = offset - oldOffset
  return digest
}

rds.decode.bytes = 0

rds.encodingLength = function (digest) {
  return 6 + Buffer.byteLength(digest.digest)
}

const rsshfp = exports.sshfp = {}

rsshfp.getFingerprintLengthForHashType = function getFingerprintLengthForHashType (hashType) {
  switch (hashType) {
    case 1: return 20
    case 2: return 32
  }
}

rsshfp.encode = function encode (record, buf, offset) {
  if (!buf) buf = Buffer.alloc(rsshfp.encodingLength(record))
  if (!offset) offset = 0
  const oldOffset = offset

  offset += 2 // The function call starts with the offset pointer at the RDLENGTH field, not the RDATA one
  buf[offset] = record.algorithm
  offset += 1
  buf[offset] = record.hash
  offset += 1

  const fingerprintBuf = Buffer.from(record.fingerprint.toUpperCase(), 'hex')
  if (fingerprintBuf.length !== rsshfp.getFingerprintLengthForHashType(record.hash)) {
    throw new Error('Invalid fingerprint length')
  }
  fingerprintBuf.copy(buf, offset)
  offset += fingerprintBuf.byteLength

  rsshfp.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rsshfp.encode.bytes - 2, oldOffset)

  return buf
}

rsshfp.encode.bytes = 0

rsshfp.decode = function decode (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  const record = {}
  offset += 2 // Account for the RDLENGTH field
  record.algorithm = buf[offset]
  offset += 1
  record.hash = buf[offset]
  offset += 1

  const fingerprintLength = rsshfp.getFingerprintLengthForHashType(record.hash)
  record.fingerprint = buf.slice(offset, offset + fingerprintLength).toString('hex').toUpperCase()
  offset += fingerprintLength
  rsshfp.decode.bytes = offset - oldOffset
  return record
}

rsshfp.decode.bytes = 0

rsshfp.encodingLength = function (record) {
  return 4 + Buffer.from(record.fingerprint, 'hex').byteLength
}

const rnaptr = exports.naptr = {}

rnaptr.encode = function (data, buf, offset) {
  if (!buf) buf = Buffer.alloc(rnaptr.encodingLength(data))
  if (!offset) offset = 0
  const oldOffset = offset
  offset += 2
  buf.writeUInt16BE(data.order || 0, offset)
  offset += 2
  buf.writeUInt16BE(data.preference || 0, offset)
  offset += 2
  string.encode(data.flags, buf, offset)
  offset += string.encode.bytes
  string.encode(data.services, buf, offset)
  offset += string.encode.bytes
  string.encode(data.regexp, buf, offset)
  offset += string.encode.bytes
  name.encode(data.replacement, buf, offset)
  offset += name.encode.bytes
  rnaptr.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rnaptr.encode.bytes - 2, oldOffset)
  return buf
}

rnaptr.encode.bytes = 0

rnaptr.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset
  const data = {}
  offset += 2
  data.order = buf.readUInt16BE(offset)
  offset += 2
  data.preference = buf.readUInt16BE(offset)
  offset += 2
  data.flags = string.decode(buf, offset)
  offset += string.decode.bytes
  data.services = string.decode(buf, offset)
  offset += string.decode.bytes
  data.regexp = string.decode(buf, offset)
  offset += string.decode.bytes
  data.replacement = name.decode(buf, offset)
  offset += name.decode.bytes
  rnaptr.decode.bytes = offset - oldOffset
  return data
}

rnaptr.decode.bytes = 0

rnaptr.encodingLength = function (data) {
  return string.encodingLength(data.flags) +
    string.encodingLength(data.services) +
    string.encodingLength(data.regexp) +
    name.encodingLength(data.replacement) + 6
}

const rtlsa = exports.tlsa = {}

rtlsa.encode = function (cert, buf, offset) {
  if (!buf) buf = Buffer.alloc(rtlsa.encodingLength(cert))
  if (!offset) offset = 0
  const oldOffset = offset

  const certdata = cert.certificate
  if (!Buffer.isBuffer(certdata)) {
    throw new Error('Certificate must be a Buffer')
  }

  offset += 2 // Leave space for length
  buf.writeUInt8(cert.usage, offset)
  offset += 1
  buf.writeUInt8(cert.selector, offset)
  offset += 1
  buf.writeUInt8(cert.matchingType, offset)
  offset += 1
  certdata.copy(buf, offset, 0, certdata.length)
  offset += certdata.length

  rtlsa.encode.bytes = offset - oldOffset
  buf.writeUInt16BE(rtlsa.encode.bytes - 2, oldOffset)
  return buf
}

rtlsa.encode.bytes = 0

rtlsa.decode = function (buf, offset) {
  if (!offset) offset = 0
  const oldOffset = offset

  const cert = {}
  const length = buf.readUInt16BE(offset)
  offset += 2
  cert.usage = buf.readUInt8(offset)
  offset += 1
  cert.selector = buf.readUInt8(offset)
  offset += 1
  cert.matchingType = buf.readUInt8(offset)
  offset += 1
  cert.certificate = buf.slice(offset, oldOffset + length + 2)
  offset += cert.certificate.length
  rtlsa.decode.bytes = offset - oldOffset
  return cert
}

rtlsa.decode.bytes = 0

rtlsa.encodingLength = function (cert) {
  return 5 + Buffer.byteLength(cert.certificate)
}

const renc = exports.record = function (type) {
  switch (type.toUpperCase()) {
    case 'A': return ra
    case 'PTR': return rptr
    case 'CNAME': return rcname
    case 'DNAME': return rdname
    case 'TXT': return rtxt
    case 'NULL': return rnull
    case 'AAAA': return raaaa
    case 'SRV': return rsrv
    case 'HINFO': return rhinfo
    case 'CAA': return rcaa
    case 'NS': return rns
    case 'SOA': return rsoa
    case 'MX': return rmx
    case 'OPT': return ropt
    case 'DNSKEY': return rdnskey
    case 'RRSIG': return rrrsig
    case 'RP': return rrp
    case 'NSEC': return rnsec
    case 'NSEC3': return rnsec3
    case 'SSHFP': return rsshfp
    case 'DS': return rds
    case 'NAPTR': return rnaptr
    case 'TLSA': return rtlsa
  }
  return runknown
}

const answer = exports.answer = {}

answer.encode = function (a, buf, offset) {
  if (!buf) buf = Buffer.alloc(answer.encodingLength(a))
  if (!offset) offset = 0

  const oldOffset = offset

  name.encode(a.name, buf, offset)
  offset += name.encode.bytes

  buf.writeUInt16BE(types.toType(a.type), offset)

  if (a.type.toUpperCase() === 'OPT') {
    if (a.name !== '.') {
      throw new Error('OPT name must be root.')
    }
    buf.writeUInt16BE(a.udpPayloadSize || 4096, offset + 2)
    buf.writeUInt8(a.extendedRcode || 0, offset + 4)
    buf.writeUInt8(a.ednsVersion || 0, offset + 5)
    buf.writeUInt16BE(a.flags || 0, offset + 6)

    offset += 8
    ropt.encode(a.options || [], buf, offset)
    offset += ropt.encode.bytes
  } else {
    let klass = classes.toClass(a.class === undefined ? 'IN' : a.class)
    if (a.flush) klass |= FLUSH_MASK // the 1st bit of the class is the flush bit
    buf.writeUInt16BE(klass, offset + 2)
    buf.writeUInt32BE(a.ttl || 0, offset + 4)

    offset += 8
    const enc = renc(a.type)
    enc.encode(a.data, buf, offset)
    offset += enc.encode.bytes
  }

  answer.encode.bytes = offset - oldOffset
  return buf
}

answer.encode.bytes = 0

answer.decode = function (buf, offset) {
  if (!offset) offset = 0

  const a = {}
  const oldOffset = offset

  a.name = name.decode(buf, offset)
  offset += name.decode.bytes
  a.type = types.toString(buf.readUInt16BE(offset))
  if (a.type === 'OPT') {
    a.udpPayloadSize = buf.readUInt16BE(offset + 2)
    a.extendedRcode = buf.readUInt8(offset + 4)
    a.ednsVersion = buf.readUInt8(offset + 5)
    a.flags = buf.readUInt16BE(offset + 6)
    a.flag_do = ((a.flags >> 15) & 0x1) === 1
    a.options = ropt.decode(buf, offset + 8)
    offset += 8 + ropt.decode.bytes
  } else {
    const klass = buf.readUInt16BE(offset + 2)
    a.ttl = buf.readUInt32BE(offset + 4)

    a.class = classes.toString(klass & NOT_FLUSH_MASK)
    a.flush = !!(klass & FLUSH_MASK)

    const enc = renc(a.type)
    a.data = enc.decode(buf, offset + 8)
    offset += 8 + enc.decode.bytes
  }

  answer.decode.bytes = offset - oldOffset
  return a
}

answer.decode.bytes = 0

answer.encodingLength = function (a) {
  const data = (a.data !== null && a.data !== undefined) ? a.data : a.options
  return name.encodingLength(a.name) + 8 + renc(a.type).encodingLength(data)
}

const question = exports.question = {}

question.encode = function (q, buf, offset) {
  if (!buf) buf = Buffer.alloc(question.encodingLength(q))
  if (!offset) offset = 0

  const oldOffset = offset

  name.encode(q.name, buf, offset)
  offset += name.encode.bytes

  buf.writeUInt16BE(types.toType(q.type), offset)
  offset += 2

  buf.writeUInt16BE(classes.toClass(q.class === undefined ? 'IN' : q.class), offset)
  offset += 2

  question.encode.bytes = offset - oldOffset
  return q
}

question.encode.bytes = 0

question.decode = function (buf, offset) {
  if (!offset) offset = 0

  const oldOffset = offset
  const q = {}

  q.name = name.decode(buf, offset)
  offset += name.decode.bytes

  q.type = types.toString(buf.readUInt16BE(offset))
  offset += 2

  q.class = classes.toString(buf.readUInt16BE(offset))
  offset += 2

  const qu = !!(q.class & QU_MASK)
  if (qu) q.class &= NOT_QU_MASK

  question.decode.bytes = offset - oldOffset
  return q
}

question.decode.bytes = 0

question.encodingLength = function (q) {
  return name.encodingLength(q.name) + 4
}

exports.AUTHORITATIVE_ANSWER = 1 << 10
exports.TRUNCATED_RESPONSE = 1 << 9
exports.RECURSION_DESIRED = 1 << 8
exports.RECURSION_AVAILABLE = 1 << 7
exports.AUTHENTIC_DATA = 1 << 5
exports.CHECKING_DISABLED = 1 << 4
exports.DNSSEC_OK = 1 << 15

exports.encode = function (result, buf, offset) {
  const allocing = !buf

  if (allocing) buf = Buffer.alloc(exports.encodingLength(result))
  if (!offset) offset = 0

  const oldOffset = offset

  if (!result.questions) result.questions = []
  if (!result.answers) result.answers = []
  if (!result.authorities) result.authorities = []
  if (!result.additionals) result.additionals = []

  header.encode(result, buf, offset)
  offset += header.encode.bytes

  offset = encodeList(result.questions, question, buf, offset)
  offset = encodeList(result.answers, answer, buf, offset)
  offset = encodeList(result.authorities, answer, buf, offset)
  offset = encodeList(result.additionals, answer, buf, offset)

  exports.encode.bytes = offset - oldOffset

  // just a quick sanity check
  if (allocing && exports.encode.bytes !== buf.length) {
    return buf.slice(0, exports.encode.bytes)
  }

  return buf
}

exports.encode.bytes = 0

exports.decode = function (buf, offset) {
  if (!offset) offset = 0

  const oldOffset = offset
  const result = header.decode(buf, offset)
  offset += header.decode.bytes

  offset = decodeList(result.questions, question, buf, offset)
  offset = decodeList(result.answers, answer, buf, offset)
  offset = decodeList(result.authorities, answer, buf, offset)
  offset = decodeList(result.additionals, answer, buf, offset)

  exports.decode.bytes = offset - oldOffset

  return result
}

exports.decode.bytes = 0

exports.encodingLength = function (result) {
  return header.encodingLength(result) +
    encodingLengthList(result.questions || [], question) +
    encodingLengthList(result.answers || [], answer) +
    encodingLengthList(result.authorities || [], answer) +
    encodingLengthList(result.additionals || [], answer)
}

exports.streamEncode = function (result) {
  const buf = exports.encode(result)
  const sbuf = Buffer.alloc(2)
  sbuf.writeUInt16BE(buf.byteLength)
  const combine = Buffer.concat([sbuf, buf])
  exports.streamEncode.bytes = combine.byteLength
  return combine
}

exports.streamEncode.bytes = 0

exports.streamDecode = function (sbuf) {
  const len = sbuf.readUInt16BE(0)
  if (sbuf.byteLength < len + 2) {
    // not enough data
    return null
  }
  const result = exports.decode(sbuf.slice(2))
  exports.streamDecode.bytes = exports.decode.bytes
  return result
}

exports.streamDecode.bytes = 0

function encodingLengthList (list, enc) {
  let len = 0
  for (let i = 0; i < list.length; i++) len += enc.encodingLength(list[i])
  return len
}

function encodeList (list, enc, buf, offset) {
  for (let i = 0; i < list.length; i++) {
    enc.encode(list[i], buf, offset)
    offset += enc.encode.bytes
  }
  return offset
}

function decodeList (list, enc, buf, offset) {
  for (let i = 0; i < list.length; i++) {
    list[i] = enc.decode(buf, offset)
    offset += enc.decode.bytes
  }
  return offset
}


/***/ }),

/***/ 693:
/***/ ((__unused_webpack_module, exports) => {

"use strict";


/*
 * Traditional DNS header OPCODEs (4-bits) defined by IANA in
 * https://www.iana.org/assignments/dns-parameters/dns-parameters.xhtml#dns-parameters-5
 */

exports.toString = function (opcode) {
  switch (opcode) {
    case 0: return 'QUERY'
    case 1: return 'IQUERY'
    case 2: return 'STATUS'
    case 3: return 'OPCODE_3'
    case 4: return 'NOTIFY'
    case 5: return 'UPDATE'
    case 6: return 'OPCODE_6'
    case 7: return 'OPCODE_7'
    case 8: return 'OPCODE_8'
    case 9: return 'OPCODE_9'
    case 10: return 'OPCODE_10'
    case 11: return 'OPCODE_11'
    case 12: return 'OPCODE_12'
    case 13: return 'OPCODE_13'
    case 14: return 'OPCODE_14'
    case 15: return 'OPCODE_15'
  }
  return 'OPCODE_' + opcode
}

exports.toOpcode = function (code) {
  switch (code.toUpperCase()) {
    case 'QUERY': return 0
    case 'IQUERY': return 1
    case 'STATUS': return 2
    case 'OPCODE_3': return 3
    case 'NOTIFY': return 4
    case 'UPDATE': return 5
    case 'OPCODE_6': return 6
    case 'OPCODE_7': return 7
    case 'OPCODE_8': return 8
    case 'OPCODE_9': return 9
    case 'OPCODE_10': return 10
    case 'OPCODE_11': return 11
    case 'OPCODE_12': return 12
    case 'OPCODE_13': return 13
    case 'OPCODE_14': return 14
    case 'OPCODE_15': return 15
  }
  return 0
}


/***/ }),

/***/ 75:
/***/ ((__unused_webpack_module, exports) => {

"use strict";


exports.toString = function (type) {
  switch (type) {
    // list at
    // https://www.iana.org/assignments/dns-parameters/dns-parameters.xhtml#dns-parameters-11
    case 1: return 'LLQ'
    case 2: return 'UL'
    case 3: return 'NSID'
    case 5: return 'DAU'
    case 6: return 'DHU'
    case 7: return 'N3U'
    case 8: return 'CLIENT_SUBNET'
    case 9: return 'EXPIRE'
    case 10: return 'COOKIE'
    case 11: return 'TCP_KEEPALIVE'
    case 12: return 'PADDING'
    case 13: return 'CHAIN'
    case 14: return 'KEY_TAG'
    case 26946: return 'DEVICEID'
  }
  if (type < 0) {
    return null
  }
  return `OPTION_${type}`
}

exports.toCode = function (name) {
  if (typeof name === 'number') {
    return name
  }
  if (!name) {
    return -1
  }
  switch (name.toUpperCase()) {
    case 'OPTION_0': return 0
    case 'LLQ': return 1
    case 'UL': return 2
    case 'NSID': return 3
    case 'OPTION_4': return 4
    case 'DAU': return 5
    case 'DHU': return 6
    case 'N3U': return 7
    case 'CLIENT_SUBNET': return 8
    case 'EXPIRE': return 9
    case 'COOKIE': return 10
    case 'TCP_KEEPALIVE': return 11
    case 'PADDING': return 12
    case 'CHAIN': return 13
    case 'KEY_TAG': return 14
    case 'DEVICEID': return 26946
    case 'OPTION_65535': return 65535
  }
  const m = name.match(/_(\d+)$/)
  if (m) {
    return parseInt(m[1], 10)
  }
  return -1
}


/***/ }),

/***/ 28:
/***/ ((__unused_webpack_module, exports) => {

"use strict";


/*
 * Traditional DNS header RCODEs (4-bits) defined by IANA in
 * https://www.iana.org/assignments/dns-parameters/dns-parameters.xhtml
 */

exports.toString = function (rcode) {
  switch (rcode) {
    case 0: return 'NOERROR'
    case 1: return 'FORMERR'
    case 2: return 'SERVFAIL'
    case 3: return 'NXDOMAIN'
    case 4: return 'NOTIMP'
    case 5: return 'REFUSED'
    case 6: return 'YXDOMAIN'
    case 7: return 'YXRRSET'
    case 8: return 'NXRRSET'
    case 9: return 'NOTAUTH'
    case 10: return 'NOTZONE'
    case 11: return 'RCODE_11'
    case 12: return 'RCODE_12'
    case 13: return 'RCODE_13'
    case 14: return 'RCODE_14'
    case 15: return 'RCODE_15'
  }
  return 'RCODE_' + rcode
}

exports.toRcode = function (code) {
  switch (code.toUpperCase()) {
    case 'NOERROR': return 0
    case 'FORMERR': return 1
    case 'SERVFAIL': return 2
    case 'NXDOMAIN': return 3
    case 'NOTIMP': return 4
    case 'REFUSED': return 5
    case 'YXDOMAIN': return 6
    case 'YXRRSET': return 7
    case 'NXRRSET': return 8
    case 'NOTAUTH': return 9
    case 'NOTZONE': return 10
    case 'RCODE_11': return 11
    case 'RCODE_12': return 12
    case 'RCODE_13': return 13
    case 'RCODE_14': return 14
    case 'RCODE_15': return 15
  }
  return 0
}


/***/ }),

/***/ 891:
/***/ ((__unused_webpack_module, exports) => {

"use strict";


exports.toString = function (type) {
  switch (type) {
    case 1: return 'A'
    case 10: return 'NULL'
    case 28: return 'AAAA'
    case 18: return 'AFSDB'
    case 42: return 'APL'
    case 257: return 'CAA'
    case 60: return 'CDNSKEY'
    case 59: return 'CDS'
    case 37: return 'CERT'
    case 5: return 'CNAME'
    case 49: return 'DHCID'
    case 32769: return 'DLV'
    case 39: return 'DNAME'
    case 48: return 'DNSKEY'
    case 43: return 'DS'
    case 55: return 'HIP'
    case 13: return 'HINFO'
    case 45: return 'IPSECKEY'
    case 25: return 'KEY'
    case 36: return 'KX'
    case 29: return 'LOC'
    case 15: return 'MX'
    case 35: return 'NAPTR'
    case 2: return 'NS'
    case 47: return 'NSEC'
    case 50: return 'NSEC3'
    case 51: return 'NSEC3PARAM'
    case 12: return 'PTR'
    case 46: return 'RRSIG'
    case 17: return 'RP'
    case 24: return 'SIG'
    case 6: return 'SOA'
    case 99: return 'SPF'
    case 33: return 'SRV'
    case 44: return 'SSHFP'
    case 32768: return 'TA'
    case 249: return 'TKEY'
    case 52: return 'TLSA'
    case 250: return 'TSIG'
    case 16: return 'TXT'
    case 252: return 'AXFR'
    case 251: return 'IXFR'
    case 41: return 'OPT'
    case 255: return 'ANY'
  }
  return 'UNKNOWN_' + type
}

exports.toType = function (name) {
  switch (name.toUpperCase()) {
    case 'A': return 1
    case 'NULL': return 10
    case 'AAAA': return 28
    case 'AFSDB': return 18
    case 'APL': return 42
    case 'CAA': return 257
    case 'CDNSKEY': return 60
    case 'CDS': return 59
    case 'CERT': return 37
    case 'CNAME': return 5
    case 'DHCID': return 49
    case 'DLV': return 32769
    case 'DNAME': return 39
    case 'DNSKEY': return 48
    case 'DS': return 43
    case 'HIP': return 55
    case 'HINFO': return 13
    case 'IPSECKEY': return 45
    case 'KEY': return 25
    case 'KX': return 36
    case 'LOC': return 29
    case 'MX': return 15
    case 'NAPTR': return 35
    case 'NS': return 2
    case 'NSEC': return 47
    case 'NSEC3': return 50
    case 'NSEC3PARAM': return 51
    case 'PTR': return 12
    case 'RRSIG': return 46
    case 'RP': return 17
    case 'SIG': return 24
    case 'SOA': return 6
    case 'SPF': return 99
    case 'SRV': return 33
    case 'SSHFP': return 44
    case 'TA': return 32768
    case 'TKEY': return 249
    case 'TLSA': return 52
    case 'TSIG': return 250
    case 'TXT': return 16
    case 'AXFR': return 252
    case 'IXFR': return 251
    case 'OPT': return 41
    case 'ANY': return 255
    case '*': return 255
  }
  if (name.toUpperCase().startsWith('UNKNOWN_')) return parseInt(name.slice(8))
  return 0
}


/***/ }),

/***/ 181:
/***/ ((module) => {

"use strict";
module.exports = require("buffer");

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

/***/ 550:
/***/ ((module) => {

// GENERATED FILE. DO NOT EDIT.
var ipCodec = (function(exports) {
  "use strict";
  
  Object.defineProperty(exports, "__esModule", {
    value: true
  });
  exports.decode = decode;
  exports.encode = encode;
  exports.familyOf = familyOf;
  exports.name = void 0;
  exports.sizeOf = sizeOf;
  exports.v6 = exports.v4 = void 0;
  const v4Regex = /^(\d{1,3}\.){3,3}\d{1,3}$/;
  const v4Size = 4;
  const v6Regex = /^(::)?(((\d{1,3}\.){3}(\d{1,3}){1})?([0-9a-f]){0,4}:{0,2}){1,8}(::)?$/i;
  const v6Size = 16;
  const v4 = {
    name: 'v4',
    size: v4Size,
    isFormat: ip => v4Regex.test(ip),
  
    encode(ip, buff, offset) {
      offset = ~~offset;
      buff = buff || new Uint8Array(offset + v4Size);
      const max = ip.length;
      let n = 0;
  
      for (let i = 0; i < max;) {
        const c = ip.charCodeAt(i++);
  
        if (c === 46) {
          // "."
          buff[offset++] = n;
          n = 0;
        } else {
          n = n * 10 + (c - 48);
        }
      }
  
      buff[offset] = n;
      return buff;
    },
  
    decode(buff, offset) {
      offset = ~~offset;
      return `${buff[offset++]}.${buff[offset++]}.${buff[offset++]}.${buff[offset]}`;
    }
  
  };
  exports.v4 = v4;
  const v6 = {
    name: 'v6',
    size: v6Size,
    isFormat: ip => ip.length > 0 && v6Regex.test(ip),
  
    encode(ip, buff, offset) {
      offset = ~~offset;
      let end = offset + v6Size;
      let fill = -1;
      let hexN = 0;
      let decN = 0;
      let prevColon = true;
      let useDec = false;
      buff = buff || new Uint8Array(offset + v6Size); // Note: This algorithm needs to check if the offset
      // could exceed the buffer boundaries as it supports
      // non-standard compliant encodings that may go beyond
      // the boundary limits. if (offset < end) checks should
      // not be necessary...
  
      for (let i = 0; i < ip.length; i++) {
        let c = ip.charCodeAt(i);
  
        if (c === 58) {
          // :
          if (prevColon) {
            if (fill !== -1) {
              // Not Standard! (standard doesn't allow multiple ::)
              // We need to treat
              if (offset < end) buff[offset] = 0;
              if (offset < end - 1) buff[offset + 1] = 0;
              offset += 2;
            } else if (offset < end) {
              // :: in the middle
              fill = offset;
            }
          } else {
            // : ends the previous number
            if (useDec === true) {
              // Non-standard! (ipv4 should be at end only)
              // A ipv4 address should not be found anywhere else but at
              // the end. This codec also support putting characters
              // after the ipv4 address..
              if (offset < end) buff[offset] = decN;
              offset++;
            } else {
              if (offset < end) buff[offset] = hexN >> 8;
              if (offset < end - 1) buff[offset + 1] = hexN & 0xff;
              offset += 2;
            }
  
            hexN = 0;
            decN = 0;
          }
  
          prevColon = true;
          useDec = false;
        } else if (c === 46) {
          // . indicates IPV4 notation
          if (offset < end) buff[offset] = decN;
          offset++;
          decN = 0;
          hexN = 0;
          prevColon = false;
          useDec = true;
        } else {
          prevColon = false;
  
          if (c >= 97) {
            c -= 87; // a-f ... 97~102 -87 => 10~15
          } else if (c >= 65) {
            c -= 55; // A-F ... 65~70 -55 => 10~15
          } else {
            c -= 48; // 0-9 ... starting from charCode 48
  
            decN = decN * 10 + c;
          } // We don't know yet if its a dec or hex number
  
  
          hexN = (hexN << 4) + c;
        }
      }
  
      if (prevColon === false) {
        // Commiting last number
        if (useDec === true) {
          if (offset < end) buff[offset] = decN;
          offset++;
        } else {
          if (offset < end) buff[offset] = hexN >> 8;
          if (offset < end - 1) buff[offset + 1] = hexN & 0xff;
          offset += 2;
        }
      } else if (fill === 0) {
        // Not Standard! (standard doesn't allow multiple ::)
        // This means that a : was found at the start AND end which means the
        // end needs to be treated as 0 entry...
        if (offset < end) buff[offset] = 0;
        if (offset < end - 1) buff[offset + 1] = 0;
        offset += 2;
      } else if (fill !== -1) {
        // Non-standard! (standard doens't allow multiple ::)
        // Here we find that there has been a :: somewhere in the middle
        // and the end. To treat the end with priority we need to move all
        // written data two bytes to the right.
        offset += 2;
  
        for (let i = Math.min(offset - 1, end - 1); i >= fill + 2; i--) {
          buff[i] = buff[i - 2];
        }
  
        buff[fill] = 0;
        buff[fill + 1] = 0;
        fill = offset;
      }
  
      if (fill !== offset && fill !== -1) {
        // Move the written numbers to the end while filling the everything
        // "fill" to the bytes with zeros.
        if (offset > end - 2) {
          // Non Standard support, when the cursor exceeds bounds.
          offset = end - 2;
        }
  
        while (end > fill) {
          buff[--end] = offset < end && offset > fill ? buff[--offset] : 0;
        }
      } else {
        // Fill the rest with zeros
        while (offset < end) {
          buff[offset++] = 0;
        }
      }
  
      return buff;
    },
  
    decode(buff, offset) {
      offset = ~~offset;
      let result = '';
  
      for (let i = 0; i < v6Size; i += 2) {
        if (i !== 0) {
          result += ':';
        }
  
        result += (buff[offset + i] << 8 | buff[offset + i + 1]).toString(16);
      }
  
      return result.replace(/(^|:)0(:0)*:0(:|$)/, '$1::$3').replace(/:{3,4}/, '::');
    }
  
  };
  exports.v6 = v6;
  const name = 'ip';
  exports.name = name;
  
  function sizeOf(ip) {
    if (v4.isFormat(ip)) return v4.size;
    if (v6.isFormat(ip)) return v6.size;
    throw Error(`Invalid ip address: ${ip}`);
  }
  
  function familyOf(string) {
    return sizeOf(string) === v4.size ? 1 : 2;
  }
  
  function encode(ip, buff, offset) {
    offset = ~~offset;
    const size = sizeOf(ip);
  
    if (typeof buff === 'function') {
      buff = buff(offset + size);
    }
  
    if (size === v4.size) {
      return v4.encode(ip, buff, offset);
    }
  
    return v6.encode(ip, buff, offset);
  }
  
  function decode(buff, offset, length) {
    offset = ~~offset;
    length = length || buff.length - offset;
  
    if (length === v4.size) {
      return v4.decode(buff, offset, length);
    }
  
    if (length === v6.size) {
      return v6.decode(buff, offset, length);
    }
  
    throw Error(`Invalid buffer size needs to be ${v4.size} for v4 or ${v6.size} for v6.`);
  }
  return "default" in exports ? exports.default : exports;
})({});
if (typeof define === 'function' && define.amd) define([], function() { return ipCodec; });
else if (true) module.exports = ipCodec;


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
/************************************************************************/
var __webpack_exports__ = {};
// This entry need to be wrapped in an IIFE because it need to be in strict mode.
(() => {
"use strict";

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: ./.build/protocol/errors.js
// What went wrong, as facts, and the errors that carry them.
/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
function fieldOf(error, name) {
    return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}
const messageOf = (error) => fieldOf(error, 'message') ?? String(error);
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
function factsOf(error, id = 'internal-error') {
    return error instanceof FactError ? error.facts : [fault(id, messageOf(error))];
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
const callLine = (call, value, id = 1) => asLine({ version: PROTOCOL, id, call, value });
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
function answerIn({ version, value, facts }) {
    assertProtocol(version);
    if (facts)
        throw new FactError(facts);
    return value;
}
/** Calls in both directions between the supervisor and one of its unprivileged children. */
function channel_openChannel(socket, serve) {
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
            socket.write(callLine(call, value, id));
        const reply = socket.writable && (await new Promise((settle) => waiting.set(id, settle)));
        waiting.delete(id);
        if (!reply)
            throw new Error('the other process has ended');
        return answerIn(reply);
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
function readMessage(stream, limit = MAX_BYTES) {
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

;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = require("node:events");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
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
function addresses_isMetadata(address) {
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
function addresses_familyOf(addressOrNetwork) {
    return addressOrNetwork.includes(':') ? 6 : 4;
}
function addresses_isSingleAddress(network) {
    return network.endsWith(addresses_familyOf(network) === 4 ? '/32' : '/128');
}

;// CONCATENATED MODULE: ./.build/endpoints/endpoint.js

/** `*` spans dots and stands for at least one character, so `*.example.com` leaves out the apex. */
function endpoint_matchesName(pattern, name) {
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
function endpoint_covers(outer, inner) {
    if (outer.kind !== inner.kind || outer.protocol !== inner.protocol)
        return false;
    if (inner.ports[0] < outer.ports[0] || inner.ports[1] > outer.ports[1])
        return false;
    if (outer.kind === 'name')
        return endpoint_matchesName(outer.host, inner.host);
    return bitsOf(inner.host).startsWith(bitsOf(outer.host));
}
function endpoint_matches(endpoint, { host, protocol, port }) {
    const kind = addresses_isAddress(host) ? 'network' : 'name';
    return endpoint_covers(endpoint, { kind, host, protocol, ports: [port, port] });
}
/** The entry as a user would write it. Parsing the result gives the entry back. */
function endpoint_formatEndpoint({ kind, host, protocol, ports: [from, to] }) {
    const isIPv6 = host.includes(':');
    const bare = kind === 'network' ? host.replace(isIPv6 ? /\/128$/ : /\/32$/, '') : host;
    const range = from === 1 && to === 65535 ? '*' : `${from}-${to}`;
    return `${protocol === 'udp' ? 'udp://' : ''}${isIPv6 ? `[${bare}]` : bare}:${from === to ? from : range}`;
}
const MAX_ENDPOINTS = 10_000;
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

;// CONCATENATED MODULE: external "node:v8"
const external_node_v8_namespaceObject = require("node:v8");
;// CONCATENATED MODULE: ./.build/host/heap.js

/**
 * Keeps a long-lived process's memory flat. Call it once Node's own modules are loaded: any V8 flag, on the command
 * line too, voids their code cache, and compiling them takes as long as Node's start.
 */
function keepHeapSmall(...more) {
    const flags = ['--semi-space-growth-factor=1', '--heap-growing-percent=30', '--optimize-for-size'];
    for (const flag of [...flags, ...more])
        (0,external_node_v8_namespaceObject.setFlagsFromString)(flag);
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return tryTo(() => readlinkSync(`/proc/${pid}/${link}`));
}
/** Undefined for a process that has ended, zombies included. */
function processInfo(pid) {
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
    return processInfo(pid)?.started === started;
}
function allProcesses() {
    return readdirSync('/proc').flatMap((entry) => (/^\d+$/.test(entry) && processInfo(Number(entry))) || []);
}
/** Nearest first. */
function ancestorsOf(pid) {
    const parent = processInfo(processInfo(pid)?.parent ?? 0);
    return parent ? [parent, ...ancestorsOf(parent.pid)] : [];
}
function descendantsOf(pid, processes = allProcesses()) {
    return processes
        .filter((child) => child.parent === pid)
        .flatMap((child) => [child, ...descendantsOf(child.pid, processes)]);
}
function descriptorsOf(pid) {
    return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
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
    return { pid, started: processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function sendSignal(pid, name) {
    return tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = readFileSync(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
}

;// CONCATENATED MODULE: ./.build/endpoints/lookup.js
// Finds the entries of a list that may concern a destination, without going through the list.


const lookup_ANY_PORT = [0, 65535];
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
function lookup_indexEndpoints(list, spend) {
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
        const key = formatEndpoint(endpoint);
        if (!kept.has(key) || !endpoint.publicOnly)
            kept.set(key, endpoint);
    }
    return [...kept.values()];
}
/** `value` is what both lists open. `excess` holds the wanted entries that the ceiling does not fully cover. */
function fitEndpoints(ceiling, wanted, mostComparisons = Infinity) {
    let comparisons = 0;
    const spend = (steps) => {
        if ((comparisons += steps) > mostComparisons)
            throw new Error('the two lists overlap in too many ways');
    };
    const above = lookup_indexEndpoints(ceiling, spend);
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
    const wider = lookup_indexEndpoints(beyond, spend);
    const held = beyond.length > 0 ? ceiling : [];
    const inside = held.flatMap((inner) => wider(inner).flatMap((outer) => partWithin(outer, inner)));
    return { value: distinct([...value, ...inside]), excess: beyond.map(formatEndpoint) };
}

;// CONCATENATED MODULE: ./.build/protocol/calls.js
// What counts in a row of traffic. Root, the relay and the steps must agree on it.



const NOT_LISTED = 'not in allowed-endpoints';
const NOT_IN_FLAG = "not in the sandbox's --allow";
const MACHINE = { machine: true, platform: true };
function trafficKey({ host, protocol, port, outcome, machine }) {
    return `${outcome} ${protocol} ${port} ${host}${machine ? ' machine' : ''}`;
}
const indexes = new WeakMap();
/** A look-up or a ping has no port, so any entry for its host covers it. */
function isListed({ host, protocol, port }, list) {
    const find = indexes.get(list) ?? indexEndpoints(list);
    indexes.set(list, find);
    const hasPort = protocol === 'tcp' || protocol === 'udp';
    const kind = isAddress(host) ? 'network' : 'name';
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
    return traffic.filter((row) => row.outcome === 'blocked' && !row.platform && !isListed(row, ignored));
}
function bareForms(host, searchDomains) {
    const suffixes = searchDomains.filter((domain) => host.endsWith(`.${domain}`));
    return suffixes.map((domain) => host.slice(0, -domain.length - 1));
}
/** The runner tests its connectivity against this host. */
function isRunnersProbe({ host, port, process }) {
    return host === 'ssh.github.com' && (port === 80 || process?.startsWith('Runner.') === true);
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
// EXTERNAL MODULE: ./node_modules/dns-packet/index.js
var dns_packet = __nccwpck_require__(894);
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
        host: isAddress(host) ? canonicalAddress(host) : host,
        port: Number(port) || (DEFAULT_PORTS[protocol] ?? 1080),
    };
}
/** The name or address in its one spelling, or undefined for bytes that are neither. */
function canonicalHost(text) {
    const host = text.toLowerCase().replace(/\.$/, '');
    if (addresses_isAddress(host))
        return addresses_canonicalAddress(host);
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
    return isAddress(host)
        ? { kind: 'network', host: `${host}/${familyOf(host) === 4 ? 32 : 128}`, ...common }
        : { kind: 'name', host, ...common };
}
function overHttps(...hosts) {
    return hosts.map((host) => endpointFor({ host, port: 443 }));
}
// GHE.com's regions in the EU, Australia and Japan. Anyone can open a storage account, so they are named in full.
const REGIONS = (/* unused pure expression or super */ null && (['sdc01', 'weu01', 'ae01', 'jpw01']));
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
    const withSubdomains = (...labels) => [host, ...(isAddress(host) ? [] : labels.map((label) => `${label}.${host}`))].map((name) => endpointFor({ host: name, port }));
    const own = withSubdomains('codeload', 'uploads', 'media');
    return { kind: 'ghes', host, port, api: withSubdomains(), own, runner: withSubdomains('codeload') };
}

;// CONCATENATED MODULE: ./.build/protocol/traffic.js
/** The reason on an allowed look-up that led to no address. */
const UNRESOLVED = 'could not be resolved';

;// CONCATENATED MODULE: ./.build/protocol/places.js
// The names, paths and uids on which root and the steps agree.

const STATE_ROOT = '/run/jobguard/egress';
const SUDO_RULES = (/* unused pure expression or super */ null && (`${STATE_ROOT}/sudoers`));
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

;// CONCATENATED MODULE: ./.build/relay/bounds.js
/** Undefined if it takes longer. The work goes on. */
function waitFor(work, mostMs) {
    let timer;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, mostMs, undefined)));
    return Promise.race([work, late]).finally(() => {
        clearTimeout(timer);
    });
}
/** When it is full, the owner with the most entries loses its oldest, so a flood from one costs the others nothing. */
class RecentMap {
    limit;
    held = new Map();
    owned = new Map();
    constructor(limit) {
        this.limit = limit;
    }
    get(key) {
        return this.held.get(key)?.value;
    }
    entries() {
        return [...this.held].map(([key, { value }]) => [key, value]);
    }
    /** Gives the value that had to make room. */
    set(key, value, owner = '') {
        this.delete(key);
        const evicted = this.held.size >= this.limit ? this.evict() : undefined;
        this.held.set(key, { value, owner });
        this.owned.set(owner, (this.owned.get(owner) ?? new Set()).add(key));
        return evicted;
    }
    /** Gives the value that it had. */
    delete(key) {
        const { value, owner = '' } = this.held.get(key) ?? {};
        const keys = this.owned.get(owner);
        this.held.delete(key);
        if (keys?.delete(key) && keys.size === 0)
            this.owned.delete(owner);
        return value;
    }
    clear() {
        this.held.clear();
        this.owned.clear();
    }
    evict() {
        let most = new Set();
        for (const keys of this.owned.values())
            if (keys.size > most.size)
                most = keys;
        return this.delete(most.values().next().value);
    }
}
const MOST_CLIENTS = 2048;
const MOST_BYTES = 8 << 20;
const BYTES_PER_CHUNK = 200;
/**
 * Connections that have not yet said where they are going. When the room is full the one that has
 * waited longest is dropped, so clients that stall cannot keep honest ones out.
 */
class WaitingRoom {
    held = new Map();
    bytes = 0;
    enter(socket) {
        socket.once('close', this.leave.bind(this, socket));
        this.held.set(socket, 0);
        this.hold(socket, 0);
    }
    hold(socket, length) {
        const held = this.held.get(socket);
        if (held === undefined)
            return;
        this.held.set(socket, held + length + BYTES_PER_CHUNK);
        this.bytes += length + BYTES_PER_CHUNK;
        for (const oldest of this.held.keys()) {
            if (this.held.size <= MOST_CLIENTS && this.bytes <= MOST_BYTES)
                return;
            this.leave(oldest.destroy());
        }
    }
    leave(socket) {
        this.bytes -= this.held.get(socket) ?? 0;
        this.held.delete(socket);
    }
}

;// CONCATENATED MODULE: ./.build/relay/dns-message.js



const HEADER_LENGTH = 12;
const RCODE = { noError: 0, formErr: 1, servFail: 2, nxDomain: 3, refused: 5 };
const PLAIN_UDP_SIZE = 512;
const EDNS = { type: 'OPT', name: '.', udpPayloadSize: 1232 };
const EMPTY_TTL_S = 5;
const rcodeOf = (message) => message.readUInt8(3) & 15;
/** Undefined for all but a standard query with exactly one question. */
function parseQuery(bytes) {
    if (bytes.length < HEADER_LENGTH || bytes.readUInt8(2) >> 3 !== 0 || bytes.readUInt16BE(4) !== 1)
        return undefined;
    const { questions: [question] = [], additionals = [] } = errors_tryTo(() => dns_packet.decode(bytes)) ?? {};
    if (question?.class !== 'IN')
        return undefined;
    const name = question.name.toLowerCase().replace(/^\.$/, '');
    const edns = additionals.find((record) => record.type === 'OPT');
    return { bytes, question, name, type: question.type, edns };
}
/** It has no id yet. */
function freshQuery({ name, type }, edns) {
    const additionals = edns ? [{ ...EDNS, flags: edns.flags & dns_packet.DNSSEC_OK }] : [];
    const questions = [{ name, type }];
    return dns_packet.encode({ type: 'query', flags: dns_packet.RECURSION_DESIRED, questions, additionals });
}
/** An answer made here. */
function reply({ bytes, question, edns }, flags, answers = []) {
    return dns_packet.encode({
        type: 'response',
        id: bytes.readUInt16BE(),
        flags: flags | dns_packet.RECURSION_DESIRED | dns_packet.RECURSION_AVAILABLE,
        questions: [question],
        answers,
        additionals: edns ? [EDNS] : [],
    });
}
/** A resolver's answer to the rebuilt question, under the client's id and spelling. */
function passOn(query, answer) {
    const copy = Buffer.from(answer);
    copy.writeUInt16BE(query.bytes.readUInt16BE());
    const spelling = dns_packet.encode({ questions: [query.question] }).subarray(HEADER_LENGTH);
    if (copy.readUInt16BE(4) === 1)
        spelling.copy(copy, HEADER_LENGTH);
    return copy;
}
/** An answer too large for the client's datagram tells it to ask again over TCP. */
function fit(query, answer) {
    const room = Math.max(query.edns?.udpPayloadSize ?? 0, PLAIN_UDP_SIZE);
    return answer.length <= room ? answer : reply(query, dns_packet.TRUNCATED_RESPONSE);
}
function resolutionOf(name, bytes) {
    const all = (dns_packet.decode(bytes).answers ?? []).filter((record) => ['A', 'AAAA', 'CNAME'].includes(record.type));
    const chain = new Set([name]);
    const aliases = [];
    // A set visits what is added while it is being walked, and only once, which ends a loop of aliases.
    for (const owner of chain) {
        const alias = all.find((record) => record.type === 'CNAME' && record.name.toLowerCase() === owner);
        if (!alias)
            break;
        aliases.push(alias);
        chain.add(alias.data.toLowerCase());
    }
    const records = all.filter((record) => record.type !== 'CNAME' && chain.has(record.name.toLowerCase()));
    const ttl = records.length ? Math.min(...[...aliases, ...records].map(({ ttl = 0 }) => ttl)) : EMPTY_TTL_S;
    return { bytes, aliases, records, addresses: records.map(({ data }) => addresses_canonicalAddress(data)), ttl };
}
function dns_message_frame(message) {
    return Buffer.concat([Buffer.of(message.length >> 8, message.length & 0xff), message]);
}
/** Calls back with each length-prefixed message of DNS over TCP. */
function readFrames(socket, onMessage) {
    let unread = Buffer.alloc(0);
    socket.on('data', (bytes) => {
        unread = Buffer.concat([unread, bytes]);
        while (unread.length >= 2 && unread.length >= 2 + unread.readUInt16BE()) {
            const end = 2 + unread.readUInt16BE();
            onMessage(unread.subarray(2, end));
            unread = unread.subarray(end);
        }
    });
}

;// CONCATENATED MODULE: ./.build/endpoints/allowlist.js



const inDocumentation = inNetworks(['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '2001:db8::/32']);
function isPublic(text) {
    const address = targetOf(text);
    return (address.range() === 'unicast' || inDocumentation(address)) && !addresses_isMetadata(text);
}
/** Answers what a list of endpoints opens. */
class Allowlist {
    exactNames;
    find;
    constructor(endpoints) {
        const exact = endpoints.filter(({ kind, host }) => kind === 'name' && !host.includes('*'));
        this.exactNames = new Set(exact.map(({ host }) => host));
        this.find = lookup_indexEndpoints(endpoints);
    }
    /** Those that open any of `ports`. */
    entriesFor(name, ports = lookup_ANY_PORT) {
        const found = this.find({ kind: 'name', host: name, ports });
        return found.filter(({ kind, host }) => kind === 'name' && endpoint_matchesName(host, name));
    }
    entriesForTcp(name, port) {
        return this.entriesFor(name, [port, port]).filter(({ protocol }) => protocol === 'tcp');
    }
    opens(destination) {
        const { host, port } = destination;
        const near = addresses_isAddress(host) ? this.networksFor(host, [port, port]) : this.entriesFor(host, [port, port]);
        return near.some((entry) => endpoint_matches(entry, destination));
    }
    /**
     * Whether a name that `entry` matched may lead to `address`. Whoever owns a name under a wildcard
     * chooses its address, and could otherwise point it into the network behind the runner.
     */
    mayResolve(entry, address) {
        if (isPublic(address))
            return true;
        if (!addresses_isMetadata(address) && !entry.host.includes('*') && !entry.publicOnly)
            return true;
        const asAddress = { ...entry, kind: 'network', host: address };
        return this.networksFor(address, entry.ports).some((network) => endpoint_covers(network, asAddress));
    }
    networksFor(address, ports) {
        const found = this.find({ kind: 'network', host: address, ports });
        return addresses_isMetadata(address) ? found.filter(({ host }) => addresses_isSingleAddress(host)) : found;
    }
}

;// CONCATENATED MODULE: ./.build/host/resolv-conf.js

const RESOLV_CONF = '/etc/resolv.conf';
/** The servers behind systemd-resolved's stub. */
const RESOLVED_UPSTREAMS = '/run/systemd/resolve/resolv.conf';
function parseResolvConf(text) {
    const lines = text.split('\n').map((line) => line.replace(/[#;].*/, '').match(/\S+/g) ?? []);
    const nameservers = lines.flatMap(([key, address = '']) => key === 'nameserver' && (0,external_node_net_namespaceObject.isIP)(address) ? address : []);
    const search = lines.findLast(([key]) => key === 'search' || key === 'domain')?.slice(1) ?? [];
    return {
        nameservers,
        searchDomains: search.map((domain) => domain.toLowerCase().replace(/\.$/, '')).filter(Boolean),
    };
}

;// CONCATENATED MODULE: external "node:dgram"
const external_node_dgram_namespaceObject = require("node:dgram");
;// CONCATENATED MODULE: ./.build/relay/sockets.js
// The relay's data path. Node's streams allocate for every read and set a timer for most writes, so sockets read into
// one shared buffer. Once two are spliced, each writes straight to the other, copying only what does not fit.





const LARGE = Buffer.allocUnsafeSlow(1 << 20);
const STREAMED = LARGE.subarray(0, 1 << 16);
// A socket whose reader is slow holds a copy of its last read, so reads shrink as spliced sockets multiply.
const SMALL = LARGE.subarray(0, 1 << 14);
const MOST_WITH_LARGE_READS = 32;
/** What each spliced socket does with a read. The bytes are overwritten after it returns, and false pauses the socket. */
const routes = new Map();
/** For an accepted connection's handle or, with none, to connect. It is an ordinary stream until it is spliced. */
function tcpSocket(handle) {
    let next = STREAMED;
    const callback = (length) => {
        const route = routes.get(socket);
        if (!route)
            return socket.push(Buffer.from(LARGE.subarray(0, length)));
        next = routes.size > MOST_WITH_LARGE_READS ? SMALL : LARGE;
        return route(LARGE.subarray(0, length));
    };
    const options = { handle, allowHalfOpen: handle !== undefined, onread: { buffer: () => next, callback } };
    const socket = new external_node_net_namespaceObject.Socket(options);
    return socket.setNoDelay().on('error', () => undefined);
}
function udpSocket(address, recvBufferSize) {
    const family = addresses_familyOf(address);
    // Only addresses are ever given, and Node's own look-up is slow to load.
    const lookup = (host, _, found) => {
        process.nextTick(found, null, host, family);
    };
    return (0,external_node_dgram_namespaceObject.createSocket)({ type: `udp${family}`, recvBufferSize, lookup });
}
/** Closes with a reset, so that the peer cannot take a cut stream for a whole one. */
function abort(socket) {
    return socket.destroyed || socket.writableEnded ? socket.destroy() : socket.resetAndDestroy();
}
/** False when the bytes had to be queued: send no more until `drained` is called. */
function send(to, bytes, drained) {
    if (to.destroyed)
        return true;
    let written = 0;
    try {
        if (to.writableLength === 0)
            written = (0,external_node_fs_namespaceObject.writeSync)(to._handle.fd, bytes);
    }
    catch (error) {
        if (codeOf(error) !== 'EAGAIN') {
            // The peer has gone, but its last words (an early 413, say) may still be unread.
            if (to.readableEnded)
                to.destroy(error);
            return true;
        }
    }
    if (written === bytes.length)
        return true;
    to.write(Buffer.from(bytes.subarray(written)), drained);
    return false;
}
function forward(from, to, watch) {
    const resume = () => void from.resume();
    const route = (bytes) => {
        watch?.(bytes);
        return send(to, bytes, resume);
    };
    const close = () => {
        routes.delete(from);
        if (from.readableEnded && !from.errored)
            return;
        if (to.writableLength === 0)
            abort(to);
        else
            to.destroySoon();
    };
    from.allowHalfOpen = true;
    routes.set(from, route);
    if (from.readableLength > 0)
        route(from.read(from.readableLength));
    if (from.readableEnded)
        to.end();
    else
        from.on('end', () => to.end());
    if (from.closed)
        close();
    else
        from.on('close', close).resume();
}
/** Gives each all that the other has not yet handed out, and its end. `watch` sees the client's bytes first. */
function splice(client, server, watch) {
    forward(client, server, watch);
    forward(server, client);
}
/**
 * Tries addresses in order, the next when one fails or after a pause. Unlike with Node's `autoSelectFamily`, a slow
 * attempt stays open meanwhile, so that a distant server is not given up on.
 */
function race(addresses, pauseMs, attempt) {
    const untried = [...addresses];
    const stops = [];
    let failures = 0;
    let timer;
    let settle;
    const winner = new Promise((resolve) => (settle = resolve));
    function finish(result) {
        untried.length = 0;
        clearTimeout(timer);
        for (const stop of stops.splice(0))
            stop();
        settle(result);
    }
    function fail() {
        failures++;
        tryNext();
    }
    function tryNext() {
        clearTimeout(timer);
        const address = untried.shift();
        if (address !== undefined)
            stops.push(attempt(address, finish, fail));
        if (untried.length > 0)
            timer = setTimeout(tryNext, pauseMs);
        if (failures >= stops.length)
            finish();
    }
    tryNext();
    return { winner, giveUp: finish.bind(null, undefined) };
}
const NEXT_ADDRESS_MS = 300;
// The client's own keep-alive probes end at the relay, and cloud NAT gateways forget idle connections.
const KEEP_ALIVE_MS = 30_000;
/** Connects to the first of `addresses` that answers, while `client` is still there. */
async function dial(addresses, port, client) {
    const wanted = client.destroyed ? [] : addresses;
    const { winner, giveUp } = race(wanted, NEXT_ADDRESS_MS, (host, win, fail) => {
        const socket = tcpSocket().once('error', fail);
        socket.connect({ host, port }, () => {
            win(socket.off('error', fail));
        });
        return () => socket.connecting && socket.destroy();
    });
    client.once('close', giveUp);
    const server = await winner;
    client.off('close', giveUp);
    if (!server)
        throw new Error('the connection was not made');
    return server.setKeepAlive(true, KEEP_ALIVE_MS);
}

;// CONCATENATED MODULE: ./.build/relay/resolver.js
// Where the machine finds names: its hosts file and its name servers. A step with root can change both, as a VPN does.











/** Gives what a file says now, or undefined. It is missing for a moment while it is replaced. */
function following(path, read) {
    let known;
    const current = () => {
        const stats = (0,external_node_fs_namespaceObject.statSync)(path);
        const version = [stats.ino, stats.size, stats.ctimeMs, stats.uid, stats.mode].join();
        if (known?.version !== version)
            known = { version, value: read(path, stats) };
        return known.value;
    };
    return () => errors_tryTo(current);
}
const HOSTS_FILE = '/etc/hosts';
const hostsFile = following(HOSTS_FILE, (path) => {
    const hosts = new Map();
    for (const line of (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8').split('\n')) {
        const [text = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
        // Not `isAddress`: nearly every file has an IPv6 line, and Node takes 5 ms over its first.
        const address = ((0,external_node_net_namespaceObject.isIPv4)(text) || text.includes(':')) && errors_tryTo(() => addresses_canonicalAddress(text));
        for (const name of names.map(canonicalHost))
            if (name && address)
                hosts.set(name, [...(hosts.get(name) ?? []), address]);
    }
    return hosts;
});
let lastHosts = new Map();
const readHosts = () => (lastHosts = hostsFile() ?? lastHosts);
/** Whoever chooses the name server chooses where a listed name leads, so only root's word counts. */
function readConf(path, { uid, mode }) {
    const isSystems = uid === 0 || uid === (0,external_node_fs_namespaceObject.statSync)(RESOLVED_UPSTREAMS).uid;
    return isSystems && !(mode & 0o022) ? parseResolvConf((0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8')) : undefined;
}
const resolvConf = following(RESOLV_CONF, readConf);
const upstreamsConf = following(RESOLVED_UPSTREAMS, readConf);
const NEXT_SERVER_MS = 1000;
const DEADLINE_MS = 5000;
/** A zone that never answers loses its own questions. The values give up. */
const inFlight = new RecentMap(1024);
const overUdp = (server, query, hear, fail) => {
    const socket = udpSocket(server).on('error', fail).on('message', hear);
    socket.once('connect', () => {
        socket.send(query);
    });
    socket.connect(53, server);
    return () => socket.close();
};
const overTcp = (server, query, hear, fail) => {
    const socket = (0,external_node_net_namespaceObject.connect)(53, server).on('error', () => undefined);
    readFrames(socket.on('close', fail), hear);
    socket.write(dns_message_frame(query));
    return () => socket.destroy();
};
/** The whole answer of these servers, or undefined when none gives one. They are tried twice, and then over TCP. */
async function exchange(servers, query, name) {
    let last;
    for (const transport of [overUdp, overTcp]) {
        let failure;
        const { winner, giveUp } = race([...servers, ...servers], NEXT_SERVER_MS, (server, win, fail) => {
            const hear = (reply) => {
                if (reply.length < HEADER_LENGTH || reply.readUInt16BE() !== query.readUInt16BE())
                    return;
                if ([RCODE.servFail, RCODE.refused].includes(rcodeOf(reply))) {
                    failure ??= reply;
                    fail();
                }
                else
                    win(reply);
            };
            return transport(server, query, hear, fail);
        });
        const deadline = setTimeout(giveUp, DEADLINE_MS);
        const evicted = inFlight.set(winner, giveUp, zoneOf(name));
        evicted?.();
        const answer = (await winner) ?? failure;
        clearTimeout(deadline);
        // It is no longer there if it had to make room.
        if (!inFlight.delete(winner))
            break;
        last = answer ?? last;
        const isTruncated = last && (last.readUInt8(2) & 2) !== 0;
        if (last && !isTruncated)
            break;
    }
    return last;
}
const SHORTEST_TTL_S = 1;
const OTHER_FAMILY_MS = 100;
const LOOP_MS = 300;
const RESOLVED_OWN = /^_(gateway|outbound|localdnsstub|localdnsproxy)$/;
/** For the ids of queries. Every job would wait for node:crypto to load. */
const RANDOM = (0,external_node_fs_namespaceObject.openSync)('/dev/urandom', 'r');
/** Shared by the relay's sets of ports, since a forwarder's question may come back on another. */
const asking = new Map();
const keyOf = ({ type, name }) => `${type} ${name}`;
/** The relay's own view of DNS, through the host's resolvers. */
class Resolver {
    gate;
    cache = new RecentMap(4096);
    servers = [];
    constructor(gate) {
        this.gate = gate;
    }
    /** Those of the job's start stay, since running containers still have them. */
    searchDomains() {
        return [...new Set([...(resolvConf()?.searchDomains ?? []), ...this.gate.config.searchDomains])];
    }
    /** Asks a question that is built anew, so that nothing else the client wrote leaves the machine. */
    ask(question, edns) {
        const query = freshQuery(question, edns);
        (0,external_node_fs_namespaceObject.readSync)(RANDOM, query, { length: 2 });
        return this.send(question, query);
    }
    async send(question, query) {
        this.followServers();
        const bytes = await this.exchange(question, query);
        if (!bytes)
            return undefined;
        const resolution = errors_tryTo(() => resolutionOf(question.name, bytes));
        if (resolution && ['A', 'AAAA'].includes(question.type)) {
            const expires = performance.now() + Math.max(resolution.ttl, SHORTEST_TTL_S) * 1000;
            this.cache.set(keyOf(question), { expires, addresses: Promise.resolve(resolution.addresses) });
        }
        const unread = { bytes, aliases: [], records: [], addresses: [], ttl: 0 };
        return resolution ?? (this.gate.config.policy === 'audit' ? unread : undefined);
    }
    /** What the name means on this host, IPv4 first. */
    async addressesOf(name) {
        const listed = readHosts().get(name);
        if (listed)
            return listed;
        this.followServers();
        const searched = this.stubFor(name) ? [] : this.searchDomains().map((domain) => `${name}.${domain}`);
        for (const candidate of name.includes('.') ? [name, ...searched] : [...searched, name]) {
            const ipv6 = this.cached({ name: candidate, type: 'AAAA' });
            const ipv4 = await this.cached({ name: candidate, type: 'A' });
            // Some networks drop AAAA questions. That must not hold up a host that has an IPv4 address.
            const more = await (ipv4.length > 0 ? waitFor(ipv6, OTHER_FAMILY_MS) : ipv6);
            const addresses = [...ipv4, ...(more ?? [])];
            if (addresses.length > 0)
                return addresses;
        }
        return [];
    }
    /** The cache holds only the answers of the servers that the machine has now. */
    followServers() {
        const { nameservers, stub } = this.gate.config;
        const listed = resolvConf()?.nameservers ?? [];
        const behind = stub && listed[0] === stub ? (upstreamsConf()?.nameservers ?? []) : listed;
        const servers = behind.length > 0 ? behind : nameservers;
        if (servers.join() !== this.servers.join())
            this.cache.clear();
        this.servers = servers;
    }
    /** systemd-resolved's address, for the names that it answers without asking anyone. */
    stubFor(name) {
        const { stub } = this.gate.config;
        return stub && (RESOLVED_OWN.test(name) || name === (0,external_node_os_namespaceObject.hostname)().toLowerCase()) ? stub : undefined;
    }
    async exchange(question, query) {
        const { nameservers } = this.gate.config;
        const stub = this.stubFor(question.name);
        const servers = stub ? [stub] : this.servers;
        if (servers.join() === nameservers.join())
            return exchange(servers, query, question.name);
        // A forwarder that the job started is filtered too, so its question comes back here. The first servers end that loop.
        const key = keyOf(question);
        const ended = asking.get(key)?.then(() => true);
        if (ended)
            return exchange((await waitFor(ended, LOOP_MS)) ? servers : nameservers, query, question.name);
        const answer = exchange(servers, query, question.name).finally(() => asking.delete(key));
        asking.set(key, answer);
        return answer;
    }
    cached(question) {
        const key = keyOf(question);
        const known = this.cache.get(key);
        if (known && known.expires > performance.now())
            return known.addresses;
        const addresses = this.ask(question).then((resolution) => {
            if (!resolution)
                this.cache.delete(key);
            return resolution?.addresses ?? [];
        });
        this.cache.set(key, { expires: Infinity, addresses });
        return addresses.catch(() => []);
    }
}

;// CONCATENATED MODULE: ./.build/relay/address-book.js








const MOST_NAMES_PER_ADDRESS = 16;
const MOST_NAMES_LOOKED_UP = 256;
/** Whoever owns a name chooses its addresses, and could otherwise fill the kernel's memory with them. */
const MOST_ADDRESSES_PER_HOST = 65_536;
const MOST_IN_ONE_CALL = 10_000;
const OFF_WIRE_REFRESH_MS = 15_000;
/** Remembers which names led to which addresses, and opens those addresses on the ports that the relay does not carry. */
class AddressBook {
    gate;
    names = new RecentMap(8192);
    /** By listed host, and then by address. */
    opened = new Map();
    constructor(gate) {
        this.gate = gate;
        setInterval(() => void this.learnOffWire(), OFF_WIRE_REFRESH_MS);
        // The folder's watch sees the file replaced; the file's own sees a bind mount written to. Without inotify, a name
        // added later works on ports 443 and 80 only.
        for (const path of [(0,external_node_path_namespaceObject.dirname)(HOSTS_FILE), HOSTS_FILE])
            errors_tryTo(() => (0,external_node_fs_namespaceObject.watch)(path, (_, name) => name === (0,external_node_path_namespaceObject.basename)(HOSTS_FILE) && void this.learnHostsFile()));
    }
    /** The latest first. */
    namesOf(address) {
        return this.names.get(address) ?? [];
    }
    /** Of several names on one address, it prefers one that opens the port, then the latest not used for the web. */
    nameRows(rows, web) {
        return rows.map(({ host: address, protocol, port, outcome }) => {
            const names = this.namesOf(address);
            if (outcome === 'blocked')
                return names.find((name) => !web.has(name)) ?? names[0] ?? address;
            const kind = protocol;
            return names.find((host) => this.gate.allowlist.opens({ host, protocol: kind, port })) ?? address;
        });
    }
    /** Resolves once the kernel lets the job through, so that the client gets no answer before that. */
    async learn(name, addresses) {
        for (const address of addresses) {
            const names = new Set([name, ...this.namesOf(address)]);
            this.names.set(address, [...names].slice(0, MOST_NAMES_PER_ADDRESS), zoneOf(name));
        }
        const { allowlist, config } = this.gate;
        const entries = allowlist.entriesFor(name).filter(needsAddressSet);
        const listed = [...new Set(entries.map(({ host }) => host))].map((host) => this.open(host, addresses, (address) => entries
            .filter((entry) => entry.host === host && allowlist.mayResolve(entry, address))
            .map(addressSetOf)));
        const proxies = config.proxies.flatMap(({ host }, index) => host === name ? this.open(`proxy ${index}`, addresses, () => [`proxy_${index}`]) : []);
        await Promise.all([...listed, ...proxies]);
    }
    /** Fills sets that the kernel has just made anew. */
    async prime() {
        this.opened.clear();
        const known = this.names
            .entries()
            .flatMap(([address, names]) => names.toReversed().map((name) => this.learn(name, [address])));
        const proxies = this.gate.config.proxies.map(({ host }) => this.lookUp(host));
        await Promise.all([...known, ...proxies, this.learnHostsFile()]);
        void this.learnOffWire();
    }
    /** Clients read /etc/hosts without a question that the relay could see. */
    async learnHostsFile() {
        await Promise.all([...readHosts()].map(([name, addresses]) => this.learn(name, addresses)));
    }
    /** Likewise where they ask systemd-resolved or nscd over a local socket. */
    async learnOffWire() {
        const { allowlist, config } = this.gate;
        if (!config.offWire)
            return;
        const isDirect = (name) => allowlist.entriesFor(name).some(needsAddressSet);
        const names = [...allowlist.exactNames].filter(isDirect);
        await Promise.all(names.slice(0, MOST_NAMES_LOOKED_UP).map((name) => this.lookUp(name)));
    }
    /** Resolves a name or takes an address, and opens what it leads to. */
    async lookUp(host) {
        const addresses = addresses_isAddress(host) ? [host] : await this.gate.resolver.addressesOf(host);
        await this.learn(host, addresses);
        return addresses;
    }
    async open(host, addresses, setsFor) {
        const opened = this.opened.get(host) ?? new Map();
        this.opened.set(host, opened);
        const fresh = addresses
            .filter((address) => !opened.has(address))
            .slice(0, MOST_ADDRESSES_PER_HOST - opened.size);
        const elements = fresh.flatMap((address) => setsFor(address).map((set) => ({ set, address })));
        const calls = [];
        while (elements.length > 0)
            calls.push(this.gate.supervisor('open', elements.splice(0, MOST_IN_ONE_CALL)));
        const opening = Promise.all(calls).catch(() => {
            for (const address of fresh)
                opened.delete(address);
        });
        for (const address of fresh)
            opened.set(address, opening);
        await Promise.all(addresses.map(async (address) => opened.get(address)));
    }
}

;// CONCATENATED MODULE: ./.build/relay/gate.js










const CLOSED_ADDRESS = 'resolves to a private or metadata address that no entry names';
function peerOf({ remoteAddress, remotePort }) {
    if (!remoteAddress || !remotePort)
        return undefined;
    return { protocol: 'tcp', address: addresses_canonicalAddress(remoteAddress), port: remotePort };
}
/** The address that a client of port 443 or 80 dialled, which the rules show as its own. */
const originOf = (client) => peerOf(client)?.address ?? 'unknown';
/** Gates that have one list can share a `book`. */
class Gate {
    config;
    supervisor;
    book;
    allowlist;
    resolver = new Resolver(this);
    room = new WaitingRoom();
    recorder;
    constructor(config, supervisor, tag = {}, book = new AddressBook(this)) {
        this.config = config;
        this.supervisor = supervisor;
        this.book = book;
        this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
        this.recorder = new Recorder(this, tag);
    }
    configure(config) {
        this.config = config;
        this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
        if (config.policy === 'block')
            this.recorder.cut(({ host, port }) => !this.lists(host, port));
    }
    /** An outbound proxy resolves the names that it is asked for by itself. */
    async admit(client, host, port, proxy) {
        if (!this.lists(host, port))
            return this.refuse(client, host, port, NOT_LISTED);
        if (proxy || addresses_isAddress(host))
            return this.allow(client, host, port, [host]);
        const resolved = await this.resolver.addressesOf(host);
        // The list may have been narrowed meanwhile.
        if (!this.lists(host, port))
            return this.refuse(client, host, port, NOT_LISTED);
        if (resolved.length === 0 && this.config.policy === 'block')
            this.recorder.count(lookUp(host, 'allowed', UNRESOLVED));
        const open = this.openAmong(resolved, host, port);
        return resolved.length > 0 && open.length === 0
            ? this.refuse(client, host, port, CLOSED_ADDRESS)
            : this.allow(client, host, port, open);
    }
    /** The listed name that led the client to the address that it dialled. */
    dialledName(client, port) {
        return this.book.namesOf(originOf(client)).find((name) => this.lists(name, port));
    }
    lists(host, port) {
        return this.allowlist.opens({ host, protocol: 'tcp', port });
    }
    allow(client, host, port, addresses = []) {
        const call = { host, protocol: 'tcp', port, outcome: 'allowed' };
        this.recorder.count(call);
        this.recorder.follow(client, call);
        return { addresses };
    }
    async refuse(client, host, port, reason) {
        const call = { host, protocol: 'tcp', port, outcome: 'blocked', reason };
        if (this.config.policy === 'audit')
            this.recorder.follow(client, call);
        await this.recorder.countBlocked(call, peerOf(client));
        return { reason };
    }
    openAmong(addresses, host, port) {
        const entries = this.allowlist.entriesForTcp(host, port);
        return addresses.filter((address) => entries.some((entry) => this.allowlist.mayResolve(entry, address)));
    }
}
const FLUSH_MS = 200;
/** Larger batches outlive a minor collection, and grow the heap on both sides. */
const MOST_ROWS = 50;
const MOST_CALLERS = 200;
const CALLER_WAIT_MS = 250;
function lookUp(host, outcome, reason) {
    return { host, protocol: 'dns', port: 0, outcome, reason };
}
/** Counts calls, and hands the counts to the supervisor, where they outlive a crash of the relay. */
class Recorder {
    gate;
    tag;
    rows = new Map();
    timer;
    /** The last batch that was full, until the supervisor has taken it. */
    backlog;
    traced = new Set();
    /** The clients that are connected: where to, and how many of their bytes are counted. */
    open = new Map();
    /** Every row from these ports has `tag`. */
    constructor(gate, tag) {
        this.gate = gate;
        this.tag = tag;
    }
    count(sighting) {
        this.row(sighting).count++;
    }
    /** Asks who made the first call to a destination. That takes a moment, and works only while its socket is open. */
    async countBlocked(sighting, peer) {
        this.count(sighting);
        const key = trafficKey(sighting);
        if (peer && this.traced.size < MOST_CALLERS && !this.traced.has(key)) {
            this.traced.add(key);
            await waitFor(this.trace(sighting, peer), CALLER_WAIT_MS);
        }
        // The caller gets its refusal only after that, so it cannot finish the job first.
        // A flood waits too, or its rows would pile up here.
        await (this.stops ? this.flush() : this.backlog);
    }
    /** Counts what a client sends. An HTTP client can ask for another host on the same connection. */
    follow(client, to) {
        if (client.destroyed)
            return;
        if (!this.open.has(client))
            client.once('close', () => {
                this.countSent(client);
                this.open.delete(client);
            });
        this.open.set(client, { to, counted: this.countSent(client) });
    }
    cut(isClosed) {
        for (const [client, { to }] of this.open)
            if (isClosed(to))
                abort(client);
    }
    /** With what open connections have sent so far. */
    flushAll() {
        for (const client of this.open.keys())
            this.countSent(client);
        return this.flush();
    }
    /** Whether a blocked call stops the job. */
    get stops() {
        return this.gate.config.stops && !this.tag.platform;
    }
    async trace(sighting, peer) {
        const caller = await this.gate.supervisor('caller', peer).catch(() => null);
        Object.assign(this.row(sighting), caller && senderOf(caller));
        if (!this.stops)
            void this.flush();
    }
    /** Gives how many of the client's bytes are counted by now. */
    countSent(client) {
        const known = this.open.get(client);
        if (known && client.bytesRead > known.counted) {
            const row = this.row(known.to);
            row.sent = (row.sent ?? 0) + client.bytesRead - known.counted;
            known.counted = client.bytesRead;
        }
        return known?.counted ?? 0;
    }
    async flush() {
        clearTimeout(this.timer);
        this.timer = undefined;
        const rows = [...this.rows.values()];
        this.rows = new Map();
        // With the supervisor gone there is no report to add to, and `post` says so.
        if (rows.length > 0)
            await this.gate.supervisor('record', rows).catch(() => null);
    }
    row(sighting) {
        const key = trafficKey(sighting);
        if (!this.rows.has(key) && this.rows.size >= MOST_ROWS)
            this.backlog = this.flush();
        const row = this.rows.get(key) ?? { ...sighting, ...this.tag, count: 0 };
        this.rows.set(key, row);
        this.timer ??= setTimeout(() => void this.flush(), FLUSH_MS);
        return row;
    }
}
const LONGEST_FOLDER = 200;
function senderOf(holder) {
    const { name, executable, container, root = '', own, step } = holder;
    // A sandboxed process has a root of its own.
    const cwd = holder.cwd?.replace(root.replace(/\/$/, ''), '');
    const { npm_package_name: npm, npm_package_version: version, CARGO_PKG_NAME: crate } = own;
    const steps = cwd === undefined ? undefined : stepsBelow(step.GITHUB_WORKSPACE ?? '', cwd);
    const folder = steps?.join('/') ?? (step.GITHUB_ACTION && cwd);
    return {
        // Node gives its process the name of a thread.
        process: name === 'MainThread' ? (0,external_node_path_namespaceObject.basename)(executable ?? name) : name,
        container,
        step: step.GITHUB_ACTION,
        package: npm ? [npm, version].filter(Boolean).join('@') : crate,
        folder: folder ? folder.slice(-LONGEST_FOLDER) : undefined,
    };
}

;// CONCATENATED MODULE: ./.build/relay/dns-filter.js













// Clients follow an alias a moment after they get it, even one with a TTL of zero.
const SHORTEST_ALIAS_S = 30;
// SVCB and HTTPS records switch clients to an encrypted hello or to QUIC, where no name can be read.
const WITHHELD_TYPES = ['UNKNOWN_64', 'UNKNOWN_65', 'SVCB', 'HTTPS'];
// apt follows a web server's service records to other names, and does well without them.
const NEEDED_SERVICE = /^_(?!https?\.)[a-z0-9-]{1,15}\._(?:tcp|udp)\.(.+)$/;
const PEER_NAME = "a name without a dot, taken for a local container's";
const MOST_SEARCHES = 50;
const MOST_PROCESSES = 1000;
const PEER_MS = 10_000;
const URLS = /\bhttp(s?):\/\/(?:[^\s/@\0]*@)?([\w.-]+)(?::(\d{1,5}))?/g;
/** The port of an `http://` URL for this host among the arguments of the newest processes. */
function portInArguments(host) {
    const pids = (0,external_node_fs_namespaceObject.readdirSync)('/proc')
        .filter((name) => /^\d+$/.test(name))
        .sort((a, b) => Number(b) - Number(a));
    for (const pid of pids.slice(0, MOST_PROCESSES)) {
        const commandLine = (readProc(Number(pid), 'cmdline') ?? '').slice(0, 1 << 14).toLowerCase();
        for (const [, secure, name, port] of commandLine.matchAll(URLS)) {
            if (name === host)
                return secure || Number(port) > 65535 ? 0 : Number(port ?? HTTP_PORT);
        }
    }
    return 0;
}
/** Judges each DNS question. In `block`, a name that is not allowed never leaves the machine. */
class DnsFilter {
    gate;
    /** For each CNAME target, the names that were asked for when it came up. */
    aliases = new RecentMap(4096);
    ports = new RecentMap(1024);
    labels = new RecentMap(1024);
    searches = 0;
    ownName = (0,external_node_os_namespaceObject.hostname)().toLowerCase();
    constructor(gate) {
        this.gate = gate;
    }
    async answer(message, peer) {
        const query = parseQuery(message);
        const auditing = this.gate.config.policy === 'audit';
        if (!query) {
            if (message.length < HEADER_LENGTH)
                return undefined;
            if (auditing)
                return exchange(this.gate.config.nameservers, message, '');
            return dns_packet.encode({ type: 'response', id: message.readUInt16BE(), flags: RCODE.formErr });
        }
        if (query.name === PROBE.name)
            return reply(query, RCODE.noError, [{ type: 'TXT', name: query.name, data: PROBE.answer }]);
        const answer = await (auditing ? this.observe(query, peer) : this.enforce(query, peer));
        return peer?.protocol === 'udp' ? fit(query, answer) : answer;
    }
    async observe(query, peer) {
        const allowed = this.allowedFor(query);
        if (allowed.length > 0)
            this.countAllowed(allowed);
        else
            await this.countDenied(query.name, peer);
        const resolution = await this.gate.resolver.send(query, query.bytes);
        if (!resolution)
            return reply(query, RCODE.servFail);
        const names = [allowed, this.aliasedFrom(query.name)].find(({ length }) => length > 0);
        await this.learn(names ?? [query.name], resolution);
        return resolution.bytes;
    }
    async enforce(query, peer) {
        const { name, type } = query;
        const allowed = this.allowedFor(query);
        // systemd-resolved serves the hosts file over DNS, to clients that rely on it.
        const listed = readHosts().get(name) ?? (/(^|\.)localhost$/.test(name) ? ['127.0.0.1', '::1'] : undefined);
        if (listed) {
            const addresses = listed.filter((data) => type === (data.includes(':') ? 'AAAA' : 'A'));
            const records = addresses.map((data) => ({ name, type, data }));
            return reply(query, RCODE.noError, records);
        }
        if (allowed.length === 0) {
            await this.countDenied(name, peer);
            return reply(query, RCODE.nxDomain);
        }
        if (WITHHELD_TYPES.includes(type))
            return reply(query, RCODE.noError);
        const resolution = await this.gate.resolver.ask(query, query.edns);
        const reason = (await this.isUnresolved(query, allowed, resolution)) ? UNRESOLVED : undefined;
        if (!resolution) {
            this.countAllowed(allowed, reason);
            return reply(query, RCODE.servFail);
        }
        await this.learn(allowed, resolution);
        const { bytes, aliases, records, addresses } = resolution;
        const open = records.filter((_, index) => this.mayResolve(allowed, addresses[index] ?? ''));
        if (open.length === 0 && records.length > 0)
            await this.gate.recorder.countBlocked(lookUp(allowed[0] ?? name, 'blocked', CLOSED_ADDRESS), peer);
        else
            this.countAllowed(allowed, reason);
        if (open.length === records.length)
            return passOn(query, bytes);
        return reply(query, RCODE.noError, [...aliases, ...open]);
    }
    /** One form of a name may be unknown while another, with or without a search domain, has an address. */
    async isUnresolved({ type }, [host = ''], found) {
        if ((type !== 'A' && type !== 'AAAA') || !this.gate.allowlist.exactNames.has(host))
            return false;
        // Some networks drop AAAA questions.
        if (!found)
            return type === 'A';
        return (rcodeOf(found.bytes) !== RCODE.noError && (await this.gate.resolver.addressesOf(host)).length === 0);
    }
    /** `mongodb+srv://` and the like cannot do without a listed host's service records. */
    allowedFor({ name, type }) {
        const host = type === 'SRV' ? NEEDED_SERVICE.exec(name)?.[1] : undefined;
        return host && this.gate.allowlist.exactNames.has(host) ? [host] : this.allowedAs(name);
    }
    /** The allowed names that a question stands for: itself, a name before its search domain, or one that led to it. */
    allowedAs(name) {
        if (!canonicalHost(name))
            return [];
        const { allowlist } = this.gate;
        const searched = this.withoutSearchDomain(name).filter((bare) => allowlist.exactNames.has(bare) || this.isOwn(bare));
        const named = [name, ...this.aliasedFrom(name)].filter((each) => allowlist.entriesFor(each).length > 0 || this.isOwn(each));
        return [...named, ...searched];
    }
    aliasedFrom(name) {
        const alias = this.aliases.get(name);
        return alias && alias.expires > performance.now() ? [...alias.asked] : [];
    }
    /** sudo and many servers look up the machine's own name. */
    isOwn(name) {
        return name === this.ownName || this.gate.config.proxies.some(({ host }) => host === name);
    }
    withoutSearchDomain(name) {
        return bareForms(name, this.gate.resolver.searchDomains());
    }
    mayResolve(names, address) {
        const { allowlist } = this.gate;
        return names.some((name) => this.isOwn(name) || allowlist.entriesFor(name).some((entry) => allowlist.mayResolve(entry, address)));
    }
    async learn(names, { aliases, addresses }) {
        for (const { data, ttl = 0 } of aliases) {
            const target = data.toLowerCase();
            const asked = new Set([...names, ...this.aliasedFrom(target)].slice(0, 16));
            const expires = performance.now() + Math.max(ttl, SHORTEST_ALIAS_S) * 1000;
            this.aliases.set(target, { asked, expires }, zoneOf(names[0] ?? ''));
        }
        await Promise.all(names.map((name) => this.gate.book.learn(name, addresses)));
    }
    countAllowed([host], reason) {
        if (host && !this.isOwn(host))
            this.gate.recorder.count(lookUp(host, 'allowed', reason));
    }
    /** Questions that clients ask by the way, and do without, are refused like any other but not reported. */
    async countDenied(name, peer) {
        const service = /^_[^.]+\._(?:tcp|udp)\.(.+)$/.exec(name)?.[1];
        const [host = service ?? name] = this.aliasedFrom(service ?? name);
        const incidental = /^$|\.(in-addr|ip6)\.arpa$|(^|\.)localhost$/.test(name) ||
            readHosts().has(name) ||
            [host, ...this.withoutSearchDomain(host)].some((bare) => this.allowedAs(bare).length > 0);
        if (incidental)
            return;
        const label = this.withoutSearchDomain(host).find((bare) => !bare.includes('.')) ?? host;
        if (this.meansPeer(label, host)) {
            this.gate.recorder.count({ ...lookUp(label, 'blocked', PEER_NAME), platform: true });
            return;
        }
        const port = this.gate.config.policy === 'block' ? this.portOf(host, name) : 0;
        await this.gate.recorder.countBlocked({ ...lookUp(host, 'blocked', NOT_LISTED), port }, peer);
    }
    /** A hint for the report, or 0: a denied name gets no address, so its client never shows which port it was after. */
    portOf(host, question) {
        // apt asks for a web server's service record before its address.
        if (question.startsWith('_http._tcp.'))
            this.ports.set(host, HTTP_PORT);
        if (this.ports.get(host) === undefined && this.searches++ < MOST_SEARCHES)
            this.ports.set(host, portInArguments(host));
        return this.ports.get(host) ?? 0;
    }
    /**
     * Containers ask for a peer by its bare name, and only then try search domains. Other clients start with the
     * search domain, and mean a host of that network. `label` is the name without its search domain.
     */
    meansPeer(label, asked) {
        if (label.includes('.'))
            return false;
        const earlier = this.labels.get(label);
        const bare = earlier && earlier.until > performance.now() ? earlier.bare : label === asked;
        this.labels.set(label, { bare, until: performance.now() + PEER_MS });
        return bare;
    }
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: ./.build/relay/tcp-filter.js





const SSH = Buffer.from('SSH-');
const HANDSHAKE = 22;
const CLIENT_HELLO = 1;
const SERVER_NAME = 0;
const LONGEST_HELLO = 1 << 17;
/** The bytes behind a length that is `width` bytes wide. It throws if they overrun. */
function vector(bytes, at, width) {
    const end = at + width + bytes.readUIntBE(at, width);
    if (end > bytes.length)
        throw new RangeError('field overruns its message');
    return bytes.subarray(at + width, end);
}
/** A vector whose entries are a type and a vector. */
function entriesOf(bytes, at, typeWidth) {
    const entries = [];
    for (let list = vector(bytes, at, 2); list.length > 0;) {
        const body = vector(list, typeWidth, 2);
        entries.push({ type: list.readUIntBE(0, typeWidth), body });
        list = list.subarray(typeWidth + 2 + body.length);
    }
    return entries;
}
/** The SNI extension's names. */
function serverNames(hello) {
    // After the version and the random come the session id, the cipher suites and the compression methods.
    let at = 34;
    for (const width of [1, 2, 1])
        at += width + vector(hello, at, width).length;
    const extensions = at < hello.length ? entriesOf(hello, at, 2) : [];
    const names = extensions.flatMap(({ type, body }) => (type === SERVER_NAME ? entriesOf(body, 0, 1) : []));
    return names.map(({ body }) => body.toString('latin1'));
}
/**
 * The hello's body, which may span any number of records. Until it is whole, the least length at which it is worth
 * looking again. Undefined for anything else.
 */
function helloIn(bytes) {
    const fragments = [];
    let have = 0;
    let total;
    let at = 0;
    while (total === undefined || have < total) {
        if (at < bytes.length && bytes[at] !== HANDSHAKE)
            return undefined;
        if (at + 5 > bytes.length)
            return at + 5 + (total === undefined ? 0 : total - have);
        const length = bytes.readUInt16BE(at + 3);
        if (length === 0 || bytes[at + 1] !== 3)
            return undefined;
        at += 5 + length;
        if (at > bytes.length)
            return at;
        fragments.push(bytes.subarray(at - length, at));
        have += length;
        if (total === undefined && have >= 4) {
            const header = Buffer.concat(fragments, 4);
            total = 4 + header.readUIntBE(1, 3);
            if (header[0] !== CLIENT_HELLO || total > LONGEST_HELLO)
                return undefined;
        }
    }
    return Buffer.concat(fragments, total).subarray(4);
}
function openingOf(bytes) {
    if (bytes.subarray(0, SSH.length).equals(SSH.subarray(0, bytes.length)))
        return bytes.length < SSH.length ? bytes.length + 1 : { bytes, protocol: 'ssh' };
    const hello = helloIn(bytes);
    if (typeof hello === 'number')
        return hello;
    const names = hello && errors_tryTo(() => serverNames(hello));
    // With two names, the server might not pick the one that was judged.
    if (!names || names.length > 1)
        return { bytes, protocol: 'other' };
    return { bytes, protocol: 'tls', name: canonicalHost(names[0] ?? '') };
}
/** Gathers the first bytes of a connection, in whatever pieces they come. */
class OpeningReader {
    chunks = [];
    missing = 1;
    /** Undefined until there is enough to tell. The chunk is copied. */
    add(chunk) {
        this.chunks.push(Buffer.from(chunk));
        this.missing -= chunk.length;
        if (this.missing > 0)
            return undefined;
        const bytes = Buffer.concat(this.chunks);
        const opening = openingOf(bytes);
        if (typeof opening !== 'number')
            return opening;
        this.missing = opening - bytes.length;
        return undefined;
    }
}
/** Ports 443 and 80 also carry protocols in which the server speaks first, such as SSH. Their clients send no name. */
const SILENCE_MS = 500;
/** Web servers stay silent or send an error. One that greets has no other sites for the client to ask for. */
const GREETING = /^(?!HTTP\/|<)[ -~]{3}/;
/** A fatal `access_denied` alert, which clients name in their error. */
const ACCESS_DENIED = Buffer.of(21, 3, 3, 0, 2, 2, 49);
const NO_NAME = 'names no server, and no entry opens the address';
/**
 * Leaves the bytes in the paused socket. It never resolves for a client that ends first, or that stays silent and is
 * greeted on `port`.
 */
function readOpening(gate, client, port) {
    return new Promise((resolve) => {
        const reader = new OpeningReader();
        const giveUp = () => void client.destroy();
        const stop = () => client.off('data', read).off('end', giveUp);
        const awaitGreeting = async () => {
            if (port && (await joinGreeter(gate, client, port)))
                stop();
        };
        const silence = setTimeout(() => void awaitGreeting().catch(() => undefined), SILENCE_MS);
        const read = (bytes) => {
            clearTimeout(silence);
            gate.room.hold(client, bytes.length);
            const opening = reader.add(bytes);
            if (!opening)
                return;
            stop().pause().unshift(opening.bytes);
            resolve(opening);
        };
        client.on('data', read).on('end', giveUp);
    });
}
/**
 * Joins a client to the listed server that it dialled, if that greets. Nothing is counted before: most silent clients
 * are just slow, and their first byte ends the attempt.
 */
async function joinGreeter(gate, client, port) {
    const name = !client.destroyed && gate.dialledName(client, port);
    if (!name)
        return false;
    const readBefore = client.bytesRead;
    const server = await dial(gate.openAmong(await gate.resolver.addressesOf(name), name, port), port, client);
    const drop = () => void server.destroy();
    if (readBefore === 0 && client.bytesRead > 0)
        drop();
    else
        client.on('data', drop).on('close', drop);
    // `close` brings no bytes.
    const first = await new Promise((resolve) => server.once('data', resolve).once('close', resolve));
    client.off('data', drop).off('close', drop);
    if (!Buffer.isBuffer(first) || !GREETING.test(first.toString('latin1', 0, 5)) || !gate.lists(name, port)) {
        drop();
        return false;
    }
    gate.room.leave(client);
    gate.allow(client, name, port);
    server.pause().unshift(first);
    splice(client, server);
    return true;
}
/** Port 443 in `block`: reads the SNI, and dials the relay's own resolution of it. */
async function filterTls(gate, client) {
    const { name, protocol } = await readOpening(gate, client, TLS_PORT);
    gate.room.leave(client);
    // SSH has no virtual hosts, so it may go to an allowed name's address. TLS without a name may not: the server would
    // pick the site from a Host header that the relay cannot see.
    const host = protocol === 'ssh' ? gate.dialledName(client, TLS_PORT) : name;
    const { addresses } = await (host
        ? gate.admit(client, host, TLS_PORT)
        : gate.refuse(client, originOf(client), TLS_PORT, NO_NAME));
    if (addresses)
        splice(client, await dial(addresses, TLS_PORT, client));
    else if (protocol === 'tls')
        client.end(ACCESS_DENIED).destroySoon();
    else
        abort(client);
}
const LONGEST_HEAD = 1 << 14;
/** The target of an HTTP request that starts these bytes. */
function requestTarget(bytes) {
    if (!/^[A-Z-]{3,16} /.test(bytes.toString('latin1', 0, 17)))
        return undefined;
    const head = bytes.toString('latin1', 0, LONGEST_HEAD);
    const authority = /^(?:CONNECT |\S+ http:\/\/)([^\s/?]+)/.exec(head) ?? /\r\nhost:[ \t]*(\S+)[ \t]*\r\n/i.exec(head);
    return parseAuthority(authority?.[1] ?? '', HTTP_PORT);
}
/** `audit`: every connection goes, byte for byte, where the client sent it, and names are read in passing. */
async function observe(gate, client, port, proxy) {
    const origin = peerOf(client)?.address;
    if (!origin)
        throw new Error('the client has gone');
    let reader = new OpeningReader();
    const watchTls = (bytes) => {
        const opening = reader?.add(bytes);
        if (!opening)
            return;
        reader = undefined;
        const named = opening.protocol === 'ssh' ? gate.book.namesOf(origin)[0] : opening.name;
        void gate.admit(client, named ?? origin, TLS_PORT);
    };
    let first = true;
    const watchHttp = (bytes) => {
        const target = requestTarget(bytes) ?? (first && !proxy ? { host: origin, port } : undefined);
        first = false;
        if (target)
            void gate.admit(client, target.host, proxy ? target.port : port, proxy);
    };
    const server = await dial(proxy ? await gate.book.lookUp(proxy.host) : [origin], port, client);
    splice(client, server, port === TLS_PORT && !proxy ? watchTls : watchHttp);
}

;// CONCATENATED MODULE: ./.build/relay/http-filter.js






let loaded;
/** Few jobs speak plain HTTP, and every job would wait for this to load. It is part of Node, so it needs no disk. */
const http = () => (loaded ??= (0,external_node_module_namespaceObject.createRequire)(process.execPath)('node:http'));
const LONGEST_HEADERS = 1 << 16;
/**
 * Only WebSocket and CONNECT may take over a connection. After a switch to h2c the client could name
 * another site unseen, so that request is served as plain HTTP/1.1, which its client accepts.
 */
function createParser() {
    class Request extends http().IncomingMessage {
        get upgrade() {
            if (!this.asked)
                return false;
            return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
        }
        set upgrade(asked) {
            this.asked = asked;
        }
    }
    const limits = { maxHeaderSize: LONGEST_HEADERS, keepAliveTimeout: 0, requestTimeout: 0 };
    const server = http().createServer({ IncomingMessage: Request, requireHostHeader: false, ...limits });
    return Object.assign(server, { httpAllowHalfOpen: true, maxHeadersCount: 0 });
}
/** Undefined where the request names no site, or more than one. */
function http_filter_targetOf({ method, url = '', headersDistinct }) {
    if (method === 'CONNECT')
        return parseAuthority(url, 0);
    const named = [...(headersDistinct.host ?? [])];
    if (named.length > 1)
        return undefined;
    if (!url.startsWith('/') && url !== '*')
        named.unshift(/^http:\/\/([^/?]*)/i.exec(url)?.[1] ?? '');
    const [first, ...others] = named.map((authority) => parseAuthority(authority, HTTP_PORT));
    return others.every((other) => other?.host === first?.host) ? first : undefined;
}
/** One server connection for each client connection, as the client expects: NTLM authenticates the connection. */
const agents = new WeakMap();
function agentFor(client, { addresses, port }) {
    const agent = agents.get(client) ?? new (http().Agent)({ keepAlive: true });
    if (!agents.has(client))
        client.once('close', agent.destroy.bind(agent));
    agents.set(client, agent);
    agent.createConnection = (_, done) => {
        dial(addresses, port, client).then((server) => done?.(null, server), (error) => done?.(error, client));
    };
    return agent;
}
function http_filter_forward(incoming, upstream) {
    const { upgrade } = incoming;
    const headers = upgrade
        ? [...incoming.rawHeaders]
        : withoutHeaders(incoming.rawHeaders, /^(upgrade|http2-settings)$/i);
    const hasBody = 'content-length' in incoming.headers || 'transfer-encoding' in incoming.headers;
    // Node would send these as chunked, which some servers refuse.
    if (!hasBody && /^(POST|PUT|PATCH)$/.test(incoming.method ?? ''))
        headers.push('Content-Length', '0');
    // Node would ask to keep the connection, which in HTTP/1.0 a client has to ask for itself.
    if (incoming.httpVersion === '1.0' && !incoming.headers.connection)
        headers.push('Connection', 'close');
    return http().request({
        agent: agentFor(incoming.socket, upstream),
        host: upstream.host,
        port: upstream.port,
        method: incoming.method,
        path: incoming.url,
        headers,
        setHost: false,
        maxHeaderSize: LONGEST_HEADERS,
    });
}
function withoutHeaders(raw, names) {
    return raw.filter((_, index) => !names.test(raw[index - (index % 2)] ?? ''));
}
/** A response's head, for a connection that Node's server has let go of. */
function headOf(answer, closing = false) {
    const { statusCode = 502, statusMessage = '', rawHeaders } = answer;
    const headers = closing
        ? [...withoutHeaders(rawHeaders, /^(transfer-encoding|(proxy-)?connection)$/i), 'Connection', 'close']
        : rawHeaders;
    const lines = headers.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `));
    return Buffer.from(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`, 'latin1');
}
const NO_TARGET = 'does not name exactly one host, and no entry opens the address';
/** Port 80, or an outbound proxy's port, in `block`. Every request on a connection is judged by itself. */
class HttpFilter {
    gate;
    proxy;
    parser = createParser();
    constructor(gate, proxy) {
        this.gate = gate;
        this.proxy = proxy;
        const serve = (request, response) => {
            this.serve(request, response).catch(() => response.destroy());
        };
        const tunnel = (request, _, head) => {
            request.socket.unshift(head);
            this.tunnel(request).catch(() => request.socket.destroy());
        };
        this.parser.on('request', serve).on('checkContinue', serve).on('checkExpectation', serve);
        this.parser.on('upgrade', tunnel).on('connect', tunnel);
        this.parser.on('clientError', (error, socket) => {
            if (error.code?.startsWith('HPE_'))
                void this.refuseUnnamed(socket.pause()).then(() => socket.destroy());
            else
                socket.destroy();
        });
    }
    async accept(client) {
        const { gate, proxy } = this;
        if (proxy || (await readOpening(gate, client, HTTP_PORT)).protocol !== 'ssh') {
            this.parser.emit('connection', client.resume());
            return;
        }
        // SSH names no host. Though the client spoke first, only a server that greets is joined.
        if (!gate.dialledName(client, HTTP_PORT))
            await this.refuseUnnamed(client);
        if (!(await joinGreeter(gate, client, HTTP_PORT)))
            client.destroy();
    }
    async serve(request, response) {
        const upstream = await this.route(request);
        if (typeof upstream === 'string') {
            response.writeHead(403, { 'Content-Type': 'text/plain', Connection: 'close' }).end(upstream);
            return;
        }
        const outgoing = http_filter_forward(request, upstream);
        outgoing.on('continue', () => {
            if (request.httpVersion !== '1.0')
                response.writeContinue();
        });
        outgoing.on('response', (answer) => {
            // An HTTP/1.0 client cannot read chunks, so it may need the connection's end to find the body's. Node then says so.
            const headers = request.httpVersion === '1.0'
                ? withoutHeaders(answer.rawHeaders, /^(transfer-encoding|(proxy-)?connection|keep-alive)$/i)
                : answer.rawHeaders;
            response.sendDate = false;
            try {
                response.writeHead(answer.statusCode ?? 502, answer.statusMessage, headers);
            }
            catch {
                response.destroy();
                return;
            }
            if (answer.headers['content-length'] === undefined)
                response.flushHeaders();
            answer.on('error', () => response.destroy()).pipe(response);
        });
        // A switch of protocols that was not asked for also ends the request with no response.
        for (const event of ['error', 'close'])
            outgoing.on(event, () => response.headersSent || response.destroy());
        request.on('error', () => outgoing.destroy()).pipe(outgoing);
    }
    async tunnel(request) {
        const client = request.socket;
        const upstream = await this.route(request);
        if (typeof upstream === 'string') {
            client.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${upstream}`).resume();
            return;
        }
        const opened = (answer, server, head) => {
            const status = answer.statusCode ?? 0;
            const accepted = status === 101 || (status >= 200 && status < 300);
            server.on('error', () => client.destroy()).unshift(head);
            client.once('close', server.destroySoon.bind(server));
            // After a refusal the client could send a second request, which nothing would judge.
            if (!accepted)
                client.end(headOf(answer, true), () => client.destroy());
            else {
                client.write(headOf(answer));
                if (request.method === 'CONNECT' && http_filter_targetOf(request)?.port === TLS_PORT)
                    this.joinTls(client, server).catch(() => client.destroy());
                else
                    splice(client, server);
            }
        };
        const outgoing = http_filter_forward(request, upstream).on('upgrade', opened).on('connect', opened);
        outgoing.on('response', (answer) => {
            client.write(headOf(answer, true));
            answer.on('error', () => client.destroy()).pipe(client.resume());
        });
        outgoing.on('error', () => client.destroy()).end();
    }
    /** The proxy dials the allowed name's address, where the hello could still ask for another site. */
    async joinTls(client, server) {
        this.gate.room.enter(client);
        const { name, protocol } = await readOpening(this.gate, client);
        this.gate.room.leave(client);
        if (name ? this.gate.lists(name, TLS_PORT) : protocol === 'ssh')
            splice(client, server);
        else {
            await (name ? this.gate.admit(client, name, TLS_PORT, this.proxy) : this.refuseUnnamed(client));
            client.end(ACCESS_DENIED).destroySoon();
        }
    }
    /** Where to send the request, or the text of its refusal. */
    async route(request) {
        const { gate, proxy } = this;
        const { socket } = request;
        gate.room.leave(socket);
        const target = request.method === 'CONNECT' && !proxy ? undefined : http_filter_targetOf(request);
        if (!target) {
            await this.refuseUnnamed(socket);
            return `jobguard blocked this request: it ${NO_TARGET}.\n`;
        }
        const { host, port } = proxy ? target : { ...target, port: HTTP_PORT };
        const { addresses, reason } = await gate.admit(socket, host, port, proxy);
        if (!addresses)
            return `jobguard blocked ${host}:${port}: ${reason}.\n`;
        return proxy ? { ...proxy, addresses: await gate.book.lookUp(proxy.host) } : { host, port, addresses };
    }
    refuseUnnamed(socket) {
        const { host, port } = this.proxy ?? { host: originOf(socket), port: HTTP_PORT };
        return this.gate.refuse(socket, host, port, NO_TARGET);
    }
}

;// CONCATENATED MODULE: ./.build/relay/serve.js


















const IDLE_MS = 30_000;
const MOST_UNREAD_BYTES = 1 << 18;
/** A relay that is started again takes its old port if that is still free. */
async function take(old, bind) {
    const bound = await (old ? bind(old).catch(() => bind(0)) : bind(0));
    return bound.address().port;
}
/** Listens on every address, since a container's traffic arrives at its bridge's. The rules admit only redirected traffic. */
async function bindTcp(port, accept) {
    const server = (0,external_node_net_namespaceObject.createServer)().listen({ port, backlog: 4096 });
    await (0,external_node_events_namespaceObject.once)(server, 'listening');
    // net.Server has no `onread` option, so connections are taken before it makes sockets of them.
    const { _handle: listener } = server;
    listener.onconnection = (error, handle) => !error && accept(tcpSocket(handle));
    return server;
}
async function bindUdp(local, port, dns) {
    const socket = udpSocket(local, 1 << 22).on('error', () => undefined);
    socket.on('message', (message, from) => {
        dns
            .answer(message, { protocol: 'udp', address: addresses_canonicalAddress(from.address), port: from.port })
            .then((answer) => {
            if (answer)
                socket.send(answer, from.port, from.address);
        })
            .catch(() => undefined);
    });
    await (0,external_node_events_namespaceObject.once)(socket.bind(port, local), 'listening');
    return socket;
}
async function bindLoopback(port, dns) {
    const ipv4 = await bindUdp('127.0.0.1', port, dns);
    await bindUdp('::1', ipv4.address().port, dns).catch((error) => {
        // The machine has no IPv6.
        if (['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(codeOf(error) ?? ''))
            return;
        ipv4.close();
        throw error;
    });
    return ipv4;
}
/** Every message on the connection is judged by itself. */
function serveDnsOverTcp({ room }, client, dns) {
    const peer = peerOf(client);
    let unanswered = 0;
    const endIfDone = () => {
        if (unanswered === 0 && client.readableEnded)
            client.end();
    };
    const answer = async (message) => {
        unanswered++;
        const reply = await dns.answer(message, peer);
        unanswered--;
        if (!reply || client.writableLength > MOST_UNREAD_BYTES)
            client.destroy();
        else
            client.write(dns_message_frame(reply));
        endIfDone();
    };
    room.enter(client);
    client.on('data', (bytes) => {
        room.hold(client, bytes.length);
    });
    readFrames(client, (message) => void answer(message).catch(() => client.destroy()));
    return client.on('end', endIfDone).setTimeout(IDLE_MS, () => client.destroy());
}
/** Opens one set of the relay's ports, which `gate` judges. */
async function listen(gate, old) {
    const dns = new DnsFilter(gate);
    const carry = (own, dialled, proxy) => {
        let http;
        const judge = async (client) => {
            if (gate.config.policy === 'audit')
                return observe(gate, client, dialled, proxy);
            gate.room.enter(client);
            if (dialled === TLS_PORT && !proxy)
                return filterTls(gate, client);
            return (http ??= new HttpFilter(gate, proxy)).accept(client);
        };
        return take(own, (port) => bindTcp(port, (client) => judge(client).catch(() => abort(client))));
    };
    const { proxies } = gate.config;
    return {
        dnsLocal: await take(old?.dnsLocal, (port) => bindLoopback(port, dns)),
        dnsForwarded: await take(old?.dnsForwarded, (port) => bindUdp('::', port, dns).catch(() => bindUdp('0.0.0.0', port, dns))),
        proxies: await Promise.all(proxies.map((proxy, index) => carry(old?.proxies[index], proxy.port, proxy))),
        dnsTcp: await take(old?.dnsTcp, (port) => bindTcp(port, (client) => serveDnsOverTcp(gate, client, dns))),
        tls: await carry(old?.tls, TLS_PORT),
        http: await carry(old?.http, HTTP_PORT),
    };
}
const RECONNECT_MS = 50;
/** For so long, a call waits for the next supervisor. By then an audit's lease has lapsed, and nothing comes here. */
const PATIENCE_MS = 3000;
/** When the supervisor is killed, the relay keeps serving the job, and calls the next one. */
function serveSupervisor(first) {
    /** The job's is the first. */
    const gates = [];
    let line;
    let lostAt = 0;
    const supervisor = async (name, argument) => {
        for (;;) {
            const { socket, call } = line;
            try {
                return await call(name, argument);
            }
            catch (error) {
                if (socket.writable || performance.now() - lostAt > PATIENCE_MS)
                    throw error;
                await (0,promises_namespaceObject.setTimeout)(RECONNECT_MS);
            }
        }
    };
    const handlers = {
        start: async ({ config, ports }) => {
            const job = new Gate(config, supervisor);
            const machine = config.machinePorts ? new Gate(config, supervisor, MACHINE, job.book) : undefined;
            gates.push(job, ...(machine ? [machine] : []));
            const listening = {
                job: await listen(job, ports?.job),
                machine: machine && (await listen(machine, ports?.machine)),
            };
            keepHeapSmall();
            // The first reading takes a few milliseconds, which can pass while root loads the rules.
            setImmediate(readHosts);
            return listening;
        },
        configure: (config) => {
            for (const gate of gates)
                gate.configure(config);
            return null;
        },
        prime: () => Promise.resolve(gates[0]?.book.prime()).then(() => null),
        flush: () => Promise.all(gates.map((gate) => gate.recorder.flushAll())).then(() => null),
        name: ({ rows, relayed }) => gates[0]?.book.nameRows(rows, new Set(relayed)) ?? [],
    };
    function attach(socket) {
        lostAt = Infinity;
        socket.on('close', () => {
            lostAt = performance.now();
            redial();
        });
        line = { socket, call: channel_openChannel(socket, serving(handlers)) };
    }
    function redial() {
        const config = gates[0]?.config;
        if (!config || !isAlive(config.owner))
            process.exit();
        const retry = () => void setTimeout(redial, RECONNECT_MS);
        const socket = (0,external_node_net_namespaceObject.connect)(config.socket, () => {
            attach(socket.off('error', retry));
        }).once('error', retry);
    }
    attach(first);
}

;// CONCATENATED MODULE: ./.build/entry/relay.js


serveSupervisor(parentSocket('relay'));

})();

module.exports = __webpack_exports__;
/******/ })()
;