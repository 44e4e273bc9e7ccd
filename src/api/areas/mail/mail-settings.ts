import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { transportText } from '../../../i18n/mail/rules.ts';
import { asciiSecret } from '../../core/ascii-secret.ts';
import { versioned } from '../../core/crud.ts';
import { admins, endpoint } from '../../core/endpoint.ts';
import { blankable, forms, integer, line, matching, optionalLine, secret } from '../../core/scalars.ts';
import { done, nothing } from '../../core/shapes.ts';

const settings = z.extend(done, {
  version: z.number(),
  /** Without its password, which is never answered. */
  url: z.string(),
  has_password: z.boolean(),
  from: z.string(),
  server_url: z.string(),
  /** `COMPTOIR_MAIL_URL` is set, and stands in for `url`. */
  overridden: z.boolean(),
  token_url: z.string(),
  client_id: z.string(),
  scope: z.string(),
  has_client_secret: z.boolean(),
  has_refresh_token: z.boolean(),
});

/** A value that goes into the mails that carry password links. */
const choice = z.extend(done, {
  name: z.string(),
  /** Never a secret. */
  value: z.string(),
  chosenBy: z.array(z.string()),
  /** Changes with the value. */
  revision: z.number(),
  /** It decides who can read the mail, so no link is mailed without trust in it. Any other value is just left out. */
  isRoute: z.boolean(),
  /** Someone with all of the caller's rights chose it, or vouched for it. */
  trusted: z.boolean(),
});

export type MailSettings = z.output<typeof settings>;
export type MailChoice = z.output<typeof choice>;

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
      /** With one, the mail server is given an OAuth access token and no password. */
      token_url: optionalLine,
      client_id: optionalLine,
      client_secret: asciiSecret,
      refresh_token: asciiSecret,
      scope: optionalLine,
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
  choices: endpoint({
    route: 'GET /settings/mail/choices',
    summary: summaryText.listMailChoices,
    access: admins,
    input: nothing,
    output: z.object({ rows: z.array(choice) }),
  }),
  vouch: endpoint({
    route: 'POST /settings/mail/vouch',
    summary: summaryText.vouchForMailChoice,
    access: admins,
    input: z.strictObject({ name: line, revision: integer(0, Number.MAX_SAFE_INTEGER) }),
    output: choice,
  }),
};
