import { type ComponentType, type ReactNode, useState } from 'react';
import type { Option } from '../../../src/api/core/shapes.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, keyOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Close } from '../../shell/dialog-stack.ts';
import { showHelp } from '../../shell/help.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { FormScreenProps } from '../../shell/route.ts';
import { Dialog } from '../dialog.tsx';
import { confirmDiscard } from '../dialogs.tsx';
import { resourceNamed } from '../list/records.ts';
import { useRegion } from '../region.tsx';
import type { PickerOptions } from './picker.tsx';
import type { FieldOf } from './values.ts';

interface CreationProps {
  readonly Form: ComponentType<FormScreenProps>;
  readonly resource: Resource;
  readonly preset: Values;
  /** Of the record to change, if none is to be made. */
  readonly id: string | undefined;
  readonly close: Close<Stored>;
}

function Creation({ Form, resource, preset, id, close }: CreationProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const [unsavedBelow] = useState(app.unsaved.size);
  useKeys([{ keys: ['f1'], label: consoleText.help, run: () => showHelp(app) }]);
  async function cancel(): Promise<void> {
    if (app.unsaved.size === unsavedBelow || (await confirmDiscard(app))) close();
  }
  return (
    <Dialog title={id ? resource.labels.edit : resource.labels.create} width={width} height={height} onCancel={cancel}>
      <Form resource={resource} mode={id ? 'update' : 'create'} id={id} preset={preset} onCreated={close} />
    </Dialog>
  );
}

/** A resource's own form, in a dialog over the screen in hand. Answers the record that it saved. */
export async function openForm(app: App, resource: Resource, preset: Values, id?: string): Promise<Stored | undefined> {
  const Form = await app.keyQueue.hold(app.routeMap.formOf(resource));
  return app.dialogs.open<Stored>((close) => (
    <Creation Form={Form} resource={resource} preset={preset} id={id} close={close} />
  ));
}

/** Opens a resource's own form over the one in hand. The new record starts with what narrows the picker. */
export function creationFor(app: App, field: FieldOf<'reference'>, values: Values): PickerOptions<Option>['creation'] {
  const { noun = '', named } = field.creates ?? {};
  const resource = resourceNamed(app, noun);
  if (!resource || !app.may(endpointOf(resource, 'create')) || !app.canOpen(`${resource.route}/create`))
    return undefined;
  const run = async (typed: string): Promise<Option | undefined> => {
    const given = Object.entries({ ...field.options(values).input, ...(named && typed && { [named]: typed }) });
    const preset = Object.fromEntries(given.filter(([name]) => resource.fields.some((own) => own.name === name)));
    const record = await openForm(app, resource, preset);
    return record && { value: keyOf(record), label: resource.nameOf(record) };
  };
  return { label: resource.labels.create, run };
}
