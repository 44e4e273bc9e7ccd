import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Output, Parsed } from '../../../api/index.ts';
import { limits } from '../../../domain/limits.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { firstMatches, wordsOf } from '../../core/listing.ts';
import { searchFor } from '../../core/lookup.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import type { Query } from '../../core/store.ts';

/** Those that a person can put a claim on: any, for whoever sees the claims of others. */
export async function openAgreements(context: Context): Promise<Query<'agreements'>> {
  const { store, user } = context;
  const all = store.from('agreements').where('declined_on', 'is', null);
  if (await context.may('claimsOfOthers')) return all;
  const bookable = store
    .from('services')
    .select('agreement_id')
    .where((eb) => eb('consultant_id', 'is', null).or('consultant_id', '=', user.id));
  const worked = store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .select('agreement_id')
    .where('consultant_id', '=', user.id);
  return all.where((eb) => eb('id', 'in', bookable).or('id', 'in', worked));
}

/** The Active ones first. What is typed also finds an agreement by its customer. */
export async function agreementOptions(
  context: Context,
  { query }: Parsed<'claims.agreementOptions'>,
): Promise<Output<'claims.agreementOptions'>> {
  const customers = context.store.from('contacts').select('id');
  const words = wordsOf(query).map(
    (word) =>
      sql<SqlBool>`(${searchFor('agreements', word)} or customer_id in ${customers.where(searchFor('contacts', word))})`,
  );
  const open = (await openAgreements(context))
    .orderBy((eb) => eb('status', '=', AgreementStatus.active), 'desc')
    .orderBy('id', 'desc');
  return Promise.all(
    (await firstMatches('agreements', open, words, limits.options)).map(async (row) => ({
      ...toOption('agreements', row),
      customer: await optionOf(context, 'contacts', row.customer_id),
    })),
  );
}
