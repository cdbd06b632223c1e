import type { GameSocket } from './types';

/** The most that a WebSocket frame's second byte can say of its length. */
const SHORT_FRAME = 125;
const FINAL_TEXT_FRAME = 0x81;
const ENGINE_MESSAGE = '4';
const EVENT = '2';

interface Encoded {
  namespace: string;
  batch: string;
  packet: string;
  options: { compress: false; wsPreEncodedFrame?: Buffer[] };
}

/** A room gives most of its sockets the same batch in a row, so the last one is worth keeping. */
let last: Encoded | undefined;

function encode(namespace: string, batch: string): Encoded {
  // A room's name and a batch are ASCII that JSON does not escape.
  const packet = `${EVENT}${namespace},["t","${batch}"]`;
  const text = ENGINE_MESSAGE + packet;
  if (text.length > SHORT_FRAME) return { namespace, batch, packet, options: { compress: false } };
  const frame = Buffer.from(String.fromCharCode(FINAL_TEXT_FRAME, text.length) + text, 'latin1');
  // The option by which Socket.IO's own broadcasts share a frame. Polling ignores it.
  return { namespace, batch, packet, options: { compress: false, wsPreEncodedFrame: [frame] } };
}

/** The same bytes as `socket.emit('t', batch)`, encoded once for a whole room. */
export function emitTaps(socket: GameSocket, batch: string): void {
  const namespace = socket.nsp.name;
  if (last?.batch !== batch || last.namespace !== namespace) last = encode(namespace, batch);
  socket.conn.write(last.packet, last.options);
}
