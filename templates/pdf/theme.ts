const MARGIN = 46;
const A4 = { width: 595.28, height: 841.89 };

/** Every length in these layouts is in points, from the top left corner. */
export const page = {
  ...A4,
  top: MARGIN,
  left: MARGIN,
  right: A4.width - MARGIN,
  innerWidth: A4.width - 2 * MARGIN,
  footerEnd: A4.height - 30,
} as const;

export const colors = {
  ink: '#1c2430',
  muted: '#5d6877',
  accent: '#1f3a5f',
  tint: '#f1f4f8',
  dayOff: '#e3e7ed',
  rule: '#cfd6df',
  stamp: '#b3261e',
  paper: '#ffffff',
} as const;

export interface Style {
  readonly size: number;
  readonly color: string;
  readonly bold?: boolean;
}

export const styles = {
  title: { size: 22, color: colors.accent, bold: true },
  brand: { size: 15, color: colors.accent, bold: true },
  number: { size: 11, color: colors.muted },
  name: { size: 10.5, color: colors.ink, bold: true },
  body: { size: 9, color: colors.ink },
  strong: { size: 9, color: colors.ink, bold: true },
  quiet: { size: 9, color: colors.muted },
  label: { size: 7.5, color: colors.muted, bold: true },
  heading: { size: 8, color: colors.accent, bold: true },
  small: { size: 7.5, color: colors.muted },
  total: { size: 10.5, color: colors.paper, bold: true },
} as const satisfies Record<string, Style>;

export function lineHeight(style: Style): number {
  return style.size * 1.4;
}
