import type { Notice } from '../../src/api/core/shapes.ts';
import type { EndpointName } from '../../src/api/index.ts';
import { formatNumber, prefixOn } from '../../src/domain/documents/numbering.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { formText } from '../../src/i18n/console/form.ts';
import { settingsText } from '../../src/i18n/reference/settings.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { numberingFields } from '../../src/resources/reference/settings.ts';
import { showSuccess } from '../kit/dialogs.tsx';
import { askFields } from '../kit/form/form-dialog.tsx';
import type { App } from '../shell/app.ts';

const MAX_DIGITS = 12;

/** What the numbering in a form gives, as it is typed. Nothing while it cannot be read. */
export function previewNumber({ t, globals }: App, values: Values): string {
  const number_digit = Number(values.number_digit);
  const position = Number(values.next_number);
  if (!(number_digit >= 1 && number_digit <= MAX_DIGITS && position >= 1 && Number.isSafeInteger(position))) return '';
  const number = formatNumber(
    { number_prefix: prefixOn(String(values.number_prefix ?? ''), globals.today), number_digit, next_number: position },
    position,
  );
  return oneLine(t(settingsText.next({ number })));
}

interface Series {
  readonly title: Text;
  readonly readBy: EndpointName;
  readonly endpoint: EndpointName;
  readonly scope?: Values;
  /** As it was read. */
  readonly stored: Values;
}

export async function editNumbering(app: App, { title, readBy, endpoint, scope, stored }: Series): Promise<void> {
  const saved = await askFields(app, {
    title,
    fields: numberingFields({ endpoint: readBy, input: scope }),
    initial: stored,
    isUpdate: true,
    endpoint,
    scope: { ...scope, version: stored.version },
    summary: (values) => [app.theme.muted(`  ${previewNumber(app, values)}`)],
    submit: (body) => app.client.invoke(endpoint, body) as Promise<{ notices?: Notice[] }>,
  });
  app.refresh();
  if (saved?.notices?.length) await showSuccess(app, formText.saved, saved.notices);
  else if (saved) app.toast(formText.saved);
}
