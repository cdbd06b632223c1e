import type { ComponentType } from 'react';
import type { GameId } from '@/lib/game/registry';
import { CillzArt } from './cillz/art';
import type { GameScreen } from './game-screen';
import { SnakesArt } from './snakes/art';
import { CrosswordsArt } from './crosswords/art';

interface GameEntry {
  /** A small square picture of the game. */
  Art: ComponentType;
  load(): Promise<{ screen: GameScreen }>;
}

export const SCREENS: Record<GameId, GameEntry> = {
  cillz: { Art: CillzArt, load: () => import('./cillz') },
  crosswords: { Art: CrosswordsArt, load: () => import('./crosswords') },
  snakes: { Art: SnakesArt, load: () => import('./snakes') },
};
