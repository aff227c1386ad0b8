import { createHash } from 'node:crypto';

const HANDSHAKE_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const CLOSE = 8;

/** Sends each of the client's frames back, unmasked as a server's must be. */
export function echoWebSocket(request, socket, head) {
  acceptWebSocket(request, socket, head, ({ unmasked }) => socket.write(unmasked));
}

/** Gives each whole message to `onMessage`, as text. */
export function readWebSocket(request, socket, head, onMessage) {
  const pieces = [];
  acceptWebSocket(request, socket, head, ({ opcode, last, payload, unmasked }) => {
    if (opcode === CLOSE) socket.write(unmasked);
    if (opcode >= CLOSE) return;
    pieces.push(payload);
    if (last) onMessage(Buffer.concat(pieces.splice(0)).toString());
  });
}

function acceptWebSocket(request, socket, head, onFrame) {
  const key = request.headers['sec-websocket-key'];
  const accept = createHash('sha1').update(`${key}${HANDSHAKE_GUID}`).digest('base64');
  socket.on('error', () => {}).on('end', () => socket.end());
  socket.write(
    'HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n' +
      `Sec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  let bytes = Buffer.alloc(0);
  const receive = (chunk) => {
    bytes = Buffer.concat([bytes, chunk]);
    for (let frame; (frame = firstFrame(bytes)); bytes = bytes.subarray(frame.size)) {
      onFrame(frame);
      if (frame.opcode === CLOSE) socket.end();
    }
  };
  receive(head);
  socket.on('data', receive);
}

function firstFrame(bytes) {
  const short = bytes[1] & 0x7f;
  const maskAt = { 126: 4, 127: 10 }[short] ?? 2;
  if (bytes.length < maskAt + 4) return undefined;
  const length = short < 126 ? short : short === 126 ? bytes.readUInt16BE(2) : bytes.readUIntBE(4, 6);
  const size = maskAt + 4 + length;
  if (bytes.length < size) return undefined;
  const payload = bytes.subarray(maskAt + 4, size).map((byte, index) => byte ^ bytes[maskAt + (index % 4)]);
  const unmasked = Buffer.concat([Buffer.of(bytes[0], short), bytes.subarray(2, maskAt), payload]);
  return { size, opcode: bytes[0] & 0xf, last: bytes[0] >= 0x80, payload, unmasked };
}
