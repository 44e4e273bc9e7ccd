export const operationsResources = {};
