import { isRecord } from '../../api/core/scalars.ts';
import type { Option } from '../../api/core/shapes.ts';
import { commonText } from '../../i18n/core/common.ts';
import { type Choice, cell } from './cell.ts';
import type { Field, Values } from './field.ts';
import type { Column, Stored } from './resource.ts';

export const idColumn: Column<Stored> = {
  key: 'id',
  label: commonText.id,
  sort: 'id',
  priority: 4,
  cell: (row) => cell.id(row.id),
};

export const stampColumns: readonly Column<{ created: number; updated: number }>[] = [
  { key: 'created', label: commonText.created, sort: 'created', priority: 5, cell: (row) => cell.instant(row.created) },
  { key: 'updated', label: commonText.updated, sort: 'updated', priority: 5, cell: (row) => cell.instant(row.updated) },
];

export const enabledChoices: readonly Choice[] = [
  { value: 'enabled', name: 'enabled', label: commonText.enabled, tone: 'success' },
  { value: 'disabled', name: 'disabled', label: commonText.disabled, tone: 'neutral' },
];

export const enabledColumn: Column<{ status: 0 | 1 | 'enabled' | 'disabled' }> = {
  key: 'status',
  label: commonText.status,
  sort: 'status',
  priority: 2,
  cell: (row) => cell.choice(enabledChoices, row.status === 1 || row.status === 'enabled' ? 'enabled' : 'disabled'),
};

export const enabledField: Field = { name: 'status', label: commonText.enabled, kind: 'switch', initial: () => true };

export const notesField: Field = { name: 'notes', label: commonText.notes, kind: 'long-text' };

export const dateField: Field = {
  name: 'date',
  label: commonText.date,
  kind: 'day',
  required: true,
  notDuplicated: true,
  initial: (globals) => globals.today,
};

export const currencyField: Field = {
  name: 'currency',
  label: commonText.currency,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'currencies.options' }),
  prefill: 'first',
};

export const customerField: Field = {
  name: 'customer',
  label: commonText.customer,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'contacts.options', input: { roleName: 'ROLE_CUSTOMER' } }),
  creates: { noun: 'customer', named: 'company' },
};

export const supplierField: Field = {
  name: 'supplier',
  label: commonText.supplier,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'contacts.options', input: { roleName: 'ROLE_SUPPLIER' } }),
  creates: { noun: 'supplier', named: 'company' },
};

export const accountField: Field = {
  name: 'account',
  label: commonText.account,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'accounts.options' }),
  creates: { noun: 'account', named: 'name' },
  prefill: 'first',
};

export const accountAmountField: Field = {
  name: 'accountAmount',
  label: commonText.accountAmount,
  kind: 'decimal',
  hint: commonText.accountAmountHint,
  notDuplicated: true,
};

export const paymentMethodField: Field = {
  name: 'paymentMethod',
  label: commonText.paymentMethod,
  kind: 'reference',
  required: true,
  options: () => ({ endpoint: 'paymentMethods.options' }),
  creates: { noun: 'payment-method', named: 'name' },
  prefill: 'first',
};

export function categoryField(type: 'credit' | 'debit'): Field {
  const options = () => ({ endpoint: 'categories.options', input: { type } }) as const;
  return {
    name: 'category',
    label: commonText.category,
    kind: 'reference',
    required: true,
    options,
    prefill: 'first',
    creates: { noun: 'category', named: 'name' },
  };
}

export const taxField: Field = {
  name: 'tax',
  label: commonText.tax,
  kind: 'reference',
  options: () => ({ endpoint: 'taxes.options' }),
  creates: { noun: 'tax', named: 'name' },
  prefill: 'first',
};

export const consultantField: Field = {
  name: 'consultant',
  label: commonText.consultant,
  kind: 'reference',
  options: () => ({ endpoint: 'timesheets.consultantOptions' }),
};

/** A form's field as a filter of the list, which starts empty. */
export function asFilter(field: Field): Field {
  const { required, initial, onChange, ...filter } = field;
  return (filter.kind === 'reference' ? { ...filter, prefill: undefined, creates: undefined } : filter) as Field;
}

/** What the reference `name` holds in a form, if it has been chosen. */
export function chosen(values: Values, name: string): Option['value'] | undefined {
  const held = values[name];
  const value = isRecord(held) ? held.value : held;
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? value : undefined;
}
