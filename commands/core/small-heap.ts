/**
 * For work on many rows. Left alone, V8 lets the dead ones pile up to several times the live before it collects them.
 * Its young space stops growing at the first call that finds `youngMiB` there. A command that always calls this
 * never runs from its code cache, which V8 ties to these flags.
 */
export async function keepHeapSmall(youngMiB = 0): Promise<void> {
  const { getHeapSpaceStatistics, setFlagsFromString } = await import('node:v8');
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  setFlagsFromString('--heap-growing-percent=20');
  if (!young || young.space_size >= youngMiB * 2 ** 20) setFlagsFromString('--semi-space-growth-factor=1');
}
