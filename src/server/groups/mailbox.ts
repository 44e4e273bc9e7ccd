export const mailboxHandlers = {};
