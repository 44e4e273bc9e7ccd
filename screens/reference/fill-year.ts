import { holidayText } from '../../src/i18n/reference/settings.ts';
import { askFields } from '../kit/form/form-dialog.tsx';
import type { App } from '../shell/app.ts';

export async function fillYear(app: App): Promise<void> {
  const answer = await askFields(app, {
    title: holidayText.fill,
    intro: holidayText.fillSummary,
    fields: [{ name: 'year', label: holidayText.year, kind: 'integer', required: true }],
    endpoint: 'holidays.fill',
    submitLabel: holidayText.fill,
    asksBeforeLeaving: false,
    submit: ({ year }) => app.client.call('holidays.fill', { year: String(year) }),
  });
  if (!answer) return;
  app.toast(answer.added > 0 ? holidayText.filled({ count: answer.added }) : holidayText.alreadyFilled);
  app.refresh();
}
