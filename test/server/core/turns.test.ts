import { expect, test } from 'vitest';
import { Turns } from '../../../src/server/turns.ts';

test('a lane with a long queue delays another by one turn', async () => {
  const turns = new Turns({ total: 1, perLane: 1 });
  const served = [];
  const ask = (lane) => turns.run(lane, async () => served.push(lane));
  await Promise.all([...'aaaabbc'].map(ask));
  expect(served.join('')).toBe('abcabaa');
});

test('a lane takes no more than its share, and a failure ends its turn', async () => {
  const turns = new Turns({ total: 3, perLane: 2 });
  const [first] = [await turns.take('a'), await turns.take('a')];
  const third = turns.run('a', () => Promise.reject(new Error('failed')));
  expect(await turns.run('b', async () => turns.countIn('a'))).toBe(3);
  first();
  await expect(third).rejects.toThrow('failed');
  expect([turns.countIn('a'), turns.countIn('b')]).toEqual([1, 0]);
});

test('paced turns let the thread do other work between them', async () => {
  const turns = new Turns({ total: 1, perLane: 1, isPaced: true });
  const order = [];
  setImmediate(() => order.push('other'));
  for (const name of ['first', 'second']) await turns.run('a', async () => order.push(name));
  expect(order).toEqual(['first', 'other', 'second']);
});
