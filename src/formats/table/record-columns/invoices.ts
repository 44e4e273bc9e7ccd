import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { category, currency, customer, notes, optional, quantity, required, status, tax } from './shared.ts';

export const invoiceColumns = {
  number: required(
    'code',
    common.number,
    'Invoice number, Invoice no, Invoice, N° de facture, N° facture, Numéro de facture, Facture',
  ),
  customer,
  issuedate: required('day', own.issueDate, 'Issue date, Date d’émission, Date facture, Date'),
  duedate: optional('day', own.dueDate, 'Date d’échéance'),
  name: required('text', own.lineName, 'Description, Libellé, Item, Article, Service, Prestation'),
  quantity,
  price: { ...required('decimal', own.unitPrice, 'Price, Prix, Prix unitaire, Prix HT, PU HT, PU'), basis: 'net' },
  tax,
  paidBefore: {
    ...optional('decimal', own.paidBefore, 'Paid, Amount paid, Payé, Déjà payé, Réglé, Montant réglé'),
    basis: 'gross',
  },
  invoiceTotal: { ...optional('decimal', own.invoiceTotal), basis: 'gross' },
  discount: { ...optional('decimal', own.discount), basis: 'gross' },
  reference: optional('code', common.reference, 'Ref, SKU'),
  unit: optional('text', own.unit),
  orderNumber: optional('code', common.orderNumber, 'PO, Commande'),
  category,
  currency,
  exchangeRate: optional('decimal', own.exchangeRate),
  serviceStart: optional('day', own.serviceStart),
  serviceEnd: optional('day', own.serviceEnd),
  notes,
  status,
} as const;
