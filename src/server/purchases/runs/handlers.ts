import { sql } from 'kysely';
import type { PaymentRun, RunRow } from '../../../api/areas/purchases/runs.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf, toMajor } from '../../../domain/money.ts';
import { pick } from '../../../domain/pick.ts';
import { refused } from '../../../domain/problem.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import { accountCurrency, currencyIdOfAccount } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import { commitUnless } from '../../core/staging.ts';
import { downloadOf, storedFile } from '../../files/attachments.ts';
import type { Row } from '../../tables.ts';
import { itemsOfRun } from './items.ts';
import { cancelRun, confirmRun } from './settle.ts';

type Run = Row<'payment_runs'>;

const shownStatus = sql<
  RunRow['status']
>`case when cancelled_on is not null then 'cancelled' when due_minor > 0 then 'open' else 'paid' end`;

async function presentRow(context: Context, run: Run): Promise<RunRow> {
  const currency = await accountCurrency(context, run.account_id);
  return {
    ...stampsOf(run),
    ...pick(run, ['reference', 'date']),
    account: await optionOf(context, 'accounts', run.account_id),
    currency: toOption('currencies', currency),
    total: toMajor(run.total_minor, currency.decimals),
    pending: toMajor(run.due_minor, currency.decimals),
    status: run.cancelled_on ? 'cancelled' : run.due_minor > 0 ? 'open' : 'paid',
  };
}

async function present(context: Context, id: number): Promise<PaymentRun> {
  const run = await context.store.get('payment_runs', id);
  const { decimals } = await accountCurrency(context, run.account_id);
  const transfers = [...groupBy(await itemsOfRun(context, id), ({ transfer }) => transfer).values()].map((items) => ({
    ...pick(items[0], ['transfer', 'name', 'iban']),
    label: items.map(({ label }) => label).join(', '),
    amount: toMajor(sumOf(items, 'amount_minor'), decimals),
    bills: items.flatMap(({ bill_id }) => bill_id ?? []),
    claims: items.flatMap(({ claim_id }) => claim_id ?? []),
    booked: items.every(({ payment }) => payment),
  }));
  return { ...(await presentRow(context, run)), transfers };
}

export const handlers: Handlers<'paymentRuns'> = {
  list: (context, input) => {
    const all = context.store.from('payment_runs');
    const currency = currencyIdOfAccount('payment_runs.account_id');
    return listPage(context, input, {
      table: 'payment_runs',
      query: input.status ? all.where(shownStatus, '=', input.status) : all,
      sorts: { id: 'id', reference: 'id', date: 'date', total: 'total_minor', created: 'created', updated: 'updated' },
      ranges: { date: 'date', amount: { minor: 'total_minor', currency } },
      present: presentRow,
    });
  },
  get: async (context, { id }) => present(context, (await find(context, 'payment_runs', id)).id),
  create: {
    staged: async (steps, input) => {
      const { createRun } = await import('./create.ts');
      return commitUnless(input.dryRun, steps, async (context) =>
        present(context, (await createRun(context, input)).id),
      );
    },
  },
  export: async (context, { id }) => {
    const run = await find(context, 'payment_runs', id);
    if (run.cancelled_on) throw refused('run-cancelled', runRuleText.isCancelled);
    return downloadOf(context, await storedFile(context, run.attachment ?? ''));
  },
  confirm: async (context, { id, date }) => {
    const run = await find(context, 'payment_runs', id);
    await confirmRun(context, run, date ?? run.date);
    return present(context, run.id);
  },
  cancel: async (context, { id }) => {
    const run = await find(context, 'payment_runs', id);
    await cancelRun(context, run);
    return present(context, run.id);
  },
};
