import { wordingFor } from '../../domain/documents/other-language.ts';
import type { PaymentTerms } from '../../domain/documents/printed.ts';
import type { Language } from '../../i18n/text.ts';
import type { Context } from '../core/context.ts';
import { isOnDebits } from '../reference/settings/vat-basis.ts';

type TermsColumns = Record<`${'late_payment' | 'recovery_fee' | 'early_payment' | 'vat_on_debits'}_terms`, string>;

/** The company's terms of payment, as an issued document keeps them. */
export function termsToday({ company }: Context, language: Language): TermsColumns {
  return {
    late_payment_terms: wordingFor(language, company.late_payment_terms),
    recovery_fee_terms: wordingFor(language, company.recovery_fee_terms),
    early_payment_terms: wordingFor(language, company.early_payment_terms),
    vat_on_debits_terms: isOnDebits(company) ? wordingFor(language, company.vat_on_debits_terms) : '',
  };
}

/** Like a party's details, blank terms are filled from today's. The VAT option is not: it was not taken then. */
export function termsOf(context: Context, document: TermsColumns, isDraft: boolean, language: Language): PaymentTerms {
  const today = termsToday(context, language);
  return {
    latePayment: document.late_payment_terms || today.late_payment_terms,
    recoveryFee: document.recovery_fee_terms || today.recovery_fee_terms,
    earlyPayment: document.early_payment_terms || today.early_payment_terms,
    vatOnDebits: (isDraft ? today : document).vat_on_debits_terms,
  };
}
