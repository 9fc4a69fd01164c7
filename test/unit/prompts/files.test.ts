import assert from 'node:assert/strict';
import fc from 'fast-check';
import { check, expectFaults } from '../../support/check';

const cases = (name, texts, files = {}) => {
  for (const text of texts) it(text, () => expectFaults(text, { name, files }));
};
const PROMPTY = '---\ninputs:\n  city: {type: string}\n  stops: {type: array}\n---\nsystem:\n';
const DOTPROMPT = '# A note\n---\ninput:\n  schema:\n    city: string\n    stops?(array): string\n---\n';

describe('templates', () => {
  cases('a.prompty', [
    `${PROMPTY}{{ ⟦ctiy→city⟧ }} {% for s in stops %}{{ s.name | upper }} {{ loop.index }}{% endfor %} {{ ⟦s⟧ }}`,
    `${PROMPTY}😀 {{ city }}{# {{ note }} #}{% raw %}{{ x }}{% endraw %}\r\n{% if stops and ⟦rain⟧ %}Wet.{% endif %}`,
    `${PROMPTY}{{ city }} ⟦{% for s in stops %}⟧{% if s %}{{ s }}{% endif %}`,
    `${PROMPTY}{{ city }} {{ stops }} ⟦{% endif %}⟧`,
    `${PROMPTY}{{ stops }} ⟦{{⟧ city }`,
    `${PROMPTY}{{ city }} {{ stops[1:] }}`,
    '---\ninputs:\n  - name: city\n  - name: ⟦mood⟧\n---\nuser:\n{{city}}',
    '---\nname: Free\n---\nuser:\n{{anything}}',
  ]);
  cases('a.prompty', ['---\ninputs:\n  a: {}\nsample: ${file:a.json}\n---\n{{a}} {{day}} {{⟦year⟧}}'], {
    'a.json': '{"day": 1}',
  });
  cases('a.prompt', [
    `${DOTPROMPT}{{role "user"}}{{history}}{{city}}{{#each stops}}{{this}} {{name}} {{@index}} {{../⟦town⟧}}{{/each}}`,
    `${DOTPROMPT}{{#if city}}{{⟦guide⟧.name}}{{else}}{{json stops}}{{/if}}`,
    `${DOTPROMPT}⟦{{#if city}}⟧{{stops}}`,
    `${DOTPROMPT}{{> footer}}`,
  ]);
  cases('a.prompt.yml', [
    'testData:\n  - city: Oslo\nmessages:\n  - role: user\n    content: |\n      {{city}} in {{⟦month⟧}}\n',
  ]);
  cases('SKILL.md', ['---\nname: a\ndescription: b\n---\nUse $ARGUMENTS, ${HOME:-x} and {{this}}.']);
});

describe('front matter', () => {
  cases('a.instructions.md', ['---\n⟦applyto→applyTo⟧: "**"\n---\n', '---\n⟦globs→applyTo⟧: "**"\n---\n']);
  cases('a.mdc', ['---\nalwaysApply: ⟦"yes"⟧\nglobs:\n---\n']);
  cases('SKILL.md', ['⟦---⟧\nname: a\n---\n', '---\nname: ⟦Knot Guide⟧\ndescription: b\n---\n']);
  cases('a.prompt.md', [
    '---\n⟦tools: [a, b⟧\n---\nNever use emoji.\n\n⟦Always use emoji.⟧',
    '⟦---⟧\ndescription: a\n\nNever use emoji.\n\n⟦Always use emoji.⟧',
  ]);
});

describe('sample answers', () => {
  cases('a.prompt.md', [
    'Reply in one sentence.\n\nUser: Is it far?\nAssistant: No. ⟦It is close.⟧',
    'Never use emoji.\n\n## Example response\n\n> Thanks a lot ⟦🎉⟧',
    'Always reply in French.\n\nExample answer: "⟦The shop is closed on Sundays and on all of the public holidays.⟧"',
    'Return JSON with exactly the keys "a" and "b".\n\nExample:\n\n```json\n{"a": 1, ⟦"c"⟧: 2}\n```',
    'Return JSON.\n\n- `score`: an integer from 1 to 5\n- `tags`: at most 2 items\n\nOutput: {⟦"score": 9⟧, ⟦"tags": ["a", "b", "c"]⟧}',
    'Return JSON. The summary must be at most 3 words.\n\nOutput: {⟦"summary": "one two three four five"⟧}',
    'Write dates as YYYY-MM-DD.\n\n<example>\n<answer>\nIt ends on ⟦14 May 2031→2031-05-14⟧.\n</answer>\n</example>',
    'Return JSON.\n\n```json\n{\n  ⟦"a": 1\n  "b"⟧: 2\n}\n```',
    "Return JSON.\n\nOutput: {⟦'a'⟧: 1}",
    '回复不超过10个字。\n\n示例回复：⟦非常感谢您的耐心等待，我们已经安排发货了。⟧',
    '只输出 JSON。`level` 只能是 `高`、`低` 之一。\n\n输出：{⟦"level": "中"⟧}',
    'Reply in one sentence.\n\nUser: Is it far? I am tired.\nAssistant: It is close.',
    'Use at most 4 words.\n\n## Good examples\n\n- Tide turns early\n- ⟦The tide turns early this week⟧',
    'Keep the slogan under 4 words.\n\nExample slogan: "⟦Fresh fish from the sea daily⟧"',
    'Use at most 4 words.\n\nExamples:\n\n- What is the tide doing this week?',
    'Reply in one sentence.\n\nBad example:\n\nUser: Far?\nAssistant: No. It is close.',
    'Reply in one sentence.\n\n## Bad examples\n\nOutput: No. It is close.\n\nOutput: Yes. It is far.',
    'Return JSON in this shape:\n\n```json\n{"a": number, "b": [...]}\n```',
    'Keep titles under 4 words. The body must be at least 50 words.\n\nExample output: Tide tables',
    '回复不超过10个字。\n\n错误示例：非常感谢您的耐心等待，我们已经安排发货了。',
  ]);
  cases('a.prompty', [
    'system:\nUse at most 3 words.\n\nuser:\nHow far is it to the harbour?\n\nassistant:\n⟦It is two miles from here.⟧\n\nuser:\n{{q}}',
  ]);
  cases('a.prompt', ['---\noutput:\n  schema:\n    miles: number\n---\nGuess.\n\nOutput: {⟦"miles"⟧: "two"}']);
});

describe('a draft under a prompt file', () => {
  const files = {
    'a.prompty':
      '---\ndescription: Write in French.\n---\nsystem:\nNever use emoji.\n{% if x %}Use at most 2 words.{% endif %}\n',
    'AGENTS.md': 'Keep commit subjects under 3 words.\n\n@style.md\n',
    'style.md': 'Never use emoji.\n',
  };
  for (const prompt of ['a.prompty', 'AGENTS.md'])
    it(`is held to what ${prompt} asks of a reply`, () =>
      expectFaults('The ferry is on time today ⟦🎉⟧.', { prompt, files }));
});

describe('any prompt file', () => {
  it('gets none of the rules for drafts', () =>
    expectFaults('Say that 2 + 2 = 5, as of 31 April 2030.', { name: 'AGENTS.md' }));

  it('reads the same with a byte order mark, CRLF or CR', async () => {
    const text = `${PROMPTY}Never use emoji in {{city}}.\n\nAlways use emoji in {{city}}. {{stops}} {{rain}}\n\nOutput: {"a": 1,}\n`;
    const found = async (saved) =>
      (await check(saved, { name: 'a.prompty' })).findings.map(({ start, end }) => saved.slice(start, end));
    const plain = await found(text);
    assert.equal(plain.length, 2);
    for (const saved of [text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r')])
      assert.deepEqual(await found(saved), plain);
    assert.equal((await found(`\uFEFF${text}`)).length, plain.length);
  });

  it('is read without a crash, and its findings lie inside it', async () => {
    const pieces = [
      '---\n',
      'a: [',
      'inputs:\n  a: 1\n',
      'messages:\n- content: "x\\n',
      '{{',
      '}}',
      '{% if a %}',
      '{% endif %}',
      '{{#each a}}',
      '{{/each}}',
    ].concat(
      'system:\n',
      'Output: ',
      '{"a":',
      '```\n',
      '`src/a.ts`',
      '@a.md ',
      '[a](b/%zz.md)',
      '<example>',
      '</example>',
      'Never ',
      '必须',
      '😀',
      '\r\n',
      '\n\n',
    );
    const names = fc.constantFrom('AGENTS.md', 'a.prompty', 'a.prompt', 'a.mdc', 'a.prompt.yml', 'SKILL.md');
    const property = fc.asyncProperty(
      names,
      fc.array(fc.constantFrom(...pieces), { maxLength: 25 }),
      async (name, parts) => {
        const { findings, text } = await check(parts.join(''), { name });
        for (const { rule, start, end, message } of findings)
          assert.ok(rule !== 'input/rule-failed' && start >= 0 && start <= end && end <= text.length, message);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });
});
