import type { Step } from '../../upgrade/steps.ts';

export const deposits: readonly Step[] = [
  `
alter table invoices add column kind text not null default 'invoice' check (kind in ('invoice', 'deposit'));
alter table invoices add column deducted_minor bigint not null default 0;
alter table invoice_lines add column deposit_id bigint references invoices;
alter table credit_note_lines add column deposit_id bigint references invoices;
alter table invoice_vat add column rounding_minor bigint not null default 0;
create index invoices_deposits on invoices (agreement_id, kind);
create index invoice_lines_deposit on invoice_lines (deposit_id) where deposit_id is not null;
create index credit_note_lines_deposit on credit_note_lines (deposit_id) where deposit_id is not null;
`,
];
