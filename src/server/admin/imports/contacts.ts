import { type ContactKind, endpoints } from '../../../api/areas/reference/contacts.ts';
import { parse } from '../../../api/core/validate.ts';
import { compact } from '../../../domain/identifiers.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { contactColumns } from '../../../formats/table/record-columns.ts';
import { contactRecords } from '../../reference/contacts/handlers.ts';
import type { Job } from './job.ts';
import { Known } from './known.ts';
import { enabledFlag } from './status-words.ts';

const USERNAME_CHARACTERS = 40;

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

/** `Société Générale` is `societe-generale`, and then `societe-generale-2`. */
function usernameMaker(taken: ReadonlySet<string>): (company: string) => string {
  const counts = new Map<string, number>();
  const made = new Set<string>();
  return (company) => {
    const words = (fold(company).match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
    // Digits alone would be read as an id.
    const stem = [...(/\p{L}/u.test(words) ? words : `contact-${words}`)].slice(0, USERNAME_CHARACTERS).join('');
    for (let count = (counts.get(stem) ?? 0) + 1; ; count += 1) {
      const username = count === 1 ? stem : `${stem}-${count}`;
      if (taken.has(username) || made.has(username)) continue;
      counts.set(stem, count);
      made.add(username);
      return username;
    }
  };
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
