import type { Visitor } from '@/lib/protocol/commands';
import { LIMITS } from '@/lib/protocol/limits';
import { newToken } from '@/lib/protocol/secrets';
import { keepTokens, tokensFor } from './identity';

export interface PartyOptions {
  /** For someone who is new to the room. */
  name: string;
  screen?: boolean;
}

/** The people that this browser presents to a room, and the upkeep of their tokens. */
export class Party {
  private readonly key: string;
  private presented: string[] = [];
  private joining: string[] = [];
  private claimant: Visitor | null = null;

  constructor(
    code: string,
    private readonly options: PartyOptions,
  ) {
    this.key = options.screen ? `${code}/tv` : code;
  }

  /** Takes over the person that a transfer's secret stands for, or with null gives that up. */
  claim(secret: string | null): void {
    this.claimant = secret === null ? null : { token: newToken(), claim: secret };
  }

  /** Who to present on a new connection. */
  visitors(): Visitor[] {
    const known = tokensFor(this.key);
    const tokens = known.length > 0 || this.claimant ? known : [newToken()];
    // Kept before it is used, so that a reload in the middle of joining is the same person.
    keepTokens(this.key, tokens);
    const visitors = [
      ...(this.claimant ? [this.claimant] : []),
      ...tokens.map((token) => ({ token, ...this.options })),
    ].slice(0, LIMITS.peoplePerConnection);
    this.presented = visitors.map(({ token }) => token);
    this.joining = [];
    return visitors;
  }

  /** The token of an `addPerson` on its way. */
  expect(token: string): void {
    this.joining.push(token);
  }

  stopExpecting(token: string): void {
    this.joining = this.joining.filter((joining) => joining !== token);
  }

  /** Keeps the tokens that a snapshot says are still somebody. */
  confirm(you: (string | null)[]): void {
    this.presented.push(...this.joining.splice(0, you.length - this.presented.length));
    this.claimant = null;
    keepTokens(
      this.key,
      this.presented.filter((_, index) => you[index]),
    );
  }
}
