import type { CreditNote } from '../../src/api/areas/sales/credit-notes.ts';
import type { Formats } from '../../src/resources/core/cell.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import { creditNoteTotals } from '../../src/resources/sales/credit-note-totals.ts';
import { platformFacts } from '../../src/resources/sales/platform-status.ts';
import type { Verb } from '../core/command.ts';
import type { Block } from '../output/blocks.ts';
import { viewVerb } from '../verbs/view.ts';
import { linesBlock } from './invoice.ts';

/** A credit note reads like an invoice: its lines in the same table, then its totals with the VAT of each rate. */
function blocks(note: CreditNote, formats: Formats): Block[] {
  return [linesBlock(note, formats), { facts: creditNoteTotals(note, formats) }, { facts: platformFacts(note) }];
}

/** The view leaves the total out of its facts, since the totals under the lines end with it. */
export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: ['total', 'platformStatus'], blocks })];
}
