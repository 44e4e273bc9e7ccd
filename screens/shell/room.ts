import type { App } from './app.ts';

export const SIDE_BAR_WIDTH = 25;
const SIDE_BAR_FROM = 120;
const MARGINS = 2;

export function hasSideBar({ me, preferences }: App, columns: number): boolean {
  return me !== undefined && preferences.sideBar && columns >= SIDE_BAR_FROM;
}

/** What a terminal of that many columns leaves to a screen. */
export function screenWidth(app: App, columns: number): number {
  return Math.max(columns - (hasSideBar(app, columns) ? SIDE_BAR_WIDTH : 0) - MARGINS, 1);
}

/** The most that a screen can count on in any wider terminal, where the side bar may take its share. */
export function lastingWidth(app: App): number {
  const { width } = app.terminal.size.get();
  return Math.min(screenWidth(app, width), screenWidth(app, Math.max(width, SIDE_BAR_FROM)));
}
