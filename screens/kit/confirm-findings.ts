import type { Notice } from '../../src/api/core/shapes.ts';
import { printable } from '../../src/domain/plain-text.ts';
import { strictText } from '../../src/i18n/sales/findings.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { App } from '../shell/app.ts';
import { ask, noticeLines, yesOrNo } from './dialogs.tsx';

/** Shows what is doubtful above a question, which starts on No. */
export async function confirmFindings(
  app: App,
  title: Text,
  findings: readonly Notice[],
  question: Text = strictText.goAhead,
): Promise<boolean> {
  const answer = await ask(app, {
    title,
    tone: 'warning',
    paragraphs: [...noticeLines(app, findings), '', printable(app.t(question))],
    buttons: yesOrNo(app, strictText.anyway),
    initialIndex: 1,
  });
  return answer === true;
}
