export const mailboxHandlers = {
  messages: () => import('../mailbox/handlers.ts'),
};
