import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Remounted } from '@/components/ui/remounted';
import type { CrosswordsEvent, PlayedEvent } from '@/lib/game/crosswords/types';
import { useSentence, useWords } from '@/lib/i18n/use-words';
import { useRoom } from '@/store/context';
import { useDataProgress } from '@/store/game-data';
import { useDesk } from './desk-context';
import { unchosenBlank } from './model/draft';
import { Move } from './move';
import { Spelled } from './spelled';
import { TurnClock } from './turn-timer';
import { usePreview } from './use-preview';

/** Each word with its score, and the bonus. */
export function Breakdown({ words, bonus }: Pick<PlayedEvent, 'words' | 'bonus'>): ReactNode {
  const t = useTranslations('crosswords.status');
  const format = useFormatter();
  return (
    <>
      {words.map(({ word, score }, index) => (
        <span key={index}>
          {index > 0 && ' + '}
          <Spelled>{word}</Spelled>&nbsp;{format.number(score)}
        </span>
      ))}
      {bonus > 0 && ` + ${t('bonus', { bonus })}`}
    </>
  );
}

/** The hint or the preview that the player's last action led to, if there is one. */
export function useVerdict(): ReactNode {
  const t = useTranslations('crosswords.status');
  const words = useWords();
  const sentence = useSentence();
  const hint = useDesk((desk) => desk.hint);
  const hasNews = useDesk(({ news }) => news !== null);
  const isChoosing = useDesk(({ draft }) => unchosenBlank(draft) !== undefined);
  const preview = usePreview();

  if (hint) {
    const said = words(`crosswords.hints.${hint.code}`, hint.params);
    return (
      <Remounted of={hint}>
        <span className="text-accent-text">
          {said ?? sentence({ code: `crosswords.${hint.code}` })}
        </span>
      </Remounted>
    );
  }
  if (!preview || hasNews) return null;
  if (!preview.play || preview.refusal) {
    const said = preview.refusal && sentence(preview.refusal);
    return <span className={preview.play ? 'text-danger' : 'text-text'}>{said}</span>;
  }
  return isChoosing ? (
    t('choosing', { score: preview.play.score })
  ) : (
    <Breakdown {...preview.play} />
  );
}

function Background(): ReactNode {
  const t = useTranslations('crosswords.status');
  const latest = useRoom(({ moves }) => moves.at(-1) as CrosswordsEvent | undefined);
  const hasRack = useDesk(({ draft }) => draft.tiles.length > 0);
  const isMyTurn = useDesk((desk) => desk.isMyTurn);
  const isTyping = useDesk(({ draft }) => draft.cursor !== null);
  if (hasRack && isTyping) return t('typing');
  if (latest) return <Move event={latest} />;
  return hasRack && t(isMyTurn ? 'opening' : 'planning');
}

export function StatusLine(): ReactNode {
  const t = useTranslations('crosswords.status');
  const bagCount = useDesk(({ view }) => view?.bagCount ?? 0);
  const progress = useDataProgress();
  const verdict = useVerdict();
  const news = useDesk((desk) => desk.news);

  return (
    <div className="relative flex min-h-8 items-center gap-2.5 px-1 text-xs leading-[0.9375rem] text-muted @max-[19rem]:flex-wrap @max-[19rem]:justify-between @max-[19rem]:gap-y-1 @md:text-sm @md:leading-4">
      <span data-bag={bagCount} className="shrink-0 whitespace-nowrap">
        {t.rich('bag', {
          count: bagCount,
          b: (count) => <b className="text-sm text-text">{count}</b>,
        })}
      </span>
      <div className="min-w-0 flex-1 text-end text-balance wrap-anywhere @max-[19rem]:order-last @max-[19rem]:min-h-[1.875rem] @max-[19rem]:basis-full @max-[19rem]:text-start">
        <span role="status" data-verdict>
          {verdict}
        </span>
        {news && (
          <p data-news className="text-text">
            <Move event={news} />
          </p>
        )}
        {!verdict && !news && <Background />}
      </div>
      <TurnClock />
      {progress !== null && (
        <div
          role="progressbar"
          aria-label={t('loading')}
          aria-valuenow={Math.round(progress * 100)}
          className="absolute start-0 bottom-0 h-0.5 rounded-full bg-muted"
          style={{ width: `${progress * 100}%` }}
        />
      )}
    </div>
  );
}
