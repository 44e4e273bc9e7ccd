import { latest } from '../../../domain/calendar.ts';
import { mileageOf } from '../../../domain/purchases/claims.ts';
import type { Context } from '../../core/context.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import { columnsAgainst, partsAgainst } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

/** A claim is booked exactly while it is approved, and is paid by one payment of its amount. */
export async function checkClaims(context: Context, findings: Findings): Promise<void> {
  const home = await defaultCurrency(context);
  await findings.compare('claims', async (claims) => {
    const paymentsOf = await readParts(context, 'payments', 'claim_id', claims);
    return (claim) => {
      const { km, km_rate, amount_minor, status, date, booked_on } = claim;
      const payments = paymentsOf(claim.id);
      const paid = { amount_minor, vat_minor: 0, currency_id: home.id };
      return [
        ...columnsAgainst(claim, {
          amount_minor: km && km_rate ? mileageOf(km, km_rate, home.decimals) : undefined,
          booked_on: status === 'approved' ? latest(date, booked_on ?? date) : null,
          paid_on: payments[0]?.date ?? null,
        }),
        ...partsAgainst('payments', payments, status === 'approved' ? payments.map(() => paid) : []),
      ];
    };
  });
}
