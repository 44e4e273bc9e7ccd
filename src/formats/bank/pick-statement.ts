import { compact } from '../../domain/identifiers.ts';
import { sum } from '../../domain/money.ts';
import { invalid } from '../../domain/problem.ts';
import { statementFileText, statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice } from '../table/columns.ts';
import { excerpt } from '../table/sheet.ts';
import type { Statement } from './statement.ts';

const SHORTEST_NUMBER = 5;
const NAMES_LISTED = 20;

/** The account that a file is imported into. */
export interface TargetAccount {
  /** Its number and its IBAN, as far as they are known. */
  readonly numbers: readonly string[];
  readonly currency: string;
}

/** An account's number is also written after its bank's code, and inside its IBAN, before up to two check digits. */
function isSameAccount(one: string, other: string): boolean {
  const [, lastDigits] = /^\*+(\d+)$/.exec(other) ?? [];
  if (lastDigits) return [compact(one), compact(one).slice(0, -2)].some((number) => number.endsWith(lastDigits));
  const bare = (number: string): string => compact(number.slice(number.indexOf('/') + 1)).replace(/^0+/, '');
  const [short = '', long = ''] = [bare(one), bare(other)].sort((a, b) => a.length - b.length);
  if (short === long) return short !== '';
  const endsLong = long.endsWith(short) || (long.length > 20 && long.slice(0, -2).endsWith(short));
  return short.length >= SHORTEST_NUMBER && endsLong;
}

function listed(names: readonly (string | null)[]): string {
  return [...new Set(names)]
    .slice(0, NAMES_LISTED)
    .map((name) => excerpt(name || '?'))
    .join(', ');
}

function withNumber(statements: readonly Statement[], numbers: readonly string[]): Statement[] {
  const exact = statements.filter(({ account }) => numbers.some((number) => compact(number) === compact(account)));
  return exact.length > 0
    ? exact
    : statements.filter(({ account }) => numbers.some((number) => isSameAccount(number, account)));
}

function ofOneAccount(
  statements: readonly Statement[],
  numbers: readonly string[],
  source?: string,
): readonly Statement[] {
  const accounts = listed(statements.map(({ account }) => account));
  const named = withNumber(statements, source ? [source] : numbers);
  if (source && named.length === 0 && statements.some(({ account }) => account)) {
    throw invalid(statementFileText.noSuchAccount({ account: excerpt(source), accounts }), 'no-such-account');
  }
  const candidates = named.length > 0 ? named : statements;
  if (new Set(candidates.map(({ account }) => compact(account))).size > 1) {
    throw invalid(statementFileText.severalAccounts({ accounts }), 'several-accounts');
  }
  return candidates;
}

/** The statement of a file that belongs in `target`, or the one that `--source-account` names. */
export function pickStatement(
  statements: readonly Statement[],
  target: TargetAccount,
  sourceAccount?: string,
): Statement {
  const numbers = target.numbers.filter(Boolean);
  const candidates = ofOneAccount(statements, numbers, sourceAccount);
  const picked = candidates.find(({ currency }) => (currency ?? target.currency) === target.currency);
  const foreign = candidates.filter((statement) => statement !== picked);
  const currencies = listed(foreign.map(({ currency }) => currency));
  if (!picked)
    throw invalid(statementFileText.otherCurrency({ found: currencies, wanted: target.currency }), 'other-currency');
  const notices: FileNotice[] = [...picked.notices];
  const count = sum(foreign.map(({ lines }) => lines.length));
  if (count > 0)
    notices.push({ code: 'other-currencies', message: statementNoticeText.otherCurrencies({ count, currencies }) });
  if (
    !sourceAccount &&
    /\d{4}/.test(compact(picked.account)) &&
    numbers.length > 0 &&
    withNumber([picked], numbers).length === 0
  ) {
    const message = statementNoticeText.otherNumber({ found: excerpt(picked.account), wanted: listed(numbers) });
    notices.push({ code: 'other-number', message });
  }
  return { ...picked, notices };
}
