import type { Column } from './columns.ts';
import { spellings } from './words.ts';

/** Whether a payment took place. `matched` and `unmatched` are what a list of statement lines exports. */
export const movementStatus = {
  kind: 'word',
  usual: 'booked',
  names: [
    'Statut',
    'Status',
    'État',
    'State',
    'Statut de l’opération',
    'Statut de la transaction',
    'Statut du paiement',
    'Transaction status',
    'Payment status',
    'Résultat',
    'Result',
  ],
  words: {
    booked: spellings(`book|booked|posted|cleared|uncleared|reconciled|unreconciled|settled|complete|completed|done|
      executed|processed|finished|final|success|successful|succeeded|confirmed|approved|accepted|paid|received|sent|ok|
      matched|unmatched|to match|reimbursed|comptabilise|termine|execute|effectue|realise|valide|confirme|accepte|
      approuve|traite|complet|paye|regle|recu|emis|envoye|debite|credite|encaisse|preleve|passe|reussi|finalise|abouti|enregistre|
      (non |a )?(pointer?|rapprocher?|lettrer?|justifier?)|gebucht|umsatz gebucht|abgeschlossen|[*xcr]`),
    ignored: spellings(`pending|processing|scheduled|planned|upcoming|on hold|authori[sz]ed|declined|denied|rejected|
      refused|failed|reverted|reversed|returned|bounced|expired|void|voided|cancell?ed|deleted|draft|unpaid|
      en attente|en cours|en traitement|a venir|a payer|programme|planifie|prevu|non (paye|regle|execute|comptabilise)|
      refuse|rejete|decline|echoue|echec|renvoye|retourne|rembourse a l'expediteur|annule|expire|supprime|impaye|
      brouillon|(rejete|refuse|annule|echoue|echec|rejected|declined|failed|returned|cancell?ed)e?s?[ :,(].*|
      vorgemerkt|umsatz vorgemerkt|storniert`),
  },
} as const satisfies Column;

const payment = '(vir|virement|paiement|transfert?|payment)';

/** Which way money went. */
export const directionWords = {
  debit: spellings(`d|dr|db|dbit|dbt|deb|debiteur|s|soll|af|out|outgoing|outflow|money out|paid out|-|expense|spending|
    withdrawal|depense|sortie|sortant|decaissement|ausgabe|ausgang|(outgoing|outbound|sent) ${payment}|
    ${payment}( sepa| instantane)? (sortant|emis|envoye|out|sent)`),
  credit: spellings(`c|cr|crdt|cdt|cred|crediteur|h|haben|bij|in|incoming|inflow|money in|paid in|\\+|income|deposit|
    refund|recette|revenu|entree|entrant|encaissement|remboursement|avoir|einnahme|eingang|
    (incoming|inbound|received) ${payment}|${payment}( sepa| instantane)? (entrant|recu|in|received)|bank( giro)? credit`),
} as const;
