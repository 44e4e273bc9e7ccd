export const statements = `
alter table statement_lines add column bank_id text not null default '';
alter table statement_lines add column fee_minor bigint not null default 0;
alter table statement_lines add column is_reversal integer not null default 0;
alter table statement_lines add column cancelled integer not null default 0;

create table statement_reversals (
  id identity, company,
  line_id bigint not null unique references statement_lines on delete cascade,
  undone_id bigint not null unique references statement_lines on delete cascade
);

create table withdrawn_lines (
  id identity, company,
  account_id bigint not null references accounts on delete cascade,
  fingerprint text not null,
  unique (account_id, fingerprint)
);

create table statement_readings (
  id identity, company,
  account_id bigint not null references accounts on delete cascade,
  layout text not null,
  reading text not null,
  unique (account_id, layout)
);

create table bank_rules (
  id identity, company, stamps,
  words text not null,
  account_id bigint references accounts,
  category_id bigint not null references categories,
  tax_id bigint references taxes,
  enabled integer not null default 1
);
`;
