export const moneyResources = {};
