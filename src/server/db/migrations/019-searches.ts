/** A filter that no index serves goes through the narrowest. That of the company alone reads the table in its own order. */
export const searches = `
create index invoices_search on invoices (company_id, search, customer_id, agreement_id);
create index invoices_due_at_issue on invoices (company_id, issue_date) where supply = 'goods' or vat_on_debits = 1;
create index invoices_open on invoices (
  company_id, stage, due_date, customer_id, issue_date, kind, supply, vat_on_debits, currency_id, exchange_rate,
  total_minor, due_minor, tax_minor, discount_minor
) where settled_on is null;
create index bills_company on bills (company_id);
create index claims_company on claims (company_id);
create index bills_search on bills (company_id, supplier_id, agreement_id, search);
create index claims_search on claims (company_id, consultant_id, agreement_id, search);
create index claims_unpaid on claims (company_id, status) where paid_on is null;
`;
