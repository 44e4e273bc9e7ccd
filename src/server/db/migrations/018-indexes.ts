export const indexes = `
create index absences_start on absences (company_id, start_date);
create index claims_booked on claims (company_id, booked_on);
create index claims_rebill on claims (company_id, rebill, date);

create table tallies (
  id identity, company,
  table_name text not null,
  total bigint not null,
  unique (company_id, table_name)
);
insert into tallies (company_id, table_name, total) select company_id, 'invoices', count(*) from invoices group by company_id;
`;
