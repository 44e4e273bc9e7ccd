import type { Agreement } from '../../src/api/areas/work/agreements.ts';
import { isDay } from '../../src/domain/calendar.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { dealText } from '../../src/i18n/work/deals.ts';
import { cell, type Formats } from '../../src/resources/core/cell.ts';
import type { Values } from '../../src/resources/core/field.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import { servicesAfterMove } from '../../src/resources/work/agreement-copy.ts';
import { progressOf, tablesOf } from '../../src/resources/work/agreement-page.ts';
import { hasFixedPrice } from '../../src/resources/work/deal-fields.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flags } from '../core/flags.ts';
import type { Block } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';
import { type Draft, writeVerbs } from '../verbs/write.ts';
import { reachVerb } from './agreement-reach.ts';

function blocks(agreement: Agreement, formats: Formats): Block[] {
  const { subtotal, tax, total, currency } = agreement;
  return [
    ...tablesOf(agreement, formats),
    {
      facts: [
        [commonText.subtotal, cell.money(subtotal, currency)],
        [commonText.tax, cell.money(tax, currency)],
        [commonText.total, cell.money(total, currency)],
      ],
    },
    { title: dealText.beforeTax, facts: progressOf(agreement) },
  ];
}

/** What a duplicate takes from its original follows the services and the dates that it is given. */
async function complete(_: Context, flags: Flags, { verb, body, original }: Draft): Promise<Values> {
  if (verb !== 'duplicate') return body;
  const copy = hasFixedPrice(body) || flags.has('milestone') ? body : { ...body, milestones: [] };
  if (flags.has('service') || flags.has('data')) return copy;
  const after = { start: String(body.start), end: String(body.end) };
  if (!isDay(after.start) || !isDay(after.end) || after.end < after.start) return copy;
  return { ...copy, services: servicesAfterMove(body.services, original as Agreement, after) };
}

export function verbs(resource: Resource): Verb[] {
  return [
    viewVerb(resource, { covers: ['total'], blocks }),
    ...writeVerbs(resource, { flags: [], details: [dealText.aboutKinds], complete }),
    reachVerb(resource),
  ];
}
