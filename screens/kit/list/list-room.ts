import type { App } from '../../shell/app.ts';
import { lastingWidth } from '../../shell/room.ts';
import type { Size } from '../../shell/terminal.ts';

export interface ListRoom {
  readonly list: Size;
  /** What the list can count on in any wider terminal. */
  readonly lasting: number;
  readonly preview?: Size & { readonly isBeside: boolean };
}

const BESIDE = { least: 42, most: 60 };
const BELOW = { from: 27, least: 8, most: 14 };

/** What the list keeps when the preview comes beside it: a tall screen can wait, as it has room below. */
const LIST_WIDTH = { short: 113, tall: 133 };

/** The lines of a page of 20, with its tabs, its header and its totals. */
const FULL_PAGE = 24;

/** Shares a screen between a list and the preview. */
export function roomOf(app: App, { width, height }: Size): ListRoom {
  const lasting = Math.min(lastingWidth(app), width);
  if (!app.preferences.preview) return { list: { width, height }, lasting };
  const isTall = height >= BELOW.from;
  const kept = isTall ? LIST_WIDTH.tall : LIST_WIDTH.short;
  const spare = width - kept - BESIDE.least;
  if (spare >= 0) {
    const taken = Math.min(BESIDE.least + Math.floor(spare / 2), BESIDE.most);
    return {
      list: { width: width - taken, height },
      lasting: width - taken,
      preview: { width: taken, height, isBeside: true },
    };
  }
  const taken = isTall ? Math.min(Math.max(height - FULL_PAGE, BELOW.least), BELOW.most) : 0;
  return {
    list: { width, height: height - taken },
    lasting: Math.min(lasting, kept),
    ...(isTall && { preview: { width, height: taken, isBeside: false } }),
  };
}
