import { fileExtensions } from '../../../api/areas/files.ts';
import { addDays } from '../../../domain/calendar.ts';
import { labelColors } from '../../../domain/mail/messages.ts';
import { startOfDay } from '../../../domain/time-zone.ts';
import {
  type SampleMessage,
  sampleLabelText,
  sampleMessageText as words,
} from '../../../i18n/admin/sample-messages.ts';
import { storeUpload } from '../../files/upload.ts';
import { sendMessage } from '../../mail/mailbox/send.ts';
import { firm } from './cast.ts';
import type { Stage } from './stage.ts';

const SECONDS_PER_HOUR = 3600;

const labels = { billing: labelColors.blue, urgent: labelColors.red, team: labelColors.green };

interface Exchange {
  readonly daysAgo: number;
  readonly from: string;
  /** By default, the admin. */
  readonly to?: string;
  readonly message: SampleMessage;
  /** What the recipient has done with it. */
  readonly marks?: readonly ('read' | 'starred' | 'trashed')[];
  readonly label?: keyof typeof labels;
}

const exchanges: readonly Exchange[] = [
  { daysAgo: 19, from: 'zoe', message: words.parking, marks: ['read', 'trashed'] },
  { daysAgo: 13, from: 'zoe', message: words.lunch, marks: ['read'], label: 'team' },
  { daysAgo: 9, from: 'ines', message: words.renewal, marks: ['read', 'starred'] },
  { daysAgo: 8, from: firm.admin, to: 'ines', message: words.renewalAnswer, marks: ['read'] },
  { daysAgo: 6, from: 'leo', message: words.leave, marks: ['read'], label: 'team' },
  { daysAgo: 4, from: 'maelle', message: words.expenses },
  { daysAgo: 3, from: firm.admin, to: 'zoe', message: words.missingTimesheet },
  { daysAgo: 2, from: 'victor', message: words.approval, label: 'billing' },
  { daysAgo: 1, from: 'bastien', message: words.overdue, marks: ['starred'], label: 'urgent' },
];

async function upload(stage: Stage, { message: { file }, from }: Exchange): Promise<string[]> {
  if (!file) return [];
  const upload = { name: stage.t(file.name), bytes: Buffer.from(stage.t(file.content)) };
  return [(await storeUpload(await stage.contextOn(stage.today, from), upload, fileExtensions)).fileName];
}

async function play(stage: Stage, exchange: Exchange): Promise<void> {
  const { t, today } = stage;
  const { daysAgo, from, to = firm.admin, message, marks = [], label } = exchange;
  const attachments = await upload(stage, exchange);
  const sender = await stage.contextOn(today, from);
  const midnight = startOfDay(addDays(today, -daysAgo), sender.company.timezone);
  const atSeconds = midnight + stage.between(9 * SECONDS_PER_HOUR, 18 * SECONDS_PER_HOUR);
  const fields = { to, subject: t(message.subject), content: t(message.content), attachments };
  const items = [(await sendMessage(sender, fields, atSeconds)).received.uid];

  if (label) await stage.call(today, 'messages.label', { items, labelId: t(sampleLabelText[label]) }, to);
  if (marks.includes('read')) await stage.call(today, 'messages.mark', { items, state: 'read' }, to);
  if (marks.includes('starred')) await stage.call(today, 'messages.star', { items, important: true }, to);
  if (marks.includes('trashed')) await stage.call(today, 'messages.delete', { items }, to);
}

export async function playMailbox(stage: Stage): Promise<void> {
  for (const name of Object.keys(labels) as (keyof typeof labels)[]) {
    const label = { labelName: stage.t(sampleLabelText[name]), labelColor: labels[name] };
    await stage.call(stage.today, 'messages.createLabel', label);
  }
  for (const exchange of exchanges) await play(stage, exchange);
}
