import { rebuildTable, type Step } from '../../upgrade/steps.ts';

/** A billing was a whole invoice, and becomes one of its lines. Those that exist stand for all of theirs, with no service. */
export const billings: readonly Step[] = [
  `
alter table invoice_lines add column detail text not null default '';
alter table credit_note_lines add column detail text not null default '';
alter table contacts add column group_by text not null default 'timesheet' check (group_by in ('timesheet', 'agreement'));
drop index billings_whole;
`,
  rebuildTable('billings', [
    'drop constraint billings_invoice_id_key',
    'drop constraint billings_timesheet_id_agreement_id_key',
    "add column kind text not null default 'time'",
    'add column service_id bigint references services',
    'add column milestone_id bigint references milestones',
    'add column start_date text',
    'add column end_date text',
    'add column due_date text',
    'add column month text',
    "add column name text not null default ''",
    "add column detail text not null default ''",
    'add column net_minor bigint not null default 0',
    'add column billed_minor bigint not null default 0',
  ]),
  `
update billings set
  kind = case when timesheet_id is null then 'whole' else 'time' end,
  month = (select month from timesheets where id = billings.timesheet_id),
  net_minor = (select subtotal_minor from invoices where id = billings.invoice_id),
  billed_minor = (select coalesce(sum(base_minor), 0) from invoice_vat where invoice_id = billings.invoice_id) - (
    select coalesce(sum(base_minor), 0) from credit_note_vat join credit_notes on credit_notes.id = credit_note_id
    where invoice_id = billings.invoice_id);
update billings set billed_minor = net_minor
where (select currency_id from invoices where id = billings.invoice_id) <> (select currency_id from agreements where id = billings.agreement_id);
create index billings_invoice on billings (invoice_id);
create index billings_month on billings (company_id, month);
create index billings_service on billings (service_id);
create unique index billings_time on billings (timesheet_id, service_id, start_date);
create unique index billings_milestone on billings (milestone_id, service_id) where milestone_id is not null;
create unique index billings_period on billings (service_id, start_date) where kind = 'period';
create unique index billings_whole on billings (service_id) where kind = 'whole';
`,
];
