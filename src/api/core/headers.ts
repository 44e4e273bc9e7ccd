/** The headers of our own, which the client and the server must spell alike. */
export const headerNames = {
  clientId: 'x-client-id',
  dateFormat: 'x-date-format',
  idempotencyKey: 'idempotency-key',
  language: 'language',
  /** A download's notices, as percent-encoded JSON. */
  notices: 'x-notices',
  requestId: 'x-request-id',
} as const;
