import { type ContactKind, type StrictField, strictFieldsOf } from '../../../domain/contacts.ts';
import { invalidFields } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

/** What was left blank while the setting was off may stay so, but what is filled cannot be blanked. */
export function checkRequired(
  { company }: Context,
  kind: ContactKind,
  fields: { readonly [Field in StrictField]?: string | undefined },
  row: Row<'contacts'> | undefined,
): void {
  if (!company.strict_contacts) return;
  const missing = strictFieldsOf(kind).filter((field) =>
    row ? fields[field] === '' && row[field] !== '' : !fields[field],
  );
  if (missing.length > 0)
    throw invalidFields(Object.fromEntries(missing.map((field) => [field, validationText.required])));
}
