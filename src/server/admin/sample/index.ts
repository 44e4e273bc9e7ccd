import type { SampleOptions } from '../../../api/set-up.ts';
import { Problem } from '../../../domain/problem.ts';
import { startingText } from '../../../i18n/admin/starting-data.ts';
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
import { openFirm } from './opening.ts';
import { playSpending } from './spending.ts';
import { type LoadHandler, Stage, seededDice } from './stage.ts';
import { playStatement } from './statement.ts';
import { playTerms } from './terms.ts';
import { playYear } from './year.ts';

export type SampleRequest = SampleOptions & { readonly mailFolder: string };

async function sampleAdmin({ db }: Transaction): Promise<Row<'users'> | undefined> {
  const company = await db.selectFrom('companies').select('is_sample').orderBy('id').executeTakeFirst();
  if (company && !company.is_sample) throw new Problem(409, 'already-set-up', startingText.alreadySetUp);
  return db.selectFrom('users').selectAll().orderBy('id').executeTakeFirst();
}

/**
 * Makes the sample company and answers a token of its admin. It has no password, so where it already exists this is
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
      const year = request.invoices ? [] : [playYear, playSpending, playStatement, playMailbox, playTerms, playDeals];
      for (const chapter of [openFirm, playMail, ...year]) await chapter(stageOn(transaction));
    }
    return { token: await openSession(transaction, admin, 'lasting'), isNew: !existing };
  });
  if (isNew && request.invoices) {
    await playLargeFirm(
      (play) => database.transaction('write', (transaction) => play(stageOn(transaction))),
      request.invoices,
    );
  }
  return token;
}
