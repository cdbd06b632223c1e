import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import { GAMES } from '@/lib/game/registry';
import type { Command, CreateRoomRequest, Visitor } from '@/lib/protocol/commands';
import {
  namespaceOf,
  PROTOCOL_VERSION,
  type CreatedRoom,
  type Rejection,
  type Reply,
  type Snapshot,
  type Update,
  type WireError,
} from '@/lib/protocol/messages';
import { newToken } from '@/lib/protocol/secrets';
import { decodeTaps, encodeTaps } from '@/lib/protocol/taps';

export type ClientOptions = Partial<Visitor> & { socket?: Partial<ManagerOptions & SocketOptions> };

const TIMEOUT_MS = 40_000;

/** Resolves once `condition` holds. */
export async function until(condition: () => unknown, what = String(condition)): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 3));
  }
}

export async function createRoom(url: string, body: CreateRoomRequest = {}): Promise<CreatedRoom> {
  const response = await fetch(`${url}/api/rooms`, { method: 'POST', body: JSON.stringify(body) });
  if (response.status !== 201) throw new Error(`No room was made: ${await response.text()}`);
  return response.json();
}

/** A stock socket.io-client that keeps the room's state, as docs/protocol.md says to. */
export class Client {
  static readonly open = new Set<Client>();

  readonly socket: Socket;
  readonly token: string;
  state!: Snapshot;
  snapshots = 0;
  /** Updates that did not follow on from the one before. */
  gaps = 0;
  readonly refusals: Rejection<WireError>[] = [];
  /** From `closed` and from `connect_error`. */
  readonly closings: WireError[] = [];
  private counter = 0;

  constructor(url: string, code: string, { socket, ...visitor }: ClientOptions = {}) {
    this.token = visitor.token ?? newToken();
    this.socket = io(url + namespaceOf(code), {
      forceNew: true,
      transports: ['websocket'],
      reconnectionDelay: 20,
      reconnectionDelayMax: 100,
      query: { room: code },
      auth: { protocol: PROTOCOL_VERSION, people: [{ ...visitor, token: this.token }] },
      ...socket,
    })
      .on('snapshot', (snapshot: Snapshot) => {
        this.state = snapshot;
        this.snapshots += 1;
      })
      .on('update', (update: Update) => this.apply(update))
      .on('t', (batch: string) => this.applyTaps(batch))
      .on('refused', (rejection) => this.refusals.push(rejection))
      .on('closed', (reason) => this.closings.push(reason))
      .on('connect_error', ({ data }: Error & { data?: WireError }) => {
        if (data) this.closings.push(data);
      });
    Client.open.add(this);
  }

  static async join(url: string, code: string, options?: ClientOptions): Promise<Client> {
    const client = new Client(url, code, options);
    await until(() => client.snapshots > 0 || client.closings.length > 0, 'a snapshot');
    if (client.snapshots === 0) throw new Error(`Could not join: ${client.closings[0].code}`);
    return client;
  }

  /** Why the server turns this connection away. */
  static async refusal(url: string, code: string, options?: ClientOptions): Promise<WireError> {
    const client = new Client(url, code, options);
    await until(() => client.snapshots > 0 || client.closings.length > 0, 'a refusal');
    client.close();
    if (client.snapshots > 0) throw new Error('The connection was let in.');
    return client.closings[0];
  }

  static closeAll(): void {
    for (const client of Client.open) client.close();
  }

  get me() {
    return this.state.room.people.find(({ id }) => id === this.state.you[0])!;
  }

  get phase() {
    return this.state.room.phase;
  }

  view<View>(): View {
    return this.state.play!.views[0].view as View;
  }

  /** Rejects if the connection drops first. */
  send(command: unknown): Promise<Reply<WireError>> {
    return this.socket.timeout(TIMEOUT_MS).emitWithAck('command', command);
  }

  /** Sends a command that has to succeed. */
  async must(command: Command): Promise<void> {
    const reply = await this.send(command);
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.error.code}`);
  }

  act(action: unknown): Promise<Reply<WireError>> {
    const { room, play } = this.state;
    const move = { round: room.round!.number, turn: play!.turn, seat: this.me.seat };
    return this.send({ type: 'act', ...move, action });
  }

  /** Repeats an action for as long as the turn is this client's, as a six gives another roll. */
  async passTurn(type: 'roll' | 'skip'): Promise<void> {
    while (this.phase === 'playing' && this.state.play!.toAct.includes(this.me.seat!)) {
      await this.act({ type });
    }
  }

  /** Returns the tap's counter. */
  tap(value: number, seat = this.me.seat!, round = this.state.room.round?.number ?? 0): number {
    this.socket.emit('t', encodeTaps(round, [{ seat, counter: ++this.counter, value }]));
    return this.counter;
  }

  /** Resolves once the room has dealt with all that came before. Batched taps may still follow. */
  async settle(): Promise<void> {
    await this.send({ type: 'rename', personId: 'nobody', name: '' });
  }

  close(): void {
    this.socket.close();
    Client.open.delete(this);
  }

  private apply({ moves = [], chat = [], notices = [], ...parts }: Update): void {
    const { state } = this;
    if (parts.seq !== state.seq + 1) this.gaps += 1;
    const isNewRound = parts.room && parts.room.round?.number !== state.room.round?.number;
    this.state = {
      ...state,
      ...parts,
      moves: [...(isNewRound ? [] : state.moves), ...moves],
      chat: [...state.chat, ...chat],
      notices: [...state.notices, ...notices],
    };
  }

  private applyTaps(batch: string): void {
    const { head, taps } = decodeTaps(batch)!;
    const { views, acks } = this.state.play!;
    if (head !== this.state.seq + taps.length) this.gaps += 1;
    this.state.seq = head;
    for (const { seat, counter, value } of taps) {
      acks[seat] = counter;
      views[0].view = GAMES[this.state.room.game].applyTap!(views[0].view, seat, value);
    }
  }
}

/** A new room with this many people in it, the host first. */
export async function gather(url: string, count: number, body?: CreateRoomRequest) {
  const { code, token } = await createRoom(url, body);
  const clients = [await Client.join(url, code, { token })];
  while (clients.length < count) clients.push(await Client.join(url, code));
  return { code, clients };
}

/** Starts a round unless one is starting, and skips its countdown. */
export async function startRound(server: { skip(ms: number): unknown }, clients: Client[]) {
  await clients[0].settle();
  if (['lobby', 'over'].includes(clients[0].phase)) await clients[0].must({ type: 'start' });
  if (clients[0].phase === 'countdown') await server.skip(3000);
  await until(() => clients.every(({ phase }) => phase === 'playing'));
}
