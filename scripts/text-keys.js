/** A file of wording lies in a folder of src/i18n/. */
export const wordingFile = /[\\/]src[\\/]i18n[\\/].+[\\/].+\.ts$/;

/** Has each exported table key its texts, so that nobody writes a key: `invoiceText.amount` is `invoice.amount`. */
export function withTextKeys(source, path) {
  const depth =
    path
      .split(/[\\/]src[\\/]i18n[\\/]/)
      .at(-1)
      .split(/[\\/]/).length - 1;
  const calls = [...source.matchAll(/^export const (\w+)/gm)].map(
    ([, table]) => `giveKeys('${table.replace(/Text$/, '')}', ${table});`,
  );
  return [source, `import { giveKeys } from '${'../'.repeat(depth)}text.ts';`, ...calls].join('\n');
}
