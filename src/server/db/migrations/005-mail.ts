export const mail = `
create table mail_settings (
  id identity, company, stamps,
  url text not null default '',
  password text not null default '',
  sender text not null default '',
  server_url text not null default '',
  saved_by bigint references users,
  unique (company_id)
);

create table email_templates (
  id identity, company, stamps,
  name text not null,
  description text not null default '',
  unique (company_id, name)
);

create table email_wordings (
  id identity, company,
  template_id bigint not null references email_templates on delete cascade,
  language text not null,
  subject text not null,
  content text not null,
  unique (template_id, language)
);

create table mails (
  id identity, company, stamps,
  message_id text not null unique,
  kind text not null,
  template text not null,
  record_id bigint not null,
  about text not null,
  detail text not null default '',
  recipient text not null,
  queued_by bigint not null references users,
  status text not null default 'queued' check (status in ('queued', 'sent', 'cancelled')),
  attempts integer not null default 0,
  failure text,
  retry_at bigint,
  claimed_by text,
  claimed_until bigint,
  sent_on text
);
create index mails_company on mails (company_id, status, id);
create index mails_record on mails (kind, record_id);
create index mails_retry on mails (retry_at) where status = 'queued';

create table password_links (
  id identity, company,
  user_id bigint not null references users on delete cascade,
  purpose text not null check (purpose in ('activation', 'password-reset')),
  hash text not null unique,
  replaces text not null,
  expires bigint not null
);
create index password_links_user on password_links (user_id);
`;
