export const books = `
alter table invoices add column vat_on_debits integer not null default 0;
update invoices set vat_on_debits = 1
where stage <> 0 and (vat_on_debits_terms <> '' or company_id in (select id from companies where vat_basis = 'invoices'));

alter table invoices add column supplied_on text;
update invoices set supplied_on = service_end
where stage <> 0 and service_end < issue_date and imported = 0
  and id in (select invoice_id from invoice_vat where category = 'AE');
create index invoices_supplied on invoices (company_id, supplied_on) where supplied_on is not null;

alter table credit_notes add column imported integer not null default 0;
alter table revenues add column tax_id bigint references taxes;
alter table revenues add column vat_rate text not null default '0';
alter table categories add column is_spare integer not null default 0;
alter table companies add column ledger_accounts text not null default '';

alter table accounts add column opening_rate text;
update accounts set opening_rate = (select rate from currencies where currencies.id = accounts.currency_id and is_default = 0);

create table closed_months (
  id identity, company,
  month text not null,
  entries blob not null,
  vat blob not null,
  vat_due_minor bigint not null,
  unique (company_id, month)
);
`;
