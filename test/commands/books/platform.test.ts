import { expect, test } from 'vitest';
import { connect } from '../../server/books/platform/connected-firm.ts';
import { firmWithCommand } from '../../support/served-firm.ts';
import { API_KEY, CLIENT } from '../../support/stand-in-platform.ts';

test('a script connects, transmits, and is told of a refusal and of an outage', async () => {
  const { firm: plain, cli } = await firmWithCommand();
  const firm = await connect(plain, { isBasic: true });
  const { flowUrl, tokenUrl } = firm.platform.settings;
  await firm.call('platform.disconnect');
  const flags = `--flow-url ${flowUrl} --token-url ${tokenUrl} --client-id ${CLIENT.clientId} --header X-Api-Key`;
  expect(await cli.run(`platform connect ${flags}`, { input: `${API_KEY}\n` })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--secret-stdin'),
  });
  await cli.ok(`platform connect ${flags} --secret-stdin`, { input: `${CLIENT.secret}\n${API_KEY}\n` });
  const [invoice] = [await firm.issued(), await firm.issued()];
  expect(await cli.ok('invoice transmit 1 2')).toBe('1\n2');

  firm.hear(invoice, 210, { reason: 'TX_TVA_ERR', words: 'Taux erroné' });
  expect(await cli.run('platform sync')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('3\tin\tstatus\tINV-00001\tdone\t'),
    stderr: expect.stringContaining(
      'Refused: Taux erroné (TX_TVA_ERR). Cancel it with “comptoir invoice cancel INV-00001”',
    ),
  });
  expect(await cli.ok('invoice list --platform-status 210')).toMatch(/^1\tINV-00001\t.*\tsent\t.*\trefused$/);
  firm.platform.fault = () => 503;
  expect((await cli.run('platform sync')).code).toBe(6);
});
