import type { Globals } from '../../src/api/areas/people/session.ts';
import { fold } from '../../src/domain/plain-text.ts';
import { invalid } from '../../src/domain/problem.ts';
import { parseDay, parseFlag, parseMonth } from '../../src/domain/typed-values.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import type { Choice } from '../../src/resources/core/cell.ts';
import { type Field, parseFigure } from '../../src/resources/core/field.ts';
import { isSameName } from '../core/flags.ts';

/** A choice by its name, by its label in either language, or by the API's value. */
export function parseChoice(choices: readonly Choice[], typed: string): Choice['value'] {
  const wanted = fold(typed).replaceAll(' ', '-');
  const isWanted = (words: string): boolean => isSameName(fold(words).replaceAll(' ', '-'), wanted);
  const choice =
    choices.find(({ name }) => isWanted(name)) ??
    choices.find(({ value, label }) => String(value) === typed || isWanted(label.en) || isWanted(label.fr));
  if (!choice) throw invalid(validationText.notOneOf({ choices: choices.map(({ name }) => name).join(', ') }));
  return choice.value;
}

/** What the API takes for a value as a person typed it. Nothing typed clears the field. */
export function parseValue(field: Field, typed: string, globals: Globals): unknown {
  const { dateFormat, today } = globals;
  const unlessBlank = (parse: () => unknown): unknown => (typed.trim() === '' ? null : parse());
  switch (field.kind) {
    case 'decimal':
      return unlessBlank(() => parseFigure(field, typed, globals));
    case 'day':
      return unlessBlank(() => parseDay(typed, dateFormat, today));
    case 'month':
      return unlessBlank(() => parseMonth(typed, today));
    case 'choice':
      // A space is one of the thousand separators.
      if (field.choices.some(({ value }) => value === typed)) return typed;
      return unlessBlank(() => parseChoice(field.choices, typed));
    case 'switch':
      return parseFlag(typed);
    case 'reference':
    case 'integer':
      return unlessBlank(() => typed);
    default:
      return typed;
  }
}
