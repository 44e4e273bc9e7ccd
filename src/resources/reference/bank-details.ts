import type { Contact } from '../../api/areas/reference/contacts.ts';
import { billText as words } from '../../i18n/purchases/bills.ts';
import { customerTermsText } from '../../i18n/reference/customer-terms.ts';
import type { Text } from '../../i18n/text.ts';
import { cell } from '../core/cell.ts';
import { textColumn, unsorted, yesOrNo } from '../core/columns.ts';
import type { Field } from '../core/field.ts';
import type { Column } from '../core/resource.ts';

/** Where a payment run pays a supplier, a vendor or a person. */
export function bankFields(hint?: Text): Field[] {
  return [
    { name: 'iban', label: words.iban, kind: 'text', hint, notDuplicated: true },
    { name: 'bic', label: words.bic, kind: 'text', notDuplicated: true },
  ];
}

export const bankColumns = (['iban', 'bic'] as const).map((key) => unsorted(textColumn(key, words[key], 'pipe')));

export const providerFields: readonly Field[] = [
  ...bankFields(),
  { name: 'terms', label: customerTermsText.terms, kind: 'text', hint: words.termsHint },
  { name: 'vatOnDebits', label: words.onDebits, kind: 'switch', hint: words.onDebitsHint },
];

export const providerColumns: readonly Column<Contact>[] = [
  ...bankColumns,
  unsorted(textColumn('terms', customerTermsText.terms, 'pipe')),
  {
    key: 'vatOnDebits',
    label: words.onDebits,
    priority: 'pipe',
    cell: (row) => cell.choice(yesOrNo('info'), Number(row.vatOnDebits)),
  },
];
