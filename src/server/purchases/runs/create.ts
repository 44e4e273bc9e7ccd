import type { Parsed } from '../../../api/index.ts';
import { bicFault } from '../../../domain/bank-details.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { compact } from '../../../domain/identifiers.ts';
import { limits } from '../../../domain/limits.ts';
import { sumOf } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import type { Creditor } from '../../../formats/sepa/credit-transfer.ts';
import { toPain001 } from '../../../formats/sepa/credit-transfer.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { runRuleText, runText } from '../../../i18n/purchases/runs.ts';
import type { Text } from '../../../i18n/text.ts';
import { joined, translator } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { fileFor } from '../../files/attachments.ts';
import { storeUpload } from '../../files/upload.ts';
import type { Row } from '../../tables.ts';
import { offset } from '../bills/settlement.ts';
import type { Debt } from '../debts.ts';
import { openDebts } from '../debts.ts';
import { transferId } from './items.ts';
import { payeeOfDebt, payingAccount } from './parties.ts';

type Run = Row<'payment_runs'>;
type Payable = Debt & { readonly creditor: Creditor };
type LeaveOut = (debt: Debt, reason: Text) => void;

async function payableAmong(context: Context, debts: readonly Debt[], leaveOut: LeaveOut): Promise<Payable[]> {
  const payable: Payable[] = [];
  for (const debt of debts) {
    const { creditor, reason } = await payeeOfDebt(context, debt);
    if (reason) leaveOut(debt, reason);
    else payable.push({ ...debt, creditor });
  }
  if (payable.length > limits.itemsPerRun) context.notify('left-out', runRuleText.tooMany({ max: limits.itemsPerRun }));
  return payable.slice(0, limits.itemsPerRun);
}

/** Each supplier's credit notes come off its bills, the earliest due first. */
async function netOfCredit(
  context: Context,
  run: Run,
  payable: readonly Payable[],
  credits: readonly Debt[],
  leaveOut: LeaveOut,
): Promise<Payable[]> {
  const keyOf = ({ party, currencyId }: Debt): string => `${party} ${currencyId}`;
  const billsOf = (debts: readonly Debt[] = []): Row<'bills'>[] => debts.flatMap(({ bill }) => bill ?? []);
  const owed = groupBy(payable, keyOf);
  for (const [key, own] of groupBy(credits, keyOf)) await offset(context, billsOf(own), billsOf(owed.get(key)), run);
  const left: Payable[] = [];
  for (const debt of payable) {
    const dueMinor = debt.bill ? (await context.store.get('bills', debt.bill.id)).due_minor : debt.dueMinor;
    if (dueMinor > 0) left.push({ ...debt, dueMinor });
    else leaveOut(debt, runRuleText.covered);
  }
  return left;
}

/** The payee reads this, so it is in the company's language. */
async function remittanceOf(context: Context, debts: readonly [Payable, ...Payable[]]): Promise<string> {
  const t = translator(context.company.language);
  const [{ bill }] = debts;
  if (!bill) return t(runText.claims({ ids: debts.map(({ claim }) => claim?.id).join(' ') }));
  const offsets = await context.store.parts('bill_offsets', 'bill_id', bill.id);
  const credits = await Promise.all(offsets.map(({ credit_id }) => context.store.get('bills', credit_id)));
  const less =
    credits.length > 0 ? ` ${t(runText.lessCredit({ numbers: credits.map(({ number }) => number).join(' ') }))}` : '';
  return (bill.reference || bill.number) + less;
}

/** A bank refuses a message id that it has seen, also from a restored or another company's books: hence the time. */
function referenceAt(createdAt: string, count: number): string {
  return `RUN${count}-${createdAt.slice(2).replace(/\D/g, '')}`;
}

/** One transfer for each bill, and one for each person's claims. The company's lock keeps any from going into two runs. */
export async function createRun(
  context: Context,
  { dueBy, date = context.today, ...input }: Parsed<'paymentRuns.create'>,
): Promise<Run> {
  const { store, company, today } = context;
  if (date < today) throw invalidField('date', validationText.before({ day: today }));
  const account = await payingAccount(context, input.account ?? undefined);
  const reasons: Text[] = [];
  const leaveOut: LeaveOut = ({ label, name }, reason) =>
    void reasons.push(runRuleText.leftOut({ label, name, reason }));
  const debts = await openDebts(context);
  const due = debts.filter(({ dueMinor, dueDate }) => dueMinor > 0 && dueDate <= (dueBy ?? dueDate));
  const payable = await payableAmong(context, due, leaveOut);

  const createdAt = new Date(nowSeconds() * 1000).toISOString().slice(0, 19);
  const reference = referenceAt(createdAt, (await countOf(store.from('payment_runs'))) + 1);
  const run = await store.insert('payment_runs', {
    reference,
    date,
    account_id: account.id,
    total_minor: 0,
    due_minor: 0,
  });
  const credits = debts.filter(({ dueMinor }) => dueMinor < 0);
  const paid = await netOfCredit(context, run, payable, credits, leaveOut);
  const waiting = await countOf(store.from('bills').where('status', '=', 'received'));
  if (waiting > 0) reasons.push(runRuleText.notApproved({ count: waiting }));
  if (paid.length === 0)
    throw refused('nothing-to-pay', joined([runRuleText.nothingToPay, ...reasons.slice(0, 10)], '\n'));
  for (const reason of reasons) context.notify('left-out', reason);

  const groups = [...groupBy(paid, ({ bill, party }) => bill?.id ?? party).values()];
  const transfers = groups.map(async (own, index) => ({
    endToEndId: transferId(run, index + 1),
    amountMinor: sumOf(own, 'dueMinor'),
    creditor: own[0].creditor,
    remittance: await remittanceOf(context, own),
  }));
  const iban = compact(account.number);
  const debtor = {
    name: company.name,
    iban,
    bic: iban === company.iban && !bicFault(company.bic) ? company.bic : null,
  };
  const xml = toPain001({
    messageId: reference,
    createdAt: `${createdAt}Z`,
    executionDay: date,
    debtor,
    transfers: await Promise.all(transfers),
  });
  const { fileName } = await storeUpload(context, { name: `${reference}.xml`, bytes: Buffer.from(xml) }, ['xml']);
  const items = groups.flatMap((own, index) =>
    own.map(({ bill, claim, name, label, creditor, dueMinor }) => ({
      ...{ name, label, run_id: run.id, transfer: index + 1, iban: creditor.iban, amount_minor: dueMinor },
      ...{ bill_id: bill?.id ?? null, claim_id: claim?.id ?? null },
    })),
  );
  await store.addParts('run_items', items);
  const total_minor = sumOf(paid, 'dueMinor');
  const written = await store.update('payment_runs', run, {
    total_minor,
    attachment: await fileFor(context, fileName, {}),
  });
  return store.derive('payment_runs', written, { due_minor: total_minor });
}
