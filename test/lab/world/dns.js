// A resolver for the world's names, on UDP, TCP and TLS.
import * as net from 'node:net';
import * as tls from 'node:tls';
import dnsPacket from 'dns-packet';
import { localEnd, record } from './arrivals.js';
import { listenTcp, listenUdp } from './sockets.js';
import { RECORDS } from './zone.js';

const RCODES = { NOERROR: 0, FORMERR: 1, SERVFAIL: 2, NXDOMAIN: 3, NOTIMP: 4, REFUSED: 5 };
const LONGEST_CHAIN = 16;
const zone = new Map(Object.entries(RECORDS));

export function setDns(name, entry) {
  if (entry) zone.set(name.toLowerCase(), entry);
  else zone.delete(name.toLowerCase());
}

function entryFor(name) {
  const labels = name.toLowerCase().split('.');
  const wildcards = labels.map((_, index) => ['*', ...labels.slice(index + 1)].join('.'));
  return zone.get([labels.join('.'), ...wildcards].find((candidate) => zone.has(candidate)));
}

function resolve(name, type, answers = []) {
  if (answers.length > LONGEST_CHAIN) return { rcode: 'SERVFAIL', answers: [] };
  const { ttl = 60, rcode = 'NOERROR', silent, ...data } = entryFor(name) ?? { rcode: 'NXDOMAIN' };
  if (data.CNAME && type !== 'CNAME') {
    return resolve(data.CNAME, type, [...answers, { name, type: 'CNAME', ttl, data: data.CNAME }]);
  }
  const found = [data[type] ?? []].flat().map((value) => ({ name, type, ttl, data: value }));
  return { rcode, silent, answers: [...answers, ...found] };
}

function respond(bytes, end, transport) {
  let query;
  try {
    query = dnsPacket.decode(bytes);
  } catch {
    query = { questions: [] };
  }
  const { id, questions, additionals = [] } = query;
  if (!questions.length) return record('dns', { ...end, transport, data: bytes.toString('hex') });
  for (const { name, type } of questions)
    record('dns', { ...end, name: name.toLowerCase(), type, transport });

  const { rcode, answers, silent } = resolve(questions[0].name, questions[0].type);
  if (silent) return undefined;
  const flags = dnsPacket.RECURSION_DESIRED | dnsPacket.RECURSION_AVAILABLE | RCODES[rcode];
  const reply = { type: 'response', id, flags, questions, answers };
  if (transport !== 'udp') return dnsPacket.streamEncode(reply);
  const room = additionals.find(({ type }) => type === 'OPT')?.udpPayloadSize ?? 512;
  if (dnsPacket.encodingLength(reply) <= room) return dnsPacket.encode(reply);
  return dnsPacket.encode({ ...reply, flags: flags | dnsPacket.TRUNCATED_RESPONSE, answers: [] });
}

const streamOf = (transport) => (socket) => {
  let bytes = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('data', (chunk) => {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length >= 2 && bytes.length >= 2 + bytes.readUInt16BE()) {
      const end = 2 + bytes.readUInt16BE();
      const reply = respond(bytes.subarray(2, end), localEnd(socket), transport);
      if (reply) socket.write(reply);
      bytes = bytes.subarray(end);
    }
  });
};

export function serveDns(tlsOptions) {
  return Promise.all([
    listenUdp(53, (bytes, end) => respond(bytes, end, 'udp')),
    listenTcp(net.createServer(streamOf('tcp')), 53),
    listenTcp(tls.createServer(tlsOptions, streamOf('tls')), 853),
  ]);
}
