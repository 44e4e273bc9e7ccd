import { expect, test } from 'vitest';
import { toCii } from '../../../src/formats/e-invoice/cii.ts';
import { renderFacturX } from '../../../templates/pdf/factur-x.ts';
import { varieties } from '../../formats/e-invoice/varieties.ts';
import { nobody, sampleInvoice } from '../../sample-documents.ts';
import { openPdf, textOf } from './read-pdf.ts';

test('the PDF carries the CII and declares PDF/A-3b and the profile', async () => {
  const rendered = await renderFacturX(varieties.plain);
  const pdf = await openPdf(rendered);
  expect(Buffer.from(await pdf.getAttachmentContent('factur-x.xml')).toString()).toBe(toCii(varieties.plain));
  const { metadata } = await pdf.getMetadata();
  const declared = ['pdfaid:part', 'pdfaid:conformance', 'fx:conformancelevel', 'fx:documentfilename'];
  expect(declared.map((name) => metadata.get(name))).toEqual(['3', 'B', 'EN 16931', 'factur-x.xml']);
  expect(Buffer.from(rendered.bytes).includes('/AFRelationship /Alternative')).toBe(true);
});

test('the page asks for the same amount as the XML', async () => {
  const text = await textOf(await renderFacturX(varieties['part-paid']));
  expect(text).toContain('Total €15,210.00 Payments -€5,000.00 Amount due €10,210.00');
  expect(toCii(varieties['part-paid'])).toContain('<ram:DuePayableAmount>10210.00<');
});

test('an incomplete invoice is refused', async () => {
  await expect(renderFacturX(sampleInvoice({ buyer: nobody }))).rejects.toMatchObject({ code: 'e-invoice-incomplete' });
});
