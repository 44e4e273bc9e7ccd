import type { Notice } from '../../api/core/shapes.ts';
import { someOf } from '../../domain/findings/finding.ts';
import { groupBy } from '../../domain/group-by.ts';

/** Each finding of several records once, after the names of those that have it. */
export function byCause(records: readonly (readonly [name: string, findings: readonly Notice[]])[]): Notice[] {
  const named = records.flatMap(([name, findings]) => findings.map((finding) => ({ name, ...finding })));
  return [...groupBy(named, ({ message }) => message).values()].map((same) => {
    const [{ code, message }] = same;
    const names = [...new Set(same.map(({ name }) => name))];
    return {
      code,
      message: names.length === 1 && message.startsWith(`${names[0]} `) ? message : `${someOf(names)} · ${message}`,
    };
  });
}

/** The notices that say something besides these findings. */
export function besides(notices: readonly Notice[] = [], findings: readonly Notice[]): Notice[] {
  const said = new Set(findings.map(({ message }) => message));
  return notices.filter(({ message }) => !said.has(message));
}
