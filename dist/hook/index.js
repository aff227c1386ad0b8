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
  runHook: () => (/* reexport */ runHook)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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
function errors_refusal(seen, id = 'host-call-refused', remedy) {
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
function pinned_withOpenFile(path, flags, use, mode) {
    const descriptor = external_node_fs_namespaceObject.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
function pinned_pinned(path, use) {
    return pinned_withOpenFile(path, O_PATH, (descriptor) => use(`/proc/self/fd/${descriptor}`));
}
/** The errno with which access(2) refuses, if it does. */
function denialOf(path, mode) {
    try {
        external_node_fs_namespaceObject.accessSync(path, mode);
        return undefined;
    }
    catch (error) {
        return errors_codeOf(error) ?? 'EINVAL';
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
function pinned_readBounded(path, limit) {
    const read = (pin) => {
        if (!external_node_fs_namespaceObject.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK;
        return pinned_withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return isLinux ? pinned_pinned(path, read) : read(path);
}
/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
function openPipe(pid, descriptor, uid) {
    const open = (pin) => {
        const stat = external_node_fs_namespaceObject.statSync(pin);
        if (!stat.isFIFO() || stat.uid !== uid)
            return undefined;
        return external_node_fs_namespaceObject.openSync(pin, external_node_fs_namespaceObject.constants.O_WRONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
    };
    // The pipe may be closed.
    return errors_tryTo(() => pinned_pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = errors_tryTo(() => external_node_fs_namespaceObject.writeSync(pipe, line));
    external_node_fs_namespaceObject.closeSync(pipe);
    return !!written;
}

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function proc_readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readlinkSync)(`/proc/${pid}/${link}`));
}
/** Undefined for a process that has ended, zombies included. */
function proc_processInfo(pid) {
    const stat = proc_readProc(pid, 'stat');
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
    return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
}
/** A path to the log that a worker writes, which has the job's message. */
function workerLogOf(pid) {
    const isLog = (fd) => /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(pid, `fd/${fd}`) ?? '');
    const open = errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(`/proc/${pid}/fd`))?.find(isLog);
    return open && `/proc/${pid}/fd/${open}`;
}
function proc_executableOf(pid) {
    return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}
function idsOf(pid, field) {
    const ids = new RegExp(`^${field}:.*`, 'm').exec(proc_readProc(pid, 'status') ?? '')?.[0].match(/\d+/g);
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
        if ((0,external_node_path_namespaceObject.basename)(executable) === 'Runner.Worker')
            return { pid: ancestor.pid, started: ancestor.started, runnerDir: (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executable)) };
    }
    return undefined;
}
/** Of the processes that run from this worker's folder. */
function oldestRunning(program, { runnerDir }) {
    return proc_allProcesses()
        .filter((found) => runs(found, program) && (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(proc_executableOf(found.pid) ?? '')) === runnerDir)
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
    return /^0::(.*)$/m.exec(proc_readProc(pid, 'cgroup') ?? '')?.[1];
}
/** The short id of the container that holds a process. */
function containerOf(pid) {
    return /\b([0-9a-f]{12})[0-9a-f]{52}\b/.exec(proc_readProc(pid, 'cgroup') ?? '')?.[1];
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
;// CONCATENATED MODULE: ./.build/host/programs.js





/** A workflow or an earlier job controls the job's PATH, so system programs are looked up here instead. */
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/wrappers/bin:/run/current-system/sw/bin';
/** The whole environment of a system program. */
const CLEAN_ENV = { PATH, LC_ALL: 'C' };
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
async function uidsOf(uid) {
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
function writeStored(path, value, mode) {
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
const HELPER = `${PROGRAM_DIR}/helper`;
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const CERTIFICATES = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/ca.pem`));
const RUNNERS_DIR = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/runners`));
const THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
const LOG_DIR = '/var/log/jobguard';
const LOG = (/* unused pure expression or super */ null && (`${LOG_DIR}/jobguard.jsonl`));
/** The files of one runner. Its user can read only the record, the policy and the prints of its Nodes. */
function filesOf(id) {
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
    return readStored(filesOf(runnerIdOf(runnerDir)).record);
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
const LAUNCHER = `${places_SANDBOX_HOME}/sandbox`;
/** Where a step finds the one real folder that it has. `init` in it becomes process 1. */
const EXCHANGE = '/dev/jobguard';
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

;// CONCATENATED MODULE: ./.build/protocol/channel.js

/** Raise it when a step and a supervisor of different releases would misread each other. */
const channel_PROTOCOL = 2;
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
    if (theirs > channel_PROTOCOL)
        throw new FactError([OUTDATED_STEP]);
    if (theirs < channel_PROTOCOL)
        throw errors_refusal("The runner's jobguard is older than this step's. Update the runner's.", 'host-outdated');
}
const callLine = (call, value, id = 1) => asLine({ version: channel_PROTOCOL, id, call, value });
async function replyLine({ version, id, call = '', value }, serve) {
    if (version !== channel_PROTOCOL)
        return asLine({ version: channel_PROTOCOL, id, findings: [OUTDATED_STEP] });
    try {
        return asLine({ version, id, value: await serve(call, value) });
    }
    catch (error) {
        return asLine({ version, id, facts: factsOf(error) });
    }
}
function answerIn({ version, value, facts }) {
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
    return (0,external_node_child_process_namespaceObject.spawn)(program, args, { detached: true, env: CLEAN_ENV, cwd: '/' });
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
    const closed = (0,external_node_events_namespaceObject.once)(child, 'close').catch((error) => (complaint = errors_messageOf(error)));
    const answer = stdout && channel_readMessage(stdout).catch(() => undefined);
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
        return proc_isAlive(worker);
    return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function worker_environmentOf(pid) {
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
const TIERS = (/* unused pure expression or super */ null && (['untrusted', 'trusted', 'privileged']));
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
    ...egress_egressFinding.types,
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
function facts_explained({ remedy, ...fact }) {
    const type = TYPES[fact.id] ?? guardFinding.types['internal-error'];
    return { ...type, ...fact, ...(remedy && { fix: REMEDIES[remedy] }) };
}
function findingsOfError(error, id) {
    return errors_factsOf(error, id).map(facts_explained);
}
/** Gives the findings of a step that failed, so that the later ones still run. */
async function attempt(step) {
    return (await failureOf(step)).map(facts_explained);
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
function addresses_targetOf(text) {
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
    return inMetadata(addresses_targetOf(address));
}
function isLoopback(address) {
    return addresses_targetOf(address).range() === 'loopback';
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
function addresses_isSingleAddress(network) {
    return network.endsWith(familyOf(network) === 4 ? '/32' : '/128');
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
function lookup_fitEndpoints(ceiling, wanted, mostComparisons = Infinity) {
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
        const near = isAddress(host) ? this.networksFor(host, [port, port]) : this.entriesFor(host, [port, port]);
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
    return traffic.filter((row) => row.outcome === 'blocked' && !row.platform && !calls_isListed(row, ignored));
}
function calls_bareForms(host, searchDomains) {
    const suffixes = searchDomains.filter((domain) => host.endsWith(`.${domain}`));
    return suffixes.map((domain) => host.slice(0, -domain.length - 1));
}
/** The runner tests its connectivity against this host. */
function calls_isRunnersProbe({ host, port, process }) {
    return host === 'ssh.github.com' && (port === 80 || process?.startsWith('Runner.') === true);
}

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
function tidy_egressReportOf({ platform, searchDomains, sandboxes, ...raw }) {
    return {
        ...raw,
        traffic: tidy(raw.traffic, searchDomains, new Allowlist(platform)),
        ...(sandboxes && {
            sandboxes: sandboxes.map((one) => ({ ...one, traffic: tidy(one.traffic, searchDomains) })),
        }),
    };
}
/** A step that turns an audit into a block, with a list of its own, cannot hide a call from the host's log. */
const unlogged = ({ observed, audited, logged }) => tidy_egressReportOf(observed).traffic.flatMap((row) => {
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
    socket.write(callLine(call, value));
    return channel_readMessage(socket).finally(() => socket.destroy());
}
function ask_supervisorOf(id) {
    return async (call, value) => {
        for (let deadline;;) {
            try {
                return answerIn(await askOnce(id, call, value));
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

;// CONCATENATED MODULE: ./.build/client/own-job.js










/** This job, if the runner's hook or an earlier step has given it a supervisor. */
async function ownJob(worker) {
    const id = isLinux && (records_jobAround(process.pid) ?? places_idOf(ownerFor(worker)));
    return id && (0,external_node_fs_namespaceObject.existsSync)(places_pathsOf(id).folder) ? ask_supervisorOf(id)('job', null) : undefined;
}
/** The one way to narrow. Without a status, the findings say why the limits could not be raised. */
function narrowJob({ owner }, limits) {
    return raised(ask_supervisorOf(places_idOf(owner))('narrow', limits));
}
function raised(answer) {
    return answer.then(({ findings, failure, status }) => ({ findings: (failure ?? findings).map(facts_explained), status }), (error) => ({ findings: findingsOfError(error) }));
}
function assertInstalledProtocol() {
    assertProtocol(JSON.parse(readFileSync(PACKAGE, 'utf8')).protocol);
}
/** The limits so far, and the traffic in the form of a report. */
async function reportOf(id) {
    const { findings, observed, ...rest } = await supervisorOf(id)('report', null);
    return { findings: findings.map(explained), ...rest, egress: observed && egressReportOf(observed) };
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
        hosted: isHosted(env),
        serverUrl: text('GITHUB_SERVER_URL'),
        apiUrl: (text('GITHUB_API_URL') || 'https://api.github.com').replace(/\/+$/, ''),
    };
}
/** The payload, or undefined if there is none to read, which `decide` refuses. */
function readEvent(env) {
    return errors_tryTo(() => JSON.parse(new TextDecoder().decode((0,external_node_fs_namespaceObject.readFileSync)(env.GITHUB_EVENT_PATH ?? ''))));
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
function termsOf(settings, headSha = '') {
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

;// CONCATENATED MODULE: ./.build/protocol/helper.js


/** GitHub caps an event's payload at 25 MB. */
const helper_MAX_BYTES = (/* unused pure expression or super */ null && (32 * 1024 * 1024));
/** Never in root: the request holds the event. */
async function readHookRequest(input) {
    const { version, call, value } = await readMessage(input, helper_MAX_BYTES).catch((error) => {
        throw refusal(`The request cannot be read: ${messageOf(error)}.`);
    });
    if (version !== PROTOCOL)
        throw refusal('The caller and the installed jobguard are of different versions.');
    if (call !== 'start')
        throw refusal('The helper has no such call.');
    return value;
}
/** What describes the job. No URL, no path but the workspace, and nothing that describes the machine. */
const JOB_VARIABLE = /^(RUNNER_NAME|GITHUB_(EVENT_NAME|REPOSITORY(_ID|_OWNER(_ID)?)?|REF(_NAME|_TYPE|_PROTECTED)?|SHA|(HEAD|BASE)_REF|(TRIGGERING_)?ACTOR(_ID)?|RUN_(ID|ATTEMPT|NUMBER)|JOB|WORKFLOW(_REF|_SHA)?|WORKSPACE))$/;
function jobVariables(env) {
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => JOB_VARIABLE.test(name) && typeof value === 'string'));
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

;// CONCATENATED MODULE: ./.build/report/measures.js


const MOST_COMMENTS = 20;
function wipedText({ wiped }) {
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
    ].map(text_plain);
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
    const findings = denied.length > 0 ? [egressFinding('lockdown-denied', `Tried by ${someOf(denied)}.`)] : [];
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
        ...actionRows(report).map(([action, granted, called]) => plain(`jobguard actions: ${action} was granted ${granted}, and called ${called}.`)),
        ...(needed ? ['', ACTIONS_LEAD, '', ...actionsAsInput(needed), ''] : []),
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
function parseEndpoint(word) {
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
const MIRROR_GROUPS = (/* unused pure expression or super */ null && (['apt', 'npm']));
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
    return entry instanceof rejection_Rejection ? undefined : entry;
}
function validEndpoints(texts) {
    return texts.flatMap((text) => {
        const entry = parseEndpoint(text);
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
    const opens = (entry) => endpoint_covers(entry, row.protocol === 'dns' ? { ...entry, kind: exact.kind, host: exact.host } : exact);
    const ports = row.protocol === 'dns' ? lookup_ANY_PORT : exact.ports;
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
        const candidates = lookup_indexEndpoints(validEndpoints(allowedEndpoints));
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
    const coveredBy = (members, among) => among.filter((entry) => members.some((member) => endpoint_covers(member, entry)));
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
        .filter(({ kind, host }) => kind === 'network' && addresses_isMetadata(host.replace(/\/.*/, '')))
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
        return allowed ? `${counted(allowed, 'destination')} allowed, none blocked` : 'no calls of its own';
    return `${counted(blocked, 'destination')} ${policy === 'audit' ? 'would be blocked' : 'blocked'}, ${grouped(allowed)} allowed`;
}
function remarksOn({ unlisted, incomplete, restarts }) {
    return [
        unlisted &&
            `${counted(unlisted, 'more call')} went to destinations beyond those that the filter records.`,
        incomplete && 'This report is incomplete: the job called more destinations than the filter records.',
        restarts &&
            `The filter's relay was restarted ${counted(restarts, 'time')}, so some calls may be missing here.`,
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
        .map((severity) => `${ICONS[severity]} ${counted(count(severity), severity)}`);
    const titles = [...new Set(all.slice(count('error')).map(({ title }) => title))];
    const advice = rest.length ? [folded(`${counts.join(', ')}: ${prose(titles.join('; '), 240)}`, rest)] : [];
    if (all.length > blocks.length)
        advice.push(`<p>The log has ${counted(all.length - blocks.length, 'more finding')}.</p>`);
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

;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(external_node_fs_namespaceObject.realpathSync.native(process.argv[1] ?? '')));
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

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.build/host/load.js





/** Runs another bundle in this process. */
const load_loadBundle = (name) => (0,external_node_module_namespaceObject.createRequire)(process.execPath)(siblingBundle(name));
/** Reads it now. The result runs it, from V8's code cache if it is given one. */
function readBundle(name) {
    const filename = siblingBundle(name);
    const source = `(function (module, require, __dirname) {${(0,external_node_fs_namespaceObject.readFileSync)(filename, 'utf8')}\n})`;
    return (cachedData) => {
        const module = { exports: {}, script: new external_node_vm_namespaceObject.Script(source, { filename, cachedData }) };
        const run = module.script.runInThisContext();
        run(module, (0,external_node_module_namespaceObject.createRequire)(filename), (0,external_node_path_namespaceObject.dirname)(filename));
        return module;
    };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/policy/sandbox-flags.js
// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.


const sandbox_flags_FLAG_LISTS = ['allow', 'env', 'read', 'write'];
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
function unknown(word, switches) {
    if (!/^[-–—]/.test(word))
        return new Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
    const known = [...sandbox_flags_FLAG_LISTS, ...switches].map((name) => `--${name}`);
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
function formatLine(line) {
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
    if (formatLine(before) === formatLine(after))
        return lines;
    return [...lines.filter((line) => line.action !== action), after];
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

;// CONCATENATED MODULE: ./.build/steps/actions/extras.js
// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.



const actionExtras = () => load_loadBundle('action-extras');
const actionsFolder = (env) => (0,external_node_path_namespaceObject.join)((0,external_node_path_namespaceObject.dirname)(env.RUNNER_TEMP ?? ''), '_actions');
const STUBS = '_jobguard';
const stubsFolder = (env) => (0,external_node_path_namespaceObject.join)(actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
const hasStubs = (env) => existsSync(stubsFolder(env));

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
const say_wrongFlag = refusalAs('sandbox-invalid');
const say_unavailable = refusalAs('sandbox-unavailable');
const unusableFile = refusalAs('sandbox-command-file');
function say_notRun(error) {
    throw say_unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/paths.js
// Where paths lead, and those that `--read` and `--write` name.






const MOST_LINKS = 40;
const MAX_SETTINGS_BYTES = (/* unused pure expression or super */ null && (64 << 20));
const entryAt = (path) => tryTo(() => lstatSync(path, { throwIfNoEntry: false }));
const paths_namesIn = (folder) => tryTo(() => readdirSync(folder)) ?? [];
/** The text goes into the sandbox, so no symlink may lead the read to another file. */
function readInPlace(path) {
    const read = (pin) => readlinkSync(pin) === path ? readBounded(pin, MAX_SETTINGS_BYTES).toString() : undefined;
    return entryAt(path)?.isFile() ? tryTo(() => pinned(path, read), 'EACCES') : undefined;
}
/** The path as realpath gives it, though it need not exist, and the symlinks on the way. `root` is a sandbox's `/`. */
function follow(path, root = '') {
    if (!root && tryTo(() => realpathSync.native(path)) === path)
        return { real: path, links: [] };
    const names = path.split('/');
    const links = [];
    let real = '/';
    for (let name; (name = names.shift()) !== undefined;) {
        const next = join(real, name);
        if (!entryAt(root + next)?.isSymbolicLink())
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
    return follow(path).links.find((link) => written.some((folder) => isWithin(folder, link)));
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
        const [{ real }, planted] = [follow(path), plantedIn(site, path)];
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

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/site.js
// The job around a sandbox: the folders that it hides, and its history.










const PRIVATE = '/home /root /tmp /var/tmp /dev/shm /run /var/log /var/mail /var/spool'.split(' ');
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = (/* unused pure expression or super */ null && (['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag']));
const site_historyIn = (temp) => join(realpathSync.native(temp), 'jobguard-sandbox');
/** Steps that run at once each append a line. */
function site_addToHistory(folder, entry) {
    appendFileSync(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}
const PARTS = 'runs exports changed revealed variables path commits stages cache'.split(' ');
function site_readHistory(folder) {
    const text = existsSync(`${folder}/history`) ? readFileSync(`${folder}/history`, 'utf8') : '';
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
    for (const launcher of site_readHistory(folder).exports)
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
    const folder = site_historyIn(temp);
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
        history: site_readHistory(folder),
        mounts: mountTable(),
    };
}
/** Works an answer out once for the job. It must survive JSON. */
function site_cached({ folder, history }, question, work) {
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
const NAME = /(?<![\w.-])([a-z_][\w-]*)(?:\s*\.\s*([\w-]+))?(\s*\()?/gi;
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
    for (const [, first = '', key = '', call] of bare.matchAll(NAME)) {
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
        .flatMap((file) => readFileSync(`${commands}/${file}`, 'utf8').split('\n'))
        .some((line) => line.startsWith(`${name}=`) || line.startsWith(`${name}<<`));
    return openVariables(definitions, site.env, isReplaced);
}

;// CONCATENATED MODULE: ./.build/steps/actions/job.js
// The job's steps, from the message that the worker has logged.


/** The runner would follow `..` into another download. */
const DOTS = /(^|[/@])\.\.?([/@]|$)/;
const REFERENCE = /^([\w.*-]+\/[\w.*-]+)((?:\/[\w.+*-]+)*)\/?@([^\s/@\\$]+(?:\/[^\s/@\\$]+)*)$/;
/** `$/path` is in the repository of the composite that names it. */
function parseReference(uses, within) {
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
    addToHistory(historyIn(env.RUNNER_TEMP ?? ''), { stages: [seen] });
}
/** Those of `names` that the workflow or a step has set, and that are not just the machine's. */
function stage_jobVariables(names, { env, job }) {
    const set = [...new Set(names)].filter((name) => env[name] && !/^(GITHUB(?!_TOKEN$)|RUNNER)_|^PATH$/.test(name));
    const machine = set.length > 0 ? environmentOf(job.owner.pid) : undefined;
    return set.filter((name) => machine?.get(name) !== env[name]);
}

;// CONCATENATED MODULE: ./.build/steps/actions/contain.js
// Has the job's actions sealed, and their manifests replaced, before any of them runs.














/** The hook cannot know from whose repository a workflow takes jobguard. */
function isJobguard(repository, { guard, env }) {
    const start = `${(0,external_node_path_namespaceObject.join)(actionsFolder(env), repository)}/`.toLowerCase();
    return guard ? guard.toLowerCase().startsWith(start) : start.endsWith('/jobguard/');
}
/** The runner starts each `pre` in the order of the steps, and the hook before all. */
const stepsSoFar = ({ steps }, { env, guard }) => guard ? steps.findIndex(({ id }) => id === env.GITHUB_ACTION) + 1 : 0;
/** A later guard may take more grants away. One of another version, or in a container, may not know to seal. */
function isLastGuard(job, request) {
    const { env, guard } = request;
    const later = job.steps
        .slice(stepsSoFar(job, request))
        .flatMap(({ uses = '' }) => parseReference(uses) ?? []);
    const guards = later.filter(({ repository, path }) => !path && isJobguard(repository, request));
    return (job.inContainer ||
        !guards.some(({ repository, ref }) => !guard || guard === (0,external_node_path_namespaceObject.join)(actionsFolder(env), repository, ref)));
}
/** Undefined if nothing changes. A later guard can only take grants away, and an audit binds none that enforces. */
function linesAfter(earlier, request) {
    const { lines, enforce, narrowing } = request;
    if (!lines || (earlier?.enforce && !enforce))
        return undefined;
    if (earlier?.enforce !== enforce)
        return lines;
    const { value } = narrowing.fit('sandbox-actions', earlier.lines, lines);
    const text = (each) => each.map(formatLine).sort().join();
    return value && text(value) !== text(earlier.lines) ? value : undefined;
}
async function contain(request) {
    const { env, enforce, worker, guard, raise } = request;
    const earlier = readState(env);
    const top = actionsFolder(env);
    const lines = linesAfter(earlier, request);
    if (!lines && (!worker || !earlier?.enforce))
        return [];
    if (!isLinux || !worker)
        throw new Error('it needs Linux, and a Runner.Worker in sight');
    if (guard === null)
        throw new Error('this guard is a local action, and so comes too late');
    const job = readJob(worker.pid);
    // The runner makes it only for a download.
    (0,external_node_fs_namespaceObject.mkdirSync)(top, { recursive: true });
    // The guard's own download may be a symlink into a cache.
    const own = guard && !places_isWithin((0,external_node_fs_namespaceObject.realpathSync)(top), (0,external_node_fs_namespaceObject.realpathSync)(guard)) ? [guard] : [];
    const sealed = (enforce || !lines) && isLastGuard(job, request) ? [top, ...own] : undefined;
    // The manifests are rewritten while root mounts over `top`, so no path into it is safe to use until root answers.
    // This descriptor leads beneath the mounts, and stays writable.
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(top, 'r');
    const [launcher, rewriter] = [siblingBundle('action'), readBundle('action-rewrite')];
    const order = new external_node_events_namespaceObject.EventEmitter();
    const raising = raise(sealed, () => order.emit('sent'));
    let findings;
    try {
        await Promise.race([(0,external_node_events_namespaceObject.once)(order, 'sent'), raising]);
        const { replaceManifests } = rewriter().exports;
        findings = lines ? replaceManifests({ ...request, job, lines, launcher }, descriptor, earlier) : [];
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
    const raised = await raising;
    if (!raised.jobId)
        throw new Error('the job has no supervisor');
    if (!sealed || denialOf(top, external_node_fs_namespaceObject.constants.W_OK) === 'EROFS')
        return findings;
    throw new Error(raised.findings.find(({ seen }) => seen.includes(top))?.seen ?? `${top} stays writable`);
}
/** It calls `raise` once at most. */
function sandboxActions(request) {
    return contain(request).catch((error) => {
        const cause = errors_messageOf(error).replace(/\.$/, '');
        return [actionsFinding('actions-unavailable', `\`sandbox-actions\` cannot be applied: ${cause}.`)];
    });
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

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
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
const readSmall = (file) => pinned_readBounded(file, 65_536).toString();
function gitHubUrlIn(runnerDir, read = readSmall) {
    const url = readFields(join(runnerDir, '.runner'), read)?.get('githuburl');
    return url && URL.canParse(url) ? url : undefined;
}
function ownLabel({ runnerDir }) {
    return errors_tryTo(() => labelOf(readSmall((0,external_node_path_namespaceObject.join)(runnerDir, '.runner'))));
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
    const label = (0,external_node_fs_namespaceObject.existsSync)(DOCKER_SOCKET) && ownLabel(worker);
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
            logFindings(findings, mode);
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
    const reportWith = (all) => ({ ...report, findings: all, verdict: finding_verdictOf(all) });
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

;// CONCATENATED MODULE: ./.build/steps/faults.js


/**
 * Runs `work`, and turns each way in which it could end the process early into findings. A step that merely dies
 * lets later steps run. The handlers stay, so that nothing cuts the abort short either.
 */
function withFaults(work) {
    return new Promise((resolve) => {
        const fail = (error) => {
            resolve(findingsOfError(error));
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

;// CONCATENATED MODULE: ./.build/steps/hook/for-container.js
// What the hook leaves for a guard step in the job's container, which sees neither /etc/jobguard nor /run. Any step
// can write such a file, so it counts only while a supervisor answers beside it.



const pathIn = (env) => (0,external_node_path_namespaceObject.join)(env.RUNNER_TEMP ?? '/nonexistent', '.jobguard-hook.json');
function leaveForContainer(env, forContainer) {
    // Most jobs have no container. In one that has, the step says that it cannot filter without this.
    errors_tryTo(external_node_fs_namespaceObject.writeFileSync.bind(null, pathIn(env), JSON.stringify(forContainer)));
}
function leftForContainer(env) {
    return tryTo(() => JSON.parse(readFileSync(pathIn(env), 'utf8')));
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
        return [findProgram('bash') ?? 'sh', '-e', script];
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

;// CONCATENATED MODULE: ./.build/steps/hook/hook.js
// The job-started hook runs as the runner's user. It only carries the event to the decider, and the verdict back.
























/** A hook has no time limit of its own, and a large wipe is slow. */
const TIMEOUT_MS = 20 * 60_000;
async function askHelper(env) {
    const request = { env: jobVariables(env), event: readEvent(env) };
    try {
        return await converse(launchAsRoot([HELPER]), TIMEOUT_MS)('start', request);
    }
    catch (error) {
        if (error instanceof FactError)
            throw error;
        const seen = `The root helper ${HELPER} failed: ${errors_messageOf(error)}`;
        const advice = seen.includes('no new privileges') ? { fix: ALLOW_ESCALATION } : {};
        throw new finding_FindingError([hostFinding('host-unverified', seen, advice)]);
    }
}
function admit({ report, reasons, forContainer }, env) {
    if (forContainer)
        leaveForContainer(env, forContainer);
    for (const reason of reasons)
        console.log(text_plain(reason));
    logMeasures(report);
    logFindings(report.findings, report.mode);
    // A summary for every job of every workflow would be noise. The guard step writes the full one.
    if (report.verdict === 'fail')
        writeSummary(report, 'start');
    console.log(report.verdict === 'pass'
        ? `jobguard: the runner admits this job, in the ${report.trustTier} tier.`
        : 'jobguard: with `mode: enforce` in its policy, the runner would have refused this job.');
    return endWithNextHook(env[STARTED.next]);
}
const seal = async (actions) => {
    const job = await ownJob(findWorker());
    const { findings = [] } = job && actions ? await narrowJob(job, { ...NO_LIMITS, actions }) : {};
    return { findings, jobId: job && places_idOf(job.owner) };
};
async function runHook(env) {
    let answer = undefined;
    const faults = await withFaults(async () => {
        answer = await askHelper(env);
    });
    const report = answer?.report ?? undecidedReport(env, 'enforce', faults);
    report.findings.push(...(answer?.unlogged ?? []).map(facts_explained));
    if (answer?.actions && !isRefused(report)) {
        const lines = answer.actions;
        const enforce = report.mode === 'enforce';
        const request = { env, lines, enforce, worker: findWorker(), raise: seal, narrowing: actionExtras() };
        report.findings.push(...(await sandboxActions(request)));
        report.verdict = finding_verdictOf(report.findings);
    }
    if (answer && !isRefused(report))
        return admit(answer, env);
    // `fail-step` would let a refused workflow run its `always()` steps, which is the way out that the hook closes.
    return concludeReport(report, { stopJob: true, worker: findWorker() });
}

;// CONCATENATED MODULE: ./.build/entry/hook.js


})();

module.exports = __webpack_exports__;
/******/ })()
;