import assert from 'node:assert/strict';
import { join } from 'node:path';
import { disableAt, disableInFile, markAsOwn } from '../../server/src/engine/documents/directives';
import { sentenceFingerprint } from '../../server/src/engine/scoring/findings';
import { applyFixes } from '../../server/src/engine/scoring/fixes';
import { suppressionOf } from '../../server/src/host/project-edits';
import { Workspace } from '../../server/src/host/workspace';
import { check, expectFaults } from '../support/check';
import { folderWith } from '../support/folder';

const HIDDEN = 'So the total is 12 × 4 = 46.';
const SHOWN = 'So 13 × 5 = ⟦60⟧.';
const OTHER = 'So 13 × 5 = 60.';

describe('suppression by comment', () => {
  for (const text of [
    `<!-- plumbline-disable-next-line -->\n\n${HIDDEN}\n${SHOWN}`,
    `${HIDDEN} <!-- plumbline-disable-line rcs -- a worked mistake -->\n${SHOWN}`,
    `<!-- plumbline-disable rcs/wrong-calculation -->\n${HIDDEN}\n<!-- plumbline-enable -->\n${SHOWN}`,
    `<!-- plumbline-own -->\n${HIDDEN}\n<!-- plumbline-end-own -->\n${SHOWN}`,
    `${HIDDEN}\n\n<!-- plumbline-disable-file -->`,
  ]) {
    it(`hides and counts one finding in ${JSON.stringify(text)}`, async () => {
      assert.equal((await expectFaults(text)).suppressed, 1);
    });
  }

  for (const text of [
    `<!-- plumbline-disable-next-line fcs -->\n${SHOWN}`,
    `\`<!-- plumbline-disable-file -->\`\n\n${SHOWN}`,
    `## User\n\nHow many?\n\n## Assistant\n\n<!-- plumbline-disable-file -->\n${SHOWN}`,
  ]) {
    it(`hides nothing in ${JSON.stringify(text)}`, () => expectFaults(text));
  }

  it('takes the finding out of the scores', async () => {
    const { scores } = await check(`So 7 × 3 = 21.\n\n<!-- plumbline-disable-next-line -->\n${HIDDEN}`);
    assert.equal(scores.logic, 1);
  });

  for (const block of [
    HIDDEN,
    `Count the boxes.\n${HIDDEN}\nThat is all.`,
    `1. Count the boxes.\n   - ${HIDDEN}\n2. Stop.`,
    `| Step | Working |\n| - | - |\n| Boxes | ${HIDDEN} |\n| End | None |`,
  ]) {
    it(`writes comments that work and leave ${JSON.stringify(block)} whole`, async () => {
      const text = `\uFEFF${block}\n\n${OTHER}\n`.replaceAll('\n', '\r\n');
      const shapeOf = ({ snapshot }) =>
        snapshot.document.turns[0].sentences.map(({ prose, block }) => [prose.text, block.kind, block.list?.length]);
      const { result } = await check(text);
      const [{ span, rule }] = result.findings;
      const { document } = result.snapshot;
      for (const [edits, suppressed] of [
        [disableAt(document, span, rule), 1],
        [markAsOwn(document, span), 1],
        [disableInFile(document, rule), 2],
      ]) {
        const after = await check(applyFixes(text, edits));
        assert.equal(after.suppressed, suppressed, after.text);
        assert.deepEqual(shapeOf(after.result), shapeOf(result));
        assert.doesNotMatch(after.text, /[^\r]\n|[^]\uFEFF/);
      }
    });
  }
});

describe('suppression by fingerprint', () => {
  for (const [name, choose] of Object.entries({
    'a finding': ({ findings }) => findings[0],
    'an own statement': ({ snapshot }) => ({
      fingerprint: sentenceFingerprint(snapshot.document.turns[0].sentences[0].prose),
    }),
  })) {
    it(`of ${name} holds in another run and through edits elsewhere, in that file only`, async () => {
      const root = folderWith({ 'a.md': `${HIDDEN}\n\n${OTHER}`, 'b.md': HIDDEN });
      const editor = new Workspace();
      const draft = join(root, 'a.md');
      await editor.save(await suppressionOf(editor, draft, choose(await editor.check(draft))));

      const counts = async (path, text) => {
        const { findings, suppressed } = await new Workspace().check(path, text);
        return [findings.length, suppressed.length];
      };
      assert.deepEqual(await counts(draft), [1, 1]);
      assert.deepEqual(await counts(draft, `# New\n\nHello. ${HIDDEN.replace('the ', 'the\n')}`), [0, 1]);
      assert.deepEqual(await counts(draft, HIDDEN.replace('12', '13')), [1, 0]);
      assert.deepEqual(await counts(join(root, 'b.md')), [1, 0]);
    });
  }

  it('refuses a file of a later format', async () => {
    const { findings } = await check('Hello.', { files: { 'plumbline-suppressions.json': '{"version": 2}' } });
    assert.match(findings[0].message, /"version" must be one of: 1/);
  });
});
