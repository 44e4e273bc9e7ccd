import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { invitationText } from '../../../i18n/admin/invitations.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, crudEndpoints } from '../../core/crud.ts';
import { admins, endpoint } from '../../core/endpoint.ts';
import { blankable, clearable, coded, day, filled, forms, line, optionalLine, reference } from '../../core/scalars.ts';
import { done, option, optionalFile, recordFields } from '../../core/shapes.ts';

const status = z.optional(coded(UserStatus));

export const user = z.object({
  ...recordFields,
  uid: z.string(),
  username: z.string(),
  email: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  fullname: z.string(),
  photo: z.nullable(z.string()),
  role: option,
  language: z.extend(option, { code: z.string() }),
  status: z.number(),
  /** A freelancer's. Null for an employee. */
  supplier: z.nullable(option),
  starts: z.nullable(day),
  ends: z.nullable(day),
  /** Where their claims are repaid. */
  iban: z.string(),
  bic: z.string(),
});

export type User = z.output<typeof user>;

const crud = crudEndpoints({
  path: '/users',
  names: recordNames.users,
  access: admins,
  fields: {
    username: filled(forms.code),
    email: filled(forms.email),
    firstname: line,
    lastname: line,
    /** Also by name, with or without its prefix: `ROLE_CONSULTANT` or `consultant`. */
    role: reference,
    language: z.optional(reference),
    status,
    photo: optionalFile,
    supplier: clearable(reference),
    starts: clearable(day),
    ends: clearable(day),
    iban: blankable(forms.bankDetail),
    bic: blankable(forms.bankDetail),
  },
  record: user,
  row: user,
  sorts: ['id', 'username', 'fullname', 'email', 'role', 'status', 'created', 'updated'],
  filters: { status, role: z.optional(reference) },
});

export const endpoints = {
  ...crud,
  /** With no outgoing mail, its notices hold the activation link. */
  create: endpoint({ ...crud.create, secret: true }),
  /** The first user may have been set up with no name, and can still be sent back as they were read. */
  update: endpoint({
    ...crud.update,
    input: z.extend(crud.update.input, { firstname: optionalLine, lastname: optionalLine }),
  }),
  /** With no `users`, all whose invitations were held by an import. */
  invite: endpoint({
    route: 'POST /user-invitations',
    summary: invitationText.summary,
    access: admins,
    input: z.strictObject({ users: z.optional(z.array(reference).check(z.maxLength(limits.importedUsers))) }),
    output: z.extend(done, { invited: z.number() }),
    secret: true,
  }),
  generatePassword: endpoint({
    route: 'PUT /users/{id}/generate-password',
    summary: summaryText.resetPasswordUser,
    access: admins,
    input: byId,
    output: user,
    secret: true,
  }),
};
