import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { toCii } from '../../../src/formats/e-invoice/cii.ts';
import { toUbl } from '../../../src/formats/e-invoice/ubl.ts';
import { varieties } from './varieties.ts';

/** The texts of the elements whose path ends as given, each followed by its attributes. Throws on malformed XML. */
function valuesAt(xml: string, ending: string): string[] {
  const parser = new SaxesParser({ xmlns: true });
  const open = [];
  const found: string[] = [];
  parser.on('opentag', (tag) => open.push(tag));
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => {
    const path = open.map((tag) => `/${tag.local}`).join('');
    if (!path.endsWith(`/${ending}`)) return;
    found.push([text, ...Object.values(open.at(-1).attributes).map(({ value }) => value)].join(' '));
  });
  parser.write(xml).close();
  return found;
}

describe('CII', () => {
  test.each([
    ['plain', 'BusinessProcessSpecifiedDocumentContextParameter/ID', ['S1']],
    ['plain', 'IncludedNote/SubjectCode', ['PMD', 'PMT', 'AAB']],
    ['plain', 'BilledQuantity', ['19.5 DAY']],
    ['plain', 'DueDateDateTime/DateTimeString', ['20270114 102']],
    ['plain', 'SellerTradeParty/SpecifiedLegalOrganization/ID', ['123456782 0002']],
    ['plain', 'IBANID', ['FR7630006000011234567890189']],
    ['multi-rate-discount', 'SpecifiedTradeAllowanceCharge/ActualAmount', ['58.37', '5.10', '2.34']],
    ['multi-rate-discount', 'ApplicableTradeTax/BasisAmount', ['941.62', '82.33', '37.66']],
    ['multi-rate-discount', 'ApplicableTradeTax/CalculatedAmount', ['188.32', '4.53', '0.00']],
    ['multi-rate-discount', 'GrandTotalAmount', ['1254.46']],
    ['dollars', 'TaxTotalAmount', ['2535.00 USD', '2028.00 EUR']],
    ['vat-on-debits', 'DueDateTypeCode', ['5', '5', '5']],
    ['credit-note', 'ExchangedDocument/TypeCode', ['381']],
    ['credit-note', 'InvoiceReferencedDocument/IssuerAssignedID', ['INV-00042']],
    ['deposit', 'ExchangedDocument/TypeCode', ['386']],
    ['deposit-credit-note', 'ExchangedDocument/TypeCode', ['503']],
    ['deposit-credit-note', 'InvoiceReferencedDocument/IssuerAssignedID', ['INV-00040']],
    ['deducting', 'ExchangedDocument/TypeCode', ['380']],
    ['deducting', 'BusinessProcessSpecifiedDocumentContextParameter/ID', ['S4']],
    ['deducting', 'InvoiceReferencedDocument/IssuerAssignedID', ['INV-00040', 'INV-00041']],
    ['deducting', 'FormattedIssueDateTime/DateTimeString', ['20260910 102', '20261012 102']],
    ['deducting', 'BilledQuantity', ['1 C62', '1 C62', '-1 C62', '-1 C62', '-1 C62']],
    ['deducting', 'TotalPrepaidAmount', []],
    [
      'grouped',
      'SpecifiedTradeProduct/Description',
      ['Camille Exemple, November 2026', 'Dominique Fictif, November 2026'],
    ],
    ['odd-characters', 'BuyerTradeParty/Name', ['R&D; <Ψ> &amp; "Я" \ufffd\ufffd 株']],
  ])('%s: %s', (name, path, values) => {
    expect(valuesAt(toCii(varieties[name]), path)).toEqual(values);
  });
});

describe('UBL', () => {
  test.each([
    ['plain', 'Invoice/ProfileID', ['S1']],
    ['plain', 'Invoice/DueDate', ['2027-01-14']],
    ['plain', 'EndpointID', ['123456782 0225', '987654324 0225']],
    ['plain', 'InvoiceLine/InvoicedQuantity', ['19.5 DAY']],
    ['multi-rate-discount', 'AllowanceTotalAmount', ['65.81 EUR']],
    ['multi-rate-discount', 'TaxSubtotal/TaxAmount', ['188.32 EUR', '4.53 EUR', '0.00 EUR']],
    ['part-paid', 'PayableAmount', ['10210.00 EUR']],
    ['dollars', 'TaxTotal/TaxAmount', ['2535.00 USD', '2028.00 EUR']],
    ['vat-on-debits', 'InvoicePeriod/DescriptionCode', ['3']],
    ['credit-note', 'CreditNote/CreditNoteTypeCode', ['381']],
    ['credit-note', 'CreditNoteLine/CreditedQuantity', ['19.5 DAY']],
    ['credit-note', 'InvoiceDocumentReference/ID', ['INV-00042']],
    ['deposit', 'Invoice/InvoiceTypeCode', ['386']],
    ['deposit-credit-note', 'CreditNote/CreditNoteTypeCode', ['503']],
    ['deducting', 'Invoice/ProfileID', ['S4']],
    ['deducting', 'BillingReference/InvoiceDocumentReference/ID', ['INV-00040', 'INV-00041']],
    ['deducting', 'InvoiceDocumentReference/IssueDate', ['2026-09-10', '2026-10-12']],
    ['deducting', 'TaxSubtotal/TaxableAmount', ['15800.00 EUR', '560.00 EUR']],
    ['deducting', 'PrepaidAmount', []],
    ['grouped', 'Item/Description', ['Camille Exemple, November 2026', 'Dominique Fictif, November 2026']],
    [
      'odd-characters',
      'AccountingCustomerParty/Party/PartyLegalEntity/RegistrationName',
      ['R&D; <Ψ> &amp; "Я" \ufffd\ufffd 株'],
    ],
  ])('%s: %s', (name, path, values) => {
    expect(valuesAt(toUbl(varieties[name]), path)).toEqual(values);
  });
});

const samples = process.env.COMPTOIR_SAMPLES;
const canValidate = samples && !spawnSync('xmllint', ['--version']).error;

describe.skipIf(!canValidate)('the Factur-X schema (needs COMPTOIR_SAMPLES and xmllint)', () => {
  const validate = (input: string) =>
    spawnSync('xmllint', ['--noout', '--schema', join(samples, 'xsd', 'Factur-X_EN16931.xsd'), '-'], {
      input,
      encoding: 'utf8',
    });

  test.each(Object.entries(varieties))('accepts %s', (_, document) => {
    const { status, stderr } = validate(toCii(document));
    expect(status, stderr).toBe(0);
  });

  test('refuses an invoice with no total', () => {
    const { stderr } = validate(toCii(varieties.plain).replace(/<ram:GrandTotalAmount>.*/, ''));
    expect(stderr).toContain('GrandTotalAmount');
  });
});
