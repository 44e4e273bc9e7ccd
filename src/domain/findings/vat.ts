import { findingText } from '../../i18n/sales/findings.ts';
import { countryCode, isFrance, isInEuropeanUnion, isInFrance } from '../countries.ts';
import type { Party } from '../documents/printed.ts';
import { exemptCategories, isVatNumber, reasonAt } from '../documents/vat.ts';
import { compact } from '../identifiers.ts';
import { oneLine } from '../plain-text.ts';
import type { InvoiceFacts, LineFacts } from './facts.ts';
import { type Finding, someOf } from './finding.ts';

type Tax = NonNullable<LineFacts['tax']>;

/** Each once. */
export function taxesOn(lines: readonly LineFacts[]): Tax[] {
  return [...new Map(lines.flatMap(({ tax }) => (tax ? [[tax.id, tax]] : []))).values()];
}

/** France wants a reason for any line without VAT. Elsewhere only an exemption needs one: a zero rate is a rate. */
function unexplained({ seller, lines }: InvoiceFacts, taxes: readonly Tax[]): Finding[] {
  const isFrench = isInFrance(seller.country);
  const findings = taxes
    .filter((tax) => tax.rate === '0' && (isFrench || exemptCategories.includes(tax.category)))
    .filter((tax) => !reasonAt(tax, taxes).trim())
    .map(
      ({ id, name }): Finding => ({ code: 'no-vat-reason', text: findingText.noReason({ id, name: oneLine(name) }) }),
    );
  const untaxed = new Set(lines.flatMap(({ tax, netMinor, name }) => (tax || netMinor === 0 ? [] : name)));
  if (!isFrench || untaxed.size === 0 || reasonAt({ category: 'Z', rate: '0' }, taxes)) return findings;
  return [...findings, { code: 'no-tax', text: findingText.noTax({ names: someOf([...untaxed]) }) }];
}

/** One that has a French VAT number is taken to buy for an establishment in France. */
function isBusinessElsewhereInEu({ country, vatNumber, registration }: Party): boolean {
  const prefix = isVatNumber(vatNumber) ? compact(vatNumber).slice(0, 2) : '';
  const code = countryCode(country.trim() || prefix) ?? '';
  return isInEuropeanUnion(code) && code !== 'FR' && prefix !== 'FR' && (vatNumber + registration).trim() !== '';
}

export function vatFindings(facts: InvoiceFacts): Finding[] {
  const { seller, buyer, lines, customerNumber: customer } = facts;
  // A line of no amount, such as a remark, is not taxed.
  const taxes = taxesOn(lines.filter(({ netMinor }) => netMinor !== 0));
  const name = oneLine(buyer.name);
  const findings = unexplained(facts, taxes);
  if (taxes.some(({ category }) => category === 'AE' || category === 'K') && !isVatNumber(buyer.vatNumber))
    findings.push({ code: 'no-vat-number', text: findingText.noVatNumber({ name, customer }) });
  if (isFrance(seller.country) && taxes.some(({ rate }) => rate !== '0') && isBusinessElsewhereInEu(buyer))
    findings.push({ code: 'french-vat-abroad', text: findingText.frenchVatAbroad({ name }) });
  return findings;
}
