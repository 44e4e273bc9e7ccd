import { legalDetails, openFirmWithAgreement } from '../../../support/firm.ts';
import { startPlatform, statusXml } from '../../../support/stand-in-platform.ts';

export const CUSTOMER_SIREN = '000111112';

/** Gives a firm what an e-invoice needs, and a platform. */
export async function connect(firm, manner = {}) {
  const platform = await startPlatform(manner);
  const town = { postalCode: '59000', city: 'Lille', country: 'FR' };
  await firm.call('settings.updateCompanyInfo', { ...legalDetails, postalCode: '59000', city: 'Lille' });
  await firm.call('contacts.update', { id: 'lumen', ...town, registration: CUSTOMER_SIREN });
  await firm.call('platform.connect', platform.settings);
  /** By default for 12,000.00, of which 2,000.00 is VAT. */
  const issued = (fields = {}) =>
    firm.issued({ services: [{ name: 'Audit', quantity: 10, price: 1000, tax: '20%' }], ...fields });
  return {
    ...firm,
    platform,
    issued,
    sync: () => firm.call('platform.sync'),
    transmitted: async (fields = {}) => firm.call('platform.transmitInvoice', { id: (await issued(fields)).id }),
    statusOf: async ({ id }) => (await firm.call('invoices.get', { id })).platformStatus,
    exchanges: async (filters = {}) =>
      (await firm.call('platform.list', { sort_by: 'id', sort_dir: 'ASC', size: 1000, ...filters })).rows,
    /** The customer's platform states something of an invoice. */
    hear: ({ invoiceNumber, issuedate }, code, more = {}) =>
      platform.receiveStatus(
        statusXml({ number: invoiceNumber, date: issuedate, siren: legalDetails.siren, code, ...more }),
      ),
  };
}

export async function connectedFirm(manner = {}, options = {}) {
  return connect(await openFirmWithAgreement(options), manner);
}
