import type { Output } from '../../api/index.ts';
import { unlessForbidden } from '../../domain/problem.ts';
import { bankText } from '../../i18n/bank/accounts.ts';
import { figureText as words } from '../../i18n/books/figures.ts';
import { commonText } from '../../i18n/core/common.ts';
import { cell } from '../core/cell.ts';
import { figure, type Overview, type Reader } from '../core/overview.ts';

export async function accountOverview(account: Output<'accounts.get'>, { client }: Reader): Promise<Overview> {
  const { id, name, number, bankName, currency, balance } = account;
  const figures = await unlessForbidden(client.call('figures.account', { id }));
  const flows = figures && [
    figure(words.inThisMonth, cell.money(figures.inThisMonth, currency)),
    figure(words.outThisMonth, cell.money(figures.outThisMonth, currency)),
    figure(words.lastStatement, cell.day(figures.lastStatementLine)),
  ];
  return {
    heading: [name, bankName],
    facts: [[commonText.number, number]],
    figures: [
      { ...figure(bankText.balance, cell.money(balance, currency)), ...(figures && { trend: figures.balances }) },
      ...(flows ?? []),
    ],
  };
}
