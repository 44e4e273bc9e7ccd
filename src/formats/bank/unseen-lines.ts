import type { Day } from '../../domain/calendar.ts';
import { groupBy } from '../../domain/group-by.ts';
import { type Decimal, decimal } from '../../domain/money.ts';
import { statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice } from '../table/columns.ts';
import { bareLabel } from './fingerprints.ts';
import type { StatementLine } from './statement.ts';

export interface StoredLine {
  readonly date: Day;
  readonly amount: Decimal;
  readonly label: string;
  readonly fingerprint: string;
}

function formatOf({ fingerprint }: StoredLine): string {
  return fingerprint.slice(0, fingerprint.indexOf(':'));
}

function dayAndAmount({ date, amount }: StoredLine): string {
  return `${date} ${decimal(amount)}`;
}

/**
 * The lines of a statement that the account does not have yet; `stored` holds its lines over the same dates. Each of those
 * answers for one line only, by the surest sign first. A bank may have changed a line's id or its label, but not both.
 * Each format words a line in its own way, so one that came in another is recognised by its date and amount alone.
 */
export function unseenLines(
  lines: readonly StatementLine[],
  stored: readonly StoredLine[],
  { trustsIds = false } = {},
): { lines: StatementLine[]; notices: FileNotice[] } {
  const format = lines[0] && formatOf(lines[0]);
  const free = new Set(stored);
  let unseen = [...lines];
  const recognise = (keyOf: (line: StoredLine) => string, isOwnFormat: boolean): number => {
    const alike = groupBy(
      [...free].filter((line) => (formatOf(line) === format) === isOwnFormat),
      keyOf,
    );
    const before = unseen.length;
    if (alike.size > 0)
      unseen = unseen.filter((line) => {
        const found = alike.get(keyOf(line))?.pop();
        return !(found && free.delete(found));
      });
    return before - unseen.length;
  };
  recognise((line) => `${line.fingerprint} ${bareLabel(line.label)}`, true);
  const renumbered = trustsIds ? 0 : recognise((line) => `${dayAndAmount(line)} ${bareLabel(line.label)}`, true);
  recognise(({ fingerprint }) => fingerprint, true);
  const reworded = recognise(dayAndAmount, false);

  // A new line may bear an id that the bank had given to another.
  const taken = new Set(stored.map(({ fingerprint }) => fingerprint));
  const unique = (fingerprint: string): string => (taken.has(fingerprint) ? unique(`${fingerprint}+`) : fingerprint);
  return {
    lines: unseen.map((line) =>
      taken.has(line.fingerprint) ? { ...line, fingerprint: unique(line.fingerprint) } : line,
    ),
    notices: [
      ...(renumbered > 0
        ? [{ code: 'changed-ids', message: statementNoticeText.changedIds({ count: renumbered }) }]
        : []),
      ...(reworded > 0
        ? [{ code: 'other-format', message: statementNoticeText.otherFormat({ count: reworded }) }]
        : []),
    ],
  };
}
