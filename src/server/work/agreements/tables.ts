import type { Day } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import type { AgreementStatus } from '../../../domain/statuses.ts';
import type { Frequency, ServiceKind, ServiceUnit } from '../../../domain/work/services.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { quoteText } from '../../../i18n/sales/quotes.ts';
import { dealFieldText as words } from '../../../i18n/work/deal-fields.ts';
import {
  type Bit,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  keeps,
  type Records,
  type Words,
} from '../../db/columns.ts';

/** One with no supplier is done in-house. */
export const agreements: Records<
  CompanyRecord & {
    number: string;
    order_number: Words;
    /** Blank for the customer's. */
    terms: Words;
    customer_id: number;
    customer_category_id: number;
    supplier_id: number | null;
    supplier_category_id: number | null;
    currency_id: number;
    /** Null where the purchase prices are in that one too. */
    purchase_currency_id: number | null;
    start_date: Day;
    end_date: Day;
    status: AgreementStatus;
    subtotal_minor: Minor;
    total_minor: Minor;
    notes: Words;
    /** Null until it is mailed, for a Draft that was given none. */
    valid_until: Day | null;
    quote_text: Words;
    sent_on: Day | null;
    accepted_on: Day | null;
    declined_on: Day | null;
    decline_reason: Words;
  }
> = {
  noun: nounText.agreement,
  plural: nounText.agreements,
  label: ['number'],
  searched: ['order_number'],
  names: ['number'],
  references: {
    customer_id: keeps('contacts'),
    supplier_id: keeps('contacts'),
    customer_category_id: keeps('categories'),
    supplier_category_id: keeps('categories'),
    currency_id: keeps('currencies'),
    purchase_currency_id: keeps('currencies'),
  },
  amountsIn: ['currency_id'],
  labels: {
    purchase_currency_id: billText.purchaseCurrency,
    valid_until: quoteText.validUntil,
    quote_text: quoteText.text,
    accepted_on: quoteText.acceptedOn,
    declined_on: quoteText.declinedOn,
    decline_reason: quoteText.declineReason,
  },
  derived: ['subtotal_minor', 'total_minor'],
};

export const services: Records<
  CompanyRecord & {
    agreement_id: number;
    reference: Words;
    name: string;
    quantity: Decimal;
    purchase_price: Decimal;
    sale_price: Decimal;
    customer_tax_id: number | null;
    supplier_tax_id: number | null;
    consultant_id: number | null;
    kind: Defaulted<ServiceKind>;
    unit: Defaulted<ServiceUnit>;
    /** Null unless it recurs. */
    every: Frequency | null;
    ahead: Defaulted<Bit>;
  }
> = {
  noun: nounText.service,
  plural: nounText.services,
  label: ['name'],
  searched: ['reference'],
  names: ['reference', 'name'],
  references: {
    agreement_id: goesWith('agreements'),
    customer_tax_id: keeps('taxes'),
    supplier_tax_id: keeps('taxes'),
    consultant_id: keeps('users'),
  },
  labels: { every: words.every, ahead: words.ahead },
};

/** A service's prices from a day on. Before the first, they are the service's own. */
export const rate_changes: Records<
  CompanyRecord & { service_id: number; from_date: Day; sale_price: Decimal; purchase_price: Decimal }
> = {
  noun: words.rateChange,
  plural: words.rateChanges,
  label: ['from_date'],
  references: { service_id: goesWith('services') },
  labels: { from_date: words.from },
};

/** A part of the agreement's fixed price. They are in the order of their ids. */
export const milestones: Records<
  CompanyRecord & { agreement_id: number; name: string; percent: Decimal; date: Day | null; reached_on: Day | null }
> = {
  noun: words.milestone,
  plural: words.milestones,
  label: ['name'],
  names: ['name'],
  references: { agreement_id: goesWith('agreements') },
  labels: { percent: words.percent, reached_on: words.reachedOn },
};
