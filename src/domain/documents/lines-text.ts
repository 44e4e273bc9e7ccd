import { validationText } from '../../i18n/core/validation.ts';
import { limits } from '../limits.ts';
import { tooLarge } from '../problem.ts';

/** Refuses more text than the lines of one document may have between them, which is what bounds its PDF. */
export function checkLinesText(texts: readonly string[]): void {
  let characters = 0;
  let breaks = 0;
  for (const text of texts) {
    characters += text.length;
    breaks += text.match(/\r\n?|[\n\u2028\u2029]/g)?.length ?? 0;
    if (characters > limits.linesCharacters || breaks > limits.linesBreaks) {
      const most = { characters: limits.linesCharacters, breaks: limits.linesBreaks };
      throw tooLarge(validationText.tooMuchText(most));
    }
  }
}
