import { type ReactNode, useState } from 'react';
import type { Option } from '../../../src/api/core/shapes.ts';
import { fold } from '../../../src/domain/plain-text.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Close } from '../../shell/dialog-stack.ts';
import { type Found, SearchDialog } from '../search-dialog.tsx';
import { useLoad } from '../use-load.ts';

export interface PickerOptions<O extends Option> {
  readonly title: Text;
  /** What has been typed already. */
  readonly query?: string;
  /** The value that the cursor starts on. */
  readonly current?: unknown;
  /** Offers "None", which answers null. */
  readonly isOptional?: boolean;
  /** In place of "None", as in a filter. */
  readonly noneLabel?: Text;
  search(query: string): Promise<readonly O[]>;
  /** Shown in place of an option's label. */
  titleOf?(option: O): string;
  /** Shown to the right of an option's label. */
  detail?(option: O): string;
  /** Offers, last, to make what is missing from what was typed. */
  readonly creation?: { readonly label: Text; run(typed: string): Promise<O | undefined> } | undefined;
}

interface Item<O> extends Found {
  /** The one that has none makes it. */
  readonly option?: O | null;
}

function Picker<O extends Option>(props: PickerOptions<O> & { close: Close<O | null> }): ReactNode {
  const { title, current, isOptional, noneLabel = formText.none, search, titleOf, detail, creation, close } = props;
  const { t } = useApp();
  const [query, setQuery] = useState(props.query ?? '');
  const found = useLoad(() => search(query.trim()), query.trim());
  const options = (found.data ?? []).map((option) => ({
    label: titleOf?.(option) ?? option.label,
    detail: detail?.(option),
    option,
  }));
  const items: Item<O>[] = [...options, ...(isOptional && query === '' ? [{ label: t(noneLabel), option: null }] : [])];
  if (creation && found.data) items.push({ label: `+ ${t(creation.label)}`, detail: query.trim(), needsEnter: true });
  // If the other form is left, the picker is still there.
  async function choose(item: Item<O> | undefined): Promise<void> {
    const option = item && item.option === undefined ? await creation?.run(query.trim()) : item?.option;
    if (!item || option !== undefined) close(option);
  }
  return (
    <SearchDialog<Item<O>>
      title={title}
      query={query}
      onQuery={setQuery}
      items={items}
      initialIndex={options.findIndex(({ option }) => String(option.value) === String(current))}
      status={found}
      close={choose}
    />
  );
}

/** A searchable list. Answers the option, null for none, or undefined on Esc. */
export function pick<O extends Option>(app: App, options: PickerOptions<O>): Promise<O | null | undefined> {
  return app.dialogs.open<O | null>((close) => <Picker {...options} close={close} />);
}

/** The `search` of a picker whose options are all at hand. */
export function searchAmong<O extends Option>(options: readonly O[]): (query: string) => Promise<O[]> {
  return async (query) => options.filter(({ label }) => fold(label).includes(fold(query)));
}
