import type { AuditEntry } from '../../api/areas/admin/audit.ts';
import { siteMap } from '../../api/site-map.ts';
import { auditText } from '../../i18n/admin/audit.ts';
import { auditFieldText } from '../../i18n/admin/audit-fields.ts';
import { commonText } from '../../i18n/core/common.ts';
import { joined, type Text, verbatim } from '../../i18n/text.ts';
import { type Cell, type Choice, cell } from '../core/cell.ts';
import { idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';

export const auditActionChoices: readonly Choice[] = [
  { value: 'create', name: 'create', label: auditText.created, tone: 'success' },
  { value: 'update', name: 'update', label: auditText.updated, tone: 'info' },
  { value: 'delete', name: 'delete', label: auditText.deleted, tone: 'danger' },
];

/** A stored value as lines of text: one for each part of a list, such as an invoice's lines, and none for a blank. */
function storedLines(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(storedLines);
  if (value === null || value === undefined || value === '') return [];
  if (typeof value !== 'object') return [String(value)];
  const filled = Object.entries(value).filter(([, held]) => held !== null && held !== '');
  return [filled.map(([column, held]) => `${column}=${held}`).join(' ')];
}

export function fieldLabel({ labels }: AuditEntry, column: string): Text {
  return (Object.hasOwn(auditFieldText, column) && auditFieldText[column]) || verbatim(labels?.[column] ?? column);
}

/** A program gets every value as it is stored. A person gets the fields that an edit changed, and opens it for more. */
function summaryOf(entry: AuditEntry): Cell {
  const { action, changes } = entry;
  const summaries = changes.map(({ field, before, after }) => {
    const [was, is] = [before, after].map((value) => storedLines(value).join(' | ') || '∅');
    return `${field}: ${{ create: is, update: `${was} → ${is}`, delete: was }[action]}`;
  });
  const edited = action === 'update' ? changes.map(({ field }) => fieldLabel(entry, field)) : [];
  return cell.labelled(joined(edited), summaries.join('; '));
}

/** With its kind for a person, as a transfer or a payment is named by no more than its date. */
function recordOf({ noun, label }: AuditEntry): Cell {
  return cell.labelled(verbatim(`${noun} ${label}`), label);
}

export const audit: Resource<AuditEntry> = {
  noun: 'audit',
  area: 'audit',
  labels: auditText.labels,
  route: siteMap.audit.route,
  columns: [
    idColumn,
    { key: 'date', label: commonText.date, sort: 'at', priority: 1, cell: (row) => cell.day(row.time.slice(0, 10)) },
    { key: 'time', label: auditText.time, priority: 1, cell: (row) => row.time.slice(11) },
    { key: 'user', label: auditText.user, priority: 1, cell: (row) => row.user },
    { key: 'action', label: auditText.action, priority: 1, cell: (row) => cell.choice(auditActionChoices, row.action) },
    { key: 'table', label: auditText.table, priority: 'pipe', cell: (row) => row.table },
    { key: 'recordId', label: auditText.recordId, priority: 'pipe', cell: (row) => cell.id(row.recordId) },
    { key: 'label', label: auditText.record, priority: 1, cell: recordOf },
    { key: 'noun', label: auditText.kind, priority: 'pipe', cell: (row) => row.noun },
    { key: 'changes', label: auditText.changes, priority: 2, cell: summaryOf },
  ],
  filters: [
    { name: 'dateStart', flag: 'from', label: auditText.from, kind: 'day' },
    { name: 'dateEnd', flag: 'to', label: auditText.to, kind: 'day' },
    { name: 'user', label: auditText.user, kind: 'text' },
    { name: 'action', label: auditText.action, kind: 'choice', choices: auditActionChoices },
    { name: 'table', label: auditText.table, kind: 'text', hint: auditText.tableHint },
    { name: 'recordId', label: auditText.recordId, kind: 'integer' },
  ],
  fields: [],
  example: '',
  nameOf: (row) => row.label,
};
