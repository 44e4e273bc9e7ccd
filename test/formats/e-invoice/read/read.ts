import { readInvoice } from '../../../../src/formats/e-invoice/read/read-invoice.ts';

export async function read(content: string | Uint8Array | Promise<Uint8Array>) {
  return readInvoice({ name: 'bill.bin', bytes: Buffer.from(await content) });
}

/** Fails where there is nothing to replace, so that a test cannot pass on the untouched bill. */
export function edited(xml: string, ...edits: [string | RegExp, string][]): string {
  return edits.reduce((before, [from, to]) => {
    const after = before.replace(from, to);
    if (after === before) throw new Error(`Nothing matches ${from}`);
    return after;
  }, xml);
}
