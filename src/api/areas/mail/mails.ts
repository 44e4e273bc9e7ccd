import * as z from 'zod/mini';
import { mailKinds, mailStatuses } from '../../../domain/mail/mail-kinds.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, listInput, pageOf } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, oneOf } from '../../core/scalars.ts';
import { done, nothing, recordFields } from '../../core/shapes.ts';

const mail = z.object({
  ...recordFields,
  kind: z.enum(mailKinds),
  /** A document's number, a username or a month. */
  about: z.string(),
  recipient: z.string(),
  status: z.enum(mailStatuses),
  attempts: z.number(),
  /** Why it is still queued, or was dropped. */
  reason: z.nullable(z.string()),
  /** It is queued, but may have been delivered. Only a retry by its id sends it again. */
  unconfirmed: z.boolean(),
  sentOn: z.nullable(day),
});

export type Mail = z.output<typeof mail>;

export const endpoints = {
  list: endpoint({
    route: 'GET /mails',
    summary: summaryText.listOutgoingMail,
    access: billers,
    input: listInput(['id', 'kind', 'about', 'recipient', 'status', 'created'], {
      status: z.optional(oneOf(mailStatuses)),
    }),
    output: pageOf(mail),
  }),
  retryAll: endpoint({
    route: 'POST /mails/retry',
    summary: summaryText.deliverAllQueuedMail,
    access: billers,
    input: nothing,
    output: z.extend(done, { sent: z.number() }),
  }),
  retry: endpoint({
    route: 'POST /mails/{id}/retry',
    summary: summaryText.deliverQueuedMail,
    access: billers,
    input: byId,
    output: mail,
  }),
  cancel: endpoint({
    route: 'POST /mails/{id}/cancel',
    summary: summaryText.cancelQueuedMail,
    access: billers,
    input: byId,
    output: mail,
  }),
};
