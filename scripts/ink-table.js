export const inkTableFile = /[\\/]ink-table[\\/]dist[\\/]index\.js$/;

/** ink-table is CommonJS and requires Ink, which can only be imported. This makes an ES module of its source. */
export function inkTableAsModule(source) {
  return `
    import * as ink from 'ink';
    import objectHash from 'object-hash';
    import react from 'react';
    const packages = { ink, 'object-hash': objectHash, react };
    const table = {};
    ((exports, require) => {\n${source.replace(/^\/\/# sourceMappingURL=.*$/m, '')}\n})(table, (name) => packages[name]);
    export default table.default;
    export const { Cell, Header, Skeleton } = table;`;
}
