import type { Stationery } from '../../domain/documents.ts';
import type { Context } from '../core/context.ts';
import { contentsOf } from './attachments.ts';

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
