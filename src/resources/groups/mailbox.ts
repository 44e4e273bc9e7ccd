export const mailboxResources = {};
