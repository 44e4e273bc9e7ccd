import type { Page } from '../../src/api/core/crud.ts';
import type { EndpointName } from '../../src/api/index.ts';
import type { CallOptions } from '../../src/client/client.ts';
import { limits } from '../../src/domain/limits.ts';
import { kebabCase } from '../../src/domain/plain-text.ts';
import { invalid } from '../../src/domain/problem.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import type { Text } from '../../src/i18n/text.ts';
import { cell, showCell } from '../../src/resources/core/cell.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { type Column, endpointOf, type Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import { type Flag, type Flags, isSameName } from '../core/flags.ts';
import { keepHeapSmall } from '../core/small-heap.ts';
import { callOptions, printJson, printJsonArray } from '../output/json.ts';
import { formatFlags, formatOf, printTable, rowsOf } from '../output/table.ts';
import { filterFlags, readFilters, withoutUndefined } from './filters.ts';

const LAST_PAGE = 10_000_000;
const PAGES_OF_A_LONG_LIST = 5;
/** In a smaller young space, a page is copied several times before it has been printed. */
const ROOM_FOR_A_PAGE_MIB = 12;

/** Any call that answers pages. */
export interface Listing<Row> {
  readonly title: Text;
  readonly endpoint: EndpointName;
  readonly input?: Values;
  readonly columns: readonly Column<Row>[];
}

function sortNames<Row>(columns: readonly Column<Row>[]): string[] {
  return columns.filter(({ sort }) => sort).map(({ key }) => kebabCase(key));
}

/** The flags that `printList` reads: order, paging and format. */
export function listFlags<Row>(columns: readonly Column<Row>[]): Flag[] {
  const choices = sortNames(columns);
  return [
    ...(choices.length > 0
      ? [{ name: 'sort', value: 'COLUMN', field: 'sort_by', help: verbText.sortHelp, choices }]
      : []),
    { name: 'size', value: 'N', help: verbText.sizeHelp },
    { name: 'page', value: 'N', help: verbText.pageHelp },
    { name: 'all', help: verbText.allHelp },
    ...formatFlags,
  ];
}

export function parseCount(typed: string, max: number, min = 1): number {
  const count = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (!(count >= min && count <= max)) throw invalid(validationText.notInteger({ min, max }));
  return count;
}

function parseSort<Row>(columns: readonly Column<Row>[], typed: string): Values {
  const [, name = '', direction = 'asc'] = /^(.*?)(?::(asc|desc))?$/is.exec(typed) ?? [];
  const column =
    columns.find(({ key, sort }) => sort && (isSameName(key, name) || isSameName(sort, name))) ??
    columns.find(({ label, sort }) => sort && isSameName(label.en.replaceAll(' ', ''), name));
  if (!column) throw invalid(validationText.notOneOf({ choices: sortNames(columns).join(', ') }));
  return { sort_by: column.sort, sort_dir: direction.toUpperCase() };
}

/** Every page of a list, each asked for when the one before has been used. */
export async function* allPages<Row>(
  { client }: Context,
  { endpoint, input }: Pick<Listing<Row>, 'endpoint' | 'input'>,
  options?: CallOptions,
): AsyncGenerator<Page<Row>> {
  for (let page = 0; ; page += 1) {
    const answer = (await client.invoke(endpoint, { ...input, page, size: limits.pageSize }, options)) as Page<Row>;
    if (answer.pages > PAGES_OF_A_LONG_LIST) await keepHeapSmall(ROOM_FOR_A_PAGE_MIB);
    yield answer;
    if (answer.last || answer.rows.length === 0) return;
  }
}

async function noteExtent<Row>(context: Context, shown: Page<Row>, isWhole: boolean): Promise<void> {
  const { page, pages, size, total, rows, totals = [] } = shown;
  if (total === 0) return context.note(verbText.nothingFound);
  if (rows.length === 0 && !isWhole) return context.note(verbText.pastLastPage({ pages }));
  const formats = await context.formats();
  const amounts = totals.map(({ amount, currency }) => showCell(cell.money(amount, currency), formats)).join(' + ');
  const extent =
    isWhole || pages <= 1
      ? verbText.entries({ count: total })
      : verbText.showing({ first: page * size + 1, last: page * size + rows.length, total });
  context.note(amounts ? verbText.withTotal({ extent, amounts }) : extent);
  if (!isWhole && !shown.last) context.note(verbText.nextPage({ page: page + 2 }));
}

/** Prints one page, or with `--all` every page, in the format that was asked for. */
export async function printList<Row>(context: Context, flags: Flags, listing: Listing<Row>): Promise<void> {
  const { title, endpoint, columns } = listing;
  const format = formatOf(context, flags);
  const isWhole = flags.has('all');
  const paging = ['page', 'size'].find((name) => flags.has(name));
  if (isWhole && paging) throw wrongUsage(programText.exclusive({ one: '--all', other: `--${paging}` }));
  const input = withoutUndefined({
    ...listing.input,
    ...flags.parsed('sort', (typed) => parseSort(columns, typed)),
    page: flags.parsed('page', (typed) => parseCount(typed, LAST_PAGE) - 1),
    size: flags.parsed('size', (typed) => parseCount(typed, limits.pageSize)),
    totals: format === 'terminal' || undefined,
  });
  const options = callOptions(flags);
  const single = isWhole ? undefined : ((await context.client.invoke(endpoint, input, options)) as Page<Row>);
  if (single && format === 'json') return printJson(context, single);

  let latest = single;
  async function* pagesAs<T>(convert: (rows: Row[]) => T): AsyncGenerator<T> {
    for await (const page of single ? [single] : allPages<Row>(context, { endpoint, input }, options)) {
      latest = page;
      if (isWhole && !page.last && !context.streams.terminal) context.progress(page.page * page.size, page.total);
      yield convert(page.rows);
    }
  }
  if (format === 'json')
    return printJsonArray(
      context,
      pagesAs((rows) => rows),
    );
  await printTable(context, flags, { title, columns, rows: pagesAs((rows) => rowsOf(columns, rows)) });
  // A script that asked for no page in particular is told that it has not seen everything.
  if (latest && (format === 'terminal' || (!isWhole && !paging && !latest.last)))
    await noteExtent(context, latest, isWhole);
}

export function listVerb(resource: Resource): Verb {
  const { noun, columns, statuses } = resource;
  const status = statuses?.at(-1)?.name;
  return {
    name: 'list',
    summary: verbText.list,
    flags: [...filterFlags(resource), ...listFlags(columns)],
    details: [verbText.pipedColumns({ keys: columns.map(({ key }) => key).join(', ') })],
    examples: [`${noun} list${status ? ` --status ${status}` : ''}`, `${noun} list --all --csv > ${noun}.csv`],
    async run(context, flags) {
      const input = readFilters(resource, flags, await context.globals());
      await printList(context, flags, {
        title: resource.labels.many,
        endpoint: endpointOf(resource, 'list'),
        input,
        columns,
      });
    },
  };
}
