import type { commandHome } from '../support/command.ts';

type Cli = ReturnType<typeof commandHome>;

export const lumen =
  "--username lumen --company 'Lumen SAS' --firstname Ana --lastname Roy --email ap@lumen.example --address '1 rue Haute, 59000 Lille' --registration 123456782";
export const okapi =
  "--username okapi --company 'Okapi EURL' --firstname Léo --lastname Petit --email leo@okapi.example --address '2 rue Basse, 59000 Lille' --registration 987654324 --phone '+33 3 20 00 00 00' --website https://okapi.example";
export const agreement =
  "--customer lumen --supplier okapi --start 2026-09-01 --end 2027-08-31 --status active --service 'name=Data engineer;quantity=210;sale-price=650;purchase-price=520;customer-tax=20%;supplier-tax=20%'";

/** 3,240.00 with its VAT. */
export const audit = "--customer lumen --line 'name=Audit;quantity=3;price=900;tax=20%'";

/** Atelier Nord, with a customer, a supplier and an agreement between them. */
export async function setUpBooks(cli: Cli, initFlags = '') {
  await cli.init(initFlags);
  await Promise.all([cli.ok(`customer create ${lumen}`), cli.ok(`supplier create ${okapi}`)]);
  await cli.ok(`agreement create ${agreement}`);
}

export function rowsOf(piped: string) {
  return piped
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
}
