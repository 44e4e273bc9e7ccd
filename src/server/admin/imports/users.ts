import { endpoints } from '../../../api/areas/admin/users.ts';
import { parse } from '../../../api/core/validate.ts';
import { limits } from '../../../domain/limits.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField, tooLarge } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import type { userColumns } from '../../../formats/table/record-columns/users.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { fileLimitText } from '../../../i18n/files/limits.ts';
import { roleChoices, roleKey } from '../../people/roles/names.ts';
import { addUser } from '../users/save.ts';
import { languageCode } from './cell-words.ts';
import type { Job } from './job.ts';

type Values = Job<typeof userColumns>['rows'][number]['values'];

/** The last name is the part in capitals, as in `MOREL Nadia`, or else all but the first word. */
function namesOf({ firstname, lastname, fullname }: Values): Pick<Values, 'firstname' | 'lastname'> {
  if (fullname === undefined || (firstname && lastname)) return { firstname, lastname };
  const words = fullname.split(/\s+/);
  const capitals = words.filter((word) => word.length > 1 && word === word.toUpperCase());
  const last = capitals.length > 0 && capitals.length < words.length ? capitals : words.slice(1);
  return { firstname: words.filter((word) => !last.includes(word)).join(' '), lastname: last.join(' ') };
}

/** What comes before the `@`, numbered if someone has it. */
function freeUsername(email: string, taken: ReadonlySet<string>): string {
  const start = fold(email.split('@')[0] ?? '');
  let username = start;
  for (let number = 2; taken.has(username); number += 1) username = `${start}${number}`;
  return username;
}

/** Nobody is told: their invitations are held until someone asks for them. */
export async function importUsers(job: Job<typeof userColumns>): Promise<void> {
  const { context, names, rows } = job;
  if (rows.length > limits.importedUsers) throw tooLarge(fileLimitText.rows({ max: limits.importedUsers }));
  const stored = await context.store.from('users').select(['email_key', 'username_key']).execute();
  const known = new Set(stored.map(({ email_key }) => email_key));
  const taken = new Set([
    ...stored.map(({ username_key }) => username_key),
    ...rows.map(({ values }) => fold(values.username ?? '')),
  ]);
  const added = new Map<string, string>();
  let held = 0;
  await job.eachRecord(async (values) => {
    const { email } = values;
    const spelled = fold(Object.values(values).join());
    if (known.has(fold(email)) || added.get(fold(email)) === spelled) return 'known';
    if (added.has(fold(email))) throw invalidField('email', importRuleText.emailTwice);
    const fields = parse(endpoints.create.input, {
      ...namesOf(values),
      email,
      starts: values.starts,
      ends: values.ends,
      supplier: values.supplier,
      iban: values.iban,
      bic: values.bic,
      username: values.username ?? freeUsername(email, taken),
      role: await names.id('roles', 'role', await roleKey(context, values.role ?? 'ROLE_CONSULTANT'), roleChoices),
      language: await names.id('languages', 'language', languageCode(values.language)),
      status: values.status === 'inactive' ? UserStatus.inactive : UserStatus.pending,
    });
    const user = await addUser(context, fields);
    added.set(fold(email), spelled);
    taken.add(user.username_key);
    if (user.status === UserStatus.pending) {
      await context.store.update('users', user, { invitation_held: 1 });
      held += 1;
    }
    return 'new';
  });
  if (held > 0) context.notify('invitations-held', importRuleText.invitationsHeld({ count: held }));
}
