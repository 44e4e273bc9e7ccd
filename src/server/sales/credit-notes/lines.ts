import type { CreditLineInput } from '../../../api/areas/sales/corrections.ts';
import { totalLine } from '../../../domain/documents/totals.ts';
import { isSameRate } from '../../../domain/documents/vat.ts';
import { decimal, toFixed } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { beforeDeposits, type RateAmounts } from '../../../domain/sales/credit-notes.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { creditNoteRuleText } from '../../../i18n/sales/credit-note-rules.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import { detailAmong } from '../../documents/lines.ts';
import { findTax, rateNamedBy } from '../../reference/taxes/choose.ts';
import { ownLines, typedLines } from '../deposits/lines.ts';
import { showRate, type Uncredited } from './creditable.ts';

/** The invoice's lines that a tax names. It is their frozen rate that counts, whatever the tax has become. */
async function linesTaxed(
  context: Context,
  lines: readonly LineColumns[],
  key: string,
  field: string,
): Promise<readonly LineColumns[]> {
  const rate = rateNamedBy(key);
  if (rate !== undefined) return lines.filter((line) => line.rate === rate);
  const tax = await findTax(context, key, field);
  const using = lines.filter(({ tax_id }) => tax_id === tax.id);
  return using.length > 0 ? using : lines.filter((line) => isSameRate(line, tax));
}

async function readLine(
  context: Context,
  uncredited: Uncredited,
  input: CreditLineInput,
  path: string,
): Promise<LineColumns> {
  const { invoice, currency, rates } = uncredited;
  const lines = ownLines(uncredited.lines);
  const taxed = input.tax ? await linesTaxed(context, lines, input.tax, `${path}.tax`) : lines;
  const namesakes = taxed.filter(
    ({ name, detail }) => fold(name) === fold(input.name) && (!input.detail || detail === input.detail),
  );
  const candidates = namesakes.length > 0 ? namesakes : taxed;
  const model =
    input.tax === null ? (candidates.find(({ tax_id }) => tax_id === null) ?? candidates[0]) : candidates[0];
  const isUntaxed = input.tax === null && model?.tax_id === null;
  if (!model || !(isUntaxed || candidates.every((line) => isSameRate(line, model)))) {
    const choices = rates
      .map(({ rate, category }) => `${showRate(context, uncredited, rate)} (${category})`)
      .join(', ');
    throw invalidField(`${path}.tax`, creditNoteRuleText.notInvoiceRate({ number: invoice.number, rates: choices }));
  }

  const [namesake] = namesakes;
  const price =
    input.price ?? (namesakes.every((line) => line.price === namesake?.price) ? namesake?.price : undefined);
  if (price === undefined) throw invalidField(`${path}.price`, validationText.required);
  const { quantity = '1' } = input;
  const line = {
    reference: input.reference || (namesake?.reference ?? ''),
    name: input.name,
    detail: input.detail ?? detailAmong(namesakes, { name: namesake?.name ?? '', quantity, price }),
    quantity,
    unit: input.unit ?? namesake?.unit ?? 'piece',
    price,
    tax_id: model.tax_id,
    rate: model.rate,
    category: model.category,
  };
  return { ...line, net_minor: totalLine(line, currency.decimals).netMinor, deposit_id: null };
}

export async function readCreditLines(
  context: Context,
  uncredited: Uncredited,
  inputs: readonly CreditLineInput[],
): Promise<LineColumns[]> {
  const lines: LineColumns[] = [];
  for (const [index, input] of typedLines(inputs, uncredited.lines).entries()) {
    lines.push(await readLine(context, uncredited, input, `services.${index}`));
  }
  return lines;
}

/** The invoice's own lines, without their ids. */
export function copiedLines({ lines }: Uncredited): LineColumns[] {
  return lines.map(
    ({ reference, name, detail, quantity, unit, price, tax_id, rate, category, net_minor, deposit_id }) => {
      return { reference, name, detail, quantity, unit, price, tax_id, rate, category, net_minor, deposit_id };
    },
  );
}

/** One line for what earlier credit notes left at a rate. */
export function balanceLine({ currency, lines }: Uncredited, left: RateAmounts, name: string): LineColumns {
  const { netMinor } = beforeDeposits(left);
  return {
    reference: '',
    name,
    detail: '',
    quantity: '1',
    unit: 'piece',
    price: decimal(toFixed(netMinor, currency.decimals)),
    tax_id: lines.find((line) => isSameRate(line, left))?.tax_id ?? null,
    rate: left.rate,
    category: left.category,
    net_minor: netMinor,
    deposit_id: null,
  };
}
