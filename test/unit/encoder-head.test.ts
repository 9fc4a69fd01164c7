import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { trainProbe } from '../../server/model/training/probe';
import { answerOf } from '../../server/src/engine/heads/encoder/readings';
import { Checker } from '../../server/src/engine/scoring/checker';
import { readingOf } from '../../server/src/host/encoder/probe';
import { STATE_WIDTH } from '../../server/src/host/encoder/states';
import { Vocabulary } from '../../server/src/host/encoder/vocabulary';
import { seededRandom } from '../../server/src/workflows/statistics/intervals';
import { unpacked } from '../../server/model/training/state-cache';
import { check } from '../support/check';
import { folderWith } from '../support/folder';

const sources = {
  'ferry.md':
    'The island ferry leaves from the north pier. It carries 40 passengers. The crossing is cancelled in thick fog.',
};

/** Checks with an encoder that doubts just these words, and gives what it was asked. */
async function withEncoder(text, doubted, options = { sources }, conflict = -5) {
  const { result: rules } = await check(text, options);
  const asked = [];
  const ask = (question) => {
    asked.push(question);
    if (!doubted || question.kind === 'vector') return doubted && new Float32Array(1);
    const pieces = [...question.hypothesis.matchAll(/\w+/g)].map(({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
      doubt: doubted.includes(word) ? 4 : -7,
    }));
    const doubt = Math.max(...pieces.map((piece) => piece.doubt));
    return answerOf({ doubt, conflict, own: { entails: -doubt, denies: -5 }, pieces });
  };
  const result = new Checker().check({ ...rules.snapshot, meanings: { ask } });
  const underlines = result.findings.map(({ span }) => result.snapshot.document.text.slice(span.start, span.end));
  return { rules, result, asked, underlines, verdicts: result.claims.map(({ verdict }) => verdict) };
}

describe('the encoder head', () => {
  it('underlines the doubted words alone, as a warning', async () => {
    const { underlines, result } = await withEncoder('The ferry leaves from the north pier under sail.', [
      'under',
      'sail',
    ]);
    assert.deepEqual([underlines, result.findings[0].severity, result.tier], [['under sail'], 'warning', 'local']);
  });

  it('supports a paraphrase that word overlap leaves open', async () => {
    const { rules, verdicts } = await withEncoder('When the fog is thick, the boat stays put.', []);
    assert.deepEqual([rules.claims[0].verdict === 'supported', verdicts], [false, ['supported']]);
  });

  it('never clears an error', async () => {
    const { result, underlines } = await withEncoder('The ferry carries 60 passengers.', []);
    assert.deepEqual([result.findings[0].severity, underlines], ['error', ['60']]);
  });

  it('keeps the lexical verdict and the rules tier while an answer is to come', async () => {
    const { rules, result, verdicts } = await withEncoder('When the fog is thick, the boat stays put.');
    assert.deepEqual([verdicts, result.tier, result.wanted.length], [[rules.claims[0].verdict], 'rules', 1]);
  });

  it('leaves answers that came before an edit to the check after it', async () => {
    const text = 'When the fog is thick, the boat stays put.';
    const [before, after] = await Promise.all([text, `${text}\n`].map((version) => check(version, { sources })));
    const [checker, meanings] = [new Checker(), { ask: () => undefined }];
    const tierOf = ({ result }) => checker.check({ ...result.snapshot, meanings }).tier;
    assert.equal(tierOf(before), 'rules');
    meanings.ask = () => answerOf({ doubt: -5, conflict: -5, own: { entails: 5, denies: -5 }, pieces: [] });
    assert.deepEqual([tierOf(after), tierOf(after)], ['rules', 'local']);
  });

  it('reads neither opinions nor citation marks, and keeps the offsets', async () => {
    const text = 'Fog stops the crossing [1], so I think we should drive.';
    const { hypothesis } = (await withEncoder(text, [])).asked.find(({ kind }) => kind === 'pair');
    assert.deepEqual([hypothesis.replace(/ +/g, ' '), hypothesis.length], ['Fog stops the crossing .', text.length]);
  });

  it('leaves advice among other claims alone', async () => {
    const { underlines } = await withEncoder('The ferry leaves from the pier. You might enjoy a coat.', [
      'enjoy',
      'coat',
    ]);
    assert.deepEqual(underlines, []);
  });

  it('beside a spreadsheet, objects only to what running text denies', async () => {
    const mixed = { sources: { ...sources, 'fares.csv': 'route,fare\nIsland,12\nCape,15\n' } };
    const text = 'The crossing goes ahead in thick fog.';
    assert.deepEqual((await withEncoder(text, ['goes', 'ahead'], mixed)).underlines, []);
    assert.deepEqual((await withEncoder(text, ['goes', 'ahead'], mixed, 3)).underlines, ['goes ahead']);
  });

  it('cites the cell that a rule confirmed, and not the context that the encoder read', async () => {
    const mixed = { sources: { ...sources, 'fares.csv': 'route,fare\nIsland,12\nCape,15\n' } };
    const { evidence } = (await withEncoder('The Cape fare is 15.', [], mixed)).result.claims[0].observations.at(-1);
    assert.ok(evidence.length && evidence.every(({ file }) => file.path.endsWith('fares.csv')));
  });

  it('searches no rows of data by meaning', async () => {
    const rows = Array.from({ length: 200 }, (_, at) => `Route ${at},${at + 10}`).join('\n');
    const { asked } = await withEncoder('Sailing is a pleasant route.', ['pleasant'], {
      sources: { 'fares.csv': `route,fare\n${rows}` },
    });
    assert.deepEqual([...new Set(asked.map(({ kind }) => kind))], ['pair']);
  });

  it('reads a bounded premise that holds the right passage, however long the source', async () => {
    const filler = Array.from({ length: 300 }, (_, at) => `Berth ${at} of the ferry port was painted.`).join(' ');
    const long = { sources: { 'port.md': `${filler} The lighthouse keeper retired in spring. ${filler}` } };
    const { premise } = (await withEncoder('The keeper of the ferry port lighthouse stepped down.', [], long)).asked[0];
    assert.ok(premise.includes('The lighthouse keeper retired') && premise.length < 600, premise);
  });
});

describe('word pieces', () => {
  it('cover every character that is not a space, once and in order', () => {
    const folder = folderWith({ 'entailment.embeddings': '' });
    const pieces = ['[PAD]', '[CLS]', '[SEP]', '[UNK]', '▁', '▁fog', 'fog', 'gy', 'f', 'o', 'g', '雾', '1'];
    writeFileSync(join(folder, 'entailment.vocabulary.json'), JSON.stringify(pieces.map((piece) => [piece, -2])));
    const vocabulary = new Vocabulary(folder, 'entailment');
    const texts = fc
      .array(fc.constantFrom('fog', 'gy', ' ', '\n', '雾', '１', '😀', '[SEP]', 'ﬁ', '´'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        const tokens = vocabulary.tokensOf(text);
        assert.equal(tokens.map(({ start, end }) => text.slice(start, end)).join(''), text.replace(/\s/g, ''));
        assert.ok(tokens.every(({ id }) => id >= 3));
      }),
      { seed: 8 },
    );
  });
});

describe('training a probe', () => {
  it('learns which piece is at fault from labels on whole sentences', () => {
    const random = seededRandom(3);
    const pairWith = (faultyRow) => ({
      logits: [0, 0, 0],
      pieces: [0, 1, 2].map((start) => ({ start, end: start + 1 })),
      levels: Int16Array.from({ length: 4 * STATE_WIDTH }, (_, at) => {
        const isSign = Math.floor(at / STATE_WIDTH) === faultyRow && at % STATE_WIDTH < 100;
        return 800 * (random() - 0.5 + Number(isSign));
      }),
    });
    const bags = Array.from({ length: 1200 }, (_, at) => ({
      pairs: [pairWith(at % 2 ? 1 + (at % 3) : -1)],
      faulty: at % 2 === 1,
      weight: 1,
    }));
    const probe = trainProbe(bags, random);
    const [faulty, sound] = [2, -1].map((row) => readingOf(probe, unpacked(pairWith(row))));
    assert.ok(faulty.doubt > 0 && sound.doubt < 0);
    assert.ok(faulty.pieces[1].doubt > Math.max(faulty.pieces[0].doubt, faulty.pieces[2].doubt) + 1);
  });
});
