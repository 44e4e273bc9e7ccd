import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { commonText } from '../../i18n/core/common.ts';
import { creditNoteText as words } from '../../i18n/sales/credit-notes.ts';
import { invoiceText } from '../../i18n/sales/invoices.ts';
import type { Text } from '../../i18n/text.ts';
import { dateField } from '../core/common.ts';
import type { Field, Services, Values } from '../core/field.ts';
import type { Action } from '../core/resource.ts';
import { nameField } from '../reference/fields.ts';

export function doesNotStand({ status, invoiceNumber: number }: InvoiceRow): Text | undefined {
  if (status === InvoiceStatus.draft) return invoiceText.stillDraft({ number });
  return status === InvoiceStatus.cancelled ? invoiceText.isCancelled({ number }) : undefined;
}

/** The quantities start blank, so that nothing is credited by a stray key. */
async function linesToCredit({ id }: InvoiceRow, { client }: Services): Promise<Values> {
  const { services } = await client.call('invoices.get', { id });
  return {
    services: services
      .filter(({ deposit }) => !deposit)
      .map(({ reference, name, detail, unit, price, tax }) => ({
        reference,
        name,
        detail,
        unit,
        price,
        tax,
      })),
  };
}

/** A form shows it only on the lines that have one, as generated ones do. */
const detailField: Field = {
  name: 'detail',
  label: invoiceText.lineDetail,
  kind: 'text',
  visible: ({ detail }) => Boolean(detail),
};

export const reasonField: Field = { name: 'reason', label: words.reason, kind: 'text' };

const creditLines: Field = {
  name: 'services',
  flag: 'line',
  label: invoiceText.lines,
  kind: 'lines',
  required: true,
  hint: words.creditAllHint,
  fields: [
    { name: 'quantity', label: commonText.quantity, kind: 'decimal', required: true },
    { ...nameField, label: invoiceText.lineName },
    detailField,
    { name: 'price', label: invoiceText.unitPrice, kind: 'decimal', hint: words.creditLinesHint },
    {
      name: 'tax',
      label: commonText.tax,
      kind: 'reference',
      hint: words.creditLinesHint,
      options: () => ({ endpoint: 'taxes.options' }),
    },
    { name: 'reference', label: commonText.reference, kind: 'text' },
  ],
};

export const creditNoteAction: Action<InvoiceRow> = {
  name: 'credit',
  key: 'A',
  label: words.credit,
  endpoint: 'corrections.credit',
  fields: [creditLines, dateField, reasonField],
  isRare: true,
  confirm: words.creditIntro,
  addressee: ({ customer }) => ({ customer }),
  done: words.credited,
  answers: { noun: 'credit-note' },
  example: "invoice credit 42 --line 'name=Data engineer;quantity=1.5' --reason 'Days not worked'",
  unavailable: doesNotStand,
  initial: linesToCredit,
};
