import type { ReactNode } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import { settingsText } from '../../src/i18n/settings.ts';
import { companyInfoFields } from '../../src/resources/companies.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { invoiceFields, localizationFields, numberingFields, timesheetFields } from '../../src/resources/settings.ts';
import { useLoad } from '../kit/use-load.ts';
import { type App, useApp } from '../shell/app.ts';
import { editNumbering, previewNumber } from './numbering.ts';
import { SettingsForm } from './settings-form.tsx';

function preview(app: App, more = ''): (values: Values) => string[] {
  return (values) => [`  ${app.theme.info([previewNumber(app, values), more].filter(Boolean).join(' · '))}`];
}

export function CompanyInfo(): ReactNode {
  return <SettingsForm read="settings.companyInfo" endpoint="settings.updateCompanyInfo" fields={companyInfoFields} />;
}

export function Localization(): ReactNode {
  return (
    <SettingsForm read="settings.localization" endpoint="settings.updateLocalization" fields={localizationFields} />
  );
}

export function AgreementSettings(): ReactNode {
  const summary = preview(useApp());
  return (
    <SettingsForm
      read="settings.agreement"
      endpoint="settings.updateAgreement"
      fields={numberingFields}
      summary={summary}
    />
  );
}

export function TimesheetSettings(): ReactNode {
  const summary = preview(useApp());
  return (
    <SettingsForm
      read="settings.timesheet"
      endpoint="settings.updateTimesheet"
      fields={timesheetFields}
      summary={summary}
    />
  );
}

export function InvoiceSettings(): ReactNode {
  const app = useApp();
  const readCreditNotes = () => app.client.call('settings.creditNote', {});
  const next = useLoad(readCreditNotes).data?.next;
  const title = settingsText.creditNotes;
  const editCreditNotes = async (): Promise<void> =>
    editNumbering(app, { title, endpoint: 'settings.updateCreditNote', stored: await readCreditNotes() });
  return (
    <SettingsForm
      read="settings.invoice"
      endpoint="settings.updateInvoice"
      fields={invoiceFields}
      summary={preview(app, next && oneLine(app.t(settingsText.nextCreditNote({ number: next }))))}
      keys={() => [{ keys: ['ctrl+n'], label: title, run: editCreditNotes }]}
    />
  );
}
