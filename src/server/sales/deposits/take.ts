import type { Parsed } from '../../../api/index.ts';
import { formatPercent } from '../../../domain/display.ts';
import { currencyFor } from '../../../domain/documents/other-language.ts';
import { decimal, type Minor, percentMinor, share, toFixed, toMinor } from '../../../domain/money.ts';
import { inField, invalidField, refused } from '../../../domain/problem.ts';
import { progressOf } from '../../../domain/sales/billables.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { depositLineText, depositRuleText } from '../../../i18n/sales/deposits.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { HandlerOf } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { formatOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { dealOf } from '../../work/agreements/deal.ts';
import { saveDraft } from '../invoices/drafts.ts';
import { presentInvoice } from '../invoices/present.ts';
import { checkWithin, roomOf } from './room.ts';

type Request = Parsed<'agreements.deposit'>;

/** A percentage is of all that was ordered, however much of it is billed. */
async function amountOf(context: Context, agreement: Row<'agreements'>, { percent, amount }: Request): Promise<Minor> {
  const deal = await dealOf(context, agreement);
  if (amount && !percent) return inField('amount', () => toMinor(amount, deal.decimals));
  if (amount || !percent) throw invalidField('percent', depositRuleText.percentOrAmount);
  const amountMinor = percentMinor(progressOf(deal, context.today).orderedMinor, percent);
  if (amountMinor <= 0) throw invalidField('percent', depositRuleText.comesToNothing);
  return amountMinor;
}

/** Drafts a deposit invoice, with a line for each VAT rate in proportion to what is left to bill at it. */
export const takeDeposit: HandlerOf<'agreements.deposit'> = async (context, request) => {
  const agreement = await find(context, 'agreements', request.id);
  const { id, number, customer_id, currency_id } = agreement;
  if (agreement.status === AgreementStatus.closed) throw refused('closed', depositRuleText.closed({ number }));
  const currency = await context.store.get('currencies', currency_id);
  const amountMinor = await amountOf(context, agreement, request);
  const room = await roomOf(context, agreement, () => true);
  checkWithin(room, amountMinor, agreement, currency);

  const language = languageOf(context, await context.store.get('contacts', customer_id));
  const format = currencyFor({ reader: language, company: context.company.language }, formatOf(currency));
  const percent = request.percent && formatPercent(request.percent, format, context.company.percent_position);
  const name = translator(language)(
    percent ? depositLineText.percentOn({ percent, number }) : depositLineText.on({ number }),
  );
  const shares = share(
    amountMinor,
    room.rates.map(({ minor }) => minor),
  );
  const services = room.rates.flatMap(({ taxId }, index) => {
    const price = decimal(toFixed(shares[index] ?? 0, currency.decimals));
    return price === '0' ? [] : { name, price, tax: taxId === null ? null : String(taxId) };
  });
  const fields = {
    ...{ customer: String(customer_id), agreement: String(id), currency: String(currency_id) },
    ...{ issuedate: request.date, duedate: request.duedate, services },
  };
  return presentInvoice(context, await saveDraft(context, fields, undefined, { kind: 'deposit' }));
};
