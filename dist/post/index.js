/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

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

/***/ 651:
/***/ ((__webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var _steps_guard_finish_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(721);

await (0,_steps_guard_finish_js__WEBPACK_IMPORTED_MODULE_0__/* .finishJob */ .x)(process.env);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  x: () => (/* binding */ finishJob)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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

;// CONCATENATED MODULE: ./.build/host/system.js
const system_SYSTEM = process.platform;
const system_isLinux = system_SYSTEM === 'linux';
const system_isWindows = system_SYSTEM === 'win32';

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
        return withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return isLinux ? pinned(path, read) : read(path);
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
function readProcLink(pid, link) {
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
function proc_idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function proc_sendSignal(pid, name) {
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
    return places.find((path) => existsSync(path));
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
    const path = isAbsolute(name) ? name : programs_findProgram(name);
    if (!path)
        return programs_finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = spawn(path, args, programs_spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return programs_finished((await once(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return programs_finished(null, Buffer.concat(chunks), messageOf(error));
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
// Processes on the systems that have no /proc: ps lists those of macOS, and PowerShell those of Windows.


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
    const path = platform === 'win32' ? win32 : posix;
    const name = platform === 'win32' ? /^Runner\.Worker\.exe$/i : /^Runner\.Worker$/;
    const found = ancestors.find(({ executable }) => name.test(path.basename(executable)));
    if (!found)
        return undefined;
    return { pid: found.pid, started: found.started, runnerDir: path.dirname(path.dirname(found.executable)) };
}
/** Only an ancestor counts: another process of that name runs someone else's job. */
function worker_findWorker(pid = process.pid) {
    return isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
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
const worker_ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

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
function writeStored(path, value, mode) {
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
function someOf(words, most = 10) {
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
        return [action, flags.join(' ') || 'nothing', someOf(calls, 20) || 'nothing'];
    });
}
function actionsAsText(report) {
    const needed = report.actions?.needed;
    return [
        ...actionRows(report).map(([action, granted, called]) => text_plain(`jobguard actions: ${action} was granted ${granted}, and called ${called}.`)),
        ...(needed ? ['', ACTIONS_LEAD, '', ...actionsAsInput(needed), ''] : []),
    ];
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
/** Whether everything that `inner` opens is also opened by `outer`. */
function endpoint_covers(outer, inner) {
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
    return { value: distinct([...value, ...inside]), excess: beyond.map(formatEndpoint) };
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
            hints.push(`The group @${name} covers ${someOf(covered.map(({ text }) => text))}.`);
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
        .map(([pattern, hosts]) => `${someOf(hosts)} may differ on the next run. If nobody else can get such a name, write ${pattern}.`);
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
    const without = (reason, words) => words.length > 0 && `Left out, since ${reason}: ${someOf([...new Set(words)])}.`;
    const unlisted = filters.reduce((sum, egress) => sum + egress.unlisted, 0);
    const notes = [
        without('only TCP and UDP can be allowed', named(leftOut.filter((row) => !isOpenable(row)))),
        without('no entry can name them', named(leftOut.filter(isOpenable))),
        without('they were allowed but not called', [...unused]),
        filters.some(({ incomplete }) => incomplete) &&
            'The list may be incomplete: the job called more destinations than the filter records.',
        unlisted > 0 && `Left out: ${text_counted(unlisted, 'call')} to more destinations than the filter records.`,
        endpoints.length > MAX_ENDPOINTS &&
            `A list holds at most ${grouped(MAX_ENDPOINTS)} entries. Merge some with wildcards.`,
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
        ...foldedInLog('For `jobguard suggest`', [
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

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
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

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./.build/host/docker.js
// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.




const DOCKER_SOCKET = '/var/run/docker.sock';
/** A job can point the settings in HOME at another daemon. */
const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];
/** The label of a runner's containers and networks, which its DockerCommandManager derives from the text of `.runner`. */
function labelOf(registration) {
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
    const cgroup = records_jobAround(worker) && cgroupOf(worker);
    const processes = allProcesses();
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
    if (isHosted(process.env))
        return [];
    const logins = (job.limits.endLogins ? credentialsIn(environmentOf(job.owner.pid)?.get('HOME') ?? '') : []).filter((path) => ((0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= timeOf(job.owner.started));
    if (logins.length > 0)
        console.log(text_plain(`wipe: Any logins that this job wrote end with it: ${listing(logins)}.`));
    const lasting = job.endLeftovers ? lastingProcesses(job.owner.pid) : [];
    return lasting.length > 0
        ? [wipeFinding('process-ended', `These end with the job: ${listing(lasting)}.`)]
        : [];
}

;// CONCATENATED MODULE: external "node:zlib"
const external_node_zlib_namespaceObject = require("node:zlib");
;// CONCATENATED MODULE: ./.build/steps/guard/handover.js
// What `post` needs travels as step state, which the worker keeps in memory. A file could be changed or deleted by the
// very steps that `post` reports on.

/** State comes back as environment variables, and Windows allows one 32,767 characters. */
const MAX_PART = 30_000;
/** The parts are of one length, since masking a short last one would garble the log. */
function handover_split(text) {
    const size = Math.ceil(text.length / Math.ceil(text.length / MAX_PART));
    return text.match(new RegExp(`.{1,${size}}`, 'g')) ?? [];
}
function handoverState(handover) {
    const parts = handover ? handover_split(deflateSync(JSON.stringify(handover)).toString('base64')) : [];
    return {
        // Saved even when it is 0: a workflow's `env` can supply any state that is not.
        handover_parts: String(parts.length),
        ...Object.fromEntries(parts.map((part, index) => [`handover_${index}`, part])),
    };
}
/** Undefined when no filter was raised. */
function savedHandover(env) {
    const length = Number(env.STATE_handover_parts ?? 0);
    if (length === 0)
        return undefined;
    const packed = Array.from({ length }, (_, index) => env[`STATE_handover_${index}`]).join('');
    return JSON.parse((0,external_node_zlib_namespaceObject.inflateSync)(Buffer.from(packed, 'base64')).toString());
}

;// CONCATENATED MODULE: ./.build/host/installed/layout.js

const PROGRAM_DIR = '/opt/jobguard';
const NODE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/node`));
const layout_PACKAGE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/package.json`));
const HELPER = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/helper`));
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
function installedRunners() {
    const records = pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
    return records.sort().flatMap((path) => readStored(path) ?? []);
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
        findings.push(egressFinding('lockdown-would-deny', `Root is needed by ${someOf(use.usedRoot)}.`));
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

;// CONCATENATED MODULE: ./.build/steps/guard/finish.js

















const NO_FILTER = 'jobguard: this step raised no egress filter, so there is no traffic to report.';
function rewriteReport(path, report) {
    try {
        // A step that frees disk space may have emptied the temporary folder.
        (0,external_node_fs_namespaceObject.mkdirSync)((0,external_node_path_namespaceObject.dirname)(path), { recursive: true });
        writeStored(path, report);
        return [];
    }
    catch (error) {
        return [guardFinding('report-not-written', errors_messageOf(error))];
    }
}
/** Reports the job's traffic. Only what is found now fails this step: earlier findings have had their effect. */
async function finishJob(env) {
    const findings = [];
    let mode = 'enforce';
    const faults = await withFaults(async () => {
        const handover = savedHandover(env);
        if (!handover) {
            console.log(NO_FILTER);
            return;
        }
        mode = handover.report.mode;
        const { jobId, settings, report: atStart } = handover;
        const { findings: found, ...seen } = await readFilter(jobId, settings, atStart.usedRoot);
        // A container's steps cannot see the job's other processes. `readFilter` has reported a lost supervisor.
        if (!inContainerJob(env) && !found.some(({ id }) => id === 'egress-agent-lost'))
            found.push(...foreseeEnd(await ask_supervisorOf(jobId)('job', null)));
        const report = { ...atStart, egress: undefined, ...seen };
        const late = hasStubs(env) ? actionExtras().reportActions(env, report) : [];
        findings.push(...found, ...late);
        logAudit(env, { ...report, findings: [...atStart.findings, ...late] });
        if (!report.egress && !report.actions && found.length === 0) {
            console.log(NO_FILTER);
            return;
        }
        report.findings = [...atStart.findings, ...findings];
        report.verdict = verdictOf(report.findings);
        findings.push(...rewriteReport(handover.reportPath, report));
        logTraffic(report);
        writeSummary({ ...report, findings }, 'end');
    });
    findings.push(...faults);
    logFindings(findings, mode);
    return endStep(isRefused({ verdict: verdictOf(findings), mode }) ? 1 : 0);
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
/******/ 	var __webpack_exports__ = __nccwpck_require__(651);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;