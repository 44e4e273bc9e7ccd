export const mail = ``;
