import type { Me } from '../../src/api/areas/people/session.ts';
import type { Tone } from '../../src/resources/core/cell.ts';

export type Paint = (words: string) => string;

/** Each style wraps text in its escape codes. Meaning never rests on colour alone. */
export interface Theme extends Readonly<Record<Tone | 'accent' | 'muted' | 'strong' | 'selected', Paint>> {
  /** Paints in a stored colour such as `#1f6feb`. */
  color(hex: string, words: string): string;
}

type Palette = Readonly<Record<Exclude<Tone, 'neutral'> | 'accent', string>>;

/** `auto` keeps to the terminal's own sixteen colours, which its user has made readable. */
const palettes: Readonly<Record<Me['preferences']['theme'], Palette>> = {
  auto: { accent: '36', info: '36', success: '32', warning: '33', danger: '31' },
  dark: { accent: '38;5;81', info: '38;5;111', success: '38;5;114', warning: '38;5;221', danger: '38;5;203' },
  light: { accent: '38;5;25', info: '38;5;26', success: '38;5;28', warning: '38;5;130', danger: '38;5;160' },
};

function style(open: string, close: string): Paint {
  return (words) => (words === '' ? '' : `\x1b[${open}m${words}\x1b[${close}m`);
}

const plain: Paint = (words) => words;

function channelsOf(hex: string): string | undefined {
  if (!/^#([0-9a-f]{3}){1,2}$/i.test(hex)) return undefined;
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16)).join(';');
}

export function themeOf(name: keyof typeof palettes, env: NodeJS.ProcessEnv): Theme {
  const colored = (code: string): Paint => (env.NO_COLOR ? plain : style(code, '39'));
  const palette = palettes[name];
  return {
    neutral: plain,
    accent: colored(palette.accent),
    info: colored(palette.info),
    success: colored(palette.success),
    warning: colored(palette.warning),
    danger: colored(palette.danger),
    muted: style('2', '22'),
    strong: style('1', '22'),
    selected: style('7', '27'),
    color: (hex, words) => {
      const channels = channelsOf(hex);
      return channels ? colored(`38;2;${channels}`)(words) : words;
    },
  };
}
