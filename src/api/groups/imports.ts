export const importsAreas = {};
