import type { Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import type { Bit } from '../../db/columns.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
/** Either column means the option, as released books may have only one of them set. */
export function isOnDebits({ vat_basis, vat_on_debits }: Row<'companies'>): boolean {
  return vat_basis === 'invoices' || vat_on_debits === 1;
}

/** What an invoice keeps of the company's basis when it is issued. */
export function basisToday({ company }: Context): { vat_on_debits: Bit } {
  return { vat_on_debits: bit(isOnDebits(company)) };
}

/** A form sends both names back, so the one that changes wins. */
export function basisColumns(
  company: Row<'companies'>,
  { vat_basis, vat_on_debits }: Pick<Parsed<'settings.updateInvoice'>, 'vat_basis' | 'vat_on_debits'>,
): Changes<'companies'> {
  const wanted = [vat_basis && vat_basis === 'invoices', vat_on_debits].find((one) => one === !isOnDebits(company));
  return wanted === undefined ? {} : { vat_basis: wanted ? 'invoices' : 'receipts', vat_on_debits: bit(wanted) };
}
