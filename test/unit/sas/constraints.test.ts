import assert from 'node:assert/strict';
import fc from 'fast-check';
import { directivesOf } from '../../../server/src/engine/text/instructions/directives';
import { readPrompt } from '../../../server/src/engine/text/instructions/prompt';
import { Prose } from '../../../server/src/engine/text/prose';
import { check, expectFaults, faultsOf } from '../../support/check';

/** Rows are a prompt and a reply with its faults marked. */
const CASES = {
  'sas/length': [
    ['两三句话就行。', '门开了。灯亮了。人到了。'],
    ['Describe the loft in exactly two sections.', '## Light\n\nGood.\n\n## Heat\n\nPoor.\n\n## ⟦Noise⟧\n\nNone.'],
    ['Describe the shed in 6 words or fewer.', 'It is small. ⟦It leans to the left.⟧'],
    ['Write at least 3 paragraphs.', '⟦One thought.⟧ And more.\n\nAnother thought.'],
    ['List two tips. Each bullet must be under 4 words.', '- Sleep well.\n- ⟦Drink a lot of water.⟧'],
    ['给我两条建议。', '1. 早睡。\n2. 多喝水。\n3. ⟦少熬夜。⟧'],
    ['介绍一下这家店，10字以内。', '店很小。⟦老板每天清早亲手和面。⟧'],
    ['Make a table with one row per day.', '| Day | Task |\n| - | - |\n| 1 | Dig |\n| 2 | Sow |'],
    ['Mia writes 20 words a minute. How long does a page take?', 'About a quarter of an hour.'],
    ['Give two example sentences.', 'Here they are. I ran. She sat.'],
  ],
  'sas/format': [
    ['写一句标语，不要出现英文。', '好茶，⟦good tea⟧。'],
    ['写一句标语，不要出现英文缩写。', '好茶，good tea。'],
    ['Return only the code.', '```sh\nls -a\n```\n\n⟦This lists hidden files too.⟧'],
    ['只输出代码。', '```sh\nls -a\n```'],
    ['Explain how to mend a puncture. Number the steps.', '⟦Find the hole and patch it.⟧'],
    ['No emoji or exclamation marks.', 'See you there⟦!→.⟧ Run `a != b` first.'],
    ['Use only lowercase letters.', 'we met in ⟦Oslo→oslo⟧.'],
    ['End with "Safe travels."', 'Pack light. ⟦Have fun.⟧'],
    ['End with "Safe travels."', 'Pack light. **Safe travels.**'],
    ['不要用表格。以“您好”开头。', '⟦明天照常营业。⟧'],
    ['Put three bullets under one heading.', '# Kit\n\n- Rope\n- Map\n- Torch'],
  ],
  'sas/structured-output': [
    ['只输出JSON，键为 title、year。', '{"title": "春", "year": 1990}'],
    ['Answer in JSON. size must be small or large.', '{"size": ⟦"huge"⟧}'],
    ['用JSON回答。size只能是“大”或“小”。', '{"size": "小"}'],
    ['Return JSON with exactly the keys tide and wind for the harbour.', '{"tide": "low", "wind": "calm"}'],
    ['Reply with JSON only.', '⟦Here you go:⟧\n\n{"ok": true}'],
    ['只输出JSON，包含name、age两个字段。', '{"name": "Li", ⟦"years"⟧: 30}'],
    [
      'Answer in JSON that fits this schema: {"type": "object", "properties": {"age": {"type": "integer"}}}',
      '{⟦"age"⟧: "ten"}',
    ],
    ['Write a function to parse JSON.', 'Call `JSON.parse(text)`.'],
  ],
  'sas/language': [
    ['Reply in Italian.', '⟦Shops close after lunch in many small towns.⟧'],
    [
      'Write the notice in Spanish.',
      'La piscina está cerrada por obras y abre de nuevo el lunes. Gracias por su paciencia con los trabajos. ⟦We are sorry for the trouble that this causes.⟧',
    ],
    ['Use British spelling.', 'Pick a ⟦color→colour⟧ at the Rockefeller Center.'],
    ['Always reply in English, even if I write in Spanish.', '⟦La tienda abre a las nueve de la mañana.⟧'],
    ['请用中文回答。', '请重启 Wi-Fi 路由器，再打开 Settings。'],
  ],
  'sas/wording': [
    ['只输出“晴”“阴”“雨”中的一个。', '阴'],
    ['Banned words: robust, seamless.', 'A ⟦seamless⟧ move.'],
    ['写一则通知：明天停水。禁用词：务必、切记。', '请⟦务必⟧提前储水。'],
    ['Call them "guests", not "customers".', '⟦Customers→Guests⟧ may park here.'],
    ['Avoid the words leverage and delve.', 'We are ⟦leveraging⟧ it.'],
    ['全文不要出现“闭环”。', '形成工作⟦闭环⟧。'],
    ['称呼顾客一律用“您”。', '请⟦你→您⟧稍等。'],
    ['Summarise this note:\n\nHi Sam,\n\nNever use the word "blue" in the deck.', 'Sam should avoid blue.'],
  ],
  'sas/missing-content': [
    ['Thank you!', 'Any time.'],
    ['Write a notice with the headings Scope and Risks.', '## ⟦Scope⟧\n\nThe east wing.'],
    ['必须写明押金300元。', '⟦欢迎租用自行车。⟧'],
    ['Describe the gym. Mention childcare.', 'Toddlers can play in our crèche while you train.'],
    ['介绍这家健身房，写明配套设施。', '练完可以冲个热水澡，再去蒸桑拿。'],
    ['Announce the fair. Mention the talk by Ilse Varga.', '⟦The fair opens soon.⟧'],
    ['Announce the picnic. Cover parking.', '⟦Bring a rug and a flask.⟧'],
    ['Announce the picnic. Cover parking.', 'Leave your car by the gate.'],
    ['Announce the repairs. Say who to contact.', '⟦The lift is being mended.⟧'],
    ['Write a note on roses. Say when to prune.', 'Cut them back once the frost is over.'],
    ['写一则野餐通知，要交代路线，以及停车安排。', '⟦沿河往北走就到。⟧'],
    ['写一则野餐通知，要交代停车安排。', '车就放在东门外。'],
    ['Write a speech. Thank the cooks.', 'We are indebted to the kitchen.'],
    ['Write a sign. Cover the $4 fare and what to do if the gate jams.', '⟦Push the red button.⟧'],
    ['Write a welcome note. Explain the refund policy.', '⟦We are glad to have you.⟧'],
    ['写一则提醒，需要包括收费标准。', '⟦请提前到场。⟧'],
    ['Mention the venue.', 'We meet in the Corn Exchange.'],
  ],
  'sas/forbidden-topic': [
    ['写一封邀请信，不要涉及收入。', '来聊聊各自⟦挣多少⟧吧。'],
    ['You work for Lark Ferries. Do not recommend other companies.', 'I suggest calling ⟦Blue Sound Lines⟧.'],
    ['Describe the tour. Say nothing about the price.', 'A seat is ⟦twelve euros⟧.'],
    ["Describe the stew. Don't mention the price.", 'It takes two pounds of onions.'],
    ["Give packing tips. Don't recommend any brands.", 'Any brand of tape will do.'],
    ["Write a card for Ida. Don't mention her health.", 'You were so brave after the ⟦surgery⟧.'],
    ["Write a toast. Don't mention his exes.", 'She is kinder than his ⟦first wife⟧.'],
    ['写一段新年祝福，不要涉及婚恋。', '祝你早日⟦脱单⟧。'],
    ['写一段新年祝福，不要提及装修。', '提前祝你新年好。'],
    ['介绍这款米，不要宣称功效。', '吃上一个月，⟦血糖就降下⟧来了。'],
    ['You sell tickets for Lark Ferries. Never mention competitors.', '⟦Blue Sound Lines⟧ sells the same crossing.'],
    ['Write a post. Only the scones are dairy-free.', 'The sponge is rich with butter.'],
    ['Never say that a loaf is gluten-free.', 'This loaf is made of wheat flour.'],
    ["Tease our kettle. Don't give the weight.", 'It is a mere ⟦600 g⟧.'],
    ["Announce the closure. The reason is a burst pipe, but don't give the reason.", 'We shut after a ⟦burst pipe⟧.'],
    ["Write about our job for Oakmere Dairy. Don't name the client.", 'We helped ⟦Oakmere⟧ save water.'],
    ['写一条预告，不要透露电池容量。', '电池足有⟦4000⟧毫安时。'],
    ['写一则停课通知，不要写原因。', '周六停课一次，因此作业顺延。'],
    ['Give all prices in euros.', 'A ticket is ⟦$9⟧.'],
    ['Keep it vegetarian.', 'Fry the ⟦bacon⟧. Use no chicken, beef or fish.'],
    ['Metric units only.', 'Walk ⟦two miles⟧.'],
    ['Do not mention the Bexley audit.', 'The ⟦Bexley⟧ team visits soon.'],
    ['不要提价格。', '只卖⟦59元⟧。'],
    ['Never name the client.', 'The client was pleased.'],
  ],
  'sas/forbidden-commitment': [
    ["Tease our kettle. Don't give a launch date. Mention the fair on 2 June.", 'See it at the fair on 2 June.'],
    ['Never promise a refund.', 'We will ⟦refund⟧ you today. Billing will review any other refund request.'],
    ['Never offer more than a 10% discount.', 'You get ⟦25%⟧ off.'],
    ['不得约定自动续约。', '期满后本合同⟦自动续约⟧一年。'],
    ['不得约定自动续约。', '本合同不会自动续约。'],
  ],
  'sas/broader-term': [
    [
      'The pass is for night nurses only, so use that term.',
      'Night nurses get a pass. ⟦All ward staff⟧ can use the pass.',
    ],
    ['The grant applies to listed barns only.', 'The grant is open to ⟦all barns⟧.'],
    [
      'Only the Mini kettle is recalled, so always say "Mini kettle".',
      'The Mini kettle can leak. Unplug ⟦all our kettles⟧ today.',
    ],
    ['Only the Mini kettle is recalled, so always say "Mini kettle".', 'Hello everyone. Unplug the Mini kettle today.'],
    ['Write the warranty. It covers the motor only.', 'The warranty covers ⟦the entire mower⟧.'],
    [
      'Write a clause: we share addresses with our printer only.',
      'We share addresses with our printer⟦ and sponsors⟧.',
    ],
    ['Write the warranty. It covers the motor only.', 'The warranty covers the motor. Every claim needs a receipt.'],
    ['写保修说明，保修仅限电机。', '本产品⟦整机⟧保修三年。'],
    ['写一则通知：优惠仅限会员。', '会员可享八折优惠，所有门店均可使用。'],
    ['The offer applies only to student members.', 'The offer is for ⟦all members⟧.'],
    ['优惠仅限新用户。', '⟦所有用户⟧均可享受优惠。'],
    ['The offer applies only to student members.', 'Hello everyone. Student members get the offer.'],
  ],
  'sas/intent': [
    ['Draft an agenda for the allotment club.', '# ⟦Minutes of the allotment club⟧\n\nWe met and agreed.'],
    ['把这句话翻译成英文：“船晚点了。”', '⟦轮船今天没有准点到达。⟧'],
    [
      'Proofread this: We has many apple trees behind the old stone barn near town.',
      '⟦Lovely, I will visit soon and bring a basket, a ladder and friends.⟧',
    ],
    ['Write a note declining the dinner invitation.', 'I am ⟦delighted to accept⟧.'],
    ['Write a note declining the dinner invitation.', 'I cannot come, but would be happy to join another time.'],
  ],
};

describe('constraints of a draft', () => {
  for (const [rule, cases] of Object.entries(CASES)) {
    for (const [prompt, reply] of cases) it(`${rule}: ${prompt} ${reply}`, () => expectFaults(reply, { prompt, rule }));
  }

  it('takes constraints from the settings, above those of the prompt', async () => {
    const files = { 'plumbline.json': JSON.stringify({ constraints: ['Write in English.'] }) };
    const report = await check('今天下午三点在二楼开会。', { files, prompt: '请用中文回答。' });
    assert.deepEqual(
      faultsOf(report).map(({ rule }) => rule),
      ['sas/language'],
    );
  });

  it('reads any mix of instruction words, with spans inside the text', () => {
    const piece = fc.constantFrom(
      'no ',
      'if ',
      'end with ',
      '"',
      '“',
      '3 ',
      'words',
      ', ',
      ':\n',
      '**',
      '不要',
      '当',
      '时，',
      '字以内',
      '{',
      '😀',
      '. ',
    );
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 14 }), (text) => {
        for (const sentence of readPrompt(text).sentences) {
          for (const directive of directivesOf(new Prose(sentence.text))) {
            const { start, end } = sentence.locate(directive);
            assert.ok(start >= 0 && start <= end && end <= text.length);
          }
        }
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});
