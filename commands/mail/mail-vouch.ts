import type { MailChoice } from '../../src/api/areas/mail/mail-settings.ts';
import { trustText } from '../../src/i18n/mail/trust.ts';
import { verbatim } from '../../src/i18n/text.ts';
import { choiceColumns, vouchQuestion } from '../../src/resources/mail/mail-choices.ts';
import type { Verb } from '../core/command.ts';
import { wrongUsage } from '../core/failure.ts';
import { confirm, yesFlag } from '../core/prompt.ts';
import { jsonFlag, printJson } from '../output/json.ts';
import { changedNothing, noteNotices } from '../output/outcome.ts';
import { printTable, rowsOf } from '../output/table.ts';

export const vouch: Verb = {
  name: 'vouch',
  summary: trustText.summary,
  arguments: '[NAME...]',
  flags: [yesFlag, jsonFlag],
  details: [trustText.about],
  examples: ['mail vouch', 'mail vouch url from'],
  async run(context, flags, names) {
    const { rows } = await context.client.call('mailSettings.choices', {});
    if (names.length === 0) {
      if (flags.has('json')) return printJson(context, rows);
      await printTable(context, flags, {
        title: trustText.vouch,
        columns: choiceColumns,
        rows: rowsOf(choiceColumns, rows),
      });
      return context.note(rows.every(({ trusted }) => trusted) ? trustText.allTrusted : trustText.howToVouch);
    }
    const chosen = [...new Set(names)].map((name) => {
      const row = rows.find((each) => each.name === name);
      if (!row) throw wrongUsage(trustText.unknownValue({ name }));
      return row;
    });
    const answers: MailChoice[] = [];
    for (const row of chosen) {
      const { name, revision } = row;
      if (!row.trusted) {
        context.note(verbatim(row.value));
        await confirm(context, flags, vouchQuestion(row));
      }
      const answer = await context.client.call('mailSettings.vouch', { name, revision });
      if (!changedNothing(answer)) context.note(trustText.vouched({ name }));
      noteNotices(context, answer);
      answers.push(answer);
    }
    if (flags.has('json')) printJson(context, answers);
  },
};
