import { fold } from '../../domain/plain-text.ts';
import { statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice } from '../table/columns.ts';
import { dayReadings } from '../table/date-spellings.ts';
import type { FoundTable } from '../table/find-table.ts';
import { type SheetRow, shown } from '../table/sheet.ts';

const summaryWord = /^(solde|balance|total|totaux|sous-total|subtotal|(ancien|nouveau) solde|\w+ balance)\b/;

/** Narrower, for a row that has a date: `SOLDE FACTURE 12` and `TOTAL STATION` are payments. */
const balanceLabel =
  /^((ancien|nouveau) solde|solde (initial|final|precedent|d'ouverture|de cloture|crediteur|debiteur)|solde(?= au )|(opening|closing|beginning|ending|previous) balance|balance (brought|carried) forward)( (au|as of|at|on) [\d/.-]+)?$/;

const notBooked =
  /^(pending|processing|declined|failed|reverted|cancell?ed|en attente|en cours|a venir|refusee?|annulee?)$/;

function cellAt(table: FoundTable, row: SheetRow, key: string): string {
  return shown(row.cells[table.positions.get(key) ?? -1]);
}

function isSummary(table: FoundTable, row: SheetRow): boolean {
  if (balanceLabel.test(fold(cellAt(table, row, 'label')))) return true;
  const hasAmount = ['amount', 'debit', 'credit'].some((key) => cellAt(table, row, key));
  const saysSummary = row.cells.some((cell) => summaryWord.test(fold(shown(cell))));
  if (hasAmount && !saysSummary) return false;
  const date = cellAt(table, row, 'date');
  if (dayReadings(date).some(Boolean)) return saysSummary && !hasAmount;
  // A mistyped date is an error to report, even on a payment to Total.
  return !/^\d/.test(date) && (date !== '' || !hasAmount || !isLabelledPayment(cellAt(table, row, 'label')));
}

function isLabelledPayment(label: string): boolean {
  return /^(total|solde) (?!(au|des?|du|general|en)\b)\p{L}/u.test(fold(label));
}

/** Leaves out the balances, totals and pending payments that banks mix in with the movements, and says so. */
export function movementRows(table: FoundTable): FoundTable {
  const booked = table.rows.filter((row) => !notBooked.test(fold(cellAt(table, row, 'status'))));
  const summaries = new Set(booked.filter((row) => isSummary(table, row)));
  const notices: FileNotice[] = [...table.notices];
  if (booked.length < table.rows.length) {
    const count = table.rows.length - booked.length;
    notices.push({ code: 'not-booked', message: statementNoticeText.notBooked({ count }) });
  }
  const [summary] = summaries;
  if (summary) {
    const message = statementNoticeText.notMovements({ count: summaries.size, line: summary.line });
    notices.push({ code: 'not-movements', message });
  }
  return { ...table, rows: booked.filter((row) => !summaries.has(row)), notices };
}
