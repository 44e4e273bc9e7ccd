import { describe, expect, test } from 'vitest';
import { sum, toMinor } from '../../../../src/domain/money.ts';
import { toCii } from '../../../../src/formats/e-invoice/cii.ts';
import { eInvoiceOf } from '../../../../src/formats/e-invoice/e-invoice.ts';
import { toUbl } from '../../../../src/formats/e-invoice/ubl.ts';
import { renderFacturX } from '../../../../templates/pdf/factur-x.ts';
import { varieties } from '../varieties.ts';
import { read } from './read.ts';

describe('our own e-invoices read back', () => {
  test.each(Object.entries(varieties))('%s, the same from CII and UBL', async (_, document) => {
    const { totals, number, issueDate, currency, vatOnDebits } = eInvoiceOf(document);
    const minor = (amount: string) => toMinor(amount || '0', document.currency.precision);
    const invoice = await read(toCii(document));
    expect(invoice).toMatchObject({
      kind: document.kind.endsWith('credit-note') ? 'credit' : 'bill',
      number,
      date: issueDate,
      currency,
      vatOnDebits,
      seller: { siren: '123456782' },
      netMinor: minor(totals.net),
      vatMinor: minor(totals.vat),
      totalMinor: minor(totals.gross),
      prepaidMinor: minor(totals.prepaid),
      dueMinor: minor(totals.due),
    });
    expect(sum(invoice.lines.map(({ netMinor }) => netMinor))).toBe(invoice.netMinor);
    expect(await read(toUbl(document))).toEqual({ ...invoice, syntax: 'ubl' });
  });

  test.each(['plain', 'credit-note', 'deposit'])('%s, from Factur-X', async (name) => {
    const { bytes } = await renderFacturX(varieties[name]);
    expect(await read(bytes)).toEqual(await read(toCii(varieties[name])));
  });
});
