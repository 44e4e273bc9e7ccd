export const statements = ``;
