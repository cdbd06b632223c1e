import type { Game } from '../contract';
import type { CrosswordsEvent, CrosswordsOptions, CrosswordsView } from './types';

export const crosswords: Game<CrosswordsOptions, CrosswordsView, CrosswordsEvent> = {
  defaults: { players: 2, language: 'en', turnSeconds: 0, absent: 'skip' },
  choices: {
    players: [2, 3, 4],
    language: ['en', 'sv'],
    turnSeconds: [0, 30, 60, 120, 300],
    absent: ['skip', 'wait'],
  },
  seats: ({ players }) => ({ min: 2, max: players, startWhenFull: true }),
  scores: (view) => view.scores,
  loadRules: async () => (await import('./rules')).rules,
};
