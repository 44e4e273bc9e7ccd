import { sql } from 'kysely';
import type { Output, Parsed } from '../../../api/index.ts';
import { periodOf } from '../../../domain/calendar.ts';
import { refused } from '../../../domain/problem.ts';
import type { ClaimStatus } from '../../../domain/purchases/claims.ts';
import { claimRuleText } from '../../../i18n/purchases/claims.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, whereGiven } from '../../core/listing.ts';
import { filterId } from '../../core/lookup.ts';
import { checkVersion } from '../../core/records.ts';
import { byLabel, caseless } from '../../core/sorting.ts';
import { findVisible, visible } from '../../people/permissions/own-records.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { agreementOptions } from './agreements.ts';
import { presentClaim, presentClaimRow } from './present.ts';
import { saveClaim } from './save.ts';
import { approveClaim, payClaim, refusePaid, returnClaim, submitClaim } from './status.ts';

type Claim = Row<'claims'>;

const shownStatus = sql<ClaimStatus>`case when paid_on is null then claims.status else 'paid' end`;

async function list(context: Context, input: Parsed<'claims.list'>): Promise<Output<'claims.list'>> {
  const home = await defaultCurrency(context);
  let query = whereGiven(await visible(context, 'claims'), {
    consultant_id: await filterId(context, 'users', input.consultant, 'consultant'),
    agreement_id: await filterId(context, 'agreements', input.agreement, 'agreement'),
  });
  if (input.status === 'paid') query = query.where('paid_on', 'is not', null);
  else if (input.status) query = query.where('status', '=', input.status).where('paid_on', 'is', null);
  if (input.month)
    query = query.where('date', '>=', periodOf(input.month).start).where('date', '<=', periodOf(input.month).end);
  return listPage(context, input, {
    table: 'claims',
    query,
    sorts: {
      id: 'id',
      date: 'date',
      consultant: byLabel('claims.consultant_id', 'users'),
      description: caseless('description'),
      amount: 'amount_minor',
      agreement: byLabel('claims.agreement_id', 'agreements'),
      status: shownStatus,
      created: 'created',
      updated: 'updated',
    },
    order: ['date', 'desc'],
    searches: { consultant_id: 'users', agreement_id: 'agreements' },
    ranges: { date: 'date', amount: { minor: 'amount_minor', currency: sql.lit(home.id) } },
    present: (_, row) => presentClaimRow(context, row, home),
  });
}

/** A call on one claim, which answers it as it then is. */
function on<In extends { id: string }>(
  change: (context: Context, row: Claim, input: In) => Promise<Claim>,
): (context: Context, input: In) => Promise<Output<'claims.get'>> {
  return async (context, input) =>
    presentClaim(context, await change(context, await findVisible(context, 'claims', input.id), input));
}

export const handlers: Handlers<'claims'> = {
  list,
  get: on(async (_, row) => row),
  create: async (context, input) => presentClaim(context, await saveClaim(context, input)),
  update: on((context, row, input: Parsed<'claims.update'>) => {
    checkVersion(row, input.version);
    return saveClaim(context, input, row);
  }),
  delete: async (context, { id }) => {
    const row = await findVisible(context, 'claims', id);
    refusePaid(row);
    if (row.status === 'approved') throw refused('claim-approved', claimRuleText.locked);
    await context.store.remove('claims', row);
    return {};
  },
  agreementOptions,
  submit: on(submitClaim),
  approve: on(approveClaim),
  return: on((context, row, { reason = '' }: Parsed<'claims.return'>) => returnClaim(context, row, reason)),
  pay: on(async (context, row, { id, ...fields }: Parsed<'claims.pay'>) => {
    await payClaim(context, row, fields);
    return context.store.get('claims', row.id);
  }),
};
