import type { Output } from '../../../api/index.ts';
import { type Place, siteMap } from '../../../api/site-map.ts';
import type { Day } from '../../../domain/calendar.ts';
import type { TodoKind } from '../../../domain/todo.ts';
import { todoText as words } from '../../../i18n/books/todo.ts';
import { type Cell, cell } from '../../core/cell.ts';
import { filtered } from '../reports/links.ts';
import { term } from '../reports/view.ts';
import type { Panel } from './panels.ts';

type Todo = Output<'dashboard.todo'>;

/** Where each kind is dealt with: its screen, that screen's filters, and the command that lists it. */
const places: Record<TodoKind, readonly [Place, Readonly<Record<string, string>>, string]> = {
  'platform-refusals': [siteMap.invoices, { platformStatus: 'troubled' }, 'invoice list --platform-status troubled'],
  'platform-failures': [siteMap.platform, { status: 'failed' }, 'platform list --status failed'],
  'platform-sync': [siteMap.platformSettings, {}, 'platform show'],
  'failed-mail': [siteMap.outgoingMail, {}, 'mail list --status queued'],
  'late-invoices': [siteMap.invoices, { status: 'overdue' }, 'invoice list --status overdue'],
  'bills-due': [
    siteMap.bills,
    { status: 'approved', sort_by: 'duedate' },
    'bill list --status approved --sort duedate',
  ],
  'bills-differ': [siteMap.monthEnd, { view: 'bills' }, 'month status --bills'],
  'my-timesheets': [siteMap.myMonth, {}, 'my-month show'],
  'late-timesheets': [siteMap.monthEnd, {}, 'month status'],
  'no-timesheet': [siteMap.monthEnd, {}, 'month status'],
  timesheets: [siteMap.timesheets, { status: 'sent' }, 'timesheet list --status sent'],
  claims: [siteMap.claims, { status: 'submitted' }, 'claim list --status submitted'],
  absences: [siteMap.absences, { status: 'requested' }, 'absence list --status requested'],
  bills: [siteMap.bills, { status: 'received' }, 'bill list --status received'],
  'to-sign': [siteMap.monthEnd, {}, 'month status'],
  'to-bill': [siteMap.monthEnd, {}, 'month status'],
  drafts: [siteMap.invoices, { status: 'draft' }, 'invoice list --status draft'],
  'bank-lines': [siteMap.reconciliation, {}, 'bank match'],
  orders: [siteMap.staffing, { view: 'orders' }, 'report staffing'],
  missions: [
    siteMap.agreements,
    { status: 'active', sort_by: 'end' },
    'agreement list --status active --from today --sort end',
  ],
  ended: [siteMap.agreements, { status: 'active', sort_by: 'end' }, 'agreement list --status active --sort end'],
};

export interface TodoLine {
  readonly kind: TodoKind;
  readonly what: Cell;
  readonly count: Cell;
  readonly route: string;
  readonly command: string;
}

export function todoLines({ rows }: Todo, today: Day): TodoLine[] {
  return rows.map(({ kind, count, month }) => {
    const [place, filters, command] = places[kind];
    const dateStart = kind === 'missions' ? today : undefined;
    return {
      kind,
      what: term(kind, words.kinds[kind]),
      count: cell.number(count),
      route: filtered(place, { ...filters, month, dateStart }).route.replace(/\?$/, ''),
      command: month ? `${command} ${month}` : command,
    };
  });
}

export function todoPanel(lines: readonly TodoLine[]): Panel {
  const tab = lines.length > 0 ? words.tab({ count: lines.length }) : words.title;
  return {
    key: 'todo',
    title: tab,
    tab,
    empty: words.nothing,
    routes: { all: siteMap.todo.route },
    columns: [
      [words.count, 1],
      [words.what, 1],
    ],
    rows: lines.map(({ kind, route, count, what }) => ({ id: kind, route, cells: [count, what] })),
  };
}
