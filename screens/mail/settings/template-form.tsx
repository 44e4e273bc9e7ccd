import type { ReactNode } from 'react';
import type { EmailTemplate } from '../../../src/api/areas/mail/email-templates.ts';
import { isMailKind, spellTokens } from '../../../src/domain/mail/mail-kinds.ts';
import { templateText } from '../../../src/i18n/mail/templates.ts';
import { joined, verbatim } from '../../../src/i18n/text.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { emailTemplates } from '../../../src/resources/mail/email-templates.ts';
import { FormView, type FormViewProps } from '../../kit/form/form.tsx';
import type { FormModel } from '../../kit/form/form-model.ts';
import { RecordForm } from '../../kit/form/record-form.tsx';
import { textArea } from '../../kit/form/text-area.ts';
import { useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { FormScreenProps, ScreenProps } from '../../shell/route.ts';
import { useStore } from '../../shell/store.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { editInLanguage, showPreview } from './template-dialogs.ts';

/** Three fields, the button with its gap, and a hint. */
const OTHER_ROWS = 7;

type Translation = EmailTemplate['translations'][number];

interface Source {
  readonly mode: FormScreenProps['mode'];
  /** The template that is edited, or that a new one starts from. */
  readonly id: string;
  /** An id or a code. By default, the user's. */
  readonly language: unknown;
}

function translationOf({ me }: App, { translations }: EmailTemplate, wanted: unknown): Translation | undefined {
  const keys = [String(wanted), me?.language.code];
  const matches = keys.flatMap((key) =>
    translations.filter(({ language }) => language.code === key || String(language.id) === key),
  );
  return matches[0] ?? translations[0];
}

/** A new template has no tokens of its own yet: they follow from its name. */
function tokenLines({ t, theme }: App, { name }: Values, width: number): string[] {
  const tokens = spellTokens(String(name ?? '')).replaceAll(',', '');
  return wrap(`${t(templateText.tokens)}  ${tokens}`, width - 4).map((line) => `  ${theme.muted(line)}`);
}

/** The text takes the rows that the other fields and the tokens leave. */
function TextForm(props: FormViewProps & { form: FormModel }): ReactNode {
  const { form } = props;
  const app = useApp();
  const { width, height } = useRegion();
  const { values, errors } = useStore(form.state);
  const tokens = tokenLines(app, values, width);
  const size = { width, height: Math.max(height - OTHER_ROWS - tokens.length - Object.keys(errors).length, 2) };
  const slot = form.slots.find(({ path }) => path === 'content');
  return <FormView {...props} summary={() => tokens} widget={slot && textArea(app, form, slot, size)} />;
}

function Editor({ mode, id, language: wanted, template }: Source & { template: EmailTemplate }): ReactNode {
  const app = useApp();
  const isUpdate = mode === 'update';
  const language = translationOf(app, template, wanted)?.language;
  useTitle(joined([isUpdate ? verbatim(template.name) : templateText.create, verbatim(language?.name ?? '')], ' · '));

  async function load(): Promise<Values> {
    const current = await app.client.call('emailTemplates.get', { id });
    const { subject, content } = translationOf(app, current, wanted) ?? {};
    return { ...(isUpdate && current), subject, content };
  }
  function preview({ values }: FormModel): Promise<void> {
    const name = String(values.name ?? '');
    const wording = { subject: String(values.subject ?? ''), content: String(values.content ?? '') };
    return showPreview(app, {
      template: isMailKind(name) ? name : 'payment-reminder',
      language: language?.id,
      ...wording,
    });
  }
  const otherLanguage: Binding = {
    keys: ['ctrl+l'],
    label: templateText.language,
    run: () => editInLanguage(app, template, { replace: true }),
  };
  return (
    <RecordForm
      fields={emailTemplates.fields}
      endpoint={isUpdate ? 'emailTemplates.update' : 'emailTemplates.create'}
      isUpdate={isUpdate}
      scope={{ ...(isUpdate && { id }), language: language?.id }}
      load={load}
      keys={(form) => [
        { keys: ['ctrl+p'], label: templateText.preview, run: () => preview(form) },
        ...(isUpdate ? [otherLanguage] : []),
      ]}
      view={(view) => <TextForm {...view} />}
      onSaved={isUpdate ? undefined : () => app.back()}
    />
  );
}

function TemplateEditor(source: Source): ReactNode {
  const { client } = useApp();
  const template = useLoad(() => client.call('emailTemplates.get', { id: source.id }), null, { once: true });
  return <Loaded from={template}>{(loaded) => <Editor {...source} template={loaded} />}</Loaded>;
}

export function TemplateForm({ mode, id = 'payment-reminder', preset }: FormScreenProps): ReactNode {
  return <TemplateEditor mode={mode} id={id} language={preset.language} />;
}

export function TemplateScreen({ query }: ScreenProps): ReactNode {
  return <TemplateEditor mode="update" id={query.id ?? 'invoice'} language={query.language} />;
}
