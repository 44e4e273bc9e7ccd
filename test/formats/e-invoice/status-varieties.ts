const party = (name, siren) => ({ name, siren, address: { scheme: '0225', id: siren } });
const invoice = {
  ...{ number: 'INV-00042', date: '2026-11-30', typeCode: '380', currency: 'EUR' },
  seller: party('Atelier <Exemple> & fils', '123456782'),
  buyer: party('Lumen SAS', '000111112'),
};
const abroad = { name: 'Helvet AG', siren: '', address: { scheme: 'EM', id: 'ap@helvet.example' } };
const paid = (amount, rate) => ({ amount, rate, date: '2026-12-01' });
const common = { id: 'a3b0c2f4', invoice, at: '20261201100000', invoiceAt: '20261130180000', amounts: [] };
const [bySeller, byBuyer] = [
  { ...common, from: 'seller', code: '212' },
  { ...common, from: 'buyer' },
];

/** Each kind of status message that is sent. */
export const statusVarieties = {
  cashed: { ...bySeller, amounts: [paid('6000.00', '20')] },
  twoRates: { ...bySeller, amounts: [paid('600.00', '20'), paid('105.50', '5.5')] },
  reversed: { ...bySeller, amounts: [paid('-6000.00', '20')] },
  deposit: { ...bySeller, invoice: { ...invoice, typeCode: '386' }, amounts: [paid('1200.00', '20')] },
  abroad: { ...bySeller, invoice: { ...invoice, currency: 'CHF', buyer: abroad }, amounts: [paid('900.00', '0')] },
  approved: { ...byBuyer, code: '205' },
  refused: { ...byBuyer, code: '210', reason: { code: 'DOUBLE_FACT', words: 'Déjà facturé <en> octobre & novembre' } },
  paymentSent: { ...byBuyer, code: '211', amounts: [paid('5000.00', null)] },
};
