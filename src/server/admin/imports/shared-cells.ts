import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';

function plain(value: string): string {
  return fold(value).replace(/\s+/g, ' ');
}

/** What the rows of one record say of the whole of it: each thing on any of them, or the same on each. */
export class SharedCells<Key extends string> {
  readonly values: Partial<Record<Key, string>> = {};
  readonly #lines = new Map<Key, number>();

  add(line: number, cells: { readonly [K in Key]?: string | undefined }): void {
    for (const [key, value] of Object.entries(cells) as [Key, string | undefined][]) {
      const earlier = this.values[key];
      if (value === undefined) continue;
      if (earlier === undefined) {
        this.values[key] = value;
        this.#lines.set(key, line);
      } else if (plain(earlier) !== plain(value))
        throw invalidField(key, importRuleText.differsFromLine({ line: this.#lines.get(key) ?? 0 }));
    }
  }
}
