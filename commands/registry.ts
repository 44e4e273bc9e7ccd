import { summaryText } from '../src/i18n/command-line/summaries.ts';
import type { Text } from '../src/i18n/text.ts';
import type { Resource } from '../src/resources/core/resource.ts';
import { isNoun, loadAllResources, loadResource, resources } from '../src/resources/index.ts';
import type { Command, Verb } from './core/command.ts';
import type { Section } from './core/help.ts';

type Entry = readonly [summary: Text, load: () => Promise<{ readonly command: Command }>];
type OwnVerbs = () => Promise<{ verbs(resource: Resource): readonly Verb[] }>;

const gettingIn: Readonly<Record<string, Entry>> = {
  demo: [summaryText.demo, () => import('./demo.ts')],
  init: [summaryText.init, () => import('./init.ts')],
  open: [summaryText.open, () => import('./open.ts')],
  login: [summaryText.login, () => import('./login.ts')],
  logout: [summaryText.logout, () => import('./logout.ts')],
  whoami: [summaryText.whoami, () => import('./whoami.ts')],
  auth: [summaryText.auth, () => import('./auth.ts')],
  token: [summaryText.token, () => import('./token.ts')],
};

const books: Readonly<Record<string, Entry>> = {
  dashboard: [summaryText.dashboard, () => import('./dashboard.ts')],
  report: [summaryText.report, () => import('./report.ts')],
  month: [summaryText.month, () => import('./month.ts')],
  journal: [summaryText.journal, () => import('./journal.ts')],
  bank: [summaryText.bank, () => import('./bank.ts')],
  message: [summaryText.message, () => import('./message.ts')],
};

const upkeep: Readonly<Record<string, Entry>> = {
  settings: [summaryText.settings, () => import('./settings.ts')],
  mail: [summaryText.mail, () => import('./mail.ts')],
  db: [summaryText.db, () => import('./db.ts')],
  serve: [summaryText.serve, () => import('./serve.ts')],
  api: [summaryText.api, () => import('./api.ts')],
  completion: [summaryText.completion, () => import('./completion.ts')],
};

const entries = new Map(Object.entries({ ...gettingIn, ...books, ...upkeep }));

/** Every resource is a noun with the generic verbs. These files add to them, or replace one by taking its name. */
const ownVerbs: Readonly<Record<string, readonly OwnVerbs[]>> = {
  agreement: [() => import('./agreement.ts')],
  invoice: [() => import('./invoice.ts'), () => import('./invoice-remind.ts')],
  audit: [() => import('./audit.ts')],
  'credit-note': [() => import('./credit-note.ts')],
  timesheet: [() => import('./timesheet.ts')],
  currency: [() => import('./currency.ts')],
  holiday: [() => import('./holiday.ts')],
  'email-template': [() => import('./email-template.ts')],
  role: [() => import('./role.ts')],
  language: [() => import('./language.ts')],
  'api-permission': [() => import('./api-permission.ts')],
};

const sharedVerbs: readonly OwnVerbs[] = [() => import('./import-verb.ts')];

async function loadNoun(resource: Resource, askedVerb: string | undefined): Promise<Verb> {
  const { listVerb } = await import('./verbs/list.ts');
  const noun = { name: resource.noun, summary: resource.labels.many };
  // A list is the same for every noun, and is the command that must start fastest.
  if (askedVerb === 'list') return { ...noun, verbs: [listVerb(resource)] };
  const { genericVerbs } = await import('./verbs/index.ts');
  const verbs = await genericVerbs(resource);
  for (const load of [...(ownVerbs[resource.noun] ?? []), ...sharedVerbs])
    verbs.push(...(await load()).verbs(resource));
  return { ...noun, verbs: [...new Map(verbs.map((verb) => [verb.name, verb])).values()] };
}

export function commandNames(): string[] {
  return [...Object.keys(resources), ...entries.keys()];
}

export async function loadCommand(name: string, askedVerb?: string): Promise<Verb | undefined> {
  const entry = entries.get(name);
  if (entry) return { ...(await entry[1]()).command, name, summary: entry[0] };
  return isNoun(name) ? loadNoun(await loadResource(name), askedVerb) : undefined;
}

/** The names and summaries of all commands, as the program's help groups them. */
export async function loadSections(): Promise<Section[]> {
  const listed = (group: Readonly<Record<string, Entry>>): Verb[] =>
    Object.entries(group).map(([name, [summary]]) => ({ name, summary }));
  const nouns = (await loadAllResources()).map(({ noun, labels }) => ({ name: noun, summary: labels.many }));
  return [
    { title: summaryText.gettingIn, verbs: listed(gettingIn) },
    { title: summaryText.records, verbs: nouns },
    { title: summaryText.books, verbs: listed(books) },
    { title: summaryText.upkeep, verbs: listed(upkeep) },
  ];
}
