import { createHash } from 'node:crypto';
import { decimal } from '../../domain/money.ts';
import { fold } from '../../domain/plain-text.ts';
import { statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice } from '../table/columns.ts';
import type { Movement, StatementFormat, StatementLine } from './statement.ts';

const DIGEST_CHARACTERS = 32;

export type StoredLine = Pick<StatementLine, 'date' | 'amount' | 'fingerprint'>;

/**
 * The date and amount count even beside the bank's id, because some banks number each export from 1. Fingerprints are
 * stored: changing what goes into one would make every line that was imported before look new.
 */
function identityOf({ date, amount, label, bankId }: Movement): string {
  return `${date} ${amount} ${bankId ? `#${bankId}` : fold(label).replace(/[^\p{L}\p{N}]/gu, '')}`;
}

/** Identical lines are numbered as they come, so two stay two and the next statement finds both again. */
export function withFingerprints(lines: readonly Movement[], format: StatementFormat | 'export'): StatementLine[] {
  const occurrences = new Map<string, number>();
  return lines.map((line) => {
    const identity = identityOf(line);
    const occurrence = (occurrences.get(identity) ?? 0) + 1;
    occurrences.set(identity, occurrence);
    const digest = createHash('sha256').update(`${occurrence} ${identity}`).digest('hex');
    return { ...line, fingerprint: `${format}:${digest.slice(0, DIGEST_CHARACTERS)}` };
  });
}

function formatOf({ fingerprint }: StoredLine): string {
  return fingerprint.slice(0, fingerprint.indexOf(':'));
}

function dayAndAmount({ date, amount }: StoredLine): string {
  return `${date} ${decimal(amount)}`;
}

/**
 * The lines of a statement that the account does not have yet; `stored` holds its lines over the same dates. Each format
 * words a line in its own way, so one that came in another format is recognised by its date and amount alone.
 */
export function unseenLines(
  lines: readonly StatementLine[],
  stored: readonly StoredLine[],
): { lines: StatementLine[]; notices: FileNotice[] } {
  const known = new Set(stored.map(({ fingerprint }) => fingerprint));
  const format = lines[0] && formatOf(lines[0]);
  const lookalikes = new Map<string, number>();
  for (const key of stored.filter((line) => formatOf(line) !== format).map(dayAndAmount)) {
    lookalikes.set(key, (lookalikes.get(key) ?? 0) + 1);
  }
  const unknown = lines.filter(({ fingerprint }) => !known.has(fingerprint));
  const unseen = unknown.filter((line) => {
    const left = lookalikes.get(dayAndAmount(line)) ?? 0;
    if (left > 0) lookalikes.set(dayAndAmount(line), left - 1);
    return left === 0;
  });
  const count = unknown.length - unseen.length;
  const notices = count > 0 ? [{ code: 'other-format', message: statementNoticeText.otherFormat({ count }) }] : [];
  return { lines: unseen, notices };
}
