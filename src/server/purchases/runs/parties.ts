import { isSEPACountry } from 'ibantools';
import { bicFault, ibanFault } from '../../../domain/bank-details.ts';
import { someOf } from '../../../domain/findings/finding.ts';
import { compact } from '../../../domain/identifiers.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { sepaLimits, sepaText } from '../../../domain/purchases/sepa.ts';
import type { Creditor } from '../../../formats/sepa/credit-transfer.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { chooseAccount } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { isIbanHeld } from '../bills/findings.ts';
import type { Debt } from '../debts.ts';

type Account = Row<'accounts'>;

const SEPA_CURRENCY = 'EUR';

function isSepaIban(iban: string): boolean {
  return !ibanFault(iban) && isSEPACountry(compact(iban).slice(0, 2));
}

/** The one that is named, else the default account, else the one on our invoices, else the only one that can pay. */
export async function payingAccount(context: Context, key: string | undefined): Promise<Account> {
  const { store, company } = context;
  const [euro] = await store.rows('currencies', { code: SEPA_CURRENCY });
  const canPay = ({ number, currency_id }: Account): boolean => currency_id === euro?.id && isSepaIban(number);
  if (key !== undefined) {
    const named = await chooseAccount(context, key);
    if (!canPay(named)) throw invalidField('account', runRuleText.notIbanAccount(named));
    return named;
  }
  const able = (await store.rows('accounts', { enabled: 1 })).filter(canPay);
  if (able.length === 0) throw refused('no-iban', runRuleText.noAccount);
  const usual =
    able.find(({ is_default }) => is_default) ??
    able.find(({ number }) => compact(number) === company.iban) ??
    (able.length === 1 && able[0]);
  if (!usual) throw invalidField('account', runRuleText.whichAccount({ names: someOf(able.map(({ name }) => name)) }));
  return usual;
}

async function creditorFor({ store }: Context, { bill, claim, name }: Debt): Promise<Creditor> {
  if (!bill) {
    const { iban, bic } = await store.get('users', claim?.consultant_id ?? 0);
    return { name, iban, bic, street: null, postalCode: null, city: null, country: null };
  }
  const supplier = await store.get('contacts', bill.supplier_id);
  const { iban, bic } = bill.iban && bill.iban !== supplier.iban ? bill : supplier;
  const { address: street, postal_code: postalCode, city, country } = supplier;
  return { name, iban, bic: bicFault(bic) ? null : bic, street, postalCode, city, country };
}

/** Whom a transfer would pay, or why none can. */
export async function payeeOfDebt(
  context: Context,
  debt: Debt,
): Promise<{ creditor: Creditor; reason: Text | undefined }> {
  const { store } = context;
  const { bill } = debt;
  const creditor = await creditorFor(context, debt);
  const faults = [
    [(await store.get('currencies', debt.currencyId)).code !== SEPA_CURRENCY, runRuleText.notEuros],
    [
      bill && isIbanHeld(bill, await store.get('contacts', bill.supplier_id)),
      runRuleText.unconfirmed({ id: bill?.id ?? 0 }),
    ],
    [creditor.iban === '', runRuleText.noIban],
    [!isSepaIban(creditor.iban), runRuleText.badIban],
    [!/[a-z]/i.test(sepaText(creditor.name, sepaLimits.name)), runRuleText.noLatinName],
  ] as const;
  return { creditor, reason: faults.find(([isSo]) => isSo)?.[1] };
}
