import { type Expression, type SqlBool, sql } from 'kysely';

/** An invoice with something due or overpaid. Spelled as the partial index `invoices_unsettled` is, so that it is used. */
export const isUnsettled: Expression<SqlBool> = sql`due_minor <> overpaid_minor`;
