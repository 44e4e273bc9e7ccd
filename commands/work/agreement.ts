import type { Agreement } from '../../src/api/areas/work/agreements.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { agreementText } from '../../src/i18n/work/agreements.ts';
import { cell } from '../../src/resources/core/cell.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import { type Block, tableBlock } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';

function blocks({ services, subtotal, tax, total, currency }: Agreement): Block[] {
  return [
    tableBlock(agreementText.services, services, [
      [commonText.id, 1, (service) => cell.id(service.id)],
      [commonText.reference, 5, (service) => service.reference],
      [commonText.name, 1, (service) => service.name],
      [commonText.quantity, 1, (service) => cell.number(service.quantity)],
      [agreementText.booked, 2, (service) => cell.number(service.daysBooked)],
      [agreementText.salePrice, 1, (service) => cell.number(service.salePrice)],
      [agreementText.purchasePrice, 2, (service) => cell.number(service.purchasePrice)],
      [agreementText.customerTax, 3, ({ customerTax }) => customerTax && cell.percent(customerTax.value2)],
      [agreementText.supplierTax, 4, ({ supplierTax }) => supplierTax && cell.percent(supplierTax.value2)],
      [commonText.consultant, 3, (service) => cell.option(service.consultant)],
    ]),
    {
      facts: [
        [commonText.subtotal, cell.money(subtotal, currency)],
        [commonText.tax, cell.money(tax, currency)],
        [commonText.total, cell.money(total, currency)],
      ],
    },
  ];
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: ['total'], blocks })];
}
