import type { ComponentType, ReactNode } from 'react';
import type { Seat } from '@/lib/game/contract';
import type { Translator } from '@/lib/i18n/translator';
import type { RoomData } from '@/store/types';
import type { DailyPart } from './daily-part';
import type { HandicapParts } from './handicap-parts';
import type { ReplayPart } from './replay/part';
import type { ResultPart } from './result-part';
import type { TeamParts } from './team-parts';

/**
 * What a game draws inside the room. Each part reads the store for itself, so the same parts
 * serve a room, a local game, a replay and the big screen.
 */
export interface GameScreen<Event = unknown> {
  /** Fills the square that it is given. In the lobby there is no `play`: it is a locked backdrop. */
  Board: ComponentType;
  /** Within thumb reach under the board, or beside it on a wide screen, while a round is on. */
  Controls?: ComponentType;
  /** A thin strip along the top of the board. */
  Strip?: ComponentType;
  /** Wraps the parts above, for state that they share. */
  Provider?: ComponentType<{ children: ReactNode }>;
  /** A game to try in the lobby, of which the room hears nothing. It fills the box that it is given. */
  Practice?: ComponentType<{ seat: Seat }>;
  /**
   * How the round stands, in the room that a tall phone has above the board, and for a game of turns
   * also under a desktop's players. It is in a size container, is hidden from screen readers, and so
   * has no controls.
   */
  Overview?: ComponentType;
  /** In the room's menu while the game is played or paused. It is not inside the `Provider`. */
  MenuActions?: ComponentType<{ onDone(): void }>;
  /** Lays out the countdown, whose number it is given, to show what this round will be like. */
  Briefing?: ComponentType<{ children: ReactNode }>;
  /** What the status line tells a player of this race, instead of the game's tagline. */
  advice?(state: RoomData, t: Translator): string | undefined;
  /** The game in three moving pictures, in the lobby and under "How to play". Load it on demand. */
  Lesson?: ComponentType<{ isUnattended?: boolean }>;
  /** Under "How to play": the rules that the room's options add. */
  OptionRules?: ComponentType;
  /** Under the winner's name in the result. */
  ResultDetails?: ComponentType;
  /** The text of one move, for the log and for screen readers. Only in the log may it have buttons. */
  Move?(props: { event: Event; isInLog?: boolean }): ReactNode;
  /** Shows the game's timer as the room's large clock. */
  hasClock?: boolean;
  /** Puts a trophy beside the leaders, once anyone has scored. */
  hasTrophy?: boolean;
  handicaps?: HandicapParts;
  /** A race between teams needs these. */
  teams?: TeamParts;
  /** Loaded when a round is over. */
  loadResult?(): Promise<ResultPart>;
  /** Only a replay loads this. */
  loadReplay?(): Promise<ReplayPart>;
  /** Only the page of the daily puzzle loads this. */
  loadDaily?(): Promise<DailyPart>;
}
