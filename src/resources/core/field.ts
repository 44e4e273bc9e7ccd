import type { Globals } from '../../api/areas/people/session.ts';
import type { Option } from '../../api/core/shapes.ts';
import type { EndpointName } from '../../api/index.ts';
import type { PermissionName } from '../../api/permissions.ts';
import type { Client } from '../../client/client.ts';
import type { Decimal } from '../../domain/money.ts';
import { kebabCase } from '../../domain/plain-text.ts';
import { parseAmount, parseDecimal } from '../../domain/typed-values.ts';
import type { Text } from '../../i18n/text.ts';
import type { Cell, Choice } from './cell.ts';

/** A record's fields as the API spells them: days as `YYYY-MM-DD`, references as options or as what names them. */
export type Values = Readonly<Record<string, unknown>>;

export interface Request {
  readonly endpoint: EndpointName;
  readonly input?: Values;
}

export interface Services {
  readonly client: Client;
  readonly globals: Globals;
}

interface Common {
  /** As the API names it. */
  readonly name: string;
  readonly label: Text;
  /** Without its dashes. By default, the name in kebab case. */
  readonly flag?: string;
  readonly hint?: Text;
  /** In a form. A command leaves that to the server, which fills a field that has one obvious value. */
  readonly required?: boolean | ((values: Values) => boolean);
  readonly readOnlyOnUpdate?: boolean | ((record: Values) => boolean);
  /** A duplicate starts as a new record does, and not with the original's value. */
  readonly notDuplicated?: boolean | ((original: Values) => boolean);
  /** In a form, hides it while it does not apply. */
  readonly visible?: (values: Values) => boolean;
  /** A form leaves it out for a user who lacks this. */
  readonly needs?: EndpointName | PermissionName;
  /** What a new form starts with. */
  readonly initial?: (globals: Globals) => unknown;
  /** In place of that or of a first option, unless it answers undefined: what follows from the form's other values. */
  readonly propose?: (form: Values, services: Services) => Promise<unknown>;
  /** Text that holds several values between commas. Its flag may be repeated. */
  readonly isList?: boolean;
  /** In a form, a change of that other field sends this one too, as it is shown. */
  readonly sentWith?: string;
  /** Set where a figure may be typed with a `%`: the other values that the sign stands for. */
  readonly percent?: Values;
  /** In a form, the other values that follow from a change of this one. */
  readonly onChange?: (values: Values, services: Services) => Values | Promise<Values>;
}

type Kind =
  | { readonly kind: 'text' | 'long-text' | 'password' | 'color' | 'decimal' | 'integer' | 'month' | 'switch' }
  /** With `edge`, it also takes a month, for its first or its last day. */
  | { readonly kind: 'day'; readonly edge?: 'start' | 'end' }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | {
      readonly kind: 'reference';
      /** An option call, which is also sent what the user types as `query`. */
      readonly options: (values: Values) => Request;
      /** What a person reads in place of an option's label, where that is a code. */
      readonly titleOf?: (label: string) => Text;
      /** What a picker shows beside an option, from the other fields that its call answers. */
      detailOf?(option: Option): Cell;
      /** An empty form takes the first option, which is the default one, or the only one. */
      readonly prefill?: 'first' | 'only';
      /** The resource of which the picker can make a record, and the field that takes what was typed. */
      readonly creates?: { readonly noun: string; readonly named?: string } | undefined;
    }
  /** Shows the `next` of its numbering settings, and sends nothing unless the user types another. */
  | {
      readonly kind: 'number';
      readonly series: Request;
      /** The field whose date a dated prefix bears. */
      readonly datedBy?: string;
    }
  /** Chosen by path and uploaded; the value is the stored name, or for `attachments` a list of attachments. */
  | { readonly kind: 'image' | 'attachment' | 'attachments'; readonly deletions?: string }
  | {
      readonly kind: 'lines';
      readonly fields: readonly Field[];
      /** Set where lines merge by id: the field that lists the ids to remove. */
      readonly deletions?: string;
      /** Whether the server works a line out, so that no form shows it and no duplicate takes it. */
      isDerived?(line: Values): boolean;
    };

export type Field = Common & Kind;

export function flagOf(field: Field): string {
  return field.flag ?? kebabCase(field.name);
}

export function parseFigure(field: Field, typed: string, { currencies }: Globals): Decimal {
  return field.percent && typed.includes('%') ? parseDecimal(typed) : parseAmount(typed, currencies);
}
