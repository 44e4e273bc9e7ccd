import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, identified, listInput, pageOf } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { fileFields } from '../../core/file-options.ts';
import { day, decimal, flag, integer, oneOf, optionalLine, positive, reference } from '../../core/scalars.ts';
import { done, option, optionQuery, rangeFilters, recordFields } from '../../core/shapes.ts';

const MAX_PARTS = 100;

const bankSays = { date: day, amount: z.number(), label: z.string() };

const movement = z.object({ id: z.number(), date: day, amount: z.number(), description: z.string() });

const row = z.object({
  ...recordFields,
  ...bankSays,
  counterparty: z.string(),
  reference: z.string(),
  account: option,
  currency: option,
  /** What the bank says that it kept. The amount allows for it. */
  fee: z.number(),
  /** The bank says that it undoes an earlier line. */
  reversal: z.boolean(),
  /** The line that it cancels out with. */
  cancels: z.nullable(z.number()),
  /** Whether it cancels out, or its movements add up to it as they are now. */
  matched: z.boolean(),
  unmatchedAmount: z.number(),
  /** Transactions. `booked` says that the match made it, as opposed to finding it. */
  movements: z.array(z.extend(movement, { booked: z.boolean() })),
});

const proposal = z.object({
  kind: z.enum(['movement', 'invoices', 'expense', 'reversal', 'debts']),
  summary: z.string(),
  reason: z.string(),
  /** The body of the call that accepts it. */
  match: z.object({
    transactions: z.optional(z.array(z.number())),
    invoices: z.optional(z.array(z.object({ invoice: z.number() }))),
    bills: z.optional(z.array(z.object({ bill: z.number() }))),
    claims: z.optional(z.array(z.number())),
    run: z.optional(z.number()),
    transfer: z.optional(z.number()),
    fee: z.optional(z.number()),
    expense: z.optional(z.boolean()),
    category: z.optional(z.number()),
    vat: z.optional(z.number()),
    feeCategory: z.optional(z.number()),
    cancels: z.optional(z.number()),
    undo: z.optional(z.array(z.number())),
  }),
});

const proposed = z.extend(row, { proposals: z.array(proposal) });

export type StatementLine = z.output<typeof row>;
export type ProposedLine = z.output<typeof proposed>;
export type Proposal = z.output<typeof proposal>;
export type Movement = z.output<typeof movement>;

const listed = listInput(['id', 'date', 'amount', 'label'], {
  ...rangeFilters,
  account: z.optional(reference),
  status: z.optional(oneOf(['unmatched', 'matched'])),
});

export const endpoints = {
  import: endpoint({
    route: 'POST /statements',
    summary: summaryText.importBankStatement,
    access: billers,
    input: z.strictObject({
      ...fileFields,
      account: z.optional(reference),
      sourceAccount: optionalLine,
      /** Adds a line with a new id, even if one of the same date, amount and label is there under another. */
      trustIds: z.optional(flag),
    }),
    output: z.extend(done, {
      format: z.enum(['ofx', 'camt', 'mt940', 'cfonb', 'qif', 'table']),
      account: option,
      currency: option,
      added: z.number(),
      known: z.number(),
      /** The first of those that were added. */
      lines: z.array(z.object(bankSays)),
    }),
  }),
  list: endpoint({
    route: 'GET /statement-lines',
    summary: summaryText.listStatementLines,
    access: billers,
    input: listed,
    output: pageOf(row),
  }),
  propose: endpoint({
    route: 'GET /statement-proposals',
    summary: summaryText.listProposals,
    access: billers,
    input: listed,
    output: pageOf(proposed),
    heavy: true,
  }),
  get: endpoint({
    route: 'GET /statement-lines/{id}',
    summary: summaryText.readStatementLine,
    access: billers,
    input: byId,
    output: proposed,
  }),
  delete: endpoint({
    route: 'DELETE /statement-lines/{id}',
    summary: summaryText.deleteStatementLine,
    access: billers,
    input: byId,
    output: done,
  }),
  movementOptions: endpoint({
    route: 'GET /statement-lines/{id}/movements',
    summary: summaryText.pickMovementStatementLine,
    access: billers,
    input: z.strictObject({ ...identified, ...optionQuery }),
    output: z.array(movement),
  }),
  match: endpoint({
    route: 'PUT /statement-lines/{id}/match',
    summary: summaryText.matchStatementLine,
    access: billers,
    input: z.strictObject({
      ...identified,
      /** Movements that are already booked. */
      transactions: z.optional(z.array(reference).check(z.maxLength(MAX_PARTS))),
      /** Each is paid what it is due, unless `amount` says otherwise. One alone is paid what the line brings. */
      invoices: z.optional(
        z.array(z.strictObject({ invoice: reference, amount: z.optional(positive) })).check(z.maxLength(MAX_PARTS)),
      ),
      /** Suppliers' bills, in the same way. One that is still to approve is approved. */
      bills: z.optional(
        z.array(z.strictObject({ bill: reference, amount: z.optional(positive) })).check(z.maxLength(MAX_PARTS)),
      ),
      claims: z.optional(z.array(reference).check(z.maxLength(MAX_PARTS))),
      /** All of a payment run that no line stands for yet or, with `transfer`, that one of its transfers. */
      run: z.optional(reference),
      transfer: z.optional(integer(1, limits.itemsPerRun)),
      overpay: z.optional(flag),
      /** What the bank kept, which is booked as an expense. */
      fee: z.optional(positive),
      /** Books the rest of the line as an expense. */
      expense: z.optional(flag),
      /** Books it as other income, in a `category` of income. */
      income: z.optional(flag),
      /** Books the rest of the line to a customer's credit. One invoice alone is then paid no more than it is due. */
      onAccount: z.optional(flag),
      /** Whose credit. By default, the customer of the invoices. */
      customer: z.optional(reference),
      /** What the expense includes. */
      vat: z.optional(decimal),
      /** Of the fee or the expense, or else of the money on account. */
      category: z.optional(reference),
      /** Of the fee, if not `category`. */
      feeCategory: z.optional(reference),
      /** A line of the opposite amount. The two explain each other, and nothing else may be chosen. */
      cancels: z.optional(reference),
      /** With `cancels`: the transactions whose payments are deleted, as the bank has undone them. */
      undo: z.optional(z.array(reference).check(z.maxLength(MAX_PARTS))),
    }),
    output: row,
  }),
  unmatch: endpoint({
    route: 'DELETE /statement-lines/{id}/match',
    summary: summaryText.undoMatchStatementLine,
    access: billers,
    input: byId,
    output: row,
  }),
  autoMatch: endpoint({
    route: 'POST /statement-matches',
    summary: summaryText.matchSureLines,
    access: billers,
    input: z.strictObject({ account: z.optional(reference), dryRun: z.optional(flag) }),
    /** Each line has the one proposal that was taken. */
    output: z.extend(done, { matched: z.array(proposed), left: z.number() }),
    heavy: true,
  }),
};
