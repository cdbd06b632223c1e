'use client';

import { useMemo, useState, type ReactNode } from 'react';
import { DESK } from '@/components/ui/breakpoints';
import { useMedia } from '@/components/ui/media';
import { onDemand } from '@/components/ui/on-demand';
import { useGameString } from '@/lib/i18n/use-words';
import { isRoundOn } from '@/lib/room/reducer/queries';
import { isSlow } from '@/lib/room/reducer/slow/queries';
import { useRoom } from '@/store/context';
import { isHost } from '@/store/selectors';
import { Actions } from './actions';
import { RoomGrid, RosterArea } from './grid';
import { RoundClock } from './stage/clock';
import { useCues } from './cues';
import { Header } from './header';
import { RoomPageContext, useRoomView, type SheetRequest } from './hooks';
import { Greeting } from './lobby/greeting';
import { LateGreeting } from './lobby/late-greeting';
import { useUnsentName } from './lobby/send-name';
import { SpareRoom } from './overview';
import { recoverFocus } from './recover-focus';
import { isTeamRace } from './selectors';
import { PendingRequest, Sheets, useSheet } from './open-sheet';
import { TeamRoster, TeamStage } from './teams';
import { Overlay } from './stage/overlay';
import { Players } from './players/players';
import { RoomGate } from './room-gate';
import { Stage } from './stage/stage';
import { StatusBar } from './status/status';

const Side = onDemand(async () => (await import('./side/side')).Side);
const DeskPanel = onDemand(async () => (await import('./overview/desk-panel')).DeskPanel);
const BetweenMoves = onDemand(
  async () => (await import('@/components/your-games/between-moves')).BetweenMoves,
);
const SinceLastVisit = onDemand(
  async () => (await import('./slow/since-last-visit')).SinceLastVisit,
);

interface Props {
  /** Without it, nobody else can join: there is no invite and no chat. */
  inviteUrl?: string;
  /** Stands in for the sheets that change the game and add a player. */
  onSetUp?(): void;
}

function Room({ inviteUrl, onSetUp }: Props): ReactNode {
  const gameString = useGameString();
  const room = useRoomView();
  const { phase, game } = room;
  const [sheet, setSheet] = useSheet();
  const isGuest = !useRoom(isHost) && inviteUrl !== undefined;
  const isSlowGameOn = phase === 'playing' && isSlow(room);
  const roomPage = useMemo(() => {
    function openSheet(request: SheetRequest | null): void {
      const isSetUp = onSetUp && (request?.type === 'game' || request?.type === 'addPerson');
      setSheet(isSetUp ? null : request);
      if (isSetUp) onSetUp();
    }
    return { inviteUrl, openSheet };
  }, [inviteUrl, onSetUp, setSheet]);
  useCues();
  useUnsentName();

  // Once wanted, the side stays mounted, so that a draft outlives closing and resizing.
  const isDesk = useMedia(DESK);
  const [sideOpen, setSideOpen] = useState(false);
  const [sideWanted, setSideWanted] = useState(false);
  if (!sideWanted && (isDesk || sideOpen)) setSideWanted(true);

  return (
    <RoomPageContext value={roomPage}>
      <RoomGrid ref={recoverFocus} data-phase={phase} data-game={game}>
        <h1 className="sr-only">{gameString(game, 'name')}</h1>
        <Header sideShown={isDesk || sideOpen} onToggleSide={() => setSideOpen(!sideOpen)} />
        <RosterArea>
          {isGuest && phase === 'lobby' && <Greeting />}
          <RoundClock />
          {isTeamRace(room) ? <TeamRoster /> : <Players />}
          <LateGreeting>
            <SpareRoom onOpenChat={() => setSideOpen(true)} />
          </LateGreeting>
          {isSlowGameOn && <SinceLastVisit />}
          {inviteUrl && isSlow(room) && <BetweenMoves inviteUrl={inviteUrl} />}
        </RosterArea>
        <StatusBar />
        {!sheet && <PendingRequest />}
        {isTeamRace(room) ? (
          <TeamStage />
        ) : (
          <Stage withControls>
            <Overlay />
          </Stage>
        )}
        <Actions key={phase} />
        {isDesk && isRoundOn(room) && <DeskPanel />}
        {sideWanted && <Side isDesk={isDesk} open={sideOpen} setOpen={setSideOpen} />}
        {sheet && <Sheets sheet={sheet} />}
      </RoomGrid>
    </RoomPageContext>
  );
}

/** The whole room, drawn from the store in `RoomContext`. */
export function RoomScreen(props: Props): ReactNode {
  return (
    <RoomGate {...props}>
      <Room {...props} />
    </RoomGate>
  );
}
