import { type Place, siteMap } from '../../src/api/site-map.ts';
import { holidayText } from '../../src/i18n/reference/settings.ts';
import type { Binding } from '../shell/keys/key-table.ts';
import type { ListContext, Override, Route } from '../shell/route.ts';

function page({ route }: Place, name: keyof typeof import('./pages.tsx')): Route {
  return { paths: [route], load: async () => (await import('./pages.tsx'))[name] };
}

export const routes: readonly Route[] = [
  page(siteMap.companyInfo, 'CompanyInfo'),
  page(siteMap.localization, 'Localization'),
  page(siteMap.invoiceSettings, 'InvoiceSettings'),
  page(siteMap.agreementSettings, 'AgreementSettings'),
  page(siteMap.timesheetSettings, 'TimesheetSettings'),
  page(siteMap.accountSettings, 'AccountSettings'),
  page(siteMap.claimSettings, 'ClaimSettings'),
  { paths: [siteMap.contactSettings.route], load: async () => (await import('./contact-cards.tsx')).ContactCards },
  { paths: [siteMap.holidays.route], load: async () => (await import('./holidays.tsx')).Holidays },
];

function holidayKeys({ app }: ListContext): Binding[] {
  const run = async (): Promise<void> => (await app.keyQueue.hold(import('./fill-year.ts'))).fillYear(app);
  return [{ keys: ['F'], label: holidayText.fill, run }];
}

export const overrides: readonly Override[] = [
  { noun: 'holiday', keys: holidayKeys },
  ...['customer', 'supplier', 'vendor'].map((noun) => ({
    noun,
    form: async () => (await import('./contact-form.tsx')).ContactForm,
  })),
];
