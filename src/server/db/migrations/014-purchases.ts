export const purchases = `
alter table contacts add column iban text not null default '';
alter table contacts add column bic text not null default '';
alter table contacts add column vat_on_debits integer not null default 0;
alter table users add column iban text not null default '';
alter table users add column bic text not null default '';
alter table agreements add column purchase_currency_id bigint references currencies;

create table bills (
  id identity, company, stamps,
  kind text not null check (kind in ('bill', 'credit')),
  supplier_id bigint not null references contacts,
  number text not null,
  date text not null,
  due_date text not null,
  currency_id bigint not null references currencies,
  exchange_rate text not null,
  category_id bigint not null references categories,
  agreement_id bigint references agreements,
  month text,
  corrects_id bigint references bills,
  order_number text not null default '',
  net_minor bigint not null,
  vat_minor bigint not null,
  total_minor bigint not null,
  prepaid_minor bigint not null default 0,
  payable_minor bigint not null,
  due_minor bigint not null,
  settled_on text,
  status text not null default 'received',
  booked_on text,
  reason text not null default '',
  iban text not null default '',
  bic text not null default '',
  iban_confirmed_by bigint references users,
  reference text not null default '',
  goods integer not null default 0,
  vat_on_debits integer not null default 0,
  imported integer not null default 0,
  addressee text not null default '',
  notes text not null default '',
  attachment text references files (name)
);
create index bills_date on bills (company_id, date);
create index bills_status on bills (company_id, status, settled_on);
create index bills_month on bills (company_id, month);
create index bills_supplier on bills (supplier_id, date);
create index bills_agreement on bills (agreement_id);
create index bills_corrects on bills (corrects_id);

create table bill_lines (
  id identity, company,
  bill_id bigint not null references bills on delete cascade,
  name text not null,
  quantity text not null,
  price text not null,
  tax_id bigint references taxes,
  rate text not null,
  net_minor bigint not null
);
create index bill_lines_bill on bill_lines (bill_id);

create table bill_vat (
  id identity, company,
  bill_id bigint not null references bills on delete cascade,
  category text not null,
  rate text not null,
  base_minor bigint not null,
  vat_minor bigint not null
);
create index bill_vat_bill on bill_vat (bill_id);

create table payment_runs (
  id identity, company, stamps,
  reference text not null,
  account_id bigint not null references accounts,
  date text not null,
  total_minor bigint not null,
  due_minor bigint not null,
  cancelled_on text,
  attachment text references files (name)
);
create index payment_runs_date on payment_runs (company_id, date);

create table run_items (
  id identity, company,
  run_id bigint not null references payment_runs,
  transfer integer not null,
  bill_id bigint references bills on delete set null,
  claim_id bigint references claims on delete set null,
  name text not null,
  iban text not null,
  label text not null,
  amount_minor bigint not null
);
create index run_items_run on run_items (run_id);
create index run_items_bill on run_items (bill_id);
create index run_items_claim on run_items (claim_id);

create table bill_offsets (
  id identity, company, stamps,
  bill_id bigint not null references bills,
  credit_id bigint not null references bills,
  run_id bigint references payment_runs,
  date text not null,
  amount_minor bigint not null check (amount_minor > 0)
);
create index bill_offsets_bill on bill_offsets (bill_id);
create index bill_offsets_credit on bill_offsets (credit_id);

alter table payments add column bill_id bigint references bills;
alter table payments add column run_id bigint references payment_runs;
create index payments_bill on payments (bill_id) where bill_id is not null;
create index payments_run on payments (run_id) where run_id is not null;
`;
