import * as z from 'zod/mini';
import { blankable, filled, forms, line, newPassword, oneOf, optionalLine } from './core/scalars.ts';

export const conventionNames = ['french', 'standard'] as const;
export type Conventions = (typeof conventionNames)[number];

/** What the first run asks. It is no endpoint: only a process that holds the database can set it up. */
export const setUpInput = z.strictObject({
  company: line,
  country: optionalLine,
  admin: filled(forms.code),
  email: filled(forms.email),
  password: newPassword,
  firstname: optionalLine,
  lastname: optionalLine,
  currency: blankable(forms.letters),
  timezone: blankable(forms.timeZone),
  numbering: z.optional(oneOf(['save', 'issue'])),
  conventions: z.optional(oneOf(conventionNames)),
  domain: optionalLine,
  address: optionalLine,
  address2: optionalLine,
  postalCode: optionalLine,
  city: optionalLine,
  phone: blankable(forms.phone),
  tax: optionalLine,
  siren: blankable(forms.siren),
  legalForm: optionalLine,
  capital: optionalLine,
  rcs: optionalLine,
  iban: blankable(forms.bankDetail),
  bic: blankable(forms.bankDetail),
});

export type SetUpInput = z.input<typeof setUpInput>;

export interface SampleOptions {
  /** How many invoices to make, over five years, in place of the usual single year. */
  readonly invoices?: number | undefined;
  readonly seed?: number | undefined;
  /** The username to sign in as, in place of the admin's. */
  readonly as?: string | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}
