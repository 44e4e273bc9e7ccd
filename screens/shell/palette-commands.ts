import { siteMap } from '../../src/api/site-map.ts';
import { folderUids } from '../../src/domain/mail/messages.ts';
import { fold, oneLine } from '../../src/domain/plain-text.ts';
import { otherNames } from '../../src/i18n/console/menu.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { viewText } from '../../src/i18n/console/views.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import { folderText } from '../../src/i18n/mail/mailbox-rules.ts';
import { languages, type Text, translator } from '../../src/i18n/text.ts';
import { endpointOf, type Resource } from '../../src/resources/core/resource.ts';
import { resourceNamed } from '../kit/list/records.ts';
import type { App } from './app.ts';
import { menuOf } from './bars/menu-entries.ts';
import { keyLabel } from './keys/key-table.ts';
import { runBinding } from './keys/run-binding.ts';

/** A person who thinks in two languages may type either. */
interface Names {
  /** In the user's language. */
  readonly own: readonly string[];
  readonly others: readonly string[];
}

export interface Command {
  readonly label: string;
  readonly detail?: string;
  /** The words that it is best known by. */
  readonly names?: Names;
  /** More words that find it. */
  readonly words?: string;
  /** It is offered only before anything is typed, or only after. */
  readonly when?: 'empty' | 'typed';
  run(): unknown;
}

function inEachLanguage(words: Text): string[] {
  return languages.map((code) => translator(code)(words));
}

/** Each text is a name, or several parted by commas. */
function namesOf({ t }: App, ...texts: (Text | undefined)[]): Names {
  const given = texts.filter((words) => words !== undefined);
  const parted = (names: string): string[] => names.split(/\s*,\s*/);
  return { own: given.map(t).flatMap(parted), others: given.flatMap(inEachLanguage).flatMap(parted) };
}

function spelt({ own, others }: Names): string {
  return [...own, ...others].join(' ');
}

function recentRecords(app: App): Command[] {
  const { path } = app.history.current.get();
  return app.habits.recent.flatMap(({ route, noun, name }) => {
    const kind = resourceNamed(app, noun)?.labels.one;
    if (!kind || route === path || !app.canOpen(route)) return [];
    return {
      label: oneLine(`${app.t(kind)} ${name}`),
      detail: app.t(consoleText.recent),
      when: 'empty',
      run: () => app.navigate(route),
    };
  });
}

function screens(app: App): Command[] {
  return menuOf(app).flatMap((group) =>
    group.entries.map(({ label, name, aliases, route = '', run }) => ({
      label: group.label ? `${app.t(group.label)} › ${app.t(label)}` : app.t(label),
      names: namesOf(app, label, name, aliases),
      detail: route,
      run,
    })),
  );
}

/** A new record of it, each of its tabs, and the views that were saved on it. */
function shortcuts(app: App, resource: Resource): Command[] {
  const { t } = app;
  const { noun, labels, route, statuses = [] } = resource;
  if (!app.canOpen(route)) return [];
  const to = (address: string): Pick<Command, 'when' | 'run'> => ({ when: 'typed', run: () => app.navigate(address) });
  const mayCreate = app.canOpen(`${route}/create`) && app.may(endpointOf(resource, 'create'));
  const words = spelt(namesOf(app, consoleText.newWords, labels.one));
  const many = spelt(namesOf(app, labels.many));
  return [
    ...(app.habits.ofList(noun).views ?? []).map(({ name, view }) => ({
      ...to(`${route}?${view}`),
      label: oneLine(`${t(labels.many)} › ${name}`),
      detail: t(viewText.views),
      names: { own: [name], others: [] },
    })),
    ...(mayCreate
      ? [{ ...to(`${route}/create`), label: t(labels.create), names: namesOf(app, labels.create), words }]
      : []),
    ...statuses.map(({ name, label }) => ({
      ...to(`${route}?status=${name}`),
      label: `${t(labels.many)} › ${t(label)}`,
      names: namesOf(app, label),
      words: many,
    })),
  ];
}

function keysAtHand(app: App): Command[] {
  return app.keyTable
    .reachable()
    .filter(({ hint, label, needs }) => hint !== false && label !== consoleText.goTo && (!needs || app.may(needs)))
    .map((binding) => ({
      label: app.t(binding.label),
      names: namesOf(app, binding.label),
      detail: keyLabel(binding.keys[0] ?? '', app.t),
      run: () => runBinding(app, binding),
    }));
}

/** A new message, and the folders that the menu leaves out. */
function mailbox(app: App): Command[] {
  const { t } = app;
  const { newMessage } = mailboxText;
  const folders = folderUids
    .filter((uid) => uid !== 'inbox')
    .map((uid) => ({
      route: `/message/${uid}`,
      label: `${t(siteMap.inbox.label)} › ${t(folderText[uid])}`,
      names: namesOf(app, folderText[uid]),
    }));
  return [
    { route: '/message/compose', label: t(newMessage), names: namesOf(app, newMessage, otherNames.newMessage) },
    ...folders,
  ]
    .filter(({ route }) => app.canOpen(route))
    .map(({ route, ...command }) => ({ ...command, when: 'typed', run: () => app.navigate(route) }));
}

export function commandsOf(app: App): Command[] {
  const more = app.routeMap.resources.flatMap((resource) => shortcuts(app, resource));
  return [...recentRecords(app), ...screens(app), ...keysAtHand(app), ...more, ...mailbox(app)];
}

/** Those that hold every word typed: first those named just so, then those that start so, the user's language ahead. */
export function matching(commands: readonly Command[], query: string): Command[] {
  if (query === '') return commands.filter(({ when }) => when !== 'typed');
  const typed = fold(query);
  const wanted = typed.split(/\s+/);
  const isSame = (name: string): boolean => fold(name) === typed;
  const startsSo = (name: string): boolean => fold(name).startsWith(typed);
  function rankOf({ label, names: { own, others } = { own: [label], others: [] }, detail }: Command): number {
    const tests = [
      detail === query && query.startsWith('/'),
      // Accents that were typed tell “clôturé” from “clôture”.
      typed !== query.toLowerCase() && own.some((name) => name.toLowerCase() === query.toLowerCase()),
      own.some(isSame),
      own.some(startsSo),
      others.some(isSame),
      others.some(startsSo),
    ];
    return [...tests, true].indexOf(true);
  }
  return commands
    .filter(({ when, label, detail = '', names, words = '' }) => {
      const known = fold([label, detail, names ? spelt(names) : '', words].join(' '));
      return when !== 'empty' && wanted.every((word) => known.includes(word));
    })
    .sort((a, b) => rankOf(a) - rankOf(b));
}
