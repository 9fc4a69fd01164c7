import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DocumentReader } from '../../server/src/engine/documents/reader';
import { sentencesWith } from '../../server/src/engine/documents/selections';
import { quantitiesOf } from '../../server/src/engine/text/quantities';

describe('selecting sentences', () => {
  it('agrees with a plain filter after any series of edits', () => {
    const paragraph = fc.constantFrom('It rained.', 'We sold 12 chairs.', 'It cost $40. Nobody minded.', '# Notes');
    const versions = fc.array(fc.array(paragraph, { maxLength: 6 }), { minLength: 2 });
    const agrees = (texts) => {
      const reader = new DocumentReader();
      const select = sentencesWith(quantitiesOf);
      for (const paragraphs of texts) {
        const [{ sentences }] = reader.read({ path: 'draft.md', text: paragraphs.join('\n\n') }).turns;
        const expected = sentences.filter(({ prose }) => quantitiesOf(prose).length);
        assert.deepEqual(
          select(sentences).map(({ index }) => index),
          expected.map(({ index }) => index),
        );
      }
    };
    fc.assert(fc.property(versions, agrees), { seed: 1 });
  });
});
