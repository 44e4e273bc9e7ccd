export const money = `
create table revenues (
  id identity, company, stamps,
  invoice_id bigint not null references invoices,
  customer_id bigint not null references contacts,
  account_id bigint not null references accounts,
  category_id bigint not null references categories,
  payment_method_id bigint not null references payment_methods,
  currency_id bigint not null references currencies,
  date text not null,
  amount_minor bigint not null check (amount_minor <> 0),
  account_minor bigint not null,
  home_minor bigint not null,
  description text not null default '',
  reference text not null default '',
  attachment text references files (name)
);
create index revenues_invoice on revenues (invoice_id);
create index revenues_date on revenues (company_id, date, category_id, home_minor);

create table write_offs (
  id identity, company, stamps,
  invoice_id bigint not null references invoices,
  kind text not null check (kind in ('remainder', 'loss')),
  date text not null,
  amount_minor bigint not null check (amount_minor <> 0),
  reason text not null default ''
);
create index write_offs_invoice on write_offs (invoice_id);

create table credit_notes (
  id identity, company, stamps,
  number text not null,
  series_position bigint,
  invoice_id bigint not null references invoices,
  customer_id bigint not null references contacts,
  currency_id bigint not null references currencies,
  date text not null,
  subtotal_minor bigint not null,
  total_minor bigint not null check (total_minor >= 0),
  home_total_minor bigint not null,
  reason text not null default '',
  unique (company_id, number)
);
create index credit_notes_invoice on credit_notes (invoice_id);
create index credit_notes_date on credit_notes (company_id, date);

create table credit_note_lines (
  id identity, company,
  credit_note_id bigint not null references credit_notes on delete cascade,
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
create index credit_note_lines_note on credit_note_lines (credit_note_id);

create table credit_note_vat (
  id identity, company,
  credit_note_id bigint not null references credit_notes on delete cascade,
  category text not null,
  rate text not null,
  reason text not null,
  base_minor bigint not null,
  vat_minor bigint not null,
  unique (credit_note_id, category, rate)
);

create table payments (
  id identity, company, stamps,
  kind text not null check (kind in ('expense', 'supplier', 'vendor')),
  contact_id bigint references contacts,
  agreement_id bigint references agreements,
  account_id bigint not null references accounts,
  category_id bigint not null references categories,
  payment_method_id bigint not null references payment_methods,
  currency_id bigint not null references currencies,
  date text not null,
  amount_minor bigint not null check (amount_minor <> 0),
  vat_minor bigint not null default 0,
  account_minor bigint not null,
  home_minor bigint not null,
  reference text not null default '',
  notes text not null default '',
  attachment text references files (name),
  check ((kind = 'expense') = (contact_id is null)),
  check ((kind = 'expense') = (agreement_id is null))
);
create index payments_date on payments (company_id, date, category_id, home_minor);
create index payments_kind on payments (company_id, kind, date);
create index payments_agreement on payments (agreement_id);

create table transfers (
  id identity, company, stamps,
  from_account_id bigint not null references accounts,
  to_account_id bigint not null references accounts,
  payment_method_id bigint not null references payment_methods,
  date text not null,
  amount_minor bigint not null check (amount_minor > 0),
  to_minor bigint not null check (to_minor > 0),
  home_minor bigint not null,
  notes text not null default '',
  check (from_account_id <> to_account_id)
);

create table transactions (
  id identity, company, stamps,
  account_id bigint not null references accounts,
  date text not null,
  amount_minor bigint not null,
  home_minor bigint not null,
  category_id bigint references categories,
  payment_method_id bigint not null references payment_methods,
  reference text not null default '',
  description text not null default '',
  revenue_id bigint unique references revenues,
  payment_id bigint unique references payments,
  transfer_id bigint references transfers,
  check (coalesce(revenue_id, payment_id, transfer_id) is not null)
);
create index transactions_account on transactions (account_id, date);
create index transactions_date on transactions (company_id, date);
create index transactions_transfer on transactions (transfer_id) where transfer_id is not null;

create table items (
  id identity, company, stamps,
  sku text not null,
  name text not null,
  description text not null default '',
  sale_price text not null,
  purchase_price text not null,
  quantity text not null,
  tax_id bigint references taxes,
  image text references files (name),
  enabled integer not null default 1,
  unique (company_id, sku)
);
`;
