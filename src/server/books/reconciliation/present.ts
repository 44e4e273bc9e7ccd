import type { Movement, StatementLine } from '../../../api/areas/books/reconciliation.ts';
import { toMajor } from '../../../domain/money.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { type Line, linksOf, partnerOf, unmatchedMinor } from './links.ts';

export function presentMovement(row: Row<'transactions'>, currency: Row<'currencies'>): Movement {
  const { id, date, amount_minor, description, reference } = row;
  return { id, date, amount: toMajor(amount_minor, currency.decimals), description: description || reference };
}

export async function presentLine(context: Context, line: Line): Promise<StatementLine> {
  const { date, label, counterparty, reference } = line;
  const currency = await accountCurrency(context, line.account_id);
  const links = await linksOf(context, line);
  const openMinor = unmatchedMinor(line, links);
  return {
    ...stampsOf(line),
    date,
    amount: toMajor(line.amount_minor, currency.decimals),
    label,
    counterparty,
    reference,
    account: await optionOf(context, 'accounts', line.account_id),
    currency: toOption('currencies', currency),
    fee: toMajor(line.fee_minor, currency.decimals),
    reversal: line.is_reversal === 1,
    cancels: (line.cancelled ? await partnerOf(context, line) : undefined)?.id ?? null,
    matched: openMinor === 0,
    unmatchedAmount: toMajor(openMinor, currency.decimals),
    movements: links.map((link) => ({ ...presentMovement(link, currency), booked: link.origin !== 'linked' })),
  };
}
