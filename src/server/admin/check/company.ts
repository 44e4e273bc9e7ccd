import { sql } from 'kysely';
import { seriesNames } from '../../../domain/documents/numbering.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { entriesOn } from './audit-trail.ts';
import { against, columnsAgainst } from './figures.ts';
import type { Findings } from './findings.ts';

async function checkUploads({ store }: Context, findings: Findings): Promise<void> {
  await findings.compare('files', async (files) => {
    const ids = files.map(({ id }) => id);
    const contents = store.from('file_contents').select(['file_id', sql<number>`length(bytes)`.as('size')]);
    const sizes = new Map((await contents.where('file_id', 'in', ids).execute()).map((row) => [row.file_id, row.size]));
    return (file) =>
      sizes.has(file.id) ? columnsAgainst(file, { size: sizes.get(file.id) }) : against('count(file_contents)', 0, 1);
  });
}

/** What a company starts with has no line in the audit log until it is edited. */
async function checkStartingData(context: Context, findings: Findings): Promise<void> {
  const { store } = context;
  const [first] = await store.rows('currencies', {});
  for (const account of await store.rows('accounts', {})) {
    const isChosen = (await entriesOn(context, 'accounts', [account.id])).some(({ changes }) => changes.currency_id);
    if (!isChosen)
      await findings.compareOne('accounts', account, () => columnsAgainst(account, { currency_id: first?.id }));
  }
  // A tax is searched by its name and then its rate.
  for (const tax of await store.rows('taxes', { version: 1 }))
    await findings.compareOne('taxes', tax, () => columnsAgainst(tax, { rate: tax.search.split(' ').at(-1) }));
}

/** What all of a company's books rest on. Answers whether it has the default currency that conversions need. */
export async function checkCompany(context: Context, findings: Findings): Promise<boolean> {
  const { store, company } = context;
  const defaults = await store.rows('currencies', { is_default: 1 });
  const months = (await store.rows('month_locks', {})).map(({ month }) => month);
  const series = await store.rows('series', {});
  const [tallied, invoices] = [await store.tallyOf('invoices'), await countOf(store.from('invoices'))];
  await findings.compareOne('companies', company, () => [
    ...against('count(invoices)', tallied, invoices),
    ...columnsAgainst(company, { locked_month: months.sort().at(-1) ?? null }),
    ...against('count(currencies.is_default)', defaults.length, 1),
    ...seriesNames.flatMap((name) =>
      against(`count(${name} series)`, series.filter((one) => one.name === name).length, 1),
    ),
  ]);
  for (const home of defaults) await findings.compareOne('currencies', home, () => columnsAgainst(home, { rate: '1' }));
  await checkStartingData(context, findings);
  await checkUploads(context, findings);
  return defaults.length === 1;
}
