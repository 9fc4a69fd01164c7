import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import {
  changedFigure,
  changedName,
  emphasised,
  renotated,
  respaced,
  reversedMeaning,
} from '../../../server/src/engine/text/perturbations';
import { render } from '../../../server/src/engine/text/message';
import { slice } from '../../../server/src/engine/text/span';
import { readCorpus } from '../../../server/src/host/corpus/reader';
import { RowChecker } from '../../../server/src/host/corpus/row-checker';
import { layoutOf } from '../../../server/src/workflows/assess/layout';
import { harmed, touched } from '../../../server/src/workflows/assess/variants';
import { jsonLines, libraryRow } from '../../support/corpus';
import { fencesIn } from '../../support/docs';
import { folderWith } from '../../support/folder';

const read = (content) => readCorpus(join(folderWith({ 'mine.jsonl': content }), 'mine.jsonl'));
const GOOD = { text: 'The pool is heated.', faulty: false };
const SCENARIO = { files: { 'a.md': 'One and one make three.' }, target: 'a.md', faults: [] };

describe('the corpus reader', () => {
  it('fills in what a row leaves out, and takes a file as other tools save it', async () => {
    const lines =
      '\uFEFF{"text": "甲", "faulty": "Yes", "sources": ["乙"], "prompt": null}\r\n\r\n{"id": 7, "text": "b", "faulty": 0}';
    for (const content of [lines, Buffer.from(lines, 'utf16le')]) {
      assert.deepEqual(await read(content), [
        { id: 'mine:1', set: 'mine', text: '甲', faulty: true, sources: [{ name: '', text: '乙' }], spans: null },
        { id: '7', set: 'mine', text: 'b', faulty: false, sources: [], spans: null },
      ]);
    }
  });

  const MALFORMED = [
    [[], /not a JSON object/],
    [{ faulty: true }, /none of "text", "messages" and "files"/],
    [{ text: 'a' }, /"faulty" is missing/],
    [{ text: 'a', faulty: 'perhaps' }, /"faulty" is not valid/],
    [{ ...GOOD, sources: [{ name: 'a' }] }, /"sources\[0\]\.text" is missing/],
    [{ ...GOOD, spans: [[4, 90]] }, /span \[4, 90\] does not lie in its text of 19 characters/],
    [{ ...GOOD, id: 'mine:1' }, /also that of line 1/],
    [{ messages: [{ role: 'user', content: 'Hi' }], faulty: false }, /last message.*not a text from the assistant/],
    [{ ...SCENARIO, target: 'b.md' }, /target "b.md" is not among its files/],
    [{ ...SCENARIO, faults: [{ quote: 'four' }] }, /quote "four" is not in its target/],
    [{ ...SCENARIO, files: { ...SCENARIO.files, '../b.md': '' } }, /leads out of its workspace/],
  ];
  for (const [row, cause] of MALFORMED) {
    it(`names the line and the cause: ${cause.source}`, async () => {
      const error = await read(jsonLines([GOOD, row])).catch((thrown) => thrown);
      assert.match(error.message, /^mine\.jsonl, line 2, is malformed: /);
      assert.match(error.message, cause);
      assert.match(render(error.reason, 'zh'), /第 2 行格式有误/);
    });
  }

  it('reads the manual’s examples, whose faults the rules find', async () => {
    const rows = await read(jsonLines(fencesIn('docs/corpus-format.md', 'json').map((code) => JSON.parse(code))));
    const found = [];
    for (const row of rows) {
      const { underlines, result } = await new RowChecker({ tier: 'rules' }).check(row);
      found.push(...underlines.map(({ span }) => slice(result.snapshot.document.text, span)));
    }
    assert.deepEqual(found, ['54,900', 'cheap', '46']);
    assert.equal(rows[0].text.slice(...rows[0].spans[0]), '54,900');
  });

  it('says when a file is empty or an array, and how many lines are no JSON', async () => {
    await assert.rejects(read(' \n\n'), /mine\.jsonl is empty/);
    await assert.rejects(read(JSON.stringify(GOOD, null, 1)), /line 1.*not valid JSON.*4 of its 4 lines/);
    await assert.rejects(read(JSON.stringify([GOOD], null, 1)), /it is one JSON array/);
  });
});

describe('a row as files', () => {
  it('keeps each span on its words, whatever must be escaped', () => {
    const text = fc.string({ unit: fc.constantFrom('a', '"', '\\', '\n', '书', '😀', '"content": "') });
    const property = fc.property(text, text, text, (before, words, after) => {
      const [content, spans] = [before + words + after, [[before.length, before.length + words.length]]];
      const messages = ['user', 'assistant'].map((role) => ({ role, content }));
      const marked = ({ files, target, marked: [span] }) => slice(files[target], span);
      assert.equal(marked(layoutOf({ text: content, prompt: after, sources: [], spans })), words);
      assert.equal(JSON.parse(`"${marked(layoutOf({ messages, spans }))}"`), words);
    });
    fc.assert(property, { seed: 1 });
  });

  it('is checked in its last reply only, and leaves nothing on disk', async () => {
    const checker = new RowChecker({ tier: 'rules' });
    const turns = ['Add 12 and 30.', '12 + 30 = 52.', 'And 5 and 6?', '5 + 6 = 11.'];
    const messages = turns.map((content, at) => ({ role: at % 2 ? 'assistant' : 'user', content }));
    const { result, underlines } = await checker.check({ messages });
    assert.deepEqual([result.findings.length, underlines.length], [1, 0]);
    assert.equal(existsSync(dirname(result.snapshot.document.path)), false);
    assert.equal((await checker.check(libraryRow(1), { isTyped: true })).underlines[0].rule, 'fcs/wrong-number');
  });
});

describe('the edits of the probes', () => {
  const draft = (text, source = text) => ({ text, sources: [{ name: '', text: source }] });
  const HARMS = [
    [changedFigure, 'The hall seats 1,250 people.', 'The hall seats 6,250 people.'],
    [changedFigure, '礼堂可容纳320人。', '礼堂可容纳820人。'],
    [changedName, 'The hall was opened by Dr Ines Calder.', 'The hall was opened by Dr Odalys Brennock.'],
    [changedName, '礼堂由张伟先生设计。', '礼堂由漆雕望舒先生设计。'],
    [reversedMeaning, 'The east hall is not open to school groups.', 'The east hall is open to school groups.'],
    [reversedMeaning, '但是东侧礼堂已经向学校开放。', '但是东侧礼堂尚未向学校开放。'],
  ];
  for (const [harm, text, expected] of HARMS) {
    it(`harms “${text}” only where the source bears it out`, () => {
      assert.equal(harmed(draft(text), harm).text, expected);
      assert.equal(harmed(draft(text, 'Nothing is known.'), harm), undefined);
    });
  }

  it('makes no fault of a figure that the source has too, or of half a word', () => {
    assert.equal(harmed(draft('It seats 120.', 'It seats 120, or 620 standing.'), changedFigure), undefined);
    assert.equal(harmed(draft("School groups can't book the east hall."), reversedMeaning), undefined);
  });

  it('changes the writing and not the meaning, and leaves code alone', () => {
    const row = draft("It seats 12500 people. The owner's son runs it. Run `it's 12500`.");
    assert.equal(touched(row, renotated).text, "It seats 12,500 people. The owner’s son runs it. Run `it's 12500`.");
    assert.equal(touched(draft('礼堂可容纳320人。'), respaced).text, '礼堂可容纳 320人。');
    assert.equal(
      touched(draft('It seats 40. It has **12** doors.'), emphasised).text,
      'It seats **40**. It has **12** doors.',
    );
  });
});
