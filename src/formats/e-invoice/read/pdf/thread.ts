import { parentPort } from 'node:worker_threads';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { limits } from '../../../../domain/limits.ts';
import type { Answer, Attachment } from './answer.ts';

// The thread that `attachments.ts` starts, as a bundle of its own. The globals that it changes are its alone.

let allocatedBytes = 0;

function say(answer: Answer): void {
  parentPort?.postMessage(answer);
}

/** pdf.js counts on these two, which came with Node 22. */
function fillGaps(): void {
  if (!('Iterator' in globalThis)) {
    Object.assign(globalThis, { Iterator: { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) } });
  }
  if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
    Object.assign(ArrayBuffer.prototype, {
      transferToFixedLength(this: ArrayBuffer, length: number) {
        return this.slice(0, length);
      },
    });
  }
}

/**
 * A few kilobytes can unpack to gigabytes, in byte arrays, which a heap limit does not count. pdf.js would catch an
 * error and go on, so the thread ends instead.
 */
function metered<Bytes extends Uint8ArrayConstructor | Int8ArrayConstructor>(bytes: Bytes): Bytes {
  return new Proxy(bytes, {
    construct(target, values) {
      if (typeof values[0] === 'number' && values[0] > 0) allocatedBytes += values[0];
      if (allocatedBytes > limits.pdfUnpackingBytes) {
        say('too-large');
        process.exit();
      }
      return Reflect.construct(target, values);
    },
  });
}

async function open(bytes: Uint8Array): Promise<Answer> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, useWasm: false });
  try {
    const listed = [...((await pdf.getAttachments()) ?? [])];
    if (listed.length > limits.pdfAttachments) return 'too-many';
    const files: Attachment[] = [];
    for (const [id, { filename, content }] of listed) {
      const found = content ?? (await pdf.getAttachmentContent(id).catch(unlessLocked));
      files.push({ name: filename, bytes: found ?? new Uint8Array() });
    }
    return files;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function isLocked(error: unknown): boolean {
  return error instanceof Error && error.name === 'PasswordException';
}

/** A damaged attachment counts as empty, since it may not be the invoice. */
function unlessLocked(error: unknown): null {
  if (isLocked(error)) throw error;
  return null;
}

fillGaps();
Object.assign(globalThis, { Uint8Array: metered(Uint8Array), Int8Array: metered(Int8Array) });

// Loaded first, so that a broken installation is never taken for a damaged PDF.
void getResolvedPDFJS().then(() => {
  // On a damaged file, pdf.js leaves rejections that nothing awaits.
  process.on('unhandledRejection', () => undefined);
  parentPort?.on('message', (bytes: Uint8Array) => {
    allocatedBytes = 0;
    open(bytes).then(say, (error: unknown) => say(isLocked(error) ? 'encrypted' : 'damaged'));
  });
});
