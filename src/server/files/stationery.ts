import type { Stationery } from '../../domain/documents.ts';
import { pdfProblemText } from '../../i18n/pdf.ts';
import type { Context } from '../core/context.ts';
import { contentsOf, fileFor } from './attachments.ts';

/** The column for a logo, as `fileFor` gives it. One that cannot be printed is said now, and not at the next invoice. */
export async function logoFor(
  context: Context,
  name: string | undefined,
  current: string | null,
): Promise<string | null | undefined> {
  const logo = await fileFor(context, name, { field: 'logo', current, image: true });
  if (logo && !(await import('../../../templates/pdf/logo.ts')).readLogo(await contentsOf(context, logo)))
    context.notify('damaged-logo', pdfProblemText.damagedLogo);
  return logo;
}

export async function stationeryOf(context: Context, logo: string | null): Promise<Stationery> {
  const { company } = context;
  return {
    language: company.language,
    dateFormat: company.date_format,
    percentPosition: company.percent_position,
    logo: logo ? await contentsOf(context, logo) : null,
    font: company.font || null,
  };
}
