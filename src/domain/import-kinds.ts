/** The records that a spreadsheet can bring, by their command's noun. */
export const importKinds = [
  'customer',
  'supplier',
  'vendor',
  'item',
  'expense',
  'timesheet',
  'invoice',
  'credit-note',
  'agreement',
  'user',
] as const;
export type ImportKind = (typeof importKinds)[number];

export function isImportKind(noun: string): noun is ImportKind {
  return (importKinds as readonly string[]).includes(noun);
}
