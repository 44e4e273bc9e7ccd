/** Groups values by key, each group in the order in which they came. */
export function indexBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, [Value, ...Value[]]> {
  const index = new Map<Key, [Value, ...Value[]]>();
  for (const value of values) {
    const key = keyOf(value);
    const others = index.get(key);
    if (others) others.push(value);
    else index.set(key, [value]);
  }
  return index;
}
