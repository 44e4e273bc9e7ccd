import type { Step } from '../../upgrade/steps.ts';

export const numbers: readonly Step[] = [
  `
create table series_runs (
  id identity, company, stamps,
  series_id bigint not null references series on delete cascade,
  number_prefix text not null,
  next_number bigint not null,
  unique (series_id, number_prefix)
);

create table sent_copies (
  id identity, company,
  mail_id bigint not null references mails on delete cascade,
  attempt integer not null,
  date text not null,
  recipient text not null,
  confirmed integer not null,
  attached_as text not null,
  content_type text not null,
  sha256 text not null,
  bytes blob not null,
  unique (mail_id, attempt)
);
`,
];
