import { useMemo } from 'react';
import { useLoad } from '../../kit/use-load.ts';
import { useApp } from '../../shell/app.ts';

let renderer: typeof import('../../../src/resources/core/markdown.ts') | undefined;

/** A screen that waits for this draws a text in its first frame. */
export async function loadMarkdown(): Promise<void> {
  renderer ??= await import('../../../src/resources/core/markdown.ts');
}

/** The lines of a Markdown text. There are none until the renderer has loaded. */
export function useMarkdown(source: string, width: number): readonly string[] {
  const { theme } = useApp();
  const { error } = useLoad(loadMarkdown, null, { once: true });
  if (error !== undefined) throw error;
  const draw = renderer?.markdownLines;
  return useMemo(() => draw?.(source, { ...theme, width }) ?? [], [draw, source, theme, width]);
}
