import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DocumentReader } from '../../server/src/engine/documents/reader';

const read = (text, reader = new DocumentReader()) => reader.read({ path: 'draft.md', text });
const sentencesOf = (text) => read(text).turns[0].sentences.map(({ prose }) => prose.text);
const outline = ({ turns: [turn] }) => [
  turn.blocks.map(({ kind, span, level }) => [kind, span, level]),
  turn.sentences.map(({ prose, span }) => [prose.text, span]),
];

const PIECES = [
  '# ',
  '- ',
  '1. ',
  '> ',
  '\n',
  '\n\n',
  '\r\n',
  '**',
  '`',
  '```\n',
  '| a | b |\n|---|---|\n',
  '|',
  '[1]',
];
const WORDS = [
  'Sales rose 5%. ',
  '收入增长了。',
  '🚀',
  '[x](y.md)',
  '&amp;',
  '<!-- c -->',
  '---\n',
  'long '.repeat(60),
];
const markdown = fc.array(fc.constantFrom(...PIECES, ...WORDS), { maxLength: 60 }).map((parts) => parts.join(''));

describe('reading Markdown', () => {
  it('splits sentences, but not at abbreviations, decimals or wrapped lines', () => {
    assert.deepEqual(
      sentencesOf('Dr. Okoro paid $4.5 million, e.g. in the\nspring. It held.[1] 收入增长。利润下降！'),
      ['Dr. Okoro paid $4.5 million, e.g. in the\nspring.', 'It held.[1]', '收入增长。', '利润下降！'],
    );
  });

  it('ends a sentence at a unit that looks like a title, and a line at a lone carriage return', () => {
    assert.deepEqual(sentencesOf('It took 88 ms. Ms. Lund agreed.\r\r- One\r- Two'), [
      'It took 88 ms.',
      'Ms. Lund agreed.',
      'One',
      'Two',
    ]);
  });

  it('drops markup and keeps multiplication', () => {
    assert.deepEqual(sentencesOf('## A **bold** [link](a.md)\n\nSo 2*3*4 is `x`.\n\n```\ncode.\n```'), [
      'A bold link',
      'So 2*3*4 is `x`.',
    ]);
  });

  it('keeps empty table cells in their columns', () => {
    const [table] = read('| a | b | c |\n|---|---|---|\n| 1 | | 3 |\n').turns[0].blocks;
    assert.deepEqual(
      table.rows[1].map(({ prose }) => prose.text),
      ['1', '', '3'],
    );
  });

  it('reads front matter, and reports broken YAML where it is', () => {
    assert.deepEqual(read('---\r\nSources: [a.csv]\r\n---\r\nText.').declarations.sources, [
      { value: 'a.csv', span: { start: 15, end: 20 } },
    ]);
    const broken = read('---\nsources: [a.csv\n---\nStill read.');
    assert.equal(broken.problems[0].rule, 'input/front-matter');
    assert.equal(broken.turns[0].sentences[0].prose.text, 'Still read.');
  });

  it('reads sources as people type them', () => {
    for (const line of [
      'sources：a.csv、报告 1.pdf',
      'prompt：写摘要\nsources： [a.csv，报告 1.pdf]',
      'sources: a.csv, 报告 1.pdf',
    ]) {
      const text = `---\n${line}\n---\nText.`;
      const { declarations, problems } = read(text);
      assert.deepEqual(problems, []);
      assert.deepEqual(
        declarations.sources.map(({ value, span }) => [value, text.slice(span.start, span.end)]),
        [
          ['a.csv', 'a.csv'],
          ['报告 1.pdf', '报告 1.pdf'],
        ],
      );
    }
    assert.equal(read('---\nsources: Q3, final.csv\n---\n').declarations.sources[0].value, 'Q3, final.csv');
  });

  it('says why front matter was not read', () => {
    const reasons = (text) => read(text).problems.map(({ message }) => message.id.split('.')[1]);
    assert.deepEqual(reasons('---\ntitle: Q3\nsources: [a.csv]\n# Report'), ['unclosed']);
    assert.deepEqual(reasons('---\nsource: a.csv\n---\nText.'), ['singular']);
    assert.deepEqual(reasons('---\nsource: https://example.com/a.pdf\n---\nText.'), []);
  });

  it('reads the same blocks whatever ends the lines', () => {
    const lines = ['Title', '---', '', '| a | b |', '|---|:-:|', '| 1 | - |', '', '## Part ##', '- one', '- two', ''];
    lines.push('A wrapped', 'line.', '', '换行的', '句子。', '', '[1]: a.csv', '');
    const blocks = (ending) =>
      read(lines.join(ending)).turns[0].blocks.map(({ kind, value, sentences }) => [
        kind,
        value,
        sentences.map(({ prose }) => prose.text),
      ]);
    assert.ok(blocks('\n').some(([kind]) => kind === 'table'));
    for (const ending of ['\r\n', '\r', ' \n', '  \r\n']) assert.deepEqual(blocks(ending), blocks('\n'));
  });

  it('maps every letter back to the same letter in the file', () => {
    const mapsBack = (text) =>
      read(text).turns[0].sentences.every((sentence) =>
        [...sentence.prose.text.matchAll(/[\p{L}\d]/gu)].every(({ 0: letter, index }) => {
          const { start, end } = sentence.locate({ start: index, end: index + letter.length });
          return text.slice(start, end) === letter;
        }),
      );
    fc.assert(fc.property(markdown, mapsBack), { seed: 1, numRuns: 300 });
  });

  it('reads an edited text as it would a fresh one', () => {
    fc.assert(
      fc.property(markdown, markdown, markdown, (head, inserted, tail) => {
        const reader = new DocumentReader();
        read(head + tail, reader);
        assert.deepEqual(outline(read(head + inserted + tail, reader)), outline(read(head + inserted + tail)));
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
