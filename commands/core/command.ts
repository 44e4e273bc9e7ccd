import type { Text } from '../../src/i18n/text.ts';
import type { Context } from './context.ts';
import type { Flag, Flags } from './flags.ts';

/** A command as data: the parser, the help, the completion and the reference all come from it. */
export interface Command {
  /** Such as `<GROUP> [KEY...]`: angle brackets for what is required. */
  readonly arguments?: string;
  readonly flags?: readonly Flag[];
  /** Paragraphs that the help shows under the flags. */
  readonly details?: readonly Text[];
  /** Command lines, after `comptoir`. A command with verbs shows theirs. */
  readonly examples?: readonly string[];
  readonly verbs?: readonly Verb[];
  /** What the shell offers for the next argument, given those before it. */
  complete?(args: readonly string[]): readonly string[] | Promise<readonly string[]>;
  /** It fails by throwing a `Problem`. */
  run?(context: Context, flags: Flags, args: readonly string[]): Promise<void>;
}

export interface Verb extends Command {
  readonly name: string;
  readonly summary: Text;
}
