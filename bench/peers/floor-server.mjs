// The floor: a bare relay that sends each paint on at once. It stores, checks and limits nothing.
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);

server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? { cells: new Uint8Array(256), players: new Set() };
  const seat = room.players.size;
  rooms.set(url, room);
  room.players.add(socket);
  socket.on('message', ([cell]) => {
    room.cells[cell] = seat + 1;
    const paint = Buffer.from([seat, cell]);
    for (const player of room.players) player.send(paint);
  });
  socket.on('close', () => {
    room.players.delete(socket);
    if (room.players.size === 0) rooms.delete(url);
  });
});
