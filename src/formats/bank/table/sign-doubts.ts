import { type Decimal, exact } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalid } from '../../../domain/problem.ts';
import { statementFileText } from '../../../i18n/files/statements.ts';
import type { ReadOptions } from '../../table/columns.ts';
import { checkUnreadColumns } from '../../table/doubts.ts';
import type { FoundTable } from '../../table/find-table.ts';
import { excerpt } from '../../table/sheet.ts';
import { type BankRow, type BankTable, bankColumns } from './columns.ts';

type Rows = BankTable['rows'];

const spendingWords =
  /^(prlv|prelevement|achat|retrait|depense|(facture |paiement (par )?)?(carte|cb)\b|vir(ement)?( sepa)? (emis|sortant|permanent)|frais(?! (de )?(mission|deplacement|refactur))|cotisation|direct debit|standing order|(card|bill)[ _]payment|debit card|purchase|(cash )?withdrawal|outgoing|(fee|atm)\b|(d\/?d|s\/?o|sto|pos)$)/;
const givenBack = /rembours|refund|annul|avoir|rejet|remise|retour|retrocess|recu|revers|return|extourne|regul/;
const cardRepayment = /^(payment (received|.{0,3}thank you)|(paiement|reglement|prelevement).{0,30}\bmerci\b)/;
const cardHeader = /^(card ?(member|holder)|titulaire de la carte)$/;

export const figureOf = (row: BankRow): Decimal | undefined => row.amount ?? row.net;

const plain = (written = ''): string => fold(excerpt(written));
const isNegative = ({ values }: Rows[number]): boolean => figureOf(values)?.startsWith('-') ?? false;

function soundsSpent(written: string | undefined): boolean {
  return spendingWords.test(plain(written)) && !givenBack.test(plain(written));
}

/**
 * A file of nothing but money in looks like one that has lost its signs, unless something in it says otherwise.
 * `unsaid` are the rows whose type gives no direction.
 */
export function checkAllIn(found: FoundTable, { rows }: BankTable, unsaid: Rows, options: ReadOptions): void {
  checkUnreadColumns(found, { ...bankColumns, direction: { ...bankColumns.direction, usual: 'credit' } }, options);
  for (const [key, reason] of [
    ['type', statementFileText.spendingType],
    ['label', statementFileText.noSigns],
  ] as const) {
    const spent = unsaid.find(({ values }) => soundsSpent(values[key]));
    if (spent) throw invalid(reason({ line: spent.line, value: excerpt(spent.values[key] ?? '') }), 'unsigned-amounts');
  }
  const falls = rows.find(({ values: { date, amount, balance } }, index) =>
    [rows[index - 1], rows[index + 1]].some(
      (other) =>
        other?.values.balance &&
        other.values.date < date &&
        amount &&
        amount !== '0' &&
        balance &&
        exact(other.values.balance).minus(amount).eq(balance),
    ),
  );
  if (falls) throw invalid(statementFileText.fallingBalance({ line: falls.line }), 'unsigned-amounts');
  checkNotInverted(found, { rows });
}

/** A card's statement gives its purchases no sign, and a minus to what pays them off. */
export function checkNotInverted({ headers }: FoundTable, { rows }: Pick<BankTable, 'rows'>): void {
  const [negatives, positives] = [rows.filter(isNegative), rows.filter((row) => !isNegative(row))];
  const isSpent = ({ values }: Rows[number]): boolean => soundsSpent(values.label) || soundsSpent(values.type);
  const [first] = positives;
  if (!first || positives.length < negatives.length) return;
  const isInverted =
    headers.some((header) => cardHeader.test(plain(header))) ||
    negatives.some(({ values }) => cardRepayment.test(plain(values.label))) ||
    (negatives.length > 0 &&
      !negatives.some(isSpent) &&
      positives.filter(isSpent).length > Math.max(1, positives.length / 2));
  if (isInverted) throw invalid(statementFileText.invertedSigns({ line: first.line }), 'doubtful-signs');
}

/** A debit with the other sign than the rest is money given back, or a slip. Only its label can tell. */
export function checkDebitsAgree(debits: Rows, areNegative: boolean): void {
  const odd = debits.find(
    (row) =>
      (figureOf(row.values) ?? '0') !== '0' &&
      isNegative(row) !== areNegative &&
      !givenBack.test(plain(row.values.label)),
  );
  if (!odd) return;
  const values = { line: odd.line, sign: areNegative ? 'negative' : 'positive' };
  throw invalid(statementFileText.mixedDebits(values), 'doubtful-signs');
}
