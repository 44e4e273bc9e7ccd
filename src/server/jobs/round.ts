import { isProblem } from '../../domain/problem.ts';
import type { Installation } from '../core/context.ts';
import { Turns } from '../turns.ts';
import type { Job, Piece } from './job.ts';
import { underWay } from './under-way.ts';

export type CompanyPiece = Piece & { readonly companyId: number };

interface Bounds {
  /** The one company to work for. */
  readonly only?: number | undefined;
  readonly piecesPerCompany?: number;
  /** Shared by rounds that overlap: the companies that one of them is still at work for. */
  readonly busy?: Set<number>;
}

/** A problem's words can hold an address or a document's number, so the log has only its code. */
function logPiece({ log }: Installation, job: Job, piece: CompanyPiece): void {
  const { companyId, id, count, outcome } = piece;
  const line = { job: job.name, company: companyId, record: id, count, outcome };
  if (piece.outcome === 'failed') log?.warn({ ...line, code: piece.problem.code }, 'job');
  else log?.info(line, 'job');
}

async function workFor(installation: Installation, job: Job, companyId: number, max: number): Promise<CompanyPiece[]> {
  const pieces: CompanyPiece[] = [];
  const note = (piece: CompanyPiece): void => {
    pieces.push(piece);
    logPiece(installation, job, piece);
  };
  try {
    for await (const piece of job.run(installation, companyId)) {
      note({ ...piece, companyId });
      if (pieces.length >= max || installation.stopping?.aborted) break;
    }
  } catch (error) {
    if (!isProblem(error)) throw error;
    note({ companyId, outcome: 'failed', problem: error });
  }
  return pieces;
}

/** As `Promise.all`, but one error does not end the wait while others are still at work. */
async function allEnded<T>(works: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(works);
  return Promise.all(works);
}

async function workForAll(installation: Installation, job: Job, bounds: Bounds): Promise<CompanyPiece[]> {
  const { only, piecesPerCompany = Number.POSITIVE_INFINITY, busy = new Set() } = bounds;
  const due = await installation.database.transaction('read', (transaction) => job.due(transaction, only));
  const turns = new Turns({ total: job.companiesAtOnce ?? Number.POSITIVE_INFINITY, perLane: 1 });
  const works = [...new Set(due)]
    .filter((companyId) => (only === undefined || companyId === only) && !busy.has(companyId))
    .map((companyId) => {
      busy.add(companyId);
      const work = turns.run(companyId, () => workFor(installation, job, companyId, piecesPerCompany));
      return work.finally(() => busy.delete(companyId));
    });
  return (await allEnded(works)).flat();
}

/** Does once what is due of a job, with companies side by side. */
export function runRound(installation: Installation, job: Job, bounds: Bounds = {}): Promise<CompanyPiece[]> {
  return underWay(installation, workForAll(installation, job, bounds));
}
