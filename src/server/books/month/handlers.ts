import type { Handlers } from '../../core/handler.ts';
import { billMonth } from './bill.ts';
import { monthBoard } from './board.ts';
import { lockMonth, unlockMonth } from './lock.ts';
import { remindLate } from './remind.ts';

export const handlers: Handlers<'month'> = {
  status: (context, { month }) => monthBoard(context, month),
  bill: { staged: billMonth },
  remind: { staged: remindLate },
  lock: lockMonth,
  unlock: (context, { month }) => unlockMonth(context, month),
};
