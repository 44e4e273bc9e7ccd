import type { SupplierBill } from '../../../api/areas/purchases/bills.ts';
import type { Upload } from '../../../api/core/shapes.ts';
import type { Parsed } from '../../../api/index.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { limits } from '../../../domain/limits.ts';
import { refused } from '../../../domain/problem.ts';
import type { ReceivedInvoice } from '../../../domain/purchases/received-invoice.ts';
import { readInvoice } from '../../../formats/e-invoice/read/read-invoice.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { commitUnless, demandPermission } from '../../core/staging.ts';
import { fileFor } from '../../files/attachments.ts';
import { storeUpload } from '../../files/upload.ts';
import type { Row } from '../../tables.ts';
import { addBill } from './add.ts';
import { amountColumns, receivedFigures } from './figures.ts';
import { presentBill, presentWithWarnings } from './present.ts';
import type { SupplierChoice } from './received-parties.ts';
import { otherAddressee, supplierOf } from './received-parties.ts';
import { namesakesOf } from './twins.ts';

type Bill = Row<'bills'>;

/** UNTDID 1001: a deposit is for no days yet. */
const DEPOSIT_CODES = ['386', '500', '503'];

/** Makes a bill of an e-invoice, and keeps its file. Answers the one that is there if it is not new. */
export async function receiveBill(
  context: Context,
  invoice: ReceivedInvoice,
  file: Upload,
  choice: SupplierChoice,
): Promise<{ bill: Bill; isNew: boolean }> {
  const { store } = context;
  const { kind, number, date, periodStart, periodEnd } = invoice;
  const [currency] = await store.rows('currencies', { code: invoice.currency });
  if (!currency) throw refused('unknown-currency', billRuleText.unknownCurrency({ code: invoice.currency }));
  const supplier = await supplierOf(context, invoice, currency.id, choice);
  const figures = receivedFigures(invoice, currency);
  const { total_minor } = amountColumns(kind, figures);
  const namesakes = await namesakesOf(context, { supplier_id: supplier.id, kind, number, date });
  const twin = namesakes.find((other) => other.total_minor === total_minor && other.currency_id === currency.id);
  if (twin) {
    context.notify('unchanged', billRuleText.known({ ...twin, name: supplier.name }));
    if (invoice.iban && ![twin.iban, supplier.iban].includes(invoice.iban))
      context.notify('other-iban', billRuleText.copyOtherIban({ number, iban: invoice.iban }));
    return { bill: twin, isNew: false };
  }

  // The file was read by its content, whatever it is called.
  const extension = Buffer.from(file.bytes.subarray(0, 1024)).includes('%PDF') ? '.pdf' : '.xml';
  const name = file.name.toLowerCase().endsWith(extension) ? file.name : file.name + extension;
  const { fileName } = await storeUpload(context, { ...file, name }, ['pdf', 'xml']);
  const preceding = {
    supplier_id: supplier.id,
    currency_id: currency.id,
    kind: 'bill',
    number: invoice.precedingNumber ?? '',
  } as const;
  const isOnRecord = [invoice.iban, ...invoice.otherIbans].includes(supplier.iban);
  const month =
    periodStart && monthOf(periodStart) === monthOf(periodEnd ?? periodStart) ? monthOf(periodStart) : undefined;
  const quoted = [invoice.orderNumber, invoice.contractNumber, invoice.buyerReference].flatMap((one) => one ?? []);
  const bill = await addBill(context, {
    ...{ supplier, currency, figures },
    corrects: kind === 'credit' ? (await store.rows('bills', preceding)).at(-1) : undefined,
    work: DEPOSIT_CODES.includes(invoice.typeCode) ? null : { month, quoted },
    columns: {
      ...{ kind, number, date, imported: 1 },
      due_date: invoice.dueDate ?? undefined,
      order_number: invoice.orderNumber ?? '',
      iban: isOnRecord ? supplier.iban : (invoice.iban ?? ''),
      bic: isOnRecord ? '' : (invoice.bic ?? ''),
      reference: invoice.paymentReference ?? '',
      vat_on_debits: invoice.vatOnDebits ? 1 : undefined,
      addressee: otherAddressee(context, invoice.buyer),
      notes: invoice.notes
        .join('\n')
        .slice(0, limits.textCharacters)
        .replace(/\p{Cs}/gu, ''),
      attachment: await fileFor(context, fileName, {}),
    },
  });
  return { bill, isNew: true };
}

export async function importBill(
  steps: Steps,
  { file, supplier, createSupplier, dryRun }: Parsed<'bills.import'>,
): Promise<SupplierBill> {
  await steps.read(async (context) => {
    await demandPermission(context, 'bills.create');
    if (createSupplier) await demandPermission(context, 'contacts.create');
  });
  const invoice = await readInvoice(file);
  return commitUnless(dryRun, steps, async (context) => {
    const { bill, isNew } = await receiveBill(context, invoice, file, {
      supplier,
      creates: createSupplier ? 'with-iban' : undefined,
    });
    return isNew ? presentWithWarnings(context, bill) : presentBill(context, bill);
  });
}
