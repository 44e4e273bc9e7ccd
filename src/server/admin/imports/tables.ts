import { goesWith, type Part, type Parts } from '../../db/columns.ts';

/** What an expense was when it was imported, so that its row is still recognised once it has been edited. */
export const imported_expenses: Parts<Part & { payment_id: number; fingerprint: string }> = {
  references: { payment_id: goesWith('payments') },
  unlogged: true,
};
