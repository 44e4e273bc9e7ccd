export interface LedgerAccount {
  readonly code: string;
  readonly name: string;
}

/**
 * From the French chart of accounts. Each is a setting, and a category, a tax or a bank account can name its own.
 * Journals are for a French accountant and the French tax office, so their wording is French in any language.
 */
const usualAccounts = {
  customers: { code: '411000', name: 'Clients' },
  suppliers: { code: '401000', name: 'Fournisseurs' },
  advances: { code: '419100', name: 'Clients - Avances et acomptes reçus sur commandes' },
  staff: { code: '421100', name: 'Personnel - Notes de frais' },
  sales: { code: '706000', name: 'Prestations de services' },
  rebilled: { code: '708000', name: 'Produits des activités annexes' },
  otherIncome: { code: '758000', name: 'Produits divers de gestion courante' },
  subcontracting: { code: '604000', name: 'Achats d’études et prestations de services' },
  purchases: { code: '606000', name: 'Achats non stockés de matières et fournitures' },
  travel: { code: '625100', name: 'Voyages et déplacements' },
  vatCollected: { code: '445710', name: 'TVA collectée' },
  vatToCollect: { code: '445740', name: 'TVA collectée à l’encaissement' },
  vatReverse: { code: '445710', name: 'TVA collectée' },
  vatDeductible: { code: '445660', name: 'TVA déductible sur autres biens et services' },
  vatToDeduct: { code: '445640', name: 'TVA déductible au paiement' },
  vatOnAssets: { code: '445660', name: 'TVA déductible sur autres biens et services' },
  badDebts: { code: '654000', name: 'Pertes sur créances irrécouvrables' },
  remainders: { code: '658000', name: 'Charges diverses de gestion courante' },
  tradeLoss: { code: '656000', name: 'Pertes de change sur créances et dettes commerciales' },
  tradeGain: { code: '756000', name: 'Gains de change sur créances et dettes commerciales' },
  bankLoss: { code: '666000', name: 'Pertes de change financières' },
  bankGain: { code: '766000', name: 'Gains de change financiers' },
  transfers: { code: '580000', name: 'Virements internes' },
  toInvoice: { code: '418100', name: 'Clients - Factures à établir' },
  vatToInvoice: { code: '445870', name: 'TVA sur factures à établir' },
  billsToCome: { code: '408100', name: 'Fournisseurs - Factures non parvenues' },
  vatToCome: { code: '445860', name: 'TVA sur factures non parvenues' },
  billedAhead: { code: '487000', name: 'Produits constatés d’avance' },
  opening: { code: '890000', name: 'Bilan d’ouverture' },
} satisfies Record<string, LedgerAccount>;

/** What payroll credits, and the bank then pays. */
export const SALARIES_ACCOUNT = '421000';

export type AccountName = keyof typeof usualAccounts;
export type Accounts = Readonly<Record<AccountName, LedgerAccount>>;
export const accountNames = Object.keys(usualAccounts) as AccountName[];

/** The FEC wants the three digits of a French account first. */
export const ACCOUNT_CODE = /^[1-8]\d\d[A-Za-z\d]*$/;

/** `stored` holds those that are not the usual ones. */
export function accountCodesOf(stored: string): Record<AccountName, string> {
  const own = new Map(stored.split(' ').map((pair) => pair.split('=') as [string, string]));
  return Object.fromEntries(accountNames.map((name) => [name, own.get(name) ?? usualAccounts[name].code])) as Record<
    AccountName,
    string
  >;
}

export function withAccountCodes(
  stored: string,
  given: { readonly [Name in AccountName]?: string | undefined },
): string {
  const codes = accountCodesOf(stored);
  return accountNames
    .map((name) => [name, given[name] ?? codes[name]] as const)
    .filter(([name, code]) => code !== '' && code !== usualAccounts[name].code)
    .map((pair) => pair.join('='))
    .join(' ');
}

/** Their usual names hold only for their usual accounts: the two of VAT share another's, and claims may join salaries. */
const ownNames: Partial<Record<AccountName, string>> = {
  staff: 'Personnel - Rémunérations dues',
  vatReverse: 'TVA due sur autoliquidation',
  vatOnAssets: 'TVA déductible sur immobilisations',
};

export function accountsOf(stored: string): Accounts {
  const codes = accountCodesOf(stored);
  const accountOf = (name: AccountName): LedgerAccount => {
    const usual = usualAccounts[name];
    return codes[name] === usual.code ? usual : { code: codes[name], name: ownNames[name] ?? usual.name };
  };
  return Object.fromEntries(accountNames.map((name) => [name, accountOf(name)])) as Accounts;
}

/** Gives each account one name, whatever shares it: that of the first of `known` with its code, or else the first met. */
export function accountNamer(known: readonly LedgerAccount[]): (account: LedgerAccount) => LedgerAccount {
  const byCode = new Map<string, LedgerAccount>();
  const named = (account: LedgerAccount): LedgerAccount => {
    if (!byCode.has(account.code)) byCode.set(account.code, account);
    return byCode.get(account.code) ?? account;
  };
  for (const account of known) named(account);
  return named;
}

/** Class 2 of the chart. */
export function isFixedAsset(code: string): boolean {
  return code.startsWith('2');
}
