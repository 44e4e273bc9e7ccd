import { expect, test } from 'vitest';
import { draftNumber, looksLikeDraftNumber } from '../../../src/domain/documents/numbering.ts';

test('only what a draft could be called is kept for drafts', () => {
  const typed = [draftNumber(12), 'DRAFT-', 'DRAFT-12B', 'OLD-DRAFT-12', 'INV-00012'];
  expect(typed.filter(looksLikeDraftNumber)).toEqual(['DRAFT-12', 'DRAFT-']);
});
