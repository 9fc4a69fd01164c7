import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seriesOf } from '../../server/src/engine/scoring/steps/steps';
import { StepSplitter } from '../../server/src/workflows/monitor/splitter';
import { check, expectFaults } from '../support/check';
import { FERRY } from '../support/models';

async function stepsOf(text, options) {
  const report = await check(text, options);
  const { steps, ...rest } = seriesOf(report.result);
  return { ...rest, steps, words: steps.map(({ span }) => report.text.slice(span.start, span.end)) };
}

const SOUND = 'The crew numbered 64 in 2024.';
const WRONG = 'The crew numbered 58 in 2024.';

describe('the steps of a document', () => {
  const cases = {
    sentences: ['One fish. Two fish.\n\n- Red fish. Blue fish.', ['One fish.', 'Two fish.', 'Red fish.', 'Blue fish.']],
    'numbered items, with what they hold': [
      '1. Mix. Stir.\n   - Slowly.\n2. Bake.\n\nEat.',
      ['Mix. Stir.\n   - Slowly.', 'Bake.', 'Eat.'],
    ],
    'marked blocks': [
      'Plan.\n[Step 1] Mix. Stir.\n\n1. Rest. [End Step 1]\n**[step 2]** Bake\n[Step 3]: Cool. [End Step 3] Eat.',
      ['Plan.', 'Mix. Stir.\n\n1. Rest.', 'Bake', 'Cool.', 'Eat.'],
    ],
    'Chinese blocks': ['【步骤1】先和面。再醒面。\n[第二步] 烘烤。', ['先和面。再醒面。', '烘烤。']],
    'no mention of a step, and no mark in code': [
      'See [Step 2] below. Then rest.\n\n```\n[Step 1]\n```\n\nMix. Stir.',
      ['See [Step 2] below.', 'Then rest.', '```\n[Step 1]\n```', 'Mix.', 'Stir.'],
    ],
    'table rows': ['| a | b |\n| - | - |\n| 1 | 2 |', ['a | b', '1 | 2']],
  };
  for (const [name, [text, words]] of Object.entries(cases))
    it(`are ${name}`, async () => assert.deepEqual((await stepsOf(text)).words, words));

  it('are the replies of a conversation', async () => {
    const turns = [
      'User\n\nHello.',
      'Assistant\n\nHello. Welcome.',
      'User\n\nAnd 6 × 7?',
      'Assistant\n\nEasy. 6 × 7 = 48.',
    ];
    const { steps } = await stepsOf(turns.map((turn) => `## ${turn}\n`).join('\n'));
    assert.deepEqual(
      steps.map(({ confidences }) => confidences.coherence),
      [null, 0],
    );
  });

  it('include a faulty tool call', async () => {
    const call = { id: 'a', type: 'function', function: { name: 'refund', arguments: '{"order_id": "ZX48213977"}' } };
    const messages = [
      { role: 'user', content: 'Please refund my last order.' },
      { role: 'assistant', content: null, tool_calls: [call] },
    ];
    const { steps, words } = await stepsOf(JSON.stringify({ messages }), { name: 'chat.json' });
    assert.match(words[steps.findIndex(({ atRisk }) => atRisk)], /ZX48213977/);
  });

  it('are checked whatever follows their mark', () => expectFaults('[Step 1]: 6 × 7 = ⟦48→42⟧'));
});

describe("a step's confidences", () => {
  it('are null where nothing was measured', async () => {
    const [{ confidences, atRisk }] = (await stepsOf('The tide turns at noon.')).steps;
    assert.deepEqual([Object.values(confidences), atRisk], [[null, null, null, null], false]);
  });

  it('are 0 with an error, which smoothing does not hide', async () => {
    const { steps } = await stepsOf(`${SOUND} ${WRONG} Nice, no? Passengers rose to 45,900 in 2024.`, {
      sources: FERRY,
    });
    const rounded = (series) => steps.map((step) => step[series].factuality?.toFixed(2));
    assert.deepEqual(rounded('confidences'), ['1.00', '0.00', undefined, '1.00']);
    assert.deepEqual(rounded('smoothed'), ['1.00', '0.70', '0.70', '0.79']);
    assert.deepEqual(
      steps.map(({ level }) => level),
      [0, 2, 0, 0],
    );
  });

  it('fall only in the dimension of the fault', async () => {
    const { steps } = await stepsOf('The inn is cheap. It is clean.', {
      prompt: 'Do not use the word "cheap". Answer in under 50 words.',
    });
    assert.deepEqual(
      steps.map(({ confidences }) => [confidences.compliance, confidences.coherence]),
      [
        [0, null],
        [1, null],
      ],
    );
    const clash = await stepsOf('The bridge is open to traffic. The bridge is not open to traffic.');
    assert.ok(clash.steps[1].confidences.consistency <= 0.5);
  });

  it('leave out a suppressed fault', async () => {
    const { steps } = await stepsOf(`<!-- plumbline-disable -->\n\n${WRONG}`, { sources: FERRY });
    assert.ok(!steps[0].atRisk);
  });

  it('call for a pause only where both heads object', async () => {
    const { result } = await check('Angry islanders later sued the harbour board over leaking fuel tanks.', {
      sources: FERRY,
    });
    const levelWith = (heads) =>
      seriesOf({ ...result, findings: result.findings.map((finding) => ({ ...finding, heads })) }).steps[0].level;
    const heads = [undefined, { lexical: 0.1, encoder: 0.9 }, { encoder: 0.1 }, { lexical: 0.1, encoder: 0.1 }];
    assert.deepEqual(heads.map(levelWith), [1, 1, 1, 2]);
  });

  it("are held to the profile's threshold, and the front matter wins", async () => {
    const files = { 'plumbline.json': '{"profile": "legal", "thresholds": {"step": {"creative": 0}}}' };
    const thresholdOf = async (head) => (await stepsOf(`${head}6 × 7 = 48.`, { files })).threshold;
    assert.deepEqual([await thresholdOf(''), await thresholdOf('---\nProfile: Maths\n---\n')], [0.62, 0.75]);
    assert.ok(!(await stepsOf('---\nprofile: creative\n---\n6 × 7 = 48.', { files })).steps[0].atRisk);
  });

  it("name a wrong profile, unless the front matter is another tool's", async () => {
    const { findings } = await check('---\nprompt: Say hello.\nprofile: lawyer\n---\nHello.');
    assert.match(findings[0].message, /"profile" is one of: general, legal, maths, creative/);
    assert.deepEqual((await check('---\nprofile:\n  align: right\n---\nHello.')).findings, []);
  });
});

describe('the forecast', () => {
  it('warns after doubtful steps of a draft with sources, and is silent after sound ones and on reasoning', async () => {
    const forecastsOf = async (text, options) => (await stepsOf(text, options)).steps.map(({ forecast }) => forecast);
    const [warning] = await forecastsOf(WRONG, { sources: FERRY });
    assert.ok(warning.baseRate < warning.confidence && warning.confidence < 1);
    assert.deepEqual(await forecastsOf(SOUND, { sources: FERRY }), [undefined]);
    assert.deepEqual(await forecastsOf('6 × 7 = 48.'), [undefined]);
  });
});

describe('a reply that is arriving', () => {
  const STEPS = [
    '# Plan',
    '\n\nDr. Reyes paid $3.50, i.e. too much. [1]',
    ' **That is all.**',
    '\n\n| Port | Crew |',
    '\n| --- | --- |\n| Oban | 4.5 |',
    '\n\n1. Mix. Stir.',
    '\n2. Bake.',
    '\n\n```\na. B.\n\nc\n```',
    '\n\n先和面。',
    '再醒面。',
    '\n\n[Step 1] Add. Carry. [End Step 1]',
    '\n[Step 2] Check',
  ];

  it('closes the same steps however it is cut into pieces', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 9 });
    const property = fc.property(sizes, (lengths) => {
      const [splitter, closed] = [new StepSplitter(), []];
      for (let [rest, at] = [STEPS.join(''), 0]; rest; rest = rest.slice(lengths[at++ % lengths.length])) {
        splitter.add(rest.slice(0, lengths[at % lengths.length]));
        closed.push(...splitter.closed('arriving'));
      }
      assert.deepEqual(
        closed.map(({ text }) => text),
        STEPS.slice(0, -1),
      );
      assert.equal(splitter.closed('whole')[0].text, STEPS.at(-1));
    });
    fc.assert(property, { seed: 1, numRuns: 40, examples: [[[1]]] });
  });
});
