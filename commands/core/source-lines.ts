import { existsSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { fileURLToPath } from 'node:url';

/** A stack frame's place, with or without a function's name before it. */
const PLACE = /(?<=^ +at (?:.*? \(|(?:async )?))((?:file:|\/|[A-Z]:\\).*?):(\d+):(\d+)(?=\)?$)/gm;

const maps = new Map<string, SourceMap>();

/** A stack trace with the source's files and lines in place of the bundles'. */
export function inSourceLines(stack: string): string {
  return stack.replace(PLACE, (place, file: string, line: string, column: string) => {
    const path = `${file.startsWith('file:') ? fileURLToPath(file) : file}.map`;
    if (!existsSync(path)) return place;
    const map = maps.get(path) ?? new SourceMap(JSON.parse(readFileSync(path, 'utf8')));
    maps.set(path, map);
    const origin = map.findOrigin(Number(line), Number(column));
    if (!('fileName' in origin)) return place;
    return `${origin.fileName.replace(/^(\.\.\/)+/, '')}:${origin.lineNumber}:${origin.columnNumber}`;
  });
}
