export const upkeep = `
create table idempotency_keys (
  id identity, company,
  user_id bigint not null references users on delete cascade,
  key_hash text not null,
  fingerprint text not null,
  outcome text,
  created bigint not null,
  unique (user_id, key_hash)
);
create index idempotency_keys_age on idempotency_keys (company_id, created);

alter table audit_log add column search text not null default '';
create index audit_log_record on audit_log (company_id, table_name, record_id);
`;
