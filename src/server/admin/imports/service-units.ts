import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { agreementColumns } from '../../../formats/table/record-columns/agreements.ts';
import { timeUnitOf } from '../../../formats/table/time-spellings.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Job } from './job.ts';

export type AgreementsJob = Job<typeof agreementColumns>;
type Values = AgreementsJob['rows'][number]['values'];

interface Measured {
  readonly kind: string;
  readonly unit: string | undefined;
  readonly every: string | undefined;
}

export type Measurer = (values: Values) => Measured;

const periods = {
  month: /\b(mois|month(ly)?|mo|mensuel(le)?)\b/,
  quarter: /\b(trimestre|trimestriel(le)?|quarter(ly)?)\b/,
  year: /\b(an|annee|annuel(le)?|year(ly)?|annum|annual)\b/,
  week: /\b(semaine|hebdo\w*|week(ly)?)\b/,
};

/** What a price's header says that it is the price of. */
function pricedPer(header = ''): string | undefined {
  const words = fold(header);
  if (/\b(horaire|hourly|thm)\b/.test(words)) return 'hour';
  const period = Object.entries(periods).find(([, pattern]) => pattern.test(words))?.[0];
  // The `d’` of `Prix d’achat` is no day.
  const time = timeUnitOf(words.replace(/\bd['’]/g, ''));
  return period ?? time ?? (/\b([tc]jm|journalier|daily)\b/.test(words) ? 'day' : undefined);
}

/** Answers a row's kind, unit and period, from its cells and from what the headers of its figures say. They must agree. */
export function serviceMeasurer({ headers, mapped }: AgreementsJob): Measurer {
  const per = { salePrice: pricedPer(headers.salePrice), purchasePrice: pricedPer(headers.purchasePrice) };
  const counted = mapped.has('quantity') ? undefined : timeUnitOf(headers.quantity ?? '');
  const period = per.salePrice !== undefined && per.salePrice in periods ? per.salePrice : undefined;
  const time = period ? undefined : per.salePrice;
  return (values) => {
    const { quantity, kind = (values.every ?? period) ? 'recurring' : 'time' } = values;
    const every = values.every ?? (kind === 'recurring' && period !== 'week' ? period : undefined);
    const unit = values.unit ?? (kind === 'time' ? ((quantity && counted) ?? time) : undefined);
    const isUnitStated = headers.unit !== undefined && values.unit !== undefined;
    const fits = {
      salePrice: period
        ? period === every || unit === 'unit'
        : kind !== 'time' || isUnitStated || !time || time === unit,
      purchasePrice:
        !per.purchasePrice || !values.purchasePrice || isUnitStated || per.purchasePrice === (unit ?? 'day'),
    };
    for (const key of ['salePrice', 'purchasePrice'] as const)
      if (!fits[key] && !mapped.has(key))
        throw invalidField(key, importRuleText.pricedOtherwise({ column: headers[key] ?? '', key }));
    const isMultiplied = kind === 'fixed' ? quantity !== '1' && time !== counted : kind === 'recurring';
    if (counted && quantity !== undefined && isMultiplied)
      throw invalidField('quantity', importRuleText.timeOnPrice({ quantity, column: headers.quantity ?? '' }));
    return { kind, unit, every };
  };
}
