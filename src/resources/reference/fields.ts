import { commonText } from '../../i18n/core/common.ts';
import { referenceDataText as words } from '../../i18n/reference/lists.ts';
import { cell } from '../core/cell.ts';
import { yesOrNo } from '../core/columns.ts';
import type { Field } from '../core/field.ts';
import type { Column } from '../core/resource.ts';

export const nameField: Field = { name: 'name', label: commonText.name, kind: 'text', required: true };

export const accountCodeField: Field = {
  name: 'accountCode',
  label: words.accountCode,
  kind: 'text',
  hint: words.accountCodeHint,
};

export const defaultField: Field = {
  name: 'isdefault',
  flag: 'default',
  label: words.isDefault,
  kind: 'switch',
  notDuplicated: true,
  initial: () => false,
};

const defaultChoices = yesOrNo('info');

export const defaultColumn: Column<{ isdefault: 0 | 1 }> = {
  key: 'isdefault',
  label: words.isDefault,
  priority: 3,
  cell: (row) => cell.choice(defaultChoices, row.isdefault),
};
