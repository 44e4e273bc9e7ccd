import type { Step } from '../../upgrade/steps.ts';

export const terms: readonly Step[] = [
  `
alter table companies add column strict_contacts integer not null default 1;
alter table contacts add column terms text not null default '';
alter table contacts add column billing_email text not null default '';
alter table contacts add column billing_cc text not null default '';
alter table contacts add column language text check (language in ('en', 'fr'));
alter table contacts add column tax_id bigint references taxes;
alter table contacts add column buyer_reference text not null default '';
alter table contacts add column e_address text not null default '';
alter table agreements add column terms text not null default '';
alter table invoices add column terms text not null default '';
alter table invoices add column language text check (language in ('en', 'fr'));
alter table invoice_parties add column buyer_reference text not null default '';
alter table invoice_parties add column e_address text not null default '';
`,
];
