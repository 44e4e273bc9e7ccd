import { someOf } from '../../../domain/findings/finding.ts';
import { limits, MiB } from '../../../domain/limits.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import type { Context } from '../../core/context.ts';
import type { Letter } from '../../core/letter.ts';
import { downloadOf, storedFile } from '../../files/attachments.ts';
import type { Row } from '../../tables.ts';
import { timesheetDocument } from '../../work/timesheets/document.ts';
import { languageOfInvoice } from './language.ts';

/** What backs an invoice in its mail: each timesheet, as the customer signed it if they have, and each receipt. */
export async function enclosuresOf(
  context: Context,
  invoice: Row<'invoices'>,
): Promise<Required<Pick<Letter, 'attachments' | 'warnings'>>> {
  const { store } = context;
  const billings = await store.parts('billings', 'invoice_id', invoice.id);
  const attachments: Letter['attachments'][number][] = [];
  const leftOut: string[] = [];
  let room = limits.mailedFilesBytes;

  async function enclose(name: string): Promise<boolean> {
    const file = await storedFile(context, name);
    if (file.size > room) {
      leftOut.push(file.original_name);
      return false;
    }
    room -= file.size;
    attachments.push(await downloadOf(context, file));
    return true;
  }

  const language = await languageOfInvoice(context, invoice);
  for (const id of new Set(billings.flatMap(({ timesheet_id }) => timesheet_id ?? []))) {
    const timesheet = await store.get('timesheets', id);
    if (!(timesheet.signed_on && timesheet.signed_copy && (await enclose(timesheet.signed_copy))))
      attachments.push({ timesheet: await timesheetDocument(context, timesheet, language) });
  }
  const claims = await Promise.all(billings.flatMap(({ claim_id }) => (claim_id ? store.get('claims', claim_id) : [])));
  for (const name of new Set(claims.flatMap(({ attachment }) => attachment ?? []))) await enclose(name);

  const values = { number: invoice.number, names: someOf(leftOut), megabytes: limits.mailedFilesBytes / MiB };
  return { attachments, warnings: leftOut.length > 0 ? [roundTripText.filesLeftOut(values)] : [] };
}
