import * as z from 'zod/mini';
import { limits } from '../../domain/limits.ts';
import { summaryText } from '../../i18n/core/call-summaries.ts';
import type { Text } from '../../i18n/text.ts';
import { type Access, type Endpoint, endpoint } from './endpoint.ts';
import { flag, integer, oneOf, optionalLine, reference, type Scalar } from './scalars.ts';
import { currencyTotal, done } from './shapes.ts';

type Shape = z.core.$ZodLooseShape;
type Strict<S extends Shape> = z.ZodMiniObject<S, z.core.$strict>;
type Optional<S extends Shape> = { [K in keyof S]: z.ZodMiniOptional<S[K]> };

const paging = {
  query: optionalLine,
  page: z.optional(integer(0, 10_000_000)),
  size: z.optional(integer(1, limits.pageSize)),
  sort_dir: z.optional(oneOf(['ASC', 'DESC'])),
  /** Adds `totals` to the answer, where the list has amounts. */
  totals: z.optional(flag),
};

const pageFields = {
  page: z.number(),
  pages: z.number(),
  total: z.number(),
  size: z.number(),
  last: z.boolean(),
  totals: z.optional(z.array(currencyTotal)),
  /** Beside `totals`, where part of them can still be owed. */
  due: z.optional(z.array(currencyTotal)),
};

type ListInput<Sort extends string, Filters extends Shape> = Strict<
  typeof paging & { sort_by: z.ZodMiniOptional<Scalar<Sort>> } & Filters
>;
type PageOutput<Row extends z.ZodMiniType> = z.ZodMiniObject<typeof pageFields & { rows: z.ZodMiniArray<Row> }>;

export type Paging<Sort extends string = string> = z.output<z.ZodMiniObject<typeof paging>> & { sort_by?: Sort };
export type Page<Row> = z.output<z.ZodMiniObject<typeof pageFields>> & { rows: Row[] };

export function listInput<const Sort extends string, Filters extends Shape>(
  sorts: readonly Sort[],
  filters: Filters,
): ListInput<Sort, Filters> {
  return z.strictObject({ ...paging, sort_by: z.optional(oneOf(sorts)), ...filters }) as ListInput<Sort, Filters>;
}

export function pageOf<Row extends z.ZodMiniType>(row: Row): PageOutput<Row> {
  return z.object({ rows: z.array(row), ...pageFields });
}

/** An update that sends a `version` is refused if the record has changed since. */
export const versioned = { version: z.optional(integer(1, 2 ** 31 - 1)) };
export const identified = { id: reference };
export const byId = z.strictObject(identified);

export function partial<S extends Shape>(fields: S): Optional<S> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, z.optional(field)])) as Optional<S>;
}

interface Crud<Fields, Record, Row, Sort, Filters> {
  readonly path: `/${string}`;
  /** For summaries, such as “a tax” and “taxes”. */
  readonly names: { readonly one: Text; readonly many: Text };
  readonly access: Access;
  readonly fields: Fields;
  readonly record: Record;
  /** A line of the list; often the whole record. */
  readonly row: Row;
  readonly sorts: readonly Sort[];
  readonly filters: Filters;
}

export type CrudEndpoints<
  Fields extends Shape,
  Record extends z.ZodMiniType,
  Row extends z.ZodMiniType,
  Sort extends string,
  Filters extends Shape,
> = {
  readonly list: Endpoint<ListInput<Sort, Filters>, PageOutput<Row>>;
  readonly get: Endpoint<typeof byId, Record>;
  readonly create: Endpoint<Strict<Fields>, Record>;
  readonly update: Endpoint<Strict<Optional<Fields> & typeof identified & typeof versioned>, Record>;
  readonly delete: Endpoint<typeof byId, typeof done>;
};

/** The five calls of a resource. Its update takes any of the fields, and keeps the others. */
export function crudEndpoints<
  Fields extends Shape,
  Record extends z.ZodMiniType,
  Row extends z.ZodMiniType,
  const Sort extends string,
  Filters extends Shape,
>(crud: Crud<Fields, Record, Row, Sort, Filters>): CrudEndpoints<Fields, Record, Row, Sort, Filters> {
  const { path, access, record } = crud;
  const { one, many } = crud.names;
  const input = listInput(crud.sorts, crud.filters);
  const created = z.strictObject(crud.fields) as Strict<Fields>;
  const changed = z.strictObject({ ...partial(crud.fields), ...identified, ...versioned }) as Strict<
    Optional<Fields> & typeof identified & typeof versioned
  >;
  return {
    list: endpoint({
      route: `GET ${path}`,
      summary: summaryText.list({ many }),
      access,
      input,
      output: pageOf(crud.row),
    }),
    get: endpoint({
      route: `GET ${path}/{id}`,
      summary: summaryText.read({ one }),
      access,
      input: byId,
      output: record,
    }),
    create: endpoint({
      route: `POST ${path}`,
      summary: summaryText.create({ one }),
      access,
      input: created,
      output: record,
      creates: true,
    }),
    update: endpoint({
      route: `PUT ${path}/{id}`,
      summary: summaryText.change({ one }),
      access,
      input: changed,
      output: record,
    }),
    delete: endpoint({
      route: `DELETE ${path}/{id}`,
      summary: summaryText.delete({ one }),
      access,
      input: byId,
      output: done,
    }),
  };
}
