import { type Decimal, decimal, exact } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalid } from '../../../domain/problem.ts';
import { statementFileText } from '../../../i18n/files/statements.ts';
import type { Text } from '../../../i18n/text.ts';
import type { ReadOptions } from '../../table/columns.ts';
import { checkUnreadColumns } from '../../table/doubts.ts';
import type { FoundTable } from '../../table/find-table.ts';
import { directionWords } from '../../table/movement-words.ts';
import type { Table, Values } from '../../table/read-rows.ts';
import { excerpt } from '../../table/sheet.ts';
import { areMostlyNegative } from '../../table/signs.ts';
import { meaningIn, unknownWord } from '../../table/words.ts';
import { bankColumns } from './columns.ts';

export type BankTable = Table<typeof bankColumns>;
export type BankRow = Values<typeof bankColumns>;

/** A row's amount, negative when money leaves, or why it has none. */
type Signer = (row: BankRow) => Decimal | { readonly key: 'amount' | 'direction' | 'type'; readonly reason: Text };

const spendingWords =
  /^(prlv|prelevement|achat|retrait|depense|(facture |paiement (par )?)?(carte|cb)\b|vir(ement)?( sepa)? emis|frais|cotisation|direct debit|card[ _]payment|purchase|fee\b)/;
const givenBack = /rembours|refund|annul|avoir|rejet|remise|retour|retrocess|recu/;

function soundsSpent(written = ''): boolean {
  const words = fold(excerpt(written));
  return spendingWords.test(words) && !givenBack.test(words);
}

const negated = (amount: Decimal): Decimal => decimal(exact(amount).neg());

/** A file of nothing but money in looks like one that has lost its signs, unless something in it says otherwise. */
function checkAllIn(found: FoundTable, { rows }: BankTable, options: ReadOptions): void {
  checkUnreadColumns(found, { ...bankColumns, direction: { ...bankColumns.direction, usual: 'credit' } }, options);
  const spent = rows.find(({ values }) => soundsSpent(values.type) || soundsSpent(values.label));
  if (spent) {
    const value = excerpt((soundsSpent(spent.values.type) ? spent.values.type : spent.values.label) ?? '');
    throw invalid(statementFileText.noSigns({ line: spent.line, value }), 'unsigned-amounts');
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
}

function columnSigner(found: FoundTable, table: BankTable, options: ReadOptions): Signer {
  const key = table.headers.direction ? 'direction' : 'type';
  const meaningOf = meaningIn(directionWords, options);
  const directionOf = (row: BankRow): string | undefined => meaningOf(row[key] ?? '');
  const figureOf = (row: BankRow): Decimal | undefined => row.amount ?? row.net;
  const spent = table.rows.flatMap(({ values }) => {
    const [figure, direction] = [figureOf(values) ?? '0', directionOf(values)];
    return direction === 'debit' || (!direction && figure.startsWith('-')) ? figure : [];
  });
  const isWorded = key === 'direction' || table.rows.some(({ values }) => directionOf(values) === 'debit');
  const followsWords = isWorded && options.spending !== 'negative' && !areMostlyNegative(spent);
  const isUnsigned = !table.rows.some(({ values }) => figureOf(values)?.startsWith('-'));
  if (isUnsigned && !isWorded && !options.spending && !(table.headers.debit && table.headers.credit))
    checkAllIn(found, table, options);
  return (row) => {
    const figure = figureOf(row);
    if (figure === undefined) return { key: 'amount', reason: statementFileText.noAmount };
    if (!followsWords) return options.spending === 'positive' ? negated(figure) : figure;
    const direction = directionOf(row);
    if (direction) return direction === 'debit' ? negated(figure) : figure;
    return { key, reason: row[key] ? unknownWord(directionWords, row[key]) : statementFileText.noDirection };
  };
}

/** Banks give a signed amount, an amount and its direction, or a debit and a credit, with or without a minus. */
export function signerOf(found: FoundTable, table: BankTable, options: ReadOptions): Signer {
  const ofColumn = columnSigner(found, table, options);
  if (!table.headers.debit || !table.headers.credit) return ofColumn;
  const debitSign = areMostlyNegative(table.rows.flatMap(({ values }) => values.debit ?? [])) ? 1 : -1;
  return (row) => {
    const { debit, credit } = row;
    if ((debit ?? credit) === undefined) return ofColumn(row);
    return decimal(
      exact(debit ?? 0)
        .times(debitSign)
        .plus(credit ?? 0),
    );
  };
}
