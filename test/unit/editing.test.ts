import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { reportOf } from '../../server/src/engine/scoring/report';
import { Workspace } from '../../server/src/host/workspace';
import { folderWith } from '../support/folder';

const EXAMPLE = /^(`{3,})md (?:wrong|right)\n([^]*?)^\1$/gm;
const FILES = {
  'ferries.csv': 'Route,Passengers\nNorth,4200\nSouth,1900\n',
  'notes.md': 'The north pier reopened in May 2024. The south pier closed in June 2024.\n',
};
const HEAD = '---\nsources: [ferries.csv, notes.md]\n---\n';
/** What changes the meaning of the text around it. */
const SETTINGS = ['## North', '## South', '##', '## References', 'Bad example:', '-', '```', '', '1. notes.md'];
const CLAIMS = [
  'A crate holds 12 bottles.',
  'We bought 5 crates.',
  'That makes 60 bottles in total.',
  '- It had 4,200 passengers.',
  'It had 1,900 passengers.',
  'The north pier reopened in May 2024 [1].',
];

const reasoning = readdirSync('docs/rules/rcs').flatMap((page) =>
  Array.from(readFileSync(join('docs/rules/rcs', page), 'utf8').matchAll(EXAMPLE), ([, , text]) => text.trim()),
);

describe('checking an edited draft', () => {
  it('gives what a fresh check gives', async () => {
    const root = folderWith(FILES);
    const path = join(root, 'draft.md');
    const piece = fc.oneof(...[reasoning, reasoning, SETTINGS, CLAIMS].map((list) => fc.constantFrom(...list)));
    const edit = fc.record({ at: fc.nat(), removed: fc.nat(2), added: fc.array(piece, { maxLength: 1 }) });
    const rules = new Set();
    const summaryOf = (result) => {
      for (const { rule } of result.findings) rules.add(rule);
      const observed = result.observations.map(({ rule, verdict, span }) => [rule, verdict, span.start]);
      const claims = result.claims.map(({ sentence, verdict }) => [sentence.index, verdict]);
      return { ...reportOf(result, { locale: 'en', pathOf: String }), observed, claims };
    };
    const agrees = async (pieces, edits) => {
      const lines = pieces.join('\n\n').split('\n');
      const texts = [{ at: 0, removed: 0, added: [] }, ...edits].map(({ at, removed, added }) => {
        lines.splice(at % (lines.length + 1), removed, ...added);
        return HEAD + lines.join('\n');
      });
      // Rules remember the text that they saw last, so a fresh check in between would hide what they carry over.
      const [editor, edited] = [new Workspace(), []];
      for (const text of texts) edited.push(summaryOf(await editor.check(path, text, { isKept: true })));
      for (const [at, text] of texts.entries())
        assert.deepEqual(edited[at], summaryOf(await new Workspace().check(path, text)));
    };
    const [pieces, edits] = [piece, edit].map((item) => fc.array(item, { minLength: 10, maxLength: 20 }));
    await fc.assert(fc.asyncProperty(pieces, edits, agrees), { seed: 1, numRuns: 8 });
    assert.ok(rules.size >= 12, `the texts raised only ${[...rules].join()}`);
  });
});
