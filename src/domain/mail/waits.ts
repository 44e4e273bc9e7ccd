/** The longest that each step of a delivery may take in all, in milliseconds, however much the server says meanwhile. */
export interface Waits {
  readonly token: number;
  readonly connection: number;
  readonly greeting: number;
  /** For MAIL and for RCPT, and for the commands that RFC 5321 gives no wait. */
  readonly command: number;
  readonly dataStart: number;
  readonly dataBlock: number;
  readonly confirmation: number;
  /** For the outcome of a mail that another process is delivering. */
  readonly otherHands: number;
  /** What is left to a delivery once the server is told to stop. */
  readonly stop: number;
}

const MINUTE = 60_000;

/** From the greeting to the confirmation, those of RFC 5321 §4.5.3.2. */
export const usualWaits: Waits = {
  token: 30_000,
  connection: 10_000,
  greeting: 5 * MINUTE,
  command: 5 * MINUTE,
  dataStart: 2 * MINUTE,
  dataBlock: 3 * MINUTE,
  confirmation: 10 * MINUTE,
  otherHands: 10_000,
  stop: 5000,
};
