import type { Input } from '../../../api/index.ts';
import { periodOf } from '../../../domain/calendar.ts';
import { fromMicro } from '../../../domain/money.ts';
import { samplePurchaseText as words } from '../../../i18n/admin/sample-purchases.ts';
import type { Text } from '../../../i18n/text.ts';
import { chooseProvider } from '../../purchases/bills/suppliers.ts';
import { boughtIn } from '../../purchases/bills/work.ts';
import { createRun } from '../../purchases/runs/create.ts';
import { daysWorked } from '../../work/timesheets/bookings.ts';
import { contacts, firm } from './cast.ts';
import type { Stage } from './stage.ts';

const BILLER = 'bastien';

/** At a bank that does not exist. */
function ibanOf(account: number): string {
  const body = `9999900002${String(account).padStart(11, '0')}`;
  return `FR76${body}${String(97n - ((BigInt(body) * 100n) % 97n)).padStart(2, '0')}`;
}

async function bankDetails(stage: Stage): Promise<void> {
  const { today } = stage;
  await stage.call(today, 'accounts.update', { id: 1, number: firm.iban });
  for (const [index, [kind, id]] of contacts.entries())
    if (kind !== 'CUSTOMER') await stage.call(today, 'contacts.update', { id, iban: ibanOf(index) });
  await stage.call(today, 'users.update', { id: 'zoe', iban: ibanOf(100) });
}

/** What the approved days of a month give, or with `extraDays` a little more. */
async function billDays(stage: Stage, supplier: string, offset: number, extraDays = 0): Promise<number | undefined> {
  const month = stage.monthAt(offset);
  const date = periodOf(month).end;
  const context = await stage.contextOn(stage.today);
  const [bought] = await boughtIn(context, [month, month], (await chooseProvider(context, supplier)).id);
  if (!bought) return undefined;
  const { name, purchase_price: price } = bought.booking.service.row;
  const quantity = Number(fromMicro(daysWorked(bought.booking))) + extraDays;
  const bill = { supplier, date, month, number: `F-${month}`, services: [{ name, quantity, price }] };
  return (await stage.call(date, 'bills.create', bill, BILLER)).id;
}

async function fromVendor(
  stage: Stage,
  supplier: string,
  number: string,
  name: Text,
  price: number,
  more: Partial<Input<'bills.create'>>,
): Promise<number> {
  const services = [{ name: stage.t(name), price, tax: '20%' }];
  const { id } = await stage.call(stage.today, 'bills.create', { supplier, number, services, ...more }, BILLER);
  await stage.call(stage.today, 'bills.approve', { id }, BILLER);
  return id;
}

/** A run that waits for the bank, net of a credit note, then a bill that is right, one a day too high and one with a new IBAN. */
export async function playPurchases(stage: Stage): Promise<void> {
  const { today } = stage;
  await bankDetails(stage);
  const hosting = await fromVendor(stage, 'nimbus', 'NH-1042', words.hosting, 1450, { category: 'SOFTWARE' });
  await fromVendor(stage, 'nimbus', 'NH-AV-17', words.outage, 50, { corrects: hosting });
  await createRun(await stage.contextOn(today, BILLER), {});

  const right = await billDays(stage, 'okapi', -1);
  if (right) await stage.call(today, 'bills.approve', { id: right }, BILLER);
  await billDays(stage, 'tamaris', -1, 1);
  await fromVendor(stage, 'bureaux', 'BDN-2210', words.room, 640, { category: 'PREMISES', iban: ibanOf(200) });
}
