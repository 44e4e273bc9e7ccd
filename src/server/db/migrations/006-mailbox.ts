export const mailbox = ``;
