import { type Text, text } from '../../src/i18n/text.ts';

export interface DefaultTemplate {
  readonly description: Text;
  readonly subject: Text;
  /** Markdown. */
  readonly content: Text;
}

export function letter(en: readonly string[], fr: readonly string[]): Text {
  const signature = '{company}\n{companyEmail}\n{companyPhone}';
  return text(
    ['Hello {name},', ...en, `Kind regards,\n${signature}`].join('\n\n'),
    ['Bonjour {name},', ...fr, `Cordialement,\n${signature}`].join('\n\n'),
  );
}
