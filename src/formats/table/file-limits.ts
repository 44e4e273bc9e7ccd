import { limits } from '../../domain/limits.ts';
import { type Problem, tooLarge } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/table-files.ts';

export const MiB = 1024 * 1024;

export const fileLimits = {
  unpackedBytes: 200 * MiB,
  /** As many as a spreadsheet holds: Excel sometimes saves them all, empty. */
  rows: 1_048_576,
  columns: 1000,
  cells: 20_000_000,
  xmlDepth: 64,
} as const;

export function checkFileSize(bytes: Uint8Array): void {
  if (bytes.length > limits.uploadBytes)
    throw tooLarge(tableFileText.tooLarge({ megabytes: limits.uploadBytes / MiB }));
}

export function tooManyCells(): Problem {
  return tooLarge(tableFileText.tooManyCells({ rows: fileLimits.rows, columns: fileLimits.columns }));
}
