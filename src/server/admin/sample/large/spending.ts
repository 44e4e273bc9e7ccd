import { addDays, type Day } from '../../../../domain/calendar.ts';
import type { Minor } from '../../../../domain/money.ts';
import { sampleText } from '../../../../i18n/admin/sample.ts';
import { sampleTeamText as words } from '../../../../i18n/admin/sample-team.ts';
import type { Stage } from '../stage.ts';
import { COSTS, EURO, type Outlay } from './movements.ts';

const VAT_20 = 1;
const DAYS_TO_PAY = 30;
/** What is older than this has been approved. */
const DAYS_TO_APPROVE = 3;

/** Whom a debt is owed to, and since when. */
export interface Owed {
  readonly creditorId: number;
  readonly date: Day;
}

interface Debt extends Owed {
  readonly netMinor: Minor;
  readonly vatMinor: Minor;
  readonly totalMinor: Minor;
  readonly bookedOn: Day | null;
  readonly paidOn: Day | null;
}

function debtOf(stage: Stage, owed: Owed, netEuros: number): Debt {
  const [netMinor, vatMinor] = [netEuros * 100, netEuros * 20];
  const isApproved = addDays(owed.date, DAYS_TO_APPROVE) <= stage.today;
  const paidOn = addDays(owed.date, stage.between(DAYS_TO_APPROVE, DAYS_TO_PAY + 5));
  return {
    ...owed,
    ...{ netMinor, vatMinor, totalMinor: netMinor + vatMinor },
    bookedOn: isApproved ? owed.date : null,
    paidOn: paidOn <= stage.today ? paidOn : null,
  };
}

function outlaysFor(
  debts: readonly Debt[],
  column: 'bill_id' | 'claim_id',
  ids: readonly number[],
  notes: string,
): Outlay[] {
  return debts.flatMap(({ paidOn, totalMinor }, index) =>
    paidOn ? { date: paidOn, amountMinor: totalMinor, vatMinor: 0, notes, settles: { [column]: ids[index] } } : [],
  );
}

/** Bills of one line, as the handlers would leave them. `done` numbers them. Answers the payments that they count on. */
export async function writeBills(stage: Stage, batch: readonly Owed[], done: number): Promise<Outlay[]> {
  const { store } = await stage.contextOn(stage.today);
  const name = stage.t(sampleText.subcontracting);
  const debts = batch.map((owed) => debtOf(stage, owed, stage.between(500, 15_000)));
  const ids = await store.load(
    'bills',
    debts.map((debt, index) => ({
      kind: 'bill' as const,
      supplier_id: debt.creditorId,
      number: `F-${done + index + 1}`,
      date: debt.date,
      due_date: addDays(debt.date, DAYS_TO_PAY),
      currency_id: EURO,
      exchange_rate: '1',
      category_id: COSTS,
      net_minor: debt.netMinor,
      vat_minor: debt.vatMinor,
      total_minor: debt.totalMinor,
      payable_minor: debt.totalMinor,
      due_minor: debt.paidOn ? 0 : debt.totalMinor,
      status: debt.bookedOn ? ('approved' as const) : ('received' as const),
      booked_on: debt.bookedOn,
      settled_on: debt.paidOn,
    })),
  );
  const bills = debts.map((debt, index) => ({ ...debt, bill_id: ids[index] ?? 0 }));
  await store.addParts(
    'bill_lines',
    bills.map(({ bill_id, netMinor }) => {
      return {
        bill_id,
        name,
        quantity: '1',
        price: String(netMinor / 100),
        tax_id: VAT_20,
        rate: '20',
        net_minor: netMinor,
      };
    }),
  );
  await store.addParts(
    'bill_vat',
    bills.map(({ bill_id, netMinor, vatMinor }) => {
      return { bill_id, category: 'S' as const, rate: '20', base_minor: netMinor, vat_minor: vatMinor };
    }),
  );
  return outlaysFor(debts, 'bill_id', ids, name);
}

/** As `writeBills`, for what people paid on the firm's behalf. */
export async function writeClaims(stage: Stage, batch: readonly Owed[]): Promise<Outlay[]> {
  const { store } = await stage.contextOn(stage.today);
  const description = stage.t(words.lunch);
  const debts = batch.map((owed) => debtOf(stage, owed, stage.between(15, 120)));
  const ids = await store.load(
    'claims',
    debts.map((debt) => ({
      consultant_id: debt.creditorId,
      date: debt.date,
      description,
      amount_minor: debt.totalMinor,
      vat_minor: debt.vatMinor,
      category_id: COSTS,
      status: debt.bookedOn ? ('approved' as const) : ('submitted' as const),
      booked_on: debt.bookedOn,
      paid_on: debt.paidOn,
    })),
  );
  return outlaysFor(debts, 'claim_id', ids, description);
}
