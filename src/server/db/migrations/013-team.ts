export const team = `
alter table users add column supplier_id bigint references contacts;
alter table users add column starts_on text;
alter table users add column ends_on text;
alter table contacts add column needs_signature integer not null default 0;
alter table companies add column mileage_rate text;

alter table timesheets add column approved_by bigint references users;
alter table timesheets add column approved_on text;
alter table timesheets add column mailed_on text;
alter table timesheets add column signed_copy text references files (name);
alter table timesheets add column signed_on text;
alter table timesheets add column return_reason text not null default '';
update timesheets set mailed_on = (
  select max(sent_on) from mails where kind = 'timesheet' and status = 'sent' and record_id = timesheets.id)
where status <> 0 and id in (select record_id from mails where kind = 'timesheet');

create table absences (
  id identity, company, stamps,
  consultant_id bigint not null references users,
  type text not null,
  start_date text not null,
  end_date text not null,
  half integer not null default 0,
  status text not null default 'requested',
  notes text not null default '',
  reason text not null default ''
);
create index absences_end on absences (company_id, end_date);
create index absences_consultant on absences (consultant_id, end_date);

create table claims (
  id identity, company, stamps,
  consultant_id bigint not null references users,
  date text not null,
  description text not null default '',
  amount_minor bigint not null,
  vat_minor bigint not null default 0,
  km text,
  km_rate text,
  category_id bigint references categories,
  agreement_id bigint references agreements,
  rebill integer not null default 0,
  status text not null default 'draft',
  booked_on text,
  paid_on text,
  return_reason text not null default '',
  attachment text references files (name)
);
create index claims_date on claims (company_id, date);
create index claims_status on claims (company_id, status);
create index claims_consultant on claims (consultant_id, date);
create index claims_agreement on claims (agreement_id);

alter table payments add column claim_id bigint references claims;
create unique index payments_claim on payments (claim_id) where claim_id is not null;
alter table billings add column claim_id bigint references claims;
create unique index billings_claim on billings (claim_id) where claim_id is not null;
`;
