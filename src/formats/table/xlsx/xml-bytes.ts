// In a file that imports nothing, so that the bundler writes each number in place: that halves the time of a scan.

export const SPACE = 0x20;
export const QUOTE = 0x22;
export const SLASH = 0x2f;
export const ZERO = 0x30;
export const COLON = 0x3a;
export const TAG_START = 0x3c;
export const EQUALS = 0x3d;
export const TAG_END = 0x3e;
export const C = 0x63;
export const I = 0x69;
export const R = 0x72;
export const S = 0x73;
export const T = 0x74;
export const V = 0x76;
export const W = 0x77;
