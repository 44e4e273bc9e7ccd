import { newWorkspace } from './console.ts';

export function contact(username, company, more = {}) {
  return {
    roleName: 'ROLE_CUSTOMER',
    username,
    company,
    firstname: 'Ana',
    lastname: 'Roy',
    email: `${username}@example.com`,
    address: '1 rue Haute',
    registration: '123456782',
    ...more,
  };
}

/** Atelier Nord with the customer Lumen SAS and an active agreement for two services. */
export async function workspaceWithAgreement(env = {}) {
  const workspace = await newWorkspace(env);
  const { client } = workspace;
  const customer = await client.call('contacts.create', contact('lumen', 'Lumen SAS'));
  const agreement = await client.call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    start: '2026-01-01',
    end: '2027-08-31',
    status: 1,
    services: [
      { name: 'Data engineer', quantity: 210, salePrice: 650, customerTax: '20%' },
      { name: 'Architect', quantity: 50, salePrice: 900, customerTax: '20%' },
    ],
  });
  async function addInvoice(price, { isSent = false, ...more } = {}) {
    const services = [{ name: 'Audit', quantity: 1, price, tax: '20%' }];
    const draft = await client.call('invoices.create', { customer: 'lumen', services, ...more });
    return isSent ? client.call('invoices.markSent', { id: draft.id }) : draft;
  }
  return { workspace, client, customer, agreement, addInvoice };
}
