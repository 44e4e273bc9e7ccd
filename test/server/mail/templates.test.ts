import { expect, test } from 'vitest';
import { mailKinds } from '../../../src/domain/mail/mail-kinds.ts';
import { openFirm } from '../../support/firm.ts';

const subjects = ({ translations }) => translations.map(({ subject }) => subject);

test('a new company has each template in both languages, valid and with an example for every token', async () => {
  const { call } = await openFirm();
  const { rows } = await call('emailTemplates.list');
  expect(rows.map(({ name }) => name)).toEqual(mailKinds);
  for (const template of rows) {
    expect((await call('emailTemplates.update', template)).translations).toEqual(template.translations);
    expect(new Set(subjects(template)).size).toBe(2);
    const { text } = await call('emailTemplates.preview', { template: template.id, content: template.tokens });
    expect(text).not.toMatch(/[{}]/);
  }
});

test('one language changes alone, and an added language reads the English', async () => {
  const { call } = await openFirm();
  await call('languages.create', { name: 'Deutsch', code: 'de' });
  await call('emailTemplates.update', { id: 'invoice', subject: 'Bill {number}' });
  const changed = await call('emailTemplates.update', { id: 'invoice', language: 'fr', subject: 'Note {number}' });
  expect(subjects(changed)).toEqual(['Bill {number}', 'Note {number}', 'Bill {number}']);
  expect(changed.translations[1].content).toContain('Veuillez trouver');
  expect(await call('emailTemplates.preview', { template: 'invoice', language: 'fr' })).toMatchObject({
    subject: 'Note 00042',
  });
});

test.each([
  [{ id: 'invoice', content: 'Hello {firstname}' }, 'content', '{firstname} is not a token'],
  [{ id: 'invoice', content: 'Hello { name }' }, 'content', '{ name } is not a token'],
  [{ id: 'invoice', content: '{command}' }, 'content', '{command} is not a token'],
  [
    { id: 'timesheet', translations: [{ idlanguage: 1, subject: '{total}', content: 'x' }] },
    'translations.0.subject',
    '{total}',
  ],
  [{ id: 'activation', content: 'Welcome' }, 'content', 'needs {command} or {link}'],
  [{ id: 'activation', subject: '{link}' }, 'subject', 'cannot hold'],
  [{ id: 'invoice', name: 'bill' }, 'name', 'cannot be changed'],
])('%j is refused, and nothing is saved', async (changes, field, reason) => {
  const { call, refusal } = await openFirm();
  const before = await call('emailTemplates.get', { id: changes.id });
  expect((await refusal('emailTemplates.update', changes)).errors[field]).toContain(reason);
  expect(await call('emailTemplates.get', { id: changes.id })).toEqual(before);
});

test('deleting a built-in template brings its original wording back', async () => {
  const { call, refusal } = await openFirm();
  await call('emailTemplates.update', { id: 'invoice', subject: 'Bill' });
  expect(await refusal('emailTemplates.create', { name: 'invoice' })).toMatchObject({ status: 409 });
  await call('emailTemplates.delete', { id: 'invoice' });
  expect((await call('emailTemplates.preview', { template: 'invoice' })).subject).toBe(
    'Invoice 00042 from Atelier Nord',
  );
  expect(subjects(await call('emailTemplates.create', { name: 'invoice' }))[0]).toBe('Invoice {number} from {company}');
});
