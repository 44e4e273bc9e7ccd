export const adminAreas = {};
