import { rebuildTable, type Step } from '../../upgrade/steps.ts';

export const services: readonly Step[] = [
  `
alter table services add column kind text not null default 'time' check (kind in ('time', 'fixed', 'recurring'));
alter table services add column unit text not null default 'day' check (unit in ('day', 'hour', 'unit'));
alter table services add column every text check (every in ('month', 'quarter', 'year'));
alter table services add column ahead integer not null default 0;

create table rate_changes (
  id identity, company, stamps,
  service_id bigint not null references services on delete cascade,
  from_date text not null,
  sale_price text not null,
  purchase_price text not null,
  unique (service_id, from_date)
);

create table milestones (
  id identity, company, stamps,
  agreement_id bigint not null references agreements on delete cascade,
  name text not null,
  percent text not null,
  date text,
  reached_on text
);
create index milestones_agreement on milestones (agreement_id);
`,
  rebuildTable('timesheet_entries', [
    'drop constraint timesheet_entries_day_micro_check',
    'add constraint timesheet_entries_day_micro_check check (day_micro > 0)',
  ]),
];
