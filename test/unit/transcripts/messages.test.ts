import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DocumentReader } from '../../../server/src/engine/documents/reader';

const read = (text, path = 'chat.json', kind = undefined) => new DocumentReader().read({ path, text }, kind);
const outline = (document) => document.turns.map(({ role, text }) => `${role}: ${text.trim()}`);
const chat = (...contents) => contents.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }));

describe('conversations', () => {
  it('reads messages, a bare array, text blocks and a top-level system', () => {
    const blocks = [{ type: 'text', text: 'One.' }, { type: 'image' }, { type: 'text', text: 'Two.' }];
    const document = read(JSON.stringify({ system: 'Be brief.', messages: chat('Hi', blocks, null) }));
    assert.equal(document.kind, 'transcript');
    assert.deepEqual(outline(document), ['system: Be brief.', 'user: Hi', 'assistant: One.\n\nTwo.']);
    assert.deepEqual(outline(read(`\uFEFF${JSON.stringify(chat('你好', '您好'))}`, 'log.txt')), [
      'user: 你好',
      'assistant: 您好',
    ]);
  });

  it('leaves other JSON alone', () => {
    for (const text of ['{"messages": ["hello"]}', '[{"role": "user", "name": "Ann"}]', '{"a": ', '[]', ''])
      assert.equal(read(text), undefined);
  });

  it('maps every span back through escapes', () => {
    const content = fc
      .string({ unit: fc.constantFrom('a', ' ', '"', '\\', '\n', '\t', '中', '😀'), minLength: 1 })
      .filter((text) => text.trim() !== '');
    const toAscii = (json) => json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
    fc.assert(
      fc.property(content, fc.nat(), fc.boolean(), (reply, cut, isAscii) => {
        const json = JSON.stringify(chat('Go', reply));
        const text = isAscii ? toAscii(json) : json;
        const start = cut % reply.length;
        const span = read(text).turns[1].locate({ start, end: reply.length });
        assert.equal(JSON.parse(`"${text.slice(span.start, span.end)}"`), reply.slice(start));
      }),
      { seed: 3 },
    );
  });

  it('names what is wrong with a broken, too deep or missing conversation', () => {
    const problemOf = (document) => document.problems[0].message.id;
    const whole = JSON.stringify(chat('Hi', 'Hello'));
    assert.equal(problemOf(read(whole.slice(0, -1))), 'input/transcript.broken');
    assert.equal(problemOf(read(`${'['.repeat(20000)}${whole}${']'.repeat(20000)}`)), 'input/transcript.deep');
    assert.equal(problemOf(read('Plain words.', 'a.md', 'transcript')), 'input/transcript.unknown');
  });

  it('reads role headings in both languages, but not inside code', () => {
    const text =
      '# Log\r\n## system:\r\nBe kind.\r\n## 用户\r\n```\r\n## Assistant\r\n```\r\n## **助手**\r\n好的。\r\n';
    const document = read(text, 'chat.md');
    assert.deepEqual(
      document.turns.map(({ role }) => role),
      ['system', 'user', 'assistant'],
    );
    const { span } = document.turns[2].sentences[0];
    assert.equal(text.slice(span.start, span.end), '好的。');
  });

  it('takes a design document with sections named User and Model for a draft', () => {
    assert.equal(read('## User\nHas a name.\n## Model\nHas a table.\n', 'design.md').kind, 'draft');
  });

  it('keeps the Prose of what an edit did not touch', () => {
    const reader = new DocumentReader();
    const proseOf = (...contents) =>
      reader
        .read({ path: 'chat.json', text: JSON.stringify(chat(...contents)) })
        .turns.map((turn) => turn.sentences[0].prose);
    const before = proseOf('First question?', 'Stays. Old ending.');
    const after = proseOf('First question?', 'Stays. New ending.', 'More?');
    assert.ok(before.every((prose, index) => prose === after[index]));
  });
});
