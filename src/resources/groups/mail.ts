export const mailResources = {};
