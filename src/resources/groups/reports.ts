export const reportsResources = {};
