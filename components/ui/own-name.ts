import { preference } from './preference';

/** The name that this browser last played under. */
export const ownName = preference('cillz.name');
