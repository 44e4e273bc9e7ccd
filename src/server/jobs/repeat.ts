/** Runs `work` now, then again `pauseMs` after each time it ends. What it returns stops that, and waits for a run. */
export function repeat(pauseMs: number, work: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;

  function run(): void {
    running = work().then(() => {
      timer = setTimeout(run, pauseMs);
    });
  }

  run();
  return async () => {
    await running;
    clearTimeout(timer);
  };
}
