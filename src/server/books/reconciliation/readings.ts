import { layoutKey } from '../../../formats/bank/table/layout-key.ts';
import type { Reading, ReadOptions } from '../../../formats/table/columns.ts';
import type { Sheet } from '../../../formats/table/sheet.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

const LAYOUTS_PER_ACCOUNT = 20;

/** Without what was left unsaid. */
function stated({ map = {}, words = {}, dateOrder, decimalMark, spending }: Reading): Reading {
  return {
    ...(Object.keys(map).length > 0 && { map }),
    ...(Object.keys(words).length > 0 && { words }),
    ...(dateOrder && { dateOrder }),
    ...(decimalMark && { decimalMark }),
    ...(spending && { spending }),
  };
}

function asFlags({ map = {}, words = {}, dateOrder, decimalMark, spending }: Reading): string {
  return [
    ...Object.entries(map).map(([header, key]) => `--map "${header}=${key}"`),
    ...Object.entries(words).map(([word, meaning]) => `--word "${word}=${meaning}"`),
    ...(dateOrder ? [`--date-order ${dateOrder}`] : []),
    ...(decimalMark ? [`--decimal-mark ${decimalMark}`] : []),
    ...(spending ? [`--spending ${spending}`] : []),
  ].join(' ');
}

/** What a person said of an account's file holds for its next files of the same layout, until they say otherwise. */
export class Readings {
  readonly #options: ReadOptions;
  readonly #stored: readonly Row<'statement_readings'>[];
  readonly #used = new Map<string, { readonly reading: Reading; readonly recalled: Reading }>();

  constructor(options: ReadOptions, stored: readonly Row<'statement_readings'>[]) {
    this.#options = options;
    this.#stored = stored;
  }

  optionsFor(sheets: readonly Sheet[]): ReadOptions {
    const given = stated(this.#options);
    const layout = (this.#stored.length > 0 || Object.keys(given).length > 0) && layoutKey(sheets);
    if (!layout) return this.#options;
    const earlier = JSON.parse(this.#stored.find((row) => row.layout === layout)?.reading ?? '{}') as Reading;
    const recalled: Reading = Object.fromEntries(Object.entries(earlier).filter(([option]) => !(option in given)));
    const reading = stated({ ...recalled, ...given, words: { ...earlier.words, ...given.words } });
    this.#used.set(layout, { reading, recalled });
    return { ...this.#options, ...reading };
  }

  /** Once the file has been read without fault. */
  async keep({ store, notify }: Context, account_id: number): Promise<void> {
    for (const [layout, { reading, recalled }] of this.#used) {
      if (Object.keys(recalled).length > 0)
        notify('remembered', reconciliationRuleText.remembered({ flags: asFlags(recalled) }));
      if (Object.keys(reading).length === 0) continue;
      const others = await store.parts('statement_readings', 'account_id', account_id);
      const outdated = others.filter(
        (row, index) => row.layout === layout || index <= others.length - LAYOUTS_PER_ACCOUNT,
      );
      for (const { id } of outdated) await store.removeParts('statement_readings', 'id', id);
      await store.addParts('statement_readings', [{ account_id, layout, reading: JSON.stringify(reading) }]);
    }
  }
}
