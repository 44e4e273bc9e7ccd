export const plans = `
create table plans (
  id identity, company, stamps,
  name text not null,
  amount_minor bigint not null check (amount_minor <> 0),
  every text not null,
  day_of_month integer,
  start_date text not null,
  end_date text,
  category_id bigint references categories,
  supplier_id bigint references contacts,
  tax_id bigint references taxes,
  enabled integer not null default 1
);

create index invoices_settled on invoices (company_id, settled_on, customer_id, due_date, stage, paid_minor)
  where settled_on is not null;
`;
