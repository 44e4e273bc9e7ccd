import type { Step } from '../../upgrade/steps.ts';

export const quotes: readonly Step[] = [
  `
alter table agreements add column valid_until text;
alter table agreements add column quote_text text not null default '';
alter table agreements add column sent_on text;
alter table agreements add column accepted_on text;
alter table agreements add column declined_on text;
alter table agreements add column decline_reason text not null default '';
`,
];
