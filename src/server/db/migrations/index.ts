import type { Migration } from '../upgrade/steps.ts';
import { people } from './001-people.ts';
import { reference } from './002-reference.ts';
import { billing } from './003-billing.ts';
import { money } from './004-money.ts';
import { mail } from './005-mail.ts';
import { mailbox } from './006-mailbox.ts';
import { statements } from './007-statements.ts';
import { upkeep } from './008-upkeep.ts';
import { reports } from './009-reports.ts';
import { mailSafety } from './010-mail-safety.ts';
import { deals } from './011-deals/index.ts';
import { movingIn } from './012-moving-in/index.ts';
import { team } from './013-team.ts';
import { purchases } from './014-purchases.ts';
import { books } from './015-books.ts';
import { platform } from './016-platform.ts';
import { plans } from './017-plans.ts';
import { indexes } from './018-indexes.ts';
import { searches } from './019-searches.ts';

/**
 * The database's format version is how many of these it has run. A released migration is never edited: add another.
 * Each is SQL that both engines share, or a list of the steps that `../upgrade/steps.ts` offers.
 */
export const migrations: readonly Migration[] = [
  people,
  reference,
  billing,
  money,
  mail,
  mailbox,
  statements,
  upkeep,
  reports,
  mailSafety,
  deals,
  movingIn,
  team,
  purchases,
  books,
  platform,
  plans,
  indexes,
  searches,
];
