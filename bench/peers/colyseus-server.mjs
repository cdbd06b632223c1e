// The same game as Colyseus would have it written: state in a schema, patched at the default 50 ms.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const Board = schema({ cells: t.array('uint8') }, 'Board');

class CillzRoom extends Room {
  maxClients = 4;

  onCreate() {
    this.state = new Board();
    this.state.cells.push(...Array(256).fill(0));
    this.onMessage('t', (client, cell) => {
      if (Number.isInteger(cell) && cell >= 0 && cell < 256) {
        this.state.cells[cell] = client.userData.seat + 1;
      }
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('cillz', CillzRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
