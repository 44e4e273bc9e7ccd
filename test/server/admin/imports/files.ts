import { readFileSync } from 'node:fs';

/** A file of `fixtures/imports` by its name, some lines, or bytes. */
export function fileOf(content) {
  if (typeof content === 'string')
    return { name: content, bytes: readFileSync(new URL(`../../../fixtures/imports/${content}`, import.meta.url)) };
  return { name: 'file.csv', bytes: Array.isArray(content) ? Buffer.from(content.join('\n')) : content };
}

export const request = (kind, content, more = {}) => ({ kind, file: fileOf(content), ...more });
export const bring = (caller, ...args) => caller.call('imports.run', request(...args));
export const refusal = async (caller, ...args) => (await caller.refusal('imports.run', request(...args))).detail;
export const errors = async (caller, ...args) => (await refusal(caller, ...args)).split('\n').slice(1);
export const rows = async (firm, area, input = {}) =>
  (await firm.call(`${area}.list`, { sort_by: 'id', ...input })).rows;
export const codes = ({ notices = [] }) => notices.map(({ code }) => code);
