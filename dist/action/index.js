/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 916:
/***/ ((__unused_webpack_module, exports) => {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = __webpack_unused_export__ = void 0;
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
__webpack_unused_export__ = distance;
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
__webpack_unused_export__ = closest;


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
  runStage: () => (/* reexport */ runStage)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: ./.build/protocol/errors.js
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
function errors_fault(id, seen, remedy) {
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
function refusal(seen, id = 'host-call-refused', remedy) {
    return new errors_FactError([errors_fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function errors_factsOf(error, id = 'internal-error') {
    return error instanceof errors_FactError ? error.facts : [errors_fault(id, errors_messageOf(error))];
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

function findingTypes(entries) {
    const complete = ([id, entry]) => [id, { severity: 'error', kind: 'advice', ...entry }];
    return Object.fromEntries(Object.entries(entries).map(complete));
}
/** Makes the constructor for one area's findings. */
function findingsOf(types) {
    return (id, seen, detail) => ({ id, ...types[id], seen, ...detail });
}
function verdictOf(findings) {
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
/** In the job's cgroup. What runs below it has a filter of its own. */
const SANDBOXES_CGROUP = 'sandboxes';
function isWithin(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}
/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
function places_stepsBelow(parent, path) {
    if (!isAbsolute(parent) || !isAbsolute(path))
        return undefined;
    const rest = relative(parent, path);
    const steps = rest.split(sep).filter(Boolean);
    return isAbsolute(rest) || steps[0] === '..' ? undefined : steps;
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

;// CONCATENATED MODULE: ./.build/report/findings/actions.js

const ACTIONS_FINDINGS = findingTypes({
    'actions-unavailable': {
        kind: 'unverified',
        title: 'Actions could not be put into the sandbox',
        why: "With `sandbox-actions`, no action may run with the job's secrets unless its line trusts it, so the job stops.",
        fix: "Make jobguard the job's first step, as a remote action, on a Linux runner that has sudo or jobguard's hook, and not in a `container:`. Or leave `sandbox-actions` out.",
    },
    'action-uncontainable': {
        kind: 'refused',
        title: 'No sandbox can hold this action',
        why: 'It would reach past the sandbox, so it runs only if its line says so.',
        fix: 'Give it a line in `sandbox-actions`. With `--trusted` it can reach every secret of the job, so pin it to a commit that you have read.',
    },
    'action-denied': {
        kind: 'refused',
        title: 'A sandboxed action needs more than its line grants',
        why: 'Actions hide errors, so one that was denied something can pass with a wrong result.',
        fix: 'If that is expected, add the grant to its line in `sandbox-actions`. `ignore-blocked` names calls that do not matter.',
    },
    'action-unnamed': {
        kind: 'refused',
        title: 'A local composite uses an action that the job does not name',
        why: 'The runner would download it in the middle of the job, too late for the sandbox. Under `sandbox-actions` that download fails.',
        fix: 'Add a step with the same `uses:` and `if: false`, so that the runner downloads it at the start.',
    },
});
const actionsFinding = findingsOf(ACTIONS_FINDINGS);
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

;// CONCATENATED MODULE: ./.build/host/system.js
const system_SYSTEM = process.platform;
const system_isLinux = system_SYSTEM === 'linux';
const system_isWindows = system_SYSTEM === 'win32';

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.


/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
function pinned(path, use) {
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(path, O_PATH);
    try {
        return use(`/proc/self/fd/${descriptor}`);
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}
/** Reads an open file that must be regular and at most `limit` bytes long. */
function readOpened(descriptor, path, limit) {
    const stat = (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, (0,external_node_fs_namespaceObject.readSync)(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function readBounded(path, limit) {
    const read = (pin) => {
        if (!(0,external_node_fs_namespaceObject.statSync)(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const descriptor = (0,external_node_fs_namespaceObject.openSync)(pin, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
        try {
            return readOpened(descriptor, path, limit);
        }
        finally {
            (0,external_node_fs_namespaceObject.closeSync)(descriptor);
        }
    };
    return system_isLinux ? pinned(path, read) : read(path);
}

;// CONCATENATED MODULE: ./.build/report/findings/sandbox.js

const SANDBOX_FINDINGS = findingTypes({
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
const sandboxFinding = findingsOf(SANDBOX_FINDINGS);

;// CONCATENATED MODULE: ./.build/steps/sandbox/command-files.js
// A sandboxed step writes to command files of its own. They are read once it has no process left.






const ALL = [
    'GITHUB_OUTPUT',
    'GITHUB_STEP_SUMMARY',
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_STATE',
    'GITHUB_ARTIFACTS',
];
const MAX_BYTES = 16 << 20;
const unreadable = (name, why) => new finding_FindingError([sandboxFinding('sandbox-command-file', `${name} cannot be read: ${why}.`)]);
/** FNV-1a. It only tells whether a variable has changed, without keeping its value. */
function command_files_markOf(value = '') {
    return String(Buffer.from(value).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5));
}
/** Gives the variables that name them inside. */
function makeCommandFiles(exchange) {
    for (const name of ALL)
        (0,external_node_fs_namespaceObject.writeFileSync)(`${exchange}/${name}`, '');
    return ALL.map((name) => [name, `${EXCHANGE}/${name}`]);
}
function read(folder, name) {
    let descriptor;
    try {
        descriptor = (0,external_node_fs_namespaceObject.openSync)(`${folder}/${name}`, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NOFOLLOW | external_node_fs_namespaceObject.constants.O_NONBLOCK);
        return readOpened(descriptor, 'it', MAX_BYTES).toString();
    }
    catch (error) {
        if (errors_codeOf(error) === 'ENOENT')
            return '';
        throw unreadable(name, errors_codeOf(error) === 'ELOOP' ? 'the step left a symlink in its place' : errors_messageOf(error));
    }
    finally {
        if (descriptor !== undefined)
            (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}
function readCommandFiles(exchange) {
    return new Map(ALL.map((name) => [name, read(exchange, name)]));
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
            throw unreadable('GITHUB_ENV', `line ${index + 1} is not NAME=VALUE`);
        if (end < 0)
            throw unreadable('GITHUB_ENV', `the value that starts on line ${index + 1} has no closing delimiter`);
        pairs.push([name, operator === '=' ? rest : lines.slice(index + 1, end).join('\n')]);
        index = end;
    }
    return pairs;
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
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
const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'no_proxy'].flatMap((name) => [
    name,
    name.toUpperCase(),
]);
function proxiesIn(env) {
    return Object.fromEntries([...env].flatMap(([name, value]) => (value && PROXY_VARIABLES.includes(name) ? [[name, value]] : [])));
}

;// CONCATENATED MODULE: ./.build/protocol/channel.js

/** Raise it when a step and a supervisor of different releases would misread each other. */
const PROTOCOL = 2;
/** The one finding that root sends whole, since a step of any release must be able to print it. */
const OUTDATED_STEP = {
    ...errors_fault('host-outdated', "This step's jobguard is older than the runner's. Update the step's."),
    kind: 'unverified',
    title: "This step cannot work with the runner's jobguard",
    why: 'One would misread the other.',
    fix: "Give all of the job's jobguard steps the version that `sudo jobguard doctor --json` shows on the runner.",
};
/** A release that states no protocol has the first. */
function assertProtocol(theirs = 1) {
    if (theirs > PROTOCOL)
        throw new errors_FactError([OUTDATED_STEP]);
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
    assertProtocol(version);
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
const channel_MAX_BYTES = 16 << 20;
const BYTES_PER_OBJECT = 32;
const asLine = (message) => `${JSON.stringify(message)}\n`;
/** A line that is too long or not JSON destroys the stream. Other text, such as a PAM module's, only counts. */
function onMessages(stream, take, limit = channel_MAX_BYTES) {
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
function channel_readMessage(stream, limit = channel_MAX_BYTES) {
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
function supervisorOf(id) {
    return async (call, value) => {
        for (let deadline;;) {
            try {
                return channel_answerIn(await askOnce(id, call, value));
            }
            catch (error) {
                if (error instanceof errors_FactError)
                    throw error;
                if (process.uptime() > (deadline ??= process.uptime() + RESTART_S))
                    throw refusal(`The supervisor does not answer: ${errors_messageOf(error)}.`, 'egress-agent-lost');
                await (0,promises_namespaceObject.setTimeout)(50);
            }
        }
    };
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
    return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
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
function proc_linuxWorker(pid) {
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
    return proc_isAlive(worker) ? undefined : oldestRunning('Runner.Worker', worker);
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
function mountTable(pid = 'self') {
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





// A workflow or an earlier job controls PATH, so system programs are looked up here instead.
const TRUSTED_DIRECTORIES = [
    '/usr/sbin',
    '/usr/bin',
    '/sbin',
    '/bin',
    '/run/wrappers/bin',
    '/run/current-system/sw/bin',
];
/** The whole environment of a system program. */
const programs_CLEAN_ENV = { PATH: TRUSTED_DIRECTORIES.join(':'), LC_ALL: 'C' };
function programs_findProgram(name) {
    return TRUSTED_DIRECTORIES.map((directory) => `${directory}/${name}`).find((path) => (0,external_node_fs_namespaceObject.existsSync)(path));
}
/** Where it is or, if it is missing, where an error should say that it belongs. */
function programs_programPath(name) {
    return programs_findProgram(name) ?? `/usr/bin/${name}`;
}
function programs_spawnOptions(options) {
    const { timeoutMs = 30_000, env, cwd = '/', uid, gid } = options;
    return { env: { ...programs_CLEAN_ENV, ...env }, cwd, timeout: timeoutMs, uid, gid };
}
function programs_finished(code, bytes, stderr) {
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
        return programs_finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = (0,external_node_child_process_namespaceObject.spawn)(path, args, programs_spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return programs_finished((await (0,external_node_events_namespaceObject.once)(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return programs_finished(null, Buffer.concat(chunks), errors_messageOf(error));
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
async function uidsOf(uid) {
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/history.js
// What sandboxed steps leave for later ones, and for `verify`. It lies where no sandbox sees it.


const historyIn = (temp) => (0,external_node_path_namespaceObject.join)(external_node_fs_namespaceObject.realpathSync.native(temp), 'jobguard-sandbox');
/** Steps that run at once each append a line. */
function addToHistory(folder, entry) {
    (0,external_node_fs_namespaceObject.appendFileSync)(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}
function readHistory(folder) {
    const lines = (0,external_node_fs_namespaceObject.existsSync)(`${folder}/history`) ? (0,external_node_fs_namespaceObject.readFileSync)(`${folder}/history`, 'utf8').split('\n') : [];
    const entries = lines.filter(Boolean).map((line) => JSON.parse(line));
    const all = (key) => entries.flatMap((entry) => entry[key] ?? []);
    return {
        runs: all('runs'),
        changed: all('changed'),
        revealed: all('revealed'),
        variables: all('variables'),
        path: all('path'),
        commits: all('commits'),
        cache: all('cache'),
    };
}
/** The other launchers' runs in a layer. */
function othersIn({ runs }, layer) {
    return runs.filter((run) => run.layer === layer && run.launcher.pid !== process.pid);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/site.js
// The job around a sandbox.







function unavailable(seen, fix) {
    return new finding_FindingError([sandboxFinding('sandbox-unavailable', seen, fix ? { fix } : {})]);
}
function notRun(error) {
    throw unavailable(`The step did not run: ${errors_messageOf(error).replace(/\.$/, '')}.`);
}
async function openSite(env) {
    const id = jobAround(process.pid);
    if (!id)
        throw unavailable('This job has no supervisor.');
    if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
        throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
    const [workspace, temp] = [external_node_fs_namespaceObject.realpathSync.native(env.GITHUB_WORKSPACE), external_node_fs_namespaceObject.realpathSync.native(env.RUNNER_TEMP)];
    const folder = historyIn(temp);
    (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const job = await supervisorOf(id)('job', null).catch(notRun);
    return { id, job, env, workspace, temp, folder, history: readHistory(folder) };
}
/** Works an answer out once for the job. It must survive JSON. */
function site_cached({ folder, history }, question, work) {
    const known = history.cache.find(([asked]) => asked === question);
    if (known)
        return known[1];
    const entry = [question, work()];
    history.cache.push(entry);
    addToHistory(folder, { cache: [entry] });
    return entry[1];
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/extras.js
// What the launcher needs only for a new `--allow`, for a glob in `--env`, or to explain a failure. It takes as long to
// load as Node does to start, so it is a bundle of its own.




function extras() {
    const own = process.argv[1] ?? '';
    return (0,external_node_module_namespaceObject.createRequire)(own)(own.replace(/\.cjs$/, '-extras.cjs'));
}
/** A list is read once for as long as the job's own stays the same. */
function allowedBy(entries, site) {
    if (entries.length === 0)
        return [];
    return cached(site, JSON.stringify([entries, markOf(JSON.stringify(site.job.limits))]), () => {
        const { endpoints, refusal } = extras().readAllow(entries, site.env, site.job);
        if (refusal)
            throw new FindingError(refusal);
        return endpoints;
    });
}
function namedBy(patterns = [], load = extras) {
    return patterns.every((pattern) => /^[\w.-]+$/.test(pattern))
        ? (name) => patterns.includes(name)
        : load().matcherOf(patterns);
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./.build/host/account.js
// The runner's user.


function ownAccount() {
    const [uid, gid] = [process.getuid?.() ?? -1, process.getgid?.() ?? -1];
    const groups = process.getgroups?.() ?? [];
    try {
        // The workflow can set HOME, but not the password database.
        const { username: name, homedir: home } = (0,external_node_os_namespaceObject.userInfo)();
        return { name, uid, gid, groups, home };
    }
    catch {
        return { name: `#${uid}`, uid, gid, groups, home: (0,external_node_os_namespaceObject.homedir)() };
    }
}
function canWrite(account, path) {
    try {
        // access() answers for the real user. For root, it only tells whether the file system is read-only.
        accessSync(path, constants.W_OK);
        if (process.getuid?.() === account.uid)
            return true;
        const { uid, gid, mode } = statSync(path);
        return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
    }
    catch {
        return false;
    }
}
function groupNames({ groups }) {
    try {
        return readFileSync('/etc/group', 'utf8')
            .split('\n')
            .map((line) => line.split(':'))
            .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: ./.build/host/stored.js
// Files that only root writes, in directories that only root can change.





const VERSION = 1;
const pathsIn = (folder) => fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
/** rm, since what a job wrote may lie deeper than a path can name. */
const removeTrees = (...paths) => mustRun('rm', ['-rf', '--one-file-system', ...paths], { timeoutMs: 0 });
function makeFolder(path, mode = 0o755) {
    fs.mkdirSync(path, { recursive: true });
    fs.chmodSync(path, mode);
}
/** A reader sees the old file or the new one. sudo skips the temporary name, since it has a dot. */
function writeWhole(path, data, mode) {
    const temporary = `${path}.${process.pid}.new`;
    try {
        fs.writeFileSync(temporary, data, { mode: 0o600 });
        fs.chmodSync(temporary, mode);
        fs.renameSync(temporary, path);
    }
    finally {
        fs.rmSync(temporary, { force: true });
    }
}
/** Removes the temporary files that a writer of `path` left when it was killed. */
function removeDrafts(path) {
    for (const draft of pathsIn(dirname(path))) {
        const [, of, pid] = /^(.*)\.(\d+)\.new$/.exec(draft) ?? [];
        if (of === path && !processInfo(Number(pid)))
            fs.rmSync(draft, { force: true });
    }
}
function writeStored(path, value, mode) {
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
// Where an installation keeps things. Root owns every one of these paths.
const PROGRAM_DIR = '/opt/jobguard';
const NODE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/node`));
const layout_PACKAGE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/package.json`));
const HELPER = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/helper`));
const SUPERVISOR = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/dist/supervisor/index.js`));
const COMMAND_LINK = '/usr/local/bin/jobguard';
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const CERTIFICATES = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/ca.pem`));
const RUNNERS_DIR = `${CONFIG_DIR}/runners`;
const THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
const LOG_DIR = '/var/log/jobguard';
const LOG = (/* unused pure expression or super */ null && (`${LOG_DIR}/jobguard.jsonl`));
/** The files of one runner. Its user can read only the record and the policy. */
function layout_filesOf(id) {
    const folder = `${RUNNERS_DIR}/${id}`;
    return {
        folder,
        record: `${folder}/runner.json`,
        policy: `${folder}/policy.yml`,
        /** Where it exists, it is the real policy, which `install` then moves to `policy`. */
        formerPolicy: `${folder}/host.yml`,
        baseline: `${folder}/baseline.json`,
        network: `${folder}/network.json`,
        token: `${folder}/token`,
    };
}

;// CONCATENATED MODULE: ./.build/host/installed/registry.js
// The runners that `install` has set up. The supervisor takes every path and address from here.





/** One folder name for each directory, and still readable: `home+runner+actions-runner`. */
function runnerIdOf(runnerDir) {
    return runnerDir.split('/').filter(Boolean).map(encodeURIComponent).join('+');
}
function installedRunner(runnerDir) {
    return readStored(filesOf(runnerIdOf(runnerDir)).record);
}
function installedRunners() {
    const ids = (0,external_node_fs_namespaceObject.existsSync)(RUNNERS_DIR) ? (0,external_node_fs_namespaceObject.readdirSync)(RUNNERS_DIR).sort() : [];
    return ids.flatMap((id) => stored_readStored(layout_filesOf(id).record) ?? []);
}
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

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/policy/sandbox-flags.js
// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.


const FLAG_LISTS = ['allow', 'env', 'read', 'write'];
/** Other lists' ways to separate, quote or exclude. As part of a name, each would change nothing, and in silence. */
const MISREAD = (/* unused pure expression or super */ null && ([
    [/^!/, 'It takes no negation. Name what is wanted.'],
    [/[;|，、]/, 'Join a list with commas.'],
    [/[“”‘’„«»`]/, 'Use straight double quotes.'],
    [
        /^[[(].*[\])]$|^[[(][^\])]*$|^[^[(]*[\])]$|(?<!\$)\{|^[^{]*\}/,
        'Write the list with no brackets around it.',
    ],
]));
/** The runner takes away double quotes, but not single ones. */
const unquoted = (text) => text.replace(/^'|'$/g, '');
function unknown(word, known) {
    if (!/^[-–—]/.test(word))
        return new Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
    const near = closest(word, known);
    const fix = distance(word, near) <= 2 ? `Did you mean \`${near}\`?` : `The flags are ${known.join(', ')}.`;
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
function sandbox_flags_readFlags(words, switches) {
    const [lists, chosen] = [{}, {}];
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
            return unknown(word, [...FLAG_LISTS, ...switches].map((each) => `--${each}`));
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/flags.js
// The words after `shell: /var/lib/jobguard/sandbox`.





const SWITCHES = ['fresh', 'share'];
const KNOWN = [...FLAG_LISTS, ...SWITCHES].map((name) => `--${name}`);
function wrongFlag(seen, fix) {
    return new finding_FindingError([sandboxFinding('sandbox-invalid', seen, fix ? { fix } : {})]);
}
/** The interpreter would hand it to the script, which would ignore it. */
function refuseLateFlags(command) {
    const script = command.findIndex((word, index) => word.includes('{0}') || ((index > 0 || command.length === 1) && word.startsWith('/')));
    const isFlag = (word) => KNOWN.some((flag) => /^[-–—]/.test(word) && distance(word.replace(/=.*/s, ''), flag) <= 2);
    const late = command.slice(Math.max(script, 0) + 1).find(isFlag);
    if (late)
        throw wrongFlag(`\`${late.replace(/=.*/s, '')}\` comes after \`{0}\`, where it would do nothing. Put it before \`--\`.`);
}
function parseFlags(words) {
    const dashes = words.indexOf('--');
    const rest = dashes < 0 ? words.slice(0, -1) : words.slice(0, dashes);
    const command = dashes < 0 ? words.slice(-1) : words.slice(dashes + 1);
    if (command.length === 0 || command[0]?.startsWith('-'))
        throw wrongFlag('The line must end in `{0}`, or in `-- PROGRAM {0}`.');
    refuseLateFlags(command);
    if (rest.some((word) => word === '{0}' || /^\/.*\/[0-9a-f-]{36}(\.\w+)?$/.test(word)))
        throw wrongFlag('The line must end in `{0}`. Put the flags before it.');
    const flags = readFlags(rest, SWITCHES);
    if (flags instanceof Rejection) {
        const isStray = flags.cause.endsWith('no flag');
        throw wrongFlag(`${flags.cause}. ${flags.fix}${isStray ? ' Put another interpreter after `--`.' : ''}`);
    }
    if (flags.fresh && flags.share)
        throw wrongFlag('`--fresh` cannot go with `--share`.');
    const isBare = dashes < 0 || command.length === 1;
    return { fresh: false, ...flags, command: isBare ? ['bash', '-e', ...command] : command };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/paths.js
// The paths that `--read` and `--write` name, and the folders that a sandbox hides.








const PRIVATE = [
    '/home',
    '/root',
    '/tmp',
    '/var/tmp',
    '/dev/shm',
    '/run',
    '/var/log',
    '/var/mail',
    '/var/spool',
];
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = ['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag'];
const MOST_LINKS = 40;
function entryAt(path) {
    try {
        return (0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function may(path, mode) {
    try {
        (0,external_node_fs_namespaceObject.accessSync)(path, mode);
        return true;
    }
    catch {
        return false;
    }
}
/** `root` is where `/` is, for a sandbox's files. */
function follow(path, root = '') {
    const [names, links] = [path.split('/'), []];
    let real = '/';
    for (let name; (name = names.shift()) !== undefined;) {
        const next = (0,external_node_path_namespaceObject.join)(real, name);
        if (!entryAt(root + next)?.isSymbolicLink())
            real = next;
        else if (links.push(next) > MOST_LINKS)
            throw new Error('it lies behind too many symlinks');
        else {
            const target = (0,external_node_fs_namespaceObject.readlinkSync)(root + next);
            names.unshift(...target.split('/'));
            if (target.startsWith('/'))
                real = '/';
        }
    }
    return { real, links };
}
/** Such a symlink could show a later step whatever its maker chose. */
function plantedIn({ workspace, history }, { links }) {
    const written = [workspace, ...history.runs.flatMap(({ writes }) => writes)];
    return links.find((link) => written.some((folder) => isWithin(folder, link)));
}
const known = new WeakMap();
const existing = (paths) => paths.flatMap((path) => ((0,external_node_fs_namespaceObject.existsSync)(path) ? external_node_fs_namespaceObject.realpathSync.native(path) : [])).filter((path) => path !== '/');
function hiddenAt(site) {
    const found = known.get(site);
    if (found)
        return found;
    const { env, job, temp, folder } = site;
    const emptied = existing([...PRIVATE, env.HOME ?? '/', ownAccount().home, (0,external_node_path_namespaceObject.dirname)(temp), temp]);
    // Another runner of the same user has credentials that this user can read.
    const listeners = allProcesses().flatMap(({ pid, name }) => name === 'Runner.Listener' ? (executableOf(pid) ?? []) : []);
    const runners = existing([
        job.owner.runnerDir ?? '/',
        ...listeners.map((program) => (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(program))),
        ...installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
    ]).flatMap((dir) => (emptied.includes(dir) ? RUNNERS_FILES.map((name) => (0,external_node_path_namespaceObject.join)(dir, name)) : dir));
    const own = [SANDBOX_HOME, (0,external_node_path_namespaceObject.dirname)(places_STATE_ROOT), folder, `${temp}/_runner_file_commands`];
    const hidden = { emptied, closed: existing([...runners, ...own]) };
    known.set(site, hidden);
    return hidden;
}
function isClosed(site, path) {
    const work = (0,external_node_path_namespaceObject.dirname)(site.temp);
    return hiddenAt(site).closed.some((folder) => isWithin(folder, path) && !(isWithin(folder, work) && isWithin(work, path)));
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
        const path = (0,external_node_path_namespaceObject.resolve)(workspace, expand(given, site));
        const followed = follow(path);
        const [{ real }, planted] = [followed, plantedIn(site, followed)];
        if (planted)
            throw new Error(`${planted} is a symlink in a folder that sandboxed steps can write. Name the path that it leads to`);
        if (!entryAt(real) && /[*?]/.test(given))
            throw new Error('it takes no globs. Name the folder');
        if (real === '/' || /^\/(proc|sys)(\/|$)|^\/dev($|\/(?!shm(\/|$)))/.test(real))
            throw new Error('the sandbox has its own');
        if (isClosed(site, real))
            throw new Error("no flag opens a runner's own files, or jobguard's");
        if (flag === 'read' && !mayLack && !entryAt(real))
            throw new Error(`${real} does not exist`);
        if (flag === 'read')
            return path;
        if (isWithin((0,external_node_path_namespaceObject.join)(temp, '../_actions'), real))
            throw new Error("the job's actions cannot be written");
        const inner = isWithin(workspace, real) ? real.slice(workspace.length) : '';
        if (/\/\.git\//i.test(inner))
            throw new Error('of a repository, only commits, branches and tags can be written, with `--write .git`');
        if (/^\/\.github(\/|$)/i.test(inner))
            throw new Error('writes to .github always go to the layer. Make them in a plain step');
        return path;
    }
    catch (error) {
        throw wrongFlag(`\`--${flag} ${given}\`: ${errors_messageOf(error)}.`);
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/variables.js
// Which variables enter a sandbox. One that is neither known here nor set by the workflow's own text stays out,
// since it may hold a secret.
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
/** Whether a sandbox gets the variable. */
function passes(name, isNamed, value = '') {
    if (RUNNERS_OWN.test(name))
        return false;
    if (PROXIES.test(name) || (PASSED.test(name) && !LOGIN_IN_URL.test(value)))
        return true;
    return isNamed(name);
}
/** Whether a line of GITHUB_ENV has an effect. The runner overrides or refuses the others too. */
const isSettable = (name) => !FIXED.test(name);
/** `open` are those that the workflow sets without a secret. `secrets` pass only because `--env` names them. */
function divide(env, isNamed, open = new Set()) {
    const tokens = [env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN].flatMap((token) => token ? [token] : []);
    const passed = new Map();
    const [withheld, secrets] = [[], []];
    for (const [name, value = ''] of Object.entries(env)) {
        if (UNREMARKABLE.test(name))
            continue;
        // setup-node's stand-in, which its .npmrc refers to.
        const isOpen = passes(name, (each) => open.has(each) || (each === 'NODE_AUTH_TOKEN' && /^X+(-X+)*$/.test(value)), value);
        if ((!isOpen && !passes(name, isNamed, value)) || tokens.some((token) => value.includes(token)))
            withheld.push(name);
        else {
            passed.set(name, value);
            if (!isOpen && value)
                secrets.push(name);
        }
    }
    return { passed, withheld: withheld.sort(), secrets };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/toolchains.js
// What a build needs from the folders that a sandbox hides. Only parts that hold no login are named.






const under = (folder, names) => names
    .trim()
    .split(/\s+/)
    .map((name) => (0,external_node_path_namespaceObject.join)(folder, name));
const IN_HOME = [
    ...under('.', `.rustup .nvm .volta .pyenv .rbenv .asdf .ghcup .sdkman/candidates .npm/_cacache .pnpm-store .yarn/berry/cache
    .bun/install .m2/repository .m2/wrapper .m2/toolchains.xml .ivy2/cache .nuget/packages .gem/ruby .ccache go/pkg/mod
    .tool-versions .python-version .config/mise/config.toml`),
    ...under('.dotnet', 'tools sdk shared host packs'),
    ...under('.gradle', 'caches/modules-2 wrapper jdks'),
    ...under('.cache', 'pip uv yarn pnpm node node-gyp go-build ccache sccache ms-playwright Cypress puppeteer composer/files coursier/v1'),
    ...under('.local', 'pipx share/pipx share/pnpm share/uv/python share/uv/tools share/mise/installs share/gem/ruby'),
];
const namesIn = (folder) => attemptAll(() => (0,external_node_fs_namespaceObject.readdirSync)(folder));
const foldersOn = ({ PATH = '' }) => [
    ...new Set(PATH.split(':')
        .filter((entry) => (0,external_node_path_namespaceObject.isAbsolute)(entry))
        .map((entry) => (0,external_node_path_namespaceObject.join)(entry, '.'))),
];
/** A tool's own folder often holds its login too, so of `TOOL/bin` only the program's parts come along. */
function around(folder, home) {
    const [modules] = /^.*?\/node_modules(?=\/)/.exec(folder) ?? [];
    const parent = (0,external_node_path_namespaceObject.dirname)(folder);
    if (modules)
        return [modules];
    if ((0,external_node_path_namespaceObject.basename)(folder) !== 'bin' || parent === home)
        return [folder];
    return under(parent, `bin lib lib64 libexec include pyvenv.cfg ${(0,external_node_path_namespaceObject.basename)(parent) === '.local' ? '' : 'share'}`);
}
function toolchainPaths(env, home) {
    return [
        ...IN_HOME.map((path) => (0,external_node_path_namespaceObject.join)(home, path)),
        ...under(env.CARGO_HOME ?? (0,external_node_path_namespaceObject.join)(home, '.cargo'), 'bin env registry git'),
        ...[...TOOLCHAIN_VARIABLES, ...CA_VARIABLES].flatMap((name) => env[name] ?? []),
        ...foldersOn(env).flatMap((folder) => around(folder, home)),
    ].filter((path) => (0,external_node_path_namespaceObject.isAbsolute)(path));
}
/** Settings that choose a registry, and often have its login. Without them a build would ask the public one. */
function registrySettings(env, home) {
    const nodes = namesIn(`${home}/.nvm/versions/node`).map((version) => `${home}/.nvm/versions/node/${version}`);
    const prefixes = [...nodes, ...foldersOn(env).map(external_node_path_namespaceObject.dirname), env.VIRTUAL_ENV, env.CONDA_PREFIX].filter((path) => path !== undefined);
    return [
        ...under(home, '.npmrc .pip/pip.conf .config/pip/pip.conf .config/go/env .config/pnpm/rc'),
        ...[env.NPM_CONFIG_USERCONFIG, env.npm_config_userconfig, env.PIP_CONFIG_FILE].flatMap((path) => path ?? []),
        ...prefixes.flatMap((prefix) => under(prefix, 'etc/npmrc pip.conf')),
    ].filter((path) => (0,external_node_path_namespaceObject.isAbsolute)(path) && entryAt(path));
}
/** The symlinks to programs in a folder, for which `leadsOn` holds. /usr/bin has hundreds, so they are cached. */
function linkedPrograms(site, folder, leadsOn) {
    const stamps = [`${folder}/.`, '/etc/alternatives'].map((path) => entryAt(path)?.mtimeMs);
    const isProgram = (link) => (((0,external_node_fs_namespaceObject.statSync)(link, { throwIfNoEntry: false })?.mode ?? 0) & 0o100111) > 0o100000;
    if (stamps[0] === undefined)
        return [];
    return site_cached(site, `links ${command_files_markOf(folder + stamps.join())}`, () => attemptAll(() => (0,external_node_fs_namespaceObject.readdirSync)(folder, { withFileTypes: true })).flatMap((entry) => {
        const link = `${folder}/${entry.name}`;
        return entry.isSymbolicLink() ? attemptAll(() => (leadsOn(link) && isProgram(link) ? [link] : [])) : [];
    }));
}
/** What cannot be read runs in no plain step either. */
function attemptAll(work) {
    try {
        return work();
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/job-message.js
// The worker logs the job's message, with each `env:` value as the workflow wrote it and with secrets masked. That
// tells a variable that holds no secret from one that may. The log is no stable interface, so without it none passes.




const OPEN_CONTEXTS = ['matrix', 'inputs', 'vars', 'runner', 'strategy'];
const MASK = '***';
/** A secret in JSON has `{` and `}` among its lines, and the worker masks each line of a secret wherever it occurs. */
function unmaskBrackets(lines) {
    const indent = (index) => (lines[index] ?? '').search(/\S|$/);
    const closers = [];
    const mended = lines.map((line, index) => {
        const opens = index === 0 || indent(index + 1) > indent(index);
        const isObject = /^\s*"(?:[^"\\]|\\.)*":/.test(lines[index + 1] ?? '');
        if (opens)
            closers.push(isObject ? '}' : ']');
        const bracket = opens
            ? isObject
                ? '{'
                : '['
            : indent(index - 1) > indent(index)
                ? closers.pop()
                : 'null';
        return line.replace(/(^\s*|": )[\d.]*(?:\*\*\*[\d.]*)+(,?)$/, `$1${bracket ?? ''}$2`);
    });
    return mended.join('\n');
}
/** Only the first counts: later lines of the log hold text that an action chose. */
function parseJobMessage(log) {
    const [, text] = /^\[[^\]\n]* INFO Worker\] Job message:\r?\n (.*?\n\S+)/ms.exec(log) ?? [];
    try {
        return JSON.parse(unmaskBrackets((text ?? '').split(/\r?\n/)));
    }
    catch {
        return undefined;
    }
}
function readJobMessage(worker) {
    const open = namesIn(`/proc/${worker}/fd`).find((name) => /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(worker, `fd/${name}`) ?? ''));
    return open ? parseJobMessage((0,external_node_fs_namespaceObject.readFileSync)(`/proc/${worker}/fd/${open}`, 'utf8')) : undefined;
}
/** Null unless each name in the expression is a function, a literal, or a context that holds no secret. */
function sourceOf(expression, contexts) {
    const bare = expression.replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1').replace(/'(?:[^']|'')*'/g, "''");
    const read = [];
    for (const [, first = '', key = '', call] of bare.matchAll(/(?<![\w.-])([a-z_][\w-]*)(?:\s*\.\s*([\w-]+))?(\s*\()?/gi)) {
        const context = first.toLowerCase();
        if (call || /^(true|false|null)$/.test(context) || (context === 'github' && key && !/^token$/i.test(key)))
            continue;
        if (context === 'env' && key)
            read.push(key);
        else if (!OPEN_CONTEXTS.includes(context))
            return null;
        else {
            const { d: entries = [] } = (contexts[context] ?? {});
            const used = entries.filter(({ k }) => !key || k.toLowerCase() === key.toLowerCase() || k.includes(MASK));
            if (JSON.stringify(used).includes(MASK))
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
function definitionsOf({ environmentVariables = [], steps = [], contextData = {}, }) {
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
    const definitions = site_cached(site, 'definitions', () => definitionsOf(readJobMessage(site.job.owner.pid) ?? {}));
    const commands = `${site.temp}/_runner_file_commands`;
    let set;
    const isReplaced = (name) => {
        set ??= namesIn(commands)
            .flatMap((file) => file.startsWith('set_env_') ? `\n${(0,external_node_fs_namespaceObject.readFileSync)(`${commands}/${file}`, 'utf8')}` : [])
            .join('');
        return set.includes(`\n${name}=`) || set.includes(`\n${name}<<`);
    };
    return openVariables(definitions, site.env, isReplaced);
}

;// CONCATENATED MODULE: ./.build/host/deletion/folder.js
// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.







const nameOf = (text) => Buffer.from(text).toString('latin1');
const textOf = (name) => Buffer.from(name, 'latin1').toString();
const FLAGS = O_PATH | external_node_fs_namespaceObject.constants.O_DIRECTORY | external_node_fs_namespaceObject.constants.O_NOFOLLOW;
const WRITABLE_BY_OTHERS = 0o022;
const NOT_ASCII = /[\x80-\xff]/;
function bytesOf(path) {
    return NOT_ASCII.test(path) ? Buffer.from(path, 'latin1') : path;
}
class Folder {
    path;
    descriptor;
    /** Leads to this folder. */
    handle;
    constructor(
    /** Where the folder was when it was opened. */
    path, descriptor) {
        this.path = path;
        this.descriptor = descriptor;
        this.handle = descriptor === undefined ? path : `/proc/self/fd/${descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        const name = nameOf(path);
        return Folder.from(name, bytesOf(name), system_isLinux && external_node_fs_namespaceObject.existsSync('/proc/self/fd'));
    }
    static from(path, via, pinned) {
        if (pinned)
            return new Folder(path, external_node_fs_namespaceObject.openSync(via, FLAGS));
        // Windows junctions count as links here.
        if (external_node_fs_namespaceObject.lstatSync(via).isDirectory())
            return new Folder(path, undefined);
        throw Object.assign(new Error(`${textOf(path)} is not a folder`), { code: 'ENOTDIR' });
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
        return Folder.from(path, this.at(name), this.descriptor !== undefined);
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
function unsafePath(seen) {
    return new FactError([fault('wipe-unsafe-path', seen)]);
}
function realPathOf(path) {
    return tryTo(() => path && fs.realpathSync(path)) ?? path;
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
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top)) {
                const target = resolve(textOf(top.path), fs.readlinkSync(top.at(name)));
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
function onlyRootWrites(folder) {
    const { uid, mode } = folder.stat();
    return uid === 0 && !(mode & WRITABLE_BY_OTHERS);
}
/** Opens a folder that the runner's configuration names. Undefined when it is missing. */
function openConfigured(path, what, uid) {
    if (!isAbsolute(path))
        throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
    // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
    const strict = isRoot() && uid !== 0;
    const full = strict ? resolve(path) : realPathOf(resolve(path));
    const { root } = parse(full);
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/init.js
// Process 1 of a sandbox, and its pipes. It is a bash script, since a second Node would double a step's start.






const PIPES = ['stdout', 'stderr', 'status', 'go'];
const POLL_MS = 100;
/** A longer line is broken in two. */
const MAX_LINE = 16 << 20;
/** Bash cannot export the others. */
const EXPORTABLE = /^(?!(BASH\w*|SHELLOPTS|E?UID|PPID)$)[A-Za-z_]\w*$/;
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
/** Any user can see a program's arguments. So `env` is given only the names, and takes each value from a variable. */
function commandLine(variables, command) {
    const renames = [];
    const pairs = [...variables].map(([name, value], index) => {
        const carrier = EXPORTABLE.test(name) ? name : `JOBGUARD_VALUE_${index}`;
        if (carrier !== name) {
            renames.unshift(`-u ${carrier}`);
            renames.push(`'${name.replace(/['\\]/g, '\\$&')}'=\${${carrier}}`);
        }
        return quoted(`${carrier}=${value}`);
    });
    const split = renames.toSpliced(renames.length / 2, 0, '--').join(' ');
    const words = [...(renames.length > 0 ? [programs_programPath('env'), '-S', split] : []), ...command];
    return `export ${pairs.join(' ')}; exec -- ${words.map(quoted).join(' ')}`;
}
function writeInit(exchange, command, cwd, variables) {
    const umask = process.umask(0o022);
    process.umask(umask);
    const lines = [
        `exec >${EXCHANGE}/stdout 2>${EXCHANGE}/stderr 3>${EXCHANGE}/status || exit`,
        `echo ready >&3; read -r <${EXCHANGE}/go || exit`,
        `cd ${quoted(cwd)} || { echo cwd >&3; exit; }`,
        // Bash would announce on stderr that the step died of a signal.
        'exec 4>&2 2>/dev/null',
        `(exec 2>&4 3>&- 4>&-; unset LC_ALL OLDPWD; umask ${umask.toString(8)}; ${commandLine(variables, command)})`,
        'echo $? >&3',
    ];
    (0,external_node_fs_namespaceObject.writeFileSync)(`${exchange}/init`, `${lines.join('\n')}\n`, { mode: 0o600 });
}
/** Real pipes, which /dev/stderr can open again. */
function makePipes(exchange) {
    return programs_mustRun('mkfifo', PIPES, { cwd: exchange });
}
class Init {
    exchange;
    held = [];
    drained = [];
    said = [];
    wake = () => undefined;
    /** `output` gets whole lines, as the runner would cut them. */
    constructor(exchange, output) {
        this.exchange = exchange;
        this.held.push((0,external_node_fs_namespaceObject.openSync)(`${exchange}/go`, 'r+'));
        for (const stream of ['stdout', 'stderr'])
            this.listen(stream, output.bind(null, stream));
        this.listen('status', (lines) => {
            if (this.said.length < PIPES.length)
                this.said.push(...lines.slice(0, PIPES.length));
            this.wake();
        });
    }
    /** Its next line: `ready`, then `cwd` or the exit code. Undefined if it has ended without one. */
    async next({ monitor }) {
        for (let alive = true; this.said.length === 0 && alive;) {
            alive = proc_isAlive(monitor);
            await new Promise((resolve) => setTimeout((this.wake = resolve), POLL_MS).unref());
        }
        return this.said.shift();
    }
    /** Starts the step. The script has the step's secrets, and bash has it open. */
    go() {
        (0,external_node_fs_namespaceObject.rmSync)(`${this.exchange}/init`);
        (0,external_node_fs_namespaceObject.writeSync)(this.held[0] ?? -1, '\n');
    }
    /** Once the step has no process left. */
    async close() {
        for (const descriptor of this.held.splice(0))
            (0,external_node_fs_namespaceObject.closeSync)(descriptor);
        await Promise.all(this.drained);
    }
    listen(name, use) {
        const path = `${this.exchange}/${name}`;
        const reader = new external_node_net_namespaceObject.Socket({
            fd: (0,external_node_fs_namespaceObject.openSync)(path, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK),
            writable: false,
        });
        // So that it does not end before the step does.
        this.held.push((0,external_node_fs_namespaceObject.openSync)(path, 'w'));
        let rest = '';
        let afterReturn = false;
        // Decoded, so that the runner cannot be led to read other characters in the same bytes.
        reader.setEncoding('utf8').on('data', (text) => {
            const lines = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
            afterReturn = text.endsWith('\r');
            lines[0] = rest + (lines[0] ?? '');
            rest = (lines.at(-1)?.length ?? 0) > MAX_LINE ? '' : (lines.pop() ?? '');
            if (lines.length > 0)
                use(lines);
        });
        this.drained.push((0,external_node_events_namespaceObject.once)(reader, 'close').then(() => {
            if (rest)
                use([rest]);
        }));
    }
}
/** The first child of each process, from the monitor down: `unshare`, process 1, and the step's own. */
function processesOf({ monitor, cgroup }) {
    const members = (0,external_node_fs_namespaceObject.readFileSync)(`${cgroup}/cgroup.procs`, 'utf8')
        .split('\n')
        .flatMap((pid) => (pid && proc_processInfo(Number(pid))) || []);
    const childOf = (pid) => members.filter(({ parent }) => parent === pid).sort((a, b) => a.started - b.started || a.pid - b.pid)[0]
        ?.pid;
    const init = childOf(childOf(monitor.pid));
    return { init, step: childOf(init) };
}
/** The runner signals the launcher alone. Gives the function that stops passing them on. */
function passSignals(sandbox) {
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
    const pass = (signal) => {
        const { step } = proc_isAlive(sandbox.monitor) ? processesOf(sandbox) : {};
        if (step)
            sendSignal(step, signal);
    };
    for (const signal of signals)
        process.on(signal, pass);
    return () => {
        for (const signal of signals)
            process.off(signal, pass);
    };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/files.js
// Copies between a sandbox's files and the real ones, as the job's user. Either side can hold a sandbox's symlinks,
// so each step goes through an open folder, and follows none.




const READ = 0o500;
const WRITE = 0o700;
const UID = process.getuid?.();
const COPY = external_node_fs_namespaceObject.constants.COPYFILE_EXCL | external_node_fs_namespaceObject.constants.COPYFILE_FICLONE;
/** A build may leave its own files closed, as Go does its modules. They are opened for as long as it takes. */
function opened(handle, { uid, mode }, need, use) {
    if (uid !== UID || (mode & need) === need)
        return use();
    external_node_fs_namespaceObject.chmodSync(handle, mode | need);
    try {
        return use();
    }
    finally {
        external_node_fs_namespaceObject.chmodSync(handle, mode);
    }
}
function inside(parent, name, need, use) {
    return parent.open(name).within((folder) => opened(folder.handle, folder.stat(), need, () => use(folder)));
}
/** Calls `use` with the folder at `path` below `top`, if there is one. With `make`, there will be. */
function below(top, path, make, use) {
    const [, name, rest = ''] = /^\/*([^/]+)(.*)$/s.exec(path) ?? [];
    if (name === undefined)
        return use(top);
    if (make)
        files_makeFolder(top, name);
    return top.entry(name)?.isDirectory()
        ? inside(top, name, make ? WRITE : READ, (folder) => below(folder, rest, make, use))
        : undefined;
}
/** Calls `use` with a path that leads to that very file, if it is a regular one. */
function withFile(parent, name, use) {
    const descriptor = external_node_fs_namespaceObject.openSync(parent.at(name), O_PATH | external_node_fs_namespaceObject.constants.O_NOFOLLOW);
    try {
        const [pin, stat] = [`/proc/self/fd/${descriptor}`, external_node_fs_namespaceObject.fstatSync(descriptor)];
        return stat.isFile() ? opened(pin, stat, 0o400, () => use(pin, stat)) : undefined;
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
function isOpen(parent, name, mode = external_node_fs_namespaceObject.constants.R_OK | external_node_fs_namespaceObject.constants.X_OK) {
    return may(parent.at(name), mode);
}
/** Nothing for another owner's closed folder, where a step can have done nothing either. */
const listed = (folder) => (folder && isOpen(folder, '.') ? folder.list() : []);
function remove(parent, name) {
    const entry = parent.entry(name);
    if (entry && !entry.isDirectory())
        external_node_fs_namespaceObject.unlinkSync(parent.at(name));
    if (!entry?.isDirectory())
        return;
    inside(parent, name, WRITE, (folder) => {
        for (const inner of folder.list())
            remove(folder, inner);
    });
    external_node_fs_namespaceObject.rmdirSync(parent.at(name));
}
function files_makeFolder(parent, name) {
    if (parent.entry(name)?.isDirectory())
        return;
    remove(parent, name);
    external_node_fs_namespaceObject.mkdirSync(parent.at(name));
}
function setTimes(parent, name, { atimeMs, mtimeMs }) {
    external_node_fs_namespaceObject.lutimesSync(parent.at(name), new Date(atimeMs), mtimeMs < 0 ? new Date(mtimeMs) : mtimeMs / 1000);
}
/** Gives a folder another's mode and times. */
function makeAlike(parent, name, like) {
    parent.open(name).within((folder) => {
        const { uid, mode } = folder.stat();
        if (uid !== UID)
            return;
        if (mode !== like.mode)
            folder.chmod(like.mode);
        setTimes(parent, name, like);
    });
}
function hasBytesOf(parent, name, other) {
    return (may(other, external_node_fs_namespaceObject.constants.R_OK) &&
        !!withFile(parent, name, (pin) => external_node_fs_namespaceObject.readFileSync(pin).equals(external_node_fs_namespaceObject.readFileSync(other))));
}
function copyFile(from, to, mode) {
    // It gives the copy its source's present mode, whatever that is.
    if ((mode & 0o6400) === 0o400) {
        external_node_fs_namespaceObject.copyFileSync(from, to, COPY);
        return;
    }
    const descriptor = external_node_fs_namespaceObject.openSync(to, 'wx', 0o600);
    try {
        external_node_fs_namespaceObject.copyFileSync(from, `/proc/self/fd/${descriptor}`);
        external_node_fs_namespaceObject.fchmodSync(descriptor, mode & 0o777);
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
/** Copies to paths below `top`. Two names of one file stay so, and setuid and setgid go. */
class Copier {
    top;
    choose;
    linked = new Map();
    constructor(top, choose = () => true) {
        this.top = top;
        this.choose = choose;
    }
    /** Copies an entry over what is there, and a folder into it. */
    tree(from, to, path) {
        const name = (0,external_node_path_namespaceObject.basename)(path);
        const entry = from.entry(name);
        const choice = entry && this.choose(path, entry);
        if (!entry || choice === false)
            return;
        if (entry.isDirectory()) {
            files_makeFolder(to, name);
            inside(from, name, READ, (source) => {
                inside(to, name, WRITE, (target) => {
                    for (const inner of listed(source))
                        this.tree(source, target, `${path}/${inner}`);
                });
            });
            makeAlike(to, name, entry);
            return;
        }
        remove(to, name);
        if (choice === true)
            this.file(from, to, path, entry);
        else
            external_node_fs_namespaceObject.writeFileSync(to.at(name), choice ?? '', { flag: 'wx', mode: entry.mode & 0o777 });
    }
    /** Copies a file or a symlink to a free name. */
    file(from, to, path, entry) {
        const name = (0,external_node_path_namespaceObject.basename)(path);
        if (!entry.isFile() && !entry.isSymbolicLink())
            return;
        // Overlayfs can give the names of a file that it has copied up different inode numbers.
        const key = [entry.nlink, entry.size, entry.mode, entry.birthtimeMs, entry.mtimeMs].join();
        const alike = this.linked.get(key) ?? [];
        const first = alike.find((other) => other.source === entry.ino || (entry.isFile() && hasBytesOf(from, name, other.path)));
        if (first) {
            external_node_fs_namespaceObject.linkSync(first.path, to.at(name));
            // That path is not pinned, and another sandbox's export could have put a symlink in it.
            if (to.entry(name)?.ino === first.copy)
                return;
            external_node_fs_namespaceObject.unlinkSync(to.at(name));
        }
        if (entry.isSymbolicLink())
            external_node_fs_namespaceObject.symlinkSync(external_node_fs_namespaceObject.readlinkSync(from.at(name), 'buffer'), to.at(name));
        else
            withFile(from, name, (pin, { mode }) => {
                copyFile(pin, to.at(name), mode);
            });
        setTimes(to, name, entry);
        if (entry.nlink === 1)
            return;
        const copy = {
            path: Buffer.from(this.top.handle + path, 'latin1'),
            source: entry.ino,
            copy: to.entry(name)?.ino,
        };
        this.linked.set(key, [...alike, copy]);
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/layer.js
// Keeps a layer true to the real files under it, from one step to the next.





/** The stamp of a path that must be looked at again. */
const STALE = 'stale';
/** Ends the stamp of a path that the layer has deleted. */
const DELETED = ' deleted';
function stampOf(entry) {
    return entry
        ? `${entry.isDirectory() ? 'folder' : entry.size} ${entry.ino} ${entry.mode} ${entry.mtimeMs}`
        : '';
}
const fileOf = (folder, layer) => `${folder}/layer-${layer}.json`;
function readLayer(folder, layer) {
    const file = fileOf(folder, layer);
    return external_node_fs_namespaceObject.existsSync(file)
        ? JSON.parse(external_node_fs_namespaceObject.readFileSync(file, 'utf8'))
        : { covered: [], exported: [] };
}
function saveLayer(folder, layer, state) {
    const draft = `${fileOf(folder, layer)}.${process.pid}`;
    external_node_fs_namespaceObject.writeFileSync(draft, JSON.stringify(state));
    external_node_fs_namespaceObject.renameSync(draft, fileOf(folder, layer));
}
/** What a plain step has changed since wins over the layer, so it is copied in before the step starts. */
function refresh({ view, real, mask }, covered) {
    const copier = new Copier(view, (path) => mask.has(textOf(path)) && (mask.entries.get(textOf(path))?.text ?? true));
    for (const [path, stamp] of covered) {
        if (!mask.has(textOf(path)))
            continue;
        const [entry, name] = [entryAt(Buffer.from(path, 'latin1')), (0,external_node_path_namespaceObject.basename)(path)];
        // What shows in a hidden folder changes with the mask.
        if (stampOf(entry) === stamp.replace(DELETED, '') && !mask.hides(textOf(path)))
            continue;
        if (!entry)
            below(view, (0,external_node_path_namespaceObject.dirname)(path), false, (to) => {
                inside(to, '.', WRITE, () => {
                    remove(to, name);
                });
            });
        else if (!entry.isDirectory())
            below(real, (0,external_node_path_namespaceObject.dirname)(path), false, (from) => below(view, (0,external_node_path_namespaceObject.dirname)(path), true, (to) => {
                copier.tree(from, to, path);
            }));
        else
            below(real, path, false, (from) => below(view, path, true, (to) => {
                // Where the two were merged before, what the layer does not cover shows by itself, unless it is opaque.
                const shows = (inner) => stamp.startsWith('folder') && !!to.entry(inner);
                for (const inner of listed(from))
                    if (!covered.has(`${path}/${inner}`) && !shows(inner))
                        copier.tree(from, to, `${path}/${inner}`);
            }));
    }
}

// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var lib_ipaddr = __nccwpck_require__(280);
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
const METADATA = METADATA_NETWORKS.map((network) => lib_ipaddr.parseCIDR(network));
/** The IPv4 address inside a mapped or NAT64 address is where the packet ends up. */
function target(text) {
    const address = ipaddr.process(text);
    return address.range() === 'rfc6052' ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}
function within(address, networks) {
    return networks.some((network) => address.kind() === network[0].kind() && address.match(network));
}
/** As `isIP`, which takes milliseconds to compile its IPv6 pattern for the first name that it meets. */
function addresses_isAddress(host) {
    return host.includes(':') ? isIPv6(host) : isIPv4(host);
}
function addresses_isMetadata(address) {
    return within(target(address), METADATA);
}
function isLoopback(address) {
    return target(address).range() === 'loopback';
}
/** One spelling for each address: compressed, without a zone, and IPv4 where it is mapped. */
function canonicalAddress(address) {
    return ipaddr.process(address.replace(/%.*/, '')).toString();
}
function familyOf(addressOrNetwork) {
    return addressOrNetwork.includes(':') ? 6 : 4;
}
function addresses_isSingleAddress(network) {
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
function withinNetwork(outer, inner) {
    const [network, prefix] = ipaddr.parseCIDR(outer);
    const [address, length] = inner.includes('/') ? ipaddr.parseCIDR(inner) : [ipaddr.parse(inner), 128];
    return address.kind() === network.kind() && length >= prefix && address.match(network, prefix);
}
/** Whether everything that `inner` opens is also opened by `outer`. */
function endpoint_covers(outer, inner) {
    if (outer.kind !== inner.kind || outer.protocol !== inner.protocol)
        return false;
    if (inner.ports[0] < outer.ports[0] || inner.ports[1] > outer.ports[1])
        return false;
    return outer.kind === 'name' ? matchesName(outer.host, inner.host) : withinNetwork(outer.host, inner.host);
}
function matches(endpoint, { host, protocol, port }) {
    const kind = isAddress(host) ? 'network' : 'name';
    return endpoint_covers(endpoint, { kind, host, protocol, ports: [port, port] });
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

const ANY_PORT = (/* unused pure expression or super */ null && ([0, 65535]));
/** A network is a pattern of bits that ends in a star. */
function lookup_textOf({ kind, host }) {
    if (kind === 'name')
        return host;
    const [address, prefix] = host.includes('/') ? ipaddr.parseCIDR(host) : [ipaddr.parse(host), 128];
    const bits = address.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
    return `${address.kind()}/${bits.join('').slice(0, prefix)}`;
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

;// CONCATENATED MODULE: ./.build/endpoints/ceiling.js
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
function ceiling_fitEndpoints(ceiling, wanted, mostComparisons = Infinity) {
    let comparisons = 0;
    const counted = (list) => indexEndpoints(list, (steps) => {
        if ((comparisons += steps) > mostComparisons)
            throw new Error('the two lists overlap in too many ways');
    });
    const above = counted(ceiling);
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
    const wider = counted(beyond);
    const held = beyond.length > 0 ? ceiling : [];
    const inside = held.flatMap((inner) => wider(inner).flatMap((outer) => partWithin(outer, inner)));
    return { value: distinct([...value, ...inside]), excess: beyond.map(formatEndpoint) };
}

;// CONCATENATED MODULE: ./.build/protocol/limits.js
// Any step of the job can write to the control socket, so a request can only take away.


// From loosest to strictest.
const POLICIES = (/* unused pure expression or super */ null && (['off', 'audit', 'block']));
const LOCKDOWNS = (/* unused pure expression or super */ null && (['none', 'sudo', 'sudo-and-containers']));
const WIPE_SCOPES = (/* unused pure expression or super */ null && ([
    'workspace',
    'siblings',
    'tool-cache',
    'credentials',
    'processes',
    'containers',
]));
const NO_LIMITS = {
    enforce: false,
    policy: 'off',
    endpoints: [],
    lockdown: 'none',
    actions: [],
};
const MAX_ACTIONS = 8;
const MAX_MOUNTS = 512;
const MAX_MASKED = 4000;
const NONE = (/* unused pure expression or super */ null && ([]));
const ignoredBy = ({ ignored, stop }) => ignored ?? stop?.ignored ?? NONE;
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/export.js
// After a step: walks what its layer holds, copies its outputs to the real files, and notes what stays behind.







class Export {
    trees;
    earlier;
    behind = [];
    covered = new Map();
    /** Whole paths that are now the same outside. */
    exported = [];
    /** Those that went into a hidden folder. */
    revealed = [];
    faults = [];
    roots;
    protectedPaths;
    mounts;
    /** Real files that have lost a name, which changes the ctime of their others. */
    unlinked = new Set();
    copier;
    constructor(trees, { writes, gitFolders, mounts }, { workspace, temp }, earlier) {
        this.trees = trees;
        this.earlier = earlier;
        const cleaned = [...trees.mask.entries.values()].flatMap(({ path, text }) => text === undefined ? [] : path);
        const github = external_node_fs_namespaceObject.existsSync(`${workspace}/.github`)
            ? external_node_fs_namespaceObject.realpathSync.native(`${workspace}/.github`)
            : [];
        this.copier = new Copier(trees.real);
        this.roots = writes.map(nameOf);
        this.protectedPaths = new Set([gitFolders, cleaned, `${workspace}/.github`, github, `${(0,external_node_path_namespaceObject.dirname)(temp)}/_actions`].flat().map(nameOf));
        this.mounts = new Set(mounts.map(({ path }) => nameOf(path)));
    }
    /** Gives whether all in the folder was exported. `fate` says what holds for the folder itself. */
    walk(path, { view, real, writes }, fate) {
        const names = new Set(listed(view));
        const changed = writes ? listed(writes) : names;
        let whole = true;
        for (const name of [...changed, ...listed(real).filter((each) => !names.has(each))]) {
            const inner = path === '/' ? `/${name}` : `${path}/${name}`;
            if (this.mounts.has(inner) || (!names.has(name) && !this.trees.mask.has(textOf(inner)))) {
                whole = false;
                continue;
            }
            const isProtected = fate === 'protected' ||
                this.protectedPaths.has(inner) ||
                /^\.git$/i.test(name) ||
                (/^\.github$/i.test(name) && !!real.entry('.git'));
            const isOutput = fate === 'output' || this.roots.includes(inner);
            try {
                whole =
                    this.visit(inner, { view, real, writes }, isProtected ? 'protected' : isOutput ? 'output' : 'layer') && whole;
            }
            catch (error) {
                this.faults.push(`${textOf(inner)} (${errors_codeOf(error) ?? errors_messageOf(error)})`);
                whole = false;
            }
        }
        return whole;
    }
    visit(path, sides, fate) {
        const { mask, began } = this.trees;
        const [name, text] = [(0,external_node_path_namespaceObject.basename)(path), textOf(path)];
        const [own, found] = [sides.view?.entry(name), sides.real.entry(name)];
        const real = mask.has(text) ? found : undefined;
        const isRecent = own
            ? !this.earlier.has(path) || own.ctimeMs >= began
            : !this.earlier.get(path)?.endsWith(DELETED);
        const stay = (reason) => {
            this.behind.push({ path, own, real, isRecent, reason });
            this.covered.set(path, stampOf(real) + (own ? '' : DELETED));
            return false;
        };
        // A plain step wrote it while this one ran.
        if (real &&
            !real.isDirectory() &&
            real.ctimeMs > Math.max(began, own?.ctimeMs ?? 0) &&
            !this.unlinked.has(real.ino)) {
            this.covered.set(path, STALE);
            return false;
        }
        if (fate === 'output' && found && !real)
            return stay('hidden');
        const leadsToOutput = fate === 'layer' && this.roots.some((root) => isWithin(path, root) && this.isMade(root));
        const isMade = !!own?.isDirectory() && !real?.isDirectory() && (fate === 'output' || (leadsToOutput && !found));
        if (isMade)
            files_makeFolder(sides.real, name);
        if (fate === 'output' && own && !real && mask.hides((0,external_node_path_namespaceObject.dirname)(text)) && mask.has((0,external_node_path_namespaceObject.dirname)(text)))
            this.revealed.push(path);
        if (isMade || real?.isDirectory()) {
            const from = this.exported.length;
            this.covered.set(path, '');
            const whole = this.descend(path, sides, own, fate) && fate === 'output' && !mask.hides(text);
            if (own?.isDirectory() && (fate === 'output' || isMade))
                makeAlike(sides.real, name, own);
            // The layer can forget only what then shows from below. A folder that the step made is opaque.
            if (whole || isMade)
                this.exported.length = from;
            if (whole && own?.isDirectory())
                return this.done(path);
            if (whole)
                external_node_fs_namespaceObject.rmdirSync(sides.real.at(name));
            else {
                // Where the layer is to forget something, the next step checks that it shows.
                const stamp = this.exported.length > from ? 'folder' : stampOf(sides.real.entry(name));
                this.covered.set(path, stamp);
                if (!own?.isDirectory())
                    stay(fate === 'output' && own ? 'protected' : undefined);
                return false;
            }
        }
        else if (fate !== 'output') {
            return stay(fate === 'protected' && this.roots.some((root) => isWithin(root, path)) ? 'protected' : undefined);
        }
        else if (own && !own.isFile() && !own.isSymbolicLink())
            return stay('special');
        else if (real) {
            this.unlinked.add(real.ino);
            external_node_fs_namespaceObject.unlinkSync(sides.real.at(name));
        }
        if (own && sides.view)
            this.copier.file(sides.view, sides.real, path, own);
        return this.done(path);
    }
    descend(path, { view, real, writes }, own, fate) {
        const name = (0,external_node_path_namespaceObject.basename)(path);
        const need = this.roots.some((root) => isWithin(root, path) || isWithin(path, root)) ? WRITE : READ;
        return inside(real, name, need, (realFolder) => {
            if (!view || !own?.isDirectory())
                return this.walk(path, { real: realFolder }, fate);
            return inside(view, name, READ, (viewFolder) => {
                const sides = { view: viewFolder, real: realFolder };
                if (!writes || this.trees.renamed.has(path) || !isOpen(writes, name))
                    return this.walk(path, sides, fate);
                return writes.open(name).within((folder) => this.walk(path, { ...sides, writes: folder }, fate));
            });
        });
    }
    done(path) {
        this.exported.push(path);
        // Until the layer has forgotten it.
        this.covered.set(path, stampOf(external_node_fs_namespaceObject.lstatSync(Buffer.from(path, 'latin1'), { throwIfNoEntry: false })));
        return true;
    }
    /** Whether the step has something at that path. It only decides whether to make a folder. */
    isMade(path) {
        return !!this.trees.view.entry(path.slice(1));
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/git.js
// What a step did to the checkouts. git runs only on the real repositories, and on one made of the step's data alone.








const MAX_LOG_BYTES = 64 << 20;
/** What brings in others' commits, or only moves among those that are there. */
const NOT_MADE = /\t(fetch|clone|checkout|reset|branch|Branch|remote|(pull|merge)[^:]*: (Fast-forward|storing|fast-forward|forced-update)|(pull|rebase)[^:]*\((start|finish|abort)\))|^[^\t]*$/;
/** A configuration's own hooks may lie in the workspace, where the step has just written. */
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=', '-c', 'safe.directory=*'];
const gitProgram = () => programs_findProgram('git') ?? '/usr/local/bin/git';
function git_read(top, path, use) {
    return below(top, (0,external_node_path_namespaceObject.dirname)(path), false, (folder) => folder.entry((0,external_node_path_namespaceObject.basename)(path)) && withFile(folder, (0,external_node_path_namespaceObject.basename)(path), use));
}
function changeOf({ view, real: outside }, { path, own, real }) {
    if (!own || !real)
        return 'deleted';
    if (own.isFile() !== real.isFile() || own.isSymbolicLink() !== real.isSymbolicLink())
        return 'type';
    const content = (top) => own.isFile()
        ? git_read(top, path, (pin) => (0,external_node_fs_namespaceObject.readFileSync)(pin))
        : below(top, (0,external_node_path_namespaceObject.dirname)(path), false, (folder) => (0,external_node_fs_namespaceObject.readlinkSync)(folder.at((0,external_node_path_namespaceObject.basename)(path)), 'buffer'));
    if (own.size !== real.size || !content(view)?.equals(content(outside) ?? Buffer.alloc(0)))
        return 'changed';
    return (own.mode ^ real.mode) & 0o100 ? 'mode' : undefined;
}
/** The tracked files that this step changed in its layer alone. */
async function changedSource(trees, behind, workspace) {
    const tops = new Map();
    function checkoutOf(folder) {
        if (!tops.has(folder) && isWithin(workspace, folder))
            tops.set(folder, entryAt(`${folder}/.git`) ? folder : checkoutOf((0,external_node_path_namespaceObject.dirname)(folder)));
        return tops.get(folder);
    }
    const indexes = new Map();
    const changes = [];
    for (const difference of behind) {
        const { path, real, isRecent } = difference;
        const top = isRecent &&
            real &&
            !real.isDirectory() &&
            !/\/\.git(\/|$)/.test(path) &&
            checkoutOf((0,external_node_path_namespaceObject.dirname)(textOf(path)));
        if (!top)
            continue;
        if (!indexes.has(top)) {
            const { code, bytes } = await programs_runProgram(gitProgram(), [...NO_HOOKS, 'ls-files', '-z'], { cwd: top });
            // Where git cannot say, any file may be tracked.
            indexes.set(top, new Set(code === 0
                ? bytes.toString('latin1').split('\0')
                : behind.map((each) => (0,external_node_path_namespaceObject.relative)(nameOf(top), each.path))));
        }
        const change = indexes.get(top)?.has((0,external_node_path_namespaceObject.relative)(nameOf(top), path)) && changeOf(trees, difference);
        if (change)
            changes.push({ path: textOf(path), change });
    }
    return changes;
}
/** For each repository, the reflog lines of the commits and tags that were made in the layer. */
function madeCommits({ view, real }, behind, gitFolders) {
    const linesAt = (top, path) => below(top, path, false, (folder) => folder.list().flatMap((name) => linesAt(top, `${path}/${name}`))) ??
        git_read(top, path, (pin) => readBounded(pin, MAX_LOG_BYTES).toString().split('\n')) ??
        [];
    const paths = behind.flatMap(({ path, own }) => own && /\/logs(\/(HEAD$|refs($|\/(heads|tags)))|$)/.test(path) ? path : []);
    return gitFolders.flatMap((git) => paths
        .filter((path) => isWithin(`${nameOf(git)}/logs`, path))
        .flatMap((path) => {
        const known = new Set(linesAt(real, path));
        return linesAt(view, path).filter((line) => !known.has(line) && !NOT_MADE.test(line) && /\t(?!WIP on |On |update by push)/.test(line));
    })
        .map((line) => [git, line]));
}
/** Brings a repository's branches, tags and HEAD out of the layer. `git fetch` checks each object, and takes no more. */
async function importCommits({ view }, git, scratch) {
    const data = /^\/(HEAD|packed-refs|shallow|(refs|reftable)(\/.*)?|objects(\/(pack|[0-9a-f]{2})(\/.*)?)?)$/s;
    (0,external_node_fs_namespaceObject.mkdirSync)(`${scratch}/objects/info`, { recursive: true });
    (0,external_node_fs_namespaceObject.writeFileSync)(`${scratch}/objects/info/alternates`, `${git}/objects\n`);
    (0,external_node_fs_namespaceObject.cpSync)(`${git}/config`, `${scratch}/config`);
    // The real repository has lent its objects, and nothing but a plain file can lead git elsewhere.
    const isNew = (path) => !path.startsWith('/objects/') || !entryAt(git + path);
    Folder.open(scratch).within((to) => {
        const copier = new Copier(to, (path, entry) => data.test(path) && (entry.isDirectory() || (entry.isFile() && path !== '/objects' && isNew(path))));
        below(view, nameOf(git), false, (from) => {
            for (const name of from.list())
                copier.tree(from, to, `/${name}`);
        });
    });
    const run = (folder, ...args) => programs_mustRun(gitProgram(), [...NO_HOOKS, `--git-dir=${folder}`, ...args], {
        cwd: (0,external_node_path_namespaceObject.dirname)(git),
        timeoutMs: 0,
    }).then((text) => text.trim());
    const commitOf = (folder) => run(folder, 'rev-parse', '-q', '--verify', 'HEAD^{commit}').catch(() => '');
    const [before, commit, branch] = await Promise.all([
        commitOf(git),
        commitOf(scratch),
        run(scratch, 'symbolic-ref', '-q', 'HEAD').catch(() => ''),
    ]);
    const options = [
        '--quiet',
        '--prune',
        '--no-tags',
        '--no-recurse-submodules',
        '--update-head-ok',
        '--update-shallow',
        '--no-auto-gc',
    ];
    const refs = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*', ...(commit ? ['HEAD'] : [])];
    await run(git, '-c', 'fetch.fsckObjects=true', 'fetch', ...options, scratch, ...refs);
    if (branch.startsWith('refs/heads/'))
        await run(git, 'symbolic-ref', 'HEAD', branch);
    else if (commit)
        await run(git, 'update-ref', '--no-deref', 'HEAD', commit);
    if (commit && commit !== before)
        await run(git, 'read-tree', '--reset', 'HEAD');
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/renames.js
// Overlayfs keeps a renamed folder as a redirect to its old place. It would then change with whatever is exported or
// written there, and none of its files would count as the step's. So once the step has ended, they move into the layer.





const realAt = (path) => entryAt(Buffer.from(path, 'latin1'));
const isMasked = ({ mask }, path) => mask.has(textOf(path)) && (mask.entries.has(textOf(path)) || mask.hides(textOf(path)));
function moveContent(from, name, to, newName) {
    const entry = from.entry(name);
    if (!entry?.isDirectory()) {
        external_node_fs_namespaceObject.renameSync(from.at(name), to.at(newName));
        return;
    }
    external_node_fs_namespaceObject.mkdirSync(to.at(newName));
    inside(from, name, WRITE, (source) => {
        inside(to, newName, WRITE, (target) => {
            for (const inner of source.list())
                moveContent(source, inner, target, inner);
        });
    });
    external_node_fs_namespaceObject.rmdirSync(from.at(name));
    makeAlike(to, newName, entry);
}
/**
 * Whether these entries, which are not in the layer, are the real ones at the same path. Node cannot read a redirect,
 * but a file with one link has one path, and so settles it. Undefined if there is no file to tell by.
 */
function areInPlace(trees, view, path, names) {
    let found;
    for (const name of names) {
        const [inner, own] = [`${path}/${name}`, view.entry(name)];
        const real = realAt(inner);
        // The mask or a plain step has put it there.
        if (!own || isMasked(trees, inner) || (real?.ctimeMs ?? 0) > trees.began)
            found = true;
        else if (own.mode !== real?.mode)
            return false;
        else if (own.isDirectory()) {
            const outside = below(trees.real, inner, false, listed) ?? [];
            const same = view.open(name).within((folder) => {
                const inView = listed(folder);
                return inView.length === outside.length && areInPlace(trees, folder, inner, inView);
            });
            if (same !== undefined)
                return same;
        }
        else if (own.ino !== real.ino || own.ctimeMs !== real.ctimeMs)
            return false;
        else if (real.nlink === 1)
            return true;
        else
            found = true;
    }
    return found;
}
/** Whether a folder that the step touched lies on the real one at its path. Undefined if it may lie on another. */
function isInPlace(trees, view, writes, path, isReal) {
    const written = new Set(writes.list());
    const others = view.list().filter((name) => !written.has(name));
    if (isReal)
        return areInPlace(trees, view, path, others);
    return others.length === 0 && writes.stat().nlink === 1;
}
/**
 * `writes` is the same folder in root's view of the layer, and `isReal` says whether a real one is at its path. Gives
 * whether a folder in it has stayed where it was, which shows that this one has too.
 */
function resolveRenames(trees, view, writes, path, isReal = true) {
    let hasStayed = false;
    for (const found of external_node_fs_namespaceObject.readdirSync(writes.handle, { withFileTypes: true, encoding: 'latin1' })) {
        const { name } = found;
        const [inner, own] = [
            path === '/' ? `/${name}` : `${path}/${name}`,
            found.isDirectory() && view.entry(name),
        ];
        if (!own || !own.isDirectory())
            continue;
        // A folder that is merged from several layers has one link.
        const isMerged = own.nlink === 1;
        const hasReal = isReal && trees.mask.has(textOf(inner)) && !!realAt(inner)?.isDirectory();
        const isFixed = !isMerged ||
            isMasked(trees, inner) ||
            (view.stat().uid !== UID && !isOpen(view, '.', external_node_fs_namespaceObject.constants.W_OK));
        let stays = false;
        try {
            stays =
                external_node_fs_namespaceObject.lstatSync(writes.at(name)).ctimeMs < trees.began ||
                    !isOpen(writes, name) ||
                    inside(view, name, READ, (folder) => writes.open(name).within((written) => {
                        const inPlace = isFixed || isInPlace(trees, folder, written, inner, hasReal);
                        if (inPlace === false)
                            return false;
                        return resolveRenames(trees, folder, written, inner, hasReal) || !!inPlace || own.uid !== UID;
                    }));
        }
        catch (error) {
            // Where root's view meets a redirect between layers, it does not follow it.
            if (errors_codeOf(error) !== 'EPERM')
                throw error;
        }
        hasStayed ||= stays && isMerged;
        if (stays)
            continue;
        trees.renamed.add(inner);
        inside(view, '.', WRITE, () => {
            moveContent(view, name, view, `.jobguard-${process.pid}`);
            external_node_fs_namespaceObject.renameSync(view.at(`.jobguard-${process.pid}`), view.at(name));
        });
    }
    return hasStayed;
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/left.js
// What becomes of a step's writes once it has ended.











function exportOutputs(site, { view, trees, earlier, writes }) {
    const outputs = new Export(trees, view, site, earlier);
    for (const [index, { path, kind }] of view.mounts.entries()) {
        const [name, within] = [nameOf(path), writes[index] ?? ''];
        if (kind !== 'layer' || !trees.view.entry(within))
            continue;
        trees.view.open(within).within((own) => below(trees.view, name, false, (inner) => below(trees.real, name, false, (real) => {
            resolveRenames(trees, inner, own, name);
            outputs.walk(name, { view: inner, real, writes: own }, view.writes.some((root) => isWithin(root, path)) ? 'output' : 'layer');
        })));
    }
    return outputs;
}
/**
 * The layer forgets what was exported to the workspace, which every step sees. It forgets nothing if another step may
 * have the layer under it, or have added to it.
 */
function noteLayer({ folder, history, workspace }, { layer, beside }, { covered, exported }) {
    const isAlone = !beside && othersIn(readHistory(folder), layer).length === othersIn(history, layer).length;
    const forgotten = new Set(isAlone
        ? exported
            .filter((path) => isWithin(workspace, textOf(path)) && nameOf(textOf(path)) === path)
            .slice(0, MAX_MASKED)
        : []);
    const isForgotten = (path) => path !== '/' && (forgotten.has(path) || isForgotten((0,external_node_path_namespaceObject.dirname)(path)));
    const all = new Map([...(isAlone ? [] : readLayer(folder, layer).covered), ...covered]);
    saveLayer(folder, layer, {
        covered: [...all].filter(([path]) => !isForgotten(path)),
        exported: [...forgotten].map(textOf),
    });
}
async function settle(site, ended) {
    const { folder, workspace, history } = site;
    const { step, view, trees, scratch } = ended;
    const outputs = exportOutputs(site, ended);
    const { behind, faults } = outputs;
    noteLayer(site, ended, outputs);
    const changed = (await changedSource(trees, behind, workspace)).map((change) => ({ ...change, step }));
    const made = madeCommits(trees, behind, view.gitFolders).filter(([, line]) => !history.commits.includes(line));
    const entry = { changed, commits: made.map(([, line]) => line), revealed: outputs.revealed.map(textOf) };
    if (Object.values(entry).some(({ length }) => length > 0))
        addToHistory(folder, entry);
    const isGit = (path) => view.gitFolders.some((git) => isWithin(git, path));
    const imported = view.writes.filter((path) => view.gitFolders.includes(path));
    for (const [index, git] of imported.entries())
        if (behind.some(({ path }) => isWithin(nameOf(git), path)))
            await importCommits(trees, git, `${scratch}/${index}`).catch((error) => faults.push(`${git} (${errors_messageOf(error)})`));
    for (const path of view.writes)
        if ((0,external_node_path_namespaceObject.basename)(path) === '.git' && !imported.includes(path))
            faults.push(`${path} (it is no repository's own folder, outside the sandbox)`);
    const recent = behind.flatMap(({ path, ...rest }) => rest.isRecent && !isGit(textOf(path)) ? { ...rest, path: textOf(path) } : []);
    return {
        created: recent.flatMap(({ path, real, reason }) => !real && !reason && isWithin(workspace, path) ? path : []),
        changed,
        commits: [
            ...new Map(made.flatMap(([git, line]) => imported.includes(git) ? [] : [[git, line.replace(/^.*?\t/, '')]])),
        ],
        kept: recent.flatMap(({ path, reason }) => (reason ? [[path, reason]] : [])),
        faults,
    };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/logins.js
// Files that a build needs and that can hold a login. A sandbox gets a copy without it.





const logins_MAX_BYTES = 64 << 20;
const logins_LOGIN_IN_URL = /([a-z][a-z+]{1,20}:\/\/)(?<!ssh:\/\/)[^\s/"]+@/gi;
const GIT_LOGIN = /^([ \t]*(?:\[[^\]\n]*\])?)[ \t]*(?:extraheader|helper|askpass|[\w-]*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*/gim;
const SECRET_KEY = /auth(?!or)|token|pass(word|wd|phrase)|secret|otp|(^|[\W_])(key|username)\b/i;
/** The text goes into the sandbox, so no symlink may lead the read to another file. */
function readInPlace(path) {
    if (!entryAt(path)?.isFile())
        return undefined;
    try {
        return pinned(path, (pin) => (0,external_node_fs_namespaceObject.readlinkSync)(pin) === path ? readBounded(pin, logins_MAX_BYTES).toString() : undefined);
    }
    catch (error) {
        if (error.code === 'EACCES')
            return undefined;
        throw error;
    }
}
function withoutGitLogins(text) {
    return text.replace(GIT_LOGIN, '$1').replace(logins_LOGIN_IN_URL, '$1');
}
/** For npmrc, pip.conf and Go's env. A login that only names a variable stays, if the step has that variable. */
function withoutLogins(text, variables) {
    const stays = (line) => {
        const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
        if (/^\s*[#;]/.test(line))
            return false;
        if (key === undefined)
            return /^\s*\[|^\s+\S|^\s*[\w-]+\s*:\s/.test(line) && !SECRET_KEY.test(line.split(':')[0] ?? '');
        return (!SECRET_KEY.test(key.replace(/^\s*(\/\/.*|@.*):/, '')) ||
            variables.has(/^\s*\$\{(\w+)\}\s*$/.exec(value)?.[1] ?? ''));
    };
    return text
        .split('\n')
        .flatMap((line) => (stays(line) ? `${line.replace(logins_LOGIN_IN_URL, '$1')}\n` : []))
        .join('');
}
/** Every repository's own folder under these, however deep: `.git`, a submodule's, a bare clone. */
function findGitFolders(tops) {
    const found = new Set();
    for (let folder, folders = [...tops]; (folder = folders.pop());) {
        let entries;
        try {
            // Two links mean no subfolder, and so no repository. Most files are in such folders.
            if ((0,external_node_fs_namespaceObject.lstatSync)(folder).nlink === 2)
                continue;
            entries = (0,external_node_fs_namespaceObject.readdirSync)(folder, { withFileTypes: true });
        }
        catch {
            // What this user cannot read, the step cannot either.
            continue;
        }
        const has = (wanted) => entries.some(({ name }) => name === wanted);
        const isGit = has('HEAD') && has('objects') && has('refs');
        if (isGit)
            found.add(folder);
        for (const entry of entries)
            if (entry.isDirectory() && !(isGit && /^(objects|refs|logs|hooks|lfs)$/.test(entry.name)))
                folders.push(`${folder}/${entry.name}`);
    }
    return [...found];
}
/** A repository's files that can hold a login, those that its configuration includes among them, with their texts. */
function gitSettings(git) {
    const files = new Map();
    const paths = new Set(['config', 'config.worktree', 'FETCH_HEAD'].map((name) => `${git}/${name}`));
    for (const path of paths) {
        const text = readInPlace(path);
        if (text === undefined)
            continue;
        files.set(path, text);
        for (const [, named = ''] of text.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gim))
            paths.add((0,external_node_path_namespaceObject.resolve)((0,external_node_path_namespaceObject.dirname)(path), named.replace(/^~(?=\/)/, (0,external_node_os_namespaceObject.homedir)())));
    }
    return files;
}
/** git logs no tag by default. With this, the reflog tells one that a step made from one that it fetched. */
function loggingTags(path, text) {
    return (0,external_node_path_namespaceObject.basename)(path) === 'config'
        ? text.replace(/^(\s*logallrefupdates\s*=\s*)true$/im, '$1always')
        : text;
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/mask.js
// Which of the machine's paths a sandbox sees, and the mounts that this takes.






const LAYERED = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const READABLE = /^(overlay|sysfs|cgroup2?|squashfs|erofs|vfat|nfs4?|9p|virtiofs)$/;
const NOT_SHOWN = /^\/(proc|dev(?!\/shm$)|var\/lib\/(docker|containerd|kubelet))(\/|$)/;
/** A larger file is mounted, and so is read-only. */
const MAX_COPIED_BYTES = 256 << 10;
class Mask {
    entries = new Map();
    /** The entries, and the folders that lead to them. */
    present = new Set();
    files = new Set();
    table = mountTable().map((mount) => ({
        ...mount,
        path: textOf(mount.path),
        root: textOf(mount.root),
    }));
    /** The mounts of a file system that has several. */
    shared = this.table.filter((mount) => this.table.some((other) => other !== mount && other.device === mount.device));
    /** Whether the real content of a path is out of sight. */
    hides(path) {
        const kind = this.entries.get(path)?.kind;
        return kind ? kind === 'hide' : path !== '/' && !this.files.has(path) && this.hides((0,external_node_path_namespaceObject.dirname)(path));
    }
    /** Whether a real path exists inside, if only as an empty folder. */
    has(path) {
        return this.present.has(path) || !this.hides(path);
    }
    put(entry) {
        this.entries.set(entry.path, entry);
        this.leadTo(entry.path);
    }
    show(path, writable = false) {
        const entry = entryAt(path);
        if (!entry || !this.hides(path))
            return;
        const isCopied = entry.isSymbolicLink() || (entry.isFile() && (writable || entry.size <= MAX_COPIED_BYTES));
        if (entry.isDirectory())
            this.put({ path, kind: 'show' });
        else if (isCopied && (entry.isSymbolicLink() || may(path, external_node_fs_namespaceObject.constants.R_OK)))
            this.put({ path, kind: 'copy' });
        else {
            this.files.add(path);
            this.leadTo(path);
        }
    }
    /** A bind mount gives a file a second path. These are the others that lead to `path`, or into it. */
    aliasesOf(path) {
        // A mount in /run may be of anything, and is no secret of /run's.
        const isIn = (mount) => isWithin(path, mount.path) && !isWithin('/run', mount.path) && !!entryAt(mount.path);
        return this.shared
            .filter((mount) => isWithin(mount.path, path) || isIn(mount))
            .flatMap((mount) => {
            const inner = isWithin(mount.path, path) ? (0,external_node_path_namespaceObject.join)(mount.root, (0,external_node_path_namespaceObject.relative)(mount.path, path)) : mount.root;
            return this.shared.flatMap((other) => {
                if (other === mount || other.device !== mount.device)
                    return [];
                if (isWithin(other.root, inner))
                    return (0,external_node_path_namespaceObject.join)(other.path, (0,external_node_path_namespaceObject.relative)(other.root, inner));
                return isWithin(inner, other.root) ? other.path : [];
            });
        })
            .filter((alias) => alias !== '/' && !isWithin(path, alias) && !NOT_SHOWN.test(alias));
    }
    /** An overlay shows one file system, so each of the machine's is mounted by itself. Call it last. */
    mounts(written) {
        const mounts = new Map([...this.table, { path: '/dev/shm', type: 'tmpfs', readOnly: false }].map((mount) => [
            mount.path,
            mount,
        ]));
        const owner = (path) => (mounts.has(path) || path === '/' ? path : owner((0,external_node_path_namespaceObject.dirname)(path)));
        const holding = (paths) => new Set(paths.map(owner));
        const masked = holding([...this.entries.keys(), ...written]);
        const shown = holding([...this.entries.values()].flatMap(({ path, kind }) => (kind === 'show' ? path : [])));
        const chosen = [...mounts.values()].flatMap(({ path, type, readOnly }) => {
            const entry = entryAt(path);
            if (path === '/' || !entry || NOT_SHOWN.test(path))
                return [];
            if (this.hides(path)) {
                if (!shown.has(path) && !(masked.has(path) && may(path, external_node_fs_namespaceObject.constants.W_OK)))
                    return [];
                this.put({ path, kind: 'hide' });
            }
            if (!entry.isDirectory())
                return entry.isFile() && LAYERED.test(type) && !masked.has(path) ? [{ path, kind: 'readonly' }] : [];
            // The kernel stacks at most two overlays, and a read-only one needs no layer.
            const isLayered = LAYERED.test(type) && !(type === 'overlay' && readOnly) && !isWithin('/sys', path);
            if (isLayered || masked.has(path))
                return [{ path, kind: 'layer' }];
            return LAYERED.test(type) || READABLE.test(type) ? [{ path, kind: 'readonly' }] : [];
        });
        const files = [...this.files].filter((path) => !this.entries.has(path) && !mounts.has(path));
        return [
            { path: '/', kind: 'layer' },
            ...chosen,
            ...files.map((path) => ({ path, kind: 'readonly' })),
        ];
    }
    leadTo(path) {
        for (let each = path; !this.present.has(each); each = (0,external_node_path_namespaceObject.dirname)(each))
            this.present.add(each);
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/view.js
// Decides what a sandboxed step sees of the machine's files.









/** In RUNNER_TEMP: the runner's folders, each step's script with its secrets filled in, and actions/checkout's logins. */
const view_RUNNERS_OWN = /^([_.]|jobguard)|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;
class Planner {
    site;
    mask = new Mask();
    home;
    emptied;
    constructor(site) {
        this.site = site;
        const { emptied, closed } = hiddenAt(site);
        this.home = site.env.HOME ?? '/';
        this.emptied = emptied;
        for (const path of emptied)
            this.mask.put({ path, kind: 'hide' });
        this.hide([
            ...closed,
            ...[...emptied, ...closed, site.workspace].flatMap((path) => this.mask.aliasesOf(path)),
        ]);
    }
    /** The real path, which `path` will lead to inside as well. */
    reach(path) {
        const { real, links } = follow(path);
        for (const link of links)
            this.mask.show(link);
        return real;
    }
    hide(paths) {
        for (const path of paths) {
            const entry = this.mask.hides(path) ? undefined : entryAt(path);
            if (entry?.isDirectory())
                this.mask.put({ path, kind: 'hide' });
            else if (entry?.isFile())
                this.mask.put({ path, kind: 'copy', text: '' });
        }
    }
    /** Shows what the environment names, unless that would open too much. */
    offer(path) {
        if (!entryAt(path))
            return;
        const followed = follow(path);
        const opensTooMuch = [...this.emptied, ...hiddenAt(this.site).closed].some((folder) => isWithin(followed.real, folder));
        if (!opensTooMuch && !plantedIn(this.site, followed))
            this.mask.show(this.reach(path));
    }
    read(path) {
        if (!this.emptied.includes(path)) {
            this.mask.show(path);
            return;
        }
        // One by one, so that a socket, or what comes later, stays hidden.
        for (const name of namesIn(path)) {
            const [inner, entry] = [(0,external_node_path_namespaceObject.join)(path, name), entryAt((0,external_node_path_namespaceObject.join)(path, name))];
            const isRunners = [this.site.temp, (0,external_node_path_namespaceObject.dirname)(this.site.temp)].includes(path) && view_RUNNERS_OWN.test(name);
            if (!isRunners &&
                !this.emptied.includes(inner) &&
                !isClosed(this.site, inner) &&
                !entry?.isSocket() &&
                !entry?.isFIFO())
                this.mask.show(inner);
        }
    }
    write(path) {
        if (this.emptied.includes(path)) {
            for (const inner of this.site.history.revealed)
                if (isWithin(path, inner))
                    this.mask.show(inner, true);
            return;
        }
        // A missing path is the step's to make, in the nearest folder that exists.
        let nearest = path;
        while (!entryAt(nearest))
            nearest = (0,external_node_path_namespaceObject.dirname)(nearest);
        if (nearest === path)
            this.mask.show(path, true);
        else if (!this.mask.has(nearest) && entryAt(nearest)?.isDirectory())
            this.mask.put({ path: nearest, kind: 'hide' });
    }
    /** A program that a plain step would find must be found, or an older one further down PATH would run. */
    programs() {
        const { site, mask } = this;
        const folders = new Set(foldersOn(site.env));
        const unfollowed = [];
        const isPrivate = (path) => this.emptied.some((folder) => isWithin(folder, path));
        for (const folder of folders) {
            if (this.emptied.includes(folder))
                for (const name of namesIn(folder))
                    if (((entryAt(`${folder}/${name}`)?.mode ?? 0) & 0o40100) === 0o100)
                        this.offer(`${folder}/${name}`);
            for (const link of linkedPrograms(site, folder, (each) => isPrivate(folder) || isPrivate(external_node_fs_namespaceObject.realpathSync.native(each)))) {
                const followed = follow(link);
                const { real } = followed;
                if (plantedIn(site, followed)) {
                    unfollowed.push([link, real]);
                    this.reach(link);
                    continue;
                }
                const wasHidden = mask.hides(real);
                for (const path of [...(wasHidden ? around((0,external_node_path_namespaceObject.dirname)(real), this.home) : []), link])
                    this.offer(path);
                // A virtual environment's `python` is a link in turn.
                if (wasHidden && (0,external_node_path_namespaceObject.basename)((0,external_node_path_namespaceObject.dirname)(real)) === 'bin')
                    folders.add((0,external_node_path_namespaceObject.dirname)(real));
            }
        }
        const [link, real] = unfollowed.find(([, path]) => mask.hides(path)) ?? [];
        if (link && real)
            throw unavailable(`${link} is on PATH, and leads to ${real}, which is hidden. A sandboxed step could have made that symlink.`, `If it is yours, add \`--read ${around((0,external_node_path_namespaceObject.dirname)(real), this.home)
                .filter((path) => entryAt(path))
                .join()}\`.`);
    }
    replace(path, text) {
        for (const each of [path, ...this.mask.aliasesOf(path).filter((alias) => !this.mask.hides(alias))])
            this.mask.put({ path: each, kind: 'copy', text });
    }
}
function planView(site, wanted, variables) {
    const { env, workspace } = site;
    const plan = new Planner(site);
    const { mask } = plan;
    const home = env.HOME ?? '/';
    for (const path of [home, env.RUNNER_TEMP, env.GITHUB_WORKSPACE])
        plan.reach(path ?? '/');
    mask.show(workspace);
    for (const path of ['/etc/resolv.conf', env.GITHUB_EVENT_PATH ?? '', ...toolchainPaths(env, home)].sort())
        plan.offer(path);
    const [reads, writes] = [
        wanted.reads.map((path) => plan.reach(path)),
        wanted.writes.map((path) => plan.reach(path)),
    ];
    for (const path of reads)
        plan.read(path);
    for (const path of writes)
        plan.write(path);
    plan.programs();
    // A flag may have shown the folder around one.
    plan.hide(hiddenAt(site).closed.filter((path) => !reads.includes(path)));
    for (const path of registrySettings(env, home)) {
        const followed = follow(path);
        const { real } = followed;
        // In the workspace or the system, a file is in plain sight as any other is.
        const isPrivate = !isWithin(workspace, real) && hiddenAt(site).emptied.some((folder) => isWithin(folder, real));
        const isNamed = [...reads, ...writes].includes(real);
        const text = isPrivate && !isNamed && !plantedIn(site, followed) ? readInPlace(plan.reach(path)) : undefined;
        if (text !== undefined && (mask.hides(real) || withoutLogins(text, variables) !== text))
            plan.replace(real, withoutLogins(text, variables));
    }
    const shown = [...reads, ...writes].flatMap((path) => mask.hides(path)
        ? namesIn(path)
            .map((name) => (0,external_node_path_namespaceObject.join)(path, name))
            .filter((inner) => !mask.hides(inner))
        : path);
    const gitFolders = findGitFolders([
        workspace,
        ...shown.filter((path) => !isWithin(workspace, path)),
    ]).filter((git) => !mask.hides(git));
    for (const [path, text] of gitFolders.flatMap((git) => [...gitSettings(git)])) {
        const given = loggingTags(path, wanted.gitLogin ? text : withoutGitLogins(text));
        // A file that the configuration includes shows only for its login, and only from where actions/checkout keeps it.
        if (mask.hides(path) ? wanted.gitLogin && (0,external_node_path_namespaceObject.dirname)(path) === site.temp : given !== text)
            plan.replace(path, given);
    }
    const mounts = mask.mounts([workspace, ...writes]);
    if (mask.entries.size > MAX_MASKED || mounts.length > MAX_MOUNTS)
        throw unavailable(`The sandbox needs ${mask.entries.size} hidden or shown paths and ${mounts.length} mounts, and the limits are ${MAX_MASKED} and ${MAX_MOUNTS}. There are ${gitFolders.length} checkouts, and each takes a path.`, 'Name fewer or smaller folders in `--read`, or check out fewer repositories.');
    return { mask, mounts, writes, gitFolders };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/workflow-commands.js
// The runner obeys commands in a step's output. Only the harmless ones pass from a sandbox, and the rest become text.

/** The last two only colour a line of the log. */
const workflow_commands_PASSED = /^(error|warning|notice|debug|group|endgroup|add-mask|set-output|command|section)$/i;
/** The runner trims a line first. This takes all that is not printable ASCII for white space. */
const MODERN = /^[^!-~]*::([^ :]+)(?: (.*?))?::(.*)$/s;
const unescaped = (text) => text.replace(/%(0D|0A|25|3A|2C)/g, decodeURIComponent);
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
        const [, modern, properties, value] = MODERN.exec(line) ?? [];
        const [, old, oldProperties, oldValue] = /##\[([^\] ]+)(?: ([^\]]*))?\](.*)$/s.exec(line) ?? [];
        const name = (modern ?? old ?? '').toLowerCase();
        if (name === this.resumeToken)
            this.resumeToken = undefined;
        else if (this.resumeToken === undefined) {
            const own = this.obey(name, (modern ? properties : oldProperties) ?? '', unescaped((modern ? value : oldValue) ?? ''));
            if (own !== undefined)
                return own || undefined;
        }
        const passes = (each) => this.resumeToken === undefined && workflow_commands_PASSED.test(each);
        // As the runner does with its own markers. Lines such as `::std::swap` get the backslash too.
        const safe = line.replace(/##\[(?=([\w-]*[\] ])?)/g, (mark, each = '') => passes(String(each).slice(0, -1)) ? mark : `${mark}\\`);
        const isCommand = /^[^!-~]*::.*::/s.test(safe) && !(modern && passes(modern));
        return isCommand ? safe.replace('::', '\\::') : safe;
    }
    /** The lines that end the step's problem matchers. */
    end() {
        return [...this.owners].map((owner) => `::remove-matcher owner=${owner}::`);
    }
    /** Undefined for a command that is not carried out here. */
    obey(name, properties, value) {
        const property = (key) => unescaped(new RegExp(`(?:^|[,;])\\s*${key}=([^,;]*)`, 'i').exec(properties)?.[1] ?? '');
        if (name === 'stop-commands' && value)
            this.resumeToken = value.toLowerCase();
        else if (name === 'save-state' && this.hooks.state)
            this.hooks.state(property('name'), value);
        else if (name === 'remove-matcher' && !value)
            return this.owners.delete(this.ownerFor(property('owner')))
                ? `::remove-matcher owner=${this.ownerFor(property('owner'))}::`
                : '';
        else if (name === 'add-matcher' || name === 'remove-matcher')
            return this.copyMatchers(name, value);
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
        try {
            const { problemMatcher } = JSON.parse(this.hooks.read(path).replace(/^\uFEFF/, ''));
            const matchers = problemMatcher.map(({ owner, severity, pattern, fromPath }) => ({
                owner: this.ownerFor(owner),
                severity,
                pattern,
                fromPath,
            }));
            const copy = `${this.hooks.prefix}.matcher-${++this.matchers}.json`;
            (0,external_node_fs_namespaceObject.writeFileSync)(copy, JSON.stringify({ problemMatcher: matchers }));
            for (const { owner } of matchers)
                this.owners.add(owner);
            return `::${command}::${copy}`;
        }
        catch {
            this.hooks.fault(`the problem matcher ${path} is missing, over 1 MiB or not JSON of the right shape, and was left out.`);
            return '';
        }
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/run.js
// The launcher's core: runs one described command in a sandbox. It reads no arguments and writes to no stream.



















/** The layer of the sandboxed `run:` steps. */
const SHARED_LAYER = 'shared';
/** As a shell reports SIGKILL. */
const KILLED = 137;
const MAX_MATCHER_BYTES = 1 << 20;
function variablesFor({ env, history }, run) {
    const variables = new Map(run.variables);
    for (const [layer, name, value, mark] of history.variables)
        if (layer === run.layer && (!run.variables.has(name) || command_files_markOf(env[name]) === mark))
            variables.set(name, value);
    const added = history.path.flatMap(([layer, folder]) => (layer === run.layer ? folder : []));
    variables.set('PATH', [...new Set(added.toReversed()), variables.get('PATH') ?? '/usr/bin:/bin'].join(':'));
    return new Map([...variables, ...(run.ownVariables ?? [])]);
}
/** Gives the names that the step set. */
function handOver({ folder, env }, run, exchange) {
    const files = readCommandFiles(exchange);
    for (const [name, text] of files)
        if (text)
            run.commandFile(name, text);
    const textOf = (name) => (files.get(name) ?? '').replaceAll('\0', '');
    const variables = parseVariables(textOf('GITHUB_ENV')).filter(([name]) => isSettable(name));
    const path = textOf('GITHUB_PATH').split(/\r?\n/).filter(Boolean);
    if (variables.length + path.length > 0)
        addToHistory(folder, {
            variables: variables.map(([name, value]) => [run.layer, name, value, command_files_markOf(env[name])]),
            path: path.map((entry) => [run.layer, entry]),
        });
    return [...new Set([...variables.map(([name]) => name), ...(path.length > 0 ? ['PATH'] : [])])];
}
async function runIn(site, run, exchange, undo) {
    const { folder, workspace } = site;
    const { step, layer, allow, platform } = run;
    const [ask, launcher, began] = [
        supervisorOf(site.id),
        idOfProcess(process.pid),
        (0,external_node_fs_namespaceObject.statSync)(exchange).ctimeMs,
    ];
    // Root's slow part and the pipes are made while the view is planned.
    const early = Promise.all([
        ask('sandbox', { launcher, step, allow, platform }).catch(notRun),
        makePipes(exchange),
    ]);
    early.catch(() => undefined);
    await (0,promises_namespaceObject.setImmediate)().then(promises_namespaceObject.setImmediate);
    const variables = variablesFor(site, run);
    const view = planView(site, run, variables);
    const { mask, mounts } = view;
    addToHistory(folder, { runs: [{ launcher, step, layer, writes: view.writes }] });
    const { covered, exported } = readLayer(folder, layer);
    await early;
    const beside = othersIn(readHistory(folder), layer).some((other) => proc_isAlive(other.launcher));
    const tree = { layer, mounts, mask: [...mask.entries.values()], exported, isAlone: !beside, exchange };
    for (const [name, text] of Object.entries(run.files ?? {}))
        (0,external_node_fs_namespaceObject.writeFileSync)(`${exchange}/${name}`, text);
    writeInit(exchange, run.command, run.cwd, new Map([...variables, ...makeCommandFiles(exchange)]));
    let root = '';
    const commands = new CommandFilter({
        read: (path) => readBounded(root + follow((0,external_node_path_namespaceObject.resolve)(workspace, path), root).real, MAX_MATCHER_BYTES).toString(),
        prefix: exchange,
        state: run.state,
        fault: run.remark,
    });
    const print = (stream, lines) => {
        run.output(stream, lines.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join(''));
    };
    const init = new Init(exchange, (stream, lines) => {
        const passed = lines.map((line) => commands.filter(line));
        print(stream, passed);
    });
    let ending;
    const end = () => (ending ??= ask('sandbox-end', launcher).then((network) => init.close().then(() => network)));
    undo.push(end);
    const sandbox = await ask('sandbox', { launcher, step, allow, platform, tree }).catch(notRun);
    if (exported.length > 0)
        saveLayer(folder, layer, { covered, exported: [] });
    const pid = (await init.next(sandbox)) === 'ready' && processesOf(sandbox).init;
    if (!pid)
        throw unavailable('Its first process could not start. It needs bash, GNU tar, and util-linux 2.37 or later.');
    // The namespace, and so the step's files, last for as long as this is open.
    const namespace = (0,external_node_fs_namespaceObject.openSync)(`/proc/${pid}/ns/mnt`, 'r');
    const trees = {
        view: Folder.open(`/proc/${pid}/root/.`),
        real: Folder.open('/'),
        mask,
        began,
        renamed: new Set(),
    };
    undo.push(() => {
        (0,external_node_fs_namespaceObject.closeSync)(namespace);
        for (const each of [trees.view, trees.real])
            each.close();
    });
    root = trees.view.handle;
    if (trees.view.entry(nameOf(`${folder.slice(1)}/history`)))
        throw unavailable('This kernel does not apply its mask.');
    const earlier = new Map(covered);
    refresh(trees, earlier);
    undo.push(passSignals(sandbox));
    init.go();
    const said = await init.next(sandbox);
    const network = await end();
    print('stdout', commands.end());
    if (said === 'cwd')
        throw wrongFlag(`The working directory ${run.cwd} is hidden in the sandbox.`, 'Name it in `--read` or `--write`.');
    const left = await settle(site, {
        step,
        layer,
        beside,
        view,
        trees,
        earlier,
        writes: sandbox.writes ?? [],
        scratch: `${exchange}.git`,
    });
    return {
        code: /^\d+$/.test(said ?? '') ? Number(said) : KILLED,
        network,
        left,
        set: handOver(site, run, exchange),
        isHidden: (path) => !mask.has(path) && !!entryAt(path),
    };
}
/** It throws a FindingError if the command could not run. One process can have one sandbox at a time. */
async function runInSandbox(site, run) {
    const exchange = (0,external_node_fs_namespaceObject.mkdtempSync)(`${site.folder}/step-`);
    const undo = [];
    undo.push(() => {
        for (const path of [exchange, `${exchange}.git`])
            (0,external_node_fs_namespaceObject.rmSync)(path, { recursive: true, force: true });
    });
    try {
        return await runIn(site, run, exchange, undo);
    }
    finally {
        for (const step of undo.reverse())
            await failureOf(step);
    }
}

;// CONCATENATED MODULE: ./.build/report/text.js
// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner will act on. */
function plain(text) {
    return (text
        .replace(HIDDEN, (character) => NAMED[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`)
        // The runner obeys `##[command]` anywhere in a line, and `::command::` after leading whitespace.
        .replaceAll('##[', '##\\[')
        .replace(/^(\s*)::/, '$1\\::'));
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/say.js

/** One of the launcher's own lines in a step's log. */
function say(text) {
    process.stdout.write(`${plain(`jobguard sandbox: ${text}`)}\n`);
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
function run_runProgramSync(path, args, options = {}) {
    const { status, stdout, stderr, error } = spawnSync(path, args, {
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
// Processes on the systems that have no /proc.


/** Nearest first. Windows keeps the id of a parent that has ended, so a "parent" younger than its child is a stranger. */
function process_table_listedAncestors(pid, processes) {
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
// macOS has no /proc, so ps lists its processes.
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;
/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
function parsePs(text) {
    return text.split('\n').flatMap((line) => {
        const [, pid, parent, date, executable] = PS_LINE.exec(line) ?? [];
        const started = Date.parse(`${date ?? ''} UTC`);
        return executable && started >= 0
            ? [{ pid: Number(pid), parent: Number(parent), started, executable }]
            : [];
    });
}
function macProcesses() {
    const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
    return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
}
// Windows has no /proc, so PowerShell lists its processes.
// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
        " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
        ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');
/** Reads what CIM_SCRIPT prints. */
function parseCim(text) {
    return text.split('\n').flatMap((line) => {
        const [, pid, parent, started, executable] = /^(\d+)\|(\d+)\|(\d+)\|(.*)$/.exec(line.trim()) ?? [];
        if (executable === undefined)
            return [];
        return [{ pid: Number(pid), parent: Number(parent), started: Number(started), executable }];
    });
}
function windowsProcesses() {
    const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
    const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
    // PowerShell does not start without the system's own variables.
    return parseCim(runProgramSync(powershell, args, { env: process.env }).stdout);
}
/** Empty when the list cannot be had. */
function process_table_listProcesses() {
    return isWindows ? windowsProcesses() : macProcesses();
}

;// CONCATENATED MODULE: ./.build/host/worker.js




function workerAmong(ancestors, platform) {
    const path = platform === 'win32' ? win32 : posix;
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

;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)((0,external_node_fs_namespaceObject.realpathSync)(process.argv[1] ?? '')));
}
/** The script of another bundle in the same `dist/`. */
function siblingBundle(name) {
    return (0,external_node_path_namespaceObject.join)(distFolder(), name, 'index.js');
}
const loaded = new Map();
/** A bundle's code, read once. A job may be able to replace the file, so root asks for each at its start. */
function codeOfBundle(name, given) {
    const code = given ?? loaded.get(name) ?? readFileSync(siblingBundle(name), 'utf8');
    loaded.set(name, code);
    return code;
}
/** The process that does root's part of a wipe. */
const SWEEP_TITLE = 'jobguard-sweep';

;// CONCATENATED MODULE: ./.build/steps/actions/extras.js
// `sandbox-actions` for the guard, the hook and the launcher. Most of it is a bundle that few jobs need to load.




function actionExtras() {
    const path = siblingBundle('action-extras');
    return (0,external_node_module_namespaceObject.createRequire)(path)(path);
}
const actionsFolder = (env) => (0,external_node_path_namespaceObject.join)((0,external_node_path_namespaceObject.dirname)(env.RUNNER_TEMP ?? ''), '_actions');
const extras_stubsFolder = (env) => join(actionsFolder(env), '_jobguard');
/** Whether the hook or a guard has rewritten this job's manifests. */
const hasStubs = (env) => existsSync(extras_stubsFolder(env));

;// CONCATENATED MODULE: ./.build/steps/actions/stage.js
// What a rewritten manifest tells the launcher, through a stub in `_actions/_jobguard` and through variables.





/** A composite's `env:` would act on the launcher, so its names get this in front until they are inside. */
const ENV_PREFIX = 'JOBGUARD_ENV_';
const [SHELL, DIRECTORY] = ['JOBGUARD_SHELL', 'JOBGUARD_DIRECTORY'];
/** Under this name the runner keeps a variable that an action set, for that action's expressions alone. */
const ownVariable = (step, action, name) => `JOBGUARD_SET:${step}:${action}:${name}`;
/** Set once the sandbox has denied something, so that a composite's `continue-on-error` cannot hide it. */
const deniedVariable = (step) => `JOBGUARD_DENIED:${step}`;
const [STATE, WATCH] = ['state.json', 'watch.cjs'];
function readState(env) {
    const path = join(stubsFolder(env), STATE);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
const seenFile = (env) => (0,external_node_path_namespaceObject.join)(historyIn(env.RUNNER_TEMP ?? ''), 'actions');
function readSeen(env) {
    const text = existsSync(seenFile(env)) ? readFileSync(seenFile(env), 'utf8') : '';
    return text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}
function note(env, { action }, use, rest) {
    const seen = {
        action,
        owners: use.owners.map((line) => line.action),
        step: env.GITHUB_ACTION ?? '',
        ...rest,
    };
    (0,external_node_fs_namespaceObject.appendFileSync)(seenFile(env), `${JSON.stringify(seen)}\n`);
}
/** Adds to one of the runner's command files. Neither the name nor the value can start another assignment. */
function stage_assign(file, name, value) {
    let end = 'END';
    while (value.includes(end))
        end += `_${end}`;
    if (file && /^[^=<\r\n]+$/.test(name))
        (0,external_node_fs_namespaceObject.appendFileSync)(file, `${name}<<${end}\n${value}\n${end}\n`);
}
/** Those of `names` that the workflow or a step has set, and that are not just the machine's. */
function jobVariables(names, { env, job }) {
    const set = [...new Set(names)].filter((name) => env[name] && !/^(GITHUB(?!_TOKEN$)|RUNNER)_|^PATH$/.test(name));
    const machine = set.length > 0 ? environmentOf(job.owner.pid) : undefined;
    return set.filter((name) => machine?.get(name) !== env[name]);
}

;// CONCATENATED MODULE: ./.build/steps/actions/command.js
// What the runner would have started for a stage.






const POWERSHELL = [`-command ". '{0}'"`, '.ps1'];
/** The runner's own arguments for each, and the ending of its script's name. */
const SHELLS = new Map([
    ['bash', ['--noprofile --norc -e -o pipefail {0}', '.sh']],
    ['sh', ['-e {0}', '.sh']],
    ['python', ['{0}', '.py']],
    ['pwsh', POWERSHELL],
    ['powershell', POWERSHELL],
]);
const forPowerShell = (script) => `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`;
function commandOf({ entry }, env, folder) {
    const workspace = env.GITHUB_WORKSPACE ?? '';
    if (entry)
        return { command: [process.execPath, entry], cwd: workspace, files: {} };
    const [program = '', ...given] = (env[SHELL] ?? '').replace(/^$/, 'bash -e {0}').split(' ');
    const [usual = '', ending = ''] = SHELLS.get(program.toLowerCase()) ?? [];
    const format = given.join(' ').trim() || usual;
    if (!format.includes('{0}'))
        throw new Error(`its \`shell: ${program}\` lacks \`{0}\``);
    const name = `script-${process.pid}${ending}`;
    const words = (format.match(/(?:\\"|"(?:\\"|[^"])*"?|[^ \t"])+/g) ?? []).map((word) => word.replace(/\\(")|"|(\{)\{|(\})\}|(\{0\})/g, (_, quote, open, close, file) => file ? `${folder}/${name}` : (quote ?? open ?? close ?? '')));
    const script = (0,external_node_fs_namespaceObject.readFileSync)(process.argv[2] ?? '', 'utf8');
    return {
        command: [program, ...words],
        cwd: (0,external_node_path_namespaceObject.resolve)(workspace, env[DIRECTORY] ?? ''),
        files: { [name]: ending === '.ps1' ? forPowerShell(script) : script },
    };
}
/** For a trusted use of an action, and for audit. Gives the exit code. */
async function runOutside({ command: [program = '', ...args], cwd }, env) {
    const child = (0,external_node_child_process_namespaceObject.spawn)(program, args, { cwd, env, stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => child.kill(signal));
    const [code, signal] = (await (0,external_node_events_namespaceObject.once)(child, 'exit'));
    return code ?? 128 + external_node_os_namespaceObject.constants.signals[signal];
}

;// CONCATENATED MODULE: ./.build/steps/actions/launch.js
// What a stub loads into the Node that the runner started. It runs outside, and never runs the action's code itself.
















const TAIL_LENGTH = 16_384;
/** No step can set `GITHUB_ACTION_PATH` inside a composite. */
function useOf({ action, entry, uses }, env) {
    const path = (0,external_node_path_namespaceObject.resolve)(env.GITHUB_ACTION_PATH ?? '/');
    const parent = entry && isWithin(actionsFolder(env), path) ? path : undefined;
    const use = uses.find((each) => each.parent === parent);
    if (use)
        return use;
    throw new finding_FindingError([actionsFinding('action-unnamed', `No step names ${action}, which ${path} uses.`)]);
}
/** The actions in one local composite are one step to the runner, and must not share a layer. */
function layerOf({ steps }, { line, number }, step) {
    if (line.share)
        return SHARED_LAYER;
    return steps.includes(step) ? `step-${steps.indexOf(step)}` : `action-${number}`;
}
function ownVariables({ entry, foreign }, line, env) {
    const own = Object.entries(env).flatMap(([name, value = '']) => {
        if (name.startsWith(ENV_PREFIX))
            return [[name.slice(ENV_PREFIX.length), value]];
        const isStages = entry && /^(INPUT|STATE)_/.test(name) && !foreign.includes(name);
        return isStages || (line.runtime && RUNNERS_OWN.test(name)) ? [[name, value]] : [];
    });
    return new Map(own);
}
function deny(env, code) {
    if (env.GITHUB_ACTION_PATH)
        stage_assign(env.GITHUB_ENV, deniedVariable(env.GITHUB_ACTION ?? ''), 'true');
    return code || 1;
}
async function runInside(stage, use, outside) {
    const { line } = use;
    const step = outside.GITHUB_ACTION ?? '';
    const isNamed = namedBy(line.env, actionExtras);
    // The variables outside choose what the sandbox shows.
    const isKept = (name) => !!use.parent && stage.kept.includes(name);
    const site = await openSite(Object.fromEntries(Object.entries(outside).filter(([name]) => !isKept(name))));
    const unread = jobVariables(stage.asks.env ?? [], site).filter((name) => !isNamed(name));
    if (unread.length > 0)
        throw actionExtras().unreadable(stage, use, unread);
    // Within a sandboxed step, no composite's `env:` passes for the workflow's.
    const env = { ...site.env, ...(stage.steps.includes(step) && { GITHUB_ACTION_PATH: undefined }) };
    const { passed, withheld } = divide(outside, isNamed, workflowVariables({ ...site, env }));
    const own = ownVariables(stage, line, outside);
    const missing = withheld.filter((name) => !own.has(name) && !RUNNERS_OWN.test(name));
    if (missing.length > 0)
        say(`withheld ${missing.join(', ')}`);
    const granted = (line.read ?? []).flatMap((path) => flaggedPath(site, 'read', path, true));
    let tail = '';
    const run = {
        ...commandOf(stage, outside, EXCHANGE),
        step: step.replace(/[^\w-]/g, '_').slice(0, 100),
        layer: layerOf(stage, use, step),
        variables: passed,
        ownVariables: own,
        allow: line.endpoints ?? [],
        platform: line.runtime,
        gitLogin: line.token,
        reads: [...use.downloads, ...(stage.entry ? [(0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(process.execPath))] : []), ...granted],
        writes: (line.write ?? []).map((path) => flaggedPath(site, 'write', path)),
        remark: say,
        state(name, value) {
            stage_assign(outside.GITHUB_STATE, name, value);
        },
        output(stream, text) {
            tail = (tail + text.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH);
            if (text)
                process[stream].write(text);
        },
        commandFile(name, text) {
            const real = outside[name];
            if (real && /^GITHUB_(OUTPUT|STATE|STEP_SUMMARY)$/.test(name))
                (0,external_node_fs_namespaceObject.appendFileSync)(real, text);
            for (const [key, value] of name === 'GITHUB_ENV' ? parseVariables(text) : [])
                if (stage.read.includes(key))
                    stage_assign(real, ownVariable(step, line.action, key), value);
        },
    };
    const result = await runInSandbox(site, run);
    const { code, network, left, set } = result;
    const { sandboxed, searchDomains } = network;
    note(outside, stage, use, { number: sandboxed?.number, traffic: sandboxed?.traffic ?? [], searchDomains });
    const isBlocked = sandboxed?.traffic.some(({ outcome }) => outcome === 'blocked');
    if (!code && !isBlocked && [set, ...Object.values({ ...left })].every(({ length }) => !length))
        return 0;
    const findings = actionExtras().explainStage({ stage, use, site, run, result, tail, withheld: missing });
    if (verdictOf(findings) === 'pass')
        return code;
    return deny(outside, code);
}
async function start(stage, env) {
    const use = useOf(stage, env);
    const { line } = use;
    if (!line)
        return runOutside(commandOf(stage, env, ''), env);
    return stage.enforce
        ? runInside(stage, { ...use, line }, env)
        : actionExtras().observe(stage, { ...use, line }, env);
}
async function runStage(stage) {
    const code = await start(stage, process.env).catch((error) => {
        actionExtras().sayRefused(stage, error);
        return deny(process.env, 1);
    });
    for (const stream of [process.stdout, process.stderr])
        await new Promise((done) => stream.write('', done));
    process.exit(code);
}

;// CONCATENATED MODULE: ./.build/entry/action.js


})();

module.exports = __webpack_exports__;
/******/ })()
;