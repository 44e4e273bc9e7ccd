export const mailboxAreas = {
  messages: () => import('../areas/messages.ts'),
};
