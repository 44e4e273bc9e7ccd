export const billing = `
create table agreements (
  id identity, company, stamps,
  number text not null,
  order_number text not null default '',
  customer_id bigint not null references contacts,
  customer_category_id bigint not null references categories,
  supplier_id bigint references contacts,
  supplier_category_id bigint references categories,
  currency_id bigint not null references currencies,
  start_date text not null,
  end_date text not null,
  status integer not null check (status between 0 and 2),
  subtotal_minor bigint not null,
  total_minor bigint not null,
  notes text not null default '',
  check (start_date <= end_date),
  unique (company_id, number)
);
create index agreements_customer on agreements (customer_id);

create table services (
  id identity, company, stamps,
  agreement_id bigint not null references agreements on delete cascade,
  reference text not null default '',
  name text not null,
  quantity text not null,
  purchase_price text not null,
  sale_price text not null,
  customer_tax_id bigint references taxes,
  supplier_tax_id bigint references taxes,
  consultant_id bigint references users
);
create index services_agreement on services (agreement_id);

create table timesheets (
  id identity, company, stamps,
  number text not null,
  customer_id bigint not null references contacts,
  consultant_id bigint not null references users,
  month text not null,
  days_micro bigint not null,
  status integer not null check (status between 0 and 2),
  invoiced integer not null default 0,
  notes text not null default '',
  attachment text references files (name),
  unique (company_id, number)
);
create index timesheets_month on timesheets (company_id, month, consultant_id);

create table timesheet_entries (
  id identity, company,
  timesheet_id bigint not null references timesheets on delete cascade,
  agreement_id bigint not null references agreements,
  service_id bigint not null references services,
  day_of_month integer not null check (day_of_month between 1 and 31),
  day_micro bigint not null check (day_micro between 1 and 1000000),
  unique (timesheet_id, service_id, day_of_month)
);
create index timesheet_entries_service on timesheet_entries (service_id, timesheet_id, day_micro);

create table invoices (
  id identity, company, stamps,
  number text not null,
  series_position bigint,
  imported integer not null default 0,
  order_number text not null default '',
  customer_id bigint not null references contacts,
  agreement_id bigint references agreements,
  category_id bigint not null references categories,
  currency_id bigint not null references currencies,
  exchange_rate text not null,
  issue_date text not null,
  due_date text not null,
  service_start text,
  service_end text,
  supply text not null,
  discount_type integer check (discount_type in (1, 2)),
  discount_value text not null default '0',
  subtotal_minor bigint not null,
  tax_minor bigint not null,
  discount_minor bigint not null,
  total_minor bigint not null check (total_minor >= 0),
  home_total_minor bigint not null,
  stage integer not null default 0 check (stage between 0 and 4),
  paid_before_minor bigint not null default 0,
  paid_minor bigint not null default 0,
  credited_minor bigint not null default 0,
  written_off_minor bigint not null default 0,
  due_minor bigint not null check (due_minor >= 0),
  overpaid_minor bigint not null default 0,
  settled_on text,
  notes text not null default '',
  late_payment_terms text not null default '',
  recovery_fee_terms text not null default '',
  early_payment_terms text not null default '',
  vat_on_debits_terms text not null default '',
  unique (company_id, number)
);
create index invoices_company on invoices (company_id);
create index invoices_stage on invoices (company_id, stage, due_date, currency_id, total_minor, customer_id, agreement_id, search);
create index invoices_issue_date on invoices (company_id, issue_date, id, stage, currency_id, total_minor);
create index invoices_due_date on invoices (company_id, due_date, id, stage);
create index invoices_total on invoices (company_id, home_total_minor, id, stage);
create index invoices_due on invoices (company_id, due_minor);
create index invoices_customer on invoices (company_id, customer_id, agreement_id, stage, due_date, currency_id, total_minor, search);
create index invoices_agreement on invoices (company_id, agreement_id, stage, due_date);

create table invoice_lines (
  id identity, company,
  invoice_id bigint not null references invoices on delete cascade,
  reference text not null,
  name text not null,
  quantity text not null,
  unit text not null,
  price text not null,
  tax_id bigint references taxes,
  rate text not null,
  category text not null,
  net_minor bigint not null
);
create index invoice_lines_invoice on invoice_lines (invoice_id);

create table invoice_vat (
  id identity, company,
  invoice_id bigint not null references invoices on delete cascade,
  category text not null,
  rate text not null,
  reason text not null,
  base_minor bigint not null,
  vat_minor bigint not null,
  unique (invoice_id, category, rate)
);

create table invoice_parties (
  id identity, company,
  invoice_id bigint not null references invoices on delete cascade,
  side text not null check (side in ('seller', 'buyer')),
  name text not null,
  contact_name text not null,
  address text not null,
  address2 text not null,
  postal_code text not null,
  city text not null,
  country text not null,
  email text not null,
  phone text not null,
  registration text not null,
  vat_number text not null,
  legal_form text not null,
  capital text not null,
  rcs text not null,
  iban text not null,
  bic text not null,
  unique (invoice_id, side)
);

create table invoice_events (
  id identity, company,
  invoice_id bigint not null references invoices on delete cascade,
  date text not null,
  stage integer not null,
  event text not null,
  detail text not null
);
create index invoice_events_invoice on invoice_events (invoice_id);

create table billings (
  id identity, company,
  invoice_id bigint not null unique references invoices on delete cascade,
  agreement_id bigint not null references agreements,
  timesheet_id bigint references timesheets,
  unique (timesheet_id, agreement_id)
);
create unique index billings_whole on billings (agreement_id) where timesheet_id is null;
create index billings_agreement on billings (agreement_id);

create table month_locks (
  id identity, company, stamps,
  month text not null,
  unique (company_id, month)
);

create table attachments (
  id identity, company,
  file_name text not null references files (name),
  invoice_id bigint references invoices on delete cascade,
  agreement_id bigint references agreements on delete cascade,
  check ((invoice_id is null) <> (agreement_id is null))
);
create index attachments_invoice on attachments (invoice_id);
create index attachments_agreement on attachments (agreement_id);
`;
