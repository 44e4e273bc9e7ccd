import type { Download } from '../../api/core/shapes.ts';
import type { InvoiceDocument, TimesheetDocument } from '../../domain/documents/printed.ts';
import { safeFileName } from '../../domain/plain-text.ts';
import type { QuoteDocument } from '../../domain/sales/printed-quote.ts';
import type { StatementDocument } from '../../domain/sales/statement.ts';
import type { Text } from '../../i18n/text.ts';
import type { Steps } from '../core/handler.ts';

export type InvoiceFormat = 'pdf' | 'facturx' | 'cii' | 'ubl';

/** Drawing is slow, so it happens outside any transaction, from a document that was read inside one. */
export type Drawing =
  | { readonly invoice: InvoiceDocument; readonly format: InvoiceFormat }
  | { readonly quote: QuoteDocument }
  | { readonly timesheet: TimesheetDocument }
  | { readonly statement: StatementDocument };

export interface Rendered extends Download {
  readonly warnings: readonly Text[];
}

function asPdf(number: string, { bytes, warnings }: { bytes: Uint8Array; warnings: readonly Text[] }): Rendered {
  return { fileName: `${safeFileName(number)}.pdf`, contentType: 'application/pdf', bytes, warnings };
}

function asXml(number: string, xml: string): Rendered {
  return {
    fileName: `${safeFileName(number)}.xml`,
    contentType: 'application/xml',
    bytes: Buffer.from(xml),
    warnings: [],
  };
}

async function drawInvoice(document: InvoiceDocument, format: InvoiceFormat): Promise<Rendered> {
  const { number } = document;
  switch (format) {
    case 'pdf':
      return asPdf(number, await (await import('../../../templates/pdf/invoice.ts')).renderInvoice(document));
    case 'facturx':
      return asPdf(number, await (await import('../../../templates/pdf/factur-x.ts')).renderFacturX(document));
    case 'cii':
      return asXml(number, (await import('../../formats/e-invoice/cii.ts')).toCii(document));
    case 'ubl':
      return asXml(number, (await import('../../formats/e-invoice/ubl.ts')).toUbl(document));
  }
}

async function drawStatement(document: StatementDocument): Promise<Rendered> {
  const { renderStatement } = await import('../../../templates/pdf/statement.ts');
  return asPdf(`${document.number}-${document.period.end}`, await renderStatement(document));
}

export async function draw(drawing: Drawing): Promise<Rendered> {
  if ('invoice' in drawing) return drawInvoice(drawing.invoice, drawing.format);
  if ('quote' in drawing) {
    const { renderQuote } = await import('../../../templates/pdf/quote.ts');
    return asPdf(drawing.quote.number, await renderQuote(drawing.quote));
  }
  if ('statement' in drawing) return drawStatement(drawing.statement);
  const { renderTimesheet } = await import('../../../templates/pdf/timesheet.ts');
  return asPdf(drawing.timesheet.number, await renderTimesheet(drawing.timesheet));
}

/** Its warnings become the answer's notices. */
export async function toDownload({ exchange }: Steps, drawing: Drawing): Promise<Download> {
  const { warnings, ...download } = await draw(drawing);
  exchange.notices.push(...warnings.map((warning) => ({ code: 'document-warning', message: exchange.t(warning) })));
  return download;
}
