import type { ContactKind } from '../../../api/areas/reference/contacts.ts';
import { invalidFields } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

const ofAll = ['username', 'firstname', 'lastname', 'email', 'address', 'registration'] as const;
const ofProviders = [...ofAll, 'phone', 'website'] as const;

/** What was left blank while the setting was off may stay so, but what is filled cannot be blanked. */
export function checkRequired(
  { company }: Context,
  kind: ContactKind,
  fields: { readonly [Field in (typeof ofProviders)[number]]?: string | undefined },
  row: Row<'contacts'> | undefined,
): void {
  if (!company.strict_contacts) return;
  const missing = (kind === 'customer' ? ofAll : ofProviders).filter((field) =>
    row ? fields[field] === '' && row[field] !== '' : !fields[field],
  );
  if (missing.length > 0)
    throw invalidFields(Object.fromEntries(missing.map((field) => [field, validationText.required])));
}
