import { hash } from 'node:crypto';
import * as z from 'zod/mini';
import { endpoints } from '../../../api/areas/reference/contacts.ts';
import { parse } from '../../../api/core/validate.ts';
import { type ContactKind, usernameMaker } from '../../../domain/contacts.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { ContactColumns } from '../../../formats/table/record-columns/contacts.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { taken } from '../../core/records.ts';
import { contactColumns } from '../../reference/contacts/columns.ts';
import { warnOfOtherSiren } from '../../reference/contacts/customer-terms.ts';
import { moveSeriesPast, numberGiver } from '../../reference/settings/imported-numbers.ts';
import type { NewRow, Row } from '../../tables.ts';
import { enabledFlag, grouping, languageCode, termsCode } from './cell-words.ts';
import { identitiesOfRow, identitiesOfStored, legalNumberOf } from './contact-marks.ts';
import type { Job } from './job.ts';
import { Known } from './known.ts';

type Values = Job<ContactColumns>['rows'][number]['values'];

/** A person with no company goes by their own name. In a file with no first names, `Nom` is the company's. */
function named({ headers }: Job<ContactColumns>, values: Values): Values & { company: string } {
  const { firstname, lastname, company = [firstname, lastname].filter(Boolean).join(' ') } = values;
  if (company === '') throw invalidField(headers.company ? 'company' : 'lastname', validationText.required);
  if (company === values.company) return values as Values & { company: string };
  return { ...values, company, ...(!headers.company && !headers.firstname && { lastname: '' }) };
}

/** Answers a value that no other contact has, and keeps it from the next ones. */
function claimIn(held: Set<string>, field: string, value: string): string {
  if (held.has(value)) throw taken(field, value);
  held.add(value);
  return value;
}

/** The form's fields, but only those that the file has: checking the others for every row takes time. */
function fieldsAmong(keys: readonly string[]): typeof endpoints.create.input {
  const wanted = Object.entries(endpoints.create.input.shape).filter(([key]) =>
    [...keys, 'company', 'status'].includes(key),
  );
  return z.object(Object.fromEntries(wanted)) as unknown as typeof endpoints.create.input;
}

export async function importContacts(job: Job<ContactColumns>, kind: ContactKind): Promise<void> {
  const { context, names, rows } = job;
  const stored = await context.store
    .from('contacts')
    .select(['id', 'username', 'number', 'name as company', 'registration', 'email'])
    .where('kind', '=', kind)
    .orderBy('id', 'desc')
    .execute();
  const known = new Known();
  for (const contact of stored) for (const identity of identitiesOfStored(contact)) known.add(contact.id, identity);
  const given = (key: 'username' | 'number'): string[] => rows.flatMap(({ values }) => values[key] ?? []);
  const [usernames, numbers] = [
    new Set(stored.map(({ username }) => username)),
    new Set(stored.map(({ number }) => number)),
  ];
  const usernameFor = usernameMaker(new Set([...usernames, ...given('username')]));
  await moveSeriesPast(context, kind, given('number'));
  const series = await numberGiver(context, kind, new Set([...numbers, ...given('number')]));
  const holders = new Map(stored.map((contact) => [legalNumberOf(contact), contact.company]));
  const seen = new Set<string>();
  const typedFields = fieldsAmong(Object.keys(job.headers));

  async function prepare(row: Values): Promise<NewRow<'contacts'> | 'known'> {
    const values = named(job, row);
    const spelled = hash('sha256', Object.values(values).join('\n'), 'binary');
    const isKnown =
      seen.has(spelled) || (stored.length > 0 && identitiesOfRow(values).some((identity) => known.claim(identity)));
    const legalNumber = legalNumberOf(values);
    const twin = !isKnown && legalNumber && !values.username && !values.number && holders.get(legalNumber);
    if (twin)
      context.notify(
        'same-registration',
        importRuleText.sameRegistration({ number: legalNumber, name: oneLine(twin) }),
      );
    if (isKnown || twin) {
      seen.add(spelled);
      return 'known';
    }
    const fields = parse(
      typedFields,
      Object.assign({}, values, {
        status: enabledFlag(values.status) ?? true,
        terms: termsCode(values.terms),
        language: languageCode(values.language),
        groupBy: grouping(values.groupBy),
        vatOnDebits: enabledFlag(values.vatOnDebits),
        needsSignature: enabledFlag(values.needsSignature),
      }),
    );
    fields.tax = await names.tax(values.tax);
    fields.currency = await names.currency(values.currency);
    const columns = await contactColumns(context, kind, fields, undefined);
    columns.username = fields.username ? claimIn(usernames, 'username', fields.username) : usernameFor(values.company);
    columns.number = fields.number ? claimIn(numbers, 'number', fields.number) : series.next();
    if (fields.eAddress) await warnOfOtherSiren(context, columns as Row<'contacts'>, undefined);
    if (legalNumber) holders.set(legalNumber, values.company);
    seen.add(spelled);
    return columns as NewRow<'contacts'>;
  }

  await job.eachInBatches(prepare, (batch) => context.store.insertAll('contacts', batch));
  await series.finish();
}
