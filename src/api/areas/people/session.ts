import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { invalid } from '../../../domain/problem.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { partial, versioned } from '../../core/crud.ts';
import { endpoint } from '../../core/endpoint.ts';
import {
  day,
  flag,
  integer,
  line,
  newPassword,
  oneOf,
  optionalLine,
  reference,
  type Scalar,
  scalar,
  secret,
} from '../../core/scalars.ts';
import { done, nothing, option, optionalFile, recordFields } from '../../core/shapes.ts';

const token = z.object({ token: z.string() });

const themes = ['auto', 'dark', 'light'] as const;

const preferenceFields = partial({
  theme: oneOf(themes),
  pageSize: integer(1, limits.pageSize),
  topBar: flag,
  sideBar: flag,
  fitHeight: flag,
  preview: flag,
  mouse: flag,
});

function orBlank(password: Scalar<string>): Scalar<string | undefined, string | null> {
  return scalar({ type: ['string', 'null'], format: 'password' }, (value) => {
    if (value === '' || value === null) return undefined;
    const read = z.safeParse(password, value);
    if (read.success) return read.data;
    const [issue] = read.error.issues;
    throw invalid(issue?.code === 'custom' ? issue.params?.reason : validationText.invalid);
  });
}

export const me = z.object({
  ...recordFields,
  uid: z.string(),
  username: z.string(),
  email: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  fullname: z.string(),
  photo: z.nullable(z.string()),
  role: option,
  company: option,
  language: z.extend(option, { code: z.string() }),
  /** The call came with an API token, and not from a person's sign-in. */
  byApiToken: z.boolean(),
  preferences: z.object({
    theme: z.enum(themes),
    pageSize: z.number(),
    topBar: z.boolean(),
    sideBar: z.boolean(),
    /** The console's pages are as long as its screen, whatever `pageSize` says. */
    fitHeight: z.boolean(),
    preview: z.boolean(),
    mouse: z.boolean(),
  }),
});

const currencyFormat = z.object({
  id: z.number(),
  code: z.string(),
  rate: z.number(),
  precision: z.number(),
  symbol: z.string(),
  symbolPosition: z.enum(['left', 'right']),
  decimalMark: z.string(),
  thousandSeparator: z.string(),
});

const globals = z.object({
  company: z.string(),
  logo: z.nullable(z.string()),
  today: day,
  financial_year_start: day,
  financial_year_end: day,
  /** The default currency, or the one that was asked for. */
  currency: currencyFormat,
  currencies: z.array(currencyFormat),
  dateFormat: z.string(),
  datetimeFormat: z.string(),
  monthFormat: z.string(),
  percentPosition: z.enum(['left', 'right']),
  timezone: z.string(),
  dueDays: z.number(),
  /** Off, a name is enough for a contact. */
  strictContacts: z.boolean(),
  /** What a new invoice is for, unless it says otherwise. */
  supply: z.string(),
  /** What the company calls the columns of an invoice. */
  headings: z.object({ item: z.string(), quantity: z.string(), price: z.string() }),
});

export type Me = z.output<typeof me>;
export type Globals = z.output<typeof globals>;

export const endpoints = {
  login: endpoint({
    route: 'POST /auth/login',
    summary: summaryText.signIn,
    access: 'public',
    input: z.strictObject({ username: line, password: secret(), remember: z.optional(flag) }),
    output: token,
    secret: true,
  }),
  /** Public because a remembered sign-in renews with a token that has expired; the handler checks it. */
  refresh: endpoint({
    route: 'POST /auth/refresh-token',
    summary: summaryText.renewToken,
    access: 'public',
    input: nothing,
    output: token,
    secret: true,
  }),
  logout: endpoint({
    route: 'POST /auth/logout',
    summary: summaryText.signOut,
    access: 'public',
    input: nothing,
    output: done,
  }),
  me: endpoint({
    route: 'GET /me',
    summary: summaryText.readMyProfile,
    access: 'signed-in',
    input: nothing,
    output: me,
  }),
  /** A new password ends every token of the user, this call's too. */
  updateMe: endpoint({
    route: 'PUT /me',
    summary: summaryText.changeMyProfile,
    access: 'signed-in',
    input: z.strictObject({
      firstname: optionalLine,
      lastname: optionalLine,
      language: z.optional(reference),
      photo: optionalFile,
      /** A form sends it empty to keep the present one. */
      password: z.optional(orBlank(newPassword)),
      /** An API token must give it to change the password. */
      currentPassword: z.optional(orBlank(secret())),
      preferences: z.optional(z.strictObject(preferenceFields)),
      ...versioned,
    }),
    output: me,
  }),
  updatePreferences: endpoint({
    route: 'PUT /me/preferences',
    summary: summaryText.changeMyPreferences,
    access: 'signed-in',
    input: z.strictObject({ language: z.optional(reference), ...preferenceFields, ...versioned }),
    output: me,
  }),
  permissions: endpoint({
    route: 'GET /user/permissions',
    summary: summaryText.listMyScreens,
    access: 'signed-in',
    input: nothing,
    output: z.array(z.string()),
  }),
  refusedCalls: endpoint({
    route: 'GET /user/refused-calls',
    summary: summaryText.listRefusedCalls,
    access: 'signed-in',
    input: nothing,
    output: z.array(z.string()),
  }),
  /** The number grows with each write to the company's books, so that a list knows when to ask again. */
  changes: endpoint({
    route: 'GET /changes',
    summary: summaryText.readLatestChange,
    access: 'signed-in',
    input: nothing,
    output: z.object({ latest: z.number() }),
  }),
  globals: endpoint({
    route: 'GET /dashboard/globals',
    summary: summaryText.readFormatsCompany,
    access: 'signed-in',
    input: z.strictObject({ currencyId: z.optional(reference) }),
    output: globals,
  }),
};
