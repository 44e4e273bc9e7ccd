import { expect, test } from 'vitest';
import { belongsToAnother, GIVEN } from '../../../src/domain/mail/sender-claims.ts';

function claim(address, rank = 9, isPersonal = false) {
  const [local, domain] = address.split('@');
  return { local, domain, rank, isPersonal };
}

test.each([
  ['the earlier company keeps its address', 'a@x.example', [], [claim('a@x.example', 5)], true],
  ['and its domain', 'b@x.example', [], [claim('a@x.example', 5)], true],
  ['a later one takes nothing', 'a@x.example', [], [claim('a@x.example', 12)], false],
  ['unless it was given', 'a@x.example', [], [claim('a@x.example', GIVEN)], true],
  [
    'a domain that both were given is shared',
    'c@x.example',
    [claim('b@x.example', GIVEN)],
    [claim('a@x.example', GIVEN)],
    false,
  ],
  ['but not an address in it', 'a@x.example', [claim('b@x.example', GIVEN)], [claim('a@x.example', GIVEN)], true],
  ['a given domain covers those under it', 'a@m.x.example', [], [claim('a@x.example', GIVEN)], true],
  ['a taken one does not', 'a@m.x.example', [], [claim('a@x.example', 5)], false],
  ['a user’s address is theirs', 'a@x.example', [], [claim('a@x.example', 5, true)], true],
  ['and its domain is not', 'b@x.example', [], [claim('a@x.example', 5, true)], false],
])('%s', (_name, address, earlier, others, expected) => {
  expect(belongsToAnother(claim(address), [...earlier, claim(address)], others)).toBe(expected);
});
