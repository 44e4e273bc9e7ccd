import { expect, test } from 'vitest';
import { translator } from '../../../src/i18n/text.ts';
import { users } from '../../../src/resources/admin/users.ts';
import { plainCell, showCell } from '../../../src/resources/core/cell.ts';

test.each([
  ['ROLE_BILLER', 'Gestionnaire de facturation'],
  ['Auditeur', 'Auditeur'],
])('the role %s reads “%s” in French, and keeps its name in a pipe', (label, title) => {
  const cell = users.columns.find(({ key }) => key === 'role').cell({ role: { value: 1, label } });
  expect(showCell(cell, { t: translator('fr'), globals: {} })).toBe(title);
  expect(plainCell(cell, {})).toBe(label);
});
