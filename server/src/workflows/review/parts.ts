import type { Sentence } from '../../engine/documents/document';
import { isShownAsWrong } from '../../engine/documents/examples';
import { isClaim } from '../../engine/evidence/claims';
import type { Passage } from '../../engine/evidence/passages';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import type { Snapshot } from '../../engine/scoring/checker';
import { Suppressions } from '../../engine/scoring/suppression';
import { groupBy } from '../../engine/text/collections';
import { estimateTokens } from '../../engine/text/model-text';
import { overlaps, type Span } from '../../engine/text/span';
import { Briefing, within } from '../routes/briefing';
import { tokensOf, type ModelRun } from '../routes/run';
import { claimShown, reviewPrompt } from './prompt';

/** A sentence put to a reviewer. Its number is the same on every route. */
export interface NumberedClaim {
  readonly id: number;
  readonly sentence: Sentence;
}

/** A block, or a piece of a long one, with all that is shown for it. Replies are cached by paragraph. */
export interface Paragraph {
  readonly claims: readonly NumberedClaim[];
  readonly passages: readonly Passage[];
  readonly instructions: readonly Sentence[];
  /** The sentences just before it. */
  readonly context: readonly Sentence[];
  /** Whether there is a source to hold it against, and whether all of that could be read. */
  readonly sources: 'none' | 'some' | 'all';
}

/** What a verdict and a share of the issues take in the reply. */
export const OUTPUT_PER_CLAIM = 70;
/** Models skip claims in longer lists, and short parts run side by side. */
const MAX_CLAIMS = 24;
/** Shares of the room in a prompt. */
const SHARES = { text: 0.25, evidence: 0.45, instructions: 0.2, context: 0.08 };
const MAX_ROOM = 12_000;
const SENTENCES_BEFORE = 2;

/** Running text, and the headings and cells that state something. What the user has taken out of the check is not sent. */
export function numberedClaims({ document, suppressed }: Snapshot, spans?: readonly Span[]): NumberedClaim[] {
  const suppressions = new Suppressions(document, suppressed);
  const isRunningText = (sentence: Sentence) =>
    !sentence.cell && !['heading', 'definition'].includes(sentence.block.kind) && !isShownAsWrong(sentence);
  return sentencesUnderCheck(document)
    .filter((sentence) => spans?.some((span) => overlaps(span, sentence.span)) ?? true)
    .filter((sentence) => (isRunningText(sentence) || isClaim(sentence)) && !suppressions.coversSentence(sentence))
    .map((sentence, index) => ({ id: index + 1, sentence }));
}

export function paragraphsOf(snapshot: Snapshot, claims: readonly NumberedClaim[], run: ModelRun): Paragraph[] {
  const briefing = new Briefing(snapshot);
  const room = Math.min(MAX_ROOM, run.promptTokens - tokensOf(reviewPrompt([])));
  const sizeOf = (piece: readonly NumberedClaim[]) =>
    estimateTokens(JSON.stringify(piece.map(({ sentence }) => claimShown(sentence))));
  const fits = (piece: readonly NumberedClaim[]) =>
    piece.length <= claimsPerPart(run) && sizeOf(piece) <= room * SHARES.text;
  const sent = new Set(claims.map(({ sentence }) => sentence));

  return [...groupBy(claims, ({ sentence }) => sentence.turn)].flatMap(([turn, ofTurn]) => {
    const instructions = briefing.instructionsFor(turn, room * SHARES.instructions);
    const evidence = briefing.evidenceOf(turn);
    const sources = !evidence?.sources.length ? 'none' : evidence.isComplete ? 'all' : 'some';
    const blocks = [...groupBy(ofTurn, ({ sentence }) => sentence.block).values()];
    return blocks
      .flatMap((block) => packed(block, fits))
      .map((piece): Paragraph => {
        const sentences = piece.map(({ sentence }) => sentence);
        const first = sentences[0]?.index ?? 0;
        const before = turn.sentences
          .slice(Math.max(0, first - SENTENCES_BEFORE), first)
          .filter((lead) => sent.has(lead));
        const context = within(room * SHARES.context, before, ({ prose }) => prose.text);
        const passages = briefing.passagesFor(sentences, room * SHARES.evidence);
        return { claims: piece, passages, instructions, context, sources };
      });
  });
}

/** The paragraphs of each request. Those of one part share a reply, and so its instructions. */
export function partsOf(paragraphs: readonly Paragraph[], run: ModelRun): Paragraph[][] {
  const fits = (part: readonly Paragraph[]) =>
    part.every(({ instructions }) => instructions === part[0]?.instructions) &&
    part.flatMap(({ claims }) => claims).length <= claimsPerPart(run) &&
    tokensOf(reviewPrompt(part)) <= run.promptTokens;
  return packed(paragraphs, fits);
}

const claimsPerPart = ({ route }: ModelRun) => Math.min(MAX_CLAIMS, route.outputTokens / (2 * OUTPUT_PER_CLAIM));

/** Cuts items into runs that fit. One that fits nowhere is a run of its own. */
function packed<T>(items: readonly T[], fits: (run: readonly T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
