export const adminResources = {};
