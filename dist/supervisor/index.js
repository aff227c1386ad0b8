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

/***/ 971:
/***/ ((__webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var _root_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(36);
// The only bundle that runs as root during a job. root/requests.ts lists all that it can be asked.

await (0,_root_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .runCommand */ .d)(process.argv[2] ?? '', process.argv[3]);
process.exit();

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 36:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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
    const code = given ?? loaded.get(name) ?? (0,external_node_fs_namespaceObject.readFileSync)(siblingBundle(name), 'utf8');
    loaded.set(name, code);
    return code;
}
/** The process that does root's part of a wipe. */
const SWEEP_TITLE = 'jobguard-sweep';

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = require("node:events");
;// CONCATENATED MODULE: ./.build/protocol/errors.js
// What went wrong, as facts, and the errors that carry them.
/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
function fieldOf(error, name) {
    return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}
const messageOf = (error) => fieldOf(error, 'message') ?? String(error);
const codeOf = (error) => fieldOf(error, 'code');
/** For work that may fail as a matter of course: with this errno or, if none is given, in any way. */
function tryTo(work, code) {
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
const LOGINS_DIR = `${SANDBOX_HOME}/logins`;
const LAUNCHER = `${SANDBOX_HOME}/sandbox`;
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
        return finished(null, Buffer.concat(chunks), messageOf(error));
    }
}
/** As `runProgram`, but a failure is an error with the program's own words. */
async function mustRun(name, args, options) {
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
async function uidsOf(uid) {
    if (!findProgram('newuidmap') || !(0,external_node_fs_namespaceObject.existsSync)('/etc/subuid'))
        return [[uid, uid]];
    const names = [await userName(uid), String(uid)];
    const lines = (0,external_node_fs_namespaceObject.readFileSync)('/etc/subuid', 'utf8').matchAll(/^([^:\n]+):(\d+):([1-9]\d*)$/gm);
    const own = [...lines].filter(([, user = '']) => names.includes(user));
    const ranges = own.map(([, , from, count]) => [Number(from), Number(from) + Number(count) - 1]);
    return [[uid, uid], ...ranges];
}
function isAmong(owners, uid = -1) {
    return !owners || owners.some(([from, to]) => from <= uid && uid <= to);
}

;// CONCATENATED MODULE: ./.build/host/child.js
// Root's unprivileged children: the relay, the decider, the delegate and the reader.








let ownNode;
/** The running Node, whatever has become of the path that it was started by. */
function nodeDescriptor() {
    return (ownNode ??= (0,external_node_fs_namespaceObject.openSync)('/proc/self/exe', 'r'));
}
/** It runs from this process's own image and from code in memory, and talks on descriptor 3. */
class Child {
    pid;
    ended;
    ask;
    /** Answers the child's own calls. */
    serve = () => Promise.reject(refusal('Root takes no call from this process.'));
    process;
    complaint = '';
    constructor(name, { account: { uid, gid, groups }, env, files = [], callMs }) {
        const identity = [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
        // Only the delegate has a use for sudo: it asks what the runner's user may run.
        if (name !== 'delegate')
            identity.push('--no-new-privs');
        // SIGUSR1 opens Node's inspector, and with this flag only root learns its address.
        const node = [`/proc/self/fd/${4 + files.length}`, '--inspect-publish-uid=stderr'];
        // Unless it is told the type, Node parses all the code once more to find it out.
        node.push('--input-type=commonjs', '-');
        this.process = (0,external_node_child_process_namespaceObject.spawn)(programPath('setpriv'), [...identity, ...node], {
            env: { ...CLEAN_ENV, ...env },
            cwd: '/',
            stdio: ['pipe', 'ignore', 'pipe', 'pipe', ...files, nodeDescriptor()],
        });
        this.pid = this.process.pid ?? 0;
        this.process.stdin?.on('error', () => undefined).end(codeOfBundle(name));
        const hear = (text) => (this.complaint = (this.complaint + String(text)).slice(-400));
        this.process.stderr?.on('data', hear);
        this.ended = (0,external_node_events_namespaceObject.once)(this.process, 'close').catch((error) => (this.complaint = messageOf(error)));
        const socket = this.process.stdio[3];
        const call = openChannel(socket, (...request) => this.serve(...request));
        this.ask = async (...request) => {
            const timer = callMs && setTimeout(() => void this.stop(), callMs);
            try {
                return await call(...request);
            }
            catch (error) {
                if (socket.writable)
                    throw error;
                await this.stop();
                throw new Error(`the ${name} ended: ${this.complaint.trim() || 'it was killed'}`, { cause: error });
            }
            finally {
                clearTimeout(timer);
            }
        };
    }
    /** Ends the child after one piece of work. */
    useOnce(work) {
        return work(this).finally(() => this.stop());
    }
    async stop() {
        this.process.kill('SIGKILL');
        await this.ended;
    }
}
const bareAccount = (uid) => ({ uid, gid: uid, groups: [] });
function bootRelay() {
    // Otherwise each of V8's threads keeps what it has freed to itself.
    return new Child('relay', { account: bareAccount(RELAY_UID), env: { MALLOC_ARENA_MAX: '1' } });
}
/** It does what the runner's user can. A leftover of that user can stop it, and a job's glob can keep it busy. */
function startDelegate(account, files) {
    return new Child('delegate', { account, files, env: { HOME: account.home }, callMs: 9 * 60_000 });
}
const READER = { account: bareAccount(DECIDER_UID), callMs: 60_000 };
/** The reader works out what root need not, under a uid that no job has. */
const askReader = (...request) => new Child('reader', READER).useOnce(({ ask }) => ask(...request));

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
        const stat = external_node_fs_namespaceObject.statSync(pin);
        if (!stat.isFIFO() || stat.uid !== uid)
            return undefined;
        return external_node_fs_namespaceObject.openSync(pin, external_node_fs_namespaceObject.constants.O_WRONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
    };
    // The pipe may be closed.
    return tryTo(() => pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => external_node_fs_namespaceObject.writeSync(pipe, line));
    external_node_fs_namespaceObject.closeSync(pipe);
    return !!written;
}

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return tryTo(() => (0,external_node_fs_namespaceObject.readlinkSync)(`/proc/${pid}/${link}`));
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
    return (0,external_node_fs_namespaceObject.readdirSync)('/proc').flatMap((entry) => (/^\d+$/.test(entry) && processInfo(Number(entry))) || []);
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
    return (tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
}
/** A path to the log that a worker writes, which has the job's message. */
function workerLogOf(pid) {
    const isLog = (fd) => /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(pid, `fd/${fd}`) ?? '');
    const open = tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(`/proc/${pid}/fd`))?.find(isLog);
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
function nextWorker(worker) {
    return isAlive(worker) ? undefined : oldestRunning('Runner.Worker', worker);
}
/** Where the version 2 hierarchy is mounted, in the tree below `root`. */
function cgroupMount(root = '') {
    return [`${root}/sys/fs/cgroup`, `${root}/sys/fs/cgroup/unified`].find((path) => (0,external_node_fs_namespaceObject.existsSync)(`${path}/cgroup.procs`));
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
    const lines = (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
}

;// CONCATENATED MODULE: ./.build/host/stored.js
// The files and folders that jobguard writes, each file in one step.






const VERSION = 1;
const pathsIn = (folder) => external_node_fs_namespaceObject.existsSync(folder) ? external_node_fs_namespaceObject.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
/** rm, since what a job wrote may lie deeper than a path can name. */
const removeTrees = (...paths) => mustRun('rm', ['-rf', '--one-file-system', ...paths], { timeoutMs: 0 });
function makeFolder(path, mode = 0o755) {
    external_node_fs_namespaceObject.mkdirSync(path, { recursive: true });
    external_node_fs_namespaceObject.chmodSync(path, mode);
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
    for (const draft of pathsIn((0,external_node_path_namespaceObject.dirname)(path)).filter((each) => each.startsWith(path))) {
        const pid = /^\.(\d+)[.\d]*\.new$/.exec(draft.slice(path.length))?.[1];
        if (pid && !processInfo(Number(pid)))
            external_node_fs_namespaceObject.rmSync(draft, { force: true });
    }
}
function writeStored(path, value, mode) {
    writeWhole(path, `${JSON.stringify({ version: VERSION, ...value }, null, 2)}\n`, mode);
}
/** What `writeStored` wrote; undefined if the file does not exist. */
function readStored(path) {
    let stored;
    try {
        stored = JSON.parse(external_node_fs_namespaceObject.readFileSync(path, 'utf8'));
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
const PACKAGE = `${PROGRAM_DIR}/package.json`;
const HELPER = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/helper`));
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const CERTIFICATES = `${CONFIG_DIR}/ca.pem`;
const RUNNERS_DIR = `${CONFIG_DIR}/runners`;
const THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
const LOG_DIR = '/var/log/jobguard';
const LOG = `${LOG_DIR}/jobguard.jsonl`;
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

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: ./.build/host/installed/registry.js
// The runners that `install` has set up. The supervisor takes every path and address from here.








function proxiesOf({ id }) {
    return readStored(filesOf(id).network)?.proxies ?? {};
}
/** The policy as it was given to `install`. */
function policyFileOf(runnerId) {
    const { formerPolicy, policy } = filesOf(runnerId);
    return (0,external_node_fs_namespaceObject.existsSync)(formerPolicy) ? formerPolicy : policy;
}
/** Never throws: a damaged installation must still be logged and examined. */
function identityOf({ id, registration }) {
    const manifest = tryTo(() => JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(PACKAGE, 'utf8')));
    const policy = tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(policyFileOf(id)));
    return {
        jobguard: manifest?.version ?? null,
        policyHash: policy ? (0,external_node_crypto_namespaceObject.createHash)('sha256').update(policy).digest('hex') : null,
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
const SPOOLS = [
    '/var/spool/cron/crontabs',
    '/var/spool/cron/tabs',
    '/var/spool/cron',
    '/var/lib/systemd/linger',
];
/** Adds what the runner's user could not see. */
function withSpools(runner, snapshot) {
    for (const path of SPOOLS.map((folder) => (0,external_node_path_namespaceObject.join)(folder, runner.account.name)).filter(external_node_fs_namespaceObject.existsSync)) {
        const stat = (0,external_node_fs_namespaceObject.statSync)(path);
        if (stat.isFile())
            snapshot.files[path] = printOf(stat, () => (0,external_node_fs_namespaceObject.readFileSync)(path));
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
    return folders.sort((one, other) => (0,external_node_fs_namespaceObject.statSync)(one).ctimeMs - (0,external_node_fs_namespaceObject.statSync)(other).ctimeMs);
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

;// CONCATENATED MODULE: ./.build/host/log.js
// The host's JSON Lines log.





const log_VERSION = 1;
const MAX_LINE_BYTES = 64 * 1024;
const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_FINDINGS = 30;
const OLD_FILES = 4;
const STALE_LOCK_MS = 10_000;
function isFull(path) {
    return ((0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false })?.size ?? 0) >= MAX_FILE_BYTES;
}
/** By renaming, which log shippers follow without losing a line. */
function rotate(path) {
    const lock = `${path}.lock`;
    const held = (0,external_node_fs_namespaceObject.statSync)(lock, { throwIfNoEntry: false });
    if (held && Date.now() - held.mtimeMs > STALE_LOCK_MS)
        (0,external_node_fs_namespaceObject.rmSync)(lock, { recursive: true, force: true });
    // Two writers that both rotated would push a full file out early. The one without the lock just appends.
    if (!(0,external_node_fs_namespaceObject.mkdirSync)(lock, { recursive: true }))
        return;
    try {
        if (!isFull(path))
            return;
        for (let age = OLD_FILES; age > 0; age--) {
            const newer = age === 1 ? path : `${path}.${age - 1}`;
            if ((0,external_node_fs_namespaceObject.existsSync)(newer))
                (0,external_node_fs_namespaceObject.renameSync)(newer, `${path}.${age}`);
        }
    }
    finally {
        (0,external_node_fs_namespaceObject.rmSync)(lock, { recursive: true, force: true });
    }
}
function lineOf(record) {
    const head = { version: log_VERSION, time: new Date().toISOString() };
    const line = JSON.stringify({ ...head, ...record });
    if (Buffer.byteLength(line) < MAX_LINE_BYTES)
        return line;
    const short = Object.entries(record).filter(([, value]) => JSON.stringify(value ?? null).length < 1024);
    return JSON.stringify({ ...head, ...Object.fromEntries(short.slice(0, 16)), truncated: true });
}
/** Adds one line, with the format's version and the time. It throws if the log cannot be written. */
function appendHostLog(path, record) {
    if (isFull(path))
        rotate(path);
    (0,external_node_fs_namespaceObject.appendFileSync)(path, `${lineOf(record)}\n`, { mode: 0o640 });
}
/** What each of a job's lines has. Only a job knows the name of a runner that registers just in time. */
function fieldsOfJob({ runner, owner, hook }, job = hook?.job) {
    const identity = runner && (runner.identity ?? identityOf(runner));
    return {
        ...identity,
        runnerName: job?.runner.length ? job.runner : identity?.runnerName,
        runnerDir: runner?.dir,
        worker: owner.pid,
        repository: job?.repository ?? null,
        runId: job?.runId ?? null,
    };
}
/** A full disk is no reason to refuse a job, so a failure comes back as a warning. */
function logOnHost({ type, findings, ...entry }) {
    const isError = ({ severity }) => Number(severity === 'error');
    const brief = findings
        ?.toSorted((a, b) => isError(b) - isError(a))
        .slice(0, MAX_FINDINGS)
        .map(({ id, severity, seen }) => ({ id, severity, seen: seen.slice(0, 1000) }));
    try {
        if (!(0,external_node_fs_namespaceObject.existsSync)(LOG_DIR))
            makeFolder(LOG_DIR, 0o750);
        const runner = entry.runnerDir && !entry.worker ? installedRunner(entry.runnerDir) : undefined;
        appendHostLog(LOG, { type, ...(runner && identityOf(runner)), ...entry, findings: brief });
        return [];
    }
    catch (error) {
        return [warning('host-log-failed', messageOf(error))];
    }
}

;// CONCATENATED MODULE: ./.build/host/records.js
// Reads the jobs' state records. Only a supervisor writes them.





/** The last supervisor to end removes the folder, which can happen between any two looks at it. */
function jobIds() {
    return (tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(STATE_ROOT), 'ENOENT') ?? []).filter((name) => /^\d+-\d+$/.test(name));
}
/** Undefined when there is none. One that cannot be read is an error that names the file. */
function readRecord(id) {
    const path = pathsOf(id).record;
    try {
        const record = JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8'));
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
    return [flock, '-n', lock, find, sudoers, ...isGone, ...((0,external_node_fs_namespaceObject.existsSync)(cgroup) ? isEmpty : []), '-delete'];
}

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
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
function isAddress(host) {
    return host.includes(':') ? (0,external_node_net_namespaceObject.isIPv6)(host) : (0,external_node_net_namespaceObject.isIPv4)(host);
}
function isMetadata(address) {
    return inMetadata(targetOf(address));
}
function isLoopback(address) {
    return targetOf(address).range() === 'loopback';
}
/** One spelling for each address: compressed, without a zone, and IPv4 where it is mapped. */
function canonicalAddress(address) {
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
    const kind = isAddress(host) ? 'network' : 'name';
    return covers(endpoint, { kind, host, protocol, ports: [port, port] });
}
/** The entry as a user would write it. Parsing the result gives the entry back. */
function formatEndpoint({ kind, host, protocol, ports: [from, to] }) {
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

;// CONCATENATED MODULE: ./.build/protocol/limits.js
// Any step of the job can write to the control socket, so a request can only take away.


// From loosest to strictest.
const POLICIES = ['off', 'audit', 'block'];
const LOCKDOWNS = ['none', 'sudo', 'sudo-and-containers'];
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
const NONE = [];
const ignoredBy = ({ ignored, stop }) => ignored ?? stop?.ignored ?? NONE;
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

;// CONCATENATED MODULE: ./.build/root/job.js
// A job as root holds it, and what its measures are built from.






/** The record of a job for which nothing has been ordered or done. */
function blankRecord(owner) {
    const order = { owner, scope: 'job', hosted: false, platform: [], proxies: [], limits: NO_LIMITS };
    const supervisor = { pid: 0, started: 0 };
    return { ...order, supervisor, uid: -1, endLeftovers: false, filtering: false, sockets: [] };
}
/** A job's record, and what its measures share. */
class Job {
    record;
    resumed;
    id;
    paths;
    state = 'unordered';
    /** Whether the running step has called the supervisor. jobguard's own steps try sudo on purpose. */
    inOwnStep = true;
    /** Why the job has no cgroup. */
    cgroupFault;
    /** The runner's next job, when its hook does this job's clean-up. */
    successor;
    /** Ends the measures' repeated work. */
    released = new AbortController();
    /** The one delegate of the job's start, or of its end. */
    hired;
    /** `resumed` says that an earlier supervisor of this job has ended. */
    constructor(record, resumed = false) {
        this.record = record;
        this.resumed = resumed;
        this.id = idOf(record.owner);
        this.paths = pathsOf(this.id);
    }
    /** Before a change to the machine. If the record cannot be written, the change is not made. */
    save(change) {
        writeWhole(this.paths.record, JSON.stringify({ ...this.record, ...change }), 0o644);
        Object.assign(this.record, change);
    }
    /** For what has happened already, and must not wait for free disk. */
    trySave(change) {
        Object.assign(this.record, change);
        void tolerate("save the job's record", this.save.bind(this, {}));
    }
    /** Until the job's release begins. */
    repeat(what, ms, work) {
        repeat(what, ms, this.released.signal, work);
    }
    delegate({ account }) {
        return (this.hired ??= startDelegate(account));
    }
    async dismissDelegate() {
        await this.hired?.stop();
        this.hired = undefined;
    }
}
/** One thing that root does for a job. Each call must work in a process that has only the job's record. */
class Measure {
    job;
    constructor(job) {
        this.job = job;
    }
}
// Work that runs beside or after other work.
/** Gives a function that runs pieces of work one at a time, in order. */
function takingTurns() {
    let last = Promise.resolve();
    return (work) => {
        const result = last.then(work);
        last = result.catch(() => undefined);
        return result;
    };
}
/** The last cause for each kind of work that failed. The job's report and the host's log name them. */
const setbacks = new Map();
/** For work that no caller waits on, or that the job can do without. `excuse` is an errno, or a signal of its end. */
async function tolerate(what, work, excuse) {
    try {
        await work();
        return true;
    }
    catch (error) {
        if (!(typeof excuse === 'string' ? codeOf(error) === excuse : excuse?.aborted))
            setbacks.set(what, warning('supervisor-degraded', `Root could not ${what}: ${messageOf(error)}.`));
        return false;
    }
}
/** Waking up costs more than most polls do, so pauses of a beat or more end together. */
const BEAT_MS = 50;
const pause = (ms = BEAT_MS) => (0,promises_namespaceObject.setTimeout)(ms < BEAT_MS ? ms : ms + 1 - (performance.now() % BEAT_MS));
/** Repeats `work` with a pause of that many milliseconds between runs, until `signal` aborts. */
function repeat(what, ms, signal, work) {
    void pause(typeof ms === 'number' ? ms : ms()).then(async () => {
        if (signal.aborted)
            return;
        // What fails because its subject is being taken down is no setback.
        await tolerate(what, work, signal);
        repeat(what, ms, signal, work);
    });
}

;// CONCATENATED MODULE: ./.build/root/measures/cgroup.js
// The version 2 cgroup hierarchy, and the job's place in it.










const NFT_ROOT = '/sys/fs/cgroup';
const EMPTY_WITHIN_MS = 5000;
/** nft has no escape for a quote, and reads systemd's backslashes as they are. */
const NAMEABLE = /^[\w.@:+\\/-]+$/;
function matchOf(folder) {
    const level = (0,external_node_path_namespaceObject.relative)(cgroupMount() ?? '', folder).match(/[^/]+/g)?.length ?? 0;
    return { level, path: (0,external_node_path_namespaceObject.relative)(NFT_ROOT, folder) };
}
function moveTo(folder, pid) {
    tryTo(external_node_fs_namespaceObject.writeFileSync.bind(null, `${folder}/cgroup.procs`, String(pid)), 'ESRCH');
}
function pidsIn(folder) {
    const pids = external_node_fs_namespaceObject.readFileSync(`${folder}/cgroup.procs`, 'utf8').split('\n').map(Number);
    // A process outside this PID namespace shows as 0, and a signal to 0 would hit our own group.
    return pids.filter((pid) => pid > 0);
}
/** Deepest first. */
function foldersOf(folder) {
    const children = external_node_fs_namespaceObject.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return [...children.flatMap(({ name }) => foldersOf((0,external_node_path_namespaceObject.join)(folder, name))), folder];
}
function membersOf(folder) {
    return foldersOf(folder).flatMap(pidsIn);
}
async function retried(work) {
    const deadline = performance.now() + EMPTY_WITHIN_MS;
    for (;;) {
        try {
            work();
            return;
        }
        catch (error) {
            if (performance.now() > deadline)
                throw error;
            await pause(1);
        }
    }
}
function killMembers(folder) {
    return retried(() => {
        if (!external_node_fs_namespaceObject.existsSync(folder) || external_node_fs_namespaceObject.readFileSync(`${folder}/cgroup.events`, 'utf8').includes('populated 0'))
            return;
        // The kernel's own kill cannot be outrun by forking.
        if (external_node_fs_namespaceObject.existsSync(`${folder}/cgroup.kill`))
            external_node_fs_namespaceObject.writeFileSync(`${folder}/cgroup.kill`, '1');
        else
            for (const pid of membersOf(folder))
                sendSignal(pid, 'SIGKILL');
        throw new Error(`processes in ${folder} do not end`);
    });
}
/** Moves its members to one of `homes`, tried in turn, since a service's cgroup goes with the service. */
function dissolve(folder, homes) {
    let tries = 0;
    return retried(() => {
        if (!external_node_fs_namespaceObject.existsSync(folder))
            return;
        const home = homes[tries++ % homes.length] ?? '';
        for (const pid of membersOf(folder))
            moveTo(home, pid);
        for (const each of foldersOf(folder))
            external_node_fs_namespaceObject.rmdirSync(each);
    });
}
// The runner's processes share one user and one cgroup. A cgroup of the job's own is what tells them apart.
/** Each takes in one generation. The timer goes on from there. */
const MOST_ROUNDS = 20;
/** The supervisor's own, where the limits of the runner's service do not reach, nor a job that may write its cgroup. */
const supervisorFolder = (mount, id) => (0,external_node_path_namespaceObject.join)(mount, `${CGROUP_PREFIX}${id}-supervisor`);
const isListener = (pid) => !!executableOf(pid)?.endsWith('/Runner.Listener');
/** Below the worker's own cgroup, so that its limits still hold, unless the job could move itself back there. */
async function plan({ id, record }, mount, path) {
    const { owner, uid } = record;
    const origin = (0,external_node_path_namespaceObject.join)(mount, path);
    let parent = mount;
    for (const part of path.split('/').filter(Boolean)) {
        if (!NAMEABLE.test(part) || !onlyRootWrites(external_node_fs_namespaceObject.statSync((0,external_node_path_namespaceObject.join)(parent, part, 'cgroup.procs'))))
            break;
        parent = (0,external_node_path_namespaceObject.join)(parent, part);
    }
    const own = ancestorsOf(owner.pid).map(({ pid }) => pid);
    // A step can start the listener's program too, but only after its worker.
    const isOtherRunner = (pid) => !own.includes(pid) &&
        ownerOf(pid) === uid &&
        isListener(pid) &&
        idOfProcess(pid).started < owner.started;
    const shared = pidsIn(origin).some(isOtherRunner);
    const isService = owner.runnerDir !== undefined && uid !== 0 && NAMEABLE.test(path) && !shared;
    const serviceUids = isService ? await uidsOf(uid) : undefined;
    return { job: (0,external_node_path_namespaceObject.join)(parent, CGROUP_PREFIX + id), origin, serviceUids };
}
/** Without a record, the link in the job's folder still leads there. */
function folderOf({ record, paths }) {
    return record.cgroup?.job ?? (external_node_fs_namespaceObject.existsSync(paths.cgroup) ? external_node_fs_namespaceObject.readlinkSync(paths.cgroup) : undefined);
}
const ownProcesses = () => [process.pid, ...descendantsOf(process.pid).map(({ pid }) => pid)];
function processesOf(job) {
    const folder = folderOf(job);
    if (folder)
        return membersOf(folder);
    const own = ownProcesses();
    return descendantsOf(job.record.owner.pid).flatMap(({ pid }) => (own.includes(pid) ? [] : pid));
}
/** Resolves once the kernel says that the job has no process left, where its limits promise that. */
async function endProcesses(job) {
    const folder = folderOf(job);
    if (folder && job.record.endLeftovers)
        await killMembers(folder);
}
/** A service such as sshd can start the user's programs elsewhere. None may see sudo come back. */
async function endStrays({ record: { owner, uid, cgroup } }) {
    const isStray = ({ pid, started }) => started >= owner.started &&
        ownerOf(pid) === uid &&
        !!cgroup &&
        (0,external_node_path_namespaceObject.join)(cgroupMount() ?? '', cgroupOf(pid) ?? '') !== cgroup.origin &&
        !jobAround(pid);
    while (allProcesses().filter((one) => isStray(one) && sendSignal(one.pid, 'SIGKILL')).length)
        await pause(5);
}
// What the job started before it had a cgroup, or has the listener start for it, is still in the runner's cgroup.
const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;
/**
 * Gives a function that moves those processes to the job's cgroup, and says whether it found any. A runner that was
 * started by hand shares its cgroup with a login, whose processes have a shell for a parent.
 */
function adopter(owner, { job, origin, serviceUids }) {
    // The listener and its wrapper, and whatever takes in orphans.
    const isParent = ({ pid, name }, index) => (index < 2 && isAmong(serviceUids, ownerOf(pid))) || ADOPTS_ORPHANS.test(name);
    const above = ancestorsOf(owner.pid).filter(isParent);
    const parents = serviceUids ? [1, ...above.map(({ pid }) => pid)] : [];
    const isJobs = ({ pid, parent, started, name }) => {
        // Root's sweep goes on deleting after the job, and has nothing of the job's in it.
        if (started < owner.started || (name === SWEEP_TITLE && ownerOf(pid) === 0))
            return false;
        if (cgroupOf(parent) === cgroupOf(owner.pid))
            return true;
        return parents.includes(parent) && isAmong(serviceUids, ownerOf(pid)) && !isListener(pid);
    };
    let passedOver = new Set();
    return () => {
        const pids = tryTo(() => pidsIn(origin), 'ENOENT') ?? [];
        const fresh = pids.flatMap((pid) => (passedOver.has(pid) ? [] : (processInfo(pid) ?? [])));
        // After the worker's end, what appears there is the runner's next job.
        if (fresh.length > 0 && !isAlive(owner))
            return false;
        const found = fresh.filter(isJobs);
        for (const { pid } of found)
            moveTo(job, pid);
        // A child is looked at again once its parent has moved.
        passedOver = new Set(found.length > 0 ? [] : pids);
        return found.length > 0;
    };
}
class Cgroup extends Measure {
    failsAs = 'egress-scope-unavailable';
    entered = false;
    async tighten() {
        const { job } = this;
        if (this.entered || job.cgroupFault)
            return;
        try {
            await this.enter();
        }
        catch (error) {
            // As in a pod, where the hierarchy is read-only.
            job.cgroupFault = messageOf(error);
            await this.release();
            job.save({ cgroup: undefined });
        }
    }
    async release() {
        const [mount, folder] = [cgroupMount(), folderOf(this.job)];
        if (!mount)
            return;
        const origin = this.job.record.cgroup?.origin ?? (0,external_node_path_namespaceObject.dirname)(folder ?? mount);
        if (folder)
            await dissolve(folder, [origin, origin, (0,external_node_path_namespaceObject.dirname)(folder), mount]);
        await dissolve(supervisorFolder(mount, this.job.id), [mount, origin]);
        external_node_fs_namespaceObject.rmSync(this.job.paths.cgroup, { force: true });
    }
    async enter() {
        const { job } = this;
        const { owner } = job.record;
        const [mount, path] = [cgroupMount(), cgroupOf(owner.pid)];
        if (!mount || !path)
            throw new Error('cgroup v2 is not mounted');
        const cgroup = job.record.cgroup ?? (await plan(job, mount, path));
        const own = supervisorFolder(mount, job.id);
        // The link is made last, so a restart that finds it has nothing to enter.
        if (!external_node_fs_namespaceObject.existsSync(job.paths.cgroup)) {
            job.save({ cgroup });
            for (const folder of [cgroup.job, own])
                external_node_fs_namespaceObject.mkdirSync(folder, { recursive: true });
            for (const pid of ownProcesses())
                moveTo(own, pid);
            moveTo(cgroup.job, owner.pid);
            external_node_fs_namespaceObject.symlinkSync(cgroup.job, job.paths.cgroup);
        }
        const adopt = adopter(owner, cgroup);
        for (let round = 0; round < MOST_ROUNDS && adopt(); round++)
            ;
        this.entered = true;
        job.repeat("take in the job's processes", BEAT_MS, adopt);
    }
}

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

;// CONCATENATED MODULE: ./.build/root/measures/firewall/nft-syntax.js
// Pieces of nft's language, as version 1.0.2 and later read it.

const ip = (family) => (family === 4 ? 'ip' : 'ip6');
const list = (items) => `{ ${[...new Set(items)].join(', ')} }`;
function block(head, lines) {
    return [`${head} {`, ...lines.flatMap((line) => (line ? `  ${line}` : [])), '}'];
}
const each = (rule) => [rule(4), rule(6)].flat();
const span = ([from, to]) => (from === to ? `${from}` : `${from}-${to}`);
const inCgroup = ({ level, path }) => level ? `socket cgroupv2 level ${level} "${path}" ` : '';
function grouped(pairs) {
    const groups = new Map();
    for (const [key] of pairs)
        groups.set(key, []);
    for (const [key, value] of pairs)
        groups.get(key)?.push(value);
    return [...groups];
}
function additions(table, elements) {
    return grouped(elements)
        .map(([set, all]) => `add element inet ${table} ${set} ${list(all)}\n`)
        .join('');
}
/** Removes the table, whether or not it is there. */
function removal(table) {
    return `add table inet ${table}\ndelete table inet ${table}\n`;
}
function toAny(addresses, rest) {
    return each((family) => {
        const own = addresses.filter((address) => familyOf(address) === family);
        return own.length > 0 ? `${ip(family)} daddr ${list(own)} ${rest}` : [];
    });
}
/** nft needs a key that comes from the packet. This one is the same for all. */
const KEY = 'meta mark & 0';
/** A total is a set of one element: to list a named counter, nft first reads every rule on the machine. */
const addTo = (total) => `update @${total} { ${KEY} }`;

;// CONCATENATED MODULE: ./.build/root/measures/containers.js
// The job's `container:` and `services:`, which the runner gives its label.








// No signal reaches a container, so it would go on once the filter has lifted. This measure is released before that.
const LARGEST_REGISTRATION = 65_536;
/** Docker refuses to remove a container that it is removing, and a stop begins before the release. */
const inTurn = takingTurns();
/** Read once, before any step runs, since a step could copy another runner's registration. */
async function findLabel(job) {
    const { owner, uid, dockerLabel } = job.record;
    if (dockerLabel !== undefined || job.state !== 'starting' || job.resumed)
        return dockerLabel;
    if (!owner.runnerDir || !(0,external_node_fs_namespaceObject.existsSync)(DOCKER_SOCKET))
        return undefined;
    const args = [`--bytes=${LARGEST_REGISTRATION}`, `${owner.runnerDir}/.runner`];
    const { code, stdout } = await runProgram('head', args, { uid, gid: groupOf(owner.pid), timeoutMs: 2000 });
    // The runner itself starts no container without that file.
    if (code === 0)
        job.save({ dockerLabel: labelOf(stdout) });
    return job.record.dockerLabel;
}
/** Those that the steps started go only with a stopped job: one that passes may mean to leave them. */
async function endJobContainers({ record }) {
    const { owner, dockerLabel, stopped, scope, runner } = record;
    const { runnerDir } = owner;
    if (!dockerLabel || !runnerDir)
        return;
    const workFolder = runner?.workFolder ?? `${runnerDir}/_work`;
    const choose = (query) => askReader('containersOfJob', { ...query, stopped: stopped && { scope, workFolder } });
    const left = await inTurn(() => endContainers({ ...owner, runnerDir }, dockerLabel, choose));
    if (left.length > 0)
        throw new Error(`Docker did not remove ${left.join(', ')}`);
}
const containers = (job) => ({
    failsAs: 'egress-unavailable',
    tighten: () => findLabel(job).then(() => undefined),
    release: () => endJobContainers(job),
});
// The runner puts them on a Docker network of their own. In job scope, the rules know that network by its bridge.
/** Docker makes a bridge a moment before it lists the network. */
const UNLISTED_MS = 3000;
const DOCKER_BRIDGE = /^br-[0-9a-f]{12}$/;
function bridges() {
    return (readProc('self', 'net/dev') ?? '').match(/(?<=^\s*)br-[\w.-]*(?=:)/gm) ?? [];
}
/** An admin's `br-lan` is a way off the machine. */
function uplinkBridges() {
    return bridges().filter((name) => !DOCKER_BRIDGE.test(name));
}
async function bridgesOfDocker(...filter) {
    const args = [...DOCKER_FLAGS, 'network', 'ls', '--quiet', ...filter];
    const ids = await mustRun('docker', args, { timeoutMs: 10_000 });
    return ids.split('\n').map((id) => `br-${id}`);
}
class Networks {
    table;
    label;
    sets = [];
    /** In `block`, the rules hold back new connections from a bridge until it is sorted. Then it is never due again. */
    seen = new Map();
    loaded = '';
    constructor(table, label) {
        this.table = table;
        this.label = label;
    }
    /** They join the transaction that loads the table, so that no bridge is ever unknown to it. */
    elements() {
        return additions(this.table, this.sets);
    }
    /** Finds out whose the new bridges are. One that Docker does not account for stays closed, and is asked for again. */
    async sort() {
        const { sets, seen } = this;
        const now = performance.now();
        const fresh = bridges().filter((name) => now >= (seen.get(name)?.dueAt ?? 0));
        let [all, labelled, fault] = [[], []];
        try {
            // The whole list comes first, so that a network that it has cannot be too new for the second.
            if (fresh.some((name) => DOCKER_BRIDGE.test(name)))
                [all, labelled] = [await bridgesOfDocker(), await bridgesOfDocker('--filter', `label=${this.label}`)];
        }
        catch (error) {
            fault = messageOf(error);
        }
        for (const name of fresh) {
            const since = seen.get(name)?.since ?? now;
            const cause = fault ?? (now - since > UNLISTED_MS ? 'it lists no such network' : undefined);
            if (labelled.includes(name))
                sets.push(['own_bridges', `"${name}"`]);
            if (!DOCKER_BRIDGE.test(name) || all.includes(name)) {
                seen.set(name, { since, dueAt: Infinity });
                sets.push(['sorted_bridges', `"${name}"`]);
            }
            else
                seen.set(name, { since, dueAt: cause ? now + UNLISTED_MS : now, cause });
        }
    }
    get findings() {
        return [...this.seen].flatMap(([name, { cause }]) => cause ? warning('egress-bridge-unknown', `Docker did not say whose ${name} is: ${cause}.`) : []);
    }
    async update(load) {
        await this.sort();
        const elements = this.elements();
        if (elements !== this.loaded)
            await load(elements);
        this.loaded = elements;
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/drift.js
// On an installed runner: what a job has changed where it could leave code for later jobs.








async function recordNodes(job, runner) {
    const nodes = await job.delegate(runner).ask('printNodes', runner);
    if (!nodes)
        return;
    // On a full disk the old prints would make a self-update look like this job's doing.
    (0,external_node_fs_namespaceObject.rmSync)(filesOf(runner.id).nodes, { force: true });
    writeStored(filesOf(runner.id).nodes, { nodes }, 0o644);
}
/** For the moment at which the job's processes have ended. Only its own supervisor is there in time. */
async function guardNodes(job) {
    const { runner, hook, owner, supervisor } = job.record;
    if (!runner || !hook || supervisor.pid !== process.pid)
        return;
    const changed = await job.delegate(runner).ask('changedNodes', { runner, until: Date.now() });
    if (changed.length === 0)
        return;
    try {
        if (hook.enforce)
            await job.delegate(runner).ask('replaceNodes', runner);
    }
    finally {
        // A job that has begun meanwhile may be past its hook.
        const next = hook.enforce && nextWorker(owner);
        if (next)
            sendSignal(next.pid, 'SIGTERM');
        markAsChanged(runner, changed);
    }
}
/** The job's user only looks, and the reader compares. A snapshot that equals its baseline needs no reader. */
async function findDrift(runner, { snapshot, nodes }, job) {
    const [baseline, now] = [requireBaseline(runner), withSpools(runner, snapshot)];
    const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
    if (nodes.length === 0 && same(baseline, { version: 1, ...now }))
        return [];
    const comparison = { runnerDir: runner.dir, baseline, now, blame: blameOf(runner), job, nodes };
    const { findings, changedIn } = await askReader('drift', comparison);
    // An admin may have accepted the changes meanwhile.
    const isNew = !same(changedIn, baseline.changedIn) && same(baseline, readBaseline(runner));
    const named = { ...baseline, changedIn };
    if (isNew)
        await tolerate('name the job in the baseline', writeBaseline.bind(null, runner, named));
    return findings;
}
/** For the job's own last step. No job is blamed and nothing is stored, so a step that lies misleads only itself. */
function driftSoFar({ record: { runner, hook } }, seen) {
    if (!runner || !hook)
        throw refusal('The hook has not admitted this job.');
    return findDrift(runner, seen);
}
class Drift extends Measure {
    failsAs = 'host-unverified';
    checked = false;
    /** As the job found it. It can hold secrets, so it is not in the record. */
    envFile;
    async tighten() {
        const { runner, hook } = this.job.record;
        if (!runner || !hook || this.checked || this.job.resumed)
            return [];
        this.checked = true;
        const readEnv = () => this.job.delegate(runner).ask('readEnv', runner);
        const [findings, faults] = await Promise.all([
            this.look(runner, ''),
            failureOf(() => recordNodes(this.job, runner)),
            tolerate('read `.env`', async () => (this.envFile = await readEnv())),
        ]);
        return [...findings, ...faults.map((fault) => ({ ...fault, severity: 'warning' }))];
    }
    async release(result) {
        const { runner, hook } = this.job.record;
        if (!runner || !hook || !installedRunner(runner.dir))
            return;
        const findings = await this.look(runner, `run ${hook.job.runId} of ${hook.job.repository}`);
        // Without drift, an admin has accepted any change.
        const text = findings.length > 0 ? (this.envFile ?? undefined) : undefined;
        result.findings.push(...findings, ...(await failureOf(() => this.keepHook(runner, text))));
    }
    look(runner, job) {
        const seen = this.job.delegate(runner).ask('snapshot', runner);
        return seen.then((snapshot) => findDrift(runner, { snapshot, nodes: [] }, job)).catch(factsOf);
    }
    /** A changed `.env` can keep the hook from running after the next restart, and nothing would report the drift. */
    async keepHook(runner, text) {
        removeDrafts(filesOf(runner.id).baseline);
        if (await this.job.delegate(runner).ask('keepHook', { runner, text }))
            markAsChanged(runner, [`${runner.dir}/.env`]);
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

;// CONCATENATED MODULE: ./.build/root/stop.js
// `fail-on-blocked: stop`. As a refusal does, it signals the worker; here the running step cannot be trusted to wait.





const POLL_MS = 20;
/** A step can leave a SIGINT pending itself, so that sign of the worker's answer counts only after this long. */
const GRACE_MS = 1000;
const ANSWER_MS = 10_000;
/** As long as the worker gives itself to send its log. */
const EXIT_MS = 30_000;
/** Opens that descriptor of a step's process, if it leads to the step's log. */
function openLog(worker, uid, pid, descriptor) {
    // Between fork and exec, a step still has the worker's own output.
    const own = [1, 2].map((each) => readProcLink(worker, `fd/${each}`));
    const pipe = readProcLink(pid, `fd/${descriptor}`) ?? '';
    if (own.includes(pipe) || !descriptorsOf(worker).includes(pipe))
        return undefined;
    return openPipe(pid, descriptor, uid);
}
/** Writes to the log of the running step. False between steps, and for a step that has closed or filled its pipes. */
function tellStep(worker, uid, line) {
    return descendantsOf(worker).some(({ pid }) => [1, 2].some((each) => say(openLog(worker, uid, pid, each), line)));
}
function isInterrupted(pid) {
    return /^ShdPnd:\s+\w*[2367abef]$/m.test(readProc(pid, 'status') ?? '');
}
/** The steps are frozen before this returns its promise. */
async function stopJob(job, call) {
    const { owner, uid } = job.record;
    const signalSteps = (name) => processesOf(job).filter((pid) => pid !== owner.pid && sendSignal(pid, name));
    const reason = `jobguard stopped this job at a blocked call to ${call.replace(/[^\w.:*() [\]-]/g, '?')} [egress-blocked]. If the job needs it, add it to allowed-endpoints. To keep it closed and go on, add it to ignore-blocked.`;
    sendSignal(owner.pid, 'SIGSTOP');
    signalSteps('SIGSTOP');
    const inLog = tellStep(owner.pid, uid, `\n::error title=jobguard%3A egress-blocked::${reason}\n`);
    // The listener makes an annotation of this, but only for a worker that was killed.
    const withListener = say(openPipe(owner.pid, 2, uid), `${reason}\n`);
    sendSignal(owner.pid, withListener && !inLog ? 'SIGKILL' : 'SIGTERM');
    sendSignal(owner.pid, 'SIGCONT');
    job.trySave({ stopped: true });
    void tolerate("end the job's containers", () => endJobContainers(job));
    // The worker acts some time later, by interrupting the step. If the step ended first, the next one would start.
    const began = performance.now();
    let answered = false;
    while (isAlive(owner)) {
        const waited = performance.now() - began;
        const interrupted = signalSteps(answered ? 'SIGKILL' : 'SIGSTOP').some(isInterrupted);
        answered ||= interrupted && waited > GRACE_MS;
        if (waited > (answered ? EXIT_MS : ANSWER_MS))
            sendSignal(owner.pid, 'SIGKILL');
        await pause(POLL_MS);
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/connections.js
// Sockets and the processes behind them, as /proc shows them.









const LISTEN = '0A';
function addressOf(hex) {
    const bytes = Buffer.from(hex, 'hex');
    if ((0,external_node_os_namespaceObject.endianness)() === 'LE')
        bytes.swap32();
    return canonicalAddress(ipaddr.fromByteArray([...bytes]).toString());
}
/** A busy job's table has megabytes, so it is not held whole. The kernel gives whole rows at each read. */
function rowsWith(mark, table) {
    const rows = [];
    const piece = Buffer.allocUnsafe(1 << 16);
    const read = (descriptor) => {
        for (let length; (length = (0,external_node_fs_namespaceObject.readSync)(descriptor, piece)) > 0;)
            for (const row of piece.toString('latin1', 0, length).split('\n'))
                if (row.includes(mark))
                    rows.push(row);
    };
    // It fails if the process has ended, or the machine has no IPv6.
    tryTo(withOpenFile.bind(null, table, external_node_fs_namespaceObject.constants.O_RDONLY, read));
    return rows;
}
/** The sockets of the network namespace that `pid` is in. */
function socketsOf(pid, protocol, localPort) {
    const mark = localPort === undefined ? ':' : `:${localPort.toString(16).toUpperCase().padStart(4, '0')} `;
    return [protocol, `${protocol}6`]
        .flatMap((file) => rowsWith(mark, `/proc/${pid}/net/${file}`))
        .map((line) => {
        const fields = line.trim().split(/[\s:]+/);
        const [, local = '', from = '', remote = '', to = '', state = '', ...rest] = fields;
        const ports = { localPort: parseInt(from, 16), remotePort: parseInt(to, 16) };
        return { local, remote, ...ports, state, uid: Number(rest[5]), inode: rest[7] ?? '' };
    })
        .filter((entry) => localPort === undefined || entry.localPort === localPort);
}
const inodesOf = (pid) => descriptorsOf(pid).flatMap((link) => /^socket:\[(\d+)\]$/.exec(link)?.[1] ?? []);
/** Newest first, since a caller has usually just started. */
const processesByAge = () => allProcesses().sort((a, b) => b.started - a.started);
/** Connections that outlast the start of the filter: those of the runner's service and, in machine scope, those that came in. */
function flowsToKeep({ owner, scope, uid, cgroup }) {
    // A hosted machine's agent starts root programs beside the listener. What the job started has left that cgroup by now.
    const service = cgroup?.origin.endsWith('.service') ? pidsIn(cgroup.origin) : [];
    const beside = service.filter((pid) => ownerOf(pid) !== uid);
    const above = ancestorsOf(owner.pid).map(({ pid }) => pid);
    const runner = new Set([owner.pid, ...above, ...beside].flatMap(inodesOf));
    const sockets = socketsOf('self', 'tcp');
    // A job could listen on the port of its own outgoing connection, and so pass it off as one that came in.
    const servers = sockets.filter((socket) => socket.state === LISTEN && (socket.uid !== uid || uid === 0));
    const served = new Set(scope === 'machine' ? servers.map(({ localPort }) => localPort) : []);
    return sockets
        .filter(({ state, inode, localPort }) => state !== LISTEN && (runner.has(inode) || served.has(localPort)))
        .map(({ localPort, remote, remotePort }) => ({ localPort, remote: addressOf(remote), remotePort }))
        .filter(({ remote }) => !isLoopback(remote));
}
function isCalling(uid) {
    const sockets = [...socketsOf('self', 'udp'), ...socketsOf('self', 'tcp')];
    return sockets.some((socket) => socket.uid === uid && socket.remotePort !== 0);
}
/** The process that serves DNS on this machine, if it can be seen. */
function localNameserver(address) {
    const isBound = ({ local }) => /^0+$/.test(local) || addressOf(local) === address;
    const inodes = socketsOf('self', 'udp', 53).flatMap((socket) => (isBound(socket) ? socket.inode : []));
    return processesByAge().find(({ pid }) => inodesOf(pid).some((inode) => inodes.includes(inode)))?.pid;
}
/** Who holds the client's end. */
function connections_holderOf({ protocol, address, port }) {
    const inodesByNamespace = new Map();
    return processesByAge().find(({ pid }) => {
        const namespace = readProcLink(pid, 'ns/net');
        const inodes = inodesByNamespace.get(namespace) ??
            socketsOf(pid, protocol, port)
                .filter(({ local, remote }) => /^0+$/.test(local) || [local, remote].map(addressOf).includes(address))
                .map(({ inode }) => inode);
        inodesByNamespace.set(namespace, inodes);
        return inodes.length > 0 && inodesOf(pid).some((inode) => inodes.includes(inode));
    });
}
// Who is behind a blocked call. Arguments are never read, since they may hold secrets.
const VARIABLES = 'GITHUB_ACTION|GITHUB_WORKSPACE|npm_package_name|npm_package_version|CARGO_PKG_NAME';
const LONGEST = 200;
/** Through grep, so that root holds none of the job's secrets, and a process that stalls its own memory stalls only grep. */
async function variablesOf(pid) {
    // A counted repeat in the pattern would cost grep 20 ms.
    const pattern = `^(${VARIABLES})=.`;
    const args = ['-azE', '-m', '16', pattern, `/proc/${pid}/environ`];
    const { stdout } = await runProgram('grep', args, { timeoutMs: 200 });
    const pairs = stdout.split('\0').map((pair) => pair.split(/=(.*)/s, 2));
    return Object.fromEntries(pairs.filter(([, value = '']) => value.length <= LONGEST));
}
async function callerOf(peer, worker) {
    const found = connections_holderOf(peer);
    if (!found)
        return null;
    const { pid, name } = found;
    const [root, cwd] = ['root', 'cwd'].map((link) => readProcLink(pid, link));
    const executable = executableOf(pid);
    // A caller can change its own variables, but not those that the worker gave the step.
    const top = [found, ...ancestorsOf(pid)].find(({ parent }) => parent === worker.pid) ?? found;
    const container = containerOf(pid);
    const [own, step] = await Promise.all([variablesOf(pid), variablesOf(top.pid)]);
    return { name, executable, root, cwd, container, own, step };
}

;// CONCATENATED MODULE: ./.build/root/requests.js
// All that root can be asked: by whom, when, and with what. What is not in this table is refused, whoever sends it.





function where(isValid, read = (value) => value) {
    return (value, name) => {
        if (!isValid(value))
            throw refusal(`The request is refused: its ${name} is not valid.`);
        return read(value, name);
    };
}
const nothing = () => null;
const oneOf = (...known) => where((value) => known.includes(value));
const flag = oneOf(true, false);
const whole = (least = 0, most = Infinity) => where((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
const requests_text = (form = /^/) => where((value) => typeof value === 'string' && value.length <= 4096 && form.test(value));
const anyText = where((value) => typeof value === 'string');
/** For what a job chooses and root must not lose, as it would by refusing the batch that holds it. */
const clipped = (value, name) => anyText(value, name).slice(0, 300);
const requests_list = (most, read) => where((value) => Array.isArray(value) && value.length <= most, (value, name) => value.map((item) => read(item, name)));
const optional = (read, absent) => (value, name) => value === undefined ? absent : read(value, name);
const isObject = (value) => typeof value === 'object' && value !== null;
/** Does not compile while a field of `T` lacks its reader. */
const shape = (readers) => where(isObject, (value) => {
    const fields = {};
    for (const key in readers) {
        const field = readers[key](value[key], key);
        if (field !== undefined)
            fields[key] = field;
    }
    return fields;
});
const path = requests_text(/^\/[^\0]*$/);
const port = whole(1, 65535);
const ids = { pid: whole(1), started: whole() };
const processId = shape(ids);
const range = (read) => where((value) => Array.isArray(value) && value[0] <= value[1], requests_list(2, read));
const endpoint = (kind, host) => shape({
    kind: oneOf(kind),
    host,
    protocol: oneOf('tcp', 'udp'),
    ports: range(port),
    publicOnly: optional(oneOf(true)),
});
const requests_name = endpoint('name', requests_text(/^[a-z0-9_.*-]{1,253}$/));
const isCidr = (host) => typeof host === 'string' && ipaddr.isValidCIDR(host);
const network = endpoint('network', where(isCidr, requests_text(/^[0-9a-f:.]+\/\d+$/)));
// Fitting one list under another can split its entries.
const endpoints = requests_list(2 * MAX_ENDPOINTS, (value, key) => (value?.kind === 'name' ? requests_name : network)(value, key));
const limits = shape({
    enforce: optional(flag, false),
    policy: oneOf(...POLICIES),
    endpoints,
    lockdown: oneOf(...LOCKDOWNS),
    endLogins: optional(oneOf(true)),
    stop: optional(shape({ ignored: endpoints })),
    ignored: optional(endpoints),
    actions: optional(requests_list(MAX_ACTIONS, path), []),
});
const requests_plan = shape({
    scopes: requests_list(WIPE_SCOPES.length, oneOf(...WIPE_SCOPES)),
    keep: requests_list(200, requests_text()),
    dryRun: flag,
});
const order = {
    owner: shape({ ...ids, runnerDir: optional(path) }),
    scope: oneOf('machine', 'job'),
    hosted: flag,
    platform: endpoints,
    proxies: requests_list(16, shape({ host: requests_text(/^[a-z0-9_.:-]+$/), port })),
    limits,
    terms: optional(shape({ headSha: requests_text(/^[0-9a-f]{0,64}$/i), ignored: endpoints, stopJob: flag })),
};
const hook = shape({
    admitted: flag,
    enforce: flag,
    job: shape({
        repository: requests_text(),
        event: requests_text(),
        ref: requests_text(),
        actor: requests_text(),
        runId: requests_text(),
        runner: requests_text(),
    }),
    workspace: requests_text(),
    wipe: requests_plan,
    waysToRoot: shape({ sudo: flag, containers: flag }),
    keep: optional(shape({ repositoryId: requests_text(/^\d{1,20}$/), adds: flag })),
});
const target = shape({
    folder: path,
    names: optional(requests_list(Infinity, requests_text())),
    keep: requests_list(Infinity, requests_text(/^[^/]+(\/[^/]+){0,199}$/)),
});
const sweep = shape({
    targets: requests_list(1000, target),
    processes: requests_list(10_000, processId),
    dryRun: flag,
    background: flag,
    handBack: optional(requests_list(10_000, path)),
});
const bounds = shape({
    workFolder: requests_text(),
    toolCache: requests_text(),
    home: requests_text(),
    uid: whole(-1),
    owners: optional(requests_list(1000, range(whole()))),
});
const realPath = requests_text(/^\/$|^(\/(?!\.\.?(\/|$))[^\0/]+)+$/);
const mounts = requests_list(MAX_MOUNTS, shape({ path: realPath, kind: oneOf('layer', 'readonly') }));
const masked = shape({
    path: realPath,
    kind: oneOf('hide', 'show', 'copy'),
    text: optional(anyText),
});
const tree = shape({
    layer: requests_text(/^[\w-]{1,100}$/),
    mounts: where((value) => mounts(value, 'mounts').findLastIndex(({ path }) => path === '/') === 0, mounts),
    mask: requests_list(MAX_MASKED, masked),
    exported: requests_list(MAX_MASKED, realPath),
    exchange: realPath,
});
const sandbox = shape({
    launcher: processId,
    step: requests_text(/^[\w-]{0,100}$/),
    tree: optional(tree),
    allow: optional(endpoints),
    platform: optional(oneOf(true, false)),
});
const [mark, remark] = [optional(oneOf(true)), optional(clipped)];
const row = shape({
    host: clipped,
    protocol: oneOf('dns', 'tcp'),
    port: whole(),
    outcome: oneOf('allowed', 'blocked'),
    count: whole(),
    sent: optional(whole()),
    process: remark,
    container: remark,
    step: remark,
    package: remark,
    folder: remark,
    reason: remark,
    platform: mark,
    machine: mark,
});
const peer = shape({ protocol: oneOf('tcp', 'udp'), address: requests_text(), port });
const openings = requests_list(Infinity, shape({ set: requests_text(), address: requests_text() }));
const byPath = (read) => where(isObject, (value, name) => Object.fromEntries(Object.entries(value).map(([key, print]) => [key, read(print, name)])));
const snapshot = shape({
    files: byPath(anyText),
    afterWipe: byPath((value, name) => (value === null ? null : anyText(value, name))),
    registration: optional(anyText),
    otherRunners: requests_list(Infinity, anyText),
});
const BEFORE = ['unordered'];
const RUNNING = ['running'];
const FILTERING = ['running', 'ending'];
/** A container may be all that its step can see, so nothing that deletes or mounts is open to it. */
const REQUESTS = {
    step: { from: { sudo: BEFORE }, read: shape(order) },
    hook: { from: { sudo: BEFORE }, read: nothing },
    resume: { from: { sudo: BEFORE }, read: requests_text(/^\d+-\d+$/) },
    remove: { from: { sudo: BEFORE }, read: shape({ sweep, bounds }) },
    recover: { from: { sudo: BEFORE }, read: nothing },
    inspect: { from: { decider: BEFORE }, read: nothing },
    obey: { from: { decider: BEFORE }, read: shape({ ...order, hook }) },
    job: { from: { step: RUNNING, container: RUNNING }, read: nothing },
    report: { from: { step: RUNNING, container: RUNNING }, read: nothing },
    narrow: { from: { step: RUNNING, container: RUNNING }, read: limits },
    stopping: { from: { step: RUNNING }, read: nothing },
    drift: { from: { step: RUNNING }, read: shape({ snapshot, nodes: requests_list(100, path) }) },
    'wipe-at-end': { from: { step: RUNNING, container: RUNNING }, read: requests_plan },
    sweep: { from: { step: RUNNING, delegate: ['starting', 'ending'] }, read: sweep },
    sandbox: { from: { step: RUNNING }, read: sandbox },
    'sandbox-end': { from: { step: RUNNING }, read: processId },
    open: { from: { relay: FILTERING }, read: openings },
    caller: { from: { relay: FILTERING }, read: peer },
    record: { from: { relay: FILTERING }, read: requests_list(1000, row) },
};
/** The only way from a message to a handler. It does not compile while one of the sender's calls lacks its own. */
function gate(sender, job, handlers) {
    const entries = new Map(Object.entries(REQUESTS));
    return (call, value) => {
        const entry = entries.get(call);
        const states = entry?.from[sender];
        if (!entry || !states)
            throw refusal(`Root takes no such request from the ${sender}.`);
        if (!states.includes(job.state))
            throw refusal(`Root does not take \`${call}\` while the job is ${job.state}.`);
        return handlers[call](entry.read(value, 'argument'));
    };
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/hooks.js
// The base chains: where the kernel hands packets to the job's table, and whose packets it takes.


/** A job's zone is its relay's port, which is never so low. */
const RELAYS_ZONE = 1023;
const REPLIES = ['ct direction reply accept', 'ct state related accept'];
// An audit would cut connections without a supervisor, and the rules for anything but the job would take the runner
// offline. So both apply only while the supervisor renews a lease in the kernel, with a packet on loopback.
const LEASED = `${KEY} @lease`;
/** A hosted machine is thrown away with its job, so there a block never lapses. */
function leaseSeconds({ policy, hosted }) {
    return policy === 'audit' ? 2 : hosted ? undefined : 60;
}
/** Each set of ports, and what the names of its chains and sets end in. */
const portSetsOf = ({ ports }) => Object.entries(ports.machine ? { '': ports.job, _machine: ports.machine } : { '': ports.job });
/** Sends the job's packets to `chain`, and in machine scope everyone's but the platform's. */
function hooks_select(plan, chain) {
    const { sandboxes, service, forwarderUid, ports } = plan;
    const job = [
        sandboxes && `${inCgroup(sandboxes)}accept`,
        // Block holds the job itself for ever. An audit lets go with the lease, so that it never blocks.
        plan.job && `${plan.policy === 'audit' ? `${LEASED} ` : ''}${inCgroup(plan.job)}goto ${chain}`,
    ];
    const ofService = service && `${inCgroup(service)}meta skuid ${list(service.uids.map(span))}`;
    if (plan.scope === 'job')
        return [...job, ofService && `${LEASED} ${ofService} goto ${chain}`];
    return [
        ...job,
        forwarderUid !== undefined &&
            `meta skuid ${forwarderUid} meta l4proto { tcp, udp } th dport { 53, 853 } accept`,
        // The virtual machine's own agents report to Azure at these addresses.
        plan.hosted &&
            'meta skuid 0 ip daddr . tcp dport { 168.63.129.16 . 80, 168.63.129.16 . 32526, 169.254.169.254 . 80 } accept',
        'udp sport . udp dport { 68 . 67, 546 . 547 } accept',
        // Outside its cgroup, the job's user and the engines still count as the job.
        ports.machine && plan.uid > 0 && `${LEASED} meta skuid ${plan.uid} goto ${chain}`,
        ports.machine && `${LEASED} socket cgroupv2 level 1 @engines goto ${chain}`,
        ports.machine && `${LEASED} socket cgroupv2 level 2 @engines goto ${chain}`,
        `${LEASED} goto ${chain}${ports.machine ? '_machine' : ''}`,
    ];
}
const tcpPortsOf = ({ tls, http, dnsTcp, proxies }) => [tls, http, dnsTcp, ...proxies];
const portList = (plan, pick) => list(portSetsOf(plan).flatMap(([, ports]) => pick(ports)));
const webPortsOf = (plan) => portList(plan, ({ tls, http }) => [tls, http]);
/** Node cannot read SO_ORIGINAL_DST, so source NAT shows the relay the address that was dialled as its peer's. */
function origins(plan) {
    const redirected = `ct status dnat tcp dport ${webPortsOf(plan)}`;
    const snat = (match) => each((family) => `${match}${redirected} snat ${ip(family)} to ct original ${ip(family)} daddr`);
    return [
        ...block('chain origin_local', ['type nat hook postrouting priority -110;', ...snat('oif "lo" ')]),
        ...block('chain origin_forwarded', ['type nat hook input priority -110;', ...snat('')]),
    ];
}
/**
 * A conntrack entry outlives its socket. A question from the same port would inherit it, and so miss the redirect or go
 * to another job's relay. Each job's questions therefore have a zone, and so have the relays' own.
 */
function zones(plan) {
    const zone = (id) => `ct original zone set ${id} accept`;
    const relays = `meta skuid ${RELAY_UID} ${zone(RELAYS_ZONE)}`;
    return [
        ...portSetsOf(plan).flatMap(([suffix, ports]) => block(`chain zone${suffix}`, [zone(ports.dnsLocal)])),
        ...block('chain choose_zone', [relays, ...hooks_select(plan, 'zone')]),
        ...block('chain zone_output', [
            'type filter hook output priority -300;',
            'udp dport 53 goto choose_zone',
        ]),
    ];
}
/**
 * A socket that is bound to a network card (SO_BINDTODEVICE) sends by that card even to a local address, which is
 * where a redirect points it. Only after routing does that show.
 */
function strays(plan) {
    if (plan.policy !== 'block')
        return [];
    const count = (family, protocol) => `meta l4proto ${protocol} update @blocked${family} { ct original ${ip(family)} daddr . meta l4proto . ct original proto-dst }`;
    return [
        ...block('chain stray', [
            ...each((family) => [count(family, 'tcp'), count(family, 'udp')]),
            addTo('blocked_calls'),
            'drop',
        ]),
        ...block('chain postrouting', [
            'type filter hook postrouting priority -10;',
            `oif != "lo" ct status dnat meta l4proto { tcp, udp } th dport ${portList(plan, (own) => [...tcpPortsOf(own), own.dnsLocal])} fib daddr type local goto stray`,
        ]),
    ];
}
function baseChains(plan) {
    const { ports, service } = plan;
    const relay = `meta skuid ${RELAY_UID} accept`;
    // Without SYN, so that a step cannot open a new connection on the ports of one that has closed.
    const kept = each((family) => `tcp flags & syn == 0 tcp sport . ${ip(family)} daddr . tcp dport @kept${family} accept`);
    // Without its conntrack entry, the relay's answer to a client would go to the address that the client dialled.
    const untranslated = `tcp sport ${webPortsOf(plan)} drop`;
    const seconds = leaseSeconds(plan);
    const renew = seconds ? `update @lease { ${KEY} timeout ${seconds}s } ` : '';
    const cutsOldFlows = plan.policy === 'block' && (plan.scope === 'machine' || !!service?.level);
    const whose = plan.scope === 'job' && service ? inCgroup(service) : '';
    const oldFlows = [
        ...each((family) => `tcp dport . ${ip(family)} saddr . tcp sport @kept${family} accept`),
        // Picked up from the far end, an old outgoing connection would pass for an incoming one.
        `iif != "lo" ct state new tcp flags & syn == 0 ${whose}drop`,
    ];
    return [
        // A connection that was open before is picked up in mid-stream, and must not be redirected.
        ...block('chain nat_output', [
            'type nat hook output priority -110;',
            relay,
            'tcp flags & syn == 0 accept',
            ...hooks_select(plan, 'redirect_local'),
        ]),
        ...block('chain output', [
            'type filter hook output priority -10;',
            // This renews the lease. The relay's port tells this job's packet from another job's.
            `meta skuid 0 ip daddr ${PROBE.address} udp dport ${ports.job.dnsLocal} ${renew}drop`,
            'oif "lo" accept',
            ...REPLIES,
            `meta skuid ${RELAY_UID} ${untranslated}`,
            relay,
            ...kept,
            'icmpv6 type { nd-router-solicit, nd-neighbor-solicit, nd-neighbor-advert, mld-listener-report, mld-listener-done, mld2-listener-report } accept',
            'meta l4proto igmp accept',
            // Packets with an owner are judged whatever their state, so that no connection outlives a narrowing.
            'meta skuid >= 0 goto choose',
            // What a closed socket still has to send has no owner.
            untranslated,
            'ct state established accept',
            'goto choose',
        ]),
        ...block('chain choose', hooks_select(plan, 'verdict')),
        ...block('chain input', [
            'type filter hook input priority 110;',
            ...(cutsOldFlows ? oldFlows : []),
            'ct state != new accept',
            // Only redirected traffic reaches the relay: not the network, and not another job on this machine.
            `ct status & dnat == 0 tcp dport ${portList(plan, tcpPortsOf)} reject with tcp reset`,
            `ct status & dnat == 0 udp dport ${portList(plan, (own) => [own.dnsLocal, own.dnsForwarded])} reject`,
        ]),
        ...[forwarding, origins, zones, strays].flatMap((chains) => chains(plan)),
    ];
}
/** What the machine routes for containers: all of it in machine scope, and in job scope the job's own network's. */
function forwarding({ scope, policy, label }) {
    if (scope === 'job' && !label)
        return [];
    const isBlock = policy === 'block';
    const whose = label ? `${isBlock ? '' : `${LEASED} `}iifname @own_bridges` : LEASED;
    return [
        ...block('chain zone_prerouting', [
            'type filter hook prerouting priority -300;',
            `udp dport 53 ${whose} goto zone`,
        ]),
        ...block('chain nat_prerouting', [
            'type nat hook prerouting priority -110;',
            'tcp flags & syn == 0 accept',
            `${whose} goto redirect_forwarded`,
        ]),
        ...block('chain forward', [
            'type filter hook forward priority -10;',
            ...REPLIES,
            `${whose} goto verdict`,
            // A new bridge may be the job's. Whoever's it is, its client sends again.
            label && isBlock && `${LEASED} iifname "br-*" iifname != @sorted_bridges ct state new drop`,
        ]),
    ];
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/ports.js
// Any number of hosts and ports in a few rules. The time that nft takes grows with the square of its sets, so a range of
// ports is cut into aligned blocks, as addresses are into networks, and all blocks of one size share a set.





const MOST_PLAIN_RANGES = 64;
/** `start` is the protocol and the first port. */
function blocksOf({ protocol, ports: [from, to] }) {
    const blocks = [];
    // Nothing listens on port 0, and with it `*` is one block.
    for (let first = from === 1 && to === 65535 ? 0 : from, size; first <= to; first += size) {
        for (size = 1; first % (2 * size) === 0 && first + 2 * size - 1 <= to;)
            size *= 2;
        blocks.push({ size, start: `${protocol} . ${first}` });
    }
    return blocks;
}
const startOfBlock = (size) => `meta l4proto . th dport${size > 1 ? ` & ${65536 - size}` : ''}`;
function blockRules(endpoints, verdict) {
    const elements = endpoints.flatMap((endpoint) => {
        const [address, prefix] = ipaddr.parseCIDR(endpoint.host);
        const family = familyOf(endpoint.host);
        const mask = ipaddr[`IPv${family}`].subnetMaskFromPrefixLength(prefix).toString();
        const network = `${ip(family)} daddr${prefix < (family === 4 ? 32 : 128) ? ` & ${mask}` : ''}`;
        return blocksOf(endpoint).map(({ size, start }) => [
            `${network} . ${startOfBlock(size)}`,
            `${address.toString()} . ${start}`,
        ]);
    });
    return grouped(elements).map(([key, all]) => `${key} ${list(all)} ${verdict}`);
}
const hostsOf = (endpoints) => endpoints.map(({ host }) => host);
/** The ranges with the most hosts have a rule each, which is shorter than their blocks. */
function networkRules(endpoints, verdict) {
    const ranges = grouped(endpoints.map((entry) => [`${entry.protocol} dport ${span(entry.ports)}`, entry]));
    ranges.sort((a, b) => b[1].length - a[1].length);
    const plain = ranges.splice(0, MOST_PLAIN_RANGES);
    const rest = ranges.flatMap(([, entries]) => entries);
    return [
        ...plain.flatMap(([ports, entries]) => toAny(hostsOf(entries), `${ports} ${verdict}`)),
        ...blockRules(rest, verdict),
    ];
}
const namedIn = ({ endpoints, platform }) => [...endpoints, ...platform].filter(needsAddressSet);
function sizesIn(plan) {
    const blocks = namedIn(plan).flatMap(blocksOf);
    return [...new Set(blocks.map(({ size }) => size))];
}
/** The relay fills these from DNS answers. */
function namedSets(plan) {
    return sizesIn(plan).flatMap((size) => each((family) => `set named${size}_v${family} { type ipv${family}_addr . inet_proto . inet_service; }`));
}
function namedRules(plan, verdict) {
    return sizesIn(plan).flatMap((size) => each((family) => `${ip(family)} daddr . ${startOfBlock(size)} @named${size}_v${family} ${verdict}`));
}
/** The elements for what the relay asks to open. It reads the job's bytes, so it gets only ports that are listed. */
function ports_openings(plan, asked) {
    const entries = new Map(namedIn(plan).map((entry) => [addressSetOf(entry), entry]));
    const proxies = plan.proxies.map((_, index) => `proxy_${index}`);
    return asked.flatMap(({ set, address: text }) => {
        if (!(0,external_node_net_namespaceObject.isIP)(text))
            return [];
        const address = canonicalAddress(text);
        const [entry, family] = [entries.get(set), familyOf(address)];
        if (!entry)
            return proxies.includes(set) ? [[`${set}_v${family}`, address]] : [];
        return blocksOf(entry).map(({ size, start }) => [`named${size}_v${family}`, `${address} . ${start}`]);
    });
}
function keptElements(flows) {
    return flows.map(({ localPort, remote, remotePort }) => [
        `kept${familyOf(remote)}`,
        `${localPort} . ${remote} . ${remotePort}`,
    ]);
}

;// CONCATENATED MODULE: external "node:dgram"
const external_node_dgram_namespaceObject = require("node:dgram");
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = require("node:readline");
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
        return tryTo(() => external_node_fs_namespaceObject.lstatSync(this.at(name), { throwIfNoEntry: false }));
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
    return tryTo(() => path && external_node_fs_namespaceObject.realpathSync(path)) ?? path;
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
function openPlace(bounds, place, steps = []) {
    const top = openConfigured(bounds[place], PLACES[place], bounds.uid);
    return top && descend(top, steps);
}

;// CONCATENATED MODULE: ./.build/root/mounts.js
// Each of a job's mounts has the job's name for its source, or lies on one that has. So the kernel's own table says
// what to unmount, and release needs no record.







const sourceOf = (id) => CGROUP_PREFIX + id;
/** A mount names it by descriptor, so that a rename between check and use (TOCTOU) cannot redirect it. */
const at = (descriptor) => `/proc/${process.pid}/fd/${descriptor}`;
/** From util-linux 2.39, mount would use a newer system call, with other rules for such a path. */
const mount = (...args) => mustRun('mount', ['--no-canonicalize', '--no-mtab', ...args], { env: { LIBMOUNT_FORCE_MOUNT2: 'always' } });
/** One process for many mounts, in the mount namespace of `pid` if that is given. */
async function mountAll(stage, lines, pid) {
    external_node_fs_namespaceObject.writeFileSync(`${stage}/fstab`, lines.map((line) => `${line.join(' ')}\n`).join(''));
    await mount('--all', '--fstab', `${stage}/fstab`, ...(pid ? [`--namespace=${pid}`] : []));
}
function makeLike(path, { uid, gid, mode }) {
    if (!external_node_fs_namespaceObject.mkdirSync(path, { recursive: true }))
        return;
    external_node_fs_namespaceObject.chownSync(path, uid, gid);
    external_node_fs_namespaceObject.chmodSync(path, mode & 0o7777);
}
/** A large layer must hold up no job. The process has the descriptors of `held` open until it is done. */
function deleteLater(paths, held = []) {
    if (paths.length === 0)
        return;
    const stdio = ['ignore', 'ignore', 'ignore', ...held];
    const args = ['-n19', 'rm', '-rf', '--one-file-system', ...paths];
    const child = (0,external_node_child_process_namespaceObject.spawn)(programPath('nice'), args, { env: CLEAN_ENV, stdio, detached: true });
    child.on('error', () => undefined).unref();
    // Where the kernel groups processes by session, a nice value counts only within one.
    tryTo(external_node_fs_namespaceObject.writeFileSync.bind(null, `/proc/${child.pid ?? 0}/autogroup`, '19'));
}
async function withDescriptors(use) {
    const opened = [];
    try {
        return await use((path) => {
            opened.push(external_node_fs_namespaceObject.openSync(path, O_PATH | external_node_fs_namespaceObject.constants.O_NOFOLLOW));
            return opened.at(-1) ?? -1;
        });
    }
    finally {
        for (const descriptor of opened)
            external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
/** Follows no symlink. With an owner, folders that are missing are made. Without one, the result is then undefined. */
function reach(path, open, owner, root = open('/')) {
    let found = root;
    for (const name of path.split('/').filter(Boolean)) {
        const entry = `${at(found)}/${name}`;
        const stat = external_node_fs_namespaceObject.lstatSync(entry, { throwIfNoEntry: false });
        if (stat?.isSymbolicLink())
            throw new Error(`there is a symlink on the way to ${path}`);
        if (!stat && !owner)
            return undefined;
        if (!stat)
            external_node_fs_namespaceObject.mkdirSync(entry);
        found = open(entry);
        if (!stat && owner)
            external_node_fs_namespaceObject.lchownSync(entry, owner.uid, owner.gid);
    }
    return found;
}
/** `lower` has the topmost first. */
function overlay(source, target, lower, ...options) {
    return [source, target, 'overlay', [...options, `lowerdir=${lower.join(':')}`].join()];
}
const bind = (from, to, options = 'bind') => [from, to, 'none', options];
/** Unmounts until the kernel's table has no such mount. A mount takes along those that lie in it. */
async function unmountWhere(isOurs) {
    for (let ours; (ours = mountTable().filter(isOurs)).length > 0;) {
        const paths = [...new Set(ours.map(({ path }) => path))];
        const outermost = paths.filter((path) => !outerOf(path, paths));
        await withDescriptors((open) => {
            const pins = outermost.map((path) => at(open(Buffer.from(path, 'latin1'))));
            return mustRun('umount', ['--no-canonicalize', '--no-mtab', '--lazy', ...pins]);
        });
    }
}

;// CONCATENATED MODULE: ./.build/root/control.js
// The control sockets, to which only the job's user can connect. Each connection carries one call.








const control_MAX_BYTES = 2 << 20;
const REQUEST_MS = 10_000;
/** So many requests are in memory. The others wait unread, so that a job's sandboxes can all ask at once. */
const MOST_SERVED = 8;
const MOST_WAITING = 64;
/** The job's user may be able to swap the name meanwhile (TOCTOU), so the mode and owner are set by descriptor. */
async function listenFor(uid, path, accept) {
    (0,external_node_fs_namespaceObject.rmSync)(path, { force: true });
    const server = (0,external_node_net_namespaceObject.createServer)({ pauseOnConnect: !!accept }, accept).listen(path);
    await (0,external_node_events_namespaceObject.once)(server, 'listening');
    await withDescriptors((open) => {
        const socket = open(path);
        if (!(0,external_node_fs_namespaceObject.fstatSync)(socket).isSocket() || (0,external_node_fs_namespaceObject.fstatSync)(socket).nlink > 1)
            throw new Error('its socket was replaced');
        (0,external_node_fs_namespaceObject.chmodSync)(at(socket), 0o600);
        (0,external_node_fs_namespaceObject.chownSync)(at(socket), uid, 0);
    });
    return server;
}
async function answer(client, serve) {
    const closed = new Promise((resolve) => client.on('close', resolve));
    const timer = setTimeout(() => client.destroy(), REQUEST_MS);
    const request = await readMessage(client.resume(), control_MAX_BYTES).catch(() => undefined);
    clearTimeout(timer);
    // A client that hangs up still counts until its request is done, so that no queue can grow.
    const line = request ? await replyLine(request, serve) : '';
    client.setTimeout(REQUEST_MS, () => client.destroy()).end(line, () => client.destroy());
    await closed;
}
async function serveControl(job, step, container) {
    const { record, paths } = job;
    const waiting = [];
    let served = 0;
    const accept = (serve) => async (client) => {
        job.inOwnStep = true;
        client.on('error', () => undefined);
        if (waiting.length >= MOST_WAITING)
            return void client.destroy();
        waiting.push([client, serve]);
        if (served >= MOST_SERVED)
            return;
        served++;
        for (let next; (next = waiting.shift());)
            if (!next[0].destroyed)
                await answer(...next);
        served--;
    };
    // A step in the job's container sees nothing of the host but the work folder.
    await tolerate("listen in the job's RUNNER_TEMP", async () => {
        const work = record.runner && openConfigured(record.runner.workFolder, 'work folder', record.uid);
        const temp = work && descend(work, ['_temp']);
        if (!temp)
            return;
        const path = `${temp.handle}/${CONTAINER_SOCKET}`;
        await listenFor(record.uid, path, accept(container)).finally(temp.close.bind(temp));
    });
    return listenFor(record.uid, paths.socket, accept(step));
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/table.js



















const MOST_COUNTED = 2048;
/** All the arguments of one call have 2 MiB. */
const MOST_ADDITIONS = 10_000;
/** Linux takes at most 128 KiB in one argument. */
const ARGUMENT = /[^]{1,100000}(?:[,\n]|$)/g;
const PROTOCOLS = {
    1: 'icmp',
    6: 'tcp',
    17: 'udp',
    47: 'gre',
    58: 'icmp',
    132: 'sctp',
};
const ENGINES = /docker|containerd|podman|libpod|buildkit|crio|kubepods|lxc|lxd|incus|^machine\.slice$|^systemd-resolved|^nscd/;
/** The job's one nftables table. */
class Table {
    name;
    nft;
    /** The cgroups that the set `engines` has. */
    engines = new Set();
    inTurn = takingTurns();
    waiting = [];
    nextRun;
    /** `nft` is the program's path, in the job's root-owned folder. */
    constructor(name, nft) {
        this.name = name;
        this.nft = nft;
    }
    /**
     * As arguments, which nft joins into one transaction. A file would need free disk, and some versions of nft refuse
     * the socket that Node gives a child for its standard input.
     */
    async load(commands) {
        await this.run(commands.match(ARGUMENT) ?? []);
    }
    /** Callers that come while nft runs share its next run. */
    add(elements) {
        this.waiting = this.waiting.concat(elements);
        return (this.nextRun ??= this.inTurn(async () => {
            this.nextRun = undefined;
            for (const all = this.waiting.splice(0); all.length > 0;)
                await this.load(additions(this.name, all.splice(0, MOST_ADDITIONS)));
        }));
    }
    /** The rules with their handles, and without what changes as the job runs. */
    describe() {
        return this.run(['--terse', '--stateless', '--handle', '--numeric', 'list', 'table', 'inet', this.name]);
    }
    async blockedCalls(name = 'blocked_calls') {
        return (await this.listSet(name))[0]?.counter.packets ?? 0;
    }
    /** Each set costs a run of nft, so only those are read that may have calls. A whole table's listing has no bound. */
    async counts(ignored, may = {}) {
        const hasBlocked = (await this.blockedCalls()) > 0;
        // The total is read first, so that a call made in between is not taken for one that did not fit.
        const total = hasBlocked ? await this.blockedCalls('counted_calls') : 0;
        const denied = each((family) => [`blocked${family}`, `portless${family}`]);
        const names = [
            ...(may.pass ? each((family) => [`allowed${family}`, `sent${family}`]) : []),
            ...(hasBlocked ? denied : []),
            ...(may.blockMachine ? denied.map((name) => `${name}_machine`) : []),
        ];
        const sets = await Promise.all(names.map((name) => this.rowsOf(name)));
        const traffic = sets.flat();
        const listed = countedCalls(traffic, ignored).reduce((sum, { count }) => sum + count, 0);
        const isFull = sets.some((rows) => rows.length >= MOST_COUNTED && !rows[0]?.machine);
        return { traffic, unlisted: Math.max(total - listed, 0), ...(isFull && { incomplete: true }) };
    }
    /**
     * Calls back when another program changes the table, even if it changes it back at once. The kernel names
     * the program behind each change, and the supervisor runs nft under a name of its own.
     */
    watch(signal, changed) {
        if (signal.aborted)
            return;
        const { name, nft } = this;
        const ours = new RegExp(`^(\\w+ \\w+) inet ${name}\\b`);
        // With setpriv, the kernel ends the monitor even if the supervisor is killed.
        const monitor = (0,external_node_child_process_namespaceObject.spawn)(programPath('setpriv'), ['--pdeathsig', 'KILL', nft, 'monitor'], {
            env: CLEAN_ENV,
            stdio: ['ignore', 'pipe', 'ignore'],
            signal,
            killSignal: 'SIGKILL',
        });
        monitor.on('error', () => undefined);
        monitor.on('close', () => setTimeout(this.watch.bind(this), 1000, signal, changed));
        let change;
        (0,external_node_readline_namespaceObject.createInterface)(monitor.stdout).on('line', (line) => {
            const author = /^# new generation \d+ by process \d+ \((.*)\)$/.exec(line)?.[1];
            if (change && author !== undefined && author !== (0,external_node_path_namespaceObject.basename)(nft))
                changed(`The program "${author}" changed the rules (${change}).`);
            change = author === undefined ? (change ?? ours.exec(line)?.[1]) : undefined;
        });
    }
    /**
     * In machine scope, what a container engine or a resolver does is done for the job. The rules know them by their
     * cgroups, and a container on the host's network has a new one.
     */
    async addEngines() {
        const mount = cgroupMount() ?? '';
        for (const parent of [mount, `${mount}/system.slice`].filter(external_node_fs_namespaceObject.existsSync)) {
            for (const name of (0,external_node_fs_namespaceObject.readdirSync)(parent)) {
                if (!ENGINES.test(name) || !/^[\w.@:+-]+$/.test(name))
                    continue;
                const folder = `${parent}/${name}`;
                // A service that restarts has a new cgroup under the same name.
                const key = `${folder} ${(0,external_node_fs_namespaceObject.statSync)(folder, { throwIfNoEntry: false })?.ino ?? ''}`;
                if (this.engines.has(key))
                    continue;
                this.engines.add(key);
                const element = `add element inet ${this.name} engines { "${matchOf(folder).path}" }`;
                await tolerate("filter an engine's calls with the job's", () => this.load(element).catch((error) => (0,external_node_fs_namespaceObject.existsSync)(folder) && Promise.reject(error)));
            }
        }
    }
    /**
     * At a job's end the listener opens a new long poll, through the relay. If that is closed while it waits, the listener
     * calls again at once, and must get through. If a call is refused or cut halfway, it takes no job for ten seconds.
     */
    async endLease(uid) {
        await this.load(`flush set inet ${this.name} lease`);
        if (isCalling(uid))
            await pause(1000);
    }
    async rowsOf(name) {
        return (await this.listSet(name)).map(({ val, counter }) => {
            const [address = '', number = '', port = 0] = val.concat;
            const [host, protocol] = [canonicalAddress(String(address)), PROTOCOLS[number] ?? `ip-${number}`];
            const call = { host, protocol, port: Number(port), count: counter.packets };
            if (name.startsWith('allowed'))
                return { ...call, outcome: 'allowed' };
            if (name.startsWith('sent'))
                return { ...call, outcome: 'allowed', count: 0, sent: counter.bytes };
            return { ...call, outcome: 'blocked', reason: NOT_LISTED, ...(name.endsWith('_machine') && MACHINE) };
        });
    }
    async listSet(name) {
        const listing = await this.run(['--json', '--numeric', 'list', 'set', 'inet', this.name, name]);
        const { nftables } = JSON.parse(listing);
        return nftables.flatMap(({ set }) => set?.elem ?? []).map(({ elem }) => elem);
    }
    run(args) {
        return mustRun(this.nft, args).catch((error) => {
            throw new Error(`nft: ${messageOf(error)}`);
        });
    }
}
// What a loaded table needs beside it: the lease, and the relay, which reads the job's DNS, SNI and HTTP.
/** Renews the lease at `port`, which is undefined while it should run out. */
function keepLease(signal, port) {
    const socket = (0,external_node_dgram_namespaceObject.createSocket)({ type: 'udp4', signal }).on('error', () => undefined);
    let last = performance.now();
    repeat('renew the lease', 250, signal, () => {
        const to = port(performance.now() - last);
        last = performance.now();
        if (to)
            socket.send('', to, PROBE.address, () => undefined);
    });
}
const RECONNECT_MS = 1000;
/** The relay outlives a supervisor, with its connections and the addresses that it has learnt, and calls the next. */
async function adoptRelay(relay, path, serve) {
    if (!relay || !isAlive(relay))
        return undefined;
    const server = await listenFor(RELAY_UID, path);
    const signal = AbortSignal.timeout(RECONNECT_MS);
    const [socket] = (await (0,external_node_events_namespaceObject.once)(server, 'connection', { signal }).catch(() => []));
    server.close();
    if (socket)
        return { ask: openChannel(socket, serve), ended: new Promise((resolve) => socket.on('close', resolve)) };
    await endRelay(relay);
    return undefined;
}
async function endRelay(relay) {
    while (relay && isAlive(relay) && sendSignal(relay.pid, 'SIGKILL'))
        await pause(2);
}
function stateIn(folder) {
    return readStored(`${folder}/filter.json`);
}
/** Undoes a filter, or whatever part of it some process has set up. */
async function removeFilter({ table, folder }) {
    await tolerate('end the relay', () => endRelay(stateIn(folder)?.relay));
    if (findProgram('nft'))
        await mustRun('nft', [removal(table)]);
    (0,external_node_fs_namespaceObject.rmSync)(`${folder}/filter.json`, { force: true });
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/rules.js
// The nftables ruleset. Only numbers, addresses that were parsed, and checked paths reach it; never a name.









/** Long enough to keep the connections that the runner opened while the rules were loading. */
const SETTLING_S = 2;
const CALLS = [
    'tcp flags & (syn | ack) == syn',
    'meta l4proto udp ct state new',
    'meta l4proto != { tcp, udp }',
];
/** The relay would not know the zone to dial. */
const LINK_LOCAL = 'fe80::/10';
const CONTAINER_BRIDGES = ['docker*', 'br-*', 'podman*', 'cni-podman*'];
function sets(plan) {
    const seconds = leaseSeconds(plan);
    const counting = `flags dynamic; counter; size ${MOST_COUNTED};`;
    const kept = new Map(grouped(keptElements(plan.kept)));
    return [
        `set lease { type mark; flags dynamic, timeout; size 4; elements = { 0${seconds ? ` timeout ${seconds}s` : ''} }; }`,
        `set settling { type nf_proto; flags timeout; elements = { ipv4 timeout ${SETTLING_S}s, ipv6 timeout ${SETTLING_S}s }; }`,
        ...['blocked', 'counted'].map((name) => `set ${name}_calls { type mark; ${counting} elements = { 0 }; }`),
        ...namedSets(plan),
        ...(plan.ports.machine ? ['set engines { type cgroupsv2; }'] : []),
        ...(plan.label ? ['own', 'sorted'].map((name) => `set ${name}_bridges { type ifname; }`) : []),
        ...each((family) => {
            const address = `ipv${family}_addr`;
            const elements = kept.get(`kept${family}`);
            return [
                `set kept${family} { type inet_service . ${address} . inet_service; ${elements ? `elements = ${list(elements)};` : ''} }`,
                `set allowed${family} { type ${address} . inet_proto . inet_service; ${counting} }`,
                `set sent${family} { type ${address} . inet_proto . inet_service; ${counting} }`,
                ...portSetsOf(plan).flatMap(([suffix]) => [
                    `set blocked${family}${suffix} { type ${address} . inet_proto . inet_service; ${counting} }`,
                    `set portless${family}${suffix} { type ${address} . inet_proto; ${counting} }`,
                ]),
                ...plan.proxies.map((_, index) => `set proxy_${index}_v${family} { type ${address}; size 65536; }`),
            ];
        }),
    ];
}
/** One rule for each name: nft 1.0.2 cannot put a wildcard in a set. */
function acceptBridges({ uplinks }, interfaceOf) {
    const except = uplinks.length > 0 ? ` ${interfaceOf} != ${list(uplinks.map((name) => `"${name}"`))}` : '';
    return CONTAINER_BRIDGES.map((bridge) => `${interfaceOf} "${bridge}"${except} accept`);
}
function redirects(plan, networks) {
    const resolverAddresses = [PROBE.address, ...plan.configured.map(canonicalAddress)];
    // An entry for exactly this port asks for a direct line to a name server.
    const nameServers = networks.filter(({ ports: [from, to] }) => from === 53 && to === 53);
    const dns = (ports, udpPort) => [
        ...networkRules(nameServers, 'accept'),
        ...[`udp dport 53 redirect to :${udpPort}`, `tcp dport 53 redirect to :${ports.dnsTcp}`].flatMap((rule) => (plan.policy === 'block' ? rule : toAny(resolverAddresses, rule))),
        ...ports.proxies.flatMap((port, index) => each((family) => `${ip(family)} daddr @proxy_${index}_v${family} tcp dport ${plan.proxies[index]?.port ?? 0} redirect to :${port}`)),
    ];
    const local = 'fib daddr type local accept';
    const web = (ports, ...ways) => [
        'jump direct',
        ...ways.flatMap((way) => [
            `tcp dport ${TLS_PORT} ${way} :${ports.tls}`,
            `tcp dport ${HTTP_PORT} ${way} :${ports.http}`,
        ]),
    ];
    const { job } = plan.ports;
    return [
        ...block('chain direct', [
            ...networkRules(networks, 'accept'),
            ...toAny([...METADATA_NETWORKS, LINK_LOCAL], 'accept'),
        ]),
        ...portSetsOf(plan).flatMap(([suffix, ports]) => block(`chain redirect_local${suffix}`, [
            ...dns(ports, ports.dnsLocal),
            local,
            ...acceptBridges(plan, 'oifname'),
            // The relay answers towards the address that was dialled, to which 127.0.0.1 has no route.
            ...web(ports, 'dnat ip to ip saddr', 'redirect to'),
        ])),
        ...block('chain redirect_forwarded', [
            local,
            ...acceptBridges(plan, 'fib daddr oifname'),
            ...dns(job, job.dnsForwarded),
            'fib daddr oif missing accept',
            ...web(job, 'redirect to'),
        ]),
    ];
}
function verdicts(plan, networks) {
    const key = (family) => `{ ${ip(family)} daddr . meta l4proto . th dport }`;
    // Each call counts once: by its opening packet.
    const count = (set, suffix = '') => each((family) => CALLS.slice(0, 2).map((opening) => `${opening} update @${set}${family}${suffix} ${key(family)}`));
    const addresses = networks.filter(({ host }) => isSingleAddress(host));
    const ranges = networks.filter(({ host }) => !isSingleAddress(host));
    const ignored = plan.ignored.filter(({ kind }) => kind === 'network');
    const refuse = [
        // A reset cannot be taken back, and this connection may yet be kept. TCP sends a dropped packet again.
        'meta nfproto @settling tcp flags & syn == 0 drop',
        'meta l4proto tcp reject with tcp reset',
        'reject with icmpx type admin-prohibited',
    ];
    return [
        ...block('chain pass', [
            ...count('allowed'),
            ...each((family) => `update @sent${family} ${key(family)}`),
            'accept',
        ]),
        ...block('chain listed', [
            // A redirected packet still shows the card of its first route. Any other to this machine goes by loopback.
            'ct status dnat fib daddr type local accept',
            ...acceptBridges(plan, 'oifname'),
            ...namedRules(plan, 'goto pass'),
            ...networkRules(addresses, 'goto pass'),
            ...toAny(METADATA_NETWORKS, 'return'),
            ...networkRules(ranges, 'goto pass'),
        ]),
        // With this total, a verdict is right even where the sets had no room for a call.
        ...block('chain total', [
            ...CALLS.map((call) => `${call} ${addTo('blocked_calls')}`),
            ...networkRules(ignored, 'return'),
            ...toAny(hostsOf(ignored), 'meta l4proto != { tcp, udp } return'),
            ...CALLS.map((call) => `${call} ${addTo('counted_calls')}`),
        ]),
        ...portSetsOf(plan).flatMap(([suffix]) => block(`chain verdict${suffix}`, [
            'jump listed',
            ...count('blocked', suffix),
            ...each((family) => `meta l4proto != { tcp, udp } update @portless${family}${suffix} { ${ip(family)} daddr . meta l4proto }`),
            ...(suffix ? [] : ['jump total']),
            ...(plan.policy === 'block' ? refuse : ['accept']),
        ])),
    ];
}
/** The job's table, which touches nothing else. After `removal`, in one transaction, it replaces the last. */
function renderRules(plan) {
    const networks = [...plan.endpoints, ...plan.platform].filter(({ kind }) => kind === 'network');
    const body = [sets, redirects, verdicts, baseChains].flatMap((part) => part(plan, networks));
    return `${block(`table inet ${plan.table}`, body).join('\n')}\n`;
}
// What a filter's description asks of the table and of the relay.
function planOf(spec) {
    const { limits, resolvers } = spec;
    const policy = limits.policy === 'block' ? 'block' : 'audit';
    return { ...spec, ...resolvers[policy], policy, endpoints: limits.endpoints, ignored: ignoredBy(limits) };
}
function relayConfigOf(spec) {
    const { policy, endpoints, platform, proxies } = planOf(spec);
    const lists = { policy, endpoints, platform, proxies, stops: spec.limits.stop !== undefined };
    const socket = `${spec.folder}/relay.sock`;
    const machinePorts = spec.scope === 'machine' && spec.cgroup !== undefined;
    return { ...spec.resolvers[policy], ...lists, machinePorts, owner: spec.owner, socket };
}
/** The machine's own ports rest on the cgroup match. */
function rulesOf(spec, { matchFault, kept }, ports) {
    const own = matchFault ? undefined : spec.cgroup;
    return renderRules({
        ...planOf(spec),
        kept,
        ports: matchFault ? { job: ports.job } : ports,
        job: own && matchOf(own.job),
        service: own?.serviceUids && { ...matchOf(own.origin), uids: own.serviceUids },
        sandboxes: own && !spec.sandboxed ? matchOf(`${own.job}/${SANDBOXES_CGROUP}`) : undefined,
    });
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/tally.js
// What passed the filter and what happened to it, in bounded raw rows. It is saved where there is room, so that it
// outlives a supervisor.








const MOST_ROWS = 2000;
/** Past the limit there is still room for a few rows of each zone, so that a flood in one hides no other. */
const SPARE_ROWS = 500;
const SPARE_ROWS_OF_ZONE = 10;
/** Calls by destination. Each kind has a limit of its own, past which it is only noted that more were made. */
class Ledger {
    spec;
    unlisted = 0;
    incomplete = false;
    rows = new Map();
    /** By kind, and past the limit by kind and zone too. */
    sizes = new Map();
    constructor(spec) {
        this.spec = spec;
    }
    add({ traffic, unlisted, incomplete }) {
        this.unlisted += unlisted;
        this.incomplete ||= incomplete === true;
        for (const row of traffic)
            for (const form of this.withoutEcho(row))
                this.addRow(form);
    }
    /** Whether a blocked call counts. */
    hasBlocked() {
        return this.sizes.has('blocked') || this.sizes.has('blocked dns');
    }
    calls() {
        const { rows, unlisted, incomplete } = this;
        return { traffic: [...rows.values()], unlisted, ...(incomplete && { incomplete }) };
    }
    /** A blocked look-up with a search domain tells nothing more than the one without. */
    withoutEcho(row) {
        if (row.protocol !== 'dns' || row.outcome !== 'blocked')
            return [row];
        const { searchDomains, ignored } = planOf(this.spec());
        const bare = bareForms(row.host, searchDomains).map((host) => ({ ...row, host }));
        if (bare.some((form) => this.rows.has(trafficKey(form))))
            return [];
        return [bare.find((form) => isListed(form, ignored)) ?? row];
    }
    addRow(row) {
        const known = this.rows.get(trafficKey(row));
        if (known) {
            const sent = row.sent && { sent: (known.sent ?? 0) + row.sent };
            Object.assign(known, { ...row, ...known, count: known.count + row.count, ...sent });
            return;
        }
        const kind = this.kindOf(row);
        if (this.takeRoom(row.protocol === 'dns' ? `${kind} dns` : kind, row.host))
            this.rows.set(trafficKey(row), { ...row });
        else if (kind === 'blocked')
            this.unlisted += row.count;
        else if (kind !== 'machine')
            this.incomplete = true;
    }
    kindOf(row) {
        if (row.machine)
            return 'machine';
        if (row.outcome !== 'blocked')
            return row.outcome;
        return (row.platform ?? isListed(row, ignoredBy(this.spec().limits))) ? 'ignored' : 'blocked';
    }
    takeRoom(kind, host) {
        const size = this.sizes.get(kind) ?? 0;
        if (size >= MOST_ROWS + SPARE_ROWS)
            return false;
        if (size >= MOST_ROWS) {
            const zone = `${kind} in ${zoneOf(host)}`;
            const spent = this.sizes.get(zone) ?? 0;
            if (spent >= SPARE_ROWS_OF_ZONE)
                return false;
            this.sizes.set(zone, spent + 1);
        }
        this.sizes.set(kind, size + 1);
        return true;
    }
}
const SAVE_MS = 1000;
const MOST_TAMPERINGS = 10;
const MOST_SANDBOXES = 100;
const MOST_SANDBOX_ROWS = 100;
class Tally {
    table;
    spec;
    tampering = new Set();
    restarts = 0;
    /** How many calls to each destination the host's log has. */
    logged = {};
    ledger;
    sandboxes = new Map();
    path;
    stepOf = new Map();
    attributed = 0;
    saving;
    constructor(table, spec) {
        this.table = table;
        this.spec = spec;
        this.ledger = new Ledger(spec);
        this.path = `${spec().folder}/traffic.json`;
        try {
            if (!(0,external_node_fs_namespaceObject.existsSync)(this.path))
                return;
            const saved = JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(this.path, 'utf8'));
            this.ledger.add(saved);
            for (const seen of saved.tampering)
                this.tampering.add(seen);
            for (const seen of saved.sandboxes ?? [])
                this.sandboxes.set(seen.number, seen);
            [this.restarts, this.logged] = [saved.restarts, saved.logged];
        }
        catch (error) {
            this.addTampering(`${this.path} cannot be read (${messageOf(error)}), so earlier calls are missing.`);
        }
    }
    add(calls) {
        const wasClean = !this.ledger.hasBlocked();
        this.ledger.add(calls);
        // The first blocked call may decide the job's result.
        if (wasClean && this.ledger.hasBlocked())
            this.save();
        else
            this.saveSoon();
    }
    /** Gives all that the step has called so far. Past the limits, its calls are only in the job's rows. */
    addSandboxed(seen, rest) {
        const earlier = this.sandboxes.get(seen.number)?.traffic ?? [];
        const { traffic } = this.sum({ traffic: [...earlier, ...seen.traffic], unlisted: 0 });
        // What was blocked comes first, since the step's log tells of it.
        traffic.sort((a, b) => b.outcome.localeCompare(a.outcome));
        const all = { ...seen, traffic: traffic.slice(0, MOST_SANDBOX_ROWS) };
        if (seen.number <= MOST_SANDBOXES)
            this.sandboxes.set(seen.number, all);
        this.add({ ...rest, traffic: seen.traffic });
        return all;
    }
    addTampering(seen) {
        if (this.tampering.size < MOST_TAMPERINGS)
            this.tampering.add(seen);
        this.saveSoon();
    }
    take() {
        const calls = this.ledger.calls();
        this.ledger = new Ledger(this.spec);
        this.save();
        return calls;
    }
    observed(kernel) {
        const { policy, scope, platform, searchDomains } = planOf(this.spec());
        const calls = kernel ? this.sum(this.ledger.calls(), kernel) : this.ledger.calls();
        const sandboxes = this.sandboxes.size > 0 ? [...this.sandboxes.values()] : undefined;
        const faults = { restarts: this.restarts, tampering: [...this.tampering] };
        return { policy, scope, ...calls, ...faults, sandboxes, platform, searchDomains };
    }
    /** The calls that only the kernel sees. It counts them by address, and the relay knows their names. */
    async countedByKernel(relay, may) {
        // A table that cannot be read is reported as tampering.
        const { traffic: rows, ...rest } = await this.table
            .counts(ignoredBy(this.spec().limits), may)
            .catch(() => ({ traffic: [], unlisted: 0 }));
        if (rows.length === 0)
            return { traffic: [], ...rest };
        const relayed = this.ledger.calls().traffic.flatMap((row) => (row.protocol === 'dns' ? [] : row.host));
        const names = await relay
            .ask('name', { rows, relayed })
            .then((answer) => requests_list(rows.length, clipped)(answer, 'name'))
            .catch(() => []);
        const traffic = rows.map((row, index) => {
            const step = this.stepOf.get(trafficKey(row));
            return { ...row, host: names[index] ?? row.host, ...(step && { step }) };
        });
        return { traffic, ...rest };
    }
    /** Calls that first show in the kernel's counts at a step's end are that step's, unless the next has begun. */
    async attribute(step, isQuiet) {
        const count = await this.table.blockedCalls();
        const quiet = isQuiet();
        if (count === this.attributed)
            return;
        this.attributed = count;
        const { traffic: rows } = await this.table.counts([]);
        const sure = quiet && (await this.table.blockedCalls()) === count;
        for (const key of rows.filter(({ outcome }) => outcome === 'blocked').map(trafficKey))
            if (!this.stepOf.has(key))
                this.stepOf.set(key, sure ? step : undefined);
    }
    close() {
        clearTimeout(this.saving);
    }
    save() {
        const saved = JSON.stringify({ ...this.observed(), logged: this.logged });
        void tolerate("save the job's traffic", writeWhole.bind(null, this.path, saved, 0o600));
    }
    sum(...all) {
        const total = new Ledger(this.spec);
        for (const calls of all)
            total.add(calls);
        return total.calls();
    }
    saveSoon() {
        this.saving ??= setTimeout(() => {
            this.saving = undefined;
            this.save();
        }, SAVE_MS);
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/filter.js
// Keeps one table and one relay up, and in step with each other and with their description.





















const RESTART_PAUSE_MS = 100;
/** The kernel tells nobody of a call that it blocks, so `stop` has to ask. */
const STOP_POLL_MS = 200;
const hashOf = (text) => (0,external_node_crypto_namespaceObject.createHash)('sha256').update(text).digest('hex');
class Filter {
    spec;
    state = 'running';
    tally;
    networks;
    held;
    table;
    inTurn = takingTurns();
    stopping = new AbortController();
    serve;
    relay;
    ports;
    settling = Promise.resolve();
    blockedInKernel = -1;
    relayIsUp = false;
    /** Nothing is filtered until `raise`. `blocked` hears of blocked calls while the limits have `stop`. */
    constructor(spec, blocked) {
        this.spec = spec;
        // The kernel names the program behind each change to the rules, so root runs nft under a name of its own.
        const nft = `${spec.folder}/jobguard-nft`;
        if (!(0,external_node_fs_namespaceObject.existsSync)(nft))
            (0,external_node_fs_namespaceObject.symlinkSync)(programPath('nft'), nft);
        const table = (this.table = new Table(spec.table, nft));
        const tally = (this.tally = new Tally(table, () => this.spec));
        this.held = stateIn(spec.folder) ?? { kept: spec.sandboxed ? [] : flowsToKeep(spec) };
        this.networks = spec.label ? new Networks(table.name, spec.label) : undefined;
        this.serve = gate('relay', this, {
            open: (elements) => table.add(ports_openings(planOf(this.spec), elements)).then(() => null),
            caller: (peer) => callerOf(peer, spec.owner),
            record: (traffic) => {
                tally.add({ traffic, unlisted: 0 });
                const { stop } = this.spec.limits;
                // Judging all calls again at each ignored one would take quadratic time.
                if (stop && countedCalls(traffic, stop.ignored).length > 0)
                    blocked(tally.observed());
                return null;
            },
        });
        repeat('look for blocked calls', STOP_POLL_MS, this.stopping.signal, async () => {
            if (!this.spec.limits.stop || !this.held.loaded)
                return;
            if (spec.sandboxed && membersOf(spec.cgroup?.job ?? '').length === 0)
                return;
            const count = await table.blockedCalls();
            if (count === this.blockedInKernel)
                return;
            this.blockedInKernel = count;
            blocked(await this.report());
        });
    }
    /** For the first time, or in place of a supervisor that has ended. A first time that fails leaves nothing. */
    async raise(booted) {
        const { spec, table, networks } = this;
        const { signal } = this.stopping;
        const { relay, ports } = this.held;
        try {
            if (ports)
                this.ports = ports;
            const adopted = ports && (await adoptRelay(relay, relayConfigOf(spec).socket, this.serve));
            if (adopted)
                [this.relay, this.relayIsUp] = [adopted, true];
            await (adopted ? adopted.ask('configure', relayConfigOf(spec)) : this.startRelay(booted));
            await networks?.sort();
            await this.inTurn(() => (ports ? this.takeOver() : this.loadFirst(relay !== undefined)));
        }
        catch (error) {
            if (!ports)
                await tolerate('remove a filter that failed', () => this.release());
            throw error;
        }
        table.watch(signal, this.restore.bind(this));
        keepLease(signal, (sinceLastMs) => this.leasePort(sinceLastMs));
        if (networks)
            repeat("follow the job's networks", BEAT_MS, signal, () => networks.update((elements) => this.inTurn(() => table.load(elements))));
        if (this.hasMachinePorts)
            repeat('follow the engines', BEAT_MS, signal, () => table.addEngines());
        void this.keepRelayUp();
        // A cached answer would hide a question, and with it the address to open.
        if (!ports && spec.scope === 'machine' && planOf(spec).offWire === 'systemd-resolved')
            await runProgram('resolvectl', ['flush-caches'], { timeoutMs: 2000 });
    }
    update(limits) {
        this.spec = { ...this.spec, limits };
        return this.inTurn(async () => {
            await this.relay.ask('configure', relayConfigOf(this.spec));
            if (!this.isLoaded())
                await this.reload();
        });
    }
    report() {
        return this.inTurn(async () => {
            // A relay that is down has nothing to hand over, and its restart is counted.
            await this.relay.ask('flush', null).catch(() => null);
            const changed = await this.tampering();
            if (changed)
                this.restore(changed);
            const may = { pass: this.passesCalls, blockMachine: this.hasMachinePorts };
            return this.tally.observed(await this.tally.countedByKernel(this.relay, may));
        });
    }
    /** Gives the calls so far, and starts again at zero. Most steps leave nothing in the kernel's counts. */
    drain() {
        return this.inTurn(async () => {
            const [counted] = await Promise.all([
                this.passesCalls || this.table.blockedCalls().catch(() => true),
                this.relay.ask('flush', null).catch(() => null),
            ]);
            if (counted)
                await this.reload();
            return this.tally.take();
        });
    }
    async release() {
        const { spec, table, held } = this;
        this.state = 'ending';
        this.stopping.abort();
        if (!spec.sandboxed && held.loaded)
            await tolerate('end the lease', () => table.endLease(spec.uid));
        await endRelay(held.relay);
        await this.inTurn(() => this.settling);
        this.tally.close();
        await removeFilter(spec);
    }
    get hasMachinePorts() {
        return this.ports.machine !== undefined && !this.held.matchFault;
    }
    /** Whether the list has entries that the kernel opens, and the relay does not carry. */
    get passesCalls() {
        const { endpoints, platform } = planOf(this.spec);
        return [...endpoints, ...platform].some((entry) => entry.kind === 'network' || needsAddressSet(entry));
    }
    save(change) {
        writeStored(`${this.spec.folder}/filter.json`, Object.assign(this.held, change), 0o600);
    }
    /** For what has happened already, and must not wait for free disk. */
    trySave(change) {
        void tolerate("save the filter's state", this.save.bind(this, change));
    }
    rules() {
        return rulesOf(this.spec, this.held, this.ports);
    }
    /** A removal makes the kernel wait for RCU, so it is only for a table that an earlier supervisor may have left. */
    async loadFirst(replace) {
        const { spec, table, held } = this;
        if (spec.cgroup && !spec.sandboxed)
            (0,external_node_fs_namespaceObject.mkdirSync)(`${spec.cgroup.job}/${SANDBOXES_CGROUP}`, { recursive: true });
        const load = () => table.load((replace ? removal(table.name) : '') + this.rules() + (this.networks?.elements() ?? ''));
        await load().catch((error) => {
            // Before Linux 5.13 there is no cgroup match. Machine scope can do without it, and the report then says so.
            if (spec.scope === 'job' || !spec.cgroup)
                throw error;
            this.save({ matchFault: messageOf(error) });
            return load();
        });
        // The runner went on working while the rules were loading.
        const known = new Set(held.kept.map((flow) => JSON.stringify(flow)));
        const late = (spec.sandboxed ? [] : flowsToKeep(spec)).filter((flow) => !known.has(JSON.stringify(flow)));
        if (late.length > 0)
            await table.load(additions(table.name, keptElements(late)));
        this.save({ kept: [...held.kept, ...late], ports: this.ports });
        await this.settle(this.version());
    }
    /** A table that is as it was left stays, with its counts, addresses and connections. */
    async takeOver() {
        const changed = await this.tampering();
        if (changed)
            this.tally.addTampering(changed);
        await (!changed && this.isLoaded() && this.held.loaded?.listing ? this.prime() : this.reload());
    }
    /** Names are not in the rules, but their addresses are in its sets, which only a new table empties. */
    version() {
        return hashOf(this.rules() + JSON.stringify(this.spec.limits.endpoints.filter(needsAddressSet)));
    }
    isLoaded() {
        return this.held.loaded?.rules === this.version();
    }
    listing() {
        return this.table.describe().then(hashOf, () => 'gone');
    }
    async tampering() {
        const [now] = await Promise.all([this.listing(), this.settling]);
        const expected = this.held.loaded?.listing ?? (now === 'gone' ? '' : now);
        return now === expected ? undefined : `The rules were ${now === 'gone' ? 'removed' : 'changed'}.`;
    }
    /** A new table starts its counts at zero, so the old one's are taken first. */
    async reload() {
        if (this.stopping.signal.aborted)
            return;
        const may = { pass: true, blockMachine: this.hasMachinePorts };
        const counted = await this.tally.countedByKernel(this.relay, may);
        const [rules, version] = [this.rules(), this.version()];
        await Promise.allSettled([this.settling, this.table.add([])]);
        this.trySave({ loaded: undefined });
        await this.table.load(removal(this.table.name) + rules + (this.networks?.elements() ?? ''));
        this.tally.add(counted);
        this.tally.save();
        await this.settle(version);
    }
    async settle(rules) {
        this.blockedInKernel = -1;
        this.trySave({ loaded: { rules } });
        this.settling = this.listing().then((listing) => {
            this.trySave({ loaded: { rules, listing } });
        });
        await this.prime();
    }
    /** Fills the sets that the rules leave empty. */
    async prime() {
        this.table.engines.clear();
        await Promise.all([this.relay.ask('prime', null), this.hasMachinePorts && this.table.addEngines()]);
    }
    restore(seen) {
        this.tally.addTampering(seen);
        this.inTurn(() => this.reload()).catch((error) => {
            this.tally.addTampering(`The rules could not be put back: ${messageOf(error)}`);
        });
    }
    leasePort(sinceLastMs) {
        const plan = planOf(this.spec);
        if (plan.policy === 'block' && sinceLastMs > 1000 * (leaseSeconds(plan) ?? Infinity))
            this.tally.addTampering('The rules for all but the job itself lapsed for a time.');
        return plan.policy === 'block' || this.relayIsUp ? this.ports.job.dnsLocal : undefined;
    }
    /** Its ports become part of the rules. It gives them before it has read a byte of the job's. */
    async startRelay(child = bootRelay()) {
        child.serve = this.serve;
        await endRelay(this.held.relay);
        this.relay = child;
        this.trySave({ relay: idOfProcess(child.pid) });
        this.ports = await child.ask('start', { config: relayConfigOf(this.spec), ports: this.held.ports });
        if (this.held.ports)
            this.trySave({ ports: this.ports });
        this.relayIsUp = true;
    }
    /** While the relay is down, the kernel goes on redirecting to its closed ports. */
    async keepRelayUp() {
        const { signal } = this.stopping;
        const restart = async () => {
            if (signal.aborted)
                return;
            this.tally.restarts++;
            await this.startRelay();
            await (this.isLoaded() ? this.relay.ask('prime', null) : this.reload());
        };
        while (!signal.aborted) {
            await this.relay.ended;
            this.relayIsUp = false;
            await pause(RESTART_PAUSE_MS);
            if (!(await tolerate('start the relay again', () => this.inTurn(restart))))
                await endRelay(this.held.relay);
        }
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/firewall/firewall.js
// The egress filter as a measure: the resolvers that it meets, when it may be raised, and what the job's limits do
// with its traffic.


















const RESOLVED_STUBS = ['127.0.0.53', '127.0.0.54'];
const RESOLVED_SOCKET = '/run/systemd/resolve/io.systemd.Resolve';
const OFF_WIRE = [
    ['systemd-resolved', RESOLVED_SOCKET],
    ['nscd', '/run/nscd/socket'],
];
function readResolvConf(path) {
    return parseResolvConf((0,external_node_fs_namespaceObject.existsSync)(path) ? (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8') : '');
}
function findResolvers(scope, policy) {
    const { nameservers: listed, searchDomains } = readResolvConf(RESOLV_CONF);
    const own = listed.length > 0 ? listed : ['127.0.0.1'];
    const upstreams = readResolvConf(RESOLVED_UPSTREAMS).nameservers;
    const offWire = OFF_WIRE.find(([, socket]) => (0,external_node_fs_namespaceObject.existsSync)(socket))?.[0];
    const found = { nameservers: own, searchDomains, configured: [...own, ...upstreams], offWire };
    const local = own.find(isLoopback);
    if (scope === 'job' || !local)
        return found;
    // Clients also reach systemd-resolved over D-Bus, so in block it is its own questions that get judged.
    const leadsOut = RESOLVED_STUBS.includes(local) && upstreams.length > 0 && !upstreams.some(isLoopback);
    if (policy === 'block' && leadsOut)
        return { ...found, nameservers: upstreams, stub: local };
    const forwarder = localNameserver(local);
    return { ...found, forwarderUid: (forwarder && ownerOf(forwarder)) ?? 0 };
}
// In job scope, the machine's resolver and schedulers act for the job outside its cgroup. A lockdown shuts its user out.
const SOCKETS = OFF_WIRE.map(([, socket]) => socket);
const PROGRAMS = ['/usr/bin/crontab', '/usr/bin/at'];
const RELOAD = ['call', 'org.freedesktop.DBus', '/', 'org.freedesktop.DBus', 'ReloadConfig'];
/** Named by user, as the ACL entries are, so that the next job's release also removes what a reboot has left. */
const busPolicyOf = (uid) => `/etc/dbus-1/system.d/jobguard-${uid}.conf`;
/** Gives whether the resolver is closed. */
async function closeDoors(job) {
    const { uid, scope, limits, doorsClosed } = job.record;
    if (scope !== 'job' || limits.lockdown !== 'sudo-and-containers' || uid === 0)
        return false;
    // With subordinate uids, a step could pass for another user.
    if (!findProgram('setfacl') || (await uidsOf(uid)).length > 1)
        return false;
    if (doorsClosed)
        return true;
    job.save({ doorsClosed: true });
    // /usr may be read-only. The job's user tries the schedulers afterwards.
    const doors = [...SOCKETS, ...PROGRAMS].filter(external_node_fs_namespaceObject.existsSync);
    const { stderr } = await runProgram('setfacl', ['--modify', `user:${uid}:---`, ...doors]);
    if (SOCKETS.some((path) => stderr.includes(path)))
        return false;
    if (![RESOLVED_SOCKET, '/run/dbus/system_bus_socket'].every(external_node_fs_namespaceObject.existsSync))
        return true;
    const rule = `<policy user="${uid}"><deny send_destination="org.freedesktop.resolve1"/></policy>`;
    (0,external_node_fs_namespaceObject.mkdirSync)((0,external_node_path_namespaceObject.dirname)(busPolicyOf(uid)), { recursive: true });
    (0,external_node_fs_namespaceObject.writeFileSync)(busPolicyOf(uid), `<busconfig>${rule}</busconfig>\n`);
    return (await runProgram('busctl', RELOAD)).code === 0;
}
async function openDoors({ id, record: { uid, doorsClosed } }) {
    if (!doorsClosed || liveJobs(id).some((other) => other.uid === uid && other.doorsClosed))
        return;
    // The bus notices that by itself.
    (0,external_node_fs_namespaceObject.rmSync)(busPolicyOf(uid), { force: true });
    await runProgram('setfacl', ['--remove', `user:${uid}`, ...SOCKETS, ...PROGRAMS]);
}
// The measure itself.
const LOG_EVERY_MS = 15_000;
/** The table and the folder of the job's own filter. */
function placeOf({ id, paths }) {
    return { table: `jobguard_${id.replace('-', '_')}`, folder: paths.folder };
}
/** A filter that reaches beyond its job would judge the other job's traffic by this job's list. */
function refuseOverlap({ id, record }) {
    const other = liveJobs(id).find(({ scope, filtering, cgroup, uid }) => filtering &&
        ([scope, record.scope].includes('machine') ||
            (uid === record.uid && cgroup?.serviceUids && cgroup.origin === record.cgroup?.origin)));
    if (!other)
        return;
    const seen = `Another job on this machine (process ${other.owner.pid}) has a filter in ${other.scope} scope, and this one asks for ${record.scope} scope.`;
    const shares = other.scope === 'job' && record.scope === 'job';
    throw refusal(seen, 'egress-scope-conflict', shares ? 'own-service' : undefined);
}
class Firewall extends Measure {
    booted;
    failsAs = 'egress-unavailable';
    filter;
    surroundings;
    inTurn = takingTurns();
    stopping = false;
    loggedCalls = 0;
    constructor(job, booted) {
        super(job);
        this.booted = booted;
    }
    async tighten() {
        const { limits, uid, owner, cgroup } = this.job.record;
        if (limits.policy === 'off')
            return;
        await (this.filter ? this.filter.update(limits) : this.raise());
        if (limits.policy !== 'block')
            return;
        const { forwarderUid, offWire: resolver } = this.surveyed().resolvers.block;
        // One that stays open is reported as a way round.
        const offWire = (await closeDoors(this.job).catch(() => false)) ? undefined : resolver;
        const runner = { uid, hasWorker: !!owner.runnerDir, ownService: !!cgroup?.serviceUids };
        const faults = { matchFault: this.filter?.held.matchFault, cgroupFault: this.job.cgroupFault };
        this.surroundings = { offWire, forwarderUid, ...runner, ...faults };
    }
    check() {
        return this.filter?.networks?.findings ?? [];
    }
    async report() {
        const { id, record } = this.job;
        if (record.cgroup && isLive(id) && jobAround(record.owner.pid) !== id)
            this.filter?.tally.addTampering("The job was moved out of its filter's cgroup.");
        return this.filter?.report();
    }
    async release() {
        await tolerate("write the host's log", () => this.log());
        await this.booted?.stop();
        if (this.filter)
            await this.filter.release();
        else if (this.job.record.filtering)
            await removeFilter(placeOf(this.job));
        await openDoors(this.job);
    }
    /** For a job with no filter of its own, it looks now. */
    surveyed(scope = 'job') {
        if (this.job.record.filter)
            return this.job.record.filter;
        const block = findResolvers(scope, 'block');
        const audit = this.job.record.limits.policy === 'audit' ? findResolvers(scope, 'audit') : block;
        return { uplinks: uplinkBridges(), resolvers: { block, audit } };
    }
    /** `fail-on-blocked: stop`, for the job's own filter and its sandboxes'. */
    stopAt = ({ traffic, unlisted }) => {
        const { limits, owner } = this.job.record;
        if (this.stopping || !limits.stop || limits.policy !== 'block' || !owner.runnerDir || !isAlive(owner))
            return;
        const hosts = new Set(traffic.map(({ host }) => host));
        const { searchDomains } = this.surveyed().resolvers.block;
        const isEcho = ({ host, protocol }) => protocol === 'dns' && bareForms(host, searchDomains).some((bare) => hosts.has(bare));
        const counted = countedCalls(traffic, limits.stop.ignored);
        const call = counted.findLast((row) => !isEcho(row) && !isRunnersProbe(row));
        if (!call && unlisted === 0)
            return;
        this.stopping = true;
        const named = call ? describeCall(call) : 'one of very many destinations';
        void tolerate('stop the job', () => stopJob(this.job, named), 'ENOENT');
    };
    async raise() {
        const { job, booted } = this;
        const first = !job.record.filter;
        if (first)
            await this.survey();
        const spec = { ...job.record, ...this.surveyed(), ...placeOf(job), sandboxed: false };
        const filter = new Filter(spec, this.stopAt);
        this.booted = undefined;
        await filter.raise(booted).catch((error) => {
            if (first)
                job.trySave({ filtering: false, filter: undefined });
            throw error;
        });
        this.filter = filter;
        job.repeat("write the host's log", LOG_EVERY_MS, () => this.log());
    }
    async survey() {
        const { job } = this;
        const { scope, limits, runner } = job.record;
        if (!findProgram('nft'))
            throw new Error('nft is not installed');
        refuseOverlap(job);
        const seen = job.cgroupFault && `The job cannot have a cgroup of its own: ${job.cgroupFault}.`;
        if (seen && scope === 'job')
            throw refusal(seen, 'egress-scope-unavailable');
        const audited = limits.policy === 'audit' && runner ? limits.endpoints : undefined;
        const found = this.surveyed(scope);
        const label = scope === 'job' ? await findLabel(job) : undefined;
        job.save({ filtering: true, filter: { ...found, label, audited } });
    }
    /** Appends the blocked calls since the last time. Most jobs have none, and need no reader. */
    log() {
        const { filter, job } = this;
        return this.inTurn(async () => {
            if (!filter || !job.record.runner)
                return;
            const [observed, { tally, spec }] = [await filter.report(), filter];
            const audited = observed.policy === 'block' ? spec.audited : undefined;
            const rows = audited ? observed.traffic : observed.traffic.filter((row) => row.outcome === 'blocked');
            const calls = rows.reduce((sum, { count }) => sum + count, 0);
            if (calls === this.loggedCalls)
                return;
            const unlogged = await askReader('unlogged', { observed, audited, logged: tally.logged });
            for (const { key, total, line } of unlogged) {
                appendHostLog(LOG, { type: 'blocked', ...fieldsOfJob(job.record), ...line });
                tally.logged[key] = total;
            }
            this.loggedCalls = calls;
            tally.save();
        });
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/image.js
// On a hosted runner, a lockdown also closes the ways to root that GitHub's image leaves open. Such a machine serves one
// job, so it can lose what a self-hosted one would miss. The image leaves /usr/share, /usr/local/bin and /opt writable
// by all, and root runs and reads what is there.









const LOCAL_BIN = '/usr/local/bin';
/** Before LOCAL_BIN on root's PATH. */
const LOCAL_SBIN = '/usr/local/sbin';
/** D-Bus, polkit and interpreters load from the first, containerd from the second, and cron from the third. */
const READ_ONLY = ['/usr/share', '/opt/containerd', '/var/spool/cron'];
/** What honest jobs install into, in /usr/share. Root has no use for these. */
const TOOLCHAINS = /^(dotnet|miniconda|swift|kotlinc|sbt|rust|fonts|gradle.*|apache-maven.*|az_.*)$/;
const gateOf = (id) => `${(0,external_node_path_namespaceObject.dirname)(STATE_ROOT)}/path-${id}`;
const LARGEST_COPY = 1 << 20;
function readOnly(id, folder, real) {
    const entries = folder === '/usr/share' ? external_node_fs_namespaceObject.readdirSync(folder, { withFileTypes: true }) : [];
    const kept = entries.filter((entry) => entry.isDirectory() && TOOLCHAINS.test(entry.name));
    const cover = overlay(sourceOf(id), real, [real, `${gateOf(id)}/empty`], 'ro');
    return [cover, ...kept.map(({ name }) => bind(`${real}/${name}`, `${folder}/${name}`))];
}
/**
 * LOCAL_BIN stays as it is for the job, so root must find each program before it looks there. LOCAL_SBIN gets a symlink
 * for every program that the machine has now. They lead through a process that `hidepid` shows only to root, so for
 * the job they lead nowhere (ENOENT), and a search of PATH goes on. Of what is in LOCAL_BIN, root gets a copy of each
 * small file. The rest would take too long to copy, and fails for root.
 */
function shadowPath(id) {
    const gate = gateOf(id);
    const programs = new Map(external_node_fs_namespaceObject.readdirSync(LOCAL_BIN).map((name) => [name, '/usr/bin/false']));
    for (const folder of ['/usr/bin', '/usr/sbin'])
        for (const name of external_node_fs_namespaceObject.readdirSync(folder))
            programs.set(name, `${folder}/${name}`);
    for (const name of external_node_fs_namespaceObject.readdirSync(LOCAL_BIN)) {
        const stat = external_node_fs_namespaceObject.lstatSync(`${LOCAL_BIN}/${name}`);
        if (!stat.isFile() || stat.size > LARGEST_COPY)
            continue;
        external_node_fs_namespaceObject.copyFileSync(`${LOCAL_BIN}/${name}`, `${gate}/copies/${name}`);
        programs.set(name, `${gate}/copies/${name}`);
    }
    // In a link of its own, since the runner's search of PATH takes `..` as text and would find the file.
    external_node_fs_namespaceObject.symlinkSync('proc/1/../../../../..', `${gate}/root`);
    for (const [name, path] of programs)
        external_node_fs_namespaceObject.symlinkSync(`${gate}/root${path}`, `${gate}/links/${name}`);
    return [
        [sourceOf(id), `${gate}/proc`, 'proc', 'ro,hidepid=invisible,subset=pid'],
        overlay(sourceOf(id), LOCAL_SBIN, [LOCAL_SBIN, `${gate}/links`], 'ro'),
    ];
}
async function closeFolders(id) {
    const gate = gateOf(id);
    // After a restart, all that can be done has been.
    if (external_node_fs_namespaceObject.existsSync(gate))
        return;
    external_node_fs_namespaceObject.mkdirSync(gate);
    await mount('--types=tmpfs', '--options=mode=755', sourceOf(id), gate);
    for (const name of ['empty', 'proc', 'links'])
        external_node_fs_namespaceObject.mkdirSync(`${gate}/${name}`);
    external_node_fs_namespaceObject.mkdirSync(`${gate}/copies`, 0o700);
    const isOpen = (path) => external_node_fs_namespaceObject.existsSync(path) && (path === READ_ONLY[2] || (external_node_fs_namespaceObject.lstatSync(path).mode & 0o002) !== 0);
    await withDescriptors((open) => mountAll(gate, [
        ...READ_ONLY.filter(isOpen).flatMap((folder) => readOnly(id, folder, at(open(folder)))),
        ...(isOpen(LOCAL_BIN) ? shadowPath(id) : []),
    ]));
}
/** Each kernel setting, whether its value is open, and what it becomes. */
const SETTINGS = [
    ['/proc/sys/kernel/yama/ptrace_scope', (value) => value === '0', '1'],
    // A helper such as apport gets a core dump whatever the limit on its size.
    ['/proc/sys/kernel/core_pattern', (value) => /^[|@]/.test(value), 'core'],
];
const userManager = (uid) => `user@${uid}.service`;
/** It starts programs outside the job's cgroup, which would have sudo again once a step has killed the worker. */
async function endUserManager(uid) {
    const mask = `/run/systemd/system/${userManager(uid)}`;
    if (!external_node_fs_namespaceObject.existsSync(mask))
        external_node_fs_namespaceObject.symlinkSync('/dev/null', mask);
    // The job may have given it units that are slow to stop. This fails if it is not running.
    await runProgram('systemctl', ['kill', '--signal=SIGKILL', userManager(uid)]);
    // A reload is slow. After this signal, systemd takes no request until it has read the mask.
    sendSignal(1, 'SIGHUP');
}
class Image extends Measure {
    failsAs = 'lockdown-failed';
    closed = false;
    async tighten() {
        const { job } = this;
        const { hosted, limits, uid, owner } = job.record;
        if (this.closed || !hosted || !owner.runnerDir || limits.lockdown !== 'sudo-and-containers' || uid === 0)
            return [];
        this.closed = true;
        const open = SETTINGS.filter(([path, isOpen]) => external_node_fs_namespaceObject.existsSync(path) && isOpen(external_node_fs_namespaceObject.readFileSync(path, 'utf8').trim()));
        const settings = Object.fromEntries(open.map(([path]) => [path, external_node_fs_namespaceObject.readFileSync(path, 'utf8')]));
        if (!job.record.image)
            job.save({ image: { settings, masked: external_node_fs_namespaceObject.existsSync('/run/systemd/system') } });
        // A setting that stays open is found by the step, which looks for itself.
        for (const [path, , closed] of open)
            await tolerate(`set ${path}`, external_node_fs_namespaceObject.writeFileSync.bind(null, path, closed), 'EROFS');
        const stopping = job.record.image?.masked ? failureOf(() => endUserManager(uid)) : [];
        return [...(await failureOf(() => closeFolders(job.id))), ...(await stopping)].map(({ seen }) => warning('lockdown-way-open', `Closing the image's ways to root failed in part: ${seen}.`));
    }
    async release() {
        const { id, record } = this.job;
        if (record.image)
            await endStrays(this.job);
        await unmountWhere(({ source }) => source === sourceOf(id));
        if (external_node_fs_namespaceObject.existsSync(gateOf(id)))
            external_node_fs_namespaceObject.rmdirSync(gateOf(id));
        if (record.image?.masked)
            await mustRun('systemctl', ['unmask', '--runtime', userManager(record.uid)]);
        for (const [path, value] of Object.entries(record.image?.settings ?? {})) {
            if (external_node_fs_namespaceObject.readFileSync(path, 'utf8') !== value)
                external_node_fs_namespaceObject.writeFileSync(path, value);
        }
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/lockdown.js
// A lockdown takes root from the job's user: sudo, and the container engines' sockets.











// sudo obeys the last rule that matches. The rule lives under /run, so a reboot gives sudo back.
const MAIN = '/etc/sudoers';
const DROP_IN = '/etc/sudoers.d/zzzz-jobguard';
const INCLUDE = `#includedir ${SUDO_RULES}\n`;
/** Whether sudo's own listing ends with our rule, so that nothing after it gives anything back. */
async function isLastWord(uid) {
    const { stdout } = await runProgram('sudo', ['-n', '-l', '-U', await userName(uid)]);
    const last = stdout.split(/^\s+\(/m).at(-1) ?? '';
    return last.includes(`${SUDO_RULES}/`);
}
function replace(path, text) {
    writeWhole(path, text, external_node_fs_namespaceObject.statSync(path, { throwIfNoEntry: false })?.mode ?? 0o440);
}
const sudoMarkOf = ({ paths }) => `${paths.sudoers}-mark`;
/** An empty file of rules, which sudo reads at each start. */
function addSudoMark(job) {
    if (!external_node_fs_namespaceObject.existsSync((0,external_node_path_namespaceObject.dirname)(DROP_IN)) || external_node_fs_namespaceObject.existsSync(sudoMarkOf(job)))
        return;
    external_node_fs_namespaceObject.mkdirSync(SUDO_RULES, { recursive: true });
    replace(sudoMarkOf(job), '');
    if (!external_node_fs_namespaceObject.existsSync(job.paths.sudoers))
        replace(DROP_IN, INCLUDE);
}
async function disable({ id, paths, record: { uid } }) {
    if (uid === 0)
        throw new Error('the job runs as root');
    if (!findProgram('sudo'))
        return;
    // After a restart the rule is there already, and the disk may be full.
    if (external_node_fs_namespaceObject.existsSync(paths.sudoers) && (await isLastWord(uid)))
        return;
    external_node_fs_namespaceObject.mkdirSync(SUDO_RULES, { recursive: true });
    const helper = external_node_fs_namespaceObject.existsSync(SUDOERS) ? external_node_fs_namespaceObject.readFileSync(SUDOERS, 'utf8') : '';
    const unlock = unlockCommand(id).join(' ');
    const rule = `#${uid} ALL=(ALL:ALL) NOPASSWD: !ALL\n${helper}\n#${uid} ALL=(root) NOPASSWD: ${unlock}\n`;
    replace(paths.sudoers, rule);
    if (external_node_fs_namespaceObject.existsSync((0,external_node_path_namespaceObject.dirname)(DROP_IN)))
        replace(DROP_IN, INCLUDE);
    if (await isLastWord(uid))
        return;
    // Some images leave sudoers.d out, or put rules after it.
    const rules = external_node_fs_namespaceObject.readFileSync(MAIN, 'utf8');
    external_node_fs_namespaceObject.rmSync(DROP_IN, { force: true });
    if (!rules.includes(INCLUDE))
        replace(MAIN, `${rules}\n${INCLUDE}`);
    if (!(await isLastWord(uid)))
        throw new Error('sudo still grants rights after the rule that takes them away');
}
class Sudo extends Measure {
    failsAs = 'lockdown-failed';
    disabled = false;
    async tighten() {
        if (this.disabled || this.job.record.limits.lockdown === 'none')
            return [];
        const faults = await failureOf(() => disable(this.job));
        this.disabled = faults.length === 0;
        return faults.map(({ seen }) => fault(this.failsAs, `Root could not be taken away: ${seen}.`));
    }
    check() {
        const lifted = this.disabled && findProgram('sudo') && !external_node_fs_namespaceObject.existsSync(this.job.paths.sudoers);
        return lifted ? [fault('lockdown-lifted', 'Open again: sudo.')] : [];
    }
    release() {
        const { sudoers } = this.job.paths;
        for (const path of [sudoers, sudoMarkOf(this.job)])
            external_node_fs_namespaceObject.rmSync(path, { force: true });
        for (const path of [sudoers, sudoMarkOf(this.job), DROP_IN, MAIN])
            removeDrafts(path);
        // Another job's lockdown needs the include.
        if (external_node_fs_namespaceObject.existsSync(SUDO_RULES) && external_node_fs_namespaceObject.readdirSync(SUDO_RULES).length > 0)
            return;
        for (const path of [SUDO_RULES, DROP_IN])
            external_node_fs_namespaceObject.rmSync(path, { recursive: true, force: true });
        const rules = external_node_fs_namespaceObject.existsSync(MAIN) ? external_node_fs_namespaceObject.readFileSync(MAIN, 'utf8') : '';
        if (rules.includes(INCLUDE))
            replace(MAIN, rules.replace(`\n${INCLUDE}`, ''));
    }
}
/** While Docker's socket is closed, a symlink stands in its place, whose access time shows that a step tried it. */
const [LINKED, BEHIND_LINK] = ['/run/docker.sock', '/run/docker.sock.jobguard'];
function allSockets() {
    return CONTAINER_SOCKETS.filter(external_node_fs_namespaceObject.existsSync).map((path) => {
        const { uid, gid, mode } = external_node_fs_namespaceObject.statSync(path);
        return { path, uid, gid, mode: mode & 0o7777 };
    });
}
const isOpen = ({ uid, gid, mode }) => uid !== 0 || (mode & (gid ? 0o022 : 0o002)) !== 0;
const closedSockets = () => allSockets().flatMap((one) => (one.gid === 0 ? one.path : []));
/** Who can use the socket as it was: by its ACL, by the groups' members, and by the processes that have those groups. */
async function usersOf({ uid, gid, mode, acl = '' }, locked) {
    const named = (kind) => (acl.match(new RegExp(`(?<=${kind}:)\\d+(?=:.w)`, 'g')) ?? []).map(Number);
    const groups = [gid, ...named('group')];
    const { stdout } = await runProgram('getent', ['group', ...groups.map(String)]);
    const members = stdout.match(/[^:,\n]+(?=[^:\n]*$)/gm);
    const uids = members ? (await runProgram('id', ['-u', '--', ...members])).stdout.match(/\d+/g) : [];
    const running = allProcesses()
        .filter(({ pid }) => mode & 0o002 || [groupOf(pid), ...groupsOf(pid)].some((id) => groups.includes(id)))
        .map(({ pid }) => ownerOf(pid) ?? 0);
    const closed = (await Promise.all(locked.map(uidsOf))).flat();
    const all = new Set([uid, ...named('user'), ...(uids ?? []).map(Number), ...running]);
    return [...all].filter((user) => user !== 0 && !isAmong(closed, user));
}
/** Each change is one that the other users do not notice. */
async function lockdown_close(socket, locked) {
    const { path, acl } = socket;
    const others = isOpen(socket) ? await usersOf(socket, locked) : [];
    const entries = ['u::rw,g::-,o::-', ...others.map((uid) => `u:${uid}:rw`)];
    if (acl)
        await mustRun('setfacl', ['--set', entries.join(), path]);
    else if (allProcesses().some((one) => others.includes(ownerOf(one.pid) ?? 0) && runs(one, 'Runner.Listener')))
        throw new Error(`Another user's runner can keep ${path} only with setfacl, of the package acl.`);
    else
        external_node_fs_namespaceObject.chmodSync(path, 0o600);
    external_node_fs_namespaceObject.chownSync(path, 0, 0);
    if (path !== LINKED || !external_node_fs_namespaceObject.lstatSync(path).isSocket() || external_node_fs_namespaceObject.existsSync(BEHIND_LINK))
        return;
    // A socket that is itself a mount cannot be linked.
    if (!(await tolerate("watch Docker's socket", external_node_fs_namespaceObject.linkSync.bind(null, LINKED, BEHIND_LINK), 'EXDEV')))
        return;
    external_node_fs_namespaceObject.symlinkSync((0,external_node_path_namespaceObject.basename)(BEHIND_LINK), `${BEHIND_LINK}.new`);
    external_node_fs_namespaceObject.renameSync(`${BEHIND_LINK}.new`, LINKED);
}
async function lockdown_open({ path, uid, gid, mode, acl }) {
    external_node_fs_namespaceObject.chownSync(path, uid, gid);
    if (acl)
        await mustRun('setfacl', ['--set', acl, path]);
    else
        external_node_fs_namespaceObject.chmodSync(path, mode);
}
/** Of two jobs that close a socket, the one that ends last opens it. */
class Sockets extends Measure {
    failsAs = 'lockdown-failed';
    closed = false;
    async tighten() {
        const { job } = this;
        if (this.closed || job.record.limits.lockdown !== 'sudo-and-containers')
            return;
        // Another job's record knows a socket as it was, and may come or go while this one looks.
        const recorded = () => jobIds().flatMap((id) => readRecord(id)?.sockets ?? []);
        const [before, found] = [recorded(), allSockets().filter((one) => isOpen(one) || one.mode & 0o020)];
        for (const socket of findProgram('setfacl') ? found.filter(isOpen) : [])
            socket.acl = (await mustRun('getfacl', ['-cnpE', socket.path])).trim().replaceAll('\n', ',');
        const sockets = [...new Map([...found, ...before, ...recorded()].map((one) => [one.path, one])).values()];
        if (JSON.stringify(sockets) !== JSON.stringify(job.record.sockets))
            job.save({ sockets });
        await this.settle([job.record]);
        this.closed = true;
    }
    check() {
        const paths = allSockets().flatMap((one) => (this.closed && isOpen(one) ? one.path : []));
        return paths.length > 0 ? [fault('lockdown-lifted', `Open again: ${paths.join(', ')}.`)] : [];
    }
    async release() {
        if (this.job.record.sockets[0])
            await this.settle([]);
        if (!external_node_fs_namespaceObject.existsSync(BEHIND_LINK) || liveJobs(this.job.id).some(({ sockets }) => sockets[0]))
            return;
        // An engine that was restarted has a new socket there.
        if (external_node_fs_namespaceObject.lstatSync(LINKED, { throwIfNoEntry: false })?.isSymbolicLink())
            external_node_fs_namespaceObject.renameSync(BEHIND_LINK, LINKED);
        for (const path of [BEHIND_LINK, `${BEHIND_LINK}.new`])
            external_node_fs_namespaceObject.rmSync(path, { force: true });
    }
    /** Two supervisors may do this at once, so each does it again if a job has come or gone meanwhile. */
    async settle(own) {
        const { id, record } = this.job;
        const lockedNow = () => [...own, ...liveJobs(id)].flatMap((one) => (one.sockets[0] ? one.uid : []));
        for (let done, locked; (locked = lockedNow()).join() !== done; done = locked.join())
            for (const socket of record.sockets.filter(({ path }) => external_node_fs_namespaceObject.existsSync(path)))
                await (locked.length > 0 ? lockdown_close(socket, locked) : lockdown_open(socket));
    }
}

;// CONCATENATED MODULE: ./.build/root/measures/read-only-files.js
// Under a lockdown, a step can change neither jobguard's files nor the Node that runs `post`. Under
// `sandbox-actions` it can change no action.
//
// A read-only bind mount guards what is in a folder. The folders and symlinks that lead there belong to the job's
// user too, who could rename one and put another in its place. The kernel refuses to rename a mount point, through
// whichever mount it is seen. So each is pinned: made a mount point in a hidden view of its parent. That puts no
// mount boundary between HOME and the workspace, where it would break hard links and renames. The pins lie beneath the
// read-only mount, so that a user namespace cannot mount the folder without them. One that holds it open still can
// rename it.







const MOST_LINKS = 16;
/** Not in the job's folder, whose removal must never meet a mount. */
const stageOf = (id) => `${(0,external_node_path_namespaceObject.dirname)(STATE_ROOT)}/stage-${id}`;
function walk(path, open) {
    const way = { loose: [], folder: open('/') };
    const names = path.split('/').filter(Boolean);
    for (let name, links = 0; (name = names.shift());) {
        const entry = open(`${at(way.folder)}/${name}`);
        const { uid, mode } = (0,external_node_fs_namespaceObject.fstatSync)(way.folder);
        if ((uid !== 0 || mode & 0o022) && !/^\.\.?$/.test(name))
            way.loose.push({ parent: way.folder, name });
        if (!(0,external_node_fs_namespaceObject.fstatSync)(entry).isSymbolicLink())
            way.folder = entry;
        else {
            const target = (0,external_node_fs_namespaceObject.readlinkSync)(`${at(way.folder)}/${name}`);
            names.unshift(...target.split('/').filter(Boolean));
            if ((0,external_node_path_namespaceObject.isAbsolute)(target))
                way.folder = open('/');
            if (++links > MOST_LINKS || names.length > 64)
                throw new Error('it lies behind too many symlinks');
        }
        if (way.loose.length > 32)
            throw new Error('it lies too deep');
    }
    return way;
}
/** Empty for a folder that needs nothing. `others` are about to be covered too. */
function wayTo(path, others, { id, record }, open) {
    const way = walk(path, open);
    const [stat, real] = [(0,external_node_fs_namespaceObject.fstatSync)(way.folder), (0,external_node_fs_namespaceObject.readlinkSync)(at(way.folder), 'latin1')];
    const [table, planned] = [mountTable(), others.map(({ folder }) => (0,external_node_fs_namespaceObject.readlinkSync)(at(folder), 'latin1'))];
    const isCovered = table.filter((found) => found.path === real).at(-2)?.source === sourceOf(id);
    if (isCovered || planned.includes(real) || (stat.uid === 0 && way.loose.length === 0))
        return [];
    // A step names the path, so root covers only what that user could spoil anyway.
    if (!stat.isDirectory() || stat.uid !== record.uid)
        throw new Error("it is not a folder of the job's user");
    // A bind mount would hide them, and show what they cover. Ours cover nothing else.
    const ours = table.filter(({ source }) => source === sourceOf(id));
    const foreign = table.filter((found) => !ours.some((stage) => isWithin(stage.path, found.path)));
    if ([...foreign.map((found) => found.path), ...planned].some((each) => each.startsWith(`${real}/`)))
        throw new Error('something is mounted in it');
    return [way];
}
async function cover(ways, id, open) {
    const stage = stageOf(id);
    (0,external_node_fs_namespaceObject.mkdirSync)(stage, { recursive: true });
    await mount('--types=tmpfs', '--options=mode=755,size=64k', '--make-private', sourceOf(id), stage);
    const loose = ways.flatMap((way) => way.loose);
    const views = [
        ...ways.map(({ folder }, n) => bind(at(folder), `${stage}/${n}`, 'bind,private,ro')),
        ...loose.map(({ parent }, n) => bind(at(parent), `${stage}/pins/${n}`, 'bind,private')),
    ];
    (0,external_node_fs_namespaceObject.mkdirSync)(`${stage}/pins`, 0o700);
    for (const [, target] of views)
        (0,external_node_fs_namespaceObject.mkdirSync)(target);
    await mountAll(stage, views);
    // The stage shows for a moment as the mounts come and go. A hook that cannot start then would stop no job.
    for (const name of (0,external_node_fs_namespaceObject.readdirSync)(`${stage}/0`).filter((entry) => /^node\d\d$/.test(entry)))
        (0,external_node_fs_namespaceObject.symlinkSync)(`0/${name}`, `${stage}/${name}`);
    const pins = loose.map(({ name }, n) => at(open(`${stage}/pins/${n}/${name}`)));
    await mountAll(stage, [
        ...pins.map((pin) => bind(pin, pin)),
        ...ways.flatMap(({ folder }, n) => [bind(stage, at(folder), 'rbind'), bind(`${stage}/${n}`, at(folder))]),
    ]);
}
async function removeStage(id) {
    await unmountWhere(({ path }) => path.endsWith(`/stage-${id}`));
    if ((0,external_node_fs_namespaceObject.existsSync)(stageOf(id)))
        (0,external_node_fs_namespaceObject.rmdirSync)(stageOf(id));
}
class ReadOnlyFiles extends Measure {
    failsAs = 'lockdown-failed';
    tried = new Set();
    async tighten() {
        const { limits, owner, uid } = this.job.record;
        if (!owner.runnerDir || uid === 0)
            return [];
        const paths = [`${owner.runnerDir}/externals`, ...limits.actions].filter((path) => !this.tried.has(path) && (limits.lockdown !== 'none' || (0,external_node_path_namespaceObject.basename)(path) === '_actions'));
        const findings = [];
        const attempt = async (path, work) => {
            for (const { seen } of await failureOf(work))
                findings.push(warning('lockdown-incomplete', `${path} stays writable: ${seen}.`));
        };
        await withDescriptors(async (open) => {
            const ways = [];
            for (const path of paths) {
                this.tried.add(path);
                await attempt(path, () => ways.push(...wayTo(path, ways, this.job, open)));
            }
            if (ways.length === 0)
                return;
            const { id } = this.job;
            await attempt(paths.join(' or '), () => cover(ways, id, open).finally(() => removeStage(id)));
        });
        return findings;
    }
    async release() {
        await removeStage(this.job.id);
        await unmountWhere(({ source }) => source === sourceOf(this.job.id));
    }
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
;// CONCATENATED MODULE: ./.build/root/measures/steps.js
// Follows the job's steps, to say which made a blocked call, and which used sudo or a container socket. That is only
// advice: a hostile step can hide from it, and gains nothing.
//
// A use shows in an access time. sudo reads a file of ours, and connect(2) touches the socket or, where that is closed,
// the symlink before it. The runner ends a step only once its pipes are closed. So while root holds one, the next step
// waits, and what root writes lands in this step's log.










const MOST_STEPS = 1000;
const LONGEST_JOB_MS = 7 * 86_400_000;
const CLIENTS = { sudo: /^sudo/, Docker: /^(docker|podman|buildctl|lxc|incus)/ };
/** Docker itself keeps calling containerd. */
const steps_SOCKETS = CONTAINER_SOCKETS.filter((path) => !path.includes('containerd'));
/** Short steps must not be missed, and a step is held up by at most a tenth of its time. */
const pauseAfter = (since, part = 20) => Math.min((performance.now() - since) / part, BEAT_MS);
const atimeOf = (path) => (0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false })?.atimeMs;
/** A short step is gone before grep starts. Another thread reads, since a process can stall reads of its memory. */
async function findName(step, pid) {
    const bytes = Buffer.alloc(1 << 18);
    // A file that was opened before or during an exec stays empty.
    for (let tries = 0; tries < 50 && !bytes[1]; tries++) {
        if (tries > 0)
            await pause(tries);
        const file = (0,external_node_fs_namespaceObject.openSync)(`/proc/${pid}/environ`, 'r');
        await failureOf(() => (0,external_node_util_namespaceObject.promisify)(external_node_fs_namespaceObject.read)(file, bytes, 1, bytes.length - 1, 0));
        (0,external_node_fs_namespaceObject.closeSync)(file);
    }
    const at = bytes.indexOf('\0GITHUB_ACTION=');
    if (at >= 0)
        step.name = /=(.{0,200})/.exec(bytes.toString('utf8', at, bytes.indexOf(0, at + 1)))?.[1];
    // The rest may hold secrets.
    bytes.fill(0);
}
class Steps extends Measure {
    firewall;
    failsAs = 'lockdown-failed';
    seen = [];
    afterEach;
    atimes = new Map();
    /** When a step last began or ended, or said that it was about to. */
    since = 0;
    isWatching = false;
    constructor(job, firewall) {
        super(job);
        this.firewall = firewall;
    }
    async tighten() {
        const { limits, hook } = this.job.record;
        const isAudit = limits.policy === 'audit' || (!limits.enforce && hook?.admitted !== false);
        if (isAudit || limits.lockdown !== 'none')
            await tolerate('watch for sudo', this.mark.bind(this));
        if (this.isWatching || (this.atimes.size === 0 && limits.policy === 'off'))
            return;
        [this.isWatching, this.since] = [true, performance.now()];
        this.job.repeat('watch the steps', () => pauseAfter(this.since), this.followNext.bind(this));
    }
    mark() {
        addSudoMark(this.job);
        for (const path of [sudoMarkOf(this.job), BEHIND_LINK, ...steps_SOCKETS]) {
            const atime = atimeOf(path);
            // Under `relatime`, the kernel notes every access only to a file that seems to have changed since the last.
            if (atime)
                (0,external_node_fs_namespaceObject.lutimesSync)(path, atime / 1000, new Date(Date.now() + LONGEST_JOB_MS));
            this.atimes.set(path, atimeOf(path));
        }
    }
    /** Until its exec, a step is a copy of the worker, with its variables and pipes. */
    processes() {
        const { owner, cgroup } = this.job.record;
        // Only sandboxes lie deeper, and they reach neither sudo nor Docker.
        const pids = (cgroup ? pidsIn(cgroup.job) : processesOf(this.job)).filter((pid) => pid !== owner.pid);
        return pids.flatMap((pid) => (executableOf(pid) !== executableOf(owner.pid) && processInfo(pid)) || []);
    }
    look(step) {
        const { limits, owner } = this.job.record;
        const touched = [...this.atimes].flatMap(([path, atime]) => (atimeOf(path) === atime ? [] : path));
        for (const path of touched)
            this.atimes.set(path, atimeOf(path));
        const note = (way, isClosed) => {
            const ways = isClosed ? step.denied : step.used;
            if (ways.includes(way) || this.job.inOwnStep)
                return;
            // An access time does not say whose it was. Beside another job, the client has to be seen too.
            const isAlone = !allProcesses().some(({ pid, name }) => name === 'Runner.Worker' && pid !== owner.pid);
            if (isAlone || this.processes().some(({ name }) => CLIENTS[way].test(name)))
                ways.push(way);
        };
        if (touched.includes(sudoMarkOf(this.job)))
            note('sudo', limits.lockdown !== 'none');
        const isClosed = limits.lockdown === 'sudo-and-containers';
        const wasRefused = touched.includes(LINKED) && !touched.includes(BEHIND_LINK);
        if (isClosed ? wasRefused : touched.some((path) => steps_SOCKETS.includes(path)))
            note('Docker', isClosed);
    }
    async followNext() {
        const { job } = this;
        const { uid, owner, hook } = job.record;
        const running = () => this.processes().filter(({ parent }) => parent === owner.pid);
        const step = { used: [], denied: [] };
        this.look(step);
        const [first, other] = running();
        const keep = () => this.seen.length < MOST_STEPS && this.seen.push(step);
        if (!first && (step.used[0] ?? step.denied[0]))
            keep();
        if (!first)
            return;
        this.since = performance.now();
        const log = this.atimes.size > 0 ? openLog(owner.pid, uid, first.pid, 2) : undefined;
        if (!other)
            void failureOf(() => findName(step, first.pid));
        while (!job.released.signal.aborted && isAlive(first)) {
            if (!job.inOwnStep)
                this.look(step);
            await pause(pauseAfter(this.since, 10));
        }
        this.look(step);
        if (!job.inOwnStep)
            keep();
        const line = `jobguard: this step tried to use ${step.denied.join(' and ')}, which the lockdown has taken away. To keep root, ${hook?.enforce ? "the runner's policy" : 'the guard'} needs \`disable-sudo-and-containers: false\` and no \`disable-sudo\`, and a \`lock\` must come later.\n`;
        // The kernel does not say who made a call that it blocks. A row that cannot be given its step goes without.
        if (!job.inOwnStep)
            void failureOf(() => this.firewall.filter?.tally.attribute(step.name, () => running().length === 0));
        // Last, since starting nft holds this thread up, and it must be free when the next step begins.
        say(log, step.denied.length > 0 && !job.inOwnStep ? line : '');
        [job.inOwnStep, this.since] = [false, performance.now()];
        this.afterEach?.();
    }
}

;// CONCATENATED MODULE: ./.build/root/own-process.js
// The supervisor's own process: how it starts clean, and how it is replaced.
//
// A supervisor holds its job's lock for as long as it lives. A flock process waits for that lock, and then becomes
// the next supervisor. The job may be able to replace jobguard's files, and the disk may be full, so that process
// carries Node as a descriptor and the code in its environment.










const CARRIED = ['supervisor', 'relay', 'delegate', 'reader'];
/** Linux takes at most 128 KiB in one variable. */
const PART = 60_000;
const LOADER = `let code = ''; for (let i = 0; process.env['supervisor' + i]; i++) code += process.env['supervisor' + i]; (0, eval)(code)`;
const RESPAWN_MS = 200;
/** Takes all the code that this process will ever run or start into memory. */
function loadCode() {
    for (const name of CARRIED) {
        let code;
        for (let index = 0, part; (part = process.env[name + String(index)]); index++)
            code = (code ?? '') + part;
        codeOfBundle(name, code);
    }
}
/** Starts this same code again as root, behind `prefix`. */
function startAgain(prefix, args, stdio) {
    const env = {};
    for (const name of CARRIED) {
        const code = codeOfBundle(name);
        for (let at = 0; at < code.length; at += PART)
            env[name + String(at / PART)] = code.slice(at, at + PART);
    }
    // The dash keeps the arguments where they are for a script.
    const node = ['/proc/self/fd/3', '-e', LOADER, '--', '-', ...args];
    const [program = '', ...rest] = [...prefix, ...node];
    return (0,external_node_child_process_namespaceObject.spawn)(program, rest, { env, cwd: '/', stdio: [stdio, stdio, 'ignore', nodeDescriptor()] });
}
/** Gives the descriptor that holds the lock, which belongs to the open file, or undefined if another process has it. */
async function takeLock(path, waitSeconds) {
    const lock = (0,external_node_fs_namespaceObject.openSync)(path, 'a+', 0o600);
    const stdio = ['ignore', 'ignore', 'ignore', lock];
    const flock = (0,external_node_child_process_namespaceObject.spawn)(programPath('flock'), ['--timeout', String(waitSeconds), '3'], { stdio });
    const [code] = (await (0,external_node_events_namespaceObject.once)(flock, 'exit'));
    if (code === 0)
        return lock;
    (0,external_node_fs_namespaceObject.closeSync)(lock);
    return undefined;
}
/** Keeps a standby waiting, and gives a function that ends it. */
function keepStandby(id) {
    let standby;
    let respawn;
    function start() {
        standby = startAgain([programPath('flock'), '--no-fork', pathsOf(id).lock], ['resume', id], 'ignore');
        standby.on('error', () => undefined).on('close', () => (respawn = setTimeout(start, RESPAWN_MS)));
    }
    start();
    return () => {
        clearTimeout(respawn);
        standby.removeAllListeners('close').kill('SIGKILL');
    };
}
// The supervisor is started from inside the job's process tree, where a job can lower limits for the jobs after it.
/** prlimit's name, the name in /proc, and the least that will do. */
const LIMITS = [
    ['cpu', 'cpu time', Infinity],
    ['fsize', 'file size', Infinity],
    ['data', 'data size', Infinity],
    ['as', 'address space', Infinity],
    ['stack', 'stack size', 8 << 20],
    ['nproc', 'processes', 1024],
    ['nofile', 'open files', 4096],
];
function lowLimits() {
    const table = readProc('self', 'limits') ?? '';
    const parse = (text) => (text === 'unlimited' ? Infinity : Number(text));
    const spell = (value) => (value === Infinity ? 'unlimited' : String(value));
    return LIMITS.flatMap(([option, name, least]) => {
        const [, ...found] = new RegExp(`^Max ${name} +(\\S+) +(\\S+)`, 'm').exec(table) ?? [];
        const [soft = Infinity, hard = Infinity] = found.map(parse);
        return soft < least ? `--${option}=${spell(least)}:${spell(Math.max(hard, least))}` : [];
    });
}
/** Descriptors need nothing here: sudo closes all but the first three. */
async function dropInheritance() {
    for (const name of Object.keys(process.env))
        Reflect.deleteProperty(process.env, name);
    process.umask(0o022);
    process.chdir('/');
    // A runner's service that stops signals all of its processes at once. Only the end of the job ends this one.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1'])
        process.on(signal, () => undefined);
    // Whoever started this process ends long before it does.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    const low = lowLimits();
    if (low.length === 0)
        return;
    await mustRun('prlimit', [`--pid=${process.pid}`, ...low]).catch((error) => {
        const seen = `The runner's resource limits are too low for the supervisor, which needs ${low.join(' ')}: ${messageOf(error)}.`;
        throw refusal(seen, 'host-unverified', 'limits');
    });
}
/** A container's root may have neither right. The standby then makes up for a kill. */
function takePrecedence() {
    tryTo(() => {
        (0,external_node_os_namespaceObject.setPriority)(0);
        (0,external_node_fs_namespaceObject.writeFileSync)('/proc/self/oom_score_adj', '-1000');
    });
}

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
            const path = [...above, folder_textOf(name)];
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
            this.stuck.push({ path: folder_textOf(path), code: mounted ? 'MOUNT' : code });
        return false;
    }
}
function mayEmpty(folder) {
    const isOwn = tryTo(() => folder.stat().uid) === process.getuid?.();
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
        const returning = changed.map((name) => ({ path: folder_textOf(top.pathOf(name)), code: 'RETURNS' }));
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
    (0,external_node_fs_namespaceObject.mkdirSync)(work.at(name), TRASH_MODE);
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
                (0,external_node_fs_namespaceObject.renameSync)(parent.at(name), (trash ??= makeTrash(work)).at(String(taken++)));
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
    const points = mountTable().map(({ path }) => `${path}/`);
    return (parent, name) => {
        const path = `${parent.pathOf(name)}/`;
        return points.some((point) => point.startsWith(path));
    };
}

;// CONCATENATED MODULE: ./.build/root/measures/throwaway/layer.js
// Mounts a job's layer in the runner's own mount namespace. Each source and mount point is reached without following
// a symlink and named by descriptor, and root never looks inside what a job wrote.














/** Without redirects, a folder that was there before the job could not be renamed. */
const OVERLAY = 'nosuid,nodev,index=off,metacopy=off,redirect_dir=on';
function layer_partsOf({ runner, plan }, spared) {
    const all = (kind, paths) => paths.map((path) => [path, kind]);
    const parts = new Map([
        ...all('layered', [...plan.layered, ...spared]),
        ...all('emptied', plan.emptied),
        ...all('kept', plan.keep),
        ...all('runner', plan.readOnly),
        ...all('work', [runner.workFolder]),
    ]);
    // An overlay shows one file system, and a read-only mount guards one. So each mount in them gets its own layer.
    for (const path of mountTable().map((mount) => folder_textOf(mount.path))) {
        const outer = holderOf(parts, path);
        if (!parts.has(path) && outer && outer !== 'emptied' && outer !== 'work')
            parts.set(path, 'layered');
    }
    return parts;
}
/** What covers a folder, which is `real` where it exists. */
function coverOf(site, path, kind, real, target) {
    const { runner, keep, source, layer, stage } = site;
    if (path === '/dev/shm')
        return [source, target, 'tmpfs', 'nosuid,nodev,mode=1777'];
    const like = real === undefined ? { ...runner.account, mode: 0o755 } : external_node_fs_namespaceObject.fstatSync(real);
    const own = external_node_fs_namespaceObject.mkdtempSync(`${layer}/`);
    const lower = [real === undefined || kind === 'emptied' ? `${stage}/empty` : at(real)];
    let upper = `${own}/upper`;
    if (kind === 'kept' && keep) {
        const kept = `${storeOf(runner).kept}/${runnerIdOf(path)}/${keep.repositoryId}`;
        // Its ctime says when it was last used.
        if (external_node_fs_namespaceObject.existsSync(kept))
            external_node_fs_namespaceObject.utimesSync(kept, new Date(), new Date());
        if (keep.adds)
            upper = kept;
        else if (external_node_fs_namespaceObject.existsSync(kept))
            lower.unshift(kept);
    }
    makeLike(upper, like);
    external_node_fs_namespaceObject.mkdirSync(`${own}/work`);
    // What is discarded need never be synced.
    const options = isWithin(layer, upper) ? `${OVERLAY},volatile` : OVERLAY;
    return overlay(source, target, lower, options, `upperdir=${upper}`, `workdir=${own}/work`);
}
/**
 * The next worker uses these entries of the work folder before any hook runs. The kernel lets nobody replace a mount
 * point, and mounts in a hidden view put no boundary between `_temp` and the workspace.
 */
function pins({ stage }, names, open) {
    return names.map((name) => {
        const entry = open(`${stage}/work/${name}`);
        return bind(`${stage}/${external_node_fs_namespaceObject.fstatSync(entry).isDirectory() ? 'empty' : 'blank'}`, at(entry));
    });
}
/** `spared` are the names in the work folder that are neither the job's own nor removed after it. */
async function mountLayer(site, spared, open) {
    const { runner, stage } = site;
    for (const name of ['empty', 'work', 'queues'])
        external_node_fs_namespaceObject.mkdirSync(`${stage}/${name}`);
    external_node_fs_namespaceObject.writeFileSync(`${stage}/blank`, '');
    const { workFolder, toolCache, account } = runner;
    const work = at(reach(workFolder, open) ?? -1);
    const links = spared.filter((name) => external_node_fs_namespaceObject.lstatSync(`${work}/${name}`).isSymbolicLink());
    const entries = spared.flatMap((name) => (links.includes(name) ? [] : `${workFolder}/${name}`));
    const parts = layer_partsOf(site, entries);
    const reals = new Map([...parts.keys()].map((path) => [path, reach(path, open)]));
    for (const [path, real] of reals)
        if (real === undefined && parts.get(path) !== 'kept' && path !== toolCache)
            parts.delete(path);
    const lines = [bind(work, `${stage}/work`), ['mqueue', `${stage}/queues`, 'mqueue', 'defaults']];
    // The outermost first.
    for (const pending = new Map(parts); pending.size > 0;) {
        for (const [path, kind] of [...pending].filter(([each]) => !outerOf(each, pending.keys()))) {
            pending.delete(path);
            const [real, target] = [reals.get(path), at(reach(path, open, account) ?? -1)];
            const outer = holderOf(parts, path) ?? 'runner';
            if (real !== undefined && (kind === 'runner' || kind === 'work')) {
                if (outer !== 'runner')
                    await mount('--move', at(real), target);
            }
            else if (real !== undefined && !external_node_fs_namespaceObject.fstatSync(real).isDirectory()) {
                lines.push(bind(`${stage}/blank`, target));
            }
            else {
                lines.push(coverOf(site, path, kind, real, target));
            }
        }
        if (lines.length > 0)
            await mountAll(stage, lines.splice(0));
    }
    await mountAll(stage, pins(site, ['_temp', ...links], open));
}
// Kept folders are caches, and give way to a job that needs the disk. Root only deletes: a delegate looks inside them.
/** Some file systems have no fixed number of inodes. */
function isDiskLow() {
    const { bavail, blocks, bsize, ffree, files } = external_node_fs_namespaceObject.statfsSync(THROWAWAY_DIR);
    const fewInodes = files > 0 && ffree < Math.min(128 + files / 10, 250_000);
    return fewInodes || bavail < Math.min(blocks / 10, 5e9 / bsize);
}
/** It is moved among the layers first, so that no job finds half of a cache. */
async function evict(folder) {
    const trash = (0,external_node_path_namespaceObject.join)(folder, '../../../layers', (0,external_node_crypto_namespaceObject.randomUUID)());
    external_node_fs_namespaceObject.renameSync(folder, trash);
    await removeTrees(trash);
}
/** All runners share the disk. `unmounted` is a job that has begun, and uses no folder yet. */
async function makeRoom(unmounted) {
    const isInUse = (folder) => liveJobs(unmounted).some(({ runner, hook }) => runner && isWithin(storeOf(runner).kept, folder) && (0,external_node_path_namespaceObject.basename)(folder) === hook?.keep?.repositoryId);
    for (const folder of isDiskLow() ? keptFolders(...installedRunners()) : [])
        if (isDiskLow() && !isInUse(folder))
            await evict(folder);
}
/** While none of the runner's folders is mounted: after each job, and before it in case of a crash. */
async function tidyKept(runner, id) {
    const { folder: store, layers, kept } = storeOf(runner);
    // Another process may be removing them too.
    if (isDiskLow())
        await failureOf(() => removeTrees(...pathsIn(layers)));
    await makeRoom(id);
    const folders = keptFolders(runner);
    const known = (tryTo(() => readStored(`${store}/sizes`)) ?? {});
    if (folders.every((folder) => known[folder]?.used === external_node_fs_namespaceObject.statSync(folder).ctimeMs))
        return;
    const descriptor = external_node_fs_namespaceObject.openSync(kept, 'r');
    // With another gid, no process of the runner's user can follow the delegate's descriptor through /proc.
    const delegate = startDelegate({ ...runner.account, gid: DECIDER_UID }, [descriptor]);
    external_node_fs_namespaceObject.closeSync(descriptor);
    const sizes = await delegate.useOnce(({ ask }) => ask('scrubKept', { runner, folders, known }));
    for (const folder of folders)
        if (!sizes[folder])
            await evict(folder);
    // On a full disk they are measured again.
    tryTo(writeStored.bind(null, `${store}/sizes`, sizes, 0o600));
}
// The work folder gets no layer: the next worker fills it before the hook runs, and containers mount it. So what a
// job adds there is set aside, for the wipe to delete. It is done again at each start, in case of a reboot.
/** The worker empties these itself. */
const WORKERS = ['_temp', '_actions'];
/** What the worker has put in `_temp` by the time of the hook. */
const WORKERS_TEMP = /^_(runner|github)_/;
/** Gives the names that stay, less the job's own. `isOurs` is asked last: a new worker's folders must stay too. */
function clearWorkFolder(runner, workspace, isOurs) {
    const { workFolder, toolCache, account, throwaway } = runner;
    const [own = '', tools = ''] = [workspace, toolCache].map((path) => stepsBelow(workFolder, path)?.[0]);
    const spared = [...(throwaway?.spared ?? []), tools, '_PipelineMapping'].map(nameOf);
    const stay = openConfigured(workFolder, 'work folder', account.uid)?.within((work) => {
        const names = work.list().filter((name) => ![...WORKERS, nameOf(own)].includes(name) && !isTrash(name));
        const stays = (name) => spared.includes(name) || work.entry(name)?.uid !== account.uid;
        const loose = names.filter((name) => !stays(name));
        if (!isOurs())
            return [];
        withTrash(work, (setAside) => {
            const discard = (folder, entries) => {
                const stuck = entries.find((name) => !setAside(folder, name));
                if (stuck)
                    throw new Error(`${folder_textOf(folder.pathOf(stuck))} cannot be removed`);
            };
            discard(work, loose);
            // The worker passes over a folder that a job has closed to its own user.
            descend(work.open('.'), ['_temp'])?.within((temp) => {
                const isLeft = (name) => !!temp.entry(name)?.isDirectory() && !WORKERS_TEMP.test(name);
                discard(temp, temp.list().filter(isLeft));
                descend(temp.open('.'), ['_github_home'])?.within((home) => {
                    discard(home, home.list());
                });
            });
        });
        return names.filter((name) => !loose.includes(name)).map(folder_textOf);
    });
    return stay ?? [];
}

;// CONCATENATED MODULE: ./.build/root/measures/throwaway/throwaway.js
// `host.throwaway`: during a job the runner's files are read-only, and what the job writes elsewhere goes to a layer.















const DISK_POLL_MS = 250;
const mountsOf = (id) => mountTable().flatMap(({ path, source }) => (source === LAYER_SOURCE + id ? path : []));
const remount = (plan, mode) => Promise.all((plan?.readOnly ?? []).map((path) => mount(`--options=remount,bind,${mode}`, path)));
/** A step can follow /proc/PID/cwd of the runner's processes, to what a later mount has covered. */
function assertNoWayBack(worker, uid) {
    for (const pid of [worker, ...ancestorsOf(worker).map((each) => each.pid)]) {
        if (ownerOf(pid) !== uid || readProcLink(pid, 'cwd') === '/')
            continue;
        if (denialOf(`/proc/${pid}/cwd`, external_node_fs_namespaceObject.constants.W_OK) !== 'EROFS')
            throw new Error(`the working folder of the runner's process ${pid} stays writable`);
    }
}
/** For `recover` and other runners' jobs, which do not see the mounts of a job whose supervisor is gone. */
async function releaseFromInside(id) {
    if (mountsOf(id).length > 0)
        return;
    const hasLayer = (pid) => !!readProc(pid, 'mountinfo')?.includes(` ${LAYER_SOURCE}${id} `);
    const listener = allProcesses()
        .find((found) => runs(found, 'Runner.Listener') && hasLayer(found.pid));
    if (!listener)
        return;
    const enter = [programPath('nsenter'), `--target=${listener.pid}`, '--mount', '--ipc'];
    const lock = [programPath('flock'), '--nonblock', '--no-fork', pathsOf(id).lock];
    await (0,external_node_events_namespaceObject.once)(startAgain([...enter, ...lock], ['resume', id], 'ignore'), 'close');
}
class Throwaway extends Measure {
    failsAs = 'throwaway-unavailable';
    tried = false;
    async tighten() {
        const { runner, hook } = this.job.record;
        const plan = runner?.throwaway;
        if (!plan || !hook?.admitted || this.tried)
            return [];
        this.tried = true;
        this.job.repeat('free disk for the job', DISK_POLL_MS, () => this.job.state === 'running' && makeRoom());
        if (this.job.resumed)
            return thaw(this.job.record).then(() => []);
        const lack = namespaceFault(runner, process.pid);
        if (lack)
            return [fault('throwaway-unavailable', `No layer can be mounted: ${lack}.`)];
        const faults = await failureOf(() => this.cover(runner, plan, hook.workspace));
        return faults.map(({ seen }) => fault(this.failsAs, `The layer could not be mounted: ${seen}.`, 'layer'));
    }
    async release({ findings }) {
        const { id, record, successor } = this.job;
        const { runner, hook, owner } = record;
        const stage = mountsOf(id).find((path) => path.endsWith('/stage'));
        await withDescriptors(async (open) => {
            // An overlay is torn down by the last process that has it open, and that takes longer the more was written.
            const held = [];
            for (const path of mountsOf(id))
                await tolerate('hold the layer open', () => held.push(open(Buffer.from(path, 'latin1'))), 'ENOENT');
            if (stage) {
                const uncovering = whilePaused(record, () => this.uncover(stage, open));
                await Promise.all([uncovering, this.removeIpcObjects(`${stage}/queues`)]);
                await unmountWhere(({ path }) => path === stage);
            }
            // What is held open frees no space.
            if (stage && runner && !isDiskLow())
                deleteLater(pathsIn(storeOf(runner).layers), held);
        });
        if (runner?.throwaway && hook?.admitted)
            findings.push(...(await failureOf(() => tidyKept(runner, id))));
        if (!runner?.throwaway || !hook?.admitted || successor)
            return;
        const isIdle = () => !nextWorker(owner);
        const faults = await failureOf(async () => {
            clearWorkFolder(runner, hook.workspace, isIdle);
            // The worker began its upload buffers before the layer, and so could delete them only in it.
            const folders = ['pages', 'blocks'].map((name) => `${runner.dir}/_diag/${name}`);
            if (isIdle())
                await this.job.delegate(runner).ask('removeLogs', { folders });
        });
        findings.push(...faults);
    }
    async cover(runner, plan, workspace) {
        const { job } = this;
        if (!job.record.cgroup)
            throw new Error(`the job has no cgroup to end its processes by (${job.cgroupFault ?? ''})`);
        if (mountTable().some(({ source }) => source.startsWith(LAYER_SOURCE)))
            throw new Error("another job's layer is mounted in the runner's namespace");
        job.save({ endLeftovers: true });
        const { layers } = storeOf(runner);
        external_node_fs_namespaceObject.mkdirSync(layers, { recursive: true, mode: 0o700 });
        if (external_node_fs_namespaceObject.statfsSync(layers).type === OVERLAYFS)
            throw new Error(`${layers} is on an overlay, and must be on a disk`);
        await tidyKept(runner, job.id);
        // What a reboot has left.
        deleteLater(pathsIn(layers));
        const layer = external_node_fs_namespaceObject.mkdtempSync(`${layers}/`);
        const [source, stage] = [LAYER_SOURCE + job.id, `${layer}/stage`];
        external_node_fs_namespaceObject.mkdirSync(stage);
        // Nothing may propagate to the machine, and a mount in a shared one cannot be moved.
        await mount('--make-rslave', '/');
        // The stage is mounted first and unmounted last, so it tells that there is something to undo.
        await mount('--types=tmpfs', '--options=mode=700,size=1m', source, stage);
        await remount(plan, 'ro');
        assertNoWayBack(job.record.owner.pid, runner.account.uid);
        const spared = clearWorkFolder(runner, workspace, () => true);
        const site = { runner, plan, keep: job.record.hook?.keep, source, layer, stage };
        await whilePaused(job.record, () => withDescriptors((open) => mountLayer(site, spared, open)));
        // The earlier logs go from the layer alone.
        const earlier = { folders: [`${runner.dir}/_diag`], worker: job.record.owner };
        await job.delegate(runner).ask('removeLogs', earlier);
    }
    /** The runner's mounts wait in the stage meanwhile. On a detached one, a process could not tell where its program is. */
    async uncover(stage, open) {
        const { runner } = this.job.record;
        const isCover = ({ path, source }) => source === LAYER_SOURCE + this.job.id && path !== stage && !isWithin(`${stage}/work`, path);
        const own = runner?.throwaway ? [runner.throwaway.readOnly[0] ?? '', runner.workFolder] : [];
        const spots = own.map((path, index) => ({ path, spot: `${stage}/${index}` }));
        const isParked = (spot) => mountTable().some(({ path }) => path === spot);
        for (const { path, spot } of spots) {
            const isCovered = mountTable()
                .some((cover) => isCover(cover) && isWithin(folder_textOf(cover.path), path));
            if (isParked(spot) || !isCovered)
                continue;
            external_node_fs_namespaceObject.mkdirSync(spot, { recursive: true });
            // It fails for one that was never moved, which the layer's removal uncovers.
            await failureOf(() => mount('--move', at(reach(path, open) ?? -1), spot));
        }
        await unmountWhere(isCover);
        for (const { path, spot } of spots)
            if (isParked(spot))
                await mount('--move', spot, at(reach(path, open) ?? -1));
        await remount(runner?.throwaway, 'rw');
    }
    async removeIpcObjects(queues) {
        const { uid, gid } = this.job.record.runner?.account ?? {};
        if (uid === undefined)
            return;
        for (const name of external_node_fs_namespaceObject.existsSync(queues) ? external_node_fs_namespaceObject.readdirSync(queues, 'latin1') : []) {
            const queue = Buffer.from(`${queues}/${name}`, 'latin1');
            if (external_node_fs_namespaceObject.lstatSync(queue).uid === uid)
                external_node_fs_namespaceObject.rmSync(queue);
        }
        await mustRun('ipcrm', ['--all'], { uid, gid });
    }
}
// The runner's processes go on while its folder is moved, and the next worker may be starting. The cgroup freezer
// keeps them from seeing the moments in between.
/** A process that is stuck in the kernel does nothing meanwhile either. */
const FREEZE_MS = 1000;
/** The service may have stopped. */
async function thaw({ cgroup }) {
    if (!cgroup)
        return;
    const file = `${cgroup.origin}/cgroup.freeze`;
    await tolerate('thaw the runner', external_node_fs_namespaceObject.writeFileSync.bind(null, file, '0'), 'ENOENT');
}
async function freeze(origin) {
    // Where the next job's hook does the release, its worker is waiting for this process.
    if (!external_node_fs_namespaceObject.existsSync(`${origin}/cgroup.freeze`) || pidsIn(origin).includes(process.pid))
        return;
    external_node_fs_namespaceObject.writeFileSync(`${origin}/cgroup.freeze`, '1');
    const isRunning = () => external_node_fs_namespaceObject.readFileSync(`${origin}/cgroup.events`, 'utf8').includes('frozen 0');
    const deadline = performance.now() + FREEZE_MS;
    while (performance.now() < deadline && isRunning())
        await pause(1);
}
async function whilePaused(record, work) {
    await tolerate('pause the runner', () => freeze(record.cgroup?.origin ?? ''), 'ENOENT');
    await work().finally(() => thaw(record));
}

;// CONCATENATED MODULE: ./.build/root/measures/wipe.js












const SWEEP_MS = 8 * 60_000;
class Wipe extends Measure {
    failsAs = 'wipe-incomplete';
    sweeping;
    async tighten() {
        const { job } = this;
        const { hook, wipe } = job.record;
        if (!hook?.admitted || wipe || job.resumed)
            return [];
        const { findings, wiped } = await this.run(hook.wipe, 'start');
        job.save({ wipe: { wiped, atEnd: hook.wipe } });
        return findings;
    }
    /** To the job that has ended, the next one's workspace is a sibling, so those are left. */
    async release(result) {
        this.sweeping?.kill('SIGKILL');
        this.sweeping = undefined;
        const { hook, wipe, runner } = this.job.record;
        const plan = wipe?.atEnd ?? hook?.wipe;
        if (!plan || !runner || !installedRunner(runner.dir))
            return;
        const scopes = plan.scopes.filter((scope) => scope !== 'siblings');
        const { findings, wiped } = await this.run({ ...plan, scopes }, this.job.successor ? 'start' : 'end');
        result.findings.push(...findings);
        result.wiped.push(...wiped);
    }
    addAtEnd(plan) {
        const { wipe } = this.job.record;
        if (!wipe)
            throw refusal('The hook has not admitted this job.');
        this.job.save({ wipe: { ...wipe, atEnd: strictest(wipe.atEnd, plan) } });
        return null;
    }
    async run(plan, moment) {
        const { runner, hook, owner } = this.job.record;
        if (!runner)
            return { findings: [], wiped: [] };
        const request = { job: { runner, hook, owner: this.job.successor ?? owner }, plan, moment };
        const delegate = this.job.delegate(runner);
        delegate.serve = gate('delegate', this.job, { sweep: (sweep) => this.sweep(sweep) });
        return delegate.ask('wipeJob', request).catch((error) => ({
            findings: [fault('wipe-incomplete', `The wipe failed: ${messageOf(error)}.`)],
            wiped: [],
        }));
    }
    async sweep(sweep) {
        const { record } = this.job;
        const { hook, runner } = record;
        if (!hook || !runner || (this.job.state === 'running' && !record.wipe))
            throw refusal('The hook has not admitted this job.');
        const bounds = await boundsOf(runner, canBeRoot(record));
        if (this.sweeping)
            throw new Error('root is busy with another part of the wipe');
        const child = (this.sweeping = startAgain([], ['remove'], 'pipe'));
        const timer = setTimeout(() => child.kill('SIGKILL'), SWEEP_MS);
        try {
            child.stdin?.on('error', () => undefined).end(callLine('remove', { sweep, bounds }));
            return answerIn(await readMessage(child.stdout));
        }
        finally {
            clearTimeout(timer);
            if (this.sweeping === child)
                this.sweeping = undefined;
        }
    }
}
// A delegate takes back the logins that the job writes in HOME. Root only holds the file with its copies of the
// admin's, where no job can read them and a reboot does not lose them.
const LOCK_S = 60;
/** The file's time says how long the job lasted, if nobody sees its end. */
const HEARTBEAT_MS = 1000;
const fileOf = ({ uid, home }) => `${LOGINS_DIR}/${uid}+${runnerIdOf(home)}`;
class Logins extends Measure {
    failsAs = 'wipe-left';
    beating = false;
    /** A throwaway job's HOME is discarded anyway. */
    async tighten() {
        const { owner, uid, limits, hosted, runner, logins: earlier } = this.job.record;
        if (!limits.endLogins || hosted || runner?.throwaway || !owner.runnerDir || this.beating)
            return [];
        const home = /(?:^|\0)HOME=([^\0]*)/.exec(readProc(owner.pid, 'environ') ?? '')?.[1] ?? runner?.account.home;
        if (!home)
            return [warning('wipe-left', 'The runner has no HOME, so the logins of this job will stay.')];
        const logins = { uid, gid: groupOf(owner.pid), groups: groupsOf(owner.pid), home };
        // After a restart the disk may be full.
        if (!earlier)
            this.job.save({ logins });
        this.beating = true;
        this.job.repeat('note that the job runs', HEARTBEAT_MS, () => {
            (0,external_node_fs_namespaceObject.utimesSync)(fileOf(logins), new Date(), new Date());
        });
        return earlier ? [] : (await this.settle('start')).findings;
    }
    async release(result) {
        const { findings, wiped } = await this.settle('end', this.beating ? Date.now() : undefined);
        result.findings.push(...findings);
        result.wiped.push(...wiped);
    }
    async settle(moment, endedAt) {
        const { logins, owner } = this.job.record;
        if (!logins)
            return { findings: [], wiped: [] };
        const worker = { runnerDir: '', ...owner };
        const request = { home: logins.home, worker, moment, endedAt, mayBeRoot: canBeRoot(this.job.record) };
        try {
            (0,external_node_fs_namespaceObject.mkdirSync)(LOGINS_DIR, { recursive: true });
            const file = await takeLock(fileOf(logins), LOCK_S);
            if (file === undefined)
                throw new Error('another job holds their copies');
            const work = async ({ ask }) => {
                const held = { note: (0,external_node_fs_namespaceObject.readFileSync)(file, 'utf8'), touched: (0,external_node_fs_namespaceObject.fstatSync)(file).mtimeMs };
                const { note, ...result } = await ask('settleLogins', { ...request, ...held });
                (0,external_node_fs_namespaceObject.writeFileSync)(fileOf(logins), note);
                return result;
            };
            // Under the hook, the job has a delegate already.
            const { hired } = this.job;
            return await (hired ? work(hired) : startDelegate(logins).useOnce(work)).finally(() => {
                (0,external_node_fs_namespaceObject.closeSync)(file);
            });
        }
        catch (error) {
            const seen = `The job's logins may stay: ${messageOf(error)}.`;
            return { findings: [warning('wipe-left', seen)], wiped: [] };
        }
    }
}

;// CONCATENATED MODULE: ./.build/root/sandbox/filters.js
// A sandboxed step's network: a filter like the job's own, with its own table and relay, for one cgroup that the
// job's table leaves to it. A filter serves one step at a time, and the next one that has the same list.


















/** Each holds a Node process. */
const MOST_IDLE = 2;
const MAX_LOG_BYTES = 16 << 20;
class SandboxFilters {
    job;
    firewall;
    filters = new Map();
    booted = [];
    refuses = false;
    isExpected;
    constructor(job, firewall) {
        this.job = job;
        this.firewall = firewall;
    }
    /** If the job's message speaks of a sandbox, the first one's relay boots while the guard finishes. */
    expect() {
        const { limits, owner } = this.job.record;
        if (limits.policy === 'off' || this.isExpected !== undefined)
            return;
        const log = tryTo(() => readBounded(workerLogOf(owner.pid) ?? '', MAX_LOG_BYTES));
        this.isExpected = [LAUNCHER, 'sandbox-actions'].some((word) => log?.includes(word));
        if (this.isExpected)
            this.booted.push(bootRelay());
    }
    /** Between steps, so that the first sandbox need not wait for its filter. */
    async prepare() {
        const { record, state } = this.job;
        if (!this.isExpected || state !== 'running' || !record.cgroup)
            return;
        if (record.sandboxes?.started || this.filters.size > 0)
            return;
        this.job.save({ sandboxes: { started: 0, running: [] } });
        // The first time that root needs over 64 descriptors, the kernel waits for RCU. A tree takes as many.
        const growTable = (open) => Array.from({ length: 64 }, () => open('/'));
        await Promise.allSettled([this.raise(1, {}), this.refuseCalls(), withDescriptors(growTable)]);
    }
    /** Undefined where neither the job nor the step filters. For the job's first sandbox, no filter has served yet. */
    choose({ allow, platform }, sandbox) {
        const limits = this.limitsFor(allow);
        if (limits.policy === 'off')
            return undefined;
        const fits = ([number, { spec }]) => !this.isBusy(number) &&
            spec.platform.length > 0 === !!platform &&
            (sandbox === 1 || JSON.stringify(spec.limits) === JSON.stringify(limits));
        return [...this.filters].find(fits)?.[0] ?? sandbox + 1;
    }
    /** Without a number, for the steps that have no filter, and that a later one of the job's takes in. */
    cgroupOf(number) {
        return `${this.job.record.cgroup?.job ?? ''}/${number ? `${SANDBOXES_CGROUP}/${number}` : 'unfiltered'}`;
    }
    /** No other machine can call a sandboxed step, whose answers would pass any filter. */
    async refuseCalls() {
        if (this.refuses || !findProgram('nft'))
            return;
        const cgroups = [this.cgroupOf(), (0,external_node_path_namespaceObject.dirname)(this.cgroupOf(1))];
        for (const cgroup of cgroups)
            (0,external_node_fs_namespaceObject.mkdirSync)(cgroup, { recursive: true });
        const rules = [
            'type filter hook input priority 0;',
            'iif "lo" accept',
            ...acceptBridges(this.firewall.surveyed(), 'iifname'),
            ...cgroups.map((cgroup) => `ct state new ${inCgroup(matchOf(cgroup))}drop`),
        ];
        const table = block(`table inet ${this.placeOf(0).table}`, block('chain input', rules));
        await mustRun('nft', [table.join('\n')]);
        this.refuses = true;
    }
    async release() {
        await Promise.all([this.closeIdle(0), this.booted.pop()?.stop()]);
        if (this.job.record.sandboxes)
            await removeFilter(this.placeOf(0));
    }
    /** Brings a filter to the job's present limits. */
    async raise(number, { allow, platform }) {
        const [limits, known] = [this.limitsFor(allow), this.filters.get(number)];
        if (known)
            return known.update(limits);
        const { record } = this.job;
        const { uplinks, resolvers } = this.firewall.surveyed();
        const cgroup = { job: this.cgroupOf(number), origin: '' };
        const own = { ...this.placeOf(number), limits, cgroup, platform: platform ? record.platform : [] };
        for (const folder of [own.folder, cgroup.job])
            (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true });
        const spec = { ...record, uplinks, resolvers, ...own, scope: 'job', sandboxed: true };
        const filter = new Filter(spec, this.firewall.stopAt);
        await filter.raise(this.booted.pop());
        this.filters.set(number, filter);
    }
    /** Takes a step's calls since the last time, adds them to the job's, and gives all that it has called. */
    async handOver({ number, step, ...sandbox }) {
        const filter = this.filters.get(sandbox.filter ?? 0);
        if (!filter)
            return undefined;
        const { traffic, ...rest } = await filter.drain();
        // A short step can end before the filter has looked at the kernel's count.
        this.firewall.stopAt({ traffic, ...rest });
        const described = (row) => ({
            ...row,
            ...(row.outcome === 'blocked' && { step }),
            ...(row.reason === NOT_LISTED &&
                isListed(row, this.job.record.limits.endpoints) && { reason: NOT_IN_FLAG }),
        });
        const seen = { number, step, policy: planOf(filter.spec).policy, traffic: traffic.map(described) };
        const tally = this.firewall.filter?.tally;
        for (const change of filter.tally.tampering)
            tally?.addTampering(change);
        return tally?.addSandboxed(seen, rest) ?? seen;
    }
    /** The folders also show the filters that an earlier supervisor left. */
    async closeIdle(keep = MOST_IDLE) {
        const numbers = pathsIn(this.job.paths.folder).map((path) => Number(/\/filter-(\d+)$/.exec(path)?.[1]));
        const idle = numbers.filter((number) => number && !this.isBusy(number)).sort((a, b) => b - a);
        for (const number of idle.slice(keep)) {
            await (this.filters.get(number)?.release() ?? removeFilter(this.placeOf(number)));
            this.filters.delete(number);
            (0,external_node_fs_namespaceObject.rmSync)(this.placeOf(number).folder, { recursive: true, force: true });
            if (this.job.record.cgroup)
                await dissolve(this.cgroupOf(number), [this.job.record.cgroup.job]);
        }
    }
    isBusy(number) {
        return !!this.job.record.sandboxes?.running.some(({ filter }) => filter === number);
    }
    placeOf(number) {
        const { table, folder } = placeOf(this.job);
        return { table: `${table}_${number}`, folder: `${folder}/filter-${number}` };
    }
    limitsFor(allow) {
        const limits = { ...this.job.record.limits, lockdown: 'none', actions: [] };
        return allow ? narrowed(limits, { ...limits, policy: 'block', endpoints: allow }).limits : limits;
    }
}

;// CONCATENATED MODULE: ./.build/root/sandbox/programs.js
// The programs around a sandbox: the `shell:` program, which the runner starts, and root's monitor and tar.










/** What the runner gives a step, so that the OOM killer takes the step before the worker. */
const STEP_OOM_SCORE = 500;
// All jobs and versions on a machine share this file, so it only finds the caller's job, and goes on in its folder.
// dash would drop variables with `-` or `.` in their names. With `-p`, bash reads no BASH_ENV.
const SHARED = `#!${programPath('bash')} -p
while IFS= read -r jobguard_job; do
  case $jobguard_job in 0::*/${CGROUP_PREFIX}*)
    jobguard_job=\${jobguard_job##*/${CGROUP_PREFIX}}
    jobguard_job=${STATE_ROOT}/\${jobguard_job%%/*}
    if [ -f "$jobguard_job/sandbox/start.sh" ]; then . "$jobguard_job/sandbox/start.sh"; fi
  esac
done </proc/self/cgroup
echo "::error title=jobguard%3A sandbox-unavailable::The step did not run: this job has no supervisor that can build a sandbox. Make jobguard the job's first step, on a Linux runner that has cgroup v2, and either sudo or jobguard's hook. A Kubernetes pod needs 'privileged: true' in its securityContext."
exit 1
`;
/** NODE_OPTIONS is meant for the step, and could load the workspace's code into the launcher. */
const OWN = `JOBGUARD_NODE_OPTIONS=\${NODE_OPTIONS-} JOBGUARD_EXTRA_CA_CERTS=\${NODE_EXTRA_CA_CERTS-}
export JOBGUARD_NODE_OPTIONS JOBGUARD_EXTRA_CA_CERTS
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS NODE_COMPILE_CACHE NODE_V8_COVERAGE OPENSSL_CONF
exec "$jobguard_job/sandbox/node" "$jobguard_job/sandbox/sandbox/index.js" "$@" </dev/null
`;
function placeLauncher(folder) {
    if (!external_node_fs_namespaceObject.existsSync(LAUNCHER) || external_node_fs_namespaceObject.readFileSync(LAUNCHER, 'utf8') !== SHARED) {
        makeFolder(SANDBOX_HOME);
        writeWhole(LAUNCHER, SHARED, 0o755);
    }
    if (!external_node_fs_namespaceObject.mkdirSync(folder, { recursive: true }))
        return;
    external_node_fs_namespaceObject.symlinkSync(process.execPath, `${folder}/node`);
    for (const name of ['sandbox', 'launcher', 'sandbox-extras', 'yaml', 'tldts']) {
        external_node_fs_namespaceObject.mkdirSync(`${folder}/${name}`);
        writeWhole(`${folder}/${name}/index.js`, external_node_fs_namespaceObject.readFileSync(siblingBundle(name)), 0o644);
    }
    writeWhole(`${folder}/start.sh`, OWN, 0o644);
}
/**
 * xargs waits, as root, for bash's argument, so nothing has the job's uid before it is in the job's cgroup. Process 1
 * has no capability, an empty bounding set and no_new_privs. Its root is set with chroot rather than pivot_root,
 * because the kernel then refuses it a user namespace.
 */
function startMonitor({ uid, gid, groups }, root) {
    const [setpriv, unshare] = [programPath('setpriv'), programPath('unshare')];
    const ids = [`--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
    const namespaces = ['--mount', '--pid', '--ipc', '--fork', '--mount-proc'];
    const words = [
        ['--mount', setpriv, '--inh-caps=+sys_admin,+sys_chroot,+setuid'],
        [setpriv, ...ids, '--no-new-privs', '--bounding-set=-all'],
        [programPath('xargs'), '-0', '-r'],
        [unshare, ...namespaces, `--root=${root}`, `--setuid=${uid}`],
        [setpriv, '--inh-caps=-all', programPath('bash')],
    ].flat();
    const monitor = (0,external_node_child_process_namespaceObject.spawn)(unshare, words, {
        env: CLEAN_ENV,
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    monitor.on('error', () => undefined).stdin.on('error', () => undefined);
    return monitor;
}
/** Makes the monitor a step of the job. The kernel holds a move for some milliseconds, so another thread makes it. */
async function admit({ pid }, cgroup, worker) {
    if (!pid)
        throw new Error('unshare is not installed');
    const score = Math.max(STEP_OOM_SCORE, Number(readProc(worker, 'oom_score_adj') ?? 0));
    external_node_fs_namespaceObject.writeFileSync(`/proc/${pid}/oom_score_adj`, String(score));
    // Opened here, since that thread too has the user's rights while another sandbox's tree is looked up.
    const members = external_node_fs_namespaceObject.openSync(`${cgroup}/cgroup.procs`, 'w');
    await (0,external_node_util_namespaceObject.promisify)(external_node_fs_namespaceObject.write)(members, String(pid)).finally(external_node_fs_namespaceObject.closeSync.bind(null, members));
}
// A sandbox's mask is a lower layer of its overlays. Overlayfs reads it by extended attributes, which Node cannot set.
// So it is written as a pax archive, for GNU tar to unpack.
const OPTIONS = ['--xattrs', '--xattrs-include=trusted.*', '--numeric-owner', '--warning=no-timestamp'];
const BLOCK = 512;
function blocks(type, mode, data) {
    const header = Buffer.alloc(BLOCK);
    const fields = { 100: mode & 0o1777, 108: 0, 116: 0, 124: data.length, 136: 0 };
    for (const [offset, value] of Object.entries(fields))
        header.write(value.toString(8), Number(offset));
    header.write(`        ${type}`, 148);
    header.write('ustar\x0000', 257);
    const checksum = header.subarray(100, 265).reduce((sum, byte) => sum + byte);
    header.write(`${checksum.toString(8)}\0`, 148);
    return [header, data, Buffer.alloc(-data.length & (BLOCK - 1))];
}
/** A record starts with its own length. */
function record([key, value]) {
    const rest = ` ${key}=${String(value)}\n`;
    const length = Buffer.byteLength(rest);
    return `${length + String(length + String(length).length).length}${rest}`;
}
function packed([path, { like, content, overlay }]) {
    const isLink = typeof content === 'string';
    const fields = { path, uid: like.uid, gid: like.gid, mtime: like.mtimeMs / 1000 };
    if (isLink)
        fields.linkpath = content;
    for (const [name, value] of Object.entries(overlay ?? {}))
        fields[`SCHILY.xattr.trusted.overlay.${name}`] = value;
    return [
        ...blocks('x', 0, Buffer.from(Object.entries(fields).map(record).join(''))),
        ...blocks(isLink ? '2' : content ? '0' : '5', like.mode, isLink || !content ? Buffer.alloc(0) : content),
    ];
}
/** tar starts at once, while the launcher is still working the mask out. */
function startTar(cwd) {
    const tar = (0,external_node_child_process_namespaceObject.spawn)(programPath('tar'), ['-xpf', '-', ...OPTIONS], { cwd, env: CLEAN_ENV });
    // It only warns of an attribute that it cannot set, and the mask would then hide nothing.
    let warnings = '';
    const fault = (0,external_node_events_namespaceObject.once)(tar, 'close').then(([code]) => warnings || (code === 0 ? '' : 'tar failed'), messageOf);
    tar.stderr.on('data', (text) => (warnings += String(text)));
    tar.stdin.on('error', () => undefined);
    return (members) => {
        tar.stdin.end(Buffer.concat([...members.flatMap(packed), Buffer.alloc(2 * BLOCK)]));
        return fault;
    };
}

;// CONCATENATED MODULE: ./.build/root/sandbox/tree.js
// Builds a sandbox's file tree, in its monitor's mount namespace, from a description that any step can write.
//
// Root lends only the right to mount. Each path is looked up with the job's uid, a source is named by descriptor, and
// a folder of the mask has the real one's owner and mode. So the tree shows no more than the user can reach. Root never
// runs a program from it.







const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' };
/** xino's inode numbers are too large for JavaScript, whose tools would take two files for one. */
const tree_OVERLAY = 'nosuid,nodev,metacopy=off,xino=off';
const tree_READ_ONLY = `${tree_OVERLAY},ro,redirect_dir=nofollow,X-mount.mkdir`;
/** With an index, a file that changes keeps its other names. Without `volatile`, an unmount would sync the disk. */
const WRITABLE = `${tree_OVERLAY},index=on,redirect_dir=on,volatile`;
/** Their names must fit a page of mount options. */
const MOST_LAYERS = 150;
const MAX_COPIED_MIB = 64;
const [FUSE, BTRFS] = [0x65735546, 0x9123683e];
const OPAQUE = { overlay: { opaque: 'y' } };
/** Where a path of an overlay lies in each of its layers. */
const placeIn = (part, path) => (0,external_node_path_namespaceObject.join)(part.key, part.top, (0,external_node_path_namespaceObject.relative)(part.path, path));
const keyOf = (name) => (0,external_node_crypto_namespaceObject.createHash)('sha256').update(name).digest('hex').slice(0, 32);
const hasEntries = (folder) => pathsIn(folder).length > 0;
/** `work` must be synchronous: the whole process has the user's rights meanwhile. It has the groups already. */
function asUser({ uid, gid }, work) {
    const own = process;
    try {
        own.setegid(gid);
        own.seteuid(uid);
        return work();
    }
    finally {
        own.seteuid(0);
        own.setegid(0);
    }
}
/** Whether only root can change where a folder's names lead. A FUSE server could claim any owner. */
function isRoots(folder) {
    if (folder !== '/' && !isRoots((0,external_node_path_namespaceObject.dirname)(folder)))
        return false;
    return onlyRootWrites(external_node_fs_namespaceObject.lstatSync(folder)) && external_node_fs_namespaceObject.statfsSync(folder).type !== FUSE;
}
/** `mask/` lies under the steps' writes. `points/` lies over them, so that no step's symlink can redirect a mount. */
function tree_membersOf(parts, mask, user) {
    const members = new Map();
    function add(side, part, path, member) {
        if (!part?.key)
            return;
        const name = (0,external_node_path_namespaceObject.join)(side, placeIn(part, path));
        const known = members.get(name);
        // tar would write through a symlink of the mask's own.
        if (known && (known.content ?? member?.content) !== undefined)
            throw new Error(`${path} is in the mask twice`);
        if (!known && path !== part.path)
            add(side, part, (0,external_node_path_namespaceObject.dirname)(path));
        const like = member?.like ?? known?.like ?? external_node_fs_namespaceObject.lstatSync(path);
        if (member?.content === undefined && (like.mode & external_node_fs_namespaceObject.constants.S_IFMT) !== external_node_fs_namespaceObject.constants.S_IFDIR)
            throw new Error(`${path} is no folder, or lies behind a symlink`);
        members.set(name, { ...known, ...member, like });
    }
    let room = MAX_COPIED_MIB << 20;
    for (const { path, kind, text } of mask) {
        const part = parts.get(path) ?? holderOf(parts, path);
        if (kind === 'hide')
            add('mask', part, path, OPAQUE);
        else if (kind === 'copy') {
            // A symlink in the place of a layer's root would lead the mount elsewhere.
            if (parts.has(path))
                throw new Error(`${path} is in the mask twice`);
            const stat = external_node_fs_namespaceObject.lstatSync(path);
            const size = text?.length ?? stat.size;
            if (size > room)
                throw new Error(`the hidden files that it is given have over ${MAX_COPIED_MIB} MiB`);
            const bytes = () => (text === undefined ? readBounded(path, room) : Buffer.from(text));
            const content = stat.isSymbolicLink() ? external_node_fs_namespaceObject.readlinkSync(path) : bytes();
            room -= content.length;
            add('mask', part, path, { content, like: { ...user, mode: stat.mode, mtimeMs: stat.mtimeMs } });
        }
        else if (part?.path !== path)
            add('mask', part, path, { overlay: { redirect: `/${(0,external_node_path_namespaceObject.relative)(part?.path ?? '/', path)}` } });
    }
    for (const { path, source } of parts.values()) {
        const point = external_node_fs_namespaceObject.fstatSync(source).isDirectory() ? OPAQUE : { content: Buffer.alloc(0) };
        add('points', holderOf(parts, path), path, point);
    }
    return members;
}
function devices(folder) {
    for (const name of ['pts', 'shm', (0,external_node_path_namespaceObject.basename)(EXCHANGE)])
        external_node_fs_namespaceObject.mkdirSync(`${folder}/${name}`, { recursive: true });
    for (const [name, target] of Object.entries(DEVICE_LINKS))
        external_node_fs_namespaceObject.symlinkSync(target, `${folder}/${name}`);
    for (const name of DEVICES)
        external_node_fs_namespaceObject.writeFileSync(`${folder}/${name}`, '');
    return [
        ...DEVICES.map((name) => bind(`/dev/${name}`, `${folder}/${name}`)),
        ['devpts', `${folder}/pts`, 'devpts', 'newinstance,ptmxmode=666'],
    ];
}
/** The lines that show a part at its `view`. `named` gives a folder a name that is short enough for the options. */
function linesOf(site, part, named) {
    const { stage, own, earlier } = site;
    const { path, source, view, key, top } = part;
    const stat = external_node_fs_namespaceObject.fstatSync(source);
    if (stat.isDirectory())
        external_node_fs_namespaceObject.mkdirSync(view, { recursive: true });
    else
        external_node_fs_namespaceObject.writeFileSync(view, '');
    if (path === '/dev')
        return devices(view);
    if (!key)
        return [bind(at(source), view, 'bind,ro,nosuid,nodev')];
    // An overlay reads with root's capabilities, which the kernel's own file systems go by.
    const { blocks, type } = external_node_fs_namespaceObject.statfsSync(at(source));
    if (blocks === 0)
        throw new Error(`${path} is on a file system that takes no layer`);
    const [upper, work, base] = [`${own}/${key}`, `${stage}/open/work/${key}`, `${stage}/base/${key}`];
    const [points, mask] = [`${stage}/points/${key}`, `${stage}/mask/${key}`];
    external_node_fs_namespaceObject.mkdirSync(work, { recursive: true });
    // The launcher may list it, and reach nothing in it.
    external_node_fs_namespaceObject.mkdirSync(`${work}/index`, 0o744);
    makeLike(upper, stat);
    // The kernel refuses a lower layer that lies in another. Seen through an overlay of its own, it does not.
    const overlaps = stat.dev === external_node_fs_namespaceObject.statSync(stage).dev || type === BTRFS;
    const written = earlier.map((step) => `${step}/${key}`).filter(hasEntries);
    const lower = [points, ...written.map(named), mask, overlaps ? `${base}/view` : at(source)];
    // An index needs file handles, which a disk with no UUID has only under an upper layer. `mount` makes each folder.
    const unused = `upperdir=${base}/upper,workdir=${base}/work,index=on,nfs_export=on`;
    const through = overlay('sandbox', `${base}/upper/../work/../view`, [at(source)], tree_READ_ONLY, unused);
    return [
        ...(overlaps ? [through] : []),
        overlay('sandbox', view, lower, WRITABLE, `upperdir=${upper}`, `workdir=${work}`),
        ...(top ? [bind(`${view}/${top}`, view)] : []),
    ];
}
/** Drops an exported path from an earlier step's writes. That step chose the way to it, so no symlink is followed. */
function forget(path, trash) {
    if (!external_node_fs_namespaceObject.existsSync((0,external_node_path_namespaceObject.dirname)(path)))
        return;
    pinned((0,external_node_path_namespaceObject.dirname)(path), (parent) => {
        const entry = `${parent}/${(0,external_node_path_namespaceObject.basename)(path)}`;
        if (external_node_fs_namespaceObject.readlinkSync(parent) !== (0,external_node_path_namespaceObject.dirname)(path) || !external_node_fs_namespaceObject.statSync(parent).isDirectory())
            return;
        if (external_node_fs_namespaceObject.lstatSync(entry, { throwIfNoEntry: false }))
            external_node_fs_namespaceObject.renameSync(entry, `${external_node_fs_namespaceObject.mkdtempSync(`${trash}/`)}/entry`);
    });
}
/** Gives `RunningSandbox.writes`. The mounts go with the namespace, so there is nothing to undo. */
async function buildTree(site, tree, open) {
    const { stage, user, monitor, own } = site;
    const { mounts, mask, exported, exchange } = tree;
    const earlier = site.earlier.filter((step) => pathsIn(step).some(hasEntries));
    if (earlier.length > MOST_LAYERS)
        throw new Error(`a layer takes the writes of at most ${MOST_LAYERS} steps`);
    const inside = open(`/proc/${monitor}/root/.`);
    const pin = (path) => reach(path, open, undefined, inside) ?? open(at(inside) + path);
    const parts = new Map();
    const [members, real, forgotten] = asUser(user, () => {
        for (const { path, kind } of [...mounts, { path: '/dev' }, { path: '/proc' }]) {
            // The root of a layer cannot be opaque, so a hidden file system's overlay is mounted from one folder down.
            const isHidden = kind === 'layer' && mask.some((entry) => entry.path === path && entry.kind === 'hide');
            const top = isHidden ? 'hidden' : '';
            const key = kind === 'layer' ? keyOf(top + path) : '';
            const view = path === '/' ? `${stage}/open/tree` : `${stage}/view-${parts.size}`;
            parts.set(path, { path, source: pin(path), view, key, top });
        }
        // Where the layer has forgotten a folder, what a step made of it would open another owner's folder of that name.
        const isOwn = (path) => (external_node_fs_namespaceObject.lstatSync(path, { throwIfNoEntry: false }) ?? user).uid === user.uid;
        return [tree_membersOf(parts, mask, user), pin(exchange), exported.filter(isOwn)];
    });
    // Before tar has the members, since it fails if a folder appears just as it would make that.
    for (const { key } of parts.values())
        for (const side of ['mask', 'points'])
            external_node_fs_namespaceObject.mkdirSync((0,external_node_path_namespaceObject.join)(stage, side, key), { recursive: true });
    const unpacked = site.unpack([...members]);
    for (const name of ['base', 'empty', 'trash'])
        external_node_fs_namespaceObject.mkdirSync(`${stage}/${name}`, { recursive: true });
    for (const path of forgotten) {
        const part = holderOf(parts, path);
        if (part?.key)
            for (const step of earlier)
                forget((0,external_node_path_namespaceObject.join)(step, placeIn(part, path)), `${stage}/trash`);
    }
    if (forgotten.length > 0)
        deleteLater([`${stage}/trash`]);
    const named = (path) => at(open(at(inside) + path));
    const ordered = [...parts.values()]
        .filter(({ path }) => path !== '/proc')
        .sort((a, b) => b.path.length - a.path.length);
    const layers = [own, ...earlier.map(named), `${stage}/empty`];
    const lines = [
        ['sandbox', `${stage}/base`, 'tmpfs', 'defaults'],
        ...ordered.flatMap((part) => linesOf(site, part, named)),
        bind(at(real), `${parts.get('/dev')?.view ?? ''}/${(0,external_node_path_namespaceObject.basename)(EXCHANGE)}`, 'bind,nosuid,nodev'),
        // For the launcher, outside the tree.
        ...['writes', 'again'].map((name) => overlay('sandbox', `${stage}/open/${name}`, layers, tree_READ_ONLY)),
    ];
    const fault = await unpacked;
    if (fault)
        throw new Error(fault.split('\n')[0]);
    // Each goes into the nearest that holds it, the deepest first, and takes along what it holds itself.
    for (const { path, view } of ordered) {
        const outer = holderOf(parts, path);
        if (!outer)
            continue;
        const target = (0,external_node_path_namespaceObject.join)(outer.view, (0,external_node_path_namespaceObject.relative)(outer.path, path));
        // A mount point in a user's real folder could be swapped for a symlink, so it is pinned once that is mounted.
        const isDirectlyOn = external_node_fs_namespaceObject.statSync((0,external_node_path_namespaceObject.dirname)(path)).dev === external_node_fs_namespaceObject.fstatSync(outer.source).dev;
        const isFixed = outer.key || (isDirectlyOn && isRoots((0,external_node_path_namespaceObject.dirname)(path)));
        if (!isFixed)
            await mountAll(stage, lines.splice(0), monitor);
        lines.push(bind(view, isFixed ? target : at(pin(target)), 'rbind'));
    }
    await mountAll(stage, lines, monitor);
    return mounts.map(({ path }) => (0,external_node_path_namespaceObject.join)(parts.get(path)?.key ?? '', parts.get(path)?.top ?? ''));
}

;// CONCATENATED MODULE: ./.build/root/sandbox/sandboxes.js
// A job's sandboxed steps, as a measure. Each has a cgroup inside the job's, and mount, PID and IPC namespaces.














const MOST_AT_ONCE = 16;
const isOverlay = (path) => (0,external_node_fs_namespaceObject.statfsSync)(path).type === OVERLAYFS;
/** An overlay cannot keep its writes on another overlay, as in a container. There the layers are in memory. */
function storePrefix() {
    const inMemory = isOverlay((0,external_node_fs_namespaceObject.existsSync)(SANDBOX_HOME) ? SANDBOX_HOME : (0,external_node_path_namespaceObject.dirname)(SANDBOX_HOME)) && !isOverlay('/run');
    return inMemory ? '/run/jobguard-layers-' : `${SANDBOX_HOME}/jobs/`;
}
/** A large layer must not hold up the job's release. What a crash or a reboot leaves goes with the next job. */
function discard(store) {
    if ((0,external_node_fs_namespaceObject.existsSync)(store) && !mountTable().some(({ path }) => isWithin(store, path)))
        deleteLater([store]);
}
class Sandboxes extends Measure {
    failsAs = 'sandbox-unavailable';
    filters;
    /** The sandboxes that wait for their tree, by number. */
    waiting = new Map();
    /** Their mount namespaces, until their launchers have ended. Those would otherwise wait for the teardown. */
    mounted = new Map();
    constructor(job, firewall) {
        super(job);
        this.filters = new SandboxFilters(job, firewall);
    }
    async tighten() {
        for (const { ready } of this.waiting.values())
            await ready;
        // A step whose filter cannot follow the job's ends.
        for (const { filter, launcher, ...network } of this.running)
            if (filter)
                await this.filters.raise(filter, network).catch(() => this.end(launcher));
        await this.filters.closeIdle(0);
        this.filters.expect();
        const own = `${this.job.paths.folder}/sandbox`;
        // A job that uses no sandbox must not fail for one. Without its launcher, a sandboxed step fails.
        await tolerate("place the sandbox's launcher", () => {
            placeLauncher(own);
            const [prefix, folder] = [storePrefix(), (0,external_node_path_namespaceObject.dirname)(`${storePrefix()}0`)];
            for (const path of pathsIn(folder))
                if (path.startsWith(prefix) && !jobIds().includes(path.slice(prefix.length)))
                    discard(path);
        });
        // On a full disk, a part of it would take room that the job's record needs.
        if (!(0,external_node_fs_namespaceObject.existsSync)(`${own}/start.sh`))
            (0,external_node_fs_namespaceObject.rmSync)(own, { recursive: true, force: true });
    }
    async start({ tree, ...request }) {
        const known = this.of(request.launcher);
        if (known?.writes)
            return known;
        try {
            await this.reap();
            // If an earlier supervisor began it, it is begun again.
            const waiting = this.waiting.get(known?.number ?? 0) ?? (await this.begin(request));
            return tree ? await this.launch(waiting, tree) : waiting.sandbox;
        }
        catch (error) {
            await this.end(request.launcher);
            throw error;
        }
    }
    /** Resolves once the kernel says that the step has no process left. */
    async end(launcher) {
        const sandbox = this.of(launcher);
        if (!sandbox)
            return undefined;
        const waiting = this.waiting.get(sandbox.number);
        this.waiting.delete(sandbox.number);
        await Promise.all([waiting?.ready, waiting?.unpack([])]);
        waiting?.monitor.kill('SIGKILL');
        await killMembers(sandbox.cgroup);
        const seen = await this.filters.handOver(sandbox);
        if ((0,external_node_fs_namespaceObject.existsSync)(sandbox.cgroup))
            (0,external_node_fs_namespaceObject.rmdirSync)(sandbox.cgroup);
        this.note(this.running.filter((other) => other !== sandbox));
        await this.filters.closeIdle();
        return seen;
    }
    /** Before a report, so that it has the calls of steps that still run. */
    async count() {
        for (const sandbox of this.running)
            await this.filters.handOver(sandbox);
    }
    /** Takes down what is left of the sandboxes whose launchers have ended. */
    async reap() {
        for (const { launcher } of this.running)
            if (!isAlive(launcher))
                await this.end(launcher);
        for (const [sandbox, namespace] of this.mounted) {
            if (isAlive(sandbox.launcher) || !this.mounted.delete(sandbox))
                continue;
            await (0,external_node_util_namespaceObject.promisify)(external_node_fs_namespaceObject.close)(namespace);
            // To later steps, each entry of an index would be one more link to its file.
            for (const work of pathsIn(`${this.store}/step-${sandbox.number}/open/work`))
                for (const entry of pathsIn(`${work}/index`))
                    (0,external_node_fs_namespaceObject.rmSync)(entry);
        }
    }
    async release() {
        for (const { launcher } of this.running)
            await this.end(launcher);
        await Promise.all([this.reap(), this.filters.release()]);
        await unmountWhere(({ path }) => isWithin(this.store, path));
        discard(this.store);
    }
    /** Starts what takes long and needs no tree. A new filter's relay takes longest, and so comes first. */
    async begin(request) {
        await this.end(request.launcher);
        const { job, running, store, filters } = this;
        const { uid, owner, sandboxes } = job.record;
        // The worker's ids, which no step can choose.
        const user = { uid, gid: groupOf(owner.pid), groups: groupsOf(owner.pid) };
        if (job.state !== 'running' || Number.isNaN(user.gid))
            throw new Error('the job has ended');
        if (uid === 0)
            throw new Error('the job runs as root, whom no sandbox holds');
        if (Math.max(running.length, this.mounted.size + this.waiting.size) >= MOST_AT_ONCE)
            throw new Error(`at most ${MOST_AT_ONCE} sandboxed steps can run at once`);
        if (!job.record.cgroup)
            throw new Error('the job has no cgroup of its own');
        (0,external_node_fs_namespaceObject.mkdirSync)(store, { recursive: true, mode: 0o700 });
        if (isOverlay(store))
            await mount('--types=tmpfs', '--options=mode=700', 'sandbox', store);
        const number = (sandboxes?.started ?? 0) + 1;
        const filter = filters.choose(request, number);
        const [cgroup, stage] = [`${filters.cgroupOf(filter)}/sandbox-${number}`, `${store}/step-${number}`];
        const sandbox = { ...request, number, filter, cgroup };
        job.save({ sandboxes: { started: number, running: [...running, sandbox] } });
        (0,external_node_fs_namespaceObject.mkdirSync)(cgroup, { recursive: true });
        (0,external_node_fs_namespaceObject.mkdirSync)(stage, { recursive: true, mode: 0o700 });
        process.setgroups?.(user.groups);
        const raised = filter && filters.raise(filter, request);
        const monitor = startMonitor(user, `${stage}/open/tree`);
        const ready = Promise.allSettled([raised, admit(monitor, cgroup, owner.pid), filters.refuseCalls()]);
        const waiting = { sandbox, monitor, user, stage, ready, unpack: startTar(stage) };
        this.waiting.set(number, waiting);
        return waiting;
    }
    async launch({ sandbox, monitor, ready, ...site }, tree) {
        const { pid = 0 } = monitor;
        // Until then, its mounts could propagate to the machine's namespace.
        for (let seen; (seen = processInfo(pid))?.name !== 'xargs';) {
            if (!seen)
                throw new Error('it has no namespace, which takes util-linux 2.37');
            await pause(1);
        }
        this.mounted.set(sandbox, (0,external_node_fs_namespaceObject.openSync)(`/proc/${pid}/ns/mnt`, 'r'));
        // A step's writes are safe only on all that it saw, so no request can leave an earlier step's out.
        const layer = `${this.store}/layer-${tree.layer}`;
        const own = `${layer}/${sandbox.number}`;
        (0,external_node_fs_namespaceObject.mkdirSync)(own, { recursive: true });
        // The kernel gives no index to an overlay on a layer that is still mounted.
        const inUse = [...this.running, ...this.mounted.keys()].map(({ number }) => number);
        const earlier = (0,external_node_fs_namespaceObject.readdirSync)(layer)
            .map(Number)
            .filter((each) => each < sandbox.number && !inUse.includes(each))
            .sort((a, b) => b - a)
            .map((each) => `${layer}/${each}`);
        const writes = await withDescriptors((open) => buildTree({ ...site, monitor: pid, own, earlier }, tree, open));
        for (const result of await ready)
            if (result.status === 'rejected')
                throw result.reason;
        const launched = { ...sandbox, writes };
        this.note(this.running.map((each) => (each === sandbox ? launched : each)));
        monitor.stdin?.end(`${EXCHANGE}/init\0`);
        this.waiting.delete(sandbox.number);
        return launched;
    }
    get store() {
        return storePrefix() + this.job.id;
    }
    get running() {
        return this.job.record.sandboxes?.running ?? [];
    }
    note(running) {
        this.job.trySave({ sandboxes: { started: this.job.record.sandboxes?.started ?? 0, running } });
    }
    of(launcher) {
        return this.running.find((each) => idOf(each.launcher) === idOf(launcher));
    }
}

;// CONCATENATED MODULE: ./.build/root/measures.js
// All of a job's measures, in their order.




















/** These need nothing of each other, and mostly wait for small programs. They are tightened together. */
const TOGETHER = ['firewall', 'sudo', 'sockets', 'logins', 'files', 'image'];
/** `relay` is one that has booted while the order was being made. */
function measuresFor(job, relay) {
    const firewall = new Firewall(job, relay);
    const throwaway = new Throwaway(job);
    return {
        drift: new Drift(job),
        wipe: new Wipe(job),
        cgroup: new Cgroup(job),
        // Before any measure that may fail and still let the job run.
        layer: { failsAs: throwaway.failsAs, tighten: () => throwaway.tighten() },
        firewall,
        sudo: new Sudo(job),
        sockets: new Sockets(job),
        // It goes as early as it can, since the runner may be about to start its next job.
        throwaway,
        containers: containers(job),
        logins: new Logins(job),
        // The runner's next job starts by deleting these, so nothing slow is released before them.
        files: new ReadOnlyFiles(job),
        image: new Image(job),
        sandboxes: new Sandboxes(job, firewall),
        steps: new Steps(job, firewall),
    };
}
// The one way in which they end: after the job, after a crash, and in `recover`.
const EARLIER_JOB_S = 600;
/** With a record that cannot be read, all that the job's id leads to is still released. */
function jobFromRecord(id) {
    const blank = blankRecord(ownerNamedBy(id));
    try {
        return { job: new Job(readRecord(id) ?? blank, true) };
    }
    catch (error) {
        const closed = closedSockets().join(', ');
        const fault = `${messageOf(error)}. The job's rules, mounts and cgroup are gone without it, and sudo is back. Its wipe was not repeated${closed && `, and ${closed} may need their mode back`}`;
        return { job: new Job({ ...blank, endLeftovers: true, filtering: true }, true), fault };
    }
}
/** Every measure is tried. False if the runner's next job has begun, and must finish the wipe. */
async function release(job, measures) {
    job.state = 'ending';
    job.released.abort();
    // First, so that a step cannot kill its worker and then use sudo or the open network.
    await endProcesses(job);
    const result = { findings: await failureOf(() => guardNodes(job)), wiped: [] };
    const failures = [];
    for (const [name, measure] of Object.entries(measures).reverse()) {
        const faults = await failureOf(() => measure.release?.(result));
        failures.push(...faults.map(({ seen }) => `${name}: ${seen}`));
    }
    await job.dismissDelegate();
    const { runner, owner, hook } = job.record;
    if (failures.length > 0)
        result.findings.push(warning('leftovers-remain', failures.join('; ')));
    if (runner && hook) {
        result.findings.push(...setbacks.values());
        const ending = { late: job.successor && true, stopped: job.record.stopped };
        logOnHost({ type: 'clean-up', ...fieldsOfJob(job.record), job: hook.job, ...ending, ...result });
    }
    if (failures.length > 0)
        throw new Error(failures.join('; '));
    return !runner || !hook || !!job.successor || !nextWorker(owner);
}
function removeFolder({ paths }) {
    (0,external_node_fs_namespaceObject.rmSync)(paths.folder, { recursive: true, force: true });
    // This fails while another job is running.
    for (const folder of [STATE_ROOT, (0,external_node_path_namespaceObject.dirname)(STATE_ROOT)])
        tryTo(external_node_fs_namespaceObject.rmdirSync.bind(null, folder));
}
async function releaseAbandoned(id, waitSeconds, next) {
    const { record } = jobFromRecord(id).job;
    await releaseFromInside(id);
    const precedes = next !== undefined && record.runner?.id === next.runner.id;
    const seconds = precedes ? EARLIER_JOB_S : waitSeconds;
    const lock = await takeLock(pathsOf(id).lock, seconds).catch((error) => {
        if ((0,external_node_fs_namespaceObject.existsSync)(pathsOf(id).folder))
            throw error;
        return undefined;
    });
    try {
        if (!(0,external_node_fs_namespaceObject.existsSync)(pathsOf(id).folder))
            return undefined;
        if (lock === undefined && precedes)
            throw new Error("The clean-up after the runner's last job has not ended.");
        if (lock === undefined)
            return undefined;
        const { job, fault } = jobFromRecord(id);
        if (precedes)
            job.successor = next.worker;
        const [failure] = await failureOf(async () => {
            if (await release(job, measuresFor(job)))
                removeFolder(job);
        });
        return failure ? `the job of process ${record.owner.pid}: ${failure.seen}` : fault;
    }
    finally {
        if (lock !== undefined)
            (0,external_node_fs_namespaceObject.closeSync)(lock);
    }
}
/** Releases the jobs that have ended with no supervisor to do it. `next` waits for its runner's last job. */
async function releaseEndedJobs(next, waitSeconds = 0) {
    const left = [];
    for (const id of jobIds()) {
        const seen = !isLive(id) && (await releaseAbandoned(id, waitSeconds, next));
        if (seen)
            left.push(warning('leftovers-remain', `${seen}.`));
    }
    return left;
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

;// CONCATENATED MODULE: ./.build/root/supervisor.js
// All that root does for one job, from its order to its release.














/** Keeps a supervisor that fails at once from spinning. */
const RESUME_PAUSE_MS = 250;
class Supervisor {
    job;
    measures;
    inTurn = takingTurns();
    endStandby;
    control;
    constructor(job, relay) {
        this.job = job;
        this.measures = measuresFor(job, relay);
        takePrecedence();
        this.endStandby = keepStandby(job.id);
    }
    /** Undefined if the job has a supervisor already. Of two calls at once, only one makes the folder. */
    static async claim(owner, runner, relay) {
        const uid = ownerOf(owner.pid) ?? 0;
        if (uid === RELAY_UID || uid === DECIDER_UID)
            throw new Error(`the job runs as uid ${uid}, which jobguard needs for itself`);
        const job = new Job({ ...blankRecord(owner), uid, runner, supervisor: idOfProcess(process.pid) });
        if (!(0,external_node_fs_namespaceObject.mkdirSync)(job.paths.folder, { recursive: true }))
            return undefined;
        try {
            await takeLock(job.paths.lock, 0);
            job.save({});
        }
        catch (error) {
            removeFolder(job);
            throw error;
        }
        return new Supervisor(job, relay);
    }
    /** Takes over from a supervisor that has ended. flock holds the lock for this process. */
    static async resume(id) {
        await pause(RESUME_PAUSE_MS);
        if (!(0,external_node_fs_namespaceObject.existsSync)(pathsOf(id).folder))
            return;
        const { job, fault } = jobFromRecord(id);
        if (fault) {
            // Without a record the kernel goes on holding what it has. The folder stays, for the next job to name.
            job.record.uid = ownerOf(job.record.owner.pid) ?? 0;
            const refuse = () => Promise.reject(new Error(fault));
            await tolerate('listen', () => serveControl(job, refuse, refuse));
            while (isLive(id))
                await pause();
            await release(job, measuresFor(job));
            return;
        }
        job.trySave({ supervisor: idOfProcess(process.pid) });
        const supervisor = new Supervisor(job);
        if (isLive(id)) {
            job.state = 'starting';
            const { failure } = await supervisor.tighten();
            // The standby tries again, until it works or the job ends.
            if (failure)
                return;
            await supervisor.listen();
        }
        await supervisor.hold();
    }
    /** The one order. A hook's measures end at the first error, as the job will. */
    obey({ limits, ...order }) {
        const { job } = this;
        job.state = 'starting';
        job.save({ ...order, owner: job.record.owner });
        return this.tightenTo(limits, order.hook?.enforce).finally(() => this.listen());
    }
    /** Waits for the job's end, and releases it. */
    async hold() {
        // This process mostly waits, and the optimising compiler would cost it 9 MB.
        keepHeapSmall('--no-turbofan');
        this.job.repeat('end a sandbox', BEAT_MS, () => this.inTurn(() => this.measures.sandboxes.reap()));
        while (isLive(this.job.id))
            await pause();
        this.job.state = 'ending';
        this.control?.close();
        // Until the kernel says that the job's cgroup is empty, everything stays as it is.
        while (!(await tolerate("end the job's processes", () => endProcesses(this.job))))
            await pause();
        await this.inTurn(() => this.leave());
    }
    /** If a measure cannot be released, the record stays for the next job or `recover`. */
    async leave() {
        const done = await release(this.job, this.measures).catch(() => false);
        this.endStandby();
        if (done)
            removeFolder(this.job);
    }
    async listen() {
        const { job, inTurn } = this;
        const { wipe, firewall, sandboxes, steps } = this.measures;
        // If this fails, the first sandboxed step tries again, and says why.
        steps.afterEach = () => void failureOf(() => inTurn(() => sandboxes.filters.prepare()));
        const handlers = {
            job() {
                const { owner, uid, scope, limits, terms, hook, runner, wipe, filtering, endLeftovers } = job.record;
                return { owner, uid, scope, limits, terms, hook, runner, wipe, filtering, endLeftovers };
            },
            report: () => inTurn(() => this.report()),
            narrow: (wanted) => inTurn(() => this.narrow(wanted)),
            stopping() {
                job.trySave({ stopped: true });
                return null;
            },
            drift: (seen) => inTurn(() => driftSoFar(job, seen)),
            'wipe-at-end': (plan) => wipe.addAtEnd(plan),
            // A long wipe must not hold up the other requests.
            sweep: (sweep) => wipe.sweep(sweep),
            sandbox: (request) => inTurn(() => sandboxes.start(request)),
            'sandbox-end': async (launcher) => {
                steps.since = performance.now();
                const sandboxed = await inTurn(() => sandboxes.end(launcher));
                const { searchDomains } = firewall.surveyed().resolvers.block;
                return { sandboxed, status: this.status(), searchDomains };
            },
        };
        job.state = 'running';
        this.control = await serveControl(job, gate('step', job, handlers), gate('container', job, handlers));
    }
    async report() {
        await this.measures.sandboxes.count();
        const observed = await this.measures.firewall.report();
        const seen = 'The supervisor ended and was started again. Calls from the second before that may be missing.';
        const findings = [
            ...(this.job.resumed ? [warning('egress-restarted', seen)] : []),
            ...Object.values(this.measures).flatMap((measure) => measure.check?.() ?? []),
            ...setbacks.values(),
        ];
        return { findings, status: this.status(), observed, steps: this.measures.steps.seen };
    }
    async narrow(wanted) {
        const { limits, excess } = narrowed(this.job.record.limits, wanted);
        const result = await this.tightenTo(limits);
        const seen = `These entries stay closed: ${excess.slice(0, 20).join(', ')}.`;
        if (excess.length > 0)
            result.findings.push(warning('egress-already-set', seen));
        return result;
    }
    async tightenTo(limits, stopAtError = false) {
        const before = this.job.record.limits;
        if (JSON.stringify(limits) !== JSON.stringify(before))
            this.job.save({ limits });
        const result = await this.tighten(stopAtError);
        if (result.failure)
            this.job.trySave({ limits: before });
        return result;
    }
    async tighten(stopAtError = false) {
        const { job } = this;
        const findings = [];
        const together = TOGETHER.flatMap((name) => this.measures[name] ?? []);
        for (const measure of Object.values(this.measures)) {
            if (together.indexOf(measure) > 0)
                continue;
            const group = measure === together[0] ? together : [measure];
            const results = await Promise.allSettled(group.map(async (each) => each.tighten()));
            for (const [index, result] of results.entries()) {
                if (result.status === 'rejected')
                    return { findings, failure: factsOf(result.reason, group[index]?.failsAs) };
                findings.push(...(result.value ?? []));
            }
            if (stopAtError && findings.some(({ severity }) => severity === 'error'))
                return { findings };
        }
        const { limits, owner, hook, endLeftovers } = job.record;
        const promised = limits.policy === 'block' || limits.lockdown !== 'none' || hook?.enforce;
        if (promised && owner.runnerDir && !endLeftovers)
            job.save({ endLeftovers: true });
        return { findings, status: this.status() };
    }
    status() {
        const { limits, scope } = this.job.record;
        return { ...limits, scope, surroundings: this.measures.firewall.surroundings };
    }
}

;// CONCATENATED MODULE: ./.build/root/sweep.js
// `supervisor remove`: root's part of a wipe, in a process of its own. Its caller sets the bounds, and is the job's
// supervisor or a user who has sudo anyway.








const FREEZE_ROUNDS = 20;
/** All are stopped before any is killed, or a child could outlive its parent. */
function endTrees(tops, { owners }) {
    const frozen = new Set();
    for (let round = 0, size = -1; tops.length > 0 && round < FREEZE_ROUNDS && frozen.size > size; round++) {
        size = frozen.size;
        const processes = allProcesses();
        const trees = tops.filter(isAlive).flatMap((top) => [top, ...descendantsOf(top.pid, processes)]);
        for (const { pid } of trees) {
            if (isAmong(owners, ownerOf(pid)) && sendSignal(pid, 'SIGSTOP'))
                frozen.add(pid);
        }
    }
    return [...frozen].filter((pid) => sendSignal(pid, 'SIGKILL')).length;
}
function openTarget({ folder }, bounds) {
    for (const place of ['workFolder', 'toolCache', 'home']) {
        const steps = stepsBelow(bounds[place], folder);
        if (steps)
            return openPlace(bounds, place, steps);
    }
    throw new Error(`${folder} is not in the work folder, the tool cache or HOME`);
}
/** Within the same bounds as a deletion. A mount point is some other folder of the machine. */
function handBack(path, bounds) {
    const { workFolder, uid, owners } = bounds;
    const steps = stepsBelow(workFolder, path);
    if (!steps?.length)
        throw new Error(`${path} is not in the work folder`);
    openPlace(bounds, 'workFolder')?.within((work) => {
        descend(work.open('.'), steps)?.within((folder) => {
            if (folder.mount() !== work.mount())
                throw new Error('it is a mount point');
            if (!isAmong(owners, folder.stat().uid))
                throw new Error("no job here can have made it another user's");
            (0,external_node_fs_namespaceObject.chownSync)(folder.handle, uid, work.stat().gid);
        });
    });
}
function chooserOf({ names, keep }) {
    const listed = new Set(names ?? keep);
    if (names)
        return byName((name) => listed.has(name));
    const above = new Set(keep.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))));
    return (path) => (listed.has(path.join('/')) ? 'keep' : above.has(path.join('/')) ? 'look' : 'remove');
}
function removeTarget(top, target, { dryRun, background }, bounds) {
    const options = { choose: chooserOf(target), dryRun, owners: bounds.owners };
    const first = removeFrom(top, { ...options, budget: background && !dryRun ? SMALL : Infinity });
    if (first.finished)
        return first;
    const rest = openPlace(bounds, 'workFolder')?.within((work) => withTrash(work, (setAside) => removeFrom(top, { ...options, setAside })));
    return { removed: first.removed + (rest?.removed ?? 0), stuck: rest?.stuck ?? [] };
}
async function runSweep(sweep, bounds) {
    const swept = { removed: 0, stuck: [] };
    const [fault] = await failureOf(() => {
        if (!sweep.dryRun)
            swept.removed += endTrees(sweep.processes, bounds);
        for (const path of sweep.dryRun ? [] : (sweep.handBack ?? []))
            handBack(path, bounds);
        for (const target of sweep.targets) {
            const { removed = 0, stuck = [] } = openTarget(target, bounds)?.within((top) => removeTarget(top, target, sweep, bounds)) ?? {};
            swept.removed += removed;
            swept.stuck.push(...stuck);
        }
        if (!sweep.background && !sweep.dryRun)
            emptyTrash(bounds);
    });
    return { ...swept, failure: fault?.seen };
}
/** After the answer. What it cannot delete, the next wipe names. */
function finishSweep(sweep, bounds) {
    (0,external_node_os_namespaceObject.setPriority)(19);
    if (sweep.background && !sweep.dryRun)
        emptyTrash(bounds);
}

;// CONCATENATED MODULE: ./.build/root/commands.js
// The ways to start the supervisor. Each answers once, and may then go on long after its caller has ended.


















/** How long `recover` waits for a supervisor that is still releasing its job. */
const RECOVER_WAIT_S = 10;
async function runCommand(command, argument) {
    const { SUDO_UID } = process.env;
    if (command !== 'remove')
        loadCode();
    if (command === 'hook')
        codeOfBundle('decider');
    process.title = command === 'remove' ? SWEEP_TITLE : 'jobguard-supervisor';
    // The relay boots while the step is still deciding. No order comes if it refuses the job.
    const ready = dropInheritance().then(() => (command === 'step' ? bootRelay() : undefined));
    ready.catch(() => undefined);
    let afterwards;
    const handlers = {
        async step(order) {
            const left = await releaseEndedJobs();
            const supervisor = await Supervisor.claim(order.owner, undefined, await ready);
            if (!supervisor)
                throw refusal('The job has a supervisor already.');
            afterwards = () => supervisor.hold();
            const { findings, failure, status } = await supervisor.obey(order);
            return { findings: [...left, ...findings], failure: failure && [...left, ...failure], status };
        },
        async hook() {
            const caller = identifyCaller(SUDO_UID);
            const supervisor = await claimForHook(caller);
            if (!supervisor)
                throw refusal('This job has been judged already.');
            afterwards = () => (supervisor.job.record.hook ? supervisor.hold() : supervisor.leave());
            return askDecider(supervisor, caller);
        },
        resume: (id) => Supervisor.resume(id).then(() => null),
        remove({ sweep, bounds }) {
            afterwards = () => tolerate('empty the trash', finishSweep.bind(null, sweep, bounds));
            return runSweep(sweep, bounds);
        },
        recover: () => releaseEndedJobs(undefined, RECOVER_WAIT_S),
    };
    const serve = gate('sudo', { state: 'unordered' }, handlers);
    const request = ['step', 'remove'].includes(command)
        ? await readMessage(process.stdin).catch(() => undefined)
        : { version: PROTOCOL, value: argument };
    if (!request)
        return;
    const line = await replyLine(request, (_, value) => ready.then(() => serve(command, value)));
    await new Promise((resolve) => process.stdout.write(line, resolve));
    await afterwards?.();
}
// The supervisor that the hook starts through /opt/jobguard/helper. The decider makes the order: root hands it the
// hook's request and the host's token, and reads neither.
/** For the request and the API. The wipe has a limit of its own. */
const DECIDE_MS = 90_000;
const NO_WORKER = 'No ancestor of the caller is a Runner.Worker. In a container, root needs SYS_PTRACE to see one.';
/** A step can start a Runner.Worker of its own, but not one above the real one. */
function outermostWorker(pid) {
    const worker = linuxWorker(pid);
    return worker && (outermostWorker(worker.pid) ?? worker);
}
/**
 * Nothing here comes from the caller: only from the kernel, sudo and the registry. `sudoUid` is empty when
 * root calls the helper directly.
 */
function identifyCaller(sudoUid) {
    const worker = outermostWorker(process.pid);
    if (!worker)
        throw refusal(NO_WORKER);
    const runner = installedRunner(worker.runnerDir);
    if (!runner) {
        const seen = `jobguard is not installed for the runner in ${worker.runnerDir}.`;
        throw refusal(seen, 'host-unverified', 'not-installed');
    }
    const { account } = runner;
    const stranger = [Number(sudoUid ?? ''), ownerOf(worker.pid)].find((uid) => uid !== account.uid);
    if (stranger !== undefined || ownerOf(worker.pid) === undefined) {
        const seen = `The runner in ${runner.dir} was installed for ${account.name}, but the call comes from uid ${stranger ?? '?'}.`;
        throw refusal(seen, 'host-call-refused', 'other-user');
    }
    // The user may have joined or left groups since the installation.
    const groups = [...new Set([account.gid, ...groupsOf(worker.pid)])];
    return { runner: { ...runner, account: { ...account, groups }, identity: identityOf(runner) }, worker };
}
/** A runner has one job at a time, and the hook is the first thing that a job runs. So the first call is the hook's. */
async function claimForHook({ runner, worker }) {
    // A step can leave its ancestors behind and pose as another runner's worker, but it cannot leave its cgroup.
    if (jobAround(process.pid))
        return undefined;
    const running = liveJobs(idOf(worker)).find((other) => other.runner?.id === runner.id);
    if (running)
        throw refusal(`The runner is still busy with the job of process ${running.owner.pid}.`);
    return Supervisor.claim(worker, runner);
}
async function obeyDecider(supervisor, caller, order) {
    const { job } = supervisor;
    const { findings, failure, status } = await supervisor.obey(order);
    const delegate = job.delegate(caller.runner);
    // From inside the job, it meets what a step will.
    if (job.record.cgroup)
        moveTo(job.record.cgroup.job, delegate.pid);
    const verified = status && order.hook.admitted ? await delegate.ask('verify', { ...caller, status }) : [];
    return { findings, failure, status, verified, wiped: job.record.wipe?.wiped ?? [] };
}
async function askDecider(supervisor, caller) {
    const { runner } = caller;
    const { token } = filesOf(runner.id);
    const hasToken = (0,external_node_fs_namespaceObject.existsSync)(token);
    const files = hasToken ? [0, (0,external_node_fs_namespaceObject.openSync)(token, 'r')] : [0];
    const env = proxiesOf(runner);
    if ((0,external_node_fs_namespaceObject.existsSync)(CERTIFICATES))
        env.NODE_EXTRA_CA_CERTS = CERTIFICATES;
    const decider = new Child('decider', { account: bareAccount(DECIDER_UID), env, files });
    for (const descriptor of files.slice(1))
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    let timer;
    try {
        decider.serve = gate('decider', supervisor.job, {
            inspect: () => supervisor.job.delegate(runner).ask('inspect', caller),
            obey: (order) => {
                clearTimeout(timer);
                return obeyDecider(supervisor, caller, order);
            },
        });
        const left = await releaseEndedJobs(caller);
        timer = setTimeout(() => void decider.stop(), DECIDE_MS);
        const { workflow, ...hookAnswer } = await decider.ask('decide', { ...caller, hasToken, left });
        const { verdict, mode, trustTier, origin, headSha, job, wiped, findings } = hookAnswer.report;
        const entry = { verdict, mode, trustTier, origin, headSha, job, workflow, wiped, findings };
        const fields = fieldsOfJob(supervisor.job.record, job);
        hookAnswer.unlogged = logOnHost({ type: 'verdict', ...fields, ...entry });
        return hookAnswer;
    }
    catch (error) {
        const fields = fieldsOfJob(supervisor.job.record);
        logOnHost({ type: 'verdict', ...fields, verdict: 'fail', mode: 'enforce', findings: factsOf(error) });
        throw error;
    }
    finally {
        clearTimeout(timer);
        await Promise.all([decider.stop(), supervisor.job.dismissDelegate()]);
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
/******/ 	var __webpack_exports__ = __nccwpck_require__(971);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;