import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { filled, flag, forms, line } from '../../core/scalars.ts';
import { enabledFilter, enabledStatus, optionQuery, options, recordFields } from '../../core/shapes.ts';

const paymentMethod = z.object({ ...recordFields, name: z.string(), iso: z.string(), status: enabledStatus });

export const endpoints = {
  ...crudEndpoints({
    path: '/paymentmethods',
    names: recordNames.paymentMethods,
    access: billers,
    fields: { name: line, iso: filled(forms.letters), status: z.optional(flag) },
    record: paymentMethod,
    row: paymentMethod,
    sorts: ['id', 'name', 'iso'],
    filters: enabledFilter,
  }),
  options: endpoint({
    route: 'GET /list/paymentmethod-options',
    summary: summaryText.pickPaymentMethod,
    access: billers,
    input: z.strictObject(optionQuery),
    output: options,
  }),
};
