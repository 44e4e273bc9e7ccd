import { type Decimal, decimal, exact } from '../../../domain/money.ts';
import { statementFileText } from '../../../i18n/files/statements.ts';
import type { Text } from '../../../i18n/text.ts';
import type { ReadOptions } from '../../table/columns.ts';
import type { FoundTable } from '../../table/find-table.ts';
import { directionWords } from '../../table/movement-words.ts';
import { areMostlyNegative } from '../../table/signs.ts';
import { meaningIn, unknownWord } from '../../table/words.ts';
import type { BankRow, BankTable } from './columns.ts';
import { checkAllIn, checkDebitsAgree, checkNotInverted, figureOf } from './sign-doubts.ts';

/** A row's amount, negative when money leaves, or why it has none. */
type Signer = (row: BankRow) => Decimal | { readonly key: 'amount' | 'direction' | 'type'; readonly reason: Text };

const negated = (amount: Decimal): Decimal => decimal(exact(amount).neg());

function columnSigner(found: FoundTable, table: BankTable, options: ReadOptions): Signer {
  const key = table.headers.direction ? 'direction' : 'type';
  const meaningOf = meaningIn(directionWords, options);
  const directionOf = (row: BankRow): string | undefined => meaningOf(row[key] ?? '');
  const spent = table.rows.flatMap(({ values }) => {
    const [figure, direction] = [figureOf(values) ?? '0', directionOf(values)];
    return direction === 'debit' || (!direction && figure.startsWith('-')) ? figure : [];
  });
  const isWorded = key === 'direction' || table.rows.some(({ values }) => directionOf(values) === 'debit');
  const followsWords = isWorded && options.spending !== 'negative' && !areMostlyNegative(spent);
  const isUnsigned = !table.rows.some(({ values }) => figureOf(values)?.startsWith('-'));
  if (!options.spending && !(table.headers.debit && table.headers.credit)) {
    const going = (way: string | undefined): BankTable['rows'] =>
      table.rows.filter(({ values }) => directionOf(values) === way);
    if (key === 'direction') checkDebitsAgree(going('debit'), !followsWords);
    else if (!isWorded && isUnsigned) checkAllIn(found, table, going(undefined), options);
    else if (!isWorded) checkNotInverted(found, table);
  }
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
