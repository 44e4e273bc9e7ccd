import { ciiBill } from '../../support/bills.ts';
import { lumen } from '../../support/firm.ts';

/** Calls that put the sample in the few states that it lacks: a mail in the queue, a mail setting, and customers to pay back. */
export const preparations = [
  ['sending.invoice', { id: 2 }],
  ['mailSettings.update', { server_url: 'https://books.example' }],
  ['corrections.cancel', { id: 1 }],
  ['revenues.create', { customer: 'ondine', onAccount: true, amount: 500 }],
];

/** An agreement with a supplier, and what goes with it. */
async function mission({ query, company }) {
  const [row] = await query(
    `select services.id as service, consultant_id as consultant, agreement_id as agreement, customer_id as customer,
       supplier_id as supplier, customer_category_id as credit, supplier_category_id as debit
     from services join agreements on agreements.id = agreement_id
     where services.company_id = ${company} and supplier_id is not null order by services.id`,
  );
  return row;
}

function fromMission(pick) {
  return async (caller) => pick(await mission(caller));
}

function csv(rows) {
  return { name: 'rows.csv', bytes: Buffer.from(rows) };
}

const service = { name: 'Audit', quantity: 1, salePrice: 100, purchasePrice: 80 };
const fixedPrice = {
  services: [{ ...service, kind: 'fixed' }],
  milestones: [{ name: 'Delivery', percent: 100 }],
};
/** Two, as one that names a deposit is left out. */
const lines = ['Audit', 'Report'].map((name) => ({ name, quantity: 1, price: 100 }));

/** What an endpoint needs that its schema does not tell. The rest of its input is generated. */
export const specifics = {
  'agreements.create': fromMission(({ customer, supplier, credit, debit }) => ({
    customer,
    supplier,
    customerCategory: credit,
    supplierCategory: debit,
    ...fixedPrice,
  })),
  'agreements.update': fromMission(({ supplier, debit }) => ({
    supplier,
    supplierCategory: debit,
    inHouse: false,
    ...fixedPrice,
  })),
  'agreements.reach': async ({ query, company }) =>
    (await query(`select name from milestones where company_id = ${company} order by id desc`))[0],
  'bankRules.create': async ({ query, company, word }) => {
    const [{ id }] = await query(`select id from categories where company_id = ${company} and type = 'debit'`);
    return { contains: word, category: id };
  },
  'plans.create': ({ word }) => ({ name: word, amount: -100 }),
  'bills.create': ({ word }) => ({ supplier: 'okapi', number: word, services: lines }),
  'bills.import': ({ word }) => ({
    file: { name: 'bill.xml', bytes: Buffer.from(ciiBill({ number: `${word}-1`, sellerSiren: '000166660' })) },
  }),
  'bills.update': () => ({ kind: 'credit', services: lines }),
  'claims.create': () => ({ km: 10 }),
  'contacts.create': ({ word }) => ({ ...lumen, username: word, email: `${word}@example.com`, company: word }),
  'contacts.update': () => ({ terms: '30' }),
  'expenses.create': fromMission(({ debit }) => ({ category: debit })),
  'holidays.create': ({ word }) => ({ date: word === 'Kept' ? '2026-12-23' : '2026-12-24' }),
  'imports.run': ({ word }) => ({ kind: 'item', file: csv(`sku,name,sale price\n${word},Audit,100`) }),
  'invoices.create': fromMission(({ customer, agreement, credit }) => ({
    customer,
    agreement,
    category: credit,
    services: lines,
  })),
  'invoices.update': () => ({ services: lines }),
  'mailSettings.update': () => ({ token_url: '', client_id: '', client_secret: '', refresh_token: '', scope: '' }),
  'mailSettings.vouch': async ({ query, company }) => {
    const [{ revision }] = await query(
      `select max(id) as revision from audit_log where company_id = ${company} and changes like '%"server_url":%'`,
    );
    return { name: 'server-url', revision };
  },
  'messages.send': ({ user }) => ({ to: user.username.replace(/[a-z]+$/, 'zoe') }),
  'otherIncome.create': fromMission(({ credit }) => ({ category: credit })),
  'platform.connect': () => ({ flowUrl: 'https://platform.example', tokenUrl: 'https://platform.example/token' }),
  // The fee outweighs a debit, so that any line has money to pay an invoice with.
  'statements.match': fromMission(({ customer, debit }) => ({
    onAccount: true,
    customer,
    fee: 50_000,
    category: debit,
  })),
  'statements.import': ({ word }) => ({ file: csv(`date,label,amount\n2026-11-30,${word},12.50`) }),
  'supplierPayments.create': fromMission(({ supplier, agreement, debit }) => ({
    user: supplier,
    agreement,
    category: debit,
  })),
  'timesheets.create': fromMission((ids) => ({
    customer: ids.customer,
    consultant: ids.consultant,
    entries: [{ service: ids.service }],
  })),
  'vendorPayments.create': fromMission(({ agreement, debit }) => ({ user: 'nimbus', agreement, category: debit })),
};
