import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { checkAttachable, documentValues } from '../../documents/letter.ts';
import { customerAddress, customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Row } from '../../tables.ts';
import { creditNoteDocument } from './document.ts';

export async function queueCreditNoteMail(context: Context, note: Row<'credit_notes'>): Promise<number> {
  const recipient = await customerAddress(context, note.customer_id);
  await checkAttachable(context, () => creditNoteDocument(context, note));
  return enqueue(context, { kind: 'credit-note', recordId: note.id, about: note.number, recipient });
}

export const creditNoteLetter: LetterKind<'credit-note'> = {
  async compose(context, mail) {
    const note = await context.store.get('credit_notes', mail.record_id);
    const { name, ...to } = await customerAddressee(context, note.customer_id);
    const document = await creditNoteDocument(context, note);
    const values = { ...documentValues(document), name, invoiceNumber: document.corrects?.number ?? '' };
    return {
      ...to,
      language: document.stationery.language,
      values,
      attachments: [{ invoice: document, format: context.company.pdf_format }],
    };
  },
  keepsCopy: true,
};
