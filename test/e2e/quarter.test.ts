import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { simpleParser } from 'mailparser';
import { afterAll, expect, test } from 'vitest';
import { rowsOf } from '../commands/books.ts';
import { commandHome } from '../support/command.ts';

// One firm lives through these tests, in order.
const cli = commandHome();
const outbox = join(cli.home, 'outbox');
cli.env.COMPTOIR_MAIL_URL = pathToFileURL(outbox).href;
afterAll(cli.close);

async function on(day, ...lines) {
  cli.env.COMPTOIR_TODAY = day;
  let last = '';
  for (const line of lines) last = await cli.ok(line);
  return last;
}

const bill = (month) => `month bill ${month} --send --strict`;

const dayOf = (seconds) => new Date(seconds * 1000).toLocaleDateString('sv', { timeZone: 'Europe/Paris' });

/** Oldest first, as customer, total and due date. */
async function invoicesOf(day) {
  const { rows } = await cli.json('invoice list --size 100 --sort id');
  const dated = rows.filter(({ issuedate }) => dayOf(issuedate) === day);
  return dated.map((row) => [row.customer.label, row.total, dayOf(row.duedate)]);
}

async function mailsAbout(number) {
  const files = readdirSync(outbox).filter((name) => name.endsWith('.eml'));
  const mails = await Promise.all(files.map((name) => simpleParser(readFileSync(join(outbox, name)))));
  return mails.filter(({ subject }) => subject.includes(number));
}

/** The third invoice never ends, so that the kill comes halfway on any machine. */
async function killAfterTwoInvoices(line) {
  const books = new Sqlite(join(cli.home, 'default', 'comptoir.db'));
  const count = books.prepare('select count(*) from invoices').pluck();
  const halfway = count.get() + 2;
  books.exec(`create trigger stall after insert on invoices when (select count(*) from invoices) > ${halfway} begin
    select count(*) from (with recursive ever(n) as (select 1 union all select n from ever) select n from ever); end`);
  const run = cli.start(line);
  while (count.get() < halfway && run.child.exitCode === null) await nextTurn();
  run.child.kill('SIGKILL');
  expect((await run.finished).code).toBeNull();
  books.exec('drop trigger stall').close();
}

const timesheets = (month, more = '') => [
  `timesheet create --customer lumen --month ${month} --status approved --fill Developer ${more}`,
  `timesheet create --customer lumen --month ${month} --status approved --consultant leo --fill Analyst`,
];

test('the firm signs a team, a fixed price with a deposit, and a subscription', async () => {
  cli.env.COMPTOIR_TODAY = '2026-10-01';
  await cli.init('--conventions french --siren 123456782');
  const deal = '--in-house --customer-category SALES';
  await on(
    '2026-10-01',
    "settings set company-info 'address=3 rue Neuve' postal-code=59000 city=Lille tax=FR11123456782",
    'settings set contacts strict-contacts=off',
    'user create --username leo --email leo@example.com --firstname Léo --lastname Petit --role consultant',
    'user create --username ines --email ines@example.com --firstname Inès --lastname Roy --role consultant',
    `customer create --company Lumen --address '1 rue Haute' --registration 987654324 --tax 20% --terms 45-eom
      --billing-email ap@lumen.example,scan@lumen.example --billing-cc pmo@lumen.example --group-by agreement
      --buyer-reference DSI-7 --e-address 987654324_ACHATS --language fr`,
    "customer create --company Heron --address '2 rue Basse' --email ap@heron.example --tax 20% --terms 60",
    `customer create --company Harbour --address '4 Dok' --country BE --email ap@harbour.example --language en
      --tax 'Reverse charge' --terms 30-eom-10`,
    `agreement create ${deal} --number TEAM --customer lumen --status active --start 2026-10-01 --end 2026-12-31
      --service name=Developer;quantity=64;sale-price=650;purchase-price=400
      --service name=Analyst;quantity=64;sale-price=500;purchase-price=300
      --service name=Overtime;unit=hour;quantity=10;sale-price=110 --service name=Handover;quantity=5;sale-price=0`,
    'agreement change-rate TEAM --service Developer --from 2026-11-16 --sale-price 700',
    `agreement create ${deal} --number CARE --customer harbour --status active --start 2026-10-16 --end 2027-10-15
      --terms eom-45 --service name=Support;kind=recurring;every=month;sale-price=4000
      --service name=Hosting;kind=recurring;every=quarter;ahead=yes;sale-price=920`,
    `agreement create ${deal} --number PORTAL --customer heron --start 2026-10-01 --end 2026-12-31
      --service name=Portal;kind=fixed;sale-price=60000;purchase-price=350
      --milestone name=Design;percent=40;date=2026-10-30 --milestone name=Delivery;percent=60`,
    'agreement duplicate PORTAL --number SHOP',
    'agreement decline SHOP',
    'agreement send PORTAL',
    'agreement accept PORTAL --order-number PO-77',
  );
  await cli.ok(`invoice send ${await cli.ok('agreement deposit PORTAL --percent 30')} --strict`);
  await on('2026-10-20', 'revenue create --invoice F2026-00001');

  expect(await mailsAbout('PORTAL')).toHaveLength(1);
  expect(await invoicesOf('2026-10-01')).toEqual([['Heron', 21_600, '2026-11-30']]);
  expect((await cli.json('report overview')).netSales.total).toBe(0);
});

test('October: a dry run shows what is doubtful, one run bills it all, and a rerun nothing', async () => {
  await on(
    '2026-11-02',
    ...timesheets('2026-10', '--day Overtime:14=2.5'),
    'timesheet create --customer lumen --month 2026-10 --status approved --consultant ines --day Handover:1-2',
    'timesheet create --customer heron --month 2026-10 --status approved --consultant ines --day Portal:5-9',
  );
  expect(await cli.run(`${bill('2026-10')} --dry-run`)).toMatchObject({
    code: 5,
    stderr: expect.stringContaining('the VAT number of Harbour'),
  });
  await cli.ok('customer update harbour --vat-number BE0123456749');
  await cli.ok(bill('2026-10'));
  expect(await cli.ok(bill('2026-10'))).toBe('');

  expect(await invoicesOf('2026-11-02')).toEqual([
    // 22 × 650 + 22 × 500 + 2.5 × 110, and VAT.
    ['Lumen', 30_690, '2026-12-31'],
    // 77 of the quarter's 92 days ahead, then 16 of the month's 31 in arrears.
    ['Harbour', 770, '2027-01-14'],
    ['Harbour', 2064.52, '2027-01-14'],
    ['Heron', 20_160, '2027-01-01'],
  ]);
  const [mail, ...others] = await mailsAbout('F2026-00002');
  const addresses = [mail.to, mail.cc].map(({ value }) => value.map(({ address }) => address));
  expect([...addresses, others]).toEqual([['ap@lumen.example', 'scan@lumen.example'], ['pmo@lumen.example'], []]);
  expect(mail.subject).toContain('Facture');
  const kept = await cli.ok('invoice export F2026-00002 --as-sent --out kept');
  expect(readFileSync(join(cli.home, kept)).equals(mail.attachments[0].content)).toBe(true);
});

test('November: two runs at once bill it once', async () => {
  await on(
    '2026-11-25',
    'revenue create --invoice F2026-00005',
    'revenue create --customer harbour --amount 3000 --on-account',
  );
  await on('2026-12-01', ...timesheets('2026-11'));
  const runs = await Promise.all([cli.run(bill('2026-11')), cli.run(bill('2026-11'))]);
  // 6 is a mail that the other run was delivering.
  for (const { code } of runs) expect([0, 6]).toContain(code);

  expect(await invoicesOf('2026-12-01')).toEqual([
    // 9 × 650 + 11 × 700 + 20 × 500, and VAT.
    ['Lumen', 28_260, '2027-01-31'],
    ['Harbour', 4000, '2027-02-14'],
  ]);
  for (const number of ['F2026-00006', 'F2026-00007']) expect(await mailsAbout(number)).toHaveLength(1);
});

test('December: a killed run is finished by the next, with what a cancellation and a deletion freed', async () => {
  await on('2026-12-10', 'month lock 2026-11', 'invoice cancel F2026-00005 --yes');
  await on('2026-12-18', 'agreement reach PORTAL Delivery');
  const drafts = rowsOf(await cli.ok('month bill 2026-12 --agreement PORTAL'));
  expect(drafts.map((row) => row[5])).toEqual(['20160.00', '30240.00']);
  for (const [id] of drafts) await cli.ok(`invoice delete ${id} --yes`);
  await on('2027-01-04', ...timesheets('2026-12'));

  await killAfterTwoInvoices(bill('2026-12'));
  await cli.ok(bill('2026-12'));

  expect(await invoicesOf('2027-01-04')).toEqual([
    ['Lumen', 31_680, '2027-02-28'],
    ['Harbour', 4000, '2027-03-17'],
    ['Heron', 20_160, '2027-03-05'],
    ['Heron', 30_240, '2027-03-05'],
  ]);
  for (const at of [1, 2, 3, 4]) expect(await mailsAbout(`F2027-0000${at}`)).toHaveLength(1);
});

test('credit pays the reissued invoice, only those who are late are chased, and the quarter adds up', async () => {
  await on('2027-01-05', 'invoice apply F2027-00003', 'invoice apply F2026-00003', 'invoice apply F2026-00004');
  expect(await cli.json('invoice view F2027-00003')).toMatchObject({ amountDue: 0, orderNumber: 'PO-77' });
  const chased = JSON.parse(await on('2027-01-20', 'customer remind --json'));
  expect(chased.map(({ customer }) => customer.label)).toEqual(['Lumen']);
  // 770 + 2,064.52 + 2 × 4,000, less the 3,000 on account.
  expect(await cli.ok('customer statement harbour --from 2026-10')).toMatch(/\t7834\.52\b/);

  expect(await cli.json('agreement view PORTAL')).toMatchObject({ billed: 60_000, leftToBill: 0, depositsLeft: 0 });
  // Lumen's 75,525, Harbour's 10,834.52 and Heron's 60,000. The cost is 64 × 400 + 64 × 300 + 5 × 350.
  expect((await cli.json('report margin --from 2026-10 --to 2026-12')).totals).toMatchObject({
    sales: 146_359.52,
    cost: 46_550,
  });
  const renewed = await cli.json('agreement renew TEAM');
  expect([dayOf(renewed.start), renewed.services[0].salePrice]).toEqual(['2027-01-01', 700]);
  await cli.ok('db check');
});
