export const mailHandlers = {};
