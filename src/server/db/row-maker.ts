/**
 * Turns a row's values into an object. It is compiled, so that each statement has an object literal of its own: the
 * drivers' objects, and any filled in a loop, are several times slower to make. Columns are named by the code.
 */
export function rowMaker(names: readonly string[]): (values: readonly unknown[]) => object {
  const properties = names.map((name, index) => `${JSON.stringify(name)}: values[${index}]`);
  return new Function('values', `return { ${properties.join(', ')} }`) as (values: readonly unknown[]) => object;
}
