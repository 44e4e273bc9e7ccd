export const moneyAreas = {};
