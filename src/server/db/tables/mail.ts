import type { Use } from './columns.ts';
import type { RulesOf } from './index.ts';

export type MailRecords = Record<never, never>;

export type MailParts = Record<never, never>;

export const mailRules: RulesOf<MailRecords> = {};

export const mailUses: readonly Use[] = [];
