import type { Contact } from '../../api/areas/reference/contacts.ts';
import { spellAddresses } from '../../domain/mail/address-lists.ts';
import { unlessForbidden } from '../../domain/problem.ts';
import { figureText as words } from '../../i18n/books/figures.ts';
import { commonText } from '../../i18n/core/common.ts';
import { customerTermsText } from '../../i18n/reference/customer-terms.ts';
import { creditText } from '../../i18n/sales/credit.ts';
import { cell } from '../core/cell.ts';
import { enabledColumn } from '../core/common.ts';
import { type Figure, figure, type Overview, type Reader, totalsFigure, trendFigure } from '../core/overview.ts';
import { termsCell } from './terms-cell.ts';

async function customerFigures({ id, currency, credit = [] }: Contact, { client, t }: Reader): Promise<Figure[]> {
  const figures = await unlessForbidden(client.call('figures.customer', { id }));
  if (!figures) return [totalsFigure(creditText.credit, credit)];
  const { owed, overdue, drafted, unbilled, daysLate, billed } = figures;
  return [
    totalsFigure(words.owes, owed.length > 0 ? owed : [{ amount: 0, currency }]),
    totalsFigure(words.overdue, overdue, 'danger'),
    totalsFigure(creditText.credit, credit),
    totalsFigure(words.drafts, drafted),
    totalsFigure(words.unbilled, unbilled),
    figure(
      words.pays,
      daysLate === null || (daysLate <= 0 && overdue.length > 0)
        ? null
        : t(daysLate > 0 ? words.daysLate({ count: daysLate }) : words.onTime),
    ),
    trendFigure(words.billed, billed),
  ];
}

async function providerFigures({ id }: Contact, { client }: Reader): Promise<Figure[]> {
  const figures = await unlessForbidden(client.call('figures.provider', { id }));
  if (!figures) return [];
  const { activeAgreements, work, lastPaid, paid } = figures;
  return [
    figure(words.activeAgreements, activeAgreements > 0 ? cell.number(activeAgreements) : null),
    totalsFigure(words.work, work),
    figure(words.lastPaid, cell.day(lastPaid)),
    trendFigure(words.paid, paid),
  ];
}

export async function contactOverview(contact: Contact, reader: Reader): Promise<Overview> {
  const { company, number, city, firstname, lastname, email, phone, terms, billingEmail, notes } = contact;
  const status = enabledColumn.cell(contact);
  const isEnabled = typeof status === 'object' && status?.kind === 'choice' && status.value.value === 'enabled';
  return {
    heading: [company, isEnabled ? null : status, number, city],
    facts: [
      [commonText.name, `${firstname} ${lastname}`.trim()],
      [commonText.email, email],
      [commonText.phone, phone],
      [customerTermsText.terms, termsCell(terms)],
      [customerTermsText.billingEmail, spellAddresses(billingEmail)],
    ],
    figures: await (contact.roleName === 'ROLE_CUSTOMER' ? customerFigures : providerFigures)(contact, reader),
    notes: notes ? [notes] : [],
  };
}
