import { useEffect } from 'react';
import { playSound, vibrate, type Note } from '@/components/ui/sound';
import type { Twist } from '@/lib/game/cillz/surprise/twists';
import { useRoomStore } from '@/store/context';
import { boardOf, placeOf } from '../selectors';
import { changeBetween } from './change';
import { untilOwnWind } from './second-wind';

const rising = (...pitches: number[]): Note[] =>
  pitches.map((hz, index) => ({ hz, ms: 110, at: index * 55, volume: 0.5 }));

const GAIN = rising(523, 659, 784, 1047);
const SECOND_WIND = rising(587, 740, 880, 1175, 1480);
const ARRIVAL = rising(880, 1175);

const TIMED_CHANGES: Partial<Record<Twist, Note[]>> = {
  bombs: ARRIVAL,
  rockets: ARRIVAL,
  shrink: [{ hz: 220, toHz: 55, ms: 380, wave: 'sawtooth', volume: 0.3 }],
  finale: rising(392, 523, 659, 784, 1047),
  growth: [{ hz: 330, toHz: 660, ms: 240, wave: 'sine', volume: 0.4 }],
};

/** A flourish for the player's own flood, blast or second wind, and a cue for each timed change. */
export function useModeSounds(): void {
  const store = useRoomStore();
  useEffect(
    () =>
      store.subscribe((state, before) => {
        const place = placeOf(state);
        const change = place === null ? null : changeBetween(before, state);
        const twist = boardOf(state)?.surprise?.twist;
        if (change && untilOwnWind(before) && untilOwnWind(state) === 0) {
          playSound(SECOND_WIND);
          vibrate(60);
        } else if (change?.isTimed && twist) playSound(TIMED_CHANGES[twist] ?? []);
        else if (change?.isBig && change.presser === place) {
          playSound(GAIN);
          vibrate(20);
        }
      }),
    [store],
  );
}
