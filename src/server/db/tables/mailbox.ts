import type { Use } from './columns.ts';
import type { RulesOf } from './index.ts';

export type MailboxRecords = Record<never, never>;

export type MailboxParts = Record<never, never>;

export const mailboxRules: RulesOf<MailboxRecords> = {};

export const mailboxUses: readonly Use[] = [];
