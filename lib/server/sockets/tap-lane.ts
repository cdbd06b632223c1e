import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer, type ServerOptions } from 'ws';
import type { Transport } from './types';

/** The most that a frame's second byte can say of its length. */
const SHORT_FRAME = 125;
const FINAL_TEXT_FRAME = 0x81;

/** What `emit('t', batch)` makes. A code and a batch are ASCII that JSON does not escape. */
const TAP_PACKET = /^42\/([A-Z]+),\["t","([0-9a-z,]+)"\]$/;

/** A room gives most of its sockets the same batch in a row, so the last frame is worth keeping. */
let last: { code: string; batch: string; frame: Buffer | null } | undefined;

function frameOf(code: string, batch: string): Buffer | null {
  if (last?.batch === batch && last.code === code) return last.frame;
  const packet = `42/${code},["t","${batch}"]`;
  const head = String.fromCharCode(FINAL_TEXT_FRAME, packet.length);
  const frame = packet.length > SHORT_FRAME ? null : Buffer.from(head + packet, 'latin1');
  last = { code, batch, frame };
  return frame;
}

export interface TapReceiver {
  readonly code: string;
  receiveTaps(batch: string): void;
}

/**
 * A WebSocket that reads and writes taps by itself, as the same bytes that Socket.IO would. All
 * else goes through Socket.IO, and so does a tap that would otherwise overtake it.
 */
export class TapLane extends WebSocket {
  tcp: Duplex | null = null;
  receiver: TapReceiver | null = null;
  private wire: Transport['transport'] | null = null;
  private passedOn = 0;

  /** Null for a connection that began by polling. Ask while it still has its request. */
  static of(connection: Transport): TapLane | null {
    const { websocket: lane } = connection.request as { websocket?: unknown };
    if (!(lane instanceof TapLane)) return null;
    lane.wire = connection.transport;
    return lane;
  }

  /** False if the batch has to go the usual way: it is long, or something is waiting ahead of it. */
  sendTaps(code: string, batch: string): boolean {
    const { tcp } = this;
    const isClear = this.readyState === WebSocket.OPEN && this.wire?.writable;
    const frame = isClear && tcp?.writableLength === 0 && frameOf(code, batch);
    if (frame) tcp.write(frame);
    return Boolean(frame);
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...args);
    if (args[1] === false && this.readTaps(args[0] as Buffer)) return true;
    this.passedOn++;
    const wasHeard = super.emit(event, ...args);
    // Socket.IO delivers on the next tick, just ahead of this.
    process.nextTick(() => this.passedOn--);
    return wasHeard;
  }

  private readTaps(data: Buffer): boolean {
    const { receiver } = this;
    if (!receiver || this.passedOn > 0 || data.length > SHORT_FRAME) return false;
    const match = TAP_PACKET.exec(data.toString('latin1'));
    if (match?.[1] !== receiver.code || !match[2]) return false;
    receiver.receiveTaps(match[2]);
    return true;
  }
}

/** For Socket.IO's `wsEngine` option. Without compression, `ws` keeps no queue of its own. */
export class TapLaneServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: TapLane, perMessageDeflate: false } as ServerOptions);
  }

  override handleUpgrade(
    request: IncomingMessage,
    tcp: Duplex,
    head: Buffer,
    accept: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, tcp, head, (socket) => {
      (socket as TapLane).tcp = tcp;
      accept(socket, request);
    });
  }
}
