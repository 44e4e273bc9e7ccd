import { SALARIES_ACCOUNT } from '../../../domain/books/accounts.ts';
import { spareCategoryText } from '../../../i18n/books/ledger.ts';
import type { Translate } from '../../../i18n/text.ts';
import type { Store } from '../../core/store.ts';

/** Payroll and the VAT return are the accountant's entries, so what the bank pays for them settles a debt. */
const spares = [
  ['salaries', 'debit', SALARIES_ACCOUNT],
  ['social', 'debit', '431000'],
  ['vat', 'debit', '445510'],
  ['fees', 'debit', '627000'],
  ['rent', 'debit', '613200'],
  ['travel', 'debit', '625100'],
  ['equipment', 'debit', '218300'],
  ['interest', 'credit', '768000'],
  ['loans', 'credit', '164000'],
  ['refunds', 'credit', '445830'],
] as const;

/** None of them is ever a default, or stands in the way of a namesake of the company's own. */
export async function addSpareCategories(store: Store, t: Translate): Promise<void> {
  for (const [key, type, account_code] of spares) {
    const named = { reference: `FR-${key.toUpperCase()}`, name: t(spareCategoryText[key]) };
    if ((await store.rows('categories', { reference: named.reference })).length > 0) continue;
    await store.insert(
      'categories',
      { ...named, type, account_code, color: '#6e7781', is_spare: 1 },
      { audited: false },
    );
  }
}
