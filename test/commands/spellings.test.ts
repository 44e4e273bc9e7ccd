import { expect, test } from 'vitest';
import { parseCommand } from '../../commands/core/parser.ts';

const flags = [
  { name: 'date', field: 'issuedate', value: 'DATE' },
  { name: 'notes', value: 'TEXT' },
  { name: 'default', field: 'isdefault', negatable: true },
  { name: 'fill', field: 'entries', value: 'SERVICE' },
  { name: 'day', field: 'entries', value: 'DAY' },
];
const parse = (line) => parseCommand({ flags, arguments: '<ID...>' }, ['update'], ['update', ...line.split(' ')]);

test.each(['--date x', '--issuedate x', '--issue-date=x', '--issueDate x'])('%s sets the date', (typed) => {
  expect(parse(`1 ${typed}`).flags.text('date')).toBe('x');
});

test.each([
  ['2 --isdefault', true, ['2']],
  ['2 --is-default 1', true, ['2']],
  ['2 --default 0', false, ['2']],
  ['--default false 2', false, ['2']],
  ['2 --default=no', false, ['2']],
  ['2 --no-isdefault', false, ['2']],
  ['--default 1', true, ['1']],
  ['--notes x --default 1 2', true, ['1', '2']],
])('%s is %s for the records %j', (line, isOn, ids) => {
  const { flags, args } = parse(line);
  expect([flags.toggle('default'), args]).toEqual([isOn, ids]);
});

test('a value that looks like a flag stays as it was typed', () => {
  expect(parse('1 --notes --issuedate').flags.text('notes')).toBe('--issuedate');
  expect(parse('-- --issuedate').args).toEqual(['--issuedate']);
});

test.each(['1 --entries x', '1 --default=perhaps', '1 --issuedate'])('%s is refused', (line) => {
  expect(() => parse(line)).toThrow();
});
