export const reports = `
create index invoices_unsettled on invoices (company_id, issue_date, stage, due_minor, overpaid_minor)
  where due_minor <> overpaid_minor;
create index write_offs_date on write_offs (company_id, date);
`;
