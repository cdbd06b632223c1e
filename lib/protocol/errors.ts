import { refuse, type Refusal, type Refused } from '@/lib/game/result';
import type catalogue from '@/messages/en.json';

/** The codes of the room and the server are those that the catalogue has a sentence for. */
export type ErrorCode = keyof typeof catalogue.errors;

export const deny: (code: ErrorCode, params?: Refusal['params']) => Refused = refuse;

/** The key of a refusal's sentence in the catalogue. */
export function sentenceKey({ code, params }: Refusal): string {
  // These have no codes of their own, as pages of older versions would have no sentence for one.
  if (code === 'roomNotFound' && params?.reason === 'closed') return 'errors.roomClosed';
  if (code === 'dataUnavailable' && params?.reason === 'missing') return 'errors.dataMissing';
  return code.includes('.') ? code.replace('.', '.errors.') : `errors.${code}`;
}

/** Refusals of a connection that are temporary, so that a client should try again. */
const TEMPORARY: readonly string[] = [
  'storeUnavailable',
  'serverRestarting',
  'tooManyConnections',
  'rateLimited',
  'serverError',
] satisfies ErrorCode[];

export function isTemporary(refusal: Refusal): boolean {
  return TEMPORARY.includes(refusal.code);
}
