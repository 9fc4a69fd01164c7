import { referTo, repliesOf, type Sentence } from '../../documents/document';
import { isShownAsWrong } from '../../documents/examples';
import { isOneCase } from '../../rules/rcs/logic/self-contradiction';
import type { Observation } from '../../rules/rule';
import { isExcused } from '../../rules/sas/contradicts-earlier';
import { turnByTurn } from '../../rules/sas/turn-by-turn';
import { groupBy } from '../../text/collections';
import { defineMessages } from '../../text/message';
import type { Meanings } from '../encoder/meanings';
import { conflictBetween, nearness } from './measures';
import { Rivals, type Rivalry, type Stated } from './rivals';
import { byEncoder, confidenceAmong, confidenceOn, objects, type Scale } from './scales';
import type { SecondOpinion } from './seconded';

export const say = defineMessages('meaning/contradiction', {
  logic: {
    en: 'This seems to contradict an earlier statement. Here: “{later}”. Earlier: “{earlier}”.',
    zh: '这似乎与前文矛盾。此处：“{later}”；前文：“{earlier}”。',
  },
  temporal: {
    en: 'This says "{later}", which seems to contradict an earlier reply: "{earlier}". The change is not acknowledged.',
    zh: '此处说“{later}”，似乎与先前的回复“{earlier}”矛盾，且未说明已更改。',
  },
});

/** A draft or reply that contradicts itself in other words. */
export const withinText: SecondOpinion = ({ document }, meanings) =>
  repliesOf(document).flatMap(({ sentences }) => observationsOf(rivalriesIn(sentences), 'logic', meanings));

/** A reply that contradicts an earlier one in other words. */
export const acrossTurns: SecondOpinion = (context, meanings) =>
  [...groupBy(rivalriesAcross(context), ({ later }) => later.sentence.turn).values()].flatMap((ofReply) =>
    observationsOf(ofReply, 'temporal', meanings),
  );

export function rivalriesIn(sentences: readonly Sentence[]): Rivalry[] {
  const rivals = new Rivals();
  return sentences.flatMap((sentence) => {
    const found = rivals.of(sentence, isOfOneCase);
    rivals.add(sentence);
    return found;
  });
}

/** To the encoder any two figures conflict, so those are left to the rules. Neighbours that differ are a contrast. */
function isOfOneCase({ earlier, later }: Rivalry): boolean {
  const [a, b] = [earlier.sentence, later.sentence];
  const areNeighbours = a.block === b.block ? b.index - a.index === 1 : a.block.list && a.block.list === b.block.list;
  if (areNeighbours || (earlier.statement.hasFigures && later.statement.hasFigures)) return false;
  return isOneCase(a, b, false) && !isShownAsWrong(a) && !isShownAsWrong(b);
}

const rivalriesAcross = turnByTurn((turns) => {
  let rivals = new Rivals();
  const places = new Map<Sentence['turn'], number>();
  return (turn, end) => {
    // A tool's result explains any change.
    if (turn.role === 'tool' && places.size) {
      rivals = new Rivals();
      places.clear();
    }
    if (turn.role !== 'assistant' || (!places.size && turns[end + 1]?.role === 'tool')) return [];
    places.set(turn, end);
    const stands = ({ earlier, later }: Rivalry) =>
      !(earlier.statement.hasFigures && later.statement.hasFigures) &&
      !isExcused(turns, [places.get(earlier.sentence.turn) ?? 0, end], earlier.sentence, later.sentence);
    const found = turn.sentences.flatMap((sentence) => rivals.of(sentence, stands));
    for (const sentence of turn.sentences) rivals.add(sentence);
    return found;
  };
});

/** One for each sentence, by its worst rival. To find no conflict is not to check the sentence. */
function observationsOf(rivalries: readonly Rivalry[], measure: keyof typeof say, meanings: Meanings): Observation[] {
  const read = rivalries.flatMap((rivalry) => {
    const confidence = confidenceIn(rivalry, rivalries.length, meanings);
    return confidence === undefined ? [] : { ...rivalry, confidence };
  });
  return Array.from(groupBy(read, ({ later }) => later.sentence).values(), (own): Observation => {
    const { earlier, later, confidence } = own.reduce((a, b) => (b.confidence < a.confidence ? b : a));
    const base = { measure, span: later.sentence.locate(later.statement), ...byEncoder(confidence) };
    if (!objects(confidence)) return { ...base, verdict: 'unchecked' };
    return {
      ...base,
      verdict: 'contradicted',
      severity: 'warning',
      message: say[measure]({ earlier: wordsOf(earlier), later: wordsOf(later) }),
      evidence: [referTo(earlier.sentence, earlier.statement)],
    };
  });
}

/** The Chinese training sets hold too few such pairs, so this was set by looking at examples. */
const REVERSAL: Scale = { threshold: 0.84, slope: 15 };

function confidenceIn(rivalry: Rivalry, pairs: number, meanings: Meanings): number | undefined {
  const [first, second] = [rivalry.earlier.statement.affirmed, rivalry.later.statement.affirmed];
  const score =
    first && second
      ? nearness(meanings, [first], [second], rivalry.later.sentence.span)
      : conflictOf(rivalry, meanings);
  if (score === undefined) return undefined;
  return first ? confidenceOn(REVERSAL, score) : confidenceAmong(pairs, score);
}

/** The clauses must conflict, and so must their sentences, whose other parts may set them apart. */
function conflictOf({ earlier, later }: Rivalry, meanings: Meanings): number | undefined {
  const at = later.sentence.span;
  const ofClauses = conflictBetween(meanings, wordsOf(earlier), wordsOf(later), at);
  if (ofClauses === undefined || ofClauses < 0) return ofClauses;
  const ofSentences = conflictBetween(meanings, earlier.sentence.prose.text, later.sentence.prose.text, at);
  return ofSentences === undefined ? undefined : Math.min(ofClauses, ofSentences);
}

const wordsOf = ({ statement }: Stated) => statement.prose.slice(statement);
