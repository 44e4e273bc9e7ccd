import type { Download } from '../../api/core/shapes.ts';
import type { Input } from '../../api/index.ts';
import type { Client } from '../../client/client.ts';
/** Each invoice, bill and receipt of the journals, named by its entry, such as `VE-00012-INV-00007.pdf`. */
export async function* journalDocuments(client: Client, period: Input<'journal.documents'>): AsyncGenerator<Download> {
  const names = new Set<string>();
  for (const { journal, entry, noun, id, file } of (await client.call('journal.documents', period)).rows) {
    const drawn = noun === 'invoice' ? 'invoices.export' : 'creditNotes.export';
    const download = await (file ? client.call('files.get', { name: file }) : client.call(drawn, { id }));
    const prefix = `${journal}-${String(entry).padStart(5, '0')}`;
    // The receipts of one bank line may well have one name.
    const fileName = `${prefix}${names.has(`${prefix}-${download.fileName}`) ? `-${id}` : ''}-${download.fileName}`;
    names.add(fileName);
    yield { ...download, fileName };
  }
}
