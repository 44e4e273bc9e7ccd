import type { Handlers } from '../../core/handler.ts';
import { monthBoard } from './board.ts';

export const handlers: Handlers<'month'> = {
  status: (context, { month }) => monthBoard(context, month),
  bill: { staged: async (steps, input) => (await import('./bill.ts')).billMonth(steps, input) },
  remind: { staged: async (steps, input) => (await import('./remind.ts')).remindLate(steps, input) },
  lock: async (context, input) => (await import('./lock.ts')).lockMonth(context, input),
  unlock: async (context, { month }) => (await import('./lock.ts')).unlockMonth(context, month),
};
