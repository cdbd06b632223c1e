import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { afterThisTest } from '../../support/server';

/** The network between one node and its database, for a test to break. */
export async function cableTo(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const databasePort = Number(url.port);
  const sockets = new Set<Socket>();
  let state: 'sound' | 'stalled' | 'cut' = 'sound';

  function carry(from: Socket, to: Socket) {
    sockets.add(from);
    from
      .on('data', (bytes) => state === 'sound' && to.write(bytes))
      .on('error', () => {})
      .on('close', () => (sockets.delete(from), to.destroy()));
  }
  function become(next: typeof state) {
    if (next !== 'stalled') for (const socket of sockets) socket.destroy();
    state = next;
  }

  const relay = createServer((node) => {
    if (state === 'cut') return node.destroy();
    const database = connect(databasePort, '127.0.0.1');
    carry(node, database);
    carry(database, node);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  afterThisTest(() => (become('cut'), relay.close()));
  url.port = `${(relay.address() as AddressInfo).port}`;

  return {
    url: url.href,
    /** Connections stay open, and nothing arrives. */
    stall: () => become('stalled'),
    cut: () => become('cut'),
    mend: () => become('sound'),
  };
}
