/** Why something was refused. A game prefixes its codes with its id, as in `cillz.tooFast`. */
export interface Refusal {
  code: string;
  /** Values for the placeholders in the code's sentence. */
  params?: Record<string, string | number>;
}

export interface Refused {
  ok: false;
  error: Refusal;
}

export type Result<T> = { ok: true; value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, params?: Refusal['params']): Refused {
  return { ok: false, error: params ? { code, params } : { code } };
}
