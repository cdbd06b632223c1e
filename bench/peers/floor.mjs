import { once } from 'node:events';
import { WebSocket } from 'ws';

let roomsOpened = 0;

/** @type {import('../harness/contender').Contender} */
export const contender = {
  name: 'ws floor',
  script: 'bench/peers/floor-server.mjs',
  async openRoom(origin, onPaint) {
    const url = `${origin}/${++roomsOpened}`;
    const players = [];
    for (let viewer = 0; viewer < 4; viewer++) {
      const player = new WebSocket(url).on('message', (data) => onPaint(viewer, data[0], data[1]));
      await once(player, 'open');
      players.push(player);
    }
    return {
      start: async () => {},
      paint: (seat, cell) => players[seat].send(Buffer.from([cell])),
      bytesReceived: () => players.reduce((sum, player) => sum + player._socket.bytesRead, 0),
      close: async () => players.forEach((player) => player.terminate()),
    };
  },
};
