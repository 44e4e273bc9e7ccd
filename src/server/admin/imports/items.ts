import { endpoints } from '../../../api/areas/reference/items.ts';
import { parse } from '../../../api/core/validate.ts';
import type { itemColumns } from '../../../formats/table/record-columns/items.ts';
import { handlers } from '../../reference/items/handlers.ts';
import { enabledFlag } from './cell-words.ts';
import type { Job } from './job.ts';

export async function importItems(job: Job<typeof itemColumns>): Promise<void> {
  const { context, names } = job;
  const { create } = handlers;
  if (typeof create !== 'function') throw new Error('Creating an item must fit in one transaction');
  const stored = await context.store.from('items').select('sku').execute();
  const known = new Set(stored.map(({ sku }) => sku));
  await job.eachRecord(async (values) => {
    const fields = parse(endpoints.create.input, { ...values, status: enabledFlag(values.status) });
    if (known.has(fields.sku)) return 'known';
    await create(context, { ...fields, tax: await names.tax(values.tax) });
    return 'new';
  });
}
