import type { Parsed } from '../../../api/index.ts';
import { pick } from '../../../domain/pick.ts';
import { inField, invalidField, refused } from '../../../domain/problem.ts';
import { mileageOf } from '../../../domain/purchases/claims.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { claimRuleText } from '../../../i18n/purchases/claims.ts';
import { bookingDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { demandPermission } from '../../core/staging.ts';
import { bit } from '../../db/columns.ts';
import { fileFor } from '../../files/attachments.ts';
import { ownerOf } from '../../people/permissions/own-records.ts';
import { chooseCategory } from '../../reference/choices.ts';
import { amountIn, defaultCurrency } from '../../reference/currencies/amounts.ts';
import type { Changes, NewRow, Row } from '../../tables.ts';
import { refuseDeclined } from '../../work/agreements/quote.ts';
import { refuseInRun } from '../runs/items.ts';
import { warnOfTooMuchVat } from '../too-much-vat.ts';
import { openAgreements } from './agreements.ts';
import { refusePaid, refuseRebilled } from './status.ts';

type Claim = Row<'claims'>;
type Fields = Partial<Parsed<'claims.create'>>;
type Figures = Pick<Claim, 'amount_minor' | 'vat_minor' | 'km' | 'km_rate'>;

async function figuresOf(context: Context, fields: Fields, row: Claim | undefined): Promise<Figures> {
  const home = await defaultCurrency(context);
  const km = fields.km === undefined ? (row?.km ?? null) : fields.km;
  const amount = fields.amount ? amountIn(home, 'amount', fields.amount) : undefined;
  const vat = fields.vat === undefined ? undefined : amountIn(home, 'vat', fields.vat ?? '0');
  if (km === null) {
    const amount_minor = fields.amount === undefined ? row?.amount_minor : amount;
    const vat_minor = vat ?? row?.vat_minor ?? 0;
    if (!amount_minor) throw invalidField('amount', claimRuleText.amountOrKm);
    if (vat_minor >= amount_minor) throw invalidField('vat', claimRuleText.vatBelowAmount);
    return { amount_minor, vat_minor, km, km_rate: null };
  }
  const km_rate = row?.km_rate ?? context.company.mileage_rate;
  if (km_rate === null) throw invalidField('km', claimRuleText.noMileageRate);
  const amount_minor = inField('km', () => mileageOf(km, km_rate, home.decimals));
  if (amount_minor === 0) throw invalidField('km', validationText.notPositive);
  // A record may be sent back as it was read.
  if (amount !== undefined && amount !== amount_minor && amount !== row?.amount_minor)
    throw invalidField('amount', claimRuleText.notWithKm);
  if (vat) throw invalidField('vat', claimRuleText.notWithKm);
  return { amount_minor, vat_minor: 0, km, km_rate };
}

async function agreementIdOf(
  context: Context,
  key: Fields['agreement'],
  row: Claim | undefined,
): Promise<number | null> {
  if (typeof key !== 'string') return key === null ? null : (row?.agreement_id ?? null);
  if (key === String(row?.agreement_id)) return row?.agreement_id ?? null;
  const open = (await context.may('claimsOfOthers')) ? context.store.from('agreements') : await openAgreements(context);
  const agreement = await find(context, 'agreements', key, { field: 'agreement', among: () => open });
  refuseDeclined(agreement);
  return agreement.id;
}

async function columnsOf(context: Context, fields: Fields, row: Claim | undefined): Promise<NewRow<'claims'>> {
  const { category } = fields;
  if (category && category !== String(row?.category_id)) await demandPermission(context, 'categories.options');
  const user = await ownerOf(context, 'claims', fields.consultant, {
    current: row?.consultant_id,
    refusal: claimRuleText.onlyOwn,
  });
  const figures = await figuresOf(context, fields, row);
  const agreement_id = await agreementIdOf(context, fields.agreement, row);
  const rebill = fields.rebill ?? (agreement_id !== null && row?.rebill === 1);
  if (rebill && agreement_id === null) throw invalidField('agreement', claimRuleText.rebillNeedsAgreement);
  const attachment = await fileFor(context, fields.attachment, { current: row?.attachment });
  if (figures.km === null && !(attachment === undefined ? row?.attachment : attachment))
    throw invalidField('attachment', claimRuleText.needsReceipt);
  return {
    ...{ ...figures, agreement_id, attachment },
    consultant_id: user.id,
    date: fields.date ?? row?.date ?? context.today,
    description: fields.description,
    rebill: bit(rebill),
    category_id:
      typeof category === 'string'
        ? (await chooseCategory(context, 'debit', category, { current: row?.category_id })).id
        : category,
  };
}

/** What a change does to a claim's standing. An approver may correct an approved one, short of what was paid or billed. */
async function afterChange(context: Context, row: Claim, columns: NewRow<'claims'>): Promise<Changes<'claims'>> {
  const changes = (...names: readonly (keyof NewRow<'claims'>)[]): boolean =>
    names.some((name) => columns[name] !== undefined && columns[name] !== row[name]);
  if (!changes(...(Object.keys(columns) as (keyof NewRow<'claims'>)[]))) return {};
  if (row.status === 'draft') return { return_reason: '' };
  const isApprover = await context.may('claims.approve');
  if (row.status === 'submitted') {
    if (isApprover) return {};
    context.notify('taken-back', claimRuleText.takenBack);
    return { status: 'draft' };
  }
  if (!isApprover) throw refused('claim-approved', claimRuleText.locked);
  if (changes('consultant_id', 'date', 'amount_minor')) {
    refusePaid(row);
    await refuseInRun(context, 'claim_id', row.id);
  }
  if (changes('consultant_id', 'date', 'amount_minor', 'vat_minor', 'agreement_id', 'rebill'))
    await refuseRebilled(context, row);
  return changes('date') ? { booked_on: bookingDay(context, columns.date, claimRuleText.bookedLater) } : {};
}

async function warnOfSlips({ store, today, notify }: Context, claim: Claim): Promise<void> {
  if (claim.date > today) notify('future-date', claimRuleText.inFuture({ day: claim.date }));
  const alike = await store.rows('claims', pick(claim, ['consultant_id', 'date', 'amount_minor']));
  const twin = alike.find(({ id }) => id !== claim.id);
  if (twin) notify('claimed-twice', claimRuleText.twice({ id: twin.id }));
}

export async function saveClaim(context: Context, fields: Fields, row?: Claim): Promise<Claim> {
  const { store } = context;
  const columns = await columnsOf(context, fields, row);
  const saved = row
    ? await store.update('claims', row, { ...columns, ...(await afterChange(context, row, columns)) })
    : await store.insert('claims', columns);
  if (saved.date !== row?.date || saved.amount_minor !== row.amount_minor) await warnOfSlips(context, saved);
  if (saved.vat_minor !== (row?.vat_minor ?? 0)) await warnOfTooMuchVat(context, saved);
  return saved;
}
