export interface Attachment {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Failure = 'damaged' | 'encrypted' | 'too-many' | 'too-large' | 'too-slow';

/** What the thread that opens PDFs says of one. */
export type Answer = readonly Attachment[] | Failure;
