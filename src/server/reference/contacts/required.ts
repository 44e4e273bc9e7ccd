import { type ContactKind, type StrictField, strictFieldsOf } from '../../../domain/contacts.ts';
import { invalidFields, Problem } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { customerTermsText } from '../../../i18n/reference/customer-terms.ts';
import { joined } from '../../../i18n/text.ts';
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
  if (missing.length === 0) return;
  const { detail, errors } = invalidFields(
    Object.fromEntries(missing.map((field) => [field, validationText.required])),
  );
  throw new Problem(400, 'invalid', joined([detail, customerTermsText.nameAlone], '\n'), errors);
}
