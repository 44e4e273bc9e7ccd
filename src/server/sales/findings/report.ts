import type { Notice } from '../../../api/core/shapes.ts';
import type { Finding } from '../../../domain/findings/finding.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { findingsOn } from './gather.ts';
import { asSubject } from './subject.ts';

/** Each once: several timesheets can overrun one order. */
export function presentFindings({ t }: Pick<Context, 't'>, findings: readonly Finding[]): Notice[] {
  const said = findings.map(({ code, text }) => ({ code, message: t(text) }));
  return [...new Map(said.map((notice) => [notice.message, notice])).values()];
}

/** An issued invoice has none: nothing about it can change. */
export async function findingsOfInvoice(context: Context, invoice: Row<'invoices'>): Promise<Finding[]> {
  return invoice.stage === InvoiceStatus.draft ? (await findingsOn(context, [asSubject(invoice)])).flat() : [];
}

export function warnOf({ notify }: Context, findings: readonly Finding[]): void {
  for (const { code, text } of findings) notify(code, text);
}
