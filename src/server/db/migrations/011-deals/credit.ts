import { rebuildTable, type Step } from '../../upgrade/steps.ts';

export const credit: readonly Step[] = [
  rebuildTable('revenues', [
    'alter column invoice_id drop not null',
    'add column refund_of_id bigint references revenues',
  ]),
  `
create index revenues_on_account on revenues (company_id, customer_id) where invoice_id is null;
create index invoices_overpaid on invoices (company_id, customer_id, overpaid_minor) where overpaid_minor > 0;
create index revenues_refund_of on revenues (refund_of_id) where refund_of_id is not null;

create table credit_uses (
  id identity, company, stamps,
  invoice_id bigint not null references invoices,
  from_invoice_id bigint references invoices,
  from_revenue_id bigint references revenues,
  date text not null,
  amount_minor bigint not null check (amount_minor <> 0),
  constraint credit_uses_one_source check ((from_invoice_id is null) <> (from_revenue_id is null))
);
create index credit_uses_invoice on credit_uses (invoice_id);
create index credit_uses_from_invoice on credit_uses (from_invoice_id);
create index credit_uses_from_revenue on credit_uses (from_revenue_id);
`,
];
