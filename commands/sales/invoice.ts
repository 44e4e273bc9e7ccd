import type { Invoice } from '../../src/api/areas/sales/invoices.ts';
import { DiscountType } from '../../src/domain/documents/totals.ts';
import { invalidField } from '../../src/domain/problem.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { creditText } from '../../src/i18n/sales/credit.ts';
import { strictText } from '../../src/i18n/sales/findings.ts';
import { invoiceCommandText as words } from '../../src/i18n/sales/invoice-commands.ts';
import { invoiceText } from '../../src/i18n/sales/invoices.ts';
import { type Text, verbatim } from '../../src/i18n/text.ts';
import { type Cell, cell, type Formats, priceCell } from '../../src/resources/core/cell.ts';
import { type Fact, tableOf } from '../../src/resources/core/overview.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import { platformFacts } from '../../src/resources/sales/platform-status.ts';
import type { Verb } from '../core/command.ts';
import type { Block } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';
import { type Extension, writeVerbs } from '../verbs/write.ts';

export function linesBlock(
  { services, currency }: Pick<Invoice, 'services' | 'currency'>,
  { globals }: Formats,
): Block {
  return tableOf(invoiceText.lines, services, [
    [commonText.reference, 3, (line) => line.reference],
    [commonText.name, 1, ({ name, detail }) => (detail ? `${name} · ${detail}` : name)],
    [commonText.quantity, 1, (line) => cell.number(line.quantity)],
    [commonText.price, 1, (line) => priceCell(line.price, currency, globals)],
    [commonText.tax, 2, (line) => line.tax && cell.percent(line.tax.value2)],
    [words.net, 1, (line) => cell.money(line.net, currency)],
  ]);
}

function blocks(invoice: Invoice, formats: Formats): Block[] {
  const money = (amount: number): Cell => cell.money(amount, invoice.currency);
  const ifAny = (label: Text, amount: number): Fact[] => (amount === 0 ? [] : [[label, money(amount)]]);
  return [
    linesBlock(invoice, formats),
    {
      facts: [
        [commonText.subtotal, money(invoice.subtotal)],
        [commonText.tax, money(invoice.tax)],
        ...ifAny(invoiceText.discount, -invoice.discount),
        [commonText.total, money(invoice.total)],
        ...ifAny(words.credited, invoice.credited),
        ...ifAny(words.paid, invoice.amountPaid),
        ...ifAny(words.writtenOff, invoice.writeOff),
        [invoiceText.amountDue, money(invoice.amountDue)],
        ...ifAny(words.overpaid, invoice.overpaid),
        ...ifAny(creditText.credit, invoice.customerCredit),
      ],
    },
    { facts: platformFacts(invoice) },
    { title: strictText.findings, facts: invoice.findings.map(({ message }) => [verbatim('!'), message]) },
    tableOf(words.payments, invoice.payments, [
      [commonText.id, 1, (payment) => cell.id(payment.id)],
      [commonText.date, 1, (payment) => cell.day(payment.date)],
      [commonText.amount, 1, (payment) => money(payment.amount)],
      [commonText.account, 2, (payment) => cell.option(payment.account)],
    ]),
    tableOf(creditText.uses, invoice.creditUses, [
      [commonText.date, 1, (use) => cell.day(use.date)],
      [commonText.amount, 1, (use) => money(use.amount)],
      [commonText.description, 1, (use) => use.description],
    ]),
    tableOf(words.creditNotes, invoice.creditNotes, [
      [commonText.number, 1, (note) => note.number],
      [commonText.date, 1, (note) => cell.day(note.date)],
      [commonText.amount, 1, (note) => money(note.total)],
    ]),
    tableOf(words.history, invoice.history, [
      [commonText.date, 1, (step) => cell.day(step.date)],
      [commonText.description, 1, (step) => step.description],
    ]),
  ];
}

/** `--discount 10%` says its own type. */
const percentDiscount: Extension = {
  flags: [],
  async complete(_, flags, { body }) {
    const typed = flags.text('discount');
    if (!typed?.includes('%')) return body;
    if (flags.has('discount-type') && body.discountType !== DiscountType.percent)
      throw invalidField('discountValue', validationText.notPercentage({ typed }));
    return { ...body, discountType: DiscountType.percent };
  },
};

export function verbs(resource: Resource): Verb[] {
  return [
    viewVerb(resource, { covers: ['platformStatus', 'total', 'amountDue', 'discountValue', 'discountType'], blocks }),
    ...writeVerbs(resource, percentDiscount),
  ];
}
