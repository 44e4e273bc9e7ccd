export const importsResources = {};
