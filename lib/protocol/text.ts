import { ok, type Result } from '@/lib/game/result';
import { deny } from './errors';
import { LIMITS } from './limits';

/** Controls, direction marks and overrides, and fillers. The joiners (U+200C, U+200D) stay. */
const UNWANTED =
  /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u115f\u1160\u180e\u200b\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffb]/gu;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** The characters of a text as people count them. */
export function characters(text: string): string[] {
  // Firefox before 125 has no segmenter. The server always has, and it decides.
  if (!('Segmenter' in Intl)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function clean(text: string): string[] {
  const spaced = text.replace(/[\t-\r\u0085]/g, ' ').replace(UNWANTED, '');
  const plain = spaced.replace(/\s+/g, ' ').trim().normalize('NFC');
  if (!VISIBLE.test(plain)) return [];
  return characters(plain).map((character) =>
    [...character].slice(0, LIMITS.codePointsPerCharacter).join(''),
  );
}

export function parseName(text: string): Result<string> {
  const name = clean(text);
  if (name.length === 0) return deny('nameBlank');
  if (name.length > LIMITS.nameLength) return deny('nameTooLong', { limit: LIMITS.nameLength });
  return ok(name.join(''));
}

/** For arrivals, whom a bad name must not keep out: it is cut short, or left empty. */
export function salvageName(text = ''): string {
  const name = clean(text).slice(0, LIMITS.nameLength).join('').trim();
  return VISIBLE.test(name) ? name : '';
}

export function parseChat(text: string): Result<string> {
  const message = clean(text);
  const limit = LIMITS.messageLength;
  if (message.length === 0) return deny('chatBlank');
  if (message.length > limit) return deny('chatTooLong', { limit });
  return ok(message.join(''));
}
