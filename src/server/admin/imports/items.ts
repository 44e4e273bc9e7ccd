import { endpoints } from '../../../api/areas/reference/items.ts';
import { parse } from '../../../api/core/validate.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { currencyCode } from '../../../formats/table/implied-units.ts';
import type { itemColumns } from '../../../formats/table/record-columns/items.ts';
import { excerpt } from '../../../formats/table/sheet.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import { handlers } from '../../reference/items/handlers.ts';
import { enabledFlag } from './cell-words.ts';
import type { Job } from './job.ts';

export async function importItems(job: Job<typeof itemColumns>): Promise<void> {
  const { context, names } = job;
  const { create } = handlers;
  if (typeof create !== 'function') throw new Error('Creating an item must fit in one transaction');
  const stored = await context.store.from('items').select('sku').execute();
  const known = new Set(stored.map(({ sku }) => sku));
  const home = await defaultCurrency(context);
  await job.eachRecord(async ({ currency = home.code, ...values }) => {
    if (currencyCode(currency, [home]) !== home.code && fold(currency) !== fold(home.name))
      throw invalidField('currency', importRuleText.itemCurrency({ found: excerpt(currency), wanted: home.code }));
    const fields = parse(endpoints.create.input, { ...values, status: enabledFlag(values.status) });
    if (known.has(fields.sku)) return 'known';
    await create(context, { ...fields, tax: await names.tax(values.tax) });
    return 'new';
  });
}
