import { readFile } from 'node:fs/promises';
import ts from 'typescript';

const OPENS_WITH_SPREAD = /\{\s*\.\.\./;

/**
 * An esbuild plugin. In Node 20, each object made by `{ ...span, more }` gets a hidden class of its own: it takes thirty
 * times as long to make, several times the memory, and slows every function that reads it. A literal that opens with
 * anything else does not, so this opens it with the prototype that it has anyway.
 */
export const sharedShapes = {
  name: 'shared-shapes',
  setup(build) {
    build.onLoad({ filter: /[\\/]server[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!OPENS_WITH_SPREAD.test(source)) return undefined;
      const cuts = [0, ...openingSpreadsIn(ts.createSourceFile(path, source, ts.ScriptTarget.Latest))];
      const pieces = cuts.map((cut, index) => source.slice(cut, cuts[index + 1]));
      return { contents: pieces.join('__proto__: Object.prototype, '), loader: 'ts' };
    });
  },
};

function openingSpreadsIn(node, offsets = []) {
  const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
  if (second && ts.isSpreadAssignment(first)) offsets.push(first.pos);
  ts.forEachChild(node, (child) => void openingSpreadsIn(child, offsets));
  return offsets;
}
