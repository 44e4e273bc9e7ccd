import { createHash } from 'node:crypto';
import { fold } from '../../domain/plain-text.ts';
import type { Movement, Section, StatementFormat, StatementLine } from './statement.ts';

const DIGEST_CHARACTERS = 32;

export function bareLabel(label: string): string {
  return fold(label).replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * The date and amount count even beside the bank's id, because some banks number each export from 1. Fingerprints are
 * stored: changing what goes into one would make every line that was imported before look new.
 */
function identityOf(line: Movement): string {
  const { date, amount, label } = line.knownBy ?? line;
  return `${date} ${amount} ${line.bankId ? `#${line.bankId}` : bareLabel(label)}`;
}

/** Identical lines are numbered as they come, so two stay two and the next statement finds both again. */
export function withFingerprints(
  lines: readonly Movement[],
  format: StatementFormat | NonNullable<Section['origin']>,
): StatementLine[] {
  const occurrences = new Map<string, number>();
  return lines.map((line) => {
    const identity = identityOf(line);
    const occurrence = (occurrences.get(identity) ?? 0) + 1;
    occurrences.set(identity, occurrence);
    const digest = createHash('sha256').update(`${occurrence} ${identity}`).digest('hex');
    return { ...line, fingerprint: `${format}:${digest.slice(0, DIGEST_CHARACTERS)}` };
  });
}
