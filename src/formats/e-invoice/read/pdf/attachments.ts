import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { limits, MiB } from '../../../../domain/limits.ts';
import { receivedText } from '../../../../i18n/purchases/received.ts';
import type { Text } from '../../../../i18n/text.ts';
import { refusal } from '../refusal.ts';
import type { Answer, Attachment, Failure } from './answer.ts';

const HEAP_MEGABYTES = 256;

const causes: Readonly<Record<Failure, Text>> = {
  damaged: receivedText.damagedPdf,
  encrypted: receivedText.encryptedPdf,
  'too-many': receivedText.tooManyAttachments({ max: limits.pdfAttachments }),
  'too-large': receivedText.pdfTooLarge({ megabytes: limits.pdfUnpackingBytes / MiB }),
  'too-slow': receivedText.pdfTooSlow({ seconds: limits.pdfOpeningSeconds }),
};

/** Kept for the next PDF, as starting it takes far longer than opening one. */
let thread: Worker | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

function startThread(): Worker {
  const started = new Worker(createRequire(import.meta.url).resolve('#pdf-thread'), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    // Its output goes to streams that nobody reads, and not to ours.
    stdout: true,
    stderr: true,
  });
  started.on('error', () => stop(started)).unref();
  return started;
}

function stop(stopped: Worker): void {
  if (thread === stopped) thread = undefined;
  void stopped.terminate();
}

async function ask(pdf: Uint8Array): Promise<Answer> {
  thread ??= startThread();
  const asked = thread;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), limits.pdfOpeningSeconds * 1000);
  const copy = new Uint8Array(pdf);
  asked.postMessage(copy, [copy.buffer]);
  try {
    const [answer] = (await once(asked, 'message', { signal: deadline.signal })) as [Answer];
    if (answer === 'too-large') stop(asked);
    return answer;
  } catch (error) {
    stop(asked);
    if (deadline.signal.aborted) return 'too-slow';
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return 'too-large';
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The files embedded in a PDF. pdf.js bounds neither its time nor its memory, and changes globals, so it runs in a
 * thread that can be stopped, on one PDF at a time.
 */
export async function attachmentsOf(pdf: Uint8Array): Promise<readonly Attachment[]> {
  const turn = lastTurn.then(() => ask(pdf));
  lastTurn = turn.catch(() => undefined).then(() => undefined);
  const answer = await turn;
  if (typeof answer === 'string') throw refusal(causes[answer]);
  return answer;
}
