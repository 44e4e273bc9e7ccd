/** For work on many rows. Left alone, V8 lets the dead ones pile up to several times the live before it collects them. */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=20');
}
