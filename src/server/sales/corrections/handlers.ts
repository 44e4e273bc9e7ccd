import type { Parsed } from '../../../api/index.ts';
import { refused } from '../../../domain/problem.ts';
import { correctionRuleText } from '../../../i18n/sales/correction-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { credit } from '../credit-notes/handlers.ts';
import { presentInvoice } from '../invoices/present.ts';
import { presentRevenue } from '../revenues/handlers.ts';
import { saveRevenue } from '../revenues/save.ts';
import { undoWriteOffs, writeOff } from './write-offs.ts';

async function refund(context: Context, input: Parsed<'corrections.refund'>): Promise<Row<'revenues'>> {
  const { id, amount, accountAmount, ...fields } = input;
  const invoice = await find(context, 'invoices', id);
  if (invoice.overpaid_minor === 0) throw refused('refund-too-large', correctionRuleText.nothingOverpaid(invoice));
  const outgoing = { amount: amount && `-${amount}`, accountAmount: accountAmount && `-${accountAmount}` };
  return saveRevenue(context, { ...fields, ...outgoing, invoice: String(invoice.id) }, undefined, true);
}

export const handlers: Handlers<'corrections'> = {
  credit,
  cancel: credit,
  refund: async (context, input) => presentRevenue(context, await refund(context, input)),
  writeOff: async (context, { id, ...fields }) =>
    presentInvoice(context, await writeOff(context, await find(context, 'invoices', id), fields)),
  undoWriteOff: async (context, { id, date }) =>
    presentInvoice(context, await undoWriteOffs(context, await find(context, 'invoices', id), date)),
};
