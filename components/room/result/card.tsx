import { ImageUp, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { useRoomStore } from '@/store/context';
import { isCrowd } from '@/store/replay/finished-round';
import { useAfter, usePlayers, useRoomPage, useRoomView, useScreen } from '../hooks';
import { isTeamRace } from '../selectors';
import { Podium, Race } from '../series';
import { HandicapOffer, OutcomeCard, SETTLE_MS, useOutcome } from '../stage/result';
import { TeamResult } from '../teams';
import { LevelOffer } from './level-offer';
import { OwnResult } from './own-result';
import { PlaceGrid, rowsOf } from './place-list';
import { useSummary } from './summary';
import { useLines } from './use-lines';
import { useOwnPlayer, usePlaces } from './use-places';
import { Winners } from './winners';

const PlacesSheet = onDemand(async () => (await import('./places-sheet')).PlacesSheet);
const PictureSheet = onDemand(async () => (await import('./picture/sheet')).PictureSheet);

/** A player reads their own place and feat. A shared device, a watcher and a big screen list all. */
export function ResultCard(): ReactNode {
  const t = useTranslations();
  const room = useRoomView();
  const outcome = useOutcome();
  const { ResultDetails: Details, loadResult } = useScreen() ?? {};
  const { openSheet, isBigScreen } = useRoomPage();
  const settled = useAfter(SETTLE_MS);
  const [dismissed, setDismissed] = useState(false);
  const [sheet, setSheet] = useState<'places' | 'picture' | null>(null);
  const summary = useSummary(useRoomStore().getState);
  const lines = useLines(summary);
  const player = useOwnPlayer();
  const hasFigures = !isCrowd(usePlayers()) && loadResult !== undefined;
  const places = usePlaces();
  if (dismissed) return null;

  const { series } = room;
  const own = isBigScreen ? undefined : player;
  const hasTeams = isTeamRace(room);
  const close = (): void => setSheet(null);
  const placesButton = openSheet && (
    <button
      type="button"
      aria-label={t('result.places')}
      disabled={!settled}
      className="absolute inset-0 rounded-2xl enabled:hover:bg-text/5"
      onClick={() => setSheet('places')}
    />
  );
  // The podium leaves no room for them.
  const hasDetailsInSheet = series?.isWon && openSheet !== undefined;
  const isWide = series?.isWon || (!own && places.length > 2);

  return (
    <>
      <OutcomeCard
        className={`group/card shrink-0 gap-[0.4em] p-[0.625em] text-[clamp(1rem,3.1cqmin,1.375rem)] not-wide:min-w-[min(100vw-1.5rem,21em)] ${isWide ? 'w-[max(17rem,96cqmin)]' : 'w-[clamp(17rem,96cqmin,21.5em)]'}`}
      >
        {series?.isWon ? (
          <div className="w-full px-[0.8em] pt-[0.2em] text-[clamp(0.8rem,3.7cqmin,1.75rem)]">
            <Podium />
            <div className="relative mt-1 flex min-h-6 items-center justify-center text-sm leading-tight text-muted">
              <p>{t('series.lastRound', { outcome })}</p>
              {!own && placesButton}
            </div>
          </div>
        ) : (
          <Winners
            isCrowded={Details !== undefined || series !== undefined || (!own && places.length > 4)}
          />
        )}
        {own ? (
          <OwnResult player={own} lines={lines} withFigures={hasFigures && !series?.isWon}>
            {placesButton}
          </OwnResult>
        ) : (
          !series?.isWon && (
            <div className="relative w-full">
              <PlaceGrid rows={rowsOf(places)} lines={lines} />
              {placesButton}
            </div>
          )
        )}
        {hasTeams && !series?.isWon && <TeamResult />}
        {/* A game's own buttons share a row with the offer. */}
        <div className="peer flex w-full flex-wrap items-center justify-center gap-x-1 gap-y-1 empty:hidden">
          {Details && !hasDetailsInSheet && <Details />}
          <fieldset disabled={!settled} className="min-w-0 pb-0.5 empty:hidden">
            {!series?.isWon && <LevelOffer otherwise={<HandicapOffer />} />}
          </fieldset>
        </div>
        {/* The players' stars show the race too, so it gives way where room is short. */}
        {series?.isWon === false && !isBigScreen && (
          <div className="w-full rounded-2xl bg-page/80 px-3 py-2 text-base ring-1 ring-line [@container(height<19rem)]:hidden [@container(height<34rem)]:peer-has-[button]:hidden">
            <Race rows={hasTeams ? 2 : 3} />
          </div>
        )}
        {openSheet && !isBigScreen && (
          <div className="absolute start-1 top-1">
            <Button
              variant="quiet"
              size="icon"
              aria-label={t('result.picture.open')}
              disabled={!settled}
              onClick={() => setSheet('picture')}
            >
              <ImageUp size={20} />
            </Button>
          </div>
        )}
        {openSheet && (
          <Button
            variant="quiet"
            size="icon"
            aria-label={t('result.showBoard')}
            disabled={!settled}
            className="absolute end-1 top-1"
            onClick={() => setDismissed(true)}
          >
            <X size={20} />
          </Button>
        )}
      </OutcomeCard>
      {sheet === 'places' && (
        <PlacesSheet lines={lines} onClose={close}>
          {Details && hasDetailsInSheet && <Details />}
        </PlacesSheet>
      )}
      {sheet === 'picture' && <PictureSheet part={summary?.part} lines={lines} onClose={close} />}
    </>
  );
}
