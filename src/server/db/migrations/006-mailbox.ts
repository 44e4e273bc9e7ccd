export const mailbox = `
create table message_labels (
  id identity, company, stamps,
  uid text not null unique,
  user_id bigint not null references users,
  name text not null,
  color text not null,
  unique (user_id, name)
);

create table messages (
  id identity, company, stamps,
  uid text not null unique,
  user_id bigint not null references users,
  party_id bigint not null references users,
  direction text not null check (direction in ('received', 'sent')),
  subject text not null,
  content text not null,
  sent_at bigint not null,
  is_read integer not null,
  important integer not null default 0,
  trashed integer not null default 0,
  label_id bigint references message_labels on delete set null
);
create index messages_folder on messages (user_id, trashed, direction, is_read, id);
create index messages_label on messages (label_id);

create table message_files (
  id identity, company,
  message_id bigint not null references messages on delete cascade,
  file_name text not null references files (name),
  unique (message_id, file_name)
);
create index message_files_name on message_files (file_name);
`;
