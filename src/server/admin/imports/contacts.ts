import { endpoints } from '../../../api/areas/reference/contacts.ts';
import { parse } from '../../../api/core/validate.ts';
import { type ContactKind, usernameMaker } from '../../../domain/contacts.ts';
import { compact } from '../../../domain/identifiers.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { ContactColumns } from '../../../formats/table/record-columns/contacts.ts';
import { contactRecords } from '../../reference/contacts/handlers.ts';
import type { Job } from './job.ts';
import { Known } from './known.ts';
import { enabledFlag, grouping, languageCode } from './status-words.ts';

const roleNames = { customer: 'ROLE_CUSTOMER', supplier: 'ROLE_SUPPLIER', vendor: 'ROLE_VENDOR' } as const;

interface Marks {
  readonly company: string;
  readonly registration?: string | undefined;
  readonly email?: string | undefined;
  readonly username?: string | undefined;
}

/** A contact is recognised by two of its marks, so that it still is once one of them has been corrected. */
function pairsOf({ company, registration, email, username }: Marks): string[] {
  const name = `name ${fold(company)}`;
  const number = registration && `number ${compact(registration)}`;
  const address = email && `at ${fold(email)}`;
  const pairs =
    username === undefined
      ? [
          [name, number],
          [name, address],
          [number, address],
        ]
      : [
          [username, name],
          [username, number],
        ];
  return pairs.filter((pair) => pair.every(Boolean)).map((pair) => pair.join('\n'));
}

/** Which of the two other marks it has, as the bits of a number. */
function otherMarksOf({ registration, email }: Marks): number {
  return (registration ? 1 : 0) + (email ? 2 : 0);
}

function byNameWith(otherMarks: number, { company }: Marks): string {
  return `${otherMarks} ${fold(company)}`;
}

function identitiesOfStored(contact: Marks): string[] {
  return [
    ...pairsOf(contact),
    ...pairsOf({ ...contact, username: undefined }),
    byNameWith(otherMarksOf(contact), contact),
  ];
}

/** The name is enough where a row and a contact have no other mark to compare. */
function identitiesOfRow(row: Marks): string[] {
  const incomparable =
    row.username === undefined ? [0, 1, 2, 3].filter((marks) => (marks & otherMarksOf(row)) === 0) : [];
  return [...pairsOf(row), ...incomparable.map((marks) => byNameWith(marks, row))];
}

export async function importContacts(job: Job<ContactColumns>, kind: ContactKind): Promise<void> {
  const { context, names, rows } = job;
  const roleName = roleNames[kind];
  const stored = await context.store
    .from('contacts')
    .select(['id', 'username', 'name as company', 'registration', 'email'])
    .where('kind', '=', kind)
    .orderBy('id', 'desc')
    .execute();
  const known = new Known();
  for (const contact of stored) for (const identity of identitiesOfStored(contact)) known.add(contact.id, identity);
  const usernameFor = usernameMaker(
    new Set([...stored, ...rows.map(({ values }) => values)].flatMap(({ username }) => username ?? [])),
  );
  const records = contactRecords(roleName);
  const seen = new Set<string>();

  await job.eachRecord(async (values) => {
    const spelled = Object.values(values).join('\n');
    if (seen.has(spelled) || identitiesOfRow(values).some((identity) => known.claim(identity))) {
      seen.add(spelled);
      return 'known';
    }
    const username = values.username ?? usernameFor(values.company);
    const fields = parse(endpoints.create.input, {
      ...values,
      roleName,
      username,
      status: enabledFlag(values.status),
      language: languageCode(values.language),
      groupBy: grouping(values.groupBy),
    });
    await records.create(context, {
      ...fields,
      tax: await names.tax(values.tax),
      currency: await names.id('currencies', 'currency', values.currency),
    });
    seen.add(spelled);
    return 'new';
  });
}
