// Builds ClientHellos, including ones that no ordinary client sends.
const vector = (width, ...parts) => {
  const body = Buffer.concat(parts);
  const length = Buffer.alloc(width);
  length.writeUIntBE(body.length, 0, width);
  return Buffer.concat([length, body]);
};

export const extension = (type, body) => Buffer.concat([Buffer.of(type >> 8, type & 255), vector(2, body)]);

export const serverName = (...names) =>
  extension(0, vector(2, ...names.flatMap((name) => [Buffer.of(0), vector(2, Buffer.from(name, 'latin1'))])));

export function handshake(extensions) {
  const body = [
    Buffer.of(3, 3),
    Buffer.alloc(32, 7),
    vector(1),
    vector(2, Buffer.of(0xc0, 0x2b, 0xc0, 0x2f)),
    vector(1, Buffer.of(0)),
  ];
  return Buffer.concat([Buffer.of(1), vector(3, ...body, vector(2, ...extensions))]);
}

export function records(message, size = 16384) {
  const pieces = [];
  for (let at = 0; at < message.length; at += size) {
    pieces.push(Buffer.of(22, 3, 1), vector(2, message.subarray(at, at + size)));
  }
  return Buffer.concat(pieces);
}
