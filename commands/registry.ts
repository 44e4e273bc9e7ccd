import { summaryText } from '../src/i18n/command-line/summaries.ts';
import type { Text } from '../src/i18n/text.ts';
import type { Resource } from '../src/resources/core/resource.ts';
import { isNoun, loadAllResources, loadResource, resources } from '../src/resources/index.ts';
import type { Command, Verb } from './core/command.ts';
import type { Section } from './core/help.ts';

type Entry = readonly [summary: Text, load: () => Promise<{ readonly command: Command }>];
type OwnVerbs = () => Promise<{ verbs(resource: Resource): readonly Verb[] }>;

const gettingIn: Readonly<Record<string, Entry>> = {
  demo: [summaryText.demo, () => import('./admin/demo.ts')],
  init: [summaryText.init, () => import('./admin/init.ts')],
  open: [summaryText.open, () => import('./open.ts')],
  login: [summaryText.login, () => import('./people/login.ts')],
  logout: [summaryText.logout, () => import('./people/logout.ts')],
  whoami: [summaryText.whoami, () => import('./people/whoami.ts')],
  auth: [summaryText.auth, () => import('./people/auth.ts')],
  token: [summaryText.token, () => import('./people/token.ts')],
};

const books: Readonly<Record<string, Entry>> = {
  dashboard: [summaryText.dashboard, () => import('./books/dashboard.ts')],
  report: [summaryText.report, () => import('./books/report.ts')],
  month: [summaryText.month, () => import('./books/month.ts')],
  'my-month': [summaryText.myMonth, () => import('./books/my-month.ts')],
  journal: [summaryText.journal, () => import('./books/journal.ts')],
  bank: [summaryText.bank, () => import('./books/reconcile.ts')],
  message: [summaryText.message, () => import('./mail/message.ts')],
};

const upkeep: Readonly<Record<string, Entry>> = {
  settings: [summaryText.settings, () => import('./reference/settings.ts')],
  mail: [summaryText.mail, () => import('./mail/mail.ts')],
  jobs: [summaryText.jobs, () => import('./admin/jobs.ts')],
  db: [summaryText.db, () => import('./admin/db.ts')],
  serve: [summaryText.serve, () => import('./admin/serve.ts')],
  api: [summaryText.api, () => import('./api.ts')],
  completion: [summaryText.completion, () => import('./completion.ts')],
};

const entries = new Map(Object.entries({ ...gettingIn, ...books, ...upkeep }));

/** Every resource is a noun with the generic verbs. These files add to them, or replace one by taking its name. */
const ownVerbs: Readonly<Record<string, readonly OwnVerbs[]>> = {
  agreement: [() => import('./work/agreement.ts')],
  invoice: [() => import('./sales/invoice.ts'), () => import('./sales/invoice-remind.ts')],
  customer: [() => import('./sales/customer-statement.ts'), () => import('./sales/customer-remind.ts')],
  bill: [() => import('./purchases/bill.ts')],
  'payment-run': [() => import('./purchases/payment-run.ts')],
  platform: [() => import('./books/platform.ts')],
  audit: [() => import('./admin/audit.ts')],
  'credit-note': [() => import('./sales/credit-note.ts')],
  timesheet: [() => import('./work/timesheet.ts')],
  currency: [() => import('./reference/currency.ts')],
  holiday: [() => import('./reference/holiday.ts')],
  'email-template': [() => import('./mail/email-template.ts')],
  user: [() => import('./admin/user.ts')],
  role: [() => import('./people/role.ts')],
  language: [() => import('./people/language.ts')],
  'api-permission': [() => import('./people/api-permission.ts')],
};

const sharedVerbs: readonly OwnVerbs[] = [() => import('./admin/import-verb.ts')];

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
