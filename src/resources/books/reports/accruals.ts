import type { Output } from '../../../api/index.ts';
import { accountText, ledgerText as words } from '../../../i18n/books/ledger.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { cell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import type { ReportView } from './view.ts';
import { term } from './view.ts';

type Report = Output<'reports.accruals'>;

const kinds = { unbilled: accountText.toInvoice, unreceived: accountText.billsToCome, ahead: accountText.billedAhead };
const nouns = { invoice: commonText.invoice, agreement: commonText.agreement, bill: billText.labels.one };

export function accrualsView({ asOf, currency, rows }: Report): ReportView {
  return {
    title: words.accruals,
    dates: { asOf },
    note: words.accrualsNote,
    columns: [
      { key: 'kind', label: commonText.type },
      { key: 'party', label: words.party },
      { key: 'reference', label: commonText.reference },
      { key: 'vat', label: reportText.vat, isForPrograms: true },
      { key: 'net', label: billText.net },
    ],
    rows: rows.map(({ kind, party, reference, net, vat }) => ({
      cells: [
        term(kind, kinds[kind]),
        party.label,
        reference.label,
        cell.money(vat, currency),
        cell.money(net, currency),
      ],
      links: () => [{ label: nouns[reference.noun], route: recordRoute(reference.noun, reference.value) }],
    })),
  };
}

export function accrualEntriesView({ asOf, currency, entries }: Report): ReportView {
  return {
    title: words.entries,
    dates: { asOf },
    note: words.accrualsNote,
    columns: [
      { key: 'kind', label: commonText.type },
      { key: 'account', label: commonText.account },
      { key: 'name', label: commonText.name, isForPrograms: true },
      { key: 'debit', label: words.debit },
      { key: 'credit', label: words.credit },
    ],
    rows: entries.map(({ kind, account, name, debit, credit }) => ({
      cells: [term(kind, kinds[kind]), account, name, cell.money(debit, currency), cell.money(credit, currency)],
    })),
  };
}
