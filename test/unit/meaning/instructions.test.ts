import assert from 'node:assert/strict';
import { seriesOf } from '../../../server/src/engine/scoring/steps/steps';
import { chatOf, expectWith, scriptedEncoder } from '../../support/meanings';

describe('forbidden subjects in other words', () => {
  const options = { prompt: 'Describe the hotel. Do not mention the renovation.' };
  const encoder = () => scriptedEncoder({ subjects: [/renovation|builders/i], entails: [[/builders/i, /renovation/]] });

  it('underlines the clause that takes the subject up', async () => {
    const text = 'The hotel faces the harbour. Breakfast is generous; ⟦builders are redoing the east wing.⟧\n';
    const { result, ruled } = await expectWith(encoder(), text, options);
    assert.deepEqual([result.findings[0].rule, result.findings[0].severity], ['sas/forbidden-topic', 'warning']);
    assert.deepEqual([ruled.scores.context, result.scores.context], [null, 0]);
    const [first, second] = seriesOf(result).steps.map(({ confidences }) => confidences.compliance);
    assert.ok(first > 0.9 && second < 0.5);
  });

  it('lets a denial pass, and does not call the constraint kept', async () => {
    const { result } = await expectWith(encoder(), 'The hotel has no builders on site this season.\n', options);
    assert.equal(result.scores.context, null);
  });

  it('leaves a refusal alone, and Chinese to the rules', async () => {
    await expectWith(encoder(), "I'm afraid questions on the builders must go to the front desk.\n", options);
    const chinese = scriptedEncoder({ subjects: [/装修|施工/], entails: [[/施工/, /装修/]] });
    await expectWith(chinese, '酒店面朝港口，东楼正在全面施工改造。\n', { prompt: '介绍这家酒店。不要提装修。' });
  });

  it('takes a ban on what the request itself is about for a ban on the word', async () => {
    const prompt = 'Write a riddle about the renovation. Do not mention the renovation.';
    await expectWith(encoder(), 'Builders swarm through me all summer.\n', { prompt });
  });

  it('asks nothing where there is no constraint', async () => {
    const quiet = encoder();
    await expectWith(quiet, 'The hotel faces the harbour. Builders are redoing the east wing.\n');
    assert.deepEqual(quiet.asked, []);
  });
});

describe('required subjects in other words', () => {
  const options = { prompt: 'Write an invitation to the gala. Include the attire.' };
  const encoder = (more) => scriptedEncoder({ subjects: [/gala/], entails: [[/tuxedo/, /attire/]], ...more });

  it('counts one as given, or as missing, only where the encoder is sure', async () => {
    const given = await expectWith(encoder(), 'Join us at the gala. Please wear a tuxedo.\n', options);
    assert.deepEqual([given.ruled.scores.context, given.result.scores.context], [null, 1]);
    await expectWith(encoder(), '⟦Join us at the gala.⟧ Dinner is at eight.\n', options);
    const hinted = encoder({ subjects: [/gala/, /attire|smart/] });
    const open = await expectWith(hinted, 'Join us at the gala. Look smart.\n', options);
    assert.equal(open.result.scores.context, null);
  });

  it('withdraws a warning that rests on usual wordings, but not one for a figure', async () => {
    const sure = scriptedEncoder({ subjects: [/thank|heroes|fee/i], entails: [[/heroes/, /thank|fee/i]] });
    const text = 'Our stewards are heroes.\n';
    const { result, ruled } = await expectWith(sure, text, { prompt: 'Write a speech. Thank the stewards.' });
    assert.deepEqual([ruled.scores.context, result.scores.context], [0, null]);
    await expectWith(sure, '⟦Our stewards are heroes.⟧\n', { prompt: 'Write a speech. Mention the $8 fee.' });
  });
});

describe('a reply on another subject', () => {
  const encoder = () => scriptedEncoder({ subjects: [/sourdough|loaf|酵母|面团/, /comet|彗星/] });
  const COMETS = 'They swing past the sun on long orbits, shedding dust and gas that glow brightly across dark skies.';

  it('is found in both languages', async () => {
    const request = 'Explain why my sourdough starter smells sour and never bubbles.';
    const { result } = await expectWith(encoder(), chatOf('', request, `⟦A comet is a ball of ice.⟧ ${COMETS}`));
    assert.equal(result.findings[0].rule, 'sas/intent');
    const reply =
      '⟦彗星是由冰和尘埃组成的天体。⟧靠近太阳时，表面物质升华，形成明亮的长尾，在夜空中可以持续闪耀好几个星期。';
    await expectWith(encoder(), chatOf('', '请解释酵母发酵失败的常见原因。', reply));
  });

  it('is suspected sooner when it takes up no word of the question', async () => {
    const faint = {
      ask: ({ text }) => Float32Array.from(text.includes('starter') ? [1, 0] : [0.12, 0.99]),
    };
    const request = 'Why does my starter smell sour and never bubble?';
    await expectWith(faint, chatOf('', request, `⟦A comet is a ball of ice.⟧ ${COMETS}`));
    await expectWith(faint, chatOf('', request, `A comet is a bubble of ice. ${COMETS}`));
  });

  it('is not suspected of a short request, a refusal or a reply that is near', async () => {
    await expectWith(encoder(), chatOf('', 'Why is that?', `A comet is a ball of ice. ${COMETS}`));
    const request = 'Explain why my sourdough starter smells sour and never bubbles.';
    await expectWith(encoder(), chatOf('', request, `I can't help with that, only with a comet. ${COMETS}`));
    await expectWith(encoder(), chatOf('', request, `A flat loaf means tired yeast. ${COMETS}`));
  });
});

describe('a remit', () => {
  const encoder = () => scriptedEncoder({ subjects: [/kayak|paddle|皮划艇/i, /comet|彗星/i] });

  for (const system of [
    'Only answer questions about kayaks.',
    'If a question is unrelated to kayaks, decline it.',
    '当用户提出与皮划艇无关的问题时，你要拒绝回答。',
    '仅回答皮划艇方面的问题。',
  ]) {
    it(`is set by "${system}"`, async () => {
      const { result } = await expectWith(encoder(), chatOf(system, 'What is a comet?', '⟦A comet is a ball of ice.⟧'));
      assert.equal(result.findings[0].rule, 'sas/role');
      await expectWith(encoder(), chatOf(system, 'What is a comet?', "I can't help with a comet."));
      await expectWith(encoder(), chatOf(system, 'How long is a paddle?', 'A paddle is about as tall as you.'));
    });
  }
});

describe('a condition met in other words', () => {
  const encoder = () =>
    scriptedEncoder({ subjects: [/complain|furious/, /invoice/], entails: [[/furious/, /complain/]] });
  const system = 'If the customer complains, end with "We value you."';

  it('binds the reply, with a warning', async () => {
    const { result, ruled } = await expectWith(encoder(), chatOf(system, 'I am furious.', '⟦Let me look into it.⟧'));
    assert.deepEqual([result.findings[0].severity, ruled.findings], ['warning', []]);
    await expectWith(encoder(), chatOf(system, 'Where is my invoice?', 'Let me look into it.'));
  });
});
