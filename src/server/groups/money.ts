export const moneyHandlers = {};
