import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { folderUids, subjectPattern } from '../../../domain/mail/messages.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { mailboxRuleText } from '../../../i18n/mail/mailbox-rules.ts';
import { byId, listInput, pageOf } from '../../core/crud.ts';
import { endpoint, everyone } from '../../core/endpoint.ts';
import { blankable, filled, flag, forms, longText, matching, oneOf, reference } from '../../core/scalars.ts';
import { attachments, bit, done, nothing, optionQuery, options } from '../../core/shapes.ts';

const LABEL_CHARACTERS = 40;

/** `messages` counts the unread ones. */
const folder = z.object({ uid: z.enum(folderUids), name: z.string(), messages: z.number() });
const label = z.object({ id: z.number(), uid: z.string(), name: z.string(), color: z.string() });

/** One person's copy of a message. */
const message = z.object({
  id: z.number(),
  uid: z.string(),
  subject: z.string(),
  /** Markdown. */
  content: z.string(),
  /** Unix seconds. */
  created: z.number(),
  /** Where it is kept. Important is a view of the others, so it is never that one. */
  folder: z.enum(folderUids),
  direction: z.enum(['received', 'sent']),
  readStatus: bit,
  important: bit,
  /** 0 for none. */
  labelId: z.number(),
  label: z.nullable(label),
  senderId: z.number(),
  senderName: z.string(),
  senderEmail: z.string(),
  receiverId: z.number(),
  receiverName: z.string(),
  receiverEmail: z.string(),
  attachments: z.array(z.object({ name: z.string(), originalName: z.string(), type: z.string(), size: z.number() })),
});

export type Folder = z.output<typeof folder>;
export type Label = z.output<typeof label>;
export type Message = z.output<typeof message>;

const someMessages = z.array(reference).check(z.maxLength(limits.pageSize));
const items = someMessages.check(z.minLength(1));
const changed = z.extend(done, { messages: z.array(message) });

export const endpoints = {
  folders: endpoint({
    route: 'GET /folders',
    summary: summaryText.listFolders,
    access: everyone,
    input: nothing,
    output: z.array(folder),
  }),
  labels: endpoint({
    route: 'GET /labels',
    summary: summaryText.listLabels,
    access: everyone,
    input: nothing,
    output: z.array(label),
  }),
  recipients: endpoint({
    route: 'GET /list/recipients',
    summary: summaryText.pickColleague,
    access: everyone,
    input: z.strictObject(optionQuery),
    output: options,
  }),
  list: endpoint({
    route: 'GET /messages/{folder}',
    summary: summaryText.listMessagesFolder,
    access: everyone,
    input: listInput(['id', 'created', 'subject'], {
      /** Its uid or its name. */
      folder: reference,
      labelUid: z.optional(reference),
      unread: z.optional(flag),
    }),
    output: pageOf(message),
  }),
  /** Reading changes nothing: `mark` says that it was read. */
  get: endpoint({
    route: 'GET /message/{uid}',
    aliases: ['GET /message/{folder}/id/{uid}'],
    summary: summaryText.readMessage,
    access: everyone,
    input: z.strictObject({ uid: reference, folder: z.optional(reference) }),
    output: message,
  }),
  latest: endpoint({
    route: 'GET /dashboard/messages',
    summary: summaryText.readLatestMessagesReceived,
    access: everyone,
    input: nothing,
    output: z.object({
      newMessages: z.number(),
      messages: z.array(
        z.object({
          uid: z.string(),
          created: z.number(),
          /** The sender's name. */
          customer: z.string(),
          subject: z.string(),
          /** Its label's, or empty. */
          color: z.string(),
          readStatus: bit,
        }),
      ),
    }),
  }),
  /** Answers the sender's copy. */
  send: endpoint({
    route: 'POST /message',
    summary: summaryText.sendMessage,
    access: everyone,
    input: z.strictObject({
      to: reference,
      subject: filled(matching(subjectPattern, mailboxRuleText.notOneLine)),
      content: longText,
      attachments,
    }),
    output: message,
    creates: true,
  }),
  mark: endpoint({
    route: 'PUT /messages/mark/{state}',
    summary: summaryText.markRead,
    access: everyone,
    input: z.strictObject({ state: oneOf(['read', 'unread']), items }),
    output: changed,
  }),
  star: endpoint({
    route: 'PUT /messages/mark/important',
    summary: summaryText.markImportant,
    access: everyone,
    input: z.strictObject({ important: flag, items }),
    output: changed,
  }),
  label: endpoint({
    route: 'PUT /messages/label/{labelId}',
    summary: summaryText.labelMessages,
    access: everyone,
    input: z.strictObject({ labelId: reference, items }),
    output: changed,
  }),
  createLabel: endpoint({
    route: 'POST /messages/label',
    summary: summaryText.createLabel,
    access: everyone,
    input: z.strictObject({
      labelName: filled(forms.code, LABEL_CHARACTERS),
      labelColor: blankable(forms.color),
      items: z.optional(someMessages),
    }),
    output: label,
    creates: true,
  }),
  deleteLabel: endpoint({
    route: 'DELETE /labels/{id}',
    summary: summaryText.deleteLabel,
    access: everyone,
    input: byId,
    output: done,
  }),
  delete: endpoint({
    route: 'DELETE /messages',
    summary: summaryText.trashMessages,
    access: everyone,
    input: z.strictObject({ items }),
    output: z.extend(done, { trashed: z.number(), deleted: z.number() }),
  }),
  restore: endpoint({
    route: 'PUT /messages/restore',
    summary: summaryText.takeMessagesOutTrash,
    access: everyone,
    input: z.strictObject({ items }),
    output: changed,
  }),
};
