import type { ReactNode } from 'react';
import { Logo } from '@/components/ui/logo';
import { RoomGrid, RosterArea } from '../grid';
import { useRoomPage, useRoomView } from '../hooks';
import { useNextPlayers } from '../next-round-note';
import { Players } from '../players/players';
import { Tonight } from '../players/tonight';
import { recoverFocus } from '../recover-focus';
import { isBetweenRounds } from '../selectors';
import { MatchPoint } from '../series';
import { RoundClock } from '../stage/clock';
import { GameTitle } from '../stage/game-title';
import { OptionTags } from '../stage/option-tags';
import { Overlay } from '../stage/overlay';
import { Stage } from '../stage/stage';
import { StatusBar } from '../status/status';
import { Controls, MenuButton } from './controls';
import { JoinCard } from './join-card';

/** The big screen of a game that everyone plays on the same board. */
export function OneBoard({ children }: { children: ReactNode }): ReactNode {
  const room = useRoomView();
  const nextPlayers = useNextPlayers();
  // The host's buttons say who plays next, and whether it is a match point.
  const hasNotes = !useRoomPage().openSheet && isBetweenRounds(room);
  return (
    <RoomGrid ref={recoverFocus} data-phase={room.phase} data-game={room.game} isBigScreen>
      <header className="@container flex min-h-12 items-center gap-3 px-2 [grid-area:header] **:focus-visible:-outline-offset-3">
        <Logo wordClass="@max-[21rem]:sr-only" />
        <h1 className="ms-auto min-w-0">
          <GameTitle withOptions={false} />
        </h1>
        <MenuButton />
      </header>
      <RosterArea>
        <RoundClock />
        <Players />
        {hasNotes && (
          <div className="space-y-2 px-2 pt-3 text-center font-semibold empty:hidden">
            {room.series && <MatchPoint />}
            {nextPlayers && <p>{nextPlayers}</p>}
          </div>
        )}
      </RosterArea>
      <StatusBar />
      <Stage>
        <Overlay />
      </Stage>
      <div className="group [grid-area:dock] desk:contents">
        <div className="flex flex-col gap-3 p-2 [--qr:14dvh] not-desk:group-has-[fieldset]:[--qr:12dvh] not-desk:group-has-[fieldset]:*:not-first:hidden desk:p-0 desk:[--qr:12rem] desk:[grid-area:side] not-desk:[@media(height<60rem)]:*:not-first:hidden">
          <JoinCard>
            <OptionTags className="justify-center text-xs desk:pt-1 desk:text-sm" />
          </JoinCard>
          <Tonight />
        </div>
        <Controls />
      </div>
      {children}
    </RoomGrid>
  );
}
