import { type Contact, type ContactRole, contactKinds } from '../../../api/areas/reference/contacts.ts';
import type { Parsed } from '../../../api/index.ts';
import { usernameMaker } from '../../../domain/contacts.ts';
import { pick } from '../../../domain/pick.ts';
import { invalidField } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, caseless, listOptions, listPage, whereGiven } from '../../core/listing.ts';
import { optionOf } from '../../core/record-options.ts';
import { checkUnique, type RecordHandlers, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { warnOfLockedMonths } from '../account-codes.ts';
import { contactsOfKind } from '../choices.ts';
import { numberFor } from '../settings/numbering.ts';
import { contactColumns, plain } from './columns.ts';
import { presentCustomerTerms, warnOfOtherSiren } from './customer-terms.ts';
import { checkRequired } from './required.ts';

type Stored = Row<'contacts'>;
type Fields = Partial<Parsed<'contacts.create'>>;

const roleNames = { customer: 'ROLE_CUSTOMER', supplier: 'ROLE_SUPPLIER', vendor: 'ROLE_VENDOR' } as const;

async function present(context: Context, row: Stored): Promise<Contact> {
  return {
    ...stampsOf(row),
    ...pick(row, ['uid', 'number', ...plain, 'attachment']),
    roleName: roleNames[row.kind],
    company: row.name,
    postalCode: row.postal_code,
    vatNumber: row.vat_number,
    currency: await optionOf(context, 'currencies', row.currency_id),
    status: row.enabled,
    iban: row.iban,
    bic: row.bic,
    vatOnDebits: row.vat_on_debits === 1,
    ...(await presentCustomerTerms(context, row)),
  };
}

export async function usernameFrom({ store }: Context, kind: Stored['kind'], name: string): Promise<string> {
  const others = await store.from('contacts').select('username').where('kind', '=', kind).execute();
  return usernameMaker(new Set(others.map(({ username }) => username)))(name);
}

async function columns(context: Context, fields: Fields, row: Stored | undefined): Promise<Changes<'contacts'>> {
  const kind = row?.kind ?? contactKinds[fields.roleName ?? 'ROLE_CUSTOMER'];
  checkRequired(context, kind, fields, row);
  const username = fields.username || row?.username || (await usernameFrom(context, kind, fields.company ?? ''));
  if (row && username !== row.username) throw invalidField('username', validationText.readOnly);
  await checkUnique(context.store.from('contacts').where('kind', '=', kind), ['username', 'username'], username, row);
  const described = await contactColumns(context, kind, fields, row);
  const number = await numberFor(context, kind, fields.number, row?.number);
  if (row && number && number !== row.number) warnOfLockedMonths(context);
  return { ...described, username, number };
}

/** `roleName` narrows what a name or an id can mean. */
export function contactRecords(roleName: ContactRole | undefined): RecordHandlers<Parsed<'contacts.create'>, Contact> {
  return recordHandlers({
    table: 'contacts',
    lookup: roleName ? contactsOfKind(contactKinds[roleName]) : {},
    columns,
    present,
    saved: warnOfOtherSiren,
  });
}

export const handlers: Handlers<'contacts'> = {
  get: (context, input) => contactRecords(input.roleName).get(context, input),
  create: (context, input) => contactRecords(input.roleName).create(context, input),
  update: (context, input) => contactRecords(input.roleName).update(context, input),
  delete: (context, input) => contactRecords(input.roleName).delete(context, input),
  list: (context, input) =>
    listPage(context, input, {
      table: 'contacts',
      query: whereGiven(context.store.from('contacts'), {
        kind: input.roleName && contactKinds[input.roleName],
        enabled: bit(input.status),
      }),
      sorts: {
        id: 'id',
        uid: 'uid',
        number: 'number',
        company: 'search',
        phone: 'phone',
        status: 'enabled',
        created: 'created',
        updated: 'updated',
        username: caseless('username'),
        firstname: caseless('firstname'),
        lastname: caseless('lastname'),
        email: caseless('email'),
        website: caseless('website'),
        address: caseless('address'),
        reference: caseless('reference'),
        currency: byLabel('contacts.currency_id', 'currencies'),
      },
      present,
    }),
  options: async (context, { query, roleName, providers }) => {
    const enabled = whereGiven(context.store.from('contacts'), {
      kind: roleName && contactKinds[roleName],
      enabled: 1,
    });
    const asked = providers ? enabled.where('kind', '!=', 'customer') : enabled;
    const allowed = (await context.may('contacts.list')) ? asked : asked.where('kind', '=', 'customer');
    return listOptions('contacts', allowed.orderBy('search'), query);
  },
};
