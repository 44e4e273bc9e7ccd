import { latest } from '../../../domain/calendar.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { settlementsFrom, standingOf } from '../../purchases/bills/settlement.ts';
import { itemsOfRun } from '../../purchases/runs/items.ts';
import { against, columnsAgainst, partsAgainst } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

async function checkBills(context: Context, findings: Findings): Promise<void> {
  await findings.compare('bills', async (bills) => {
    const [lines, vat] = [
      await readParts(context, 'bill_lines', 'bill_id', bills),
      await readParts(context, 'bill_vat', 'bill_id', bills),
    ];
    const payments = await readParts(context, 'payments', 'bill_id', bills);
    const [lowered, used] = [
      await readParts(context, 'bill_offsets', 'bill_id', bills),
      await readParts(context, 'bill_offsets', 'credit_id', bills),
    ];
    return async (bill) => {
      const { id, status, date, booked_on, net_minor, vat_minor, currency_id } = bill;
      const settlements = settlementsFrom(payments(id), [...lowered(id), ...used(id)]).filter(
        ({ billId }) => billId === id,
      );
      const { due_minor } = standingOf(bill, settlements);
      // A supplier's own rounding may part its lines from its net, by one unit or a cent a line.
      const slack = Math.max(10 ** (await context.store.get('currencies', currency_id)).decimals, lines(id).length);
      const linesMinor = lines(id).length > 0 ? sumOf(lines(id), 'net_minor') : net_minor;
      return [
        ...columnsAgainst(bill, {
          ...standingOf(bill, settlements),
          net_minor: sumOf(vat(id), 'base_minor'),
          vat_minor: sumOf(vat(id), 'vat_minor'),
          total_minor: net_minor + vat_minor,
          booked_on: status === 'approved' ? latest(date, booked_on ?? date) : null,
        }),
        ...(Math.abs(linesMinor - net_minor) > slack ? against('net_minor', net_minor, linesMinor) : []),
        ...(due_minor * bill.payable_minor < 0 ? against('due_minor', due_minor, 0) : []),
        ...partsAgainst(
          'payments',
          payments(id),
          status === 'approved' ? payments(id).map(() => ({ vat_minor: 0, currency_id })) : [],
        ),
      ];
    };
  });
}

/** What a run waits for is what its items lack, and each of its payments is one item's amount. */
async function checkRuns(context: Context, findings: Findings): Promise<void> {
  await findings.compare('payment_runs', () => async (run) => {
    const items = await itemsOfRun(context, run.id);
    const payments = await context.store.parts('payments', 'run_id', run.id);
    const expected = payments.map(({ id }) => ({
      account_id: run.account_id,
      amount_minor: items.find(({ payment }) => payment?.id === id)?.amount_minor ?? 0,
    }));
    const due_minor = run.cancelled_on
      ? 0
      : sumOf(
          items.filter(({ payment }) => !payment),
          'amount_minor',
        );
    return [
      ...columnsAgainst(run, { due_minor, total_minor: sumOf(items, 'amount_minor') }),
      ...partsAgainst('payments', payments, expected),
    ];
  });
}

export async function checkPurchases(context: Context, findings: Findings): Promise<void> {
  for (const step of [checkBills, checkRuns]) await step(context, findings);
}
