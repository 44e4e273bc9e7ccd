import { fold, oneLine } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { viewText } from '../../src/i18n/console/views.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import type { Text } from '../../src/i18n/text.ts';
import { endpointOf, type Resource } from '../../src/resources/core/resource.ts';
import { resourceNamed } from '../kit/list/records.ts';
import type { App } from './app.ts';
import { menuOf } from './bars/menu-entries.ts';
import { keyLabel } from './keys/key-table.ts';
import { runBinding } from './keys/run-binding.ts';

export interface Command {
  readonly label: string;
  readonly detail?: string;
  /** The words that it is best known by, in each language. */
  readonly names?: readonly string[];
  /** More words that find it. */
  readonly words?: string;
  /** It is offered only before anything is typed, or only after. */
  readonly when?: 'empty' | 'typed';
  run(): unknown;
}

/** A person who thinks in two languages may type either. */
function namesOf({ t }: App, words: Text): string[] {
  return [t(words), words.en, words.fr];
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
    group.entries.map(({ label, route }) => ({
      label: group.label ? `${app.t(group.label)} › ${app.t(label)}` : app.t(label),
      names: namesOf(app, label),
      detail: route,
      run: () => app.navigate(route),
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
  const words = [...namesOf(app, consoleText.newWords), ...namesOf(app, labels.one)].join(' ');
  const many = namesOf(app, labels.many).join(' ');
  return [
    ...(app.habits.ofList(noun).views ?? []).map(({ name, view }) => ({
      ...to(`${route}?${view}`),
      label: oneLine(`${t(labels.many)} › ${name}`),
      detail: t(viewText.views),
      names: [name],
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
      detail: keyLabel(binding.keys[0] ?? '', app.t),
      run: () => runBinding(app, binding),
    }));
}

function newMessage(app: App): Command[] {
  const [label, route] = [mailboxText.newMessage, '/message/compose'];
  const run = (): Promise<void> => app.navigate(route);
  return app.canOpen(route) ? [{ label: app.t(label), names: namesOf(app, label), when: 'typed', run }] : [];
}

export function commandsOf(app: App): Command[] {
  const more = app.routeMap.resources.flatMap((resource) => shortcuts(app, resource));
  return [...recentRecords(app), ...screens(app), ...keysAtHand(app), ...more, ...newMessage(app)];
}

/** Those that hold every word typed: first those named just so, then those that start so, in the user's language. */
export function matching(commands: readonly Command[], query: string): Command[] {
  if (query === '') return commands.filter(({ when }) => when !== 'typed');
  const typed = fold(query);
  const wanted = typed.split(/\s+/);
  function rankOf({ label, names = [label], detail }: Command): number {
    const [own = '', ...others] = names.map(fold);
    const tests = [
      detail === query && query.startsWith('/'),
      own === typed,
      own.startsWith(typed),
      others.includes(typed),
    ];
    return [...tests, true].indexOf(true);
  }
  return commands
    .filter(({ when, label, detail = '', names = [], words = '' }) => {
      const known = fold([label, detail, ...names, words].join(' '));
      return when !== 'empty' && wanted.every((word) => known.includes(word));
    })
    .sort((a, b) => rankOf(a) - rankOf(b));
}
