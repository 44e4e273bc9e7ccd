import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** From PostgreSQL's manual, under "Message Formats": the end of a round trip, and what precedes a process id. */
const SYNC = Buffer.from('S\0\0\0\x04');
const KEY_DATA = Buffer.from('K\0\0\0\x0c');

/** A relay to the test cluster. It can stop passing anything on, as a broken network does, or lie as a pooler does. */
export async function relayTo(database) {
  const target = new URL(database);
  const sockets = new Set();
  const relay = { isSilent: false, silentAfter: undefined, isPooler: false, roundTrips: 0, url: '' };
  const door = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.on('error', () => undefined));
      from.on('data', (chunk) => {
        if (relay.silentAfter && chunk.includes(relay.silentAfter)) relay.isSilent = true;
        if (from === near && chunk.subarray(-SYNC.length).equals(SYNC)) relay.roundTrips += 1;
        if (from === far && relay.isPooler && chunk.includes(KEY_DATA))
          chunk.writeInt32BE(-1, chunk.indexOf(KEY_DATA) + KEY_DATA.length);
        if (!relay.isSilent) to.write(chunk);
      });
      from.on('end', () => relay.isSilent || to.end());
    }
  });
  await once(door.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    door.close();
  });
  return Object.assign(relay, { url: Object.assign(new URL(database), { port: door.address().port }).href });
}
