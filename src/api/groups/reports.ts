export const reportsAreas = {};
