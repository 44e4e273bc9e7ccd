import { daysBetween } from '../../../domain/calendar.ts';
import { type Minor, sum, sumOf } from '../../../domain/money.ts';
import { amountAnd, type Candidates, type FreeMovement, type OpenInvoice } from './candidates.ts';
import type { Clues } from './clues.ts';
import {
  daysApart,
  isPayer,
  mayBeSame,
  NEAR_DAYS,
  namedInvoices,
  namedRevenues,
  namesInvoice,
  SHORTEST_NUMBER,
} from './clues.ts';
import type { Owed } from './debts.ts';

/** A booked movement of the same amount is proposed this far from the line's date. */
const PROPOSED_WITHIN_DAYS = 45;
/** A shortfall is proposed as a bank fee up to this share of what is due, and up to this many units. */
const MAX_FEE_PERCENT = 2;
const MAX_FEE_UNITS = 100;
/** Every combination of a payer's oldest invoices is tried, up to this many of them. */
const MAX_COMBINED = 10;
/** Of invoices or movements that only their date tells apart, a few are enough to choose from. */
const MAX_ALIKE = 5;

export type Evidence =
  | 'booked-by-number'
  | 'booked-by-amount'
  | 'number'
  | 'number-and-booked'
  | 'number-less-fee'
  | 'number-in-part'
  | 'number-other-currency'
  | 'payer'
  | 'payer-combined'
  | 'amount'
  | `debt-${'by-number' | 'by-payee' | 'by-run' | 'in-part' | 'other-currency' | 'by-amount'}`;

/** One way to explain a line. */
export interface Lead {
  readonly evidence: Evidence;
  readonly movements: readonly FreeMovement[];
  readonly invoices: readonly OpenInvoice[];
  readonly feeMinor?: Minor;
  readonly owed?: readonly Owed[];
}

function dueOf(invoices: readonly OpenInvoice[]): Minor {
  return sum(invoices.map(({ due_minor }) => due_minor));
}

/** Of movements in the order of their dates, the few on each side of the line's that are close enough to propose. */
function around(clues: Clues, movements: readonly FreeMovement[] = []): FreeMovement[] {
  let [low, high] = [0, movements.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((movements[middle]?.date ?? '') < clues.date) low = middle + 1;
    else high = middle;
  }
  const nearest = movements.slice(Math.max(0, low - MAX_ALIKE), low + MAX_ALIKE);
  return nearest.filter((movement) => daysApart(clues, movement) <= PROPOSED_WITHIN_DAYS);
}

function bookedLeads(clues: Clues, candidates: Candidates, named: readonly FreeMovement[]): Lead[] {
  const { amountMinor } = clues;
  const sameAmount = candidates.movementsByAmount.get(amountMinor);
  if (!sameAmount) return [];
  const references = [...clues.numbers].filter((number) => number.length > SHORTEST_NUMBER);
  const quoted = new Set([
    ...named.filter(({ amount_minor }) => amount_minor === amountMinor),
    ...references.flatMap((number) =>
      around(clues, candidates.movementsByReference.get(amountAnd(amountMinor, number))),
    ),
  ]);
  const ofQuotedCustomers = namedInvoices(clues, candidates).flatMap(({ customer_id }) =>
    around(clues, candidates.movementsByCustomer.get(amountAnd(amountMinor, customer_id))),
  );
  return [...new Set([...quoted, ...ofQuotedCustomers, ...around(clues, sameAmount)])]
    .map((movement) => ({ movement, isQuoted: quoted.has(movement), days: daysApart(clues, movement) }))
    .sort((a, b) => Number(b.isQuoted) - Number(a.isQuoted) || a.days - b.days || a.movement.id - b.movement.id)
    .map(({ movement, isQuoted }) => ({
      evidence: isQuoted ? 'booked-by-number' : 'booked-by-amount',
      movements: [movement],
      invoices: [],
    }));
}

function numberLeads(clues: Clues, candidates: Candidates, movements: readonly FreeMovement[]): Lead[] {
  const { amountMinor } = clues;
  const { currency } = candidates;
  const invoices = namedInvoices(clues, candidates);
  if (invoices.some(({ currency_id }) => currency_id !== currency.id))
    return [{ evidence: 'number-other-currency', movements: [], invoices }];
  const bookedMinor = sum(movements.map(({ amount_minor }) => amount_minor));
  if (movements.length > 1 && bookedMinor === amountMinor)
    return [{ evidence: 'booked-by-number', movements, invoices: [] }];
  const isFee = (expectedMinor: Minor): boolean =>
    expectedMinor > amountMinor &&
    (expectedMinor - amountMinor) * 100 <= expectedMinor * MAX_FEE_PERCENT &&
    expectedMinor - amountMinor <= MAX_FEE_UNITS * 10 ** currency.decimals;
  const dueMinor = dueOf(invoices);
  const leads: Lead[] = [];
  if (isFee(bookedMinor))
    leads.push({ evidence: 'number-less-fee', movements, invoices: [], feeMinor: bookedMinor - amountMinor });
  if (dueMinor === amountMinor) leads.push({ evidence: 'number', movements: [], invoices });
  else if (dueMinor > 0 && dueMinor + bookedMinor === amountMinor)
    leads.push({ evidence: 'number-and-booked', movements, invoices });
  if (isFee(dueMinor))
    leads.push({ evidence: 'number-less-fee', movements: [], invoices, feeMinor: dueMinor - amountMinor });
  if (invoices.length === 1 && dueMinor > amountMinor)
    leads.push({ evidence: 'number-in-part', movements: [], invoices });
  return leads;
}

/** The oldest invoices that add up to the amount. */
function combination(invoices: readonly OpenInvoice[], amountMinor: Minor): OpenInvoice[] | undefined {
  if (amountMinor === 0) return [];
  const [first, ...others] = invoices;
  if (!first || amountMinor < 0) return undefined;
  const rest = combination(others, amountMinor - first.due_minor);
  return rest ? [first, ...rest] : combination(others, amountMinor);
}

function payerLeads(clues: Clues, { payersByWord }: Candidates): Lead[] {
  const payers = [...clues.words].flatMap((word) => payersByWord.get(word) ?? []);
  return payers
    .filter(({ words }) => isPayer(clues, words))
    .flatMap(({ invoices, invoicesByAmount }): Lead[] => {
      const alike = invoicesByAmount.get(clues.amountMinor)?.slice(0, MAX_ALIKE) ?? [];
      if (alike.length > 0) return alike.map((invoice) => ({ evidence: 'payer', movements: [], invoices: [invoice] }));
      const combined = combination(invoices.slice(0, MAX_COMBINED), clues.amountMinor);
      return combined ? [{ evidence: 'payer-combined', movements: [], invoices: combined }] : [];
    });
}

function amountLeads({ amountMinor }: Clues, { invoicesByAmount }: Candidates): Lead[] {
  const alike = invoicesByAmount.get(amountMinor)?.slice(0, MAX_ALIKE) ?? [];
  return alike.map((invoice) => ({ evidence: 'amount', movements: [], invoices: [invoice] }));
}

function debtLeads(clues: Clues, { owed: { byAmount, byNumber } }: Candidates): { sure: Lead[]; doubtful: Lead[] } {
  const { amountMinor, date } = clues;
  const leads = (evidence: Evidence, groups: readonly (readonly Owed[])[]): Lead[] =>
    groups.slice(0, MAX_ALIKE).map((owed) => ({ evidence, owed, movements: [], invoices: [] }));
  const each = (some: readonly Owed[]): Owed[][] => some.map((one) => [one]);
  const quoted = [
    ...new Set(
      [...clues.numbers].flatMap(
        (number) => byNumber.get(number)?.filter(({ payee }) => namesInvoice(clues, number, payee.join(' '))) ?? [],
      ),
    ),
  ];
  const alike = byAmount.get(amountMinor) ?? [];
  const named = alike.filter(({ payee }) => isPayer(clues, payee));
  // Two suppliers may well use one number, so the name comes first where it tells.
  const exact = (named.some((one) => quoted.includes(one)) ? named : alike).filter((one) => quoted.includes(one));
  const loose = quoted.filter(({ match, isForeign }) => !match.run && !isForeign);
  const foreign = quoted.filter((one) => one.isForeign && Math.sign(one.amountMinor) === Math.sign(amountMinor));
  const isSum = loose.length > 1 && sumOf(loose, 'amountMinor') === amountMinor;
  const isAround = ({ runDate }: Owed): boolean =>
    runDate !== undefined && Math.abs(daysBetween(runDate, date)) <= NEAR_DAYS;
  return {
    sure: [
      ...leads('debt-by-number', isSum ? [loose] : each(exact)),
      ...leads('debt-by-payee', each(named)),
      ...leads('debt-by-run', each(alike.filter(isAround))),
      ...leads('debt-other-currency', each(foreign)),
    ],
    doubtful: [
      ...leads(
        'debt-in-part',
        each(loose.filter((one) => one.match.bill && one.amountMinor < amountMinor && amountMinor < 0)),
      ),
      ...leads('debt-by-amount', each(alike)),
    ],
  };
}

export function withoutRepeats(leads: readonly Lead[]): Lead[] {
  const seen = new Set<string>();
  return leads.filter(({ movements, invoices, feeMinor, owed = [] }) => {
    const key =
      [movements, invoices].map((parts) => parts.map(({ id }) => id).sort()).join('/') +
      feeMinor +
      owed.flatMap(({ things }) => things);
    return !seen.has(key) && seen.add(key);
  });
}

/** Every way to explain a line, best first. What is booked already comes before its like that is not. */
export function leadsFor(clues: Clues, candidates: Candidates): Lead[] {
  const named = namedRevenues(clues, candidates);
  const booked = bookedLeads(clues, candidates, named);
  const { sure, doubtful } = debtLeads(clues, candidates);
  // A transfer of a run that is booked already is both, and is proposed once.
  const inRuns = new Set(sure.flatMap(({ owed = [] }) => owed.flatMap(({ things }) => things)));
  const others = booked.filter(({ movements }) => !movements.some(({ id }) => inRuns.has(`movement ${id}`)));
  if (clues.amountMinor <= 0) return withoutRepeats([...sure, ...others, ...doubtful]);
  const byNumber = numberLeads(clues, candidates, named);
  const quotedCustomers = new Set(byNumber.flatMap(({ invoices }) => invoices.map(({ customer_id }) => customer_id)));
  const isBefore = ({ evidence, movements }: Lead): boolean =>
    evidence === 'booked-by-number' ||
    movements.some((movement) => quotedCustomers.has(movement.customer_id ?? 0) && mayBeSame(clues, movement));
  return withoutRepeats([
    ...booked.filter(isBefore),
    ...byNumber,
    ...booked,
    ...payerLeads(clues, candidates),
    ...sure,
    ...amountLeads(clues, candidates),
  ]);
}
