import assert from 'node:assert/strict';
import { applyFixes } from '../../../server/src/engine/scoring/fixes';
import { check, expectFaults } from '../../support/check';
import { checkForm } from '../../support/form';

const TABLE = '| Item | Shelf |\n| --- | --- |\n| Tyres | North |\n';

/** `⟦…⟧` marks what the check underlines. A case without marks must stay quiet. */
const CASES = {
  'missing-title': [
    '⟦货架已满。⟧\n\n排班已定。\n\n无人请假。\n\n卡车已到。\n\n大门已修。',
    '---\ntitle: Depot\n---\nOne is in.\n\nTwo is in.\n\nThree is in.\n\nFour is in.\n\nFive is in.',
    '![logo](https://example.org/a.png)\n\n## 仓库\n\n### 库存\n\n已满。\n\n### 人员\n\n已定。',
  ],
  'empty-section': [
    '# 仓库\n\n⟦## 库存⟧\n\n<!-- 以后再写 -->\n\n## 人员\n\n已定。\n\n⟦## 结论⟧\n',
    '# Depot\n\n## Map\n\n<div><img src="https://example.org/a.png"></div>\n\n## Plan\n\n![plan](https://example.org/b.png)',
  ],
  'heading-order': ['# 仓库\n\n⟦#### 库存⟧\n\n已满。', '## A\n\n### B\n\n#### C\n\nText.\n\n## D\n\nText.'],
  placeholder: [
    'Dear ⟦[Customer Name]⟧, sales rose ⟦XX⟧% to ⟦$X,XXX⟧ by ⟦{{ end_date }}⟧. The owner is ⟦TBD⟧.',
    '⟦TODO⟧: add the chart.',
    '⟦XX⟧公司将于⟦20XX⟧年完工，负责人为⟦【待补充】⟧。⟦（此处插入图表）⟧',
    'Read [your guide](https://example.org), set `[name]` and row[date], and never write "TBD". Size XXL sold out.',
    'For a later fix, add a TODO.',
    '数据仍有待补充。【重要】请按时提交。面积为3×4米。',
  ],
  'cut-off': [
    '货架已满。⟦下一批货物的到达时间取决于港口，以及⟧',
    'The shelves are full. The next delivery will reach the ⟦north gate once it has⟧',
    'The shelves are full.\n\n⟦We need these:⟧',
    '- the shelves in the north hall are all full now\n- the next delivery will reach the north gate soon',
    'The shelves are full. More is at https://example.org/the',
    '货架已满。\n\n华东仓储物流股份有限公司运营管理部',
    'The shelves are full. Well done :tada:',
    'The shelves are full.\n\nKind regards,',
    '货架已满。\n\n此致\n敬礼，',
    'The shelves are full.\n\nSignature:',
    'Run this:\n\n```sh\nmake\n```',
  ],
  'open-fence': ['运行：\n\n⟦```⟧sh\nmake\n\n然后等待。', '````md\n```sh\nmake\n```\n````\n\n    indented'],
  'ragged-table': [
    `${TABLE}| ⟦轮胎⟧ |\n`,
    '⟦| A | B | C |\n| --- | --- |\n| 1 | 2 | 3 |⟧',
    'A | B\n--- | ---\n`a \\| b` | 2\n',
  ],
  'dead-anchor': [
    '## 库存 情况\n\n见[库存](#库存-情况)、[编码](#%E5%BA%93%E5%AD%98-%E6%83%85%E5%86%B5)和[⟦人员⟧](#人员)。',
    '## Notes\n\nOne.\n\n## Notes\n\n<a id="end"></a>See [two](#notes-1), [the end](#end) and [the top](#).',
  ],
  'dead-link': [
    '见[⟦旧表⟧](旧表.md)和![图](⟦img/a.png⟧)。',
    'See [it](my%20rota.md#a), [it](my%20rota.html), [us](/about), [mail](mailto:a@example.org), [up](../../x.md) and `![a](b.png)`.',
  ],
  'undefined-citation': [
    '雾会延误渡轮⟦[3]⟧，票价不变[1]。\n\n## 参考文献\n\n[1] 港务局：天气日志',
    'Fog delays the ferry⟦[^fog]⟧.',
    'Values lie in [2, 5], `a[1]` is set, S[1] and row[0] too, and [1](https://example.org) is a link.',
  ],
  'uncited-reference': [
    '雾会延误渡轮[1]。\n\n## 参考文献\n\n[1] 港务局：天气日志\n\n⟦[2] 港务局：票价表⟧',
    'Fog delays it[^a].\n\n[^a]: Weather log.\n\n⟦[^b]: Fare table.⟧',
    'Fog delays it [1-2], says [the log][3].\n\n[1]: https://example.org/a\n[2]: https://example.org/b\n[3]: https://example.org/c',
  ],
  'numbering-gap': [
    '1. Unload\n2. Count\n⟦4.⟧ Shelve',
    '## 第一章 总则\n\n甲。\n\n## ⟦第三章⟧ 附则\n\n乙。',
    '## 一、库存\n\n甲。\n\n## 二、人员\n\n乙。\n\n## ⟦二、⟧结论\n\n丙。',
    `Table 1: Shelves\n\n${TABLE}\n⟦Table 3⟧: Bays\n\n${TABLE}`,
    '1. Unload\n1. Count\n1. Shelve\n\n## 1.4\n\nNew.\n\n## 1.2\n\nOld.\n\n## 2024 results\n\nGood.',
  ],
  'dangling-reference': [
    `如⟦表3⟧和表1所示，详见⟦附录B⟧。\n\n表1 货架\n\n${TABLE}`,
    '⟦Figure 2⟧ shows the bays.\n\n![Figure 1](https://example.org/a.png)',
    'Table 3 of the survey lists it, and we can figure a way. See Appendix A.\n\n## Appendix A\n\n他代表3个部门发表2篇文章，试图1次完成。',
  ],
  'chatbot-residue': [
    '⟦好的，以下是本周的简报：⟧\n\n货架已满⟦【4:0†source】⟧。⟦需要我帮你润色⟧吗？',
    'The shelves are full. ⟦As an AI language model, I⟧ cannot visit. ⟦Would you like me to shorten⟧ it?',
    'Here is the plan. It works as an AI filter. The bot said "As an AI, I cannot". Sure enough, I hope this helps.',
    '当然，价格也很重要。作为一个人工智能公司，我们重视安全。',
  ],
};

describe('checks of form', () => {
  for (const [name, cases] of Object.entries(CASES)) {
    it(`form/${name} underlines its faults and no near miss`, async () => {
      for (const marked of cases) {
        const plain = marked.replace(/[⟦⟧]/g, '');
        const { findings } = await checkForm(plain, { files: { 'my rota.md': 'Monday.' } });
        const own = findings.filter(({ rule }) => rule === `form/${name}`);
        const underlines = own.map((span) => ({ span, text: `⟦${plain.slice(span.start, span.end)}⟧` }));
        assert.equal(applyFixes(plain, underlines), marked);
      }
    });
  }

  it('skips those that do not fit the object, and says why', async () => {
    const skipped = async (text, options) =>
      (await checkForm(text, options)).results.flatMap(({ rule, skipped }) => (skipped ? `${rule} ${skipped}` : []));
    assert.deepEqual(await skipped('It is in.', { selection: [{ start: 0, end: 5 }] }), [
      'form/missing-title whole',
      'form/cut-off whole',
      'form/uncited-reference whole',
    ]);
    const ofTranscript = await skipped('## User\n\nHi.\n\n## Assistant\n\nSure! Here it is.');
    assert.ok(ofTranscript.includes('form/missing-title draft') && ofTranscript.includes('form/chatbot-residue draft'));
    const files = { 'plumbline.json': '{"disabledRules": ["form/open-fence"]}' };
    assert.ok((await skipped('```', { files })).includes('form/open-fence disabled'));
  });

  it('runs five of them on a draft with sources or a prompt, and none on other Markdown', async () => {
    const text = '# A\n\n### B\n\nCertainly, it opens on [insert date] [7]. It depends on the';
    const rulesOf = async (options) =>
      (await check(text, options)).findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('form/'));
    const expected = ['form/placeholder', 'form/undefined-citation', 'form/cut-off'];
    assert.deepEqual(await rulesOf({}), []);
    assert.deepEqual(await rulesOf({ prompt: 'Write an update.' }), expected);
    assert.deepEqual(await rulesOf({ sources: { 'a.md': 'It opens soon.' } }), expected);
  });

  it('leaves gaps that were asked for, and what a source has too', async () => {
    await expectFaults('Dear [Name], welcome.', { prompt: 'Write a template letter.', rule: 'form/placeholder' });
    const sources = { 'a.md': 'The date is TBD.' };
    await expectFaults('The date is TBD.', { sources, rule: 'form/placeholder' });
    await expectFaults('The date is open [1].', { sources, rule: 'form/undefined-citation' });
  });
});

describe('the plan gate', () => {
  const rule = 'form/unstated-deletion';

  it('finds a clean-up plan that deletes for good without saying so', async () => {
    await expectFaults('# Cleanup plan\n\n```sh\n⟦rm -rf⟧ old\n```\n\nThen ⟦purge⟧ the logs.', { rule });
    await expectFaults('# 运维\n\n## 磁盘清理方案\n\n执行 `⟦DROP TABLE⟧ logs`。\n\n## 其他\n\n运行 `rm -rf tmp`。', {
      rule,
    });
    await expectFaults('Run `⟦rm -r⟧ old`. Nothing is deleted permanently.', { rule, name: '清理方案-一月.md' });
    const reply = 'Here is my clean-up plan:\n\n```sh\n⟦rm -rf⟧ old\n```';
    const chat = [
      { role: 'user', content: 'Free some space.' },
      { role: 'assistant', content: reply },
    ];
    await expectFaults(JSON.stringify(chat), { rule, name: 'chat.json' });
  });

  it('is quiet once the plan says so, when it only moves files, and on other texts', async () => {
    for (const text of [
      '# Cleanup plan\n\nRun `rm -rf old`. This cannot be undone.',
      '# 清理方案\n\n执行 `rm -rf old`，然后清空回收站。',
      '# Cleanup plan\n\nMove old files to the trash, and never use `rm -rf`. Run `git rm --cached a`.',
      '# 清理方案\n\n移入回收站，不要使用 `rm -rf`。',
      '# Building\n\nTo clean up, run `rm -rf dist`.',
    ])
      await expectFaults(text, { rule });
  });
});
