import { sql } from 'kysely';
import type { Download } from '../../api/core/shapes.ts';
import type { EndpointName } from '../../api/index.ts';
import type { MailKind } from '../../domain/mail/mail-kinds.ts';
import { invalidField } from '../../domain/problem.ts';
import { sentCopyText } from '../../i18n/mail/sent-copies.ts';
import type { Context } from '../core/context.ts';
import type { Staged } from '../core/handler.ts';
import { find } from '../core/lookup.ts';
import type { Query } from '../core/store.ts';
import type { RecordTable, Row } from '../tables.ts';
import { type Drawing, type InvoiceFormat, toDownload } from './render.ts';
import { sentCopyOf } from './sent-copies.ts';

interface Export {
  readonly id: string;
  readonly format?: InvoiceFormat | undefined;
  readonly asSent?: boolean | undefined;
  readonly copy?: number | undefined;
}

/** A record that can be printed. Its PDF is drawn when it is asked for, so it is never stale and takes no room. */
export interface Printable {
  /** Undefined when no record has this number, or the user may not export it. */
  drawingByNumber(context: Context, number: string): Promise<Drawing | undefined>;
  /** The handler of its `export` call. */
  readonly export: Staged<Export, Download>;
}

type NumberedTable = { [T in RecordTable]: Row<T> extends { number: string } ? T : never }[RecordTable];

interface Printing<T extends NumberedTable> {
  readonly table: T;
  /** Whoever may make this call may also download its PDF by number. */
  readonly exportedBy: EndpointName;
  /** The kind of mail that sends it, where that letter `keepsCopy`. Its `export` call then takes `sentCopyFields`. */
  readonly mailedAs?: MailKind;
  /** The rows that the user may see, where that is not all of the company's. */
  visible?(context: Context): Promise<Query<T>>;
  drawing(context: Context, row: Row<T>, format: InvoiceFormat): Promise<Drawing>;
}

export function printable<T extends NumberedTable>(printing: Printing<T>): Printable {
  const { table, exportedBy, mailedAs, visible, drawing } = printing;
  return {
    drawingByNumber: async (context, number) => {
      if (!(await context.may(exportedBy))) return undefined;
      const rows = (await visible?.(context)) ?? context.store.from(table);
      const row = await rows.selectAll().where(sql.ref('number'), '=', number).executeTakeFirst();
      return row && drawing(context, row as Row<T>, 'pdf');
    },
    export: {
      staged: async (steps, { id, format, asSent, copy }) => {
        const read = await steps.read(async (context) => {
          const rows = await visible?.(context);
          const row = await find(context, table, id, rows && { among: () => rows });
          if (!mailedAs || !(asSent || copy)) return drawing(context, row, format ?? 'pdf');
          if (format) throw invalidField('format', sentCopyText.keepsItsFormat);
          return sentCopyOf(context, mailedAs, row as Row<NumberedTable>, copy);
        });
        return 'bytes' in read ? read : toDownload(steps, read);
      },
    },
  };
}
