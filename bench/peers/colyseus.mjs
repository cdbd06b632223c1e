import { Client } from '@colyseus/sdk';
import { setTimeout as sleep } from 'node:timers/promises';

/** @type {import('../harness/contender').Contender} */
export const contender = {
  name: 'Colyseus',
  script: 'bench/peers/colyseus-server.mjs',
  async openRoom(origin, onPaint) {
    const client = new Client(origin);
    const players = [];
    for (let viewer = 0; viewer < 4; viewer++) {
      const room = await (viewer === 0
        ? client.create('cillz')
        : client.joinById(players[0].roomId));
      await new Promise((resolve) => room.onStateChange.once(resolve));
      // The decoder's own hook, which is the lightest way to hear of each changed cell.
      room.serializer.decoder.triggerChanges = (changes) => {
        for (const { dynamicIndex, value } of changes) {
          if (value > 0) onPaint(viewer, value - 1, dynamicIndex);
        }
      };
      players.push(room);
    }
    const bytesOf = (room) => room.connection.transport.ws._socket?.bytesRead ?? NaN;
    return {
      // Lets the patch that sets up the empty board go by.
      start: () => sleep(200),
      paint: (seat, cell) => players[seat].send('t', cell),
      bytesReceived: () => players.reduce((sum, room) => sum + bytesOf(room), 0),
      close: () => Promise.all(players.map((room) => room.leave())),
    };
  },
};
