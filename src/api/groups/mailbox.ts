export const mailboxAreas = {};
