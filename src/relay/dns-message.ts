import type { Socket } from 'node:net';
import * as dns from 'dns-packet';
import { canonicalAddress } from '../endpoints/addresses.js';
import { tryTo } from '../protocol/errors.js';

export const HEADER_LENGTH = 12;
export const RCODE = { noError: 0, formErr: 1, servFail: 2, nxDomain: 3, refused: 5 };
const PLAIN_UDP_SIZE = 512;
const EDNS = { type: 'OPT', name: '.', udpPayloadSize: 1232 } as dns.OptAnswer;
const EMPTY_TTL_S = 5;

export const rcodeOf = (message: Buffer): number => message.readUInt8(3) & 15;

export interface Query extends dns.Question {
  bytes: Buffer;
  /** As the client spelt it; `name` is in lower case. Some clients check that their letter case comes back. */
  question: dns.Question;
  edns?: dns.OptAnswer;
}

/** Undefined for all but a standard query with exactly one question. */
export function parseQuery(bytes: Buffer): Query | undefined {
  if (bytes.length < HEADER_LENGTH || bytes.readUInt8(2) >> 3 !== 0 || bytes.readUInt16BE(4) !== 1)
    return undefined;
  const { questions: [question] = [], additionals = [] } = tryTo(() => dns.decode(bytes)) ?? {};
  if (question?.class !== 'IN') return undefined;
  const name = question.name.toLowerCase().replace(/^\.$/, '');
  const edns = additionals.find((record) => record.type === 'OPT');
  return { bytes, question, name, type: question.type, edns };
}

/** It has no id yet. */
export function freshQuery({ name, type }: dns.Question, edns?: dns.OptAnswer): Buffer {
  const additionals = edns ? [{ ...EDNS, flags: edns.flags & dns.DNSSEC_OK }] : [];
  const questions = [{ name, type }];
  return dns.encode({ type: 'query', flags: dns.RECURSION_DESIRED, questions, additionals });
}

/** An answer made here. */
export function reply({ bytes, question, edns }: Query, flags: number, answers: dns.Answer[] = []): Buffer {
  return dns.encode({
    type: 'response',
    id: bytes.readUInt16BE(),
    flags: flags | dns.RECURSION_DESIRED | dns.RECURSION_AVAILABLE,
    questions: [question],
    answers,
    additionals: edns ? [EDNS] : [],
  });
}

/** A resolver's answer to the rebuilt question, under the client's id and spelling. */
export function passOn(query: Query, answer: Buffer): Buffer {
  const copy = Buffer.from(answer);
  copy.writeUInt16BE(query.bytes.readUInt16BE());
  const spelling = dns.encode({ questions: [query.question] }).subarray(HEADER_LENGTH);
  if (copy.readUInt16BE(4) === 1) spelling.copy(copy, HEADER_LENGTH);
  return copy;
}

/** An answer too large for the client's datagram tells it to ask again over TCP. */
export function fit(query: Query, answer: Buffer): Buffer {
  const room = Math.max(query.edns?.udpPayloadSize ?? 0, PLAIN_UDP_SIZE);
  return answer.length <= room ? answer : reply(query, dns.TRUNCATED_RESPONSE);
}

export interface Resolution {
  bytes: Buffer;
  /** The records that lead from the question to its answer. Nothing else in the message opens anything. */
  aliases: dns.StringAnswer[];
  records: dns.StringAnswer[];
  /** One for each of `records`. */
  addresses: string[];
  ttl: number;
}

export function resolutionOf(name: string, bytes: Buffer): Resolution {
  const all = (dns.decode(bytes).answers ?? []).filter((record): record is dns.StringAnswer =>
    ['A', 'AAAA', 'CNAME'].includes(record.type),
  );
  const chain = new Set([name]);
  const aliases: dns.StringAnswer[] = [];
  // A set visits what is added while it is being walked, and only once, which ends a loop of aliases.
  for (const owner of chain) {
    const alias = all.find((record) => record.type === 'CNAME' && record.name.toLowerCase() === owner);
    if (!alias) break;
    aliases.push(alias);
    chain.add(alias.data.toLowerCase());
  }
  const records = all.filter((record) => record.type !== 'CNAME' && chain.has(record.name.toLowerCase()));
  const ttl = records.length ? Math.min(...[...aliases, ...records].map(({ ttl = 0 }) => ttl)) : EMPTY_TTL_S;
  return { bytes, aliases, records, addresses: records.map(({ data }) => canonicalAddress(data)), ttl };
}

export function frame(message: Buffer): Buffer {
  return Buffer.concat([Buffer.of(message.length >> 8, message.length & 0xff), message]);
}

/** Calls back with each length-prefixed message of DNS over TCP. */
export function readFrames(socket: Socket, onMessage: (message: Buffer) => void): void {
  let unread: Buffer = Buffer.alloc(0);
  socket.on('data', (bytes: Buffer) => {
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= 2 && unread.length >= 2 + unread.readUInt16BE()) {
      const end = 2 + unread.readUInt16BE();
      onMessage(unread.subarray(2, end));
      unread = unread.subarray(end);
    }
  });
}
