import { summaryText } from '../src/i18n/command-line/summaries.ts';
import type { Text } from '../src/i18n/text.ts';
import type { Resource } from '../src/resources/core/resource.ts';
import { isNoun, loadResource, type Noun, resources } from '../src/resources/index.ts';
import type { Command, Verb } from './core/command.ts';
import type { Section } from './core/help.ts';

type Entry = readonly [summary: Text, load: () => Promise<{ readonly command: Command }>];
type OwnVerbs = () => Promise<{ verbs(resource: Resource): readonly Verb[] }>;

/** The commands that are no resource's. */
const commands = {
  demo: [summaryText.demo, () => import('./admin/demo.ts')],
  init: [summaryText.init, () => import('./admin/init.ts')],
  open: [summaryText.open, () => import('./open.ts')],
  login: [summaryText.login, () => import('./people/login.ts')],
  logout: [summaryText.logout, () => import('./people/logout.ts')],
  whoami: [summaryText.whoami, () => import('./people/whoami.ts')],
  auth: [summaryText.auth, () => import('./people/auth.ts')],
  token: [summaryText.token, () => import('./people/token.ts')],
  todo: [summaryText.todo, () => import('./books/todo.ts')],
  dashboard: [summaryText.dashboard, () => import('./books/dashboard.ts')],
  report: [summaryText.report, () => import('./books/report.ts')],
  month: [summaryText.month, () => import('./books/month.ts')],
  'my-month': [summaryText.myMonth, () => import('./books/my-month.ts')],
  journal: [summaryText.journal, () => import('./books/journal.ts')],
  bank: [summaryText.bank, () => import('./books/reconcile.ts')],
  message: [summaryText.message, () => import('./mail/message.ts')],
  settings: [summaryText.settings, () => import('./reference/settings.ts')],
  mail: [summaryText.mail, () => import('./mail/mail.ts')],
  jobs: [summaryText.jobs, () => import('./admin/jobs.ts')],
  db: [summaryText.db, () => import('./admin/db.ts')],
  serve: [summaryText.serve, () => import('./admin/serve.ts')],
  api: [summaryText.api, () => import('./api.ts')],
  completion: [summaryText.completion, () => import('./completion.ts')],
} satisfies Record<string, Entry>;

const entries = new Map<string, Entry>(Object.entries(commands));

/** The program's help, by the job to be done. A test says when a command is in none. */
const jobs: readonly (readonly [title: Text, names: readonly (Noun | keyof typeof commands)[]])[] = [
  [summaryText.gettingIn, ['demo', 'init', 'open', 'login', 'logout', 'whoami']],
  [summaryText.daily, ['todo', 'dashboard', 'my-month', 'message']],
  [summaryText.billing, ['customer', 'agreement', 'timesheet', 'month', 'invoice', 'credit-note', 'revenue']],
  [summaryText.buying, ['supplier', 'vendor', 'bill', 'payment-run', 'expense', 'supplier-payment', 'vendor-payment']],
  [summaryText.banking, ['account', 'bank', 'bank-rule', 'transaction', 'transfer', 'other-income', 'plan']],
  [summaryText.team, ['absence', 'claim', 'user']],
  [summaryText.books, ['report', 'journal', 'platform']],
  [summaryText.records, ['item', 'category', 'currency', 'tax', 'payment-method', 'holiday']],
  [
    summaryText.upkeep,
    [
      'settings',
      'mail',
      'email-template',
      'auth',
      'role',
      'permission',
      'api-permission',
      'language',
      'company',
      'audit',
    ],
  ],
  [summaryText.running, ['serve', 'jobs', 'db', 'api', 'token', 'completion']],
];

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
  const verbOf = async (name: Noun | keyof typeof commands): Promise<Verb> => ({
    name,
    summary: isNoun(name) ? (await loadResource(name)).labels.many : commands[name][0],
  });
  return Promise.all(jobs.map(async ([title, names]) => ({ title, verbs: await Promise.all(names.map(verbOf)) })));
}
