import { type ReactNode, useRef } from 'react';
import { isDay, type Period } from '../../../src/domain/calendar.ts';
import { sum } from '../../../src/domain/money.ts';
import { dealText } from '../../../src/i18n/work/deals.ts';
import type { Cell } from '../../../src/resources/core/cell.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { servicesAfterMove } from '../../../src/resources/work/agreement-copy.ts';
import { FormView } from '../../kit/form/form.tsx';
import { ResourceForm } from '../../kit/form/resource-form.tsx';
import { recordsOf } from '../../kit/form/values.ts';
import { liveTotals } from '../../sales/invoices/live-totals.ts';
import { useApp } from '../../shell/app.ts';
import type { FormScreenProps } from '../../shell/route.ts';
import { kindKeys } from './kind-key.ts';

function datesIn({ start, end }: Values): Period | undefined {
  const dates = { start: String(start), end: String(end) };
  return isDay(dates.start) && isDay(dates.end) && dates.start <= dates.end ? dates : undefined;
}

function withKindHint(field: Field): Field {
  if (field.kind !== 'lines' || field.name !== 'services') return field;
  const fields = field.fields.map((part) => (part.name === 'name' ? { ...part, hint: dealText.kindHint } : part));
  return { ...field, fields };
}

/** The totals under the form are those of the sale, so they read each service’s sale price and customer tax. */
export function AgreementForm(props: FormScreenProps): ReactNode {
  const app = useApp();
  const totals = liveTotals(app, { price: 'salePrice', tax: 'customerTax' });
  // The dates that the recurring quantities were last counted for.
  const counted = useRef<Period>(undefined);

  function followDates(values: Values): Values {
    const [before, after] = [counted.current, datesIn(values)];
    counted.current = after ?? before;
    return before && after ? { services: servicesAfterMove(values.services, before, after) } : {};
  }
  function lineTotal(line: Values, values: Values): Cell {
    if (!('percent' in line)) return totals.lineTotal?.(line, values) ?? null;
    const shares = recordsOf(values.services)
      .filter(({ kind }) => kind === 'fixed')
      .map((service) => ({ ...service, quantity: (Number(service.quantity) * Number(line.percent)) / 100 || 0 }))
      .map((share) => totals.lineTotal?.(share, values))
      .flatMap((share) => (typeof share === 'object' && share?.kind === 'money' ? share : []));
    return shares[0] ? { ...shares[0], value: sum(shares.map(({ value }) => value)) } : null;
  }
  return (
    <ResourceForm
      {...props}
      fields={props.resource.fields.map((field) =>
        field.name === 'start' || field.name === 'end' ? { ...field, onChange: followDates } : withKindHint(field),
      )}
      summary={totals.summary}
      lineTotal={lineTotal}
      keys={(form) => kindKeys(app, form)}
      view={(view) => {
        counted.current ??= datesIn(view.form.start.values);
        return <FormView {...view} />;
      }}
    />
  );
}
