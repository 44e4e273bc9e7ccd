import { importColumnText as own } from '../../../i18n/admin/import-columns.ts';
import { commonText as common } from '../../../i18n/core/common.ts';
import { customer, notes, optional, required } from './shared.ts';

export const dayColumns = {
  date: required('day', common.date),
  customer,
  service: required('text', own.service, 'Mission'),
  days: required('decimal', common.days, 'Quantity, Quantité, Durée, Temps'),
  consultant: optional('text', common.consultant, 'Intervenant'),
  agreement: optional('code', common.agreement, 'Contract'),
  number: optional('code', common.number, 'Timesheet, CRA'),
  notes,
  unit: optional('text', own.unit),
} as const;
