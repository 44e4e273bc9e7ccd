import { invalid, type Problem } from '../domain/problem.ts';
import type { Text } from '../i18n/text.ts';
export function unreadableFile(reason: Text): Problem {
  return invalid(reason, 'unreadable-file');
}
