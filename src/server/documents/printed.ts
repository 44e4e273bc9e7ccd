import type { DocumentKind } from '../../domain/documents/kinds.ts';
import { currencyFor, headingFor, wordingFor } from '../../domain/documents/other-language.ts';
import type { InvoiceDocument } from '../../domain/documents/printed.ts';
import { isSameRate } from '../../domain/documents/vat.ts';
import { type Decimal, type Minor, sum } from '../../domain/money.ts';
import type { Language } from '../../i18n/text.ts';
import type { Context } from '../core/context.ts';
import { stationeryOf } from '../files/stationery.ts';
import { defaultCurrency, formatOf, toHome } from '../reference/currencies/amounts.ts';
import { taxOrNull } from '../reference/taxes/choose.ts';
import { type Body, bodyOf } from './storage.ts';

interface Stored {
  readonly id: number;
  readonly number: string;
  readonly currency_id: number;
  readonly subtotal_minor: Minor;
  readonly total_minor: Minor;
}

type Common = 'number' | 'currency' | 'headings' | 'stationery';
type Figures = 'lines' | 'subtotalMinor' | 'vatBreakdown' | 'totalMinor' | 'homeVat';

function printedVat(
  context: Context,
  { lines, vat }: Body,
  language: Language,
): Promise<InvoiceDocument['vatBreakdown']> {
  return Promise.all(
    vat.map(async ({ category, rate, reason, base_minor, vat_minor }) => {
      const taxId = lines.find((line) => isSameRate(line, { category, rate }))?.tax_id ?? null;
      // A reason that was blank at issue may be filled from today's tax, as a party's details are.
      const tax = reason ? null : await taxOrNull(context, taxId);
      const exemptionReason = wordingFor(language, reason || (tax?.category === category ? tax.reason : ''));
      return { category, rate, baseMinor: base_minor, vatMinor: vat_minor, exemptionReason };
    }),
  );
}

/** What every kind prints alike. With no frozen exchange rate it takes today's, as a draft will when it is issued. */
export async function printedForm(
  context: Context,
  kind: DocumentKind,
  document: Stored,
  frozenRate: Decimal | null,
  language: Language,
): Promise<Pick<InvoiceDocument, 'kind' | Common | Figures>> {
  const body = await bodyOf(context, kind, document.id);
  return { kind, ...(await printedBody(context, document, body, frozenRate, language)) };
}

/** The same from lines that are at hand, as a quote's are. */
export async function printedBody(
  context: Context,
  document: Stored,
  body: Body,
  frozenRate: Decimal | null,
  language: Language,
): Promise<Pick<InvoiceDocument, Common | Figures>> {
  const { store, company } = context;
  const currency = await store.get('currencies', document.currency_id);
  const rate = frozenRate ?? currency.rate;
  const languages = { reader: language, company: company.language };
  return {
    number: document.number,
    currency: currencyFor(languages, formatOf(currency)),
    headings: {
      item: headingFor(languages, company.item_name),
      quantity: headingFor(languages, company.quantity_name),
      price: headingFor(languages, company.price_name),
    },
    stationery: await stationeryOf(context, company.invoice_logo ?? company.logo, language),
    lines: body.lines.map(({ reference, name, detail, quantity, price, unit, rate, category, net_minor }) => {
      return { reference, name, detail, quantity, price, unit, rate, category, netMinor: net_minor };
    }),
    subtotalMinor: document.subtotal_minor,
    vatBreakdown: await printedVat(context, body, language),
    totalMinor: document.total_minor,
    homeVat: currency.is_default
      ? null
      : {
          currency: currencyFor(languages, formatOf(await defaultCurrency(context))),
          rate,
          vatMinor: await toHome(context, sum(body.vat.map(({ vat_minor }) => vat_minor)), currency, rate),
        },
  };
}
