import { invalidField, isProblem, Problem } from '../../../domain/problem.ts';
import { pdfProblemText } from '../../../i18n/documents/pdf.ts';
import type { Context } from '../../core/context.ts';

/**
 * The column for a company's font. A path is one of the server's, which only a superadmin may look into: anyone else
 * is refused before the disk is asked, so the refusal tells nothing of it. Anyone can clear it or leave it as it is.
 */
export async function fontFor(context: Context, path: string | undefined, current = ''): Promise<string | undefined> {
  if (!path || path === current) return path;
  const reason = pdfProblemText.fontIsReserved;
  if (!context.isSuperadmin) throw new Problem(403, 'forbidden', reason, { font: reason });
  const { excessOf, findFontFile, readFont } = await import('../../../../templates/pdf/font-file.ts');
  try {
    const file = findFontFile(path);
    const excess = excessOf(file);
    if (excess) throw new Problem(413, 'too-large', excess);
    readFont(file);
    return path;
  } catch (error) {
    throw isProblem(error) ? invalidField('font', error.detail) : error;
  }
}
