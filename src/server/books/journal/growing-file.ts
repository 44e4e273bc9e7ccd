import { constants, gunzipSync, gzipSync } from 'node:zlib';

/** A large text that is made piece by piece. The pieces wait compressed, so that joining them does not hold it twice. */
export class GrowingFile {
  readonly #pieces: Buffer[] = [];
  #size = 0;

  add(text: string): void {
    this.#size += Buffer.byteLength(text);
    this.#pieces.push(gzipSync(text, { level: 1 }));
  }

  bytes(): Buffer {
    return gunzipSync(Buffer.concat(this.#pieces), { chunkSize: this.#size + constants.Z_MIN_CHUNK });
  }
}
