import { expect } from 'vitest';
import { fillReturn, placeMoves, vatDueOn } from '../../../../src/domain/books/vat-return.ts';
import { periodOf } from '../../../../src/domain/calendar.ts';
import { calendarYear, monthsOf } from '../../../../src/domain/periods.ts';
import { english } from '../../../../src/i18n/text.ts';
import { liveVatDues } from '../../../../src/server/books/vat/dues.ts';
import { liveVatMoves } from '../../../../src/server/books/vat/moves.ts';
import { summedVatMoves } from '../../../../src/server/books/vat/summed.ts';
import { contextFor, findActors } from '../../../../src/server/core/context.ts';

/** The sums that SQL makes of plain documents are those of the documents' own steps. */
export function expectDuesToAgree(firm) {
  return firm.inTransaction(async (transaction) => {
    const user = await findActors(transaction).executeTakeFirstOrThrow();
    const context = await contextFor(transaction, { options: firm.options, t: english, notices: [] }, user);
    const months = monthsOf(calendarYear(2026));
    const dues = await liveVatDues(context, calendarYear(2026));
    const moves = await liveVatMoves(context, calendarYear(2026));
    expect(months.map((one) => dues.find(({ month }) => month === one)?.minor ?? 0)).toEqual(
      months.map((one) => vatDueOn(moves.filter(({ date }) => date.startsWith(one)))),
    );
    const returnOn = (some) => fillReturn(placeMoves(some), 0);
    for (const period of [calendarYear(2026), ...months.slice(8).map(periodOf)])
      expect(returnOn(await summedVatMoves(context, period))).toEqual(returnOn(await liveVatMoves(context, period)));
  });
}
