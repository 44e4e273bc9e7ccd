import { limits } from '../../../src/domain/limits.ts';
import { invalidField, refused } from '../../../src/domain/problem.ts';
import { viewText as words } from '../../../src/i18n/console/views.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { ListHabits } from '../../shell/habits.ts';
import { choose } from '../dialogs.tsx';
import { askFields } from '../form/form-dialog.tsx';
import { spellView, viewFrom } from './list-state.ts';
import type { ListView } from './view-keys.ts';

type Saved = NonNullable<ListHabits['views']>;

function keep({ app, resource }: ListView, views: Saved, done?: Text): void {
  if (!app.habits.changeList(resource.noun, { views })) app.toast(words.notKept, 'warning');
  else if (done) app.toast(done);
}

/** One of the same name is replaced. */
async function save(list: ListView, saved: Saved): Promise<void> {
  await askFields(list.app, {
    title: words.save,
    fields: [{ name: 'name', label: commonText.name, kind: 'text', required: true }],
    asksBeforeLeaving: false,
    submit(body) {
      const name = String(body.name).trim();
      const others = saved.filter((view) => view.name !== name);
      if (name === '' || name.length > limits.viewNameCharacters)
        throw invalidField('name', words.longName({ max: limits.viewNameCharacters }));
      if (others.length >= limits.viewsPerList) throw refused('too-many', words.tooMany({ max: limits.viewsPerList }));
      keep(list, [...others, { name, view: spellView(list.state) }], words.saved({ name }));
      return name;
    },
  });
}

async function forget(list: ListView, saved: Saved): Promise<void> {
  const chosen = await choose(
    list.app,
    words.forget,
    saved.map((view) => ({ label: view.name, value: view })),
  );
  if (chosen)
    keep(
      list,
      saved.filter((view) => view !== chosen),
    );
}

export async function askView(list: ListView): Promise<void> {
  const { app, resource, change } = list;
  const saved = app.habits.ofList(resource.noun).views ?? [];
  const items: { label: string; value: () => unknown }[] = [
    ...saved.map(({ name, view }) => ({ label: name, value: () => change(viewFrom(resource, view)) })),
    { label: `+ ${app.t(words.save)}`, value: () => save(list, saved) },
    ...(saved.length > 0 ? [{ label: `− ${app.t(words.forget)}`, value: () => forget(list, saved) }] : []),
  ];
  await (await choose(app, words.views, items, undefined, true))?.();
}
