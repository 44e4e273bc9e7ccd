import type { ProposedLine, StatementLine } from '../../../src/api/areas/books/reconciliation.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { bankRuleText } from '../../../src/i18n/books/bank-rules.ts';
import { ledgerText } from '../../../src/i18n/books/ledger.ts';
import { reconciliationText as words } from '../../../src/i18n/books/reconciliation.ts';
import { billText } from '../../../src/i18n/purchases/bills.ts';
import { creditText } from '../../../src/i18n/sales/credit.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { bankRules } from '../../../src/resources/books/bank-rules.ts';
import { confirm, showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import {
  asBill,
  asExpense,
  asIncome,
  asInvoices,
  asMovement,
  asOnAccount,
  completed,
  type Match,
} from './match-questions.ts';

export interface Matching {
  readonly app: App;
  readonly line: ProposedLine | undefined;
  readonly account: string | number | undefined;
  /** The lines that were matched on this screen, the latest last. They may have left the list since. */
  readonly recent: readonly StatementLine[];
  setRecent(lines: readonly StatementLine[]): void;
}

async function report(app: App, message: Text, { notices }: Pick<StatementLine, 'notices'>): Promise<void> {
  app.refresh();
  if (notices?.length) await showSuccess(app, message, notices);
  else app.toast(message);
}

async function undo({ app, line, recent, setRecent }: Matching): Promise<void> {
  const target = line?.movements.length || line?.cancels ? line : recent.at(-1);
  if (!target) return;
  const booked = target.movements.filter((movement) => movement.booked).map(({ description }) => description);
  const message = words.confirmUndo({ movements: booked.join(', ') });
  const isFresh = recent.some(({ id }) => id === target.id);
  if (!isFresh && booked.length > 0 && !(await confirm(app, { message, destructive: true }))) return;
  setRecent(recent.filter(({ id }) => id !== target.id));
  await report(
    app,
    words.undone({ label: target.label }),
    await app.client.call('statements.unmatch', { id: target.id }),
  );
}

async function matchCertain({ app, account, recent, setRecent }: Matching): Promise<void> {
  const answer = await withProgress(app, () => app.client.call('statements.autoMatch', { account }));
  setRecent([...recent, ...answer.matched]);
  await report(app, words.autoMatched({ count: answer.matched.length, left: answer.left }), answer);
}

async function remove(app: App, { id, label }: ProposedLine): Promise<void> {
  const message = words.confirmDeleteLine({ label: oneLine(label) });
  if (!(await confirm(app, { message, destructive: true }))) return;
  await report(app, words.lineDeleted({ id }), await app.client.call('statements.delete', { id }));
}

async function makeRule(app: App, { label, counterparty }: ProposedLine): Promise<void> {
  const rule = await askFields(app, {
    title: bankRuleText.labels.create,
    fields: bankRules.fields?.filter(({ name }) => name !== 'status') ?? [],
    initial: { contains: counterparty || label },
    submit: (body) => app.client.invoke('bankRules.create', body),
  });
  if (rule) app.refresh();
}

export function matchKeys(matching: Matching): Binding[] {
  const { app, line, recent, setRecent } = matching;
  const closed = line ? (line.matched ? words.isMatched : undefined) : words.noLine;
  const matchBy = (question: (app: App, line: ProposedLine) => Promise<Match | undefined> | undefined) => async () => {
    const match = line && (await question(app, line));
    if (!line || !match) return;
    const matched = await app.client.call('statements.match', { id: line.id, ...match });
    setRecent([...recent, matched]);
    await report(app, words.matchedToast, matched);
  };
  const accept = (key: string): Promise<void> => {
    const proposal = line?.proposals[key === 'enter' ? 0 : Number(key) - 1];
    return matchBy(() => proposal && completed(app, proposal))();
  };
  const proposed = closed ?? (line?.proposals.length ? undefined : words.byHand);
  const incoming = closed ?? (line && line.unmatchedAmount > 0 ? undefined : words.notMoneyIn);
  const undoable = line?.movements.length || line?.cancels || recent.length > 0 ? undefined : words.nothingToUndo;
  return [
    { keys: ['enter'], label: words.accept, unavailable: proposed, run: accept },
    {
      keys: ['1', '2', '3', '4', '5'],
      shownAs: '1-5',
      label: words.acceptOther,
      hint: false,
      unavailable: proposed,
      run: accept,
    },
    { keys: ['u'], label: words.undo, unavailable: undoable, run: () => undo(matching) },
    {
      keys: ['p'],
      label: words.payInvoicesInFull,
      brief: words.payInvoices,
      unavailable: incoming,
      run: matchBy(asInvoices),
    },
    {
      keys: ['e'],
      label: words.bookExpenseInFull,
      brief: words.bookExpense,
      unavailable: closed,
      run: matchBy(asExpense),
    },
    {
      keys: ['b'],
      label: words.linkMovementInFull,
      brief: words.linkMovement,
      unavailable: closed,
      run: matchBy(asMovement),
    },
    {
      keys: ['i'],
      label: ledgerText.bookIncome,
      hint: 'palette',
      needs: 'otherIncome.create',
      unavailable: incoming,
      run: matchBy(asIncome),
    },
    {
      keys: ['B'],
      label: billText.payBills,
      hint: 'palette',
      needs: 'bills.pay',
      unavailable: closed,
      run: matchBy(asBill),
    },
    {
      keys: ['c'],
      label: creditText.bookOnAccount,
      brief: creditText.onAccount,
      unavailable: incoming,
      run: matchBy(asOnAccount),
    },
    {
      keys: ['R'],
      label: bankRuleText.makeRule,
      hint: 'palette',
      needs: 'bankRules.create',
      unavailable: line ? (line.amount < 0 ? undefined : bankRuleText.onlyDebits) : words.noLine,
      run: () => line && makeRule(app, line),
    },
    { keys: ['A'], label: words.auto, needs: 'statements.autoMatch', run: () => matchCertain(matching) },
    {
      keys: ['d'],
      label: words.deleteLine,
      hint: 'palette',
      unavailable: closed,
      run: () => line && remove(app, line),
    },
  ];
}
