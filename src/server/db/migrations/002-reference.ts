export const reference = `
create table series (
  id identity, company, stamps,
  name text not null,
  number_prefix text not null,
  number_digit integer not null,
  next_number bigint not null,
  unique (company_id, name)
);

create table holidays (
  id identity, company, stamps,
  date text not null,
  name text not null,
  unique (company_id, date)
);

create table currencies (
  id identity, company, stamps,
  name text not null,
  code text not null,
  rate text not null,
  decimals integer not null check (decimals between 0 and 4),
  symbol text not null,
  symbol_position text not null check (symbol_position in ('left', 'right')),
  decimal_mark text not null,
  thousand_separator text not null,
  is_default integer not null default 0,
  enabled integer not null default 1,
  unique (company_id, code)
);
create unique index currencies_default on currencies (company_id) where is_default = 1;

create table taxes (
  id identity, company, stamps,
  name text not null,
  rate text not null,
  category text not null,
  reason text not null default '',
  account_code text not null default '',
  enabled integer not null default 1,
  unique (company_id, name)
);

create table categories (
  id identity, company, stamps,
  reference text not null,
  name text not null,
  type text not null check (type in ('credit', 'debit')),
  color text not null default '',
  account_code text not null default '',
  enabled integer not null default 1,
  unique (company_id, reference)
);

create table payment_methods (
  id identity, company, stamps,
  name text not null,
  iso text not null,
  enabled integer not null default 1,
  unique (company_id, name)
);

create table accounts (
  id identity, company, stamps,
  name text not null,
  number text not null default '',
  currency_id bigint not null references currencies,
  opening_minor bigint not null,
  balance_minor bigint not null,
  bank_name text not null default '',
  bank_phone text not null default '',
  bank_address text not null default '',
  account_code text not null default '',
  is_default integer not null default 0,
  enabled integer not null default 1,
  unique (company_id, name)
);
create unique index accounts_default on accounts (company_id) where is_default = 1;

create table contacts (
  id identity, company, stamps,
  uid text not null unique,
  kind text not null check (kind in ('customer', 'supplier', 'vendor')),
  number text not null,
  username text not null,
  firstname text not null,
  lastname text not null,
  email text not null,
  name text not null,
  address text not null,
  postal_code text not null default '',
  city text not null default '',
  country text not null default '',
  registration text not null,
  vat_number text not null default '',
  phone text not null default '',
  website text not null default '',
  currency_id bigint not null references currencies,
  reference text not null default '',
  notes text not null default '',
  attachment text references files (name),
  enabled integer not null default 1,
  unique (company_id, kind, number),
  unique (company_id, kind, username)
);
create index contacts_search on contacts (company_id, search);
`;
