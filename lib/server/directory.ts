import { ok, type Result } from '@/lib/game/result';
import { isRoomCode } from '@/lib/protocol/codes';
import { deny } from '@/lib/protocol/errors';
import type { Replay } from '@/lib/protocol/replay';
import type { RoomPreview } from '@/lib/protocol/views';
import type { Clock } from '@/lib/room/host';
import { parseReplay } from '@/lib/room/replay';
import { foundRoom, knowsToken, previewOf, type Founding } from '@/lib/room/saved-room';
import { codeLengthFor, drawCode } from './codes';
import type { ServerLimits } from './limits';
import { AddressQuota } from './rates';
import type { ServerStore } from './storage/server-store';
import { Visits } from './visits';

const REPLAY_ID = /^[\w-]{1,64}$/;
/** At most one code in twenty is taken, so this many clashes in a row do not happen by chance. */
const CODE_ATTEMPTS = 20;

/** Makes and finds stored rooms on behalf of an address, within its limits. It loads no room. */
export class Directory {
  readonly visits: Visits;
  private readonly roomsCreated: AddressQuota;
  private readonly wrongCodes: AddressQuota;

  constructor(
    private readonly store: ServerStore,
    private readonly clock: Clock,
    private readonly limits: ServerLimits,
    private readonly onError: (error: unknown) => void,
  ) {
    this.visits = new Visits(limits.visitsRemembered);
    this.roomsCreated = new AddressQuota(limits.roomsCreated);
    this.wrongCodes = new AddressQuota(limits.wrongCodes);
  }

  /** Resolves to the new room's code. */
  create(address: string, founding: Founding): Promise<Result<string>> {
    return this.withStore(async () => {
      const count = await this.store.count();
      if (count >= this.limits.rooms) return deny('serverFull');
      for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt += 1) {
        const code = drawCode(codeLengthFor(count));
        const room = foundRoom(code, founding, this.clock.now());
        if (!room.ok) return room;
        if (attempt === 0 && !(await this.roomsCreated.take(address))) return deny('tooManyRooms');
        if (await this.store.create(room.value)) {
          this.visits.remember(address, code);
          return ok(code);
        }
      }
      return deny('serverFull');
    });
  }

  /** Resolves to the room's stored snapshot. A miss counts as a wrong code. */
  find(address: string, code: string, tokens: string[] = []): Promise<Result<string>> {
    return this.withStore(async () => {
      const snapshot = isRoomCode(code) ? await this.store.peek(code, this.clock.now()) : null;
      if (snapshot === null) {
        return deny((await this.wrongCodes.take(address)) ? 'roomNotFound' : 'tooManyGuesses');
      }
      // A right guess is refused like a wrong one, or the limit would hide nothing.
      const mayKnow =
        !(await this.isGuessRefused(address, code)) ||
        tokens.some((token) => knowsToken(snapshot, token));
      return mayKnow ? ok(snapshot) : deny('tooManyGuesses');
    });
  }

  /** Whether the address has used up its wrong codes, and has not been in this room. */
  async isGuessRefused(address: string, code: string): Promise<boolean> {
    return !this.visits.has(address, code) && (await this.wrongCodes.isSpent(address));
  }

  async preview(address: string, code: string): Promise<Result<RoomPreview>> {
    const found = await this.find(address, code);
    return found.ok ? previewOf(found.value) : found;
  }

  /** Replay ids are too long to guess, so a miss counts for nothing. */
  findReplay(id: string): Promise<Result<Replay | null>> {
    return this.withStore<Replay | null>(async () => {
      const data = REPLAY_ID.test(id) ? await this.store.readReplay(id, this.clock.now()) : null;
      return data === null ? ok(null) : parseReplay(data);
    });
  }

  private async withStore<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
    try {
      return await work();
    } catch (error) {
      this.onError(error);
      return deny('storeUnavailable');
    }
  }
}
