import type { Finding, FindingCode } from '../../../domain/findings/finding.ts';
import { strictText } from '../../../i18n/sales/findings.ts';
import type { Context } from '../../core/context.ts';
import { linesOf } from '../../documents/storage.ts';
import type { Row } from '../../tables.ts';
import { type DraftFields, saveDraft } from '../invoices/drafts.ts';
import { dueOf } from '../invoices/due-date.ts';
import { asInput } from '../invoices/generate.ts';

type Invoice = Row<'invoices'>;

const aboutTaxes: readonly FindingCode[] = [
  'no-tax',
  'no-vat-reason',
  'no-vat-number',
  'french-vat-abroad',
  'e-invoice-rate',
];

async function withTaxesOfServices(context: Context, draft: Invoice): Promise<DraftFields> {
  const { store } = context;
  const taxIds = new Map<string, number | null>();
  for (const { service_id, name, detail } of await store.parts('billings', 'invoice_id', draft.id))
    if (service_id) taxIds.set(`${name}\n${detail}`, (await store.get('services', service_id)).customer_tax_id);
  const lines = await linesOf(context, 'invoice', draft.id);
  const retaxed = lines.map((line) => ({ ...line, tax_id: taxIds.get(`${line.name}\n${line.detail}`) ?? line.tax_id }));
  return retaxed.some(({ tax_id }, index) => tax_id !== lines[index]?.tax_id) ? { services: retaxed.map(asInput) } : {};
}

/**
 * A draft that is doubtful for its taxes or its terms takes those that were corrected since, so that a rerun can
 * finish it. A due date that was typed stays, and so do the taxes of a draft that was edited after its agreement.
 */
export async function followAgreement(
  context: Context,
  draft: Invoice,
  findings: readonly Finding[],
): Promise<Invoice | undefined> {
  if (draft.agreement_id === null) return undefined;
  const agreement = await context.store.get('agreements', draft.agreement_id);
  const isOlder = draft.version === 1 || draft.updated < agreement.updated;
  const fields =
    isOlder && findings.some(({ code }) => aboutTaxes.includes(code)) ? await withTaxesOfServices(context, draft) : {};
  if (draft.terms !== '' && findings.some(({ code }) => code === 'terms-too-long')) {
    const { due_date } = await dueOf(context, draft, undefined);
    if (due_date < draft.due_date) fields.duedate = due_date;
  }
  if (Object.keys(fields).length === 0) return undefined;
  context.notify('draft-updated', strictText.followed({ number: draft.number, agreement: agreement.number }));
  return saveDraft(context, fields, draft);
}
