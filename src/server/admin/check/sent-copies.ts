import type { Context } from '../../core/context.ts';
import { digestOf } from '../../files/sent-copies.ts';
import { against } from './figures.ts';
import type { Findings } from './findings.ts';

/** Each can hold a large logo. */
const COPIES_AT_ONCE = 20;

/** What was mailed is still what it was, byte for byte. */
export async function checkSentCopies({ store }: Context, findings: Findings): Promise<void> {
  const all = store.from('sent_copies').selectAll().orderBy('id').limit(COPIES_AT_ONCE);
  for (let lastId = 0, isDone = false; !isDone; ) {
    const copies = await all.where('id', '>', lastId).execute();
    for (const { id, mail_id, sha256, bytes } of copies) {
      const digest = digestOf(bytes);
      lastId = id;
      if (digest === sha256) continue;
      const mail = await store.get('mails', mail_id);
      await findings.compareOne('mails', mail, () => against('sha256(sent_copies)', digest, sha256));
    }
    isDone = copies.length < COPIES_AT_ONCE;
  }
}
