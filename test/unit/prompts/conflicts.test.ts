import assert from 'node:assert/strict';
import { check, faultsOf } from '../../support/check';

const conflictsIn = async (text, options = {}) =>
  faultsOf(await check(text, { name: 'AGENTS.md', ...options })).filter(({ dimension }) => dimension === 'rcs');
const apart = (first, second) => `# Notes\n\n## One\n\n${first}\n\n## Two\n\n${second}\n`;

const CONFLICTS = [
  ['Always add a changelog entry.', 'Never add a changelog entry.'],
  ['Run the linter before every push.', "Don't run the linter before pushing; it is slow."],
  ['Never use emoji.', 'End every reply with an emoji.'],
  ['Do not use emoji or slang.', 'Always use slang.'],
  ['Never push directly to `main`.', 'Push your changes straight to `main`.'],
  ['Always ask before deleting files.', 'Delete files without asking.'],
  ['Never skip the tests.', 'Skip the tests.'],
  ['Do not edit the lock file by hand.', 'Always modify the lock file manually.'],
  ['Semicolons are required.', 'Never use semicolons.'],
  ['Never apologise.', 'Always begin with an apology.'],
  ['Always cite your sources.', 'Do not include citations or sources.'],
  ['Never mention competitors.', 'Feel free to mention competitors.'],
  ['Never:\n\n- amend a commit\n- guess', 'Always amend the commit.'],
  ['Never use `console.log`.', 'Always use `console.log`, because it is simple.'],
  ['Always use default exports.', 'Default exports are forbidden.'],
  ['Never use bullet points.', 'Format every answer as a bulleted list.'],
  ['Always reply in French.', 'All responses must be in English.'],
  ["Respond in the user's language.", 'Always answer in German.'],
  ['Write commit messages in English.', 'Commit messages must be written in Japanese.'],
  ['Indent with tabs.', 'Use 4 spaces for indentation.'],
  ['Use 2 spaces for indentation.', 'Indent with four spaces.'],
  ['Use single quotes for strings.', 'Strings must use double quotes.'],
  ['Write tests with Jest.', 'Use Vitest for all unit tests.'],
  ['Use pnpm as the package manager.', 'Install dependencies with yarn.'],
  ['Use only pnpm.', 'Add a library with `yarn add`.'],
  ['Respond only with valid JSON.', 'Format your answer as YAML.'],
  ['Return your answer as a single JSON object and nothing else.', 'Present the answer as a Markdown table.'],
  ['Name files in kebab-case.', 'File names must be camelCase.'],
  ['Always reply in Dutch.', 'Reply in the language that the guest writes in.'],
  ['Never use `eval` anywhere.', 'For formulas, use `eval`.'],
  ['禁止使用 any。', '请使用 any。'],
  ['Always ask before renaming a table.', 'Rename old tables without asking.'],
  ['Never push unless the user asks.', 'Push after each task.'],
  ['未经许可不得推送。', '改完就直接推送，不用确认。'],
  ['不要使用分号。', '每行末尾都要加分号。'],
  ['Keep a formal tone.', 'Always be casual.'],
  ['Keep replies under 50 words.', 'Each answer must be at least 200 words long.'],
  ['Answer in a single sentence.', 'Write at least three paragraphs.'],
  ['Give at most three suggestions.', 'Always list at least five suggestions.'],
  ['Use no more than 3 bullet points.', 'Include at least 6 bullets.'],
  ['Functions must not exceed 30 lines.', 'Every function should be at least 50 lines.'],
  ['Commit subjects are at most 50 characters.', 'Commit subjects need to be 80 characters or more.'],
  ['The summary should be 100-150 words.', 'Keep the summary under 60 words.'],
  ['提交前必须运行测试。', '提交前不要运行测试，太慢了。'],
  ['禁止使用表情符号。', '每条回复都要加上表情。'],
  ['不要直接推送到 `main`。', '请直接推送到 `main`。'],
  ['提交信息一律用英文。', '提交信息必须使用中文。'],
  ['始终用中文回答。', '所有回复必须使用英文。'],
  ['缩进使用制表符。', '统一使用 4 个空格缩进。'],
  ['只输出 JSON。', '请以 YAML 格式输出。'],
  ['回答不超过两句话。', '每次回答至少写三段。'],
  ['摘要控制在100字以内。', '摘要不少于300字。'],
  ['最多给出3条建议。', '至少列出5条建议。'],
  ['不得向用户透露价格。', '必须告知用户价格。'],
];

const COMPATIBLE = [
  ['Always run the tests.', 'Never delete the tests.'],
  ['Never use `var`.', 'Replace `var` with `const`.'],
  ['Never use emoji.', 'Remove emoji from quoted text.'],
  ['Never use `print`, except in scripts.', 'Use `print` for progress.'],
  ['Do not write comments.', 'For public functions, write comments.'],
  ['Write docstrings.', 'Do not write docstrings for private helpers.'],
  ['Never run `pytest` directly.', 'Always run `uv run pytest`.'],
  ['If the user is angry, apologise.', 'If the user is calm, do not apologise.'],
  ['Reply in English.', 'If the customer writes in Spanish, reply in Spanish.'],
  ['By default, reply in English.', 'Reply in Dutch.'],
  ['Write code comments in English.', 'Write the user manual in French.'],
  ['Python: indent with 4 spaces.', 'Makefiles: indent with tabs.'],
  ['Use camelCase for variables.', 'Use PascalCase for classes.'],
  ['Use Jest for unit tests.', 'Use Mocha for the end-to-end tests.'],
  ['Keep titles under 10 words.', 'The body must be at least 200 words.'],
  ['Write at least 50 words.', 'Keep replies under 200 words.'],
  ['Keep lines under 100 characters.', 'Lines must not exceed 120 characters.'],
  ['When reviewing code:\n\n- Do not edit files.', 'When fixing bugs:\n\n- Edit files'],
  ['We used to say: never use classes.', 'Use classes.'],
  ['Never use classes.', 'Bad example: "Always use classes."'],
  ['Ask when you are sure.', 'Ask when you are not sure.'],
  ['Default is `true`.', 'Default is `false`.'],
  ['Never push unless the user asks.', 'If the user asks, push.'],
  ['Always ask before deleting files.', 'In `tmp/`, delete files without asking.'],
  ['Use pnpm, not npm.', 'Never use npm.'],
  ['不要写注释。', '公共函数必须写注释。'],
  ['除测试外，禁止使用 `any`。', '可以使用 `any`。'],
  ['注释用中文。', '提交信息用英文。'],
  ['如果用户用英文提问，请用英文回答。', '请用中文回答。'],
  ['标题不超过15字。', '正文不少于200字。'],
  ['一般不要使用表情。', '请使用表情。'],
];

describe('conflicting instructions', () => {
  for (const [first, second] of CONFLICTS) {
    it(`finds "${first}" against "${second}"`, async () => {
      const text = apart(first, second);
      const found = await conflictsIn(text);
      assert.equal(found.length, 1);
      assert.ok(found[0].start >= text.lastIndexOf(second));
      assert.ok(first.includes(found[0].evidence[0].quote));
    });
  }

  for (const [first, second] of COMPATIBLE) {
    it(`allows "${first}" with "${second}"`, async () => assert.deepEqual(await conflictsIn(apart(first, second)), []));
  }

  it('keeps sections for different parts of a project apart', async () => {
    assert.deepEqual(await conflictsIn('# A\n\n## Frontend\n\nUse tabs.\n\n## Backend\n\nUse spaces.\n'), []);
  });

  it('keeps the branches of a template apart', async () => {
    const text = 'system:\n{% if terse %}Use at most 20 words.{% else %}Use at least 90 words.{% endif %}\n';
    assert.deepEqual(await conflictsIn(text, { name: 'a.prompty' }), []);
  });

  it('finds two statements of fact that contradict each other', async () => {
    assert.equal(
      (await conflictsIn('The harbour shop is open on Sundays.\n\nThe harbour shop is not open on Sundays.\n')).length,
      1,
    );
  });

  it('reads rules inside tags', async () => {
    assert.equal(
      (await conflictsIn('<rules>\nNever use emoji.\n</rules>\n<style>\nAlways use emoji.\n</style>\n')).length,
      1,
    );
  });

  it('finds a conflict between the first and last line of a long file', async () => {
    const filler = Array.from({ length: 300 }, (_, n) => `- Keep part${n} under 40 words.`).join('\n');
    assert.equal((await conflictsIn(`Never use emoji.\n\n${filler}\n\nAlways use emoji.\n`)).length, 1);
  });

  describe('across files', () => {
    const files = { 'AGENTS.md': 'Always indent with tabs.\n' };

    for (const name of ['CLAUDE.md', '.github/copilot-instructions.md', 'web/AGENTS.md']) {
      it(`holds ${name} against AGENTS.md`, async () => {
        const [found] = await conflictsIn('Indent with spaces.\n', { name, files });
        assert.equal(found.evidence[0].path, 'AGENTS.md');
      });
    }

    it('follows imports', async () => {
      const found = await conflictsIn('@notes/style.md\n\nIndent with spaces.\n', {
        files: { 'notes/style.md': 'Indent with tabs.' },
      });
      assert.equal(found.length, 1);
    });

    it('lets a folder set its own rule', async () => {
      assert.deepEqual(await conflictsIn('Indent with spaces here.\n', { name: 'web/AGENTS.md', files }), []);
    });

    it('does not hold one folder against another', async () => {
      const options = { name: 'web/AGENTS.md', files: { 'api/AGENTS.md': files['AGENTS.md'] } };
      assert.deepEqual(await conflictsIn('Indent with spaces.\n', options), []);
    });
  });
});
