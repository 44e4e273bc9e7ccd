import type { Day } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import type { AgreementStatus } from '../../../domain/statuses.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, goesWith, keeps, type Records, type Words } from '../../db/columns.ts';

/** One with no supplier is done in-house. */
export const agreements: Records<
  CompanyRecord & {
    number: string;
    order_number: Words;
    customer_id: number;
    customer_category_id: number;
    supplier_id: number | null;
    supplier_category_id: number | null;
    currency_id: number;
    start_date: Day;
    end_date: Day;
    status: AgreementStatus;
    subtotal_minor: Minor;
    total_minor: Minor;
    notes: Words;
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
  },
  amountsIn: ['currency_id'],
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
};
