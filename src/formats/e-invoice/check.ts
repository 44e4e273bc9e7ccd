import { countryCode, isInFrance } from '../../domain/countries.ts';
import { frenchNumbers } from '../../domain/documents/legal-identity.ts';
import type { InvoiceDocument, Party } from '../../domain/documents/printed.ts';
import { exemptCategories, isVatNumber, type Rated } from '../../domain/documents/vat.ts';
import type { MissingDetails } from '../../domain/findings/facts.ts';
import { exact } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { refused } from '../../domain/problem.ts';
import { eInvoiceFieldText as field, eInvoiceProblemText as words } from '../../i18n/documents/e-invoice.ts';
import { joined, type Text } from '../../i18n/text.ts';
import { isOutsideVat } from './vat-categories.ts';

/** What is missing, and the option or setting that gives it. */
type Gap = readonly [what: Text, option: string];

type Options = Readonly<Record<keyof typeof sellerOptions, string>>;

const sellerOptions = {
  name: 'name=…',
  address: 'address=…',
  postalCode: 'postal-code=…',
  city: 'city=…',
  country: 'country=…',
  email: 'email=…',
  registration: 'siren=…',
  vatNumber: 'tax=…',
};

const buyerOptions: Options = {
  name: '--name …',
  address: '--address …',
  postalCode: '--postal-code …',
  city: '--city …',
  country: '--country …',
  email: '--email …',
  registration: '--registration …',
  vatNumber: '--vat-number …',
};

type Details = Pick<InvoiceDocument, 'seller' | 'buyer' | 'terms'> & {
  readonly vatBreakdown: readonly Pick<Rated, 'category'>[];
};

export function missingDetails(document: Details): MissingDetails {
  const name = oneLine(document.buyer.name);
  return {
    seller: report(sellerGaps(document), words.seller),
    buyer: report(buyerGaps(document), (gaps) => words.buyer({ ...gaps, name })),
    terms: report(termGaps(document), words.terms),
  };
}

/** Throws one problem that names all that the document lacks. A draft passes, so it can be checked before it is issued. */
export function checkEInvoice(document: InvoiceDocument): void {
  const reasons = [
    ...Object.values(missingDetails(document)).flat(),
    ...vatFaults(document),
    ...lineFaults(document),
    ...currencyFaults(document),
  ];
  if (reasons.length === 0) return;
  const number = oneLine(document.number);
  throw refused('e-invoice-incomplete', words.incomplete({ number, reasons: joined(reasons, '\n') }));
}

function report(gaps: readonly Gap[], sentence: (gaps: { fields: Text; options: string }) => Text): Text[] {
  if (gaps.length === 0) return [];
  return [
    sentence({ fields: joined(gaps.map(([what]) => what)), options: gaps.map(([, option]) => option).join(' ') }),
  ];
}

/** A party whose country is still to be entered is taken as French, so that one message names all that is missing. */
function mayBeFrench(party: Party): boolean {
  return !party.country.trim() || isInFrance(party.country);
}

function isDomestic({ seller, buyer }: Details): boolean {
  return mayBeFrench(seller) && mayBeFrench(buyer);
}

function sellerGaps(document: Details): Gap[] {
  const { seller, vatBreakdown } = document;
  // A firm that charges no VAT may have no VAT number: its registration then identifies it.
  const chargesNoVat = vatBreakdown.every(({ category }) => category === 'E' || category === 'O');
  return partyGaps(seller, sellerOptions, {
    siren: mayBeFrench(seller),
    vatNumber: !chargesNoVat || !(mayBeFrench(seller) || seller.registration.trim()),
  });
}

function buyerGaps(document: Details): Gap[] {
  const owesTheVat = document.vatBreakdown.some(
    ({ category }) => category === 'K' || (category === 'AE' && !document.buyer.registration.trim()),
  );
  return partyGaps(document.buyer, buyerOptions, { siren: isDomestic(document), vatNumber: owesTheVat });
}

function partyGaps(party: Party, options: Options, needs: { siren: boolean; vatNumber: boolean }): Gap[] {
  const gaps: Gap[] = [];
  const lacks = (key: keyof Options): boolean => !party[key].trim();
  const add = (key: keyof Options, blank: Text, wrong?: (values: { typed: string }) => Text): void => {
    gaps.push([wrong && !lacks(key) ? wrong({ typed: oneLine(party[key]) }) : blank, options[key]]);
  };
  for (const key of ['name', 'address', 'postalCode', 'city'] as const) {
    // Some countries have no postal codes.
    if (lacks(key) && (key !== 'postalCode' || mayBeFrench(party))) add(key, field[key]);
  }
  if (!countryCode(party.country)) add('country', field.country, field.knownCountry);
  if (lacks('email') && !party.eAddress && !frenchNumbers(party)) add('email', field.email);
  if (needs.siren && !frenchNumbers(party)) add('registration', field.siren, field.validSiren);
  if (needs.vatNumber && !isVatNumber(party.vatNumber)) add('vatNumber', field.vatNumber, field.validVatNumber);
  return gaps;
}

function termGaps(document: Details): Gap[] {
  const settings = [
    ['latePayment', 'late_payment_terms=…'],
    ['recoveryFee', 'recovery_fee_terms=…'],
    ['earlyPayment', 'early_payment_terms=…'],
  ] as const;
  if (!isDomestic(document)) return [];
  return settings.filter(([key]) => !document.terms[key].trim()).map(([key, option]) => [field[key], option]);
}

function vatFaults(document: InvoiceDocument): Text[] {
  const faults = document.vatBreakdown.flatMap(({ category, rate, exemptionReason }) => {
    const exempt = exemptCategories.includes(category);
    const mismatched = exact(rate).eq(0) ? category === 'S' : exempt || category === 'Z';
    if (mismatched) return [words.rateAndCategory({ category, rate })];
    return exempt && !exemptionReason.trim() ? [words.reason({ category })] : [];
  });
  return isOutsideVat(document) && document.vatBreakdown.length > 1 ? [...faults, words.mixedScope] : faults;
}

function lineFaults({ lines }: InvoiceDocument): Text[] {
  if (lines.length === 0) return [words.noLines];
  return lines.flatMap((line, index) => (line.name.trim() ? [] : [words.unnamedLine({ line: index + 1 })]));
}

function currencyFaults({ currency, homeVat }: InvoiceDocument): Text[] {
  return [currency, ...(homeVat ? [homeVat.currency] : [])].flatMap(({ code, precision }) => {
    if (!Intl.supportedValuesOf('currency').includes(code)) return [words.currencyCode({ code: oneLine(code) })];
    return precision > 2 ? [words.currencyPrecision({ code })] : [];
  });
}
