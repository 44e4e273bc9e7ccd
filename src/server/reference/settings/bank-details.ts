import { invalidFields } from '../../../domain/problem.ts';

interface BankDetails {
  readonly iban?: string | undefined;
  readonly bic?: string | undefined;
}

/** Only what changes is checked: a stored IBAN that is wrong must not keep the other settings from being saved. */
export async function checkBankDetails({ iban, bic }: BankDetails, stored: BankDetails = {}): Promise<void> {
  const { bicFault, ibanFault } = await import('../../../domain/bank-details.ts');
  const ibanReason = iban && iban !== stored.iban && ibanFault(iban);
  const bicReason = bic && bic !== stored.bic && bicFault(bic);
  if (ibanReason || bicReason)
    throw invalidFields({ ...(ibanReason && { iban: ibanReason }), ...(bicReason && { bic: bicReason }) });
}
