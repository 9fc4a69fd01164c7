import { nameOfWeights } from '../../src/engine/heads/adapter';
import { canObject } from '../../src/engine/heads/encoder/arbitration';
import { encoderFeaturesOf } from '../../src/engine/heads/encoder/features';
import { hypothesisOf } from '../../src/engine/heads/encoder/hypothesis';
import { inquire } from '../../src/engine/heads/encoder/inquiry';
import type { Answer, Question } from '../../src/engine/heads/encoder/meanings';
import type { EncoderModel } from '../../src/engine/heads/encoder/model';
import { premiseOf } from '../../src/engine/heads/encoder/premise';
import { answerOf, type PairReading } from '../../src/engine/heads/encoder/readings';
import type { Comparison } from '../../src/engine/heads/lexical/comparison';
import { featuresOf } from '../../src/engine/heads/lexical/features';
import { MODEL, rarityOf, riskOf } from '../../src/engine/heads/lexical/model';
import { restsOnData } from '../../src/engine/heads/lexical/source-kinds';
import { QuestionMap } from '../../src/engine/scoring/question-map';
import { groupBy, sum } from '../../src/engine/text/collections';
import { overlaps } from '../../src/engine/text/span';
import { readingOf, type Probe } from '../../src/host/encoder/probe';
import { seededRandom } from '../../src/workflows/statistics/intervals';
import { calibrationFor } from './calibration';
import { FOLDS, type Row } from './corpus';
import { examplesOf, type Example } from './examples';
import { headFor } from './head';
import { joined, trainProbe, type Bag } from './probe';
import { weightOfSet } from './regression';
import { unpacked, type StateCache } from './state-cache';
import { heldOutScores, thresholdsByText, type Scored } from './thresholds';

type Language = 'en' | 'zh';
type Examples = readonly Example<Comparison>[];

/** The weight of a set that teaches the probe, but is unlike what the head meets in use. */
const DRILL = 0.3;
/** Keeps a bag's weight near 1. */
const WEIGHT_SCALE = 500;
/** In characters. */
const SHORT_SOURCE = 200;

/** A probe for each language, then the regression on readings by probes that did not see the row's document. */
export async function trainEncoder(rows: readonly Row[], seed: number, cache: StateCache) {
  const examples = await examplesOf(rows, (comparison) => comparison);
  const en = await trainLanguage('en', examples, seed, cache);
  const zh = await trainLanguage('zh', examples, seed, cache);
  const probes = { en: en.probe, zh: zh.probe };
  const english = calibratedHead(en.scored);
  // The Chinese rows are lone statements, which cannot show what a text's length does.
  const heads = { en: english, zh: calibratedHead(zh.scored, english.calibration.perClaims) };
  const encoder: EncoderModel = { version: 1, probes: nameOfWeights(probes), heads };
  return { probes, encoder };
}

function calibratedHead(scored: readonly Scored[], perClaims?: number) {
  const calibration = calibrationFor(scored, perClaims);
  return { ...headFor(scored, thresholdsByText(scored, calibration.perClaims / calibration.slope)), calibration };
}

async function trainLanguage(language: Language, all: Examples, seed: number, cache: StateCache) {
  const sets = [
    ...groupBy(
      all.filter(({ row }) => row.lang === language),
      ({ row }) => row.set,
    ).values(),
  ];
  const bags: (Bag & { fold: number })[] = [];
  for (const set of sets) bags.push(...(await bagsOf(set, cache)));
  const random = seededRandom(seed);
  const probes = Array.from({ length: FOLDS }, (_, fold) =>
    trainProbe(
      bags.filter((bag) => bag.fold !== fold),
      random,
    ),
  );

  const read: Example[] = [];
  for (const { row, claims } of sets.filter(isLifelike).flat()) {
    const described = [];
    for (const claim of claims) {
      const lexicalRisk = riskOf(featuresOf(claim.features, rarityOf), MODEL.heads[language]);
      const reading = await readingFor(claim.features, probes[row.fold] as Probe, cache);
      const exempt = !canObject({ comparison: claim.features, reading, claims: claims.length, sensitivity: 'normal' });
      described.push({ ...claim, exempt, features: encoderFeaturesOf(claim.features, reading, lexicalRisk) });
    }
    read.push({ row, claims: described });
  }
  const { hidden, doubt, conflict } = joined(probes);
  const probe = { hidden: [...hidden], doubt: [...doubt], conflict: [...conflict] };
  return { probe, scored: heldOutScores(language, read) };
}

/** Text against running text of some length, and not a claim that a program made. */
function isLifelike(set: Examples): boolean {
  const claims = set.flatMap((example) => example.claims);
  const toys = claims.filter(
    ({ features }) =>
      restsOnData(features) || sum(features.claim.evidence.sources.map(({ text }) => text.length)) < SHORT_SOURCE,
  );
  return set[0]?.row.labelled_by !== 'program' && 2 * toys.length < claims.length;
}

/** Faulty and faithful bags weigh the same within a set. */
async function bagsOf(set: Examples, cache: StateCache): Promise<(Bag & { fold: number })[]> {
  const bags = [];
  for (const { row, claims } of set) {
    const pairs = [];
    for (const { features } of claims)
      pairs.push(await cache.of(premiseOf(features).text, hypothesisOf(features.claim.prose)));
    const { fold, verdict } = row;
    const contradicted = verdict ? verdict === 'contradicted' : undefined;
    if (claims.some(({ faulty }) => faulty === undefined)) bags.push({ fold, pairs, faulty: true, contradicted });
    else
      bags.push(
        ...pairs.map((pair, at) => {
          const { faulty = false, marks = [] } = claims[at] ?? {};
          const marked = faulty ? pair.pieces.map((piece) => marks.some((mark) => overlaps(mark, piece))) : undefined;
          return { fold, pairs: [pair], faulty, marked, contradicted: faulty && contradicted };
        }),
      );
  }
  const weight = isLifelike(set) ? weightOfSet(set) : DRILL;
  const faulty = bags.filter((bag) => bag.faulty).length;
  return bags.map((bag) => ({
    ...bag,
    weight: (weight * WEIGHT_SCALE) / (bag.faulty ? faulty : bags.length - faulty),
  }));
}

/** Inquires as the engine does, except that passages are found by their words alone. */
async function readingFor(comparison: Comparison, probe: Probe, cache: StateCache): Promise<PairReading> {
  const answers = new QuestionMap<Answer>();
  for (;;) {
    const wanted: (Question & { kind: 'pair' })[] = [];
    const ask = (question: Question) =>
      question.kind === 'vector' ? new Float32Array() : (answers.get(question) ?? void wanted.push(question));
    const inquiry = inquire(comparison, { ask }, comparison.claim.prose.whole);
    if (inquiry) return inquiry.reading;
    for (const question of wanted)
      answers.set(
        question,
        answerOf(readingOf(probe, unpacked(await cache.of(question.premise, question.hypothesis)))),
      );
  }
}
