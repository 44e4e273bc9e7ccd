import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { trustText } from '../../../src/i18n/mail/trust.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { choosersOf, effectOf, vouchQuestion } from '../../../src/resources/mail/mail-choices.ts';
import { ask, choose, showLines, yesOrNo } from '../../kit/dialogs.tsx';
import { wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

const VALUE_COLUMNS = 68;
/** What a question has room for. A longer value is first shown whole, to scroll. */
const QUOTED_LINES = 4;

/** Lists what the user's link mails cannot use, and lets them read one value and vouch for it. */
export async function vouchForValue(app: App): Promise<void> {
  const doubtful = (await app.client.call('mailSettings.choices', {})).rows.filter(({ trusted }) => !trusted);
  if (doubtful.length === 0) return app.toast(trustText.allTrusted);
  const items = doubtful.map((value) => ({
    value,
    label: oneLine(`${value.name} · ${choosersOf(value)} · ${app.t(effectOf(value).label)}`),
  }));
  const chosen = await choose(app, trustText.effect, items);
  if (!chosen) return;
  const { name, revision } = chosen;
  const value = printable(chosen.value);
  const lines = wrap(value, VALUE_COLUMNS);
  const isLong = lines.length > QUOTED_LINES;
  if (isLong) await showLines(app, verbatim(name), lines);
  const paragraphs = [...(isLong ? [] : [value]), app.t(trustText.about), printable(app.t(vouchQuestion(chosen)))];
  if (!(await ask(app, { title: trustText.vouch, paragraphs, buttons: yesOrNo(app), initialIndex: 1 }))) return;
  await app.client.call('mailSettings.vouch', { name, revision });
  app.refresh();
  app.toast(trustText.vouched({ name }));
}
