import type { Day } from '../../../domain/calendar.ts';
import { dueDateOf, termsInForce } from '../../../domain/sales/due-terms.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { Context } from '../../core/context.ts';
import type { Lookup } from '../../core/lookup.ts';
import { choose, find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

type Contact = Row<'contacts'>;

/** The legal default of article L441-10 of the Code de commerce. */
const USUAL_DAYS = 30;

const providers: Lookup<'contacts'> = { among: (all) => all.where('kind', '!=', 'customer'), noun: nounText.supplier };

/** A bill's supplier is a supplier or a vendor. */
export function chooseProvider(context: Context, key: string | undefined, current?: number): Promise<Contact> {
  return choose(context, 'contacts', key, { ...providers, field: 'supplier', current });
}

export async function providerFilter(context: Context, key: string | undefined): Promise<number | undefined> {
  return key === undefined ? undefined : (await find(context, 'contacts', key, { ...providers, field: 'supplier' })).id;
}

export function dueDateFor({ terms }: Contact, date: Day): Day {
  return dueDateOf(date, termsInForce('', terms, USUAL_DAYS));
}
