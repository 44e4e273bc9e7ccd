import { type Day, dayIn } from '../../../domain/calendar.ts';
import { fold } from '../../../domain/plain-text.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { sampleText } from '../../../i18n/admin/sample.ts';
import { accountant, type Contact, contacts, type Employee, firm, staff } from './cast.ts';
import type { Stage } from './stage.ts';

export async function hire(stage: Stage, day: Day, people: readonly Employee[]): Promise<void> {
  const { store, user } = await stage.contextOn(day);
  for (const [username, firstname, lastname, roleName] of people) {
    const role = await store.from('roles').select('id').where('name', '=', roleName).executeTakeFirstOrThrow();
    const email = `${username}@${firm.domain}`;
    const keys = { username_key: fold(username), email_key: fold(email) };
    await store.insert('users', {
      username,
      email,
      ...keys,
      firstname,
      lastname,
      role_id: role.id,
      language_id: user.language_id,
      status: UserStatus.active,
    });
  }
}

export function hireAccountant(stage: Stage): Promise<void> {
  return hire(stage, stage.today, [accountant]);
}

export async function addContact(stage: Stage, day: Day, contact: Contact, index: number): Promise<void> {
  const [kind, username, company, person, postalCode, city, country, registration, vatNumber] = contact;
  const [firstname = '', lastname = ''] = person.split(' ');
  await stage.call(day, 'contacts.create', {
    username,
    company,
    firstname,
    lastname,
    postalCode,
    city,
    country,
    registration,
    vatNumber,
    roleName: `ROLE_${kind}`,
    email: `compta@${username}.example`,
    address: country === 'US' ? '100 Sample Street' : `${index * 7 + 3} rue des Exemples`,
    phone: `+33 3 53 01 10 ${10 + index}`,
    website: `https://${username}.example`,
    currency: country === 'US' ? 'USD' : 'EUR',
  });
}

/** The firm before its first invoice: its people, its bank and its contacts. */
export async function openFirm(stage: Stage): Promise<void> {
  const { t } = stage;
  const day = dayIn(stage.monthAt(-12), 1);
  const { symbolPosition, decimalMark, thousandSeparator } = await stage.call(day, 'currencies.get', { id: 'EUR' });
  const format = {
    symbolPosition,
    decimalMark: decimalMark as '.' | ',',
    thousandSeparator: thousandSeparator as ',' | ' ',
  };
  await hire(stage, day, staff);
  await stage.call(day, 'currencies.create', {
    name: t(sampleText.dollar),
    code: 'USD',
    rate: '1.08',
    precision: 2,
    symbol: '$',
    ...format,
  });
  await stage.call(day, 'accounts.update', {
    id: 1,
    balance: 42_000,
    bankName: 'Banque Exemple',
    bankPhone: '+33 3 53 01 00 01',
    bankAddress: '1 place Fictive, 59000 Lille',
  });
  await stage.call(day, 'categories.create', {
    reference: 'FIXED',
    name: t(sampleText.fixedPrice),
    type: 'credit',
    color: '#0969da',
  });
  await stage.call(day, 'categories.create', {
    reference: 'SUBCONTRACT',
    name: t(sampleText.subcontracting),
    type: 'debit',
    color: '#bc4c00',
    accountCode: '604000',
  });

  for (const [index, contact] of contacts.entries()) await addContact(stage, day, contact, index);
}
