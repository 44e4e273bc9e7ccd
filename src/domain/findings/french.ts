import { slipText } from '../../i18n/core/slips.ts';
import { eInvoiceProblemText, eInvoiceFieldText as field } from '../../i18n/documents/e-invoice.ts';
import { findingText } from '../../i18n/sales/findings.ts';
import { joined, type Text } from '../../i18n/text.ts';
import { isInFrance } from '../countries.ts';
import { missingSellerSettings } from '../documents/legal-identity.ts';
import { compact } from '../identifiers.ts';
import { oneLine } from '../plain-text.ts';
import { isPastLegalLimit, latestLegalDueDate } from '../sales/due-terms.ts';
import type { InvoiceFacts, MissingDetails } from './facts.ts';
import { type Finding, someOf } from './finding.ts';
import { taxesOn } from './vat.ts';

/** BR-FR-01 and BR-FR-02. */
export const E_INVOICE_NUMBER = /^[A-Za-z0-9+\-_/]{1,35}$/;
/** BR-FR-DEC-02. */
export const TOO_MANY_DECIMALS = /\.\d{5}/;
/** BR-FR-16: the rates of today and of the past, with those of Corsica and overseas. */
export const E_INVOICE_RATES = '0 0.9 1.05 1.75 2.1 5.5 7 8.5 9.2 9.6 10 13 19.6 20 20.6'.split(' ');

type Gap = readonly [isMissing: boolean, what: Text, option: string];

function spellGaps(gaps: readonly Gap[], sentence: (values: { fields: Text; options: string }) => Text): Text[] {
  const missing = gaps.filter(([isMissing]) => isMissing);
  const options = missing.map(([, , option]) => option).join(' ');
  return missing.length > 0 ? [sentence({ fields: joined(missing.map(([, what]) => what)), options })] : [];
}

/** What a plain invoice must state. A private person has no SIREN, and a firm that charges no VAT may have no number. */
function missingDetails({ seller, buyer, terms, lines, customerNumber }: InvoiceFacts): MissingDetails {
  const taxes = taxesOn(lines);
  const isExempt = taxes.length > 0 && taxes.every(({ category }) => category === 'E' || category === 'O');
  const settings = missingSellerSettings(seller, isExempt).join(' ');
  const isDomestic = !buyer.country.trim() || isInFrance(buyer.country);
  const needsSiren = isDomestic && compact(buyer.vatNumber).startsWith('FR');
  const buyerGaps: Gap[] = [
    [!buyer.address.trim(), field.address, '--address …'],
    [needsSiren && !buyer.registration.trim(), field.siren, '--registration …'],
  ];
  const termGaps: Gap[] = [
    [!terms.latePayment.trim(), field.latePayment, 'late-payment-terms=…'],
    [!terms.recoveryFee.trim(), field.recoveryFee, 'recovery-fee-terms=…'],
    [!terms.earlyPayment.trim(), field.earlyPayment, 'early-payment-terms=…'],
  ];
  return {
    seller: settings ? [slipText.sellerIncomplete({ settings })] : [],
    buyer: spellGaps(buyerGaps, (gaps) =>
      findingText.customerIncomplete({ ...gaps, name: oneLine(buyer.name), customer: customerNumber }),
    ),
    terms: isDomestic ? spellGaps(termGaps, eInvoiceProblemText.terms) : [],
  };
}

function eInvoiceFindings({ number, hasOwnNumber, lines }: InvoiceFacts): Finding[] {
  const findings: Finding[] = [];
  if (!E_INVOICE_NUMBER.test(number)) {
    const words = hasOwnNumber ? findingText.ownNumber : findingText.nextNumber;
    findings.push({ code: 'e-invoice-number', text: words({ number: oneLine(number) }) });
  }
  const fine = lines.filter(({ quantity }) => TOO_MANY_DECIMALS.test(quantity));
  if (fine.length > 0) {
    const names = someOf(fine.map(({ name, quantity }) => `${name} (${quantity})`));
    findings.push({ code: 'e-invoice-quantity', text: findingText.quantity({ names }) });
  }
  for (const { name, rate } of taxesOn(lines))
    if (!E_INVOICE_RATES.includes(rate))
      findings.push({ code: 'e-invoice-rate', text: findingText.rate({ name: oneLine(name), rate }) });
  return findings;
}

/** What French law, and the French rules for e-invoices, ask of a French seller. */
export function frenchFindings(facts: InvoiceFacts): Finding[] {
  const { seller, buyer, terms } = facts.eInvoiceLacks ?? missingDetails(facts);
  const { date, due } = facts.issued;
  const findings: Finding[] = [
    ...seller.map((text) => ({ code: 'seller-incomplete' as const, text })),
    ...buyer.map((text) => ({ code: 'customer-incomplete' as const, text })),
    ...terms.map((text) => ({ code: 'terms-incomplete' as const, text })),
  ];
  if (isPastLegalLimit(date, due))
    findings.push({ code: 'terms-too-long', text: findingText.termsTooLong({ due, limit: latestLegalDueDate(date) }) });
  return [...findings, ...eInvoiceFindings(facts)];
}
