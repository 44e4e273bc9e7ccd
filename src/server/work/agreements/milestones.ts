import type { Parsed } from '../../../api/index.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { invalidField, notFound, refused } from '../../../domain/problem.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { totalPercent } from '../../../domain/work/milestones.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { dealFieldText } from '../../../i18n/work/deal-fields.ts';
import { dealRuleText } from '../../../i18n/work/deal-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

type Agreement = Row<'agreements'>;
type Milestone = Row<'milestones'>;
type MilestoneInput = NonNullable<Parsed<'agreements.create'>['milestones']>[number];

async function isBilled({ store }: Context, milestone: Milestone): Promise<boolean> {
  return (await store.parts('billings', 'milestone_id', milestone.id)).length > 0;
}

function checkPlan(inputs: readonly MilestoneInput[]): void {
  const names = inputs.map(({ name }) => fold(name));
  for (const [index, { name }] of inputs.entries())
    if (names.indexOf(fold(name)) < index)
      throw invalidField(`milestones.${index}.name`, dealRuleText.sameName({ name: oneLine(name) }));
  const total = totalPercent(inputs);
  if (inputs.length > 0 && total !== '100') throw invalidField('milestones', dealRuleText.notHundred({ total }));
}

/** The stored milestone that each input stands for: by id, or else by name. None is taken twice. */
function match(inputs: readonly MilestoneInput[], stored: readonly Milestone[]): (Milestone | undefined)[] {
  const free = new Set(stored);
  const take = (fits: (row: Milestone) => boolean): Milestone | undefined => {
    const row = [...free].find(fits);
    if (row) free.delete(row);
    return row;
  };
  const byId = inputs.map(({ id }) => take((row) => String(row.id) === id));
  return inputs.map(({ name }, index) => byId[index] ?? take((row) => fold(row.name) === fold(name)));
}

/** Replaces an agreement's milestones. One that stays is still reached, and one that is invoiced must stay. */
export async function setMilestones(
  context: Context,
  agreement: Agreement,
  inputs: readonly MilestoneInput[] | undefined,
): Promise<void> {
  if (!inputs) return;
  const { store } = context;
  checkPlan(inputs);
  const stored = await store.parts('milestones', 'agreement_id', agreement.id);
  const matches = match(inputs, stored);
  for (const row of stored) {
    const input = inputs[matches.indexOf(row)];
    if (input?.percent !== row.percent && (await isBilled(context, row)))
      throw refused('milestone-billed', dealRuleText.milestoneBilled({ name: row.name, percent: row.percent }));
    if (!input) await store.remove('milestones', row);
  }
  // Their order is that of their ids, so one that has moved down is written anew, unless an invoice names it.
  let lastId = 0;
  for (const [index, { name, percent, date = null }] of inputs.entries()) {
    const row = matches[index];
    if (row && (row.id > lastId || (await isBilled(context, row)))) {
      await store.update('milestones', row, { name, percent, date });
      lastId = Math.max(lastId, row.id);
      continue;
    }
    if (row) await store.remove('milestones', row);
    const columns = { agreement_id: agreement.id, name, percent, date, reached_on: row?.reached_on ?? null };
    lastId = (await store.insert('milestones', columns)).id;
  }
}

/** By name alone: milestones are often called 1, 2 and 3, which must not be read as ids. */
async function milestoneNamed({ store }: Context, agreement: Agreement, name: string): Promise<Milestone> {
  const all = await store.parts('milestones', 'agreement_id', agreement.id);
  const named = all.find((row) => fold(row.name) === fold(name));
  if (named) return named;
  if (all.length === 0) throw notFound(dealRuleText.hasNoMilestone({ number: agreement.number }));
  throw notFound(
    recordText.amongChoices({
      reason: recordText.notFound({ noun: dealFieldText.milestone, key: oneLine(name) }),
      names: all.map((row) => oneLine(row.name)).join(', '),
    }),
  );
}

export async function reach(context: Context, input: Parsed<'agreements.reach'>): Promise<Agreement> {
  if (input.undo && input.date) throw invalidField('date', dealRuleText.undoTakesNoDate);
  const agreement = await find(context, 'agreements', input.id);
  const milestone = await milestoneNamed(context, agreement, input.name);
  const { name, reached_on: was } = milestone;
  const day = input.undo ? null : (input.date ?? was ?? context.today);
  if (day === was && !(input.undo && (await isBilled(context, milestone)))) {
    context.notify(
      'unchanged',
      was ? dealRuleText.alreadyReached({ name, day: was }) : dealRuleText.notReached({ name }),
    );
    return agreement;
  }
  if (await isBilled(context, milestone)) throw refused('milestone-billed', dealRuleText.reachBilled({ name }));
  await context.store.update('milestones', milestone, { reached_on: day });
  if (day && agreement.status !== AgreementStatus.active)
    context.notify('agreement-not-active', dealRuleText.notActive({ number: agreement.number }));
  return agreement;
}
