export const operationsHandlers = {};
