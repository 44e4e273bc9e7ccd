import { expect, test } from 'vitest';
import { piecesOf, quoteReply } from '../../../src/domain/mail/server-reply.ts';

test('a reply is one short line, with no escape sequence and no token', () => {
  expect(quoteReply(`550-5.7.1 No\n550 5.7.1 \x1b[2J ${'0f'.repeat(16)}`, [])).toBe('550-5.7.1 No \ufffd[2J …');
  expect(quoteReply('no '.repeat(50_000), []).length).toBeLessThanOrEqual(300);
});

test('a secret is blanked, however short, and so is a piece of one', () => {
  expect(quoteReply('535 Not pw1', piecesOf('pw1'))).toBe('535 Not …');
  expect(quoteReply('535 Not "long-sec..."', ['', ...piecesOf('a-long-secret')])).toBe('535 Not "…..."');
});
