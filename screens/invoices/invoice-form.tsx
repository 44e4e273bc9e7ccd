import type { ReactNode } from 'react';
import { ResourceForm } from '../kit/form/resource-form.tsx';
import { useApp } from '../shell/app.ts';
import type { FormScreenProps } from '../shell/route.ts';
import { liveTotals } from './live-totals.ts';

export function InvoiceForm(props: FormScreenProps): ReactNode {
  const app = useApp();
  return <ResourceForm {...props} {...liveTotals(app, { price: 'price', tax: 'tax' })} />;
}
