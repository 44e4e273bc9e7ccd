import type { ReactNode } from 'react';
import type { EndpointName } from '../../src/api/index.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { settingsText } from '../../src/i18n/reference/settings.ts';
import { companyInfoFields } from '../../src/resources/admin/companies.ts';
import type { Field, Values } from '../../src/resources/core/field.ts';
import {
  accountFields,
  agreementFields,
  claimFields,
  invoiceFields,
  localizationFields,
  timesheetFields,
} from '../../src/resources/reference/settings.ts';
import type { FormViewProps } from '../kit/form/form.tsx';
import { useLoad } from '../kit/use-load.ts';
import { useApp } from '../shell/app.ts';
import { editNumbering, previewNumber } from './numbering.ts';
import { SettingsForm } from './settings-form.tsx';

interface PageProps extends Pick<FormViewProps, 'keys'> {
  readonly group: 'companyInfo' | 'localization' | 'agreement' | 'timesheet' | 'invoice' | 'claims' | 'accounts';
  readonly endpoint: EndpointName;
  readonly fields: readonly Field[];
  /** Said after the next number, on a page that has a numbering. */
  readonly note?: string | undefined;
}

function Page({ group, note, ...props }: PageProps): ReactNode {
  const app = useApp();
  function summary(values: Values): string[] {
    if (!('next_number' in values)) return [];
    return [`  ${app.theme.info([previewNumber(app, values), note].filter(Boolean).join(' · '))}`];
  }
  return <SettingsForm load={() => app.client.call(`settings.${group}`, {})} summary={summary} {...props} />;
}

export function CompanyInfo(): ReactNode {
  return <Page group="companyInfo" endpoint="settings.updateCompanyInfo" fields={companyInfoFields} />;
}

export function Localization(): ReactNode {
  return <Page group="localization" endpoint="settings.updateLocalization" fields={localizationFields} />;
}

export function AgreementSettings(): ReactNode {
  return <Page group="agreement" endpoint="settings.updateAgreement" fields={agreementFields} />;
}

export function TimesheetSettings(): ReactNode {
  return <Page group="timesheet" endpoint="settings.updateTimesheet" fields={timesheetFields} />;
}

export function AccountSettings(): ReactNode {
  return <Page group="accounts" endpoint="settings.updateAccounts" fields={accountFields} />;
}

export function ClaimSettings(): ReactNode {
  return <Page group="claims" endpoint="settings.updateClaims" fields={claimFields} />;
}

export function InvoiceSettings(): ReactNode {
  const app = useApp();
  const readCreditNotes = () => app.client.call('settings.creditNote', {});
  const next = useLoad(readCreditNotes).data?.next;
  const title = settingsText.creditNotes;
  const editCreditNotes = async (): Promise<void> =>
    editNumbering(app, {
      title,
      readBy: 'settings.creditNote',
      endpoint: 'settings.updateCreditNote',
      stored: await readCreditNotes(),
    });
  return (
    <Page
      group="invoice"
      endpoint="settings.updateInvoice"
      fields={invoiceFields}
      note={next && oneLine(app.t(settingsText.nextCreditNote({ number: next })))}
      keys={() => [{ keys: ['ctrl+n'], label: title, run: editCreditNotes }]}
    />
  );
}
