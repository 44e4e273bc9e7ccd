import type { FieldErrors } from '../../../src/domain/problem.ts';
import { formText } from '../../../src/i18n/console/form.ts';
import { ruleText } from '../../../src/i18n/core/rules.ts';
import { validationText } from '../../../src/i18n/core/validation.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import type { App } from '../../shell/app.ts';
import type { Key } from '../../shell/keys/key-reader.ts';
import { Store } from '../../shell/store.ts';
import { clamp } from '../cursor.ts';
import { applyKey, type Edit, editOf } from '../text-edit.ts';
import { changedBody, filledBody } from './body.ts';
import { changedAt, type Slot, SUBMIT, slotsOf, valueAt, valuesAround } from './slots.ts';
import { nextNumbers, startingValues } from './starting-values.ts';
import {
  type FieldOf,
  holdsWords,
  isBlank,
  isRequired,
  isTyped,
  read,
  recordsOf,
  spell,
  Unreadable,
} from './values.ts';

export interface FormState {
  readonly values: Values;
  /** The path of a slot, or `SUBMIT`. */
  readonly focus: string;
  /** The focused field's text, once a key has gone into it. */
  readonly edit?: Edit | undefined;
  readonly errors: FieldErrors;
  /** What counts as unchanged. */
  readonly saved: Values;
  readonly nextNumbers: FormStart['nextNumbers'];
}

export interface FormStart {
  readonly fields: readonly Field[];
  readonly values: Values;
  /** The values are a stored record's: only changes are sent, and what was blank may stay so. */
  readonly isUpdate: boolean;
  readonly startsOn?: ((values: Values) => string | undefined) | undefined;
  readonly nextNumbers: Readonly<Record<string, string>>;
}

/** What a form holds and how keys change it, apart from how it is drawn. */
export class FormModel {
  readonly state: Store<FormState>;
  readonly start: FormStart;
  /** The names under which files were chosen, by their stored name. */
  readonly fileNames = new Map<string, string>();
  readonly #app: App;

  constructor(app: App, start: FormStart) {
    this.#app = app;
    this.start = start;
    const { values } = start;
    this.state = new Store<FormState>({
      values,
      saved: values,
      focus: SUBMIT,
      errors: {},
      nextNumbers: start.nextNumbers,
    });
    this.#update({ focus: start.startsOn?.(start.values) ?? this.#stops()[0] ?? SUBMIT });
  }

  get values(): Values {
    return this.state.get().values;
  }

  get slots(): Slot[] {
    return slotsOf(this.start.fields, this.values);
  }

  get focused(): Slot | undefined {
    return this.slots.find(({ path }) => path === this.state.get().focus);
  }

  get isChanged(): boolean {
    return Object.keys(changedBody(this.start.fields, this.values, this.state.get().saved)).length > 0;
  }

  get body(): Values {
    const { fields, isUpdate } = this.start;
    return isUpdate ? changedBody(fields, this.values, this.state.get().saved) : filledBody(fields, this.values);
  }

  isReadOnly(slot: Slot): boolean {
    const rule = slot.field.readOnlyOnUpdate;
    return this.start.isUpdate && (typeof rule === 'function' ? rule(valuesAround(this.values, slot)) : rule === true);
  }

  /** A figure starts selected, so that typing replaces it as in a spreadsheet. */
  editAt(slot: Slot): Edit {
    const { field } = slot;
    return this.state.get().edit ?? editOf(spell(field, valueAt(this.values, slot), this.#app), !holdsWords(field));
  }

  /** Answers whether the focused field took the key. */
  type(key: Key): boolean {
    const slot = this.focused;
    const edit = slot && isTyped(slot.field) && applyKey(this.editAt(slot), key, slot.field.kind === 'long-text');
    if (!slot || !edit) return false;
    const { field } = slot;
    const typed = edit.before + edit.after;
    this.change(slot, { [field.name]: read(field, typed, this.#app), ...(typed.includes('%') && field.percent) });
    this.#update({ edit });
    return true;
  }

  /** Sets values of the form, or with a slot those of its line, and clears their errors. */
  change(at: Pick<Slot, 'line'>, changes: Values): void {
    const prefix = at.line ? `${at.line.of.name}.${at.line.index}.` : '';
    const paths = Object.keys(changes).map((name) => prefix + name);
    const { errors, edit, focus } = this.state.get();
    const isStale = (path: string): boolean => paths.some((changed) => `${path}.`.startsWith(`${changed}.`));
    this.#update({
      values: changedAt(this.values, at, changes),
      errors: Object.fromEntries(Object.entries(errors).filter(([path]) => !isStale(path))),
      edit: isStale(focus) ? undefined : edit,
    });
  }

  /** Sets one field, and then those that follow from it. */
  async set(slot: Slot, value: unknown): Promise<void> {
    this.change(slot, { [slot.field.name]: value });
    await this.#follow(slot);
  }

  /** Finishes with what is being typed. */
  async commit(): Promise<void> {
    const slot = this.focused;
    const { edit, errors } = this.state.get();
    if (!slot || !edit) return;
    const value = valueAt(this.values, slot);
    this.#update({ edit: undefined });
    if (value instanceof Unreadable) this.#update({ errors: { ...errors, [slot.path]: value.reason } });
    else await this.#follow(slot);
  }

  async focusOn(path: string): Promise<void> {
    const committing = this.commit();
    this.#update({ focus: path });
    await committing;
  }

  /** One step wraps round; a longer one stops at the end. */
  move(steps: number): Promise<void> {
    const stops = this.#stops();
    const wanted = stops.indexOf(this.state.get().focus) + steps;
    const index = Math.abs(steps) === 1 ? (wanted + stops.length) % stops.length : clamp(wanted, 0, stops.length - 1);
    return this.focusOn(stops[index] ?? SUBMIT);
  }

  async addLine(field: FieldOf<'lines'>, given: Values = {}): Promise<void> {
    await this.commit();
    const line = await startingValues(this.#app, field.fields, given, this.values);
    const lines = [...recordsOf(this.values[field.name]), line];
    this.change({}, { [field.name]: lines });
    await this.focusOnLine(field, lines.length - 1);
  }

  async removeLine({ of: field, index }: NonNullable<Slot['line']>): Promise<void> {
    const lines = recordsOf(this.values[field.name]).toSpliced(index, 1);
    if (lines.length === 0 && isRequired(field, this.values)) {
      return this.#app.toast(field.deletions ? ruleText.serviceRequired : ruleText.lineRequired, 'warning');
    }
    this.change({}, { [field.name]: lines });
    this.#app.toast(formText.lineRemoved, 'info');
    await this.focusOnLine(field, Math.min(index, lines.length - 1));
  }

  focusOnLine(field: FieldOf<'lines'>, index: number): Promise<void> {
    return this.focusOn(this.#stops().find((path) => path.startsWith(`${field.name}.${index}.`)) ?? field.name);
  }

  /** What is unreadable, or required and missing. */
  ownErrors(): FieldErrors {
    const { values, saved } = this.state.get();
    const errors = this.slots.flatMap((slot) => {
      const value = valueAt(values, slot);
      if (value instanceof Unreadable) return [[slot.path, value.reason] as const];
      const wasBlank = this.start.isUpdate && !slot.line && isBlank(valueAt(saved, slot));
      const isMissing = isBlank(value) && slot.field.kind !== 'switch' && slot.field.kind !== 'number';
      const isDemanded = isRequired(slot.field, valuesAround(values, slot)) && !wasBlank && !this.isReadOnly(slot);
      return isMissing && isDemanded ? [[slot.path, validationText.required] as const] : [];
    });
    return Object.fromEntries(errors);
  }

  /** Puts errors under their fields and goes to the first. Answers whether each of them has a field. */
  showErrors(errors: FieldErrors): boolean {
    const stops = this.#stops();
    this.#update({ errors, focus: stops.find((path) => path in errors) ?? this.state.get().focus });
    return Object.keys(errors).every((path) => stops.includes(path));
  }

  markSaved(): void {
    this.#update({ saved: this.values, errors: {} });
  }

  async #follow(slot: Slot): Promise<void> {
    const changes = await slot.field.onChange?.(valuesAround(this.values, slot), this.#app);
    if (changes) this.change(slot, changes);
    const { fields, isUpdate } = this.start;
    if (!isUpdate && fields.some((field) => field.kind === 'number' && field.datedBy === slot.path))
      this.#update({ nextNumbers: await nextNumbers(this.#app, fields, this.values) });
  }

  #stops(): string[] {
    return [...this.slots.filter((slot) => !this.isReadOnly(slot)).map(({ path }) => path), SUBMIT];
  }

  #update(changes: Partial<FormState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
