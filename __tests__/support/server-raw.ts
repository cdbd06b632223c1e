import { once } from 'node:events';
import { request } from 'node:http';
import type { Socket } from 'node:net';
import { PROTOCOL_VERSION } from '@/lib/protocol/messages';
import { newToken } from '@/lib/protocol/secrets';

/** A masked WebSocket frame. The mask is all zeros, so the payload goes as it is. */
export function frame(payload: string | Buffer, opcode = 1): Buffer {
  const data = Buffer.from(payload);
  const { length } = data;
  const size =
    length < 126
      ? [0x80 | length]
      : length < 65_536
        ? [0xfe, length >> 8, length & 255]
        : [0xff, 0, 0, 0, 0, 0, length >> 16, (length >> 8) & 255, length & 255];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), data]);
}

/** A WebSocket at the level of bytes, for what no stock client would send, or fail to read. */
export class RawSocket {
  heard = '';
  isClosed = false;

  private constructor(
    readonly tcp: Socket,
    private readonly code: string,
  ) {
    tcp.on('data', (chunk) => (this.heard += chunk));
    tcp.on('error', () => {}).on('close', () => (this.isClosed = true));
  }

  static async open(url: string, code: string): Promise<RawSocket> {
    const upgrade = request(`${url}/socket.io/?EIO=4&transport=websocket&room=${code}`, {
      agent: false,
      headers: {
        connection: 'Upgrade',
        upgrade: 'websocket',
        'sec-websocket-version': '13',
        'sec-websocket-key': Buffer.alloc(16).toString('base64'),
      },
    }).end();
    const [, tcp] = await once(upgrade, 'upgrade');
    return new RawSocket(tcp, code);
  }

  /** Socket.IO ends a connection with a close frame, and waits for the other side to hang up. */
  get wasToldToClose(): boolean {
    return this.isClosed || /\ufffd[\0\x02][^"]{0,2}$/.test(this.heard);
  }

  send(text: string): void {
    this.tcp.write(frame(text));
  }

  hello(): void {
    const auth = { protocol: PROTOCOL_VERSION, people: [{ token: newToken() }] };
    this.send(`40/${this.code},${JSON.stringify(auth)}`);
  }
}
