import { isRecord } from '../../src/api/core/scalars.ts';
import type { Attachment } from '../../src/api/core/shapes.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { joined } from '../../src/i18n/text.ts';
import { type Cell, cell, type Formats, showCell } from '../../src/resources/core/cell.ts';
import type { Field, Values } from '../../src/resources/core/field.ts';
import type { Fact, Reader } from '../../src/resources/core/overview.ts';
import { endpointOf, type Resource, type Stored, titleOf } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Block } from '../output/blocks.ts';
import { jsonFlag } from '../output/json.ts';
import { csvFlag, formatOf, printTable, rowsOf } from '../output/table.ts';
import { forEachTarget, readTargets } from './batch.ts';

/** How a noun shows what its columns and fields do not tell well. */
export interface Details<Whole> {
  /** The columns and fields that `blocks` shows in its own way. */
  readonly covers: readonly string[];
  blocks(record: Whole, formats: Formats): Block[] | Promise<Block[]>;
}

function fieldCell(field: Field, value: unknown, { t }: Formats): Cell {
  if (value === undefined || value === null || field.kind === 'password') return null;
  if (Array.isArray(value))
    return field.kind === 'attachments' ? value.map((file: Attachment) => file.originalFilename).join('\n') : null;
  if (isRecord(value)) return typeof value.label === 'string' ? value.label : null;
  if (field.kind === 'switch') return t(value && value !== 'disabled' ? commonText.yes : commonText.no);
  if (field.kind === 'choice') return cell.choice(field.choices, value as string | number);
  if (field.kind === 'day') return cell.day(String(value));
  if (field.kind === 'month') return cell.month(String(value));
  return typeof value === 'number' ? cell.number(value) : String(value);
}

/** The figures of the record's page in the console. */
async function figureBlocks(resource: Resource, record: Stored, reader: Reader): Promise<Block[]> {
  const { figures = [] } = (await resource.overview?.(record, reader)) ?? {};
  const others = figures.filter(({ label }) => !resource.columns.some((column) => column.label === label));
  const facts = others.flatMap(({ label, values }) => values.map((value): Fact => [label, value]));
  return facts.length > 0 ? [{ facts }] : [];
}

async function pageOf<Whole>(
  resource: Resource,
  record: Stored & Values,
  formats: Reader,
  details?: Details<Whole>,
): Promise<Block[]> {
  const { labels } = resource;
  const covered = details?.covers ?? [];
  const columns = resource.columns.filter(({ key }) => !covered.includes(key));
  const listed = new Set([...columns.flatMap(({ key, sort }) => [key, sort]), ...covered]);
  const fields = resource.fields.filter(({ name }) => !listed.has(name));
  const facts = [
    ...columns.map(({ label, cell }): Fact => [label, cell(record)]),
    ...fields.map((field): Fact => [field.label, fieldCell(field, record[field.name], formats)]),
  ];
  return [
    {
      title: joined([labels.one, titleOf(resource, record)], ' '),
      facts: facts.filter(([, value]) => showCell(value, formats) !== ''),
    },
    ...(details ? await details.blocks(record as Whole, formats) : await figureBlocks(resource, record, formats)),
  ];
}

export function viewVerb<Whole>(resource: Resource, details?: Details<Whole>): Verb {
  const { noun, columns, labels, scope } = resource;
  return {
    name: 'view',
    summary: verbText.view,
    arguments: '<ID...>',
    flags: [jsonFlag, csvFlag],
    details: [verbText.aboutView, verbText.aboutIds],
    examples: [`${noun} view 1`, `${noun} view 1 --json`],
    async run(context, flags, args) {
      const format = formatOf(context, flags);
      const { terminal } = context.streams;
      const records: Stored[] = [];
      try {
        await forEachTarget(context, flags, await readTargets(context, args), async (id, options) => {
          const record = (await context.client.invoke(
            endpointOf(resource, 'get'),
            { ...scope, id },
            options,
          )) as Stored & Values;
          records.push(record);
          if (format !== 'terminal' || !terminal) return record;
          const { drawBlocks } = await import('../output/draw-blocks.ts');
          const formats = await context.formats();
          context.print(
            (records.length > 1 ? '\n' : '') +
              drawBlocks(
                await pageOf(resource, record, { ...formats, client: context.client }, details),
                formats,
                terminal,
              ),
          );
          return record;
        });
      } finally {
        if (records.length > 0 && (format === 'tsv' || format === 'csv'))
          await printTable(context, flags, { title: labels.many, columns, rows: rowsOf(columns, records) });
      }
    },
  };
}
