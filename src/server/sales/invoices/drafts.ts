import type { Parsed } from '../../../api/index.ts';
import { checkedDates, type DocumentDates } from '../../../domain/documents/dates.ts';
import { draftNumber } from '../../../domain/documents/numbering.ts';
import { DiscountType } from '../../../domain/documents/totals.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { documentRuleText } from '../../../i18n/documents/rules.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import { invoiceText } from '../../../i18n/sales/invoices.ts';
import type { Context } from '../../core/context.ts';
import { choose } from '../../core/lookup.ts';
import { together } from '../../core/together.ts';
import { readLines } from '../../documents/lines.ts';
import { numberOfDraft } from '../../documents/numbers.ts';
import { type DiscountColumns, discountOf, price } from '../../documents/pricing.ts';
import { linesOf, replaceBody } from '../../documents/storage.ts';
import { setAttachments } from '../../files/attachments.ts';
import { chooseCategory, chooseContact, chooseCurrency } from '../../reference/choices.ts';
import { defaultTaxOf } from '../../reference/contacts/customer-terms.ts';
import type { Row } from '../../tables.ts';
import { refuseDeclined } from '../../work/agreements/quote.ts';
import { releaseBilling } from '../../work/timesheets/billing.ts';
import { ownLines, typedLines } from '../deposits/lines.ts';
import { checkDepositStays, type Subject, withDeposits } from '../deposits/pricing.ts';
import { refreshBilled } from './billed.ts';
import { dueOf } from './due-date.ts';
import { recordEvent } from './history.ts';
import { amountsOf, followChange, followDeposits, readAhead } from './pricing.ts';

type Invoice = Row<'invoices'>;
export type DraftFields = Partial<Parsed<'invoices.create'>>;

function checkIsDraft(invoice: Invoice): void {
  if (invoice.stage !== InvoiceStatus.draft)
    throw refused('not-draft', invoiceText.notDraft({ number: invoice.number }));
}

/** When left out: the customer's only agreement, or their only active one. */
async function agreementOf(
  context: Context,
  key: string | undefined,
  customer: Row<'contacts'>,
  row: Invoice | undefined,
): Promise<Row<'agreements'>> {
  const agreement = await choose(context, 'agreements', key, {
    field: 'agreement',
    current: row?.customer_id === customer.id ? row.agreement_id : undefined,
    otherwise: async () => {
      const theirs = await context.store.parts('agreements', 'customer_id', customer.id);
      if (theirs.length === 0) throw invalidField('agreement', invoiceRuleText.noAgreement(customer));
      const standing = theirs.length === 1 ? theirs : theirs.filter(({ declined_on }) => !declined_on);
      const likely =
        standing.length === 1 ? standing : standing.filter(({ status }) => status === AgreementStatus.active);
      return likely.length === 1 ? likely[0] : undefined;
    },
  });
  refuseDeclined(agreement);
  if (agreement.customer_id !== customer.id)
    throw invalidField('agreement', referenceText.otherCustomer({ name: agreement.number }));
  if (
    row &&
    agreement.id !== row.agreement_id &&
    (await context.store.parts('billings', 'invoice_id', row.id)).length > 0
  ) {
    throw refused('generated', invoiceRuleText.generatedKeepsAgreement({ number: row.number }));
  }
  return agreement;
}

async function datesOf(
  context: Context,
  fields: DraftFields,
  agreement: Row<'agreements'>,
  row: Invoice | undefined,
): Promise<DocumentDates & Pick<Invoice, 'terms'>> {
  const { today, company } = context;
  const issue_date = fields.issuedate ?? row?.issue_date ?? today;
  const dated = { issue_date, customer_id: agreement.customer_id, agreement_id: agreement.id };
  const { due_date, terms } = await dueOf(context, dated, row, fields.duedate);
  const {
    serviceStart: service_start = row?.service_start ?? null,
    serviceEnd: service_end = row?.service_end ?? null,
  } = fields;
  if (company.number_at === 'issue' && issue_date > today) throw invalidField('issuedate', invoiceRuleText.futureDate);
  return { ...checkedDates({ issue_date, due_date, service_start, service_end }), terms };
}

function discountColumns(fields: DraftFields, row: Invoice | undefined): DiscountColumns {
  const value = fields.discountValue === undefined ? (row?.discount_value ?? '0') : (fields.discountValue ?? '0');
  const isCleared = value === '0' || (fields.discountType === null && fields.discountValue === undefined);
  if (isCleared) return { discount_type: null, discount_value: '0' };
  return { discount_type: fields.discountType ?? row?.discount_type ?? DiscountType.fixed, discount_value: value };
}

interface Making extends Partial<Pick<Subject, 'kind' | 'adding'>> {
  /** What a new draft is generated from. */
  readonly origin?: string;
}

/** Creates a draft, or changes `row`. */
export async function saveDraft(
  context: Context,
  fields: DraftFields,
  row?: Invoice,
  { origin, adding, kind = row?.kind ?? 'invoice' }: Making = {},
): Promise<Invoice> {
  const { store, company } = context;
  if (row) checkIsDraft(row);
  const customer = await chooseContact(context, 'customer', fields.customer, { current: row?.customer_id });
  const agreement = await agreementOf(context, fields.agreement, customer, row);
  const stored = row ? await linesOf(context, 'invoice', row.id) : [];
  const kept = ownLines(stored);
  const typed = fields.services && typedLines(fields.services, stored);
  const [currency, category, lines] = await together([
    chooseCurrency(context, fields.currency, {
      current: row?.currency_id,
      usual: origin ? agreement.currency_id : customer.currency_id,
    }),
    chooseCategory(context, 'credit', fields.category, {
      current: row?.category_id,
      usual: agreement.customer_category_id,
    }),
    typed ? readLines(context, typed, kept, defaultTaxOf(customer)) : kept,
    readAhead(context, agreement.id),
  ]);
  const discount = discountColumns(fields, row);
  checkDepositStays(row, agreement.id, currency.id);
  const subject = { id: row?.id, kind, agreement_id: agreement.id, currency_id: currency.id, adding };
  const priced = await withDeposits(
    context,
    subject,
    await price(context, lines, currency, discountOf(discount)),
    'save',
  );
  if (!currency.is_default && fields.services?.some((line) => line.item && line.price === undefined))
    context.notify('item-price', documentRuleText.itemPriceUnconverted(currency));
  const columns = {
    ...(await datesOf(context, fields, agreement, row)),
    ...discount,
    ...amountsOf(priced),
    order_number: fields.orderNumber ?? row?.order_number ?? agreement.order_number,
    customer_id: customer.id,
    agreement_id: agreement.id,
    category_id: category.id,
    currency_id: currency.id,
    supply: fields.supply ?? row?.supply ?? company.supply,
    notes: fields.notes,
  };

  const numbered = await numberOfDraft(
    context,
    'invoice',
    [fields.invoiceNumber, 'invoiceNumber'],
    row,
    columns.issue_date,
  );
  let draft = row
    ? await store.update('invoices', row, { ...columns, ...numbered })
    : await store.insert('invoices', { number: 'DRAFT-', kind, ...columns, ...numbered });
  if (!numbered) draft = await store.derive('invoices', draft, { number: draftNumber(draft.id) });
  await replaceBody(context, 'invoice', draft, priced, { isNew: !row });
  if (fields.attachments) await setAttachments(context, ['invoice_id', 'invoices', draft], fields.attachments);
  if (row) await refreshBilled(context, draft);
  else await recordEvent(context, draft, origin ? 'generated' : 'created', origin);
  if (row && !adding) await followChange(context, draft, stored, priced.lines);
  if (row?.deducted_minor && row.agreement_id !== agreement.id) await followDeposits(context, row.agreement_id);
  return draft;
}

export async function deleteDraft(context: Context, draft: Invoice): Promise<void> {
  checkIsDraft(draft);
  await releaseBilling(context, draft.id, 'deleted');
  await context.store.remove('invoices', draft);
  if (draft.deducted_minor > 0) await followDeposits(context, draft.agreement_id);
}
