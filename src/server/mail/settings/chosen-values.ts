import type { Store } from '../../core/store.ts';
import type { Row } from '../../tables.ts';
import { type Chosen, lastChoice, unknownChoice } from './choices.ts';

type Saved = Row<'mail_settings'>;

const columnsOf = {
  url: ['url'],
  credentials: ['password', 'token_url', 'client_id', 'client_secret', 'refresh_token', 'scope'],
  'server-url': ['server_url'],
} as const;

export async function chosenSetting(store: Store, saved: Saved, name: keyof typeof columnsOf): Promise<Chosen> {
  const filled = columnsOf[name].filter((column) => saved[column] !== '');
  const choices = [];
  for (const column of filled)
    choices.push((await lastChoice(store, 'mail_settings', saved.id, column)) ?? unknownChoice);
  const isSecret = (column: string): boolean => ['password', 'client_secret', 'refresh_token'].includes(column);
  return { name, choices, shown: filled.map((column) => (isSecret(column) ? '•••' : saved[column])).join(' ') };
}

/** To clear it is a choice too, that of the company's address. */
async function chosenSender(store: Store, saved: Saved, company: Row<'companies'>): Promise<Chosen> {
  const choice = await lastChoice(store, 'mail_settings', saved.id, 'sender');
  const choices = choice ? [choice] : saved.sender ? [unknownChoice] : [];
  return { name: 'from', shown: saved.sender || company.email, choices };
}

export async function chosenOfCompany(
  store: Store,
  company: Row<'companies'>,
  column: 'name' | 'email' | 'phone',
): Promise<Chosen> {
  const choice = company[column] && (await lastChoice(store, 'companies', company.id, column));
  return { name: `company-${column}`, shown: company[column], choices: choice ? [choice] : [] };
}

/** What decides who can read a mail: its server, the account on it, and the sender, to whom a bounce returns it. */
export async function chosenRoute(
  store: Store,
  saved: Saved | undefined,
  company: Row<'companies'>,
  isOverridden: boolean,
): Promise<Chosen[]> {
  const route: Chosen[] = [];
  if (saved && !isOverridden)
    route.push(await chosenSetting(store, saved, 'url'), await chosenSetting(store, saved, 'credentials'));
  if (saved) route.push(await chosenSender(store, saved, company));
  if (!saved?.sender) route.push(await chosenOfCompany(store, company, 'email'));
  return route;
}
