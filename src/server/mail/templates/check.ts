import { tokensIn, type Wording } from '../../../../templates/mail/fill.ts';
import { kindOfTemplate, spellTokens, tokensByKind } from '../../../domain/mail/mail-kinds.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { templateText } from '../../../i18n/mail/templates.ts';

const linkTokens = ['command', 'link'];

/** `path` leads the names of the fields in a refusal, as in `translations.0.`. */
export function checkWording(name: string, wording: Wording, path = ''): void {
  const known: readonly string[] = tokensByKind[kindOfTemplate(name)];
  for (const field of ['subject', 'content'] as const) {
    const unknown = tokensIn(wording[field]).find((token) => !known.includes(token));
    if (unknown !== undefined)
      throw invalidField(
        path + field,
        templateText.unknownToken({ token: oneLine(`{${unknown}}`), tokens: spellTokens(name) }),
      );
  }
  const holdsLink = (words: string): boolean => tokensIn(words).some((token) => linkTokens.includes(token));
  if (holdsLink(wording.subject)) throw invalidField(`${path}subject`, templateText.linkInSubject);
  if (known.includes('link') && !holdsLink(wording.content))
    throw invalidField(`${path}content`, templateText.linkMissing);
}
