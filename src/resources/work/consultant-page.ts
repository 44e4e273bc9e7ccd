import type { User } from '../../api/areas/admin/users.ts';
import type { Output } from '../../api/index.ts';
import { unlessForbidden } from '../../domain/problem.ts';
import { figureText as words } from '../../i18n/books/figures.ts';
import { commonText } from '../../i18n/core/common.ts';
import { cell } from '../core/cell.ts';
import { type Figure, figure, type Overview, type Reader } from '../core/overview.ts';
import { roleCell } from '../people/roles.ts';

export function consultantFigures({ days, totalDays, drafts, toApprove }: Output<'figures.consultant'>): Figure[] {
  return [
    figure(words.daysThisMonth, cell.number(days.at(-1) ?? 0)),
    figure(words.daysLastMonth, cell.number(days.at(-2) ?? 0)),
    figure(words.drafts, drafts > 0 ? cell.number(drafts) : null),
    { ...figure(words.toApprove, toApprove > 0 ? cell.number(toApprove) : null), tone: 'warning' },
    { ...figure(words.days, cell.number(totalDays)), trend: days },
  ];
}

export async function userOverview(
  user: User,
  status: Overview['heading'][number],
  { client }: Reader,
): Promise<Overview> {
  const figures = await unlessForbidden(client.call('figures.consultant', { id: user.id }));
  return {
    heading: [user.fullname || user.username, status, roleCell(user.role.label)],
    facts: [
      [commonText.username, user.username],
      [commonText.email, user.email],
    ],
    figures: figures && (figures.totalDays || figures.drafts || figures.toApprove) ? consultantFigures(figures) : [],
  };
}
