import type { Output, Parsed } from '../../../api/index.ts';
import { pick } from '../../../domain/pick.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { checkVersion, keepFilled } from '../../core/records.ts';
import { logoFor } from '../../files/stationery.ts';
import type { Changes, Row } from '../../tables.ts';
import { chooseCurrency } from '../choices.ts';
import { defaultCurrency } from '../currencies/amounts.ts';
import { makeDefault } from '../currencies/handlers.ts';
import { checkBankDetails } from './bank-details.ts';

type Fields = Parsed<'settings.updateCompanyInfo'>;

/** The fields that go by the same name in the API and in the table. */
const plain = [
  'name',
  'email',
  'phone',
  'domain',
  'address',
  'address2',
  'city',
  'country',
  'siren',
  'capital',
  'rcs',
  'iban',
  'bic',
] as const;

export async function presentCompanyInfo(
  context: Context,
  company: Row<'companies'> = context.company,
): Promise<Output<'settings.companyInfo'>> {
  return {
    ...pick(company, ['version', ...plain, 'logo']),
    currency: toOption('currencies', await defaultCurrency(context)),
    postalCode: company.postal_code,
    tax: company.vat_number,
    legalForm: company.legal_form,
  };
}

export async function identityColumns(
  fields: Omit<Fields, 'currency' | 'logo' | 'version'>,
  stored?: Row<'companies'>,
): Promise<Changes<'companies'>> {
  await checkBankDetails(fields, stored);
  return {
    ...pick(fields, plain),
    postal_code: fields.postalCode,
    vat_number: fields.tax,
    legal_form: fields.legalForm,
  };
}

export async function updateCompanyInfo(
  context: Context,
  fields: Fields,
  columns: Changes<'companies'> = {},
): Promise<Output<'settings.companyInfo'>> {
  const { company, store } = context;
  checkVersion(company, fields.version);
  keepFilled({
    email: [company.email, fields.email],
    domain: [company.domain, fields.domain],
    address: [company.address, fields.address],
    city: [company.city, fields.city],
    country: [company.country, fields.country],
    tax: [company.vat_number, fields.tax],
  });
  if (fields.currency) await makeDefault(context, await chooseCurrency(context, fields.currency));
  const logo = await logoFor(context, fields.logo, company.logo);
  return presentCompanyInfo(
    context,
    await store.update('companies', company, { ...(await identityColumns(fields, company)), logo, ...columns }),
  );
}
