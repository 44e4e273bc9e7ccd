import type { Day } from '../../../domain/calendar.ts';
import { FRENCH_DIRECTORY } from '../../../domain/documents/e-address.ts';
import { limits } from '../../../domain/limits.ts';
import type { Correspondent, ReceivedStatus } from '../../../domain/platform/status-message.ts';
import { isInternational } from '../../../domain/platform/status-message.ts';
import { nameOfStatus, refusalCodes } from '../../../domain/platform/statuses.ts';
import { isProblem } from '../../../domain/problem.ts';
import type { ReceivedInvoice, ReceivedParty } from '../../../domain/purchases/received-invoice.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { readStatus } from '../../../formats/e-invoice/read/status.ts';
import { refusalText, platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import type { Text } from '../../../i18n/text.ts';
import { joined, verbatim } from '../../../i18n/text.ts';
import { aside } from '../../core/aside.ts';
import type { Context } from '../../core/context.ts';
import { withRow } from '../../jobs/lease.ts';
import { Failed } from '../../outside/failure.ts';
import { receiveBill } from '../../purchases/bills/import.ts';
import { statusLabel } from '../../sales/invoices/platform-status.ts';
import type { Outcome } from './attempt.ts';
import type { Connection } from './connection.ts';
import { type Detail, detailOf, type Exchange, type ExchangedFile, keepFile } from './exchanges.ts';
import { downloadFlow } from './flows.ts';
import type { Settings } from './settings.ts';
import { ownSiren } from './settings.ts';
import { markExchange, noteInHistory } from './standing.ts';

function correspondent({ name, siren, eAddress }: ReceivedParty, fallback = ''): Correspondent {
  const id = siren ?? fallback;
  return { name, siren: id, address: eAddress ?? { scheme: FRENCH_DIRECTORY, id } };
}

/** Its file needs an owner, and takes no user's share of the quota. */
function asReceiver(context: Context, { user_id }: Settings): Context {
  return { ...context, user: { ...context.user, id: user_id }, may: async () => true };
}

export async function takeBill(
  context: Context,
  settings: Settings,
  exchange: Exchange,
  invoice: ReceivedInvoice,
  file: ExchangedFile,
): Promise<Exchange> {
  // Anyone can send an invoice, so its IBAN is not trusted until a person confirms it.
  const { bill, isNew } = await receiveBill(asReceiver(context, settings), invoice, file, { creates: 'without-iban' });
  const { number, date, typeCode, currency } = invoice;
  const buyer = correspondent(invoice.buyer, ownSiren(context.company));
  const named = { number, date, typeCode, currency, seller: correspondent(invoice.seller), buyer };
  const detail: Detail = {
    invoice: named,
    isInternational: isInternational(named) || detailOf(exchange).isInternational === true,
  };
  return markExchange(context, exchange, 'done', {
    about: bill.number,
    bill_id: bill.id,
    detail: JSON.stringify(detail),
    reason: isNew ? null : JSON.stringify(words.knownBill),
  });
}

function reasonOf({ code, label, reasons }: ReceivedStatus): Text | undefined {
  const said = reasons.map((reason) => {
    const known = refusalCodes.find((one) => one === reason.code);
    const words = reason.words ? verbatim(reason.words) : known && refusalText[known];
    return words && reason.code ? joined([words, verbatim(`(${reason.code})`)], ' ') : (words ?? verbatim(reason.code));
  });
  const all = [...(nameOfStatus(code) || !label ? [] : [verbatim(label)]), ...said];
  return all.length > 0 ? joined(all, '; ') : undefined;
}

type Subject = Partial<Pick<Exchange, 'invoice_id' | 'credit_note_id' | 'bill_id'>>;

/** A status names its invoice by number, date and seller. */
async function subjectOf(context: Context, exchange: Exchange, status: ReceivedStatus): Promise<Subject | undefined> {
  const { store, company } = context;
  const { number, date, sellerSiren } = status;
  const isDated = (day: Day): boolean => date === null || day === date;
  const isOurs = sellerSiren ? sellerSiren === ownSiren(company) : !detailOf(exchange).isAboutBill;
  if (!isOurs) {
    const bills = (await store.rows('bills', { number })).filter((bill) => isDated(bill.date));
    for (const { id } of bills) {
      const received = await store.parts('exchanges', 'bill_id', id);
      if (received.some((one) => detailOf(one).invoice?.seller.siren === sellerSiren)) return { bill_id: id };
    }
    return undefined;
  }
  const [invoice] = await store.rows('invoices', { number });
  if (invoice && invoice.stage !== InvoiceStatus.draft && isDated(invoice.issue_date))
    return { invoice_id: invoice.id };
  const [note] = await store.rows('credit_notes', { number });
  return note && isDated(note.date) ? { invoice_id: note.invoice_id, credit_note_id: note.id } : undefined;
}

export async function takeStatus(context: Context, exchange: Exchange, status: ReceivedStatus): Promise<Exchange> {
  const subject = await subjectOf(context, exchange, status);
  const reason = reasonOf(status);
  const columns = {
    about: status.number,
    code: status.code,
    stated_at: status.at,
    reason: reason && JSON.stringify(reason),
  };
  if (!subject) return markExchange(context, exchange, 'dropped', { ...columns, why: words.notOurs });
  const read = await markExchange(context, exchange, 'done', { ...columns, ...subject });
  await noteInHistory(context, read, statusLabel(status.code), reason);
  return read;
}

async function read(connection: Connection, exchange: Exchange, file: ExchangedFile): Promise<Outcome | Text> {
  if (exchange.kind === 'invoice') return words.selfBilled;
  if (exchange.kind === 'bill') {
    const read = await aside(connection.installation, exchange.company_id, 'readInvoice', file);
    return 'refusal' in read
      ? read.refusal
      : (context, row) => takeBill(context, connection.settings, row, read.invoice, file);
  }
  try {
    const status = readStatus(file.bytes);
    return (context, row) => takeStatus(context, row, status);
  } catch (error) {
    if (isProblem(error)) return error.detail;
    throw error;
  }
}

/** One attempt at an exchange that comes in. Where the original is missing or unreadable, the platform's conversion may do. */
export async function receive(connection: Connection, taken: Exchange): Promise<Outcome> {
  const maxBytes = taken.kind === 'status' ? limits.statusMessageBytes : limits.uploadBytes;
  let refusal: Text | undefined;
  for (const docType of ['Original', 'Converted'] as const) {
    const bytes = await downloadFlow(connection, taken.flow_id ?? '', docType, maxBytes);
    if (!bytes) continue;
    const file = { name: taken.about, bytes };
    const outcome = await read(connection, taken, file);
    // What cannot be read is kept too, for a person to look at.
    if (typeof outcome === 'function' || !refusal)
      await withRow(connection.installation, ['exchanges', taken.id], (context, row) => keepFile(context, row, file));
    if (typeof outcome === 'function') return outcome;
    refusal ??= outcome;
  }
  throw new Failed(refusal ?? words.noFile, 'final');
}
