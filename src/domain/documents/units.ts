/** What a line's quantity counts. */
export const lineUnits = ['day', 'hour', 'piece'] as const;
export type LineUnit = (typeof lineUnits)[number];
