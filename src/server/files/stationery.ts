import { dateFormatFor } from '../../domain/documents/other-language.ts';
import type { Stationery } from '../../domain/documents/printed.ts';
import { Problem } from '../../domain/problem.ts';
import type { Language } from '../../i18n/text.ts';
import type { Context } from '../core/context.ts';
import { contentsOf, fileFor } from './attachments.ts';

const logos = (): Promise<typeof import('../../../templates/pdf/logo.ts')> => import('../../../templates/pdf/logo.ts');

/** Refuses a logo of too many pixels, and answers its bytes. */
export async function checkLogo(context: Context, name: string): Promise<Buffer> {
  const bytes = await contentsOf(context, name);
  const reason = (await logos()).logoExcess(bytes);
  if (reason) throw new Problem(413, 'too-large', reason, { logo: reason });
  return bytes;
}

/** The column for a logo, as `fileFor` gives it. One that cannot be printed is said now, and not at the next invoice. */
export async function logoFor(
  context: Context,
  name: string | undefined,
  current: string | null,
): Promise<string | null | undefined> {
  const logo = await fileFor(context, name, { field: 'logo', current, image: true });
  const read = logo && (await logos()).readLogo(await checkLogo(context, logo));
  if (read && 'reason' in read) context.notify('damaged-logo', read.reason);
  return logo;
}

export async function stationeryOf(context: Context, logo: string | null, language: Language): Promise<Stationery> {
  const { company } = context;
  return {
    language,
    isTranslated: language !== company.language,
    dateFormat: dateFormatFor({ reader: language, company: company.language }, company.date_format),
    percentPosition: company.percent_position,
    logo: logo ? await contentsOf(context, logo) : null,
    font: company.font || null,
  };
}
