import { mailSettingsText, mailText } from '../../src/i18n/mail/mail.ts';
import { cancelMail, mails, retryMail } from '../../src/resources/mail/mails.ts';
import type { Command, Verb } from '../core/command.ts';
import { jsonFlag, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { actionVerb } from '../verbs/action.ts';
import { listVerb } from '../verbs/list.ts';
import { vouch } from './mail-vouch.ts';

const retrySome = actionVerb(mails, retryMail);

const retry: Verb = {
  ...retrySome,
  summary: mailText.retrySummary,
  arguments: '[ID...]',
  details: [...(retrySome.details ?? []), mailText.aboutRetry],
  examples: ['mail retry', retryMail.example],
  async run(context, flags, args) {
    if (args.length > 0) return retrySome.run?.(context, flags, args);
    const answer = await context.client.call('mails.retryAll', {});
    noteNotices(context, answer);
    if (flags.has('json')) return printJson(context, answer);
    context.note(
      answer.sent === 0 && !answer.notices ? mailText.nothingQueued : mailText.delivered({ count: answer.sent }),
    );
  },
};

const test: Verb = {
  name: 'test',
  summary: mailSettingsText.testSummary,
  arguments: '[EMAIL]',
  flags: [jsonFlag],
  examples: ['mail test', 'mail test claire@firm.example'],
  async run(context, flags, [to]) {
    const answer = await context.client.call('mailSettings.test', { to });
    if (flags.has('json')) printJson(context, answer);
    else context.note(mailSettingsText.tested({ to: answer.to }));
    noteNotices(context, answer);
  },
};

export const command: Command = { verbs: [listVerb(mails), retry, actionVerb(mails, cancelMail), test, vouch] };
