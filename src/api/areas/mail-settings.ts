import * as z from 'zod/mini';
import { summaryText } from '../../i18n/call-summaries.ts';
import { transportText } from '../../i18n/mail-rules.ts';
import { versioned } from '../core/crud.ts';
import { admins, endpoint } from '../core/endpoint.ts';
import { blankable, forms, matching, optionalLine, secret } from '../core/scalars.ts';
import { done, nothing } from '../core/shapes.ts';

const settings = z.extend(done, {
  version: z.number(),
  /** Without its password, which is never answered. */
  url: z.string(),
  has_password: z.boolean(),
  from: z.string(),
  server_url: z.string(),
  /** `COMPTOIR_MAIL_URL` is set, and stands in for `url`. */
  overridden: z.boolean(),
});

export type MailSettings = z.output<typeof settings>;

export const endpoints = {
  get: endpoint({
    route: 'GET /settings/mail',
    summary: summaryText.readMailSettings,
    access: admins,
    input: nothing,
    output: settings,
  }),
  update: endpoint({
    route: 'PUT /settings/mail',
    summary: summaryText.changeMailSettings,
    access: admins,
    input: z.strictObject({
      url: optionalLine,
      password: z.optional(secret()),
      /** By default, the company's address. */
      from: blankable(forms.email),
      /** Where people reach this server, for the commands that invitations give. */
      server_url: blankable(matching(/^https?:\/\/[\w.:[\]-]+(\/[\w./~-]*)?$/, transportText.notServerUrl)),
      ...versioned,
    }),
    output: settings,
  }),
  test: endpoint({
    route: 'POST /settings/mail/test',
    summary: summaryText.sendTestMail,
    access: admins,
    /** By default, to the caller. */
    input: z.strictObject({ to: blankable(forms.email) }),
    output: z.extend(done, { to: z.string() }),
  }),
};
