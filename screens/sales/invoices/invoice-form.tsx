import type { ReactNode } from 'react';
import { formatPrice } from '../../../src/domain/display.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { customerTax } from '../../../src/resources/reference/proposed-terms.ts';
import { lineHeadings } from '../../../src/resources/sales/invoice-headings.ts';
import type { FormModel } from '../../kit/form/form-model.ts';
import { pick } from '../../kit/form/picker.tsx';
import { ResourceForm } from '../../kit/form/resource-form.tsx';
import { isBlank, recordsOf } from '../../kit/form/values.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { FormScreenProps } from '../../shell/route.ts';
import { liveTotals } from './live-totals.ts';

/** Fills the first line that has no name yet, or a new one, and goes to its quantity. */
async function addItem(app: App, form: FormModel): Promise<void> {
  await form.commit();
  const item = await pick(app, {
    title: documentText.addItem,
    search: (query) => app.client.call('items.options', { query }),
    detail: ({ reference, price }) => `${reference}  ${formatPrice(price, app.globals.currency)}`,
  });
  if (!item) return;
  const { label: name, reference, quantity, price } = item;
  const tax = item.tax ?? (await app.keyQueue.hold(customerTax(form.values, app))) ?? null;
  const lines = recordsOf(form.values.services);
  const unnamed = lines.findIndex((line) => isBlank(line.name));
  const index = unnamed < 0 ? lines.length : unnamed;
  const line: Values = { name, reference, quantity, price, tax };
  form.change({}, { services: lines.toSpliced(index, 1, line) });
  await form.focusOn(`services.${index}.quantity`);
}

function withHeadings(app: App, field: Field): Field {
  if (field.kind !== 'lines') return field;
  const headings: Partial<Record<string, Text>> = lineHeadings(app);
  return { ...field, fields: field.fields.map((part) => ({ ...part, label: headings[part.name] ?? part.label })) };
}

export function InvoiceForm(props: FormScreenProps): ReactNode {
  const app = useApp();
  return (
    <ResourceForm
      {...props}
      fields={props.resource.fields.map((field) => withHeadings(app, field))}
      {...liveTotals(app, { price: 'price', tax: 'tax' })}
      keys={(form) => [{ keys: ['ctrl+t'], label: documentText.addItem, run: () => addItem(app, form) }]}
    />
  );
}
