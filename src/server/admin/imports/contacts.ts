import { type ContactKind, endpoints } from '../../../api/areas/reference/contacts.ts';
import { parse } from '../../../api/core/validate.ts';
import { compact } from '../../../domain/identifiers.ts';
import { fold } from '../../../domain/plain-text.ts';
import { usernameMaker } from '../../../domain/usernames.ts';
import type { contactColumns } from '../../../formats/table/record-columns.ts';
import { contactRecords } from '../../reference/contacts/handlers.ts';
import type { Job } from './job.ts';
import { Known } from './known.ts';
import { enabledFlag } from './status-words.ts';

const roleNames = { customer: 'ROLE_CUSTOMER', supplier: 'ROLE_SUPPLIER', vendor: 'ROLE_VENDOR' } as const;

interface Identity {
  readonly company: string;
  readonly registration: string;
  readonly email: string;
  readonly username?: string | undefined;
}

/** A contact is recognised by two of its marks, so that it still is once one of them has been corrected. */
function identitiesOf({ company, registration, email, username }: Identity): string[] {
  const [name, number, address] = [`name ${fold(company)}`, `number ${compact(registration)}`, `at ${fold(email)}`];
  if (username !== undefined) return [`${username}\n${name}`, `${username}\n${number}`];
  return [`${name}\n${number}`, `${name}\n${address}`, `${number}\n${address}`];
}

export async function importContacts(job: Job<typeof contactColumns>, kind: ContactKind): Promise<void> {
  const { context, names, rows } = job;
  const roleName = roleNames[kind];
  const stored = await context.store
    .from('contacts')
    .select(['id', 'username', 'name as company', 'registration', 'email'])
    .where('kind', '=', kind)
    .orderBy('id', 'desc')
    .execute();
  const known = new Known();
  for (const { id, username, ...marks } of stored)
    for (const identity of [...identitiesOf(marks), ...identitiesOf({ ...marks, username })]) known.add(id, identity);
  const usernameFor = usernameMaker(
    new Set([...stored, ...rows.map(({ values }) => values)].flatMap(({ username }) => username ?? [])),
  );
  const records = contactRecords(roleName);
  const seen = new Set<string>();

  await job.eachRecord(async (values) => {
    const spelled = Object.values(values).join('\n');
    if (seen.has(spelled) || identitiesOf(values).some((identity) => known.claim(identity))) {
      seen.add(spelled);
      return 'known';
    }
    const username = values.username ?? usernameFor(values.company);
    const fields = parse(endpoints.create.input, { ...values, roleName, username, status: enabledFlag(values.status) });
    await records.create(context, { ...fields, currency: await names.id('currencies', 'currency', values.currency) });
    seen.add(spelled);
    return 'new';
  });
}
