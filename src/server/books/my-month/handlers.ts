import type { Handlers } from '../../core/handler.ts';
import { readMonth, readMonthInHand } from './read.ts';
import { handIn, saveCells } from './save.ts';

export const handlers: Handlers<'myMonth'> = {
  get: (context, { month }) => (month ? readMonth(context, month) : readMonthInHand(context)),
  save: async (context, { month, cells = [], submit = false }) => {
    await saveCells(context, month, cells, submit);
    return readMonth(context, month, submit ? await handIn(context, month) : []);
  },
};
