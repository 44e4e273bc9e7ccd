import type { ReactNode } from 'react';
import { chosen } from '../../../src/resources/core/common.ts';
import { revenues } from '../../../src/resources/sales/revenues.ts';
import { ResourceForm } from '../../kit/form/resource-form.tsx';
import type { Saved } from '../../kit/form/save-record.ts';
import { useApp } from '../../shell/app.ts';
import type { FormScreenProps, ScreenProps } from '../../shell/route.ts';
import { invoiceRoute } from './routes.ts';

/** Once saved, it shows the invoice with what is now due. */
export function RevenueForm(props: FormScreenProps): ReactNode {
  const app = useApp();
  function showInvoice(revenue: Saved): Promise<void> {
    const id = chosen(revenue, 'invoice');
    const route = id && invoiceRoute(id);
    return route && app.canOpen(route) ? app.navigate(route, { replace: true }) : app.back();
  }
  const { invoice, onAccount, customer } = props.preset ?? {};
  return (
    <ResourceForm
      {...props}
      startsOn={invoice || (onAccount && customer) ? () => 'amount' : undefined}
      onSaved={showInvoice}
    />
  );
}

export function InvoicePayment({ params }: ScreenProps): ReactNode {
  return <RevenueForm resource={revenues} mode="create" id={undefined} preset={{ invoice: params.id }} />;
}
