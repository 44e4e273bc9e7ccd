import type { ReactNode } from 'react';
import { ResourceForm } from '../../kit/form/resource-form.tsx';
import { liveTotals } from '../../sales/invoices/live-totals.ts';
import { useApp } from '../../shell/app.ts';
import type { FormScreenProps } from '../../shell/route.ts';

/** The totals under the form are those of the sale, so they read each service’s sale price and customer tax. */
export function AgreementForm(props: FormScreenProps): ReactNode {
  return <ResourceForm {...props} {...liveTotals(useApp(), { price: 'salePrice', tax: 'customerTax' })} />;
}
