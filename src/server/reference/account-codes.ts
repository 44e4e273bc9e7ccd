import { ACCOUNT_CODE, accountCodesOf, accountNames } from '../../domain/books/accounts.ts';
import { isFrance } from '../../domain/countries.ts';
import { ledgerRuleText } from '../../i18n/books/ledger.ts';
import type { Context } from '../core/context.ts';
export function warnOfLockedMonths({ company, notify }: Context): void {
  if (company.locked_month) notify('locked-on-old-account', ledgerRuleText.lockedOnOld);
}

/** A warning and no refusal, as the accountant's own chart has the last word. `usual` is what its code starts with. */
export function warnOfAccountCode(
  context: Context,
  code: string | undefined,
  stored: string | undefined,
  usual: RegExp,
): void {
  const { company, notify } = context;
  if (stored !== undefined && code !== undefined && code !== stored) warnOfLockedMonths(context);
  if (!code || code === stored || !isFrance(company.country)) return;
  if (!ACCOUNT_CODE.test(code)) notify('account-code', ledgerRuleText.impossibleCode({ code }));
  else if (!usual.test(code)) notify('account-code', ledgerRuleText.oddCode({ code }));
}

/** Each setting should stay in its class of the chart. An opening is set against any. */
export function warnOfAccountSettings(context: Context, stored: string): void {
  const [before, after, usual] = [
    accountCodesOf(context.company.ledger_accounts),
    accountCodesOf(stored),
    accountCodesOf(''),
  ];
  const changed = accountNames.filter((name) => before[name] !== after[name]);
  if (changed.length > 0) warnOfLockedMonths(context);
  for (const name of changed.filter((one) => one !== 'opening'))
    warnOfAccountCode(context, after[name], undefined, new RegExp(`^${usual[name].charAt(0)}`));
}
