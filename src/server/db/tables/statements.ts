import type { Use } from './columns.ts';
import type { RulesOf } from './index.ts';

export type StatementsRecords = Record<never, never>;

export type StatementsParts = Record<never, never>;

export const statementsRules: RulesOf<StatementsRecords> = {};

export const statementsUses: readonly Use[] = [];
