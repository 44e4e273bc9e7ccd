export const mailAreas = {};
