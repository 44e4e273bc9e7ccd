import type { CreditNote } from '../src/api/areas/credit-notes.ts';
import type { Formats } from '../src/resources/core/cell.ts';
import type { Resource } from '../src/resources/core/resource.ts';
import { creditNoteTotals } from '../src/resources/credit-note-totals.ts';
import type { Verb } from './core/command.ts';
import { linesBlock } from './invoice.ts';
import type { Block } from './output/blocks.ts';
import { viewVerb } from './verbs/view.ts';

function blocks(note: CreditNote, formats: Formats): Block[] {
  return [linesBlock(note), { facts: creditNoteTotals(note, formats) }];
}

export function verbs(resource: Resource): Verb[] {
  return [viewVerb(resource, { covers: ['total'], blocks })];
}
