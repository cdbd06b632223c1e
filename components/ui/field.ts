/** For text boxes. At under 16 px, iOS would zoom in on them. */
export const FIELD_CLASS =
  'min-h-11 w-full min-w-0 rounded-xl bg-raised px-3.5 text-base text-text -outline-offset-2';
