import * as z from 'zod/mini';
import { parseEAddress } from '../../../domain/documents/e-address.ts';
import { limits } from '../../../domain/limits.ts';
import { addressesIn } from '../../../domain/mail/address-lists.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalid } from '../../../domain/problem.ts';
import { parseTerms, spellTerms } from '../../../domain/sales/due-terms.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { customerTermsText as words } from '../../../i18n/reference/customer-terms.ts';
import { languages } from '../../../i18n/text.ts';
import { blankable, clearable, flag, forms, oneOf, readText, reference, scalar } from '../../core/scalars.ts';
import { taxOption } from '../../core/shapes.ts';

const groupings = ['timesheet', 'agreement'] as const;

/** `60`, `eom-45`, `45-eom` or `30-eom-10`. Blank leaves it to the customer, or to the company. */
export const dueTerms = z.optional(
  scalar<string, string | number | null>(
    { type: ['string', 'integer', 'null'], description: '60, eom-45, 45-eom or 30-eom-10' },
    (value) => {
      const typed = readText(typeof value === 'number' ? String(value) : value, limits.lineCharacters);
      if (typed === '') return '';
      const terms = parseTerms(typed);
      if (!terms) throw invalid(words.notTerms({ max: limits.dueDays }));
      return spellTerms(terms);
    },
  ),
);

/** A list, or one text with commas between the addresses. */
const addresses = z.optional(
  scalar<string[], readonly string[] | string | null>(
    { type: ['array', 'string', 'null'], items: { type: 'string' }, maxItems: limits.billingAddresses },
    (value) => {
      const max = limits.billingAddresses;
      const parts: unknown[] = Array.isArray(value) ? value : [value];
      if (parts.length > max) throw invalid(validationText.tooMany({ max }));
      const list = addressesIn(parts.map((part) => readText(part, limits.lineCharacters)).join());
      if (list.length > max) throw invalid(validationText.tooMany({ max }));
      const wrong = list.find((address) => !forms.email.test(address));
      if (wrong) throw invalid(words.notAddress({ address: oneLine(wrong) }));
      return list;
    },
  ),
);

export const customerTermsFields = {
  terms: dueTerms,
  billingEmail: addresses,
  billingCc: addresses,
  language: clearable(oneOf(languages)),
  tax: clearable(reference),
  buyerReference: blankable(forms.code, limits.buyerReferenceCharacters),
  eAddress: blankable(
    { test: (typed) => parseEAddress(typed) !== undefined, reason: words.notEAddress },
    limits.eAddressCharacters,
  ),
  groupBy: clearable(oneOf(groupings)),
  needsSignature: z.optional(flag),
};

export const customerTerms = z.object({
  /** Blank for the company's number of days. */
  terms: z.string(),
  /** Where invoices, credit notes and reminders go. With none, they go to `email`. */
  billingEmail: z.array(z.string()),
  billingCc: z.array(z.string()),
  /** Null for the company's. */
  language: z.nullable(z.enum(languages)),
  /** Of new lines and services that name none. */
  tax: z.nullable(taxOption),
  buyerReference: z.string(),
  eAddress: z.string(),
  /** What it gets one invoice for, in a month. */
  groupBy: z.enum(groupings),
  /** Whether `month bill` waits for its signed timesheets. */
  needsSignature: z.boolean(),
});

export type CustomerTerms = z.output<typeof customerTerms>;
export type CustomerTermsFields = z.output<z.ZodMiniObject<typeof customerTermsFields>>;
