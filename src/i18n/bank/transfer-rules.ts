import { phrase, text } from '../text.ts';

/** Why the server refuses a transfer. */
export const transferRuleText = {
  sameAccount: text('must differ from the account that the money leaves', 'doit différer du compte débité'),
  arrivesAsNothing: phrase('converts to 0 {code}', 'donne 0 {code} une fois converti'),
};
