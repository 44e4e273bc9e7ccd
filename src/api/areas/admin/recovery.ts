import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { endpoint } from '../../core/endpoint.ts';
import { line, newPassword, secret } from '../../core/scalars.ts';
import { done } from '../../core/shapes.ts';

const account = z.object({ username: z.string() });

export const endpoints = {
  /** Answers the same for any address. A user who is still pending gets their activation again. */
  forgotPassword: endpoint({
    route: 'POST /auth/forget-password',
    summary: summaryText.askPasswordReset,
    access: 'public',
    input: z.strictObject({ email: line }),
    output: done,
  }),
  resetPassword: endpoint({
    route: 'POST /auth/reset-password/{email}',
    summary: summaryText.chooseNewPassword,
    access: 'public',
    input: z.strictObject({ email: line, token: secret(), password: newPassword }),
    output: account,
  }),
  activate: endpoint({
    route: 'POST /auth/activation',
    summary: summaryText.activateAccount,
    access: 'public',
    input: z.strictObject({ email: line, code: secret(), password: newPassword }),
    output: account,
  }),
};
