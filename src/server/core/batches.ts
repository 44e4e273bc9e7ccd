const BATCH = 500;

/** Few enough for one `in` list. */
export function inBatches<T>(all: readonly T[], size = BATCH): (readonly T[])[] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size),
  );
}
