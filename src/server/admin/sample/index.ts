import type { SampleOptions } from '../../../api/set-up.ts';
import { limits } from '../../../domain/limits.ts';
import { fold } from '../../../domain/plain-text.ts';
import { notFound, Problem } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { startingText } from '../../../i18n/admin/starting-data.ts';
import { sessionCommandText } from '../../../i18n/people/session-commands.ts';
import { isLanguage } from '../../../i18n/text.ts';
import type { Installation } from '../../core/context.ts';
import type { Transaction } from '../../db/database.ts';
import { openSession } from '../../people/session/sign-in.ts';
import type { Row } from '../../tables.ts';
import { install } from '../companies/set-up.ts';
import { firm } from './cast.ts';
import { playDeals } from './deals.ts';
import { playLargeFirm } from './large/index.ts';
import { playMail } from './mail.ts';
import { playMailbox } from './mailbox.ts';
import { hireAccountant, openFirm } from './opening.ts';
import { playPlans } from './plans.ts';
import { playPlatform } from './platform.ts';
import { playPurchases } from './purchases.ts';
import { playSpending } from './spending.ts';
import { type LoadHandler, Stage, seededDice } from './stage.ts';
import { playStatement } from './statement.ts';
import { playTeam } from './team.ts';
import { playTerms } from './terms.ts';
import { playYear } from './year.ts';

export type SampleRequest = SampleOptions & { readonly mailFolder: string };

async function sampleAdmin({ db }: Transaction): Promise<Row<'users'> | undefined> {
  const company = await db.selectFrom('companies').select('is_sample').orderBy('id').executeTakeFirst();
  if (company && !company.is_sample) throw new Problem(409, 'already-set-up', startingText.alreadySetUp);
  return db.selectFrom('users').selectAll().orderBy('id').executeTakeFirst();
}

async function sampleUser({ db }: Transaction, admin: Row<'users'>, typed: string): Promise<Row<'users'>> {
  const users = await db
    .selectFrom('users')
    .selectAll()
    .where('company_id', '=', admin.company_id)
    .where('status', '=', UserStatus.active)
    .orderBy('id')
    .limit(limits.options)
    .execute();
  const user = users.find(({ username }) => fold(username) === fold(typed));
  if (user) return user;
  throw notFound(sessionCommandText.noSampleUser({ typed, names: users.map(({ username }) => username).join(', ') }));
}

/**
 * Makes the sample company and answers a token of one of its users. They have no password, so where it already exists this is
 * how one gets back in. The usual year is written in one transaction: all of it, or none.
 */
export async function setUpSample(
  { database, options }: Installation,
  loadHandler: LoadHandler,
  request: SampleRequest,
  asked: string,
): Promise<string> {
  const language = isLanguage(asked) ? asked : 'en';
  const dice = seededDice(request.seed ?? 1);
  const stageOn = (transaction: Transaction): Stage =>
    new Stage(transaction, loadHandler, options, language, request, dice);
  const { token, isNew } = await database.transaction('write', async (transaction) => {
    const existing = await sampleAdmin(transaction);
    const admin = existing ?? (await install(transaction, options, { ...firm, passwordHash: null, language }));
    if (!existing) {
      await transaction.db.updateTable('companies').set({ is_sample: 1 }).execute();
      const year = request.invoices
        ? []
        : [
            playYear,
            playSpending,
            playStatement,
            playMailbox,
            playTerms,
            playDeals,
            playTeam,
            playPurchases,
            playPlatform,
            playPlans,
            hireAccountant,
          ];
      for (const chapter of [openFirm, playMail, ...year]) await chapter(stageOn(transaction));
    }
    const user = request.as === undefined ? admin : await sampleUser(transaction, admin, request.as);
    return { token: await openSession(transaction, user, 'lasting'), isNew: !existing };
  });
  if (isNew && request.invoices) {
    await playLargeFirm(
      (play) => database.transaction('write', (transaction) => play(stageOn(transaction))),
      request.invoices,
    );
  }
  return token;
}
