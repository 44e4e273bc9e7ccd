import { expect, test } from 'vitest';
import { matchRoute } from '../../../src/api/routes.ts';
import { openFirm } from '../../support/firm.ts';

const note = { to: 'leo', subject: 'Réunion du 12', content: 'See you **there**.' };

async function office() {
  const claire = await openFirm();
  const leo = await claire.signInAs('ROLE_CONSULTANT', 'leo');
  const sent = await claire.call('messages.send', note);
  const [received] = (await leo.call('messages.list', { folder: 'inbox' })).rows;
  return { claire, leo, sent, received };
}

const unread = async (user) => (await user.call('messages.folders')).map((folder) => folder.messages);
const subjects = async (user, folder, filter = {}) =>
  (await user.call('messages.list', { folder, ...filter })).rows.map((row) => row.subject);

async function request(user, method, path, body = undefined) {
  const match = await matchRoute(method, path);
  return user.send(match.name, match.inputWith(body));
}

test('a message is unread in the recipient’s inbox, and read in the sender’s Sent', async () => {
  const { claire, leo, sent, received } = await office();
  expect(sent).toMatchObject({ folder: 'sent', readStatus: 1, receiverName: 'leo Test', labelId: 0 });
  expect(received).toMatchObject({ folder: 'inbox', readStatus: 0, senderEmail: 'claire@example.com', important: 0 });
  expect(await unread(leo)).toEqual([1, 0, 0, 0]);
  expect(await unread(claire)).toEqual([0, 0, 0, 0]);
  expect(await leo.call('messages.latest')).toMatchObject({
    newMessages: 1,
    messages: [{ customer: 'claire', subject: note.subject, color: '' }],
  });
});

test('every path answers, and a folder goes by its uid or its name in either language', async () => {
  const { leo, received } = await office();
  const items = [received.uid];
  expect((await request(leo, 'POST', '/message', { ...note, to: 'claire' })).status).toBe(201);
  expect((await request(leo, 'GET', '/messages/R%C3%A9ception?size=5&page=0')).body.total).toBe(1);
  expect((await request(leo, 'GET', `/message/inbox/id/${received.uid}`)).body).toEqual(received);
  await request(leo, 'PUT', '/messages/mark/important?important=1', { items });
  expect(await unread(leo)).toEqual([1, 0, 1, 0]);
  await request(leo, 'PUT', '/messages/mark/read', { items });
  expect(await unread(leo)).toEqual([0, 0, 0, 0]);
  const { body: label } = await request(leo, 'POST', '/messages/label', { labelName: 'A', labelColor: '#123', items });
  expect((await request(leo, 'GET', '/labels')).body).toEqual([label]);
  expect(await subjects(leo, 'Important', { labelUid: label.uid })).toEqual([note.subject]);
  await request(leo, 'PUT', '/messages/label/0', { items });
  expect(await subjects(leo, 'inbox', { labelUid: label.uid })).toEqual([]);
  expect((await request(leo, 'DELETE', '/messages', { items })).body).toEqual({ trashed: 1, deleted: 0 });
  expect((await request(leo, 'GET', '/messages/drafts')).status).toBe(404);
});

test('a subject is one line, with any punctuation; a recipient must be able to read it', async () => {
  const { claire, leo } = await office();
  expect(Object.keys((await claire.refusal('messages.send', {})).errors)).toEqual(['to', 'subject', 'content']);
  const subject = "Re: l'impayé ?";
  expect(await claire.call('messages.send', { ...note, subject })).toMatchObject({ subject });
  expect((await claire.refusal('messages.send', { ...note, subject: 'two\nlines' })).errors).toHaveProperty('subject');
  expect((await leo.call('messages.recipients')).map(({ label }) => label)).toEqual(['claire', 'leo Test']);
  await claire.inDatabase((db) => db.updateTable('users').set({ status: 2 }).where('id', '=', leo.user.id).execute());
  expect((await claire.refusal('messages.send', note)).errors.to).toContain('disabled');
  expect(await claire.call('messages.recipients', { query: 'leo' })).toEqual([]);
});

test('deleting goes through Trash, and never touches the other copy', async () => {
  const { claire, leo, sent, received } = await office();
  const items = [received.uid, received.id];
  await leo.call('messages.star', { items, important: true });
  expect(await leo.call('messages.delete', { items })).toEqual({ trashed: 1, deleted: 0 });
  expect(await unread(leo)).toEqual([0, 0, 0, 1]);
  await leo.call('messages.restore', { items });
  expect(await unread(leo)).toEqual([1, 0, 1, 0]);
  await leo.call('messages.delete', { items });
  expect(await leo.call('messages.delete', { items })).toEqual({ trashed: 0, deleted: 1 });
  expect((await leo.refusal('messages.get', { uid: received.uid })).status).toBe(404);
  expect(await claire.call('messages.get', { uid: sent.uid })).toEqual(sent);
});

test('nobody reads or changes another’s copy or label, the superadmin included', async () => {
  const { claire, leo, sent, received } = await office();
  const label = await leo.call('messages.createLabel', { labelName: 'Private' });
  const items = [sent.uid, received.id];
  for (const [name, input] of [
    ['get', { uid: received.uid }],
    ['get', { uid: received.id }],
    ['mark', { items, state: 'unread' }],
    ['star', { items, important: 1 }],
    ['label', { items, labelId: 0 }],
    ['label', { items: [sent.uid], labelId: label.id }],
    ['list', { folder: 'inbox', labelUid: label.uid }],
    ['createLabel', { items, labelName: 'Mine' }],
    ['deleteLabel', { id: label.uid }],
    ['delete', { items }],
    ['restore', { items }],
  ])
    expect((await claire.refusal(`messages.${name}`, input)).status, name).toBe(404);
  expect(await leo.call('messages.get', { uid: received.uid })).toEqual(received);
  expect(await claire.call('messages.get', { uid: sent.uid })).toEqual(sent);
  expect(await claire.call('messages.labels')).toEqual([]);
  expect(JSON.stringify(await claire.call('audit.list', { size: 1000 }))).not.toMatch(/Réunion|Private/);
});

test('an attachment opens for the two people, and nobody else can read it or attach it', async () => {
  const { claire, leo } = await office();
  const zoe = await claire.signInAs('ROLE_EMPLOYEE', 'zoe');
  const upload = await zoe.call('files.uploadFile', { file: { name: 'notes.txt', bytes: Buffer.from('hello') } });
  const name = upload.fileName;
  expect((await leo.refusal('files.get', { name })).status).toBe(404);
  const { attachments } = await zoe.call('messages.send', { ...note, attachments: [upload] });
  expect(attachments).toEqual([{ name, originalName: 'notes.txt', type: 'text/plain', size: 5 }]);
  expect(String((await leo.call('files.get', { name })).bytes)).toBe('hello');
  expect((await claire.refusal('files.get', { name })).status).toBe(404);
  expect((await claire.refusal('messages.send', { ...note, to: 'claire', attachments })).status).toBe(404);

  const items = [(await leo.call('messages.latest')).messages[0].uid];
  await leo.call('messages.delete', { items });
  await leo.call('messages.delete', { items });
  expect((await leo.refusal('files.get', { name })).status).toBe(404);
});

test('labels get distinct names and colours, and deleting one keeps its messages', async () => {
  const { leo, received } = await office();
  const first = await leo.call('messages.createLabel', { labelName: 'Équipe', items: [received.uid] });
  expect((await leo.call('messages.createLabel', { labelName: 'Clients' })).color).not.toBe(first.color);
  expect((await leo.refusal('messages.createLabel', { labelName: 'EQUIPE' })).status).toBe(409);
  const again = await leo.call('messages.label', { labelId: 'equipe', items: [received.uid] });
  expect(again.notices).toMatchObject([{ code: 'unchanged' }]);
  await leo.call('messages.deleteLabel', { id: first.id });
  expect(await leo.call('messages.get', { uid: received.uid })).toEqual(received);
});

test('a folder lists five at a time, the newest first, and searches subject, text and person', async () => {
  const { claire, leo } = await office();
  for (const day of [1, 2, 3, 4, 5])
    await leo.call('messages.send', { to: 'leo', subject: `Day ${day}`, content: 'x' });
  expect(await leo.call('messages.list', { folder: 'inbox' })).toMatchObject({ size: 5, pages: 2, total: 6 });
  expect(await subjects(leo, 'inbox', { page: 1 })).toEqual([note.subject]);
  for (const query of ['reunion', 'THERE', 'claire'])
    expect(await subjects(leo, 'inbox', { query })).toEqual([note.subject]);
  expect(await subjects(leo, 'sent', { unread: true })).toEqual([]);
  expect((await claire.server.check()).faults).toEqual([]);
});
