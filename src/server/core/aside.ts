import type { FilledMail, Wording } from '../../../templates/mail/fill.ts';
import type { Upload } from '../../api/core/shapes.ts';
import { isProblem } from '../../domain/problem.ts';
import type { ReceivedInvoice } from '../../domain/purchases/received-invoice.ts';
import type { Text } from '../../i18n/text.ts';
import type { Drawing, Rendered } from '../files/render.ts';
import type { Installation } from './context.ts';

/** The heavy parts of work that stays on a server's own thread, such as mail. Inputs and outputs are plain data. */
export interface Asides {
  draw: { input: Drawing; output: Rendered };
  /** Some Markdown takes seconds to read. */
  fillTemplate: { input: { wording: Wording; values: Readonly<Record<string, string>> }; output: FilledMail };
  /** A refusal is an answer, as an error would lose its words between processes. */
  readInvoice: { input: Upload; output: { invoice: ReceivedInvoice } | { refusal: Text } };
  sweepUploads: { input: { companyId: number }; output: number };
}

type Name = keyof Asides;

/** Other processes, which do them. */
export interface WorkerPool {
  run<N extends Name>(companyId: number, task: N, input: Asides[N]['input']): Promise<Asides[N]['output']>;
}

export const asides: {
  readonly [N in Name]: (input: Asides[N]['input'], installation: Installation) => Promise<Asides[N]['output']>;
} = {
  draw: async (drawing) => (await import('../files/render.ts')).draw(drawing),
  fillTemplate: async ({ wording, values }) =>
    (await import('../../../templates/mail/fill.ts')).fillTemplate(wording, values),
  readInvoice: async (file) =>
    (await import('../../formats/e-invoice/read/read-invoice.ts')).readInvoice(file).then(
      (invoice) => ({ invoice }),
      (error: unknown) => (isProblem(error) ? { refusal: error.detail } : Promise.reject(error)),
    ),
  sweepUploads: async ({ companyId }, { database }) =>
    (await import('../files/unused.ts')).sweepCompany(database, companyId),
};

/** Gives one to a worker. With no server, it is done here. */
export function aside<N extends Name>(
  installation: Installation,
  companyId: number,
  task: N,
  input: Asides[N]['input'],
): Promise<Asides[N]['output']> {
  return installation.workers?.run(companyId, task, input) ?? asides[task](input, installation);
}
