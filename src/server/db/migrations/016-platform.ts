export const platform = `
create table platform_settings (
  id identity, company, stamps,
  flow_url text not null,
  token_url text not null,
  directory_url text not null default '',
  client_id text not null,
  client_secret text not null,
  scope text not null default '',
  headers text not null default '',
  user_id bigint not null references users,
  by_superadmin integer not null default 0,
  basic_auth integer not null default 0,
  read_until bigint not null default 0,
  synced_at bigint,
  retry_at bigint,
  failure text,
  unique (company_id)
);

create table exchanges (
  id identity, company, stamps,
  direction text not null check (direction in ('in', 'out')),
  kind text not null check (kind in ('invoice', 'credit-note', 'bill', 'status')),
  status text not null default 'waiting'
    check (status in ('waiting', 'sent', 'done', 'failed', 'dropped', 'cancelled')),
  about text not null,
  invoice_id bigint references invoices,
  credit_note_id bigint references credit_notes,
  bill_id bigint references bills,
  code text not null default '',
  reason text,
  detail text not null default '',
  stated_at text not null default '',
  platform text not null default '',
  flow_id text,
  tracking_id text,
  handed_over integer not null default 0,
  attempts integer not null default 0,
  failure text,
  retry_at bigint,
  claimed_by text,
  claimed_until bigint,
  unique (company_id, platform, flow_id),
  unique (company_id, tracking_id)
);
create index exchanges_company on exchanges (company_id, status, id);
create index exchanges_invoice on exchanges (invoice_id) where invoice_id is not null;
create index exchanges_credit_note on exchanges (credit_note_id) where credit_note_id is not null;
create index exchanges_bill on exchanges (bill_id) where bill_id is not null;

create table exchange_files (
  id identity, company,
  exchange_id bigint not null references exchanges on delete cascade,
  name text not null,
  size integer not null,
  sha256 text not null,
  bytes blob not null,
  unique (exchange_id)
);

alter table invoices add column platform_status text not null default '';
alter table invoices add column platform_reason text;
alter table invoices add column to_report integer;
create index invoices_platform on invoices (company_id, platform_status, id) where platform_status <> '';
create index invoices_to_report on invoices (company_id) where to_report = 1;
alter table credit_notes add column platform_status text not null default '';
alter table credit_notes add column platform_reason text;
alter table bills add column reason_code text not null default '';
alter table bills add column to_report integer;
create index bills_to_report on bills (company_id) where to_report = 1;
`;
