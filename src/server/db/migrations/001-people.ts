export const people = `
create table installation (
  id integer primary key check (id = 1),
  signing_key text not null,
  api_digest text not null
);

create table languages (
  id identity, stamps,
  name text not null,
  code text not null unique,
  icon text,
  labels text not null default '{}',
  is_default integer not null default 0,
  enabled integer not null default 1
);

create table permissions (
  id identity, stamps,
  uid text not null unique,
  name text not null,
  description text not null default '',
  route text not null unique,
  enabled integer not null default 1
);

create table api_permissions (
  id identity, stamps,
  uid text not null unique,
  name text not null,
  description text not null default '',
  method text not null,
  route text not null,
  enabled integer not null default 1,
  unique (route, method)
);

create table companies (
  id identity, stamps,
  enabled integer not null default 1,
  is_sample integer not null default 0,
  name text not null,
  email text not null default '',
  phone text not null default '',
  domain text not null default '',
  address text not null default '',
  address2 text not null default '',
  postal_code text not null default '',
  city text not null default '',
  country text not null default '',
  vat_number text not null default '',
  siren text not null default '',
  legal_form text not null default '',
  capital text not null default '',
  rcs text not null default '',
  iban text not null default '',
  bic text not null default '',
  logo text,
  language text not null,
  timezone text not null default 'Europe/Paris',
  date_format text not null default 'DD-MM-YYYY',
  datetime_format text not null default 'DD-MM-YYYY hh:mm:ss',
  month_format text not null default 'YYYY-MM',
  percent_position text not null default 'right',
  year_start text not null,
  year_end text not null,
  number_at text not null default 'save' check (number_at in ('save', 'issue')),
  item_name text not null,
  price_name text not null,
  quantity_name text not null,
  invoice_logo text,
  font text not null default '',
  due_days integer not null default 45,
  pdf_format text not null default 'pdf',
  supply text not null default 'services',
  vat_basis text not null default 'receipts',
  vat_on_debits integer not null default 0,
  reminder_days integer not null default 7,
  late_payment_terms text not null default '',
  recovery_fee_terms text not null default '',
  early_payment_terms text not null default '',
  vat_on_debits_terms text not null default '',
  locked_month text
);

create table roles (
  id identity, company, stamps,
  uid text not null unique,
  name text not null,
  description text not null default '',
  enabled integer not null default 1,
  unique (company_id, name)
);

create table role_permissions (
  id identity, company,
  role_id bigint not null references roles on delete cascade,
  permission_id bigint not null references permissions on delete cascade,
  unique (role_id, permission_id)
);

create table role_api_permissions (
  id identity, company,
  role_id bigint not null references roles on delete cascade,
  permission_id bigint not null references api_permissions on delete cascade,
  unique (role_id, permission_id)
);

create table users (
  id identity, company, stamps,
  uid text not null unique,
  username text not null,
  username_key text not null unique,
  email text not null,
  email_key text not null unique,
  firstname text not null default '',
  lastname text not null default '',
  password_hash text,
  role_id bigint not null references roles,
  language_id bigint not null references languages,
  status integer not null check (status between 0 and 3),
  photo text,
  theme text not null default 'auto',
  page_size integer not null default 20,
  top_bar integer not null default 1,
  side_bar integer not null default 1
);

create table sessions (
  id identity, company, stamps,
  user_id bigint not null references users on delete cascade,
  kind text not null check (kind in ('brief', 'remembered', 'lasting', 'api')),
  name text not null default '',
  renewed bigint not null
);
create index sessions_user on sessions (user_id);

create table tokens (
  hash text primary key,
  session_id bigint not null references sessions on delete cascade,
  expires bigint
);
create index tokens_session on tokens (session_id);

create table sign_in_failures (
  username_key text primary key,
  failures integer not null,
  latest bigint not null
);

create table files (
  id identity, company, stamps,
  name text not null unique,
  original_name text not null,
  type text not null,
  size bigint not null,
  user_id bigint not null references users
);

create table file_contents (
  id identity, company,
  file_id bigint not null unique references files on delete cascade,
  bytes blob not null
);

create table audit_log (
  id identity, company,
  at bigint not null,
  username text not null,
  action text not null check (action in ('create', 'update', 'delete')),
  table_name text not null,
  record_id bigint not null,
  label text not null,
  changes text not null
);
create index audit_log_company on audit_log (company_id, id);
`;
