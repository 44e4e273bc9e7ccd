import type { Contact } from '../../src/api/areas/reference/contacts.ts';
import { creditText } from '../../src/i18n/sales/credit.ts';
import { cell } from '../../src/resources/core/cell.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Block, Fact } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';

function blocks({ credit = [] }: Contact): Block[] {
  const facts = credit.map(({ amount, currency }): Fact => [creditText.credit, cell.money(amount, currency)]);
  return facts.length > 0 ? [{ facts }] : [];
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: [], blocks })];
}
