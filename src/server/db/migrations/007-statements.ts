export const statements = `
create table statement_lines (
  id identity, company, stamps,
  account_id bigint not null references accounts,
  date text not null,
  amount_minor bigint not null,
  label text not null,
  counterparty text not null,
  reference text not null,
  payee_key text not null,
  fingerprint text not null,
  was_matched integer not null default 0,
  unique (account_id, fingerprint)
);
create index statement_lines_account on statement_lines (account_id, date);
create index statement_lines_date on statement_lines (company_id, date);
create index statement_lines_payee on statement_lines (company_id, payee_key, date);

create table statement_matches (
  id identity, company,
  line_id bigint not null references statement_lines on delete cascade,
  transaction_id bigint not null unique references transactions on delete cascade,
  origin text not null check (origin in ('linked', 'booked', 'fee'))
);
create index statement_matches_line on statement_matches (line_id);

create table imported_expenses (
  id identity, company,
  payment_id bigint not null unique references payments on delete cascade,
  fingerprint text not null
);
`;
