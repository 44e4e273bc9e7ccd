import { useMemo } from 'react';
import { useLoad } from '../kit/use-load.ts';
import { useApp } from '../shell/app.ts';

/** The lines of a Markdown text. There are none until the renderer has loaded. */
export function useMarkdown(source: string, width: number): readonly string[] {
  const { theme } = useApp();
  const { data, error } = useLoad(() => import('../../src/resources/markdown.ts'), null, { once: true });
  if (error !== undefined) throw error;
  return useMemo(() => data?.markdownLines(source, { ...theme, width }) ?? [], [data, source, theme, width]);
}
