/** The parser alone, without the compiler and the file loaders that the package's entry brings. */
declare module 'nunjucks/src/parser.js' {
  export interface Node {
    readonly typename: string;
    readonly fields: readonly string[];
    readonly lineno: number;
    readonly colno: number;
    readonly [field: string]: unknown;
  }
  const parser: { parse(source: string): Node };
  export default parser;
}
