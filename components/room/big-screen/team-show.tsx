import { useRef, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Logo } from '@/components/ui/logo';
import type { RoomView } from '@/lib/protocol/views';
import { nextRound } from '@/store/selectors';
import { useAfter, useRoomPage, useRoomView } from '../hooks';
import { recoverFocus } from '../recover-focus';
import { isBetweenRounds } from '../selectors';
import { SeriesNote } from '../series';
import { RoundClock } from '../stage/clock';
import { GameTitle } from '../stage/game-title';
import { Overlay } from '../stage/overlay';
import { StatusBar } from '../status/status';
import { useSeatsByBoard } from '../teams/hooks';
import { TeamLists } from '../teams/lists';
import { Mosaic } from '../teams/mosaic';
import { TeamTools } from '../teams/tools';
import { TugOfWar } from '../teams/tug-of-war';
import { Controls, MenuButton } from './controls';
import { JoinCard } from './join-card';
import { TeamWinners } from './team-winners';
import styles from './team-show.module.css';
import { useFittedNames } from './use-fitted-names';

/** A result stays at least this long, also if people arrive or change teams. */
const RESULT_MS = 12_000;

function haveTeamsChanged(room: RoomView): boolean {
  const played = new Map(room.round?.players.map(({ id, team }) => [id, team]));
  return nextRound(room).players.some(({ id, team }) => played.get(id) !== team);
}

function Teams(): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  useFittedNames(area);
  return (
    <div ref={area} className={styles.main}>
      <TeamLists />
      <TeamTools />
    </div>
  );
}

function Boards({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.main}>
      <div className={styles.scores}>
        <RoundClock />
        <TugOfWar />
      </div>
      <div className={styles.boards}>
        <Mosaic />
        {children}
      </div>
    </div>
  );
}

function Result(): ReactNode {
  const hasBeenSeen = useAfter(RESULT_MS);
  if (haveTeamsChanged(useRoomView()) && hasBeenSeen) return <Teams />;
  return (
    <Boards>
      <TeamWinners />
    </Boards>
  );
}

/** The big screen of a race between teams: the names, then all boards, then the winners. */
export function TeamShow({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('teams');
  const room = useRoomView();
  const hasControls = useRoomPage().openSheet !== undefined;
  const { phase, game, code, round, series, locked } = room;
  const isBreak = isBetweenRounds(room);
  const count = nextRound(room).players.filter(({ level }) => !level).length;
  const isTwoByTwo = useSeatsByBoard().length === 4 && !isBreak;
  return (
    <main
      ref={recoverFocus}
      data-phase={phase}
      data-game={game}
      data-two-by-two={isTwoByTwo || undefined}
      className={styles.show}
    >
      <header className={styles.header}>
        <Logo />
        {!isBreak && !locked && (
          <b dir="ltr" translate="no" className={styles.code}>
            {code}
          </b>
        )}
        <h1>
          <GameTitle />
        </h1>
        <MenuButton />
      </header>
      <StatusBar />
      {isBreak && (
        <div className={styles.side}>
          <JoinCard>
            <p data-count={count} className={styles.count}>
              {t.rich('players', { count, b: (digits) => <b key={count}>{digits}</b> })}
            </p>
          </JoinCard>
          {series && !hasControls && <SeriesNote />}
          <Controls />
        </div>
      )}
      {!round && <Teams />}
      {!isBreak && (
        <Boards>
          <Overlay />
        </Boards>
      )}
      {round && isBreak && <Result key={round.number} />}
      {children}
    </main>
  );
}
