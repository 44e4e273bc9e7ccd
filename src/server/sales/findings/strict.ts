import { DOUBTFUL, type Finding } from '../../../domain/findings/finding.ts';
import { refused } from '../../../domain/problem.ts';
import { strictText } from '../../../i18n/sales/findings.ts';
import { verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { recordEvent } from '../invoices/history.ts';
import { presentFindings, warnOf } from './report.ts';

/** What a call says wins over the company's setting. */
export function isStrict({ company }: Context, strict: boolean | undefined): boolean {
  return strict ?? company.strict_issue === 1;
}

/** Refuses to let a doubtful draft be issued, or else warns. Going against the setting is kept in its history. */
export async function passFindings(
  context: Context,
  draft: Row<'invoices'>,
  findings: readonly Finding[],
  strict: boolean | undefined,
): Promise<void> {
  if (findings.length === 0) return;
  if (isStrict(context, strict)) {
    const lines = presentFindings(context, findings).map(({ message }) => `! ${message}`);
    throw refused(
      DOUBTFUL,
      strictText.held({ id: draft.id, number: draft.number, findings: verbatim(lines.join('\n')) }),
    );
  }
  // Issuing says for itself that it redated.
  warnOf(
    context,
    findings.filter(({ code }) => code !== 'redated'),
  );
  if (context.company.strict_issue)
    await recordEvent(context, draft, 'findings-accepted', [...new Set(findings.map(({ code }) => code))].join(', '));
}
