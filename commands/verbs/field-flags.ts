import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { joined } from '../../src/i18n/text.ts';
import { type Field, flagOf } from '../../src/resources/core/field.ts';
import type { Flag } from '../core/flags.ts';

const valueNames: Partial<Record<Field['kind'], string>> = {
  attachment: 'PATH',
  attachments: 'PATH',
  choice: 'NAME',
  color: '#RRGGBB',
  day: 'DATE',
  decimal: 'NUMBER',
  image: 'PATH',
  integer: 'N',
  month: 'MONTH',
  reference: 'NAME',
};

/** `--status disabled` reads better than `--no-status`, and is what a list takes. */
export function isBareSwitch(field: Field): boolean {
  return field.kind === 'switch' && flagOf(field) !== 'status';
}

/** The flag of any field but a password, which never goes on a command line. */
export function fieldFlag(field: Field): Flag {
  const help = field.hint ? joined([field.label, field.hint], '. ') : field.label;
  const flag = { name: flagOf(field), field: field.name, help, value: valueNames[field.kind] ?? 'TEXT' };
  switch (field.kind) {
    case 'switch':
      return isBareSwitch(field)
        ? { ...flag, value: undefined, negatable: true }
        : { ...flag, value: 'NAME', help: verbText.statusHelp, choices: ['enabled', 'disabled'] };
    case 'choice':
      return { ...flag, choices: field.choices.map(({ name }) => name) };
    case 'month':
      return { ...flag, help: verbText.monthHelp({ help }) };
    case 'attachments':
      return { ...flag, repeats: true };
    case 'lines': {
      const keys = field.fields.map(flagOf).join(', ');
      return { ...flag, value: 'LINE', repeats: true, help: verbText.linesHelp({ help, keys }) };
    }
    default:
      return field.isList ? { ...flag, value: 'LIST', repeats: true } : flag;
  }
}
