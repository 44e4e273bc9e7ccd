export const operationsAreas = {};
