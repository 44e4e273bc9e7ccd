import type { BillRow } from '../../api/areas/purchases/bills.ts';
import { signOf } from '../../domain/purchases/bills.ts';
import { billText as words } from '../../i18n/purchases/bills.ts';
import type { Cell, Choice } from '../core/cell.ts';
import { cell } from '../core/cell.ts';

export const billStatusChoices: readonly Choice[] = [
  { value: 'received', name: 'received', label: words.received, tone: 'warning' },
  { value: 'approved', name: 'approved', label: words.approved, tone: 'info' },
  { value: 'paid', name: 'paid', label: words.paid, tone: 'success' },
  { value: 'refused', name: 'refused', label: words.refused, tone: 'neutral' },
];

export const billKindChoices: readonly Choice[] = [
  { value: 'bill', name: 'bill', label: words.bill },
  { value: 'credit', name: 'credit', label: words.credit },
];

/** A person reads what holds a bill up, and a program its status. */
export function billStatusCell({ kind, status, difference, ibanHeld, run }: BillRow): Cell {
  const label = (ibanHeld && words.newIban) || (status === 'received' && difference && words.differs);
  if (label) return cell.choice([{ value: status, name: status, label, tone: 'danger' }], status);
  if (status === 'paid' && kind === 'credit')
    return cell.choice([{ value: status, name: status, label: words.used, tone: 'success' }], status);
  return cell.choice(
    run ? [{ value: status, name: status, label: words.inRun, tone: 'info' }] : billStatusChoices,
    status,
  );
}

/** In a list, a credit note counts below zero. */
export function signedCell({ kind, currency }: BillRow, amount: number | null): Cell {
  return amount === null ? null : cell.money(signOf(kind) * amount + 0, currency);
}
