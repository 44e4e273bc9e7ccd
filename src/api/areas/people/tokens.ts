import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, listInput, pageOf } from '../../core/crud.ts';
import { endpoint, everyone } from '../../core/endpoint.ts';
import { line } from '../../core/scalars.ts';
import { done } from '../../core/shapes.ts';

const apiToken = z.object({ id: z.number(), name: z.string(), created: z.number() });

export const endpoints = {
  list: endpoint({
    route: 'GET /tokens',
    summary: summaryText.listMyApiTokens,
    access: everyone,
    input: listInput(['id', 'name'], {}),
    output: pageOf(apiToken),
  }),
  create: endpoint({
    route: 'POST /tokens',
    summary: summaryText.createApiToken,
    access: everyone,
    input: z.strictObject({ name: line }),
    output: z.extend(apiToken, { token: z.string() }),
    creates: true,
    secret: true,
  }),
  delete: endpoint({
    route: 'DELETE /tokens/{id}',
    summary: summaryText.revokeApiToken,
    access: everyone,
    input: byId,
    output: done,
  }),
};
